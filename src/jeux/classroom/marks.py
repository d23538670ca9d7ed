"""This module turns a class's progress into marks for the school's software. A mark that may yet change is withheld."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum, auto
from typing import TypeAlias

from jeux.classroom.progress import DatedRound, Progress, PupilProgress, Tally
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Problem

USUAL_SCALE = 20
LARGEST_SCALE = 100

_MOST_NAMED = 8


class NoMark(StrEnum):
    """A pupil has no mark if they were absent, if their sheet waits for a verdict, or if they were given none."""

    ABSENT = auto()
    WAITING = auto()
    NO_SHEET = auto()


Mark: TypeAlias = Decimal | NoMark


@dataclass(frozen=True)
class PupilMarks:
    """A pupil has one of these `marks` for each round. One who `is_apart` was not on the imported list."""

    name: str
    marks: tuple[Mark, ...]
    is_apart: bool

    @property
    def average(self) -> Mark:
        """Returns the mean of the marks as they are written, which waits if one of them does."""
        if NoMark.WAITING in self.marks:
            return NoMark.WAITING
        if numbers := [mark for mark in self.marks if isinstance(mark, Decimal)]:
            return _rounded(sum(numbers, Decimal()) / len(numbers))
        return NoMark.ABSENT if NoMark.ABSENT in self.marks else NoMark.NO_SHEET

    def in_column(self, column: int | None) -> Mark:
        """Returns the mark of the round that has this rank, or the average for None."""
        return self.average if column is None else self.marks[column]


@dataclass(frozen=True)
class MarkTable:
    """The table has a column for each of `rounds`, and a row for each pupil, in the order of the imported list.

    Nobody has begun to mark the `unmarked` rounds, which have no column.
    """

    out_of: int
    rounds: tuple[DatedRound, ...]
    pupils: tuple[PupilMarks, ...]
    unmarked: tuple[DatedRound, ...]

    @property
    def coverage(self) -> Message:
        """Says which rounds the marks cover."""
        return plural(
            "Marks out of {out_of}, for round {rounds}. Bonuses are left out.",
            "Marks out of {out_of}, for rounds {rounds}. Bonuses are left out, and an absence counts in no average.",
            len(self.rounds),
            out_of=self.out_of,
            rounds=tuple(held.number or 0 for held in self.rounds),
        )

    def warnings(self, column: int | None = None) -> list[Problem]:
        """Says whose marks wait, in that column or in any, and whose row may be out of place."""
        found = []
        for rank, held in enumerate(self.rounds):
            names = _some(each.name for each in self.pupils if each.marks[rank] is NoMark.WAITING)
            if names and column in (None, rank):
                cause = msg(
                    "Round {number} is not fully marked, so these pupils' marks and averages are left empty: {names}.",
                    number=held.number or 0,
                    names=names,
                )
                found.append(Problem(cause, msg("Finish marking and settle the reviews, or note the absence.")))
        if apart := _some(each.name for each in self.pupils if each.is_apart):
            cause = msg("These pupils are not on the list that was imported, and come last: {names}.", names=apart)
            found.append(Problem(cause, msg("Import the updated list, to have the school's order.")))
        return found


def mark_table(progress: Progress, out_of: int = USUAL_SCALE) -> MarkTable:
    """Returns the marks of those on the class list, in each round that has a number. Games give no mark."""
    pupils = sorted((each for each in progress.pupils if each.listed), key=_place_in_the_list)
    numbered = {
        held: tally for held, tally in replace(progress, pupils=tuple(pupils)).tallies.by_round.items() if held.number
    }
    rounds = tuple(held for held, tally in numbered.items() if tally.given or not tally.unmarked)
    has_a_list = any(each.line is not None for each in pupils)
    rows = (PupilMarks(each.name, _marks(each, rounds, out_of), has_a_list and each.line is None) for each in pupils)
    return MarkTable(out_of, rounds, tuple(rows), tuple(held for held in numbered if held not in rounds))


def as_written(mark: Mark) -> str:
    """Writes a mark as a school's software reads it: “15”, “12,5”, “Abs”, or nothing."""
    if isinstance(mark, Decimal):
        return f"{mark:f}".replace(".", ",")
    return "Abs" if mark is NoMark.ABSENT else ""


def _place_in_the_list(pupil: PupilProgress) -> tuple[bool, int]:
    return (True, pupil.id) if pupil.line is None else (False, pupil.line)


def _marks(pupil: PupilProgress, rounds: Sequence[DatedRound], out_of: int) -> tuple[Mark, ...]:
    return tuple(_mark(pupil.tallies.by_round.get(held), out_of) for held in rounds)


def _mark(tally: Tally | None, out_of: int) -> Mark:
    if tally is None:
        return NoMark.NO_SHEET
    if tally.absent:
        return NoMark.ABSENT
    if tally.unmarked or tally.review:
        return NoMark.WAITING
    return _rounded(Decimal(out_of * tally.right) / tally.given)


def _rounded(mark: Decimal) -> Decimal:
    return mark.quantize(Decimal("0.01"), ROUND_HALF_UP).normalize()


def _some(names: Iterable[str]) -> tuple[Message | str, ...]:
    listed = tuple(names)
    if len(listed) <= _MOST_NAMED + 1:
        return listed
    return (*listed[:_MOST_NAMED], msg("and {count} others", count=len(listed) - _MOST_NAMED))
