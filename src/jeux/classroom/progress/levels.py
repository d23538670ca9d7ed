"""Who might change level. The teacher decides."""

from dataclasses import dataclass, replace
from itertools import takewhile

from jeux.classroom.model import Pupil
from jeux.classroom.progress.model import DatedRound, Part, Progress, PupilProgress, Tally
from jeux.core.messages import Message, msg
from jeux.riddles.model import LEVELS

__all__ = ["Suggestion", "suggestions"]

_MOST_ROUNDS = 3
_FEWEST_ROUNDS = 2
_FEWEST_RIDDLES = 12
_UP_PERCENT = 80
_DOWN_PERCENT = 30

RULE = msg(
    "The rule looks at a pupil's last {most} marked rounds at their level, and needs {rounds} rounds and {riddles} "
    "riddles. Up: {up} % or more of the riddles given are right. Down: {down} % or less.",
    most=_MOST_ROUNDS,
    rounds=_FEWEST_ROUNDS,
    riddles=_FEWEST_RIDDLES,
    up=_UP_PERCENT,
    down=_DOWN_PERCENT,
)


@dataclass(frozen=True)
class Suggestion:
    """`level` is the one to try. `tally` is that of `rounds`, at the pupil's present level."""

    pupil: Pupil
    level: int
    rounds: tuple[DatedRound, ...]
    tally: Tally

    @property
    def is_up(self) -> bool:
        return self.level > self.pupil.level

    @property
    def round_names(self) -> tuple[int | Message, ...]:
        return tuple(held.number or msg("game of {day}", day=held.day.isoformat()) for held in self.rounds)

    @property
    def grounds(self) -> Message:
        return msg(
            "{right} right of {given} given, {blank} blank, in rounds {rounds}",
            right=self.tally.right,
            given=self.tally.given,
            blank=self.tally.blank,
            rounds=self.round_names,
        )


def suggestions(progress: Progress) -> list[Suggestion]:
    return list(filter(None, map(suggestion, progress.pupils)))


def suggestion(pupil: PupilProgress) -> Suggestion | None:
    """It holds however the reviews are settled."""
    if not pupil.listed:
        return None
    parts = _latest_at(pupil.listed.level, pupil.record.parts)
    tally = Tally.of(parts)
    if len(parts) < _FEWEST_ROUNDS or tally.given < _FEWEST_RIDDLES:
        return None
    is_easy = 100 * tally.right >= _UP_PERCENT * tally.given
    is_hard = 100 * (tally.right + tally.review) <= _DOWN_PERCENT * tally.given
    level = pupil.listed.level + is_easy - is_hard
    if level == pupil.listed.level or level not in LEVELS:
        return None
    return Suggestion(pupil.listed, level, tuple(part.round for part in parts), tally)


def _latest_at(level: int, parts: tuple[Part, ...]) -> list[Part]:
    """Since the pupil's last sheet of another level, so that one who comes back to a level starts afresh."""
    since = takewhile(lambda part: part.sheet_level in (None, level), reversed(parts))
    at_level = (replace(part, marks=tuple(mark for mark in part.marks if mark.level == level)) for part in since)
    marked = [part for part in at_level if part.marks and all(mark.verdict for mark in part.marks)]
    return marked[:_MOST_ROUNDS][::-1]
