"""How large a table file may be. Past a limit it is refused, before the work that it would cost."""

from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError

MAX_FILE_BYTES = 10 * 2**20
MAX_UNPACKED_BYTES = 50 * 2**20
MAX_XML_TAGS = 2_000_000
MAX_WORKSHEETS = 100
MAX_ROWS = 50_000
MAX_COLUMNS = 2_000
MAX_CELLS = 500_000
MAX_CELL_LENGTH = 32_767
MAX_VALUE_LENGTH = 500
"""For the text that a caller keeps, such as a name or an answer. A cell that it ignores may be longer."""


def too_large(cause: Message) -> FaultError:
    return FaultError(Fault(cause, msg("Delete what is not needed, or split the file into several.")))


def check_position(row: int, column: int) -> None:
    """For a cell that holds something. Both count from 1."""
    if row > MAX_ROWS:
        raise too_large(msg("Row {row} is filled, and the limit is {limit} rows.", row=row, limit=MAX_ROWS))
    if column > MAX_COLUMNS:
        raise too_large(msg("Row {row} goes past the limit of {limit} columns.", row=row, limit=MAX_COLUMNS))


def check_length(length: int) -> None:
    if length > MAX_CELL_LENGTH:
        raise too_large(msg("A cell holds more than {limit} characters.", limit=MAX_CELL_LENGTH))


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise too_large(msg("The file has more than {limit} cells.", limit=MAX_CELLS))


def check_worksheets(count: int) -> None:
    if count > MAX_WORKSHEETS:
        raise too_large(msg("The workbook has more than {limit} worksheets.", limit=MAX_WORKSHEETS))


class CellBudget:
    """Counts the cells of a whole file, with the blanks that stand before a filled one."""

    def __init__(self) -> None:
        self._spent = 0

    def spend(self, cells: int) -> None:
        self._spent += cells
        check_cells(self._spent)
