"""A token game in the class file: each step is on the disk before it is shown."""

import sqlite3
from collections.abc import Sequence
from functools import cache, partial
from random import Random

from jeux.bank.model import Card
from jeux.classroom import games
from jeux.classroom.class_file import ClassFile
from jeux.classroom.copies import keep_riddle, kept_riddle
from jeux.game import match as rules
from jeux.game.combat import Foe
from jeux.game.match import Match, Move, Seat, Setup
from jeux.game.notation import read_move, write_move
from jeux.marking.results import MarkedAnswer
from jeux.problems import FaultError
from jeux.skills import Tokens
from jeux.table.illegal import IllegalMoveError
from jeux.table.journal import Journal
from jeux.table.round import Mark, Round

__all__ = ["SavedGame"]

KIND = "tokens"

_SETTINGS = ("target", "rounds", "seconds", "seed", "in_a_row")


class SavedGame:
    """`play` and `undo` raise `StaleGameError`, and change nothing, if another program has moved first."""

    def __init__(self, file: ClassFile, number: int) -> None:
        self.file, self.number = file, number
        self.reload()

    @classmethod
    def begin(cls, file: ClassFile, setup: Setup, steps: Sequence[Sequence[Move]] = ()) -> "SavedGame":
        with file.writing() as database:
            number = add_token_game(database, setup, steps)
        return cls(file, number)

    def reload(self) -> None:
        try:
            with self.file.reading() as database:
                stored = games.stored_game(database, self.number)
                setup = _read_setup(database, stored.setup, stored.names)
            self.journal: Journal[Match, Move] = Journal(rules.apply, (rules.start(setup),))
            for step in stored.steps:
                self.journal = self.journal.played(list(map(read_move, step)))
        except (ValueError, LookupError, TypeError, AttributeError, FaultError, IllegalMoveError) as error:
            raise self.file.damaged() from error
        self.started, self.seconds_left, self.revision = stored.started, stored.seconds_left, stored.revision

    @property
    def state(self) -> Match:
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

    def _become(self, journal: Journal[Match, Move], kept: int) -> None:
        added = [list(map(write_move, step)) for step in journal.steps[kept:]]
        with self.file.writing() as database:
            games.rewrite_steps(database, self.number, self.revision, kept, added)
            if _marks(journal.state) != _marks(self.state):
                games.mirror_answers(database, self.number, _answers(journal.state))
            if journal.state.over != self.state.over:
                games.mirror_scores(database, self.number, _scores(journal.state))
        self.journal, self.revision = journal, self.revision + 1


def add_token_game(database: sqlite3.Connection, setup: Setup, steps: Sequence[Sequence[Move]] = ()) -> int:
    number = games.add_game(database, KIND, _write_setup(database, setup), [seat.name for seat in setup.seats])
    journal: Journal[Match, Move] = Journal(rules.apply, (rules.start(setup),))
    for step in steps:
        journal = journal.played(step)
    games.rewrite_steps(database, number, 0, 0, [list(map(write_move, step)) for step in steps])
    games.mirror_answers(database, number, _answers(journal.state))
    return number


def _scores(match: Match) -> list[int | None]:
    points = match.combat.points if match.combat and match.over else {}
    return [points.get(seat.name) for seat in match.setup.seats]


def _marks(match: Match) -> list[Mark]:
    return [mark for each in match.rounds for mark in each.marks]


def _answers(match: Match) -> list[dict[int, list[MarkedAnswer]]]:
    return [{seat: marked_answers(each, seat) for seat in each.seats} for each in match.rounds if each.marks]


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


def _write_setup(database: sqlite3.Connection, setup: Setup) -> games.Plain:
    keep = partial(keep_riddle, database)
    return {
        "seats": [
            {"seniority": s.seniority, "levels": s.levels, "dealt": list(map(keep, s.dealt))}
            | ({} if s.tokens is None else {"tokens": s.tokens.held()})
            for s in setup.seats
        ],
        "cards": [list(map(keep, card.riddles)) for card in setup.cards],
        "creatures": [{**foe._asdict(), "needs": foe.needs.held()} for foe in setup.creatures],
        **{key: getattr(setup, key) for key in _SETTINGS},
    }


def _read_setup(database: sqlite3.Connection, stored: games.Plain, names: list[str]) -> Setup:
    kept = cache(partial(kept_riddle, database))
    return Setup(
        seats=tuple(
            Seat(name, seat["seniority"], tuple(seat["levels"]), tuple(map(kept, seat["dealt"])), _tokens(seat))
            for name, seat in zip(names, stored["seats"], strict=True)
        ),
        cards=tuple(Card(kept(card[0]), kept(card[1]) if card[1:] else None) for card in stored["cards"]),
        creatures=tuple(Foe(**{**foe, "needs": Tokens.of(foe["needs"])}) for foe in stored["creatures"]),
        **{key: stored[key] for key in _SETTINGS if key in stored},
    )


def _tokens(seat: games.Plain) -> Tokens | None:
    return Tokens.of(seat["tokens"]) if "tokens" in seat else None
