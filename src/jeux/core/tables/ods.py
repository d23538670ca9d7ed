"""OpenDocument spreadsheets. A cell keeps both its value and the text that was on the screen."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from xml.etree.ElementTree import Element

from jeux.core.tables import limits, values
from jeux.core.tables.archive import Archive
from jeux.core.tables.model import EMPTY, Cell, CellKind, Merge, Row, Stored

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_WHITE_SPACE = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_DURATION = re.compile(r"(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")
_FRACTION = re.compile(r"(?:(\d+)\s+)?(\d+)\s*/\s*([1-9]\d*)")
_NUMBER = re.compile(r"(\d+(?:[\s.,'’]\d+)*)(E[-+]?\d+)?")


def is_ods(archive: Archive) -> bool:
    return "mimetype" in archive.members and b"opendocument.spreadsheet" in archive.read("mimetype")


def read_ods(archive: Archive) -> list[Stored]:
    content = archive.xml("content.xml")
    tables = content.findall(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    limits.check_worksheets(len(tables))
    hiding = {
        style.get(f"{_STYLE}name", "")
        for style in content.iterfind(f"{_OFFICE}automatic-styles/{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    budget = limits.CellBudget()
    return [_worksheet(table, budget, is_hidden=table.get(f"{_TABLE}style-name") in hiding) for table in tables]


def _worksheet(table: Element, budget: limits.CellBudget, *, is_hidden: bool) -> Stored:
    rows: list[Row] = []
    merges: list[Merge] = []
    number = 1
    for element in table.iter(f"{_TABLE}table-row"):
        repeats = _count(element, f"{_TABLE}number-rows-repeated")
        cells, merged = _cells(element, number)
        if cells:
            limits.check_position(number + repeats - 1, len(cells))
            budget.spend(len(cells) * repeats)
            is_folded = element.get(f"{_TABLE}visibility") in ("collapse", "filter")
            rows += (Row(number + offset, cells, is_folded) for offset in range(repeats))
            merges += merged
        number += repeats
    return Stored(table.get(f"{_TABLE}name", ""), rows, merges, is_hidden)


def _cells(row: Element, number: int) -> tuple[list[Cell], list[Merge]]:
    """Runs of blanks are only counted: a row often ends with thousands of them."""
    cells: list[Cell] = []
    merges = []
    column = 0
    for element in row:
        repeats = _count(element, f"{_TABLE}number-columns-repeated")
        if element.tag == f"{_TABLE}table-cell" and not (cell := _cell(element)).is_blank:
            limits.check_position(number, column + repeats)
            cells += [EMPTY] * (column - len(cells)) + [cell] * repeats
            height, width = (_count(element, f"{_TABLE}number-{way}-spanned") for way in ("rows", "columns"))
            if height * width > 1:
                merges.append(Merge(number, column, number + height - 1, column + width - 1))
        column += repeats
    return cells, merges


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, 1)))


def _cell(element: Element) -> Cell:
    shown = _shown(element)
    if element.get(_CALC_TYPE) == "error":
        return Cell(shown or "#N/A", CellKind.ERROR)
    match element.get(f"{_OFFICE}value-type"):
        case "float" | "currency" | "percentage" if f"{_OFFICE}value" in element.attrib:
            return _number(element, shown)
        case "date":
            return values.date_cell(datetime.fromisoformat(element.attrib[f"{_OFFICE}date-value"]))
        case "time":
            return _time(element.attrib[f"{_OFFICE}time-value"])
        case "boolean":
            return values.boolean_cell(element.get(f"{_OFFICE}boolean-value") == "true")
    if f"{_TABLE}formula" in element.attrib and element.find(f"{_TEXT}p") is None:
        saved = element.get(f"{_OFFICE}string-value")
        return values.UNSAVED_FORMULA if saved is None else Cell(saved)
    return Cell(shown or element.get(f"{_OFFICE}string-value", ""))


def _shown(cell: Element) -> str:
    """Only the cell's own paragraphs: a comment's are deeper."""
    text = ""
    for paragraph in cell.findall(f"{_TEXT}p"):
        for piece in _pieces(paragraph):
            text += piece
            limits.check_length(len(text))
        text += "\n"
    return unicodedata.normalize("NFC", text[:-1])


def _pieces(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if space := _WHITE_SPACE.get(child.tag):
            yield space * min(_count(child, f"{_TEXT}c"), limits.MAX_CELL_LENGTH + 1)
        else:
            yield from _pieces(child)
        yield child.tail or ""


def _number(element: Element, shown: str) -> Cell:
    value, shown = values.read_decimal(element.attrib[f"{_OFFICE}value"]), shown[: limits.MAX_VALUE_LENGTH]
    if found := _FRACTION.search(shown):
        fraction = int(found[1] or 0) + Fraction(int(found[2]), int(found[3]))
        return values.fraction_cell(value, fraction, mixed=bool(found[1]), unit=shown[found.end() :].strip())
    unit = _NUMBER.sub("", shown, count=1).strip(" \u00a0\u202f-−+(),.#") or element.get(f"{_OFFICE}currency", "")
    if element.get(f"{_OFFICE}value-type") == "percentage":
        value, unit = value * 100, "%"
    return values.number_cell(value, unit, _places(value, shown))


def _places(value: Decimal, shown: str) -> int | None:
    """How many decimals were shown, or None if nothing was hidden. In 1,500 the comma may only group digits."""
    found = _NUMBER.search(shown)
    if not found or found[2]:
        return None
    groups = re.split("[.,]", found[1])
    if re.sub(r"\D", "", found[1]).lstrip("0") == f"{abs(value):.0f}":
        return 0
    return len(groups[-1]) if len(groups) > 1 else 0


def _time(stored: str) -> Cell:
    found = _DURATION.fullmatch(stored)
    if not found:
        raise ValueError(stored)
    seconds = sum(float(part or 0) * size for part, size in zip(found.groups()[1:], (86_400, 3600, 60, 1), strict=True))
    return values.time_cell(-seconds if found[1] else seconds)
