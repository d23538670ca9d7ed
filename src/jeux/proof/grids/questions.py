"""These functions ask a grid about its cells, its shaded shape, its paths and its piles of cubes."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

from jeux.proof.grids.changes import heights, mirror, replace, trim, turn
from jeux.proof.grids.grid import (
    ABSENT,
    BLANK,
    BLOCKED,
    HALVES,
    Grid,
    Place,
    Sign,
    grid_function,
    neighbours,
    places,
    places_of,
    require,
    shaded_places,
    value_of,
)
from jeux.proof.limits import Budget


@grid_function
def rows(grid: Grid) -> int:
    return len(grid)


@grid_function
def columns(grid: Grid) -> int:
    return len(grid[0])


@grid_function
def cell(grid: Grid, row: int, column: int) -> Sign:
    """Returns what a cell holds, and `_` outside the grid."""
    return value_of(grid[row - 1][column - 1]) if 0 < row <= len(grid) and 0 < column <= len(grid[0]) else ABSENT


@grid_function
def cells(grid: Grid, sign: Sign) -> int:
    return len(places_of(grid, sign))


@grid_function
def sum_(grid: Grid) -> Fraction:
    """Adds up the cells that hold a number."""
    return Fraction(sum(value for _, sign in places(grid) if not isinstance(value := value_of(sign), str)))


@grid_function
def row_of(grid: Grid, sign: Sign) -> int:
    """Returns the row of the first cell that holds the sign, in reading order."""
    require(found := places_of(grid, sign), row_of)
    return found[0][0] + 1


@grid_function
def column_of(grid: Grid, sign: Sign) -> int:
    require(found := places_of(grid, sign), column_of)
    return found[0][1] + 1


@grid_function
def differences(one: Grid, other: Grid) -> int:
    """Counts the cells in which two grids of one size differ."""
    require((len(one), len(one[0])) == (len(other), len(other[0])), differences)
    return sum(value_of(sign) != value_of(other[row][column]) for (row, column), sign in places(one))


# The shaded shape


@grid_function
def area(grid: Grid) -> Fraction:
    return len(shaded_places(grid)) + Fraction(sum(sign in HALVES for _, sign in places(grid)), 2)


@grid_function
def perimeter(grid: Grid) -> int:
    """Counts the sides around the shape, and around its holes."""
    require(_has_no_half(grid), perimeter)
    shape = shaded_places(grid)
    return sum(other not in shape for place in shape for other in neighbours(place))


@grid_function
def pieces(grid: Grid) -> int:
    """Counts the parts of the shape whose cells hold together by their sides."""
    require(_has_no_half(grid), pieces)
    left, found = shaded_places(grid), 0
    while left:
        left -= steps_from([min(left)], left).keys()
        found += 1
    return found


@grid_function
def squares(grid: Grid) -> int:
    """Counts the squares of all sizes that are wholly shaded."""
    largest: Counter[Place] = Counter()
    for row, column in sorted(shaded_places(grid)):
        largest[row, column] = 1 + min(largest[row - 1, column], largest[row, column - 1], largest[row - 1, column - 1])
    return largest.total()


@grid_function
def rectangles(grid: Grid, budget: Budget) -> int:
    """Counts the rectangles that are wholly shaded, squares included."""
    widths: Counter[Place] = Counter()
    found = 0
    for row, column in sorted(shaded_places(grid)):
        budget.spend(3 * row)
        width = widths[row, column] = widths[row, column - 1] + 1
        found += sum(width := min(width, widths[top, column]) for top in range(row, -1, -1))
    return found


@grid_function
def axes(grid: Grid) -> int:
    """Counts the drawing's axes of symmetry, wherever it lies in the grid."""
    drawing = _drawing(grid)
    return sum(turn(mirror(drawing), quarters) == drawing for quarters in range(4))


@grid_function
def same_shape(one: Grid, other: Grid) -> bool:
    """Tells whether one drawing can be slid and turned onto the other, without being turned over."""
    first, second = _drawing(one), _drawing(other)
    return any(turn(first, quarters) == second for quarters in range(4))


def _drawing(grid: Grid) -> Grid:
    return replace(trim(grid), ABSENT, BLANK)


def _has_no_half(grid: Grid) -> bool:
    return not any(sign in HALVES for _, sign in places(grid))


# Paths from cell to cell


@grid_function
def paths(grid: Grid) -> int:
    """Counts the paths from the top left cell to the bottom right one, which go only right and down."""
    ways: Counter[Place] = Counter()
    for row, column in sorted(_open_places(grid)):
        ways[row, column] = ways[row - 1, column] + ways[row, column - 1] if row or column else 1
    return ways[len(grid) - 1, len(grid[0]) - 1]


@grid_function
def distance(grid: Grid, start: Sign, end: Sign) -> int:
    """Returns the fewest steps from a cell with one sign to a cell with the other."""
    steps = steps_from(places_of(grid, start), _open_places(grid))
    require(reached := [steps[place] for place in places_of(grid, end) if place in steps], distance)
    return min(reached)


def steps_from(starts: list[Place], allowed: set[Place]) -> dict[Place, int]:
    """Returns the fewest steps to each allowed place that can be reached."""
    steps, waiting = dict.fromkeys(starts, 0), list(starts)
    for place in waiting:
        for other in neighbours(place):
            if other in allowed and other not in steps:
                steps[other] = steps[place] + 1
                waiting.append(other)
    return steps


def _open_places(grid: Grid) -> set[Place]:
    return {place for place, sign in places(grid) if sign not in (BLOCKED, ABSENT)}


# Piles of cubes


@grid_function
def cubes(piles: Grid) -> int:
    return sum(map(sum, heights(piles)))


@grid_function
def faces(piles: Grid) -> int:
    """Counts the faces of cubes that touch no other cube, those on the ground included."""
    table = heights(piles)
    lines = [*table, *zip(*table, strict=True)]
    walls = sum(abs(one - other) for line in lines for one, other in pairwise((0, *line, 0)))
    return walls + 2 * sum(pile > 0 for row in table for pile in row)
