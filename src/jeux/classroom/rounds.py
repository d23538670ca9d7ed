"""Rounds of marked answers."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence

from jeux.classroom.class_file import now
from jeux.classroom.copies import keep_riddle, kept_riddle, reason_as_json, reason_from_json
from jeux.classroom.pupils import pupil_ids, same_name
from jeux.files.cache import cache_key
from jeux.marking.results import MarkedAnswer, PupilResult
from jeux.marking.verdicts import Judgement, Verdict


def add_round(database: sqlite3.Connection, details: str = "{}") -> int:
    return database.execute("INSERT INTO rounds (held, details) VALUES (?, ?)", (now(), details)).lastrowid or 0


def round_of_sheets(database: sqlite3.Connection, pupils: Sequence[PupilResult]) -> int:
    """The round that holds these very answers to these very keys, so that marking twice stores once; or a new one."""
    typed = sorted(
        (same_name(p.name), a.riddle.number, str(a.riddle.answer), a.typed) for p in pupils for a in p.answers
    )
    details = json.dumps({"sheets": cache_key(json.dumps(typed))})
    earlier = database.execute("SELECT id FROM rounds WHERE details = ?", (details,)).fetchone()
    return int(earlier[0]) if earlier else add_round(database, details)


def store_results(database: sqlite3.Connection, round_id: int, pupils: Sequence[PupilResult]) -> None:
    """They replace what the round held for these pupils."""
    batch = next((answer.riddle.batch for pupil in pupils for answer in pupil.answers), "")
    database.execute("UPDATE rounds SET batch = ? WHERE id = ?", (batch, round_id))
    for identity, pupil in zip(pupil_ids(database, (pupil.name for pupil in pupils)), pupils, strict=True):
        store_answers(database, round_id, identity, pupil.answers)


def store_answers(database: sqlite3.Connection, round_id: int, pupil: int, answers: Iterable[MarkedAnswer]) -> None:
    database.execute("DELETE FROM answers WHERE round = ? AND pupil = ?", (round_id, pupil))
    database.executemany(
        "INSERT INTO answers (round, pupil, riddle, typed, verdict, reason) VALUES (?, ?, ?, ?, ?, ?)",
        [
            (round_id, pupil, keep_riddle(database, a.riddle), a.typed, a.verdict, reason_as_json(a.judgement.reason))
            for a in answers
        ],
    )


def stored_results(database: sqlite3.Connection, round_id: int) -> list[PupilResult]:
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
