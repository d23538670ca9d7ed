"""Mark the answers to a class's round, and store them in it."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jeux.actions.classes.rounds import class_round, read_round
from jeux.actions.keys import Answers, Told, read_answers
from jeux.classroom.answer_files import FileRow, file_rows, hidden_cells, is_filled, typed_scores
from jeux.classroom.class_file import ClassFile
from jeux.classroom.history import ChangeKind, recorded
from jeux.classroom.names import Whose, called, signed_by, signing_as
from jeux.classroom.resending import Receipt, Resend, keep_receipt, kept_receipt, store_rows
from jeux.classroom.rounds import ClassRound, note_absence, note_answer
from jeux.core.messages import msg, plural
from jeux.core.problems import InputError, Problem
from jeux.marking.results import MarkedAnswer, PupilResult
from jeux.marking.sheets import PupilSheet

__all__ = ["RoundMarking", "mark_round_answers", "mark_round_sheets"]


@dataclass(frozen=True)
class RoundMarking:
    """`pupils` are those whom the files had answers from, with all their verdicts as they now stand."""

    round: ClassRound
    pupils: tuple[PupilResult, ...]
    receipt: Receipt

    @property
    def warnings(self) -> tuple[Problem, ...]:
        waiting = tuple(sheet.pupil.name for sheet in self.round.present if not sheet.answers)
        cause = plural(
            "{count} sheet is not marked yet: {names}.",
            "{count} sheets are not marked yet: {names}.",
            len(waiting),
            names=waiting,
        )
        unmarked = Problem(cause, msg("Write abs for a pupil who was absent, and ? for an empty sheet."))
        return (*self.receipt.warnings, *([unmarked] if waiting else []))


def mark_round_sheets(
    file: ClassFile, number: int | None, sheets: Sequence[Path], riddles: Sequence[int] = ()
) -> RoundMarking:
    """Marks these files in that round, or in the latest."""
    return mark_round_answers(read_answers(sheets, Told(file.path, class_round(file, number).number, riddles=riddles)))


def mark_round_answers(
    answers: Answers, whose: Whose | None = None, resend: Resend | None = None, *, store: bool = True
) -> RoundMarking:
    """The `answers` must be a round's. Without `store`, it tells what they would give, and changes nothing.

    Raises `UnsureNamesError` or `UnsureRowsError`, and stores nothing, if `whose` or `resend` does not say enough.
    """
    assert answers.keys.file
    assert answers.keys.round
    file, number = answers.keys.file, answers.keys.round.number
    with file.writing() as database:
        held = read_round(file, database, number)
        with recorded(database, ChangeKind.FILE, number) as recording:
            rows, warnings = _rows(database, held, answers, whose or Whose())
            hidden = {text for path in answers.entry_sheets for text in hidden_cells(path)}
            replaced = store_rows(
                database,
                held,
                rows,
                is_entry_sheet=bool(answers.entry_sheets),
                hidden={sheet.pupil.id for sheet in held.sheets if sheet.pupil.name in hidden},
                names={pupil.name for pupil in answers.pupils},
                resend=resend,
            )
        if all(row.is_empty for row in rows.values()) and not replaced:
            cause = msg("The sheet holds no answer from a pupil of round {number}.", number=number)
            raise InputError(*warnings, Problem(cause, msg("Fill it in and save it.")))
        held = read_round(file, database, number)
        pupils = tuple(sheet.result for sheet in held.present if rows.get(sheet.pupil.id, FileRow()).has_answers)
        receipt = Receipt(recording.number, len(pupils), tuple(replaced), tuple(warnings))
        keep_receipt(database, number, receipt.after(kept_receipt(database, number)))
        if not store:
            database.rollback()
    return RoundMarking(held, pupils, receipt)


def _rows(
    database: sqlite3.Connection, held: ClassRound, answers: Answers, whose: Whose
) -> tuple[dict[int, FileRow], list[Problem]]:
    """Nobody is asked about a name whose row is empty."""
    scores = [score for path in answers.entry_sheets for score in typed_scores(path)]
    filled = [pupil for pupil in answers.pupils if any(map(is_filled, pupil.entries))]
    known = {sheet.pupil.id: sheet.pupil.name for sheet in held.sheets}
    signed = signed_by(database, [*filled, *(PupilSheet(score.name, ()) for score in scores)], known, whose)
    rows, warnings = file_rows(
        held,
        signed.sheets(answers.pupils),
        [(signed.pupils[score.name], score) for score in scores if score.name in signed.pupils],
        with_ticks=bool(answers.entry_sheets),
    )
    empty = {pupil: FileRow() for each in answers.pupils if each not in filled for pupil in called(each.name, known)}
    for name, pupil in signed.pupils.items():
        if pupil in rows and signing_as(name, known) != [pupil]:
            rows[pupil].signed = name
    return empty | rows, [*answers.warnings, *signed.warnings, *warnings]


def keep_answer(file: ClassFile, number: int, pupil: int, answer: MarkedAnswer) -> None:
    with file.writing() as database:
        read_round(file, database, number)
        note_answer(database, number, pupil, answer)
        note_absence(database, number, pupil, absent=False)


def latest_receipt(file: ClassFile, number: int) -> Receipt | None:
    with file.reading() as database:
        return kept_receipt(database, number)


def put_receipt_away(file: ClassFile, number: int) -> None:
    with file.writing() as database:
        keep_receipt(database, number, None)
