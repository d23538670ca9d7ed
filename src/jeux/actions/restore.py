"""A restore has two steps: a plan says what each part would replace, then the chosen parts go back, all or none."""

import json
import os
import sqlite3
import tempfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from jeux.actions.backups import (
    Backup,
    SavedClass,
    are_too_large,
    pack,
    read_if_there,
    refused_backup,
    save_class,
    unpack,
)
from jeux.actions.classes import (
    MOST_SAFETY_COPIES,
    KnownClass,
    UnusableClass,
    all_classes,
    discard_safety_copies,
    given_name,
    known_classes,
    look_at_class,
    new_safety_copy,
    paths_for,
)
from jeux.actions.classes.pupils import everyone
from jeux.actions.classes.rounds import class_rounds
from jeux.actions.play.games import list_games
from jeux.actions.quests import own_quests_folder
from jeux.classroom.class_file import (
    BusyError,
    ClassFile,
    class_path,
    class_property,
    digest,
    note_new_name,
    replace_rows,
    rollback_file,
    snapshot,
)
from jeux.classroom.pupils import Pupil
from jeux.classroom.readings import stored_crop_ids
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.core.cache import hash_of
from jeux.core.disk import explained, write_together
from jeux.core.folders import data_folder
from jeux.core.french import same_name
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem, StaleError, excerpt
from jeux.core.settings import forget_class_file, merged_settings, settings_file

_MOST_NAMES = 10
_TRIMMED_COPY = Problem(
    msg("The classes are too large for one safety copy: it may lack the pictures of scanned answers that are settled."),
    msg("It will have every verdict. To keep the pictures too, restore one class at a time."),
)


@dataclass(frozen=True)
class BackupPart:
    """A part is one class, the riddles, the quests or the settings of a backup, where it differs from today's.

    `losses` say what restoring it would replace. A class is the `saved` one, which goes to `place`, over `today`'s.
    `fingerprint` names the part, and stands for the state in which it found what it would replace.
    """

    title: Message
    losses: tuple[Message, ...]
    files: Mapping[Path, bytes] = field(default_factory=dict, repr=False)
    saved: KnownClass | None = None
    today: KnownClass | UnusableClass | None = None
    place: Path | None = None
    fingerprint: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "fingerprint", self._state())

    def is_current(self) -> bool:
        """Returns whether what it would replace is still as it was when the plan was made."""
        return self.fingerprint == self._state()

    def _state(self) -> str:
        place = ascii((self.place, self.place and os.path.lexists(self.place)))
        rows = digest(self.today.file) if isinstance(self.today, KnownClass) else ""
        return hash_of(place, rows, *(x for file in self.files for x in (ascii(file), read_if_there(file) or b"")))


@dataclass(frozen=True)
class RestorePlan:
    """A plan tells what restoring a backup would do.

    Its `parts` differ from what is stored, and its `identical` classes do not. `absent` classes are not in the backup.
    """

    made: datetime
    parts: tuple[BackupPart, ...]
    identical: tuple[str, ...]
    absent: tuple[str, ...]
    warnings: tuple[Problem, ...]

    @property
    def suggested(self) -> list[BackupPart]:
        """Returns all the parts or, if the backup mends a class that does not open, no other that would lose work."""
        mending = [part for part in self.parts if isinstance(part.today, UnusableClass)]
        return [part for part in self.parts if not mending or not part.losses or part in mending]

    def parts_with(self, fingerprints: Collection[str]) -> list[BackupPart]:
        """Returns the parts that were chosen in an earlier plan. Raises `StaleError` if one has changed since."""
        parts = [part for part in self.parts if part.fingerprint in fingerprints]
        if len(parts) < len(fingerprints):
            raise StaleError
        return parts

    def parts_of_class(self, name: str) -> list[BackupPart]:
        """Returns the part of the class that has this name in the backup, or else today; none if it is identical."""
        parts = [part for part in self.parts if part.saved and same_name(part.saved.name) == same_name(name)]
        parts = parts or [part for part in self.parts if part.today and same_name(part.today.name) == same_name(name)]
        if parts or same_name(name) in map(same_name, self.identical):
            return parts
        names = (*(part.saved.name for part in self.parts if part.saved), *self.identical)
        fix = msg("Choose among: {choices}.", choices=names) if names else msg("It holds no class.")
        raise InputError(Problem(msg("This backup has no class “{name}”.", name=excerpt(name)), fix))


