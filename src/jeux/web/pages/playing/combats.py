"""All the tables of a round on one screen: each counts its tokens, then fights."""

from collections.abc import Mapping
from functools import partial

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from jeux.actions.play.tables import table_game, withdraw_game
from jeux.classroom.rounds import ClassRound
from jeux.classroom.saved_games import SavedTokenGame
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.skills import Tokens
from jeux.web.context import class_file
from jeux.web.pages.playing.boards import answer, counted_tokens, game_or_404, play_move
from jeux.web.pages.playing.token_game import draw_board
from jeux.web.pages.stored_rounds import round_or_404

routes = Blueprint("combats", __name__, url_prefix="/manches/<int:number>/combats")


@routes.get("")
def show(number: int) -> str:
    held = round_or_404(number)
    tiles = [_draw(held, table) for table in sorted({*held.tables, *held.games})]
    return render_template("playing/combats.html", held=held, tiles=tiles)


@routes.get("/<int:table>")
def tile(number: int, table: int) -> dict[str, str]:
    return {"board": _redraw(number, table)}


@routes.post("/<int:table>")
def begin(number: int, table: int) -> ResponseReturnValue:
    """Begins a table's combat with the tokens that its pupils have counted."""
    held, page, draw = round_or_404(number), url_for(".show", number=number), partial(_redraw, number, table)
    sheets = held.tables.get(table) or abort(404)
    if table in held.games or request.form.getlist("pupil", type=int) != [sheet.pupil.id for sheet in sheets]:
        stale = Problem(msg("This table has changed in another window."), msg("Here it is now."))
        return answer(draw, page, stale, status=409)
    try:
        counted = {sheet.pupil.id: counted_tokens(sheet.pupil.id, sheet.pupil.name) for sheet in sheets}
        table_game(class_file(), number, table, counted)
    except InputError as error:
        return answer(None, page, *error.problems, status=422)
    return answer(draw, page)


@routes.post("/<int:table>/recompter/<int:game>")
def count_again(number: int, table: int, game: int) -> ResponseReturnValue:
    """Takes a table back to the count of its tokens, as long as it has played no move."""
    saved = game_or_404(SavedTokenGame, game) if round_or_404(number).games.get(table) == game else abort(409)
    counted = {player.name: player.tokens for player in saved.state.players}
    draw = partial(_redraw, number, table, counted)
    return play_move(saved, partial(withdraw_game, saved), draw, url_for(".show", number=number))


def _redraw(number: int, table: int, counted: Mapping[str, Tokens] | None = None) -> Markup:
    return _draw(round_or_404(number), table, counted)


def _draw(held: ClassRound, table: int, counted: Mapping[str, Tokens] | None = None) -> Markup:
    if table in held.games:
        return draw_board(game_or_404(SavedTokenGame, held.games[table]), held, is_small=True)
    sheets = held.tables.get(table) or abort(404)
    return Markup(
        render_template("playing/counting.html", held=held, table=table, sheets=sheets, counted=counted or {})
    )
