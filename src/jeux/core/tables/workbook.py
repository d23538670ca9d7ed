"""Tells xlsx from ods, fills in merged cells, and turns any damage into one refusal."""

import re
import zlib
from bisect import bisect_left, bisect_right
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from jeux.core.messages import msg
from jeux.core.tables.archive import Archive
from jeux.core.tables.file_types import damaged, other_archive
from jeux.core.tables.limits import MAX_COLUMNS, MAX_FILE_BYTES, CellBudget
from jeux.core.tables.model import EMPTY, Cell, Row, Stored, Worksheet
from jeux.core.tables.ods import is_ods, read_ods
from jeux.core.tables.xlsx import is_xlsx, read_xlsx
from jeux.core.text import without_controls

_LITTER = re.compile(r"/$|^__MACOSX/|\.DS_Store$")
_DAMAGE = (BadZipFile, zlib.error, ParseError, EOFError, ArithmeticError, LookupError, RuntimeError, ValueError)


def zipped_csv(content: bytes) -> bytes | None:
    """Return the CSV file that is alone in an archive, as Google Forms gives it, or None for any other archive."""
    try:
        archive = Archive(content)
        files = [name for name in archive.members if not _LITTER.search(name)]
        if len(files) == 1 and files[0].lower().endswith(".csv"):
            return archive.read(files[0], MAX_FILE_BYTES)
    except _DAMAGE as error:
        raise damaged() from error
    return None


def read_workbook(content: bytes, path: Path) -> list[Worksheet]:
    try:
        worksheets = _worksheets(Archive(content))
    except _DAMAGE as error:
        raise damaged() from error
    budget = CellBudget()
    return [
        Worksheet(path, list(map(_plain, rows)), without_controls(worksheet.name), is_hidden=worksheet.is_hidden)
        for worksheet in worksheets
        if (rows := _with_merges(worksheet, budget))
    ]


def _with_merges(worksheet: Stored, budget: CellBudget) -> list[Row]:
    """What a merged cell covers cannot be seen, and is dropped. A row that holds nothing of its own stays empty."""
    if not worksheet.merges:
        return worksheet.rows
    rows = sorted(worksheet.rows, key=lambda row: row.number)
    numbers, cells = [row.number for row in rows], [list(row.cells) for row in rows]
    for top, left, bottom, right in worksheet.merges:
        covered = range(bisect_left(numbers, top), bisect_right(numbers, bottom))
        shown = rows[covered[0]].at(left) if covered and numbers[covered[0]] == top else EMPTY
        width = max(1, min(right, MAX_COLUMNS) - left + 1)
        for at in covered:
            under = len(cells[at][left : left + width])
            budget.spend(max(1, under))
            cells[at][left : left + under] = [EMPTY] * under
            if not shown.is_blank:
                budget.spend(max(0, left - len(cells[at])))
                cells[at] += [EMPTY] * (left + 1 - len(cells[at]))
                cells[at][left] = shown._replace(width=width, from_above=numbers[at] > top)
    return [row._replace(cells=own) for row, own in zip(rows, cells, strict=True) if any(map(_is_own, own))]


def _is_own(cell: Cell) -> bool:
    return not cell.is_blank and not cell.from_above


def _plain(row: Row) -> Row:
    """A pasted text may hold control characters, which a spreadsheet keeps and does not show."""
    if "".join(cell.text for cell in row.cells).isprintable():
        return row
    return row._replace(cells=[cell._replace(text=without_controls(cell.text)) for cell in row.cells])


def _worksheets(archive: Archive) -> list[Stored]:
    if is_xlsx(archive):
        return read_xlsx(archive)
    if not is_ods(archive):
        raise other_archive(archive.members)
    if "META-INF/manifest.xml" in archive.members and b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise damaged(msg("The workbook is locked with a password."))
    return read_ods(archive)
