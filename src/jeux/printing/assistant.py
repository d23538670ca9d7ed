"""Another process that lays out pages, on another core.

Unlike `multiprocessing`, this neither forks a process that has threads nor runs the caller's script again.
"""

import gc
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO, cast

from jeux.files.scratch import scratch_folder
from jeux.printing import engine
from jeux.printing.engine import LaidOut, Layout

_COMMAND = [sys.executable, "-P", "-c", "from jeux.printing.assistant import serve; serve()"]


class Assistant:
    def __init__(self) -> None:
        """It is ended with no chance to tidy up, so its temporary files go in a folder that this process removes."""
        self._process, self._held = None, ExitStack()
        with suppress(OSError):
            folder = self._held.enter_context(scratch_folder(Path(tempfile.gettempdir()), private=True))
            pipe, env = subprocess.PIPE, {**os.environ, "TMPDIR": str(folder)}
            self._process = subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=env)

    def lay_out(self, layout: Layout) -> LaidOut | None:
        """None if it fails: the caller then does the work itself, and meets the cause if there is one."""
        with suppress(OSError, ValueError, EOFError, pickle.UnpicklingError):
            if self._process and self._process.stdin and self._process.stdout:
                pickle.dump(layout, self._process.stdin)
                self._process.stdin.flush()
                return cast(LaidOut, pickle.load(self._process.stdout))
        return None

    def close(self) -> None:
        with self._held:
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
    # Standard input is moved aside: on Windows, loading a library can wait for as long as another thread reads it.
    orders = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    layouts: SimpleQueue[Layout] = SimpleQueue()
    Thread(target=_listen, args=[orders, layouts], daemon=True).start()
    try:
        engine.load_weasyprint()
        while True:
            pickle.dump(engine.run(layouts.get()), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    finally:
        os._exit(1)  # an ordinary exit may wait for the other thread's read


def _listen(orders: BinaryIO, layouts: SimpleQueue[Layout]) -> None:
    """The input ends when the caller does, even if it is killed. This process then stops too, in mid-layout."""
    try:
        while True:
            layouts.put(pickle.load(orders))
    finally:
        os._exit(0)
