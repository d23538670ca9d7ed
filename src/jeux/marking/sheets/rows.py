"""This module reads a grid's rows: whose each is, which riddle each cell answers, and which rows are no pupil's."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from jeux.core.french import fold
from jeux.core.messages import Language, msg
from jeux.core.problems import excerpt
from jeux.core.tables import EMPTY, Row
from jeux.marking.sheets.dates import Timestamp, read_timestamps
from jeux.marking.sheets.grids import NO_NAMES, AnswerGrid
from jeux.marking.sheets.headings import (
    BATCH_WORDS,
    ENGLISH_TIMESTAMPS,
    FRENCH_PEOPLE,
    FRENCH_TIMESTAMPS,
    GROUP_WORDS,
    NAMES,
    ONE_RIDDLE,
    TIMESTAMPS,
    UNIT_WORDS,
    VARIANT_WORDS,
    Column,
    clean_name,
    is_key,
    is_total,
    join_names,
    read_heading,
)
from jeux.marking.sheets.one_pupil import name_in_titles
from jeux.marking.sheets.submissions import FilePlace, Reading, Submission

_UNSIGNED = msg("There are answers here, but no pupil's name."), msg("Write the name, or delete these answers.")
_MERGED = msg("Its cell is merged over several riddles.")
_IF_A_PUPIL = msg("If it is a pupil, write the name another way.")
_NOTE = re.compile(r"[:=]|\d[-/]\d|\d{4}|^\W|(?:\S+ ){7}|^(?:groupe?|classe?|page|fin|end)\b", re.IGNORECASE)

_MOST_QUESTIONS = 100

_ROWS_THAT_MAKE_A_HABIT = 3


class _Senders:
    """This tells whose a row is, and when it was sent."""

    def __init__(self, grid: AnswerGrid, answers: Collection[int], reading: Reading) -> None:
        self._first, self._email, self._timestamp = map(grid.best, (Column.FIRST_NAME, Column.EMAIL, Column.TIMESTAMP))
        self._full = grid.columns(Column.FULL_NAME)
        self._last = grid.columns(Column.LAST_NAME)
        if not grid.columns(*NAMES, Column.EMAIL):
            self._full = _unlabelled_names(grid, answers, reading)
        self.columns = self._full + grid.columns(Column.FIRST_NAME, Column.LAST_NAME) + grid.columns(Column.EMAIL)
        self._groups, self._labels = grid.named(*GROUP_WORDS), grid.named(*VARIANT_WORDS, *BATCH_WORDS)
        self._timestamps = {}
        if self._timestamp is not None:
            self._timestamps = read_timestamps(
                (row.at(self._timestamp) for row in grid.body), _language(grid, self._timestamp)
            )

    def name(self, row: Row) -> str:
        full, last = _first_filled(row, self._full), _first_filled(row, self._last)
        first = "" if self._first is None else clean_name(row.at(self._first).text)
        if first:
            return join_names(first, last or full) if last or full != first else first
        return (last if full.isdigit() and last else full or last) or self.email(row)

    def email(self, row: Row) -> str:
        """Returns the row's address, if it has one. Microsoft Forms writes “anonymous” when it has none."""
        address = "" if self._email is None else row.at(self._email).text.strip().lower()
        return "" if address in ("anonymous", "anonyme", "-") else address

    def group(self, row: Row) -> str:
        return _first_filled(row, self._groups)

    def labels(self, row: Row) -> tuple[str, ...]:
        if not self._labels:
            return ()
        return tuple(row.at(column).text.strip().upper() for column in self._labels if not row.at(column).is_blank)

    def timestamp(self, row: Row) -> Timestamp | None:
        return None if self._timestamp is None else self._timestamps.get(row.at(self._timestamp))


def read_rows(grid: AnswerGrid, reading: Reading, default_name: str) -> list[Submission]:
    """Returns what the rows hand in. `default_name` serves for a grid of one pupil's riddles and answers."""
    if _refuse_shifted_rows(grid, reading) or _refuse_swallowed_rows(grid, reading):
        return []
    return list(_read_long(grid, reading, default_name) if grid.is_long else _read_wide(grid, reading))


