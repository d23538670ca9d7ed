"""This module stores what scans gave: each answer's reading and crop, and the sides that wait for a name.

A crop is the picture of one answer. A whole page is never kept.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from jeux.classroom.copies import reason_as_json, reason_from_json
from jeux.core.messages import Message, plural
from jeux.marking.verdicts import Judgement, Verdict

_COLUMNS = ("riddle", "text", "verdict", "reason", "trouble", "crop")
_OF_SHEET = "sheet "


class Trouble(StrEnum):
    """An answer's place may have been torn or out of the picture, or two pictures of it may disagree."""

    NONE = ""
    UNSEEN = "unseen"
    TWICE = "twice"


@dataclass(frozen=True)
class Reading:
    """A scan made this of the answer to the riddle that has this number. Under a review, `text` is only a guess."""

    riddle: int
    text: str
    judgement: Judgement
    trouble: Trouble = Trouble.NONE
    crop: int | None = None

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def is_sure(self) -> bool:
        return self.verdict is not Verdict.REVIEW

    @property
    def is_written(self) -> bool:
        """Returns whether something was seen in the answer's place."""
        return self.verdict is not Verdict.BLANK and self.trouble is not Trouble.UNSEEN


@dataclass(frozen=True)
class UnnamedSide:
    """This is a scanned side of a master, which was on that `page` of that `file`. It waits while it has no `pupil`.

    `digest` tells the same picture when it comes again, and `follows` is the id of the side just before it in the pile.
    """

    hand: int
    side: int
    file: str
    page: int | None
    follows: int | None
    digest: str
    readings: tuple[Reading, ...]
    pupil: int | None = None

    @classmethod
    def of_sheet(
        cls, printed_for: int, hand: int, side: int, follows: int | None, readings: tuple[Reading, ...]
    ) -> "UnnamedSide":
        """Returns a side that was taken back from the pupil whose name it bears. Its digest tells that sheet."""
        return cls(hand, side, "", None, follows, f"{_OF_SHEET}{printed_for}", readings)

    @property
    def printed_for(self) -> int | None:
        """Returns the id of the pupil whose name it bears, or None for a master."""
        return int(self.digest.removeprefix(_OF_SHEET)) if self.digest.startswith(_OF_SHEET) else None


class CropTotal(NamedTuple):
    """So many pictures take so many bytes."""

    pictures: int
    size: int


def keep_crop(database: sqlite3.Connection, number: int, picture: bytes) -> int | None:
    """Stores a picture in a round, and returns its id. `history.drop_unused_crops` deletes it if nothing takes it."""
    if not picture:
        return None
    return database.execute("INSERT INTO crops (round, picture) VALUES (?, ?)", (number, picture)).lastrowid


def stored_crop(database: sqlite3.Connection, crop: int | None) -> bytes | None:
    """Returns the PNG that has this id, or None if it is gone."""
    (picture,) = database.execute("SELECT picture FROM crops WHERE id = ?", (crop,)).fetchone() or (None,)
    return bytes(picture) if picture else None


def stored_crop_ids(database: sqlite3.Connection) -> set[int]:
    """Returns the ids of all the pictures of answers."""
    return {crop for (crop,) in database.execute("SELECT id FROM crops")}


def crop_total(database: sqlite3.Connection, number: int | None) -> CropTotal:
    """Counts the pictures of answers and of names, in that round or in all."""
    query = (
        "SELECT count(picture), ifnull(sum(length(picture)), 0) FROM (SELECT round, picture FROM crops"
        " UNION ALL SELECT round, name FROM unnamed_sides) WHERE round = coalesce(?, round)"
    )
    return CropTotal(*database.execute(query, (number,)).fetchone())


def delete_crops(database: sqlite3.Connection, number: int | None) -> None:
    """Deletes the pictures of that round or of all, with the sides that could no longer be given a name."""
    database.execute("DELETE FROM crops WHERE round = coalesce(?, round)", (number,))
    database.execute("DELETE FROM unnamed_sides WHERE pupil IS NULL AND round = coalesce(?, round)", (number,))


def delete_settled_crops(database: sqlite3.Connection) -> None:
    """Deletes every crop but those of the answers to review, and of the sides that wait for a name."""
    database.execute(
        "DELETE FROM crops WHERE id NOT IN (SELECT crop FROM ("
        " SELECT crop FROM answers JOIN riddles ON id = answers.riddle JOIN readings USING (round, pupil)"
        " WHERE readings.riddle = number AND answers.verdict = 'review'"
        " UNION ALL SELECT json_extract(value, '$.crop') FROM unnamed_sides, json_each(readings) WHERE pupil IS NULL"
        ") WHERE crop IS NOT NULL)"
    )


