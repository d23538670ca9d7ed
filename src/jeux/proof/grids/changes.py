"""These functions turn, mirror, fold, cut and join grids. Half cells and arrows turn with their grid."""

from jeux.proof.grids.grid import (
    ABSENT,
    BLANK,
    HALVES,
    SHADED,
    SHADINGS,
    Grid,
    Sign,
    filled,
    grid_function,
    places,
    places_of,
    require,
    value_of,
    written,
)

_CORNERS = (HALVES, ("↖", "↗", "↘", "↙"))
_SIDES = (("↑", "→", "↓", "←"),)
_SLANTS = {"/": "\\", "\\": "/", "//": "\\\\", "\\\\": "//"}
_TURNED = {ring[n]: ring[(n + 1) % 4] for ring in _CORNERS + _SIDES for n in range(4)} | _SLANTS
_MIRRORED = {ring[n]: ring[n ^ 1] for ring in _CORNERS for n in range(4)} | _SLANTS
_MIRRORED |= {ring[n]: ring[-n] for ring in _SIDES for n in range(4)}
for _signs in (_TURNED, _MIRRORED):  # an arrow or a slant may stand on a shading
    _signs |= {
        fill + old: fill + new for fill in SHADINGS for old, new in _signs.items() if old not in (*HALVES, "/", "\\")
    }


@grid_function
def turn(grid: Grid, quarters: int) -> Grid:
    """Returns the grid after so many quarter turns, clockwise."""
    for _ in range(quarters % 4):
        grid = tuple(tuple(_TURNED.get(sign, sign) for sign in column) for column in zip(*grid[::-1], strict=True))
    return grid


@grid_function
def mirror(grid: Grid) -> Grid:
    """Swaps left and right."""
    return tuple(tuple(_MIRRORED.get(sign, sign) for sign in reversed(row)) for row in grid)


@grid_function
def flip(grid: Grid) -> Grid:
    """Swaps top and bottom."""
    return turn(mirror(grid), 2)


@grid_function
def trim(grid: Grid) -> Grid:
    """Drops the empty rows and columns around the drawing."""
    drawn = [place for place, sign in places(grid) if sign not in (BLANK, ABSENT)]
    require(drawn, trim)
    rows, columns = zip(*drawn, strict=True)
    return tuple(row[min(columns) : max(columns) + 1] for row in grid[min(rows) : max(rows) + 1])


@grid_function
def overlay(top: Grid, under: Grid) -> Grid:
    """Lays one grid on another of its size. Its empty cells are transparent."""
    require((len(top), len(top[0])) == (len(under), len(under[0])), overlay)
    return tuple(tuple(map(_seen, *rows)) for rows in zip(top, under, strict=True))


@grid_function
def fold(grid: Grid) -> Grid:
    """Folds the left half of a transparent grid onto its right half."""
    half, odd = divmod(len(grid[0]), 2)
    require(not odd, fold)
    return overlay(mirror(part(grid, 1, 1, len(grid), half)), part(grid, 1, half + 1, len(grid), half))


@grid_function
def unfold(grid: Grid) -> Grid:
    """Opens a sheet that is folded along its left side."""
    return beside(mirror(grid), grid)


@grid_function
def beside(left: Grid, right: Grid) -> Grid:
    require(len(left) == len(right), beside)
    return tuple(one + other for one, other in zip(left, right, strict=True))


@grid_function
def above(top: Grid, bottom: Grid) -> Grid:
    require(len(top[0]) == len(bottom[0]), above)
    return top + bottom


@grid_function
def part(grid: Grid, row: int, column: int, rows: int, columns: int) -> Grid:
    """Cuts out a rectangle, given its top left cell and its size."""
    require(0 < row < row + rows <= len(grid) + 1 and 0 < column < column + columns <= len(grid[0]) + 1, part)
    return tuple(signs[column - 1 : column - 1 + columns] for signs in grid[row - 1 : row - 1 + rows])


@grid_function
def put(grid: Grid, row: int, column: int, sign: Sign) -> Grid:
    require(0 < row <= len(grid) and 0 < column <= len(grid[0]), put)
    signs = grid[row - 1]
    return (*grid[: row - 1], (*signs[: column - 1], written(sign), *signs[column:]), *grid[row:])


@grid_function
def replace(grid: Grid, old: Sign, new: Sign) -> Grid:
    found, sign = set(places_of(grid, old)), written(new)
    return filled(len(grid), len(grid[0]), lambda row, column: sign if (row, column) in found else grid[row][column])


@grid_function
def view(piles: Grid, side: Sign) -> Grid:
    """Returns the outline of some piles of cubes, from the `front`, the right `side` or the `top`."""
    table = heights(piles)
    require(side in ("front", "side", "top"), view)
    if side == "top":
        return tuple(tuple(SHADED if pile else BLANK for pile in row) for row in table)
    tallest = list(map(max, zip(*table, strict=True) if side == "front" else reversed(table)))
    top = max(tallest)
    return filled(top, len(tallest), lambda row, column: SHADED if tallest[column] >= top - row else BLANK)


def heights(piles: Grid) -> list[list[int]]:
    """Reads a grid as the heights of piles of cubes, seen from above with the back row first."""
    values = [[0 if sign in (BLANK, ABSENT) else value_of(sign) for sign in row] for row in piles]
    require(all(type(pile) is int and pile >= 0 for row in values for pile in row), heights)
    return [list(map(int, row)) for row in values]


def _seen(top: str, under: str) -> str:
    if top in HALVES and under not in (BLANK, ABSENT, top):
        require(under in (SHADED, HALVES[HALVES.index(top) - 2]), overlay)  # no sign shades three quarters of a cell
        return SHADED
    return under if top == ABSENT or (top == BLANK and under != ABSENT) else top
