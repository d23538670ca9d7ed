"""The report on progress has pages for the teacher, on the class and its topics, then one for each pupil's family.

The Progrès pages show the same French and the same chart, through `TEMPLATE_HELPERS`.
"""

from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pikepdf

from jeux.classroom.progress import (
    RULE,
    STRAND_NAMES,
    TOPIC_RULE,
    DatedRound,
    Progress,
    PupilProgress,
    Tallies,
    Tally,
    suggestions,
)
from jeux.core.french import NBSP, agreeing, long_date, short_date
from jeux.core.messages import msg
from jeux.core.problems import Problem
from jeux.printing.draft import Draft
from jeux.printing.lettering import name_warnings
from jeux.printing.palette import TITLE, Hue
from jeux.printing.print_job import Document
from jeux.riddles.topics import all_topics

_NAME = "Progrès"
_MOST_LISTED = 40
_FEWEST_FOR_A_STRENGTH = 4
_STRENGTH_PERCENT = 60

_MOST_ROUNDS = 40
_CHART_LEFT, _CHART_WIDTH, _WIDEST_COLUMN = 13, 178, 36  # millimetres
_OUTCOMES = ("right", "wrong", "review", "blank", "unmarked")


class _Headline(NamedTuple):
    """A headline is one of the large numbers at the top of a page."""

    picture: str
    figure: str
    caption: str


class _Segment(NamedTuple):
    """A segment is a part of a chart's column, measured from its foot in shares of its height."""

    outcome: str
    start: float
    size: float


class _Column(NamedTuple):
    """A column shows one round on the chart."""

    middle: float
    number: int | None
    day: str
    tally: Tally
    segments: tuple[_Segment, ...]


def progress_report(progress: Progress, *, low_ink: bool) -> Document:
    """Drafts the report. When it is on some pupils only, the class's pages are left out."""
    suggested = {each.pupil.id: each for each in suggestions(progress)}
    draft = Draft(low_ink=low_ink, private=True).write(
        "progress",
        progress=progress,
        suggested=suggested,
        listed=_listed(progress.pupils, set(suggested)),
        rule=RULE.render("fr"),
        topic_rule=TOPIC_RULE.render("fr"),
        short_date=short_date,
        strength=_strength,
        **TEMPLATE_HELPERS,
    )
    return Document(path="progres.pdf", name=_NAME, description=msg("The report on progress"), draft=draft)


def replaced_characters(progress: Progress) -> list[Problem]:
    """Warns of each name in which a character prints as “?”."""
    return name_warnings([progress.class_name, *(pupil.name for pupil in progress.pupils)])


def is_a_progress_report(path: Path) -> bool:
    """Tells from its title whether a PDF is an earlier report."""
    try:
        with pikepdf.open(path) as pdf:
            return str(pdf.docinfo.get("/Title")) == f"{TITLE} · {_NAME}"
    except (pikepdf.PdfError, pikepdf.PasswordError):
        return False


def _listed(pupils: tuple[PupilProgress, ...], first: set[int]) -> list[PupilProgress]:
    """Returns as many pupils as the class's page holds, keeping those whose id is in `first` before any other."""
    kept = {pupil.id for pupil in sorted(pupils, key=lambda pupil: pupil.id not in first)[:_MOST_LISTED]}
    return [pupil for pupil in pupils if pupil.id in kept]


def _strength(tallies: Tallies) -> str | None:
    """Returns the strand with the best share of right answers, if that is good and rests on enough of them."""
    shares = {
        strand: (100 * tally.right / tally.given, tally.right)
        for strand, tally in tallies.by_strand.items()
        if strand and tally.given >= _FEWEST_FOR_A_STRENGTH
    }
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best][0] >= _STRENGTH_PERCENT else None


# The French


def period(progress: Progress) -> str:
    """Names the dates that the report covers. An open end is the day of the first round, or of the last."""
    days = [held.day for held in progress.tallies.by_round]
    first, last = progress.dates.first or min(days, default=None), progress.dates.last or max(days, default=None)
    if not (first and last):
        return ""
    return f"le {long_date(first)}" if first == last else f"du {long_date(first)} au {long_date(last)}"


def strand_name(strand: str) -> str:
    return STRAND_NAMES[strand].render("fr").capitalize()


def topic_name(topic: str) -> str:
    return all_topics()[topic].name


def percent(tally: Tally) -> str:
    """Writes the share of right answers, with “au moins” while some answers still wait for a verdict."""
    return f"{f'au{NBSP}moins{NBSP}' if tally.may_rise else ''}{tally.percent}{NBSP}%"


def headlines(tallies: Tallies) -> list[_Headline]:
    """Sums up a class's or a pupil's results in three to five numbers."""
    total = tallies.total
    attended = sum(bool(tally.handed_out) for tally in tallies.by_round.values())
    share = f"justes, soit {percent(total)}" if total.given else "aucune énigme corrigée"
    absences = f"{total.absent or 'aucune'}{NBSP}{agreeing('absence', total.absent)}"
    waiting = [(total.review, f"à{NBSP}vérifier"), (total.unmarked, f"à{NBSP}corriger")]
    unanswered = ", ".join(["sans réponse", *(f"{count}{NBSP}{why}" for count, why in waiting if count)])
    found = [
        _Headline("🎯", f"{total.right}{NBSP}/{NBSP}{total.given}" if total.given else "–", share),
        _Headline("📜", str(total.blank), unanswered),
        _Headline("📅", str(attended), f"{agreeing('manche', attended)}, {absences}"),
    ]
    if total.bonus:
        found.append(_Headline("⭐", f"+{NBSP}{total.bonus}", f"bonus {agreeing('réussi', total.bonus)}"))
    if total.points is not None:
        found.append(_Headline("🐲", str(total.points), f"{agreeing('point', total.points)} au combat"))
    return found


# The chart


def latest_rounds(tallies: Tallies) -> dict[DatedRound, Tally]:
    """Returns the rounds that the chart has room for."""
    return dict(list(tallies.by_round.items())[-_MOST_ROUNDS:])


def progress_chart(tallies: Tallies, hue: Hue, *, of_class: bool, low_ink: bool = False) -> str:
    """Draws an SVG of 192 × 46 mm, where a column is all the riddles given in a round. It reads without colour."""
    rounds = latest_rounds(tallies)
    step = min(_CHART_WIDTH / max(len(rounds), 1), _WIDEST_COLUMN)
    columns = tuple(
        _Column(round(_CHART_LEFT + step * (rank + 0.5), 2), held.number, short_date(held.day), tally, _stack(tally))
        for rank, (held, tally) in enumerate(rounds.items())
    )
    draft = Draft(low_ink=low_ink)
    return draft.drawing("progress-chart", columns=columns, step=step, hue=draft.hue(hue), of_class=of_class).strip()


def _stack(tally: Tally) -> tuple[_Segment, ...]:
    segments, below = [], 0
    for outcome in _OUTCOMES:
        if count := getattr(tally, outcome):
            segments.append(_Segment(outcome, below / tally.handed_out, count / tally.handed_out))
            below += count
    return tuple(segments)


TEMPLATE_HELPERS = {
    "words": SimpleNamespace(
        period=period, strand_name=strand_name, topic_name=topic_name, percent=percent, headlines=headlines
    ),
    "chart": progress_chart,
    "latest_rounds": latest_rounds,
}
