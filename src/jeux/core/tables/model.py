"""A table, whatever file it came from."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class CellKind(Enum):
    TEXT = auto()
    NUMBER = auto()
    ROUNDED = auto()
    TIME = auto()
    DATE = auto()
    BOOLEAN = auto()
    ERROR = auto()
    UNSAVED_FORMULA = auto()


class Cell(NamedTuple):
    """`text` is what was on the screen, written the French way. `held` is a date's moment or an unrounded number.

    A merged cell stands in its first column, in every row that it covers. `width` is how many columns it covers, and
    `from_above` is true in all its rows but the first.
    """

    text: str
    kind: CellKind = CellKind.TEXT
    held: datetime | str | None = None
    width: int = 1
    from_above: bool = False

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()


EMPTY = Cell("")


class Row(NamedTuple):
    """`number` is the row in a spreadsheet, or the line where it starts in a text file."""

    number: int
    cells: Sequence[Cell]
    is_hidden: bool = False

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else EMPTY


@dataclass(frozen=True)
class Worksheet:
    """Empty rows are left out, and rows may differ in length. Only a text file has a `separator`.

    What a workbook hides is kept and flagged, so that a reader can say what it skips: see `without_hidden`.
    """

    path: Path
    rows: Sequence[Row]
    name: str = ""
    separator: str = ""
    is_hidden: bool = False

    @property
    def worksheet(self) -> str:
        return self.name


class Merge(NamedTuple):
    """A range of merged cells. Rows count from 1 and columns from 0, and both ends are included."""

    top: int
    left: int
    bottom: int
    right: int


class Stored(NamedTuple):
    """A worksheet as its file stores it, with each merged cell in its first row alone."""

    name: str
    rows: list[Row]
    merges: list[Merge]
    is_hidden: bool


def column_letters(column: int) -> str:
    """Column 0 is A, and column 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
