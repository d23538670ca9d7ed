"""A riddle's choices are drawn under its figure, each with a letter and a box to tick, and become part of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from jeux.core.french import typeset
from jeux.core.keys import LETTERS
from jeux.figures.canvas import Canvas
from jeux.figures.fields import Field
from jeux.figures.figure import LINE, MAX_WIDTH, PAPER, TEXT_CHOICES, Figure, Picture, Room, Shape, Text
from jeux.figures.geometry import Box, Point, rectangle
from jeux.figures.illustration import Illustration
from jeux.figures.kinds import choices_in_a_row
from jeux.figures.labels import NORMAL, Label, label

"""This is the kind of a figure that holds only written choices, and so is no picture."""

_BOX, _LETTER = 4.6, 3.8
_TICK_WIDTH = _LETTER + _BOX
_GAP, _BETWEEN_ROWS = 2.5, 2.2
_UNDER_THE_FIGURE = 3.6
_ANY_HEIGHT = Room(MAX_WIDTH, 1000)


@dataclass(frozen=True)
class IllustratedChoices(Figure):
    """These choices leave room at their top, in the middle, for a teacher's own picture."""

    illustration: Illustration | None = None

    @property
    def texts(self) -> tuple[str, ...]:
        return (*super().texts, *(self.illustration.texts if self.illustration else ()))


def written_choices(texts: Sequence[Field], size: float) -> Figure:
    """Sets the texts in as many columns as keep each on one line, or else one under the other."""
    widest = max(label(text, size).width for text in texts) + _TICK_WIDTH + 1.5
    columns = next((n for n in (len(texts), 3, 2) if n * (widest + _GAP) - _GAP < MAX_WIDTH - 1), 1)
    columns = ceil(len(texts) / ceil(len(texts) / columns))
    labels = [label(text, size, width=MAX_WIDTH - _TICK_WIDTH - 2.5, bold=False) for text in texts]
    pitch = min((MAX_WIDTH - 1 + _GAP) / columns, widest + 4 * _GAP)
    canvas, top = Canvas(), 0.0
    for first in range(0, len(labels), columns):
        row = labels[first : first + columns]
        height = max(_BOX, *(each.height for each in row))
        for rank, text in enumerate(row):
            left = complex(rank * pitch, top + height / 2)
            _tick_box(canvas, LETTERS[first + rank], left)
            _write_flush_left(canvas, text, left + _TICK_WIDTH + 1.5)
        top += height + _BETWEEN_ROWS
    return canvas.figure(TEXT_CHOICES, _described([text.text for text in labels]), _ANY_HEIGHT)


def pictured_choices(figures: Sequence[Figure], *, in_one_row: bool) -> Figure:
    """Sets the figures side by side, each above its letter and its box."""
    columns = choices_in_a_row(len(figures), in_one_row=in_one_row)
    tick = Canvas()
    _tick_box(tick, LETTERS[0], 0)
    slot = max(tick.bounds().width + 0.01, *(each.width for each in figures))
    pitch = min(slot + 4 * _GAP, (MAX_WIDTH - slot) / (columns - 1))
    placed, top = [], 0.0
    for first in range(0, len(figures), columns):
        row = figures[first : first + columns]
        height = max(each.height for each in row)
        for rank, figure in enumerate(row):
            middle = slot / 2 + (rank + (columns - len(row)) / 2) * pitch
            _tick_box(tick := Canvas(), LETTERS[first + rank], 0)
            box = tick.figure(TEXT_CHOICES, "", _ANY_HEIGHT)
            placed.append((figure, complex(middle - figure.width / 2, top + (height - figure.height) / 2)))
            placed.append((box, complex(middle - box.width / 2, top + height + 1)))
        top += height + 1 + box.height + _BETWEEN_ROWS
    description = _described([each.description for each in figures])
    return _joined(figures[0].kind, description, slot + (columns - 1) * pitch, top - _BETWEEN_ROWS, placed)


def with_choices(figure: Figure | Illustration | None, choices: Figure) -> Figure:
    """Returns one figure, with the choices under the riddle's own."""
    if figure is None:
        return choices
    width, top = max(figure.width, choices.width), figure.height + _UNDER_THE_FIGURE
    placed = [(figure, complex((width - figure.width) / 2))] if isinstance(figure, Figure) else []
    placed.append((choices, complex((width - choices.width) / 2, top)))
    description = f"{figure.description} {choices.description}".strip()
    whole = _joined(figure.kind, description, width, top + choices.height, placed)
    return whole if isinstance(figure, Figure) else IllustratedChoices(**vars(whole), illustration=figure)


def _tick_box(canvas: Canvas, letter: str, left: Point) -> None:
    canvas.write_sign(letter, left + _LETTER / 2 - 0.4, NORMAL)
    canvas.draw(rectangle(Box.at(left + _LETTER + _BOX / 2, _BOX, _BOX), 0.7), fill=PAPER, pen=LINE)
    canvas.draw(rectangle(Box.at(left + _LETTER / 2, _LETTER, _BOX)))  # unseen: it keeps the letter's room


def _write_flush_left(canvas: Canvas, text: Label, left: Point) -> None:
    top = left.imag - text.height / 2
    lines = [replace(text, lines=(line,)) for line in text.lines]
    spare = (text.height - sum(line.height for line in lines)) / len(lines)
    for line in lines:
        canvas.write(line, complex(left.real + line.width / 2, top + (line.height + spare) / 2))
        top += line.height + spare


def _described(choices: Sequence[str]) -> str:
    return " ".join(typeset(f"Choix {LETTERS[n]} : {each.rstrip('.')}.") for n, each in enumerate(choices))


def _joined(kind: str, description: str, width: float, height: float, placed: Sequence[tuple[Figure, Point]]) -> Figure:
    """Returns the figure that these make together, each with its top left corner at its point."""
    shapes: list[Shape] = []
    lettering: list[Text] = []
    pictures: list[Picture] = []
    for figure, at in placed:
        shapes += [replace(s, paths=tuple(path.mapped(at.__add__) for path in s.paths)) for s in figure.shapes]
        lettering += [replace(text, at=text.at + at) for text in figure.lettering]
        pictures += [replace(each, x=each.x + at.real, y=each.y + at.imag) for each in figure.pictures]
    size, grain = (ceil(width * 100) / 100, ceil(height * 100) / 100), min(figure.grain for figure, _ in placed)
    return Figure(kind, description, *size, tuple(shapes), tuple(lettering), tuple(pictures), grain=grain)
