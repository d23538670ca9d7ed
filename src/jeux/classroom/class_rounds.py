"""Rounds that are printed for the whole class: storing one, reading it back whole, and what is noted on its sheets."""

import json
import sqlite3
from collections import Counter, defaultdict
from dataclasses import asdict, replace

from jeux.classroom import copies
from jeux.classroom.class_file import now
from jeux.classroom.model import ClassRound, Hand, Needs, Pupil, Sheet, Source
from jeux.classroom.properties import class_property
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import Judgement, Verdict
from jeux.riddles.model import Riddle

_ITS_ANSWER = (
    "round = :round AND pupil = :pupil"
    " AND riddle IN (SELECT riddle FROM hands JOIN riddles ON id = riddle WHERE round = :round AND number = :number)"
)


def class_round_numbers(database: sqlite3.Connection) -> list[int]:
    """Those that are not cancelled, in order."""
    query = "SELECT round FROM class_rounds JOIN rounds ON id = round WHERE cancelled IS NULL ORDER BY round"
    return [number for (number,) in database.execute(query)]


def cancelled_round_numbers(database: sqlite3.Connection) -> list[int]:
    query = "SELECT round FROM class_rounds JOIN rounds ON id = round WHERE cancelled IS NOT NULL ORDER BY round"
    return [number for (number,) in database.execute(query)]


def next_round_number(database: sqlite3.Connection) -> int:
    """A cancelled round's number is never used again, since its sheets may still lie about."""
    (last,) = database.execute("SELECT seq FROM sqlite_sequence WHERE name = 'rounds'").fetchone() or (0,)
    return int(last) + 1


def add_class_round(database: sqlite3.Connection, new: ClassRound) -> None:
    """Its figures must be drawn already."""
    number = new.number
    database.execute("INSERT INTO rounds (id, held, batch) VALUES (?, ?, ?)", (number, new.printed, new.batch))
    database.execute(
        "INSERT INTO class_rounds (round, creatures, printed_as) VALUES (?, ?, ?)",
        (number, copies.creatures_as_json(new.creatures), json.dumps(dict(new.printed_as))),
    )
    kept = {each.number: copies.keep_riddle(database, each) for each in new.riddles.values()}
    hands = [
        (number, level, rank, kept[r.number], r in hand.bonus, r.number not in new.unproved, copies.figure_as_json(r))
        for level, hand in new.hands.items()
        for rank, r in enumerate(hand.all)
    ]
    database.executemany("INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?)", hands)
    for rank, sheet in enumerate(new.sheets):
        pupil = sheet.pupil
        row = (number, pupil.id, rank, pupil.level, json.dumps(asdict(pupil.needs)), sheet.table)
        database.execute(
            "INSERT INTO sheets (round, pupil, rank, level, needs, table_number) VALUES (?, ?, ?, ?, ?, ?)", row
        )
        dealt = [(number, pupil.id, kept[riddle.number]) for riddle in sheet.hand.all]
        database.executemany("INSERT INTO answers (round, pupil, riddle) VALUES (?, ?, ?)", dealt)
        if pupil.absent:
            note_absence(database, number, pupil.id, absent=True)


def stored_class_round(database: sqlite3.Connection, number: int) -> ClassRound:
    key = (number,)
    printed, batch, creatures, printed_as = database.execute(
        "SELECT held, batch, creatures, printed_as FROM class_rounds JOIN rounds ON id = round WHERE round = ?", key
    ).fetchone()
    riddles: dict[int, Riddle] = {}
    parts: dict[int, tuple[list[Riddle], list[Riddle]]] = defaultdict(lambda: ([], []))
    unproved = set()
    for level, copy, bonus, proved, figure in database.execute(
        "SELECT level, riddle, bonus, proved, figure FROM hands WHERE round = ? ORDER BY level, rank", key
    ).fetchall():
        riddle = riddles[copy] = replace(copies.kept_riddle(database, copy), figure=copies.figure_from_json(figure))
        parts[level][bonus].append(riddle)
        unproved |= set() if proved else {riddle.number}
    hands = {level: Hand(tuple(main), tuple(bonus)) for level, (main, bonus) in parts.items()}
    return ClassRound(
        number=number,
        class_name=class_property(database, "name"),
        batch=batch,
        printed=printed,
        hands=hands,
        sheets=_sheets(database, number, hands, riddles),
        creatures=copies.creatures_from_json(creatures),
        unproved=frozenset(unproved),
        games=dict(database.execute("SELECT table_number, game FROM table_games WHERE round = ?", key)),
        printed_as=json.loads(printed_as),
    )


