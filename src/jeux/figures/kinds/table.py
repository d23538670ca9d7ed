"""This kind draws a table, whose columns are as wide as their labels need."""

from dataclasses import dataclass
from itertools import accumulate

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, counted, phrase, too_large
from jeux.figures.damage import stain
from jeux.figures.fields import Field, grid_word
from jeux.figures.figure import INK, LINE, SOFT, THIN, Room
from jeux.figures.geometry import Box, rectangle
from jeux.figures.labels import NORMAL, Label, label, sizes
from jeux.figures.signs import FILL_WORDS, FILLS, SYMBOLS, draw_symbol, split_sign, spoken

_STAIN = "@@"
_MOST_CELLS = 200


@dataclass(frozen=True)
class _Cell:
    sign: str
    """The sign is a fill, `_` or a stain."""
    content: Field
    word: str
    is_heading: bool

    def text(self, size: float, width: float) -> Label:
        content = self.content.holding("") if self.content.raw in SYMBOLS else self.content
        return label(content, size, width=width, bold=self.is_heading)


def draw(spec: Field) -> Canvas:
    table = _read(spec)
    labels, widths, heights = _layout(table, spec.room)
    canvas = Canvas(_describe(table), grid_word([cell.word for cell in row] for row in table))
    xs, ys = list(accumulate(widths, initial=0.0)), list(accumulate(heights, initial=0.0))
    cells = [
        (cell, labels[y][x], Box(xs[x], ys[y], xs[x + 1], ys[y + 1]))
        for y, row in enumerate(table)
        for x, cell in enumerate(row)
        if cell.sign != "_"
    ]
    canvas.draw(*(rectangle(box) for cell, _, box in cells if cell.is_heading), fill=SOFT)
    for sign, fill in FILLS.items():
        canvas.draw(*(rectangle(box) for cell, _, box in cells if cell.sign == sign != "."), fill=fill)
    canvas.draw(*(rectangle(box) for *_, box in cells), pen=THIN)
    canvas.draw(*(rectangle(box) for cell, _, box in cells if cell.is_heading), pen=LINE)
    body = [corner for cell, _, box in cells if not cell.is_heading for corner in box.corners]
    if body and all(cell.sign != "_" or cell.is_heading for row in table for cell in row):
        canvas.draw(rectangle(Box.around(body)), pen=LINE)
    for cell, text, box in cells:
        if cell.sign == _STAIN:
            canvas.draw(*stain(Box.at(box.centre, min(box.width, 1.7 * box.height), box.height)), fill=INK)
        elif cell.content.raw in SYMBOLS:
            draw_symbol(canvas, cell.content.raw, Box.at(box.centre, *[min(box.width, box.height)] * 2))
        canvas.write(text, box.centre)
    return canvas


def _read(spec: Field) -> list[list[_Cell]]:
    key = spec.one_of("cells", "rows")
    rows = spec[key].even_rows() if key == "cells" else [row.entries() for row in spec[key].entries()]
    if len({len(row) for row in rows}) > 1:
        raise spec[key].fault(
            msg("The rows of the table do not all have the same number of cells."),
            msg("Write a dot where there is none."),
        )
    if len(rows) * len(rows[0]) > _MOST_CELLS:
        raise too_large()
    headings = spec["headings"].raw or "top"
    top, left = headings in ("top", "both"), headings in ("left", "both")
    return [
        [_cell(each, (top and not y) or (left and not x)) for x, each in enumerate(row)] for y, row in enumerate(rows)
    ]


def _cell(field: Field, is_heading: bool) -> _Cell:
    word = field.filled
    if word.startswith(_STAIN):
        return _Cell(_STAIN, field.holding(""), word.removeprefix(_STAIN) or word, is_heading)
    sign, text = ("_", "") if word == "_" else split_sign(word)
    return _Cell(sign, field.holding(text), word, is_heading)


def _layout(table: list[list[_Cell]], room: Room) -> tuple[list[list[Label]], list[float], list[float]]:
    """Returns the labels, the widths of the columns and the heights of the rows. Labels wrap only if they must."""
    for wrap in (60, 22, 12):
        for size in sizes(NORMAL):
            labels = [[cell.text(size, wrap) for cell in row] for row in table]
            widths = [max(5, *(each.width + 1.8 for each in column)) for column in zip(*labels, strict=True)]
            heights = [max(1.2 * size + 0.7, *(each.height + 0.7 for each in row)) for row in labels]
            across, down = room.across - sum(widths), room.down - sum(heights)
            if min(across, down) >= 0:
                return labels, _widened(widths, across, 11), _widened(heights, min(down, max(0, 34 - sum(heights))), 7)
    raise too_large()


def _widened(lengths: list[float], spare: float, wanted: float) -> list[float]:
    """Shares out the spare room, towards lengths that are even and comfortable."""
    lacks = [max(wanted, length + 0.15 * wanted) - length for length in lengths]
    share = min(1, spare / sum(lacks))
    return [length + share * lack for length, lack in zip(lengths, lacks, strict=True)]


def _describe(table: list[list[_Cell]]) -> str:
    def words(cell: _Cell) -> str:
        look = "une tache" if cell.sign == _STAIN else "" if cell.sign in "._" else FILL_WORDS[cell.sign]
        return phrase(spoken(cell.content), look) or "vide"

    rows = (f"Ligne {rank} : {' ; '.join(map(words, row))}." for rank, row in enumerate(table, 1))
    return phrase(f"Un tableau de {counted(len(table[0]), 'colonne')} et {counted(len(table), 'ligne')}.", *rows)
