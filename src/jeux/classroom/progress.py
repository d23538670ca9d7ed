"""This module works out how a class and its pupils have done, in rounds of every kind, and what should come next."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from itertools import takewhile
from typing import Literal, NamedTuple, TypeVar

from jeux.classroom.pupils import Pupil
from jeux.core.messages import Message, msg
from jeux.core.strands import STRANDS
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import LEVELS
from jeux.riddles.topics import all_topics

_MOST_ROUNDS = 3
_FEWEST_ROUNDS = 2
_FEWEST_RIDDLES = 12
_UP_PERCENT = 80
_DOWN_PERCENT = 30
_AGE_UP = {8: 10, 9: 10, 10: 12, 11: 12, 12: 14, 13: 14}
_AGE_DOWN = {10: 9, 11: 9, 12: 11, 13: 11, 14: 13, 15: 13, 16: 14, 17: 15, 18: 16}
"""Riddles are written for two years at a time, so a step goes to the nearest age that has other riddles."""
_RECENT_ROUNDS = 8
_FEWEST_FOR_A_TOPIC = 3
_WEAK_PERCENT = 60
_MOST_WEAK_TOPICS = 3
_Group = TypeVar("_Group")

RULE = msg(
    "The rule looks at a pupil's last {most} marked rounds at their level, and needs {rounds} rounds and {riddles} "
    "riddles. Up: {up} % or more of the riddles given are right. Down: {down} % or less.",
    most=_MOST_ROUNDS,
    rounds=_FEWEST_ROUNDS,
    riddles=_FEWEST_RIDDLES,
    up=_UP_PERCENT,
    down=_DOWN_PERCENT,
)
TOPIC_RULE = msg(
    "A topic is to be worked on if under {percent} % of its riddles were right in the last {rounds} marked rounds. "
    "A riddle may count for several topics.",
    percent=_WEAK_PERCENT,
    rounds=_RECENT_ROUNDS,
)
STRAND_NAMES = {**STRANDS, "": msg("other")}
KIND_NAMES = {"class": msg("whole class"), "sheets": msg("marked sheets"), "game": msg("game")}


class Dates(NamedTuple):
    """These dates span some days, with both ends included. None leaves that end open."""

    first: date | None = None
    last: date | None = None

    def include(self, day: date) -> bool:
        return (self.first or day) <= day <= (self.last or day)


class DatedRound(NamedTuple):
    """Rounds sort by day, then by the `order` in which they were held. A game's round has no `number`."""

    day: date
    order: int
    number: int | None
    kind: Literal["class", "sheets", "game"]


class GivenRiddle(NamedTuple):
    """This riddle was given to a pupil, and is no bonus.

    No verdict means not yet marked. No strand means a blank whose riddle the sheet does not name.
    """

    level: int
    strand: str | None
    verdict: Verdict | None
    topics: tuple[str, ...] = ()


@dataclass(frozen=True)
class Participation:
    """A participation, or `part` for short, is what one pupil did in one round.

    `sheet_level` and `sheet_age` are the pupil's on that day, which only a class's round knows. `points` are the
    combat's, and `bonus` counts the bonus riddles that are right. The marking `is_begun` once a riddle has a verdict.
    """

    round: DatedRound
    pupil: int
    riddles: tuple[GivenRiddle, ...]
    sheet_level: int | None = None
    absent: bool = False
    points: int | None = None
    bonus: int = 0
    is_begun: bool = True
    sheet_age: int | None = None


