"""This module marks answer sheets, and stores their results in a class.

Answers to a round go into that round, and answers to the printed cards make a round of their own. A program calls
`mark_sheets`. The command and the page, which can ask the teacher, take its steps one by one:
`sheet_keys.read_answers`, `mark_and_store`, then `settle`. Scans and photos go through `scans`.
"""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from jeux.actions.classes import find_class_path
from jeux.actions.classes.rounds import read_round
from jeux.actions.classes.verdicts import keep_answer, note_variants
from jeux.actions.printed_keys import Keys
from jeux.actions.scans import are_scans
from jeux.actions.sheet_keys import Answers, SheetOptions, keys_of_typed_cards, read_answers
from jeux.classroom.answer_files import (
    FileRow,
    file_rows,
    hidden_cells,
    is_absence,
    is_answer,
    is_filled,
    refuse_other_orders,
    typed_scores,
    typed_variants,
)
from jeux.classroom.card_rounds import add_card_round, round_of_sheets, store_results, stored_results
from jeux.classroom.class_file import ClassFile
from jeux.classroom.history import ChangeKind, recorded
from jeux.classroom.names import Whose, called, signed_by, signing_as
from jeux.classroom.pupils import listed_pupils, unlisted_pupils
from jeux.classroom.resending import (
    Receipt,
    Resend,
    UnsureRowsError,
    emptied_rows,
    keep_receipt,
    kept_receipt,
    store_rows,
)
from jeux.classroom.rounds import ClassRound, ResultSource, next_round_number
from jeux.classroom.variant_letters import (
    CHANGE_THE_LETTER,
    claimed_letters,
    letter_warnings,
    refuse_unknown_letters,
    refuse_unlikely_letters,
)
from jeux.core.french import same_name
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Fault, InputError, Problem
from jeux.marking.results import Decisions, MarkedAnswer, PupilResult, as_dealt
from jeux.marking.sheets import Entry, PupilSheet
from jeux.marking.verdicts import Verdict

if TYPE_CHECKING:
    from jeux.actions.scans.piles import MarkedRound


class CardRound:
    """Answers to the cards make a round, which joins the class and gets a `number` once something is kept in it."""

    def __init__(self, file: ClassFile) -> None:
        self.file = file
        self.number: int | None = None
        self._played: set[str] = set()
        self._rows: list[PupilResult] = []

    def named(self, answers: Answers, whose: Whose) -> Answers:
        """Returns the answers under the names of the class's list, if it has one. Raises `UnsureNamesError`."""
        with self.file.writing() as database:
            if not (listed := listed_pupils(database)):
                return answers
            written = [sheet for sheet in answers.pupils if any(map(is_filled, sheet.entries))]
            exact = {same_name(sheet.name) for sheet in written}
            among = [*listed, *(each for each in unlisted_pupils(database) if same_name(each.name) in exact)]
            signed = signed_by(database, written, {pupil.id for pupil in among}, whose)
        pupils = tuple(signed.sheets(answers.pupils).values())
        return replace(answers, pupils=pupils, warnings=(*answers.warnings, *signed.warnings))

    def keep_file(self, pupils: Sequence[PupilResult], resend: Resend | None) -> list[PupilResult]:
        """Stores a file's rows. If it came before, they go back to its round, and return with its reviews settled.

        A row that now has another name raises `UnsureRowsError`, unless `resend` says what becomes of the first.
        """
        with self.file.writing() as database:
            self._played = _in_a_game(database, pupils)
            earlier = round_of_sheets(database, pupils)
            before = stored_results(database, earlier) if earlier else []
            moved = _moved_rows(before, pupils)
            if moved and resend is None:
                raise UnsureRowsError([emptied_rows(moved)])
            decided = {
                same_name(pupil.name): {
                    a.case: a.judgement.is_right for a in pupil.answers if a.verdict is not Verdict.REVIEW
                }
                for pupil in before
            }
            pupils = [pupil.settled(decided.get(same_name(pupil.name), {})) for pupil in pupils]
            if unplayed := self._unplayed(pupils):
                with recorded(database, ChangeKind.FILE, earlier or next_round_number(database)):
                    number = earlier or add_card_round(database)
                    emptied = [PupilResult(name, ()) for name in moved if resend is Resend.REPLACE]
                    store_results(database, number, [*unplayed, *emptied], ResultSource.FILE)
                self.number = number
        self._rows = pupils
        return pupils

    def settle(self, decisions: Decisions) -> None:
        """Stores the teacher's decisions on the reviews of the file that was marked."""
        self.keep([pupil.settled(decisions) for pupil in self._rows])

    def keep(self, pupils: Sequence[PupilResult]) -> None:
        """Adds these pupils' answers, or replaces them."""
        if unplayed := self._unplayed(pupils):
            with self.file.writing() as database:
                number = self.number or add_card_round(database)
                store_results(database, number, unplayed, ResultSource.TEACHER)
            self.number = number

    def _unplayed(self, pupils: Sequence[PupilResult]) -> list[PupilResult]:
        return [pupil for pupil in pupils if pupil.name not in self._played]


