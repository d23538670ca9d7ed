"""One game of the class file, in any phase."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.rounds import class_round
from jeux.actions.games import list_games
from jeux.classroom.games import TOKENS_KIND
from jeux.classroom.rounds import ClassRound
from jeux.classroom.token_games import SavedGame
from jeux.games.round import Phase
from jeux.marking.results import MarkedAnswer
from jeux.web.boards import file_with_game, play_move
from jeux.web.pages.playing.board import draw_board
from jeux.web.pages.playing.moves import asked_step
from jeux.web.pages.playing.riddles import DoubtError, keep_seconds

routes = Blueprint("games", __name__, url_prefix="/parties/<int:number>")


def find_game(number: int) -> SavedGame:
    return SavedGame(file_with_game(number, TOKENS_KIND), number)


@routes.get("")
def show(number: int) -> str:
    game = find_game(number)
    held = _round_of(game)
    return render_template("playing/game.html", game=game, held=held, board=draw_board(game, held))


@routes.get("/plateau")
def board(number: int) -> dict[str, str]:
    return {"board": _draw(find_game(number))}


@routes.post("/coups")
def move(number: int) -> ResponseReturnValue:
    game, page = find_game(number), url_for(".show", number=number)
    try:
        return play_move(game, lambda: _play(game), lambda: _draw(game), page)
    except DoubtError as doubt:
        return {"board": _draw(game, doubt.answer)}


@routes.post("/temps")
def keep_time(number: int) -> tuple[dict[str, int], int]:
    return keep_seconds(find_game(number))


def _play(game: SavedGame) -> None:
    was_dealing = game.state.round.phase is Phase.DEALING
    if request.form.get("move") == "undo":
        game.undo()
        return
    game.play(asked_step(game.state, game.chance()))
    if was_dealing and game.seconds_left is not None:
        game.keep_seconds_left(None)


def _round_of(game: SavedGame) -> ClassRound | None:
    listed = list_games(game.file).get(game.number)
    return class_round(game.file, listed.round) if listed and listed.round else None


def _draw(game: SavedGame, doubt: MarkedAnswer | None = None) -> str:
    return draw_board(game, _round_of(game), is_small="petit" in request.args, doubt=doubt)
