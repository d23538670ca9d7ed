"""This module adds up marked answers, for each pupil and for the class, out of the riddles that each was given."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from jeux.core.messages import Message, msg
from jeux.core.skills import Tokens
from jeux.marking.judging import gist, judge
from jeux.marking.verdicts import Judgement, Verdict, review
from jeux.riddles.bank import Riddle

CLEAR_LEAD = 2
"""Keys need this many more right answers than others to be better, since one alone may be right by chance."""
_HAND = 10
"""Each player takes five cards, so ten riddles (T2)."""
LARGEST_HAND = 20
"""Nobody has more riddles from a pile, even with bonus cards."""
_WHOLE_PILE = 48
"""A level has this many riddles."""


Decisions = Mapping[tuple[int, str, str], bool]
"""The teacher's decisions say which reviews are right, by each answer's `case`."""


@dataclass(frozen=True, slots=True)
class MarkedAnswer:
    """A marked answer is what a pupil wrote for one riddle, with its judgement.

    A review `is_in_picture` if only its scan shows what was written. It is never settled by its `case`.
    """

    riddle: Riddle
    typed: str
    judgement: Judgement
    is_in_picture: bool = False

    @classmethod
    def of(cls, riddle: Riddle, typed: str, doubt: Message | None = None) -> "MarkedAnswer":
        """Marks an answer. `doubt` is a reason not to trust what was typed, such as a cell that became a date."""
        return cls(riddle, typed, review(doubt) if doubt else judge(typed, riddle.answer))

    @classmethod
    def by_teacher(cls, riddle: Riddle, is_right: bool, typed: str = "") -> "MarkedAnswer":
        """Returns an answer whose verdict the teacher gave."""
        return cls.of(riddle, typed).overruled(Verdict.RIGHT if is_right else Verdict.WRONG)

    def overruled(self, verdict: Verdict) -> "MarkedAnswer":
        """Returns the same answer with this verdict in place of the marker's."""
        reason = msg("The answer could not be trusted.") if verdict is Verdict.REVIEW else msg("The teacher decided.")
        return replace(self, judgement=Judgement(verdict, reason))

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def case(self) -> tuple[int, str, str]:
        """Returns what answers share that are settled together: the riddle, its batch, and what was typed."""
        return self.riddle.number, self.riddle.batch, self.typed


@dataclass(frozen=True)
class PupilResult:
    """A result holds one pupil's marked answers, and counts them out of the riddles that were given.

    `bonus` has the numbers of the bonus riddles, which earn tokens but are counted apart. `unmarked` has those of the
    riddles that were given and have no verdict yet. `unnamed` counts blanks whose riddles the sheet does not name.
    """

    name: str
    answers: tuple[MarkedAnswer, ...]
    bonus: frozenset[int] = frozenset()
    unmarked: tuple[int, ...] = ()
    unnamed: int = 0

    @classmethod
    def on_sheet(
        cls, name: str, riddles: Sequence[Riddle], bonus: Sequence[Riddle], answers: Mapping[int, MarkedAnswer]
    ) -> "PupilResult":
        """Gathers a sheet's `answers`, which are by number. A blank bonus counts as one that was never marked."""
        main = [answers[riddle.number] for riddle in riddles if riddle.number in answers]
        extra = [answers[riddle.number] for riddle in bonus if riddle.number in answers]
        return cls(
            name,
            (*main, *(answer for answer in extra if answer.verdict is not Verdict.BLANK)),
            frozenset(riddle.number for riddle in bonus),
            tuple(riddle.number for riddle in riddles if riddle.number not in answers),
        )

    def judged(self, verdict: Verdict) -> list[MarkedAnswer]:
        """Returns the answers that have this verdict, bonuses included."""
        return [answer for answer in self.answers if answer.verdict is verdict]

    @property
    def main_answers(self) -> list[MarkedAnswer]:
        return [answer for answer in self.answers if answer.riddle.number not in self.bonus]

    @property
    def bonus_answers(self) -> list[MarkedAnswer]:
        return [answer for answer in self.answers if answer.riddle.number in self.bonus]

    @property
    def score(self) -> int:
        """Counts the right answers, without the bonuses."""
        return sum(answer.judgement.is_right for answer in self.main_answers)

    @property
    def given(self) -> int:
        """Returns what the score is out of: every riddle but the bonuses, even if blank or not marked yet."""
        return len(self.main_answers) + len(self.unmarked) + self.unnamed

    @property
    def answered(self) -> int:
        return sum(answer.verdict is not Verdict.BLANK for answer in self.main_answers)

    @property
    def bonus_right(self) -> int:
        return sum(answer.judgement.is_right for answer in self.bonus_answers)

    @property
    def is_all_right(self) -> bool:
        """Returns whether every riddle given is marked right, and every bonus that was tried."""
        return 0 < self.score == self.given and self.bonus_right == len(self.bonus_answers)

    @property
    def tokens(self) -> Tokens:
        """Returns the tokens that the right answers earn (T6). A review earns none until it is settled."""
        return sum((answer.riddle.reward for answer in self.judged(Verdict.RIGHT)), Tokens())

    def settled(self, decisions: Decisions) -> "PupilResult":
        """Returns the result in which the reviews that were decided have their verdict."""

        def settle(answer: MarkedAnswer) -> MarkedAnswer:
            decision = decisions.get(answer.case)
            undecided = decision is None or answer.verdict is not Verdict.REVIEW or answer.is_in_picture
            return answer if undecided else MarkedAnswer.by_teacher(answer.riddle, bool(decision), answer.typed)

        return replace(self, answers=tuple(map(settle, self.answers)))


