"""From what a list says of each pupil to a level, with the rest of the list as evidence (T3)."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from jeux.bank.model import LEVELS
from jeux.classroom.rosters import vocabulary
from jeux.classroom.rosters.grades import School, lone_rank, spelt, stated_level, sure_grade
from jeux.classroom.rosters.model import Doubts, Entry, Label, Scale
from jeux.messages import msg, plural
from jeux.table.deal import suggested_level

_LAST_PRIMARY_YEAR = 6
_LAST_YEAR = 12


def with_levels(entries: Sequence[Entry], context: Collection[str], doubts: Doubts) -> list[Entry]:
    """`context` has the folded words of the titles and headers."""
    labels = {entry.label for entry in entries if entry.label}
    school, sure = _school(labels, context)
    years = any(label.scale is Scale.LEVEL and _number(label) in (5, 6) for label in labels)
    levels = {label: _level(label, school, sure=sure, years=years) for label in labels}
    for entry in entries:
        if entry.label and (
            _warn_of_rank(entry, school, sure, doubts) or _warn_of_number(entry, years, context, doubts)
        ):
            break
    return [replace(entry, level=levels[entry.label]) if entry.label else entry for entry in entries]


def warn_of_unknown_levels(entries: Sequence[Entry], doubts: Doubts) -> None:
    if unknown := [entry for entry in entries if entry.label and entry.level is None]:
        cause = plural(
            "The level or grade of {count} pupil is not understood.",
            "The level or grade of {count} pupils is not understood.",
            len(unknown),
        )
        fix = msg("They get the default level. To choose, write 1, 2, 3 or 4 in a column “Niveau”.")
        doubts.warn(cause, fix, unknown[0].line, unknown[0].worksheet)


def _school(labels: Collection[Label], context: Collection[str]) -> tuple[School, bool]:
    """Where a lone “3e” is, and whether the list leaves no doubt of it."""
    named = {grade[0] for label in labels if (grade := sure_grade(label.text))}
    if not vocabulary.FRANCE.isdisjoint(context) and not named and vocabulary.QUEBEC.isdisjoint(context):
        return School.FRENCH, True
    if named:
        return next(school for school in School if school in named), named == {School.FRENCH}
    if "secondaire" in context:
        return School.SECONDARY, True
    if "primaire" in context or any(label.scale is Scale.YEAR for label in labels):
        return School.PRIMARY, True
    if not vocabulary.QUEBEC.isdisjoint(context) or any(lone_rank(label.text) == 2 for label in labels):
        return School.PRIMARY, False
    return School.FRENCH, False


def _number(label: Label) -> int | None:
    digits = spelt(label.text).removesuffix(" 00").removesuffix(" 0")
    return int(digits) if digits.isdecimal() else None


def _level(label: Label, school: School, *, sure: bool, years: bool) -> int | None:
    if level := stated_level(label.text):
        return level
    if (number := _number(label)) is None:
        age = _age_of_grade(label, school)
    elif label.scale is Scale.LEVEL and not years:
        return number if number in LEVELS else None
    else:
        age = _age_of_number(number, label.scale, school if sure else None)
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


def _warn_of_rank(entry: Entry, school: School, sure: bool, doubts: Doubts) -> bool:
    """A 6e is level 1 in France and in a primary school alike."""
    text = entry.label.text if entry.label else ""
    rank = None if sure or sure_grade(text) else lone_rank(text)
    if rank is None or rank == _LAST_PRIMARY_YEAR:
        return False
    cause = msg(
        "Grade {rank} is not the same age in every country. It is read as {age} years old, so level {level}.",
        rank=rank,
        age=school.age(rank),
        level=suggested_level(school.age(rank)),
    )
    fix = msg("If that is wrong, write “3e année” or “secondaire 3”, or a level from 1 to 4 in a column “Niveau”.")
    doubts.warn(cause, fix, entry.line, entry.worksheet)
    return True


def _warn_of_number(entry: Entry, years: bool, context: Collection[str], doubts: Doubts) -> bool:
    from_a_school = "primaire" in context or not vocabulary.QUEBEC.isdisjoint(context)
    label = entry.label
    if years or not from_a_school or not label or label.scale is not Scale.LEVEL or _number(label) not in LEVELS:
        return False
    cause = msg("The numbers under “Niveau” are read as levels of riddles, not as school years.")
    doubts.warn(cause, msg("If they are school years, name the column “Année”."), entry.line, entry.worksheet)
    return True
