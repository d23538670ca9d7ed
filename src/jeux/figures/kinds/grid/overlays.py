"""What lies over a grid's cells or around them is drawn here: walls, axes, paths, marks and headings."""

from collections.abc import Mapping
from itertools import combinations

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas
from jeux.figures.fields import Field
from jeux.figures.figure import ACCENT, INK, LINE, PAPER, Pen, Tone
from jeux.figures.geometry import Box, Point, circle, line, rectangle, unit
from jeux.figures.kinds.grid.cells import STREET, Placed, joined
from jeux.figures.kinds.grid.reading import SIDES, Cell, Grid, Route
from jeux.figures.labels import SMALL, Label, evened, fit, label
from jeux.figures.signs import arrow_head, draw_symbol

_SIGN = 2.4
_HEADING = 3.6
_HEADING_GAP = 1.1
_SYMBOL = 5


def overhang(grid: Grid) -> Point:
    """Returns how far marks, signs and axes may stick out of the grid, across and down."""
    least = 2 * _SIGN if grid.closed else STREET if grid.streets else 0
    tags = [Box.at(0, least, least), *(_mark(grid, *mark)[1] for mark in grid.marks)]
    tags += [Box.at(0, 0.4, 0.4)] if grid.walls else []
    for start, end in grid.axes:
        tags.append(Box.around(sign * unit(end - start) * _axis_reach(grid) for sign in (-1, 1)))
    for at, cell in grid.doors.items():
        size = _size(cell)
        tags.append(Box.at(0, size.real * (at.real in (0, grid.columns)), size.imag * (at.imag in (0, grid.rows))))
    return complex(max(max(tag.right, -tag.left) for tag in tags), max(tag.bottom for tag in tags))


def margin(grid: Grid, key: str) -> float:
    """Returns the room that the headings of one side take."""
    sizes = [_size(cell) for cell in grid.headings.get(key, ())]
    return max(((size.imag if SIDES[key].imag else size.real) + _HEADING_GAP for size in sizes), default=0)


def widest_heading(grid: Grid) -> float:
    """Returns the width of the widest heading of a column."""
    return max((_size(cell).real for key in ("top", "bottom") for cell in grid.headings.get(key, ())), default=0)


def draw_lines(canvas: Canvas, placed: Placed) -> None:
    """Draws the walls, and then the axes, each on a white band that hides the line under it."""
    grid, side = placed.grid, placed.side
    canvas.draw(*placed.lines(joined(grid.walls)), pen=Pen(min(1.1, 0.35 + side / 9)))
    reaches = [unit(end - start) * _axis_reach(grid) / side for start, end in grid.axes]
    axes = placed.lines((start - reach, end + reach) for (start, end), reach in zip(grid.axes, reaches, strict=True))
    width = 0.4 if grid.spec.room.is_narrow else 0.55
    canvas.draw(*axes, pen=Pen(width + 0.3, Tone.PAPER))
    canvas.draw(*axes, pen=Pen(width, dashed=True))


def draw_routes(canvas: Canvas, placed: Placed, labels: Mapping[Point, Label]) -> None:
    """Draws the paths, which pass under the labels."""
    for route in placed.grid.routes:
        _draw_route(canvas, placed, route)
    crossed = dict.fromkeys(at for route in placed.grid.routes for at in route.cells[1:-1] if labels.get(at))
    tags = (labels[at].box(placed.box(at).centre).grown(0.4) for at in crossed)
    canvas.draw(*(rectangle(tag, 1) for tag in tags), fill=PAPER)


def draw_doors(canvas: Canvas, placed: Placed) -> None:
    for at, cell in placed.grid.doors.items():
        centre, text = placed.point(at), label(cell.label, SMALL)
        if cell.symbol:
            draw_symbol(canvas, cell.symbol, Box.at(centre, *[min(_SYMBOL, 0.9 * placed.side)] * 2))
        else:
            canvas.draw(rectangle(text.box(centre).grown(0.3), 1), fill=PAPER)
            canvas.write(text, centre)


