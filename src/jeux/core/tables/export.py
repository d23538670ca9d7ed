"""This module writes CSV and xlsx files for a spreadsheet program, so that text stays text."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple, TypeAlias

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_WIDEST_COLUMN = 60
_PURPLE = "#4A3470"

CellValue: TypeAlias = str | int | float | Decimal | date | None
"""A float is a share, and is shown as a percentage. A `Decimal` is a plain number, with a comma in CSV."""


class Chart(NamedTuple):
    """A chart has a bar for each row, which shows the share that the row holds in `column`, counted from 0."""

    column: int


class NewWorksheet(NamedTuple):
    """This worksheet is to be written. Its first row holds the headings, and its `title` stands above them."""

    name: str
    rows: Sequence[Sequence[CellValue]]
    title: str = ""
    chart: Chart | None = None


def as_csv(worksheet: NewWorksheet) -> bytes:
    """Returns the rows with the byte-order mark and the semicolons that a French Excel expects."""
    written = io.StringIO()
    csv.writer(written, delimiter=";").writerows(map(_inert, row) for row in worksheet.rows)
    return written.getvalue().encode("utf-8-sig", "replace")


def as_xlsx(worksheets: Sequence[NewWorksheet]) -> bytes:
    """Returns a workbook whose text cells have the text format, even if empty, so that a 3/4 typed there stays 3/4."""
    from xlsxwriter import Workbook  # unlike openpyxl, it needs no temporary file, which a full disk would cut short

    with Workbook(written := io.BytesIO(), {"in_memory": True}) as book:
        for worksheet in worksheets:
            _add_worksheet(book, worksheet)
    return written.getvalue()


def _inert(cell: CellValue) -> CellValue:
    """Puts an apostrophe before a text that would be read as a formula, a number or a date, since CSV has no types."""
    if isinstance(cell, Decimal):
        return f"{cell:f}".replace(".", ",")
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[-+=@\d＝＋－＠]|[\t\r]", cell) else cell


def _add_worksheet(book: Any, worksheet: NewWorksheet) -> None:
    sheet, top = book.add_worksheet(worksheet.name), 1 if worksheet.title else 0
    codes = {str: "@", float: "0%", date: "yyyy-mm-dd", int: "General"}
    plain = {kind: book.add_format({"num_format": code, "align": "left"}) for kind, code in codes.items()}
    white_on_purple = {"bold": True, "font_color": "#FFFFFF", "bg_color": _PURPLE, "align": "left"}
    heading = {kind: book.add_format({"num_format": code, **white_on_purple}) for kind, code in codes.items()}
    title = plain | {str: book.add_format({"num_format": "@", "bold": True, "font_color": _PURPLE})}  # it overflows
    sheet.freeze_panes(top + 1, 1)
    for column, cells in enumerate(zip(*worksheet.rows, strict=True)):
        width = max(11 if column else 24, *(len(str(cell)) + 3 for cell in cells))
        sheet.set_column(column, column, min(width, _WIDEST_COLUMN), plain[str])
    for row, values in enumerate([(worksheet.title,)] * top + list(worksheet.rows)):
        formats = title if row < top else heading if row == top else plain
        for column, value in enumerate(values):
            if isinstance(value, str) and value:  # `write` would make a formula of a text that starts with =
                sheet.write_string(row, column, _NOT_XML.sub("\ufffd", value), formats[str])
            else:
                sheet.write(row, column, value, formats.get(type(value), formats[int]))
    if worksheet.chart and len(worksheet.rows) > 1:
        bottom = top + len(worksheet.rows) - 1
        sheet.insert_chart(bottom + 2, 1, _bars(book, worksheet, worksheet.chart.column, top, bottom))


def _bars(book: Any, worksheet: NewWorksheet, column: int, top: int, bottom: int) -> Any:
    bars, headings = book.add_chart({"type": "column"}), worksheet.rows[0]
    bars.add_series(
        {
            "name": [worksheet.name, top, column],
            "categories": [worksheet.name, top + 1, 0, bottom, 0],
            "values": [worksheet.name, top + 1, column, bottom, column],
            "fill": {"color": _PURPLE},
        }
    )
    bars.set_title({"name": headings[column]})
    bars.set_x_axis({"name": headings[0]})
    bars.set_y_axis({"min": 0, "max": 1, "num_format": "0%"})
    bars.set_legend({"none": True})
    bars.set_size({"width": 907, "height": 340})
    return bars