@dataclass(frozen=True)
class Marking:
    """A marking has each pupil's results against these `keys`. A round's have the verdicts given to it before.

    Stored results are in round `number` of that class `file`. `replaced` tells what they took the place of.
    A pile of scans has all that for each of its `rounds`. If they are several, `keys` are those of the first.
    """

    keys: Keys
    pupils: Sequence[PupilResult]
    warnings: Sequence[Problem] = ()
    file: ClassFile | None = None
    number: int | None = None
    replaced: Sequence[Message] = ()
    card_round: CardRound | None = None
    rounds: Sequence["MarkedRound"] = ()

    @classmethod
    def of_scans(cls, rounds: Sequence["MarkedRound"], warnings: Sequence[Problem] = ()) -> "Marking":
        """Puts together what a pile gave in these rounds."""
        pupils, first = [pupil for each in rounds for pupil in each.pupils], rounds[0]
        file, number = (first.file, first.held.number) if len(rounds) == 1 else (None, None)
        replaced = [what for each in rounds for what in each.receipt.replaced]
        return cls(Keys.of_round(first.file, first.held), pupils, warnings, file, number, replaced, rounds=rounds)


def mark_sheets(
    sheets: Iterable[str | Path],
    *,
    class_name: str | Path | None = None,
    round_number: int | None = None,
    batch: str | None = None,
    printed: str | None = None,
    banks: Sequence[str | Path] = (),
    riddles: Sequence[int] = (),
    whose: Whose | None = None,
    resend: Resend | None = None,
    progress: Callable[[Message, float], None] = lambda step, share: None,
) -> Marking:
    """Marks files or folders of answers. With `class_name` it stores the results in that class, and else nothing.

    The keys are those of `round_number` or `batch`, or else those that the sheets name or clearly fit. `riddles`
    numbers the columns of a sheet that has only positions, and narrows any other. `printed` is as in `SheetOptions`.

    It never guesses: see `UnsureKeysError`, `UnsureNamesError`, which `whose` answers, and `UnsureRowsError`, which
    `resend` answers. Each is an `InputError`, and nothing is marked.

    Scans and photos name their own round and pupil. `progress` is given a step and the share of them that is done.
    """
    told, whose = SheetOptions(class_name, round_number, batch, banks, riddles, printed), whose or Whose()
    if are_scans(paths := list(map(Path, sheets))):
        from jeux.actions.scans.piles import mark_pile

        if fault := options_not_for_scans(told, whose, resend):
            raise InputError(Problem(fault.cause, fault.fix))
        pile = mark_pile(paths, class_name, progress, round_number=round_number, store=bool(class_name))
        marking = Marking.of_scans(pile.rounds, pile.all_warnings)
        return marking if class_name else replace(marking, file=None, number=None, replaced=())
    answers = read_answers(paths, told)
    return mark_and_store(answers, class_name, whose, resend) if class_name else mark_only(answers, whose)


def options_not_for_scans(told: SheetOptions, whose: Whose, resend: Resend | None) -> Fault | None:
    """Says which of these options only a table can use, if any is given."""
    given = {
        "--batch": told.batch,
        "--no-batch": told.batch == "",
        "--printed": told.printed,
        "--riddles": told.riddles,
        "--pupil": whose.names,
        "--known-only": whose.known_only,
        f"--{resend}": resend,
    }
    if options := tuple(option for option, value in given.items() if value):
        cause = msg("A scanned sheet tells its own keys and its pupil, and replaces no verdict of yours.")
        return Fault(cause, msg("Leave out: {options}.", options=options))
    return None


def mark_only(answers: Answers, whose: Whose) -> Marking:
    """Marks the answers, and stores nothing."""
    if answers.keys.round:
        return _mark_round(answers, whose, Resend.ADD, store=False)
    return Marking(answers.keys, as_dealt(_judged(answers)), answers.warnings)


def mark_and_store(answers: Answers, class_name: str | Path | None, whose: Whose, resend: Resend | None) -> Marking:
    """Stores a round's answers in that round, and answers to the cards in the class that is named, if one is."""
    if answers.keys.round:
        return _mark_round(answers, whose, resend, store=True)
    if not (stored := card_round_in(class_name)):
        return mark_only(answers, whose)
    answers = stored.named(answers, whose)
    try:
        pupils = as_dealt(stored.keep_file(_judged(answers), resend))
    except InputError as error:
        error.warnings = answers.warnings
        raise
    return Marking(answers.keys, pupils, answers.warnings, stored.file, stored.number, card_round=stored)