def _read_wide(grid: AnswerGrid, reading: Reading) -> Iterator[Submission]:
    columns = _answer_columns(grid, reading)
    senders = _Senders(grid, columns, reading)
    if not senders.columns:
        reading.refuse(grid.place(grid.header, 0)._replace(cell=""), *NO_NAMES)
        return
    _warn_of_unread_columns(grid, {*columns, *senders.columns}, reading)
    for riddle in set(columns.values()) - {None} if len(set(columns.values())) < len(columns) else ():
        if _refuse_rival_columns(grid, [column for column in columns if columns[column] == riddle], reading):
            return
    dash_is_blank = bool(grid.columns(Column.RESPONSE))
    for row in grid.body if grid.lines else (grid.spread(row, min(columns, default=0)) for row in grid.body):
        name, place = senders.name(row), grid.place(row, min(senders.columns, default=0))
        answered = any(not row.at(column).is_blank for column in columns)
        if _is_no_pupil(grid, row, name, reading, answered=answered):
            continue
        if not name:
            reading.refuse(place, *_UNSIGNED)
            continue
        entries = []
        for column, riddle in columns.items():
            if riddle is not None:
                cell = EMPTY if dash_is_blank and row.at(column).text == "-" else row.at(column)
                entry = reading.entry(riddle, cell, partial(grid.place, row, column))
                is_shared = cell.from_above if grid.lines else cell.width > 1
                entries.append(replace(entry, doubt=_MERGED) if is_shared else entry)
        yield Submission(
            name, place, entries, senders.email(row), senders.timestamp(row), senders.group(row), senders.labels(row)
        )


def _read_long(grid: AnswerGrid, reading: Reading, default_name: str) -> Iterator[Submission]:
    numbers, answers = (_column_of(grid, role) for role in (Column.RIDDLE, Column.ANSWER))
    senders = _Senders(grid, [answers], reading)
    rivals = [column for column in grid.columns(Column.ANSWER, *ONE_RIDDLE) if column != answers]
    units = grid.named(*UNIT_WORDS)[:1]
    _warn_of_unread_columns(grid, senders.columns + units, reading, rivals)
    _refuse_rival_columns(grid, [column for column in grid.columns(Column.ANSWER) if grid.is_filled(column)], reading)
    name = "" if senders.columns else name_in_titles(grid.titles) or default_name
    email, timestamp, group = "", None, ""
    for above, row in pairwise([grid.header, *grid.body]):
        if own_name := senders.name(row):
            name, email, timestamp, group = own_name, senders.email(row), None, senders.group(row)
        elif senders.columns and reading.hides_a_row(grid.worksheet.name, above.number, row.number):
            cause = msg("This row has no name, and a hidden row above it may say whose it is.")
            reading.refuse(grid.place(row, senders.columns[0]), cause, msg("Show the hidden rows, or write the name."))
        timestamp = senders.timestamp(row) or timestamp
        heading, place = read_heading(row.at(numbers).text), grid.place(row, numbers)
        if heading.role not in ONE_RIDDLE:
            _refuse_answer_without_riddle(grid, row, numbers, answers, reading)
        elif not name:
            reading.refuse(place, *_UNSIGNED)
        elif not _is_no_pupil(grid, row, name, reading, answered=True) and reading.wants(heading.number, place):
            cell = row.at(answers)
            if units and not cell.is_blank and not cell.text.strip().endswith(unit := row.at(units[0]).text.strip()):
                cell = cell._replace(text=f"{cell.text} {unit}")
            entry = reading.entry(heading.number, cell, partial(grid.place, row, answers))
            yield Submission(name, place, (entry,), email, timestamp, group, senders.labels(row))


def _refuse_swallowed_rows(grid: AnswerGrid, reading: Reading) -> bool:
    """Refuses a cell in which two stray quotation marks hold all the rows between them. Returns whether it did."""
    separator, width = grid.worksheet.separator, len(grid.header.cells)
    for row in grid.body if separator else ():
        for column, cell in enumerate(row.cells):
            if "\n" in cell.text and cell.text.count(separator) >= width - 1:
                cause = msg("A quotation mark is opened here, and takes in the rows below it.")
                reading.refuse(grid.place(row, column), cause, msg("Close the quotation mark, or remove it."))
                return True
    return False


def _refuse_rival_columns(grid: AnswerGrid, columns: list[int], reading: Reading) -> bool:
    """Refuses columns that claim to hold the same answers and differ. Returns whether it did."""
    if any(len({row.at(column).text.strip() for column in columns} - {""}) > 1 for row in grid.body if columns[1:]):
        first, second = (excerpt(grid.header.at(column).text) for column in columns[:2])
        cause = msg(
            "“{first}” and “{second}” both seem to hold the pupils' answers, and they differ.",
            first=first,
            second=second,
        )
        reading.refuse(grid.place(grid.header, columns[1]), cause, msg("Delete the other column, or call it “Note”."))
        return True
    return False


def _column_of(grid: AnswerGrid, role: Column) -> int:
    best = grid.best(role)
    return grid.columns(role)[0] if best is None else best


