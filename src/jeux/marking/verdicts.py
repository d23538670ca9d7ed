"""What the marker says of one answer."""

from dataclasses import dataclass
from enum import StrEnum

from jeux.core.messages import Message, msg

__all__ = ["Judgement", "Verdict"]


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    REVIEW = "review"
    BLANK = "blank"


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    reason: Message

    @property
    def is_right(self) -> bool:
        return self.verdict is Verdict.RIGHT

    @property
    def is_wrong(self) -> bool:
        return self.verdict is Verdict.WRONG


def right(reason: Message) -> Judgement:
    return Judgement(Verdict.RIGHT, reason)


def wrong(reason: Message) -> Judgement:
    return Judgement(Verdict.WRONG, reason)


def review(reason: Message) -> Judgement:
    return Judgement(Verdict.REVIEW, reason)


def kindest(*judgements: Judgement) -> Judgement:
    """The best of several fair readings; the first, among equals."""
    return min(judgements, key=lambda each: 0 if each.is_right else 2 if each.is_wrong else 1)


MATCHES = right(msg("It matches the key."))
DIFFERS = wrong(msg("It differs from the key."))
HEDGED = review(msg("The key is there, with a doubt, a choice or a negation."))

VERDICT_NAMES = {
    Verdict.RIGHT: msg("right"),
    Verdict.WRONG: msg("wrong"),
    Verdict.REVIEW: msg("to review"),
    Verdict.BLANK: msg("blank"),
}
