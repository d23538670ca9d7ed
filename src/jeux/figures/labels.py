"""A label is text, mathematics, emoji and the `?` badge, measured and wrapped to the room that it has."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import accumulate
from math import inf
from typing import Literal

from jeux.core import notation
from jeux.core.french import RunKind, split_runs
from jeux.core.messages import msg
from jeux.core.problems import FaultError, excerpt
from jeux.figures.fields import Field
from jeux.figures.figure import is_flat
from jeux.figures.geometry import Box, Point

_POINT = 25.4 / 72
SMALL, NORMAL, LARGE = 9 * _POINT, 11.5 * _POINT, 16 * _POINT

# A question mark that stands for a value, as opposed to one that ends a question.
_UNKNOWN = re.compile(r"((?:^|(?<=[=:+−×÷]\s))\?)")
_BADGE, _EMOJI, _LEADING = 1.3, 1.5, 1.2

# The advance of each character in Lexend at weight 600, in ems, rounded up. Weight 400 is no wider.
_CLASSES = {
    0.29: "'’.:,;!l|",
    0.31: " ij",
    0.40: "⁰¹²³⁵⁶⁷⁸⁹()ft",
    0.44: "⁴[]{}*-r",
    0.50: '"s',
    0.55: "×<>?zI°«»1c27",
    0.60: "936−/e58xv+÷",
    0.635: "=LkyFhnTu$So",
    0.67: "E4dbqpa0PJg€",
    0.72: "ZY_CB…AXRV#",
    0.78: "KU&DHG",
    0.83: "NOQw",
    0.96: "Mæ%m",
}
_WIDEST = 1.07
_ADVANCES = {character: advance for advance, characters in _CLASSES.items() for character in characters}


@dataclass(frozen=True)
class Run:
    """A run is a stretch of a line that is all drawn in one way.

    A power, a root or a quotient is made of other runs and of `strokes`, which are placed from its centre.
    """

    kind: RunKind | Literal["badge"]
    text: str
    size: float
    width: float
    height: float
    parts: tuple[tuple["Run", Point], ...] = ()
    strokes: tuple[tuple[Point, ...], ...] = ()


def ems(text: str) -> float:
    """Returns how wide a text prints, without loading a font. It is never less than the true width."""
    plain = unicodedata.normalize("NFD", text.replace("\N{NO-BREAK SPACE}", " "))
    return sum(_ADVANCES.get(letter, _WIDEST) for letter in plain if not unicodedata.combining(letter))


@lru_cache(maxsize=1024)
def _runs(line: str, size: float) -> tuple[Run, ...]:
    runs = []
    for i, piece in enumerate(_UNKNOWN.split(line)):
        if i % 2:
            runs.append(Run("badge", piece, size, _BADGE * size, _BADGE * size))
        else:
            runs += [_run(kind, text, size) for kind, text in split_runs(piece) if text]
    return tuple(runs)


def _run(kind: RunKind, text: str, size: float) -> Run:
    if kind in _NOTATIONS:
        return _NOTATIONS[kind](text, size)
    if kind == "emoji":
        return Run(kind, text, size, _EMOJI * size, _EMOJI * size)
    if kind == "fraction":
        size = max(SMALL, 0.85 * size)
        return Run(kind, text, size, (max(map(ems, text.split("/"))) + 0.3) * size, 2 * size)
    return Run(kind, text, size, ems(text) * size, (0.8 if is_flat(text) else _LEADING) * size)


def _power(text: str, size: float) -> Run:
    exponent = _run("text", notation.parts("power", text)[0], 0.72 * size)
    return Run("power", text, size, exponent.width, 1.7 * size, ((exponent, -0.42j * size),))


def _root(text: str, size: float) -> Run:
    inside, sign = _runs(notation.parts("root", text)[0], size), 0.7 * size
    width, half = sum(run.width for run in inside) + sign + 0.1 * size, max(1.2 * size, *(r.height for r in inside)) / 2
    left, foot = -width / 2, half - 0.15 * size
    tick = (complex(left + 0.05 * size, foot - 0.4 * size), complex(left + 0.18 * size, foot - 0.46 * size))
    stroke = (*tick, complex(left + 0.36 * size, foot), complex(left + 0.62 * size, -half), complex(-left, -half))
    return Run("root", text, size, width + 0.1 * size, 2 * half + 0.4, _in_a_row(inside, sign / 2), (stroke,))


def _quotient(text: str, size: float) -> Run:
    size = max(SMALL, 0.85 * size)
    top, bottom = (_runs(part, size) for part in notation.parts("quotient", text))
    width = max(sum(run.width for run in row) for row in (top, bottom)) + 0.3 * size
    above, below = (max(1.3 * size, *(run.height + 0.5 for run in row)) for row in (top, bottom))
    parts = _in_a_row(top, -0.5j * above) + _in_a_row(bottom, 0.5j * below)
    return Run("quotient", text, size, width, 2 * max(above, below), parts, ((0.3 - width / 2, width / 2 - 0.3),))


_NOTATIONS = {"power": _power, "root": _root, "quotient": _quotient}


def _in_a_row(runs: Sequence[Run], centre: Point) -> tuple[tuple[Run, Point], ...]:
    lefts = accumulate((run.width for run in runs), initial=-sum(run.width for run in runs) / 2)
    return tuple((run, centre + left + run.width / 2) for run, left in zip(runs, lefts, strict=False))


def _width(line: str, size: float) -> float:
    return sum(run.width for run in _runs(line, size))


@dataclass(frozen=True)
class Label:
    """A label is centred lines of one size. A blank one is false, and takes no room."""

    field: Field
    lines: tuple[str, ...]
    size: float
    bold: bool

    def __bool__(self) -> bool:
        return bool(self.lines)

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    @property
    def is_picture(self) -> bool:
        return [run.kind for run in _runs(self.text, self.size)] == ["emoji"]

    @cached_property
    def width(self) -> float:
        return max((_width(line, self.size) for line in self.lines), default=0)

    @cached_property
    def height(self) -> float:
        return sum(map(self._line_height, self.lines))

    def box(self, centre: Point) -> Box:
        return Box.at(centre, self.width, self.height)

    def beside(self, point: Point, direction: Point, gap: float) -> Point:
        """Returns the centre that sets the label `gap` away from a line through `point`, square to `direction`."""
        reach = abs(direction.real) * self.width / 2 + abs(direction.imag) * self.height / 2
        return point + direction * (reach + gap)

    def runs(self, centre: Point) -> Iterator[tuple[Run, Point]]:
        """Yields each run, with its own centre."""
        top = centre.imag - self.height / 2
        for line in self.lines:
            left, height = centre.real - _width(line, self.size) / 2, self._line_height(line)
            for run in _runs(line, self.size):
                yield run, complex(left + run.width / 2, top + height / 2)
                left += run.width
            top += height

    def misfit(self) -> FaultError:
        """Returns the fault to raise when the label has too little room."""
        return self.field.fault(
            msg("The label “{label}” does not fit in its place in the figure.", label=excerpt(self.text)),
            msg("Shorten it, or put fewer things in the figure."),
        )

    def _line_height(self, line: str) -> float:
        least = _LEADING * self.size if len(self.lines) > 1 else 0
        return max([least, *(run.height for run in _runs(line, self.size))])


def label(field: Field, size: float = NORMAL, *, width: float = inf, bold: bool = True) -> Label:
    """Returns the field's text, wrapped to `width` in lines of about the same length. A long word sticks out."""
    words = [word for word in notation.held_together(field.text).split(" ") if word]
    if any(_width(word, size) > width for word in words):  # in a narrow place, an expression may break after all
        words = [word for word in notation.with_whole_notations(field.text).split(" ") if word]
    lines = _wrap(words, size, width)
    while 1 < len(lines) == len(narrower := _wrap(words, size, width := width - 1)) and width > 0:
        lines = narrower
    return Label(field, lines, size, bold)


def _wrap(words: Sequence[str], size: float, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in words:
        if lines and _width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def sizes(largest: float) -> Iterator[float]:
    """Yields sizes from `largest` down to the smallest that is legible."""
    while largest > SMALL:
        yield largest
        largest *= 0.95
    yield SMALL


def fit(field: Field, width: float, height: float, largest: float = NORMAL, *, bold: bool = True) -> Label:
    """Returns the label at the largest size that fits. An emoji alone grows to fill the room."""
    if label(field).is_picture:
        largest = min(width, height, 4 * largest) / _EMOJI - 1e-6
    for size in sizes(largest):
        found = label(field, size, width=width, bold=bold)
        if found.width <= width and found.height <= height:
            return found
    raise found.misfit()


def evened(labels: Sequence[Label]) -> list[Label]:
    """Gives labels that stand together the size of the smallest. Pictures keep theirs."""
    size = min((each.size for each in labels if each and not each.is_picture), default=NORMAL)
    return [each if each.is_picture else replace(each, size=size) for each in labels]
