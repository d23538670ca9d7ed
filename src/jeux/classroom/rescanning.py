"""This module stores a pupil's scanned sides in a round, which may have verdicts for them already.

What the teacher or a file gave stays, and so does a verdict that a poorer picture cannot confirm. Two sure readings
that disagree make a review. A receipt tells her all of that.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from jeux.classroom.copies import reason_as_json, reason_from_json
from jeux.classroom.readings import Reading, Trouble, keep_crop, note_reading, stored_crop, stored_readings
from jeux.classroom.resending import in_words
from jeux.classroom.rounds import ResultSource, Sheet, answer_sources, note_answer
from jeux.core.messages import Message, msg
from jeux.core.problems import Problem
from jeux.marking.results import MarkedAnswer
from jeux.marking.scans.crops import stacked
from jeux.marking.verdicts import Verdict, review
from jeux.riddles.bank import Riddle

_DISAGREE = review(msg("This side was seen twice, and the two pictures do not read alike."))
_LISTS = ("replaced", "kept", "twice")


@dataclass
class ScanReceipt:
    """A receipt says what a round's latest scan gave. It is kept until the teacher has read it.

    `change` is the scan's number in the history, or None if it changed nothing. It placed so many `sides`, and so many
    `pupils` had written on them. `kept` tells the verdicts that stay although the scan reads otherwise, and `twice` the
    sides that came more than once. `unplaced` has the pages of the pile that went into no round.
    """

    change: int | None = None
    sides: int = 0
    pupils: int = 0
    replaced: list[Message] = field(default_factory=list)
    kept: list[Message] = field(default_factory=list)
    twice: list[Message] = field(default_factory=list)
    unplaced: list[Problem] = field(default_factory=list)

    def after(self, unread: "ScanReceipt | None") -> "ScanReceipt":
        """Adds what an earlier scan replaced, if that is still unread."""
        if not unread:
            return self
        return replace(self, change=self.change or unread.change, replaced=[*self.replaced, *unread.replaced])


def keep_scan_receipt(database: sqlite3.Connection, number: int, receipt: ScanReceipt | None) -> None:
    """Stores a round's receipt, or puts it away if there is None."""
    stored = receipt and {
        "change": receipt.change,
        "sides": receipt.sides,
        "pupils": receipt.pupils,
        **{name: list(map(reason_as_json, getattr(receipt, name))) for name in _LISTS},
        "unplaced": [[reason_as_json(each.cause), reason_as_json(each.fix), each.file] for each in receipt.unplaced],
    }
    database.execute(
        "UPDATE class_rounds SET scan_receipt = ? WHERE round = ?", (stored and json.dumps(stored), number)
    )


def kept_scan_receipt(database: sqlite3.Connection, number: int) -> ScanReceipt | None:
    """Returns a round's unread receipt, or None. It has no `change` once all that the scan gave was deleted."""
    (text,) = database.execute("SELECT scan_receipt FROM class_rounds WHERE round = ?", (number,)).fetchone()
    if not (stored := text and json.loads(text)):
        return None
    replaced, kept, twice = (list(map(reason_from_json, stored[name])) for name in _LISTS)
    unplaced = [
        Problem(reason_from_json(cause), reason_from_json(fix), file) for cause, fix, file in stored["unplaced"]
    ]
    (change,) = database.execute("SELECT max(id) FROM changes WHERE id = ?", (stored["change"],)).fetchone()
    return ScanReceipt(change, stored["sides"], stored["pupils"], replaced, kept, twice, unplaced)


def as_answer(riddle: Riddle, reading: Reading) -> MarkedAnswer:
    """Returns the answer that a reading gives. A guess is never taken for what the pupil wrote."""
    return MarkedAnswer(riddle, reading.text if reading.is_sure else "", reading.judgement)


def is_written(readings: Iterable[Reading]) -> bool:
    """Returns whether anything was seen in the place of these answers."""
    return any(each.is_written for each in readings)


def give_waiting_verdicts(database: sqlite3.Connection, number: int, sheets: Iterable[Sheet]) -> None:
    """Gives their verdict to the readings that have none: blanks that waited for some writing, or what a file hid."""
    for sheet in sheets:
        SheetStore(database, number, sheet, ScanReceipt()).take(())


