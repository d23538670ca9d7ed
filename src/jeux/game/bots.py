"""A player that chooses among the legal moves, as anyone at the table does."""

from random import Random

from jeux.game.combat import Combat, CombatMove, Place, Stop
from jeux.game.match import AnyCombat, combat_moves


def choose(combat: AnyCombat, chance: Random) -> CombatMove:
    """Dice and draws are left to chance."""
    moves = combat_moves(combat)
    if not isinstance(combat, Combat) or not isinstance(moves[0], Place):
        return chance.choice(moves)
    can_win = combat.free.total <= (combat.pips or 0) and combat.hand & combat.free == combat.free
    if combat.may_stop and not can_win:
        return Stop()  # tokens left on a creature only help the next player
    # Fill the spaces that the others could fill, and leave those that only this hand can.
    places = [move for move in moves if isinstance(move, Place)]
    if len(places) == 1:
        return places[0]
    return max(places, key=lambda move: sum(hand[move.skill] for hand in combat.hands) - 2 * combat.hand[move.skill])
