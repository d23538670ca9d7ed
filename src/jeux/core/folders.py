"""This module finds the user's own folders and those that come with the program, and makes scratch folders.

`JEUX_HOME` puts all the user's folders in one. A scratch folder holds work in hand, and is locked while it is in use,
so that the next process to work beside it can tell that a kill left it behind, and remove it.
"""

import os
import secrets
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Literal

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
_SCRATCH_NAME = ".jeux.{}.scratch"  # 0.2.0 removes any .jeux-*.scratch that does not hold its own kind of lock
_SECONDS_TO_TAKE_THE_LOCK = 60


def settings_folder() -> Path:
    """Returns the folder of the settings file."""
    return _home() or platformdirs.user_config_path("jeux", appauthor=False)


def data_folder() -> Path:
    """Returns the folder of the teacher's classes, riddles and quests."""
    return _home() or platformdirs.user_data_path("jeux", appauthor=False)


def cache_folder() -> Path:
    """Returns the folder of the cache, which can be deleted at any time."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("jeux", appauthor=False)


def shipped(name: Literal["content", "schemas", "templates"]) -> Path:
    """Returns a folder that comes with the program. A checkout's comes first: an editable install has stale copies."""
    checkout = _PACKAGE.parent.parent
    if _PACKAGE.parent.name == "src" and (checkout / name).is_dir():
        return checkout / name
    return _PACKAGE / "_shipped" / name


def typed_path(typed: str | Path) -> Path:
    """Returns the path with a leading `~` as the user's folder. In `~riddles.yaml`, it is only a character."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path.expanduser raises on that name)


@contextmanager
def scratch_folder(parent: Path, *, private: bool = False) -> Iterator[Path]:
    """Yields an empty folder under `parent`, and removes it afterwards. Raises `OSError`.

    Only a `private` one is closed to other users, as those of `tempfile` always are: on Windows, a file that is moved
    out of such a folder stays closed to them.
    """
    for other in parent.glob(_SCRATCH_NAME.format("*")):
        if _is_abandoned(other):
            shutil.rmtree(other, ignore_errors=True)
    folder = parent / _SCRATCH_NAME.format(secrets.token_hex(6))
    lock = _lock(folder)
    with ExitStack() as held:
        held.callback(shutil.rmtree, folder, ignore_errors=True)
        folder.mkdir(0o700 if private else 0o777)
        with suppress(OSError):  # on a disk that has no locks, nobody can take it for abandoned either
            held.enter_context(lock)
        (folder / "files").mkdir()
        yield folder / "files"


@contextmanager
def own_temporary_files() -> Iterator[None]:
    """Makes `tempfile` work in a scratch folder meanwhile, for our libraries too: some of their files name pupils."""
    with ExitStack() as held:
        with suppress(OSError):  # most work needs no temporary file, and the rest meets the cause itself
            folder = held.enter_context(scratch_folder(Path(tempfile.gettempdir()), private=True))
            held.callback(setattr, tempfile, "tempdir", tempfile.tempdir)
            tempfile.tempdir = str(folder)
        yield


def outside_scratch(path: Path) -> Path:
    """Returns the folder that a teacher knows, for a path that may lead into a scratch folder."""
    scratch = _SCRATCH_NAME.format("*")
    return next((each.parent for each in reversed([path, *path.parents]) if each.match(scratch)), path)


def _home() -> Path | None:
    home = os.environ.get("JEUX_HOME")
    return typed_path(home).absolute() if home else None


def _lock(folder: Path) -> AbstractContextManager[object]:
    """Returns the folder's lock, which ends with its process. Entering it raises `OSError` if another holds it."""
    from filelock import FileLock  # it loads asyncio, which help can do without

    return FileLock(folder / "lock", blocking=False, thread_local=False)


def _is_abandoned(folder: Path) -> bool:
    """Says whether a folder has lost its owner, who locks it first and then makes `files`."""
    with suppress(OSError):
        if folder.is_symlink() or (folder / "lock").is_symlink():
            return False
        if os.path.lexists(folder / "files") or time.time() - folder.stat().st_mtime > _SECONDS_TO_TAKE_THE_LOCK:
            with _lock(folder):
                return True
    return False
