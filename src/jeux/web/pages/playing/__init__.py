"""The tab Jouer has all that the projector shows, from the timer to the last creature."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.play.endings import game_to_abandon
from jeux.actions.play.games import list_games, past_games, past_quests
from jeux.core.messages import msg
from jeux.web.context import class_file, current_class, round_numbers, round_or_404
from jeux.web.forms import tell
from jeux.web.pages.playing import boards, new_game, quest, rounds, token_game

_RECENT_GAMES = 8

routes = Blueprint("playing", __name__, url_prefix="/jouer")
routes.add_url_rule("/revisions", view_func=boards.revisions)
for _part in (
    rounds.routes,
    rounds.combat_routes,
    token_game.routes,
    quest.routes,
    new_game.routes,
    new_game.quest_routes,
):
    routes.register_blueprint(_part)


@routes.get("")
def index() -> str:
    """Shows the steps of a round, the latest by default, and the games to go on with."""
    known, numbers = current_class(), round_numbers()
    asked = request.args.get("manche", type=int)
    played = past_games(known.file)[::-1] if known else []
    quests = past_quests(known.file)[::-1] if known else []
    return render_template(
        "playing/index.html",
        numbers=numbers,
        held=round_or_404(numbers[-1] if asked is None else asked) if numbers else None,
        unfinished=[game for game in played if game.is_under_way],
        finished=[game for game in played if game.state.over][:_RECENT_GAMES],
        unfinished_quests=[game for game in quests if game.is_under_way],
        finished_quests=[game for game in quests if game.state.over][:_RECENT_GAMES],
        listed=list_games(known.file) if known else {},
    )


@routes.post("/abandon/<int:number>")
def abandon(number: int) -> ResponseReturnValue:
    """Abandons a game or a quest. Its button has asked first."""
    game_to_abandon(class_file(), number).abandon()
    tell(msg("Game {number} was abandoned.", number=number))
    return redirect(url_for(".index"), 303)
