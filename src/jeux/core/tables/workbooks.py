"""This module reads the worksheets of xlsx and ods files: each cell as it was shown, and what is hidden or merged.

Both are zip archives of XML, whose size says nothing of the work that they ask for, so the limits are checked first.
Rows are parsed one at a time, so those that hold nothing take no memory.
"""

import posixpath
import re
import unicodedata
import warnings
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import lru_cache, partial
from io import BytesIO
from pathlib import Path
from typing import IO, Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, TreeBuilder, XMLParser, tostring
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError
from jeux.core.tables import (
    EMPTY,
    MAX_CELL_LENGTH,
    MAX_COLUMNS,
    MAX_VALUE_LENGTH,
    Cell,
    CellBudget,
    CellKind,
    Row,
    Worksheet,
    check_length,
    check_position,
    column_letters,
    too_large,
)
from jeux.core.tables.number_formats import date_cell, formatted_cell, shown_cell, time_cell
from jeux.core.text import without_controls

MAX_UNPACKED_BYTES = 50 * 2**20
MAX_XML_TAGS = 2_000_000
MAX_WORKSHEETS = 100
SAVE_AS_TABLE = msg("Open it in a spreadsheet and save it as xlsx, ods or CSV.")

_CHUNK_BYTES = 2**20
_UNSAVED_FORMULA = Cell("=…", CellKind.UNSAVED_FORMULA)
_BOOLEANS = {True: Cell("vrai", CellKind.BOOLEAN), False: Cell("faux", CellKind.BOOLEAN)}

_WORKBOOK, _LINKS, _TYPES = "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "[Content_Types].xml"
_EXCEL = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_LINK_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_STRICT_NAMESPACE = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_LIKE_FORMATS = {**dict.fromkeys((*range(27, 32), 36, *range(50, 59)), 14), 32: 20, 33: 20, 44: 7}
"""openpyxl lacks Excel's built-in East Asian dates and times, and garbles Accounting. It knows these like formats."""

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_WHITE_SPACE = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_DURATION = re.compile(r"(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")

_RowReader = Callable[[Element, Sequence[Element]], None]
"""A row reader is given a row, and the elements that hold it, from the root down."""


class Archive:
    """This zip archive is read within the limits of a workbook."""

    def __init__(self, content: bytes) -> None:
        self._zip = ZipFile(BytesIO(content))
        self._bytes = self._tags = 0
        self.members = frozenset(self._zip.namelist())
        _check_size(sum(member.file_size for member in self._zip.infolist()))

    def read(self, name: str, limit: int = MAX_UNPACKED_BYTES) -> bytes:
        """Returns a member, or refuses one that is larger than the limit."""
        with self._open(name, limit) as member:
            return member.read(limit)

    def xml(self, name: str, row_tag: str = "", read_row: _RowReader = lambda *_: None) -> Element:
        """Parses a member. Each `row_tag` element goes to `read_row` as soon as it is whole, and not into the tree."""
        with self._open(name) as member:
            self._tags += sum(chunk.count(b"<") for chunk in _chunks(member))
            if self._tags > MAX_XML_TAGS:
                raise too_large(msg("The workbook holds more than {limit} XML tags.", limit=MAX_XML_TAGS))
            member.seek(0)
            try:  # entities can only be declared before the root, so the slow, careful parser need not go further
                next(iterparse(member, events=("start",), forbid_dtd=True))
            except DefusedXmlException:
                raise damaged(msg("The workbook declares XML entities, which no spreadsheet does.")) from None
            member.seek(0)
            parser = XMLParser(target=_TreeWithoutRows(row_tag, read_row))
            for chunk in _chunks(member):
                parser.feed(chunk)
        return parser.close()

    def _open(self, name: str, limit: int = MAX_UNPACKED_BYTES) -> IO[bytes]:
        """Opens a member, and counts its size each time that it is asked for. zipfile gives no more than that size."""
        member = self._zip.getinfo(name)
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise damaged()
        self._bytes += member.file_size
        _check_size(member.file_size, limit)
        _check_size(self._bytes)
        return self._zip.open(member)


