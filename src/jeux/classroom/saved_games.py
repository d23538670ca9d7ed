"""A token game or a quest in the class file. Each step is on the disk before it is shown.

A game keeps its own copy of its riddles, its creatures or its world, so it resumes whatever becomes of their files.
"""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache, partial
from random import Random
from typing import ClassVar, Generic, Self, TypeVar

from jeux.classroom import games
from jeux.classroom.class_file import ClassFile
from jeux.classroom.copies import keep_riddle, kept_riddle
from jeux.core.problems import FaultError
from jeux.core.skills import Tokens
from jeux.games.adventure import match as adventure
from jeux.games.adventure.quest_format import read_world
from jeux.games.adventure.record import read_move, write_move
from jeux.games.adventure.rules import Team
from jeux.games.adventure.world import Power
from jeux.games.journal import IllegalMoveError, Journal
from jeux.games.round import (
    ROUND_MOVES,
    Mark,
    Phase,
    Round,
    RoundMove,
    read_round_move,
    seconds_to_solve,
    write_round_move,
)
from jeux.games.tokens import match as tokens
from jeux.games.tokens.combat import Foe
from jeux.marking.results import MarkedAnswer
from jeux.riddles.bank import Card

_AnyMatch = tokens.Match | adventure.Match
_Answers = list[dict[int, list[MarkedAnswer]]]
"""A game's answers, by round and then by seat."""

State = TypeVar("State", bound=_AnyMatch)
Move = TypeVar("Move")

_TOKEN_SETTINGS = ("target", "rounds", "seconds", "seed", "in_a_row")
_QUEST_SETTINGS = ("real_dice", "seconds", "seed")


class SavedGame(ABC, Generic[State, Move]):
    """A saved game, of either kind, is known by its `number` in the class file.

    `play` and `undo` raise `StaleGameError`, and change nothing, if another program has moved first.
    """

    kind: ClassVar[str]

    def __init__(self, file: ClassFile, number: int) -> None:
        self.file, self.number = file, number
        self.reload()

    @property
    def state(self) -> State:
        return self.journal.state

    @property
    def seconds_to_solve(self) -> float:
        """Returns the time that the timer of the riddles starts from, or goes on from."""
        return seconds_to_solve(self.state.setup.seconds, self.seconds_left)

    def reload(self) -> None:
        """Reads the game again, with the moves that other programs have made."""
        try:
            with self.file.reading() as database:
                stored = games.stored_game(database, self.number)
                self.journal = self._opening(database, stored)
            for step in stored.steps:
                self.journal = self.journal.played(list(map(self._read_move, step)))
        except (ValueError, LookupError, TypeError, AttributeError, FaultError, IllegalMoveError) as error:
            raise self.file.damaged() from error
        self.started, self.seconds_left, self.revision = stored.started, stored.seconds_left, stored.revision

    def chance(self) -> Random:
        """Returns the same dice at the same step, so that neither a resume nor an undo gives a second throw."""
        return Random(f"{self.state.setup.seed} {len(self.journal.steps)}")

    def play(self, step: Sequence[Move]) -> None:
        """Plays and saves these moves, which are undone together. If one is illegal, none is played."""
        self._save(self.journal.played(step), len(self.journal.steps))

    def undo(self, count: int = 1) -> None:
        """Takes back the last steps."""
        journal = self.journal.undone(count)
        self._save(journal, len(journal.steps))

    def keep_seconds_left(self, seconds: float) -> None:
        """Saves the timer of the riddles."""
        with self.file.writing() as database:
            games.keep_seconds_left(database, self.number, seconds)
        self.seconds_left = seconds

    def _save(self, journal: Journal[State, Move], kept: int) -> None:
        """Stores that journal, whose first `kept` steps are stored already. Each deal gets its whole time to solve."""
        added = [list(map(self._write_move, step)) for step in journal.steps[kept:]]
        rounds = self.state.rounds
        is_new_deal = len(journal.state.rounds) != len(rounds) or any(each.phase is Phase.DEALING for each in rounds)
        with self.file.writing() as database:
            games.rewrite_steps(database, self.number, self.revision, kept, added)
            self._mirror(database, journal.state)
            if is_new_deal:
                games.keep_seconds_left(database, self.number, None)
        self.journal, self.revision = journal, self.revision + 1
        self.seconds_left = None if is_new_deal else self.seconds_left

    def _mirror(self, database: sqlite3.Connection, after: State) -> None:
        """Keeps what the class's reports read in line with the moves."""
        if _marks(after) != _marks(self.state):
            games.mirror_answers(database, self.number, _new_answers(after))

    @abstractmethod
    def _opening(self, database: sqlite3.Connection, stored: games.StoredGame) -> Journal[State, Move]:
        """Returns the journal as it stood before any move."""

    @abstractmethod
    def _read_move(self, written: games.Plain) -> Move: ...

    @abstractmethod
    def _write_move(self, move: Move) -> games.Plain: ...