def settle(marking: Marking, decisions: Decisions) -> Marking:
    """Gives reviews the teacher's verdicts, and stores these wherever the results are stored."""
    pupils = [pupil.settled(decisions) for pupil in marking.pupils]
    if stored := marking.card_round:
        stored.settle(decisions)
        return replace(marking, pupils=pupils, number=stored.number)
    if marking.file and (held := marking.keys.round):
        ids = {sheet.pupil.name: sheet.pupil.id for sheet in held.sheets}
        for before, after in zip(marking.pupils, pupils, strict=True):
            for settled in (answer for answer in after.answers if answer not in before.answers):
                keep_answer(marking.file, held.number, ids[after.name], settled)
    return replace(marking, pupils=pupils)


def mark_in_their_batch(pupils: Sequence[PupilResult], told: SheetOptions, stored: CardRound | None) -> Marking:
    """Marks typed answers again, against the batch that they fit, when nobody could be asked for it beforehand."""
    typed = [PupilSheet(each.name, tuple(Entry(a.riddle.number, a.typed) for a in each.answers)) for each in pupils]
    keys, warnings = keys_of_typed_cards(typed, told)

    def again(answer: MarkedAnswer) -> MarkedAnswer:
        riddle = keys.riddles[answer.riddle.number]
        return MarkedAnswer.of(riddle, answer.typed) if answer.typed else replace(answer, riddle=riddle)

    if keys.batch:
        pupils = [replace(each, answers=tuple(map(again, each.answers))) for each in pupils]
    if stored:
        stored.keep(pupils)
    return Marking(keys, pupils, warnings)


def card_round_in(class_name: str | Path | None) -> CardRound | None:
    """Returns where answers to the cards go in that class, or None if no class is named."""
    return CardRound(ClassFile(find_class_path(class_name))) if class_name else None


def latest_receipt(file: ClassFile, number: int) -> Receipt | None:
    """Returns what the latest file changed in that round, until the teacher puts it away."""
    with file.reading() as database:
        return kept_receipt(database, number)


def put_receipt_away(file: ClassFile, number: int) -> None:
    """Forgets what the latest file changed, once the teacher has read it."""
    with file.writing() as database:
        keep_receipt(database, number, None)


def _judged(answers: Answers) -> list[PupilResult]:
    @cache  # many pupils write the same
    def marked(riddle: int, typed: str, doubt: Message | None) -> MarkedAnswer:
        return MarkedAnswer.of(answers.keys.riddles[riddle], typed, doubt)

    return [
        PupilResult(
            pupil.name,
            tuple(
                marked(each.riddle, each.typed, each.doubt_for(answers.keys.riddles[each.riddle].answer))
                for each in pupil.entries
            ),
        )
        for pupil in answers.pupils
    ]


def _mark_round(answers: Answers, whose: Whose, resend: Resend | None, *, store: bool) -> Marking:
    """Marks a round's answers. Without `store`, it tells what they would give, and changes nothing."""
    assert answers.keys.file
    assert answers.keys.round
    file, number = answers.keys.file, answers.keys.round.number
    with file.writing() as database:
        before = read_round(file, database, number)
        held = _with_typed_variants(file, database, before, answers, whose)
        with recorded(database, ChangeKind.FILE, number) as recording:
            rows, warnings = _file_rows(database, held, answers, whose)
            refuse_unlikely_letters(held, rows, {sheet.pupil.id for sheet in before.sheets if sheet.in_doubt})
            hidden = {text for path in answers.entry_sheets for text in hidden_cells(path)}
            replaced = store_rows(
                database,
                held,
                rows,
                is_entry_sheet=bool(answers.entry_sheets),
                hidden={sheet.pupil.id for sheet in held.sheets if sheet.pupil.name in hidden},
                names={pupil.name for pupil in answers.pupils},
                resend=resend,
            )
        if all(row.is_empty for row in rows.values()) and not replaced:
            cause = msg("The sheet holds no answer from a pupil of round {number}.", number=number)
            raise InputError(*warnings, Problem(cause, msg("Fill it in and save it.")))
        held = read_round(file, database, number)
        pupils = tuple(sheet.result for sheet in held.present if rows.get(sheet.pupil.id, FileRow()).has_answers)
        receipt = Receipt(recording.number, len(pupils), tuple(replaced), tuple(warnings))
        keep_receipt(database, number, receipt.after(kept_receipt(database, number)))
        if not store:
            database.rollback()
            return Marking(answers.keys, pupils, receipt.warnings)
    keys = replace(answers.keys, round=held)
    return Marking(keys, pupils, (*receipt.warnings, *_not_marked_yet(held)), file, number, receipt.replaced)


