"""This kind draws grids of square cells, street maps and mazes. They are laid out here, side by side.

reading    the data becomes a grid
cells      the fills, the lines and the labels
overlays   the walls, axes, paths, marks and headings
words      the description
"""

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, too_large
from jeux.figures.fields import Field, alone_or_listed
from jeux.figures.figure import Room
from jeux.figures.kinds.grid import overlays
from jeux.figures.kinds.grid.cells import Placed, cell_labels, fill_cells, rule_cells
from jeux.figures.kinds.grid.overlays import margin, overhang
from jeux.figures.kinds.grid.reading import Grid, read_grid
from jeux.figures.kinds.grid.words import describe
from jeux.figures.labels import Label, evened, fit, label
from jeux.figures.signs import draw_symbol

_GAP = 4


def draw(spec: Field) -> Canvas:
    grids = [read_grid(each) for each in alone_or_listed(spec, "grids", msg("Move it into each of the grids."))]
    room = (spec.room.across - _GAP * (len(grids) - 1)) / len(grids)
    captions = evened([fit(grid.spec["caption"], room, 10, bold=False) for grid in grids])
    side = _side(grids, captions, spec.room)
    canvas, left = Canvas(" ".join(map(describe, grids)), *(grid.word for grid in grids), unit=side), 0.0
    canvas.is_fine = spec.room.is_reduced and side < 4.5
    below = max(overhang(grid).imag + margin(grid, "bottom") for grid in grids) + 1.5
    for grid, caption in zip(grids, captions, strict=True):
        width = max(grid.columns * side + _beside(grid), caption.width)
        middle = left + width / 2
        shift = (margin(grid, "left") - margin(grid, "right")) / 2
        _draw_grid(canvas, Placed(grid, complex(middle + shift - grid.columns * side / 2, -grid.rows * side), side))
        canvas.write(caption, caption.beside(middle, 1j, below))
        left += width + _GAP
    return canvas


def _beside(grid: Grid) -> float:
    """Returns the width of all that stands to the left and to the right of the cells."""
    return 2 * overhang(grid).real + margin(grid, "left") + margin(grid, "right")


def _side(grids: list[Grid], captions: list[Label], room: Room) -> float:
    """Returns the side of a cell, which is as large as the labels need and the room allows."""
    rows = max(grid.rows for grid in grids)
    labels = [label(cell.label) for grid in grids for cell in grid.cells.values() if cell.label.raw]
    down = room.down - max(caption.height + 1.5 if caption else 0 for caption in captions)
    down -= 2 * max(overhang(grid).imag for grid in grids)
    down -= sum(max(margin(grid, key) for grid in grids) for key in ("top", "bottom"))
    smallest = 6 if any(grid.streets or grid.closed for grid in grids) else 1.8 if room.is_reduced else 3
    needed = [*(max(x.width + 2.5, x.height + 2) for x in labels), *(overlays.widest_heading(x) + 1 for x in grids)]
    side = min(max([min(11.5, 35 / rows), 1.5 * smallest, *needed]), down / rows, room.unit)
    widths = [(grid.columns, _beside(grid), caption.width) for grid, caption in zip(grids, captions, strict=True)]
    while side >= smallest:
        total = sum(max(columns * side + beside, caption) for columns, beside, caption in widths)
        if total + _GAP * (len(grids) - 1) <= room.across + 1e-6:
            return side
        side -= 0.1
    raise too_large()


def _draw_grid(canvas: Canvas, placed: Placed) -> None:
    fill_cells(canvas, placed)
    rule_cells(canvas, placed)
    labels = cell_labels(placed)
    overlays.draw_lines(canvas, placed)
    overlays.draw_routes(canvas, placed, labels)
    for at, cell in placed.grid.cells.items():
        if cell.symbol:
            draw_symbol(canvas, cell.symbol, placed.box(at))
    overlays.draw_doors(canvas, placed)
    overlays.draw_marks(canvas, placed)
    overlays.draw_headings(canvas, placed)
    for at, text in labels.items():
        canvas.write(text, placed.box(at).centre)
