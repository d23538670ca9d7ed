"""The class file's history: what each change set, so that it can be undone.

fact    one thing that is known, such as a pupil's verdict for a riddle, or their score
edit    the values of one fact before and after a change
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from jeux.classroom.class_file import now

Values = dict[str, Any]


class Kind(StrEnum):
    IMPORT = "import"
    FILE = "file"
    CANCEL = "cancel"
    SCORES = "scores"


class _Fact(NamedTuple):
    """Where a fact is stored. `round` and `pupil` name the columns of its key that say whose it is."""

    table: str
    key: tuple[str, ...]
    columns: tuple[str, ...]
    round: str | None = "round"
    pupil: str | None = "pupil"


_FACTS = {
    "pupil": _Fact("pupils", ("id",), ("name", "level", "details"), round=None, pupil="id"),
    "round": _Fact("rounds", ("id",), ("cancelled",), round="id", pupil=None),
    "verdict": _Fact("answers", ("round", "pupil", "riddle"), ("typed", "verdict", "reason", "source")),
    "absence": _Fact("sheets", ("round", "pupil"), ("absent", "absence_source", "table_number")),
    "score": _Fact("sheets", ("round", "pupil"), ("score", "score_source")),
    "row": _Fact("file_rows", ("round", "pupil", "kind"), ("cells",)),
}


@dataclass(frozen=True)
class Edit:
    """`old` is None for a fact that the change added, and `new` for one that it removed."""

    fact: str
    key: Values
    pupil: int | None
    old: Values | None
    new: Values | None


@dataclass
class Recording:
    """Once the block has ended, `number` is the change's, or None if nothing changed."""

    number: int | None = None


@contextmanager
def recorded(
    database: sqlite3.Connection, kind: Kind, round_number: int | None = None, game: int | None = None
) -> Iterator[Recording]:
    """Adds to the history what the block does to the pupils and to that round. The block must erase no pupil."""
    recording, before = Recording(), _facts(database, round_number)
    yield recording
    after = _facts(database, round_number)
    if changed := [name for name in before | after if before.get(name) != after.get(name)]:
        recording.number = database.execute(
            "INSERT INTO changes (kind, made, round, game) VALUES (?, ?, ?, ?)", (kind, now(), round_number, game)
        ).lastrowid
        rows = [
            (recording.number, json.loads(name[1]).get(_FACTS[name[0]].pupil), *name, before.get(name), after.get(name))
            for name in changed
        ]
        database.executemany("INSERT INTO edits VALUES (?, ?, ?, ?, ?, ?)", rows)


def _facts(database: sqlite3.Connection, round_number: int | None) -> dict[tuple[str, str], str]:
    """The values of each fact, by its name and key, in JSON."""
    found = {}
    for name, fact in _FACTS.items():
        query = f"SELECT {', '.join(fact.key + fact.columns)} FROM {fact.table}"
        rows = database.execute(f"{query} WHERE {fact.round} = ?", [round_number]) if fact.round else None
        for row in rows or database.execute(query):
            key, values = zip(fact.key, row, strict=False), zip(fact.columns, row[len(fact.key) :], strict=True)
            found[name, json.dumps(dict(key))] = json.dumps(dict(values))
    return found


def join_to_earlier_scores(database: sqlite3.Connection, change: int) -> int:
    """Scores that are typed one by one make one change, as long as none replaces another. Returns its number."""
    latest = database.execute("SELECT id, kind, round, game FROM changes ORDER BY id DESC LIMIT 2").fetchall()
    edits = [edit for number, *_ in latest for edit in edits_of(database, number)]
    if (
        len(latest) < 2
        or latest[0][1:] != latest[1][1:]
        or any((edit.old or {})["score"] is not None for edit in edits)
    ):
        return change
    database.execute("UPDATE OR REPLACE edits SET change = ? WHERE change = ?", (latest[1][0], change))
    database.execute("DELETE FROM changes WHERE id = ?", (change,))
    return int(latest[1][0])


def edits_of(database: sqlite3.Connection, change: int) -> list[Edit]:
    rows = database.execute("SELECT fact, key, pupil, old, new FROM edits WHERE change = ? ORDER BY rowid", (change,))
    return [
        Edit(fact, json.loads(key), pupil, json.loads(old or "null"), json.loads(new or "null"))
        for fact, key, pupil, old, new in rows
    ]


def revert(database: sqlite3.Connection, change: int) -> list[Edit]:
    """Puts back what the change replaced, and forgets it. Returns the facts that were set again since, which stay."""
    (round_number,) = database.execute("SELECT round FROM changes WHERE id = ?", (change,)).fetchone()
    standing, edits = _facts(database, round_number), edits_of(database, change)
    stay = {
        rank: edit
        for rank, edit in enumerate(edits)
        if json.loads(standing.get((edit.fact, json.dumps(edit.key)), "null")) not in (edit.new, edit.old)
    }
    # Undoing a later change must not bring back a value that this one gave.
    database.execute(
        "UPDATE edits SET old = own.old FROM edits AS own WHERE own.change = ? AND edits.change > own.change"
        " AND (edits.fact, edits.key, edits.old) = (own.fact, own.key, own.new)",
        (change,),
    )
    database.execute("DELETE FROM changes WHERE id = ?", (change,))
    for edit in (edit for rank, edit in enumerate(edits) if rank not in stay):
        _put_back(database, edit)
    return list(stay.values())


def _put_back(database: sqlite3.Connection, edit: Edit) -> None:
    fact, row = _FACTS[edit.fact], edit.key | (edit.old or {})
    its_row = " AND ".join(f"{column} = :{column}" for column in fact.key)
    if edit.old is None:
        database.execute(f"DELETE FROM {fact.table} WHERE {its_row}", row)
    elif edit.new is None:
        columns = fact.key + fact.columns
        gaps = ", ".join(f":{column}" for column in columns)
        database.execute(f"INSERT OR IGNORE INTO {fact.table} ({', '.join(columns)}) VALUES ({gaps})", row)
    else:
        values = ", ".join(f"{column} = :{column}" for column in fact.columns)
        database.execute(f"UPDATE {fact.table} SET {values} WHERE {its_row}", row)


def forget_what_is_erased(database: sqlite3.Connection) -> None:
    """An erased pupil's edits go with them. A file's receipt may name anyone, so it goes too."""
    database.execute("DELETE FROM changes WHERE id NOT IN (SELECT change FROM edits)")
    database.execute("UPDATE class_rounds SET receipt = NULL")
