"""From the rows under a header to submissions, in long and wide sheets."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.core.tables import EMPTY, Row
from jeux.marking.sheets.columns import answer_columns, counted_columns
from jeux.marking.sheets.grid import Grid
from jeux.marking.sheets.headings import NAMES, ONE_RIDDLE, Role, is_key, is_total, read_heading
from jeux.marking.sheets.intake import Intake
from jeux.marking.sheets.model import Submission
from jeux.marking.sheets.one_pupil import name_in_titles
from jeux.marking.sheets.overflow import refuse_shifted_rows
from jeux.marking.sheets.senders import NO_NAMES, Senders
from jeux.marking.sheets.words import UNIT

_NO_NAME = msg("There are answers here, but no pupil's name."), msg("Write the name, or delete these answers.")
_MERGED = msg("Its cell is merged over several riddles.")
_IF_A_PUPIL = msg("If it is a pupil, write the name another way.")
_NOTE = re.compile(r"[:=]|\d[-/]\d|\d{4}|^\W|(?:\S+ ){7}|^(?:groupe?|classe?|page|fin|end)\b", re.IGNORECASE)


def read_rows(grid: Grid, intake: Intake, default_name: str) -> list[Submission]:
    """`default_name` serves for one pupil's table of riddles and answers."""
    if refuse_shifted_rows(grid, intake) or _refuse_swallowed_rows(grid, intake):
        return []
    return list(_read_long(grid, intake, default_name) if grid.is_long else _read_wide(grid, intake))


def _read_wide(grid: Grid, intake: Intake) -> Iterator[Submission]:
    columns = answer_columns(grid, intake)
    senders = Senders(grid, columns, intake)
    if not senders.columns:
        intake.refuse(grid.place(grid.header, 0)._replace(cell=""), *NO_NAMES)
        return
    _warn_of_unread_columns(grid, {*columns, *senders.columns}, intake)
    for riddle in set(columns.values()) - {None} if len(set(columns.values())) < len(columns) else ():
        if _refuse_rival_columns(grid, [column for column in columns if columns[column] == riddle], intake):
            return
    dash_is_blank = bool(grid.columns(Role.RESPONSE))
    for row in grid.body if grid.lines else (grid.spread(row, min(columns, default=0)) for row in grid.body):
        name, place = senders.name(row), grid.place(row, min(senders.columns, default=0))
        answered = any(not row.at(column).is_blank for column in columns)
        if _is_no_pupil(grid, row, name, intake, answered=answered):
            continue
        if not name:
            intake.refuse(place, *_NO_NAME)
            continue
        submission = Submission(name, place, [], senders.email(row), senders.stamp(row), senders.group(row))
        for column, riddle in columns.items():
            if riddle is not None:
                cell = EMPTY if dash_is_blank and row.at(column).text == "-" else row.at(column)
                entry = intake.entry(riddle, cell, partial(grid.place, row, column))
                is_shared = cell.from_above if grid.lines else cell.width > 1
                submission.entries.append(replace(entry, doubt=_MERGED) if is_shared else entry)
        yield submission


def _read_long(grid: Grid, intake: Intake, default_name: str) -> Iterator[Submission]:
    numbers, answers = (_column_of(grid, role) for role in (Role.RIDDLE, Role.ANSWER))
    senders = Senders(grid, [answers], intake)
    rivals = [column for column in grid.columns(Role.ANSWER, *ONE_RIDDLE) if column != answers]
    units = grid.named(*UNIT)[:1]
    _warn_of_unread_columns(grid, senders.columns + units, intake, rivals)
    _refuse_rival_columns(grid, [column for column in grid.columns(Role.ANSWER) if grid.is_filled(column)], intake)
    name = "" if senders.columns else name_in_titles(grid.titles) or default_name
    email, stamp, group = "", None, ""
    for above, row in pairwise([grid.header, *grid.body]):
        if own_name := senders.name(row):
            name, email, stamp, group = own_name, senders.email(row), None, senders.group(row)
        elif senders.columns and intake.hides_a_row(grid.table.worksheet, above.number, row.number):
            cause = msg("This row has no name, and a hidden row above it may say whose it is.")
            intake.refuse(grid.place(row, senders.columns[0]), cause, msg("Show the hidden rows, or write the name."))
        stamp = senders.stamp(row) or stamp
        heading, place = read_heading(row.at(numbers).text), grid.place(row, numbers)
        if heading.role not in ONE_RIDDLE:
            _refuse_answer_without_riddle(grid, row, numbers, answers, intake)
        elif not name:
            intake.refuse(place, *_NO_NAME)
        elif not _is_no_pupil(grid, row, name, intake, answered=True) and intake.wants(heading.number, place):
            cell = row.at(answers)
            if units and not cell.is_blank and not cell.text.strip().endswith(unit := row.at(units[0]).text.strip()):
                cell = cell._replace(text=f"{cell.text} {unit}")
            entry = intake.entry(heading.number, cell, partial(grid.place, row, answers))
            yield Submission(name, place, [entry], email, stamp, group)