@dataclass(frozen=True)
class Tally:
    """A tally counts the riddles that had each outcome. `absent` counts sheets, whose riddles count nowhere.

    `given` is what the score is out of: all the riddles of the sheets whose marking is begun. `bonus` counts the bonus
    riddles that are right, which no other count includes.
    """

    right: int = 0
    wrong: int = 0
    review: int = 0
    blank: int = 0
    unmarked: int = 0
    absent: int = 0
    points: int | None = None
    given: int = 0
    bonus: int = 0

    @classmethod
    def of(cls, parts: Collection[Participation]) -> "Tally":
        """Counts the outcomes of these participations."""
        present = [part for part in parts if not part.absent]
        verdicts = Counter(riddle.verdict for part in present for riddle in part.riddles)
        points = [part.points for part in present if part.points is not None]
        return cls(
            **{verdict.value: verdicts[verdict] for verdict in Verdict},
            unmarked=verdicts[None],
            absent=len(parts) - len(present),
            points=sum(points) if points else None,
            given=sum(len(part.riddles) for part in present if part.is_begun),
            bonus=sum(part.bonus for part in present),
        )

    @property
    def attempted(self) -> int:
        return self.right + self.wrong

    @property
    def handed_out(self) -> int:
        """Returns how many riddles were given, with those of the sheets that nobody has begun to mark."""
        return self.attempted + self.review + self.blank + self.unmarked

    @property
    def percent(self) -> int | None:
        """Returns the share of the riddles given that are right, or None if none was given."""
        return self._percent(self.right) if self.given else None

    @property
    def may_rise(self) -> bool:
        """Returns whether `percent` is only a floor, which reviews or the rest of a half-marked sheet could raise."""
        return bool(self.given) and self._percent(self.given - self.wrong - self.blank) > self._percent(self.right)

    def _percent(self, count: int) -> int:
        """Rounds halves up, but gives 100 only for all of the riddles."""
        return min((200 * count + self.given) // (2 * self.given), 100 if count == self.given else 99)


@dataclass(frozen=True)
class Tallies:
    """This tallies some participations in all, by round, by level, by strand and by topic."""

    parts: tuple[Participation, ...]

    @cached_property
    def total(self) -> Tally:
        return Tally.of(self.parts)

    @cached_property
    def by_round(self) -> dict[DatedRound, Tally]:
        """Returns each round's tally, the oldest first."""
        groups = defaultdict(list)
        for part in self.parts:
            groups[part.round].append(part)
        return {held: Tally.of(groups[held]) for held in sorted(groups)}

    @cached_property
    def by_level(self) -> dict[int, Tally]:
        """Returns the tally for each level of riddles, whatever the level of the pupil."""
        return dict(sorted(_tallies_by(lambda riddle: [riddle.level], self.parts).items()))

    @cached_property
    def by_strand(self) -> dict[str, Tally]:
        """Returns each strand's tally. Riddles that have no strand come last, under the empty name.

        A participation is left out if its sheet does not say which riddles were blank.
        """
        found = _tallies_by(lambda riddle: [riddle.strand], self._named)
        return {strand: found[strand] for strand in (*STRANDS, "") if strand in found}

    @cached_property
    def by_topic(self) -> dict[str, Tally]:
        """Returns each topic's tally, in the order of the programmes. A riddle counts for each of its topics."""
        found = _tallies_by(lambda riddle: riddle.topics, self._named)
        return {topic: found[topic] for topic in all_topics() if topic in found} if found else {}

    @cached_property
    def to_work_on(self) -> dict[str, Tally]:
        """Returns the weakest topics by the `TOPIC_RULE`, the worst first, each with its tally in those rounds.

        Only riddles that have their final verdict count, and a topic needs as many as half of the pupils.
        """
        recent = [held for held, tally in self.by_round.items() if tally.given][-_RECENT_ROUNDS:]
        parts = [
            replace(part, riddles=tuple(each for each in part.riddles if each.verdict not in (None, Verdict.REVIEW)))
            for part in self._named
            if part.round in recent
        ]
        fewest = max(_FEWEST_FOR_A_TOPIC, len({part.pupil for part in parts}) // 2)
        weak = [
            (topic, tally)
            for topic, tally in Tallies(tuple(parts)).by_topic.items()
            if tally.given >= fewest and 100 * tally.right < _WEAK_PERCENT * tally.given
        ]
        weak.sort(key=lambda each: (each[1].right / each[1].given, -each[1].given))
        return dict(weak[:_MOST_WEAK_TOPICS])

    @property
    def _named(self) -> list[Participation]:
        return [part for part in self.parts if all(riddle.strand is not None for riddle in part.riddles)]

    def levels_in(self, held: DatedRound) -> list[int]:
        """Returns the levels of the riddles that were given in that round."""
        return sorted({riddle.level for part in self.parts if part.round == held for riddle in part.riddles})


@dataclass(frozen=True)
class PupilProgress:
    """This shows how one pupil has done. `listed` is None for someone who answered but is not on the class list.

    `line` is their rank in the list that the class was imported from, or None if they were added apart from it.
    """

    id: int
    name: str
    listed: Pupil | None
    tallies: Tallies
    line: int | None = None

    @property
    def level(self) -> int | None:
        return self.listed.level if self.listed else None

    @property
    def age(self) -> int | None:
        return self.listed.age if self.listed else None


@dataclass(frozen=True)
class Progress:
    """This shows how a class, or some of its pupils, have done within some dates. `pupils` are alphabetical."""

    class_name: str
    pupils: tuple[PupilProgress, ...]
    dates: Dates = field(default_factory=Dates)
    is_whole_class: bool = True

    @cached_property
    def tallies(self) -> Tallies:
        """Returns the tallies of all these pupils together."""
        return Tallies(tuple(part for pupil in self.pupils for part in pupil.tallies.parts))

    def between(self, dates: Dates) -> "Progress":
        """Keeps the rounds of those days. In the whole class, whoever is not on the list and has none is left out."""
        return replace(self._keeping(lambda held: dates.include(held.day)), dates=dates)

    def in_rounds(self, numbers: Collection[int]) -> "Progress":
        """Keeps the rounds that have these numbers."""
        return self._keeping(lambda held: held.number in numbers)

    def _keeping(self, is_kept: Callable[[DatedRound], bool]) -> "Progress":
        pupils = (
            replace(pupil, tallies=Tallies(tuple(part for part in pupil.tallies.parts if is_kept(part.round))))
            for pupil in self.pupils
        )
        kept = (pupil for pupil in pupils if pupil.listed or pupil.tallies.parts or not self.is_whole_class)
        return replace(self, pupils=tuple(kept))

    def only(self, pupils: Iterable[int]) -> "Progress":
        """Keeps the pupils who have these ids."""
        wanted = set(pupils)
        return replace(self, pupils=tuple(each for each in self.pupils if each.id in wanted), is_whole_class=False)


@dataclass(frozen=True)
class Suggestion:
    """A suggestion gives a pupil another `level` and `age` to try. `tally` is that of the latest `rounds`."""

    pupil: Pupil
    level: int
    age: int | None
    rounds: tuple[DatedRound, ...]
    tally: Tally

    @property
    def is_up(self) -> bool:
        return (self.level, self.age or 0) > (self.pupil.level, self.pupil.age or 0)

    @property
    def changes_age(self) -> bool:
        return self.age != self.pupil.age

    @property
    def round_names(self) -> tuple[int | Message, ...]:
        return tuple(held.number or msg("game of {day}", day=held.day.isoformat()) for held in self.rounds)

    @property
    def grounds(self) -> Message:
        """Says which results the suggestion rests on."""
        return msg(
            "{right} right of {given} given, {blank} blank, in rounds {rounds}",
            right=self.tally.right,
            given=self.tally.given,
            blank=self.tally.blank,
            rounds=self.round_names,
        )


def suggestions(progress: Progress) -> list[Suggestion]:
    """Returns the changes of age or level that the `RULE` suggests. The teacher decides."""
    return list(filter(None, map(_suggestion, progress.pupils)))


def _suggestion(pupil: PupilProgress) -> Suggestion | None:
    """Returns the change that holds however the pupil's reviews are settled, or None."""
    if not pupil.listed:
        return None
    parts = _latest_at(pupil.listed, pupil.tallies.parts)
    tally = Tally.of(parts)
    if len(parts) < _FEWEST_ROUNDS or tally.given < _FEWEST_RIDDLES:
        return None
    is_easy = 100 * tally.right >= _UP_PERCENT * tally.given
    is_hard = 100 * (tally.right + tally.review) <= _DOWN_PERCENT * tally.given
    if not (is_easy or is_hard) or not (moved := _a_step_from(pupil.listed, up=is_easy)):
        return None
    return Suggestion(pupil.listed, moved.level, moved.age, tuple(part.round for part in parts), tally)


def _a_step_from(pupil: Pupil, *, up: bool) -> Pupil | None:
    """Returns the pupil one step of age higher or lower, or None at either end.

    The step is one of level if they have no age, and between the two levels that are for the same ages.
    """
    level = pupil.level + (1 if up else -1)
    if pupil.age is None or LEVELS[-1] in (level, pupil.level):
        return pupil.with_settings(level=level) if level in LEVELS else None
    age = (_AGE_UP if up else _AGE_DOWN).get(pupil.age)
    return pupil.with_settings(age=age) if age else None


def _latest_at(pupil: Pupil, parts: tuple[Participation, ...]) -> list[Participation]:
    """Returns the latest marked rounds at a pupil's level. A sheet of another level or age starts the count afresh.

    A sheet that was made for their age counts whole, even if it borrows a riddle from the next level.
    """
    since = takewhile(
        lambda part: part.sheet_level in (None, pupil.level) and part.sheet_age in (None, pupil.age), reversed(parts)
    )
    at_level = (
        replace(part, riddles=tuple(each for each in part.riddles if part.sheet_age or each.level == pupil.level))
        for part in since
    )
    marked = [part for part in at_level if part.riddles and all(riddle.verdict for riddle in part.riddles)]
    return marked[:_MOST_ROUNDS][::-1]


def _tallies_by(keys: Callable[[GivenRiddle], Iterable[_Group]], parts: Iterable[Participation]) -> dict[_Group, Tally]:
    groups = defaultdict(list)
    for part in parts:
        shares = defaultdict(list)
        for riddle in part.riddles:
            for key in keys(riddle):
                shares[key].append(riddle)
        for name, riddles in shares.items():
            groups[name].append(
                Participation(part.round, part.pupil, tuple(riddles), absent=part.absent, is_begun=part.is_begun)
            )
    return {name: Tally.of(shared) for name, shared in groups.items()}
