"""From what a list says of each pupil to a level, with the rest of the list as evidence (T3)."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache

from jeux.classroom.rosters import vocabulary
from jeux.classroom.rosters.grades import School, lone_rank, spelt, stated_level, sure_grade
from jeux.classroom.rosters.model import Doubts, Entry, Grades, Label, Reason, Scale
from jeux.core.messages import msg, plural
from jeux.core.problems import excerpt
from jeux.games.deal import suggested_level
from jeux.riddles.model import LEVELS

_LAST_PRIMARY_YEAR = 6
_LAST_YEAR = 12
_SCHOOLS = {Grades.FRENCH: School.FRENCH, Grades.PRIMARY: School.PRIMARY, Grades.SECONDARY: School.SECONDARY}
_SCHOOL_WORDS = {Grades.PRIMARY: "primaire", Grades.SECONDARY: "secondaire"}


def with_levels(entries: Sequence[Entry], context: Collection[str]) -> list[Entry]:
    """`context` has the folded words of the titles and headers. A grade that stays in doubt gives no level."""
    labels = {entry.label for entry in entries if entry.label and entry.left_out in (None, Reason.HIDDEN_ROW)}
    school = _school(labels, context)
    years = any(label.scale is Scale.LEVEL and _number(label) in (5, 6) for label in labels)

    @cache
    def read(label: Label) -> tuple[int | None, dict[Grades, int]]:
        levels = _levels_of_rank(label, school, context) or ({} if years else _levels_of_number(label, context))
        if len(set(levels.values())) > 1:
            return None, levels
        return next(iter(levels.values()), None) or _level(label, school, years=years), {}

    def levelled(entry: Entry, label: Label) -> Entry:
        level, levels = read(label)
        return replace(entry, level=level, levels=levels, grade=excerpt(label.text, 20) if levels else "")

    return [levelled(entry, entry.label) if entry.label else entry for entry in entries]


def warn_of_unknown_levels(entries: Sequence[Entry], doubts: Doubts) -> None:
    if unknown := [entry for entry in entries if entry.label and not (entry.level or entry.levels or entry.left_out)]:
        cause = plural(
            "The level or grade of {count} pupil is not understood.",
            "The level or grade of {count} pupils is not understood.",
            len(unknown),
        )
        fix = msg("They get the default level. To choose, write 1, 2, 3 or 4 in a column “Niveau”.")
        doubts.warn(cause, fix, unknown[0].line, unknown[0].worksheet)


def _school(labels: Collection[Label], context: Collection[str]) -> School | None:
    """Where a lone “3e” is, if the list tells."""
    if named := {grade[0] for label in labels if (grade := sure_grade(label.text))}:
        return named.pop() if len(named) == 1 else None
    if not vocabulary.FRANCE.isdisjoint(context) and vocabulary.QUEBEC.isdisjoint(context):
        return School.FRENCH
    if "secondaire" in context:
        return School.SECONDARY
    if "primaire" in context or any(label.scale is Scale.YEAR for label in labels):
        return School.PRIMARY
    return None


def _number(label: Label) -> int | None:
    digits = spelt(label.text).removesuffix(" 00").removesuffix(" 0")
    return int(digits) if digits.isdecimal() else None


def _level(label: Label, school: School | None, *, years: bool) -> int | None:
    if level := stated_level(label.text):
        return level
    if (number := _number(label)) is None:
        age = _age_of_grade(label, school or School.FRENCH)
    elif label.scale is Scale.LEVEL and not years:
        return number if number in LEVELS else None
    else:
        age = _age_of_number(number, label.scale, school)
    return None if age is None else suggested_level(age)


def _age_of_grade(label: Label, school: School) -> int | None:
    if grade := sure_grade(label.text):
        return grade[1]
    rank = lone_rank(label.text)
    return None if rank is None else school.age(rank)


def _age_of_number(number: int, scale: Scale, school: School | None) -> int | None:
    if scale is Scale.CLASS:
        # Class 402 is the second 4e of a French collège; in Québec it could be primary or secondary.
        known = school not in (None, School.HARMOS) and 1 <= number // 100 <= _LAST_PRIMARY_YEAR
        return school.age(number // 100) if school and known else None
    if not 1 <= number <= (_LAST_PRIMARY_YEAR if scale is Scale.LEVEL else _LAST_YEAR):
        return None
    if scale is Scale.HARMOS:
        return School.HARMOS.age(number)
    return (School.SECONDARY if school is School.SECONDARY else School.PRIMARY).age(number)


def _levels_of_rank(label: Label, school: School | None, context: Collection[str]) -> dict[Grades, int]:
    """What a lone “3e” would give in each school. A 6e is level 1 in France and in a primary school alike."""
    rank = None if school or sure_grade(label.text) else lone_rank(label.text)
    if rank is None or rank == _LAST_PRIMARY_YEAR:
        return {}
    in_quebec = not vocabulary.QUEBEC.isdisjoint(context)
    possible = [grades for grades in _SCHOOLS if not (in_quebec and grades is Grades.FRENCH)]
    return {grades: suggested_level(_SCHOOLS[grades].age(rank)) for grades in possible}


def _levels_of_number(label: Label, context: Collection[str]) -> dict[Grades, int]:
    """In the export of a school that counts its years, a 3 under “Niveau” may be a year as well as a level."""
    number = _number(label)
    if label.scale is not Scale.LEVEL or number is None or number not in LEVELS:
        return {}
    schools = [grades for grades, word in _SCHOOL_WORDS.items() if word in context]
    if not schools and not vocabulary.QUEBEC.isdisjoint(context):
        schools = list(_SCHOOL_WORDS)
    return {grades: suggested_level(_SCHOOLS[grades].age(number)) for grades in schools} | {Grades.LEVELS: number}
