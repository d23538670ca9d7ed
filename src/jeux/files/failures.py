"""What the system's errors mean to a teacher."""

import errno
from pathlib import Path

from jeux.messages import msg
from jeux.problems import Problem

_FULL = msg("The disk is full."), msg("Free some space, or choose another disk.")
_DENIED = (
    msg("The system refuses access to it."),
    msg("Close it if another program has it open, or choose a folder of your own."),
)
_NOT_A_FOLDER = msg("A file stands where a folder is needed."), msg("Move that file, or choose another path.")
_MEANINGS = {
    errno.ENOENT: (msg("There is no such file or folder."), msg("Check how the path is spelt.")),
    errno.EISDIR: (msg("A folder stands where a file is needed."), msg("Move it, or choose another path.")),
    errno.ENOTDIR: _NOT_A_FOLDER,
    errno.EEXIST: _NOT_A_FOLDER,
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.EROFS: _DENIED,
}


def describe_failure(error: OSError, path: Path | str | None) -> Problem:
    other = (
        msg("The system reports: {error}.", error=error.strerror or str(error)),
        msg("Check the path and the disk, then try again."),
    )
    return Problem(*_MEANINGS.get(error.errno or 0, other), None if path is None else str(path))
