"""This module writes a class round's entry sheet, and reads what a file of answers says of each pupil.

The entry sheet is the workbook in which the teacher types the answers and the scores. A form's export will do too.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from jeux.classroom.hands import Hand
from jeux.classroom.rounds import ROUND_BATCH, ClassRound, Sheet
from jeux.core.french import fold
from jeux.core.messages import msg
from jeux.core.problems import FaultError, InputError, Problem, excerpt
from jeux.core.tables import Cell, Worksheet, column_letters, export, without_hidden
from jeux.core.tables.table_files import read_tables, read_text_or_tables
from jeux.marking.results import MarkedAnswer
from jeux.marking.sheets import Entry, PupilSheet, list_files
from jeux.marking.sheets.headings import NAMES, clean_name, is_key, is_total, read_heading
from jeux.marking.sheets.submissions import FilePlace, Reading
from jeux.marking.verdicts import Verdict

_NOT_DEALT = "·"
_ABSENT = ("abs", "absent", "absente")
_PUPIL, _POINTS, _VARIANT = "Élève", "Points", "Variante"
_HOW = "Tapez la réponse de l’élève, ou + (juste), ou - (faux), ou abs. Gardez cette ligne."
_WHICH = "Sous « Variante », tapez la lettre de sa feuille."
_CODE = re.compile(rf"\bcode ({ROUND_BATCH}/[0-9]{{1,9}})\b")
_TITLE_ROWS = 10
_TICKS = {"+": True, "-": False, "−": False, "–": False}


class TypedCell(NamedTuple):
    """An entry sheet has this under “Points” or “Variante”, for one name."""

    name: str
    typed: str
    place: FilePlace


@dataclass
class FileRow:
    """A file says this of one pupil. `cells` and `answers` are by riddle, for each column that was dealt to them.

    `signed` is the name on the row, if only the teacher could tell whose it was.
    """

    cells: dict[int, str] = field(default_factory=dict)
    answers: dict[int, MarkedAnswer] = field(default_factory=dict)
    absent: bool = False
    score: int | None = None
    signed: str = ""

    @property
    def has_answers(self) -> bool:
        return any(self.cells.values())

    @property
    def is_empty(self) -> bool:
        return not (self.has_answers or self.absent or self.score is not None)


def entry_sheet(held: ClassRound) -> bytes:
    """Returns an xlsx with a worksheet for each hand and a row for each pupil. Its title names the round.

    Where the sheets bore no names, a group's variants share a worksheet, and a column takes each pupil's letter.
    """
    worksheets, asks = [], held.unnamed and held.variants > 1
    title = " ".join([f"Manche {held.number} · code {held.code} · {_HOW}", *[_WHICH] * asks])
    for hand in (hand for hand in held.hands.values() if not (asks and hand.variant > 1)):
        numbers = [riddle.number for riddle in hand.all]
        sheets = [sheet for sheet in held.sheets if sheet.hand.group == hand.group] if asks else held.sheets_with(hand)
        header = (_PUPIL, *[_VARIANT] * asks, *map(str, numbers), _POINTS)
        if rows := [_entry_row(sheet, numbers, with_variant=asks) for sheet in sheets]:
            worksheets.append(export.NewWorksheet(hand.group.name if asks else hand.name, [header, *rows], title))
    return export.as_xlsx(worksheets)


def entry_sheets_among(paths: Sequence[Path]) -> dict[Path, str]:
    """Returns the code of the round that each file names, if they are entry sheets. No other file may be among them."""
    codes = {path: _round_codes(path) for path in list_files(paths, Reading({}, ()))}
    named = tuple(sorted(set().union(*codes.values())))
    if len(named) > 1:
        cause = msg("The sheets are of several rounds: {codes}.", codes=named)
        raise InputError(Problem(cause, msg("Mark each round on its own."), str(paths[0])))
    if named and (other := next((path for path, own in codes.items() if not own), None)):
        cause = msg("This file is not an entry sheet, unlike the others.")
        raise InputError(Problem(cause, msg("Mark it on its own."), str(other)))
    return {path: code for path, own in codes.items() for code in own}


def hidden_cells(path: Path) -> set[str]:
    """Returns the texts in an entry sheet's hidden rows, among which are their pupils' names."""
    rows = (row for worksheet in _worksheets(path) for row in worksheet.rows if worksheet.is_hidden or row.is_hidden)
    return {cell.text.strip() for row in rows for cell in row.cells}


def typed_scores(path: Path) -> Iterator[TypedCell]:
    """Yields what stands under “Points” in an entry sheet."""
    return _typed_under(_POINTS, path)


def typed_variants(path: Path) -> Iterator[TypedCell]:
    """Yields what stands under “Variante” in an entry sheet."""
    return _typed_under(_VARIANT, path)


def _typed_under(heading: str, path: Path) -> Iterator[TypedCell]:
    for worksheet in without_hidden(_worksheets(path))[0]:
        columns = None
        for row in worksheet.rows:
            if header := _columns(row.cells, heading):
                columns = header
            elif columns and not (cell := row.at(columns[1])).is_blank and _is_a_pupil(row.at(columns[0])):
                place = FilePlace(path, row.number, worksheet.name, f"{column_letters(columns[1])}{row.number}")
                yield TypedCell(clean_name(row.at(columns[0]).text), cell.text.strip(), place)


def file_rows(
    held: ClassRound, written: Mapping[int, PupilSheet], scores: Iterable[tuple[int, TypedCell]], *, with_ticks: bool
) -> tuple[dict[int, FileRow], list[Problem]]:
    """Marks each pupil's row against the riddles that they were dealt. Returns the rows by pupil, and warnings.

    Only an entry sheet has ticks: elsewhere, a - is a pupil who gives up.
    """
    rows, warnings = {}, []
    sheets = {sheet.pupil.id: sheet for sheet in held.sheets}
    for pupil, given in written.items():
        rows[pupil] = row = _file_row(sheets[pupil], given, with_ticks=with_ticks)
        others = tuple(entry.riddle for entry in given.entries if is_filled(entry) and entry.riddle not in row.cells)
        if others and not row.absent:
            cause = msg("{name} was not given these riddles: {numbers}.", name=given.name, numbers=others)
            warnings.append(Problem(cause, msg("Those answers are left out.")))
    for pupil, score in scores:
        row = rows.setdefault(pupil, FileRow())
        if is_absence(score.typed):
            row.absent |= not row.has_answers
        else:
            row.score = _points(held, sheets[pupil], score)
    return rows, warnings


def refuse_other_orders(held: ClassRound, written: Mapping[int, PupilSheet], positions: Sequence[int]) -> None:
    """Refuses columns that only count the questions, if a pupil may have counted them along another sheet.

    Two ages may have a riddle in common at different places, so its column would hold the answer to another.
    """

    def is_followed(hand: Hand) -> bool:
        return all(number == riddle.number for number, riddle in zip(positions, hand.all, strict=False))

    follow_a_sheet = any(is_followed(sheet.hand) for sheet in held.sheets)

    def is_unsure(sheet: Sheet) -> bool:
        filled = {entry.riddle for entry in written[sheet.pupil.id].entries if is_answer(entry)}
        has_others = not filled <= {riddle.number for riddle in sheet.hand.all}
        return bool(filled) and not is_followed(sheet.hand) and (follow_a_sheet or has_others)

    if names := tuple(each.pupil.name for each in held.sheets if each.pupil.id in written and is_unsure(each)):
        cause = msg("The columns only count the questions, and these pupils had another sheet: {names}.", names=names)
        fix = msg("Nothing is marked. Put them in a file of their own, or put the riddles' numbers in the header.")
        raise InputError(Problem(cause, fix))


def is_absence(typed: str) -> bool:
    """Returns whether a cell says that its pupil was absent."""
    return fold(typed) in _ABSENT


def is_filled(entry: Entry) -> bool:
    """Returns whether a cell holds more than the sign of a riddle that was not dealt."""
    return entry.typed.strip() not in ("", _NOT_DEALT) or entry.doubt is not None


def is_answer(entry: Entry) -> bool:
    """Returns whether a cell is filled with something other than an absence."""
    return is_filled(entry) and not is_absence(entry.typed)


def _entry_row(sheet: Sheet, numbers: list[int], *, with_variant: bool) -> tuple[str, ...]:
    dealt = {riddle.number for riddle in sheet.hand.all}
    letter = ["" if sheet.in_doubt else sheet.hand.letter] * with_variant
    return (sheet.pupil.name, *letter, *("" if number in dealt else _NOT_DEALT for number in numbers), "")


def _round_codes(path: Path) -> set[str]:
    """Returns the codes that a file's titles give, even hidden, in whatever format it was saved again."""
    try:
        content = read_text_or_tables(path)
    except (InputError, FaultError):  # marking says why, beside the problems of the other files
        return set()
    if not isinstance(content, str):
        shown = [worksheet for worksheet in content if not worksheet.is_hidden]
        content = " ".join(
            cell.text for worksheet in shown for row in worksheet.rows[:_TITLE_ROWS] for cell in row.cells
        )
    return set(_CODE.findall(content))


