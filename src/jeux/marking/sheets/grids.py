"""This module finds the header of a worksheet, and which way its answers run."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from jeux.core.french import fold
from jeux.core.messages import msg
from jeux.core.problems import Problem
from jeux.core.tables import Cell, CellBudget, Row, Worksheet, column_letters
from jeux.marking.sheets.headings import NAMES, ONE_RIDDLE, Column, Heading, read_heading, read_headings
from jeux.marking.sheets.submissions import FilePlace

_MAX_TITLE_ROWS = 50
ADD_A_HEADER = msg("Give the table a header such as “Élève, 201, 202” or “Élève, Énigme, Réponse”.")
NO_NAMES = msg("No column is headed as the pupils' names."), msg("Write “Élève” above the names, or add that column.")

_NO_RIDDLES = msg("No column names a riddle or holds riddles' numbers.")
_PEOPLE = (*NAMES, Column.EMAIL)
_DETAILS = (*_PEOPLE, Column.TIMESTAMP, Column.OTHER)
_LABELS = (*_PEOPLE, Column.TIMESTAMP, Column.RIDDLE)
_GROUPS = ("group", "class", "niveau", "level", "table", "équipe", "equipe", "team", "ce", "cm", *"123456")
_MARGIN = 10
_NAME = Cell("Élève")


@dataclass(frozen=True)
class AnswerGrid:
    """A grid is a header and the rows under it, turned if need be so that pupils are in rows.

    `titles` are the rows above the header. In a turned grid, `lines` gives the worksheet's row for each column.
    """

    worksheet: Worksheet
    header: Row
    body: Sequence[Row] = ()
    titles: Sequence[Row] = ()
    lines: Sequence[int] = ()

    @cached_property
    def headings(self) -> list[Heading]:
        return read_headings(self.header, self.body)

    @cached_property
    def is_long(self) -> bool:
        """Returns whether the grid has a row for each answer. A wide one has a row for each pupil."""
        return not self.lines and bool(self.columns(Column.RIDDLE) and self.columns(Column.ANSWER))

    def columns(self, *roles: Column) -> list[int]:
        """Returns the columns that have one of these roles."""
        return [column for column, heading in enumerate(self.headings) if heading.role in roles]

    def named(self, *folded: str) -> list[int]:
        """Returns the columns whose header is one of these words."""
        return [column for column, cell in enumerate(self.header.cells) if fold(cell.text[:100]) in folded]

    def is_filled(self, column: int) -> bool:
        return any(not row.at(column).is_blank for row in self.body)

    def best(self, role: Column) -> int | None:
        """Returns the column with that role that holds something, and has the clearest header."""
        ranked = sorted(self.columns(role), key=lambda column: self.headings[column].number)
        return next(filter(self.is_filled, ranked), None)

    def spread(self, row: Row, start: int) -> Row:
        """Repeats each cell that is merged over several columns, from `start` on, under each header that it covers."""
        if all(cell.width == 1 for cell in row.cells):
            return row
        cells = [row.at(column) for column in range(max(len(row.cells), len(self.header.cells)))]
        for left, cell in enumerate(row.cells[start:], start):
            if cell.width == 1:
                continue
            reach = range(left, min(left + cell.width, len(cells)))
            covered = [column for column in reach if column == left or not self.header.at(column).is_blank]
            for column in covered:
                cells[column] = cell._replace(width=len(covered))
        return row._replace(cells=cells)

    def place(self, row: Row, column: int) -> FilePlace:
        """Returns where that cell is in the worksheet, even if the grid is turned."""
        line, column = (self.lines[column], row.number - 1) if self.lines else (row.number, column)
        return FilePlace(self.worksheet.path, line, self.worksheet.name, f"{column_letters(column)}{line}")


def find_clear_header(worksheet: Worksheet, bank: Container[int]) -> AnswerGrid | None:
    """Finds a header that says where both the pupils and the riddles are, and prefers one that names known riddles."""
    clear = [grid for grid in _candidates(worksheet) if _is_clear(grid)]
    known = (grid for grid in clear if grid.is_long or grid.columns(Column.RESPONSE) or _known_riddles(grid, bank))
    best = next(known, None)
    turned = _turned(worksheet)
    if turned and (best is None or _lists_pupils(best)):
        return turned
    best = best or next(iter(clear), None)
    return best and _with_rows(best)


def find_vague_header(worksheet: Worksheet, bank: Container[int]) -> AnswerGrid | None:
    """Finds a header that names only the riddles, or only the pupils."""
    grids = _candidates(worksheet)
    named = [grid for grid in grids if grid.columns(*_PEOPLE) and grid.columns(Column.UNKNOWN)]
    named = [grid for grid in named if not grid.columns(Column.RIDDLE)]
    numbered = [grid for grid in grids if _names_only_riddles(grid, bank)]
    first = min(named[:1] + numbered[:1], key=lambda grid: grid.header.number, default=None)
    return first and _with_second_line(_with_rows(first))


def missing_column(worksheets: Sequence[Worksheet], bank: Container[int]) -> Problem:
    """Says what the likeliest header lacks, in worksheets where none was found."""
    for grid in (grid for worksheet in worksheets for grid in _candidates(worksheet, fewest_cells=1)):
        place = FilePlace(grid.worksheet.path, grid.header.number, grid.worksheet.name)
        if grid.columns(Column.RIDDLE) and grid.columns(*_PEOPLE):
            fix = msg("Write “Réponse” above the answers.")
            return place.problem(msg("No column is headed as the pupils' answers."), fix)
        if grid.columns(*_PEOPLE):
            return place.problem(_NO_RIDDLES, ADD_A_HEADER)
        has_words = any(not cell.text[:1].isdigit() for cell in grid.header.cells)
        if grid.columns(Column.TIMESTAMP) or (has_words and _known_riddles(grid, bank)):
            return place.problem(*NO_NAMES)
    first = worksheets[0]
    cause = msg("No row is a header that says where the pupils and the riddles are.")
    return FilePlace(first.path, first.rows[0].number if first.rows else None).problem(cause, ADD_A_HEADER)


def split_at_headers(grid: AnswerGrid, bank: Container[int]) -> list[AnswerGrid]:
    """Cuts a grid where a header comes again, for a new page or another class, and maybe with other riddles."""
    if grid.lines:
        return [grid]
    column = (grid.columns(*_PEOPLE) or grid.columns(Column.RIDDLE) or [0])[0]
    label = grid.header.at(column).text.strip().casefold()
    rows = [grid.header, *grid.body]
    starts = [0]
    for index, row in enumerate(grid.body, 1):
        first = row.at(column).text
        if first.strip().casefold() == label or read_heading(first).role in NAMES:
            if _texts(row) == _texts(grid.header) or _is_clear(AnswerGrid(grid.worksheet, row)):
                starts.append(index)
        elif not grid.is_long and _holds_only_riddles(row, grid.columns(Column.NUMBERED), bank):
            rows[index] = Row(row.number, [grid.header.at(at) if at == column else c for at, c in enumerate(row.cells)])
            starts.append(index)
    return [
        replace(grid, header=rows[start], body=rows[start + 1 : end])
        for start, end in zip(starts, [*starts[1:], len(rows)], strict=True)
    ]


def _texts(row: Row) -> list[str]:
    return [cell.text for cell in row.cells]


def _holds_only_riddles(row: Row, columns: list[int], bank: Container[int]) -> bool:
    """Returns whether the row is like “Groupe B | 203 | 205”. Small numbers could be answers."""
    texts = [text for column in columns if (text := row.at(column).text.strip())]
    is_riddle = (len(text) in (3, 4, 5) and text.isdecimal() and int(text) in bank for text in texts)
    return all(is_riddle) and len(set(texts)) == len(texts) > 1 and row.cells[0].text.lower().startswith(_GROUPS)


def _candidates(worksheet: Worksheet, fewest_cells: int = 2) -> list[AnswerGrid]:
    return [AnswerGrid(worksheet, row) for row in worksheet.rows[:_MAX_TITLE_ROWS] if len(row.cells) >= fewest_cells]


def _with_rows(grid: AnswerGrid) -> AnswerGrid:
    rows, index = grid.worksheet.rows, grid.worksheet.rows.index(grid.header)
    return replace(grid, body=rows[index + 1 :], titles=rows[:index])


def _with_second_line(grid: AnswerGrid) -> AnswerGrid:
    """Completes a header whose riddles' numbers stand one row above “Nom” and “Prénom”."""
    if not grid.body or not (names := AnswerGrid(grid.worksheet, grid.body[0]).columns(*NAMES)):
        return grid
    cells = [(grid.body[0] if column in names else grid.header).at(column) for column in range(len(grid.header.cells))]
    return replace(grid, header=Row(grid.header.number, cells), body=grid.body[1:])


