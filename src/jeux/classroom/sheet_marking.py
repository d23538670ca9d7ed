"""A file's rows, held against the riddles that a round dealt to each pupil."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from jeux.classroom.entry_sheets import ABSENT, NOT_DEALT, TypedScore
from jeux.classroom.model import ClassRound, Sheet
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, excerpt
from jeux.marking.results import MarkedAnswer
from jeux.marking.sheets import Entry, PupilSheet
from jeux.marking.sheets.words import fold
from jeux.marking.verdicts import Verdict

_TICKS = {"+": True, "-": False, "−": False, "–": False}


@dataclass
class FileRow:
    """What a file says of one pupil. `cells` and `answers` are by riddle, for each column that was dealt to them.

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


def is_filled(entry: Entry) -> bool:
    return entry.typed.strip() not in ("", NOT_DEALT) or entry.doubt is not None


def file_rows(
    held: ClassRound, written: Mapping[int, PupilSheet], scores: Iterable[tuple[int, TypedScore]], *, with_ticks: bool
) -> tuple[dict[int, FileRow], list[Problem]]:
    """The rows by pupil, and warnings. Only an entry sheet has ticks: elsewhere, a - is a pupil who gives up."""
    rows, warnings = {}, []
    sheets = {sheet.pupil.id: sheet for sheet in held.sheets}
    for pupil, given in written.items():
        rows[pupil] = row = _row(sheets[pupil], given, with_ticks=with_ticks)
        others = tuple(entry.riddle for entry in given.entries if is_filled(entry) and entry.riddle not in row.cells)
        if others and not row.absent:
            cause = msg("{name} was not given these riddles: {numbers}.", name=given.name, numbers=others)
            warnings.append(Problem(cause, msg("Those answers are left out.")))
    for pupil, score in scores:
        row = rows.setdefault(pupil, FileRow())
        if fold(score.typed) in ABSENT:
            row.absent |= not row.has_answers
        else:
            row.score = _points(held, sheets[pupil], score)
    return rows, warnings


def _row(sheet: Sheet, given: PupilSheet, *, with_ticks: bool) -> FileRow:
    filled = list(filter(is_filled, given.entries))
    if filled and all(fold(entry.typed) in ABSENT for entry in filled):
        return FileRow(absent=True)
    row, dealt = FileRow(), {riddle.number: riddle for riddle in sheet.hand.all}
    for entry in (entry for entry in given.entries if entry.riddle in dealt):
        typed = entry.typed.strip()
        answer = MarkedAnswer.of(dealt[entry.riddle], entry.typed if is_filled(entry) else "", entry.doubt)
        if with_ticks and typed in _TICKS:
            answer = MarkedAnswer.by_teacher(answer.riddle, _TICKS[typed])
        elif typed == "+" and answer.verdict is Verdict.BLANK:
            doubt = msg("A + means right only in the round's entry sheet, with its title.")
            answer = MarkedAnswer.of(answer.riddle, typed, doubt)
        row.cells[entry.riddle], row.answers[entry.riddle] = (typed or "#") if is_filled(entry) else "", answer
    return row


def _points(held: ClassRound, sheet: Sheet, score: TypedScore) -> int:
    found = re.fullmatch(r"([0-9]{1,6})(?:[.,]0+)?(?: ?(?:pts?|points?))?", score.typed)
    if not found or int(found[1]) > held.most_points:
        cause = msg("{name} cannot have {score} points.", name=sheet.pupil.name, score=excerpt(score.typed))
        fix = msg("Write a number from {least} to {most}.", least=0, most=held.most_points)
        raise InputError(score.place.problem(cause, fix))
    return int(found[1])
