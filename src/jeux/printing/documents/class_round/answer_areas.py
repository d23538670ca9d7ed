"""An answer area is where a pupil answers one riddle: boxes for digits, a line for words, or a word on ticking.

How many boxes it has depends on the kind of answer, and never on the key's length. Lengths are in millimetres, from the
bottom left corner of the riddle's row until the area is `moved` to its page.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from jeux.core.keys import Answer, Kind, read_number
from jeux.marking.scans.sides import Box, BoxRow, BoxRun, FieldKind, around
from jeux.printing.fonts import BOLD
from jeux.printing.lettering import fit_label, line_width
from jeux.riddles.bank import Riddle

UNIT_BOX = (36, 5.6)

_LEFT, _RIGHT = 1.2, 190.8
_BETWEEN_BOXES, _BETWEEN_ROWS = 1.2, 3
_CLEAR = 2.2  # nothing is printed so near a box, or a scan would take it for handwriting
_UNDER_THE_BOXES = 2.4
_TAB = (24, 4)  # a label that stands above its boxes
_LINE = 5  # a line is as long as so many boxes
_SIGN_WIDTHS = {"": 0, ",": 6, "/": 6.6, " h ": 7, " min": 9.6}
_SHORT_UNIT, _SMALLEST_SHORT_UNIT = 7.4, 9.5  # a unit so narrow lets the boxes stand beside the riddle's text

_Runs = tuple[tuple[int, str], ...]
"""This gives each run's number of boxes, and the sign that follows it."""

_WHOLE: _Runs = ((5, ""),)
_DECIMAL: _Runs = ((3, ","), (3, ""))
_FRACTION: _Runs = ((3, "/"), (3, ""))
_TIME: _Runs = ((2, " h "), (2, ""))
_DURATION: _Runs = ((2, " h "), (2, " min"))


class Sizes(NamedTuple):
    """An area has these sizes: a digit's box, the side of a minus box, a label's width, a circle's diameter."""

    width: float = 9
    height: float = 11
    minus: float = 6
    label: float = 14
    circle: float = 6.2
    unit_points: float = 11.5
    scale: float = 1


LARGE_SIZES = Sizes(11, 13.5, 7, 19, 8.6, 14, 1.3)


@dataclass(frozen=True)
class AnswerArea:
    """An area is white over its `ground`. Each of its `rows` has a label, and the first is followed by the unit.

    That of a choice has no row, since the boxes to tick are in the riddle's figure.
    """

    kind: FieldKind
    ground: Box
    circle: Box
    rows: tuple[BoxRow, ...] = ()
    labels: tuple[Box, ...] = ()
    unit: Box | None = None
    unit_points: float = 0

    @property
    def boxes(self) -> list[Box]:
        """Returns the boxes of all its rows."""
        return [box for row in self.rows for box in row.boxes]

    @property
    def signs(self) -> list[tuple[str, Box]]:
        """Returns each sign that is printed among the boxes, with the box before it."""
        return [(run.then.strip(), run.boxes[-1]) for row in self.rows for run in row.runs if run.then]

    def moved(self, down: float) -> "AnswerArea":
        """Returns the same area, so much lower."""

        def lower(box: Box) -> Box:
            return rounded(box._replace(y=box.y + down))

        rows = tuple(
            BoxRow(tuple(BoxRun(tuple(map(lower, boxes)), then) for boxes, then in runs), sign and lower(sign))
            for runs, sign in self.rows
        )
        labels, unit = tuple(map(lower, self.labels)), self.unit and lower(self.unit)
        return AnswerArea(self.kind, lower(self.ground), lower(self.circle), rows, labels, unit, self.unit_points)


def answer_areas(answer: Answer, sizes: Sizes, column: float, *, signed: bool, boxes: bool = True) -> list[AnswerArea]:
    """Returns each way to lay out an answer's area. If the sheet is `signed`, a number has a box for a minus.

    The correction is under the answer or after it. A choice's area is in the figure's `column`, or left of it.
    """
    if answer.choices:
        return _areas_of_a_choice(sizes, column)
    runs = _runs(answer) if boxes else ()
    minus = bool(runs) and answer.kind is Kind.NUMBER and (signed or _needs_a_minus(answer))
    points, unit = _unit_size(answer.unit, sizes)
    width = around(_row(runs, sizes, 0, 0, minus=minus).boxes).width
    width += _sign_width(runs[-1][1] if runs else "", sizes)
    areas = []
    for places in _places(sizes, width, unit, has_correction=bool(runs)):
        rows = tuple(_row(runs, sizes, x, y, minus=minus) for x, y, _ in places)
        labels, (x, y, first) = tuple(label for _, _, label in places), places[0]
        left, top = first.x - 0.4, min(y - _CLEAR, first.y - 0.4)
        ground = Box(left, top, _RIGHT + 0.6 - left, -top - 0.3)
        circle = _circle(sizes, _RIGHT, -_UNDER_THE_BOXES - sizes.height / 2)
        after = Box(x + width + (_CLEAR if runs else 1), y, unit, sizes.height) if unit else None
        kind = FieldKind.BOXES if runs else FieldKind.LINE
        areas.append(AnswerArea(kind, ground, circle, rows, labels, after, points))
    return [area for area in areas if area.ground.x >= _LEFT]


def may_be_negative(riddles: Iterable[Riddle]) -> bool:
    """Tells whether a sheet needs minus boxes. All its numbers then get one, so that none gives its sign away."""
    return any("negatives" in riddle.topics or _needs_a_minus(riddle.answer) for riddle in riddles)


def rounded(box: Box) -> Box:
    """Returns the box to a hundredth of a millimetre."""
    return Box(*(round(float(length), 2) for length in box))


