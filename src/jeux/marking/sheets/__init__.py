"""This package turns answer sheets, as they were really saved, into each pupil's typed answers.

This file lists the files, chooses the reader of each, and gathers what they find. The others are:

grids, rows   find a worksheet's header, and read the rows under it
one_pupil     reads the text or YAML of one pupil at a time
headings      says what a header means, and `dates` what a date does
namesakes     gives each pupil one sheet, out of all that was handed in under their name
submissions   has the types that they share
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from jeux.core.disk import describe_failure
from jeux.core.keys import Kind
from jeux.core.messages import msg
from jeux.core.problems import FaultError, InputError, Problem, in_file_order
from jeux.core.tables import Worksheet, without_hidden
from jeux.core.tables.table_files import read_text_or_tables, split_text
from jeux.marking.sheets.grids import (
    ADD_A_HEADER,
    AnswerGrid,
    find_clear_header,
    find_vague_header,
    missing_column,
    split_at_headers,
)
from jeux.marking.sheets.headings import BATCH_WORDS, is_key
from jeux.marking.sheets.namesakes import merge
from jeux.marking.sheets.one_pupil import has_answer_lines, name_from_file, read_lines, read_yaml_sheet
from jeux.marking.sheets.rows import read_rows
from jeux.marking.sheets.submissions import Entry, FilePlace, PupilSheet, Reading, Submission

__all__ = ["AnswerSheets", "Entry", "PupilSheet", "list_files", "read_sheets"]

_YAML_SUFFIXES = (".yaml", ".yml")
TABLE_ENDINGS = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".ods", ".csv.zip", *_YAML_SUFFIXES)
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")


@dataclass(frozen=True)
class AnswerSheets:
    """This is all that a set of files holds. `lookalikes` are the `warnings` about names, which a class list settles.

    `batch` is the first code that the sheets name: empty for the base riddles, and None if they name none.
    They are read `by_position` if their columns only count the questions.
    """

    pupils: tuple[PupilSheet, ...]
    warnings: tuple[Problem, ...]
    batch: str | None = None
    lookalikes: tuple[Problem, ...] = ()
    has_several_batches: bool = False
    by_position: bool = False


def read_sheets(
    paths: Sequence[Path],
    kinds: Mapping[int, Kind],
    riddles: Sequence[int] = (),
    batches: Collection[str] = (),
    together: Collection[str] = (),
) -> AnswerSheets:
    """Reads files and folders of answers. Raises `InputError` with the problems of all of them.

    `kinds` has the kind of each known riddle's key.
    `riddles` numbers the questions of a sheet that only counts them, and narrows a sheet that names its riddles.
    `batches` are codes that a title may name in passing.
    `together` are codes that may share a file, as those of a round's variants do.
    """
    reading = Reading(kinds, riddles, batches)
    submissions = [found for path in list_files(paths, reading) for found in _read_or_refuse(path, reading)]
    pupils = merge(submissions, reading)
    batch = reading.named_batch(together)
    if reading.problems:
        raise InputError(*in_file_order(reading.problems), warnings=in_file_order(reading.warnings))
    warnings, lookalikes = in_file_order(reading.warnings), tuple(reading.lookalikes)
    return AnswerSheets(pupils, warnings, batch, lookalikes, len(reading.batches) > 1, reading.is_by_position)


def list_files(paths: Sequence[Path], reading: Reading) -> list[Path]:
    """Returns each file once, in the order given, and by name within a folder."""
    files: list[Path] = []
    for path in paths:
        try:
            found = list(_in_folder(path, reading)) if path.is_dir() else [path]
        except OSError as error:
            reading.problems.append(describe_failure(error, path))
            continue
        if not found:
            fix = msg("Put CSV, xlsx, ods, text or YAML files in it.")
            reading.refuse(FilePlace(path), msg("The folder holds no answer sheet."), fix)
        files += found
    return list({file.absolute(): file for file in files}.values())


def _read_or_refuse(path: Path, reading: Reading) -> list[Submission]:
    known_problems = len(reading.problems)
    submissions = []
    try:
        submissions = _read_file(path, reading)
    except InputError as error:
        reading.problems += error.problems
    except FaultError as error:
        reading.problems += (FilePlace(path).problem(fault.cause, fault.fix) for fault in error.faults)
    reading.warn_of_riddles_left_out(path)
    if len(reading.problems) == known_problems and not any(submission.entries for submission in submissions):
        fix = msg("Fill it in and save it. If you gave --riddles, check that the sheet has those riddles.")
        reading.refuse(FilePlace(path), msg("The sheet holds no answer to mark."), fix)
    return submissions


def _read_file(path: Path, reading: Reading) -> list[Submission]:
    content, reading.hidden_rows = read_text_or_tables(path), {}
    if not isinstance(content, str):
        worksheets, warnings = without_hidden(content)
        reading.warnings += warnings
        reading.hidden_rows = {each.name: [row.number for row in each.rows if row.is_hidden] for each in content}
        return _read_worksheets(worksheets, reading)
    if path.suffix.lower() in _YAML_SUFFIXES:
        return read_yaml_sheet(path, reading)
    return _read_text(content, path, reading)


def _read_text(text: str, path: Path, reading: Reading) -> list[Submission]:
    def has_header(worksheet: Worksheet) -> bool:
        return find_clear_header(worksheet, reading.kinds) is not None

    may_be_lines = has_answer_lines(text, path)
    try:
        worksheet = split_text(text, path, has_header)
    except InputError:
        if may_be_lines and path.suffix.lower() == ".txt":
            return read_lines(text, path, reading)
        raise
    if may_be_lines and not has_header(worksheet):
        return read_lines(text, path, reading)
    return _read_worksheets([worksheet], reading)


def _read_worksheets(worksheets: list[Worksheet], reading: Reading) -> list[Submission]:
    path, several = worksheets[0].path, len(worksheets) > 1
    wanted = [worksheet for worksheet in worksheets if not (several and is_key(worksheet.name))]
    grids = [grid for worksheet in wanted if (grid := find_clear_header(worksheet, reading.kinds))]
    grids = grids or [grid for worksheet in wanted if (grid := find_vague_header(worksheet, reading.kinds))]
    if not grids:
        reading.problems.append(missing_column(wanted or worksheets, reading.kinds))
        return []
    for worksheet in worksheets:
        if not any(grid.worksheet is worksheet for grid in grids):
            cause = msg("No pupil's answers were recognised here, so it is left out.")
            reading.warn(FilePlace(path, None, worksheet.name), cause, ADD_A_HEADER)
    for grid in grids:
        _note_batches(grid, reading)
    return [
        submission
        for grid in grids
        for part in split_at_headers(grid, reading.kinds)
        for submission in read_rows(part, reading, grid.worksheet.name if len(grids) > 1 else name_from_file(path))
    ]


def _note_batches(grid: AnswerGrid, reading: Reading) -> None:
    """Notes the batches that the titles or a column name."""
    for row in grid.titles:
        title = "\t".join(cell.text.strip() for cell in row.cells if not cell.is_blank)
        reading.note_batch(title, FilePlace(grid.worksheet.path, row.number, grid.worksheet.name))
    for column in grid.named(*BATCH_WORDS):
        for text, row in {row.at(column).text: row for row in reversed(grid.body)}.items():
            reading.note_batch(f"batch: {text}", grid.place(row, column))


def _in_folder(folder: Path, reading: Reading) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~$")) or path.name.lower() in _LITTER:
            continue
        if path.is_dir():
            cause = msg("This folder is inside another, and is left out.")
            reading.warn(FilePlace(path), cause, msg("To mark it too, give its path."))
        elif path.name.lower().endswith(TABLE_ENDINGS):
            yield path
        else:
            cause = msg("This file is not named like an answer sheet, and is left out.")
            reading.warn(FilePlace(path), cause, msg("To mark it too, give its path."))
