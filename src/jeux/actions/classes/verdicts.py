"""This module stores what the teacher says of a class's round: variants, verdicts, absences and scores."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from jeux.actions.classes.rounds import read_round
from jeux.classroom.class_file import ClassFile
from jeux.classroom.hands import Hand
from jeux.classroom.history import ChangeKind, join_to_earlier_scores, recorded
from jeux.classroom.readings import stored_readings
from jeux.classroom.rescanning import as_answer
from jeux.classroom.rounds import (
    ClassRound,
    ResultSource,
    Sheet,
    answer_sources,
    clear_verdict,
    note_absence,
    note_answer,
    note_hand,
    note_score,
    typed_answer,
)
from jeux.core.cache import hash_of
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError, excerpt
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import Riddle


@dataclass(frozen=True)
class VerdictChange:
    """The teacher puts this verdict in place of the one that was `seen`. None is no verdict.

    `hand` is the number of the hand whose key she had before her, if that is known.
    """

    pupil: int
    riddle: int
    verdict: Verdict | None
    seen: Verdict | None
    hand: int | None = None


@dataclass(frozen=True)
class Attendance:
    """The teacher says whether a pupil was absent from a round."""

    pupil: int
    absent: bool


def give_verdicts(file: ClassFile, number: int, notes: Iterable[VerdictChange | Attendance]) -> ClassRound:
    """Stores these changes in order and in one write, and returns the round. Those that are stale are left out."""
    with file.writing() as database:
        sheets = {sheet.pupil.id: sheet for sheet in read_round(file, database, number).sheets}
        for note in (each for each in notes if each.pupil in sheets):
            if isinstance(note, Attendance):
                note_absence(database, number, note.pupil, absent=note.absent)
                continue
            with suppress(StaleError):
                sheets[note.pupil] = _change_verdict(database, number, sheets[note.pupil], note)
        return read_round(file, database, number)


def note_verdict(
    database: sqlite3.Connection, number: int, pupil: int, riddle: Riddle, verdict: Verdict
) -> MarkedAnswer:
    """Stores the teacher's verdict, and returns the answer.

    What was typed stays. What a scan read stays only if it earns that very verdict, and was sure or is the key. A doubt
    that she opens again is the scan's once more.
    """
    typed, source = typed_answer(database, number, pupil, riddle.number), ResultSource.TEACHER
    reading = stored_readings(database, number, pupil)[pupil].get(riddle.number)
    is_read = reading is not None and typed in ("", reading.text)
    read = MarkedAnswer.of(riddle, reading.text if reading and is_read else typed)
    if reading and is_read and reading.verdict is verdict:
        answer, source = as_answer(riddle, reading), source if reading.is_sure else ResultSource.SCAN
    elif is_read and not read.verdict is verdict is Verdict.RIGHT:
        answer = MarkedAnswer.of(riddle, "").overruled(verdict)
    else:
        answer = read if read.typed and read.verdict is verdict else read.overruled(verdict)
    note_answer(database, number, pupil, answer, source)
    return answer


def keep_answer(file: ClassFile, number: int, pupil: int, answer: MarkedAnswer) -> None:
    """Stores one marked answer, which also shows that its pupil was present."""
    with file.writing() as database:
        sheet = _sheet(read_round(file, database, number), pupil)
        if sheet.in_doubt or answer.riddle.batch not in {riddle.batch for riddle in sheet.hand.all}:
            raise StaleError
        note_answer(database, number, pupil, answer)
        note_absence(database, number, pupil, absent=False)


def grouped_reviews(held: ClassRound) -> dict[str, list[tuple[Sheet, MarkedAnswer]]]:
    """Groups those who typed the same thing under a hash, since a form would not give a line break back unchanged.

    Scanned answers are left to `scans.doubts`, which shows their pictures.
    """
    groups = defaultdict(list)
    typed = (review for review in held.reviews if not review[1].is_in_picture)
    for sheet, answer in sorted(typed, key=lambda review: review[1].riddle.number):
        groups[hash_of(ascii(answer.case))[:16]].append((sheet, answer))
    return dict(groups)


def settle_review(file: ClassFile, number: int, case: tuple[int, str, str], *, is_right: bool) -> None:
    """Gives a verdict to all whose answer is of that `case`, and still to review."""
    with file.writing() as database:
        for sheet, answer in read_round(file, database, number).reviews:
            if answer.case == case and not answer.is_in_picture:
                settled = MarkedAnswer.by_teacher(answer.riddle, is_right, answer.typed)
                note_answer(database, number, sheet.pupil.id, settled)


def give_variants(file: ClassFile, number: int, letters: Mapping[int, str]) -> ClassRound:
    """Notes the letter on each of these pupils' sheets, or on none, and returns the round.

    Typed answers are marked again against the new letter's keys. A verdict of the teacher's own is refused.
    """
    with file.writing() as database:
        return note_variants(file, database, number, letters)


def note_variants(file: ClassFile, database: sqlite3.Connection, number: int, letters: Mapping[int, str]) -> ClassRound:
    """Does what `give_variants` does, inside a transaction that is already open."""
    held, problems = read_round(file, database, number), []
    for pupil, letter in letters.items():
        sheet = _sheet(held, pupil)
        name, hands = sheet.pupil.name, {hand.letter: hand for hand in held.variants_of(sheet.hand) if hand.letter}
        if not (hand := hands.get(letter.strip().upper())):
            cause = msg("The sheet of {name} has no variant “{letter}”.", name=name, letter=excerpt(letter))
            fix = msg("Choose among: {choices}.", choices=tuple(hands)) if hands else msg("This round has only one.")
            problems.append(Problem(cause, fix))
        elif hand.number != sheet.hand.number and stored_readings(database, number, pupil):
            cause = msg("The sheet of {name} was scanned as variant {letter}.", name=name, letter=sheet.hand.letter)
            problems.append(
                Problem(cause, msg("If it is another pupil's, undo that scan, or the name that it was given."))
            )
        elif hand.number != sheet.hand.number and not all(map(_is_the_markers, sheet.answers.values())):
            cause = msg("The sheet of {name} is marked as variant {letter}.", name=name, letter=sheet.hand.letter)
            problems.append(Problem(cause, msg("Clear its verdicts first, or undo the file that gave them.")))
        elif sheet.in_doubt or hand.number != sheet.hand.number:
            _change_hand(database, number, sheet, hand.given(sheet.pupil.needs))
    if problems:
        raise InputError(*problems)
    return read_round(file, database, number) if letters else held


def mark_absent(file: ClassFile, number: int, pupil: int, *, absent: bool = True) -> Sheet:
    """Notes that a pupil was absent from that round alone, or present after all. Returns their sheet."""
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
    """Returns the problem with a score that the round's combat cannot give, and None for any other."""
    if 0 <= score <= held.most_points:
        return None
    cause = msg("{name} cannot have {score} points.", name=sheet.pupil.name, score=score)
    return Problem(cause, msg("Write a number from {least} to {most}.", least=0, most=held.most_points))


