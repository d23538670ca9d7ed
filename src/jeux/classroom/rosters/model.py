"""What is kept of a class list."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from jeux.messages import Message, msg
from jeux.problems import Problem, excerpt


@dataclass(frozen=True)
class Listed:
    """One pupil. `level` is from 1 to 4, and `group` is the class label of the row, if the list has one."""

    name: str
    level: int | None = None
    group: str = ""
    line: int | None = None


@dataclass(frozen=True)
class Roster:
    pupils: tuple[Listed, ...]
    warnings: tuple[Problem, ...] = ()


class Scale(Enum):
    """What a column counts in, which decides what a bare number means there. The best source of a level first."""

    LEVEL = auto()
    YEAR = auto()
    HARMOS = auto()
    CLASS = auto()


class Label(NamedTuple):
    """What a list says of a pupil's level, such as “2”, “CM1” or “6E B”."""

    text: str
    scale: Scale


@dataclass(frozen=True)
class Entry:
    """A row that names a pupil. `identity` holds its ids and dates, only to tell namesakes from a repeated row."""

    name: str
    line: int
    label: Label | None = None
    group: str = ""
    identity: frozenset[str] = field(default=frozenset(), repr=False)
    leaves: bool = False
    level: int | None = None
    worksheet: str = ""


@dataclass
class Doubts:
    """Gathers the warnings of one list."""

    file: str | None
    problems: list[Problem] = field(default_factory=list)

    def problem(self, cause: Message, fix: Message, line: int | None = None, worksheet: str = "") -> Problem:
        if worksheet:
            cause = msg("Worksheet “{name}”: {cause}", name=excerpt(worksheet), cause=cause)
        return Problem(cause, fix, self.file, line)

    def warn(self, cause: Message, fix: Message, line: int | None = None, worksheet: str = "") -> None:
        self.problems.append(self.problem(cause, fix, line, worksheet))
