"""This module deals the row of creatures that a round's tables fight, to the measure of what their sheets pay."""

from collections.abc import Sequence
from random import Random

from jeux.core.skills import Skill, Tokens
from jeux.riddles.bank import Creature

CREATURES_IN_A_ROW = 12

_WORTH_FOR_ALL = 19
"""Sheets that are worth so much can meet any creature. Each token less leaves out the largest that remains."""
_CHOICES = 3


def row_of_creatures(creatures: Sequence[Creature], sheets: Sequence[Tokens], chance: Random) -> tuple[Creature, ...]:
    """Shuffles a row (T7) that suits sheets with these rewards.

    The smallest creature comes first, so that no table ends before it has won anything. Each of the others is the one,
    of a few drawn, that best keeps the row's skills in step with the sheets', since a combat ends when one runs out.
    """
    tokens = sum(sheets, Tokens())
    too_large = max(0, _WORTH_FOR_ALL - round(tokens.total / len(sheets)))
    pile = sorted(creatures, key=lambda creature: creature.needs.total)
    pile = pile[: max(CREATURES_IN_A_ROW, len(pile) - too_large)]
    smallest = [creature for creature in pile if creature.needs.total == pile[0].needs.total]
    row: list[Creature] = []

    def strain(creature: Creature) -> float:
        needs = sum((each.needs for each in row), creature.needs)
        return max(needs[skill] / max(tokens[skill], 1) for skill in Skill) / needs.total

    while pile and len(row) < CREATURES_IN_A_ROW:
        among = pile if row else smallest
        row.append(min(chance.sample(among, min(_CHOICES, len(among))), key=strain))
        pile.remove(row[-1])
    return tuple(row)
