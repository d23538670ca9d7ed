"""This kind draws grids of square cells, and street maps."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from jeux.core.french import listed
from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, counted, phrase, quoted, too_large
from jeux.figures.fields import Field, alone_or_listed, grid_word
from jeux.figures.figure import BLOCKED, INK, LINE, OUTLINE, PAPER, SHADED, SOFT, THIN, TINT, Pen, Room, Tone
from jeux.figures.geometry import Box, Path, Point, Segment, between, circle, line, polygon, rectangle
from jeux.figures.labels import LARGE, NORMAL, Label, evened, fit, label

_MOST_CELLS = 24
_GAP = 4
_SIGN = 2.4
_STREET = 2.6
_LANE = Pen(0.25, Tone.ACCENT)

# The corners of the shaded half, counted clockwise from the top left.
_HALVES = {"#/": (3, 0, 1), "\\#": (0, 1, 2), "/#": (1, 2, 3), "#\\": (2, 3, 0)}
_WORDS = {
    ".": "vide",
    "_": "pas de case",
    "#": "coloriée",
    "##": "noire",
    "#/": "moitié coloriée en haut à gauche",
    "\\#": "moitié coloriée en haut à droite",
    "/#": "moitié coloriée en bas à droite",
    "#\\": "moitié coloriée en bas à gauche",
}


@dataclass(frozen=True)
class _Cell:
    sign: str
    """The sign is one of the keys of `_WORDS`."""
    label: Field


@dataclass(frozen=True)
class _Grid:
    """A grid's points are counted in cells, from its top left corner."""

    columns: int
    rows: int
    cells: dict[Point, _Cell]
    streets: bool
    marks: list[tuple[Point, Field]]
    closed: list[Point]
    spec: Field
    word: str

    @property
    def present(self) -> dict[Point, _Cell]:
        return {at: cell for at, cell in self.cells.items() if cell.sign != "_"}


def draw(spec: Field) -> Canvas:
    grids = [_read(each) for each in alone_or_listed(spec, "grids", msg("Move it into each of the grids."))]
    room = (spec.room.across - _GAP * (len(grids) - 1)) / len(grids)
    captions = evened([fit(grid.spec["caption"], room, 10, bold=False) for grid in grids])
    side = _side(grids, captions, spec.room)
    canvas, left = Canvas(" ".join(map(_describe, grids)), *(grid.word for grid in grids), unit=side), 0.0
    below = max(_overhang(grid).imag for grid in grids) + 1.5
    for grid, caption in zip(grids, captions, strict=True):
        width = _width(grid, caption, side)
        middle = left + width / 2
        _draw_grid(canvas, grid, complex(middle - grid.columns * side / 2, -grid.rows * side), side)
        canvas.write(caption, caption.beside(middle, 1j, below))
        left += width + _GAP
    return canvas


def _read(spec: Field) -> _Grid:
    spec.one_of("cells", "rows")
    if spec.one_of("cells", "columns") == "cells":
        table = spec["cells"].even_rows()
    else:
        table = [[spec.holding(".")] * spec["columns"].whole(1, _MOST_CELLS)] * spec["rows"].whole(1, _MOST_CELLS)
    columns, rows = len(table[0]), len(table)
    cells = {complex(x, y): _cell(field) for y, row in enumerate(table) for x, field in enumerate(row)}
    word = grid_word([field.filled for field in row] for row in table)
    marks = [(_corner(mark["at"], columns, rows), mark["label"]) for mark in spec["marks"].entries()]
    closed = [_closure(each, columns, rows) for each in spec["closed"].entries()]
    return _Grid(columns, rows, cells, spec["streets"].flag, marks, closed, spec, word)


def _cell(field: Field) -> _Cell:
    word = field.filled
    if word in _WORDS:
        return _Cell(word, field.holding(""))
    return _Cell("#" if word.startswith("#") else ".", field.holding(word.removeprefix("#")))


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


