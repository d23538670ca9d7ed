"""Gather every class, the teacher's riddles and quests, and her settings into one backup."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from jeux.actions.backups.archive import Backup, SavedClass, own_folders, pack, refuse_too_much
from jeux.actions.classes.opening import KnownClass, UnusableClass, survey_classes
from jeux.classroom.snapshots import snapshot
from jeux.core.disk import explained, refuse_to_overwrite, require_ending, write_together
from jeux.core.folders import data_folder
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.settings import settings_file

__all__ = ["MadeBackup", "make_backup", "write_backup"]


@dataclass(frozen=True)
class MadeBackup:
    """`content` is the zip, and `name` what to call it. `files` counts those of riddles and quests."""

    name: str
    content: bytes
    classes: tuple[str, ...]
    files: int
    warnings: tuple[Problem, ...]


def make_backup() -> MadeBackup:
    """Each class is copied as it is at one instant, even while it is in use. One that does not open is warned of."""
    known, unusable = survey_classes().raise_if_busy()
    classes, warnings = list(map(save_class, known)), []
    for each in unusable:
        try:
            classes.append(save_class(each))
            fix = msg("The backup holds its file as it is, so keep your earlier backups.")
        except InputError:
            fix = msg("It is not in this backup, so keep your earlier ones.")
        warnings.append(Problem(each.problem.cause, fix, str(each.path)))
    files = _own_files()
    backup = Backup(datetime.now().astimezone(), tuple(classes), files, read_if_there(settings_file()))
    name = f"jeux-sauvegarde-{backup.made:%Y-%m-%d-%Hh%M-%S}.zip"
    return MadeBackup(name, pack(backup), tuple(each.name for each in known), len(files), tuple(warnings))


def write_backup(destination: Path) -> tuple[Path, MadeBackup]:
    """Writes a new file: the `destination` itself or, if that is a folder, one in it that is named after the moment."""
    made = make_backup()
    path = destination / made.name if destination.is_dir() else destination
    require_ending(path, (".zip",))
    refuse_to_overwrite(path)
    write_together({path: made.content})
    return path, made


def save_class(found: KnownClass | UnusableClass) -> SavedClass:
    """Copies a class. A file that does not open is copied byte for byte, since a later release may read it."""
    is_at_home = found.path.is_relative_to(data_folder())
    place = found.path.relative_to(data_folder()).as_posix() if is_at_home else str(found.path)
    if isinstance(found, KnownClass):
        return SavedClass(found.name, place, snapshot(found.file))
    with explained(found.path):
        return SavedClass(found.name, place, found.path.read_bytes(), is_sound=False)


def read_if_there(path: Path) -> bytes | None:
    with explained(path):
        return path.read_bytes() if path.exists() else None


def _own_files() -> dict[str, bytes]:
    with explained(None):
        paths = [path for folder in own_folders() if folder.is_dir() for path in _files_under(folder)]
        refuse_too_much(len(paths), sum(path.stat().st_size for path in paths), data_folder())
        return {path.relative_to(data_folder()).as_posix(): path.read_bytes() for path in paths}


def _files_under(folder: Path) -> Iterator[Path]:
    """Hidden files are passed over, as they are when riddles are read. A folder that cannot be read raises."""

    def refuse(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$")))
        yield from filter(Path.is_file, paths)
