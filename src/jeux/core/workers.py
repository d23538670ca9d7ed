"""Worker processes put the other cores to use, and give their memory back when they end.

A new Python process runs its parent's main script again, which only a guarded script can bear. So workers start only
after `allow_workers`, which the `jeux` command calls. In any other program, the same calls run in its own process.
"""

import atexit
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event, Thread
from typing import Any, Generic, ParamSpec, TypeVar

from jeux.core.folders import scratch_folder

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_NICENESS = 3  # two workers then weigh as much as their parent, whose work they wait for, so it keeps a whole core
_CANNOT_START = (OSError, NotImplementedError, futures.BrokenExecutor)

_allowed = Event()
_told_to_stop = Event()  # in a worker


def allow_workers() -> None:
    """Lets this process start workers from now on. Its main script must be guarded by `if __name__ == "__main__"`."""
    os.environ["PYTHONSAFEPATH"] = "1"  # or else a new process would import a random.py from the teacher's folder
    _allowed.set()


def usable_cores() -> int:
    """Returns how many calls can run at once, which is 1 where workers are not allowed."""
    return (os.cpu_count() or 1) if _allowed.is_set() else 1


@dataclass(frozen=True)
class PendingCall(Generic[_Result]):
    """This call was handed to the workers."""

    call: Callable[[], _Result]
    future: "futures.Future[list[_Result]]"

    def result(self) -> _Result:
        """Waits for the result. If no worker gave one, the call is made here, where it raises its error if any."""
        returned = [] if self.future.exception() else self.future.result()
        return returned[0] if returned else self.call()


@dataclass(frozen=True)
class Workers:
    """These are the processes of a `worker_pool`. With no `pool`, each call is made when its result is asked for."""

    pool: futures.Executor | None = None

    def submit(
        self, function: Callable[_Arguments, _Result], *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> PendingCall[_Result]:
        """Hands a call to the first free worker. The function, its arguments and its result must pickle."""
        call = partial(function, *args, **kwargs)
        if self.pool:
            with suppress(*_CANNOT_START), _ctrl_c_held_back():
                return PendingCall(call, self.pool.submit(_attempt, call))
        unanswered: futures.Future[list[_Result]] = futures.Future()
        unanswered.set_result([])
        return PendingCall(call, unanswered)


@contextmanager
def worker_pool(most: int) -> Iterator[Workers]:
    """Starts up to `most` workers, as calls come. They stop when the block ends, even in the middle of a call."""
    with ExitStack() as held:
        workers = Workers()
        if most and _allowed.is_set():
            with suppress(*_CANNOT_START):
                workers = Workers(held.enter_context(_spawning_pool(most)))
        yield workers


@contextmanager
def _spawning_pool(most: int) -> Iterator[futures.Executor]:
    """Opens a pool whose workers keep their temporary files in a scratch folder, and stop when a pipe is closed."""
    import multiprocessing  # most commands need no worker, and it would cost each a tenth of the time of --help

    context = multiprocessing.get_context("spawn")
    their_end, our_end = context.Pipe(duplex=False)
    with their_end, our_end, scratch_folder(Path(tempfile.gettempdir()), private=True) as folder:
        pool = futures.ProcessPoolExecutor(most, context, _set_up_worker, (their_end, folder))
        try:
            yield pool
        finally:
            our_end.close()
            pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Delays Ctrl-C. A process that starts meanwhile inherits that, so it shows no traceback while Python loads."""
    _mask_ctrl_c(blocked=True)
    try:
        yield
    finally:
        _mask_ctrl_c(blocked=False)


def _mask_ctrl_c(*, blocked: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):  # Windows has none
        signal.pthread_sigmask(signal.SIG_BLOCK if blocked else signal.SIG_UNBLOCK, {signal.SIGINT})


# What follows runs in a worker.


def _set_up_worker(pipe: Any, folder: Path) -> None:
    """Makes a new worker silent, keeps it to its folder, and ties its life to the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _mask_ctrl_c(blocked=False)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # the parent meets each error itself, and explains it
    tempfile.tempdir = str(folder)
    if sys.platform == "linux":  # or else gcc and ld, where they exist, are run for each library name that is tried
        os.environ["PATH"] = str(folder)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    atexit.register(os._exit, 0)  # the parent removes the folder, and need not wait while each object is freed
    Thread(target=_follow_parent, args=[pipe], daemon=True).start()


def _follow_parent(pipe: Any) -> None:
    """Interrupts the call in hand when the parent closes the pipe, and ends the process if the parent was killed."""
    import multiprocessing.connection

    multiprocessing.connection.wait([pipe])
    _told_to_stop.set()
    signal.raise_signal(signal.SIGINT)
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(1)


def _attempt(call: Callable[[], _Result]) -> list[_Result]:
    """Returns a list of the call's result, or an empty one if it fails or is interrupted.

    Only the call itself can be interrupted: a pool waits for ever for a result that was half sent.
    """
    with suppress(BaseException):
        try:
            signal.signal(signal.SIGINT, _interrupt_once)
            return [] if _told_to_stop.is_set() else [call()]
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
    return []


def _interrupt_once(*_: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt
