"""The class file's history keeps what each change set, so that it can be described and undone.

A fact is one thing that is known, such as a pupil's verdict for a riddle, or their score.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from jeux.classroom.class_file import now
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem

_Values = dict[str, Any]

_MOST_NAMES = 4
# What was done in a round cannot be undone while that round is cancelled.
_CHANGES = (
    "SELECT changes.id, kind, made, round FROM changes LEFT JOIN rounds ON rounds.id = round"
    " WHERE (cancelled IS NULL OR kind = 'cancel')"
)


class ChangeKind(StrEnum):
    """These changes can be undone. `NAMES` are those that the teacher gave to scanned sides of masters."""

    IMPORT = "import"
    AGE = "age"
    FILE = "file"
    SCAN = "scan"
    NAMES = "names"
    CANCEL = "cancel"
    SCORES = "scores"


@dataclass(frozen=True)
class Change:
    """A change is one line of the history. `made` is its moment, and `round` the round that it is about, if any."""

    number: int
    kind: ChangeKind
    made: str
    round: int | None
    description: Message


@dataclass(frozen=True)
class Undone:
    """This change was undone. `news` says so, and then what stays. If it `touches_pupils`, names may be gone.

    `unscanned` has the ids of the pupils who lost scanned sides by it.
    """

    change: Change
    news: tuple[Message, ...]
    touches_pupils: bool
    unscanned: frozenset[int]


@dataclass
class Recording:
    """`recorded` yields this. Once its block has ended, `number` is the change's, or None if nothing changed."""

    number: int | None = None


@dataclass(frozen=True)
class _Edit:
    """An edit holds one fact before and after a change. `old` is None if it was added, and `new` if it was removed."""

    fact: str
    key: _Values
    pupil: int | None
    old: _Values | None
    new: _Values | None


class _Fact(NamedTuple):
    """A fact is stored in these columns. `round` and `pupil` name the columns of its key that say whose it is."""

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
    "reading": _Fact("readings", ("round", "pupil", "riddle"), ("text", "verdict", "reason", "trouble", "crop")),
    "doubt": _Fact("sheets", ("round", "pupil"), ("in_doubt",)),
    "side": _Fact("unnamed_sides", ("round", "id"), ("pupil",), pupil=None),
}


@contextmanager
def recorded(
    database: sqlite3.Connection,
    kind: ChangeKind,
    round_number: int | None = None,
    game: int | None = None,
    made: str = "",
) -> Iterator[Recording]:
    """Adds to the history what the block does to the pupils and to that round. The block must erase no pupil.

    The changes that one pile makes in several rounds are `made` at one moment.
    """
    recording, before = Recording(), _facts(database, round_number)
    yield recording
    after = _facts(database, round_number)
    if changed := [name for name in before | after if before.get(name) != after.get(name)]:
        recording.number = database.execute(
            "INSERT INTO changes (kind, made, round, game) VALUES (?, ?, ?, ?)",
            (kind, made or now(), round_number, game),
        ).lastrowid
        rows = [
            (recording.number, json.loads(name[1]).get(_FACTS[name[0]].pupil), *name, before.get(name), after.get(name))
            for name in changed
        ]
        database.executemany("INSERT INTO edits VALUES (?, ?, ?, ?, ?, ?)", rows)


def join_to_earlier_scores(database: sqlite3.Connection, change: int) -> int:
    """Makes one change of scores that are typed one by one, as long as none replaces another. Returns its number."""
    latest = database.execute("SELECT id, kind, round, game FROM changes ORDER BY id DESC LIMIT 2").fetchall()
    edits = [edit for number, *_ in latest for edit in _edits_of(database, number)]
    if (
        len(latest) < 2
        or latest[0][1:] != latest[1][1:]
        or any((edit.old or {})["score"] is not None for edit in edits)
    ):
        return change
    database.execute("UPDATE OR REPLACE edits SET change = ? WHERE change = ?", (latest[1][0], change))
    database.execute("DELETE FROM changes WHERE id = ?", (change,))
    return int(latest[1][0])


