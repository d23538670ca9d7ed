"""This module chooses the riddles of one group of pupils, from what the catalogue tells of them and what they have met.

Every candidate is ranked by a list of wishes, the strongest first, so a wish gives way only when the bank leaves no
choice. The last of them is a lot that the class's code fixes. A week is one round of the class.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from hashlib import sha256
from operator import le
from typing import NamedTuple

from jeux.classroom.hands import Group
from jeux.classroom.past import Met, Past, Results
from jeux.core.skills import Tokens
from jeux.games.deal import nearest_level
from jeux.riddles.bank import AGES_OF_LEVEL, Riddle, RiddleSummary

USUAL_RIDDLES = 6
WEEKS_IN_A_YEAR = 30
FAMILY_WEEKS = 8
"""No run of so many weeks holds two riddles of one family."""

Candidate = Riddle | RiddleSummary

_EASY, _MEDIUM, _HARD = 1, 2, 3
_MOST_IDEAS_BACK = 2
_YEARS_OF_A_STEP = 2
_ADULT_AGES = (15, 16)  # from there on, the level says more than the age


class Lean(IntEnum):
    """A group's latest results make its round so much easier or harder."""

    MUCH_EASIER = -2
    EASIER = -1
    USUAL = 0
    HARDER = 1

    @classmethod
    def after(cls, results: Results) -> "Lean":
        if not results.is_enough:
            return cls.USUAL
        share = results.right / results.marked
        return cls.MUCH_EASIER if share < 0.3 else cls.EASIER if share < 0.5 else cls(share >= 0.8)


_MIXES = {
    Lean.MUCH_EASIER: (1, 1, 1, 1, 2, 2),
    Lean.EASIER: (1, 1, 1, 2, 2, 3),
    Lean.USUAL: (1, 1, 2, 2, 3, 3),
    Lean.HARDER: (1, 2, 2, 3, 3, 3),
}


class Suits(IntEnum):
    """A riddle suits a group this well. A `NEAR` one is for a year more or less, or for its age at another level."""

    WELL = 0
    NEAR = 1
    BADLY = 2


@dataclass(frozen=True)
class Wishes:
    """The teacher wishes this of a round. The `barred` riddles are never chosen.

    Riddles that she has `named` are taken in that order, whatever their ages.
    """

    topics: Collection[str] = ()
    favourites: Collection[int] = ()
    barred: Collection[int] = ()
    named: Sequence[int] = ()


class Choice(NamedTuple):
    """A choice has the numbers of a sheet's riddles and of its bonuses, in the order in which they are printed."""

    riddles: tuple[int, ...]
    bonus: tuple[int, ...] = ()

    @property
    def all(self) -> tuple[int, ...]:
        return (*self.riddles, *self.bonus)

    def swapped(self, old: int, new: int | None) -> "Choice":
        """Returns the same choice with `new` in the place of `old`, or with that place gone."""
        return Choice(*(tuple(n for each in part if (n := new if each == old else each) is not None) for part in self))


def difficulty(riddle: Candidate) -> int:
    """Returns a riddle's difficulty, from 1 to 3. If it states none, its reward tells."""
    return riddle.difficulty or min(riddle.reward.total, _HARD)


def is_own(riddle: Candidate) -> bool:
    """Tells whether the teacher brought this riddle, which is so of any that is not shipped."""
    return riddle.deck is None


def _main_topic(riddle: Candidate) -> str:
    return riddle.topics[0] if riddle.topics else ""


def _by_week_then_missed(met: Met) -> tuple[int, bool]:
    return met.week, met.is_missed


def _unevenness(tokens: Tokens) -> int:
    """Returns how far the rarest skill is behind the commonest. A combat ends early for want of one skill."""
    counts = tokens.by_skill().values()
    return max(counts) - min(counts)


