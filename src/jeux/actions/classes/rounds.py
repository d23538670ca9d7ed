"""Find a class's rounds, and cancel one."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from jeux.actions.classes import NoClassError, open_class
from jeux.classroom.class_file import ClassFile
from jeux.classroom.history import (
    _CHANGES,
    Change,
    ChangeKind,
    Undone,
    _change,
    _names,
    _refuse_if_built_upon,
    edits_of,
    recorded,
    revert,
)
from jeux.classroom.rounds import (
    ClassRound,
    card_round_numbers,
    class_round_numbers,
    note_cancelled,
    stored_class_round,
)
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError


def class_rounds(file: ClassFile) -> list[ClassRound]:
    """The oldest first."""
    with file.reading() as database:
        return [read_round(file, database, number) for number in class_round_numbers(database)]


def round_numbers(file: ClassFile) -> list[int]:
    with file.reading() as database:
        return class_round_numbers(database)


def latest_round(file: ClassFile) -> ClassRound | None:
    with file.reading() as database:
        return read_round(file, database) if class_round_numbers(database) else None


def class_round(file: ClassFile, number: int | None = None) -> ClassRound:
    """That round, or else the latest."""
    with file.reading() as database:
        return read_round(file, database, number)


def read_round(file: ClassFile, database: sqlite3.Connection, number: int | None = None) -> ClassRound:
    numbers = tuple(class_round_numbers(database))
    if not numbers:
        raise InputError(Problem(msg("This class has no round."), msg("Print one first: “jeux class kit”.")))
    if number is not None and number not in numbers:
        cause = msg("This class has no round {number}, or it was cancelled.", number=number)
        raise InputError(Problem(cause, msg("Choose among: {choices}.", choices=numbers)))
    try:
        return stored_class_round(database, number or numbers[-1])
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise file.damaged() from error


def card_rounds(file: ClassFile) -> list[int]:
    """The numbers of the rounds that only hold marked answers to the cards."""
    with file.reading() as database:
        return card_round_numbers(database)


def cancel_card_round(file: ClassFile, number: int) -> None:
    with file.writing() as database, recorded(database, ChangeKind.CANCEL, number):
        if number not in card_round_numbers(database):
            raise StaleError
        note_cancelled(database, number)


def cancel_round(file: ClassFile, number: int | None = None, *, with_results: bool = False) -> ClassRound:
    """Its riddles are new to the class again. It can be undone, but a round with results goes only `with_results`."""
    with file.writing() as database:
        cancelled = read_round(file, database, number)
        if cancelled.has_results and not with_results:
            cause = msg("Round {number} has results, which would no longer count.", number=cancelled.number)
            raise InputError(Problem(cause, msg("To cancel it all the same, add --yes.")))
        with recorded(database, ChangeKind.CANCEL, cancelled.number):
            note_cancelled(database, cancelled.number)
    return cancelled


def round_in_progress(name_or_file: str | Path | None = None) -> tuple[ClassFile, ClassRound] | None:
    """The latest round of the class that `open_class` gives, for a command that can do without one."""
    with suppress(NoClassError):
        file = open_class(name_or_file)
        return (file, held) if (held := latest_round(file)) else None
    return None


LATEST_CHANGES = 30


def history(file: ClassFile, most: int = LATEST_CHANGES) -> list[Change]:
    """The changes that can be undone, the latest first. Beyond the `most`, only cancelled rounds are listed."""
    with file.reading() as database:
        rows = database.execute(f"{_CHANGES} ORDER BY changes.id DESC").fetchall()
        return [_change(database, *row) for rank, row in enumerate(rows) if rank < most or row[1] == ChangeKind.CANCEL]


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
