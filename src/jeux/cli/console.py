"""What differs from one terminal to the next: its encoding, and who expands `*.csv`."""

import codecs
import glob
import io
import os
import platform
import re
import sys
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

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
