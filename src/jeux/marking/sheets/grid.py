"""A table with its header, seen so that pupils are in rows even if the sheet has them in columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from jeux.core.french import fold
from jeux.core.tables import Row, Worksheet, column_letters
from jeux.marking.sheets.headings import Heading, Role
from jeux.marking.sheets.model import Place
from jeux.marking.sheets.name_questions import read_headings


@dataclass(frozen=True)
class Grid:
    """`titles` are the rows above the header. If turned, `lines` gives the sheet's row for each column."""

    table: Worksheet
    header: Row
    body: Sequence[Row] = ()
    titles: Sequence[Row] = ()
    lines: Sequence[int] = ()

    @cached_property
    def headings(self) -> list[Heading]:
        return read_headings(self.header, self.body)

    @cached_property
    def is_long(self) -> bool:
        """One answer a row."""
        return not self.lines and bool(self.columns(Role.RIDDLE) and self.columns(Role.ANSWER))

    def columns(self, *roles: Role) -> list[int]:
        return [column for column, heading in enumerate(self.headings) if heading.role in roles]

    def named(self, *folded: str) -> list[int]:
        return [column for column, cell in enumerate(self.header.cells) if fold(cell.text[:100]) in folded]

    def is_filled(self, column: int) -> bool:
        return any(not row.at(column).is_blank for row in self.body)

    def best(self, role: Role) -> int | None:
        """The column with that role that holds something, and has the clearest header."""
        ranked = sorted(self.columns(role), key=lambda column: self.headings[column].number)
        return next(filter(self.is_filled, ranked), None)

    def spread(self, row: Row, start: int) -> Row:
        """Repeat each cell that is merged over several columns, from `start` on, under each header that it covers."""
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

    def place(self, row: Row, column: int) -> Place:
        line, column = (self.lines[column], row.number - 1) if self.lines else (row.number, column)
        return Place(self.table.path, line, self.table.worksheet, f"{column_letters(column)}{line}")
