"""Find, change or erase a class's pupils."""

import sqlite3
from collections.abc import Iterable
from dataclasses import replace

from jeux.bank.model import LEVELS
from jeux.classroom import pupils as stored
from jeux.classroom.class_file import ClassFile
from jeux.classroom.class_rounds import class_round_numbers, note_absence, stored_class_round
from jeux.classroom.model import LONGEST_NAME, Pupil
from jeux.classroom.names import called
from jeux.messages import msg
from jeux.problems import InputError, Problem, StaleError, excerpt, suggest

__all__ = ["change_pupil", "class_list", "erase_pupil", "find_pupil"]


def class_list(file: ClassFile) -> list[Pupil]:
    with file.reading() as database:
        return stored.listed_pupils(database)


def listed_pupil(file: ClassFile, pupil: int) -> Pupil | None:
    return next((each for each in class_list(file) if each.id == pupil), None)


def everyone(file: ClassFile) -> list[Pupil]:
    """With those who are on no list, and have only played or been marked. Their level is 0."""
    with file.reading() as database:
        return [*stored.listed_pupils(database), *stored.unlisted_pupils(database)]


def find_pupil(pupils: Iterable[Pupil], name: str) -> Pupil:
    """A part of the name is enough, if no other pupil shares it."""
    by_id = {pupil.id: pupil for pupil in pupils}
    names = {pupil.id: pupil.name for pupil in by_id.values()}
    found = called(name, names)
    if len(found) == 1:
        return by_id[found[0]]
    if found:
        cause = msg("Several pupils are called {name}.", name=excerpt(name))
        raise InputError(Problem(cause, msg("Choose among: {choices}.", choices=tuple(names[each] for each in found))))
    cause = msg("No pupil is called {name}.", name=excerpt(name))
    raise InputError(Problem(cause, suggest(name, names.values(), msg("“jeux class list” shows the class."))))


def change_pupil(file: ClassFile, seen: Pupil, changed: Pupil) -> Pupil:
    """Raises `StaleError` unless the pupil is still as `seen`.

    An absence, or a return, also holds for the latest round if this pupil's sheet has no verdict yet.
    """
    changed = replace(changed, id=seen.id, name=excerpt(changed.name, 10 * LONGEST_NAME))
    if not 0 < len(changed.name) <= LONGEST_NAME:
        raise InputError(
            Problem(msg("A name has 1 to {most} characters.", most=LONGEST_NAME), msg("Type a first name."))
        )
    if changed.level not in LEVELS:
        cause = msg("There is no level {level}.", level=changed.level)
        raise InputError(Problem(cause, msg("Choose among: {choices}.", choices=LEVELS)))
    with file.writing() as database:
        if not {seen, changed} & set(stored.listed_pupils(database)):
            raise StaleError
        if stored.has_namesake(database, changed):
            cause = msg("Another pupil is called {name}.", name=changed.name)
            raise InputError(Problem(cause, msg("Add an initial to tell them apart.")))
        stored.save_pupil(database, changed)
        if changed.absent != seen.absent:
            _note_in_the_latest_round(database, changed)
    return changed


def _note_in_the_latest_round(database: sqlite3.Connection, pupil: Pupil) -> None:
    """Once every sheet is marked, the lesson is over, and whoever missed it stays absent from it."""
    for number in class_round_numbers(database)[-1:]:
        held = stored_class_round(database, number)
        sheet, is_over = held.sheet_of(pupil.id), all(each.is_marked for each in held.present)
        if sheet and not sheet.answers and sheet.score is None and not is_over:
            note_absence(database, number, pupil.id, absent=pupil.absent)


def erase_pupil(file: ClassFile, pupil: int) -> None:
    """With all their results, which are overwritten on the disk."""
    with file.writing() as database:
        stored.erase(database, pupil)
    file.compact()
