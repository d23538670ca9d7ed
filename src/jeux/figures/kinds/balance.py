"""This kind draws balances with two pans, and scales that show a reading, with their loads piled on top."""

from dataclasses import dataclass
from math import ceil

from jeux.core.french import listed
from jeux.figures.canvas import Canvas, phrase, quoted, too_large
from jeux.figures.fields import Field
from jeux.figures.figure import ACCENT, INK, LINE, MID, PAPER, SOFT, THIN, TINT, Pen, Room
from jeux.figures.geometry import Box, Path, Point, circle, polygon, rectangle, rounded, unit
from jeux.figures.labels import NORMAL, SMALL, Label, fit, label

_GAP = 3.5
_SIDES = [9 - 0.25 * i for i in range(17)]
"""An item has one of these heights."""
_LOW = 30
_STAND, _TILT = 10.4, 2.2
"""A level pan is `_STAND` high, and it moves by `_TILT` when the beam tips."""
_DISH = 1.9
_WIDEST_PAN = 27
_BLEED = 0.09
"""An emoji's art has a blank margin, this share of its side. It is drawn that much larger, so that a pile touches."""


@dataclass(frozen=True)
class _Item:
    field: Field
    shape: str
    """The shape is blank for an emoji that stands alone."""

    def text(self, side: float) -> Label:
        return label(self.field, max(SMALL, 0.44 * side))

    def width(self, side: float) -> float:
        return max(side, self.text(side).width + 2.4) if self.shape else side

    def fits(self, side: float) -> bool:
        return not self.shape or self.text(side).height <= (0.8 * side - 0.3 if self.shape == "weight" else side - 0.6)


_Pile = list[list[_Item]]


@dataclass(frozen=True)
class _Balance:
    spec: Field
    pans: list[list[_Item]]

    @property
    def tilt(self) -> float:
        """Returns how far the right pan is below the level."""
        return {"left": -_TILT, "right": _TILT}.get(self.spec["down"].raw, 0)

    @property
    def clearance(self) -> float:
        """Returns the room between a pan and the middle, of which a tilted needle needs more."""
        return 2.2 if self.tilt else 1

    def pan_width(self, room: float) -> float:
        return min(_WIDEST_PAN, room if len(self.pans) == 1 else room / 2 - self.clearance)

    def height(self, room: float, side: float) -> float | None:
        """Returns the height of the loaded balance, or None if a load cannot be piled on its pan."""
        tops = []
        for items, drop in zip(self.pans, (-self.tilt, self.tilt), strict=False):
            pile = _pile(items, self.pan_width(room), side)
            if pile is None:
                return None
            tops.append(_STAND - drop + (len(pile) + _BLEED) * side)
        return max(tops)


def draw(spec: Field) -> Canvas:
    balances = [_read(entry) for entry in spec["balances"].entries()]
    rows, room, side = _layout(balances, spec.room)
    canvas = Canvas(" ".join(map(_describe, balances)))
    ground = 0.0
    for row in rows:
        ground += max(each.height(room, side) or 0 for each in row) + _GAP / 2
        for i, each in enumerate(row):
            foot = complex((i - (len(row) - 1) / 2) * (room + _GAP), ground)
            (_draw_scale if len(each.pans) == 1 else _draw_balance)(canvas, each, foot, room, side)
    return canvas


def _read(spec: Field) -> _Balance:
    if spec.one_of("right", "reading") == "right":
        return _Balance(spec, [_load(spec["left"]), _load(spec["right"])])
    if spec["down"]:
        spec.one_of("down", "reading")
    return _Balance(spec, [_load(spec["left"])])


def _load(pan: Field) -> list[_Item]:
    items = []
    for entry in pan.entries("label"):
        shape = entry["shape"].raw or ("" if label(entry["label"]).is_picture else "weight")
        items += [_Item(entry["label"], shape)] * entry["repeat"].whole(0, 12, default=1)
    return items


def _pile(items: list[_Item], width: float, side: float) -> _Pile | None:
    """Returns rows from the bottom up, the widest first, or None if the pile would topple or overhang."""
    rows: _Pile = []
    for item in items:
        if item.width(side) > width or not item.fits(side):
            return None
        row = next((row for row in rows if _width([*row, item], side) <= width), None)
        if row is None:
            rows.append([item])
        else:
            row.append(item)
    is_tower = len(rows) > 2 and len(rows) == len(items) and side > _SIDES[-1]
    return None if len(rows) > 4 or is_tower else sorted(rows, key=lambda row: -_width(row, side))


def _width(row: list[_Item], side: float) -> float:
    return sum(item.width(side) for item in row)


def _layout(balances: list[_Balance], whole: Room) -> tuple[list[list[_Balance]], float, float]:
    """Returns the rows, the width of a balance and the height of an item. Large items yield to a low figure."""
    choices = []
    for columns in sorted({len(balances), ceil(len(balances) / 2)}):
        rows = [balances[i : i + columns] for i in range(0, len(balances), columns)]
        room = min(2 * _WIDEST_PAN + 2, (whole.across - 1 + _GAP) / columns - _GAP)
        for side in _SIDES:
            heights = [[each.height(room, side) for each in row] for row in rows]
            if all(map(all, heights)):
                total = sum(max(filter(None, row)) + _GAP / 2 for row in heights) - _GAP / 2
                if total <= whole.down:
                    choices.append((side - 0.25 * max(0, total - _LOW), (rows, room, side)))
    if not choices:
        raise too_large()
    return max(choices, key=lambda choice: choice[0])[1]