def _sheets(
    database: sqlite3.Connection, number: int, hands: dict[int, Hand], riddles: dict[int, Riddle]
) -> tuple[Sheet, ...]:
    key = (number,)
    answers: dict[int, dict[int, MarkedAnswer]] = defaultdict(dict)
    for pupil, copy, typed, verdict, reason in database.execute(
        "SELECT pupil, riddle, typed, verdict, reason FROM answers WHERE round = ? AND verdict IS NOT NULL", key
    ):
        judgement = Judgement(Verdict(verdict), copies.reason_from_json(reason))
        answers[pupil][riddles[copy].number] = MarkedAnswer(riddles[copy], typed, judgement)
    absent = {pupil for (pupil,) in database.execute("SELECT pupil FROM absences WHERE round = ?", key)}
    sheets = []
    for identity, name, level, needs, table, score in database.execute(
        "SELECT id, name, sheets.level, needs, table_number, score FROM sheets JOIN pupils ON id = pupil"
        " WHERE round = ? ORDER BY rank",
        key,
    ):
        pupil = Pupil(identity, name, level, Needs(**json.loads(needs)), identity in absent)
        sheets.append(Sheet(pupil, hands[level].given(pupil.needs), table, answers[identity], score))
    return tuple(sheets)


def note_answer(
    database: sqlite3.Connection, number: int, pupil: int, answer: MarkedAnswer, source: Source = Source.TEACHER
) -> None:
    database.execute(
        "UPDATE answers SET typed = :typed, verdict = :verdict, reason = :reason, source = :source"
        f" WHERE {_ITS_ANSWER}",
        {"round": number, "pupil": pupil, "number": answer.riddle.number, "source": source}
        | {"typed": answer.typed, "verdict": answer.verdict, "reason": copies.reason_as_json(answer.judgement.reason)},
    )


def clear_verdict(database: sqlite3.Connection, number: int, pupil: int, riddle: int, source: Source) -> None:
    """When the teacher clears a verdict, what the pupil wrote stays, for the verdict that she gives next."""
    database.execute(
        "UPDATE answers SET verdict = NULL, reason = NULL, typed = iif(:source = 'teacher', typed, ''),"
        f" source = :source WHERE {_ITS_ANSWER}",
        {"round": number, "pupil": pupil, "number": riddle, "source": source},
    )


def typed_answer(database: sqlite3.Connection, number: int, pupil: int, riddle: int) -> str:
    """What the pupil wrote, even if its verdict was cleared."""
    key = {"round": number, "pupil": pupil, "number": riddle}
    return str(database.execute(f"SELECT typed FROM answers WHERE {_ITS_ANSWER}", key).fetchone()[0])


def note_absence(
    database: sqlite3.Connection, number: int, pupil: int, *, absent: bool, source: Source = Source.TEACHER
) -> None:
    """Verdicts stay, unread, so that a slip loses nothing. Whoever comes after all joins the smallest table."""
    key = (number, pupil)
    change = "UPDATE sheets SET absent = ?, absence_source = ? WHERE round = ? AND pupil = ? AND absent != ?"
    if database.execute(change, (absent, source, *key, absent)).rowcount and not absent:
        seats = database.execute("SELECT table_number FROM sheets WHERE round = ? AND table_number ORDER BY 1", key[:1])
        sizes = Counter(table for (table,) in seats)
        database.execute(
            "UPDATE sheets SET table_number = ? WHERE round = ? AND pupil = ? AND table_number IS NULL",
            (min(sizes, key=sizes.__getitem__, default=1), *key),
        )


def note_score(
    database: sqlite3.Connection, number: int, pupil: int, score: int | None, source: Source = Source.TEACHER
) -> None:
    database.execute(
        "UPDATE sheets SET score = ?, score_source = ? WHERE round = ? AND pupil = ? AND score IS NOT ?",
        (score, source, number, pupil, score),
    )


def cancel_class_round(database: sqlite3.Connection, number: int) -> None:
    database.execute("UPDATE rounds SET cancelled = ? WHERE id = ?", (now(), number))
