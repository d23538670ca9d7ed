"""This module tells what a round's scans leave to do: sides to find or to name, and absences to look into."""

import sqlite3
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from jeux.actions.classes.rounds import read_round
from jeux.actions.classes.verdicts import note_verdict
from jeux.classroom.class_file import ClassFile
from jeux.classroom.pupils import Pupil
from jeux.classroom.readings import Reading, count_waiting_sides, rounds_left_open, stored_readings
from jeux.classroom.rescanning import ScanReceipt, is_written, keep_scan_receipt, kept_scan_receipt
from jeux.classroom.rounds import ClassRound, ResultSource, Sheet, answer_sources, class_round_numbers, note_absence
from jeux.classroom.scans import riddles_by_side
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Problem, StaleError
from jeux.marking.verdicts import Verdict


class Missing(NamedTuple):
    """These sides of a pupil's sheet were not scanned, and their riddles have no verdict."""

    pupil: Pupil
    sides: tuple[int, ...]
    is_whole: bool

    @property
    def words(self) -> Message:
        """Says what is missing, after the pupil's name."""
        if self.is_whole:
            return msg("{name} (the whole sheet)", name=self.pupil.name)
        name, sides = self.pupil.name, self.sides
        return plural("{name} (side {sides})", "{name} (sides {sides})", len(sides), name=name, sides=sides)


@dataclass(frozen=True)
class ScanState:
    """This is where a round stands after its scans. All is empty in one that has had none.

    Nothing is written on the sheets of the `untouched`, who are not noted absent. Those who are `absent_with_answers`
    are noted so, and their answers count for nothing meanwhile. So many `unnamed` sides wait for a name, and until
    they have one no side is called `missing`.
    """

    receipt: ScanReceipt | None = None
    missing: tuple[Missing, ...] = ()
    untouched: tuple[Pupil, ...] = ()
    absent_with_answers: tuple[Pupil, ...] = ()
    unnamed: int = 0
    doubts: int = 0

    @property
    def has_questions(self) -> bool:
        """Returns whether anything waits for the teacher's word."""
        return bool(self.untouched or self.absent_with_answers or self.unnamed or self.doubts)


def scan_state(file: ClassFile, number: int) -> ScanState:
    """Returns where that round stands now."""
    with file.reading() as database:
        return read_scan_state(file, database, read_round(file, database, number))


def rounds_to_settle(file: ClassFile) -> dict[int, ScanState]:
    """Returns where each round stands whose scans have left doubts or sides to name, the latest first."""
    with file.reading() as database:
        numbers = rounds_left_open(database).intersection(class_round_numbers(database))
        states = {n: read_scan_state(file, database, read_round(file, database, n)) for n in sorted(numbers)}
    return {number: state for number, state in reversed(states.items()) if state.doubts or state.unnamed}


def read_scan_state(file: ClassFile, database: sqlite3.Connection, held: ClassRound) -> ScanState:
    """Does what `scan_state` does, inside a transaction that is already open."""
    with file.decoding():
        readings, receipt = stored_readings(database, held.number), kept_scan_receipt(database, held.number)
        unnamed = count_waiting_sides(database, held.number)
        missing = tuple(_missing(database, held, readings)) if readings and not unnamed else ()
    scanned = [sheet for sheet in held.sheets if readings.get(sheet.pupil.id)]
    return ScanState(
        receipt,
        missing,
        tuple(each.pupil for each in scanned if _is_untouched(database, held.number, each, readings[each.pupil.id])),
        tuple(each.pupil for each in scanned if each.pupil.absent and _has_writing(each, readings[each.pupil.id])),
        unnamed,
        sum(answer.is_in_picture for _, answer in held.reviews),
    )


