"""A round's tables play their combats on a screen, or have the scores of their paper combats entered."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from jeux.actions.classes.rounds import class_round, read_round
from jeux.actions.classes.verdicts import give_scores, impossible_score
from jeux.actions.play.games import list_games, new_seed
from jeux.classroom.class_file import ClassFile
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.classroom.saved_games import SavedTokenGame, StaleGameError, add_token_game, delete_game, give_to_table
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem, StaleError
from jeux.core.skills import Tokens
from jeux.games.tokens.combat import winning_score
from jeux.games.tokens.match import Setup
from jeux.games.tokens.setup import Entrant, NewTokenGame


@dataclass(frozen=True)
class EnteredScores:
    """Each typed score meets one of three fates, which are kept by pupil.

    Those that are `refused` cannot be scores, and those that are `stale` met another that had come meanwhile. The rest
    are `saved`, as the `change` of the class's history. `replaced` names those that took the place of another.
    """

    saved: Mapping[int, int | None]
    refused: Mapping[int, Problem]
    stale: Mapping[int, Problem]
    replaced: Message | None
    change: int | None


def table_game(
    file: ClassFile, number: int | None, table: int, tokens: Mapping[int, Tokens] | None = None
) -> SavedTokenGame:
    """Returns that table's game in that round, and begins it unless it has begun. Its end gives the round its scores.

    `tokens`, by pupil, are those that they counted themselves. Any others come from the marked sheets.
    """
    with file.writing() as database:
        held = read_round(file, database, number)
        if (game := held.games.get(table)) is None:
            game = add_token_game(database, _table_setup(held, table, tokens or {}))
            give_to_table(database, game, held.number, table)
    return SavedTokenGame(file, game)


def withdraw_game(game: SavedTokenGame) -> None:
    """Deletes a table's game, so that it can count its tokens again. Raises `StaleGameError` if it has a move."""
    if game.journal.steps:
        raise StaleGameError
    with game.file.writing() as database:
        delete_game(database, game.number, game.revision)


def round_of(game: SavedTokenGame) -> ClassRound | None:
    """Returns the round in which it is a table's game, or None for a game with cards."""
    listed = list_games(game.file).get(game.number)
    return class_round(game.file, listed.round) if listed and listed.round else None


def tables_ready(held: ClassRound) -> dict[int, list[Sheet]]:
    """Returns the tables that have no score yet, and whose sheets are marked or whose game has begun."""
    return {
        table: sheets
        for table, sheets in held.tables.items()
        if all((sheet.answers or table in held.games) and sheet.score is None for sheet in sheets)
    }


def table_winners(held: ClassRound) -> set[int]:
    """Returns the pupils who win at their table (T15)."""
    best = {table: winning_score(list(map(held.points_of, sheets))) for table, sheets in held.tables.items()}
    seated = ((sheet, best[table]) for table, sheets in held.tables.items() for sheet in sheets)
    return {sheet.pupil.id for sheet, score in seated if score and sheet.score == score}


def points_so_far(file: ClassFile, held: ClassRound) -> dict[int, Mapping[str, int]]:
    """Returns the points of each combat that is under way on a screen, by table and then by name."""
    matches = {table: SavedTokenGame(file, game).state for table, game in held.games.items()}
    return {table: match.combat.points for table, match in matches.items() if match.combat and not match.over}


def enter_scores(
    file: ClassFile, number: int, typed: Mapping[int, str], seen: Mapping[int, int | None]
) -> EnteredScores:
    """Saves each typed score, by pupil, unless it is impossible or the stored one is no longer the one `seen`."""
    held = class_round(file, number)
    sheets = {sheet.pupil.id: sheet for sheet in held.sheets if sheet.pupil.id in typed}
    refused = {pupil: fault for pupil, sheet in sheets.items() if (fault := _score_fault(held, sheet, typed[pupil]))}
    wanted = {pupil: int(typed[pupil]) if typed[pupil] else None for pupil in sheets if pupil not in refused}
    saved = {pupil: score for pupil, score in wanted.items() if sheets[pupil].score in (seen[pupil], score)}
    stale = {pupil: _changed(sheets[pupil]) for pupil in wanted if pupil not in saved}
    replaced = _replaced(sheets, saved)
    try:
        change = give_scores(file, number, saved, seen=seen, one_by_one=not replaced)
    except StaleError:
        return enter_scores(file, number, typed, seen)  # another came this very moment, and is seen this time
    return EnteredScores(saved, refused, stale, replaced, change)


def _table_setup(held: ClassRound, table: int, counted: Mapping[int, Tokens]) -> Setup:
    """Seats a table. The class file does not know who is older, so all have one seniority, and a tie is asked."""
    if table not in held.tables:
        cause = msg("Round {number} has no table {table}.", number=held.number, table=table)
        raise InputError(Problem(cause, msg("Choose among: {choices}.", choices=tuple(held.tables))))
    sheets = held.tables[table]
    if waiting := tuple(sheet.pupil.name for sheet in sheets if not sheet.answers and sheet.pupil.id not in counted):
        cause = msg("No answers are marked for {names}.", names=waiting)
        raise InputError(Problem(cause, msg("Mark their sheets first, or mark them absent.")))
    new = NewTokenGame([Entrant(sheet.pupil.name) for sheet in sheets])
    new.check()
    setup = new.setup(new.names, (), held.creatures, new_seed())
    seats = tuple(
        replace(seat, seniority=1, tokens=counted.get(sheet.pupil.id, sheet.result.tokens))
        for seat, sheet in zip(setup.seats, sheets, strict=True)
    )
    return replace(setup, seats=seats, in_a_row=True)


def _score_fault(held: ClassRound, sheet: Sheet, typed: str) -> Problem | None:
    if re.fullmatch("[0-9]{0,6}", typed):
        return impossible_score(held, sheet, int(typed or 0))
    return Problem(msg("The score of {name} is not a number.", name=sheet.pupil.name), msg("Write it in digits."))


def _changed(sheet: Sheet) -> Problem:
    cause = msg("The score of {name} was changed in another window.", name=sheet.pupil.name)
    return Problem(cause, msg("Check it, then save again."))


def _replaced(sheets: Mapping[int, Sheet], scores: Mapping[int, int | None]) -> Message | None:
    listed = tuple(
        f"{sheets[pupil].pupil.name} ({sheets[pupil].score} → {'…' if new is None else new})"
        for pupil, new in scores.items()
        if sheets[pupil].score not in (None, new)
    )
    said = plural("A score is replaced: {scores}.", "Scores are replaced: {scores}.", len(listed), scores=listed)
    return said if listed else None
