"""A worksheet is made of rows of cells, whatever file it came from, and may be no larger than these limits.

`table_files` reads any table file as worksheets: CSV and its cousins, xlsx and ods. `export` writes them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Fault, FaultError, InputError, Problem, excerpt

MAX_FILE_BYTES = 10 * 2**20
MAX_ROWS = 50_000
MAX_COLUMNS = 2_000
MAX_CELLS = 500_000
MAX_CELL_LENGTH = 32_767
MAX_VALUE_LENGTH = 500
"""This limits the text that a caller keeps, such as a name or an answer. A cell that it ignores may be longer."""

_MOST_ROWS_NAMED = 10


class CellKind(Enum):
    """A cell holds one of these kinds of value. A `ROUNDED` number was shown with fewer digits than it has."""

    TEXT = auto()
    NUMBER = auto()
    ROUNDED = auto()
    TIME = auto()
    DATE = auto()
    BOOLEAN = auto()
    ERROR = auto()
    UNSAVED_FORMULA = auto()


class Cell(NamedTuple):
    """A cell's `text` is what the screen showed, in French form. `held` is a date's moment or an unrounded number.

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
    """A row's `number` is the one that a spreadsheet shows, or the line where it starts in a text file."""

    number: int
    cells: Sequence[Cell]
    is_hidden: bool = False

    def at(self, column: int) -> Cell:
        """Returns the cell of that column, counted from 0, or an empty one past the end of the row."""
        return self.cells[column] if column < len(self.cells) else EMPTY


@dataclass(frozen=True)
class Worksheet:
    """A worksheet is one tab of a workbook, which has a `name`, or a whole text file, which has a `separator`.

    Empty rows are left out, and rows may differ in length. What a workbook hides is kept and flagged, so that a reader
    can say what it skips: see `without_hidden`.
    """

    path: Path
    rows: Sequence[Row]
    name: str = ""
    separator: str = ""
    is_hidden: bool = False


class CellBudget:
    """A budget counts the cells of a whole file, with the blanks that stand before a filled one."""

    def __init__(self) -> None:
        self._spent = 0

    def spend(self, cells: int) -> None:
        """Refuses the file once it has too many cells."""
        self._spent += cells
        if self._spent > MAX_CELLS:
            raise too_large(msg("The file has more than {limit} cells.", limit=MAX_CELLS))


def check_position(row: int, column: int) -> None:
    """Refuses a filled cell that lies past the limits. Its row and its column count from 1."""
    if row > MAX_ROWS:
        raise too_large(msg("Row {row} is filled, and the limit is {limit} rows.", row=row, limit=MAX_ROWS))
    if column > MAX_COLUMNS:
        raise too_large(msg("Row {row} goes past the limit of {limit} columns.", row=row, limit=MAX_COLUMNS))


def check_length(length: int) -> None:
    """Refuses a cell of that many characters, if they are too many."""
    if length > MAX_CELL_LENGTH:
        raise too_large(msg("A cell holds more than {limit} characters.", limit=MAX_CELL_LENGTH))


def too_large(cause: Message) -> FaultError:
    """Returns the refusal of a file that is past a limit."""
    return FaultError(Fault(cause, msg("Delete what is not needed, or split the file into several.")))


@cache
def column_letters(column: int) -> str:
    """Returns a column's name in a spreadsheet: column 0 is A, and column 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def without_hidden(worksheets: Sequence[Worksheet]) -> tuple[list[Worksheet], list[Problem]]:
    """Returns what a spreadsheet shows, and warnings for what it hides. Raises `InputError` if it shows nothing."""
    shown, warnings = [], []
    for sheet in worksheets:
        name, hidden = excerpt(sheet.name), [row.number for row in sheet.rows if row.is_hidden]
        if sheet.is_hidden:
            cause = msg("The worksheet “{name}” is hidden, and is skipped.", name=name)
            warnings.append(Problem(cause, msg("To have it read, show it and save the file."), str(sheet.path)))
            continue
        if hidden:
            cause = plural(
                "{count} hidden row of “{name}” is skipped: {rows}.",
                "{count} hidden rows of “{name}” are skipped: {rows}.",
                len(hidden),
                name=name,
                rows=(*hidden[:_MOST_ROWS_NAMED], *(["…"] if len(hidden) > _MOST_ROWS_NAMED else [])),
            )
            fix = msg("To have every row read, remove the filter or show the rows, and save the file.")
            warnings.append(Problem(cause, fix, str(sheet.path), hidden[0]))
        if len(hidden) < len(sheet.rows):
            shown.append(replace(sheet, rows=[row for row in sheet.rows if not row.is_hidden]) if hidden else sheet)
    if not shown:
        raise InputError(*warnings)
    return shown, warnings
