"""What the system's errors mean to a teacher."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jeux.core.files.scratch import outside_scratch
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem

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


def describe_failure(error: OSError, path: Path | str | None) -> Problem:
    """Without a `path`, a lack of room is in the folder for temporary files: we name all other files that we write."""
    if path is None and ("No usable temporary directory" in str(error) or _MEANINGS.get(error.errno or 0) is _FULL):
        return Problem(*_NO_ROOM_TO_WORK, str(outside_scratch(Path(tempfile.tempdir))) if tempfile.tempdir else None)
    if path is None:
        return Problem(*_meaning(error))
    path = Path(str(path))
    meaning = _why_denied(path) if _meaning(error) is _DENIED else _meaning(error)
    return Problem(*meaning, str(outside_scratch(path)))


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(describe_failure(error, path or error.filename)) from error


def _meaning(error: OSError) -> tuple[Message, Message]:
    if getattr(error, "winerror", None) in _SHARING_VIOLATIONS:
        return _OPEN_ELSEWHERE
    other = (
        msg("The system reports: {error}.", error=error.strerror or str(error)),
        msg("Check the path and the disk, then try again."),
    )
    return _MEANINGS.get(error.errno or 0, other)


def _why_denied(path: Path) -> tuple[Message, Message]:
    """Systems give one error for many causes, Windows even for a folder and for a file that is open elsewhere."""
    if os.access(path, os.F_OK) and not os.access(path, os.R_OK):
        return _DENIED
    if os.access(path, os.F_OK) and not os.access(path, os.W_OK):
        return _READ_ONLY_FILE if path.is_file() else _READ_ONLY_FOLDER
    if os.access(path, os.W_OK | os.X_OK) and path.is_dir():
        return _MEANINGS[errno.EISDIR]
    nearest = next((folder for folder in path.absolute().parents if os.access(folder, os.F_OK)), path)
    return _READ_ONLY_FOLDER if os.access(nearest, os.X_OK) and not os.access(nearest, os.W_OK) else _DENIED
