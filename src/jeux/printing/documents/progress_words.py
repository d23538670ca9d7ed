"""The French of a report on progress, on paper and on the pages."""

from typing import NamedTuple

from jeux.classroom.progress import STRAND_NAMES, Progress, Tallies, Tally
from jeux.core.french import NBSP, agreeing, long_date


class Headline(NamedTuple):
    picture: str
    figure: str
    caption: str


def period(progress: Progress) -> str:
    """An open end is the day of the first round, or of the last."""
    days = [held.day for held in progress.record.by_round]
    first, last = progress.dates.first or min(days, default=None), progress.dates.last or max(days, default=None)
    if not (first and last):
        return ""
    return f"le {long_date(first)}" if first == last else f"du {long_date(first)} au {long_date(last)}"


def strand_name(strand: str) -> str:
    return STRAND_NAMES[strand].render("fr").capitalize()


def percent(tally: Tally) -> str:
    return f"{f'au{NBSP}moins{NBSP}' if tally.may_rise else ''}{tally.percent}{NBSP}%"


def headlines(record: Tallies) -> list[Headline]:
    total = record.total
    attended = sum(bool(tally.handed_out) for tally in record.by_round.values())
    share = f"justes, soit {percent(total)}" if total.given else "aucune énigme corrigée"
    absences = f"{total.absent or 'aucune'}{NBSP}{agreeing('absence', total.absent)}"
    waiting = [(total.review, f"à{NBSP}vérifier"), (total.unmarked, f"à{NBSP}corriger")]
    found = [
        Headline("🎯", f"{total.right}{NBSP}/{NBSP}{total.given}" if total.given else "–", share),
        Headline("📜", str(total.blank), ", ".join(["sans réponse", *(f"{n}{NBSP}{why}" for n, why in waiting if n)])),
        Headline("📅", str(attended), f"{agreeing('manche', attended)}, {absences}"),
    ]
    if total.bonus:
        found.append(Headline("⭐", f"+{NBSP}{total.bonus}", f"bonus {agreeing('réussi', total.bonus)}"))
    if total.points is not None:
        found.append(Headline("🐲", str(total.points), f"{agreeing('point', total.points)} au combat"))
    return found
