"""This package reads class lists, as schools export and teachers type them. It keeps only names, grades and groups.

This file has what a list is once it is read. The others, in the order of the work:

worksheets   turns a file's worksheets into a `ClassList`, with the help of the next three
columns      finds the headers, and what each column holds
pupil_rows   tells the pupils' rows from titles, notes and adults
grades       reads labels such as “CM1” or “5A Latin” as ages, levels and groups
schools      cuts a school's list into a list for each class
enrolment    holds the list against the class, and stores its pupils

`cells` says what a single cell holds, and has the words for titles, adults and first names.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from datetime import date
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from jeux.core.messages import Message, msg
from jeux.core.problems import Problem, excerpt


class Reason(StrEnum):
    """A line of a list is left out for one of these reasons."""

    TITLE = auto()
    HEADER = auto()
    NOTE = auto()
    NO_NAME = auto()
    ADULT = auto()
    REPEAT = auto()
    LEFT = auto()
    HIDDEN_ROW = auto()
    HIDDEN_WORKSHEET = auto()
    OTHER_WORKSHEET = auto()
    OTHER_CLASS = auto()
    NO_CLASS = auto()
    AS_BEFORE = auto()
    DECLINED = auto()

    @property
    def words(self) -> Message:
        """Says the reason to the teacher."""
        return _REASONS[self]


_REASONS = {
    Reason.TITLE: msg("a title, a label or a total"),
    Reason.HEADER: msg("the headers of the columns"),
    Reason.NOTE: msg("a note, unlike the pupils' lines"),
    Reason.NO_NAME: msg("no pupil's name on this line"),
    Reason.ADULT: msg("a parent or a member of staff"),
    Reason.REPEAT: msg("the same pupil as on an earlier line"),
    Reason.LEFT: msg("the leaving date is past"),
    Reason.HIDDEN_ROW: msg("a hidden row"),
    Reason.HIDDEN_WORKSHEET: msg("a hidden worksheet"),
    Reason.OTHER_WORKSHEET: msg("a worksheet that is no list of pupils"),
    Reason.OTHER_CLASS: msg("in another class"),
    Reason.NO_CLASS: msg("in none of the list's classes"),
    Reason.AS_BEFORE: msg("left out last time, or erased since"),
    Reason.DECLINED: msg("left out at your request"),
}


class Grades(StrEnum):
    """A list means one of these by a lone “3e”, or by a 3 under “Niveau”, when nothing in it tells which."""

    FRENCH = auto()
    PRIMARY = auto()
    SECONDARY = auto()
    LEVELS = auto()


@dataclass(frozen=True)
class ListedLine:
    """A line of a class list is a pupil, unless it is `left_out`. A line that names several gives one each.

    `level` is from 1 to 4. If the list's `grade` can be read in several ways, there is none, and `levels` has each.
    `group` holds the line's classes and groups. `is_doubtful` means that the teacher should say if it is a pupil.

    `age` is that of the line's grade, never of a date of birth, and `ages` has that of each reading.
    """

    name: str
    level: int | None = None
    group: str = ""
    line: int | None = None
    worksheet: str = ""
    left_out: Reason | None = None
    is_doubtful: bool = False
    grade: str = ""
    levels: Mapping[Grades, int] = field(default_factory=dict, hash=False)
    age: int | None = None
    ages: Mapping[Grades, int] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class ClassList:
    """Once a list is read, its `lines` account for every line that holds something. Two pupils may share a name."""

    lines: tuple[ListedLine, ...]
    warnings: tuple[Problem, ...] = ()
    file: str | None = None

    @property
    def pupils(self) -> tuple[ListedLine, ...]:
        """Returns the lines that are not left out."""
        return tuple(each for each in self.lines if not each.left_out)


class Scale(Enum):
    """A column's scale decides what a bare number means there. The best source of a level comes first."""

    LEVEL = auto()
    YEAR = auto()
    HARMOS = auto()
    CLASS = auto()


class LevelLabel(NamedTuple):
    """A label is what a list says of a pupil's level, such as “2”, “CM1” or “6E B”."""

    text: str
    scale: Scale


@dataclass(frozen=True)
class RawLine(ListedLine):
    """A line is raw while the list is read.

    Two fields only serve to tell namesakes from a repeated row. `identity` holds the line's ids and dates. If the line
    names a parent, `beside_parent` has what it says of the pupil in each column, groups aside.

    `label` gives the level. If it is no grade, one of the `later_labels` may give the age. `is_too_young` says
    that its grade is below the age of every riddle.
    """

    label: LevelLabel | None = None
    later_labels: tuple[LevelLabel, ...] = ()
    identity: frozenset[str] = field(default=frozenset(), repr=False)
    beside_parent: Mapping[int, str] | None = field(default=None, repr=False, hash=False)
    leaves: date | None = None
    is_too_young: bool = False

    def listed(self) -> ListedLine:
        """Returns the line without what only served to read it, some of which is private."""
        return ListedLine(**{each.name: getattr(self, each.name) for each in fields(ListedLine)})


@dataclass
class ListWarnings:
    """This gathers the warnings of one class list while it is read."""

    file: str | None
    problems: list[Problem] = field(default_factory=list)

    def problem(self, cause: Message, fix: Message, line: int | None = None, worksheet: str = "") -> Problem:
        """Returns a problem that names its place in the list."""
        if worksheet:
            cause = msg("Worksheet “{name}”: {cause}", name=excerpt(worksheet), cause=cause)
        return Problem(cause, fix, self.file, line)

    def warn(self, cause: Message, fix: Message, line: int | None = None, worksheet: str = "") -> None:
        self.problems.append(self.problem(cause, fix, line, worksheet))
