"""A pupil may write on a neighbour's sheet or on another group's master, and a master may be given the wrong name.

This module takes scanned sides back from a pupil, and deals each pupil the hand that they really had.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping

from jeux.classroom.hands import Group, Hand
from jeux.classroom.history import forget_whose_sides
from jeux.classroom.readings import (
    Reading,
    Trouble,
    UnnamedSide,
    add_unnamed_side,
    delete_readings,
    let_side_wait,
    stored_readings,
    unnamed_sides,
)
from jeux.classroom.rounds import ClassRound, ResultSource, Sheet, answer_sources, clear_verdict, note_hand
from jeux.classroom.scans import kept_sides, riddles_by_side
from jeux.classroom.seating import suitable_group


def take_sides_back(database: sqlite3.Connection, held: ClassRound, sheet: Sheet) -> None:
    """Lets a pupil's scanned sides wait for a name, as if they never had one. The teacher's verdicts go with them."""
    at = database, held.number, sheet.pupil.id
    readings, sources = stored_readings(*at)[sheet.pupil.id], answer_sources(*at)
    for riddle, answer in sheet.answers.items():
        if riddle in readings and sources[riddle] == ResultSource.TEACHER:
            decided = answer.overruled(answer.verdict).judgement
            readings[riddle] = Reading(riddle, answer.typed, decided, Trouble.NONE, readings[riddle].crop)
    given = {key: side for key, side in unnamed_sides(database, held.number).items() if side.pupil == sheet.pupil.id}
    for identity, side in given.items():
        own = (readings[each.riddle] if _is_among(each, readings) else each for each in side.readings)
        let_side_wait(database, identity, own)
    moved = {each.riddle for side in given.values() for each in side.readings if _is_among(each, readings)}
    rest = {} if held.unnamed else {riddle: each for riddle, each in readings.items() if riddle not in moved}
    forget_whose_sides(*at, [*given, *_add_own_sides(database, held.number, sheet, rest)])
    delete_readings(*at)
    for riddle in (riddle for riddle in readings if sources[riddle] != ResultSource.FILE):
        clear_verdict(*at, riddle, None)
    if all(sources[riddle] != ResultSource.FILE and riddle in readings for riddle in sheet.answers):
        deal(database, held, sheet, _own_hand(database, held, sheet))


def give_hands_back(database: sqlite3.Connection, held: ClassRound, pupils: Iterable[int]) -> None:
    """Deals these pupils their own hand again, if they have another and nothing is noted on it any more."""
    readings = stored_readings(database, held.number)
    for sheet in filter(None, map(held.sheet_of, pupils)):
        hand = _own_hand(database, held, sheet)
        if hand.number != sheet.hand.number and not (sheet.answers or readings[sheet.pupil.id]):
            deal(database, held, sheet, hand)


def deal(database: sqlite3.Connection, held: ClassRound, sheet: Sheet, hand: Hand) -> None:
    """Gives a pupil this hand, with no answer. A master's variant is in doubt until a side is given to them."""
    in_doubt = held.unnamed and bool(hand.variant)
    note_hand(database, held.number, sheet.pupil.id, hand.given(sheet.pupil.needs), in_doubt=in_doubt)


def _own_hand(database: sqlite3.Connection, held: ClassRound, sheet: Sheet) -> Hand:
    """Returns the hand that was last printed under a pupil's name or, with masters, one of their group's."""
    if held.unnamed:
        group = suitable_group(Group.of(sheet.pupil), held.hands.values())
        own = [hand.number for hand in held.hands.values() if hand.group == group != sheet.hand.group]
    else:
        own = [kept.hand for code, kept in kept_sides(database, held.number).items() if code.sheet == sheet.pupil.id]
    return held.hands[own[-1] if own else sheet.hand.number]


def _is_among(reading: Reading, readings: Mapping[int, Reading]) -> bool:
    """Returns whether a side's reading is the one that its pupil has, unless the crop that would tell was purged."""
    return reading.riddle in readings and readings[reading.riddle].crop in (None, reading.crop)


def _add_own_sides(
    database: sqlite3.Connection, number: int, sheet: Sheet, readings: dict[int, Reading]
) -> Iterator[int]:
    """Stores these readings of a named sheet as sides that wait, and yields their ids."""
    last = None
    for side, riddles in riddles_by_side(database, number)(sheet.hand.number, sheet.pupil.id):
        if own := tuple(readings.pop(riddle) for riddle in riddles if riddle in readings):
            waiting = UnnamedSide.of_sheet(sheet.pupil.id, sheet.hand.number, side, last, own)
            yield (last := add_unnamed_side(database, number, waiting, b""))
