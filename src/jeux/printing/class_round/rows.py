"""A riddle's row on a pupil's sheet: where its parts go, and the least height that leaves room to work.

Lengths are in millimetres, from the row's top left corner. The answer line is always at its bottom right.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from jeux.classroom.pupils import Needs
from jeux.core.messages import msg
from jeux.core.problems import Problem
from jeux.printing.class_round.measuring import Block, measure
from jeux.printing.sheets import PAGE_AREA
from jeux.riddles.bank import Riddle

_WIDTH = PAGE_AREA[0]
_SIDE = 2.5
_GAP = 1.2
_ROOM_TO_WORK = 1200  # mm²
_ROOM_WITH_A_HINT = 850  # or else one pupil's hints would cost the whole level a riddle
_ROOM_WITH_A_FIGURE = 600  # the figure itself is a place to work
_TALL_FIGURE, _MOST_REDUCED = 34, 0.85
_LEAST_STRIP = 7  # nobody can write in less


@dataclass(frozen=True)
class Style:
    """The text is either beside the column that ends with the answer line or, in large print, above it."""

    points: float
    hint_points: float
    hints: bool
    large: bool = False
    text_width: float = 112
    column: float = 74
    heading: float = 7
    answer: float = 8.5
    scale: float = 1

    @classmethod
    def of(cls, level: int, needs: Needs) -> "Style":
        if needs.large_print:
            return cls(18, 16, needs.hints, True, 187, column=90, heading=9, answer=12, scale=1.3)
        return cls(14, 11, needs.hints) if level == 1 else cls(12, 10, needs.hints)

    @property
    def column_left(self) -> float:
        return _WIDTH - self.column - _GAP


class Placed(NamedTuple):
    block: Block
    left: float
    top: float
    height: float

    @property
    def bottom(self) -> float:
        return self.top + self.height


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Row:
    riddle: Riddle
    text: Placed
    hint: Placed | None
    figure: Area | None
    height: float


Rows = Mapping[tuple[int, Style], Row]
"""By the riddle's number."""


def measured_rows(wanted: Iterable[tuple[Riddle, Style]]) -> Rows:
    """All in one layout."""
    riddles = {(riddle.number, style): riddle for riddle, style in wanted}
    blocks = {
        block: too_long(riddle, "hint" if block.title is None else "text")
        for (_, style), riddle in riddles.items()
        for block in (_text(riddle, style), *_hints(riddle, style))
    }
    heights = measure(blocks)
    return {
        (number, style): min(_arrangements(riddle, style, heights), key=lambda row: row.height)
        for (number, style), riddle in riddles.items()
    }


def too_long(riddle: Riddle, key: str = "text") -> Problem:
    if key == "hint":
        return riddle.problem(msg("The hint does not fit on a pupil's sheet."), msg("Shorten it."), (key,))
    shorten = msg("Shorten it, or make the figure less tall.") if riddle.figure else msg("Shorten it.")
    return riddle.problem(msg("The text does not fit on a pupil's sheet."), shorten, (key,))


def _text(riddle: Riddle, style: Style) -> Block:
    number = style.heading * (0.45 + 0.42 * max(3, len(str(riddle.number))))
    tokens = style.heading * riddle.reward.total
    return Block(riddle.text, style.points, style.text_width, riddle.title, (round(number, 2), tokens))


def _hints(riddle: Riddle, style: Style) -> list[Block]:
    """As it would be under the text, and in the column."""
    widths = (style.text_width, style.column) if style.hints and riddle.hint else ()
    return [Block(riddle.hint, style.hint_points, width) for width in widths]


def _arrangements(riddle: Riddle, style: Style, heights: Mapping[Block, float]) -> Iterator[Row]:
    block = _text(riddle, style)
    text = Placed(block, _SIDE, 0, heights[block])
    if not (hints := _hints(riddle, style)):
        yield _row(riddle, style, text, None)
        return
    wide, narrow = hints
    yield _row(riddle, style, text, Placed(wide, _SIDE, text.bottom, heights[wide]))
    top = text.bottom if style.large else _GAP
    yield _row(riddle, style, text, Placed(narrow, style.column_left, top, heights[narrow]))


def _row(riddle: Riddle, style: Style, text: Placed, hint: Placed | None) -> Row:
    """`left` and `right` are how far down the row is filled, beside the column and in it."""
    left = hint.bottom if hint and hint.left == _SIDE else text.bottom
    right = hint.bottom if hint and hint.left != _SIDE else left if style.large else 0
    figure, beside = None, 0.0
    if riddle.figure:
        scale = style.scale if style.large else min(1, max(_TALL_FIGURE / riddle.figure.height, _MOST_REDUCED))
        width, height = riddle.figure.width * scale, riddle.figure.height * scale
        if style.large:
            figure = Area(_SIDE + _GAP, left + _GAP, width, height)
            left, beside = figure.top + height + _GAP, style.column_left - figure.left - width
        else:
            figure = Area(_WIDTH - 2 * _GAP - width, right + _GAP, width, height)
            right, beside = figure.top + height, style.column - width
    room = (_ROOM_WITH_A_FIGURE if figure else _ROOM_WITH_A_HINT if hint else _ROOM_TO_WORK) * style.scale**2
    room -= _usable(beside) * figure.height if figure else 0
    return Row(riddle, text, hint, figure, _least_height(style, left, right + style.answer + 2 * _GAP, room))


def _least_height(style: Style, left: float, right: float, room: float) -> float:
    height = max(left, right)
    while _usable(height - left) * style.column_left + _usable(height - right) * style.column < room:
        height += 0.5
    return height


def _usable(strip: float) -> float:
    return strip if strip >= _LEAST_STRIP else 0