def join_changes(database: sqlite3.Connection, changes: Sequence[int]) -> None:
    """Makes one change of these, which are of one kind and one round, unless another came among or after them."""
    since = database.execute("SELECT id FROM changes WHERE id >= ? ORDER BY id", (min(changes, default=None),))
    if [number for (number,) in since] != list(changes):
        return
    for later in changes[1:]:
        database.execute(
            "INSERT INTO edits SELECT ?, pupil, fact, key, old, new FROM edits WHERE change = ?"
            " ON CONFLICT (change, fact, key) DO UPDATE SET new = excluded.new",
            (changes[0], later),
        )
        database.execute("DELETE FROM changes WHERE id = ?", (later,))


def latest_changes(database: sqlite3.Connection, most: int) -> list[Change]:
    """Returns the changes that can be undone, the latest first. Beyond the `most`, only cancelled rounds are listed."""
    rows = database.execute(f"{_CHANGES} ORDER BY changes.id DESC").fetchall()
    return [_change(database, *row) for rank, row in enumerate(rows) if rank < most or row[1] == ChangeKind.CANCEL]


def undo(database: sqlite3.Connection, number: int | None) -> Undone:
    """Undoes that change, or else the latest, unless something that was done since depends on it."""
    query = f"{_CHANGES} AND changes.id = coalesce(?, changes.id) ORDER BY changes.id DESC"
    if not (row := database.execute(query, (number,)).fetchone()):
        cause = msg("There is nothing to undo.") if number is None else msg("This change cannot be undone now.")
        fix = msg("An import, a marked file, a scan, a cancelled round and a score can each be undone once.")
        raise InputError(Problem(cause, fix))
    change = _change(database, *row)
    edits = _edits_of(database, change.number)
    _refuse_if_built_upon(database, change, edits)
    news = [msg("Undone: {change}", change=change.description)]
    numbers = (*_names_given_since(database, change), change.number)
    read = (edit for each in numbers for edit in _edits_of(database, each) if edit.fact == "reading")
    unscanned = frozenset(edit.pupil for edit in read if edit.pupil)
    staying = [edit for each in numbers for edit in revert(database, each)]
    if stay := _names(database, (edit for edit in staying if edit.fact != "row")):
        news.append(msg("What was changed since then stays, for: {names}.", names=stay))
    if change.kind in (ChangeKind.SCAN, ChangeKind.NAMES):
        _tidy_after_a_scan(database, change)
    query = f"{_CHANGES} AND kind = 'scan' AND kind = ? AND made = ? AND round != ? ORDER BY round"
    if others := tuple(row[3] for row in database.execute(query, (change.kind, change.made, change.round))):
        news.append(
            plural(
                "The same pile stays marked in round {numbers}, which is undone by itself.",
                "The same pile stays marked in rounds {numbers}, which are undone one by one.",
                len(others),
                numbers=others,
            )
        )
    return Undone(change, tuple(news), any(edit.fact == "pupil" for edit in edits), unscanned)


def revert(database: sqlite3.Connection, change: int) -> list[_Edit]:
    """Puts back what the change replaced, and forgets it. Returns the facts that were set again since, which stay."""
    (round_number,) = database.execute("SELECT round FROM changes WHERE id = ?", (change,)).fetchone()
    standing, edits = _facts(database, round_number), _edits_of(database, change)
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


def forget_what_is_erased(database: sqlite3.Connection) -> None:
    """Drops the changes and the crops that were only about an erased pupil.

    Every receipt goes too, and every scanned side that waits for a name, since one may name anyone.
    """
    database.execute("DELETE FROM unnamed_sides WHERE pupil IS NULL")
    database.execute("UPDATE class_rounds SET receipt = NULL, scan_receipt = NULL")
    forget_deleted_sides(database)


def forget_whose_sides(database: sqlite3.Connection, round_number: int, pupil: int, sides: Iterable[int]) -> None:
    """Rewrites a round's scans as if they had left a pupil's sides, which have these ids, waiting for a name."""
    at = {"round": round_number, "pupil": pupil}
    theirs = "pupil = :pupil AND change IN (SELECT id FROM changes WHERE round = :round AND kind"
    (first,) = database.execute(f"SELECT min(change) FROM edits WHERE {theirs} = 'scan')", at).fetchone()
    database.execute(f"DELETE FROM edits WHERE {theirs} IN ('scan', 'names'))", at)
    database.execute(
        "UPDATE edits SET old = json_set(old, '$.typed', '', '$.verdict', NULL, '$.reason', NULL, '$.source', NULL)"
        f" WHERE json_extract(old, '$.source') = 'scan' AND {theirs} = 'file')",
        at,
    )
    for key in (json.dumps({"round": round_number, "id": side}) for side in sides):
        database.execute("DELETE FROM edits WHERE fact = 'side' AND key = ? AND old IS NOT NULL", (key,))
        database.execute(
            "INSERT INTO edits SELECT id, NULL, 'side', :key, NULL, :new FROM changes WHERE id = :change"
            " AND NOT EXISTS (SELECT 1 FROM edits WHERE fact = 'side' AND key = :key)",
            {"key": key, "new": json.dumps({"pupil": None}), "change": first},
        )