def note_reading(database: sqlite3.Connection, number: int, pupil: int, reading: Reading) -> None:
    """Stores the reading of one of a pupil's answers, in place of any other."""
    database.execute("INSERT OR REPLACE INTO readings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (number, pupil, *_row(reading)))


def delete_readings(database: sqlite3.Connection, number: int, pupil: int) -> None:
    """Deletes a pupil's readings in a round. Their crops stay."""
    database.execute("DELETE FROM readings WHERE round = ? AND pupil = ?", (number, pupil))


def stored_readings(
    database: sqlite3.Connection, number: int, pupil: int | None = None
) -> defaultdict[int, dict[int, Reading]]:
    """Returns a round's readings, or one pupil's, by pupil and then by riddle. One whose crop was purged has none."""
    found: defaultdict[int, dict[int, Reading]] = defaultdict(dict)
    for whose, *row in database.execute(
        "SELECT pupil, riddle, text, verdict, reason, trouble, crops.id FROM readings LEFT JOIN crops ON id = crop"
        " WHERE readings.round = ? AND pupil = coalesce(?, pupil)",
        (number, pupil),
    ):
        found[whose][row[0]] = _reading(row)
    return found


def add_unnamed_side(database: sqlite3.Connection, number: int, side: UnnamedSide, name: bytes) -> int:
    """Stores a side with the picture of its name line, and returns its id."""
    readings = _as_json(side.readings)
    row = (number, side.hand, side.side, side.file, side.page, side.follows, side.digest, readings, name or None)
    return (
        database.execute("INSERT INTO unnamed_sides VALUES (NULL, ?, NULL, ?, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid or 0
    )


def unnamed_sides(database: sqlite3.Connection, number: int) -> dict[int, UnnamedSide]:
    """Returns the sides of masters that were scanned in a round, by their id and in the order of the pile."""
    rows = database.execute(
        "SELECT id, hand, side, file, page, follows, digest, readings, pupil FROM unnamed_sides WHERE round = ?"
        " ORDER BY id",
        (number,),
    )
    return {
        identity: UnnamedSide(hand, side, file, page, follows, digest, _readings(json.loads(readings)), pupil)
        for identity, hand, side, file, page, follows, digest, readings, pupil in rows
    }


def count_waiting_sides(database: sqlite3.Connection, number: int | None = None) -> int:
    """Counts the sides that wait for a name, in that round or in all."""
    query = "SELECT count(*) FROM unnamed_sides WHERE pupil IS NULL AND round = coalesce(?, round)"
    return int(database.execute(query, (number,)).fetchone()[0])


def to_scan_again(count: int) -> Message:
    """Says that so many sides that wait are about to be deleted."""
    return plural(
        "{count} side that has no name yet will have to be scanned again.",
        "{count} sides that have no name yet will have to be scanned again.",
        count,
    )


def rounds_left_open(database: sqlite3.Connection) -> set[int]:
    """Returns the numbers of the rounds that have a review, or a side that waits for a name."""
    query = (
        "SELECT round FROM answers WHERE verdict = 'review' UNION SELECT round FROM unnamed_sides WHERE pupil IS NULL"
    )
    return {number for (number,) in database.execute(query)}


def stored_name(database: sqlite3.Connection, side: int) -> bytes | None:
    """Returns the PNG of the name line on a side that waits, or None if it is gone."""
    (picture,) = database.execute("SELECT name FROM unnamed_sides WHERE id = ?", (side,)).fetchone() or (None,)
    return bytes(picture) if picture else None


def note_whose_side(database: sqlite3.Connection, side: int, pupil: int) -> None:
    """Notes whose a side is, and deletes the picture of its name."""
    database.execute("UPDATE unnamed_sides SET pupil = ?, name = NULL WHERE id = ?", (pupil, side))


def let_side_wait(database: sqlite3.Connection, side: int, readings: Iterable[Reading]) -> None:
    """Takes a side back from its pupil, with these readings."""
    database.execute("UPDATE unnamed_sides SET pupil = NULL, readings = ? WHERE id = ?", (_as_json(readings), side))


def renew_name(database: sqlite3.Connection, number: int, digest: str, name: bytes) -> None:
    """Gives the picture of its name line back to a side that waits again, now that it has come once more."""
    query = "UPDATE unnamed_sides SET name = ? WHERE round = ? AND digest = ? AND pupil IS NULL"
    database.execute(query, (name or None, number, digest))


def delete_waiting_side(database: sqlite3.Connection, side: int) -> None:
    """Deletes a side, unless it has been given to a pupil."""
    database.execute("DELETE FROM unnamed_sides WHERE id = ? AND pupil IS NULL", (side,))


def _as_json(readings: Iterable[Reading]) -> str:
    return json.dumps([dict(zip(_COLUMNS, _row(each), strict=True)) for each in readings])


def _row(reading: Reading) -> tuple[object, ...]:
    reason = reason_as_json(reading.judgement.reason)
    return reading.riddle, reading.text, reading.verdict, reason, reading.trouble, reading.crop


def _reading(row: Sequence[Any]) -> Reading:
    riddle, text, verdict, reason, trouble, crop = row
    return Reading(riddle, text, Judgement(Verdict(verdict), reason_from_json(reason)), Trouble(trouble), crop)


def _readings(stored: Iterable[dict[str, Any]]) -> tuple[Reading, ...]:
    return tuple(_reading([each[column] for column in _COLUMNS]) for each in stored)
