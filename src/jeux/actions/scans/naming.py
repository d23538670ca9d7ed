"""This module gives scanned sides to their pupils: those of masters, and those that another pupil wrote on.

Only the teacher says whose one is.
"""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from jeux.actions.classes.rounds import read_round
from jeux.classroom.class_file import ClassFile
from jeux.classroom.hands import Hand
from jeux.classroom.history import ChangeKind, drop_unused_crops, forget_deleted_sides, join_changes, recorded
from jeux.classroom.misplaced_sides import deal, take_sides_back
from jeux.classroom.pupils import Pupil
from jeux.classroom.readings import (
    Reading,
    UnnamedSide,
    delete_waiting_side,
    note_whose_side,
    stored_name,
    stored_readings,
    unnamed_sides,
)
from jeux.classroom.rescanning import ScanReceipt, SheetStore, is_written
from jeux.classroom.rounds import ClassRound, Sheet, lift_doubt
from jeux.core.french import fold
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem, StaleError


@dataclass(frozen=True)
class SideToName:
    """This side of that `hand` waits for a name. `place` is its file and page, or else the name that it bears.

    It can only be of one of the `candidates`, whom the hand's own group leads. The `taken` have had that side already.
    The pupil who is `proposed` had the side before it in the pile, whose id it `follows`. `crops` show its answers.
    """

    id: int
    hand: Hand
    side: int
    place: Message | str
    follows: int | None
    proposed: Pupil | None
    candidates: tuple[Pupil, ...]
    taken: frozenset[int]
    is_written: bool
    crops: tuple[int, ...]


class Named(NamedTuple):
    """Giving names made this `change` in the history. `news` tells what the sides replaced, or could not."""

    change: int | None
    news: tuple[Message, ...]


def place_in_words(file: str, page: int | None) -> Message | str:
    """Says where a page was. A photo has no page number."""
    return msg("{file}, page {page}", file=file, page=page) if page else file


def sides_to_name(file: ClassFile, number: int) -> list[SideToName]:
    """Returns the sides that wait in a round, in the order of the pile."""
    with file.reading() as database, file.decoding():
        sides = unnamed_sides(database, number)
        if all(side.pupil for side in sides.values()):
            return []
        held, readings = read_round(file, database, number), stored_readings(database, number)
    found = []
    for identity, side in ((identity, side) for identity, side in sides.items() if not side.pupil):
        hand, before = held.hands[side.hand], sides.get(side.follows or 0)
        sheets = sorted(held.sheets, key=lambda each: (each.hand.group != hand.group, fold(each.pupil.name)))
        pupils = [each.pupil for each in sheets if not refusal_of_hand(each, hand, readings[each.pupil.id])]
        taken = frozenset(each.id for each in pupils if _has_had(held, side, readings[each.id]))
        bearer = held.sheet_of(side.printed_for or 0)
        follows = side.follows if before and (before.hand, before.side + 1) == (side.hand, side.side) else None
        proposed = (each for each in pupils if before and follows and each.id == before.pupil and each.id not in taken)
        found.append(
            SideToName(
                id=identity,
                hand=hand,
                side=side.side,
                place=msg("Printed for {name}", name=bearer.pupil.name)
                if bearer
                else place_in_words(side.file, side.page),
                follows=follows,
                proposed=next(proposed, None),
                candidates=tuple(pupils),
                taken=taken,
                is_written=is_written(side.readings),
                crops=tuple(each.crop for each in side.readings if each.crop),
            )
        )
    return found


def name_picture(file: ClassFile, side: int) -> bytes | None:
    """Returns the PNG of a side's name line. There is none once a name was given, even if that was undone."""
    with file.reading() as database:
        return stored_name(database, side)


def name_sides(file: ClassFile, number: int, pupils: Mapping[int, int]) -> Named:
    """Gives each of these sides to a pupil, by their ids, or gives none. Raises `StaleError` if one no longer waits."""
    receipt = ScanReceipt()
    with file.writing() as database:
        with file.decoding():
            sides = unnamed_sides(database, number)
        if any(side not in sides or sides[side].pupil not in (None, pupil) for side, pupil in pupils.items()):
            raise StaleError
        waiting = {side: pupil for side, pupil in pupils.items() if not sides[side].pupil}
        dealt = [
            news
            for side, pupil in waiting.items()
            for news in _prepare(database, read_round(file, database, number), sides[side], pupil)
        ]
        with recorded(database, ChangeKind.NAMES, number) as recording:
            for side, pupil in waiting.items():
                _give(database, read_round(file, database, number), sides[side], pupil, receipt)
                note_whose_side(database, side, pupil)
        drop_unused_crops(database, number)
    return Named(recording.number, (*dealt, *receipt.twice, *receipt.replaced, *receipt.kept))


