"""From a button of the board to the moves that it means. Whether they are legal is for the rules to say."""

from random import Random

from flask import abort, request

from jeux.core.skills import Skill
from jeux.games.tokens.bots import choose
from jeux.games.tokens.combat import Combat, Place, Roll, Stop, TurnUp
from jeux.games.tokens.match import AnyCombat, Match, Move, forced_moves, next_creature
from jeux.web.pages.playing.riddles import round_step, typed_numbers

_PLAIN_MOVES: dict[str, Move] = {
    **{f"roll-{pips}": Roll(pips) for pips in range(1, 7)},
    **{f"place-{skill}": Place(skill) for skill in Skill},
    "stop": Stop(),
}


def asked_step(match: Match, chance: Random) -> list[Move]:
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