def _with_typed_variants(
    file: ClassFile, database: sqlite3.Connection, held: ClassRound, answers: Answers, whose: Whose
) -> ClassRound:
    """Notes the variants that the files give, and returns the round. No file changes that of a marked sheet."""
    if held.variants == 1:
        return held
    known = {sheet.pupil.id: sheet.pupil.name for sheet in held.sheets}
    if not (answers.entry_sheets and held.unnamed):
        written = [each for each in answers.pupils if any(map(is_answer, each.entries))]
        signed = signed_by(database, written, known, whose).pupils
        claimed = claimed_letters(held, ((signed[each.name], each) for each in written if each.name in signed))
        return note_variants(file, database, held.number, claimed)
    cells = [cell for path in answers.entry_sheets for cell in typed_variants(path) if not is_absence(cell.typed)]
    signed = signed_by(database, [PupilSheet(cell.name, ()) for cell in cells], known, whose).pupils
    letters: dict[int, str] = {}
    for cell in (cell for cell in cells if cell.name in signed):
        if letters.setdefault(signed[cell.name], cell.typed.upper()) != cell.typed.upper():
            raise InputError(cell.place.problem(msg("{name} has two variants.", name=cell.name), msg("Keep one.")))
        if (sheet := held.sheet_of(signed[cell.name])) and sheet.answers and cell.typed.upper() != sheet.hand.letter:
            cause = msg("The sheet of {name} is marked as variant {letter}.", name=cell.name, letter=sheet.hand.letter)
            raise InputError(cell.place.problem(cause, CHANGE_THE_LETTER))
    return note_variants(file, database, held.number, letters)


def _not_marked_yet(held: ClassRound) -> list[Problem]:
    waiting = tuple(sheet.pupil.name for sheet in held.present if not sheet.answers)
    cause = plural(
        "{count} sheet is not marked yet: {names}.",
        "{count} sheets are not marked yet: {names}.",
        len(waiting),
        names=waiting,
    )
    return [Problem(cause, msg("Write abs for a pupil who was absent, and ? for an empty sheet."))] if waiting else []


def _file_rows(
    database: sqlite3.Connection, held: ClassRound, answers: Answers, whose: Whose
) -> tuple[dict[int, FileRow], list[Problem]]:
    """Returns each pupil's row of the file, and warnings. Nobody is asked about a name whose row is empty."""
    scores = [score for path in answers.entry_sheets for score in typed_scores(path)]
    if held.unnamed and held.variants > 1:  # “abs” counts under “Variante” as it does under “Points”
        scores += [cell for path in answers.entry_sheets for cell in typed_variants(path) if is_absence(cell.typed)]
    filled = [pupil for pupil in answers.pupils if any(map(is_filled, pupil.entries))]
    known = {sheet.pupil.id: sheet.pupil.name for sheet in held.sheets}
    signed = signed_by(database, [*filled, *(PupilSheet(score.name, ()) for score in scores)], known, whose)
    written = signed.sheets(answers.pupils)
    if answers.positions:
        refuse_other_orders(held, written, answers.positions)
    rows, warnings = file_rows(
        held,
        written,
        [(signed.pupils[score.name], score) for score in scores if score.name in signed.pupils],
        with_ticks=bool(answers.entry_sheets),
    )
    refuse_unknown_letters(held, rows)
    warnings += letter_warnings(held, rows)
    empty = {pupil: FileRow() for each in answers.pupils if each not in filled for pupil in called(each.name, known)}
    for name, pupil in signed.pupils.items():
        if pupil in rows and signing_as(name, known) != [pupil]:
            rows[pupil].signed = name
    return empty | rows, [*answers.warnings, *signed.warnings, *warnings]


def _moved_rows(before: Sequence[PupilResult], now: Sequence[PupilResult]) -> list[str]:
    """Returns the names that are gone from a file, and whose answers it now gives to someone who had none."""
    old, new = dict(map(_answered, before)), dict(map(_answered, now))
    arrived = {typed for name, typed in new.items() if typed and not old.get(name)}
    return [each.name for each in before if same_name(each.name) not in new and old[same_name(each.name)] in arrived]


def _in_a_game(database: sqlite3.Connection, pupils: Sequence[PupilResult]) -> set[str]:
    """Returns the names of those who played a game with these very answers, which must not count a second time."""
    games = [number for (number,) in database.execute("SELECT id FROM rounds WHERE game IS NOT NULL")]
    played = {_answered(pupil) for number in games for pupil in stored_results(database, number)}
    return {pupil.name for pupil in pupils if pupil.answered and _answered(pupil) in played}


def _answered(pupil: PupilResult) -> tuple[str, frozenset[tuple[int, str, str]]]:
    typed = ((each.riddle.number, str(each.riddle.answer), each.typed) for each in pupil.answers if each.typed)
    return same_name(pupil.name), frozenset(typed)
