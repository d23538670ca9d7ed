"""This module marks a pile of scanned sheets, each in its own class and round, and says what became of each page."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from jeux.actions.classes import KnownClass
from jeux.actions.classes.rounds import read_round
from jeux.actions.scans.naming import place_in_words, refusal_of_hand
from jeux.actions.scans.owners import PrintedSides
from jeux.actions.scans.state import ScanState, left_to_do, read_scan_state
from jeux.classroom.class_file import ClassFile, now
from jeux.classroom.hands import Hand
from jeux.classroom.history import ChangeKind, drop_unused_crops, recorded
from jeux.classroom.misplaced_sides import deal
from jeux.classroom.readings import (
    Reading,
    Trouble,
    UnnamedSide,
    add_unnamed_side,
    keep_crop,
    renew_name,
    stored_readings,
    unnamed_sides,
)
from jeux.classroom.rescanning import ScanReceipt, SheetStore, keep_scan_receipt, kept_scan_receipt
from jeux.classroom.rounds import ClassRound
from jeux.classroom.scans import kept_sides
from jeux.core.cache import hash_of
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Fault, InputError, Problem, excerpt
from jeux.marking.results import PupilResult
from jeux.marking.scans.names import is_written_on
from jeux.marking.scans.pages import Place, Unplaced
from jeux.marking.scans.pile import Pile, ReadPage, read_pile
from jeux.marking.scans.readings import Doubt, FieldReading
from jeux.marking.scans.scan_verdicts import judge_reading
from jeux.marking.verdicts import Verdict

_IN_ORDER = 0.8  # a pile is in order if this share of its backs follow a front; shuffling leaves half
_OTHER_VARIANT = Fault(
    msg("This pupil's sheet is already marked as another variant."),
    msg("Clear its verdicts first, or undo the file that gave them."),
)
_NOTHING_WRITTEN = Problem(
    msg("Nothing is written on these sheets, so nothing is marked."),
    msg("Check that this is the pile that the pupils filled in. If they wrote in pencil, scan it in grey, and darker."),
)


@dataclass(frozen=True)
class MarkedRound:
    """A pile gave this `receipt` in a round of that class `file`, with sheets of the pupils who have these `ids`.

    `held` and `state` are as they now stand.
    """

    file: ClassFile
    held: ClassRound
    ids: frozenset[int]
    receipt: ScanReceipt
    state: ScanState

    @property
    def pupils(self) -> list[PupilResult]:
        """Returns the results of those among them who were present, and have a verdict."""
        return [sheet.result for sheet in self.held.present if sheet.pupil.id in self.ids and sheet.answers]


@dataclass(frozen=True)
class MarkedPile:
    """A pile of so many `pages` went into these `rounds`, but for the pages that were `blank` or are `unplaced`."""

    rounds: tuple[MarkedRound, ...]
    pages: int
    blank: int
    unplaced: tuple[Problem, ...]
    warnings: tuple[Problem, ...]

    @property
    def all_warnings(self) -> list[Problem]:
        """Returns all that needs a look: what was left out or seen twice, and what each round is left with."""
        found = [*self.warnings, *self.unplaced]
        for each in self.rounds:
            twice = (
                Problem(cause, msg("It counts once, and an answer that differs is left to review."))
                for cause in each.receipt.twice
            )
            for problem in (*twice, *left_to_do(each.state, each.held.number)):
                name, number = each.held.class_name, each.held.number
                cause = msg("{name}, round {number}: {cause}", name=name, number=number, cause=problem.cause)
                found.append(replace(problem, cause=cause) if len(self.rounds) > 1 else problem)
        return found


def mark_pile(
    paths: Sequence[Path],
    class_name: str | Path | None = None,
    progress: Callable[[Message, float], None] = lambda step, share: None,
    *,
    round_number: int | None = None,
    store: bool = True,
    page_by_page: bool = False,
) -> MarkedPile:
    """Reads scans and photos, and stores each side in its round. Only the class and the round that are named take any.

    Raises `InputError`, and stores nothing, if no page is placed or nothing is written. Without `store`, it tells what
    the pile would give. With `page_by_page`, each page is a step of the progress.
    """
    sides, step = PrintedSides(class_name, round_number), msg("Reading the pages")

    def count(done: int, total: int) -> None:
        page = msg("Reading page {page} of {total}", page=min(done + 1, total), total=total)
        progress(page if page_by_page else step, 0.95 * done / max(total, 1))

    progress(step, 0)
    pile = read_pile(paths, sides, count)
    progress(msg("Marking the answers"), 0.95)
    return store_pile(pile, sides, store=store)


def store_pile(pile: Pile, sides: PrintedSides, *, store: bool = True) -> MarkedPile:
    """Stores a pile that has been read. Every class is locked before any changes."""
    by_class: dict[Path, list[ReadPage]] = defaultdict(list)
    for page in pile.read:
        by_class[sides.owner(page.code).path].append(page)
    unknown = [each for each in pile.unplaced if each.code and each.reason is Unplaced.UNKNOWN_CODE]
    faults = {code: sides.why_unknown(code) for code in {each.code for each in unknown} if code}
    unplaced = [
        (each.place, each.place.problem(faults[each.code]) if each.code and each in unknown else each.problem)
        for each in pile.unplaced
    ]
    left_out = msg("This is no scan or photo, and is left out."), msg("To mark it too, give its path.")
    warnings = (*(Problem(*left_out, str(path)) for path in pile.left_out), *(sides.unusable if unknown else ()))
    with ExitStack() as locks:
        rounds = []
        for _, pages in sorted(by_class.items()):
            known = sides.owner(pages[0].code)
            database = locks.enter_context(known.file.writing())
            for number in sorted({page.code.round for page in pages}):
                rounds.append(_RoundStore(known, database, number))
                unplaced += rounds[-1].place([page for page in pages if page.code.round == number])
        problems = [problem for _, problem in sorted(unplaced, key=lambda each: each[0])]
        rounds = [each for each in rounds if each.pages]
        if not rounds:
            raise InputError(*problems, _nothing_placed(pile), warnings=warnings)
        if not any(each.has_writing for each in rounds) and not all(each.only_completes for each in rounds):
            raise InputError(_NOTHING_WRITTEN, warnings=(*problems, *warnings))
        made, gaps = now(), [place for place, _ in unplaced]
        marked = tuple(each.store(problems, gaps, made) for each in rounds)
        for each in () if store else rounds:
            each.database.rollback()
    warnings += (*(warning for each in rounds for warning in each.warnings), *_lost_pencil(rounds))
    return MarkedPile(marked, pile.pages, len(pile.blank), tuple(problems), warnings)


class _RoundStore:
    """This takes a pile's pages of one round. The class may have changed while they were being read."""

    def __init__(self, known: KnownClass, database: sqlite3.Connection, number: int) -> None:
        self.database, self._file, self._number = database, known.file, number
        self.pages: list[tuple[ReadPage, list[Reading]]] = []
        self._printed, self._earlier = kept_sides(database, number), stored_readings(database, number)
        self._receipt = ScanReceipt()
        self.warnings: list[Problem] = []

    def place(self, pages: Sequence[ReadPage]) -> list[tuple[Place, Problem]]:
        """Judges the pages that the round can take, and returns the problem of each other one.

        A sheet that another pupil once wrote on is taken for a master, since its owner may have had a reprint. So
        is one with handwriting beside its printed name.
        """
        gone = Fault(msg("Its round was cancelled, or its pupil erased, meanwhile."), msg("It is left out."))
        refused = [(page.place, page.place.problem(gone)) for page in pages if page.code not in self._printed]
        if not self._printed:
            return refused
        held = read_round(self._file, self.database, self._number)
        sides = unnamed_sides(self.database, self._number).values()
        borrowed = {side.printed_for for side in sides if side.printed_for != side.pupil}
        for pupil in (each.pupil for each in held.sheets):
            if is_written_on(page.name_ink for page in pages if page.code.sheet == pupil.id):
                borrowed.add(pupil.id)
                cause = msg("Something is written beside the name on the sheet of {name}.", name=pupil.name)
                self.warnings.append(Problem(cause, msg("Say whose it is, since another pupil may have used it.")))
        hands: dict[int, int] = {}
        for scanned in (page for page in pages if page.code in self._printed):
            page = replace(scanned, code=scanned.code._replace(sheet=0)) if scanned.code.sheet in borrowed else scanned
            self._printed[page.code] = self._printed[scanned.code]
            hand, sheet = held.hands[self._printed[page.code].hand], held.sheet_of(page.code.sheet)
            if sheet and (
                refusal_of_hand(sheet, hand, self._earlier.get(sheet.pupil.id, {}))
                or hands.setdefault(sheet.pupil.id, hand.number) != hand.number
            ):
                refused.append((page.place, page.place.problem(_OTHER_VARIANT)))
                continue
            if sheet and sheet.hand.number != hand.number:
                deal(self.database, held, sheet, hand)
            own = [each for each in pages if each.code.sheet == page.code.sheet] if sheet else [page]
            self.pages.append((page, list(self._judged(page, hand, [field for each in own for field in each.fields]))))
        return refused

    @property
    def has_writing(self) -> bool:
        """Returns whether any answer is written, or may be."""
        return any(each.verdict is not Verdict.BLANK for _, readings in self.pages for each in readings)

    @property
    def only_completes(self) -> bool:
        """Returns whether each page is a side that an earlier scan lacked, so that it may well be empty."""

        def completes(page: ReadPage) -> bool:
            if not page.code.sheet:
                return page.code.side > 1 and bool(unnamed_sides(self.database, self._number))
            earlier = self._earlier.get(page.code.sheet, {})
            return bool(earlier) and not any(field.riddle in earlier for field in page.fields)

        return all(completes(page) for page, _ in self.pages)

    def store(self, unplaced: Sequence[Problem], gaps: Sequence[Place], made: str) -> MarkedRound:
        """Stores the pages as one change of the history, with its receipt. The `unplaced` ones were at the `gaps`."""
        database, receipt, ids = self.database, self._receipt, {page.code.sheet for page, _ in self.pages}
        held = read_round(self._file, database, self._number)
        with recorded(database, ChangeKind.SCAN, held.number, made=made) as recording:
            for sheet in (sheet for sheet in held.sheets if sheet.pupil.id in ids):
                own = [(page, readings) for page, readings in self.pages if page.code.sheet == sheet.pupil.id]
                receipt.twice += _seen_twice(sheet.pupil.name, [page for page, _ in own])
                SheetStore(database, held.number, sheet, receipt).take([readings for _, readings in own])
            self._keep_unnamed(gaps)
        drop_unused_crops(database, held.number)
        held = read_round(self._file, database, self._number)
        receipt.change, receipt.sides = recording.number, len(self.pages)
        receipt.pupils = sum(sheet.pupil.id in ids and bool(sheet.answers) for sheet in held.present)
        receipt.unplaced = [replace(each, file=each.file and excerpt(Path(each.file).name)) for each in unplaced]
        with self._file.decoding():
            keep_scan_receipt(database, held.number, receipt.after(kept_scan_receipt(database, held.number)))
        return MarkedRound(self._file, held, frozenset(ids), receipt, read_scan_state(self._file, database, held))

    def _judged(self, page: ReadPage, hand: Hand, same_writer: Sequence[FieldReading]) -> Iterator[Reading]:
        riddles = {riddle.number: riddle for riddle in hand.all}
        for field in page.fields:
            answer = judge_reading(field, riddles[field.riddle], [each for each in same_writer if each is not field])
            is_unseen = answer.verdict is Verdict.REVIEW and (
                field.riddle in page.flawed or field.doubt is Doubt.HIDDEN
            )
            crop = keep_crop(self.database, self._number, field.crop)
            yield Reading(
                field.riddle, answer.typed, answer.judgement, Trouble.UNSEEN if is_unseen else Trouble.NONE, crop
            )

    def _keep_unnamed(self, gaps: Sequence[Place]) -> None:
        """Lets each side of a master wait for its name, unless that very picture has come before."""
        stored = unnamed_sides(self.database, self._number).values()
        known, last = Counter(side.digest for side in stored), None
        masters = [(page, readings) for page, readings in self.pages if not page.code.sheet]
        following = _following([page for page, _ in masters], gaps)
        for page, readings in masters:
            before, last = last if page in following else None, None
            if not readings:
                continue
            digest = hash_of(ascii(page.code), page.name, *(field.crop for field in page.fields))
            is_empty = all(each.verdict is Verdict.BLANK for each in readings)  # two pupils' may then be just alike
            if known[digest]:
                known[digest] -= is_empty
                self._receipt.twice.append(msg("{place} was scanned before.", place=_in_words(page.place)))
                renew_name(self.database, self._number, digest, page.name)
                continue
            known[digest] += not is_empty
            file, number = _file_and_page(page.place)
            side = UnnamedSide(
                self._printed[page.code].hand, page.code.side, file, number, before, digest, (*readings,)
            )
            last = add_unnamed_side(self.database, self._number, side, page.name)


