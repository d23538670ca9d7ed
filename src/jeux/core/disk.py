"""This module writes files so that a failure leaves the earlier ones whole, and tells a teacher what went wrong."""

import errno
import os
import shutil
import tempfile
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from jeux.core.folders import outside_scratch, scratch_folder
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem

NOTICE = "ATTENTION.txt"
"""This file stands beside a set of files while they are replaced, and stays if that is cut short."""

# In both languages, and not through the catalogue: whoever opens the folder may not be who ran the command.
_NOTICE_HEADING = """\
jeux a été arrêté pendant qu’il écrivait ces fichiers. Certains peuvent être anciens, ou manquer.
Refaites-les avant d’imprimer. Cet avis disparaîtra alors.

jeux was stopped while it wrote these files. Some may be old, or missing.
Make them again before you print. This notice will then go away.

"""

_FULL = msg("The disk is full."), msg("Free some space, or choose another disk.")
_DENIED = (
    msg("The system refuses access to it."),
    msg("Close it if another program has it open, or choose a folder of your own."),
)
_READ_ONLY_FILE = msg("This file is read-only."), msg("Allow changes in its properties, or work on a copy.")
_READ_ONLY_FOLDER = msg("You may not write in its folder."), msg("Allow changes there, or choose a folder of your own.")
_OPEN_ELSEWHERE = msg("Another program has it open."), msg("Close it there, then try again.")
_NO_ROOM_TO_WORK = (
    msg("The folder for temporary files is full, or closed to you."),
    msg("Free some space on this computer's disk, then try again."),
)
_NOT_A_FOLDER = msg("A file stands where a folder is needed."), msg("Move that file, or choose another path.")
_MEANINGS = {
    errno.ENOENT: (msg("There is no such file or folder."), msg("Check how the path is spelt.")),
    errno.EISDIR: (msg("A folder stands where a file is needed."), msg("Move it, or choose another path.")),
    errno.ENOTDIR: _NOT_A_FOLDER,
    errno.EEXIST: _NOT_A_FOLDER,
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: (msg("The file would be larger than this disk or account allows."), _FULL[1]),
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.EROFS: (msg("This disk is read-only."), msg("Unlock it, or choose another disk.")),
    errno.EBUSY: _OPEN_ELSEWHERE,
    errno.EIO: (msg("The disk does not answer."), msg("Check that it is still plugged in, then try again.")),
    errno.ENAMETOOLONG: (msg("This name is too long for the system."), msg("Choose a shorter one.")),
}
_SHARING_VIOLATIONS = (32, 33)  # Windows' own numbers

_MARGIN_BYTES = 2**16


class _Swap(NamedTuple):
    """A swap replaces one file. Doing it and undoing it only change names, and so need no room on the disk."""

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
    """Writes all the files or none, so that new cards never stand beside an old key. If `then` raises, all is undone.

    Only a sudden stop can leave some old and some new, and a notice beside them then says so.
    """
    during, after = _notices(contents)
    with ExitStack() as scratch:
        swaps = _stage([*during.items(), *contents.items()], scratch)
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
            _update_notice(path, notice)


def refuse_to_overwrite(path: Path) -> None:
    """Refuses a path that exists, for a file that the teacher goes on to fill in."""
    if os.path.lexists(path):
        raise InputError(Problem(msg("This file already exists."), msg("Choose another name."), str(path)))


def refuse_to_overwrite_among(path: Path, sheets: Iterable[Path]) -> None:
    """Refuses a path that is one of the answer sheets, or lies in a folder of them."""
    for sheet in filter(os.path.exists, sheets):
        if path.resolve().is_relative_to(sheet.resolve()) or (path.exists() and path.samefile(sheet)):
            cause = msg("It would be written over the sheets, or among them.")
            raise InputError(Problem(cause, msg("Choose another name or folder for it."), str(path)))


def require_ending(path: Path, endings: tuple[str, ...]) -> None:
    """Refuses a path that has none of these endings."""
    if path.suffix.lower() not in endings:
        fix = msg("End its name with one of: {endings}.", endings=endings)
        raise InputError(Problem(msg("This kind of file cannot be written."), fix, str(path)))


