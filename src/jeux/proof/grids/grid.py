"""A grid is written as one word, with spaces between its cells and `|` between its rows.

Its cells hold the signs of the `grid` figure. In Python, places are (row, column) from 0; in expressions, from 1.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from jeux.core import french
from jeux.core.keys import read_number
from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.proof.limits import Budget, UndefinedError

Grid: TypeAlias = tuple[tuple[str, ...], ...]
Place: TypeAlias = tuple[int, int]
Sign: TypeAlias = int | Fraction | str
"""A sign is what a cell holds, as an expression sees it: a number, or else a word."""

MOST_CELLS = 900
BLANK, SHADED, BLOCKED, ABSENT = ".", "#", "##", "_"
SHADINGS = (SHADED, "::", "~~")
HALVES = ("#/", "\\#", "/#", "#\\")
"""These cells are shaded at the top left, the top right, the bottom right and the bottom left."""

_F = TypeVar("_F", bound=Callable[..., Any])


@dataclass(frozen=True)
class GridFunction:
    """A grid function's annotations say what it takes: `Grid`, `int`, `Sign`, and last a `Budget` if it searches."""

    function: Callable[..., Any]
    takes: tuple[object, ...]
    gives: object
    searches: bool

    @property
    def may_give_a_word(self) -> bool:
        return self.gives in (Grid, Sign, str)

    @property
    def may_give_a_number(self) -> bool:
        return self.gives not in (Grid, str)

    def __call__(self, values: Sequence[object], budget: Budget) -> Sign:
        """Returns its value, at a few steps for each cell. Raises UndefinedError if it has none."""
        arguments = [self._read(kind, value) for kind, value in zip(self.takes, values, strict=True)]
        cells = sum(len(each) * len(each[0]) for each in arguments if type(each) is tuple)
        budget.spend(20 if self.gives == Sign else 30 + 6 * cells)
        result = self.function(*arguments, budget) if self.searches else self.function(*arguments)
        if self.gives == Grid:
            require(result and result[0], self.function)
            _check_size(len(result), len(result[0]))
            budget.spend(len(result) * len(result[0]))
            return " | ".join(map(" ".join, result))
        return result if isinstance(result, str | Fraction) else int(result)

    def _read(self, kind: object, value: object) -> object:
        name = self.function.__name__.rstrip("_")
        if not isinstance(value, int | Fraction | str):
            raise UndefinedError(msg("“{name}” is given a number that is not whole.", name=name))
        if kind == Grid:
            return read_grid(value if isinstance(value, str) else written(value))
        if kind is int and (isinstance(value, str) or value.denominator != 1):
            raise UndefinedError(msg("“{name}” is given a number that is not whole.", name=name))
        return int(value) if kind is int else value


GRID_FUNCTIONS: dict[str, GridFunction] = {}


def grid_function(function: _F) -> _F:
    """Offers a function to expressions, under its own name less any final `_`."""
    *takes, gives = function.__annotations__.values()
    searches = takes[-1] is Budget
    offered = GridFunction(function, tuple(takes[:-1] if searches else takes), gives, searches)
    GRID_FUNCTIONS[function.__name__.rstrip("_")] = offered
    return function


def require(condition: object, function: Callable[..., Any]) -> None:
    """Raises UndefinedError unless the function's values meet the condition."""
    if not condition:
        name = function.__name__.rstrip("_")
        raise UndefinedError(msg("“{name}” has no value for this grid and these numbers.", name=name))


@lru_cache(maxsize=1024)
def read_grid(word: str) -> Grid:
    grid = tuple(tuple(row.split()) for row in word.split("|"))
    if not grid[0] or any(len(row) != len(grid[0]) for row in grid):
        raise UndefinedError(msg("“{text}” is no grid: its rows must have the same length.", text=excerpt(word)))
    _check_size(len(grid), len(grid[0]))
    return grid


def filled(rows: int, columns: int, sign_at: Callable[[int, int], str]) -> Grid:
    """Returns a grid of this size, with the sign that each place is given."""
    _check_size(rows, columns)
    return tuple(tuple(sign_at(row, column) for column in range(columns)) for row in range(rows))


def places(grid: Grid) -> Iterator[tuple[Place, str]]:
    """Yields each place with its sign, in reading order."""
    return (((row, column), sign) for row, signs in enumerate(grid) for column, sign in enumerate(signs))


def places_of(grid: Grid, sign: Sign) -> list[Place]:
    wanted = value_of(sign) if isinstance(sign, str) else sign
    return [place for place, each in places(grid) if value_of(each) == wanted]


def shaded_places(grid: Grid) -> set[Place]:
    """Returns the cells that are wholly shaded, with or without a label."""
    return {place for place, sign in places(grid) if sign[0] == SHADED and sign not in (*HALVES, BLOCKED)}


def neighbours(place: Place) -> tuple[Place, ...]:
    """Returns the four places that share a side with this one."""
    row, column = place
    return (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)


@lru_cache(maxsize=1024)
def value_of(sign: str) -> Sign:
    if number := read_number(sign):
        value = Fraction(number.value)
        return value.numerator if value.denominator == 1 else value
    return sign


def written(sign: Sign) -> str:
    """Returns the sign as one cell holds it."""
    if not isinstance(sign, str):
        if max(abs(sign.numerator), sign.denominator) >= 10**30:
            raise UndefinedError(msg("A cell holds one word, or one number of up to 30 digits."))
        return "".join(french.number(Fraction(sign)).split()).replace("−", "-")
    if not re.fullmatch(r"[^\s|]+", sign):
        raise UndefinedError(msg("A cell holds one word, or one number of up to 30 digits."))
    return sign


def _check_size(rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS or max(rows, columns) > MOST_CELLS:
        raise UndefinedError(msg("A grid has more than {limit} cells.", limit=MOST_CELLS))
