"""Stores answers to the printed cards in a class file, where they make a round of their own."""

import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from jeux.actions.classes import find_class_path
from jeux.actions.sheet_keys import Answers
from jeux.classroom.answer_files import is_filled
from jeux.classroom.class_file import ClassFile
from jeux.classroom.history import ChangeKind, recorded
from jeux.classroom.names import Whose, signed_by
from jeux.classroom.pupils import listed_pupils, unlisted_pupils
from jeux.classroom.resending import (
    Resend,
    UnsureRowsError,
    emptied_rows,
)
from jeux.classroom.rounds import (
    ResultSource,
    add_card_round,
    next_round_number,
    round_of_sheets,
    store_results,
    stored_results,
)
from jeux.core.french import same_name
from jeux.marking.results import Decisions, PupilResult
from jeux.marking.verdicts import Verdict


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
                    (a.riddle.number, a.typed): a.judgement.is_right
                    for a in pupil.answers
                    if a.verdict is not Verdict.REVIEW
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


def card_round_in(class_name: str | Path | None) -> CardRound | None:
    """Returns where answers to the cards go in that class, or None if no class is named."""
    return CardRound(ClassFile(find_class_path(class_name))) if class_name else None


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
