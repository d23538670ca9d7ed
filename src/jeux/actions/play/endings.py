"""A game may end early. A combat that is stopped at the bell gives its points, and an abandoned game gives none."""

from collections.abc import Callable

from jeux.actions.classes.rounds import class_round
from jeux.actions.play.games import find_game
from jeux.classroom.class_file import ClassFile
from jeux.classroom.saved_games import SavedQuest, SavedTokenGame, StaleGameError
from jeux.core.messages import Message, msg
from jeux.games.tokens.combat import Bell


def stop_combat(game: SavedTokenGame) -> None:
    """Ends the combat with the points that are won so far. It is a step of the game, which `undo` takes back."""
    game.play([Bell()])


def stop_tables(file: ClassFile, number: int | None = None) -> list[int]:
    """Stops each combat of that round that is under way, and returns the numbers of their tables.

    A table that has played no move on the screen, but has scores, fought on paper: it keeps them.
    """
    held = class_round(file, number)
    scored = {held.games.get(sheet.table or 0) for sheet in held.present if sheet.score is not None}

    def is_under_way(game: SavedTokenGame) -> bool:
        return not game.state.over and (bool(game.journal.steps) or game.number not in scored)

    games = sorted(held.games.items())
    return [table for table, game in games if _stop_if(SavedTokenGame(file, game), is_under_way)]


def game_to_abandon(file: ClassFile, number: int) -> SavedTokenGame | SavedQuest:
    """Returns that token game or quest. Raises `InputError` unless it is under way."""
    game = find_game(file, SavedTokenGame, number) or find_game(file, SavedQuest, number)
    if not game:
        raise file.problem(msg("There is no game {number}.", number=number), msg("“jeux games” lists them."))
    if not game.is_under_way:
        raise file.problem(msg("Game {number} has ended already.", number=number), msg("There is nothing to abandon."))
    return game


def said_before_abandoning(game: SavedTokenGame | SavedQuest) -> Message:
    """Says what the teacher has to accept."""
    return msg(
        "Game {number} will be abandoned for good, and give no points. Its marked answers stay in the progress.",
        number=game.number,
    )


def _stop_if(game: SavedTokenGame, is_wanted: Callable[[SavedTokenGame], bool]) -> bool:
    """Stops the combat if that is wanted, even while the table plays on in another window. Says whether it did."""
    while is_wanted(game):
        revision = game.revision
        try:
            stop_combat(game)
        except StaleGameError:
            game.reload()
            if game.revision == revision:  # its round was cancelled
                raise
        else:
            return True
    return False
