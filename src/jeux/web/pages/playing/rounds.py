"""These pages project a class's round: its timer, its key, its tables' scores, and their combats on screen."""

from collections.abc import Mapping
from functools import partial

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from jeux.actions.play.tables import enter_scores, table_game, table_winners, withdraw_game
from jeux.classroom.rounds import ClassRound
from jeux.classroom.saved_games import SavedTokenGame
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.skills import Tokens
from jeux.games.round import ROUND_SECONDS
from jeux.web.context import class_file, round_or_404
from jeux.web.forms import in_french, tell
from jeux.web.pages.playing.boards import answer, counted_tokens, game_or_404, play_move
from jeux.web.pages.playing.token_game import draw_board

routes = Blueprint("rounds", __name__)
combat_routes = Blueprint("combats", __name__, url_prefix="/manches/<int:number>/combats")


@routes.get("/minuteur")
@routes.get("/manches/<int:number>/minuteur")
def timer(number: int | None = None) -> str:
    """Shows the timer, on its own or for a round."""
    held = None if number is None else round_or_404(number)
    return render_template("playing/timer.html", held=held, seconds=ROUND_SECONDS)


@routes.get("/manches/<int:number>/reponses")
def key(number: int) -> str:
    """Shows the keys of a round's riddles."""
    return render_template("playing/key.html", held=round_or_404(number))


@routes.get("/manches/<int:number>/tables")
def tables(number: int) -> str:
    """Shows a round's tables, with a field for each pupil's score."""
    return _tables_page(round_or_404(number), {}, {})


@routes.post("/manches/<int:number>/tables")
def save_scores(number: int) -> ResponseReturnValue:
    """Enters the scores that were changed on the page. Each comes with the one that the page had shown."""
    form, pupils = request.form, [sheet.pupil.id for sheet in round_or_404(number).sheets]
    sent = {pupil: form[f"score-{pupil}"].strip() for pupil in pupils if f"score-{pupil}" in form}
    typed = {pupil: text for pupil, text in sent.items() if text != form.get(f"seen-{pupil}", "")}
    entered = enter_scores(class_file(), number, typed, {pupil: form.get(f"seen-{pupil}", type=int) for pupil in typed})
    refused, faults = {pupil: typed[pupil] for pupil in entered.refused}, {**entered.refused, **entered.stale}
    held, status = round_or_404(number), 409 if entered.stale else 422 if faults else 200
    if request.accept_mimetypes.best == "application/json":
        news = {"replaced": entered.replaced and in_french(entered.replaced), "change": entered.change}
        return {"sheets": _scores(held, refused), "problems": list(map(in_french, faults.values())), **news}, status
    if entered.saved:
        tell(entered.replaced or msg("The scores are saved."), undo=entered.change if entered.replaced else None)
    return (_tables_page(held, refused, faults), status) if faults else redirect(url_for(".tables", number=number), 303)


@combat_routes.get("", endpoint="show")
def combats(number: int) -> str:
    """Shows all the tables on one screen: each counts its tokens, then fights."""
    held = round_or_404(number)
    tiles = [_draw(held, table) for table in sorted({*held.tables, *held.games})]
    return render_template("playing/combats.html", held=held, tiles=tiles)


@combat_routes.get("/<int:table>")
def tile(number: int, table: int) -> dict[str, str]:
    """Sends one table's board as it now is."""
    return {"board": _redraw(number, table)}


@combat_routes.post("/<int:table>")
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


@combat_routes.post("/<int:table>/recompter/<int:game>")
def count_again(number: int, table: int, game: int) -> ResponseReturnValue:
    """Takes a table back to the count of its tokens, as long as it has played no move."""
    saved = game_or_404(SavedTokenGame, game) if round_or_404(number).games.get(table) == game else abort(409)
    counted = {player.name: player.tokens for player in saved.state.players}
    draw = partial(_redraw, number, table, counted)
    return play_move(saved, partial(withdraw_game, saved), draw, url_for(".show", number=number))


def _scores(held: ClassRound, refused: Mapping[int, str]) -> dict[int, dict[str, object]]:
    """Gives the page's script what is stored for each pupil."""
    winners, scores = table_winners(held), {sheet.pupil.id: sheet.score for sheet in held.sheets}
    return {
        pupil: {"score": "" if score is None else str(score), "wins": pupil in winners, "is_refused": pupil in refused}
        for pupil, score in scores.items()
    }


def _tables_page(held: ClassRound, typed: Mapping[int, str], faults: Mapping[int, Problem]) -> str:
    return render_template("playing/tables.html", held=held, typed=typed, faults=faults, winners=table_winners(held))


def _redraw(number: int, table: int, counted: Mapping[str, Tokens] | None = None) -> Markup:
    return _draw(round_or_404(number), table, counted)


def _draw(held: ClassRound, table: int, counted: Mapping[str, Tokens] | None = None) -> Markup:
    if table in held.games:
        return draw_board(game_or_404(SavedTokenGame, held.games[table]), held, is_small=True)
    sheets = held.tables.get(table) or abort(404)
    return Markup(
        render_template("playing/counting.html", held=held, table=table, sheets=sheets, counted=counted or {})
    )
