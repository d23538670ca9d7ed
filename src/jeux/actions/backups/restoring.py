"""Put the chosen parts of a backup in the place of what is stored: all of them, or none."""

import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from jeux.actions.backups.archive import Backup, pack
from jeux.actions.backups.planning import Part, is_same_class
from jeux.actions.backups.safety import MOST_SAFETY_COPIES, discard_safety_copies, new_safety_copy
from jeux.actions.backups.saving import read_if_there, save_class
from jeux.actions.classes.opening import KnownClass, UnusableClass, journal_of, known_classes
from jeux.classroom.class_file import ClassFile
from jeux.classroom.properties import note_new_name
from jeux.classroom.pupils import same_name
from jeux.classroom.snapshots import replace_rows, snapshot
from jeux.core.disk import explained, write_together
from jeux.core.folders import data_folder
from jeux.core.problems import InputError, StaleError
from jeux.core.settings import forget_class_file, settings_file

__all__ = ["restore"]


class _Rewrite(NamedTuple):
    """A class that is locked until its `transaction` ends. `earlier` is a temporary copy of it."""

    file: ClassFile
    saved: ClassFile
    is_same_class: bool
    earlier: Path
    database: sqlite3.Connection
    transaction: ExitStack


def restore(parts: Sequence[Part]) -> Path | None:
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


def _keep_names_apart(parts: Sequence[Part]) -> None:
    """A class whose old name has gone to another since the backup keeps the name that it has today."""
    replaced = {part.place for part in parts}
    names = {same_name(each.name) for each in known_classes() if each.path not in replaced}
    for part in parts:
        if part.saved and part.today and same_name(part.saved.name) in names:
            with part.saved.file.writing() as database:
                note_new_name(database, part.today.name)


def _what_is_replaced(parts: Sequence[Part]) -> Backup:
    classes = tuple(save_class(part.today) for part in parts if part.today and part.losses)
    files = {path: content for part in parts for path in part.files if (content := read_if_there(path)) is not None}
    settings = files.pop(settings_file(), None)
    own = {path.relative_to(data_folder()).as_posix(): content for path, content in files.items()}
    return Backup(datetime.now().astimezone(), classes, own, settings)


def _begin(held: ExitStack, today: KnownClass, saved: KnownClass) -> _Rewrite:
    transaction = held.enter_context(ExitStack())
    database = transaction.enter_context(today.file.writing())
    with explained(None):
        (earlier := saved.path.with_suffix(".earlier")).write_bytes(snapshot(today.file))
    return _Rewrite(today.file, saved.file, is_same_class(today, saved), earlier, database, transaction)


def _rewrite(rewrites: Sequence[_Rewrite]) -> None:
    """If one class cannot be written, those before it are given their earlier rows again."""
    with ExitStack() as on_failure:
        for each in rewrites:
            with each.transaction:
                replace_rows(each.database, each.saved, keep_counting=each.is_same_class)
            on_failure.callback(_put_back, each.file, each.earlier)
        on_failure.pop_all()


def _put_back(file: ClassFile, earlier: Path) -> None:
    with file.writing() as database:
        replace_rows(database, ClassFile(earlier), keep_counting=False)


def _tidy_up(parts: Sequence[Part]) -> None:
    """All is restored by now, so a failure here is no reason to say otherwise."""
    with suppress(InputError, OSError):
        for part in parts:
            if part.place and not isinstance(part.today, KnownClass):
                journal_of(part.place).unlink(missing_ok=True)  # SQLite would apply it to the new file
            if isinstance(part.today, UnusableClass) and part.today.path != part.place:
                forget_class_file(part.today.path)
        discard_safety_copies(keep=MOST_SAFETY_COPIES)
