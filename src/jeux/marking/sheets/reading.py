"""From paths to pupils: chooses the reader for each file, and gathers what they find."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from jeux.core.keys import Answer
from jeux.core.messages import msg
from jeux.core.problems import FaultError, InputError, in_file_order
from jeux.core.tables import Worksheet, read_text_or_tables, split_text, without_hidden
from jeux.marking.sheets.batch import note_batches, the_batch
from jeux.marking.sheets.folders import YAML_SUFFIXES, list_files
from jeux.marking.sheets.headings import is_key
from jeux.marking.sheets.intake import Intake
from jeux.marking.sheets.layouts import (
    ADD_A_HEADER,
    find_clear_header,
    find_vague_header,
    missing_column,
    split_at_headers,
)
from jeux.marking.sheets.merging import merge
from jeux.marking.sheets.model import Place, Sheets, Submission
from jeux.marking.sheets.one_pupil import has_answer_lines, name_from_file, read_lines
from jeux.marking.sheets.rows import read_rows


def read_sheets(
    paths: Sequence[Path], keys: Mapping[int, Answer], riddles: Sequence[int] = (), batches: Collection[str] = ()
) -> Sheets:
    """`riddles` numbers the questions of a sheet that only counts them, and narrows a sheet that names its riddles.

    `batches` are codes that a title may name in passing. Raises `InputError` with the problems of all the files.
    """
    intake = Intake(keys, riddles, batches)
    submissions = [found for path in list_files(paths, intake) for found in _read_or_refuse(path, intake)]
    pupils = merge(submissions, intake)
    batch = the_batch(intake)
    if intake.problems:
        raise InputError(*in_file_order(intake.problems), warnings=in_file_order(intake.warnings))
    return Sheets(pupils, in_file_order(intake.warnings), batch, tuple(intake.lookalikes))


def _read_or_refuse(path: Path, intake: Intake) -> list[Submission]:
    known_problems = len(intake.problems)
    submissions = []
    try:
        submissions = _read_file(path, intake)
    except InputError as error:
        intake.problems += error.problems
    except FaultError as error:
        intake.problems += (Place(path).problem(fault.cause, fault.fix) for fault in error.faults)
    intake.warn_of_riddles_left_out(path)
    if len(intake.problems) == known_problems and not any(submission.entries for submission in submissions):
        fix = msg("Fill it in and save it. If you gave --riddles, check that the sheet has those riddles.")
        intake.refuse(Place(path), msg("The sheet holds no answer to mark."), fix)
    return submissions


def _read_file(path: Path, intake: Intake) -> list[Submission]:
    content, intake.hidden_rows = read_text_or_tables(path), {}
    if not isinstance(content, str):
        tables, warnings = without_hidden(content)
        intake.warnings += warnings
        intake.hidden_rows = {each.worksheet: [row.number for row in each.rows if row.is_hidden] for each in content}
        return _read_tables(tables, intake)
    if path.suffix.lower() in YAML_SUFFIXES:
        from jeux.marking.sheets.yaml_sheet import read_yaml_sheet

        return read_yaml_sheet(path, intake)
    return _read_text(content, path, intake)


def _read_text(text: str, path: Path, intake: Intake) -> list[Submission]:
    def has_header(table: Worksheet) -> bool:
        return find_clear_header(table, intake.keys) is not None

    may_be_lines = has_answer_lines(text, path)
    try:
        table = split_text(text, path, has_header)
    except InputError:
        if may_be_lines and path.suffix.lower() == ".txt":
            return read_lines(text, path, intake)
        raise
    return read_lines(text, path, intake) if may_be_lines and not has_header(table) else _read_tables([table], intake)


def _read_tables(tables: list[Worksheet], intake: Intake) -> list[Submission]:
    path, several = tables[0].path, len(tables) > 1
    wanted = [table for table in tables if not (several and is_key(table.worksheet))]
    grids = [grid for table in wanted if (grid := find_clear_header(table, intake.keys))]
    grids = grids or [grid for table in wanted if (grid := find_vague_header(table, intake.keys))]
    if not grids:
        intake.problems.append(missing_column(wanted or tables, intake.keys))
        return []
    for table in tables:
        if not any(grid.table is table for grid in grids):
            cause = msg("No pupil's answers were recognised here, so it is left out.")
            intake.warn(Place(path, None, table.worksheet), cause, ADD_A_HEADER)
    for grid in grids:
        note_batches(grid, intake)
    return [
        submission
        for grid in grids
        for part in split_at_headers(grid, intake.keys)
        for submission in read_rows(part, intake, grid.table.worksheet if len(grids) > 1 else name_from_file(path))
    ]
