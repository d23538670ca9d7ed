"""Marked answers, gathered for each pupil and for the class."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from jeux.core.keys import Answer, Kind
from jeux.core.messages import Message, msg
from jeux.core.skills import Tokens
from jeux.marking.grammar.quantities import Expected
from jeux.marking.grammar.sentences import read_sentence
from jeux.marking.grammar.tokens import fold, tokenize, unwrap
from jeux.marking.hands import RowCell, dealt_on_sheet
from jeux.marking.judging import judge
from jeux.marking.kinds.text import core, joined
from jeux.marking.verdicts import Judgement, Verdict, review
from jeux.riddles.bank import Riddle

__all__ = ["MarkedAnswer", "Missed", "PupilResult", "as_dealt", "most_missed"]


@dataclass(frozen=True, slots=True)
class MarkedAnswer:
    riddle: Riddle
    typed: str
    judgement: Judgement

    @classmethod
    def of(cls, riddle: Riddle, typed: str, doubt: Message | None = None) -> "MarkedAnswer":
        """`doubt` is a reason not to trust what was typed, such as a cell that became a date."""
        return cls(riddle, typed, review(doubt) if doubt else judge(typed, riddle.answer))

    @classmethod
    def by_teacher(cls, riddle: Riddle, is_right: bool, typed: str = "") -> "MarkedAnswer":
        return cls.of(riddle, typed).overruled(Verdict.RIGHT if is_right else Verdict.WRONG)

    def overruled(self, verdict: Verdict) -> "MarkedAnswer":
        reason = msg("The answer could not be trusted.") if verdict is Verdict.REVIEW else msg("The teacher decided.")
        return replace(self, judgement=Judgement(verdict, reason))

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict


@dataclass(frozen=True)
class PupilResult:
    """One pupil's marked answers, with what is needed to count them out of the riddles that were given.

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
        """Gather a sheet's `answers`, which are by number. A blank bonus is the same as one that was never marked."""
        main = [answers[riddle.number] for riddle in riddles if riddle.number in answers]
        extra = [answers[riddle.number] for riddle in bonus if riddle.number in answers]
        return cls(
            name,
            (*main, *(answer for answer in extra if answer.verdict is not Verdict.BLANK)),
            frozenset(riddle.number for riddle in bonus),
            tuple(riddle.number for riddle in riddles if riddle.number not in answers),
        )

    def judged(self, verdict: Verdict) -> list[MarkedAnswer]:
        """Return the answers that have this verdict, bonuses included."""
        return [answer for answer in self.answers if answer.verdict is verdict]

    @property
    def main_answers(self) -> list[MarkedAnswer]:
        return [answer for answer in self.answers if answer.riddle.number not in self.bonus]

    @property
    def bonus_answers(self) -> list[MarkedAnswer]:
        return [answer for answer in self.answers if answer.riddle.number in self.bonus]

    @property
    def score(self) -> int:
        """How many of the riddles given are right, without the bonuses."""
        return sum(answer.judgement.is_right for answer in self.main_answers)

    @property
    def given(self) -> int:
        """What the score is out of: every riddle but the bonuses, even if it is blank or not marked yet."""
        return len(self.main_answers) + len(self.unmarked) + self.unnamed

    @property
    def answered(self) -> int:
        return sum(answer.verdict is not Verdict.BLANK for answer in self.main_answers)

    @property
    def bonus_right(self) -> int:
        return sum(answer.judgement.is_right for answer in self.bonus_answers)

    @property
    def is_all_right(self) -> bool:
        """Whether every riddle given is marked right, and every bonus that was tried."""
        return 0 < self.score == self.given and self.bonus_right == len(self.bonus_answers)

    @property
    def tokens(self) -> Tokens:
        """Only a right answer earns any (T6): a review earns none until it is settled."""
        return sum((answer.riddle.reward for answer in self.judged(Verdict.RIGHT)), Tokens())

    def settled(self, decisions: Mapping[tuple[int, str], bool]) -> "PupilResult":
        """`decisions` says, by riddle number and typed answer, which reviews are right."""

        def settle(answer: MarkedAnswer) -> MarkedAnswer:
            decision = decisions.get((answer.riddle.number, answer.typed))
            undecided = decision is None or answer.verdict is not Verdict.REVIEW
            return answer if undecided else MarkedAnswer.by_teacher(answer.riddle, bool(decision), answer.typed)

        return replace(self, answers=tuple(map(settle, self.answers)))


def as_dealt(pupils: Sequence[PupilResult]) -> list[PupilResult]:
    """Leave out the empty cells of riddles that a pupil was not given. It is for sheets that are of no class round."""
    rows = [
        [
            RowCell(a.riddle.number, a.riddle.level, a.verdict is not Verdict.BLANK or bool(a.typed.strip()))
            for a in pupil.answers
        ]
        for pupil in pupils
    ]
    return [
        replace(pupil, answers=tuple(a for a in pupil.answers if a.riddle.number in riddles), unnamed=unnamed)
        for pupil, (riddles, unnamed) in zip(pupils, dealt_on_sheet(rows), strict=True)
    ]


@dataclass(frozen=True)
class Missed:
    """A riddle that was wrong or blank for some of the pupils who were `given` it and have a verdict for it.

    `commonest` is the wrong answer that came `times` times; it is empty when no wrong answer was typed.
    """

    riddle: Riddle
    wrong: int
    answered: int
    commonest: str
    times: int
    blank: int = 0

    @property
    def given(self) -> int:
        return self.answered + self.blank

    @property
    def missed(self) -> int:
        return self.wrong + self.blank


def most_missed(pupils: Iterable[PupilResult]) -> list[Missed]:
    """Return each riddle that someone got wrong or left blank, the most often first. Nobody misses a bonus."""
    given = defaultdict(list)
    for pupil in pupils:
        for answer in pupil.main_answers:
            given[answer.riddle.number].append(answer)
    misses = (Verdict.WRONG, Verdict.BLANK)
    missed = [_missed(answers) for answers in given.values() if any(each.verdict in misses for each in answers)]
    return sorted(missed, key=lambda each: (-each.missed, each.given, -each.wrong, each.riddle.number))


def _missed(answers: list[MarkedAnswer]) -> Missed:
    riddle, wrongs = answers[0].riddle, [answer.typed.strip() for answer in answers if answer.judgement.is_wrong]
    alike: dict[object, Counter[str]] = defaultdict(Counter)
    for typed, times in Counter(filter(None, wrongs)).items():
        alike[_gist(typed, riddle.answer)][typed] = times
    spellings = max(alike.values(), key=Counter.total, default=Counter({"": 0}))
    blank = sum(answer.verdict is Verdict.BLANK for answer in answers)
    return Missed(riddle, len(wrongs), len(answers) - blank, spellings.most_common(1)[0][0], spellings.total(), blank)


def _gist(typed: str, key: Answer) -> object:
    """The same for `17`, `17 billes` and `dix-sept`."""
    if typed.isascii() and typed.isdigit() and key.kind is Kind.NUMBER:
        return int(typed)
    tokens = tokenize(unwrap(fold(typed)))
    if key.kind in (Kind.TEXT, Kind.LIST, Kind.SET):
        return joined(core(tokens))
    expected = Expected.of(key.unit if key.kind is Kind.NUMBER else "h")
    quantities = read_sentence(tokens, expected).quantities
    if len(quantities) != 1:
        return joined(core(tokens))
    return (
        quantities[0].value
        if quantities[0].unit in (None, expected.unit)
        else (quantities[0].value, quantities[0].unit)
    )
