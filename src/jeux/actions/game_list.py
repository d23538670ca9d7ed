"""See which games have moved, and take back one that has not begun."""

from jeux.classroom.class_file import ClassFile
from jeux.classroom.game_list import ListedGame, delete_game, listed_games
from jeux.classroom.games import StaleGameError
from jeux.classroom.token_games import SavedGame


def list_games(file: ClassFile) -> dict[int, ListedGame]:
    """Of every kind, by number. It is quick enough to ask every second."""
    with file.reading() as database:
        return listed_games(database)


def withdraw_game(game: SavedGame) -> None:
    """So that its table can count its tokens again. Raises `StaleGameError` if it has a move."""
    if game.journal.steps:
        raise StaleGameError
    with game.file.writing() as database:
        delete_game(database, game.number, game.revision)
