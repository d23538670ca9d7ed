"""This module stores a file of answers in a class round, which may have had that file before.

Only what has changed since the last file is stored, so that the teacher's corrections stay. A receipt tells her what
was replaced.
"""

import json
import sqlite3
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum

from jeux.classroom.answer_files import FileRow
from jeux.classroom.copies import reason_as_json, reason_from_json
from jeux.classroom.rounds import (
    ClassRound,
    ResultSource,
    Sheet,
    answer_sources,
    clear_verdict,
    note_absence,
    note_answer,
    note_score,
)
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem, excerpt
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import VERDICT_NAMES, Verdict


class Resend(StrEnum):
    """A file that is sent again either takes the place of the earlier one, or only adds to it."""

    REPLACE = "replace"
    ADD = "add"


class UnsureRowsError(InputError):
    """The teacher has to say whether the file replaces what these `causes` name."""

    def __init__(self, causes: Sequence[Message]) -> None:
        self.causes = causes
        fix = msg("Nothing is marked. Add --replace if this file is right, or --add to keep what is stored.")
        super().__init__(*(Problem(cause, fix) for cause in causes))


@dataclass(frozen=True)
class Receipt:
    """A receipt says what a round's latest file of answers gave. It is kept until the teacher has read it.

    `change` is the file's number in the history, or None if it changed nothing.
    """

    change: int | None
    pupils: int
    replaced: tuple[Message, ...]
    warnings: tuple[Problem, ...]

    def after(self, unread: "Receipt | None") -> "Receipt":
        """Adds what an earlier file replaced, if that is still unread. A file that changed nothing adds nothing."""
        if unread and unread.change and not self.change:
            return replace(unread, warnings=self.warnings or unread.warnings)
        return replace(self, replaced=(*self.replaced, *unread.replaced)) if unread else self


@dataclass
class _Earlier:
    """This is a pupil's row in the last file, as stored. `kept` are the cells that were emptied, and still count."""

    cells: dict[str, str] = field(default_factory=dict)
    absent: bool = False
    score: int | None = None
    kept: list[str] = field(default_factory=list)
    signed: str = ""

    @property
    def riddles(self) -> set[int]:
        """Returns the riddles whose cells were filled, and that nobody was asked about."""
        return {int(riddle) for riddle, typed in self.cells.items() if typed and riddle not in self.kept}


@dataclass
class _File:
    """This holds what is known of the whole file. One with only scores says nothing of answers, and the reverse."""

    has_answers: bool
    has_scores: bool
    resend: Resend | None
    replaced: list[Message] = field(default_factory=list)
    emptied: dict[str, None] = field(default_factory=dict)
    untraced: dict[str, None] = field(default_factory=dict)


def store_rows(
    database: sqlite3.Connection,
    held: ClassRound,
    rows: Mapping[int, FileRow],
    *,
    is_entry_sheet: bool,
    hidden: Collection[int] = (),
    names: Collection[str] = (),
    resend: Resend | None = None,
) -> list[Message]:
    """Stores a file's rows, by pupil, and returns what they replaced.

    The file says nothing of the `hidden` pupils, nor of a hand that it lacks. `names` are all those on the file.
    Raises `UnsureRowsError` where `resend` is needed and not given.
    """
    kind = "entry" if is_entry_sheet else "form"
    stored = dict(
        database.execute("SELECT pupil, cells FROM file_rows WHERE round = ? AND kind = ?", (held.number, kind))
    )
    hands = {sheet.hand.number for sheet in held.sheets if sheet.pupil.id in rows}
    file = _File(any(r.has_answers for r in rows.values()), any(r.score is not None for r in rows.values()), resend)
    given = [(sheet, _gist(rows[sheet.pupil.id].answers)) for sheet in held.sheets if sheet.pupil.id in rows]
    newly_given = [gist for sheet, gist in given if gist and not _gist(sheet.answers)]
    is_the_same_file = is_entry_sheet or any(gist and gist == _gist(sheet.answers) for sheet, gist in given)
    renamed = set() if is_the_same_file else _renamed(held, stored, given, resend)
    for sheet in held.sheets:
        pupil, row = sheet.pupil.id, rows.get(sheet.pupil.id, FileRow())
        is_spoken_of = is_entry_sheet and pupil in stored and pupil not in hidden and sheet.hand.number in hands
        earlier = _Earlier(**json.loads(stored[pupil])) if pupil in stored else _Earlier()
        is_elsewhere = (is_the_same_file or earlier.signed or pupil in renamed) and _gist(sheet.answers) in newly_given
        has_moved = row.is_empty and pupil not in hidden and (is_elsewhere or earlier.signed in names)
        if is_spoken_of or has_moved or not row.is_empty:
            _RowStore(database, held.number, sheet, earlier, file).take(row, may_be_emptied=is_entry_sheet or has_moved)
            cells = json.dumps(asdict(earlier), sort_keys=True)
            database.execute("INSERT OR REPLACE INTO file_rows VALUES (?, ?, ?, ?)", (held.number, pupil, kind, cells))
    if resend is None and (causes := _questions(tuple(file.emptied), tuple(file.untraced))):
        raise UnsureRowsError(causes)
    return file.replaced


