"""The backup file: a zip of class files, riddles, quests and settings, with a list of them in `backup.json`."""

import json
import os
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from jeux.actions.own_bank import own_bank_folder, set_aside_folder
from jeux.actions.quests import own_quests_folder
from jeux.core.disk import explained
from jeux.core.folders import data_folder
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem

MAX_UNPACKED_BYTES = 190 * 2**20
MAX_FILES = 10_000

_FORMAT = 1
_LIST = "backup.json"
_SETTINGS = "settings.json"
_SQLITE = b"SQLite format 3\0"
_TRY_ANOTHER = msg("Nothing is changed. Choose another backup.")


@dataclass(frozen=True)
class SavedClass:
    """`place` is where its file was, within the data folder if it was there. A file that did not open is not sound."""

    name: str
    place: str
    content: bytes = field(repr=False)
    is_sound: bool = True


@dataclass(frozen=True)
class Backup:
    """What a backup holds. `files` are the riddles and the quests, by their path within the data folder."""

    made: datetime
    classes: tuple[SavedClass, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    settings: bytes | None = None


def own_folders() -> tuple[Path, ...]:
    """The folders of the teacher's riddles, of those that she removed, and of her quests."""
    return own_bank_folder(), set_aside_folder(), own_quests_folder()


def pack(backup: Backup) -> bytes:
    """Makes the zip. A backup that would be too large to restore is refused."""
    members = {f"classes/{rank}.jeux": each.content for rank, each in enumerate(backup.classes, 1)} | {**backup.files}
    members |= {} if backup.settings is None else {_SETTINGS: backup.settings}
    refuse_too_much(len(members), sum(map(len, members.values())), data_folder())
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
            refuse_too_much(1, path.stat().st_size, path)
            place = path.name if path.name == "class.jeux" else f"classes/{path.stem}.jeux"
            made = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
            return Backup(made, (SavedClass(path.stem, place, start + file.read()),))
        if not start.startswith(b"PK"):
            raise _not_a_backup(path)
        try:
            with ZipFile(file) as archive:
                return _read(archive, path)
        except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, LookupError, TypeError) as error:
            raise refusal(msg("This backup is damaged, or incomplete."), path) from error


def refuse_too_much(files: int, size: int, place: Path) -> None:
    if files > MAX_FILES or size > MAX_UNPACKED_BYTES:
        cause = msg(
            "A backup holds at most {files} files and {size} MiB.", files=MAX_FILES, size=MAX_UNPACKED_BYTES // 2**20
        )
        raise InputError(Problem(cause, msg("Keep large files out of the folders of riddles and quests."), str(place)))


def refusal(cause: Message, path: Path) -> InputError:
    return InputError(Problem(cause, _TRY_ANOTHER, str(path)))


def _read(archive: ZipFile, path: Path) -> Backup:
    # A backup that a browser unpacked, and that was zipped again, lies in a folder.
    members = archive.infolist()
    tops = [each.filename.removesuffix(_LIST) for each in members if PurePosixPath(each.filename).name == _LIST]
    if not tops:
        raise _not_a_backup(path)
    refuse_too_much(0, sum(each.file_size for each in members) - 2**22, path)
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
    refuse_too_much(len(listing["files"]) + len(listing["classes"]), 0, path)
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
    if ".." in path.parts or b"\0" in os.fsencode(path) or not set(path.parents) & set(own_folders()):
        raise ValueError(name)
    return name


def _not_a_backup(path: Path) -> InputError:
    fix = msg("Choose a file whose name starts with “jeux-sauvegarde”, or a copy of a class file.")
    return InputError(Problem(msg("This is not a backup of jeux."), fix, str(path)))
