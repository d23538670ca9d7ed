"""This module keeps the sides that were printed, so that a scan of one can be read. `readings` keeps what it gave."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import cache
from typing import Any, NamedTuple

from jeux.core.cache import hash_of
from jeux.marking.scans.sides import Box, BoxRow, BoxRun, Field, FieldKind, Side, SideCode


class PrintedSide(NamedTuple):
    """A printed side bears this code, and riddles of the hand that has this number."""

    code: SideCode
    hand: int
    side: Side


class KeptSide(NamedTuple):
    """The class file knows this of a code. `stored_side` gives the page of that `layout`."""

    hand: int
    layout: int


def keep_sides(database: sqlite3.Connection, printed: Iterable[tuple[SideCode, int, Side]]) -> None:
    """Stores each side's code, hand number and page. Their round and their pupils must be stored already.

    A page that several pupils share is stored once, and so is a side that is printed again.
    """
    layouts: dict[tuple[int, Side], int] = {}
    for code, hand, side in printed:
        if (code.round, side) not in layouts:
            layouts[code.round, side] = _keep_layout(database, code.round, side)
        database.execute(
            "INSERT OR REPLACE INTO sides VALUES (?, ?, ?, ?, ?, ?, ?)",
            (code.batch, code.round, code.sheet or None, code.side, code.seal, hand, layouts[code.round, side]),
        )


def kept_sides(database: sqlite3.Connection, number: int | None = None) -> dict[SideCode, KeptSide]:
    """Returns the sides of that round, or of all those that are not cancelled, in the order of their printing."""
    rows = database.execute(
        "SELECT sides.batch, round, ifnull(pupil, 0), side, seal, hand, layout FROM sides JOIN rounds ON id = round"
        " WHERE cancelled IS NULL AND round = coalesce(?, round) ORDER BY sides.rowid",
        (number,),
    )
    return {SideCode(*row[:5]): KeptSide(*row[5:]) for row in rows}


def stored_side(database: sqlite3.Connection, layout: int) -> Side:
    """Returns the page that is stored under this id."""
    boxes, blank = database.execute("SELECT boxes, blank FROM layouts WHERE id = ?", (layout,)).fetchone()
    stored = json.loads(boxes)
    first, second, third, fourth = (Box(*each) for each in stored["codes"])
    return Side((first, second, third, fourth), Box(*stored["name"]), tuple(map(_field, stored["fields"])), blank)


def riddles_by_side(database: sqlite3.Connection, number: int) -> Callable[[int, int], list[tuple[int, list[int]]]]:
    """Returns a function that lists each side, with its riddles, of a hand as a pupil of this round had it.

    Those are the sides that bear the pupil's name, or else any that were printed of that hand.
    """
    printed = kept_sides(database, number)

    @cache
    def riddles_on(layout: int) -> list[int]:
        return [field.riddle for field in stored_side(database, layout).fields]

    def sides(hand: int, pupil: int) -> list[tuple[int, list[int]]]:
        of_hand = {code: kept for code, kept in printed.items() if kept.hand == hand}
        own = {code: kept for code, kept in of_hand.items() if code.sheet == pupil} or of_hand
        return [(code.side, riddles_on(kept.layout)) for code, kept in own.items()]

    return sides


def _keep_layout(database: sqlite3.Connection, number: int, side: Side) -> int:
    boxes = json.dumps({name: value for name, value in asdict(side).items() if name != "blank"}, separators=(",", ":"))
    key = (number, hash_of(boxes, side.blank))
    database.execute("INSERT OR IGNORE INTO layouts VALUES (NULL, ?, ?, ?, ?)", (*key, boxes, side.blank))
    return int(database.execute("SELECT id FROM layouts WHERE round = ? AND digest = ?", key).fetchone()[0])


def _field(stored: dict[str, Any]) -> Field:
    rows = tuple(
        BoxRow(tuple(BoxRun(tuple(Box(*box) for box in boxes), then) for boxes, then in runs), sign and Box(*sign))
        for runs, sign in stored["rows"]
    )
    places = (Box(*stored[name]) for name in ("shown", "frame", "circle"))
    return Field(stored["riddle"], FieldKind(stored["kind"]), rows, *places)
