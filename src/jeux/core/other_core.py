"""Another Python process, which does tasks on another core.

Unlike `multiprocessing`, this neither forks a process that has threads nor runs the caller's script again.
"""

import gc
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO, TypeVar, cast

from jeux.core.folders import scratch_folder

_H = TypeVar("_H")
_T = TypeVar("_T")

_SCRIPT = "from jeux.core.other_core import serve; serve()"
_FAILURES = (OSError, ValueError, EOFError, pickle.UnpicklingError)


def has_other_core() -> bool:
    return (os.cpu_count() or 1) > 1


class OtherCore:
    """Tasks and their results must pickle. After a task that fails, the process is gone."""

    def __init__(self, warm_up: Callable[[], object] = tuple) -> None:
        """It is ended with no chance to tidy up, so its temporary files go in a folder that this process removes."""
        self._process, self._held = None, ExitStack()
        with suppress(OSError):
            folder = self._held.enter_context(scratch_folder(Path(tempfile.gettempdir()), private=True))
            command, pipe = [sys.executable, "-P", "-c", _SCRIPT], subprocess.PIPE
            env = {**os.environ, "TMPDIR": str(folder)}
            self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=env)
        self._send(warm_up)

    def attempt(self, task: Callable[[], _T]) -> _T | None:
        """None if it fails: the caller then does the work itself, and meets the cause if there is one."""
        self._send(task)
        return cast(_T | None, self._receive())

    def meanwhile(self, here: Callable[[], _H], there: Callable[[], _T]) -> tuple[_H, _T]:
        """If the other process fails, this one does both."""
        self._send(there)
        first, second = here(), cast(_T | None, self._receive())
        return first, there() if second is None else second

    def close(self) -> None:
        with self._held:
            if self._process:
                with suppress(OSError), self._process:
                    self._process.kill()

    def _send(self, task: Callable[[], object]) -> None:
        pickled = pickle.dumps(task)
        with suppress(*_FAILURES):
            if self._process and self._process.stdin:
                pickle.dump(pickled, self._process.stdin)
                self._process.stdin.flush()

    def _receive(self) -> object:
        with suppress(*_FAILURES):
            if self._process and self._process.stdout:
                return pickle.load(self._process.stdout)
        return None


def serve() -> None:
    """Tasks on standard input and their results on standard output, but for the first, which only warms it up."""
    gc.set_threshold(500_000)  # as in the command itself
    # Standard input is moved aside: on Windows, loading a library can wait for as long as another thread reads it.
    orders = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    tasks: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=[orders, tasks], daemon=True).start()
    try:
        pickle.loads(tasks.get())()
        while True:
            pickle.dump(pickle.loads(tasks.get())(), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    finally:
        os._exit(1)  # an ordinary exit may wait for the other thread's read


def _listen(orders: BinaryIO, tasks: SimpleQueue[bytes]) -> None:
    """The input ends when the caller does, even if it is killed. This process then stops too, in mid-task.

    Tasks stay pickled here, since opening one imports its modules, which two threads should not do at once.
    """
    try:
        while True:
            tasks.put(pickle.load(orders))
    finally:
        os._exit(0)
