"""This module finds a class's rounds, cancels one, and undoes a change of the class's history."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from jeux.actions.classes import NoClassError, open_class
from jeux.classroom.card_rounds import card_round_numbers
from jeux.classroom.class_file import ClassFile
from jeux.classroom.history import Change, ChangeKind, Undone, latest_changes, recorded, undo
from jeux.classroom.misplaced_sides import give_hands_back
from jeux.classroom.readings import stored_readings
from jeux.classroom.rescanning import give_waiting_verdicts
from jeux.classroom.rounds import ClassRound, class_round_numbers, note_cancelled, stored_class_round
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError

LATEST_CHANGES = 30


def class_round(file: ClassFile, number: int | None = None) -> ClassRound:
    """Returns that round, or else the latest. Raises `InputError` if there is none."""
    with file.reading() as database:
        return read_round(file, database, number)


def latest_round(file: ClassFile) -> ClassRound | None:
    """Returns the latest round that is not cancelled, or None."""
    with file.reading() as database:
        return read_round(file, database) if class_round_numbers(database) else None


def class_rounds(file: ClassFile) -> list[ClassRound]:
    """Returns the rounds that are not cancelled, the oldest first."""
    with file.reading() as database:
        return [read_round(file, database, number) for number in class_round_numbers(database)]


def round_numbers(file: ClassFile) -> list[int]:
    """Returns the numbers of the rounds that `class_rounds` gives, without reading them."""
    with file.reading() as database:
        return class_round_numbers(database)


def card_rounds(file: ClassFile) -> list[int]:
    """Returns the numbers of the rounds that only hold marked answers to the cards."""
    with file.reading() as database:
        return card_round_numbers(database)


def round_in_progress(name_or_file: str | Path | None = None) -> tuple[ClassFile, ClassRound] | None:
    """Returns the class that `open_class` gives and its latest round, or None, for a command that can do without."""
    with suppress(NoClassError):
        file = open_class(name_or_file)
        return (file, held) if (held := latest_round(file)) else None
    return None


def read_round(file: ClassFile, database: sqlite3.Connection, number: int | None = None) -> ClassRound:
    """Does what `class_round` does, inside a transaction that is already open."""
    numbers = tuple(class_round_numbers(database))
    if not numbers:
        raise InputError(Problem(msg("This class has no round."), msg("Print one first: “jeux class kit”.")))
    if number is not None and number not in numbers:
        cause = msg("This class has no round {number}, or it was cancelled.", number=number)
        raise InputError(Problem(cause, msg("Choose among: {choices}.", choices=numbers)))
    with file.decoding():
        return stored_class_round(database, number or numbers[-1])


def cancel_round(file: ClassFile, number: int | None = None, *, with_results: bool = False) -> ClassRound:
    """Takes a round out of the results, and makes its riddles new to the class again. It can be undone.

    A round that has results is refused, unless `with_results` is given.
    """
    with file.writing() as database:
        cancelled = read_round(file, database, number)
        if cancelled.has_results and not with_results:
            cause = msg("Round {number} has results, which would no longer count.", number=cancelled.number)
            raise InputError(Problem(cause, msg("To cancel it all the same, add --yes.")))
        with recorded(database, ChangeKind.CANCEL, cancelled.number):
            note_cancelled(database, cancelled.number)
    return cancelled


def cancel_card_round(file: ClassFile, number: int) -> None:
    """Takes stored answers to the cards out of the results. It can be undone."""
    with file.writing() as database, recorded(database, ChangeKind.CANCEL, number):
        if number not in card_round_numbers(database):
            raise StaleError
        note_cancelled(database, number)


def cancelling_of(file: ClassFile, number: int) -> int | None:
    """Returns the number of the change that cancelled this round, or None if it is not cancelled."""
    return next((each.number for each in history(file) if (each.kind, each.round) == (ChangeKind.CANCEL, number)), None)


def history(file: ClassFile, most: int = LATEST_CHANGES) -> list[Change]:
    """Returns the changes that can be undone, the latest first. Beyond the `most`, only cancelled rounds are listed."""
    with file.reading() as database:
        return latest_changes(database, most)


def undo_change(file: ClassFile, number: int | None = None) -> Undone:
    """Undoes that change, or else the latest. Whatever was set again since then stays as it is."""
    with file.writing() as database:
        undone = undo(database, number)
        if undone.change.kind is ChangeKind.FILE and stored_readings(database, marked := undone.change.round or 0):
            give_waiting_verdicts(database, marked, read_round(file, database, marked).sheets)
        if undone.unscanned:
            give_hands_back(database, read_round(file, database, undone.change.round), undone.unscanned)
    if undone.touches_pupils:
        file.compact()
    return undone