def failure_to_write_beside(path: Path) -> OSError | None:
    """Tries to write a file a little larger than this one in its folder, and returns the error if there is one."""
    try:
        with scratch_folder(path.parent) as folder:
            _write_draft(folder / "test", bytes(_MARGIN_BYTES + (path.stat().st_size if path.exists() else 0)))
    except OSError as error:
        return error
    return None


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turns an `OSError` of the block into an `InputError` about this path."""
    try:
        yield
    except OSError as error:
        raise InputError(describe_failure(error, path or error.filename)) from error


def describe_failure(error: OSError, path: Path | str | None) -> Problem:
    """Returns the cause and the fix of a system's error.

    Without a `path`, a lack of room is in the folder for temporary files, since we name all other files that we write.
    """
    if path is None and ("No usable temporary directory" in str(error) or _MEANINGS.get(error.errno or 0) is _FULL):
        return Problem(*_NO_ROOM_TO_WORK, str(outside_scratch(Path(tempfile.tempdir))) if tempfile.tempdir else None)
    if path is None:
        return Problem(*_meaning(error))
    path = Path(str(path))
    meaning = _why_denied(path) if _meaning(error) is _DENIED else _meaning(error)
    return Problem(*meaning, str(outside_scratch(path)))


def _stage(contents: Iterable[tuple[Path, bytes]], scratch: ExitStack) -> list[_Swap]:
    """Writes each new file, and keeps each earlier one, in a scratch folder beside it."""
    swaps, folders = [], {}
    for rank, (path, content) in enumerate(contents):
        with explained(path.parent if path.name == NOTICE else path):
            if path.parent not in folders:
                path.parent.mkdir(parents=True, exist_ok=True)
                folders[path.parent] = scratch.enter_context(scratch_folder(path.parent))
            earlier = _keep_earlier(path, folders[path.parent] / f"earlier-{rank}")
            swaps.append(_Swap(path, _write_draft(folders[path.parent] / f"new-{rank}", content), earlier))
    return swaps


def _write_draft(draft: Path, content: bytes) -> Path:
    with draft.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    return draft


def _keep_earlier(path: Path, kept: Path) -> Path | None:
    """Keeps the file that is there. One that is read-only, or open in Windows, fails here, before any has changed."""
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
    """Puts the earlier files back. The notices came first, so they stay unless all the rest is undone."""
    for swap in reversed(swaps):
        try:
            swap.undo()
        except OSError as error:
            cause = msg("The earlier files could not be put back, so some are old and some are new.")
            mixed = Problem(cause, msg("Make them all again before you print any."), str(swap.path.parent))
            first = reason.problems if isinstance(reason, InputError) else [describe_failure(error, swap.path)]
            raise InputError(*first, mixed) from error


def _notices(paths: Collection[Path]) -> tuple[dict[Path, bytes], dict[Path, bytes | None]]:
    """Returns the notices to write before these files, and what each becomes afterwards: None when it is to go."""
    during: dict[Path, bytes] = {}
    after: dict[Path, bytes | None] = {}
    for folder in dict.fromkeys(path.parent for path in paths):
        notice, names = folder / NOTICE, {path.name for path in paths if path.parent == folder}
        if (listed := _listed_in(notice)) is None:
            continue
        if len(paths) > 1:
            during[notice] = _notice_text(listed | names)
        if len(paths) > 1 or listed & names:
            after[notice] = _notice_text(listed - names) if listed - names else None
    return during, after


def _update_notice(path: Path, text: bytes | None) -> None:
    if text is None:
        path.unlink()
        return
    with scratch_folder(path.parent) as folder:
        _write_draft(folder / "new", text).replace(path)


def _listed_in(notice: Path) -> set[str] | None:
    """Returns the names that a notice lists, or None for a teacher's own file of that name, which is left alone."""
    with suppress(OSError, ValueError):
        if not notice.exists():
            return set()
        if notice.is_file() and (text := notice.read_text("utf-8")).startswith(_NOTICE_HEADING):
            return set(text.removeprefix(_NOTICE_HEADING).splitlines())
    return None


def _notice_text(names: Iterable[str]) -> bytes:
    return (_NOTICE_HEADING + "".join(f"{name}\n" for name in sorted(names))).encode(errors="replace")


def _meaning(error: OSError) -> tuple[Message, Message]:
    if getattr(error, "winerror", None) in _SHARING_VIOLATIONS:
        return _OPEN_ELSEWHERE
    other = (
        msg("The system reports: {error}.", error=error.strerror or str(error)),
        msg("Check the path and the disk, then try again."),
    )
    return _MEANINGS.get(error.errno or 0, other)


def _why_denied(path: Path) -> tuple[Message, Message]:
    """Finds out why access was denied. Windows gives that error even for a folder, and for a file that is open."""
    if os.access(path, os.F_OK) and not os.access(path, os.R_OK):
        return _DENIED
    if os.access(path, os.F_OK) and not os.access(path, os.W_OK):
        return _READ_ONLY_FILE if path.is_file() else _READ_ONLY_FOLDER
    if os.access(path, os.W_OK | os.X_OK) and path.is_dir():
        return _MEANINGS[errno.EISDIR]
    nearest = next((folder for folder in path.absolute().parents if os.access(folder, os.F_OK)), path)
    return _READ_ONLY_FOLDER if os.access(nearest, os.X_OK) and not os.access(nearest, os.W_OK) else _DENIED
