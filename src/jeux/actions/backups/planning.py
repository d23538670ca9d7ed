"""Check a backup, and work out where each of its parts would go and what it would replace. Nothing is changed."""

import json
import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path, PurePosixPath, PureWindowsPath

from jeux.actions.backups.archive import Backup, SavedClass, refusal, unpack
from jeux.actions.backups.comparing import differences
from jeux.actions.backups.saving import read_if_there
from jeux.actions.classes.opening import (
    KnownClass,
    UnusableClass,
    given_name,
    look_at_class,
    paths_for,
    survey_classes,
)
from jeux.actions.quests import own_quests_folder
from jeux.classroom.class_file import class_path
from jeux.classroom.properties import class_property
from jeux.classroom.pupils import same_name
from jeux.classroom.snapshots import digest
from jeux.core.disk import explained
from jeux.core.files.cache import cache_key
from jeux.core.folders import data_folder
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Problem, excerpt
from jeux.core.settings import merged_settings, settings_file

__all__ = ["Part", "RestorePlan", "planned_restore"]

_MOST_NAMES = 10


@dataclass(frozen=True)
class Part:
    """One class, the riddles, the quests or the settings of a backup, where it differs from what is stored today.

    `losses` say what restoring it would replace. A class is the `saved` one, which goes to `place`, over `today`'s.
    `key` names the part, and stands for the state in which it found what it would replace.
    """

    title: Message
    losses: tuple[Message, ...]
    files: Mapping[Path, bytes] = field(default_factory=dict, repr=False)
    saved: KnownClass | None = None
    today: KnownClass | UnusableClass | None = None
    place: Path | None = None
    key: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self._state())

    def is_current(self) -> bool:
        """Whether what it would replace is still as it was when the plan was made."""
        return self.key == self._state()

    def _state(self) -> str:
        place = ascii((self.place, self.place and os.path.lexists(self.place)))
        rows = digest(self.today.file) if isinstance(self.today, KnownClass) else ""
        return cache_key(place, rows, *(x for file in self.files for x in (ascii(file), read_if_there(file) or b"")))


@dataclass(frozen=True)
class RestorePlan:
    """`parts` differ from what is stored, and `identical` classes do not. `absent` ones are not in the backup."""

    made: datetime
    parts: tuple[Part, ...]
    identical: tuple[str, ...]
    absent: tuple[str, ...]
    warnings: tuple[Problem, ...]


@contextmanager
def planned_restore(path: Path) -> Iterator[RestorePlan]:
    """Opens every class of the backup in a temporary folder, which lasts until the block ends."""
    backup = unpack(path)
    with tempfile.TemporaryDirectory(prefix="jeux-") as folder:
        opened, warnings = [], []
        for rank, each in enumerate(backup.classes):
            with explained(None):
                (copy := Path(folder, f"{rank}.jeux")).write_bytes(each.content)
            found, name = look_at_class(copy), excerpt(each.name)
            if isinstance(found, KnownClass):
                opened.append((each, replace(found, name=given_name(found.file) or name)))
            elif each.is_sound:
                raise refusal(replace(found, name=name).problem.cause, path)
            else:
                fix = msg("It was already so when this backup was made: look for it in an earlier one.")
                warnings.append(Problem(replace(found, name=name).problem.cause, fix, str(path)))
        parts, identical, absent = _class_parts(opened)
        yield RestorePlan(backup.made, (*parts, *_other_parts(backup, path)), identical, absent, tuple(warnings))


def is_same_class(today: KnownClass, saved: KnownClass) -> bool:
    """A class keeps the batch that it was founded with. Two files that have only served for games have none."""
    return _batch(today) == _batch(saved)


