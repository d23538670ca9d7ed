"""This module finds, changes and erases the pupils of a class."""

from collections.abc import Iterable
from dataclasses import replace

from jeux.actions.classes import discard_safety_copies
from jeux.actions.classes.rounds import latest_round
from jeux.classroom.class_file import ClassFile
from jeux.classroom.history import ChangeKind, recorded
from jeux.classroom.names import called
from jeux.classroom.pupils import (
    AGES,
    SETTINGS,
    Pupil,
    age_within,
    erase_guest,
    erase_pupil_rows,
    guest_names,
    has_namesake,
    known_pupils,
    listed_pupils,
    save_pupil,
    unlisted_pupils,
)
from jeux.core.french import LONGEST_NAME, same_name
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError, excerpt, suggest
from jeux.riddles.bank import AGES_OF_LEVEL


def class_pupils(file: ClassFile) -> list[Pupil]:
    """Returns the pupils on the class list, in alphabetical order."""
    with file.reading() as database:
        return listed_pupils(database)


def listed_pupil(file: ClassFile, pupil: int) -> Pupil | None:
    """Returns the pupil who has this id, or None if they are not on the class list."""
    return next((each for each in class_pupils(file) if each.id == pupil), None)


def everyone(file: ClassFile) -> list[Pupil]:
    """Returns the pupils on the class list, then those who have only played or been marked, whose level is 0."""
    with file.reading() as database:
        return [each.pupil for each in known_pupils(database)]


def players_off_the_list(file: ClassFile) -> list[str]:
    """Returns the names of those who have played or been marked in this class, and are not on its list."""
    with file.reading() as database:
        names = [*(pupil.name for pupil in unlisted_pupils(database)), *guest_names(database)]
    return sorted({same_name(name): name for name in names}.values())


def find_pupil(pupils: Iterable[Pupil], name: str) -> Pupil:
    """Returns the one of these pupils whom a name means. A part of the name is enough, if no other pupil shares it."""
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
    for setting in SETTINGS:
        value = changed.settings[setting.name]
        if setting.choices and value not in setting.choices and not (value is None and setting.may_be_unknown):
            cause = msg("There is no {setting} {value}.", setting=setting.words, value=value)
            raise InputError(Problem(cause, msg("Choose among: {choices}.", choices=tuple(setting.choices))))
    require_agreement(changed.level, changed.age)
    with file.writing() as database:
        if not {seen, changed} & set(listed_pupils(database)):
            raise StaleError
        if has_namesake(database, changed):
            cause = msg("Another pupil is called {name}.", name=changed.name)
            raise InputError(Problem(cause, msg("Add an initial to tell them apart.")))
        save_pupil(database, changed)
    return changed


def give_class_age(file: ClassFile, age: int) -> int | None:
    """Gives every pupil this age, and its level. Returns the change in the history, or None if all had that age."""
    require_agreement(None, age)
    with file.writing() as database, recorded(database, ChangeKind.AGE) as recording:
        for pupil in listed_pupils(database):
            if pupil.age != age:
                save_pupil(database, pupil.with_settings(age=age))
    return recording.number


def require_agreement(level: int | None, age: int | None) -> None:
    """Raises `InputError` if no riddle is for that age, or if a level is given too and is not for that age."""
    if age is not None and age not in AGES:
        cause = msg("There is no {setting} {value}.", setting=msg("age"), value=age)
        raise InputError(Problem(cause, msg("Choose among: {choices}.", choices=tuple(AGES))))
    if level and age_within(level, age) != age:
        youngest, oldest = AGES_OF_LEVEL[level]
        cause = msg(
            "Level {level} is for ages {youngest} to {oldest}, and not for {age}.",
            level=level,
            youngest=youngest,
            oldest=oldest,
            age=age or 0,
        )
        raise InputError(Problem(cause, msg("Give only the age or only the level: the other follows.")))


def round_still_open(file: ClassFile, pupil: int) -> int | None:
    """Returns the latest round if a new absence may hold for it too: the pupil is in it, and no sheet is marked yet."""
    held = latest_round(file)
    if not held or any(sheet.answers for sheet in held.present):
        return None
    sheet = held.sheet_of(pupil)
    return held.number if sheet and not sheet.pupil.absent and sheet.score is None else None


def round_just_missed(file: ClassFile, pupil: int) -> int | None:
    """Returns the latest round if this pupil is absent from it."""
    held = latest_round(file)
    sheet = held.sheet_of(pupil) if held else None
    return held.number if held and sheet and sheet.pupil.absent else None


def pupil_to_erase(file: ClassFile, name: str) -> Pupil | None:
    """Returns the pupil whom a name means, or None if it is exactly a guest's, whom `erase_player` erases."""
    pupils = everyone(file)
    guests = {*map(same_name, players_off_the_list(file))} - {same_name(pupil.name) for pupil in pupils}
    return None if same_name(name) in guests else find_pupil(pupils, name)


def erase_pupil(file: ClassFile, pupil: int) -> None:
    """Erases a pupil and all their results, which are overwritten on the disk. The safety copies go too."""
    with file.writing() as database:
        erase_pupil_rows(database, pupil)
        discard_safety_copies()
    file.compact()


def erase_player(file: ClassFile, name: str) -> None:
    """Erases someone who is not on the list, as `erase_pupil` does a pupil."""
    with file.writing() as database:
        for pupil in unlisted_pupils(database):
            if same_name(pupil.name) == same_name(name):
                erase_pupil_rows(database, pupil.id)
        erase_guest(database, name)
        discard_safety_copies()
    file.compact()
