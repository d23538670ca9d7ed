"""Writing files so that a failure leaves the earlier ones whole."""

import os
import shutil
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from jeux.core.files.failures import describe_failure, explained
from jeux.core.files.scratch import scratch_folder
from jeux.core.files.unfinished import NOTICE, notices
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem

_TRIAL_BYTES = 2**16


class _Swap(NamedTuple):
    """Once it is staged, doing it and undoing it take only a new name, and so no room on the disk."""

    path: Path
    draft: Path
    earlier: Path | None

    def undo(self) -> None:
        if self.draft.exists():
            return
        if self.earlier:
            self.earlier.replace(self.path)
        else:
            self.path.unlink(missing_ok=True)


def write_together(contents: Mapping[Path, bytes], then: Callable[[], None] = lambda: None) -> None:
    """All the files or none, so that new cards never stand beside an old key. If `then` raises, it is none.

    Only a sudden stop can leave some old and some new, and a notice beside them then says so.
    """
    during, after = notices(contents)
    with ExitStack() as scratch:
        swaps = _staged([*during.items(), *contents.items()], scratch)
        try:
            for swap in swaps:
                with explained(swap.path):
                    swap.draft.replace(swap.path)
            then()
        except BaseException as error:
            _undo(swaps, error)
            raise
    for path, notice in after.items():
        with suppress(OSError):
            write_whole(path, notice) if notice else path.unlink()


def write_whole(path: Path, content: bytes) -> None:
    """Readers see the old file or the new one, never a part. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with scratch_folder(path.parent) as folder:
        _draft(folder / "new", content).replace(path)


def failure_to_write_beside(path: Path) -> OSError | None:
    """What the system says to a file a little larger than this one, in the same folder."""
    try:
        with scratch_folder(path.parent) as folder:
            _draft(folder / "trial", bytes(_TRIAL_BYTES + (path.stat().st_size if path.exists() else 0)))
    except OSError as error:
        return error
    return None


def _staged(contents: Iterable[tuple[Path, bytes]], scratch: ExitStack) -> list[_Swap]:
    swaps, folders = [], {}
    for rank, (path, content) in enumerate(contents):
        with explained(path.parent if path.name == NOTICE else path):
            if path.parent not in folders:
                path.parent.mkdir(parents=True, exist_ok=True)
                folders[path.parent] = scratch.enter_context(scratch_folder(path.parent))
            earlier = _keep_earlier(path, folders[path.parent] / f"earlier-{rank}")
            swaps.append(_Swap(path, _draft(folders[path.parent] / f"new-{rank}", content), earlier))
    return swaps


def _draft(draft: Path, content: bytes) -> Path:
    with draft.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    return draft


def _keep_earlier(path: Path, kept: Path) -> Path | None:
    """A file that is read-only, or open in a Windows program, is refused here, before any other has changed."""
    try:
        path.open("r+b").close()
    except FileNotFoundError:
        return None
    try:
        kept.hardlink_to(path)
    except OSError:  # a memory stick has no links
        shutil.copyfile(path, kept)
    return kept


def _undo(swaps: list[_Swap], reason: BaseException) -> None:
    """The notices were the first to come, so they stay unless all the rest is undone."""
    for swap in reversed(swaps):
        try:
            swap.undo()
        except OSError as error:
            cause = msg("The earlier files could not be put back, so some are old and some are new.")
            mixed = Problem(cause, msg("Make them all again before you print any."), str(swap.path.parent))
            first = reason.problems if isinstance(reason, InputError) else [describe_failure(error, swap.path)]
            raise InputError(*first, mixed) from error
