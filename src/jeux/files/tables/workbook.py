"""Tells xlsx from ods, and turns any damage into one refusal."""

import zlib
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from jeux.files.tables.archive import Archive
from jeux.files.tables.file_types import damaged, other_archive
from jeux.files.tables.model import Row, Table
from jeux.files.tables.ods import is_ods, read_ods
from jeux.files.tables.xlsx import is_xlsx, read_xlsx
from jeux.files.text import without_controls
from jeux.messages import msg

_DAMAGE = (BadZipFile, zlib.error, ParseError, EOFError, ArithmeticError, LookupError, RuntimeError, ValueError)


def read_workbook(content: bytes, path: Path) -> list[Table]:
    try:
        worksheets = _worksheets(Archive(content))
    except _DAMAGE as error:
        raise damaged() from error
    return [Table(path, list(map(_plain, rows)), without_controls(name)) for name, rows in worksheets if rows]


def _plain(row: Row) -> Row:
    """A pasted text may hold control characters, which a spreadsheet keeps and does not show."""
    if "".join(cell.text for cell in row.cells).isprintable():
        return row
    return Row(row.number, [cell._replace(text=without_controls(cell.text)) for cell in row.cells])


def _worksheets(archive: Archive) -> list[tuple[str, list[Row]]]:
    if is_xlsx(archive):
        return read_xlsx(archive)
    if not is_ods(archive):
        raise other_archive(archive.members)
    if "META-INF/manifest.xml" in archive.members and b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise damaged(msg("The workbook is locked with a password."))
    return read_ods(archive)
