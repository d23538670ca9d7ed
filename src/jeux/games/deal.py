"""Which cards the players take (T1 to T3, T5)."""

from collections import Counter
from collections.abc import Collection, Sequence

from jeux.riddles.bank import LEVELS

CARDS_IN_A_HAND = 5

Levels = tuple[int, ...]
"""The level of each card of a hand."""


def hand_levels(levels: Sequence[int]) -> Levels:
    """Five cards from one level or several, as evenly as can be: 1 and 2 give three of level 1 and two of level 2."""
    return tuple(sorted(levels[card % len(levels)] for card in range(CARDS_IN_A_HAND)))


def suggested_level(age: int) -> int:
    """For a first game (T3)."""
    return 1 if age < 12 else 2 if age < 14 else 3


def nearest_level(wanted: int, available: Collection[int]) -> int | None:
    """Of two as near, the higher."""
    return min(available, key=lambda level: (abs(level - wanted), -level), default=None)


def bonus_level(highest: int, available: Collection[int]) -> int | None:
    """T5."""
    return nearest_level(min(highest + 1, LEVELS[-1]), available)


def shortages(hands: Sequence[Levels], piles: Counter[int], rounds: int = 1) -> dict[int, int]:
    """How many cards the table needs from each pile that is too small for it (T2)."""
    needed = Counter(level for hand in hands for level in hand * rounds)
    return {level: count for level, count in sorted(needed.items()) if count > piles[level]}


def mixed(hands: Sequence[Levels], piles: Counter[int], rounds: int = 1) -> list[Levels] | None:
    """The nearest hands that the piles can give, dealt a card at a time so that all share the change (T2)."""
    left = Counter({level: count // rounds for level, count in piles.items()})
    given: list[list[int]] = [[] for _ in hands]
    for card in range(CARDS_IN_A_HAND):
        for hand, levels in zip(hands, given, strict=True):
            level = nearest_level(hand[card], +left)
            if level is None:
                return None
            levels.append(level)
            left[level] -= 1
    return [tuple(sorted(levels)) for levels in given]
