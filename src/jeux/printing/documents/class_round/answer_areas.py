"""An answer area is where a pupil answers one riddle: boxes for digits, a line for words, or a word on ticking.

How many boxes it has depends on the kind of answer, and never on the key's length. Lengths are in millimetres, from the
bottom left corner of the riddle's row until the area is `moved` to its page.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from jeux.core.keys import Answer, Kind
from jeux.marking.scans.sides import Box, BoxRow, BoxRun, FieldKind
from jeux.printing.fonts import BOLD
from jeux.printing.lettering import fit_label, line_width
from jeux.riddles.bank import Riddle

UNIT_BOX = (36, 5.6)

_LEFT, _RIGHT = 1.2, 190.8
_BETWEEN_BOXES, _BETWEEN_ROWS = 1.2, 3
_CLEAR = 2.2  # nothing is printed so near a box, or a scan would take it for handwriting
_UNDER_THE_BOXES = 2.4
_SIGN_WIDTHS = {"": 0, ",": 6, "/": 6.6, " h ": 7, " min": 9.6}
_SHORT_UNIT, _SMALLEST_SHORT_UNIT = 7.4, 9.5  # a unit so narrow lets the boxes stand beside the riddle's text

_Runs = tuple[tuple[int, str], ...]
"""This gives each run's number of boxes, and the sign that follows it."""

_WHOLE: _Runs = ((5, ""),)
_NUMBERS: tuple[_Runs, ...] = (_WHOLE, ((3, ","), (3, "")), ((3, "/"), (3, "")))
_TIME: _Runs = ((2, " h "), (2, ""))
_DURATION: _Runs = ((2, " h "), (2, " min"))


class Sizes(NamedTuple):
    """An area has these sizes: a digit's box, the widths of a minus box and of a label, and a circle's diameter."""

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
        return [box for row in self.rows for box in boxes_of(row)]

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


def answer_areas(answer: Answer, sizes: Sizes, column: float, *, signed: bool) -> list[AnswerArea]:
    """Returns each way to lay out an answer's area: with the correction under the answer, or after it.

    A choice's area is as wide as the `column`. If the sheet is `signed`, a number has a box for a minus.
    """
    if answer.choices:
        height = sizes.circle + 2 * _BETWEEN_BOXES
        ground = Box(_RIGHT - column, -_BETWEEN_BOXES - height, column, height)
        return [AnswerArea(FieldKind.CHOICE, ground, _circle(sizes, ground))]
    runs = _runs(answer)
    minus = answer.kind is Kind.NUMBER and (signed or _is_negative(answer))
    points, unit = _unit_size(answer.unit, sizes)
    width = _row_width(runs, sizes, minus=minus)
    low, lead, tail = -_UNDER_THE_BOXES - sizes.height, sizes.label + _CLEAR, _CLEAR + 0.4 + sizes.circle
    after_unit = _CLEAR + unit
    if runs:
        stacked, last = _RIGHT - max(tail, after_unit - 0.6) - width, _RIGHT - tail - width
        ways = [
            [(stacked, low - _BETWEEN_ROWS - sizes.height), (stacked, low)],
            [(last - lead - after_unit - _CLEAR - width, low), (last, low)],
        ]
    else:
        ways = [[(_RIGHT - tail - unit - width, low)]]
    areas = []
    for corners in (way for way in ways if way[0][0] - lead >= _LEFT):
        (x, y), kind = corners[0], FieldKind.BOXES if runs else FieldKind.LINE
        rows = tuple(_row(runs, sizes, *corner, minus=minus) for corner in corners)
        labels = tuple(Box(left - lead, top, sizes.label, sizes.height) for left, top in corners)
        ground = Box(x - lead - 0.4, y - _CLEAR, _RIGHT + 0.6 - x + lead + 0.4, _CLEAR - y - 0.3)
        place = Box(x + width + (_CLEAR if runs else 1), y, unit, sizes.height) if unit else None
        areas.append(AnswerArea(kind, ground, _circle(sizes, labels[-1]), rows, labels, place, points))
    return areas


def may_be_negative(riddles: Iterable[Riddle]) -> bool:
    """Tells whether a sheet needs minus boxes. All its numbers then get one, so that none gives its sign away."""
    return any("negatives" in riddle.topics or _is_negative(riddle.answer) for riddle in riddles)


def boxes_of(row: BoxRow) -> list[Box]:
    """Returns a row's boxes in reading order, with the minus box first."""
    return [*filter(None, [row.sign]), *(box for run in row.runs for box in run.boxes)]


def around(boxes: Sequence[Box]) -> Box:
    """Returns the smallest box that holds them all."""
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
    return Box(left, top, right - left, bottom - top)


def rounded(box: Box) -> Box:
    """Returns the box to a hundredth of a millimetre."""
    return Box(*(round(float(length), 2) for length in box))


def _is_negative(answer: Answer) -> bool:
    return answer.kind is Kind.NUMBER and Fraction(answer.items[0].value) < 0


def _runs(answer: Answer) -> _Runs:
    """Returns the boxes for this kind of answer. A key that they cannot hold gets none, and so a line."""
    if answer.kind is Kind.NUMBER:
        forms, key = _NUMBERS, re.sub(r"^-|(?<=\d) (?=\d{3}(?![\d/]))", "", answer.typed)
    elif answer.kind in (Kind.TIME, Kind.DURATION):
        hours, minutes = divmod(int(answer.items[0].value), 60)
        forms, key = (_TIME, _DURATION), f"{hours} h {minutes}{'' if answer.kind is Kind.TIME else ' min'}"
    else:
        return ()
    return next((runs for runs in forms if re.fullmatch("".join(rf"\d{{1,{n}}}{then}" for n, then in runs), key)), ())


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
    if not runs:
        return BoxRow((BoxRun((Box(x, y, _row_width(_WHOLE, sizes, minus=False), sizes.height),)),))
    sign, placed, pitch = Box(x, y, sizes.minus, sizes.height) if minus else None, [], sizes.width + _BETWEEN_BOXES
    x += minus * (sizes.minus + _BETWEEN_BOXES)
    for count, then in runs:
        placed.append(BoxRun(tuple(Box(x + n * pitch, y, sizes.width, sizes.height) for n in range(count)), then))
        x += count * pitch - _BETWEEN_BOXES + _SIGN_WIDTHS[then] * sizes.scale
    return BoxRow(tuple(placed), sign)


def _row_width(runs: _Runs, sizes: Sizes, *, minus: bool) -> float:
    boxes = around(boxes_of(_row(runs or _WHOLE, sizes, 0, 0, minus=minus and bool(runs))))
    return boxes.width + (_SIGN_WIDTHS[runs[-1][1]] * sizes.scale if runs else 0)


def _circle(sizes: Sizes, beside: Box) -> Box:
    return Box(_RIGHT - sizes.circle, beside.y + (beside.height - sizes.circle) / 2, sizes.circle, sizes.circle)