def _class_parts(opened: list[tuple[SavedClass, KnownClass]]) -> tuple[list[Part], tuple[str, ...], tuple[str, ...]]:
    known, unusable = survey_classes().raise_if_busy()
    unmatched: list[KnownClass | UnusableClass] = [*known, *unusable]
    taken = {each.path for each in unmatched}
    matches: dict[int, KnownClass | UnusableClass] = {}
    for is_match in (_is_in_its_place, _has_moved, _is_namesake):
        for rank, (stored, saved) in enumerate(opened):
            today = None if rank in matches else next((t for t in unmatched if is_match(t, saved, stored)), None)
            if today:
                matches[rank] = today
                unmatched.remove(today)
    parts, identical = [], []
    for rank, (stored, saved) in enumerate(opened):
        today = matches.get(rank)
        if isinstance(today, KnownClass) and digest(today.file) == digest(saved.file):
            identical.append(saved.name)
            continue
        # A missing file is made again only in a folder that is still there, and not where a memory stick used to be.
        place = today.path if today and today.path.parent.is_dir() else _free_place(stored, saved.name, taken)
        taken.add(place)
        title = plural("Class {name} ({count} pupil)", "Class {name} ({count} pupils)", saved.pupils, name=saved.name)
        parts.append(Part(title, _losses(today, saved), saved=saved, today=today, place=place))
    return parts, tuple(identical), tuple(each.name for each in unmatched)


def _is_in_its_place(today: KnownClass | UnusableClass, saved: KnownClass, stored: SavedClass) -> bool:
    is_there = today.path == data_folder() / stored.place
    return is_there and (isinstance(today, UnusableClass) or is_same_class(today, saved))


def _has_moved(today: KnownClass | UnusableClass, saved: KnownClass, _: SavedClass) -> bool:
    return isinstance(today, KnownClass) and bool(_batch(saved)) and is_same_class(today, saved)


def _is_namesake(today: KnownClass | UnusableClass, saved: KnownClass, _: SavedClass) -> bool:
    return same_name(today.name) == same_name(saved.name)


def _batch(known: KnownClass) -> str:
    with known.file.reading() as database:
        return class_property(database, "batch")


def _free_place(stored: SavedClass, name: str, taken: set[Path]) -> Path:
    """A new class goes in the user's own folder, whatever path the backup gives."""
    wanted = [class_path()] if data_folder() / stored.place == class_path() else []
    file_name = PureWindowsPath(stored.place).name
    if PurePosixPath(stored.place) == PurePosixPath("classes", file_name) and file_name.endswith(".jeux"):
        wanted.append(data_folder() / stored.place)
    return next(p for paths in (wanted, paths_for(name)) for p in paths if p not in taken and not os.path.lexists(p))


def _losses(today: KnownClass | UnusableClass | None, saved: KnownClass) -> tuple[Message, ...]:
    if isinstance(today, UnusableClass) and not today.is_missing:
        return (msg("It replaces the file that cannot be opened. What was done since the backup is lost."),)
    if not isinstance(today, KnownClass):
        return ()
    if is_same_class(today, saved):
        return differences(today, saved)
    return (
        plural(
            "Today another class has this name. It is lost, with its {count} pupil and all its results. "
            "To keep both, rename it first.",
            "Today another class has this name. It is lost, with its {count} pupils and all its results. "
            "To keep both, rename it first.",
            today.pupils,
        ),
    )


def _other_parts(backup: Backup, path: Path) -> Iterator[Part]:
    saved = {data_folder() / name: content for name, content in backup.files.items()}
    today = {file: read_if_there(file) for file in saved}
    changed = {file: content for file, content in saved.items() if today[file] != content}
    quests = {file: content for file, content in changed.items() if file.is_relative_to(own_quests_folder())}
    riddles = {file: content for file, content in changed.items() if file not in quests}
    for title, files in (
        (plural("Your riddles ({count} file)", "Your riddles ({count} files)", len(riddles)), riddles),
        (plural("Your quests ({count} file)", "Your quests ({count} files)", len(quests)), quests),
    ):
        replaced = tuple(excerpt(file.name) for file in files if today[file] is not None)
        names = (*replaced[:_MOST_NAMES], *["…"] * (len(replaced) > _MOST_NAMES))
        losses = (msg("What was changed since in these files is lost: {names}.", names=names),) if replaced else ()
        if files:
            yield Part(title, losses, files)
    if backup.settings is not None:
        try:
            settings = merged_settings(json.loads(backup.settings))
        except (ValueError, RecursionError) as error:
            raise refusal(msg("This backup is damaged, or incomplete."), path) from error
        if settings:
            loss = msg("The paper size and the printer's offset go back to what they were.")
            losses = (loss,) if settings_file().exists() else ()
            yield Part(msg("Your settings"), losses, {settings_file(): settings})
