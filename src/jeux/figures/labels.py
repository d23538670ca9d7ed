"""Labels: text, stacked fractions, emoji and the `?` badge, measured and wrapped to the room they have."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import inf
from typing import Literal

from jeux.core.french import split_runs
from jeux.core.messages import msg
from jeux.core.problems import FaultError, excerpt
from jeux.figures.fields import Field
from jeux.figures.figure import is_flat
from jeux.figures.geometry import Box, Point
from jeux.figures.widths import ems

POINT = 25.4 / 72
SMALL, NORMAL, LARGE = 9 * POINT, 11.5 * POINT, 16 * POINT

# A question mark that stands for a value, as opposed to one that ends a question.
_UNKNOWN = re.compile(r"((?:^|(?<=[=:+−×÷]\s))\?)")
_BADGE, _EMOJI, _LEADING = 1.3, 1.5, 1.2


@dataclass(frozen=True)
class Run:
    kind: Literal["text", "fraction", "emoji", "badge"]
    text: str
    size: float
    width: float
    height: float


@lru_cache(maxsize=1024)
def _runs(line: str, size: float) -> tuple[Run, ...]:
    runs = []
    for i, piece in enumerate(_UNKNOWN.split(line)):
        if i % 2:
            runs.append(Run("badge", piece, size, _BADGE * size, _BADGE * size))
        else:
            runs += [_run(kind, text, size) for kind, text in split_runs(piece) if text]
    return tuple(runs)


def _run(kind: Literal["text", "fraction", "emoji"], text: str, size: float) -> Run:
    if kind == "emoji":
        return Run(kind, text, size, _EMOJI * size, _EMOJI * size)
    if kind == "fraction":
        size = max(SMALL, 0.85 * size)
        return Run(kind, text, size, (max(map(ems, text.split("/"))) + 0.3) * size, 2 * size)
    return Run(kind, text, size, ems(text) * size, (0.8 if is_flat(text) else _LEADING) * size)


def _width(line: str, size: float) -> float:
    return sum(run.width for run in _runs(line, size))


@dataclass(frozen=True)
class Label:
    """Centred lines of one size. A blank label is false, and takes no room."""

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
        """The centre that sets the label `gap` away from a line through `point`, square to `direction`."""
        reach = abs(direction.real) * self.width / 2 + abs(direction.imag) * self.height / 2
        return point + direction * (reach + gap)

    def runs(self, centre: Point) -> Iterator[tuple[Run, Point]]:
        """Each run, with its own centre."""
        top = centre.imag - self.height / 2
        for line in self.lines:
            left, height = centre.real - _width(line, self.size) / 2, self._line_height(line)
            for run in _runs(line, self.size):
                yield run, complex(left + run.width / 2, top + height / 2)
                left += run.width
            top += height

    def misfit(self) -> FaultError:
        return self.field.fault(
            msg("The label “{label}” does not fit in its place in the figure.", label=excerpt(self.text)),
            msg("Shorten it, or put fewer things in the figure."),
        )

    def _line_height(self, line: str) -> float:
        least = _LEADING * self.size if len(self.lines) > 1 else 0
        return max([least, *(run.height for run in _runs(line, self.size))])


def label(field: Field, size: float = NORMAL, *, width: float = inf, bold: bool = True) -> Label:
    """The field's text, wrapped to `width` in lines of about the same length. A long word sticks out."""
    words = [word for word in field.text.split(" ") if word]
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
    """From `largest` down to the smallest legible size."""
    while largest > SMALL:
        yield largest
        largest *= 0.95
    yield SMALL


def fit(field: Field, width: float, height: float, largest: float = NORMAL, *, bold: bool = True) -> Label:
    """The label at the largest size that fits. An emoji alone grows to fill the room."""
    if label(field).is_picture:
        largest = min(width, height, 4 * largest) / _EMOJI - 1e-6
    for size in sizes(largest):
        found = label(field, size, width=width, bold=bold)
        if found.width <= width and found.height <= height:
            return found
    raise found.misfit()


def evened(labels: Sequence[Label]) -> list[Label]:
    """Labels that stand together, all at the size of the smallest; pictures keep theirs."""
    size = min((each.size for each in labels if each and not each.is_picture), default=NORMAL)
    return [each if each.is_picture else replace(each, size=size) for each in labels]
