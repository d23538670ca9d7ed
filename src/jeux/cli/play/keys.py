"""Single keys, awaited for a limited time, so that a timer can keep moving."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

KeyReader = Callable[[float], str | None]

if sys.platform == "win32":
    import msvcrt
    import time

    @contextmanager
    def single_keys() -> Iterator[KeyReader]:
        def read(seconds: float) -> str | None:
            end = time.monotonic() + seconds
            while not msvcrt.kbhit() and time.monotonic() < end:
                time.sleep(0.02)
            return msvcrt.getwch() if msvcrt.kbhit() else None

        yield read

else:
    import select
    import termios
    import tty

    @contextmanager
    def single_keys() -> Iterator[KeyReader]:
        terminal = sys.stdin.fileno()

        def read(seconds: float) -> str | None:
            if not select.select([terminal], [], [], seconds)[0]:
                return None
            if (key := os.read(terminal, 1)) in (b"", b"\x04"):
                raise EOFError
            return key.decode(errors="replace")

        before = termios.tcgetattr(terminal)
        tty.setcbreak(terminal)
        try:
            yield read
        finally:
            with suppress(termios.error):  # the terminal may be gone
                termios.tcsetattr(terminal, termios.TCSADRAIN, before)
