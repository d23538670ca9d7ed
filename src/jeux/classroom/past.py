"""This module tells what a class has met, and how it fared, which is what its next round is chosen from."""

import sqlite3
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple

from jeux.classroom.copies import kept_riddle

_WEEKS_OF_RESULTS = 3
_LEAST_ANSWERS = 12


@dataclass(frozen=True)
class Meeting:
    """Some pupils were given a riddle with this `key`. `solved` says, by pupil, whether they did, or None if unknown.

    `week` counts the class's rounds from 1. A game or a sheet of cards is of the week of the round before it.
    """

    number: int
    family: str
    key: str
    week: int
    solved: dict[int, bool | None] = field(default_factory=dict)


class Met(NamedTuple):
    """A group last met this riddle in that week. Of its `marked` answers, so many were `right`."""

    number: int
    week: int
    right: int
    marked: int

    @property
    def is_missed(self) -> bool:
        return 2 * self.right < self.marked


class Results(NamedTuple):
    """In its latest marked `weeks`, a group had so many `right` answers among those that are `marked`."""

    weeks: int = 0
    right: int = 0
    marked: int = 0

    @property
    def is_enough(self) -> bool:
        """Tells whether there are enough of them to go by."""
        return self.marked >= _LEAST_ANSWERS


@dataclass(frozen=True)
class Past:
    """A group's past has its latest meeting with each riddle and each family, after so many `weeks`.

    `of_the_class` are the riddles that anybody has had, in this group or another.
    """

    weeks: int
    riddles: Mapping[int, Met]
    families: Mapping[str, Met]
    results: Results
    of_the_class: Collection[int]


@dataclass(frozen=True)
class ClassPast:
    """A class has had so many `weeks`, and these `meetings`, the oldest first."""

    weeks: int = 0
    meetings: Sequence[Meeting] = ()

    @property
    def keys(self) -> dict[int, str]:
        """Returns the key that each riddle had when the class last met it."""
        return {meeting.number: meeting.key for meeting in self.meetings}

    def of(self, pupils: Collection[int]) -> Past:
        """Returns the past of these pupils. They have met a riddle if one of them has."""
        riddles: dict[int, Met] = {}
        families: dict[str, Met] = {}
        by_week: dict[int, list[bool]] = {}
        for meeting in self.meetings:
            if not (theirs := [meeting.solved[pupil] for pupil in pupils if pupil in meeting.solved]):
                continue
            marked = [solved for solved in theirs if solved is not None]
            riddles[meeting.number] = met = Met(meeting.number, meeting.week, sum(marked), len(marked))
            if meeting.family:
                families[meeting.family] = met
            if marked:
                by_week.setdefault(meeting.week, []).extend(marked)
        latest = list(by_week.values())[-_WEEKS_OF_RESULTS:]
        results = Results(len(latest), sum(map(sum, latest)), sum(map(len, latest)))
        return Past(self.weeks, riddles, families, results, self.keys.keys())


def class_past(database: sqlite3.Connection) -> ClassPast:
    """Reads the rounds of every kind that are not cancelled. An absent pupil met nothing, and a bonus is not judged."""
    weeks, week_of = 0, {}
    for number, is_printed in database.execute(
        "SELECT id, id IN (SELECT round FROM class_rounds) FROM rounds WHERE cancelled IS NULL"
        " ORDER BY julianday(held), abs(id), id"
    ):
        week_of[number] = weeks = weeks + is_printed
    meetings: dict[tuple[int, int], Meeting] = {}
    copy_of = cache(partial(kept_riddle, database))
    for round_number, copy, pupil, verdict, is_bonus in database.execute(
        "SELECT answers.round, answers.riddle, answers.pupil, verdict, bonus FROM answers"
        " JOIN rounds ON rounds.id = answers.round LEFT JOIN sheets USING (round, pupil)"
        " WHERE cancelled IS NULL AND absent IS NOT 1 ORDER BY julianday(held), abs(answers.round), answers.round"
    ).fetchall():
        riddle = copy_of(copy)  # a short sheet and a variant have copies of their own
        if (key := (round_number, riddle.number)) not in meetings:
            meetings[key] = Meeting(riddle.number, riddle.family, riddle.answer.written, week_of[round_number])
        is_judged = verdict in ("right", "wrong", "blank") and not is_bonus
        meetings[key].solved[pupil] = verdict == "right" if is_judged else None
    return ClassPast(weeks, tuple(meetings.values()))
