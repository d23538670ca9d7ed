"""The moves that need no decision, for whoever keeps the game: the prompts or a page."""

from random import Random

from jeux.game import combat as rules
from jeux.game.bots import choose
from jeux.game.combat import Combat, Place, Stop, TurnUp
from jeux.game.match import AnyCombat, Match, Move
from jeux.skills import Tokens
from jeux.table import round as riddle_round
from jeux.table.round import Round, Take


def dealt_cards(played: Round, seat: int, count: int, chance: Random) -> list[Move]:
    moves: list[Move] = []
    while len(moves) < count and (cards := played.cards_to_take(seat)):
        moves.append(move := Take(seat, chance.choice(cards).front.number))
        played = riddle_round.apply(played, move)
    return moves


def next_creature(match: Match, combat: AnyCombat, chance: Random) -> Move:
    """The next of a printed row, or else any of the pile."""
    return TurnUp(combat.pile[0].number) if match.setup.in_a_row else choose(combat, chance)


def forced_moves(combat: AnyCombat | None) -> list[Move]:
    """Nothing is asked when there is only one way to place."""
    if not isinstance(combat, Combat) or combat.over or combat.up is None or combat.pips is None:
        return []
    only, *others = rules.placements(combat)
    return [] if others else placing(combat, only)


def placing(combat: Combat, tokens: Tokens) -> list[Move]:
    """A handful that leaves pips, and does not defeat the creature, ends the turn."""
    moves: list[Move] = []
    for skill in tokens:
        moves.append(Place(skill))
        combat = rules.apply(combat, Place(skill))
    return [*moves, Stop()] if Stop() in rules.legal_moves(combat) else moves