def _renamed(
    held: ClassRound, stored: Container[int], given: Sequence[tuple[Sheet, dict[int, str]]], resend: Resend | None
) -> set[int]:
    """Returns the pupils whose `stored` rows a form repeats under other names, if it has no other row of answers.

    It may as well be a second file, from pupils who wrote the same, so only the teacher can tell.
    """
    rows, on_the_file = [gist for _, gist in given if gist], {sheet.pupil.id for sheet, gist in given if gist}
    others = [each for each in held.sheets if each.pupil.id in stored and each.pupil.id not in on_the_file]
    twins = [each for each in others if _gist(each.answers) in rows]
    if not all(gist in [_gist(each.answers) for each in twins] for gist in rows):
        return set()
    if resend is Resend.REPLACE and len(twins) > len(rows):
        cause = msg("Several pupils have these very answers: {names}.", names=tuple(each.pupil.name for each in twins))
        fix = msg("Nothing is marked. Undo the file that had the wrong name, then add this one to what is stored.")
        raise InputError(Problem(cause, fix))
    return {each.pupil.id for each in twins}


def emptied_rows(names: Iterable[str]) -> Message:
    """Says that the file no longer has what the last one gave for these pupils."""
    return msg("What the last file gave for {names} is not in this one.", names=tuple(names))


def keep_receipt(database: sqlite3.Connection, number: int, receipt: Receipt | None) -> None:
    """Stores a round's receipt, or puts it away if there is None."""
    stored = receipt and {
        "change": receipt.change,
        "pupils": receipt.pupils,
        "replaced": list(map(reason_as_json, receipt.replaced)),
        "warnings": [[reason_as_json(each.cause), reason_as_json(each.fix), each.line] for each in receipt.warnings],
    }
    database.execute("UPDATE class_rounds SET receipt = ? WHERE round = ?", (stored and json.dumps(stored), number))


def kept_receipt(database: sqlite3.Connection, number: int) -> Receipt | None:
    """Returns a round's unread receipt, or None. That of a file that was undone is no longer true."""
    (text,) = database.execute("SELECT receipt FROM class_rounds WHERE round = ?", (number,)).fetchone() or (None,)
    if not (stored := text and json.loads(text)):
        return None
    if stored["change"] and not database.execute("SELECT 1 FROM changes WHERE id = ?", (stored["change"],)).fetchone():
        return None
    warnings = (Problem(reason_from_json(cause), reason_from_json(fix), line=n) for cause, fix, n in stored["warnings"])
    return Receipt(stored["change"], stored["pupils"], tuple(map(reason_from_json, stored["replaced"])), (*warnings,))


