"""Single keys, awaited for a limited time, so that a timer can keep moving.

An arrow, End or a function key arrives as several bytes, which may be letters: End is Escape, `[`, `F`. Such a key is
read whole and counts as no key.
"""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

KeyReader = Callable[[float], str | None]
ByteReader = Callable[[float], bytes]
"""It waits that many seconds for one byte, and gives none if none comes."""

_ESCAPE = b"\x1b"
_SECONDS_AFTER_ESCAPE = 0.2
_SECONDS_WITHIN_A_SEQUENCE = 1
# Linux's console doubles the bracket for F1 to F5, and rxvt doubles Escape for Alt.
_UNFINISHED_SEQUENCE = re.compile(rb"\x1b+(\[\[|[\[O][0-?]*)?")
_WINDOWS_PREFIXES = (b"\x00", b"\xe0")


def terminal_key(read_byte: ByteReader, seconds: float) -> str | None:
    """The next key of a Unix terminal. Escape alone is told from the start of a sequence by the silence after it."""
    sent = read_byte(seconds)
    while _UNFINISHED_SEQUENCE.fullmatch(sent):
        if not (more := read_byte(_SECONDS_AFTER_ESCAPE if sent.endswith(_ESCAPE) else _SECONDS_WITHIN_A_SEQUENCE)):
            break
        sent += more
    return None if sent.startswith(_ESCAPE) else _character(sent)


def windows_key(read_byte: ByteReader, seconds: float) -> str | None:
    """The next key of a Windows console. A special key is a prefix, with its code already waiting behind it."""
    if (sent := read_byte(seconds)) in _WINDOWS_PREFIXES:
        read_byte(0)
        return None
    return _character(sent)


def _character(sent: bytes) -> str | None:
    if sent == b"\x03":
        raise KeyboardInterrupt
    if sent == b"\x04":
        raise EOFError
    return sent.decode(errors="ignore") or None


if sys.platform == "win32":
    import msvcrt
    import time

    @contextmanager
    def single_keys() -> Iterator[KeyReader]:
        def read_byte(seconds: float) -> bytes:
            end = time.monotonic() + seconds
            while not msvcrt.kbhit() and time.monotonic() < end:
                time.sleep(0.02)
            return msvcrt.getch() if msvcrt.kbhit() else b""

        yield partial(windows_key, read_byte)

else:
    import select
    import termios
    import tty

    @contextmanager
    def single_keys() -> Iterator[KeyReader]:
        terminal = sys.stdin.fileno()

        def read_byte(seconds: float) -> bytes:
            if not select.select([terminal], [], [], seconds)[0]:
                return b""
            if not (byte := os.read(terminal, 1)):
                raise EOFError
            return byte

        before = termios.tcgetattr(terminal)
        tty.setcbreak(terminal)
        try:
            yield partial(terminal_key, read_byte)
        finally:
            with suppress(termios.error):  # the terminal may be gone
                termios.tcsetattr(terminal, termios.TCSADRAIN, before)