def _refuse_swallowed_rows(grid: Grid, intake: Intake) -> bool:
    """Two stray quotation marks make one cell of all the rows between them."""
    separator, width = grid.table.separator, len(grid.header.cells)
    for row in grid.body if separator else ():
        for column, cell in enumerate(row.cells):
            if "\n" in cell.text and cell.text.count(separator) >= width - 1:
                cause = msg("A quotation mark is opened here, and takes in the rows below it.")
                intake.refuse(grid.place(row, column), cause, msg("Close the quotation mark, or remove it."))
                return True
    return False


def _refuse_rival_columns(grid: Grid, columns: list[int], intake: Intake) -> bool:
    """`columns` all claim to hold the same answers."""
    if any(len({row.at(column).text.strip() for column in columns} - {""}) > 1 for row in grid.body if columns[1:]):
        first, second = (excerpt(grid.header.at(column).text) for column in columns[:2])
        cause = msg(
            "“{first}” and “{second}” both seem to hold the pupils' answers, and they differ.",
            first=first,
            second=second,
        )
        intake.refuse(grid.place(grid.header, columns[1]), cause, msg("Delete the other column, or call it “Note”."))
        return True
    return False


def _column_of(grid: Grid, role: Role) -> int:
    best = grid.best(role)
    return grid.columns(role)[0] if best is None else best


def _refuse_answer_without_riddle(grid: Grid, row: Row, numbers: int, answers: int, intake: Intake) -> None:
    text = row.at(numbers).text
    if any(is_total(cell.text) for column, cell in enumerate(row.cells) if column != answers):
        return
    fix = msg("Write the riddle's number in this cell.")
    if text.strip():
        intake.refuse(grid.place(row, numbers), msg("“{text}” is no riddle's number.", text=excerpt(text)), fix)
    elif not row.at(answers).is_blank:
        intake.refuse(grid.place(row, numbers), msg("This answer has no riddle's number."), fix)
    else:
        _warn_of_note(grid, row, _label(row), intake)


def _label(row: Row) -> str:
    return next((cell.text for cell in row.cells if not cell.is_blank), "")


def _is_no_pupil(grid: Grid, row: Row, name: str, intake: Intake, *, answered: bool) -> bool:
    """Totals, the teacher's key, and notes. A name with no answer is a pupil who was away."""
    label = name or _label(row)
    if is_total(label) or (not name and not answered and not any(map(str.isalpha, label))):
        return True
    role = read_heading(label).role
    if role in NAMES and any(cell.from_above for cell in row.cells):  # the second line of a header
        return True
    if is_key(label) or (role is Role.ANSWER and len(label) > 3) or (grid.lines and role in (Role.RIDDLE, Role.OTHER)):
        cause = msg("“{name}” is taken to be the teacher's, and is not marked.", name=excerpt(label))
        intake.warn(grid.place(grid.header if grid.is_long else row, 0), cause, _IF_A_PUPIL)
        return True
    if not answered and (not name or _NOTE.search(name[:200])):
        _warn_of_note(grid, row, label, intake)
        return True
    return False


def _warn_of_note(grid: Grid, row: Row, label: str, intake: Intake) -> None:
    cause = msg("“{text}” comes with no answer, and is left out.", text=excerpt(label))
    intake.warn(grid.place(row, 0), cause, msg("If it is only a note, there is nothing to do."))


def _warn_of_unread_columns(grid: Grid, read: Collection[int], intake: Intake, rivals: Collection[int] = ()) -> None:
    width = max((len(row.cells) for row in grid.body), default=0)
    unread = {*grid.columns(Role.UNKNOWN, Role.BLANK), *range(len(grid.header.cells), width), *rivals}
    if not grid.is_long:
        answered = {grid.headings[column].number for column in grid.columns(*ONE_RIDDLE)}
        unread.update(column for column in grid.columns(Role.MARKS) if grid.headings[column].number not in answered)
        unread.update(grid.columns(Role.ANSWER), counted_columns(grid))
    filled = {column for row in grid.body for column in unread if column < len(row.cells) and row.cells[column].text}
    for column in sorted(filled.difference(read)):
        if header := excerpt(grid.header.at(column).text):
            cause = msg(
                "“{header}” is not read as the answers to a riddle, so what it holds is left out.", header=header
            )
        else:
            cause = msg("This header is empty, so what it holds is left out.")
        fix = msg("If it holds answers, write only the riddle's number here.")
        intake.warn(grid.place(grid.header, column), cause, fix)
