"""Terminals differ in their encodings, their wildcards, and outputs that close or fill up. This module hides that."""

import codecs
import errno
import glob
import io
import os
import platform
import re
import sys
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO
from weakref import WeakSet

import typer

from jeux.core.disk import describe_failure
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, excerpt

_NEAREST = "jeux-nearest"
_PLAINER = str.maketrans(
    {"’": "'", "œ": "oe", "Œ": "OE", "æ": "ae", "×": "x", "÷": ":", "⁄": "/", "≤": "<=", "≥": ">=", "≠": "!="}
    | {"→": "->", "€": "EUR", "█": "#", "\ufe0f": ""}
    | dict.fromkeys("“”«»", '"')
    | dict.fromkeys("−–—─━·•", "-")
)


_READER_HAS_LEFT = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it

_lost: WeakSet[TextIO] = WeakSet()


def forgive_encodings() -> None:
    """Makes the output show a plainer sign for one that the terminal lacks, and the input bear a stray byte."""
    codecs.register_error(_NEAREST, _nearest)
    for stream, errors in [(sys.stdin, "surrogateescape"), (sys.stdout, _NEAREST), (sys.stderr, _NEAREST)]:
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # input that is partly read
                stream.reconfigure(errors=errors)


def stray_byte_in(typed: str) -> Problem | None:
    """Returns the problem of an argument or a line that is not in the system's encoding, or None if it is."""
    shown, count = re.subn("[\udc80-\udcff]", "?", typed)  # Python keeps such bytes as these code points
    fix = msg("Type it again. If that does not help, set the terminal to UTF-8.")
    return Problem(msg("A character of “{text}” cannot be read.", text=excerpt(shown)), fix) if count else None


def expand_wildcards(arguments: Iterable[str]) -> list[str]:
    """Replaces `*.csv` by the files that it matches, on Windows, whose shell leaves that to the program."""
    expanded = []
    for typed in arguments:
        is_pattern = platform.system() == "Windows" and re.search(r"[*?]", typed)
        found = glob.glob(typed.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207 (the pattern may be absolute)
        expanded += sorted(found) or [typed]
    return expanded


def open_missing_outputs() -> None:
    """Gives an output that goes nowhere to a process that has none, as under `pythonw` or after `>&-`."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", encoding="utf-8"))


def write(text: str, *, err: bool = False, end: str = "\n") -> None:
    """Writes to an output. A reader that leaves, as `head` does, stops nothing, but a full disk is a problem."""
    try:
        typer.echo(text + end, nl=False, err=err)
    except OSError as error:
        _discard(sys.stderr if err else sys.stdout)
        if not err and error.errno not in _READER_HAS_LEFT:
            raise InputError(_not_kept(error)) from error


def is_lost(*, err: bool) -> bool:
    """Says whether that output has failed, so that nobody reads it any more."""
    return (sys.stderr if err else sys.stdout) in _lost


def lose_output(error: OSError) -> Problem:
    """Gives up standard output, which failed while Typer wrote to it, and returns the problem to show."""
    _discard(sys.stdout)
    return _not_kept(error)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """Returns a plain sign for one that cannot be shown, and the place where the text goes on."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    sign = error.object[error.start].translate(_PLAINER)
    letters = "".join(part for part in unicodedata.normalize("NFKD", sign) if not unicodedata.combining(part))
    return letters.translate(_PLAINER).encode("ascii", "replace").decode(), error.start + 1


def _not_kept(error: OSError) -> Problem:
    failure = describe_failure(error, os.devnull)
    return Problem(msg("What the command shows could not be kept. {cause}", cause=failure.cause), failure.fix)


def _discard(stream: TextIO) -> None:
    """Sends the stream nowhere from now on, since what it still holds would fail again when Python exits."""
    _lost.add(stream)
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