def ask_whose(file: ClassFile, number: int, pupil: int) -> None:
    """Takes a pupil's scanned sides back, since another pupil wrote on them. They then wait for a name.

    The teacher's verdicts on them go to whoever she names, who may be the same pupil after all.
    """
    with file.writing() as database:
        held = read_round(file, database, number)
        if (sheet := held.sheet_of(pupil)) is None:
            raise StaleError
        with file.decoding():
            if not stored_readings(database, number, pupil):
                cause = msg(
                    "No scanned side of round {number} is given to {name}.", number=number, name=sheet.pupil.name
                )
                raise InputError(Problem(cause, msg("Name the pupil who has the sheet's verdicts now.")))
            take_sides_back(database, held, sheet)
        forget_deleted_sides(database)


def join_namings(file: ClassFile, changes: Sequence[int]) -> None:
    """Makes one change of names that were given one by one, so that they are undone together."""
    with file.writing() as database:
        join_changes(database, changes)


def discard_side(file: ClassFile, side: int) -> None:
    """Deletes a side that waits and is nobody's, with its pictures."""
    with file.writing() as database:
        delete_waiting_side(database, side)
        forget_deleted_sides(database)


def refusal_of_hand(sheet: Sheet, hand: Hand, readings: Mapping[int, Reading]) -> Message | None:
    """Says why a page of this hand cannot be that of the pupil who has these readings, or returns None if it can."""
    if hand.number == sheet.hand.number or not (sheet.answers or is_written(readings.values())):
        return None
    return msg("The sheet of {name} is marked as “{label}”.", name=sheet.pupil.name, label=sheet.hand.label)


def _has_had(held: ClassRound, side: UnnamedSide, readings: Mapping[int, Reading]) -> bool:
    """A pupil's own named sheet does not count if it is untouched, since they may have written on another."""
    return any(each.riddle in readings for each in side.readings) and (held.unnamed or is_written(readings.values()))


def _prepare(database: sqlite3.Connection, held: ClassRound, side: UnnamedSide, pupil: int) -> Iterator[Message]:
    """Deals the pupil this side's hand, and says so if it is another group's."""
    sheet, hand = _checked_sheet(database, held, side, pupil), held.hands[side.hand]
    if hand.number != sheet.hand.number:
        deal(database, held, sheet, hand)
    if hand.group != sheet.hand.group:
        name, new, old = sheet.pupil.name, hand.label, sheet.hand.label
        yield msg("{name} is marked on the sheet “{new}”, in place of “{old}”.", name=name, new=new, old=old)


def _give(database: sqlite3.Connection, held: ClassRound, side: UnnamedSide, pupil: int, receipt: ScanReceipt) -> None:
    sheet = _checked_sheet(database, held, side, pupil)
    name, dealt = sheet.pupil.name, {riddle.number for riddle in sheet.hand.all}
    if sheet.hand.number != side.hand:
        raise InputError(Problem(msg("{name} has two variants.", name=name), msg("Keep one.")))
    if _has_had(held, side, stored_readings(database, held.number, pupil)[pupil]):
        receipt.twice.append(msg("{name} already had side {side}.", name=name, side=side.side))
    if others := tuple(each.riddle for each in side.readings if each.is_written and each.riddle not in dealt):
        cause = msg("{name} was not given these riddles: {numbers}.", name=name, numbers=others)
        receipt.kept.append(msg("{first} {second}", first=cause, second=msg("Those answers are left out.")))
    lift_doubt(database, held.number, pupil)
    readings = [each for each in side.readings if each.riddle in dealt]
    SheetStore(database, held.number, sheet, receipt).take([readings], may_be_anothers=True)


def _checked_sheet(database: sqlite3.Connection, held: ClassRound, side: UnnamedSide, pupil: int) -> Sheet:
    if (sheet := held.sheet_of(pupil)) is None:
        raise StaleError
    if cause := refusal_of_hand(sheet, held.hands[side.hand], stored_readings(database, held.number, pupil)[pupil]):
        fix = msg("Look at the name again. If that other sheet is not theirs: “jeux class settle --not NAME”.")
        raise InputError(Problem(cause, fix))
    return sheet
