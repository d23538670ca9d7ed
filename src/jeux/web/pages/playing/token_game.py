"""This page follows one token game through every phase: it draws its board, and reads the moves of its buttons."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from jeux.actions.artwork import creature_svgs
from jeux.actions.play.games import known_creatures
from jeux.actions.play.steps import DoubtError, just_passed_over, last_marked, last_roll
from jeux.actions.play.tables import round_of
from jeux.classroom.rounds import ClassRound
from jeux.classroom.saved_games import SavedTokenGame
from jeux.core.skills import Skill, Tokens
from jeux.games.tokens.bots import choose
from jeux.games.tokens.combat import PLAYERS, Bell, Combat, Foe, Oldest, Place, Roll, Stop, TurnUp, must_place
from jeux.games.tokens.match import (
    AnyCombat,
    Match,
    Move,
    combat_moves,
    forced_moves,
    next_creature,
)
from jeux.games.tokens.team import TeamCombat
from jeux.marking.results import MarkedAnswer
from jeux.riddles.bank import Creature
from jeux.web.context import banks
from jeux.web.pages.playing.boards import (
    game_or_404,
    keep_seconds,
    play_move,
    riddles_shown,
    round_step,
    typed_numbers,
)

_PLAIN_MOVES: dict[str, Move] = {
    **{f"roll-{pips}": Roll(pips) for pips in range(1, 7)},
    **{f"place-{skill}": Place(skill) for skill in Skill},
    **{f"oldest-{seat}": Oldest(seat) for seat in range(PLAYERS[-1])},
    "stop": Stop(),
    "bell": Bell(),
}

routes = Blueprint("games", __name__, url_prefix="/parties/<int:number>")


class _CreatureCard(NamedTuple):
    """A creature's card lies on the table. Its drawings are part of the board, so they do not blink at each move."""

    foe: Foe
    free: Tokens
    legend: str
    scenery: Markup
    portrait: Markup


@routes.get("")
def show(number: int) -> str:
    """Shows the game's page, with its board as it now is."""
    game = game_or_404(SavedTokenGame, number)
    held = round_of(game)
    return render_template("playing/game.html", game=game, held=held, board=draw_board(game, held))


@routes.get("/plateau")
def board(number: int) -> dict[str, str]:
    """Sends the board as it now is, to a page that has seen the game move."""
    return {"board": _draw(game_or_404(SavedTokenGame, number))}


@routes.post("/coups")
def move(number: int) -> ResponseReturnValue:
    """Plays the move that a button means, or else asks an adult about an answer."""
    game, page = game_or_404(SavedTokenGame, number), url_for(".show", number=number)
    try:
        return play_move(game, lambda: _play(game), lambda: _draw(game), page)
    except DoubtError as doubt:
        return {"board": _draw(game, doubt.answer)}


@routes.post("/temps")
def keep_time(number: int) -> tuple[dict[str, int], int]:
    """Saves what is left of the time to solve."""
    return keep_seconds(game_or_404(SavedTokenGame, number))


def draw_board(
    game: SavedTokenGame, held: ClassRound | None, *, is_small: bool = False, doubt: MarkedAnswer | None = None
) -> Markup:
    """Draws a game's board. `held` is the round that it is a table of, and `doubt` an answer for an adult to decide."""
    match, size = game.state, {"petit": 1} if is_small else {}
    table = held and next((table for table, number in held.games.items() if number == game.number), None)
    name = "combat" if match.combat else match.round.phase.name.lower()
    if isinstance(match.combat, Combat) and match.combat.tied:
        name = "tie"
    if game.is_abandoned:
        name = "abandoned"
    address = url_for("playing.games.board", number=game.number, **size)  # type: ignore[arg-type]
    if held and is_small:  # the table counts its tokens again if its game is given up
        address = url_for("playing.combats.tile", number=held.number, table=table)
    shown = {
        "game": game,
        "match": match,
        "held": held,
        "table": table,
        "is_small": is_small,
        "moves": url_for("playing.games.move", number=game.number, **size),  # type: ignore[arg-type]
        "address": address,
        "last_marked": last_marked(game),
        **(_combat(game, match.combat, held) if match.combat else _riddles(game, doubt)),
    }
    return Markup(render_template(f"playing/boards/{name}.html", **shown))


def _draw(game: SavedTokenGame, doubt: MarkedAnswer | None = None) -> str:
    return draw_board(game, round_of(game), is_small="petit" in request.args, doubt=doubt)


def _play(game: SavedTokenGame) -> None:
    if request.form.get("move") == "undo":
        game.undo()
    else:
        game.play(_asked_step(game.state, game.chance()))


def _asked_step(match: Match, chance: Random) -> list[Move]:
    """Reads the moves that a button means. Whether they are legal is for the rules to say."""
    asked = request.form.get("move", "")
    if asked in _PLAIN_MOVES:
        return [_PLAIN_MOVES[asked]]
    if match.combat:
        return _in_combat(asked, match, match.combat, chance) or abort(400)
    return [*round_step(match.round, chance)]


def _in_combat(asked: str, match: Match, combat: AnyCombat, chance: Random) -> list[Move]:
    if asked == "turn-up" and not combat.over and combat.up is None:
        numbers = [] if match.setup.in_a_row else typed_numbers(most=1)
        return [TurnUp(numbers[0]) if numbers else next_creature(match, combat, chance)]
    if asked == "roll" and isinstance(combat, Combat) and not combat.over and combat.up and combat.pips is None:
        return [choose(combat, chance)]
    return forced_moves(combat) if asked == "place-all" else []


def _riddles(game: SavedTokenGame, doubt: MarkedAnswer | None) -> dict[str, Any]:
    match = game.state
    return riddles_shown(game, doubt) | {
        "frame": "playing/boards/frame.html",
        "clock": url_for("playing.games.keep_time", number=game.number),
        "pupils": dict(enumerate(seat.name for seat in match.setup.seats)),
        "tokens": [player.tokens for player in match.players],
    }


def _combat(game: SavedTokenGame, combat: AnyCombat, held: ClassRound | None) -> dict[str, Any]:
    legal = combat_moves(combat)
    shown = {
        "combat": combat,
        "is_team": isinstance(combat, TeamCombat),
        "face": _face(combat, held.creatures if held else known_creatures(banks())),
        "placeable": [skill for skill in Skill if Place(skill) in legal],
    }
    if isinstance(combat, TeamCombat):
        return shown
    return shown | {
        "rolled": last_roll(game),
        "must_place": must_place(combat),
        "may_stop": Stop() in legal,
        "is_forced": bool(forced_moves(combat)),
        "passed": just_passed_over(game, combat),
    }


def _face(combat: AnyCombat, creatures: Sequence[Creature]) -> _CreatureCard | None:
    """Returns the creature that is up, or else the one just defeated. One that has left the bank is drawn plain."""
    won = combat.trophies if isinstance(combat, TeamCombat) else combat.trophies[combat.seat]
    if (foe := combat.up or (won[-1] if won else None)) is None:
        return None
    free = combat.free if isinstance(combat, Combat) else foe.needs if combat.up else Tokens()
    known = next((each for each in creatures if each.name == foe.name), Creature)
    return _CreatureCard(foe, free, known.legend, *map(Markup, creature_svgs(known.habitat, known.picture)))