def _is_clear(grid: AnswerGrid) -> bool:
    return grid.is_long or bool(grid.columns(*_PEOPLE) and grid.columns(*ONE_RIDDLE))


def _known_riddles(grid: AnswerGrid, bank: Container[int]) -> int:
    return sum(grid.headings[column].number in bank for column in grid.columns(*ONE_RIDDLE))


def _names_only_riddles(grid: AnswerGrid, bank: Container[int]) -> bool:
    """Returns whether a row is a header with no column of names. It is strict, since answers are numbers too."""
    numbers = [grid.headings[column].number for column in grid.columns(*ONE_RIDDLE)]
    is_a_form = bool(grid.columns(Column.TIMESTAMP))
    if not numbers or len(set(numbers)) < len(numbers):
        return False
    if not is_a_form and (len(numbers) < 2 or len(grid.columns(Column.UNKNOWN)) > 1):
        return False
    return _known_riddles(grid, bank) == len(numbers) or numbers == list(range(1, len(numbers) + 1))


def _lists_pupils(grid: AnswerGrid) -> bool:
    """Returns whether the header is like `Énigme | Réponse | Léa | Tom`, where the answers are the teacher's."""
    unknown = grid.columns(Column.UNKNOWN)
    if not grid.is_long or grid.columns(*_PEOPLE) or len(unknown) < 2:
        return False
    return unknown[0] > grid.columns(Column.RIDDLE)[0]


