"""One long calculation in a second process.

Unlike `multiprocessing`, this neither forks a process that has threads nor runs the caller's script again.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import TypeVar

_T = TypeVar("_T")

_SCRIPT = (
    "import gc, pickle, sys; gc.set_threshold(100_000); "
    "pickle.dump(pickle.loads(sys.stdin.buffer.read())(), sys.stdout.buffer)"
)


def side_by_side(here: Callable[[], _T], there: Callable[[], _T]) -> tuple[_T, _T]:
    """`there` and its result must pickle. If the other process fails, this one does its work, and meets the cause."""
    pipe, command = subprocess.PIPE, [sys.executable, "-P", "-c", _SCRIPT]
    with ExitStack() as held:
        answer = None
        with suppress(OSError):
            process = held.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL))
            held.callback(process.kill)
            if process.stdin:
                with process.stdin:
                    process.stdin.write(pickle.dumps(there))
                answer = process.stdout
        first = here()
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            if answer:
                return first, pickle.load(answer)
    return first, there()
