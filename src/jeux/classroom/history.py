"""What the class has met so far, in rounds of any kind."""

import sqlite3
from dataclasses import dataclass, field

from jeux.classroom.copies import kept_riddle


@dataclass
class Met:
    """One riddle's past. `last` is the rank in time of the latest round that had it, which gave the key and counts."""

    pupils: set[int] = field(default_factory=set)
    last: int = 0
    key: str = ""
    right: int = 0
    marked: int = 0

    @property
    def missed(self) -> float:
        """The share of those who had it in the latest round and did not solve it."""
        return 1 - self.right / self.marked if self.marked else 0


def riddles_met(database: sqlite3.Connection) -> dict[int, Met]:
    """By number. A pupil who was absent has not met them."""
    met: dict[int, Met] = {}
    ranks: dict[int, int] = {}
    for round_number, number, copy, pupil, verdict, is_bonus in database.execute(
        "SELECT answers.round, number, answers.riddle, answers.pupil, verdict, coalesce(bonus, 0) FROM answers"
        " JOIN rounds ON rounds.id = answers.round"
        " JOIN riddles ON riddles.id = answers.riddle LEFT JOIN sheets USING (round, pupil)"
        " LEFT JOIN hands ON (hands.round, hands.level, hands.riddle) = (answers.round, sheets.level, answers.riddle)"
        " WHERE cancelled IS NULL AND absent IS NOT 1 ORDER BY julianday(held), abs(answers.round), answers.round"
    ).fetchall():
        past = met.setdefault(number, Met())
        if (rank := ranks.setdefault(round_number, len(ranks) + 1)) > past.last:
            past.last, past.right, past.marked = rank, 0, 0
            past.key = kept_riddle(database, copy).answer.written
        past.pupils.add(pupil)
        if verdict in ("right", "wrong") or (verdict == "blank" and not is_bonus):
            past.marked += 1
            past.right += verdict == "right"
    return met
