"""This kind draws a pyramid of bricks, each of which rests on two."""

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, counted, phrase, too_large
from jeux.figures.fields import Field, grid_word
from jeux.figures.figure import ACCENT, LINE, PAPER, SHADED, TINT, Fill
from jeux.figures.geometry import Box, rectangle
from jeux.figures.labels import LARGE, evened, fit

_MOST_ROWS = 6
_JOINT = 0.7
_PLINTH = 1.3


def draw(spec: Field) -> Canvas:
    rows = _read(spec["rows"])
    cells = [cell for row in rows for cell in row]
    width = min(15.5, (spec.room.across - 3) / len(rows), spec.room.unit)
    has_fractions = any("/" in _content(cell).text for cell in cells)
    height = min(9, (43 if has_fractions else 34) / len(rows), (spec.room.down - _JOINT - _PLINTH) / len(rows))
    boxes = [
        Box.at(complex((i - level / 2) * width, level * height), width - _JOINT, height - _JOINT)
        for level, row in enumerate(rows)
        for i in range(len(row))
    ]
    canvas = Canvas(_describe(rows), grid_word([cell.raw for cell in row] for row in rows), unit=width)
    for fill in (TINT, PAPER, SHADED):
        bricks = (rectangle(box, 1.3) for cell, box in zip(cells, boxes, strict=True) if _fill(cell) == fill)
        canvas.draw(*bricks, fill=fill, pen=LINE)
    ground = boxes[-1].bottom + _JOINT
    plinth = Box(-boxes[-1].right - 1.5, ground, boxes[-1].right + 1.5, ground + _PLINTH)
    canvas.draw(rectangle(plinth, _PLINTH / 2), fill=ACCENT, pen=LINE)
    labels = [fit(_content(cell), width - _JOINT - 1.4, height - _JOINT - 0.7, 0.9 * LARGE) for cell in cells]
    for text, box in zip(evened(labels), boxes, strict=True):
        canvas.write(text, box.centre)
    return canvas


def _read(field: Field) -> list[list[Field]]:
    rows = [[cell.holding(cell.filled) for cell in row] for row in field.rows()]
    for number, row in enumerate(rows, 1):
        if len(row) != number:
            raise field.fault(
                msg("Row {row} of the pyramid has the wrong number of bricks: {count}.", row=number, count=len(row)),
                msg("Write one brick on the first line and one more on each line, with a dot for a blank one."),
            )
    if len(rows) > _MOST_ROWS:
        raise too_large(field.where)
    return rows


def _content(cell: Field) -> Field:
    return cell.holding("" if cell.raw == "." else cell.raw.removeprefix("#"))


def _fill(cell: Field) -> Fill:
    """Returns a brick's fill, which is white if the pupil has to fill it in."""
    return SHADED if cell.raw.startswith("#") else PAPER if cell.raw in (".", "?") else TINT


def _describe(rows: list[list[Field]]) -> str:
    def words(cell: Field) -> str:
        return phrase(_content(cell).text or "vide", "(en couleur)" if _fill(cell) == SHADED else "")

    levels = " ; ".join(", ".join(map(words, row)) for row in rows)
    return f"Une pyramide de {counted(len(rows), 'étage')}, du sommet à la base : {levels}."
