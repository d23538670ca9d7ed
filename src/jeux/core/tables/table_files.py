"""This module opens a table file. The content, not the name, tells a workbook from CSV and its cousins."""

import csv
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from io import StringIO
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, InputError, Problem
from jeux.core.tables import (
    MAX_COLUMNS,
    MAX_FILE_BYTES,
    MAX_ROWS,
    Cell,
    CellBudget,
    Row,
    Worksheet,
    check_length,
    check_position,
)
from jeux.core.tables.workbooks import SAVE_AS_TABLE, Archive, damaged, read_workbook
from jeux.core.text import decode_text, read_bytes

_TYPE_IT = msg("Type what it holds into a spreadsheet, and save that as xlsx, ods or CSV.")
_DOCUMENT = Fault(msg("This is a word processor's document (Word or the like), not a table."), _TYPE_IT)
_ARCHIVE = Fault(msg("This is a compressed archive, not a table."), msg("Unpack it first."))
_OLD_OFFICE = msg("This is an old Excel (.xls) or Word file, or a workbook locked with a password.")

_BY_FIRST_BYTES = {
    rb"\s*%PDF-": Fault(msg("This is a PDF, not a table, whatever its name says."), _TYPE_IT),
    rb"\xd0\xcf\x11\xe0": Fault(_OLD_OFFICE, msg("Save it again as xlsx, with no password.")),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|\x00...ftyp(?:hei|mif|avif)": Fault(
        msg("This is an image, not a table."), _TYPE_IT
    ),
    rb"\{\\rtf": _DOCUMENT,
    rb"(?:\xef\xbb\xbf)?\s*<(?i:!doctype|html|table|\?xml)": Fault(
        msg("This is a web page or an XML file, not a table."), SAVE_AS_TABLE
    ),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": _ARCHIVE,
}
_BY_MEMBER = {
    "word/document.xml": _DOCUMENT,
    "content.xml": _DOCUMENT,
    "ppt/presentation.xml": Fault(msg("This is a slide show, not a table."), _TYPE_IT),
    "xl/workbook.bin": Fault(msg("This is a binary Excel workbook (.xlsb)."), SAVE_AS_TABLE),
    "Index/Document.iwa": Fault(msg("This is a file of Apple's Numbers or Pages."), msg("Export it as xlsx or CSV.")),
}
_LITTER = re.compile(r"/$|^__MACOSX/|\.DS_Store$")
_DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, OSError, SyntaxError),
    *(ArithmeticError, AttributeError, LookupError, RuntimeError, TypeError, ValueError),
)
"""Neither zipfile nor openpyxl has one kind of error for a damaged file."""

_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\n])"?[;,\t ]*\n', re.IGNORECASE)
_GUARDED = re.compile(r"""'([-=+@\t].*(?<!'))|="([^"]*)\"""", re.DOTALL)
_SAMPLE_ROWS = 60
_SAMPLE_LENGTH = 200_000


def read_tables(path: Path, has_header: Callable[[Worksheet], bool] | None = None) -> list[Worksheet]:
    """Returns each worksheet that holds something. `has_header` helps to choose a text file's separator."""
    content = read_text_or_tables(path)
    return [split_text(content, path, has_header)] if isinstance(content, str) else content


def read_text_or_tables(path: Path) -> str | list[Worksheet]:
    """Returns a workbook's worksheets, or the text of any other file, for callers that also read plain lines."""
    content = read_bytes(path, MAX_FILE_BYTES)
    with _naming(path):
        for signature, fault in _BY_FIRST_BYTES.items():
            if re.match(signature, content[:200], re.DOTALL):
                raise FaultError(fault)
        unpacked = _unpack(content, path) if content.startswith((b"PK\x03\x04", b"PK\x05\x06")) else content
    found = decode_text(unpacked, path) if isinstance(unpacked, bytes) else unpacked
    if not (found.strip() if isinstance(found, str) else found):
        raise InputError(Problem(msg("The file is empty."), msg("Fill it in and save it, or give another."), str(path)))
    return found


