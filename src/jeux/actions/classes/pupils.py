"""Keep a class's list: import it, and find, change or erase a pupil."""

from collections.abc import Iterable
from dataclasses import replace

from jeux.actions.classes import discard_safety_copies
from jeux.actions.classes.rounds import latest_round
from jeux.classroom import pupils as stored
from jeux.classroom.class_file import ClassFile
from jeux.classroom.names import called
from jeux.classroom.pupils import LONGEST_NAME, Pupil, listed_pupils
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError, excerpt, suggest
from jeux.riddles.bank import LEVELS


def class_pupils(file: ClassFile) -> list[Pupil]:
    with file.reading() as database:
        return listed_pupils(database)


def listed_pupil(file: ClassFile, pupil: int) -> Pupil | None:
    return next((each for each in class_pupils(file) if each.id == pupil), None)


def everyone(file: ClassFile) -> list[Pupil]:
    """With those who are on no list, and have only played or been marked. Their level is 0."""
    with file.reading() as database:
        return [*listed_pupils(database), *stored.unlisted_pupils(database)]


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
    """Changes a pupil for the rounds to come, and no printed round. Raises `StaleError` unless they are as `seen`."""
    changed = replace(changed, id=seen.id, name=excerpt(changed.name, 10 * LONGEST_NAME))
    if not 0 < len(changed.name) <= LONGEST_NAME:
        raise InputError(
            Problem(msg("A name has 1 to {most} characters.", most=LONGEST_NAME), msg("Type a first name."))
        )
    if changed.level not in LEVELS:
        cause = msg("There is no level {level}.", level=changed.level)
        raise InputError(Problem(cause, msg("Choose among: {choices}.", choices=LEVELS)))
    with file.writing() as database:
        if not {seen, changed} & set(listed_pupils(database)):
            raise StaleError
        if stored.has_namesake(database, changed):
            cause = msg("Another pupil is called {name}.", name=changed.name)
            raise InputError(Problem(cause, msg("Add an initial to tell them apart.")))
        stored.save_pupil(database, changed)
    return changed


def round_still_open(file: ClassFile, pupil: int) -> int | None:
    """Gives the latest round if a new absence may hold for it too: this pupil is in it, and no sheet is marked yet."""
    held = latest_round(file)
    if not held or any(sheet.answers for sheet in held.present):
        return None
    sheet = held.sheet_of(pupil)
    return held.number if sheet and not sheet.pupil.absent and sheet.score is None else None


def round_just_missed(file: ClassFile, pupil: int) -> int | None:
    """Gives the latest round if this pupil is absent from it."""
    held = latest_round(file)
    sheet = held.sheet_of(pupil) if held else None
    return held.number if held and sheet and sheet.pupil.absent else None


def erase_pupil(file: ClassFile, pupil: int) -> None:
    """Erases a pupil and all their results, which are overwritten on the disk. The safety copies go too."""
    with file.writing() as database:
        stored.erase(database, pupil)
        discard_safety_copies()
    file.compact()


def players_off_the_list(file: ClassFile) -> list[str]:
    """Gives the names of those who have played or been marked in this class, and are not on its list."""
    with file.reading() as database:
        names = [*(pupil.name for pupil in stored.unlisted_pupils(database)), *stored.guest_names(database)]
    return sorted({stored.same_name(name): name for name in names}.values())


def erase_player(file: ClassFile, name: str) -> None:
    """Erases someone who is not on the list, as `erase_pupil` does a pupil."""
    with file.writing() as database:
        for pupil in stored.unlisted_pupils(database):
            if stored.same_name(pupil.name) == stored.same_name(name):
                stored.erase(database, pupil.id)
        stored.erase_guest(database, name)
        discard_safety_copies()
    file.compact()
