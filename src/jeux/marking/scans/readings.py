"""A reading says what a field seems to hold, and how surely. It is made without the key, and needs no numpy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product
from math import prod
from typing import NamedTuple

DIGITS = "0123456789"
EMPTY, MINUS, CROSS, TICK, UNREADABLE = " ", "-", "×", "✓", "?"
MARKS = (*DIGITS, EMPTY, MINUS, CROSS, TICK, UNREADABLE)
"""The network tells these apart. The last is anything else: struck out, overwritten, mirrored, a letter, a comma."""

FAINT = 0.2
"""A mark is faint if it is less dark than this, where black is 1."""
RUBBED_OUT = 0.45
"""A mark may have been rubbed out if it has less than this share of the darkness of those round it."""

Chances = Mapping[str, float]
"""These are the probabilities of what one box holds. Those that are left out are negligible."""


class Doubt(Enum):
    """A doubt is a reason to show a field to the teacher. `scan_verdicts.REASONS` puts each into words."""

    HIDDEN = auto()
    WORDS = auto()
    OUTSIDE = auto()
    FAINT = auto()
    UNCLEAN = auto()
    MISPLACED = auto()
    SEVERAL = auto()
    CORRECTED = auto()
    OTHER_PEN = auto()
    SHIFTED = auto()
    UNSURE = auto()
    TICKED = auto()


class RunReading(NamedTuple):
    """These are the boxes of one number, and the sign printed after them. A choice has one, which holds its letter."""

    boxes: tuple[Chances, ...]
    then: str = ""


@dataclass(frozen=True)
class FieldReading:
    """A reading has the `runs` of the row that counts, the chances of its minus box, and a PNG of the field.

    `pen` is how dark its marks are, from 0 to 1, and `is_ticked` whether the marker's circle has a tick. If the row
    is a correction, `replaced` has the likeliest mark of each of the first row's boxes.
    """

    riddle: int
    runs: tuple[RunReading, ...] = ()
    sign: Chances | None = None
    doubt: Doubt | None = None
    pen: float = 0
    is_ticked: bool = False
    crop: bytes = b""
    replaced: str = ""

    @property
    def boxes(self) -> list[Chances]:
        """Returns the chances of every box, starting with that of the minus, which is empty if there is none."""
        return [self.sign or {EMPTY: 1.0}, *(box for run in self.runs for box in run.boxes)]

    @property
    def text(self) -> str:
        """Returns the likeliest reading as one would type it, with `?` for a box that holds no clean digit."""
        return self._spelt([likeliest(box) for box in self.boxes])

    @property
    def confidence(self) -> float:
        """Returns the probability that every box holds its likeliest mark."""
        return prod(max(box.values()) for box in self.boxes)

    @property
    def is_well_formed(self) -> bool:
        """Returns whether the likeliest reading has nothing but digits, where digits can be."""
        return self._is_well_formed([likeliest(box) for box in self.boxes])

    def possible(self, least: float) -> Iterator[tuple[str, float]]:
        """Yields each well-formed reading, with its probability, in which no box's mark has less than this chance."""
        options = [[each for each in box.items() if each[1] >= least] for box in self.boxes]
        for chosen in product(*options):
            if self._is_well_formed(marks := [mark for mark, _ in chosen]):
                yield self._spelt(marks), prod(chance for _, chance in chosen)

    def _numbers(self, marks: Sequence[str]) -> list[str]:
        rest = iter(marks[1:])
        return ["".join(next(rest) for _ in run.boxes) for run in self.runs]

    def _spelt(self, marks: Sequence[str]) -> str:
        numbers = [number.strip().replace(EMPTY, UNREADABLE) for number in self._numbers(marks)]
        text = "".join(number + run.then for number, run in zip(numbers, self.runs, strict=True) if number)
        if len(numbers) > 1 and numbers[1] and not numbers[0] and not self.runs[0].then.strip().isalpha():
            text = self.runs[0].then + text
        return (marks[0].strip() + text).rstrip(" ,/").replace(CROSS, UNREADABLE).replace(TICK, UNREADABLE)

    def _is_well_formed(self, marks: Sequence[str]) -> bool:
        numbers = self._numbers(marks)
        written = [number.strip() for number in numbers]
        if marks[0] not in (EMPTY, MINUS) or not all(number.isalnum() for number in written if number):
            return False
        if not any(written):
            return marks[0] == EMPTY
        # After a comma, an empty box before a digit may stand for a zero.
        after_comma = [number for run, number in zip(self.runs, numbers[1:], strict=False) if run.then.strip() == ","]
        has_a_hole = any(number.strip() and number[0] == EMPTY for number in after_comma)
        return not has_a_hole and bool(written[0] or self.runs[-1].then.strip())


def likeliest(chances: Chances) -> str:
    """Returns the mark that a box most probably holds."""
    return max(chances, key=chances.__getitem__)
