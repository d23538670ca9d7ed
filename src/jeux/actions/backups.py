"""This module makes and reads backups, which hold every class, the teacher's riddles and quests, and her settings.

A backup is a zip, with a list of what it holds in `backup.json`. `restore` puts one back.
"""

import json
import os
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from jeux.actions.banks import own_bank_folder, set_aside_folder
from jeux.actions.card_prints import printed_cards_folder
from jeux.actions.classes import KnownClass, UnusableClass, all_classes, safety_copies
from jeux.actions.quests import own_quests_folder
from jeux.classroom.class_file import snapshot
from jeux.classroom.readings import delete_settled_crops
from jeux.core.disk import explained, refuse_to_overwrite, require_ending, write_together
from jeux.core.folders import data_folder
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem
from jeux.core.settings import settings_file

MAX_UNPACKED_BYTES = 190 * 2**20
MAX_FILES = 10_000

_FORMAT = 1
_LIST = "backup.json"
_SETTINGS = "settings.json"
_SQLITE = b"SQLite format 3\0"
_ROOM_FOR_SETTINGS = 2**20
_TRIMMED = Problem(
    msg("The classes are too large for one backup, so it lacks the pictures of scanned answers that are settled."),
    msg("It has every verdict. Purge the pictures of past rounds to make room."),
)
_TRY_ANOTHER = msg("Nothing is changed. Choose another backup.")


@dataclass(frozen=True)
class SavedClass:
    """A backup keeps a class with the `place` where its file was. It is not sound if that file did not open."""

    name: str
    place: str
    content: bytes = field(repr=False)
    is_sound: bool = True


@dataclass(frozen=True)
class Backup:
    """A backup holds classes, settings, and the `files` of riddles and quests by their path within the data folder."""

    made: datetime
    classes: tuple[SavedClass, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    settings: bytes | None = None


@dataclass(frozen=True)
class MadeBackup:
    """A new backup has its zip as `content`, and a `name` to go by. `files` counts those of riddles and quests."""

    name: str
    content: bytes
    classes: tuple[str, ...]
    files: int
    warnings: tuple[Problem, ...]


def write_backup(destination: Path) -> tuple[Path, MadeBackup]:
    """Writes a new file: the `destination` itself or, if that is a folder, one in it that is named after the moment."""
    made = make_backup()
    path = destination / made.name if destination.is_dir() else destination
    require_ending(path, (".zip",))
    refuse_to_overwrite(path)
    write_together({path: made.content})
    return path, made


def make_backup() -> MadeBackup:
    """Copies each class as it is at one instant, even while it is in use. One that does not open is warned of."""
    known, unusable = all_classes().raise_if_busy()
    files = _own_files()
    is_trimmed = are_too_large([*known, *unusable], files)
    classes, warnings = [save_class(each, is_trimmed=is_trimmed) for each in known], [_TRIMMED] * is_trimmed
    for each in unusable:
        try:
            classes.append(save_class(each))
            fix = msg("The backup holds its file as it is, so keep your earlier backups.")
        except InputError:
            fix = msg("It is not in this backup, so keep your earlier ones.")
        warnings.append(Problem(each.problem.cause, fix, str(each.path)))
    backup = Backup(datetime.now().astimezone(), tuple(classes), files, read_if_there(settings_file()))
    name = f"jeux-sauvegarde-{backup.made:%Y-%m-%d-%Hh%M-%S}.zip"
    return MadeBackup(name, pack(backup), tuple(each.name for each in known), len(files), tuple(warnings))


def are_too_large(classes: Iterable[KnownClass | UnusableClass], files: Mapping[Any, bytes]) -> bool:
    """Returns whether a backup of these could pass its limit. Years of scans can do that."""
    with explained(None):
        size = sum(each.path.stat().st_size for each in classes if os.path.isfile(each.path))  # noqa: PTH113 (it never raises)
    return size + sum(map(len, files.values())) > MAX_UNPACKED_BYTES - _ROOM_FOR_SETTINGS


def save_class(found: KnownClass | UnusableClass, *, is_trimmed: bool = False) -> SavedClass:
    """Copies a class. A file that does not open is copied byte for byte, since a later release may read it.

    A copy that `is_trimmed` lacks the pictures of scanned answers that have their verdict.
    """
    is_at_home = found.path.is_relative_to(data_folder())
    place = found.path.relative_to(data_folder()).as_posix() if is_at_home else str(found.path)
    if isinstance(found, KnownClass):
        return SavedClass(found.name, place, snapshot(found.file, delete_settled_crops if is_trimmed else None))
    with explained(found.path):
        return SavedClass(found.name, place, found.path.read_bytes(), is_sound=False)


def pack(backup: Backup) -> bytes:
    """Makes the zip. A backup that would be too large to restore is refused."""
    members = {f"classes/{rank}.jeux": each.content for rank, each in enumerate(backup.classes, 1)} | {**backup.files}
    members |= {} if backup.settings is None else {_SETTINGS: backup.settings}
    _refuse_too_much(len(members), sum(map(len, members.values())), data_folder())
    listing = {
        "format": _FORMAT,
        "made": backup.made.isoformat(timespec="seconds"),
        "classes": [{"name": each.name, "place": each.place, "sound": each.is_sound} for each in backup.classes],
        "files": list(backup.files),
        "settings": backup.settings is not None,
    }
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in {_LIST: json.dumps(listing, indent=2).encode(), **members}.items():
            archive.writestr(name, content)
    return packed.getvalue()


def unpack(path: Path) -> Backup:
    """Reads a whole backup, or a plain copy of one class file. Whatever is missing or altered is refused."""
    with explained(path), path.open("rb") as file:
        start = file.read(len(_SQLITE))
        if start == _SQLITE:
            _refuse_too_much(1, path.stat().st_size, path)
            place = path.name if path.name == "class.jeux" else f"classes/{path.stem}.jeux"
            return Backup(_last_written(path), (SavedClass(path.stem, place, start + file.read()),))
        if not start.startswith(b"PK"):
            raise _not_a_backup(path)
        try:
            with ZipFile(file) as archive:
                return _read(archive, path)
        except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, LookupError, TypeError) as error:
            raise refused_backup(msg("This backup is damaged, or incomplete."), path) from error