class _Rewrite(NamedTuple):
    """This class stays locked until its `transaction` ends. `earlier` is a temporary copy of it."""

    file: ClassFile
    saved: ClassFile
    keeps_its_numbers: bool
    earlier: Path
    database: sqlite3.Connection
    transaction: ExitStack


@contextmanager
def planned_restore(path: Path) -> Iterator[RestorePlan]:
    """Checks a backup and gives its plan, which holds until the block ends. Nothing is changed.

    Every class of the backup is opened, and upgraded if need be, in a temporary folder.
    """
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
                raise refused_backup(replace(found, name=name).problem.cause, path)
            else:
                fix = msg("It was already so when this backup was made: look for it in an earlier one.")
                warnings.append(Problem(replace(found, name=name).problem.cause, fix, str(path)))
        parts, identical, absent = _class_parts(opened)
        parts += _other_parts(backup, path)
        warnings += [_TRIMMED_COPY] * are_too_large(*_replaced_by(parts))
        yield RestorePlan(backup.made, tuple(parts), identical, absent, tuple(warnings))


def restore_parts(parts: Sequence[BackupPart]) -> Path | None:
    """Restores these parts of a plan that is still open, and gives the safety copy of what they replaced, if anything.

    Raises `StaleError` if one of them has changed since the plan was made. A class that opens is rewritten in a
    transaction and never swapped for another file, so other programs may be using it.
    """
    _keep_names_apart(parts)
    with ExitStack() as held:
        rewrites = [
            _begin(held, part.today, part.saved) for part in parts if part.saved and isinstance(part.today, KnownClass)
        ]
        if not all(part.is_current() for part in parts):
            raise StaleError
        safety_copy = new_safety_copy() if any(part.losses for part in parts) else None
        files = {safety_copy: pack(_what_is_replaced(parts))} if safety_copy else {}
        for part in parts:
            files |= part.files
            if part.saved and part.place and not isinstance(part.today, KnownClass):
                files[part.place] = snapshot(part.saved.file)
        write_together(files, lambda: _rewrite(rewrites))
    _tidy_up(parts)
    return safety_copy


def _class_parts(
    opened: list[tuple[SavedClass, KnownClass]],
) -> tuple[list[BackupPart], tuple[str, ...], tuple[str, ...]]:
    known, unusable = all_classes().raise_if_busy()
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
        parts.append(BackupPart(title, _losses(today, saved), saved=saved, today=today, place=place))
    return parts, tuple(identical), tuple(each.name for each in unmatched)


def _is_in_its_place(today: KnownClass | UnusableClass, saved: KnownClass, stored: SavedClass) -> bool:
    is_there = today.path == data_folder() / stored.place
    return is_there and (isinstance(today, UnusableClass) or _is_same_class(today, saved))


def _has_moved(today: KnownClass | UnusableClass, saved: KnownClass, _: SavedClass) -> bool:
    return isinstance(today, KnownClass) and bool(_batch(saved)) and _is_same_class(today, saved)


def _is_namesake(today: KnownClass | UnusableClass, saved: KnownClass, _: SavedClass) -> bool:
    return same_name(today.name) == same_name(saved.name)


def _is_same_class(today: KnownClass, saved: KnownClass) -> bool:
    """Compares the batches that two classes were created with. Files that have only served for games have none."""
    return _batch(today) == _batch(saved)


def _batch(known: KnownClass) -> str:
    with known.file.reading() as database:
        return class_property(database, "batch")