def _areas_of_a_choice(sizes: Sizes, column: float) -> list[AnswerArea]:
    """The marker's circle is in the row's corner, away from the boxes, since a child would tick it."""
    height = sizes.circle + 2 * _BETWEEN_BOXES
    under = Box(_RIGHT - column, -_BETWEEN_BOXES - height, column, height)
    beside, middle = under._replace(x=_LEFT, width=under.x - _LEFT - _BETWEEN_ROWS), under.y + height / 2
    return [
        AnswerArea(FieldKind.CHOICE, under, _circle(sizes, _RIGHT, middle)),
        AnswerArea(FieldKind.CHOICE, beside, _circle(sizes, _LEFT + 1 + sizes.circle, middle)),
    ]


def _places(sizes: Sizes, width: float, unit: float, *, has_correction: bool) -> list[list[tuple[float, float, Box]]]:
    """Returns each way to place rows of that width: the top left corner of each row, and its label."""
    low, lead, tail = -_UNDER_THE_BOXES - sizes.height, sizes.label + _CLEAR, _CLEAR + 0.4 + sizes.circle
    tab = Box(0, 0, *(length * sizes.scale for length in _TAB))

    def after_label(x: float, y: float) -> tuple[float, float, Box]:
        return x, y, Box(x - lead, y, sizes.label, sizes.height)

    def under_label(x: float, y: float) -> tuple[float, float, Box]:
        return x, y, tab._replace(x=x, y=y - _CLEAR - tab.height)

    if not has_correction:
        return [[after_label(_RIGHT - tail - unit - width, low)]]
    stacked, last = _RIGHT - max(tail, _CLEAR + unit - 0.6) - width, _RIGHT - tail - width
    return [
        [after_label(stacked, low - _BETWEEN_ROWS - sizes.height), after_label(stacked, low)],
        [after_label(last - lead - 2 * _CLEAR - unit - width, low), after_label(last, low)],
        [under_label(stacked, low - 2 * _CLEAR - tab.height - sizes.height), under_label(stacked, low)],
    ]


def _needs_a_minus(answer: Answer) -> bool:
    return answer.kind is Kind.NUMBER and min(_right_numbers(answer)) - answer.within < 0


def _right_numbers(answer: Answer) -> dict[Fraction, str]:
    """Returns how the key is written, and each other value that the riddle accepts."""
    items = (*filter(None, map(read_number, answer.accept)), answer.items[0])
    return {Fraction(item.value): item.written for item in items}


def _runs(answer: Answer) -> _Runs:
    """Returns the boxes for this kind of answer. If they cannot hold a right answer it gets none, and so a line."""
    if answer.kind in (Kind.TIME, Kind.DURATION):
        return () if int(answer.items[0].value) >= 100 * 60 else _TIME if answer.kind is Kind.TIME else _DURATION
    if answer.kind is not Kind.NUMBER:
        return ()
    numbers = _right_numbers(answer)
    forms: tuple[_Runs, ...] = _WHOLE, _DECIMAL, _FRACTION
    if answer.within:  # a pupil may keep decimals that the key has not, unless rounding them off is as right
        largest = max(map(abs, numbers)) + answer.within
        allowed = _DECIMAL, *([_WHOLE] if answer.within.denominator == 1 else [])
        forms = tuple(runs for runs in allowed if largest < 10 ** runs[0][0])
    return next((runs for runs in forms if all(_holds(runs, written) for written in numbers.values())), ())


def _holds(runs: _Runs, written: str) -> bool:
    """Tells whether a number can be written in these boxes. Those after a sign may stay empty."""
    first, *others = (rf"\d{{1,{count}}}" for count, _ in runs)
    digits = re.sub(r"^−|(?<=\d)\s(?=\d{3}(?![\d/]))", "", written)
    return bool(re.fullmatch(first + "".join(f"({runs[0][1]}{each})?" for each in others), digits))


def _unit_size(unit: str, sizes: Sizes) -> tuple[float, float]:
    """Returns a unit's size in points, and its width."""
    if not unit:
        return 0, 0
    points = fit_label(unit, UNIT_BOX[0] * sizes.scale, UNIT_BOX[1] * sizes.scale, sizes.unit_points).points
    width = line_width(unit, BOLD, points)
    if width > _SHORT_UNIT and (smaller := points * _SHORT_UNIT / width) >= _SMALLEST_SHORT_UNIT * sizes.scale:
        return round(smaller, 1), _SHORT_UNIT
    return points, width


def _row(runs: _Runs, sizes: Sizes, x: float, y: float, *, minus: bool) -> BoxRow:
    """Returns the row that has this top left corner. With no `runs`, its one box is the room above a line."""
    placed, pitch = [], sizes.width + _BETWEEN_BOXES
    if not runs:
        return BoxRow((BoxRun((Box(x, y, _LINE * pitch - _BETWEEN_BOXES, sizes.height),)),))
    # The minus box is too low to be taken for that of the first digit.
    sign = Box(x, y + (sizes.height - sizes.minus) / 2, sizes.minus, sizes.minus) if minus else None
    x += minus * (sizes.minus + _BETWEEN_BOXES)
    for count, then in runs:
        placed.append(BoxRun(tuple(Box(x + n * pitch, y, sizes.width, sizes.height) for n in range(count)), then))
        x += count * pitch - _BETWEEN_BOXES + _sign_width(then, sizes)
    return BoxRow(tuple(placed), sign)


def _sign_width(sign: str, sizes: Sizes) -> float:
    return _SIGN_WIDTHS[sign] * sizes.scale


def _circle(sizes: Sizes, right: float, middle: float) -> Box:
    return Box(right - sizes.circle, middle - sizes.circle / 2, sizes.circle, sizes.circle)
