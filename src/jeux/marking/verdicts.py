"""An answer gets one of four verdicts, and a reason goes with it."""

from dataclasses import dataclass
from enum import StrEnum

from jeux.core.messages import Message, msg


class Verdict(StrEnum):
    """A verdict says what an answer is worth. `REVIEW` means that the teacher has to decide."""

    RIGHT = "right"
    WRONG = "wrong"
    REVIEW = "review"
    BLANK = "blank"


@dataclass(frozen=True, slots=True)
class Judgement:
    """A judgement is a verdict with its reason."""

    verdict: Verdict
    reason: Message

    @property
    def is_right(self) -> bool:
        return self.verdict is Verdict.RIGHT

    @property
    def is_wrong(self) -> bool:
        return self.verdict is Verdict.WRONG


VERDICT_NAMES = {
    Verdict.RIGHT: msg("right"),
    Verdict.WRONG: msg("wrong"),
    Verdict.REVIEW: msg("to review"),
    Verdict.BLANK: msg("blank"),
}


def right(reason: Message) -> Judgement:
    return Judgement(Verdict.RIGHT, reason)


def wrong(reason: Message) -> Judgement:
    return Judgement(Verdict.WRONG, reason)


def review(reason: Message) -> Judgement:
    return Judgement(Verdict.REVIEW, reason)


def kindest(*judgements: Judgement) -> Judgement:
    """Returns the best of the judgements on several fair readings, and the first among equals."""
    return min(judgements, key=lambda each: 0 if each.is_right else 2 if each.is_wrong else 1)


MATCHES = right(msg("It matches the key."))
DIFFERS = wrong(msg("It differs from the key."))
HEDGED = review(msg("The key is there, with a doubt, a choice or a negation."))