def dated_safety_copies() -> dict[Path, datetime]:
    """Returns the safety copies, the latest first, each with the moment of the restore that made it."""
    return {path: _last_written(path) for path in safety_copies()}


def read_if_there(path: Path) -> bytes | None:
    """Returns the content of a file, or None if there is no such file."""
    with explained(path):
        return path.read_bytes() if path.exists() else None


def refused_backup(cause: Message, path: Path) -> InputError:
    """Returns the error for a backup that cannot be restored."""
    return InputError(Problem(cause, _TRY_ANOTHER, str(path)))


def _own_folders() -> tuple[Path, ...]:
    """Returns the folders of the teacher's riddles, of those that she removed or printed, and of her quests."""
    return own_bank_folder(), set_aside_folder(), printed_cards_folder(), own_quests_folder()


def _own_files() -> dict[str, bytes]:
    with explained(None):
        paths = [path for folder in _own_folders() if folder.is_dir() for path in _files_under(folder)]
        _refuse_too_much(len(paths), sum(path.stat().st_size for path in paths), data_folder())
        return {path.relative_to(data_folder()).as_posix(): path.read_bytes() for path in paths}


def _files_under(folder: Path) -> Iterator[Path]:
    """Yields the files that are not hidden, as when riddles are read. A folder that cannot be read raises."""

    def refuse(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$")))
        yield from filter(Path.is_file, paths)


def _read(archive: ZipFile, path: Path) -> Backup:
    # A backup that a browser unpacked, and that was zipped again, lies in a folder.
    members = archive.infolist()
    tops = [each.filename.removesuffix(_LIST) for each in members if PurePosixPath(each.filename).name == _LIST]
    if not tops:
        raise _not_a_backup(path)
    _refuse_too_much(0, sum(each.file_size for each in members) - 2**22, path)
    top = min(tops, key=len)

    def read(name: str) -> bytes:
        member = archive.getinfo(top + name)
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError(name)
        with archive.open(member) as content:
            return content.read(member.file_size + 1)

    listing = json.loads(read(_LIST))
    if listing["format"] > _FORMAT:
        cause = msg("This backup comes from a newer release of jeux.")
        raise InputError(Problem(cause, msg("Update jeux to open it."), str(path)))
    _refuse_too_much(len(listing["files"]) + len(listing["classes"]), 0, path)
    classes = tuple(
        SavedClass(str(each["name"]), str(each["place"]), read(f"classes/{rank}.jeux"), bool(each["sound"]))
        for rank, each in enumerate(listing["classes"], 1)
    )
    files = {name: read(name) for name in dict.fromkeys(map(_among_own_files, listing["files"]))}
    settings = read(_SETTINGS) if listing["settings"] else None
    return Backup(datetime.fromisoformat(listing["made"]), classes, files, settings)


def _among_own_files(name: str) -> str:
    """Raises `ValueError` for a name that leads anywhere but into the folders of riddles and quests."""
    path = data_folder() / name
    if ".." in path.parts or b"\0" in os.fsencode(path) or not set(path.parents) & set(_own_folders()):
        raise ValueError(name)
    return name


def _last_written(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime).astimezone()


def _refuse_too_much(files: int, size: int, place: Path) -> None:
    if files > MAX_FILES or size > MAX_UNPACKED_BYTES:
        cause = msg(
            "A backup holds at most {files} files and {size} MiB.", files=MAX_FILES, size=MAX_UNPACKED_BYTES // 2**20
        )
        raise InputError(Problem(cause, msg("Keep large files out of the folders of riddles and quests."), str(place)))


def _not_a_backup(path: Path) -> InputError:
    fix = msg("Choose a file whose name starts with “jeux-sauvegarde”, or a copy of a class file.")
    return InputError(Problem(msg("This is not a backup of jeux."), fix, str(path)))
