"""This module stores the marked answers to cards, in a game or in a card round, which holds nothing else."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence

from jeux.classroom.class_file import now
from jeux.classroom.copies import keep_riddle, kept_riddle, reason_as_json, reason_from_json
from jeux.classroom.pupils import pupil_ids
from jeux.classroom.rounds import ResultSource
from jeux.core.french import same_name
from jeux.marking.results import MarkedAnswer, PupilResult
from jeux.marking.verdicts import Judgement, Verdict

_SAME_FILE = 1 / 2
"""A file that repeats this share of its pupils' answers is a round's file again, with some corrections."""


def card_round_numbers(database: sqlite3.Connection) -> list[int]:
    """Returns the numbers of the card rounds that are not cancelled, in order."""
    query = (
        "SELECT id FROM rounds WHERE game IS NULL AND cancelled IS NULL AND id NOT IN (SELECT round FROM class_rounds)"
    )
    return sorted(number for (number,) in database.execute(query))


def add_card_round(database: sqlite3.Connection) -> int:
    """Adds a card round with no answers, and returns its number."""
    return database.execute("INSERT INTO rounds (held) VALUES (?)", (now(),)).lastrowid or 0


def round_of_sheets(database: sqlite3.Connection, pupils: Sequence[PupilResult]) -> int | None:
    """Returns the card round that these sheets gave before they were corrected or completed, so they count once.

    The same rows under other names may be that file too.
    """
    new = _cells(pupils)
    names = {name for name, _, _ in new}
    for number in reversed(card_round_numbers(database)):
        stored = stored_results(database, number)
        old = {cell: typed for cell, typed in _cells(stored).items() if cell[0] in names}
        filled = [new.get(cell) == typed for cell, typed in old.items() if typed]
        if old == new or (filled and old.keys() <= new.keys() and sum(filled) >= _SAME_FILE * len(filled)):
            return number
        if not old and _unsigned(pupils) and _unsigned(pupils) == _unsigned(stored):
            return number
    return None


def store_results(
    database: sqlite3.Connection, round_id: int, pupils: Sequence[PupilResult], source: ResultSource
) -> None:
    """Stores these pupils' answers in a card round, in place of what it held for them."""
    batch = next((answer.riddle.batch for pupil in pupils for answer in pupil.answers), "")
    database.execute("UPDATE rounds SET batch = ? WHERE id = ?", (batch, round_id))
    for identity, pupil in zip(pupil_ids(database, (pupil.name for pupil in pupils)), pupils, strict=True):
        store_answers(database, round_id, identity, pupil.answers, source)


def store_answers(
    database: sqlite3.Connection,
    round_id: int,
    pupil: int,
    answers: Iterable[MarkedAnswer],
    source: ResultSource = ResultSource.GAME,
) -> None:
    """Replaces one pupil's answers in a card round or a game. A verdict that does not change keeps its source."""
    rows = {
        keep_riddle(database, each.riddle): (each.typed, each.verdict, reason_as_json(each.judgement.reason))
        for each in answers
    }
    stored = "SELECT riddle, typed, verdict, source FROM answers WHERE round = ? AND pupil = ?"
    sources = {row[:3]: row[3] for row in database.execute(stored, (round_id, pupil))}
    database.execute("DELETE FROM answers WHERE round = ? AND pupil = ?", (round_id, pupil))
    database.executemany(
        "INSERT INTO answers (round, pupil, riddle, typed, verdict, reason, source) VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(round_id, pupil, riddle, *row, sources.get((riddle, *row[:2]), source)) for riddle, row in rows.items()],
    )


def stored_results(database: sqlite3.Connection, round_id: int) -> list[PupilResult]:
    """Returns each pupil's marked answers in a round of any kind."""
    rows = database.execute(
        "SELECT pupil, name, riddle, typed, verdict, reason FROM answers JOIN pupils ON pupils.id = pupil"
        " WHERE round = ? AND verdict IS NOT NULL ORDER BY answers.rowid",
        (round_id,),
    ).fetchall()
    riddles = {identity: kept_riddle(database, identity) for identity in {row[2] for row in rows}}
    answers = defaultdict(list)
    for pupil, name, riddle, typed, verdict, reason in rows:
        judgement = Judgement(Verdict(verdict), reason_from_json(reason))
        answers[pupil, name].append(MarkedAnswer(riddles[riddle], typed, judgement))
    return [PupilResult(name, tuple(marked)) for (_, name), marked in answers.items()]


def _unsigned(pupils: Sequence[PupilResult]) -> list[list[tuple[int, str, str]]]:
    rows = (sorted((a.riddle.number, str(a.riddle.answer), a.typed) for a in p.answers if a.typed) for p in pupils)
    return sorted(filter(None, rows))


def _cells(pupils: Sequence[PupilResult]) -> dict[tuple[str, int, str], str]:
    return {(same_name(p.name), a.riddle.number, str(a.riddle.answer)): a.typed for p in pupils for a in p.answers}
