"""Writing tables for a spreadsheet program, in which text stays text."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple, TypeAlias

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_WIDEST_COLUMN = 60


CellValue: TypeAlias = str | int | float | date | None
"""A float is a share, and is shown as a percentage."""


class Chart(NamedTuple):
    """A bar for each row: its share in that column, counted from 0."""

    column: int


class NewWorksheet(NamedTuple):
    """The first row holds the headings."""

    name: str
    rows: Sequence[Sequence[CellValue]]
    title: str = ""
    chart: Chart | None = None


def as_csv(table: NewWorksheet) -> bytes:
    """With the mark and the semicolons that a French Excel expects."""
    written = io.StringIO()
    csv.writer(written, delimiter=";").writerows(map(_inert, row) for row in table.rows)
    return written.getvalue().encode("utf-8-sig", "replace")


def _inert(cell: CellValue) -> CellValue:
    """CSV has no types, so an apostrophe goes before any text that would be read as a formula, a number or a date."""
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[-+=@\d＝＋－＠]|[\t\r]", cell) else cell


def as_xlsx(tables: Sequence[NewWorksheet]) -> bytes:
    """Every text cell has the text format, an empty one too, so that a 3/4 typed there stays 3/4."""
    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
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
        if table.chart and len(table.rows) > 1:
            _add_chart(sheet, table, table.chart)
    return _saved(book)


def _saved(book: Any) -> bytes:
    """In memory. On its own, openpyxl puts each worksheet in a temporary file, and meets a full disk badly."""
    from zipfile import ZIP_DEFLATED, ZipFile

    from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
    from openpyxl.worksheet._writer import WorksheetWriter
    from openpyxl.writer.excel import ExcelWriter

    class InMemory(ExcelWriter):
        def write_worksheet(self, ws: Any) -> None:
            ws._drawing = SpreadsheetDrawing()
            ws._drawing.charts = ws._charts
            writer: Any = WorksheetWriter(ws, io.BytesIO())
            writer.write()
            ws._rels = writer._rels
            archive.writestr(ws.path[1:], writer.read())
            self.manifest.append(ws)

    with ZipFile(written := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        InMemory(book, archive).save()
    return written.getvalue()


def _add_chart(sheet: Any, table: NewWorksheet, chart: Chart) -> None:
    from openpyxl.chart import BarChart, Reference

    top = 2 if table.title else 1
    bottom = top + len(table.rows) - 1
    bars: Any = BarChart()  # its stubs do not know that a title becomes an object
    bars.add_data(Reference(sheet, min_col=chart.column + 1, min_row=top, max_row=bottom), titles_from_data=True)
    bars.set_categories(Reference(sheet, min_col=1, min_row=top + 1, max_row=bottom))
    bars.series[0].graphicalProperties.solidFill = "4A3470"
    bars.title, bars.x_axis.title = table.rows[0][chart.column], table.rows[0][0]
    bars.title.overlay = bars.x_axis.title.overlay = False
    bars.x_axis.delete = bars.y_axis.delete = False  # or Excel shows neither
    bars.y_axis.scaling.min, bars.y_axis.scaling.max, bars.y_axis.number_format = 0, 1, "0%"
    bars.legend, bars.width, bars.height = None, 24, 9
    sheet.add_chart(bars, f"B{bottom + 2}")


def _cell(sheet: Any, value: CellValue, *, is_heading: bool) -> Any:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font, PatternFill

    cell = WriteOnlyCell(sheet)
    cell.value = _NOT_XML.sub("\ufffd", value) or None if isinstance(value, str) else value
    if isinstance(value, str):
        cell.number_format = "@"
        cell.data_type = "s" if value else "n"  # or a leading = would make it a formula
    elif isinstance(value, float):
        cell.number_format = "0%"
    if is_heading:
        cell.font, cell.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="4A3470")
    return cell
