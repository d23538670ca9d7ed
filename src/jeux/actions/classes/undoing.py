"""List a class's latest changes, and undo one."""

import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from jeux.classroom.changes import Edit, Kind, edits_of, revert
from jeux.classroom.class_file import ClassFile
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem

__all__ = ["Change", "Undone", "history", "undo_change"]

LATEST_CHANGES = 30

_MOST_NAMES = 4
# What was done in a round cannot be undone while that round is cancelled.
_CHANGES = (
    "SELECT changes.id, kind, made, round FROM changes LEFT JOIN rounds ON rounds.id = round"
    " WHERE (cancelled IS NULL OR kind = 'cancel')"
)


@dataclass(frozen=True)
class Change:
    number: int
    kind: Kind
    made: str
    round: int | None
    description: Message


@dataclass(frozen=True)
class Undone:
    """`news` says what was undone, and then what stays."""

    change: Change
    news: tuple[Message, ...]


def history(file: ClassFile, most: int = LATEST_CHANGES) -> list[Change]:
    """The changes that can be undone, the latest first. Beyond the `most`, only cancelled rounds are listed."""
    with file.reading() as database:
        rows = database.execute(f"{_CHANGES} ORDER BY changes.id DESC").fetchall()
        return [_change(database, *row) for rank, row in enumerate(rows) if rank < most or row[1] == Kind.CANCEL]


def undo_change(file: ClassFile, number: int | None = None) -> Undone:
    """Undoes that change, or else the latest. Whatever was set again since then stays as it is."""
    with file.writing() as database:
        query = f"{_CHANGES} AND changes.id = coalesce(?, changes.id) ORDER BY changes.id DESC"
        if not (row := database.execute(query, (number,)).fetchone()):
            cause = msg("There is nothing to undo.") if number is None else msg("This change cannot be undone now.")
            fix = msg("An import, a marked file, a cancelled round and a score can each be undone once.")
            raise InputError(Problem(cause, fix))
        change = _change(database, *row)
        edits = edits_of(database, change.number)
        _refuse_if_built_upon(database, change, edits)
        news = [msg("Undone: {change}", change=change.description)]
        if stay := _names(database, (edit for edit in revert(database, change.number) if edit.fact != "row")):
            news.append(msg("What was changed since then stays, for: {names}.", names=stay))
    if any(edit.fact == "pupil" for edit in edits):
        file.compact()
    return Undone(change, tuple(news))


def _refuse_if_built_upon(database: sqlite3.Connection, change: Change, edits: list[Edit]) -> None:
    later = "SELECT 1 FROM changes WHERE id > ? AND kind = ? AND round IS ?"
    is_resent = database.execute(later, (change.number, change.kind, change.round)).fetchone()
    if is_resent and change.kind in (Kind.IMPORT, Kind.FILE):  # the later file may say the same, and left no edit
        raise InputError(Problem(msg("Another file was read after this one."), msg("Undo the later one first.")))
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
    return Change(number, Kind(kind), made, round_number, _describe(database, number, Kind(kind), round_number or 0))


def _describe(database: sqlite3.Connection, change: int, kind: Kind, number: int) -> Message:
    if kind is Kind.CANCEL:
        return msg("Round {number} was cancelled.", number=number)
    if kind is Kind.SCORES:
        scores = tuple(_scores(database, edits_of(database, change)))
        return msg("Scores were given in round {number}: {scores}.", number=number, scores=_shortened(scores))
    (count,) = database.execute("SELECT count(DISTINCT pupil) FROM edits WHERE change = ?", (change,)).fetchone()
    if kind is Kind.IMPORT:
        return plural("A list was imported, for {count} pupil.", "A list was imported, for {count} pupils.", count)
    return plural(
        "A file was marked in round {number}, for {count} pupil.",
        "A file was marked in round {number}, for {count} pupils.",
        count,
        number=number,
    )


def _scores(database: sqlite3.Connection, edits: Iterable[Edit]) -> Iterator[Message | str]:
    names = dict(database.execute("SELECT id, name FROM pupils"))
    for edit in edits:
        old, new = ((values or {}).get("score") for values in (edit.old, edit.new))
        name, score = names[edit.pupil], msg("no score") if new is None else new
        yield (
            msg("{name} ({score})", name=name, score=score)
            if old in (None, new)
            else msg("{name} ({score} in place of {earlier})", name=name, score=score, earlier=old)
        )


def _names(database: sqlite3.Connection, edits: Iterable[Edit]) -> tuple[Message | str, ...]:
    names = dict(database.execute("SELECT id, name FROM pupils"))
    return _shortened(tuple(dict.fromkeys(names[edit.pupil] for edit in edits if edit.pupil in names)))


def _shortened(items: tuple[Message | str, ...]) -> tuple[Message | str, ...]:
    if len(items) <= _MOST_NAMES + 1:
        return items
    return (*items[:_MOST_NAMES], msg("and {count} others", count=len(items) - _MOST_NAMES))