def _free_place(stored: SavedClass, name: str, taken: set[Path]) -> Path:
    """Returns a file for a new class, in the data folder whatever path the backup gives."""
    wanted = [class_path()] if data_folder() / stored.place == class_path() else []
    file_name = PureWindowsPath(stored.place).name
    if PurePosixPath(stored.place) == PurePosixPath("classes", file_name) and file_name.endswith(".jeux"):
        wanted.append(data_folder() / stored.place)
    return next(p for paths in (wanted, paths_for(name)) for p in paths if p not in taken and not os.path.lexists(p))


def _other_parts(backup: Backup, path: Path) -> Iterator[BackupPart]:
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
            yield BackupPart(title, losses, files)
    if backup.settings is not None:
        try:
            settings = merged_settings(json.loads(backup.settings))
        except (ValueError, RecursionError) as error:
            raise refused_backup(msg("This backup is damaged, or incomplete."), path) from error
        if settings:
            loss = msg("The paper size and the printer's offset go back to what they were.")
            losses = (loss,) if settings_file().exists() else ()
            yield BackupPart(msg("Your settings"), losses, {settings_file(): settings})


def _losses(today: KnownClass | UnusableClass | None, saved: KnownClass) -> tuple[Message, ...]:
    if isinstance(today, UnusableClass) and not today.is_missing:
        return (msg("It replaces the file that cannot be opened. What was done since the backup is lost."),)
    if not isinstance(today, KnownClass):
        return ()
    if _is_same_class(today, saved):
        return _differences(today, saved)
    return (
        plural(
            "Today another class has this name. It is lost, with its {count} pupil and all its results. "
            "To keep both, rename it first.",
            "Today another class has this name. It is lost, with its {count} pupils and all its results. "
            "To keep both, rename it first.",
            today.pupils,
        ),
    )


def _differences(today: KnownClass, saved: KnownClass) -> tuple[Message, ...]:
    """Says what a class would lose and get back if its saved copy, which is known to differ, took its place."""
    pupils, saved_pupils = ({pupil.id: pupil for pupil in everyone(each.file)} for each in (today, saved))
    try:
        found = list(_of_rounds(today, saved))
    except BusyError:
        raise
    except InputError:  # a damaged round may be the very reason to restore
        found = [msg("Its rounds cannot be compared. What was done in them since the backup is lost.")]
    found += _of_pupils(pupils, saved_pupils)
    saved_games = list_games(saved.file)
    if games := sum(game != saved_games.get(number) for number, game in list_games(today.file).items()):
        found.append(
            plural(
                "{count} game loses the moves that were made since.",
                "{count} games lose the moves that were made since.",
                games,
            )
        )
    if pictures := len(_crops(today) - _crops(saved)):
        found.append(
            plural(
                "{count} picture of a scanned answer is not in the backup, and is lost.",
                "{count} pictures of scanned answers are not in the backup, and are lost.",
                pictures,
            )
        )
    if today.name != saved.name:
        found.append(msg("It is called “{name}” today.", name=today.name))
    return tuple(found) or (msg("Whatever was changed in it since the backup is lost."),)


def _crops(known: KnownClass) -> set[int]:
    with known.file.reading() as database:
        return stored_crop_ids(database)


def _of_rounds(today: KnownClass, saved: KnownClass) -> Iterator[Message]:
    rounds, saved_rounds = ({held.number: held for held in class_rounds(each.file)} for each in (today, saved))
    for number, held in rounds.items():
        if number not in saved_rounds and held.has_results:
            yield msg("Round {number} is lost, with its results.", number=number)
        elif number not in saved_rounds:
            yield msg("Round {number} is lost, and its sheets can no longer be marked.", number=number)
        elif changed := _changed_sheets(held, saved_rounds[number]):
            yield plural(
                "Round {number}: what was noted since on {count} sheet is lost.",
                "Round {number}: what was noted since on {count} sheets is lost.",
                changed,
                number=number,
            )
    for number in sorted(saved_rounds.keys() - rounds.keys()):
        yield msg("Round {number} comes back.", number=number)


