"""The report on progress: a page for the teacher about the class, then a page for each pupil's family."""

from pathlib import Path

import pikepdf

from jeux.classroom.progress import RULE, Progress, PupilProgress, Tallies, suggestions
from jeux.core.french import short_date
from jeux.core.messages import msg
from jeux.core.problems import Problem
from jeux.printing.documents import progress_words
from jeux.printing.documents.progress_chart import latest_rounds, progress_chart
from jeux.printing.draft import Draft
from jeux.printing.palette import TITLE
from jeux.printing.print_job import Document
from jeux.printing.system_fonts import name_warnings

_NAME = "Progrès"
_MOST_LISTED = 40
_FEWEST_FOR_A_STRENGTH = 4
_STRENGTH_PERCENT = 60


def progress_report(progress: Progress, *, low_ink: bool) -> Document:
    """The class's page is left out of a report on some pupils."""
    suggested = {each.pupil.id: each for each in suggestions(progress)}
    draft = Draft(low_ink=low_ink, private=True).write(
        "progress",
        progress=progress,
        suggested=suggested,
        listed=_listed(progress.pupils, set(suggested)),
        rule=RULE.render("fr"),
        words=progress_words,
        short_date=short_date,
        chart=progress_chart,
        latest_rounds=latest_rounds,
        strength=_strength,
    )
    return Document("progres.pdf", _NAME, msg("The report on progress"), draft)


def _listed(pupils: tuple[PupilProgress, ...], first: set[int]) -> list[PupilProgress]:
    """As many as the class's page holds."""
    kept = {pupil.id for pupil in sorted(pupils, key=lambda pupil: pupil.id not in first)[:_MOST_LISTED]}
    return [pupil for pupil in pupils if pupil.id in kept]


def _strength(record: Tallies) -> str | None:
    """The strand with the best share of right answers, if it is good and rests on enough of them."""
    shares = {
        strand: (100 * tally.right / tally.given, tally.right)
        for strand, tally in record.by_strand.items()
        if strand and tally.given >= _FEWEST_FOR_A_STRENGTH
    }
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best][0] >= _STRENGTH_PERCENT else None


def replaced_characters(progress: Progress) -> list[Problem]:
    return name_warnings([progress.class_name, *(pupil.name for pupil in progress.pupils)])


def is_a_progress_report(path: Path) -> bool:
    try:
        with pikepdf.open(path) as pdf:
            return str(pdf.docinfo.get("/Title")) == f"{TITLE} · {_NAME}"
    except (pikepdf.PdfError, pikepdf.PasswordError):
        return False
