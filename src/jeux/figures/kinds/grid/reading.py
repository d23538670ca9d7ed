"""A grid's data is read here, and checked. Its points are counted in cells, from its top left corner."""

from dataclasses import dataclass
from itertools import accumulate

from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.figures.canvas import too_large
from jeux.figures.fields import Field, grid_word, matching
from jeux.figures.geometry import Point, Segment, between
from jeux.figures.signs import SYMBOLS, WAYS, read_ways, split_sign

# The corners of the shaded half, counted clockwise from the top left.
HALVES = {"#/": (3, 0, 1), "\\#": (0, 1, 2), "/#": (1, 2, 3), "#\\": (2, 3, 0)}
SIDES: dict[str, Point] = {"top": -1j, "bottom": 1j, "left": -1, "right": 1}

_MOST_CELLS = 24
_MOST_SIGNS = 900
_MOST_MOVES = 100
_AXES = ("vertical", "horizontal", "rising", "falling")


@dataclass(frozen=True)
class Cell:
    """A cell has a fill, a half or `_` as its sign, and bears a label or one of the `SYMBOLS`."""

    sign: str
    label: Field
    symbol: str = ""

    @property
    def is_marked(self) -> bool:
        return bool(self.label.raw or self.symbol)


@dataclass(frozen=True)
class Route:
    """A route runs through these cells, by these moves."""

    cells: list[Point]
    moves: list[str]
    is_dashed: bool


@dataclass(frozen=True)
class Grid:
    """A grid holds all that is drawn in it, on its lines and around it."""

    spec: Field
    word: str
    columns: int
    rows: int
    cells: dict[Point, Cell]
    marks: list[tuple[Point, Field]]
    closed: list[Point]
    walls: list[Segment]
    doors: dict[Point, Cell]
    """A maze bears these labels and symbols between its cells."""
    axes: list[Segment]
    routes: list[Route]
    headings: dict[str, list[Cell]]

    @property
    def streets(self) -> bool:
        return self.spec["streets"].flag

    @property
    def present(self) -> dict[Point, Cell]:
        return {at: cell for at, cell in self.cells.items() if cell.sign != "_"}


def read_grid(spec: Field) -> Grid:
    table = _table(spec)
    word = grid_word([field.filled for field in row] for row in table)
    walls, doors = _maze(spec, table) if spec["maze"].flag else ([], {})
    table = [row[1::2] for row in table[1::2]] if spec["maze"].flag else table
    columns, rows = len(table[0]), len(table)
    cells = {complex(x, y): read_cell(field) for y, row in enumerate(table) for x, field in enumerate(row)}
    walls += [_wall(each, columns, rows) for each in spec["walls"].entries()]
    return Grid(
        spec,
        word,
        columns,
        rows,
        cells,
        marks=[(_corner(mark["at"], columns, rows), mark["label"]) for mark in spec["marks"].entries()],
        closed=[_closure(each, columns, rows) for each in spec["closed"].entries()],
        walls=walls + (_borders(spec["regions"], columns, rows) if spec["regions"] else []),
        doors=doors,
        axes=[_axis(each, columns, rows) for each in spec["axes"].entries(most=8)],
        routes=[_route(each, cells) for each in spec["paths"].entries()],
        headings={key: _headings(spec[key], columns if way.imag else rows) for key, way in SIDES.items() if spec[key]},
    )


def read_cell(field: Field) -> Cell:
    word = field.filled
    sign, text = (word, "") if word in (*HALVES, "_") else split_sign(word)
    return Cell(sign, field.holding(""), text) if text in SYMBOLS else Cell(sign, field.holding(text))


def _table(spec: Field) -> list[list[Field]]:
    spec.one_of("cells", "rows")
    if spec.one_of("cells", "columns") == "columns":
        return [[spec.holding(".")] * spec["columns"].whole(1, _MOST_CELLS)] * spec["rows"].whole(1, _MOST_CELLS)
    table = spec["cells"].even_rows()
    if len(table) * len(table[0]) > _MOST_SIGNS:
        raise too_large()
    return table