class SheetStore:
    """This stores the scanned sides of one pupil's sheet, and notes in the receipt what the teacher has to know."""

    def __init__(self, database: sqlite3.Connection, number: int, sheet: Sheet, receipt: ScanReceipt) -> None:
        self._database, self._number, self._sheet, self._receipt = database, number, sheet, receipt
        self._at = (database, number, sheet.pupil.id)
        self._sources = answer_sources(*self._at)
        self._earlier = stored_readings(*self._at)[sheet.pupil.id]
        unseen = {number for number, each in self._earlier.items() if each.trouble is Trouble.UNSEEN}
        self._answered = {
            number
            for number, each in sheet.answers.items()
            if each.verdict is not Verdict.BLANK and not (each.is_in_picture and number in unseen)
        }

    def take(self, sides: Sequence[Sequence[Reading]], *, may_be_anothers: bool = False) -> None:
        """Stores the readings of these sides, among which one may come twice.

        A sheet with nothing on it gets no verdict, since its pupil may have been away. If a side `may_be_anothers`, it
        is no better picture of one that was scanned before, and replaces nothing.
        """
        written = [side for side in sides if is_written(side)]
        waiting = {number for number, each in self._earlier.items() if each.is_written and not self._sources[number]}
        taken = self._answered | waiting | {each.riddle for side in written for each in side}
        empty = [side for side in sides if not is_written(side)]
        spares = [side for side in empty if any(each.riddle in taken for each in side)]
        if spares and not written:
            self._tell(self._receipt.kept, msg("no writing is seen on this copy, so it is left out"))
            return
        new: dict[int, Reading] = {}
        for side in (side for side in sides if side not in spares):
            before = {each.riddle: self._earlier[each.riddle] for each in side if each.riddle in self._earlier}
            firsts = (before if may_be_anothers and is_written(before.values()) else {}) | new
            new |= {r.riddle: self._of_both(firsts[r.riddle], r) if r.riddle in firsts else r for r in side}
        for riddle in self._sheet.hand.all:
            earlier = self._earlier.get(riddle.number)
            if not (reading := new.get(riddle.number)):
                if taken and earlier and not self._sources[riddle.number]:
                    self._give(riddle, earlier)
            elif taken or riddle.number in self._sheet.answers or not (earlier or reading.is_sure):
                self._take(riddle, reading, earlier)
            elif not earlier:
                note_reading(*self._at, reading)

    def _take(self, riddle: Riddle, new: Reading, earlier: Reading | None) -> None:
        standing, source = self._sheet.answers.get(riddle.number), self._sources[riddle.number]
        is_repeated = earlier is not None and (earlier.text, earlier.verdict) == (new.text, new.verdict)
        is_empty_cell = source == ResultSource.FILE and standing and not standing.typed
        if standing is None and not (source == ResultSource.TEACHER and is_repeated):
            self._give(riddle, earlier if earlier and earlier.crop and is_repeated else new)
        elif standing and is_empty_cell and standing.verdict is Verdict.BLANK and new.is_written and not is_repeated:
            self._give(riddle, new)
        elif earlier and source == ResultSource.SCAN:
            self._take_again(riddle, new, earlier)
        else:
            if not (earlier and earlier.crop):
                note_reading(*self._at, new)
            if standing and new.is_sure and not is_repeated and new.verdict is not standing.verdict:
                self._tell_kept(standing, new)

    def _take_again(self, riddle: Riddle, new: Reading, earlier: Reading) -> None:
        """Stores a reading of an answer whose verdict came from an earlier scan."""
        is_same = (earlier.text, earlier.verdict) == (new.text, new.verdict)
        is_poorer = not new.is_written or (earlier.is_written and earlier.is_sure and not new.is_sure)
        if new.trouble is not earlier.trouble and (new.trouble is Trouble.TWICE or earlier.trouble is Trouble.UNSEEN):
            self._give(riddle, new)
        elif is_same or earlier.trouble is Trouble.TWICE:
            if not earlier.crop:
                note_reading(*self._at, replace(earlier, crop=new.crop))
        elif is_poorer:
            self._tell_kept(as_answer(riddle, earlier), new)
        else:
            self._give(riddle, self._of_both(earlier, new) if earlier.is_written and earlier.is_sure else new)

    def _give(self, riddle: Riddle, reading: Reading) -> None:
        """Stores a reading with its verdict. A bonus that was not tried gets none."""
        standing, answer = self._sheet.answers.get(riddle.number), as_answer(riddle, reading)
        note_reading(*self._at, reading)
        if standing or reading.verdict is not Verdict.BLANK or riddle not in self._sheet.hand.bonus:
            is_hers = answer == answer.overruled(answer.verdict)  # as on a side that was taken back from a pupil
            note_answer(*self._at, answer, ResultSource.TEACHER if is_hers else ResultSource.SCAN)
        if standing and (standing.typed, standing.verdict) != (answer.typed, answer.verdict):
            new, old = in_words(answer), in_words(standing)
            change = msg("riddle {number} is {new}, and no longer {old}", number=riddle.number, new=new, old=old)
            self._tell(self._receipt.replaced, change)

    def _of_both(self, first: Reading, second: Reading) -> Reading:
        """Returns what two pictures of one answer give together. If either leaves room for doubt, she sees both."""
        if Trouble.UNSEEN in (first.trouble, second.trouble):
            return second if first.trouble is Trouble.UNSEEN else first
        is_alike = first.text == second.text and first.is_written == second.is_written
        if is_alike and first.is_sure != second.is_sure:
            return first if first.is_sure else second
        if is_alike and first.is_sure and first.verdict is second.verdict:
            return first
        pictures = dict.fromkeys(filter(None, (stored_crop(self._database, each.crop) for each in (first, second))))
        crop = keep_crop(self._database, self._number, stacked(list(pictures))) if pictures else None
        if is_alike and not first.is_sure:
            return first if len(pictures) < 2 and first.crop else replace(first, crop=crop)
        return Reading(first.riddle, "", _DISAGREE, Trouble.TWICE, crop)

    def _tell_kept(self, standing: MarkedAnswer, new: Reading) -> None:
        number, old, read = standing.riddle.number, in_words(standing), in_words(as_answer(standing.riddle, new))
        self._tell(
            self._receipt.kept,
            msg("riddle {number} stays {old}, though this scan gives {new}", number=number, old=old, new=read)
            if new.is_sure
            else msg("riddle {number} stays {old}, though this scan leaves a doubt", number=number, old=old),
        )

    def _tell(self, among: list[Message], what: Message) -> None:
        among.append(msg("{name}: {change}.", name=self._sheet.pupil.name, change=what))
