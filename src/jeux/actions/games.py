"""Games of either kind: which file has them, which one to go on with, and which have moved."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from jeux.actions.classes import NoClassError, find_class_path, open_class
from jeux.classroom.class_file import ClassFile
from jeux.classroom.games import (
    QUEST_KIND,
    TOKENS_KIND,
    ListedGame,
    StaleGameError,
    delete_game,
    game_numbers,
    listed_games,
)
from jeux.classroom.saved import Saved
from jeux.classroom.token_games import SavedGame
from jeux.core.french import same_name
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem

_Game = TypeVar("_Game", bound=Saved[Any, Any])


def file_of_games(name_or_file: str | Path | None = None) -> ClassFile:
    """When no class is named: the default file if it has games, or else the teacher's only class."""
    path = find_class_path(name_or_file)
    if not name_or_file and not (path.exists() and numbers_of(ClassFile(path), TOKENS_KIND, QUEST_KIND)):
        with suppress(NoClassError):
            return open_class()
    return ClassFile(path, create=False)


def game_to_resume(saved: type[_Game], file: ClassFile, kind: str, number: int | None) -> _Game | None:
    games = (saved(file, each) for each in reversed(numbers_of(file, kind)) if number in (None, each))
    return next((game for game in games if number or not game.state.over), None)


def numbers_of(file: ClassFile, *kinds: str) -> list[int]:
    with file.reading() as database:
        return sorted(number for kind in kinds for number in game_numbers(database, kind))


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


def refuse_namesakes(names: Sequence[str]) -> None:
    """The class file would take them for one pupil."""
    spellings = list(map(same_name, names))
    for name in names:
        if spellings.count(same_name(name)) > 1:
            cause = msg("Two pupils are called {name}.", name=name)
            raise InputError(Problem(cause, msg("Add an initial to one of the names.")))