def _changed_sheets(held: ClassRound, saved: ClassRound) -> int:
    def noted(sheet: Sheet | None) -> object:
        return sheet and (sheet.pupil.absent, sheet.score, {n: (a.typed, a.verdict) for n, a in sheet.answers.items()})

    return sum(noted(sheet) != noted(saved.sheet_of(sheet.pupil.id)) for sheet in held.sheets)


def _of_pupils(today: Mapping[int, Pupil], saved: Mapping[int, Pupil]) -> Iterator[Message]:
    if names := tuple(pupil.name for pupil in today.values() if pupil.id not in saved):
        yield msg("Pupils who were added since are lost: {names}.", names=names)
    if names := tuple(pupil.name for pupil in today.values() if saved.get(pupil.id, pupil) != pupil):
        yield msg("The name, level, needs or absence go back to what they were, for: {names}.", names=names)
    if names := tuple(pupil.name for pupil in saved.values() if pupil.id not in today):
        yield msg("Pupils who were erased since come back: {names}.", names=names)


def _keep_names_apart(parts: Sequence[BackupPart]) -> None:
    """Lets a class keep today's name if its old one has gone to another class since the backup."""
    replaced = {part.place for part in parts}
    names = {same_name(each.name) for each in known_classes() if each.path not in replaced}
    for part in parts:
        if part.saved and part.today and same_name(part.saved.name) in names:
            with part.saved.file.writing() as database:
                note_new_name(database, part.today.name)


def _replaced_by(parts: Sequence[BackupPart]) -> tuple[list[KnownClass | UnusableClass], dict[Path, bytes]]:
    files = {path: content for part in parts for path in part.files if (content := read_if_there(path)) is not None}
    return [part.today for part in parts if part.today and part.losses], files


def _what_is_replaced(parts: Sequence[BackupPart]) -> Backup:
    replaced, files = _replaced_by(parts)
    is_trimmed = are_too_large(replaced, files)
    classes = tuple(save_class(each, is_trimmed=is_trimmed) for each in replaced)
    settings = files.pop(settings_file(), None)
    own = {path.relative_to(data_folder()).as_posix(): content for path, content in files.items()}
    return Backup(datetime.now().astimezone(), classes, own, settings)


def _begin(held: ExitStack, today: KnownClass, saved: KnownClass) -> _Rewrite:
    transaction = held.enter_context(ExitStack())
    database = transaction.enter_context(today.file.writing())
    with explained(None):
        (earlier := saved.path.with_suffix(".earlier")).write_bytes(snapshot(today.file))
    return _Rewrite(today.file, saved.file, _is_same_class(today, saved), earlier, database, transaction)


def _rewrite(rewrites: Sequence[_Rewrite]) -> None:
    """Gives each class its saved rows. If one cannot be written, those before it get their earlier rows again."""
    with ExitStack() as on_failure:
        for each in rewrites:
            with each.transaction:
                replace_rows(each.database, each.saved, keep_counting=each.keeps_its_numbers)
            on_failure.callback(_put_back, each.file, each.earlier)
        on_failure.pop_all()


def _put_back(file: ClassFile, earlier: Path) -> None:
    with file.writing() as database:
        replace_rows(database, ClassFile(earlier), keep_counting=False)


def _tidy_up(parts: Sequence[BackupPart]) -> None:
    """Deletes what is no longer needed. All is restored by now, so a failure here is no reason to say otherwise."""
    with suppress(InputError, OSError):
        for part in parts:
            if part.place and not isinstance(part.today, KnownClass):
                rollback_file(part.place).unlink(missing_ok=True)  # SQLite would apply it to the new file
            if isinstance(part.today, UnusableClass) and part.today.path != part.place:
                forget_class_file(part.today.path)
        discard_safety_copies(keep=MOST_SAFETY_COPIES)
