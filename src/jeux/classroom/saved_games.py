"""This module saves token games and quests in the class file. Each step is on the disk before it is shown.

A game is stored as a set-up and a list of moves. It keeps its own copy of its riddles, its creatures or its world, so
it resumes whatever becomes of their files.
"""

import json
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from jeux.classroom.card_rounds import store_answers
from jeux.classroom.class_file import ClassFile, now
from jeux.classroom.copies import keep_riddle, kept_riddle
from jeux.classroom.history import ChangeKind, recorded, revert
from jeux.classroom.pupils import listed_pupils, pupil_ids
from jeux.classroom.rounds import ResultSource, note_score
from jeux.core.french import same_name
from jeux.core.problems import FaultError, StaleError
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

_Plain = dict[str, Any]
_AnyMatch = tokens.Match | adventure.Match

State = TypeVar("State", bound=_AnyMatch)
Move = TypeVar("Move")

_TOKEN_SETTINGS = ("target", "rounds", "seconds", "seed", "in_a_row")
_QUEST_SETTINGS = ("real_dice", "seconds", "seed", "printed_round")
_NOT_CANCELLED = (
    "games.id NOT IN (SELECT table_games.game FROM table_games JOIN rounds ON id = round WHERE cancelled IS NOT NULL)"
)


class StaleGameError(StaleError):
    """Someone else changed the game since it was read."""


class ListedGame(NamedTuple):
    """A list shows this of a game. `round` and `table` are None unless it is a table's, in a class's round."""

    kind: str
    revision: int
    round: int | None
    table: int | None


@dataclass(frozen=True)
class _StoredGame:
    """A game is stored as these rows. `names` has each seat's guest, or its pupil under today's name."""

    started: str
    setup: _Plain
    names: list[str]
    steps: list[list[_Plain]]
    revision: int
    seconds_left: float | None
    is_abandoned: bool


class SavedGame(ABC, Generic[State, Move]):
    """A saved game, of either kind, is known by its `number` in the class file.

    `play`, `undo` and `abandon` raise `StaleGameError`, and change nothing, if another program has moved first.
    """

    kind: ClassVar[str]

    def __init__(self, file: ClassFile, number: int) -> None:
        self.file, self.number = file, number
        self.reload()

    @property
    def state(self) -> State:
        return self.journal.state

    @property
    def is_under_way(self) -> bool:
        """Says whether there is a game to go on with."""
        return not (self.state.over or self.is_abandoned)

    @property
    def seconds_to_solve(self) -> float:
        """Returns the time that the timer of the riddles starts from, or goes on from."""
        return seconds_to_solve(self.state.setup.seconds, self.seconds_left)

    def reload(self) -> None:
        """Reads the game again, with the moves that other programs have made."""
        try:
            with self.file.reading() as database:
                stored = _stored_game(database, self.number)
                self.journal = self._opening(database, stored)
            for step in stored.steps:
                self.journal = self.journal.played(list(map(self._read_move, step)))
        except (ValueError, LookupError, TypeError, AttributeError, FaultError, IllegalMoveError) as error:
            raise self.file.damaged() from error
        self.started, self.seconds_left, self.revision = stored.started, stored.seconds_left, stored.revision
        self.is_abandoned = stored.is_abandoned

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

    def abandon(self) -> None:
        """Gives the game up for good. Its marked answers stay, and a table that played it is free to begin another."""
        with self.file.writing() as database:
            _rewrite_steps(database, self.number, self.revision, len(self.journal.steps), ())
            database.execute("UPDATE games SET abandoned = ? WHERE id = ?", (now(), self.number))
            database.execute("DELETE FROM table_games WHERE game = ?", (self.number,))
        self.is_abandoned, self.revision = True, self.revision + 1

    def keep_seconds_left(self, seconds: float) -> None:
        """Saves the timer of the riddles."""
        with self.file.writing() as database:
            _store_timer(database, self.number, seconds)
        self.seconds_left = seconds

    def _save(self, journal: Journal[State, Move], kept: int) -> None:
        """Stores that journal, whose first `kept` steps are stored already. Each deal gets its whole time to solve."""
        added = [list(map(self._write_move, step)) for step in journal.steps[kept:]]
        rounds = self.state.rounds
        is_new_deal = len(journal.state.rounds) != len(rounds) or any(each.phase is Phase.DEALING for each in rounds)
        with self.file.writing() as database:
            _rewrite_steps(database, self.number, self.revision, kept, added)
            self._mirror(database, journal.state)
            if is_new_deal:
                _store_timer(database, self.number, None)
        self.journal, self.revision = journal, self.revision + 1
        self.seconds_left = None if is_new_deal else self.seconds_left

    def _mirror(self, database: sqlite3.Connection, after: State) -> None:
        """Keeps what the class's reports read in line with the moves."""
        if _marks(after) != _marks(self.state):
            _mirror_answers(database, self.number, _new_answers(after))

    @abstractmethod
    def _opening(self, database: sqlite3.Connection, stored: _StoredGame) -> Journal[State, Move]:
        """Returns the journal as it stood before any move."""

    @abstractmethod
    def _read_move(self, written: _Plain) -> Move: ...

    @abstractmethod
    def _write_move(self, move: Move) -> _Plain: ...


