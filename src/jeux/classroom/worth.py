"""Every sheet of a round is worth the same number of tokens, within two, so that the combat is fair to all.

A sheet's worth is what its riddles pay, without the bonuses. Rewards are changed by as few tokens as can be.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from jeux.classroom.choosing import difficulty
from jeux.core.messages import msg
from jeux.core.problems import Problem
from jeux.core.skills import ONE, Skill, Tokens
from jeux.riddles.bank import Riddle

TOLERANCE = 2
_MOST_REWARD = 6  # a riddle's heading has room for no more


def worth(riddles: Sequence[Riddle]) -> int:
    return sum(riddle.reward.total for riddle in riddles)


def uneven_worths(worths: Sequence[int]) -> list[Problem]:
    """Returns a warning if sheets of these worths are too far apart to be fair."""
    cause = msg("The sheets are worth from {least} to {most} tokens.", least=min(worths), most=max(worths))
    fix = msg("Give the shortest sheet more riddles, or the longest fewer.")
    return [Problem(cause, fix)] if max(worths) - min(worths) > TOLERANCE else []


def evened(sheets: Sequence[Sequence[Riddle]], with_short: Sequence[bool]) -> list[tuple[Riddle, ...]]:
    """Returns these sheets with worths within two of each other, or as near as their lengths allow.

    `with_short` says which of them also serve in their short form, which can pay only so much.
    """
    shortest = min(
        _short_length(sheet) if short else len(sheet) for sheet, short in zip(sheets, with_short, strict=True)
    )
    worths = [worth(sheet) for sheet in sheets]

    def within(least: int, value: int) -> int:
        return min(max(value, least), least + TOLERANCE)

    floors = range(max(map(len, sheets)) - TOLERANCE, shortest * _MOST_REWARD + 1) or [shortest * _MOST_REWARD]
    least = min(floors, key=lambda floor: (sum(abs(within(floor, each) - each) for each in worths), -floor))
    return [paying(sheet, within(least, each)) for sheet, each in zip(sheets, worths, strict=True)]


def short_form(riddles: Sequence[Riddle]) -> tuple[Riddle, ...]:
    """Returns the easier half of a sheet, in its order, with rewards raised to the worth of the whole.

    It takes more than half if half could not pay as much, as when a rich sheet serves a newcomer or another class.
    """
    length = max(_short_length(riddles), ceil((worth(riddles) - TOLERANCE) / _MOST_REWARD))
    easiest = sorted(range(len(riddles)), key=lambda rank: difficulty(riddles[rank]))[:length]
    return paying([riddles[rank] for rank in sorted(easiest)], worth(riddles))


def _short_length(riddles: Sequence[Riddle]) -> int:
    return ceil(len(riddles) / 2)


def paying(riddles: Sequence[Riddle], wanted: int) -> tuple[Riddle, ...]:
    """Raises the smallest rewards with the rarest skill, or lowers the largest, until the sheet is worth `wanted`."""
    rewards = [riddle.reward for riddle in riddles]
    wanted = min(max(wanted, len(rewards)), len(rewards) * _MOST_REWARD)
    while (held := sum(rewards, Tokens())).total != wanted:
        ranks = sorted(range(len(rewards)), key=lambda rank: (rewards[rank].total, -rank))
        if held.total < wanted:
            rewards[ranks[0]] += ONE[min(Skill, key=lambda skill: (held[skill], rewards[ranks[0]][skill]))]
        else:
            rewards[ranks[-1]] -= ONE[max(rewards[ranks[-1]], key=held.__getitem__)]
    return tuple(replace(riddle, reward=reward) for riddle, reward in zip(riddles, rewards, strict=True))
