"""What differs from one terminal to the next: its encoding, and who expands `*.csv`."""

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
from jeux.core.problems import InputError, Problem

_NEAREST = "jeux-nearest"
_PLAINER = str.maketrans(
    {"’": "'", "œ": "oe", "Œ": "OE", "æ": "ae", "×": "x", "÷": ":", "⁄": "/", "≤": "<=", "≥": ">=", "≠": "!="}
    | {"→": "->", "€": "EUR", "█": "#", "\ufe0f": ""}
    | dict.fromkeys("“”«»", '"')
    | dict.fromkeys("−–—─━·•", "-")
)


def forgive_encodings() -> None:
    """A console that lacks a character, or sends a stray byte, must not stop the work."""
    codecs.register_error(_NEAREST, _nearest)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # input that is partly read
                stream.reconfigure(errors=_NEAREST)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """Plain signs for those that cannot be shown, and Windows' letters for bytes that cannot be read."""
    if isinstance(error, UnicodeDecodeError):
        return _decoded(error.object[error.start : error.end]), error.end
    if not isinstance(error, UnicodeEncodeError):
        raise error
    sign = error.object[error.start].translate(_PLAINER)
    letters = "".join(part for part in unicodedata.normalize("NFKD", sign) if not unicodedata.combining(part))
    return letters.translate(_PLAINER).encode("ascii", "replace").decode(), error.start + 1


def _decoded(typed: bytes) -> str:
    return typed.decode("cp1252", "replace")


def as_meant(arguments: Iterable[str]) -> list[str]:
    """Windows leaves wildcards to the program, and a terminal may type in another encoding than the system's."""
    return [_legible(each) for typed in arguments for each in _matches(typed) or [typed]]


def _matches(typed: str) -> list[str]:
    if platform.system() != "Windows" or not re.search(r"[*?]", typed):
        return []
    return sorted(glob.glob(typed.replace("[", "[[]")))  # noqa: PTH207 (Path.glob takes no absolute pattern)


def _legible(typed: str) -> str:
    """A file that exists keeps its name, whatever its bytes."""
    if os.path.lexists(typed):
        return typed
    return re.sub("[\udc80-\udcff]", lambda stray: _decoded(os.fsencode(stray[0])), typed)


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