class _TreeWithoutRows(TreeBuilder):
    """This builds a tree, but for its rows, which it hands to their reader."""

    def __init__(self, row_tag: str, read_row: _RowReader) -> None:
        super().__init__()
        self._row_tag, self._read_row = row_tag, read_row
        self._parents: list[Element] = []

    def start(self, tag: Any, attributes: dict[Any, Any], /) -> Element:
        self._parents.append(super().start(tag, attributes))
        return self._parents[-1]

    def end(self, tag: str, /) -> Element:
        element = self._parents.pop()
        if tag == self._row_tag:
            del self._parents[-1][-1]
            self._read_row(element, self._parents)
        return super().end(tag)


class _Merge(NamedTuple):
    """These cells are merged into one. Rows count from 1 and columns from 0, and both ends are included."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass
class _Tab:
    """A tab is a worksheet as its file stores it, with each merged cell in its first row alone."""

    name: str = ""
    is_hidden: bool = False
    rows: list[Row] = field(default_factory=list)
    merges: list[_Merge] = field(default_factory=list)
    height: int = 0  # the rows of an ods file that were read so far, the empty ones included


def read_workbook(archive: Archive, path: Path) -> list[Worksheet] | None:
    """Returns the worksheets that hold something, or None if the archive is neither xlsx nor ods."""
    if _WORKBOOK in archive.members:
        tabs = _read_xlsx(archive)
    elif "mimetype" in archive.members and b"opendocument.spreadsheet" in archive.read("mimetype"):
        tabs = _read_ods(archive)
    else:
        return None
    budget = CellBudget()
    return [
        Worksheet(path, rows, without_controls(tab.name), is_hidden=tab.is_hidden)
        for tab in tabs
        if (rows := _with_merges(tab, budget))
    ]


def damaged(cause: Message | None = None) -> FaultError:
    """Returns the refusal of a workbook that cannot be read."""
    return FaultError(Fault(cause or msg("The workbook is damaged or incomplete."), SAVE_AS_TABLE))


def _chunks(member: IO[bytes]) -> Iterator[bytes]:
    """Yields XML, cut between tags. The namespaces of Excel's “Strict” format become those that openpyxl knows."""
    rest = b""
    while more := member.read(_CHUNK_BYTES):
        tags, end, rest = (rest + more).rpartition(b">")
        yield _STRICT_NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/", tags + end)
    yield rest


