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
    """`text` is what was on the screen, written the French way. `held` is a date's moment or an unrounded number."""

    text: str
    kind: CellKind = CellKind.TEXT
    held: datetime | str | None = None

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()


EMPTY = Cell("")


class Row(NamedTuple):
    """`number` is the row in a spreadsheet, or the line where it starts in a text file."""

    number: int
    cells: Sequence[Cell]

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else EMPTY


@dataclass(frozen=True)
class Table:
    """Empty rows are left out, and rows may differ in length. Only a text file has a `separator`."""

    path: Path
    rows: Sequence[Row]
    worksheet: str = ""
    separator: str = ""


def column_letters(column: int) -> str:
    """Column 0 is A, and column 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
