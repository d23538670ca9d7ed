"""This module imports several classes from a school's list: all those that are chosen, or none."""

import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from jeux.actions.classes import all_classes, class_at, open_or_create_class, path_of_class_named
from jeux.actions.classes.lists import Enrolled, enrol_list, plan_import, require_answers
from jeux.actions.classes.pupils import require_agreement
from jeux.classroom.class_file import ClassFile
from jeux.classroom.class_lists import ClassList
from jeux.classroom.class_lists.enrolment import Defaults, ImportChoices, ImportPlan
from jeux.classroom.class_lists.grades import are_surely_classes, classes_among, crosses, group_id, group_sizes
from jeux.classroom.class_lists.schools import groups_of_class, in_no_class, list_of
from jeux.classroom.history import revert
from jeux.classroom.pupils import known_pupils
from jeux.core.french import LONGEST_NAME
from jeux.core.messages import msg, plural
from jeux.core.problems import InputError, Problem, excerpt

MOST_CLASSES = 40

_MOST_NAMED = 10


@dataclass(frozen=True)
class SchoolClass:
    """These groups of a school's list are the class `name`, which is new unless it `exists`.

    A `problem` keeps it from being imported. A group that crosses classes, such as Latin, is an option.
    """

    name: str
    labels: tuple[str, ...]
    class_list: ClassList
    path: Path
    exists: bool
    is_option: bool
    problem: Problem | None = None

    def plan(self, choices: ImportChoices) -> ImportPlan:
        return plan_import(self.class_list, self.path, name=self.name, choices=choices)


def is_a_schools_list(class_list: ClassList, plan: ImportPlan) -> bool:
    """Returns whether a list is to make several classes, when no class is named. `plan` is for the default class."""
    if plan.chosen or plan.is_repeat or not plan.groups or len(labels := classes_among(class_list.pupils)) < 2:
        return False
    if plan.needs_groups:
        return True
    if plan.missing or any(line.pupil or line.look_alikes for line in plan.lines):
        return False
    return are_surely_classes(labels) or sum(each.exists for each in school_classes(class_list)) > 1


def school_classes(school: ClassList, more: Sequence[str] = ()) -> list[SchoolClass]:
    """Returns the classes of a list, then its options and the groups in `more`, each with where it would go.

    A group goes to the class of its name, or else to one that has mostly its pupils, or else to a new class.
    """
    labels, asked = classes_among(school.pupils), set(map(group_id, more))
    if len(labels) > MOST_CLASSES:
        cause = msg("The list has more than {most} classes.", most=MOST_CLASSES)
        raise InputError(Problem(cause, msg("Keep only the lines of your own classes."), school.file))
    others = [label for label in group_sizes(school.pupils) if label not in labels]
    options = [label for label in others if group_id(label) in asked or crosses(label)][:MOST_CLASSES]
    known = all_classes().raise_if_busy().known
    by_name = {group_id(each.name): each.path for each in known if each.pupils}
    homes = {label: by_name[group_id(label)] for label in (*labels, *options) if group_id(label) in by_name}
    for each in known:
        if each.path not in homes.values():
            with each.file.reading() as database:
                pupils = known_pupils(database)
            unplaced = [label for label in labels if label not in homes]
            homes |= dict.fromkeys(groups_of_class(school, unplaced, pupils), each.path)
    by_path = defaultdict(list)
    for label in (*labels, *options):
        by_path[homes.get(label) or path_of_class_named(excerpt(label, LONGEST_NAME))].append(label)
    return [_school_class(school, own, path, is_option=own[0] in options) for path, own in by_path.items()]


def left_without_a_class(school: ClassList, classes: Sequence[SchoolClass]) -> list[Problem]:
    """Returns a warning that names the pupils whom the list puts in none of its classes."""
    lines = in_no_class(school, (label for each in classes if not each.is_option for label in each.labels))
    cause = plural(
        "The list gives no class for {count} pupil: {names}.",
        "The list gives no class for {count} pupils: {names}.",
        len(lines),
        names=tuple(line.name for line in lines[:_MOST_NAMED]) + ("…",) * (len(lines) > _MOST_NAMED),
    )
    return [Problem(cause, msg("Add them to their class afterwards."), school.file, lines[0].line)] if lines else []


def import_school(chosen: Sequence[tuple[SchoolClass, ImportChoices]], defaults: Defaults) -> list[Enrolled]:
    """Imports each class's list with its answers. If one cannot be imported, no class is made or changed."""
    require_agreement(*defaults)
    if not chosen:
        raise InputError(Problem(msg("No class is chosen."), msg("Take at least one.")))
    if problems := [each.problem for each, _ in chosen if each.problem]:
        raise InputError(*problems)
    for each, choices in chosen:
        require_answers(each.class_list, each.plan(choices))
    new = [each.path for each, _ in chosen if not os.path.lexists(each.path)]
    done: list[Enrolled] = []
    stored: list[ClassFile] = []
    try:
        files = [open_or_create_class(each.path, each.name) for each, _ in chosen]
        with ExitStack() as transactions:
            for file, (each, choices) in zip(files, chosen, strict=True):
                database = transactions.enter_context(_writing(file, stored))
                done.append(enrol_list(file, database, each.class_list, each.name, choices, defaults))
    except BaseException:
        _take_back([each for each in done if each.file in stored], new)
        raise
    return done


def _school_class(school: ClassList, labels: Sequence[str], path: Path, *, is_option: bool) -> SchoolClass:
    found = SchoolClass(
        excerpt(labels[0], LONGEST_NAME), tuple(labels), list_of(school, labels), path, False, is_option
    )
    try:
        if not (known := class_at(path)) or not known.pupils:
            return found
        found = replace(found, name=known.name, exists=True)
        taken = found.plan(ImportChoices()).taken
    except InputError as error:
        return replace(found, problem=error.problems[0])
    if 2 * sum(bool(line.pupil or line.look_alikes) for line in taken) >= min(len(taken), known.pupils):
        return found
    cause = msg("There is already a class “{name}”, with other pupils.", name=known.name)
    return replace(
        found, problem=Problem(cause, msg("Rename or delete it first, or add the list to that class alone."))
    )


@contextmanager
def _writing(file: ClassFile, stored: list[ClassFile]) -> Iterator[sqlite3.Connection]:
    """Opens a transaction, and adds the file to `stored` once that is on the disk."""
    with file.writing() as database:
        yield database
    stored.append(file)


def _take_back(stored: Sequence[Enrolled], new: Sequence[Path]) -> None:
    """Undoes the imports that reached the disk before another failed, and deletes the classes that were made."""
    for each in stored:
        if each.change and each.file.path not in new:
            with suppress(InputError), each.file.writing() as database:
                revert(database, each.change)
    for path in new:
        with suppress(OSError):
            path.unlink()