class SavedTokenGame(SavedGame[tokens.Match, tokens.Move]):
    """This saves a token game. When it is a table's in a class's round, its end gives the round its scores."""

    kind = "tokens"

    @classmethod
    def begin(cls, file: ClassFile, setup: tokens.Setup, steps: Sequence[Sequence[tokens.Move]] = ()) -> Self:
        """Stores a new game, together with its first steps."""
        with file.writing() as database:
            number = add_token_game(database, setup, steps)
        return cls(file, number)

    def _opening(self, database: sqlite3.Connection, stored: _StoredGame) -> Journal[tokens.Match, tokens.Move]:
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

    def _read_move(self, written: _Plain) -> tokens.Move:
        return tokens.read_move(written)

    def _write_move(self, move: tokens.Move) -> _Plain:
        return tokens.write_move(move)

    def _mirror(self, database: sqlite3.Connection, after: tokens.Match) -> None:
        super()._mirror(database, after)
        if after.over and not self.state.over:
            _mirror_scores(database, self.number, combat_scores(after))
        elif self.state.over and not after.over:
            _take_back_scores(database, self.number, combat_scores(self.state))


class SavedQuest(SavedGame[adventure.Match, adventure.Move]):
    """This saves a quest of the adventure."""

    kind = "adventure"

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
            number = _add_game(database, cls.kind, stored, [player.name for player in setup.players])
        return cls(file, number)

    @property
    def powers(self) -> list[Power]:
        """Lists the heroes' powers, in the order of the seats."""
        return [team.power for team in self.state.setup.teams]

    def _opening(self, database: sqlite3.Connection, stored: _StoredGame) -> Journal[adventure.Match, adventure.Move]:
        players = zip(stored.names, stored.setup["players"], strict=True)
        setup = adventure.Setup(
            read_world(stored.setup["world"]),
            tuple(Team(Power(power), pupils) for power, pupils in stored.setup["teams"]),
            tuple(adventure.Player(name, player["hero"], tuple(player["levels"])) for name, player in players),
            _kept_cards(database, stored.setup["cards"]),
            **{key: stored.setup[key] for key in _QUEST_SETTINGS},
        )
        return Journal(adventure.apply, (adventure.start(setup),))

    def _read_move(self, written: _Plain) -> adventure.Move:
        return read_round_move(written) if written["move"] in ROUND_MOVES else read_move(written, self.powers)

    def _write_move(self, move: adventure.Move) -> _Plain:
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
    number = _add_game(database, SavedTokenGame.kind, stored, [seat.name for seat in setup.seats])
    journal: Journal[tokens.Match, tokens.Move] = Journal(tokens.apply, (tokens.start(setup),))
    for step in steps:
        journal = journal.played(step)
    _rewrite_steps(database, number, 0, 0, [list(map(tokens.write_move, step)) for step in steps])
    _mirror_answers(database, number, _new_answers(journal.state))
    return number


def give_to_table(database: sqlite3.Connection, game: int, round_number: int, table: int) -> None:
    """Makes this game the one that a table plays in a class's round."""
    database.execute("INSERT INTO table_games VALUES (?, ?, ?)", (round_number, table, game))


