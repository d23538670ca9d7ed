"""Marked answers, gathered for each pupil and for the class."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from jeux.answers import Answer, Kind
from jeux.bank.model import Riddle
from jeux.marking.grammar.quantities import Expected
from jeux.marking.grammar.sentences import read_sentence
from jeux.marking.grammar.tokens import fold, tokenize, unwrap
from jeux.marking.judging import judge
from jeux.marking.kinds.text import core, joined
from jeux.marking.verdicts import Judgement, Verdict, review
from jeux.messages import Message, msg
from jeux.skills import Tokens

__all__ = ["MarkedAnswer", "Missed", "PupilResult", "most_missed"]

LARGEST_HAND = 20
"""A pupil's sheet with more riddles has a column for every riddle, so a blank there was never dealt."""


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
    name: str
    answers: tuple[MarkedAnswer, ...]

    def judged(self, verdict: Verdict) -> list[MarkedAnswer]:
        return [answer for answer in self.answers if answer.verdict is verdict]

    @property
    def score(self) -> int:
        return len(self.judged(Verdict.RIGHT))

    @property
    def answered(self) -> int:
        return len(self.answers) - len(self.judged(Verdict.BLANK))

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


@dataclass(frozen=True)
class Missed:
    """`commonest` was given `times` times; it is empty when no wrong answer was typed."""

    riddle: Riddle
    wrong: int
    answered: int
    commonest: str
    times: int


def most_missed(pupils: Iterable[PupilResult]) -> list[Missed]:
    """Each riddle that someone got wrong, the most often first."""
    given = defaultdict(list)
    for pupil in pupils:
        for answer in pupil.answers:
            if answer.verdict is not Verdict.BLANK:
                given[answer.riddle.number].append(answer)
    missed = [_missed(answers) for answers in given.values() if any(each.judgement.is_wrong for each in answers)]
    return sorted(missed, key=lambda each: (-each.wrong, each.answered, each.riddle.number))


def _missed(answers: list[MarkedAnswer]) -> Missed:
    riddle, wrongs = answers[0].riddle, [answer.typed.strip() for answer in answers if answer.judgement.is_wrong]
    alike: dict[object, Counter[str]] = defaultdict(Counter)
    for typed, times in Counter(filter(None, wrongs)).items():
        alike[_gist(typed, riddle.answer)][typed] = times
    spellings = max(alike.values(), key=Counter.total, default=Counter({"": 0}))
    return Missed(riddle, len(wrongs), len(answers), spellings.most_common(1)[0][0], spellings.total())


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