def split_text(text: str, path: Path, has_header: Callable[[Worksheet], bool] | None = None) -> Worksheet:
    """Cuts a text into cells, at the separator that its `sep=` line declares, or else at the likeliest."""
    if declared := _SEPARATOR_LINE.match(text):
        text, separator = "\n" + text[declared.end() :], declared[1]
    else:
        separator = _choose_separator(text, path, has_header)
    with _naming(path):
        return Worksheet(path, _read_rows(text, separator, path), separator=separator)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Turns faults into problems that name the file."""
    try:
        yield
    except FaultError as error:
        raise InputError(*(Problem(fault.cause, fault.fix, str(path)) for fault in error.faults)) from None


def _unpack(content: bytes, path: Path) -> bytes | list[Worksheet]:
    """Returns a workbook's worksheets, or the CSV file that is alone in an archive, as Google Forms gives it."""
    try:
        archive = Archive(content)
        files = [name for name in archive.members if not _LITTER.search(name)]
        if len(files) == 1 and files[0].lower().endswith(".csv"):
            return archive.read(files[0], MAX_FILE_BYTES)
        worksheets = read_workbook(archive, path)
    except _DAMAGE as error:
        raise damaged() from error
    if worksheets is None:
        raise FaultError(next((fault for name, fault in _BY_MEMBER.items() if name in archive.members), _ARCHIVE))
    return worksheets


def _choose_separator(text: str, path: Path, has_header: Callable[[Worksheet], bool] | None) -> str:
    """Returns the separator that splits the most rows, among those that reveal a header. Cells may hold the others."""
    samples = [Worksheet(path, _sample(text, separator), separator=separator) for separator in _SEPARATORS]
    samples.sort(key=lambda sample: -sum(len(row.cells) > 1 for row in sample.rows))
    return next((sample for sample in samples if has_header and has_header(sample)), samples[0]).separator


def _sample(text: str, separator: str) -> list[Row]:
    rows = []
    with suppress(csv.Error):
        for line, fields in islice(_records(text[:_SAMPLE_LENGTH], separator, strict=False), _SAMPLE_ROWS):
            if "".join(fields).strip():
                rows.append(Row(line, [_cell(field) for field in fields[:MAX_COLUMNS]]))
    return rows


def _read_rows(text: str, separator: str, path: Path) -> list[Row]:
    check_position(text.rstrip(f'{separator}" \n').count("\n") + 1, 1)
    try:
        return _rows(_records(text, separator, strict=True))
    except csv.Error:
        return _rows(_records_with_stray_quotes(text, separator, path))


def _records(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Yields each record with its first line. Spaces after a separator are kept, unless they hide the quotes."""
    spaced = f'{separator} "' in text and f'{separator}"' not in text
    reader = csv.reader(StringIO(text), delimiter=separator, strict=strict, skipinitialspace=spaced)
    line = 1
    for fields in reader:
        yield line, fields
        line = reader.line_num + 1


def _records_with_stray_quotes(text: str, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """Yields the records, and lets a typed `"12" billes` pass. A quote left open would swallow rows: it is refused."""
    line = 0
    try:
        for line, fields in _records(text + "\n", separator, strict=False):
            if any("\n" in field for field in fields):
                break
            yield line, fields
        else:
            return
    except csv.Error:
        line += 1
    cause = msg("A quotation mark is opened and not closed, or a cell is far too long.")
    raise InputError(Problem(cause, msg("Close the quotation mark, or remove it."), str(path), line))


def _rows(records: Iterator[tuple[int, list[str]]]) -> list[Row]:
    rows, budget, cell = [], CellBudget(), cache(_checked_cell)
    for line, fields in islice(records, MAX_ROWS):
        if "".join(fields).strip():
            if not "".join(fields[MAX_COLUMNS:]):
                del fields[MAX_COLUMNS:]
            check_position(line, len(fields))
            budget.spend(len(fields))
            rows.append(Row(line, list(map(cell, fields))))
    return rows


def _checked_cell(field: str) -> Cell:
    check_length(len(field))
    return _cell(field)


def _cell(field: str) -> Cell:
    """Makes a cell, less the guard of `'=1+1` or `="3/4"`, which keeps a spreadsheet from interpreting a text."""
    guarded = _GUARDED.fullmatch(field)
    return Cell(guarded[1] or guarded[2] if guarded else field)
