"""These pages are the steps of a lesson on the projector: a round's tables, timer, key, combats and scores."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from flask import Blueprint, abort, get_template_attribute, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from jeux.actions.play.endings import stop_tables
from jeux.actions.play.tables import (
    enter_scores,
    points_so_far,
    table_game,
    table_winners,
    withdraw_game,
)
from jeux.classroom.rounds import ClassRound
from jeux.classroom.saved_games import SavedTokenGame
from jeux.core.messages import msg, plural
from jeux.core.problems import InputError, Problem
from jeux.core.skills import Tokens
from jeux.core.spoken import spoken_sentences
from jeux.games.round import ROUND_SECONDS
from jeux.riddles.bank import Riddle
from jeux.web.context import class_file, round_or_404
from jeux.web.forms import in_french, tell
from jeux.web.pages.playing.boards import answer, counted_tokens, game_or_404, play_move
from jeux.web.pages.playing.token_game import draw_board

routes = Blueprint("rounds", __name__)
combat_routes = Blueprint("combats", __name__, url_prefix="/manches/<int:number>/combats")


class _Step(NamedTuple):
    endpoint: str
    name: str
    picture: str
    summary: str


class _Way(NamedTuple):
    before: _Step | None
    current: _Step
    after: _Step | None


_COMBATS = _Step("playing.combats.show", "Combats", "🐲", "Sur papier ou à l’écran, jusqu’à la cloche.")
_STEPS = (
    _Step("playing.rounds.tables", "Tables", "🪑", "Chacun trouve son nom et sa table."),
    _Step("playing.rounds.timer", "Minuteur", "⏳", "Dix minutes. Une énigme peut être lue à voix haute."),
    _Step("playing.rounds.key", "Réponses", "🗝️", "On corrige entre voisins, puis vous ramassez les feuilles."),
    _COMBATS,
    _Step("playing.rounds.scores", "Scores", "🏆", "Les points de chacun, et qui gagne."),
    _Step("playing.rounds.explanations", "Explications", "💡", "Les énigmes qui ont résisté, une à une."),
)


@routes.app_context_processor
def _lesson() -> dict[str, object]:
    return {"LESSON_STEPS": _STEPS, "lesson_way": _way}


@routes.app_template_filter()
def spoken(riddle: Riddle) -> list[str]:
    """Returns the sentences that read a riddle aloud: its text, then its figure's description, with any choices."""
    return spoken_sentences(f"{riddle.text}\n{riddle.figure.description if riddle.figure else ''}")


@routes.get("/manches/<int:number>/tables")
def tables(number: int) -> str:
    """Shows who sits with whom, and their points as they come."""
    held = round_or_404(number)
    return render_template("playing/tables.html", held=held, standing=_standing(held, {}))


@routes.get("/minuteur")
@routes.get("/manches/<int:number>/minuteur")
def timer(number: int | None = None) -> str:
    """Shows the timer, on its own or for a round."""
    held = None if number is None else round_or_404(number)
    return render_template("playing/timer.html", held=held, seconds=ROUND_SECONDS)


@routes.get("/manches/<int:number>/reponses")
def key(number: int) -> str:
    """Shows each hand's keys all at once, when they are asked for."""
    return render_template("playing/key.html", held=round_or_404(number), at_a_glance=True)


@routes.get("/manches/<int:number>/explications")
def explanations(number: int) -> str:
    """Shows a round's riddles one by one, each with its key and its explanation."""
    return render_template("playing/key.html", held=round_or_404(number), at_a_glance=False)


@routes.get("/manches/<int:number>/scores")
def scores(number: int) -> str:
    """Shows a round's tables, with a field for each pupil's score."""
    return _scores_page(round_or_404(number), {}, {})


@routes.get("/manches/<int:number>/points")
def standing(number: int) -> dict[str, Any]:
    """Sends the tables' points as they now are."""
    return _standing(round_or_404(number), {})


@routes.post("/manches/<int:number>/scores")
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
        return {**_standing(held, refused), "problems": list(map(in_french, faults.values())), **news}, status
    if entered.saved:
        tell(entered.replaced or msg("The scores are saved."), undo=entered.change if entered.replaced else None)
    return (_scores_page(held, refused, faults), status) if faults else redirect(url_for(".scores", number=number), 303)


@combat_routes.get("", endpoint="show")
def combats(number: int) -> str:
    """Shows all the tables on one screen: each counts its tokens, then fights."""
    held = round_or_404(number)
    tiles = [_draw(held, table) for table in sorted({*held.tables, *held.games})]
    return render_template("playing/combats.html", held=held, tiles=tiles)


@combat_routes.post("/cloche")
def ring(number: int) -> ResponseReturnValue:
    """Stops every table's combat, and goes on to the scores."""
    if count := len(stop_tables(class_file(), round_or_404(number).number)):
        tell(
            plural(
                "{count} combat is stopped, and its points count.",
                "{count} combats are stopped, and their points count.",
                count,
            )
        )
    return redirect(url_for("playing.rounds.scores", number=number), 303)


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


def _way() -> _Way | None:
    """Returns where the page stands in the lesson, if it does. One table's large board leads back to them all."""
    if request.endpoint == "playing.games.show":
        return _Way(_COMBATS, _COMBATS, _COMBATS)
    endpoint = "playing.rounds.scores" if request.endpoint == "playing.rounds.save_scores" else request.endpoint
    ways = map(_Way, (None, *_STEPS), _STEPS, (*_STEPS[1:], None))
    return next((way for way in ways if way.current.endpoint == endpoint), None)


def _standing(held: ClassRound, refused: Mapping[int, str]) -> dict[str, Any]:
    """Returns what the tables show, and their script keeps up to date.

    A pupil's `score` is the stored one. Their `points` also take in a combat under way, and the 0 of an empty field.
    `seating` changes when the pupils or their tables do.
    """
    winners, under_way = table_winners(held), points_so_far(class_file(), held)
    link = get_template_attribute("playing/seating.html", "combat_link")
    sheets = {}
    for sheet in held.sheets:
        pupil, final = sheet.pupil, held.points_of(sheet)
        points = under_way.get(sheet.table or 0, {}).get(pupil.name) if final is None else final
        sheets[pupil.id] = {
            "score": "" if sheet.score is None else str(sheet.score),
            "points": "" if points is None else str(points),
            "is_fighting": final is None,
            "wins": pupil.id in winners,
            "is_refused": pupil.id in refused,
        }
    return {
        "sheets": sheets,
        "combats": {table: link(held, table, under_way).strip() for table in held.tables},
        "seating": " ".join(f"{sheet.table}:{sheet.pupil.id}:{sheet.pupil.name}" for sheet in held.present),
    }


def _scores_page(held: ClassRound, typed: Mapping[int, str], faults: Mapping[int, Problem]) -> str:
    return render_template("playing/scores.html", held=held, standing=_standing(held, {}), typed=typed, faults=faults)


def _redraw(number: int, table: int, counted: Mapping[str, Tokens] | None = None) -> Markup:
    return _draw(round_or_404(number), table, counted)


def _draw(held: ClassRound, table: int, counted: Mapping[str, Tokens] | None = None) -> Markup:
    if table in held.games:
        return draw_board(game_or_404(SavedTokenGame, held.games[table]), held, is_small=True)
    sheets = held.tables.get(table) or abort(404)
    return Markup(
        render_template("playing/counting.html", held=held, table=table, sheets=sheets, counted=counted or {})
    )