class Chooser:
    """A chooser deals to a group that has this `past`. Its `level` is the nearest to the group's that the bank has."""

    def __init__(self, bank: Mapping[int, Candidate], group: Group, past: Past, wishes: Wishes, seed: str) -> None:
        self.bank, self.group, self.past, self.wishes = bank, group, past, wishes
        allowed = [riddle for riddle in bank.values() if riddle.number not in wishes.barred]
        self.level = nearest_level(group.level, {riddle.level for riddle in allowed}) or group.level
        self.age = group.age if self.level == group.level and not wishes.named else None
        self.lean = Lean.after(past.results)
        self._seed = f"{seed} {group.level} {group.age}"
        self._pool = [riddle for riddle in allowed if self._may_serve(riddle)]
        self._harder = {riddle.number for riddle in allowed if self._is_a_step_harder(riddle)}
        self._left = [r for r in self._pool if self.suits(r) is Suits.WELL and r.number not in past.riddles]
        self._left_in_family = Counter(riddle.family for riddle in self._left if riddle.family)
        self._left_in_topic = Counter(riddle.topics[0] for riddle in self._left if riddle.topics)
        self._missed_topics = self._topics_to_take_up()

    def deal(self, count: int, bonuses: int) -> Choice:
        """Returns so many riddles, the easy ones first, and so many bonuses, or as many as there are."""
        hand: list[Candidate] = []
        places = self.difficulties(count, self.lean)
        while places and (best := self._best(hand, places)):
            hand.append(best)
            places.remove(min(places, key=lambda place: abs(place - self.felt_difficulty(best))))
        riddles = self.in_order(riddle.number for riddle in hand)
        for place in self._bonus_difficulties()[:bonuses]:
            hand += filter(None, [self._best_bonus(hand, place, ())])
        return Choice(riddles, self.in_order(riddle.number for riddle in hand[len(riddles) :]))

    def like(self, number: int, choice: Choice, without: Collection[int] = ()) -> int | None:
        """Returns the best riddle to take this one's place: as hard and, if it can be, on the same topic."""
        others, old = [self.bank[n] for n in choice.all if n != number], self.bank[number]
        if number in choice.bonus:
            best = self._best_bonus(others, difficulty(old), {number, *without})
        else:
            hand = others[: len(choice.riddles) - 1]
            best = self._best(hand, [self.felt_difficulty(old)], {number, *without}, others[len(hand) :], old.topics)
        return best.number if best else None

    def is_as_good(self, new: int, old: int) -> bool:
        """Tells whether one riddle can take another's place with no loss to the teacher or the group."""

        def faults(riddle: Candidate) -> tuple[int, ...]:
            is_wished = riddle.number in self.wishes.favourites or is_own(riddle) or self.takes_up(riddle)
            is_old, is_off_topic = riddle.number in self.past.riddles, not self.is_on_topic(riddle)
            return not is_wished, is_old, is_off_topic, self.is_resting(riddle), self.suits(riddle)

        pair = self.bank[new], self.bank[old]
        return difficulty(pair[0]) == difficulty(pair[1]) and all(map(le, *map(faults, pair)))

    def in_order(self, numbers: Iterable[int]) -> tuple[int, ...]:
        """Sorts by difficulty. Her own lead their difficulty, and the whole sheet if they state none.

        Riddles that she has named stay in her order.
        """
        if self.wishes.named:
            return tuple(sorted(numbers, key=self.wishes.named.index))
        riddles = (self.bank[number] for number in numbers)
        return tuple(r.number for r in sorted(riddles, key=lambda r: (r.difficulty or 0, not is_own(r), r.number)))

    def difficulties(self, count: int, lean: Lean) -> list[int]:
        """Returns the difficulties to aim at, of which the first is easy.

        The usual ones follow what is left, so that June's sheets are like September's. While the bank can last the
        year, an easy riddle is kept for each week to come, and what the year cannot do without is spread over it.
        """
        younger = [r for r in self._pool if lean < Lean.USUAL and self._eases(r) and r.number not in self.past.riddles]
        left = sorted(map(self.felt_difficulty, (*self._left, *younger)))
        mix = left if lean is Lean.USUAL and len(left) >= count else _MIXES[lean]
        places = [_EASY, *(mix[int((rank + 0.5) / count * len(mix))] for rank in range(1, count))]
        weeks = WEEKS_IN_A_YEAR - self.past.weeks
        spare = len(left) - weeks * count
        if weeks > 0 and spare >= 0:
            most_easy, least_hard = max(1, left.count(_EASY) - weeks + 1), (left.count(_HARD) - spare) // weeks
            for rank in range(min(count, (left.count(_EASY) - spare) // weeks)):
                places[rank] = _EASY
            for rank in range(most_easy, count):
                places[rank] = max(places[rank], _MEDIUM)
            for rank in range(max(1, count - least_hard), count):
                places[rank] = _HARD
        return places

    def felt_difficulty(self, riddle: Candidate) -> int:
        """Returns how hard a riddle is for this group. One for younger pupils is a step easier."""
        return max(_EASY, difficulty(riddle) - self._eases(riddle))

    def suits(self, riddle: Candidate) -> Suits:
        if self.age is None or not riddle.ages:
            return Suits.WELL if riddle.level == self.level else Suits.BADLY
        age = min(max(self.age, _ADULT_AGES[0]) if self.level == 4 else self.age, _ADULT_AGES[1])
        years = min(max(riddle.ages[0] - each, each - riddle.ages[1], 0) for each in (age, self.age))
        if riddle.level == self.level and not years:
            return Suits.WELL
        return Suits.NEAR if years <= 1 else Suits.BADLY

    def is_on_topic(self, riddle: Candidate) -> bool:
        return not self.wishes.topics or any(topic in self.wishes.topics for topic in riddle.topics)

    def is_resting(self, riddle: Candidate) -> bool:
        """Tells whether the group met this riddle's family too lately to meet it again."""
        met = self.past.families.get(riddle.family)
        return met is not None and self.past.weeks + 1 - met.week < FAMILY_WEEKS

    def takes_up(self, riddle: Candidate) -> int | None:
        """Returns the number of the missed riddle whose idea this other one brings back, if there is one."""
        if riddle.number in self.past.riddles:
            return None
        met = self.past.families.get(riddle.family)
        return met.number if met and met.is_missed else self._missed_topics.get(_main_topic(riddle))

    def _topics_to_take_up(self) -> dict[str, int]:
        """Returns the missed riddles whose family has no other left, by main topic, until that topic is met again."""
        known = sorted((met for met in self.past.riddles.values() if met.number in self.bank), key=_by_week_then_missed)
        latest = {_main_topic(self.bank[met.number]): met for met in known}
        return {
            topic: met.number
            for topic, met in latest.items()
            if topic and met.is_missed and not self._left_in_family[self.bank[met.number].family]
        }

    def _eases(self, riddle: Candidate) -> bool:
        """Tells whether a riddle is for pupils who are a year younger."""
        return bool(self.age and riddle.ages and riddle.ages[1] == self.age - 1)

    def _may_serve(self, riddle: Candidate) -> bool:
        return riddle.level == self.level or self.suits(riddle) is not Suits.BADLY

    def _is_a_step_harder(self, riddle: Candidate) -> bool:
        if not riddle.ages or self.wishes.named:
            return riddle.level == self.level + 1
        age = self.age or AGES_OF_LEVEL[self.level][0]
        is_older = age < riddle.ages[0] or riddle.level > self.level
        return is_older and riddle.ages[0] <= age + _YEARS_OF_A_STEP and 0 <= riddle.level - self.level <= 1

    def _bonus_difficulties(self) -> tuple[int, int]:
        """Returns what to aim at. Riddles for older pupils are hard enough when they are easy for those."""
        if self.age is None and self.level == 1:
            return _MEDIUM, _HARD
        return _EASY, _MEDIUM if self.lean > Lean.USUAL else _EASY

    def _best(
        self,
        hand: Sequence[Candidate],
        places: Sequence[int],
        without: Collection[int] = (),
        bonus: Sequence[Candidate] = (),
        like: Sequence[str] = (),
    ) -> Candidate | None:
        """Returns the best riddle for one of the `places` that a hand has left. `like` has a swapped one's topics."""
        taken = {*without, *(riddle.number for riddle in (*hand, *bonus))}
        families = {riddle.family for riddle in (*hand, *bonus) if riddle.family}
        tokens = sum((riddle.reward for riddle in hand), Tokens())
        topics, strands = Counter(t for r in hand for t in self._focus(r)), Counter(r.strand for r in hand)
        ideas_back = set(filter(None, map(self.takes_up, hand)))
        misses = {each: min(abs(place - each) for place in places) for each in (_EASY, _MEDIUM, _HARD)}
        named = {number: rank for rank, number in enumerate(self.wishes.named)}

        def strong(riddle: Candidate) -> tuple[object, ...]:
            suits = self.suits(riddle)
            return (
                suits is Suits.BADLY,
                self._staleness(riddle),
                named.get(riddle.number, 0),
                not is_own(riddle) and riddle.family in families,
                not self.is_on_topic(riddle),
                not is_own(riddle),
                riddle.family in families,
                self.is_resting(riddle),
                suits is Suits.NEAR and not (self.lean < Lean.USUAL and self._eases(riddle)),
                misses[self.felt_difficulty(riddle)] if riddle.difficulty else 0,
                suits,
            )

        def weak(riddle: Candidate) -> tuple[object, ...]:
            return (
                riddle.number not in self.wishes.favourites,
                (self.takes_up(riddle) not in (None, *ideas_back)) != (len(ideas_back) < _MOST_IDEAS_BACK),
                not any(topic in like[:1] for topic in riddle.topics),
                sum(topics[topic] for topic in self._focus(riddle)),
                strands[riddle.strand] > 1 and bool(riddle.strand),
                riddle.number if is_own(riddle) else 0,
                # Large families and topics are begun early, or the last weeks would be left with nothing else.
                -self._left_in_family[riddle.family],
                riddle.number in self.past.of_the_class,
                _unevenness(tokens + riddle.reward),
                -(self._left_in_topic[riddle.topics[0]] // USUAL_RIDDLES) if riddle.topics else 0,
                self._lot(riddle),
            )

        ranked = [(strong(riddle), riddle) for riddle in self._pool if riddle.number not in taken]
        best = min((rank for rank, _ in ranked), default=None)
        return min((riddle for rank, riddle in ranked if rank == best), key=weak, default=None)

    def _best_bonus(self, hand: Sequence[Candidate], place: int, without: Collection[int]) -> Candidate | None:
        """Takes a bonus from the next ages, so that it costs the year no riddle, or else the hardest of this age."""
        taken, families = {*without, *(r.number for r in hand)}, {r.family for r in hand if r.family}
        numbers = self._harder.union(r.number for r in self._pool if self.suits(r) is Suits.WELL) - taken

        def rank(riddle: Candidate) -> tuple[object, ...]:
            is_harder = riddle.number in self._harder
            return (
                self._staleness(riddle),
                riddle.family in families or self.is_resting(riddle),
                not is_harder,
                is_own(riddle),
                not self.is_on_topic(riddle),
                abs(difficulty(riddle) - (place if is_harder else _HARD)),
                riddle.number not in self.wishes.favourites,
                self._left_in_family[riddle.family],
                any(self._focus(riddle) == self._focus(other) for other in hand),
                riddle.number in self.past.of_the_class,
                riddle.number if is_own(riddle) else self._lot(riddle),
            )

        return min((self.bank[number] for number in numbers), key=rank, default=None)

    def _staleness(self, riddle: Candidate) -> tuple[int, ...]:
        """Ranks the new first, then those that were missed, then the oldest. Last week's come after all the others."""
        met = self.past.riddles.get(riddle.number)
        return (1, met.week == self.past.weeks, not met.is_missed, met.week) if met else (0,)

    def _focus(self, riddle: Candidate) -> Sequence[str]:
        """Returns the topics that a riddle stands for on this sheet: those that were asked for, or its main one."""
        return [topic for topic in riddle.topics if topic in self.wishes.topics] or riddle.topics[:1]

    def _lot(self, riddle: Candidate) -> int:
        return int.from_bytes(sha256(f"{self._seed} {riddle.number}".encode()).digest()[:8], "big")
