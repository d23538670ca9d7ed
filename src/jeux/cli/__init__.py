"""The `jeux` command reads the request, calls an action and shows the result."""

import atexit
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

__all__ = ["command", "main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status: 0 done, 1 the input has a problem, 2 wrong usage, 130 Ctrl-C."""
    try:
        from jeux.cli.app import run  # Ctrl-C may come while it loads

        return run(arguments)
    except KeyboardInterrupt:
        return 130


def command() -> NoReturn:
    """Runs `jeux` as a whole process, which ends without freeing its objects: that takes a tenth of a first kit."""
    status = None

    @atexit.register  # before any library's handler, so it runs after them all
    def leave() -> None:
        if status is not None:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                with suppress(OSError, ValueError):
                    stream.flush()
            os._exit(status)

    status = main()
    sys.exit(status)