def _turned(worksheet: Worksheet) -> AnswerGrid | None:
    """Returns the grid of a worksheet that has riddles down one column, and a column for each pupil."""
    rows = worksheet.rows
    for index in range(1, min(len(rows), _MAX_TITLE_ROWS)):
        for column, cell in enumerate(rows[index].cells[:_MARGIN]):
            if read_heading(cell.text).role in ONE_RIDDLE and (top := _top(rows, index, column)) is not None:
                return _turn(worksheet, top, column)
    return None


def _top(rows: Sequence[Row], first_riddle: int, column: int) -> int | None:
    """Returns the first row of a turned grid, if the rows just above this riddle name pupils."""
    top = first_riddle - 1
    if top and read_heading(rows[top].at(column).text).role not in _LABELS and _is_corner(rows[top - 1], column):
        top -= 1  # a row of units or notes lies under the header
    while top and read_heading(rows[top].at(column).text).role in _DETAILS:
        if read_heading(rows[top - 1].at(column).text).role not in _LABELS:
            break
        top -= 1
    corner = read_heading(rows[top].at(column).text).role
    bare = re.fullmatch(r"\D*\d+\s*", rows[first_riddle].at(column).text[:100])
    if corner not in (*_LABELS, Column.BLANK) and not (corner is Column.UNKNOWN and bare):
        return None
    in_margin = all(cell.is_blank for cell in rows[first_riddle].cells[:column])
    if not in_margin and (corner is not Column.RIDDLE or _repeats(rows[first_riddle:], column)):
        return None
    return top if corner is Column.TIMESTAMP or _names_pupils(rows[top], column) else None


def _is_corner(row: Row, column: int) -> bool:
    return read_heading(row.at(column).text).role is Column.RIDDLE and _names_pupils(row, column)


def _names_pupils(row: Row, corner: int) -> bool:
    roles = {read_heading(cell.text).role for column, cell in enumerate(row.cells) if column != corner}
    return Column.UNKNOWN in roles and roles.isdisjoint((*NAMES, Column.NUMBERED))


def _repeats(rows: Sequence[Row], column: int) -> bool:
    """Returns whether a riddle comes back in the column, which is the sign of a row for each answer."""
    return len({row.at(column).text for row in rows}) < len(rows)


def _turn(worksheet: Worksheet, top: int, column: int) -> AnswerGrid:
    upright = AnswerGrid(worksheet, worksheet.rows[top])
    rows = [upright.header, *(upright.spread(row, column + 1) for row in worksheet.rows[top + 1 :])]
    width = max(len(row.cells) for row in rows)
    CellBudget().spend(width * len(rows))
    order = (column, *range(column), *range(column + 1, width))
    header, *body = (Row(index + 1, [row.at(index) for row in rows]) for index in order)
    if not AnswerGrid(worksheet, header).columns(*NAMES):
        header = Row(header.number, [_NAME, *header.cells[1:]])
    body = [row for row in body if not all(cell.is_blank for cell in row.cells)]
    return AnswerGrid(worksheet, header, body, worksheet.rows[:top], [row.number for row in rows])