def _worksheets(path: Path) -> list[Worksheet]:
    return read_tables(path, lambda worksheet: any(_columns(row.cells) for row in worksheet.rows))


def _is_a_pupil(name: Cell) -> bool:
    """Returns False for a row of totals or of keys, which the teacher may add."""
    return not name.is_blank and not is_total(name.text) and not is_key(name.text)


def _columns(cells: Sequence[Cell], heading: str = _POINTS) -> tuple[int, int] | None:
    """Returns the columns of the names and of that heading, or None if this row is no header."""
    headings = [fold(cell.text[:100]) for cell in cells]
    names = next((rank for rank, cell in enumerate(cells) if read_heading(cell.text).role in NAMES), 0)
    return (names, headings.index(fold(heading))) if fold(heading) in headings else None


def _file_row(sheet: Sheet, given: PupilSheet, *, with_ticks: bool) -> FileRow:
    filled = list(filter(is_filled, given.entries))
    if filled and all(is_absence(entry.typed) for entry in filled):
        return FileRow(absent=True)
    row, dealt = FileRow(), {riddle.number: riddle for riddle in sheet.hand.all}
    for entry in (entry for entry in given.entries if entry.riddle in dealt):
        typed = entry.typed.strip()
        answer = MarkedAnswer.of(
            dealt[entry.riddle], entry.typed if is_filled(entry) else "", entry.doubt_for(dealt[entry.riddle].answer)
        )
        if with_ticks and typed in _TICKS:
            answer = MarkedAnswer.by_teacher(answer.riddle, _TICKS[typed])
        elif typed == "+" and answer.verdict is Verdict.BLANK:
            doubt = msg("A + means right only in the round's entry sheet, with its title.")
            answer = MarkedAnswer.of(answer.riddle, typed, doubt)
        row.cells[entry.riddle], row.answers[entry.riddle] = (typed or "#") if is_filled(entry) else "", answer
    return row


def _points(held: ClassRound, sheet: Sheet, score: TypedCell) -> int:
    found = re.fullmatch(r"([0-9]{1,6})(?:[.,]0+)?(?: ?(?:pts?|points?))?", score.typed)
    if not found or int(found[1]) > held.most_points:
        cause = msg("{name} cannot have {score} points.", name=sheet.pupil.name, score=excerpt(score.typed))
        fix = msg("Write a number from {least} to {most}.", least=0, most=held.most_points)
        raise InputError(score.place.problem(cause, fix))
    return int(found[1])