def forget_deleted_sides(database: sqlite3.Connection) -> None:
    """Drops the edits and the crops of the scanned sides that are gone, and the changes that are left empty."""
    database.execute(
        "DELETE FROM edits WHERE fact = 'side' AND json_extract(key, '$.id') NOT IN (SELECT id FROM unnamed_sides)"
    )
    database.execute("DELETE FROM changes WHERE id NOT IN (SELECT change FROM edits)")
    drop_unused_crops(database)


def drop_unused_crops(database: sqlite3.Connection, round_number: int | None = None) -> None:
    """Deletes the crops, of that round or of all, that nothing shows and that no undo would bring back."""
    database.execute(
        "DELETE FROM crops WHERE round = coalesce(:round, round) AND id NOT IN (SELECT crop FROM ("
        " SELECT round, crop FROM readings"
        " UNION ALL SELECT round, json_extract(value, '$.crop') FROM unnamed_sides, json_each(readings)"
        " UNION ALL SELECT round, json_extract(old, '$.crop') FROM changes JOIN edits ON change = id"
        " WHERE round = coalesce(:round, round) AND fact = 'reading'"
        ") WHERE round = coalesce(:round, round) AND crop IS NOT NULL)",
        {"round": round_number},
    )


def _names_given_since(database: sqlite3.Connection, scan: Change) -> list[int]:
    """Returns the changes that gave names to the sides of a scan, the latest first, since they go with it."""
    query = (
        "SELECT DISTINCT later.change FROM edits AS own JOIN edits AS later USING (fact, key)"
        " WHERE own.change = ? AND fact = 'side' AND own.old IS NULL AND later.change > own.change ORDER BY 1 DESC"
    )
    return [number for (number,) in database.execute(query, (scan.number,))]


def _tidy_after_a_scan(database: sqlite3.Connection, undone: Change) -> None:
    """Drops what an undone scan leaves behind, such as the verdicts that its readings were given later.

    A sheet that keeps a verdict keeps its variant.
    """
    if undone.kind is ChangeKind.SCAN:
        database.execute("UPDATE class_rounds SET scan_receipt = NULL WHERE round = ?", (undone.round,))
    database.execute(
        "UPDATE answers SET typed = '', verdict = NULL, reason = NULL, source = NULL WHERE round = :round"
        " AND source = 'scan' AND (pupil, (SELECT number FROM riddles WHERE id = riddle))"
        " NOT IN (SELECT pupil, riddle FROM readings WHERE round = :round)",
        {"round": undone.round},
    )
    database.execute(
        "UPDATE sheets SET in_doubt = 0 WHERE round = :round"
        " AND pupil IN (SELECT pupil FROM answers WHERE round = :round AND verdict IS NOT NULL)",
        {"round": undone.round},
    )
    drop_unused_crops(database, undone.round)


def _edits_of(database: sqlite3.Connection, change: int) -> list[_Edit]:
    rows = database.execute("SELECT fact, key, pupil, old, new FROM edits WHERE change = ? ORDER BY rowid", (change,))
    return [
        _Edit(fact, json.loads(key), pupil, json.loads(old or "null"), json.loads(new or "null"))
        for fact, key, pupil, old, new in rows
    ]


def _facts(database: sqlite3.Connection, round_number: int | None) -> dict[tuple[str, str], str]:
    """Returns the values of each fact, by its name and key, in JSON."""
    found = {}
    for name, fact in _FACTS.items():
        query = f"SELECT {', '.join(fact.key + fact.columns)} FROM {fact.table}"
        rows = database.execute(f"{query} WHERE {fact.round} = ?", [round_number]) if fact.round else None
        for row in rows or database.execute(query):
            key, values = zip(fact.key, row, strict=False), zip(fact.columns, row[len(fact.key) :], strict=True)
            found[name, json.dumps(dict(key))] = json.dumps(dict(values))
    return found