@dataclass(frozen=True)
class Missed:
    """This riddle was wrong or blank for some of the pupils who were `given` it and have a verdict for it.

    `commonest` is the wrong answer that came `times` times; it is empty when no wrong answer was typed.
    If pupils had it in several variants, all are counted, and `batch` is the one that `riddle` and `commonest` are of.
    """

    riddle: Riddle
    wrong: int
    answered: int
    commonest: str
    times: int
    blank: int = 0
    batch: str = ""

    @property
    def given(self) -> int:
        return self.answered + self.blank

    @property
    def missed(self) -> int:
        return self.wrong + self.blank


class RowCell(NamedTuple):
    """A cell stands for one riddle on a pupil's row. A `?` counts as written, though it is no answer."""

    riddle: int
    level: int
    is_written: bool


class Dealt(NamedTuple):
    """A pupil was given these `riddles`, and `unnamed` more in their hand that the sheet does not name."""

    riddles: frozenset[int]
    unnamed: int = 0


def most_missed(pupils: Iterable[PupilResult]) -> list[Missed]:
    """Returns each riddle that someone got wrong or left blank, the most often first. Nobody misses a bonus."""
    given = defaultdict(list)
    for pupil in pupils:
        for answer in pupil.main_answers:
            given[answer.riddle.number].append(answer)
    misses = (Verdict.WRONG, Verdict.BLANK)
    missed = [
        _missed_in_all_variants(answers)
        for answers in given.values()
        if any(each.verdict in misses for each in answers)
    ]
    return sorted(missed, key=lambda each: (-each.missed, each.given, -each.wrong, each.riddle.number))


def as_dealt(pupils: Sequence[PupilResult]) -> list[PupilResult]:
    """Leaves out the empty cells of riddles that a pupil was not given. It is for sheets of no class round."""
    cell = cache(RowCell)  # most pupils have the same
    rows = [
        [
            cell(a.riddle.number, a.riddle.level, bool(a.typed.strip()) or a.verdict is not Verdict.BLANK)
            for a in pupil.answers
        ]
        for pupil in pupils
    ]
    return [
        replace(pupil, answers=tuple(a for a in pupil.answers if a.riddle.number in riddles), unnamed=unnamed)
        for pupil, (riddles, unnamed) in zip(pupils, dealt_on_sheet(rows), strict=True)
    ]


def dealt_on_sheet(rows: Sequence[Sequence[RowCell]]) -> list[Dealt]:
    """Returns what was given to the pupil of each row, when the columns serve pupils who had different riddles.

    A riddle on a pupil's row was given, so an empty cell is a blank. The exceptions show in the sheet's shape: the
    whole row is empty, as for a pupil who was away; the sheet holds several levels, each with its own pupils; or it
    holds a pile of cards, from which each pupil took a hand.
    """
    levels = [frozenset(cell.level for cell in row if cell.is_written) for row in rows]
    foreign = {own: _levels_of_others(own, set(levels)) for own in set(levels)}
    answerers = Counter(cell.riddle for row in rows for cell in row if cell.is_written)
    hands_differ = 0 < 2 * max(answerers.values(), default=0) <= sum(map(bool, levels))
    return [
        _dealt([cell for cell in row if cell.level not in foreign[own]], hands_differ=hands_differ)
        for row, own in zip(rows, levels, strict=True)
    ]


def _missed_in_all_variants(answers: list[MarkedAnswer]) -> Missed:
    batches = dict.fromkeys(answer.riddle.batch for answer in answers)
    parts = [_missed([answer for answer in answers if answer.riddle.batch == batch]) for batch in batches]
    shown = max(parts, key=lambda part: (part.times, part.missed))
    return replace(
        shown,
        wrong=sum(part.wrong for part in parts),
        answered=sum(part.answered for part in parts),
        blank=sum(part.blank for part in parts),
        batch=shown.riddle.batch if len({str(part.riddle.answer) for part in parts}) > 1 else "",
    )


def _missed(answers: list[MarkedAnswer]) -> Missed:
    riddle, wrongs = answers[0].riddle, [answer.typed.strip() for answer in answers if answer.judgement.is_wrong]
    alike: dict[object, Counter[str]] = defaultdict(Counter)
    for typed, times in Counter(filter(None, wrongs)).items():
        alike[gist(typed, riddle.answer)][typed] = times
    spellings = max(alike.values(), key=Counter.total, default=Counter({"": 0}))
    blank = sum(answer.verdict is Verdict.BLANK for answer in answers)
    return Missed(riddle, len(wrongs), len(answers) - blank, spellings.most_common(1)[0][0], spellings.total(), blank)


def _levels_of_others(own: frozenset[int], everyone: set[frozenset[int]]) -> set[int]:
    """Returns the levels of the pupils who wrote nothing in the levels `own`."""
    return {level for theirs in everyone if own and own.isdisjoint(theirs) for level in theirs}


def _dealt(row: Sequence[RowCell], *, hands_differ: bool) -> Dealt:
    written = frozenset(cell.riddle for cell in row if cell.is_written)
    if not written:
        return Dealt(written)
    is_a_pile = len(row) >= _WHOLE_PILE or (len(row) > LARGEST_HAND and hands_differ)
    if is_a_pile and len(written) <= LARGEST_HAND:
        return Dealt(written, max(_HAND - len(written), 0))
    return Dealt(frozenset(cell.riddle for cell in row))