def _mark(grid: _Grid, at: Point, field: Field) -> tuple[Label, Box]:
    """Returns a corner's label and the tag under it, with the corner as origin. A long one sticks out of the grid."""
    text = label(field)
    if not text:
        return text, Box.at(0, 2.2, 2.2)
    if text.is_picture:
        return fit(field, 7.4, 7.4), Box.at(0, 8.6, 8.6)
    height = max(5.6, text.height + 1.4)
    width = height if text.width < height - 1 else text.width + 3
    outwards = (at.real == grid.columns) - (at.real == 0)
    return text, Box.at(outwards * (width - height) / 2, width, height)


def _overhang(grid: _Grid) -> Point:
    """Returns how far marks and signs may stick out of the grid, across and down."""
    least = 2 * _SIGN if grid.closed else _STREET if grid.streets else 0
    tags = [Box.at(0, least, least), *(_mark(grid, *mark)[1] for mark in grid.marks)]
    return complex(max(max(tag.right, -tag.left) for tag in tags), max(tag.bottom for tag in tags))


def _width(grid: _Grid, caption: Label, side: float) -> float:
    return max(grid.columns * side + 2 * _overhang(grid).real, caption.width)


def _side(grids: list[_Grid], captions: list[Label], room: Room) -> float:
    """Returns the side of a cell, which is as large as the labels need and the card allows."""
    rows = max(grid.rows for grid in grids)
    labels = [label(cell.label) for grid in grids for cell in grid.cells.values() if cell.label.raw]
    down = room.down - max(caption.height + 1.5 if caption else 0 for caption in captions)
    down -= 2 * max(_overhang(grid).imag for grid in grids)
    smallest = 6 if any(grid.streets or grid.closed for grid in grids) else 1.8 if room.is_reduced else 3
    wanted = max([min(11.5, 35 / rows), 1.5 * smallest, *(max(x.width + 2.5, x.height + 2) for x in labels)])
    side = min(wanted, down / rows, room.unit)
    while side >= smallest:
        widths = [_width(grid, caption, side) for grid, caption in zip(grids, captions, strict=True)]
        if sum(widths) + _GAP * (len(grids) - 1) <= room.across + 1e-6:
            return side
        side -= 0.1
    raise too_large()


def _draw_grid(canvas: Canvas, grid: _Grid, origin: Point, side: float) -> None:
    boxes = {at: Box.at(origin + (at + 0.5 + 0.5j) * side, side, side) for at in grid.present}
    _fill_cells(canvas, grid, boxes)
    outer, inner = _edges(grid)

    def lines(edges: list[Segment]) -> list[Path]:
        return [line(origin + start * side, origin + end * side) for start, end in edges]

    if grid.streets:
        streets = lines(_joined(outer + inner))
        canvas.draw(*streets, pen=Pen(_STREET))
        canvas.draw(*streets, pen=Pen(_STREET - 0.7, Tone.PAPER))
        canvas.draw(*lines([(between(a, b, 0.38), between(b, a, 0.38)) for a, b in outer + inner]), pen=_LANE)
    else:
        canvas.draw(*lines(_joined(inner)), pen=Pen(0.2) if side < 3 else THIN if side < 8 else Pen(0.35))
        canvas.draw(*lines(_joined(outer)), pen=LINE if grid.spec.room.is_narrow else OUTLINE)
    room = side - (_STREET + 0.4 if grid.streets else 0.9 if side < 8 else 1.8)
    labels = evened([fit(grid.cells[at].label, room, room, min(LARGE, max(NORMAL, side / 2))) for at in boxes])
    _draw_marks(canvas, grid, origin, side)
    for text, box in zip(labels, boxes.values(), strict=True):
        canvas.write(text, box.centre)