def _is_the_markers(answer: MarkedAnswer) -> bool:
    """Returns whether a verdict follows from what was typed, so that another key can give its own."""
    return MarkedAnswer.of(answer.riddle, answer.typed).verdict is answer.verdict


def _change_hand(database: sqlite3.Connection, number: int, sheet: Sheet, hand: Hand) -> None:
    sources = answer_sources(database, number, sheet.pupil.id)
    note_hand(database, number, sheet.pupil.id, hand)
    for riddle in (riddle for riddle in hand.all if riddle.number in sheet.answers):
        answer = MarkedAnswer.of(riddle, sheet.answers[riddle.number].typed)
        note_answer(database, number, sheet.pupil.id, answer, sources[riddle.number] or ResultSource.TEACHER)


def _change_verdict(database: sqlite3.Connection, number: int, sheet: Sheet, change: VerdictChange) -> Sheet:
    dealt = next((each for each in sheet.hand.all if each.number == change.riddle), None)
    earlier = sheet.answers.get(change.riddle)
    if sheet.in_doubt or change.hand not in (None, sheet.hand.number):
        raise StaleError
    if dealt is None or (earlier and earlier.verdict) not in (change.seen, change.verdict):
        raise StaleError
    answers = {riddle: answer for riddle, answer in sheet.answers.items() if riddle != change.riddle}
    if change.verdict:
        note_absence(database, number, change.pupil, absent=False)
        answers[change.riddle] = note_verdict(database, number, change.pupil, dealt, change.verdict)
    else:
        clear_verdict(database, number, change.pupil, change.riddle, ResultSource.TEACHER)
    return replace(sheet, answers=answers)


def _sheet(held: ClassRound, pupil: int) -> Sheet:
    if (sheet := held.sheet_of(pupil)) is None:
        raise StaleError
    return sheet
