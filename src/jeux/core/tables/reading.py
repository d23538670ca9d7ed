"""From a path to its tables."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from jeux.core.messages import msg, plural
from jeux.core.problems import FaultError, InputError, Problem, excerpt
from jeux.core.tables.delimited import split_text
from jeux.core.tables.file_types import is_archive, refuse_other_types
from jeux.core.tables.limits import MAX_FILE_BYTES
from jeux.core.tables.model import Worksheet
from jeux.core.text import decode_text, read_bytes

_MOST_ROWS_NAMED = 10


def read_tables(path: Path, has_header: Callable[[Worksheet], bool] | None = None) -> list[Worksheet]:
    """One table for each worksheet that holds something. `has_header` helps to choose a text file's separator."""
    content = read_text_or_tables(path)
    return [split_text(content, path, has_header)] if isinstance(content, str) else content


def read_text_or_tables(path: Path) -> str | list[Worksheet]:
    """A workbook's tables, or the text of any other file, for callers that also read text that is no table."""
    content = read_bytes(path, MAX_FILE_BYTES)
    try:
        refuse_other_types(content)
        found = _read_archive(content, path) if is_archive(content) else decode_text(content, path)
    except FaultError as error:
        raise InputError(*(Problem(fault.cause, fault.fix, str(path)) for fault in error.faults)) from None
    if not (found.strip() if isinstance(found, str) else found):
        raise InputError(Problem(msg("The file is empty."), msg("Fill it in and save it, or give another."), str(path)))
    return found


def without_hidden(tables: Sequence[Worksheet]) -> tuple[list[Worksheet], list[Problem]]:
    """What a spreadsheet shows, and a warning for what it hides. Raises `InputError` if it shows nothing."""
    shown, warnings = [], []
    for table in tables:
        name, hidden = excerpt(table.name), [row.number for row in table.rows if row.is_hidden]
        if table.is_hidden:
            cause = msg("The worksheet “{name}” is hidden, and is skipped.", name=name)
            warnings.append(Problem(cause, msg("To have it read, show it and save the file."), str(table.path)))
            continue
        if hidden:
            cause = plural(
                "{count} hidden row of “{name}” is skipped: {rows}.",
                "{count} hidden rows of “{name}” are skipped: {rows}.",
                len(hidden),
                name=name,
                rows=(*hidden[:_MOST_ROWS_NAMED], *(["…"] if len(hidden) > _MOST_ROWS_NAMED else [])),
            )
            fix = msg("To have every row read, remove the filter or show the rows, and save the file.")
            warnings.append(Problem(cause, fix, str(table.path), hidden[0]))
        if len(hidden) < len(table.rows):
            shown.append(replace(table, rows=[row for row in table.rows if not row.is_hidden]) if hidden else table)
    if not shown:
        raise InputError(*warnings)
    return shown, warnings


def _read_archive(content: bytes, path: Path) -> str | list[Worksheet]:
    """Imported here, so that reading a CSV file loads no XML parser."""
    from jeux.core.tables.workbook import read_workbook, zipped_csv

    text = zipped_csv(content)
    return read_workbook(content, path) if text is None else decode_text(text, path)