def left_to_do(state: ScanState, number: int) -> Iterator[Problem]:
    """Yields a warning for each kind of thing that a round's scans leave open."""
    finish = msg(
        "Finish on the page Corriger of “jeux serve”, or in a terminal with “jeux class settle --round {number}”.",
        number=number,
    )
    borrowed = msg(
        "If a pupil wrote on another's sheet: “jeux class settle --round {number} --not NAME”, with the printed name.",
        number=number,
    )
    odd = list(_odd_sheets(state, finish))
    if state.untouched or state.absent_with_answers or any(each.is_whole for each in state.missing):
        odd[-1] = replace(odd[-1], fix=msg("{first} {second}", first=odd[-1].fix, second=borrowed))
    yield from odd
    if state.unnamed:
        yield Problem(plural("{count} side has no name.", "{count} sides have no name.", state.unnamed), finish)
    if state.doubts:
        yield Problem(plural("{count} doubt is not settled.", "{count} doubts are not settled.", state.doubts), finish)


def put_scan_receipt_away(file: ClassFile, number: int) -> None:
    """Forgets what the latest scan gave, once the teacher has read it."""
    with file.writing() as database:
        keep_scan_receipt(database, number, None)


def note_blank_sheet(file: ClassFile, number: int, pupil: int) -> None:
    """Notes that a pupil whose sheet is untouched was there: each riddle on the sides that were scanned is blank."""
    with file.writing() as database:
        sheet = read_round(file, database, number).sheet_of(pupil)
        if not sheet or any(answer.verdict is not Verdict.BLANK for answer in sheet.answers.values()):
            raise StaleError
        note_absence(database, number, pupil, absent=False)
        scanned = stored_readings(database, number, pupil)[pupil]
        for riddle in sheet.hand.riddles:
            if riddle.number in scanned:
                note_verdict(database, number, pupil, riddle, Verdict.BLANK)


def _odd_sheets(state: ScanState, finish: Message) -> Iterator[Problem]:
    if state.missing:
        cause = msg("These sides were not scanned: {sides}.", sides=tuple(each.words for each in state.missing))
        yield Problem(cause, msg("Scan them too, or note who was absent."))
    for pupil in state.untouched:
        cause = msg("Nothing is written on the sheet of {name}, who may have been absent.", name=pupil.name)
        yield Problem(cause, finish)
    for pupil in state.absent_with_answers:
        cause = msg("{name} is noted absent, so the answers on the sheet do not count yet.", name=pupil.name)
        yield Problem(cause, finish)


def _has_writing(sheet: Sheet, readings: Mapping[int, Reading]) -> bool:
    return is_written(
        readings[n] for n, each in sheet.answers.items() if n in readings and each.verdict != Verdict.BLANK
    )


def _is_untouched(database: sqlite3.Connection, number: int, sheet: Sheet, readings: Mapping[int, Reading]) -> bool:
    """Returns True also where the only thing that was seen turned out to be a speck."""
    if sheet.pupil.absent or any(answer.verdict is not Verdict.BLANK for answer in sheet.answers.values()):
        return False
    if not sheet.answers:
        return not is_written(readings.values())
    return ResultSource.SCAN in answer_sources(database, number, sheet.pupil.id).values()


def _missing(
    database: sqlite3.Connection, held: ClassRound, readings: Mapping[int, Collection[int]]
) -> Iterator[Missing]:
    sides_of = riddles_by_side(database, held.number)
    for sheet in held.present:
        seen, dealt = readings.get(sheet.pupil.id, ()), {riddle.number for riddle in sheet.hand.all}
        unread = set() if sheet.is_marked and not seen else dealt - {*seen, *sheet.answers}
        needed = unread - {riddle.number for riddle in sheet.hand.bonus}
        sides = {
            side
            for side, numbers in (sides_of(sheet.hand.number, sheet.pupil.id) if unread else ())
            for riddles in [set(numbers)]
            if riddles & unread and riddles.isdisjoint(seen) and (riddles & needed or riddles.isdisjoint(sheet.answers))
        }
        if sides:
            yield Missing(sheet.pupil, tuple(sorted(sides)), not seen and not sheet.answers)