def _refuse_answer_without_riddle(grid: AnswerGrid, row: Row, numbers: int, answers: int, reading: Reading) -> None:
    text = row.at(numbers).text
    if any(is_total(cell.text) for column, cell in enumerate(row.cells) if column != answers):
        return
    fix = msg("Write the riddle's number in this cell.")
    if text.strip():
        reading.refuse(grid.place(row, numbers), msg("“{text}” is no riddle's number.", text=excerpt(text)), fix)
    elif not row.at(answers).is_blank:
        reading.refuse(grid.place(row, numbers), msg("This answer has no riddle's number."), fix)
    else:
        _warn_of_note(grid, row, _label(row), reading)


def _label(row: Row) -> str:
    return next((cell.text for cell in row.cells if not cell.is_blank), "")


def _is_no_pupil(grid: AnswerGrid, row: Row, name: str, reading: Reading, *, answered: bool) -> bool:
    """Returns whether the row is a total, the teacher's key or a note. A name alone is a pupil who was away."""
    label = name or _label(row)
    if is_total(label) or (not name and not answered and not any(map(str.isalpha, label))):
        return True
    role = read_heading(label).role
    if role in NAMES and any(cell.from_above for cell in row.cells):  # the second line of a header
        return True
    if (
        is_key(label)
        or (role is Column.ANSWER and len(label) > 3)
        or (grid.lines and role in (Column.RIDDLE, Column.OTHER))
    ):
        cause = msg("“{name}” is taken to be the teacher's, and is not marked.", name=excerpt(label))
        reading.warn(grid.place(grid.header if grid.is_long else row, 0), cause, _IF_A_PUPIL)
        return True
    if not answered and (not name or _NOTE.search(name[:200])):
        _warn_of_note(grid, row, label, reading)
        return True
    return False


def _warn_of_note(grid: AnswerGrid, row: Row, label: str, reading: Reading) -> None:
    cause = msg("“{text}” comes with no answer, and is left out.", text=excerpt(label))
    reading.warn(grid.place(row, 0), cause, msg("If it is only a note, there is nothing to do."))


def _warn_of_unread_columns(
    grid: AnswerGrid, read: Collection[int], reading: Reading, rivals: Collection[int] = ()
) -> None:
    width = max((len(row.cells) for row in grid.body), default=0)
    unread = {*grid.columns(Column.UNKNOWN, Column.BLANK), *range(len(grid.header.cells), width), *rivals}
    if not grid.is_long:
        answered = {grid.headings[column].number for column in grid.columns(*ONE_RIDDLE)}
        unread.update(column for column in grid.columns(Column.MARKS) if grid.headings[column].number not in answered)
        unread.update(grid.columns(Column.ANSWER), _counted_columns(grid))
    filled = {column for row in grid.body for column in unread if column < len(row.cells) and row.cells[column].text}
    for column in sorted(filled.difference(read)):
        if header := excerpt(grid.header.at(column).text):
            cause = msg(
                "“{header}” is not read as the answers to a riddle, so what it holds is left out.", header=header
            )
        else:
            cause = msg("This header is empty, so what it holds is left out.")
        fix = msg("If it holds answers, write only the riddle's number here.")
        reading.warn(grid.place(grid.header, column), cause, fix)


def _answer_columns(grid: AnswerGrid, reading: Reading) -> dict[int, int | None]:
    """Returns the riddle of each column that holds answers, or None for one that is not to be marked."""
    named = grid.columns(Column.NUMBERED)
    counted = _counted_columns(grid)
    if not named and not counted:
        return _by_position(grid, grid.columns(Column.UNKNOWN), reading, guessed=True)
    if counted and _count_questions(grid, counted, reading):
        if not named:
            return _by_position(grid, _in_order(grid, counted), reading)
        counted = []
    if _are_renumbered(grid, named, reading):
        return _by_position(grid, _in_order(grid, named), reading, guessed=True)
    numbers = {column: grid.headings[column].number for column in sorted(named + counted)}
    return {
        column: number if reading.wants(number, grid.place(grid.header, column)) else None
        for column, number in numbers.items()
    }


def _counted_columns(grid: AnswerGrid) -> list[int]:
    """Returns the columns like “Réponse 1”, and those like “Question 1” that have no such column beside them."""
    responses = grid.columns(Column.RESPONSE)
    answered = {grid.headings[column].number for column in responses}
    return responses + [
        column for column in grid.columns(Column.QUESTION) if grid.headings[column].number not in answered
    ]


def _in_order(grid: AnswerGrid, columns: list[int]) -> list[int]:
    return sorted(columns, key=lambda column: grid.headings[column].number)


def _count_questions(grid: AnswerGrid, columns: list[int], reading: Reading) -> bool:
    """Returns whether the headers count questions, as “Réponse 1” does even if the bank has a riddle 1.

    “Réponse 201” answers riddle 201.
    """
    numbers = [grid.headings[column].number for column in columns]
    return min(numbers) <= 1 or (max(numbers) <= _MOST_QUESTIONS and not all(n in reading.kinds for n in numbers))


