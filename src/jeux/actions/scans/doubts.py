"""This module shows the teacher the crops of scanned answers, stores her verdicts on them, and purges them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from jeux.actions.classes.rounds import read_round
from jeux.actions.classes.verdicts import note_verdict
from jeux.classroom.class_file import ClassFile
from jeux.classroom.history import forget_deleted_sides
from jeux.classroom.pupils import Pupil
from jeux.classroom.readings import (
    count_waiting_sides,
    crop_total,
    delete_crops,
    stored_crop,
    stored_readings,
    to_scan_again,
)
from jeux.classroom.rescanning import give_waiting_verdicts
from jeux.classroom.rounds import class_round_numbers
from jeux.core.messages import Message, msg, plural
from jeux.marking.judging import judge
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import Riddle

_UNREADABLE = "?"
_ODD = msg("Each seems to be another answer than the key, but is not read for sure.")


class Doubt(NamedTuple):
    """This pupil's answer waits for a verdict. Its `crop` is None if it was purged, and then only the paper tells."""

    pupil: Pupil
    crop: int | None
    reason: Message


@dataclass(frozen=True)
class DoubtGroup:
    """These doubts are about one riddle and one key. They have the same `guess` or, if that is empty, the same reason.

    They are only alike, so each crop has to be shown.
    """

    riddle: Riddle
    guess: str
    doubts: tuple[Doubt, ...]

    @property
    def reason(self) -> Message:
        """Returns the commonest of their reasons."""
        return Counter(each.reason for each in self.doubts).most_common(1)[0][0]

    def decided(self, verdict: Verdict) -> list["Decision"]:
        """Returns the decisions that give them all this verdict."""
        return [Decision(each.pupil.id, self.riddle.number, verdict, each.crop) for each in self.doubts]


class Decision(NamedTuple):
    """The teacher gives this verdict to the answer whose `crop` she saw, in place of the verdict that was `seen`."""

    pupil: int
    riddle: int
    verdict: Verdict
    crop: int | None
    seen: Verdict | None = Verdict.REVIEW


class KeptCrops(NamedTuple):
    """So many `pictures` take this `size` in bytes. So many `doubts` and `unnamed` sides still need theirs."""

    pictures: int
    size: int
    doubts: int
    unnamed: int

    @property
    def loss(self) -> Message:
        """Says what a purge would take away."""
        loss = plural(
            "{count} picture will be deleted for good. The verdicts stay.",
            "{count} pictures will be deleted for good. The verdicts stay.",
            self.pictures,
        )
        of_doubts = plural(
            "{count} doubt will have to be settled from the paper.",
            "{count} doubts will have to be settled from the paper.",
            self.doubts,
        )
        for more in [of_doubts] * bool(self.doubts) + [to_scan_again(self.unnamed)] * bool(self.unnamed):
            loss = msg("{first} {second}", first=loss, second=more)
        return loss


def doubt_groups(file: ClassFile, number: int) -> list[DoubtGroup]:
    """Returns the scanned answers that wait for a verdict, riddle by riddle, with like ones together."""
    with file.reading() as database, file.decoding():
        held, readings = read_round(file, database, number), stored_readings(database, number)
    order = list(held.riddles)
    riddles: dict[tuple[int, str], Riddle] = {}
    groups = defaultdict(list)
    for sheet, answer in (review for review in held.reviews if review[1].is_in_picture):
        reading, reason = readings[sheet.pupil.id][answer.riddle.number], answer.judgement.reason
        guess = "" if _UNREADABLE in reading.text else reading.text
        kind = "" if guess else str(reason)
        place = order.index(answer.riddle.number), answer.riddle.batch
        riddles[place] = answer.riddle
        groups[place, guess, kind, 0 if reading.crop else sheet.pupil.id].append(
            Doubt(sheet.pupil, reading.crop, reason)
        )
    return [DoubtGroup(riddles[key[0]], key[1], tuple(groups[key])) for key in sorted(groups)]


def with_odd_ones_together(groups: Iterable[DoubtGroup]) -> list[DoubtGroup]:
    """Joins each riddle's lone doubts whose guess is wrong, since they mostly take one verdict."""
    joined: list[DoubtGroup] = []
    for riddle, own in groupby(groups, lambda group: group.riddle):
        odd: list[DoubtGroup] = []
        for group in own:
            is_lone = len(group.doubts) == 1 and group.doubts[0].crop and group.guess
            (odd if is_lone and judge(group.guess, riddle.answer).is_wrong else joined).append(group)
        doubts = tuple(group.doubts[0]._replace(reason=_ODD) for group in odd)
        joined += [DoubtGroup(riddle, "", doubts)] if len(odd) > 1 else odd
    return joined


def settle_doubts(file: ClassFile, number: int, decisions: Iterable[Decision]) -> list[Decision]:
    """Stores these verdicts in one write. Returns those whose verdict or crop has changed since she saw it."""
    stale = []
    with file.writing() as database:
        with file.decoding():
            held, readings = read_round(file, database, number), stored_readings(database, number)
        for decision in decisions:
            sheet, reading = held.sheet_of(decision.pupil), readings[decision.pupil].get(decision.riddle)
            standing = sheet.answers.get(decision.riddle) if sheet else None
            is_as_seen = (standing and standing.verdict) in (decision.seen, decision.verdict)
            if sheet and reading and reading.crop == decision.crop and is_as_seen:
                riddle = next(each for each in sheet.hand.all if each.number == decision.riddle)
                note_verdict(database, number, decision.pupil, riddle, decision.verdict)
            else:
                stale.append(decision)
        sheets = read_round(file, database, number).sheets
        give_waiting_verdicts(database, number, (each for each in sheets if each not in held.sheets))
    return stale


def crop_ids(file: ClassFile, number: int) -> dict[tuple[int, int], int]:
    """Returns the id of each crop in a round, by pupil and riddle."""
    with file.reading() as database, file.decoding():
        readings = stored_readings(database, number)
    return {(pupil, each.riddle): each.crop for pupil, own in readings.items() for each in own.values() if each.crop}


def crop_picture(file: ClassFile, crop: int | None) -> bytes | None:
    """Returns a crop as a PNG, or None if it is gone."""
    with file.reading() as database:
        return stored_crop(database, crop)


def kept_crops(file: ClassFile, number: int | None = None) -> KeptCrops:
    """Counts the pictures of that round, or of the whole class, and what still needs them."""
    with file.reading() as database, file.decoding():
        total, numbers = crop_total(database, number), [number] if number else class_round_numbers(database)
        numbers = [each for each in numbers if number or crop_total(database, each).pictures]
        unnamed = count_waiting_sides(database, number)
    doubts = sum(bool(doubt.crop) for each in numbers for group in doubt_groups(file, each) for doubt in group.doubts)
    return KeptCrops(*total, doubts, unnamed)


def purge_crops(file: ClassFile, number: int | None = None) -> None:
    """Deletes the pictures of that round or of the whole class, which are overwritten on the disk. Verdicts stay."""
    with file.writing() as database:
        delete_crops(database, number)
        forget_deleted_sides(database)
    file.compact()
