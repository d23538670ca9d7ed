"""A game's board in a page, whatever the game: the program's side of `static/boards.js` and of `boards.html`.

A move comes with the revision that its board showed, and is answered with the board as it now is.
"""

from collections.abc import Callable
from typing import Protocol

from flask import abort, redirect, request
from flask.typing import ResponseReturnValue

from jeux.actions.games import list_games
from jeux.classroom.class_file import ClassFile
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError
from jeux.games.journal import IllegalMoveError
from jeux.web.context import class_file, current_path
from jeux.web.forms import whole_number
from jeux.web.notices import in_french, tell

_STALE = Problem(msg("The game has moved on in another window."), msg("Here it is now."))


class Game(Protocol):
    revision: int

    def reload(self) -> None: ...


def file_with_game(number: int, kind: str) -> ClassFile:
    file = class_file() if current_path().exists() else abort(404)
    listed = list_games(file).get(number)
    return file if listed and listed.kind == kind else abort(404)


def play_move(game: Game, play: Callable[[], None], draw: Callable[[], str], page: str) -> ResponseReturnValue:
    """`play` reads the form and saves the move. It is not called if the form is of another revision."""
    try:
        if whole_number("revision") != game.revision:
            raise StaleError
        play()
    except StaleError:
        game.reload()
        return answer(draw, page, _STALE, status=409)
    except IllegalMoveError as error:
        return answer(None, page, Problem(error.cause, error.instead), status=422)
    except InputError as error:
        return answer(None, page, *error.problems, status=422)
    return answer(draw, page)


def answer(draw: Callable[[], str] | None, page: str, *problems: Problem, status: int = 200) -> ResponseReturnValue:
    """Without `draw`, the board stays, with what was typed in it. A form sent by no script goes back to `page`."""
    if request.accept_mimetypes.best == "application/json":
        return {"board": draw and draw(), "problems": list(map(in_french, problems))}, status
    for problem in problems:
        tell(problem)
    return redirect(page, 303)


def revisions() -> dict[str, int]:
    """What open pages ask for. A table's game is also under "round/table", for a board that waits for it to begin."""
    games = list_games(class_file()) if current_path().exists() else {}
    tables = {f"{game.round}/{game.table}": game.revision for game in games.values() if game.table}
    return {str(number): game.revision for number, game in games.items()} | tables