def listed_games(database: sqlite3.Connection) -> dict[int, ListedGame]:
    """Returns the games by number, the oldest first, but for those of a cancelled round."""
    rows = database.execute(
        "SELECT id, kind, revision, round, table_number FROM games LEFT JOIN table_games ON game = id"
        f" WHERE {_NOT_CANCELLED} ORDER BY id"
    )
    return {number: ListedGame(*row) for number, *row in rows}


def delete_game(database: sqlite3.Connection, number: int, revision: int) -> None:
    """Deletes a game. Raises `StaleGameError` if `revision` is old."""
    if not database.execute("DELETE FROM games WHERE id = ? AND revision = ?", (number, revision)).rowcount:
        raise StaleGameError


def has_answered(database: sqlite3.Connection, pupil: int, answers: Sequence[MarkedAnswer]) -> bool:
    """Says whether one round or game already holds all that this pupil typed for these riddles."""
    typed = {(answer.riddle.number, answer.typed) for answer in answers if answer.typed}
    rows = database.execute(
        "SELECT round, number, typed FROM answers JOIN riddles ON riddles.id = riddle JOIN rounds ON rounds.id = round"
        " WHERE pupil = ? AND verdict IS NOT NULL AND cancelled IS NULL ORDER BY round",
        (pupil,),
    )
    return not typed or any(typed <= {row[1:] for row in held} for _, held in groupby(rows, lambda row: row[0]))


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


def combat_scores(match: tokens.Match) -> list[int | None]:
    """Returns each seat's points in the combat, or None for a seat that has no part in it."""
    points = match.combat.points if match.combat else {}
    return [points.get(seat.name) for seat in match.setup.seats]


def _new_answers(match: _AnyMatch) -> list[dict[int, list[MarkedAnswer]]]:
    """Returns the answers that the game adds to the class's results, by round and seat, but not those held already."""
    seats = match.setup.seats if isinstance(match, tokens.Match) else ()
    counted = {place for place, seat in enumerate(seats) if seat.is_counted}
    return [
        {seat: [] if seat in counted else marked_answers(played, seat) for seat in played.seats}
        for played in match.rounds
        if played.marks
    ]


def _marks(match: _AnyMatch) -> list[Mark]:
    return [mark for played in match.rounds for mark in played.marks]


def _keep_cards(database: sqlite3.Connection, cards: Sequence[Card]) -> list[list[int]]:
    return [[keep_riddle(database, riddle) for riddle in card.riddles] for card in cards]


def _kept_cards(database: sqlite3.Connection, cards: Sequence[Sequence[int]]) -> tuple[Card, ...]:
    kept = cache(partial(kept_riddle, database))
    return tuple(Card(kept(card[0]), kept(card[1]) if card[1:] else None) for card in cards)


# The tables of the class file, which know no rule of either game


def _add_game(database: sqlite3.Connection, kind: str, setup: _Plain, names: Sequence[str]) -> int:
    """Stores a new game, and returns its number.

    A class that has a list gains no pupil: there, a name that is nobody's is a guest's, and stays on its seat.
    """
    row = (kind, now(), json.dumps(setup))
    game = database.execute("INSERT INTO games (kind, started, setup) VALUES (?, ?, ?)", row).lastrowid or 0
    known = {same_name(name) for (name,) in database.execute("SELECT name FROM pupils")}
    guests = {name for name in names if same_name(name) not in known} if listed_pupils(database) else set()
    pupils = iter(pupil_ids(database, [name for name in names if name not in guests]))
    seats = [
        (game, seat, None, name) if name in guests else (game, seat, next(pupils), None)
        for seat, name in enumerate(names)
    ]
    database.executemany("INSERT INTO seats (game, seat, pupil, guest) VALUES (?, ?, ?, ?)", seats)
    return game


