"""What is kept of a class list."""

from dataclasses import dataclass

from jeux.problems import Problem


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