def _draw_balance(canvas: Canvas, balance: _Balance, foot: Point, room: float, side: float) -> None:
    width = balance.pan_width(room)
    pivot, arm = foot - 5.2j, complex(width / 2 + balance.clearance, balance.tilt)
    ends, lift = (pivot - arm, pivot + arm), (_STAND - 5.2) * -1j
    canvas.draw(*(rectangle(Box.around([end - 0.5, end + 0.5 + lift + 1j])) for end in ends), fill=SOFT, pen=THIN)
    half = min(4, width / 3)
    canvas.draw(rounded([pivot - 1.6j, foot + half - 0.5j, foot - half - 0.5j], 0.8), fill=MID, pen=LINE)
    canvas.draw(rectangle(Box.at(foot - 0.6j, 3.2 * half, 1.2), 0.6), fill=ACCENT, pen=LINE)
    way = unit(arm)
    beam = (
        ends[0] - way * (1 + 0.7j),
        ends[1] + way * (1 - 0.7j),
        ends[1] + way * (1 + 0.7j),
        ends[0] - way * (1 - 0.7j),
    )
    canvas.draw(rounded(beam, 0.7), fill=ACCENT, pen=LINE)
    canvas.draw(polygon(pivot - 0.7 * way, pivot - 3.8j * way, pivot + 0.7 * way), fill=INK)
    canvas.draw(circle(pivot, 1.25), *(circle(end, 0.4) for end in ends), fill=PAPER, pen=THIN)
    for items, end in zip(balance.pans, ends, strict=True):
        _draw_pan(canvas, items, end + lift, width, side)


def _draw_scale(canvas: Canvas, balance: _Balance, foot: Point, room: float, side: float) -> None:
    width = balance.pan_width(room)
    reading = fit(balance.spec["reading"], width - 4, 4.9, NORMAL)
    window = Box.at(foot - 3.9j, min(width - 3, max(reading.width + 2, 0.62 * width)), 5.4)
    half = window.width / 2 + 1
    canvas.draw(rectangle(Box.at(foot - 8.2j, 4, 2)), fill=SOFT, pen=THIN)
    canvas.draw(*(rectangle(Box.at(foot + x * (half - 2) - 0.4j, 3, 1.2), 0.5) for x in (-1, 1)), fill=INK)
    body = (foot - half - 7.5j, foot + half - 7.5j, foot + half + 0.9 - 0.3j, foot - half - 0.9 - 0.3j)
    canvas.draw(rounded(body, 1.6), fill=MID, pen=LINE)
    canvas.draw(rectangle(window, 1.2), fill=PAPER, pen=THIN)
    canvas.write(reading, window.centre)
    _draw_pan(canvas, balance.pans[0], foot - _STAND * 1j, width, side)


def _draw_pan(canvas: Canvas, items: list[_Item], top: Point, width: float, side: float) -> None:
    half, depth = width / 2, _DISH * 1j
    curves = ((half - 0.8 + depth, half - 2 + depth, half - 4 + depth), (4 - half + depth,))
    dish = Path(half, (*curves, (2 - half + depth, 0.8 - half + depth, -half)), closed=True)
    canvas.draw(dish.mapped(lambda point: top + point), fill=SOFT, pen=LINE)
    for level, row in enumerate(_pile(items, width, side) or []):
        left = top - _width(row, side) / 2 - ((level + 0.5) * side + 0.2) * 1j
        for item in row:
            _draw_item(canvas, item, Box.at(left + item.width(side) / 2, item.width(side), side))
            left += item.width(side)


def _draw_item(canvas: Canvas, item: _Item, box: Box) -> None:
    text = item.text(round(box.height, 6))
    if not item.shape:
        canvas.stamp(text.text, box.grown(_BLEED * box.height))
        return
    if item.shape == "weight":
        knob = Box.at(box.point(0.5, 0.14), 0.36 * box.height, 0.22 * box.height)
        box = Box(box.left + 0.3, box.point(0, 0.2).imag, box.right - 0.3, box.bottom)
        body = (box.point(0, 0) + 0.6, box.point(1, 0) - 0.6, box.point(1, 1), box.point(0, 1))
        canvas.draw(rectangle(knob, 0.6), fill=INK)
        canvas.draw(rounded(body, 0.8), fill=TINT, pen=Pen(0.4))
    else:
        box = Box(box.left + 0.3, box.top + 0.2, box.right - 0.3, box.bottom)
        canvas.draw(rectangle(box, 0.6), fill=SOFT, pen=Pen(0.4))
    canvas.write(text, box.centre)


def _describe(balance: _Balance) -> str:
    def load(items: list[_Item]) -> str:
        nouns = {"weight": "poids", "box": "boîte"}
        names = [
            phrase(nouns[item.shape], quoted(item.field.text)) if item.shape else item.field.text for item in items
        ]
        counts = {name: names.count(name) for name in names}
        return listed(f"{n} {name.replace('boîte', 'boîtes', n > 1)}" for name, n in counts.items()) or "rien"

    if len(balance.pans) == 1:
        reading = quoted(balance.spec["reading"].text)
        return f"Une balance porte {load(balance.pans[0])}{reading and f' ; elle indique {reading}'}."
    state = {"left": "penche à gauche", "right": "penche à droite"}.get(balance.spec["down"].raw, "est en équilibre")
    return f"Une balance {state} : à gauche, {load(balance.pans[0])} ; à droite, {load(balance.pans[1])}."
