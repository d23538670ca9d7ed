"""One quest of the class file, from its first morning to its record."""

import json
from io import BytesIO

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from jeux.actions.adventure.records import quest_record
from jeux.classroom.games import QUEST_KIND
from jeux.classroom.quests import SavedQuest
from jeux.games.adventure.days import MOST_TOKENS
from jeux.games.adventure.match import Move, with_what_follows
from jeux.games.adventure.moves import Earn
from jeux.games.adventure.record import read_move
from jeux.games.adventure.rules import BY_CHANCE, by_chance
from jeux.printing.documents.adventure.components import HERO_HUES
from jeux.web.boards import file_with_game, play_move
from jeux.web.pages.playing.quests.board import art_of, draw_board
from jeux.web.pages.playing.quests.looks import AFTER_A_MOVE, Look
from jeux.web.pages.playing.riddles import DoubtError, counted_tokens, keep_seconds, round_step

routes = Blueprint("quests", __name__, url_prefix="/quetes/<int:number>")


def find_quest(number: int) -> SavedQuest:
    return SavedQuest(file_with_game(number, QUEST_KIND), number)


@routes.get("")
def show(number: int) -> str:
    game = find_quest(number)
    land = Markup(art_of(game.state.setup.world).svg)
    return render_template(
        "playing/quests/page.html", game=game, held=None, land=land, hues=HERO_HUES, board=draw_board(game)
    )


@routes.get("/plateau")
def board(number: int) -> dict[str, str]:
    return {"board": draw_board(find_quest(number))}


@routes.get("/journal")
def record(number: int) -> Response:
    content = BytesIO(quest_record(find_quest(number)))
    return send_file(content, "application/yaml", as_attachment=True, download_name=f"quete-{number}.yaml")


@routes.post("/temps")
def keep_time(number: int) -> tuple[dict[str, int], int]:
    return keep_seconds(find_quest(number))


@routes.post("/coups")
def move(number: int) -> ResponseReturnValue:
    game, page = find_quest(number), url_for(".show", number=number)
    is_current = request.form.get("revision", type=int) == game.revision
    look = _asked_look(game) if is_current else AFTER_A_MOVE
    try:
        return play_move(game, lambda: _play(game), lambda: draw_board(game, look), page)
    except DoubtError as doubt:
        return {"board": draw_board(game, look, doubt.answer)}


def _asked_look(game: SavedQuest) -> Look:
    """An undo brings up no card again, and does not leave the riddles."""
    if "look" in request.form:
        return Look.read(request.form["look"])
    return Look(riddles=bool(game.state.round)) if request.form.get("move") == "undo" else AFTER_A_MOVE


def _play(game: SavedQuest) -> None:
    if "look" in request.form:
        return
    if request.form.get("move") == "undo":
        game.undo()
    else:
        game.play(with_what_follows(game.state, _asked_step(game), game.chance()))


def _asked_step(game: SavedQuest) -> list[Move]:
    """Whether it is legal is for the rules to say."""
    adventure = game.state.adventure
    if "play" in request.form:
        try:
            return [read_move(json.loads(request.form["play"]), game.powers)]
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError):
            abort(400)
    if game.state.round:
        return [*round_step(game.state.round, game.chance())]
    if request.form.get("move") == "chance" and adventure.question.kind in BY_CHANCE:
        return [by_chance(adventure, game.chance())]
    seats = adventure.seats[adventure.question.seat :] if request.form.get("move") == "earn" else abort(400)
    return [Earn(seat, counted_tokens(seat, adventure.heroes[seat].name, MOST_TOKENS)) for seat in seats]
