"""Play a table's combat on a screen, instead of on its printed sheet."""

import secrets
from collections.abc import Mapping

from jeux.actions.classes.rounds import read_round
from jeux.actions.play import Table, foes
from jeux.classroom.class_file import ClassFile
from jeux.classroom.games import give_to_table
from jeux.classroom.token_games import SavedGame, add_token_game
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.skills import Tokens
from jeux.games.tokens.match import Seat, Setup
from jeux.riddles.bank import Bank

__all__ = ["table_game"]


def table_game(
    file: ClassFile, number: int | None, table: int, tokens: Mapping[int, Tokens] | None = None
) -> SavedGame:
    """That table's game in that round, begun now unless it was already. Its end gives the round its scores.

    `tokens`, by pupil, are those that they counted themselves. Any others come from the marked sheets.
    """
    with file.writing() as database:
        held, counted = read_round(file, database, number), tokens or {}
        if (game := held.games.get(table)) is None:
            if table not in held.tables:
                cause = msg("Round {number} has no table {table}.", number=held.number, table=table)
                raise InputError(Problem(cause, msg("Choose among: {choices}.", choices=tuple(held.tables))))
            sheets = held.tables[table]
            if waiting := tuple(s.pupil.name for s in sheets if not s.answers and s.pupil.id not in counted):
                cause = msg("No answers are marked for {names}.", names=waiting)
                raise InputError(Problem(cause, msg("Mark their sheets first, or mark them absent.")))
            seats = tuple(
                Seat(sheet.pupil.name, place, tokens=counted.get(sheet.pupil.id, sheet.result.tokens))
                for place, sheet in enumerate(sheets, 1)
            )
            Table(seats).check()
            setup = Setup(seats, (), foes(Bank(creatures=held.creatures)), seed=secrets.randbits(48), in_a_row=True)
            game = add_token_game(database, setup)
            give_to_table(database, game, held.number, table)
    return SavedGame(file, game)
