"""This module cuts a school's list into a list for each class, and finds the classes that are already there."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from jeux.classroom.class_lists import ClassList, ListedLine
from jeux.classroom.class_lists.grades import group_id, group_ids
from jeux.classroom.pupils import KnownPupil
from jeux.core.french import same_name


def list_of(school: ClassList, labels: Iterable[str]) -> ClassList:
    """Returns the lines of these groups as the list of one class, which no change in another class affects."""
    return ClassList(tuple(replace(line, group="") for line in _lines_in(school.lines, labels)), (), school.file)


def in_no_class(school: ClassList, labels: Iterable[str]) -> list[ListedLine]:
    """Returns the pupils who are in none of these groups."""
    ids = set(map(group_id, labels))
    return [line for line in school.pupils if ids.isdisjoint(group_ids(line))]


def groups_of_class(school: ClassList, labels: Sequence[str], known: Collection[KnownPupil]) -> list[str]:
    """Returns the groups that are mostly in a class, if together they are most of that class, whatever its name."""
    pupils = [each for each in known if each.pupil.level]
    spellings = {spelling for each in pupils for spelling in each.spellings}

    def names(some: Iterable[str]) -> set[str]:
        return {same_name(line.name) for line in _lines_in(school.pupils, some)}

    inside = [label for label in labels if 2 * len((own := names([label])) & spellings) > len(own)]
    return inside if 2 * len(names(inside) & spellings) > len(pupils) else []


def _lines_in(lines: Iterable[ListedLine], labels: Iterable[str]) -> list[ListedLine]:
    ids = set(map(group_id, labels))
    return [line for line in lines if not ids.isdisjoint(group_ids(line))]
