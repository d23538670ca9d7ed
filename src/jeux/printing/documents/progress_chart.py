"""The chart of a record, round by round: one drawing for the PDF and for the pages."""

from collections.abc import Iterator
from typing import NamedTuple

from jeux.classroom.progress import DatedRound, Tallies, Tally
from jeux.core.french import short_date
from jeux.printing.draft import Draft
from jeux.printing.palette import Hue

MOST_ROUNDS = 40

_LEFT, _WIDTH = 13, 178
_WIDEST_STEP = 36
_OUTCOMES = ("right", "wrong", "review", "blank", "unmarked")


class _Segment(NamedTuple):
    """In shares of its column's height, from the foot."""

    outcome: str
    start: float
    size: float


class _Column(NamedTuple):
    middle: float
    number: int | None
    day: str
    tally: Tally
    segments: tuple[_Segment, ...]


def latest_rounds(record: Tallies) -> dict[DatedRound, Tally]:
    return dict(list(record.by_round.items())[-MOST_ROUNDS:])


def progress_chart(record: Tallies, hue: Hue, *, of_class: bool, low_ink: bool = False) -> str:
    """192 × 46 mm. Each column is all the riddles that were given in a round; no colour is needed to read it."""
    rounds = latest_rounds(record)
    step = min(_WIDTH / max(len(rounds), 1), _WIDEST_STEP)
    columns = tuple(
        _Column(round(_LEFT + step * (rank + 0.5), 2), held.number, short_date(held.day), tally, tuple(_stack(tally)))
        for rank, (held, tally) in enumerate(rounds.items())
    )
    draft = Draft(low_ink=low_ink)
    return draft.drawing("progress-chart", columns=columns, step=step, hue=draft.hue(hue), of_class=of_class).strip()


def _stack(tally: Tally) -> Iterator[_Segment]:
    below = 0
    for outcome in _OUTCOMES:
        if count := getattr(tally, outcome):
            yield _Segment(outcome, below / tally.handed_out, count / tally.handed_out)
            below += count
