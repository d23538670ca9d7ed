"""This module reads a class list and imports it, with the questions and the warnings that an import may have."""

import os
import re
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from jeux.actions.classes import (
    describe_class,
    find_class_path,
    known_classes,
    open_or_create_class,
    path_of_class_named,
)
from jeux.actions.classes.pupils import require_agreement
from jeux.classroom.class_file import ClassFile
from jeux.classroom.class_lists import ClassList, Grades, ListedLine, Reason
from jeux.classroom.class_lists.columns import has_header
from jeux.classroom.class_lists.enrolment import Defaults, ImportChoices, ImportPlan, PlannedLine, enrol, plan_enrolment
from jeux.classroom.class_lists.worksheets import MAX_PUPILS, class_list_in, too_many
from jeux.classroom.history import ChangeKind, recorded
from jeux.classroom.pupils import KnownPupil, Pupil, known_pupils, listed_pupils
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem, excerpt
from jeux.core.tables.table_files import read_tables, split_text
from jeux.core.text import decode_text

_MOST_NAMED = 20
_NO_CHOICES = ImportChoices()
_NOBODY = Problem(msg("Every line of the list is left out."), msg("Take at least one."))
_GRADES = {
    Grades.FRENCH: msg("a French collège or lycée"),
    Grades.PRIMARY: msg("a year of primary school"),
    Grades.SECONDARY: msg("a year of secondary school, in Québec or Belgium"),
    Grades.LEVELS: msg("a level of riddles"),
}


@dataclass(frozen=True)
class Enrolled:
    """An import leaves the whole class as `pupils`, among whom those who `moved` have another level than before.

    Those who are `aged` only have another age. `change` is the import's number in the class's history, or None if it
    changed nothing.
    """

    file: ClassFile
    pupils: tuple[Pupil, ...]
    added: tuple[Pupil, ...]
    moved: tuple[Pupil, ...]
    aged: tuple[Pupil, ...]
    warnings: tuple[Problem, ...]
    plan: ImportPlan
    change: int | None


def read_class_list(path: Path) -> ClassList:
    """Reads a school's export, a spreadsheet, or a text with a name on each line."""
    return class_list_in(read_tables(path, has_header), str(path))


def read_pasted_list(text: str) -> ClassList:
    """Reads a class list that is in no file, so its problems have only a line."""
    # A word processor's soft line break is a vertical tab.
    content = re.sub("[\v\f]", "\n", text).encode(errors="replace")
    try:
        worksheet = split_text(decode_text(content, Path()), Path(), has_header)
    except InputError as error:
        raise InputError(*(replace(problem, file=None) for problem in error.problems)) from None
    return class_list_in([worksheet], None)


def import_class_list(
    class_list: ClassList,
    name_or_file: str | Path | None = None,
    level: int | None = None,
    *,
    age: int | None = None,
    name: str = "",
    choices: ImportChoices = _NO_CHOICES,
) -> Enrolled:
    """Adds a list's pupils to a class, which is created if need be, as `name`. Nobody is removed.

    `level` and `age` are for pupils whom the list gives none. Raises `InputError`, and stores nothing, while the plan
    has a question that `choices` does not answer.
    """
    require_agreement(level, age)
    known, class_name = _class_as_it_is(name_or_file, name)
    require_answers(class_list, plan_enrolment(class_list, known, class_name, choices))
    file = open_or_create_class(name_or_file, name)
    with file.writing() as database:
        return enrol_list(file, database, class_list, class_name, choices, Defaults(level, age))