def draw_headings(canvas: Canvas, placed: Placed) -> None:
    grid, side, pending = placed.grid, placed.side, []
    for key, cells in grid.headings.items():
        way, depth = SIDES[key], margin(grid, key) - _HEADING_GAP + 1e-6
        first = {"top": 0.5, "bottom": 0.5 + grid.rows * 1j, "left": 0.5j, "right": grid.columns + 0.5j}[key]
        for rank, cell in enumerate(cells):
            foot = placed.point(first + rank * (1 if way.imag else 1j))
            if cell.symbol:
                size = min(_SYMBOL, side)
                draw_symbol(canvas, cell.symbol, Box.at(foot + way * (size / 2 + 0.5), size, size))
            room = (side - 0.3, depth) if way.imag else (depth, side - 0.2)
            pending.append((fit(cell.label, *room, _HEADING), foot, way))
    for text, (_, foot, way) in zip(evened([text for text, *_ in pending]), pending, strict=True):
        canvas.write(text, text.beside(foot, way, _HEADING_GAP))


def draw_marks(canvas: Canvas, placed: Placed) -> None:
    grid = placed.grid
    signs = [placed.point(at) for at in grid.closed]
    canvas.draw(*(circle(at, _SIGN) for at in signs), fill=PAPER)
    canvas.draw(*(circle(at, _SIGN - 0.3) for at in signs), fill=INK)
    canvas.draw(*(rectangle(Box.at(at, 2.9, 0.9)) for at in signs), fill=PAPER)
    covered = [Box.at(at, _SIGN, _SIGN) for at in signs]
    for at, field in grid.marks:
        text, tag = _mark(grid, at, field)
        if min(-tag.left, tag.right) > 0.9 * placed.side:
            raise text.misfit()
        tag = Box.at(placed.point(at) + tag.centre, tag.width, tag.height)
        canvas.draw(rectangle(tag.grown(-0.2), tag.height / 2), fill=PAPER if text else INK, pen=LINE)
        canvas.write(text, tag.centre)
        covered.append(tag.grown(-0.5))
    if any(first.overlaps(second) for first, second in combinations(covered, 2)):
        raise grid.spec.fault(
            msg("Two marks or closed passages of the grid cover each other."),
            msg("Move one of them, or shorten its label."),
        )


def _axis_reach(grid: Grid) -> float:
    return 0.8 if grid.spec.room.is_narrow else 2.2


def _size(cell: Cell) -> Point:
    """Returns the width and the height of a heading or a door."""
    text = label(cell.label, _HEADING)
    return complex(_SYMBOL, _SYMBOL) if cell.symbol else complex(text.width, text.height)


def _mark(grid: Grid, at: Point, field: Field) -> tuple[Label, Box]:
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


def _draw_route(canvas: Canvas, placed: Placed, route: Route) -> None:
    """Draws a path from a dot to an arrow head. It stops short of what its first and last cells bear."""
    side, cells = placed.side, placed.grid.cells
    points = [placed.box(at).centre for at in route.cells]
    width, head = min(0.9, 0.2 + side / 11), min(2.6, 0.42 * side)
    first, last = unit(points[1] - points[0]), unit(points[-1] - points[-2])
    is_loop, has_dot = route.cells[-1] in route.cells[:-1], not cells[route.cells[0]].is_marked
    tip = points[-1] + last * side * (-0.38 if cells[route.cells[-1]].is_marked else -0.15 if is_loop else 0.15)
    start = points[0] if has_dot else points[0] + first * 0.4 * side
    stroke = line(start, *points[1:-1], tip - last * 0.8 * head)
    canvas.draw(stroke, pen=Pen(width + 0.5, Tone.PAPER))
    canvas.draw(stroke, pen=Pen(0.6 * width if route.is_dashed else width, Tone.ACCENT, route.is_dashed))
    canvas.draw(arrow_head(tip, last, head), fill=INK)
    if has_dot:
        canvas.draw(circle(start, 1.1 * width), fill=ACCENT, pen=Pen(0.3))
