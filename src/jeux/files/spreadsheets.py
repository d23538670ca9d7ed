"""Writing tables for a spreadsheet program, in which text stays text."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_WIDEST_COLUMN = 60


class Table(NamedTuple):
    """The first row holds the headings."""

    name: str
    rows: Sequence[Sequence[str | int]]
    title: str = ""


def as_csv(table: Table) -> bytes:
    """With the mark and the semicolons that a French Excel expects."""
    written = io.StringIO()
    csv.writer(written, delimiter=";").writerows(map(_inert, row) for row in table.rows)
    return written.getvalue().encode("utf-8-sig", "replace")


def _inert(cell: str | int) -> str | int:
    """CSV has no types, so an apostrophe goes before any text that would be read as a formula, a number or a date."""
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[-+=@\d＝＋－＠]|[\t\r]", cell) else cell


def as_xlsx(tables: Sequence[Table]) -> bytes:
    """Every text cell has the text format, an empty one too, so that a 3/4 typed there stays 3/4."""
    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    for table in tables:
        sheet = book.create_sheet(table.name)
        sheet.freeze_panes = "B3" if table.title else "B2"
        for rank, cells in enumerate(zip(*table.rows, strict=True), 1):
            column = sheet.column_dimensions[get_column_letter(rank)]
            column.width = min(max(24 if rank == 1 else 11, *(len(str(cell)) + 3 for cell in cells)), _WIDEST_COLUMN)
            column.number_format = "@"
        if table.title:
            sheet.append([_cell(sheet, table.title, is_heading=True)])
        for rank, row in enumerate(table.rows):
            sheet.append([_cell(sheet, value, is_heading=rank == 0) for value in row])
    written = io.BytesIO()
    book.save(written)
    return written.getvalue()


def _cell(sheet: Any, value: str | int, *, is_heading: bool) -> Any:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font, PatternFill

    cell = WriteOnlyCell(sheet, _NOT_XML.sub("\ufffd", value) or None if isinstance(value, str) else value)
    if isinstance(value, str):
        cell.number_format = "@"
        cell.data_type = "s" if value else "n"  # or a leading = would make it a formula
    if is_heading:
        cell.font, cell.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="4A3470")
    return cell