def enrol_list(
    file: ClassFile,
    database: sqlite3.Connection,
    class_list: ClassList,
    class_name: str,
    choices: ImportChoices,
    defaults: Defaults,
) -> Enrolled:
    """Imports a list within a transaction that is open on the class's file."""
    with recorded(database, ChangeKind.IMPORT) as recording:
        before = {pupil.id: pupil for pupil in listed_pupils(database)}
        plan = plan_enrolment(class_list, known_pupils(database), class_name, choices)
        require_answers(class_list, plan)
        enrol(database, plan, defaults)
        pupils = tuple(listed_pupils(database))
    added = tuple(pupil for pupil in pupils if pupil.id not in before)
    moved = tuple(pupil for pupil in pupils if before.get(pupil.id, pupil).level != pupil.level)
    aged = tuple(pupil for pupil in pupils if before.get(pupil.id, pupil).age != pupil.age and pupil not in moved)
    warnings = (*class_list.warnings, *import_warnings(class_list, plan, choices, defaults)) if recording.number else ()
    return Enrolled(file, pupils, added, moved, aged, warnings, plan, recording.number)


def plan_import(
    class_list: ClassList,
    name_or_file: str | Path | None = None,
    *,
    name: str = "",
    choices: ImportChoices = _NO_CHOICES,
    is_new: bool = False,
) -> ImportPlan:
    """Returns what `import_class_list` would do with each line, and what it needs to be told. Nothing is stored.

    If the class `is_new`, it is refused when it has other pupils already: two classes are never merged for sharing a
    name, although the same list may come twice.
    """
    known, class_name = _class_as_it_is(name_or_file, name)
    plan = plan_enrolment(class_list, known, class_name, choices)
    if is_new and (plan.missing or any(line.look_alikes for line in plan.unsettled)):
        cause = msg("There is already a class “{name}”.", name=name)
        raise InputError(Problem(cause, msg("Choose another name, or add these pupils on that class's page.")))
    return plan


def new_class_path(name: str) -> Path:
    """Returns the file for a new class. That of a namesake is given too, and `plan_import` then compares the lists."""
    if not name:
        raise InputError(Problem(msg("The class has no name."), msg("Give it one, to tell it from the others.")))
    namesakes = (known.file.path for known in known_classes() if known.name.casefold() == name.casefold())
    return next(namesakes, None) or path_of_class_named(name)


def open_questions(class_list: ClassList, plan: ImportPlan) -> list[Problem]:
    """Returns why a plan cannot be carried out yet, for a caller that cannot ask."""
    if plan.needs_groups:
        fix = msg(
            "Nothing is changed. Choose with --group NAME, or take everyone with --group all. "
            "Without --class, each becomes a class."
        )
        return [Problem(several_classes(plan), fix, class_list.file)]
    return [
        Problem(
            may_be_a_pupil(line),
            msg(
                "Nothing is changed. For a newcomer, add --new {name}. For that pupil, add --same {pair}.",
                name=_as_argument(line),
                pair=_as_argument(line, line.look_alikes[0].name),
            ),
            class_list.file,
            line.listed.line,
        )
        for line in plan.unsettled
    ]


def require_answers(class_list: ClassList, plan: ImportPlan) -> None:
    """Raises `InputError` if a plan cannot be carried out yet, or takes nobody, or too many for one class."""
    if problems := open_questions(class_list, plan):
        raise InputError(*problems)
    if not plan.taken:
        raise InputError(replace(_NOBODY, file=class_list.file))
    if len(plan.taken) > MAX_PUPILS:
        raise too_many(class_list.file)


def left_unanswered(plan: ImportPlan, choices: ImportChoices) -> Problem | None:
    """Returns why a plan is not ready, for a caller that shows all its questions at once. Returns None if it is."""
    if not plan.taken:
        return _NOBODY
    if plan.needs_groups or plan.unsettled or (plan.grade_in_doubt and not choices.grades):
        return Problem(msg("A question is left, so nothing is saved yet."), msg("Answer it below."))
    return None


