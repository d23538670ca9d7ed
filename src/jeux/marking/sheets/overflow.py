"""Rows of a text file that have more cells than the header: an unquoted 1,5 moves every answer after it."""

from itertools import pairwise

from jeux.core.messages import msg
from jeux.core.tables import Row
from jeux.marking.sheets.grid import Grid
from jeux.marking.sheets.headings import ONE_RIDDLE, Role
from jeux.marking.sheets.intake import Intake
from jeux.marking.sheets.model import Place

_ROWS_THAT_MAKE_A_HABIT = 3


def refuse_shifted_rows(grid: Grid, intake: Intake) -> bool:
    """Whether any row was refused."""
    table = grid.table
    if not table.separator:
        return False
    header, *body = table.rows[len(grid.titles) :] if grid.lines else (grid.header, *grid.body)
    width = max((column + 1 for column, cell in enumerate(header.cells) if not cell.is_blank), default=0)
    first_answer = 1 if grid.lines else min(grid.columns(Role.ANSWER, *ONE_RIDDLE), default=0)
    all_alike = len({len(row.cells) for row in body}) == 1
    padded = all_alike and len(body) >= _ROWS_THAT_MAKE_A_HABIT
    shifted = [
        row
        for row in body
        if len(row.cells) > len(header.cells)
        and (_is_filled_past(row, width) or (not padded and _may_hold_a_split_number(row, first_answer)))
    ]
    if not all_alike or table.separator == ",":
        shifted += [row for row in body if width < len(row.cells) <= len(header.cells) and _is_filled_past(row, width)]
    for row in shifted:
        intake.refuse(
            Place(table.path, row.number),
            msg("This row has more cells than the header, so its answers may be under the wrong riddles."),
            msg('Put quotation marks around an answer that holds the separator, as in "1,5", or name every column.'),
        )
    return bool(shifted)


def _is_filled_past(row: Row, width: int) -> bool:
    return not all(cell.is_blank for cell in row.cells[width:])


def _may_hold_a_split_number(row: Row, first_answer: int) -> bool:
    texts = [cell.text.strip() for cell in row.cells[first_answer:]]
    return any(left[-1:].isdigit() and right[:1].isdigit() for left, right in pairwise(texts))
