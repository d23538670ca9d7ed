"""Running `jeux` in a real pseudo-terminal."""

import os
import select
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

needs_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@contextmanager
def in_a_terminal(*arguments):
    """Yields a function that types, and returns what is shown up to some words."""
    screen, terminal = os.openpty()
    command, environment = [sys.executable, "-m", "jeux", *map(str, arguments)], {**os.environ, "TERM": "xterm"}

    def press(keys, until, *, is_keystroke=False):
        import termios

        shown, give_up = b"", time.monotonic() + 60
        while is_keystroke and termios.tcgetattr(terminal)[3] & termios.ICANON:  # one that comes early is dropped
            assert time.monotonic() < give_up
            time.sleep(0.01)
        os.write(screen, keys.encode())
        while until.encode() not in shown:
            assert time.monotonic() < give_up, shown
            shown += os.read(screen, 4096) if select.select([screen], [], [], 0.2)[0] else b""
        return shown.decode(errors="replace")

    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment) as child:
        try:
            yield press
        finally:
            child.kill()
    os.close(screen)
    os.close(terminal)
