"""A slip for each pupil: their verdicts, their tokens, and the explanation of what they missed."""

from collections.abc import Sequence

from jeux.marking.results import LARGEST_HAND, MarkedAnswer, PupilResult
from jeux.marking.verdicts import Verdict
from jeux.messages import msg
from jeux.printing.draft import Draft
from jeux.printing.lettering import has_missing, unprintable
from jeux.printing.press import Document
from jeux.problems import Problem, excerpt


def slips(pupils: Sequence[PupilResult], *, low_ink: bool) -> Document:
    shown = [(pupil, _own_answers(pupil)) for pupil in pupils]
    missed = {a.riddle.number: a.riddle for _, answers in shown for a in answers if not a.judgement.is_right}
    return Document(
        path="slips.pdf",
        name="Résultats · à découper",
        description=msg("A slip for each pupil"),
        draft=Draft(low_ink=low_ink, private=True).write("slips", pupils=shown),
        problems=tuple(problem for riddle in missed.values() for problem in unprintable(riddle)),
    )


def replaced_characters(pupils: Sequence[PupilResult]) -> list[Problem]:
    """What a pupil typed cannot be rewritten, so a character that no font has is a warning, and prints as ?."""
    return [
        Problem(
            msg("On the slip of {name}, a character that no font has is printed as “?”.", name=excerpt(pupil.name)),
            msg("Write it in by hand."),
        )
        for pupil in pupils
        if has_missing(" ".join([pupil.name, *(a.typed for a in pupil.answers if not a.judgement.is_right)]))
    ]


def _own_answers(pupil: PupilResult) -> list[MarkedAnswer]:
    """On a sheet with a column for every riddle, a blank was never dealt, and its key must stay secret."""
    is_a_hand = len(pupil.answers) <= LARGEST_HAND
    return [answer for answer in pupil.answers if is_a_hand or answer.verdict is not Verdict.BLANK]
