"""Note what happened in a class's round: verdicts, absences and the scores of the combat."""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from jeux.actions.classes.rounds import read_round
from jeux.classroom.class_file import ClassFile
from jeux.classroom.history import ChangeKind, join_to_earlier_scores, recorded
from jeux.classroom.rounds import (
    ClassRound,
    ResultSource,
    Sheet,
    clear_verdict,
    note_absence,
    note_answer,
    note_score,
    typed_answer,
)
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import Verdict

__all__ = ["Attendance", "Ruling", "give_scores", "give_verdicts", "mark_absent", "settle_review"]


@dataclass(frozen=True)
class Ruling:
    """A verdict to put in place of the one that was `seen`. None is no verdict."""

    pupil: int
    riddle: int
    verdict: Verdict | None
    seen: Verdict | None


@dataclass(frozen=True)
class Attendance:
    pupil: int
    absent: bool


def give_verdicts(file: ClassFile, number: int, notes: Iterable[Ruling | Attendance]) -> ClassRound:
    """In order, and in one write. Those that are stale are left out, as the round that is returned shows."""
    with file.writing() as database:
        sheets = {sheet.pupil.id: sheet for sheet in read_round(file, database, number).sheets}
        for note in (each for each in notes if each.pupil in sheets):
            if isinstance(note, Attendance):
                note_absence(database, number, note.pupil, absent=note.absent)
                continue
            with suppress(StaleError):
                sheets[note.pupil] = _note(database, number, sheets[note.pupil], note)
        return read_round(file, database, number)


def _note(database: sqlite3.Connection, number: int, sheet: Sheet, ruling: Ruling) -> Sheet:
    dealt = next((each for each in sheet.hand.all if each.number == ruling.riddle), None)
    earlier = sheet.answers.get(ruling.riddle)
    if dealt is None or (earlier and earlier.verdict) not in (ruling.seen, ruling.verdict):
        raise StaleError
    answers = {riddle: answer for riddle, answer in sheet.answers.items() if riddle != ruling.riddle}
    if ruling.verdict:
        read = MarkedAnswer.of(dealt, typed_answer(database, number, ruling.pupil, ruling.riddle))
        answer = read if read.typed and read.verdict is ruling.verdict else read.overruled(ruling.verdict)
        answers[ruling.riddle] = answer
        note_absence(database, number, ruling.pupil, absent=False)
        note_answer(database, number, ruling.pupil, answer)
    else:
        clear_verdict(database, number, ruling.pupil, ruling.riddle, ResultSource.TEACHER)
    return replace(sheet, answers=answers)


def settle_review(file: ClassFile, number: int, riddle: int, typed: str, *, is_right: bool) -> None:
    """For all who wrote that, and whose answer is still to review."""
    with file.writing() as database:
        for sheet, answer in read_round(file, database, number).reviews:
            if (answer.riddle.number, answer.typed) == (riddle, typed):
                settled = MarkedAnswer.by_teacher(answer.riddle, is_right, typed)
                note_answer(database, number, sheet.pupil.id, settled)


def mark_absent(file: ClassFile, number: int, pupil: int, *, absent: bool = True) -> Sheet:
    """From that round alone."""
    with file.writing() as database:
        _sheet(read_round(file, database, number), pupil)
        note_absence(database, number, pupil, absent=absent)
        return _sheet(read_round(file, database, number), pupil)


def give_scores(
    file: ClassFile,
    number: int,
    scores: Mapping[int, int | None],
    *,
    seen: Mapping[int, int | None] | None = None,
    one_by_one: bool = False,
) -> int | None:
    """Notes all these scores, by pupil, or none. Returns the number of the change, if any score is new.

    With `seen`, raises `StaleError` if a pupil has been given another score meanwhile. Scores that are given
    `one_by_one` are undone together.
    """
    with file.writing() as database:
        held = read_round(file, database, number)
        with recorded(database, ChangeKind.SCORES, number) as recording:
            for pupil, score in scores.items():
                sheet = _sheet(held, pupil)
                if seen is not None and sheet.score not in (seen.get(pupil), score):
                    raise StaleError
                if score is not None and (problem := impossible_score(held, sheet, score)):
                    raise InputError(problem)
                note_score(database, number, pupil, score)
        change = recording.number
        return join_to_earlier_scores(database, change) if change and one_by_one else change


def impossible_score(held: ClassRound, sheet: Sheet, score: int) -> Problem | None:
    if 0 <= score <= held.most_points:
        return None
    cause = msg("{name} cannot have {score} points.", name=sheet.pupil.name, score=score)
    return Problem(cause, msg("Write a number from {least} to {most}.", least=0, most=held.most_points))


def _sheet(held: ClassRound, pupil: int) -> Sheet:
    if (sheet := held.sheet_of(pupil)) is None:
        raise StaleError
    return sheet
