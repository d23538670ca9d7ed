"""The deal decides the levels of the cards that the players take (T1 to T3, T5)."""

from collections.abc import Collection, Sequence

from jeux.riddles.bank import LEVELS

CARDS_IN_A_HAND = 5

Levels = tuple[int, ...]
"""A hand has one of these levels for each of its cards."""


def hand_levels(levels: Sequence[int]) -> Levels:
    """Spreads five cards over those levels as evenly as can be: 1 and 2 give three of level 1 and two of level 2."""
    return tuple(sorted(levels[card % len(levels)] for card in range(CARDS_IN_A_HAND)))


def suggested_level(age: int) -> int:
    """Returns the level to suggest for a first game at that age (T3)."""
    return 1 if age < 12 else 2 if age < 14 else 3


def nearest_level(wanted: int, available: Collection[int]) -> int | None:
    """Returns the available level that is nearest to the wanted one and, of two as near, the higher."""
    return min(available, key=lambda level: (abs(level - wanted), -level), default=None)


def bonus_level(highest: int, available: Collection[int]) -> int | None:
    """Returns the level of the bonus card for a player whose highest card is of that level (T5)."""
    return nearest_level(min(highest + 1, LEVELS[-1]), available)
