"""What is known of every game without replaying it."""

import sqlite3
from typing import NamedTuple

from jeux.classroom.games import StaleGameError


class ListedGame(NamedTuple):
    """`round` and `table` are None unless it is a table's, in a class's round."""

    kind: str
    revision: int
    round: int | None
    table: int | None


def listed_games(database: sqlite3.Connection) -> dict[int, ListedGame]:
    rows = database.execute(
        "SELECT id, kind, revision, round, table_number FROM games LEFT JOIN table_games ON game = id ORDER BY id"
    )
    return {number: ListedGame(*row) for number, *row in rows}


def delete_game(database: sqlite3.Connection, number: int, revision: int) -> None:
    if not database.execute("DELETE FROM games WHERE id = ? AND revision = ?", (number, revision)).rowcount:
        raise StaleGameError