def _fill_cells(canvas: Canvas, grid: _Grid, boxes: dict[Point, Box]) -> None:
    def signed(*signs: str) -> list[Box]:
        return [box for at, box in boxes.items() if grid.cells[at].sign in signs]

    # A decorative tint would pass for shading in a grid that has some.
    if not signed("#", *_HALVES):
        given = [box for at, box in boxes.items() if grid.streets or grid.cells[at].label.raw not in ("", "?")]
        canvas.draw(*map(rectangle, given), fill=SOFT if grid.streets else TINT)
    halves = [[box.corners[i] for i in corners] for sign, corners in _HALVES.items() for box in signed(sign)]
    canvas.draw(*map(rectangle, signed("#")), *(polygon(*half) for half in halves), fill=SHADED)
    canvas.draw(*map(rectangle, signed("##")), fill=BLOCKED)
    canvas.draw(*(line(half[0], half[2]) for half in halves), pen=THIN)


def _edges(grid: _Grid) -> tuple[list[Segment], list[Segment]]:
    """Returns the sides that belong to one cell, and those that two share. All run to the right or down."""
    ends = ((0, 1), (0, 1j), (1j, 1 + 1j), (1, 1 + 1j))
    uses = Counter((at + start, at + end) for at in grid.present for start, end in ends)
    return [edge for edge in uses if uses[edge] == 1], [edge for edge in uses if uses[edge] == 2]


def _joined(edges: list[Segment]) -> list[Segment]:
    """Makes one line of the sides that continue each other."""
    known, joined = set(edges), []
    for start, end in edges:
        step = end - start
        if (start - step, start) not in known:
            while (end, end + step) in known:
                end += step
            joined.append((start, end))
    return joined


def _draw_marks(canvas: Canvas, grid: _Grid, origin: Point, side: float) -> None:
    signs = [origin + at * side for at in grid.closed]
    canvas.draw(*(circle(at, _SIGN) for at in signs), fill=PAPER)
    canvas.draw(*(circle(at, _SIGN - 0.3) for at in signs), fill=INK)
    canvas.draw(*(rectangle(Box.at(at, 2.9, 0.9)) for at in signs), fill=PAPER)
    covered = [Box.at(at, _SIGN, _SIGN) for at in signs]
    for at, field in grid.marks:
        text, tag = _mark(grid, at, field)
        if min(-tag.left, tag.right) > 0.9 * side:
            raise text.misfit()
        tag = Box.at(origin + at * side + tag.centre, tag.width, tag.height)
        canvas.draw(rectangle(tag.grown(-0.2), tag.height / 2), fill=PAPER if text else INK, pen=LINE)
        canvas.write(text, tag.centre)
        covered.append(tag.grown(-0.5))
    if any(first.overlaps(second) for first, second in combinations(covered, 2)):
        raise grid.spec.fault(
            msg("Two marks or closed passages of the grid cover each other."),
            msg("Move one of them, or shorten its label."),
        )


def _describe(grid: _Grid) -> str:
    def place(at: Point) -> str:
        return f"({at.real:g} ; {grid.rows - at.imag:g})"

    def cell(at: Point) -> str:
        sign, text = grid.cells[at].sign, grid.cells[at].label.text
        return text if text and sign == "." else phrase(text, _WORDS[sign])

    noun = "Un plan de rues" if grid.streets else "Une grille"
    size = f"de {counted(grid.columns, 'colonne')} et {counted(grid.rows, 'ligne')}."
    words = [phrase(noun, quoted(grid.spec["caption"].text), size)]
    if any(each.sign != "." or each.label.raw for each in grid.cells.values()):
        for y in range(grid.rows):
            words.append(f"Ligne {y + 1} : {', '.join(cell(complex(x, y)) for x in range(grid.columns))}.")
    places = [f"{field.text or 'un point'} en {place(at)}" for at, field in grid.marks]
    places += [f"un passage fermé en {place(at)}" for at in grid.closed]
    if places:
        words.append(f"Le coin en bas à gauche est en (0 ; 0). Il y a {listed(places)}.")
    return " ".join(words)
