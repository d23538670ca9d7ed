"""The class file's tables of games. A game of any kind is a set-up and a list of moves, and no rule is known here."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from jeux.classroom.class_file import now
from jeux.classroom.history import ChangeKind, recorded, revert
from jeux.classroom.pupils import listed_pupils, pupil_ids
from jeux.classroom.rounds import ResultSource, note_score, store_answers
from jeux.core.french import same_name
from jeux.core.problems import StaleError
from jeux.marking.results import MarkedAnswer

Plain = dict[str, Any]

TOKENS_KIND, QUEST_KIND = "tokens", "adventure"

_NOT_CANCELLED = (
    "games.id NOT IN (SELECT table_games.game FROM table_games JOIN rounds ON id = round WHERE cancelled IS NOT NULL)"
)


class StaleGameError(StaleError):
    """Someone else changed the game since it was read."""


@dataclass(frozen=True)
class StoredGame:
    """A game's rows. `names` has each seat's pupil, under the name that they have today, or its guest."""

    number: int
    started: str
    setup: Plain
    names: list[str]
    steps: list[list[Plain]]
    revision: int
    seconds_left: float | None


class ListedGame(NamedTuple):
    """A game in a list. `round` and `table` are None unless it is a table's, in a class's round."""

    kind: str
    revision: int
    round: int | None
    table: int | None


def add_game(database: sqlite3.Connection, kind: str, setup: Plain, names: Sequence[str]) -> int:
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


def stored_game(database: sqlite3.Connection, number: int) -> StoredGame:
    """Reads a game with all its moves. The seat of a pupil who was erased is named after its number."""
    game = (number,)
    started, setup, revision, seconds_left = database.execute(
        "SELECT started, setup, revision, seconds_left FROM games WHERE id = ?", game
    ).fetchone()
    seats = database.execute(
        "SELECT seat, group_concat(ifnull(name, guest), ' + ') FROM seats LEFT JOIN pupils ON pupils.id = pupil"
        " WHERE game = ? GROUP BY seat ORDER BY seat",
        game,
    )
    names = [name or f"#{seat + 1}" for seat, name in seats]
    moves = database.execute("SELECT step, move FROM moves WHERE game = ? ORDER BY step, rank", game)
    steps = [[json.loads(move) for _, move in step] for _, step in groupby(moves, lambda row: row[0])]
    return StoredGame(number, started, json.loads(setup), names, steps, revision, seconds_left)


def rewrite_steps(
    database: sqlite3.Connection, game: int, revision: int, kept: int, added: Sequence[Sequence[Plain]]
) -> None:
    """Keeps the first `kept` steps, and adds others after them. Raises `StaleGameError` if `revision` is old."""
    claim = f"UPDATE games SET revision = revision + 1 WHERE id = ? AND revision = ? AND {_NOT_CANCELLED}"
    if not database.execute(claim, (game, revision)).rowcount:
        raise StaleGameError
    database.execute("DELETE FROM moves WHERE game = ? AND step >= ?", (game, kept))
    rows = [
        (game, step, rank, json.dumps(move))
        for step, moves in enumerate(added, kept)
        for rank, move in enumerate(moves)
    ]
    database.executemany("INSERT INTO moves (game, step, rank, move) VALUES (?, ?, ?, ?)", rows)


def keep_seconds_left(database: sqlite3.Connection, game: int, seconds: float | None) -> None:
    """Stores the timer of the riddles. It is no move, so undo does not walk through it."""
    database.execute("UPDATE games SET seconds_left = ? WHERE id = ?", (seconds, game))


def mirror_scores(database: sqlite3.Connection, game: int, scores: Sequence[int | None]) -> None:
    """Puts the scores, by seat, on the pupils' sheets, if the game is a table's in a class's round."""
    for (number,) in database.execute("SELECT round FROM table_games WHERE game = ?", (game,)).fetchall():
        with recorded(database, ChangeKind.SCORES, number, game):
            for seat, pupil in database.execute("SELECT seat, pupil FROM seats WHERE game = ?", (game,)).fetchall():
                note_score(database, number, pupil, scores[seat], ResultSource.GAME)


def take_back_scores(database: sqlite3.Connection, game: int, scores: Sequence[int | None]) -> None:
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


def mirror_answers(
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


def has_answered(database: sqlite3.Connection, pupil: int, answers: Sequence[MarkedAnswer]) -> bool:
    """Says whether one round or game already holds all that this pupil typed for these riddles."""
    typed = {(answer.riddle.number, answer.typed) for answer in answers if answer.typed}
    rows = database.execute(
        "SELECT round, number, typed FROM answers JOIN riddles ON riddles.id = riddle JOIN rounds ON rounds.id = round"
        " WHERE pupil = ? AND verdict IS NOT NULL AND cancelled IS NULL ORDER BY round",
        (pupil,),
    )
    return not typed or any(typed <= {row[1:] for row in held} for _, held in groupby(rows, lambda row: row[0]))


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


def give_to_table(database: sqlite3.Connection, game: int, round_number: int, table: int) -> None:
    """Makes it the game of that table, in a class's round."""
    database.execute("INSERT INTO table_games VALUES (?, ?, ?)", (round_number, table, game))
