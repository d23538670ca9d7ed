"""Find a class's rounds, and cancel one."""

import sqlite3

from jeux.classroom.changes import Kind, recorded
from jeux.classroom.class_file import ClassFile
from jeux.classroom.class_rounds import cancel_class_round, class_round_numbers, stored_class_round
from jeux.classroom.model import ClassRound
from jeux.classroom.rounds import card_round_numbers
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError

__all__ = ["cancel_round", "class_round", "class_rounds", "latest_round"]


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
    with file.writing() as database, recorded(database, Kind.CANCEL, number):
        if number not in card_round_numbers(database):
            raise StaleError
        cancel_class_round(database, number)


def cancel_round(file: ClassFile, number: int | None = None, *, with_results: bool = False) -> ClassRound:
    """Its riddles are new to the class again. It can be undone, but a round with results goes only `with_results`."""
    with file.writing() as database:
        cancelled = read_round(file, database, number)
        if cancelled.has_results and not with_results:
            cause = msg("Round {number} has results, which would no longer count.", number=cancelled.number)
            raise InputError(Problem(cause, msg("To cancel it all the same, add --yes.")))
        with recorded(database, Kind.CANCEL, cancelled.number):
            cancel_class_round(database, cancelled.number)
    return cancelled
