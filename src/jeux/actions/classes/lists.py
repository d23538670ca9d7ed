"""Bring a class list into a class."""

from dataclasses import dataclass
from pathlib import Path

from jeux.actions.classes.opening import open_or_found_class
from jeux.classroom import pupils as stored
from jeux.classroom.class_file import ClassFile
from jeux.classroom.enrolment import enrol
from jeux.classroom.model import Pupil
from jeux.classroom.rosters import Listed, Roster
from jeux.marking.sheets.words import fold
from jeux.messages import msg, plural
from jeux.problems import Problem, excerpt

__all__ = ["Enrolled", "import_roster"]

DEFAULT_LEVEL = 1


@dataclass(frozen=True)
class Enrolled:
    """`pupils` is the whole class afterwards. `moved` have another level than before."""

    file: ClassFile
    pupils: tuple[Pupil, ...]
    added: tuple[Pupil, ...]
    moved: tuple[Pupil, ...]
    warnings: tuple[Problem, ...]


def import_roster(
    roster: Roster, name_or_file: str | Path | None = None, level: int = DEFAULT_LEVEL, *, name: str = ""
) -> Enrolled:
    """Founds the class if need be, as `name`. `level` is for new pupils whom the list gives none. Nobody is removed."""
    listed, warnings = _of_this_class(roster, name or str(name_or_file or ""))
    file = open_or_found_class(name_or_file, name)
    with file.writing() as database:
        before = {pupil.id: pupil for pupil in stored.listed_pupils(database)}
        named = enrol(database, listed, level)
        pupils = tuple(stored.listed_pupils(database))
    unlisted = tuple(pupil.name for pupil in pupils if pupil.id not in named)
    if unlisted and len(named) > len(unlisted):  # a short list only adds newcomers
        cause = plural(
            "{names} is in the class, but not on this list.",
            "{names} are in the class, but not on this list.",
            len(unlisted),
            names=unlisted,
        )
        warnings.append(Problem(cause, msg("Erase those who have left.")))
    added = tuple(pupil for pupil in pupils if pupil.id not in before)
    moved = tuple(pupil for pupil in pupils if before.get(pupil.id, pupil).level != pupil.level)
    return Enrolled(file, pupils, added, moved, (*roster.warnings, *warnings))


def _of_this_class(roster: Roster, name: str) -> tuple[list[Listed], list[Problem]]:
    """A school's export may hold several classes."""
    groups = tuple(dict.fromkeys(each.group for each in roster.pupils if each.group))
    if len(groups) < 2:
        return list(roster.pupils), []
    cause = msg("The list holds several classes: {names}.", names=tuple(map(excerpt, groups[:20])))
    if own := [each for each in roster.pupils if name and fold(each.group).split() == fold(name).split()]:
        return own, [Problem(cause, msg("Only {name} is imported.", name=excerpt(name)))]
    return list(roster.pupils), [Problem(cause, msg("All are imported. To take one alone, give the class its name."))]
