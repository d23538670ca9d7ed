"""Standard output and error, which may be closed or full before the work is done."""

import errno
import os
import sys
from contextlib import suppress
from typing import TextIO
from weakref import WeakSet

import typer

from jeux.core.files.failures import describe_failure
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem

_READER_HAS_LEFT = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it

_lost: WeakSet[TextIO] = WeakSet()


def stand_in_for_the_missing() -> None:
    """A process may start with none, as under `pythonw` or after `>&-`."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", encoding="utf-8"))


def write(text: str, *, err: bool = False, end: str = "\n") -> None:
    """A reader that leaves, as `head` does, stops none of the work. An output that cannot be kept is a problem."""
    try:
        typer.echo(text + end, nl=False, err=err)
    except OSError as error:
        _discard(sys.stderr if err else sys.stdout)
        if not err and error.errno not in _READER_HAS_LEFT:
            raise InputError(_not_kept(error)) from error


def lose_output(error: OSError) -> Problem:
    """For help, and whatever else Typer writes by itself."""
    _discard(sys.stdout)
    return _not_kept(error)


def _not_kept(error: OSError) -> Problem:
    failure = describe_failure(error, os.devnull)
    return Problem(msg("What the command shows could not be kept. {cause}", cause=failure.cause), failure.fix)


def is_lost(*, err: bool) -> bool:
    return (sys.stderr if err else sys.stdout) in _lost


def _discard(stream: TextIO) -> None:
    """What it still holds would fail again when Python exits."""
    _lost.add(stream)
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
