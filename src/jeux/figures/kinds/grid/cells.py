"""A grid's cells are drawn here: their fills, the lines between them, and what they bear."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from jeux.figures.canvas import Canvas
from jeux.figures.figure import INK, LINE, OUTLINE, SHADED, SOFT, THIN, TINT, Pen, Tone
from jeux.figures.geometry import Box, Path, Point, Segment, between, circle, line, polygon, rectangle, sides
from jeux.figures.kinds.grid.reading import HALVES, Grid
from jeux.figures.labels import LARGE, NORMAL, Label, evened, fit
from jeux.figures.signs import FILLS

STREET = 2.6

_LANE = Pen(0.25, Tone.ACCENT)
_CORNERS = (0, 1, 1 + 1j, 1j)


@dataclass(frozen=True)
class Placed:
    """A placed grid has its top left corner at `origin`, and cells of this `side`."""

    grid: Grid
    origin: Point
    side: float

    def point(self, at: Point) -> Point:
        return self.origin + at * self.side

    def box(self, at: Point) -> Box:
        return Box.at(self.point(at + 0.5 + 0.5j), self.side, self.side)

    def lines(self, edges: Iterable[Segment]) -> list[Path]:
        return [line(self.point(start), self.point(end)) for start, end in edges]


def fill_cells(canvas: Canvas, placed: Placed) -> None:
    grid = placed.grid

    def signed(*signs: str) -> list[Box]:
        return [placed.box(at) for at, cell in grid.cells.items() if cell.sign in signs]

    # A decorative tint would pass for shading in a grid that has some.
    if not (signed("#", "::", "~~", *HALVES) or grid.spec["maze"].flag or grid.spec["lines"]):
        given = [placed.box(at) for at, cell in grid.present.items() if grid.streets or cell.label.raw not in ("", "?")]
        canvas.draw(*map(rectangle, given), fill=SOFT if grid.streets else TINT)
    halves = [[box.corners[i] for i in corners] for sign, corners in HALVES.items() for box in signed(sign)]
    canvas.draw(*map(rectangle, signed("#")), *(polygon(*half) for half in halves), fill=SHADED)
    for sign in ("##", "::", "~~"):
        canvas.draw(*map(rectangle, signed(sign)), fill=FILLS[sign])
    canvas.draw(*(line(half[0], half[2]) for half in halves), pen=THIN)


def rule_cells(canvas: Canvas, placed: Placed) -> None:
    grid, side, style = placed.grid, placed.side, placed.grid.spec["lines"].raw
    outer, inner = _edges(grid)
    outline = LINE if grid.spec.room.is_narrow else OUTLINE
    if grid.streets:
        streets = placed.lines(joined(outer + inner))
        canvas.draw(*streets, pen=Pen(STREET))
        canvas.draw(*streets, pen=Pen(STREET - 0.7, Tone.PAPER))
        canvas.draw(*placed.lines((between(a, b, 0.38), between(b, a, 0.38)) for a, b in outer + inner), pen=_LANE)
    elif style:
        corners = dict.fromkeys(end for edge in outer + inner for end in edge) if style == "dots" else ()
        canvas.draw(*(circle(placed.point(at), min(0.4, side / 12)) for at in corners), fill=INK)
        canvas.draw(*placed.lines(joined(outer) if style == "frame" else ()), pen=outline)
        canvas.draw(*placed.lines(joined(_outlines(grid))), pen=outline)
    elif grid.spec["maze"].flag:
        canvas.draw(*placed.lines(joined(outer + inner)), pen=Pen(0.12, Tone.MID))
    else:
        fine = side < 3 or grid.walls
        canvas.draw(*placed.lines(joined(inner)), pen=Pen(0.2) if fine else THIN if side < 8 else Pen(0.35))
        canvas.draw(*placed.lines(_seams(grid, inner)), pen=Pen(0.3, Tone.PAPER))
        canvas.draw(*placed.lines(joined(outer)), pen=outline)


def cell_labels(placed: Placed) -> dict[Point, Label]:
    """Returns the label of each cell, all of one size."""
    side, cells = placed.side, placed.grid.present
    room = side - (STREET + 0.4 if placed.grid.streets else 0.9 if side < 8 else 1.8)
    labels = [fit(cell.label, room, room, min(LARGE, max(NORMAL, side / 2))) for cell in cells.values()]
    return dict(zip(cells, evened(labels), strict=True))


def joined(edges: list[Segment]) -> list[Segment]:
    """Makes one line of the sides that continue each other."""
    known, lines = set(edges), []
    for start, end in edges:
        step = end - start
        if (start - step, start) not in known:
            while (end, end + step) in known:
                end += step
            lines.append((start, end))
    return lines


def _edges(grid: Grid) -> tuple[list[Segment], list[Segment]]:
    """Returns the sides that belong to one cell, and those that two share. All run to the right or down."""
    ends = ((0, 1), (0, 1j), (1j, 1 + 1j), (1, 1 + 1j))
    uses = Counter((at + start, at + end) for at in grid.present for start, end in ends)
    return [edge for edge in uses if uses[edge] == 1], [edge for edge in uses if uses[edge] == 2]


def _seams(grid: Grid, inner: list[Segment]) -> list[Segment]:
    """Returns the sides between two black cells, which in a small grid could not be counted without them."""

    def is_seam(start: Point, end: Point) -> bool:
        return grid.cells[start].sign == grid.cells[end - 1 - 1j].sign == "##"

    return [edge for edge in inner if is_seam(*edge)] if grid.spec.room.is_reduced else []


def _outlines(grid: Grid) -> list[Segment]:
    """Returns the sides and diagonals that part one fill from another, or from a blank."""
    fills = defaultdict(list)
    for at, cell in grid.present.items():
        corners = [at + _CORNERS[i] for i in HALVES.get(cell.sign, range(4))]
        for ends in sides(corners) if cell.sign != "." else ():
            start, end = sorted(ends, key=lambda point: (point.real, point.imag))
            fills[start, end].append("#" if cell.sign in HALVES else cell.sign)
    return [edge for edge, signs in fills.items() if len(signs) == 1 or signs[0] != signs[1]]