def _are_renumbered(grid: AnswerGrid, columns: list[int], reading: Reading) -> bool:
    """Returns whether the columns only count the riddles asked for, as 1, 2, 3 do with `--riddles 201-203`."""
    numbers = sorted(grid.headings[column].number for column in columns)
    counts = bool(numbers) and numbers == list(range(1, len(reading.riddles) + 1))
    return counts and set(numbers).isdisjoint(reading.riddles)


def _by_position(
    grid: AnswerGrid, columns: list[int], reading: Reading, *, guessed: bool = False
) -> dict[int, int | None]:
    place, riddles = grid.place(grid.header, columns[0] if columns else 0), reading.riddles
    if not riddles:
        fix = msg("Put the numbers in the header, or list them in order with --riddles, such as --riddles 201-210.")
        reading.refuse(place, msg("The header does not say which riddle each answer is for."), fix)
    elif len(riddles) != len(columns):
        cause = msg(
            "The number of questions in the sheet is {columns}, but --riddles lists {riddles}.",
            columns=len(columns),
            riddles=len(riddles),
        )
        reading.refuse(place, cause, msg("List one riddle for each question, in the order of the questions."))
    else:
        if guessed:
            cause = msg("The questions are taken to be riddles {numbers}, in that order.", numbers=tuple(riddles))
            reading.warn(place, cause, msg("Put the riddles' numbers in the header to be sure."))
        reading.is_by_position = True
        pairs = sorted(zip(columns, riddles, strict=True))
        return {column: riddle if reading.wants(riddle, place) else None for column, riddle in pairs}
    return dict.fromkeys(columns)


def _first_filled(row: Row, columns: list[int]) -> str:
    for column in columns:
        if name := clean_name(row.at(column).text):
            return name
    return ""


def _unlabelled_names(grid: AnswerGrid, answers: Collection[int], reading: Reading) -> list[int]:
    """Returns the first column of words before the answers. Of a form's several questions, none is likelier."""
    worded = [
        column
        for column in grid.columns(Column.BLANK, Column.UNKNOWN)
        if column < min(answers, default=0) and any(any(map(str.isalpha, row.at(column).text[:9])) for row in grid.body)
    ]
    if not worded or (len(worded) > 1 and grid.columns(Column.TIMESTAMP)):
        return []
    cause = msg("The pupils' names are taken from here, though the header does not say so.")
    reading.warn(grid.place(grid.header, worded[0]), cause, msg("Write “Élève” in this cell to be sure."))
    return worded[:1]


def _refuse_shifted_rows(grid: AnswerGrid, reading: Reading) -> bool:
    """Refuses rows of text with more cells than the header, as an unquoted 1,5 makes. Returns whether it did."""
    worksheet = grid.worksheet
    if not worksheet.separator:
        return False
    header, *body = worksheet.rows[len(grid.titles) :] if grid.lines else (grid.header, *grid.body)
    width = max((column + 1 for column, cell in enumerate(header.cells) if not cell.is_blank), default=0)
    first_answer = 1 if grid.lines else min(grid.columns(Column.ANSWER, *ONE_RIDDLE), default=0)
    all_alike = len({len(row.cells) for row in body}) == 1
    padded = all_alike and len(body) >= _ROWS_THAT_MAKE_A_HABIT
    shifted = [
        row
        for row in body
        if len(row.cells) > len(header.cells)
        and (_is_filled_past(row, width) or (not padded and _may_hold_a_split_number(row, first_answer)))
    ]
    if not all_alike or worksheet.separator == ",":
        shifted += [row for row in body if width < len(row.cells) <= len(header.cells) and _is_filled_past(row, width)]
    for row in shifted:
        reading.refuse(
            FilePlace(worksheet.path, row.number),
            msg("This row has more cells than the header, so its answers may be under the wrong riddles."),
            msg('Put quotation marks around an answer that holds the separator, as in "1,5", or name every column.'),
        )
    return bool(shifted)


def _is_filled_past(row: Row, width: int) -> bool:
    return not all(cell.is_blank for cell in row.cells[width:])


def _may_hold_a_split_number(row: Row, first_answer: int) -> bool:
    texts = [cell.text.strip() for cell in row.cells[first_answer:]]
    return any(left[-1:].isdigit() and right[:1].isdigit() for left, right in pairwise(texts))


def _language(grid: AnswerGrid, timestamp: int) -> Language | None:
    """Returns the language of the program that wrote the dates, or else of the teacher."""
    label = TIMESTAMPS[grid.headings[timestamp].number]
    if label in ENGLISH_TIMESTAMPS:
        return "en"
    people = {word for column in grid.columns(*NAMES) for word in fold(grid.header.at(column).text).split()}
    return "fr" if label in FRENCH_TIMESTAMPS or people & FRENCH_PEOPLE else None
