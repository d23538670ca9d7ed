"""CSV, TSV and their cousins."""

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from io import StringIO
from itertools import islice
from pathlib import Path

from jeux.core.messages import msg
from jeux.core.problems import FaultError, InputError, Problem
from jeux.core.tables import limits
from jeux.core.tables.model import Cell, Row, Worksheet

_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\n])"?[;,\t ]*\n', re.IGNORECASE)
_GUARDED = re.compile(r"""'([-=+@\t].*(?<!'))|="([^"]*)\"""", re.DOTALL)
_SAMPLE_ROWS = 60
_SAMPLE_LENGTH = 200_000


def split_text(text: str, path: Path, has_header: Callable[[Worksheet], bool] | None = None) -> Worksheet:
    if declared := _SEPARATOR_LINE.match(text):
        text, separator = "\n" + text[declared.end() :], declared[1]
    else:
        separator = _choose_separator(text, path, has_header)
    try:
        return Worksheet(path, _read_rows(text, separator, path), separator=separator)
    except FaultError as error:
        raise InputError(*(Problem(fault.cause, fault.fix, str(path)) for fault in error.faults)) from None


def _choose_separator(text: str, path: Path, has_header: Callable[[Worksheet], bool] | None) -> str:
    """The one that splits the most rows, among those that reveal a header. Cells may be full of the others."""
    samples = [Worksheet(path, _sample(text, separator), separator=separator) for separator in _SEPARATORS]
    samples.sort(key=lambda table: -sum(len(row.cells) > 1 for row in table.rows))
    return next((table for table in samples if has_header and has_header(table)), samples[0]).separator


def _sample(text: str, separator: str) -> list[Row]:
    rows = []
    with suppress(csv.Error):
        for line, fields in islice(_records(text[:_SAMPLE_LENGTH], separator, strict=False), _SAMPLE_ROWS):
            if "".join(fields).strip():
                rows.append(Row(line, [_cell(field) for field in fields[: limits.MAX_COLUMNS]]))
    return rows


def _read_rows(text: str, separator: str, path: Path) -> list[Row]:
    limits.check_position(text.rstrip(f'{separator}" \n').count("\n") + 1, 1)
    try:
        return _rows(_records(text, separator, strict=True))
    except csv.Error:
        return _rows(_records_with_stray_quotes(text, separator, path))


def _records(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each record with its first line. Spaces after a separator are kept, unless they hide the quotes."""
    spaced = f'{separator} "' in text and f'{separator}"' not in text
    reader = csv.reader(StringIO(text), delimiter=separator, strict=strict, skipinitialspace=spaced)
    line = 1
    for fields in reader:
        yield line, fields
        line = reader.line_num + 1


def _records_with_stray_quotes(text: str, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """A typed `"12" billes` does no harm, but a quote left open would swallow the rows below it."""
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
    rows, budget, cell = [], limits.CellBudget(), cache(_checked_cell)
    for line, fields in islice(records, limits.MAX_ROWS):
        if "".join(fields).strip():
            if not "".join(fields[limits.MAX_COLUMNS :]):
                del fields[limits.MAX_COLUMNS :]
            limits.check_position(line, len(fields))
            budget.spend(len(fields))
            rows.append(Row(line, list(map(cell, fields))))
    return rows


def _checked_cell(field: str) -> Cell:
    limits.check_length(len(field))
    return _cell(field)


def _cell(field: str) -> Cell:
    """`'=1+1` and `="3/4"` are how programs keep a spreadsheet from interpreting a text."""
    guarded = _GUARDED.fullmatch(field)
    return Cell(guarded[1] or guarded[2] if guarded else field)
