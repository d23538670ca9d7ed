"""This kind draws picture sums: lines of emoji, signs and numbers, each on a strip, lined up on their equals sign."""

import re
from dataclasses import dataclass

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, too_large
from jeux.figures.fields import Field
from jeux.figures.figure import LINE, MARK, PAPER, TINT, Pen, Room, Tone
from jeux.figures.geometry import Box, Point, rectangle
from jeux.figures.labels import NORMAL, label, sizes

_SIGN = re.compile(r"([+×÷=<>()]|(?<!\S)[-−–x*](?!\S))")
_PRINTED = {"-": "−", "–": "−", "x": "×", "*": "×"}
_RELATIONS = ("=", "<", ">")
_BOX = "_"
_STRIP, _GAP, _PADDING = 8.4, 0.8, 3
_LARGEST = 4.9
_SPACE = 0.3
"""Two terms stand so many ems apart."""


@dataclass(frozen=True)
class _Line:
    terms: list[Field]

    def widths(self, size: float) -> list[float]:
        """Returns the width of each term, with its share of the spaces."""
        bare = (1.3 * size if term.raw == _BOX else label(term, size).width for term in self.terms)
        return [width + _SPACE * size for width in bare]

    def reach(self, size: float, aligned: bool) -> tuple[float, float]:
        """Returns how far the line runs to the left and to the right of its first relation, or of its middle."""
        widths = self.widths(size)
        pivot = next((i for i, term in enumerate(self.terms) if term.raw in _RELATIONS), len(widths))
        return (sum(widths[:pivot]), sum(widths[pivot:])) if aligned else (sum(widths) / 2, sum(widths) / 2)

    @property
    def asks(self) -> bool:
        return any(term.raw.startswith("?") for term in self.terms)


def draw(spec: Field) -> Canvas:
    lines = [_read(entry) for entry in spec["lines"].entries("label")]
    size, aligned = _layout(lines, spec.room)
    left, right = _reach(lines, size, aligned)
    words = (" ".join("une case vide" if term.raw == _BOX else term.text for term in each.terms) for each in lines)
    canvas = Canvas(f"Ligne par ligne : {' ; '.join(words)}.")
    for i, each in enumerate(lines):
        middle = i * (_STRIP + _GAP) * 1j
        strip = rectangle(Box.at((right - left) / 2 + middle, left + right + 2 * _PADDING, _STRIP), 2.6)
        canvas.draw(strip, fill=PAPER if each.asks else TINT, pen=MARK if each.asks else Pen(0.2, Tone.MID))
        _write(canvas, each, middle - each.reach(size, aligned)[0], size)
    return canvas


def _read(spec: Field) -> _Line:
    terms: list[Field] = []
    for piece in spec.entries("label") if isinstance(spec.value, list) else [spec]:
        field = piece["label"]
        words = [word.strip() for word in _SIGN.split(field.filled) if word.strip()]
        repeated = (["+", *words] * piece["repeat"].whole(1, 12, default=1))[1:]
        terms += [field.holding(_PRINTED.get(word, word)) for word in repeated]
    if not terms:
        raise spec.fault(msg("This line of the figure is empty."), msg("Give it something to draw, or remove it."))
    return _Line(terms)


def _reach(lines: list[_Line], size: float, aligned: bool) -> tuple[float, float]:
    lefts, rights = zip(*(each.reach(size, aligned) for each in lines), strict=True)
    return max(lefts), max(rights)


def _layout(lines: list[_Line], room: Room) -> tuple[float, bool]:
    """Returns the size, and whether the relations line up. Lines are centred if that keeps them from being small."""
    for size in sizes(_LARGEST):
        if all(label(term, size).height <= _STRIP - 0.6 for each in lines for term in each.terms):
            for aligned in (True,) if size > NORMAL else (True, False):
                if sum(_reach(lines, size, aligned)) + 2 * _PADDING <= room.across:
                    return size, aligned
    raise too_large()


def _write(canvas: Canvas, line: _Line, start: Point, size: float) -> None:
    for term, width in zip(line.terms, line.widths(size), strict=True):
        centre = start + width / 2
        if term.raw == _BOX:
            canvas.draw(rectangle(Box.at(centre, 1.25 * size, 1.25 * size), 1), fill=PAPER, pen=LINE)
        else:
            canvas.write(label(term, size), centre)
        start += width