def import_warnings(
    class_list: ClassList, plan: ImportPlan, choices: ImportChoices, defaults: Defaults
) -> Iterator[Problem]:
    """Yields what the teacher was not asked, or did not answer, and who seems to have left."""
    if plan.mixes_groups(choices):
        fix = msg(
            "They are few enough to be one class, and all are taken. To take only one, add --group NAME. "
            "For a class of each, write --classes all."
        )
        yield Problem(several_classes(plan), fix, class_list.file)
    for line in plan.lines:
        if line.listed.is_doubtful and line.is_taken:
            cause = msg("“{name}” is taken for a pupil, but may be a note or a repeat.", name=line.name)
            yield Problem(cause, msg("If so, erase it from the class."), class_list.file, line.listed.line)
        elif line.listed.is_doubtful:
            cause = msg("“{name}” is left out, but may be a pupil.", name=line.name)
            fix = msg("If so, import the list again with --take {name}.", name=_as_argument(line))
            yield Problem(cause, fix, class_list.file, line.listed.line)
    if listed := plan.grade_in_doubt:
        cause = msg("“{grade}” does not mean the same in every school, and gives no level.", grade=listed.grade)
        fix = msg(
            "Newcomers get level {level}. To have it read, import the list again with --grades {choices}.",
            level=plan.outcome(PlannedLine(0, listed, listed.name), defaults).level,
            choices="|".join(listed.levels),
        )
        yield Problem(cause, fix, class_list.file, listed.line)
    yield from departures(plan)


def age_not_given(plan: ImportPlan, defaults: Defaults) -> list[Problem]:
    """Returns a warning if some pupils of the list do not get the age that the teacher gave."""
    count = sum(plan.outcome(line, defaults).age != defaults.age for line in plan.taken)
    cause = plural(
        "{count} pupil is not given age {age}, since the list or the class gives them another age or level.",
        "{count} pupils are not given age {age}, since the list or the class gives them another age or level.",
        count,
        age=defaults.age or 0,
    )
    fix = msg("“jeux class age {age}” gives it to the whole class.", age=defaults.age or 0)
    return [Problem(cause, fix)] if count and defaults.age else []


def departures(plan: ImportPlan) -> list[Problem]:
    """Returns a warning that names the pupils whom the class's updated list lacks. A short list only adds newcomers."""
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


def several_classes(plan: ImportPlan) -> Message:
    """Says which classes the list holds."""
    return msg("The list holds several classes: {names}.", names=tuple(map(excerpt, plan.groups))[:_MOST_NAMED])


def may_be_a_pupil(line: PlannedLine) -> Message:
    """Says which pupils of the class a line looks like."""
    names = tuple(pupil.name for pupil in line.look_alikes[:_MOST_NAMED])
    return plural(
        "“{name}” may be a newcomer, or {names}, who is in the class.",
        "“{name}” may be a newcomer, or one of these pupils: {names}.",
        len(names),
        name=line.listed.name,
        names=names,
    )


def grade_to_ask_about(plan: ImportPlan, choices: ImportChoices) -> ListedLine | None:
    """Returns a line whose grade has several readings, even once the teacher has chosen one, or None if none has."""
    answered = next((line.listed for line in plan.taken if line.listed.levels), None) if choices.grades else None
    return answered or plan.grade_in_doubt


def grade_readings(listed: ListedLine) -> list[tuple[Grades, Message]]:
    """Returns the ways to read the grade of a line, each with the age or the level that it gives."""
    return [
        (grades, msg("{reading}: age {age}", reading=_GRADES[grades], age=listed.ages[grades]))
        if grades in listed.ages
        else (grades, msg("{reading}: level {level}", reading=_GRADES[grades], level=level))
        for grades, level in listed.levels.items()
    ]


def _class_as_it_is(name_or_file: str | Path | None, name: str) -> tuple[list[KnownPupil], str]:
    """Returns a class's pupils and its name. One that is yet to be created has only a name."""
    path = find_class_path(name_or_file)
    if not os.path.lexists(path):
        return [], name or (name_or_file.stem if isinstance(name_or_file, Path) else name_or_file or "")
    file = ClassFile(path)
    class_name = name or describe_class(file).name
    with file.reading() as database:
        return known_pupils(database), class_name


def _as_argument(line: PlannedLine, *pupil: str) -> str:
    """Returns how to name the line in an option. A name that a shell might obey is never put in a command."""
    is_plain = all(re.fullmatch(r"[\w '’.,()-]+", name) for name in (line.listed.name, *pupil))
    return f'"{"=".join((line.listed.name, *pupil))}"' if is_plain else str(line.listed.line)
