"""A drop is the files of a pile on their way from the browser to a scratch folder.

They come in small parts. So no request is larger than any other form, none is held whole in memory, and a full disk
is met here, where it can be explained.
"""

import secrets
import tempfile
import threading
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from flask import current_app

from jeux.core.folders import scratch_folder
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.web.forms import plain_file_name

PART_BYTES = 4 * 2**20
SECONDS_OF_SILENCE = 120
"""A drop whose next part is this late has lost its page, and is removed."""

_CUT_SHORT = Problem(msg("The pile did not arrive whole, so nothing is marked."), msg("Drop it again."))


class Drop:
    """A drop expects files of these names and sizes. Each has a folder of its own, since two may have one name.

    `left_out` names the files that were dropped with them, and are not sent.
    """

    def __init__(self, files: Sequence[tuple[str, int]], left_out: Sequence[str]) -> None:
        self.sizes, self.left_out = [size for _, size in files], left_out
        with ExitStack() as held:
            folder = held.enter_context(scratch_folder(Path(tempfile.gettempdir()), private=True))
            self.paths = [folder / f"{rank:04}" / plain_file_name(name) for rank, (name, _) in enumerate(files)]
            for path in self.paths:
                path.parent.mkdir()
                path.touch()
            self.remove = held.pop_all().close

    def add(self, rank: int, start: int, part: bytes) -> None:
        """Adds the next part of one file, and refuses any other."""
        is_next = 0 <= rank < len(self.paths) and start == self.paths[rank].stat().st_size
        if not is_next or start + len(part) > self.sizes[rank]:
            raise InputError(_CUT_SHORT)
        with self.paths[rank].open("ab") as file:
            file.write(part)

    @property
    def is_whole(self) -> bool:
        return [path.stat().st_size for path in self.paths] == self.sizes


class Drops:
    """These drops are still arriving. One that fails, or is abandoned, leaves no file."""

    def __init__(self) -> None:
        self._arriving: dict[str, tuple[Drop, threading.Timer]] = {}
        self._lock = threading.RLock()

    def begin(self, drop: Drop) -> str:
        """Waits for the parts of a drop, and returns its name."""
        with self._lock:
            self._await(name := secrets.token_hex(8), drop)
        return name

    def add(self, name: str, rank: int, start: int, part: bytes) -> None:
        """Adds the next part of one of a drop's files."""
        with self._lock:
            self._await(name, drop := self._take(name))
            try:
                drop.add(rank, start, part)
            except (InputError, OSError):
                self.abandon(name)
                raise

    def finish(self, name: str) -> Drop:
        """Hands over a drop that has arrived whole. The caller has to remove it."""
        with self._lock:
            if not (drop := self._take(name)).is_whole:
                drop.remove()
                raise InputError(_CUT_SHORT)
            return drop

    def abandon(self, name: str) -> None:
        """Removes a drop, if it is still arriving."""
        with self._lock:
            if name in self._arriving:
                self._take(name).remove()

    def close(self) -> None:
        """Removes them all."""
        for name in list(self._arriving):
            self.abandon(name)

    def _await(self, name: str, drop: Drop) -> None:
        timer = threading.Timer(SECONDS_OF_SILENCE, self.abandon, [name])
        timer.daemon = True
        self._arriving[name] = drop, timer
        timer.start()

    def _take(self, name: str) -> Drop:
        if name not in self._arriving:
            raise InputError(_CUT_SHORT)
        drop, timer = self._arriving.pop(name)
        timer.cancel()
        return drop


def drops() -> Drops:
    """Returns the drops of the application that handles this request."""
    found: Drops = current_app.extensions["drops"]
    return found
