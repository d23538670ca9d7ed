"""Mark answer sheets, and store nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from jeux.actions.classes.marking import mark_round_answers
from jeux.actions.keys import Answers, Keys, Told, read_answers
from jeux.classroom.names import Whose
from jeux.classroom.resending import Resend
from jeux.core.problems import Problem
from jeux.marking.results import MarkedAnswer, PupilResult, as_dealt
from jeux.marking.sheets import PupilSheet

__all__ = ["Marking", "mark_answers", "mark_sheets"]


@dataclass(frozen=True)
class Marking:
    pupils: tuple[PupilResult, ...]
    warnings: tuple[Problem, ...]
    keys: Keys

    @property
    def batch(self) -> str:
        """The code that the answers were marked against; empty for the base riddles."""
        return self.keys.batch


def mark_sheets(
    sheets: Sequence[Path], *, banks: Iterable[str | Path] = (), riddles: Sequence[int] = (), batch: str | None = None
) -> Marking:
    """`riddles` numbers the columns of a sheet that has only positions, and narrows any other.

    Without `batch`, the keys are those that the sheets name or clearly fit.
    """
    return mark_answers(read_answers(sheets, Told(batch=batch, banks=tuple(banks), riddles=riddles)))


def mark_answers(answers: Answers, whose: Whose | None = None) -> Marking:
    """A round's pupils have their names in the class, and the verdicts that the teacher has given them."""
    if answers.keys.round:
        marking = mark_round_answers(answers, whose, Resend.ADD, store=False)
        return Marking(marking.pupils, marking.receipt.warnings, answers.keys)
    return Marking(tuple(as_dealt(judged(answers.pupils, answers.keys))), answers.warnings, answers.keys)


def judged(pupils: Iterable[PupilSheet], keys: Keys) -> list[PupilResult]:
    return [
        PupilResult(each.name, tuple(MarkedAnswer.of(keys.riddles[e.riddle], e.typed, e.doubt) for e in each.entries))
        for each in pupils
    ]
