"""These functions follow programs of arrows, slide on ice, switch lamps and count the strokes of a drawing."""

from collections import Counter

from jeux.proof.grids.grid import (
    ABSENT,
    BLANK,
    BLOCKED,
    SHADED,
    Grid,
    Place,
    Sign,
    filled,
    grid_function,
    places,
    places_of,
    require,
    value_of,
)
from jeux.proof.grids.questions import steps_from
from jeux.proof.limits import Budget

_STEPS = {"↑": (-1, 0), "→": (0, 1), "↓": (1, 0), "←": (0, -1)}


@grid_function
def walk(grid: Grid, row: int, column: int, arrows: Grid) -> Sign:
    """Returns what the last cell holds, after one step for each arrow. It is `_` if the walk meets `##` or an edge."""
    require(all(arrow in _STEPS for _, arrow in places(arrows)), walk)
    trail = [(row - 1, column - 1)]
    for _, arrow in places(arrows):
        trail.append(_ahead(trail[-1], arrow))
    return value_of(grid[trail[-1][0]][trail[-1][1]]) if _floor(grid).issuperset(trail) else ABSENT


@grid_function
def slides(grid: Grid, start: Sign, end: Sign, budget: Budget) -> Grid:
    """Returns the fewest arrows that stop on the end, each sliding as far as it can. It is `.` if there are none."""
    floor, ends, waiting = _floor(grid), places_of(grid, end), places_of(grid, start)
    routes: dict[Place, tuple[str, ...]] = dict.fromkeys(waiting, ())
    for place in waiting:
        if place in ends:
            return (routes[place] or (BLANK,),)
        budget.spend(4 * (len(grid) + len(grid[0])))
        for arrow in _STEPS:
            stop = place
            while _ahead(stop, arrow) in floor:
                stop = _ahead(stop, arrow)
            if stop not in routes:
                routes[stop] = (*routes[place], arrow)
                waiting.append(stop)
    return ((BLANK,),)


@grid_function
def flood(grid: Grid, start: Sign) -> Grid:
    """Shades every cell that steps can reach from a sign, avoiding `##`."""
    reached = steps_from(places_of(grid, start), _floor(grid))
    return filled(
        len(grid), len(grid[0]), lambda row, column: SHADED if (row, column) in reached else grid[row][column]
    )


@grid_function
def toggle(grid: Grid, switches: Grid) -> Grid:
    """Shades or clears each cell that is shaded in the second grid. Both hold only `#` and `.`."""
    require((len(grid), len(grid[0])) == (len(switches), len(switches[0])), toggle)
    require(all(sign in (BLANK, SHADED) for _, sign in places(grid + switches)), toggle)
    return filled(len(grid), len(grid[0]), lambda r, c: BLANK if grid[r][c] == switches[r][c] else SHADED)


@grid_function
def deal(grid: Grid, sign: Sign, items: Grid) -> Grid:
    """Puts the items, in reading order, in the cells that hold the sign."""
    seats, signs = places_of(grid, sign), [item for _, item in places(items)]
    require(len(seats) <= len(signs), deal)
    dealt = dict(zip(seats, signs, strict=False))
    return filled(len(grid), len(grid[0]), lambda row, column: dealt.get((row, column), grid[row][column]))


@grid_function
def strokes(grid: Grid) -> int:
    """Returns the fewest pencil strokes that draw the sides of all the cells but `_`, each side once.

    A drawing that holds together takes one stroke for every two corners at which an odd number of sides meet.
    """
    sides = {side for place, sign in places(grid) if sign != ABSENT for side in _sides(place)}
    degrees = Counter(corner for side in sides for corner in side[::2])
    left, found = {point for side in sides for point in side}, 0
    while left:
        piece = steps_from([min(left)], left).keys()
        found += max(1, sum(degrees[point] % 2 for point in piece) // 2)
        left -= piece
    return found


def _sides(place: Place) -> list[tuple[Place, Place, Place]]:
    """Returns a cell's sides, each as a corner, a middle and a corner, on a lattice that is twice as fine."""
    top, left = 2 * place[0], 2 * place[1]
    across = [((row, left), (row, left + 1), (row, left + 2)) for row in (top, top + 2)]
    return across + [((top, column), (top + 1, column), (top + 2, column)) for column in (left, left + 2)]


def _ahead(place: Place, arrow: str) -> Place:
    return place[0] + _STEPS[arrow][0], place[1] + _STEPS[arrow][1]


def _floor(grid: Grid) -> set[Place]:
    return {place for place, sign in places(grid) if sign not in (BLOCKED, ABSENT)}