class SavedTokenGame(SavedGame[tokens.Match, tokens.Move]):
    """This saves a token game. When it is a table's in a class's round, its end gives the round its scores."""

    kind = games.TOKENS_KIND

    @classmethod
    def begin(cls, file: ClassFile, setup: tokens.Setup, steps: Sequence[Sequence[tokens.Move]] = ()) -> Self:
        """Stores a new game, together with its first steps."""
        with file.writing() as database:
            number = add_token_game(database, setup, steps)
        return cls(file, number)

    def _opening(self, database: sqlite3.Connection, stored: games.StoredGame) -> Journal[tokens.Match, tokens.Move]:
        kept = cache(partial(kept_riddle, database))
        seats = tuple(
            tokens.Seat(
                name,
                seat["seniority"],
                tuple(seat["levels"]),
                tuple(map(kept, seat["dealt"])),
                None if seat["tokens"] is None else Tokens.of(seat["tokens"]),
                seat["counted"],
            )
            for name, seat in zip(stored.names, stored.setup["seats"], strict=True)
        )
        setup = tokens.Setup(
            seats,
            _kept_cards(database, stored.setup["cards"]),
            tuple(Foe(**{**foe, "needs": Tokens.of(foe["needs"])}) for foe in stored.setup["creatures"]),
            **{key: stored.setup[key] for key in _TOKEN_SETTINGS},
        )
        return Journal(tokens.apply, (tokens.start(setup),))

    def _read_move(self, written: games.Plain) -> tokens.Move:
        return tokens.read_move(written)

    def _write_move(self, move: tokens.Move) -> games.Plain:
        return tokens.write_move(move)

    def _mirror(self, database: sqlite3.Connection, after: tokens.Match) -> None:
        super()._mirror(database, after)
        if after.over and not self.state.over:
            games.mirror_scores(database, self.number, _scores(after))
        elif self.state.over and not after.over:
            games.take_back_scores(database, self.number, _scores(self.state))


class SavedQuest(SavedGame[adventure.Match, adventure.Move]):
    """This saves a quest of the adventure."""

    kind = games.QUEST_KIND

    @classmethod
    def begin(cls, file: ClassFile, setup: adventure.Setup) -> Self:
        """Stores a new quest."""
        with file.writing() as database:
            stored = {
                "world": setup.world.written,
                "teams": setup.teams,
                "players": [{"hero": player.hero, "levels": player.levels} for player in setup.players],
                "cards": _keep_cards(database, setup.cards),
                **{key: getattr(setup, key) for key in _QUEST_SETTINGS},
            }
            number = games.add_game(database, cls.kind, stored, [player.name for player in setup.players])
        return cls(file, number)

    @property
    def powers(self) -> list[Power]:
        """Lists the heroes' powers, in the order of the seats."""
        return [team.power for team in self.state.setup.teams]

    def _opening(
        self, database: sqlite3.Connection, stored: games.StoredGame
    ) -> Journal[adventure.Match, adventure.Move]:
        players = zip(stored.names, stored.setup["players"], strict=True)
        setup = adventure.Setup(
            read_world(stored.setup["world"]),
            tuple(Team(Power(power), pupils) for power, pupils in stored.setup["teams"]),
            tuple(adventure.Player(name, player["hero"], tuple(player["levels"])) for name, player in players),
            _kept_cards(database, stored.setup["cards"]),
            **{key: stored.setup[key] for key in _QUEST_SETTINGS},
        )
        return Journal(adventure.apply, (adventure.start(setup),))

    def _read_move(self, written: games.Plain) -> adventure.Move:
        return read_round_move(written) if written["move"] in ROUND_MOVES else read_move(written, self.powers)

    def _write_move(self, move: adventure.Move) -> games.Plain:
        return write_round_move(move) if isinstance(move, RoundMove) else write_move(move, self.powers)


