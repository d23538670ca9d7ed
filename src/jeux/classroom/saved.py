"""A game of either kind in the class file: each step is on the disk before it is shown."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache, partial
from random import Random
from typing import Generic, Protocol, TypeVar

from jeux.classroom import games
from jeux.classroom.class_file import ClassFile
from jeux.classroom.copies import keep_riddle, kept_riddle
from jeux.core.problems import FaultError
from jeux.games.journal import IllegalMoveError, Journal
from jeux.games.round import Mark, Round
from jeux.marking.results import MarkedAnswer
from jeux.riddles.bank import Card


class _Seeded(Protocol):
    @property
    def seed(self) -> int: ...


class _Played(Protocol):
    @property
    def setup(self) -> _Seeded: ...

    @property
    def rounds(self) -> tuple[Round, ...]: ...

    @property
    def over(self) -> bool: ...


State = TypeVar("State", bound=_Played)
Move = TypeVar("Move")


class Saved(ABC, Generic[State, Move]):
    """`play` and `undo` raise `StaleGameError`, and change nothing, if another program has moved first."""

    def __init__(self, file: ClassFile, number: int) -> None:
        self.file, self.number = file, number
        self.reload()

    def reload(self) -> None:
        try:
            with self.file.reading() as database:
                stored = games.stored_game(database, self.number)
                self.journal = self._opening(database, stored)
            for step in stored.steps:
                self.journal = self.journal.played(list(map(self._read_move, step)))
        except (ValueError, LookupError, TypeError, AttributeError, FaultError, IllegalMoveError) as error:
            raise self.file.damaged() from error
        self.started, self.seconds_left, self.revision = stored.started, stored.seconds_left, stored.revision

    @property
    def state(self) -> State:
        return self.journal.state

    def chance(self) -> Random:
        """The same at the same step, so that neither a resume nor an undo gives a second throw of the die."""
        return Random(f"{self.state.setup.seed} {len(self.journal.steps)}")

    def play(self, step: Sequence[Move]) -> None:
        self._become(self.journal.played(step), len(self.journal.steps))

    def undo(self, count: int = 1) -> None:
        journal = self.journal.undone(count)
        self._become(journal, len(journal.steps))

    def keep_seconds_left(self, seconds: float | None) -> None:
        with self.file.writing() as database:
            games.keep_seconds_left(database, self.number, seconds)
        self.seconds_left = seconds

    def _become(self, journal: Journal[State, Move], kept: int) -> None:
        added = [list(map(self._write_move, step)) for step in journal.steps[kept:]]
        with self.file.writing() as database:
            games.rewrite_steps(database, self.number, self.revision, kept, added)
            self._mirror(database, journal.state)
        self.journal, self.revision = journal, self.revision + 1

    def _mirror(self, database: sqlite3.Connection, after: State) -> None:
        """Keeps what the class's reports read in line with the moves."""
        if _marks(after) != _marks(self.state):
            games.mirror_answers(database, self.number, self._answers(after))

    def _answers(self, game: State) -> list[dict[int, list[MarkedAnswer]]]:
        """The answers that the game adds to the class's results, by round and seat."""
        return answers_by_round(game)

    @abstractmethod
    def _opening(self, database: sqlite3.Connection, stored: games.StoredGame) -> Journal[State, Move]:
        """Before any move."""

    @abstractmethod
    def _read_move(self, written: games.Plain) -> Move: ...

    @abstractmethod
    def _write_move(self, move: Move) -> games.Plain: ...


def _marks(game: _Played) -> list[Mark]:
    return [mark for each in game.rounds for mark in each.marks]


def answers_by_round(game: _Played) -> list[dict[int, list[MarkedAnswer]]]:
    return [{seat: marked_answers(each, seat) for seat in each.seats} for each in game.rounds if each.marks]


def marked_answers(played: Round, seat: int) -> list[MarkedAnswer]:
    """The move's verdict stands. Where the marker would give another, a person gave it."""
    riddles = {riddle.number: riddle for riddle in played.riddles(seat)}
    answers = []
    for mark in (mark for mark in played.marks if mark.seat == seat):
        answer = MarkedAnswer.of(riddles[mark.riddle], mark.typed)
        if answer.verdict is not mark.verdict:
            answer = answer.overruled(mark.verdict)
        answers.append(answer)
    return answers


def keep_cards(database: sqlite3.Connection, cards: Sequence[Card]) -> list[list[int]]:
    return [[keep_riddle(database, riddle) for riddle in card.riddles] for card in cards]


def kept_cards(database: sqlite3.Connection, cards: Sequence[Sequence[int]]) -> tuple[Card, ...]:
    kept = cache(partial(kept_riddle, database))
    return tuple(Card(kept(card[0]), kept(card[1]) if card[1:] else None) for card in cards)