def _lost_pencil(rounds: Sequence[_RoundStore]) -> Iterator[Problem]:
    """Warns of the blanks on black-and-white pages, which nothing tells from a pencil that the copier dropped."""
    pages = (readings for each in rounds for page, readings in each.pages if page.is_black_and_white)
    if count := sum(reading.verdict is Verdict.BLANK for readings in pages for reading in readings):
        cause = plural(
            "The scan is in black and white, which can wipe out a light pencil, and {count} answer looks blank.",
            "The scan is in black and white, which can wipe out a light pencil, and {count} answers look blank.",
            count,
        )
        yield Problem(
            cause, msg("If pupils wrote in pencil, scan the pile again in grey: what it finds replaces a blank.")
        )


def _following(masters: Sequence[ReadPage], gaps: Sequence[Place]) -> list[ReadPage]:
    """Returns the backs that come just after a front, or none if the pile is shuffled or reversed."""
    later = [page for page in masters if page.code.side > 1]
    found = [
        page
        for before, page in pairwise(masters)
        if page.code.side == before.code.side + 1 and not any(before.place < gap < page.place for gap in gaps)
    ]
    return found if later and masters[0].code.side == 1 and len(found) >= _IN_ORDER * len(later) else []


def _seen_twice(name: str, pages: Sequence[ReadPage]) -> Iterator[Message]:
    places: dict[int, list[Message | str]] = defaultdict(list)
    for page in pages:
        places[page.code.side].append(_in_words(page.place))
    for side, own in ((side, own) for side, own in places.items() if len(own) > 1):
        yield msg("Side {side} of {name} was seen more than once: {places}.", side=side, name=name, places=tuple(own))


def _file_and_page(place: Place) -> tuple[str, int | None]:
    return excerpt(place.file.name), place.page if place.pages > 1 else None


def _in_words(place: Place) -> Message | str:
    return place_in_words(*_file_and_page(place))


def _nothing_placed(pile: Pile) -> Problem:
    if len(pile.blank) == pile.pages:
        cause = plural("The page is blank.", "All {count} pages are blank.", pile.pages)
        return Problem(cause, msg("Nothing is marked. Check which way up the sheets go in the feeder."))
    return Problem(msg("No page could be given to a pupil."), msg("Nothing is marked."))