class _RowStore:
    """This stores one pupil's row, and brings `earlier` up to date."""

    def __init__(self, database: sqlite3.Connection, number: int, sheet: Sheet, earlier: _Earlier, file: _File) -> None:
        self._at, self._sheet, self._earlier, self._file = (database, number, sheet.pupil.id), sheet, earlier, file
        self._name, key = sheet.pupil.name, (number, sheet.pupil.id)
        self._sources = answer_sources(*self._at)
        query = "SELECT absence_source, score_source FROM sheets WHERE round = ? AND pupil = ?"
        self._absence_source, self._score_source = database.execute(query, key).fetchone()

    def take(self, row: FileRow, *, may_be_emptied: bool) -> None:
        """Stores what is new in the row. If it `may_be_emptied`, what it has lost is taken back or asked about."""
        earlier, is_first = self._earlier, self._earlier == _Earlier()
        is_gone = earlier.riddles and not any(row.cells.get(riddle) for riddle in earlier.riddles)
        if may_be_emptied and (row.is_empty or (is_gone and self._file.has_answers and not row.absent)):
            self._empty(whole=row.is_empty)
        if row.is_empty:
            return
        earlier.signed = row.signed
        if is_first or row.absent != earlier.absent:
            self._take_absence(absent=row.absent)
        if row.has_answers:
            for riddle, typed in row.cells.items():
                self._take_cell(typed, row.answers[riddle])
        self._take_score(row.score)

    def _empty(self, *, whole: bool) -> None:
        """Deals with a row that is now empty. It may have moved to the right pupil, or the file may be a second one."""
        earlier, sheet = self._earlier, self._sheet
        if earlier == _Earlier():  # the row may have come before the class file remembered rows
            earlier.cells = {str(n): each.typed or "?" for n, each in sheet.answers.items() if not self._sources[n]}
        answers = [answer for answer in sheet.answers.values() if earlier.riddles and self._came_from_the_row(answer)]
        others = whole and "row" not in earlier.kept
        score = others and earlier.score is not None and self._score_source == ResultSource.FILE
        absence = others and earlier.absent and sheet.pupil.absent and self._absence_source == ResultSource.FILE
        if answers or score or absence:
            self._file.emptied[self._name] = None
        if self._file.resend is not Resend.REPLACE:
            earlier.kept = sorted({*earlier.kept, *map(str, earlier.riddles), *(["row"] if whole else [])})
            return
        for answer in answers:
            clear_verdict(*self._at, answer.riddle.number, ResultSource.FILE)
        if answers:
            self._tell(msg("their answers are taken back"))
            cleared = {answer.riddle.number for answer in answers}
            self._sheet = replace(sheet, answers={n: a for n, a in sheet.answers.items() if n not in cleared})
        if score:
            self._set_score(None)
        if absence:
            self._take_absence(absent=False)
        earlier.cells, earlier.kept = {}, []
        if whole:
            earlier.absent, earlier.score = False, None

    def _came_from_the_row(self, answer: MarkedAnswer) -> bool:
        """Returns whether an answer goes with the row, as a review does that the teacher settled."""
        cell = self._earlier.cells.get(str(answer.riddle.number))
        source = self._sources[answer.riddle.number]
        is_settled = bool(cell) and answer.typed.strip() == cell and source != ResultSource.SCAN
        return cell is not None and (is_settled or source in (ResultSource.FILE, None))

    def _take_absence(self, *, absent: bool) -> None:
        sheet, self._earlier.absent = self._sheet, absent
        is_known = sheet.pupil.absent or bool(sheet.answers) or self._absence_source is not None
        is_untraced = self._absence_source is None and (
            sheet.pupil.absent or None in map(self._sources.get, sheet.answers)
        )
        if absent == sheet.pupil.absent or (is_untraced and not self._may_replace_the_untraced()):
            return
        note_absence(*self._at, absent=absent, source=ResultSource.FILE)
        if is_known:
            self._tell(msg("absent, and no longer present") if absent else msg("present, and no longer absent"))

    def _take_cell(self, typed: str, answer: MarkedAnswer) -> None:
        riddle, earlier = answer.riddle.number, self._earlier
        before, standing = earlier.cells.get(str(riddle)), self._sheet.answers.get(riddle)
        if not typed and before and (str(riddle) in earlier.kept or self._file.resend is Resend.ADD):
            earlier.kept = sorted({*earlier.kept, str(riddle)})
            return
        earlier.cells[str(riddle)], earlier.kept = typed, [each for each in earlier.kept if each != str(riddle)]
        if typed == before or (standing and not self._replaces(typed, answer, standing, was_filled=bool(before))):
            return
        if not typed and answer.riddle in self._sheet.hand.bonus:
            if standing:
                clear_verdict(*self._at, riddle, ResultSource.FILE)
        else:
            note_answer(*self._at, answer, ResultSource.FILE)
        if standing and (before != "" or self._sources[riddle] != ResultSource.FILE):
            new, old = in_words(answer), in_words(standing)
            self._tell(msg("riddle {number} is {new}, and no longer {old}", number=riddle, new=new, old=old))

    def _replaces(self, typed: str, answer: MarkedAnswer, standing: MarkedAnswer, *, was_filled: bool) -> bool:
        """Returns whether a cell replaces a verdict. An empty one takes back only what it gave.

        The same answer again undoes no decision of the teacher's.
        """
        source = self._sources[answer.riddle.number]
        if not typed:
            return was_filled and source == ResultSource.FILE
        if answer.typed.strip() == standing.typed.strip() if answer.typed else answer.verdict is standing.verdict:
            return False
        is_retyped = bool(answer.typed and standing.typed)
        is_untraced = source is None and not (was_filled or is_retyped or standing.verdict is Verdict.BLANK)
        return not is_untraced or self._may_replace_the_untraced()

    def _take_score(self, score: int | None) -> None:
        earlier, standing = self._earlier, self._sheet.score
        if score is not None:
            is_untraced = self._score_source is None and earlier.score is None and standing not in (None, score)
            if score != earlier.score and (not is_untraced or self._may_replace_the_untraced()):
                self._set_score(score)
            earlier.score, earlier.kept = score, [each for each in earlier.kept if each != "row"]
        elif earlier.score is not None and self._file.has_scores and "row" not in earlier.kept:
            if self._file.resend is Resend.ADD:
                earlier.kept = sorted({*earlier.kept, "row"})
                return
            if self._score_source == ResultSource.FILE:
                self._set_score(None)
            earlier.score = None

    def _set_score(self, score: int | None) -> None:
        note_score(*self._at, score, ResultSource.FILE)
        if (old := self._sheet.score) not in (None, score):
            new = msg("no score") if score is None else score
            self._tell(msg("the score is {new}, and no longer {old}", new=new, old=str(old)))

    def _may_replace_the_untraced(self) -> bool:
        """Returns whether the teacher lets the file replace what has no source, and notes that she must be asked.

        What was noted before the class file kept sources may be her correction of this very file.
        """
        self._file.untraced[self._name] = None
        return self._file.resend is Resend.REPLACE

    def _tell(self, what: Message) -> None:
        self._file.replaced.append(msg("{name}: {change}.", name=self._name, change=what))


def _gist(answers: Mapping[int, MarkedAnswer]) -> dict[int, str]:
    """Returns what tells one row of answers from another."""
    return {n: each.typed.strip() or each.verdict for n, each in answers.items() if each.verdict is not Verdict.BLANK}


def _questions(emptied: tuple[str, ...], untraced: tuple[str, ...]) -> list[Message]:
    of_untraced = msg("The file differs from results that you may have corrected, for {names}.", names=untraced)
    return [cause for cause, names in ((emptied_rows(emptied), emptied), (of_untraced, untraced)) if names]


def in_words(answer: MarkedAnswer) -> Message:
    """Returns what was written, if that is known, with its verdict."""
    verdict = VERDICT_NAMES[answer.verdict]
    return msg("“{typed}” ({verdict})", typed=excerpt(answer.typed), verdict=verdict) if answer.typed else verdict
