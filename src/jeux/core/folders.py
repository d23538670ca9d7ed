"""The user's own folders. `JEUX_HOME` gathers them in one."""

import os
import secrets
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Literal

import platformdirs


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("jeux", appauthor=False)


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("jeux", appauthor=False)


def cache_folder() -> Path:
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("jeux", appauthor=False)


def typed_path(typed: str | Path) -> Path:
    """A leading `~` is the user's folder. In a name such as `~riddles.yaml`, it is only a character."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path.expanduser raises on that name)


def _home() -> Path | None:
    home = os.environ.get("JEUX_HOME")
    return typed_path(home).absolute() if home else None


_PACKAGE = Path(__file__).resolve().parents[1]


def shipped(name: Literal["content", "schemas", "templates"]) -> Path:
    """The checkout comes first, because an editable install holds stale copies."""
    checkout = _PACKAGE.parent.parent
    if _PACKAGE.parent.name == "src" and (checkout / name).is_dir():
        return checkout / name
    return _PACKAGE / "_shipped" / name


_SCRATCH_NAME = ".jeux-{}.scratch"
_SECONDS_TO_TAKE_THE_LOCK = 60


@contextmanager
def scratch_folder(parent: Path, *, private: bool = False) -> Iterator[Path]:
    """A `private` one is closed to other users. Raises `OSError`."""
    for other in parent.glob(_SCRATCH_NAME.format("*")):
        if _is_abandoned(other):
            shutil.rmtree(other, ignore_errors=True)
    folder = parent / _SCRATCH_NAME.format(secrets.token_hex(6))
    with ExitStack() as held:
        held.callback(shutil.rmtree, folder, ignore_errors=True)
        folder.mkdir(0o700 if private else 0o777)
        with suppress(sqlite3.Error):  # on a disk that has no locks, nobody can take it for abandoned either
            held.enter_context(_lock(folder))
        (folder / "files").mkdir()
        yield folder / "files"


@contextmanager
def own_temporary_files() -> Iterator[None]:
    """Meanwhile `tempfile` works in a scratch folder, for our libraries too: some of their files name pupils."""
    with ExitStack() as held:
        with suppress(OSError):  # most work needs no temporary file, and the rest meets the cause itself
            folder = held.enter_context(scratch_folder(Path(tempfile.gettempdir()), private=True))
            held.callback(setattr, tempfile, "tempdir", tempfile.tempdir)
            tempfile.tempdir = str(folder)
        yield


def outside_scratch(path: Path) -> Path:
    """The folder that a teacher knows, for a path that may lead into a scratch folder."""
    return next(
        (each.parent for each in reversed([path, *path.parents]) if each.match(_SCRATCH_NAME.format("*"))), path
    )


@contextmanager
def _lock(folder: Path) -> Iterator[None]:
    """SQLite's lock is the same on every system, writes nothing, and ends with its process."""
    with closing(sqlite3.connect(folder / "lock", timeout=0, isolation_level=None, check_same_thread=False)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _is_abandoned(folder: Path) -> bool:
    """Its owner makes `files` once it holds the lock."""
    with suppress(OSError, sqlite3.Error):
        if folder.is_symlink() or (folder / "lock").is_symlink():
            return False
        if os.path.lexists(folder / "files") or time.time() - folder.stat().st_mtime > _SECONDS_TO_TAKE_THE_LOCK:
            with _lock(folder):
                return True
    return False
