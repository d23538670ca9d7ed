"""Jouer: what the projector shows, from the timer to the last creature."""

from flask import Blueprint, render_template, request

from jeux.actions.adventure.play import past_quests
from jeux.actions.games import list_games
from jeux.actions.play import past_games
from jeux.web import boards
from jeux.web.context import current_class
from jeux.web.pages.playing import combats, games, new_game, rounds
from jeux.web.pages.playing.quests import new_quest, page
from jeux.web.pages.stored_rounds import round_numbers, round_or_404

_RECENT_GAMES = 8

routes = Blueprint("playing", __name__, url_prefix="/jouer")
routes.add_url_rule("/revisions", view_func=boards.revisions)
for _part in (rounds, combats, games, new_game, page, new_quest):
    routes.register_blueprint(_part.routes)


@routes.get("")
def index() -> str:
    known, numbers = current_class(), round_numbers()
    asked = request.args.get("manche", type=int)
    played = past_games(known.file)[::-1] if known else []
    quests = past_quests(known.file)[::-1] if known else []
    return render_template(
        "playing/index.html",
        numbers=numbers,
        held=round_or_404(numbers[-1] if asked is None else asked) if numbers else None,
        unfinished=[game for game in played if not game.state.over],
        finished=[game for game in played if game.state.over][:_RECENT_GAMES],
        unfinished_quests=[quest for quest in quests if not quest.state.over],
        finished_quests=[quest for quest in quests if quest.state.over][:_RECENT_GAMES],
        listed=list_games(known.file) if known else {},
    )
