"""What needs no decision, for whoever keeps the game: the prompts or a page."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil
from random import Random

from jeux.core.skills import Tokens
from jeux.games import round as riddle_round
from jeux.games.deal import CARDS_IN_A_HAND
from jeux.games.round import Round, RoundMove, Take
from jeux.games.tokens import combat as rules
from jeux.games.tokens.bots import choose
from jeux.games.tokens.combat import Combat, Place, Stop, TurnUp
from jeux.games.tokens.match import AnyCombat, Match, Move


def copies_needed(short: Mapping[int, int], piles: Counter[int], copies: int = 1) -> int | None:
    """How many prints make up for these `shortages` (T2). None if a hand would hold the same card twice."""
    if any(piles[level] < CARDS_IN_A_HAND for level in short):
        return None
    return max(ceil(needed * copies / piles[level]) for level, needed in short.items())


def card_numbers(typed: str) -> list[int] | None:
    """None if anything else was typed."""
    is_numbers = re.fullmatch(r"([0-9]{1,5}([\s,;]+|$))*", typed)
    return list(map(int, re.findall("[0-9]+", typed))) if is_numbers else None


def dealt_cards(played: Round, seat: int, numbers: Sequence[int], chance: Random) -> list[RoundMove]:
    """Those cards or, with no number, all that the player may take, at random."""
    if numbers:
        return [Take(seat, number) for number in numbers]
    moves: list[RoundMove] = []
    count = len(played.levels_to_take(seat))
    while len(moves) < count and (cards := played.cards_to_take(seat)):
        moves.append(move := Take(seat, chance.choice(cards).front.number))
        played = riddle_round.apply(played, move)
    return moves


def seconds_to_solve(match: Match, left: float | None) -> float:
    """`left` is what was saved. A time that was up, and was then undone, gives one more minute."""
    return match.setup.seconds if left is None else left or 60


def seat_to_mark(played: Round) -> int:
    return next(seat for seat in played.seats if played.unmarked(seat))


def next_creature(match: Match, combat: AnyCombat, chance: Random) -> Move:
    """The next of a printed row, or else any of the pile."""
    return TurnUp(combat.pile[0].number) if match.setup.in_a_row else choose(combat, chance)


def forced_moves(combat: AnyCombat | None) -> list[Move]:
    """Nothing is asked when there is only one way to place."""
    if not isinstance(combat, Combat) or combat.over or combat.up is None or combat.pips is None:
        return []
    only, *others = rules.placements(combat)
    return [] if others else placing(combat, only)


def passed_over(before: Combat, after: Combat) -> list[str]:
    """Those who lose their turn in one move, having no token that fits (T11)."""
    if after.over or after.up is None or after.pips is not None:
        return []
    count, first = len(after.names), before.seat + (before.pips is not None)
    return [after.names[seat % count] for seat in range(first, first + (after.seat - first) % count)]


def placing(combat: Combat, tokens: Tokens) -> list[Move]:
    """A handful that leaves pips, and does not defeat the creature, ends the turn."""
    moves: list[Move] = []
    for skill in tokens:
        moves.append(Place(skill))
        combat = rules.apply(combat, Place(skill))
    return [*moves, Stop()] if Stop() in rules.legal_moves(combat) else moves
