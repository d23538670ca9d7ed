"""A player that chooses among the legal moves, as anyone at the table does."""

from functools import partial
from operator import attrgetter
from random import Random

from jeux.core.skills import Skill
from jeux.games.tokens.combat import Combat, CombatMove, Place, Stop
from jeux.games.tokens.match import AnyCombat, combat_moves

_COUNT = {skill: attrgetter(skill.value) for skill in Skill}


def choose(combat: AnyCombat, chance: Random) -> CombatMove:
    """Dice and draws are left to chance."""
    moves = combat_moves(combat)
    if not isinstance(combat, Combat) or not isinstance(moves[0], Place):
        return chance.choice(moves)
    if combat.may_stop and not _can_win(combat):
        return Stop()  # tokens left on a creature only help the next player
    if len(moves) == 1:
        return moves[0]
    # Fill the spaces that the others could fill, and leave those that only this hand can.
    places = [move for move in moves if isinstance(move, Place)]
    return max(places, key=partial(_held_by_others_more, combat))


def _can_win(combat: Combat) -> bool:
    return combat.free.total <= (combat.pips or 0) and combat.hand & combat.free == combat.free


def _held_by_others_more(combat: Combat, move: Place) -> int:
    held: list[int] = list(map(_COUNT[move.skill], combat.hands))
    return sum(held) - 2 * held[combat.seat]
