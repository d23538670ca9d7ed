"""These functions make grids, most of them by lot: a whole number that a batch draws.

Printed cards rest on them, so the same lot must give the same grid for ever. Python's `random` does not promise that.
"""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

from jeux.proof.grids.grid import (
    BLANK,
    SHADED,
    Grid,
    Sign,
    filled,
    grid_function,
    neighbours,
    places,
    places_of,
    require,
    written,
)
from jeux.proof.limits import Budget

_T = TypeVar("_T")


@grid_function
def blank(rows: int, columns: int) -> Grid:
    return filled(rows, columns, lambda *_: BLANK)


@grid_function
def shape(size: int, rows: int, columns: int, lot: int, budget: Budget) -> Grid:
    """Returns a frame in which so many shaded cells hold together by their sides."""
    frame = [place for place, _ in places(blank(rows, columns))]
    require(0 < size <= len(frame), shape)
    budget.spend(size * len(frame))
    shaded, border = set(), {frame[drawn(lot, "first") % len(frame)]}
    for rank in range(size):
        shaded.add(place := sorted(border)[drawn(lot, rank) % len(border)])
        border = (border | set(neighbours(place))).intersection(frame) - shaded
    return filled(rows, columns, lambda *place: SHADED if place in shaded else BLANK)


@grid_function
def scatter(grid: Grid, sign: Sign, count: int, lot: int) -> Grid:
    """Puts the sign in so many of the blank cells."""
    free, new = places_of(grid, BLANK), written(sign)
    require(0 <= count <= len(free), scatter)
    chosen = set(shuffled(free, lot, new)[:count])
    return filled(len(grid), len(grid[0]), lambda row, column: new if (row, column) in chosen else grid[row][column])


@grid_function
def shuffle(grid: Grid, lot: int) -> Grid:
    signs = iter(shuffled((sign for _, sign in places(grid)), lot, "shuffle"))
    return filled(len(grid), len(grid[0]), lambda *_: next(signs))


def drawn(lot: int, purpose: object) -> int:
    """Returns a large number that depends only on the lot and on what it is drawn for."""
    return int.from_bytes(hashlib.sha256(f"{lot:x} {purpose}".encode()).digest())


def shuffled(items: Iterable[_T], lot: int, purpose: str) -> list[_T]:
    return [item for _, item in sorted(enumerate(items), key=lambda each: drawn(lot, f"{purpose} {each[0]}"))]
