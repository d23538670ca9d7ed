"""Excel workbooks. Their XML is read directly: one pass then sees both a formula and its saved value."""

import posixpath
import re
import unicodedata
from datetime import datetime, time
from functools import cache
from xml.etree.ElementTree import Element

from jeux.core.tables import limits, number_formats, values
from jeux.core.tables.archive import Archive
from jeux.core.tables.model import EMPTY, Cell, CellKind, Merge, Row, Stored

_WORKBOOK = "xl/workbook.xml"
_RANGE = re.compile(r"\$?([A-Z]{1,3})\$?(\d+):\$?([A-Z]{1,3})\$?(\d+)")
_ESCAPE = re.compile("_x(00[0-9A-Fa-f]{2})_")


def is_xlsx(archive: Archive) -> bool:
    return _WORKBOOK in archive.members


def read_xlsx(archive: Archive) -> list[Stored]:
    workbook = archive.xml(_WORKBOOK)
    sheets = workbook.findall("{*}sheets/{*}sheet")
    limits.check_worksheets(len(sheets))
    links = archive.xml("xl/_rels/workbook.xml.rels")
    by_id = {link.attrib["Id"]: _part(link) for link in links}
    by_type = {link.attrib["Type"].rpartition("/")[2]: _part(link) for link in links}
    strings, styles = (
        archive.xml(by_type[kind]) if by_type.get(kind) in archive.members else Element(kind)
        for kind in ("sharedStrings", "styles")
    )
    reader = _Reader(workbook, strings, styles)
    worksheets = []
    for sheet in sheets:
        content, is_hidden = archive.xml(by_id[_link_id(sheet)]), sheet.get("state") in ("hidden", "veryHidden")
        worksheets.append(Stored(sheet.get("name", ""), reader.rows(content), _merges(content), is_hidden))
    return worksheets


def _merges(worksheet: Element) -> list[Merge]:
    ranges = (_RANGE.fullmatch(merge.get("ref", "")) for merge in worksheet.iterfind("{*}mergeCells/{*}mergeCell"))
    return [
        Merge(int(found[2]), _column_number(found[1]) - 1, int(found[4]), _column_number(found[3]) - 1)
        for found in ranges
        if found
    ]


def _part(link: Element) -> str:
    return posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")


def _link_id(sheet: Element) -> str:
    return next((value for name, value in sheet.items() if name.endswith("}id")), "")


class _Reader:
    def __init__(self, workbook: Element, strings: Element, styles: Element) -> None:
        namespace = workbook.tag.removesuffix("workbook")
        self._value, self._formula, self._inline, self._text, self._run = (
            namespace + name for name in ("v", "f", "is", "t", "r")
        )
        from_1904 = any(found.get("date1904") in ("1", "true") for found in workbook.findall("{*}workbookPr"))
        self._epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
        self._strings = [self._rich_text(item) for item in strings]
        self._formats = _formats(styles)
        self._budget = limits.CellBudget()
        self._number = cache(self._read_number)

    def rows(self, worksheet: Element) -> list[Row]:
        rows, number = [], 0
        for element in worksheet.iterfind("{*}sheetData/{*}row"):
            number = int(element.get("r") or number + 1)
            if cells := self._cells(element, number):
                self._budget.spend(len(cells))
                is_hidden = element.get("hidden") in ("1", "true") or element.get("ht") in ("0", "0.0")
                rows.append(Row(number, cells, is_hidden))
        return rows

    def _cells(self, row: Element, number: int) -> list[Cell]:
        cells: list[Cell] = []
        column = 0
        for element in row:
            letters = element.get("r", "").rstrip("0123456789")
            column = _column_number(letters) if letters else column + 1
            if len(element) and not (cell := self._cell(element)).is_blank:
                limits.check_position(number, column)
                cells += [EMPTY] * (column - len(cells))
                cells[column - 1] = cell
        return cells

    def _cell(self, element: Element) -> Cell:
        kind, stored = element.get("t"), element.findtext(self._value)
        if (inline := element.find(self._inline)) is not None:
            return self._rich_text(inline)
        if not stored:
            saved_as_empty = kind == "str" and stored is not None
            return EMPTY if saved_as_empty or element.find(self._formula) is None else values.UNSAVED_FORMULA
        match kind:
            case "s":
                return self._strings[int(stored)]
            case "str":
                return _text_cell(stored)
            case "b":
                return values.boolean_cell(stored in ("1", "true"))
            case "e":
                return Cell(stored, CellKind.ERROR)
            case "d":
                return _iso_cell(stored)
        return self._number(stored, element.get("s", "0"))

    def _read_number(self, stored: str, style: str) -> Cell:
        return number_formats.show(values.read_decimal(stored), self._formats.get(int(style), ""), self._epoch)

    def _rich_text(self, item: Element) -> Cell:
        return _text_cell("".join(part.findtext(self._text, "") for part in (item, *item.findall(self._run))))


def _formats(styles: Element) -> dict[int, str]:
    """The number format of each style."""
    codes = number_formats.BUILT_IN | {
        int(code.attrib["numFmtId"]): code.get("formatCode", "")[: number_formats.MAX_FORMAT_LENGTH]
        for code in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    used = (int(style.get("numFmtId", "0")) for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {style: codes.get(code, "") for style, code in enumerate(used)}


@cache
def _column_number(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


def _text_cell(text: str) -> Cell:
    limits.check_length(len(text))
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return Cell(unicodedata.normalize("NFC", text))


def _iso_cell(stored: str) -> Cell:
    if "-" in stored:
        return values.date_cell(datetime.fromisoformat(stored))
    clock = time.fromisoformat(stored)
    return values.time_cell(clock.hour * 3600 + clock.minute * 60 + clock.second)