def _check_size(size: int, limit: int = MAX_UNPACKED_BYTES) -> None:
    if size > limit:
        raise too_large(msg("Unpacked, the file is larger than {size} MiB.", size=limit // 2**20))


def _check_worksheets(count: int) -> None:
    if count > MAX_WORKSHEETS:
        raise too_large(msg("The workbook has more than {limit} worksheets.", limit=MAX_WORKSHEETS))


def _plain(text: str) -> str:
    """Returns a cell's text without the control characters of a pasted text, which a spreadsheet keeps and hides."""
    check_length(len(text))
    return unicodedata.normalize("NFC", text if text.isprintable() else without_controls(text))


def _with_merges(tab: _Tab, budget: CellBudget) -> list[Row]:
    """Spreads each merged cell over its rows, and drops what it covers. A row with nothing of its own is left out."""
    if not tab.merges:
        return tab.rows
    numbers, cells = [row.number for row in tab.rows], [list(row.cells) for row in tab.rows]
    for top, left, bottom, right in tab.merges:
        covered = range(bisect_left(numbers, top), bisect_right(numbers, bottom))
        shown = tab.rows[covered[0]].at(left) if covered and numbers[covered[0]] == top else EMPTY
        width = max(1, min(right, MAX_COLUMNS) - left + 1)
        for at in covered:
            under = len(cells[at][left : left + width])
            budget.spend(max(1, under))
            cells[at][left : left + under] = [EMPTY] * under
            if not shown.is_blank:
                budget.spend(max(0, left - len(cells[at])))
                cells[at] += [EMPTY] * (left + 1 - len(cells[at]))
                cells[at][left] = shown._replace(width=width, from_above=numbers[at] > top)
    return [
        row._replace(cells=own)
        for row, own in zip(tab.rows, cells, strict=True)
        if not all(cell.is_blank or cell.from_above for cell in own)
    ]


# xlsx: openpyxl reads the cells, in its streaming mode, since the other makes an object of every cell that a range
# covers. That mode tells neither hidden rows, merged cells nor unsaved formulas, so they are noted beforehand.


@dataclass
class _Outline:
    """An outline has what openpyxl does not tell of a worksheet. `unsaved` formulas' rows and columns count from 1."""

    merges: list[_Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    unsaved: set[tuple[int, int]] = field(default_factory=set)


def _read_xlsx(archive: Archive) -> list[_Tab]:
    from openpyxl import load_workbook

    copy, outlines = _bare_copy(archive)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # they tell what saving the workbook again would lose
        book = load_workbook(copy, read_only=True, data_only=True)
        return [
            _Tab(sheet.title, sheet.sheet_state != "visible", _xlsx_rows(sheet, outline, book.epoch), outline.merges)
            for sheet, outline in zip(book.worksheets, outlines, strict=True)
        ]


def _xlsx_rows(sheet: Any, outline: _Outline, epoch: datetime) -> list[Row]:
    rows, shown = [], lru_cache(maxsize=4096, typed=True)(partial(_xlsx_cell, epoch))
    sheet.reset_dimensions()  # the copy's are a stand-in
    for number, stored in enumerate(sheet.iter_rows(), 1):
        cells = [
            _UNSAVED_FORMULA
            if (number, column) in outline.unsaved
            else shown(cell.value, cell.data_type, cell.number_format)
            for column, cell in enumerate(stored, 1)
        ]
        while cells and cells[-1] is EMPTY:
            cells.pop()
        if cells:
            rows.append(Row(number, cells, number in outline.hidden_rows))
    return rows


def _xlsx_cell(epoch: datetime, value: Any, kind: str, code: str) -> Cell:
    from openpyxl.utils.datetime import to_excel
    from openpyxl.utils.escape import unescape

    if value is None or isinstance(value, str):
        text = _plain(unescape(value or ""))
        return Cell(text, CellKind.ERROR if kind == "e" else CellKind.TEXT) if text.strip() else EMPTY
    if isinstance(value, bool):
        return _BOOLEANS[value]
    if kind != "d":
        return formatted_cell(value, code, epoch)
    if code == "General":  # the file has it in ISO form, and not as a number of days
        code = "d/m/y" if isinstance(value, date) else "h:mm"
    return formatted_cell(to_excel(value, epoch), code, epoch)  # type: ignore[no-untyped-call]


def _bare_copy(archive: Archive) -> tuple[BytesIO, list[_Outline]]:
    """Returns the workbook with only its filled cells and their number formats, and the outline of each worksheet.

    openpyxl has no limits of its own, and would refuse a whole file for a font or a colour that it does not expect.
    """
    workbook, links = _keeping(archive.xml(_WORKBOOK), "workbookPr", "sheets"), archive.xml(_LINKS)
    _check_worksheets(len(sheets := workbook.findall("*/*")))
    parts = {_TYPES: archive.xml(_TYPES), _WORKBOOK: workbook, _LINKS: links}
    worksheets = {}
    for link in links:
        name = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
        match link.attrib["Type"].rpartition("/")[2]:
            case "sharedStrings" if name in archive.members:
                parts[name] = archive.xml(name)
            case "styles" if name in archive.members:
                parts["xl/styles.xml"] = _number_formats(archive.xml(name))
            case "worksheet":
                worksheets[link.attrib["Id"]] = name
    outlines, budget = [], CellBudget()
    for name in filter(None, (worksheets.get(sheet.attrib[_LINK_ID]) for sheet in sheets)):
        parts[name], outline = _bare_worksheet(archive, name, budget)
        outlines.append(outline)
    with ZipFile(copy := BytesIO(), "w") as packed:
        for name, part in parts.items():
            packed.writestr(name, tostring(part))
    return copy, outlines


def _keeping(element: Element, *tags: str) -> Element:
    element[:] = [child for child in element if child.tag.removeprefix(_EXCEL) in tags]
    return element


def _number_formats(styles: Element) -> Element:
    defined = {int(code.attrib["numFmtId"]) for code in styles.iterfind(f"{_EXCEL}numFmts/*")}
    for style in styles.iterfind(f"{_EXCEL}cellXfs/*"):
        code = int(style.get("numFmtId", 0))
        style.clear()
        style.set("numFmtId", str(code if code in defined else _LIKE_FORMATS.get(code, code)))
    return _keeping(styles, "numFmts", "cellXfs")


def _bare_worksheet(archive: Archive, name: str, budget: CellBudget) -> tuple[Element, _Outline]:
    """Returns a worksheet of the filled cells alone, which are held to the limits, and its outline."""
    from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

    bare, outline, number = Element(f"{_EXCEL}worksheet"), _Outline(), 0
    SubElement(bare, f"{_EXCEL}dimension", ref="A1")  # or else openpyxl reads all the rows in search of it
    kept = SubElement(bare, f"{_EXCEL}sheetData")

    def read_row(row: Element, _: Sequence[Element]) -> None:
        nonlocal number
        number, column, filled = int(row.get("r") or number + 1), 0, {}
        for cell in row:
            column = coordinate_to_tuple(cell.attrib["r"])[1] if cell.get("r") else column + 1
            saved = cell.findtext(f"{_EXCEL}v")
            if saved or cell.find(f"{_EXCEL}is") is not None:
                filled[column] = cell
            elif cell.find(f"{_EXCEL}f") is not None and (saved is None or cell.get("t") != "str"):
                filled[column] = cell
                outline.unsaved.add((number, column))
        if not filled:
            return
        check_position(number, max(filled))
        budget.spend(max(filled))
        if number <= (int(kept[-1].attrib["r"]) if len(kept) else 0):  # openpyxl would skip the row in silence
            raise damaged()
        if row.get("hidden") in ("1", "true") or row.get("ht") in ("0", "0.0"):
            outline.hidden_rows.add(number)
        kept_row = SubElement(kept, row.tag, r=str(number))
        for column in sorted(filled):
            filled[column].set("r", f"{column_letters(column - 1)}{number}")
            kept_row.append(filled[column])

    for merged in archive.xml(name, f"{_EXCEL}row", read_row).iterfind(f"{_EXCEL}mergeCells/*"):
        left, top, right, bottom = range_boundaries(merged.attrib["ref"])
        if left and top and right and bottom:
            outline.merges.append(_Merge(top, left - 1, bottom, right - 1))
    return bare, outline


# ods: no library gives a cell as it was shown, so the cells are read here. python-calamine gives 25 % as 0.25 and knows
# no hidden row or merged cell; odfdo writes a link as Markdown, and takes 59.9 seconds for 599.


def _read_ods(archive: Archive) -> list[_Tab]:
    if "META-INF/manifest.xml" in archive.members and b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise damaged(msg("The workbook is locked with a password."))
    tabs: dict[Element, _Tab] = defaultdict(_Tab)
    content = archive.xml("content.xml", f"{_TABLE}table-row", partial(_read_ods_row, tabs, CellBudget()))
    _check_worksheets(len(tables := content.findall(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")))
    hiding = {
        style.get(f"{_STYLE}name", "")
        for style in content.iterfind(f"{_OFFICE}automatic-styles/{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    return [
        replace(tabs[table], name=table.get(f"{_TABLE}name", ""), is_hidden=table.get(f"{_TABLE}style-name") in hiding)
        for table in tables
    ]


def _read_ods_row(tabs: dict[Element, _Tab], budget: CellBudget, row: Element, parents: Sequence[Element]) -> None:
    """Adds the row to the tab of its table, which stands under the root, the body and the spreadsheet."""
    tab, repeats = tabs[parents[3]], _count(row, f"{_TABLE}number-rows-repeated")
    first, tab.height = tab.height + 1, tab.height + repeats
    if cells := _ods_cells(row, first, tab.merges):
        check_position(tab.height, len(cells))
        budget.spend(len(cells) * repeats)
        is_hidden = row.get(f"{_TABLE}visibility") in ("collapse", "filter")
        tab.rows += (Row(first + offset, cells, is_hidden) for offset in range(repeats))


def _ods_cells(row: Element, number: int, merges: list[_Merge]) -> list[Cell]:
    """Returns a row's cells, and adds to `merges`. Runs of blanks are only counted: a row often ends with thousands."""
    cells: list[Cell] = []
    column = 0
    for element in row:
        repeats = _count(element, f"{_TABLE}number-columns-repeated")
        if element.tag == f"{_TABLE}table-cell" and not (cell := _ods_cell(element)).is_blank:
            check_position(number, column + repeats)
            cells += [EMPTY] * (column - len(cells)) + [cell] * repeats
            height, width = (_count(element, f"{_TABLE}number-{way}-spanned") for way in ("rows", "columns"))
            if height * width > 1:
                merges.append(_Merge(number, column, number + height - 1, column + width - 1))
        column += repeats
    return cells


def _ods_cell(cell: Element) -> Cell:
    paragraphs = cell.findall(f"{_TEXT}p")  # a comment's are deeper
    shown = ""
    for piece in (piece for paragraph in paragraphs for piece in _pieces(paragraph, end="\n")):
        check_length(len(shown := shown + piece) - 1)
    shown = _plain(shown[:-1])
    if cell.get(_CALC_TYPE) == "error":
        return Cell(shown or "#N/A", CellKind.ERROR)
    match kind := cell.get(f"{_OFFICE}value-type"):
        case "float" | "currency" | "percentage" if (number := cell.get(f"{_OFFICE}value")) is not None:
            currency = _plain(cell.get(f"{_OFFICE}currency", ""))
            return shown_cell(float(number), shown[:MAX_VALUE_LENGTH], currency, is_percentage=kind == "percentage")
        case "date":
            return date_cell(datetime.fromisoformat(cell.attrib[f"{_OFFICE}date-value"]))
        case "time":
            return time_cell(_seconds(cell.attrib[f"{_OFFICE}time-value"]))
        case "boolean":
            return _BOOLEANS[cell.get(f"{_OFFICE}boolean-value") == "true"]
    saved = cell.get(f"{_OFFICE}string-value")
    if f"{_TABLE}formula" in cell.attrib and not paragraphs and saved is None:
        return _UNSAVED_FORMULA
    return Cell(shown or _plain(saved or ""))


def _pieces(element: Element, end: str) -> Iterator[str]:
    """Yields the text of a paragraph, in which spaces, tabs and line breaks may be elements."""
    yield element.text or ""
    for child in element:
        space = _WHITE_SPACE.get(child.tag, "") * min(_count(child, f"{_TEXT}c"), MAX_CELL_LENGTH + 1)
        yield from _pieces(child, end=space + (child.tail or ""))
    yield end


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, 1)))


def _seconds(duration: str) -> float:
    """Reads a duration in ISO form, such as PT26H00M00S."""
    found = _DURATION.fullmatch(duration)
    if not found:
        raise ValueError(duration)
    seconds = sum(float(part or 0) * size for part, size in zip(found.groups()[1:], (86_400, 3600, 60, 1), strict=True))
    return -seconds if found[1] else seconds
