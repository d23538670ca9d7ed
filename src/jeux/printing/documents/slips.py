"""Each pupil gets a slip with their verdicts, their tokens, and the explanation of what they missed."""

from collections.abc import Sequence

from jeux.core.messages import msg
from jeux.core.problems import Problem, excerpt
from jeux.marking.results import LARGEST_HAND, MarkedAnswer, PupilResult
from jeux.marking.verdicts import Verdict
from jeux.printing.draft import Draft
from jeux.printing.lettering import has_missing, name_warnings, unprintable
from jeux.printing.print_job import Document


def slips(pupils: Sequence[PupilResult], *, low_ink: bool) -> Document:
    """Drafts the slips, one under the other, to be cut apart."""
    missed = {a.riddle.number: a.riddle for pupil in pupils for a in _explained(pupil)}
    return Document(
        path="slips.pdf",
        name="Résultats · à découper",
        description=msg("A slip for each pupil"),
        draft=Draft(low_ink=low_ink, private=True).write("slips", pupils=pupils, explained=_explained),
        problems=tuple(problem for riddle in missed.values() for problem in unprintable(riddle)),
    )


def replaced_characters(pupils: Sequence[PupilResult]) -> list[Problem]:
    """Warns of each character that prints as “?”. It stops nothing, since what a pupil typed cannot be rewritten."""
    return name_warnings(pupil.name for pupil in pupils) + [
        Problem(
            msg("On the slip of {name}, a character that no font has is printed as “?”.", name=excerpt(pupil.name)),
            msg("Write it in by hand."),
        )
        for pupil in pupils
        if has_missing(" ".join(answer.typed for answer in _explained(pupil)))
    ]


def _explained(pupil: PupilResult) -> list[MarkedAnswer]:
    """Returns the answers whose key the slip gives.

    On a long sheet, blanks are left out: dozens of them would fill pages, and give away riddles still unread.
    """
    passed_over = {Verdict.RIGHT, Verdict.BLANK} if len(pupil.answers) > LARGEST_HAND else {Verdict.RIGHT}
    return [answer for answer in pupil.answers if answer.verdict not in passed_over]
