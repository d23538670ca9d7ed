"""Keep a class's list: import it, and find, change or erase a pupil."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from jeux.actions.backups.safety import discard_safety_copies
from jeux.actions.classes.opening import describe_class, find_class_path, open_or_found_class
from jeux.actions.classes.rounds import latest_round
from jeux.classroom import pupils as stored
from jeux.classroom.changes import Kind, recorded
from jeux.classroom.class_file import ClassFile
from jeux.classroom.enrolment import Choices, Line, Plan, enrol, known_pupils, plan_enrolment
from jeux.classroom.model import LONGEST_NAME, Pupil
from jeux.classroom.names import called
from jeux.classroom.pupils import listed_pupils
from jeux.classroom.rosters import Grades, Listed, Reason, Roster
from jeux.classroom.rosters.recognising import Known
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem, StaleError, excerpt, suggest
from jeux.riddles.model import LEVELS

__all__ = ["Enrolled", "change_pupil", "class_list", "erase_pupil", "find_pupil", "import_roster", "plan_import"]

DEFAULT_LEVEL = 1
_MOST_NAMED = 20
_NO_CHOICES = Choices()
_GRADES = {
    Grades.FRENCH: msg("a French collège or lycée"),
    Grades.PRIMARY: msg("a year of primary school"),
    Grades.SECONDARY: msg("a year of secondary school, in Québec or Belgium"),
    Grades.LEVELS: msg("a level of riddles"),
}


@dataclass(frozen=True)
class Enrolled:
    """`pupils` is the whole class afterwards. `moved` have another level than before.

    `change` is the import's number in the class's history, or None if it changed nothing.
    """

    file: ClassFile
    pupils: tuple[Pupil, ...]
    added: tuple[Pupil, ...]
    moved: tuple[Pupil, ...]
    warnings: tuple[Problem, ...]
    plan: Plan
    change: int | None


def plan_import(
    roster: Roster, name_or_file: str | Path | None = None, *, name: str = "", choices: Choices = _NO_CHOICES
) -> Plan:
    """What `import_roster` would do with each line, and what it needs to be told. Nothing is stored."""
    known, class_name = _class_as_it_is(name_or_file, name)
    return plan_enrolment(roster, known, class_name, choices)


def import_roster(
    roster: Roster,
    name_or_file: str | Path | None = None,
    level: int = DEFAULT_LEVEL,
    *,
    name: str = "",
    choices: Choices = _NO_CHOICES,
) -> Enrolled:
    """Founds the class if need be, as `name`. `level` is for new pupils whom the list gives none. Nobody is removed.

    Raises `InputError`, and stores nothing, while the plan has a question that `choices` does not answer.
    """
    known, class_name = _class_as_it_is(name_or_file, name)
    _require_answers(roster, plan_enrolment(roster, known, class_name, choices))
    file = open_or_found_class(name_or_file, name)
    with file.writing() as database, recorded(database, Kind.IMPORT) as recording:
        before = {pupil.id: pupil for pupil in listed_pupils(database)}
        plan = plan_enrolment(roster, known_pupils(database), class_name, choices)
        _require_answers(roster, plan)
        enrol(database, plan, level)
        pupils = tuple(listed_pupils(database))
    added = tuple(pupil for pupil in pupils if pupil.id not in before)
    moved = tuple(pupil for pupil in pupils if before.get(pupil.id, pupil).level != pupil.level)
    warnings = (*roster.warnings, *doubts(roster, plan, choices, level)) if recording.number else ()
    return Enrolled(file, pupils, added, moved, warnings, plan, recording.number)


def _class_as_it_is(name_or_file: str | Path | None, name: str) -> tuple[list[Known], str]:
    """Its pupils and its name. A class that is yet to be founded has only a name."""
    path = find_class_path(name_or_file)
    if not os.path.lexists(path):
        return [], name or (name_or_file.stem if isinstance(name_or_file, Path) else name_or_file or "")
    file = ClassFile(path)
    class_name = name or describe_class(file).name
    with file.reading() as database:
        return known_pupils(database), class_name


def _require_answers(roster: Roster, plan: Plan) -> None:
    if problems := open_questions(roster, plan):
        raise InputError(*problems)
    if not plan.taken:
        raise InputError(Problem(msg("Every line of the list is left out."), msg("Take at least one."), roster.file))


def open_questions(roster: Roster, plan: Plan) -> list[Problem]:
    """Why this plan cannot be carried out yet, for a caller that cannot ask."""
    if plan.needs_groups:
        fix = msg("Nothing is changed. Choose with --group NAME, or take everyone with --group all.")
        return [Problem(several_classes(plan), fix, roster.file)]
    return [
        Problem(
            is_like(line),
            msg(
                "Nothing is changed. For a newcomer, add --new {name}. For that pupil, add --same {pair}.",
                name=_as_argument(line),
                pair=_as_argument(line, line.look_alikes[0].name),
            ),
            roster.file,
            line.listed.line,
        )
        for line in plan.unsettled
    ]


def _as_argument(line: Line, *pupil: str) -> str:
    """How to name the line in an option. A name that a shell might obey is never put in a command."""
    is_plain = all(re.fullmatch(r"[\w '’.,()-]+", name) for name in (line.listed.name, *pupil))
    return f'"{"=".join((line.listed.name, *pupil))}"' if is_plain else str(line.listed.line)


def several_classes(plan: Plan) -> Message:
    return msg("The list holds several classes: {names}.", names=tuple(map(excerpt, plan.groups))[:_MOST_NAMED])


def is_like(line: Line) -> Message:
    names = tuple(pupil.name for pupil in line.look_alikes[:_MOST_NAMED])
    return plural(
        "“{name}” may be a newcomer, or {names}, who is in the class.",
        "“{name}” may be a newcomer, or one of these pupils: {names}.",
        len(names),
        name=line.listed.name,
        names=names,
    )


def readings(listed: Listed) -> list[tuple[Grades, Message]]:
    """The ways to read the grade of a line, each with the level that it gives."""
    return [
        (grades, msg("{reading}: level {level}", reading=_GRADES[grades], level=level))
        for grades, level in listed.levels.items()
    ]


def doubts(roster: Roster, plan: Plan, choices: Choices, level: int) -> Iterator[Problem]:
    """What the teacher was not asked, or did not answer; and who seems to have left."""
    if plan.groups and not plan.chosen and choices.groups is None and not plan.is_repeat:
        fix = msg("They are few enough to be one class, and all are taken. To take only one, add --group NAME.")
        yield Problem(several_classes(plan), fix, roster.file)
    for line in plan.lines:
        if line.listed.is_doubtful and line.is_taken:
            cause = msg("“{name}” is taken for a pupil, but may be a note or a repeat.", name=line.name)
            yield Problem(cause, msg("If so, erase it from the class."), roster.file, line.listed.line)
        elif line.listed.is_doubtful:
            cause = msg("“{name}” is left out, but may be a pupil.", name=line.name)
            fix = msg("If so, import the list again with --take {name}.", name=_as_argument(line))
            yield Problem(cause, fix, roster.file, line.listed.line)
    if listed := plan.grade_in_doubt:
        cause = msg("“{grade}” does not mean the same in every school, and gives no level.", grade=listed.grade)
        fix = msg(
            "Newcomers get level {level}. To have it read, import the list again with --grades {choices}.",
            level=level,
            choices="|".join(listed.levels),
        )
        yield Problem(cause, fix, roster.file, listed.line)
    yield from departures(plan)


def departures(plan: Plan) -> list[Problem]:
    """A warning that names the pupils whom the class's updated list lacks. A short list only adds newcomers."""
    is_whole = len(plan.taken) > len(plan.missing) and not plan.is_repeat
    leavers = {line.name for line in plan.lines if line.listed.left_out is Reason.LEFT}
    names = tuple(pupil.name for pupil in plan.missing if is_whole or pupil.name in leavers)
    cause = plural(
        "{names} is in the class, but not on this list.",
        "{names} are in the class, but not on this list.",
        len(names),
        names=names,
    )
    return [Problem(cause, msg("Erase those who have left."))] if names else []


def class_list(file: ClassFile) -> list[Pupil]:
    with file.reading() as database:
        return listed_pupils(database)


def listed_pupil(file: ClassFile, pupil: int) -> Pupil | None:
    return next((each for each in class_list(file) if each.id == pupil), None)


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
