"""These functions cover a shaded shape with pieces, cut pieces out of it and stick pieces to it.

A piece may be slid, turned and turned over. In a search, a set of cells is a number with one bit for each.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from jeux.proof.grids.changes import trim
from jeux.proof.grids.grid import (
    ABSENT,
    BLANK,
    HALVES,
    SHADED,
    Grid,
    Place,
    filled,
    grid_function,
    neighbours,
    places,
    require,
    shaded_places,
)
from jeux.proof.grids.lots import drawn, shuffled
from jeux.proof.grids.questions import steps_from
from jeux.proof.limits import Budget

_Piece: TypeAlias = frozenset[Place]


@grid_function
def tiles(shape: Grid, piece: Grid, budget: Budget) -> bool:
    """Tells whether copies of the piece can cover the shape exactly."""
    cells = sorted(_whole_cells(shape))
    positions = _positions(_whole_cells(piece), cells, budget)
    seen = {(1 << len(cells)) - 1}
    waiting = list(seen)
    while waiting:
        if not (free := waiting.pop()):
            return True
        new = set(_after_one_piece(free, positions, budget)) - seen
        seen |= new
        waiting += sorted(new)
    return False


@grid_function
def packs(shape: Grid, piece: Grid, budget: Budget) -> int:
    """Returns the most copies of the piece that lie in the shape together, with no overlap."""
    cells = sorted(_whole_cells(shape))
    positions = _positions(_whole_cells(piece), cells, budget)
    most = {(1 << len(cells)) - 1: 0}
    for rank in range(len(cells)):
        budget.spend(len(most))
        for free in [free for free in most if free >> rank & 1]:
            count = most.pop(free)
            left_bare = (free ^ 1 << rank, count)
            for rest, laid in (left_bare, *((rest, count + 1) for rest in _after_one_piece(free, positions, budget))):
                most[rest] = max(most.get(rest, 0), laid)
    return most[0]


@grid_function
def fills(shape: Grid, kit: Grid, budget: Budget) -> bool:
    """Tells whether the separate shaded parts of the kit, each used once, can cover the shape exactly."""
    cells, pieces = sorted(_whole_cells(shape)), _parts(_whole_cells(kit))
    if sum(map(len, pieces)) != len(cells):
        return False
    positions = [_positions(piece, cells, budget) for piece in pieces]
    states = {((1 << len(cells)) - 1, frozenset(range(len(pieces))))}
    for _ in pieces:
        states = {
            (rest, unused - {rank})
            for free, unused in states
            for rank in unused
            for rest in _after_one_piece(free, positions[rank], budget)
        }
    return bool(states)


@grid_function
def apart(left: Grid, right: Grid) -> Grid:
    """Sets two shapes side by side, with a gap between them and no cell around them."""
    one, other = (_at_origin(_whole_cells(each)) for each in (left, right))
    gap = max(column for _, column in one) + 2
    cells = one | {(row, column + gap) for row, column in other}
    rows, columns = (max(each) + 1 for each in zip(*cells, strict=True))
    return filled(rows, columns, lambda *place: SHADED if place in cells else ABSENT)


@grid_function
def cut_out(shape: Grid) -> Grid:
    """Returns the shaded cells alone, as a loose piece is drawn."""
    return trim(_redrawn(shape, _whole_cells(shape), ABSENT))


@grid_function
def without(shape: Grid, piece: Grid) -> Grid:
    """Blanks the cells that are shaded in a piece, which has a frame of the same size."""
    require((len(shape), len(shape[0])) == (len(piece), len(piece[0])), without)
    return _redrawn(shape, _whole_cells(shape) - _whole_cells(piece))


@grid_function
def chequer(shape: Grid) -> Grid:
    """Returns the shape alone, shaded like a chessboard whose top left cell is dark."""
    cells = _whole_cells(shape)
    return filled(len(shape), len(shape[0]), lambda *at: (SHADED, BLANK)[sum(at) % 2] if at in cells else ABSENT)


@grid_function
def bite(shape: Grid, size: int, lot: int, budget: Budget) -> Grid:
    """Draws a piece of the shape, in its place. The piece holds together, and so does the rest."""
    rest = _whole_cells(shape)
    require(0 < size < len(rest), bite)
    piece: _Piece = frozenset()
    for rank in range(size):
        border = rest.intersection(other for place in piece for other in neighbours(place)) if piece else rest
        for place in shuffled(sorted(border), lot, f"bite {rank}"):
            budget.spend(10 * len(rest))
            if len(_parts(rest - {place})) == 1:
                piece, rest = piece | {place}, rest - {place}
                break
    require(len(piece) == size, bite)
    return _redrawn(shape, piece)


@grid_function
def stick(shape: Grid, piece: Grid, lot: int, budget: Budget) -> Grid:
    """Draws a place for the piece in the shape's frame, beside the shape if there is one, and shades it."""
    taken = frozenset(shaded_places(shape))
    free = [place for place, sign in places(shape) if sign == BLANK]
    border = {other for place in taken for other in neighbours(place)}
    touching = sum(1 << rank for rank, place in enumerate(free) if place in border or not taken)
    found = sorted(each for row in _positions(_whole_cells(piece), free, budget) for each in row if each & touching)
    require(found, stick)
    chosen = found[drawn(lot, f"stick {len(taken)}") % len(found)]
    return _redrawn(shape, taken | {place for rank, place in enumerate(free) if chosen >> rank & 1})


def _whole_cells(shape: Grid) -> _Piece:
    cells = shaded_places(shape)
    require(cells and not any(sign in HALVES for _, sign in places(shape)), cut_out)
    return frozenset(cells)


def _redrawn(frame: Grid, cells: _Piece, around: str = BLANK) -> Grid:
    return filled(len(frame), len(frame[0]), lambda *place: SHADED if place in cells else around)


def _parts(cells: _Piece) -> list[_Piece]:
    found, left = [], set(cells)
    while left:
        found.append(frozenset(steps_from([min(left)], left)))
        left -= found[-1]
    return found


def _at_origin(cells: _Piece) -> _Piece:
    top, left = map(min, zip(*cells, strict=True))
    return frozenset((row - top, column - left) for row, column in cells)


@lru_cache(maxsize=256)
def _poses(piece: _Piece) -> frozenset[tuple[Place, ...]]:
    """Returns the piece turned in each way, as the steps from its first cell to each of its cells."""
    found = set()
    for _ in range(4):
        piece = frozenset((column, -row) for row, column in piece)
        for side in (sorted(piece), sorted((row, -column) for row, column in piece)):
            found.add(tuple((row - side[0][0], column - side[0][1]) for row, column in side))
    return frozenset(found)


def _positions(piece: _Piece, cells: list[Place], budget: Budget) -> list[list[int]]:
    """Lists, for each of these cells in reading order, the positions of the piece that start there and fit."""
    poses = sorted(_poses(piece))
    budget.spend(len(poses) * len(piece) * (len(cells) + 8))
    bits = {place: 1 << rank for rank, place in enumerate(cells)}
    found = []
    for row, column in cells:
        covered = ([bits.get((row + down, column + across), 0) for down, across in pose] for pose in poses)
        found.append([sum(each) for each in covered if all(each)])
    return found


def _after_one_piece(free: int, positions: list[list[int]], budget: Budget) -> Iterator[int]:
    """Yields what is left free by each way of covering the first free cell."""
    fitting = positions[(free & -free).bit_length() - 1]
    budget.spend(6 + 2 * len(fitting))
    return (free ^ each for each in fitting if each & free == each)
