"""Where the creatures stand on a combat sheet: along a path that winds down the page. Lengths are in millimetres."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from jeux.core.skills import Skill
from jeux.printing.sheets import PAGE_AREA
from jeux.riddles.bank import Creature

_TOP, _HEIGHT = 83, 141
_COLUMNS, _ROWS = 4, 3
_ACROSS, _DOWN = 5.6, 4.5
_TALLEST = 60
_SPACES_IN_A_ROW = 6


class Tile(NamedTuple):
    creature: Creature
    spaces: tuple[tuple[Skill, ...], ...]
    left: float
    top: float
    width: float
    height: float


def tiles(creatures: Sequence[Creature]) -> tuple[Tile, ...]:
    if len(creatures) > _COLUMNS * _ROWS:
        raise ValueError(f"A combat sheet holds {_COLUMNS * _ROWS} creatures, not {len(creatures)}.")
    columns = _COLUMNS if len(creatures) > 9 else 3
    rows = max(1, ceil(len(creatures) / columns))
    width = (PAGE_AREA[0] + _ACROSS) / columns - _ACROSS
    height = min((_HEIGHT + _DOWN) / rows - _DOWN, _TALLEST)
    top = _TOP + (_HEIGHT + _DOWN - rows * (height + _DOWN)) / 2
    placed = []
    for n, creature in enumerate(creatures):
        row, step = divmod(n, columns)
        column = columns - 1 - step if row % 2 else step
        corner = column * (width + _ACROSS), top + row * (height + _DOWN)
        placed.append(Tile(creature, _spaces(creature), *(round(length, 2) for length in (*corner, width, height))))
    return tuple(placed)


def _spaces(creature: Creature) -> tuple[tuple[Skill, ...], ...]:
    spaces = tuple(creature.needs)
    half = ceil(len(spaces) / 2)
    return (spaces,) if len(spaces) <= _SPACES_IN_A_ROW else (spaces[:half], spaces[half:])
