"""Another process that lays out pages, on another core.

Unlike `multiprocessing`, this neither forks a process that has threads nor runs the caller's script again.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from typing import cast

from jeux.printing import engine
from jeux.printing.engine import LaidOut, Layout

_COMMAND = [sys.executable, "-P", "-c", "from jeux.printing.assistant import serve; serve()"]


class Assistant:
    def __init__(self) -> None:
        self._process = None
        with suppress(OSError):
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)

    def lay_out(self, layout: Layout) -> LaidOut | None:
        """None if it fails: the caller then does the work itself, and meets the cause if there is one."""
        with suppress(OSError, ValueError, EOFError, pickle.UnpicklingError):
            if self._process and self._process.stdin and self._process.stdout:
                pickle.dump(layout, self._process.stdin)
                self._process.stdin.flush()
                return cast(LaidOut, pickle.load(self._process.stdout))
        return None

    def close(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()


standing_by: ContextVar[Assistant | None] = ContextVar("standing_by", default=None)


@contextmanager
def assistant_called_early() -> Iterator[None]:
    """For work that is sure to end in a layout: WeasyPrint is loaded on the other core in the meantime."""
    if (os.cpu_count() or 1) < 2:
        yield
        return
    with closing(Assistant()) as assistant:
        earlier = standing_by.set(assistant)
        try:
            yield
        finally:
            standing_by.reset(earlier)


def serve() -> None:
    """Layouts on standard input, their results on standard output, until the input ends."""
    gc.set_threshold(100_000)  # as in the command itself
    engine.load_weasyprint()
    with suppress(EOFError):
        while True:
            pickle.dump(engine.run(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()
