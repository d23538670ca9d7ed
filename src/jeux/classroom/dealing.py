"""This module deals a class's next round: which riddles come first, who sits together, and what they fight."""

import sqlite3
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from random import Random
from typing import NamedTuple

from jeux.classroom.copies import kept_riddle
from jeux.classroom.hands import Hand
from jeux.classroom.rounds import MOST_BONUS, MOST_RIDDLES
from jeux.games.deal import nearest_level
from jeux.riddles.bank import Creature

CREATURES_IN_A_ROW = 12

_SPARE = 2  # more are offered than a sheet takes, since a tall one may not fit


@dataclass
class RiddlePast:
    """The class has had this riddle before, and these `pupils` were given it.

    `last` is the rank in time of the latest round that had it. The key and the counts are that round's.
    """

    pupils: set[int] = field(default_factory=set)
    last: int = 0
    key: str = ""
    right: int = 0
    marked: int = 0

    @property
    def missed(self) -> float:
        """Returns the share of those who had it in the latest round and did not solve it."""
        return 1 - self.right / self.marked if self.marked else 0


class Offer(NamedTuple):
    """An offer has the numbers of the riddles that a level's sheet may take, in order of priority."""

    riddles: list[int]
    bonus: list[int]


def riddles_met(database: sqlite3.Connection) -> dict[int, RiddlePast]:
    """Returns what the class has had of each riddle, by number, in rounds of any kind. An absent pupil had none."""
    met: dict[int, RiddlePast] = {}
    ranks: dict[int, int] = {}
    for round_number, number, copy, pupil, verdict, is_bonus in database.execute(
        "SELECT answers.round, number, answers.riddle, answers.pupil, verdict, bonus FROM answers"
        " JOIN rounds ON rounds.id = answers.round"
        " JOIN riddles ON riddles.id = answers.riddle LEFT JOIN sheets USING (round, pupil)"
        " WHERE cancelled IS NULL AND absent IS NOT 1 ORDER BY julianday(held), abs(answers.round), answers.round"
    ).fetchall():
        past = met.setdefault(number, RiddlePast())
        if (rank := ranks.setdefault(round_number, len(ranks) + 1)) > past.last:
            past.last, past.right, past.marked = rank, 0, 0
            past.key = kept_riddle(database, copy).answer.written
        past.pupils.add(pupil)
        if verdict in ("right", "wrong") or (verdict == "blank" and not is_bonus):
            past.marked += 1
            past.right += verdict == "right"
    return met


def offers(
    levels: Mapping[int, int], met: Mapping[int, RiddlePast], groups: Mapping[int, Collection[int]]
) -> dict[int, Offer]:
    """Returns each level's offer. `levels` has each riddle's level, by number, and `groups` has each level's pupils.

    Bonus riddles are of the level above (T5). If the class has that level, they are among its own, to spare the bank.
    """

    def pile(level: int, pupils: Collection[int]) -> list[int]:
        return _in_order_of_need([number for number in levels if levels[number] == level], met, pupils)

    found = {}
    for level, pupils in groups.items():
        source = nearest_level(level, set(levels.values())) or level
        own, above = pile(source, pupils), pile(source + 1, {*pupils, *groups.get(source + 1, ())})
        bonus = above or own[MOST_RIDDLES - MOST_BONUS :]
        found[level] = Offer(own[: MOST_RIDDLES + _SPARE], bonus[: MOST_BONUS + 1])
    return found


def is_new(number: int, met: Mapping[int, RiddlePast], pupils: Collection[int]) -> bool:
    """Returns whether none of these pupils has had this riddle."""
    return number not in met or met[number].pupils.isdisjoint(pupils)


def new_ones_first(hand: Hand, offer: Offer, met: Mapping[int, RiddlePast], pupils: Collection[int]) -> Hand:
    """Takes the old riddles out of a hand while a new one waits: none returns just because it is short."""
    waiting = set(offer.riddles) - {riddle.number for riddle in hand.all}
    if not any(is_new(number, met, pupils) for number in waiting):
        return hand
    return Hand(tuple(riddle for riddle in hand.riddles if is_new(riddle.number, met, pupils)), hand.bonus)


def row_of_creatures(creatures: Sequence[Creature], chance: Random) -> tuple[Creature, ...]:
    """Shuffles a row (T7), but puts a small creature first, so that no table ends before it has won anything."""
    row = chance.sample(creatures, min(len(creatures), CREATURES_IN_A_ROW))
    first = min(row, key=lambda creature: creature.needs.total)
    return (first, *(creature for creature in row if creature is not first))


def _in_order_of_need(numbers: Sequence[int], met: Mapping[int, RiddlePast], pupils: Collection[int]) -> list[int]:
    """Sorts riddles: new to the class, new to these pupils, then by turns the most missed and the oldest.

    Those of the very last round come after all the others.
    """
    new = sorted((number for number in numbers if is_new(number, met, pupils)), key=met.__contains__)
    old = [number for number in numbers if not is_new(number, met, pupils)]
    last = max((met[number].last for number in old), default=0)
    earlier = [number for number in old if met[number].last < last]
    missed = sorted(earlier, key=lambda number: (-met[number].missed, met[number].last))
    oldest = sorted(earlier, key=lambda number: met[number].last)
    latest = sorted(old, key=lambda number: -met[number].missed)
    return list(dict.fromkeys(chain(new, *zip(missed, oldest, strict=True), latest)))