def _put_back(database: sqlite3.Connection, edit: _Edit) -> None:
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


def _refuse_if_built_upon(database: sqlite3.Connection, change: Change, edits: list[_Edit]) -> None:
    later = "SELECT 1 FROM changes WHERE id > ? AND kind = ? AND round IS ?"
    is_resent = database.execute(later, (change.number, change.kind, change.round)).fetchone()
    if is_resent and change.kind in (ChangeKind.IMPORT, ChangeKind.FILE):  # it may say the same, and leave no edit
        raise InputError(Problem(msg("Another file was read after this one."), msg("Undo the later one first.")))
    is_scan = change.kind in (ChangeKind.SCAN, ChangeKind.NAMES)
    if is_scan and database.execute(later, (change.number, ChangeKind.SCAN, change.round)).fetchone():
        raise InputError(Problem(msg("Another scan was read after this."), msg("Undo the later one first.")))
    busy = {
        pupil
        for (pupil,) in database.execute(
            "SELECT pupil FROM answers WHERE round IS NOT ? UNION SELECT pupil FROM seats", (change.round,)
        )
    }
    if names := _names(database, (e for e in edits if e.fact == "pupil" and e.old is None and e.pupil in busy)):
        cause = msg(
            "This cannot be undone: {change} Since then, these pupils were given a sheet or have played: {names}.",
            change=change.description,
            names=names,
        )
        raise InputError(Problem(cause, msg("Erase those who are not your pupils, or delete the class.")))


def _change(database: sqlite3.Connection, number: int, kind: str, made: str, round_number: int | None) -> Change:
    description = _describe(database, number, ChangeKind(kind), round_number or 0)
    return Change(number, ChangeKind(kind), made, round_number, description)


def _describe(database: sqlite3.Connection, change: int, kind: ChangeKind, number: int) -> Message:
    if kind is ChangeKind.CANCEL:
        return msg("Round {number} was cancelled.", number=number)
    if kind is ChangeKind.SCORES:
        scores = tuple(_scores(database, _edits_of(database, change)))
        return msg("Scores were given in round {number}: {scores}.", number=number, scores=_shortened(scores))
    if kind is ChangeKind.SCAN:
        return msg("A scan was marked in round {number}.", number=number)
    if kind is ChangeKind.NAMES:
        query = (
            "SELECT name FROM edits JOIN pupils ON id = json_extract(new, '$.pupil') WHERE change = ? AND fact = 'side'"
        )
        names = _shortened(tuple(dict.fromkeys(name for (name,) in database.execute(query, (change,)))))
        return msg("Scanned sides of round {number} were given to: {names}.", number=number, names=names)
    (count,) = database.execute("SELECT count(DISTINCT pupil) FROM edits WHERE change = ?", (change,)).fetchone()
    if kind is ChangeKind.AGE:
        return plural("The age of {count} pupil was changed.", "The age of {count} pupils was changed.", count)
    if kind is ChangeKind.IMPORT:
        return plural("A list was imported, for {count} pupil.", "A list was imported, for {count} pupils.", count)
    return plural(
        "A file was marked in round {number}, for {count} pupil.",
        "A file was marked in round {number}, for {count} pupils.",
        count,
        number=number,
    )


def _scores(database: sqlite3.Connection, edits: Iterable[_Edit]) -> Iterator[Message | str]:
    names = dict(database.execute("SELECT id, name FROM pupils"))
    for edit in edits:
        old, new = ((values or {}).get("score") for values in (edit.old, edit.new))
        name, score = names[edit.pupil], msg("no score") if new is None else new
        yield (
            msg("{name} ({score})", name=name, score=score)
            if old in (None, new)
            else msg("{name} ({score} in place of {earlier})", name=name, score=score, earlier=old)
        )


def _names(database: sqlite3.Connection, edits: Iterable[_Edit]) -> tuple[Message | str, ...]:
    names = dict(database.execute("SELECT id, name FROM pupils"))
    return _shortened(tuple(dict.fromkeys(names[edit.pupil] for edit in edits if edit.pupil in names)))


def _shortened(items: tuple[Message | str, ...]) -> tuple[Message | str, ...]:
    if len(items) <= _MOST_NAMES + 1:
        return items
    return (*items[:_MOST_NAMES], msg("and {count} others", count=len(items) - _MOST_NAMES))
