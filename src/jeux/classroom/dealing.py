"""The choices that make a round: which riddles come first, who sits together, which creatures they fight."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from random import Random

from jeux.bank.model import Creature, Riddle
from jeux.classroom.history import Met
from jeux.classroom.model import MOST_BONUS, MOST_RIDDLES, Hand, Pupil
from jeux.table.deal import nearest_level

CREATURES_IN_A_ROW = 12

_USUAL_TABLE = 4
_SPARE = 3  # more are offered than a sheet takes, since a tall one may not fit


def is_new(riddle: Riddle, met: Mapping[int, Met], pupils: Collection[int]) -> bool:
    return riddle.number not in met or met[riddle.number].pupils.isdisjoint(pupils)


def in_order_of_need(riddles: Sequence[Riddle], met: Mapping[int, Met], pupils: Collection[int]) -> list[Riddle]:
    """Those new to the class, those new to these pupils, then by turns the most missed and the oldest.

    Those of the very last round come after all the others.
    """
    new = sorted((riddle for riddle in riddles if is_new(riddle, met, pupils)), key=lambda r: r.number in met)
    old = [riddle for riddle in riddles if not is_new(riddle, met, pupils)]
    last = max((met[riddle.number].last for riddle in old), default=0)
    earlier = [riddle for riddle in old if met[riddle.number].last < last]
    missed = sorted(earlier, key=lambda riddle: (-met[riddle.number].missed, met[riddle.number].last))
    oldest = sorted(earlier, key=lambda riddle: met[riddle.number].last)
    latest = sorted(old, key=lambda riddle: -met[riddle.number].missed)
    return list({r.number: r for r in chain(new, *zip(missed, oldest, strict=True), latest)}.values())


def offers(riddles: Sequence[Riddle], met: Mapping[int, Met], groups: Mapping[int, Collection[int]]) -> dict[int, Hand]:
    """The candidates of each level, for the pupils that `groups` gives it.

    Bonus riddles are of the level above (T5). If the class has that level, they are among its own, to spare the bank.
    """
    available = {riddle.level for riddle in riddles}

    def pile(level: int, pupils: Collection[int]) -> tuple[Riddle, ...]:
        return tuple(in_order_of_need([riddle for riddle in riddles if riddle.level == level], met, pupils))

    found = {}
    for level, pupils in groups.items():
        source = nearest_level(level, available) or level
        own, above = pile(source, pupils), pile(source + 1, {*pupils, *groups.get(source + 1, ())})
        bonus = above or own[MOST_RIDDLES - MOST_BONUS :]
        found[level] = Hand(own[: MOST_RIDDLES + _SPARE], bonus[: MOST_BONUS + 1])
    return found


def new_ones_first(hand: Hand, offer: Hand, met: Mapping[int, Met], pupils: Collection[int]) -> Hand:
    """No riddle returns, just because it is short, while a new one waits."""
    if all(riddle in hand.all for riddle in offer.riddles if is_new(riddle, met, pupils)):
        return hand
    return Hand(tuple(riddle for riddle in hand.riddles if is_new(riddle, met, pupils)), hand.bonus)


def seat(pupils: Sequence[Pupil], chance: Random) -> dict[int, int]:
    """Each pupil's table, in the order of the pile of sheets. A level sits together, to swap sheets."""
    shuffled = sorted(chance.sample(pupils, len(pupils)), key=lambda pupil: pupil.level)
    tables = max(1, (len(pupils) + _USUAL_TABLE // 2) // _USUAL_TABLE)
    return {pupil.id: 1 + rank * tables // len(pupils) for rank, pupil in enumerate(shuffled)}


def row_of_creatures(creatures: Sequence[Creature], chance: Random) -> tuple[Creature, ...]:
    """Shuffled (T7), but for a small one at the start, so that no table ends before it has won anything."""
    row = chance.sample(creatures, min(len(creatures), CREATURES_IN_A_ROW))
    first = min(row, key=lambda creature: creature.needs.total)
    return (first, *(creature for creature in row if creature is not first))
