"""A side is one printed page of a pupil's sheet. This module says where its codes and its answer boxes are.

Printing makes these, the class file keeps them, and a scan is read with them. Lengths are in millimetres from the top
left corner of the page's area, which is the same on every paper, so a code in the margin may have negative ones.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

BLANK_PIXELS_PER_MM = 3


class Box(NamedTuple):
    """A box is a rectangle. For one that is printed, these are the middles of its lines."""

    x: float
    y: float
    width: float
    height: float

    def grown(self, margin: float) -> "Box":
        """Returns the box with this margin all round."""
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)


def around(boxes: Iterable[Box]) -> Box:
    """Returns the smallest box that holds them all."""
    lefts, tops, rights, bottoms = zip(*((x, y, x + width, y + height) for x, y, width, height in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


class FieldKind(StrEnum):
    """A field takes digits in boxes, a tick in one box, or words on a line."""

    BOXES = "boxes"
    CHOICE = "choice"
    LINE = "line"


class BoxRun(NamedTuple):
    """These boxes hold one whole number. `then` is the sign printed after them, as one types it: `/`, `,`, ` h `."""

    boxes: tuple[Box, ...]
    then: str = ""


class BoxRow(NamedTuple):
    """A row of boxes holds one answer. Its `sign` box, if it has one, takes a minus."""

    runs: tuple[BoxRun, ...]
    sign: Box | None = None

    @property
    def boxes(self) -> list[Box]:
        """Returns all its boxes, in reading order."""
        return [*([self.sign] if self.sign else []), *(box for run in self.runs for box in run.boxes)]


@dataclass(frozen=True)
class Field:
    """A field is where a pupil answers one riddle.

    `rows` has the answer's boxes, then those for a correction. A choice has one run, with a box for each letter in
    order, and a line has one run of one box, which is the room above it. `shown` is what the teacher needs to see,
    `frame` the whole riddle with its room to work, and `circle` the place of the marker's tick.
    """

    riddle: int
    kind: FieldKind
    rows: tuple[BoxRow, ...]
    shown: Box
    frame: Box
    circle: Box


@dataclass(frozen=True)
class Side:
    """A side has four `codes`, clockwise from the top left, each without its quiet zone, and its fields.

    `name` is where the name is printed or written. `blank` is a grey PNG of the page's area before anyone's name or
    answer is on it, by which handwriting is told from print.
    """

    codes: tuple[Box, Box, Box, Box]
    name: Box
    fields: tuple[Field, ...]
    blank: bytes


class SideCode(NamedTuple):
    """Each corner of a side bears this code, which holds no name.

    `batch` is the class's own. `sheet` is the pupil's id, or 0 on a master. `side` counts from 1. `seal` is a short
    hash of all that the side shows, so that a page of a preview, of a colleague or of another layout is never taken
    for it.
    """

    batch: str
    round: int
    sheet: int
    side: int
    seal: str