def _stored_game(database: sqlite3.Connection, number: int) -> _StoredGame:
    """Reads a game with all its moves. The seat of a pupil who was erased is named after its number."""
    game = (number,)
    started, setup, revision, seconds_left, abandoned = database.execute(
        "SELECT started, setup, revision, seconds_left, abandoned FROM games WHERE id = ?", game
    ).fetchone()
    seats = database.execute(
        "SELECT seat, group_concat(ifnull(name, guest), ' + ') FROM seats LEFT JOIN pupils ON pupils.id = pupil"
        " WHERE game = ? GROUP BY seat ORDER BY seat",
        game,
    )
    names = [name or f"#{seat + 1}" for seat, name in seats]
    moves = database.execute("SELECT step, move FROM moves WHERE game = ? ORDER BY step, rank", game)
    steps = [[json.loads(move) for _, move in step] for _, step in groupby(moves, lambda row: row[0])]
    return _StoredGame(started, json.loads(setup), names, steps, revision, seconds_left, abandoned is not None)


def _rewrite_steps(
    database: sqlite3.Connection, game: int, revision: int, kept: int, added: Sequence[Sequence[_Plain]]
) -> None:
    """Keeps the first `kept` steps, and adds others after them. Raises `StaleGameError` if `revision` is old."""
    claim = (
        "UPDATE games SET revision = revision + 1"
        f" WHERE id = ? AND revision = ? AND abandoned IS NULL AND {_NOT_CANCELLED}"
    )
    if not database.execute(claim, (game, revision)).rowcount:
        raise StaleGameError
    database.execute("DELETE FROM moves WHERE game = ? AND step >= ?", (game, kept))
    rows = [
        (game, step, rank, json.dumps(move))
        for step, moves in enumerate(added, kept)
        for rank, move in enumerate(moves)
    ]
    database.executemany("INSERT INTO moves (game, step, rank, move) VALUES (?, ?, ?, ?)", rows)


def _store_timer(database: sqlite3.Connection, game: int, seconds: float | None) -> None:
    """Stores the timer of the riddles. It is no move, so undo does not walk through it."""
    database.execute("UPDATE games SET seconds_left = ? WHERE id = ?", (seconds, game))


def _mirror_scores(database: sqlite3.Connection, game: int, scores: Sequence[int | None]) -> None:
    """Puts the scores, by seat, on the pupils' sheets, if the game is a table's in a class's round."""
    for (number,) in database.execute("SELECT round FROM table_games WHERE game = ?", (game,)).fetchall():
        with recorded(database, ChangeKind.SCORES, number, game):
            for seat, pupil in database.execute("SELECT seat, pupil FROM seats WHERE game = ?", (game,)).fetchall():
                note_score(database, number, pupil, scores[seat], ResultSource.GAME)


def _take_back_scores(database: sqlite3.Connection, game: int, scores: Sequence[int | None]) -> None:
    """Gives the sheets back the scores that the game's end replaced. One that was corrected since then stays."""
    changes = database.execute("SELECT id FROM changes WHERE game = ?", (game,)).fetchall()
    for (change,) in changes:
        revert(database, change)
    if not changes:  # the game may have ended before the class file had a history
        database.executemany(
            "UPDATE sheets SET score = NULL WHERE score = :score AND score_source IS NULL AND (round, pupil) IN"
            " (SELECT round, pupil FROM table_games JOIN seats USING (game) WHERE game = :game AND seat = :seat)",
            [{"score": score, "game": game, "seat": seat} for seat, score in enumerate(scores)],
        )


def _mirror_answers(
    database: sqlite3.Connection, game: int, rounds: Sequence[Mapping[int, Sequence[MarkedAnswer]]]
) -> None:
    """Stores a game's answers, by round and seat, with the class's other answers."""
    database.execute("DELETE FROM rounds WHERE game = ? AND rank >= ?", (game, len(rounds)))
    seats = database.execute("SELECT seat, pupil FROM seats WHERE game = ? AND pupil IS NOT NULL", (game,)).fetchall()
    for rank, answers in enumerate(rounds):
        find = ("SELECT id FROM rounds WHERE game = ? AND rank = ?", (game, rank))
        if not database.execute(*find).fetchone():
            database.execute(  # below zero, so that it uses up no round's number
                "INSERT INTO rounds (id, held, game, rank) SELECT min(ifnull(min(id), 0), 0) - 1, ?, ?, ? FROM rounds",
                (now(), game, rank),
            )
        for seat, pupil in seats:
            store_answers(database, database.execute(*find).fetchone()[0], pupil, answers[seat])