def _maze(spec: Field, table: list[list[Field]]) -> tuple[list[Segment], dict[Point, Cell]]:
    """Returns the walls and the doors of a maze, in which every other row and column lies between the cells."""
    if not all(size % 2 and size > 1 for size in (len(table), len(table[0]))):
        raise spec["maze"].fault(
            msg("A maze needs an odd number of rows and of columns, 3 or more."),
            msg("Write a row of walls above and below each row of cells, and the same for the columns."),
        )
    walls, doors = [], {}
    for y, row in enumerate(table):
        for x, field in enumerate(row):
            at, cell = complex(x, y) / 2, read_cell(field)
            if (x + y) % 2 and cell.sign == "##":
                half = 0.5 if x % 2 else 0.5j
                walls.append((at - half, at + half))
            elif cell.is_marked and not (x % 2 and y % 2):
                doors[at] = cell
    return walls, doors


def _corner(field: Field, columns: int, rows: int) -> Point:
    x, y = field.entries()
    return complex(x.whole(0, columns), rows - y.whole(0, rows))


def _closure(spec: Field, columns: int, rows: int) -> Point:
    """Returns where the sign of a closed street stands."""
    if spec.one_of("at", "from") == "at":
        return _corner(spec["at"], columns, rows)
    start, end = _corner(spec["from"], columns, rows), _corner(spec["to"], columns, rows)
    if abs(end - start) != 1:
        raise spec.fault(
            msg("A closed edge must join two corners that are next to each other."),
            msg("Write one entry for each side of a cell, such as from [0, 0] to [1, 0]."),
        )
    return between(start, end)


def _wall(spec: Field, columns: int, rows: int) -> Segment:
    """Returns a line whose ends may lie anywhere in the grid."""
    ends = (spec[key].entries() for key in ("from", "to"))
    start, end = (complex(x.number(0, columns), rows - y.number(0, rows)) for x, y in ends)
    if abs(end - start) < 0.1:
        raise spec.fault(msg("This line starts and ends at the same place."), msg("Move one of its ends."))
    return start, end


def _axis(spec: Field, columns: int, rows: int) -> Segment:
    if not isinstance(spec.value, str):
        return _wall(spec, columns, rows)
    short = min(columns, rows)
    reaches = (rows * 1j, columns, short * (1 - 1j), short * (1 + 1j))
    centre, reach = complex(columns, rows) / 2, reaches[_AXES.index(spec.choice(_AXES))]
    return centre - reach / 2, centre + reach / 2


def _borders(field: Field, columns: int, rows: int) -> list[Segment]:
    """Returns the sides that part two regions. A dot is in none, like all that is outside the grid."""
    table = field.even_rows()
    if (len(table[0]), len(table)) != (columns, rows):
        raise field.fault(
            msg("“regions” is not the size of the grid."),
            msg("Give it {rows} × {columns} cells, rows first.", rows=rows, columns=columns),
        )
    names = {complex(x, y): cell.filled for y, row in enumerate(table) for x, cell in enumerate(row)}
    names = {at: name for at, name in names.items() if name not in (".", "_")}
    corners = (complex(x, y) for y in range(rows + 1) for x in range(columns + 1))
    pairs = ((at, before, along) for at in corners for before, along in ((-1j, 1), (-1, 1j)))
    return [(at, at + along) for at, before, along in pairs if names.get(at) != names.get(at + before)]


def _route(spec: Field, cells: dict[Point, Cell]) -> Route:
    moves = read_ways(spec["moves"], _MOST_MOVES)
    visited = list(accumulate((WAYS[move] for move in moves), initial=_start(spec["start"], cells)))
    for rank, at in enumerate(visited):
        if at not in cells:
            raise spec.fault(
                msg("The path is outside the grid after move {rank}.", rank=rank),
                msg("Change its moves, or its start: [row, column], counted from 1 at the top left."),
            )
    return Route(visited, moves, spec["dashed"].flag)


def _start(field: Field, cells: dict[Point, Cell]) -> Point:
    if not isinstance(field.value, str):
        row, column = (each.whole(1, _MOST_SIGNS) for each in field.entries())
        return complex(column - 1, row - 1)
    wanted = field.filled
    found = [at for at, cell in cells.items() if wanted == (cell.symbol or cell.label.raw or cell.sign)]
    if len(found) != 1:
        raise field.fault(
            msg("“{sign}” is not in exactly one cell of the grid.", sign=excerpt(wanted)),
            msg("Give the path's start as [row, column]."),
        )
    return found[0]


def _headings(field: Field, count: int) -> list[Cell]:
    return [read_cell(entry) for entry in matching(field, count)]