def add_token_game(
    database: sqlite3.Connection, setup: tokens.Setup, steps: Sequence[Sequence[tokens.Move]] = ()
) -> int:
    """Stores a new token game and its first steps within the caller's transaction, and returns its number."""
    stored = {
        "seats": [
            {
                "seniority": seat.seniority,
                "levels": seat.levels,
                "dealt": [keep_riddle(database, riddle) for riddle in seat.dealt],
                "tokens": None if seat.tokens is None else seat.tokens.held(),
                "counted": seat.is_counted,
            }
            for seat in setup.seats
        ],
        "cards": _keep_cards(database, setup.cards),
        "creatures": [{**foe._asdict(), "needs": foe.needs.held()} for foe in setup.creatures],
        **{key: getattr(setup, key) for key in _TOKEN_SETTINGS},
    }
    number = games.add_game(database, games.TOKENS_KIND, stored, [seat.name for seat in setup.seats])
    journal: Journal[tokens.Match, tokens.Move] = Journal(tokens.apply, (tokens.start(setup),))
    for step in steps:
        journal = journal.played(step)
    games.rewrite_steps(database, number, 0, 0, [list(map(tokens.write_move, step)) for step in steps])
    games.mirror_answers(database, number, _new_answers(journal.state))
    return number


def marked_answers(played: Round, seat: int) -> list[MarkedAnswer]:
    """Returns a player's answers with the verdicts of the moves. Where the marker disagrees, a person decided."""
    riddles = {riddle.number: riddle for riddle in played.riddles(seat)}
    answers = []
    for mark in (mark for mark in played.marks if mark.seat == seat):
        answer = MarkedAnswer.of(riddles[mark.riddle], mark.typed)
        if answer.verdict is not mark.verdict:
            answer = answer.overruled(mark.verdict)
        answers.append(answer)
    return answers


def _new_answers(match: _AnyMatch) -> _Answers:
    """Returns the answers that the game adds to the class's results, which are not those that they hold already."""
    seats = match.setup.seats if isinstance(match, tokens.Match) else ()
    counted = {place for place, seat in enumerate(seats) if seat.is_counted}
    return [
        {seat: [] if seat in counted else marked_answers(played, seat) for seat in played.seats}
        for played in match.rounds
        if played.marks
    ]


def _marks(match: _AnyMatch) -> list[Mark]:
    return [mark for played in match.rounds for mark in played.marks]


def _scores(match: tokens.Match) -> list[int | None]:
    points = match.combat.points if match.combat else {}
    return [points.get(seat.name) for seat in match.setup.seats]


def _keep_cards(database: sqlite3.Connection, cards: Sequence[Card]) -> list[list[int]]:
    return [[keep_riddle(database, riddle) for riddle in card.riddles] for card in cards]


def _kept_cards(database: sqlite3.Connection, cards: Sequence[Sequence[int]]) -> tuple[Card, ...]:
    kept = cache(partial(kept_riddle, database))
    return tuple(Card(kept(card[0]), kept(card[1]) if card[1:] else None) for card in cards)
