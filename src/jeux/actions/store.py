"""Keep answers to the printed cards in the class file, as a round of their own."""

import sqlite3
from collections.abc import Sequence
from dataclasses import replace

from jeux.actions.keys import Answers
from jeux.classroom.answer_files import is_filled
from jeux.classroom.class_file import ClassFile
from jeux.classroom.history import ChangeKind, recorded
from jeux.classroom.names import Whose, signed_by
from jeux.classroom.pupils import listed_pupils, same_name, unlisted_pupils
from jeux.classroom.resending import Resend, UnsureRowsError, emptied_rows
from jeux.classroom.rounds import (
    ResultSource,
    add_card_round,
    next_round_number,
    round_of_sheets,
    store_results,
    stored_results,
)
from jeux.marking.results import PupilResult
from jeux.marking.verdicts import Verdict

__all__ = ["StoredRound"]


class StoredRound:
    """A round is added at the first thing that is kept in it."""

    def __init__(self, file: ClassFile) -> None:
        self.file = file
        self.number: int | None = None
        self._played: set[str] = set()

    def named(self, answers: Answers, whose: Whose | None = None) -> Answers:
        """Gives the answers under the names of the class's list, if it has one. Raises `UnsureNamesError`."""
        with self.file.writing() as database:
            if not (listed := listed_pupils(database)):
                return answers
            written = [sheet for sheet in answers.pupils if any(map(is_filled, sheet.entries))]
            exact = {same_name(sheet.name) for sheet in written}
            among = [*listed, *(each for each in unlisted_pupils(database) if same_name(each.name) in exact)]
            signed = signed_by(database, written, {pupil.id for pupil in among}, whose or Whose())
        pupils = tuple(signed.sheets(answers.pupils).values())
        return replace(answers, pupils=pupils, warnings=(*answers.warnings, *signed.warnings))

    def keep_sheets(self, pupils: Sequence[PupilResult], resend: Resend | None = None) -> list[PupilResult]:
        """Sheets that were stored before go back to their round, and come back with its reviews settled.

        A row that now has another name raises `UnsureRowsError`, unless `resend` says what becomes of the first.
        """
        with self.file.writing() as database:
            self._played = _in_a_game(database, pupils)
            earlier = round_of_sheets(database, pupils)
            before = stored_results(database, earlier) if earlier else []
            moved = _moved(before, pupils)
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
        return pupils

    def keep(self, pupils: Sequence[PupilResult]) -> None:
        """Adds these pupils' answers, or replaces them."""
        if unplayed := self._unplayed(pupils):
            with self.file.writing() as database:
                number = self.number or add_card_round(database)
                store_results(database, number, unplayed, ResultSource.TEACHER)
            self.number = number

    def _unplayed(self, pupils: Sequence[PupilResult]) -> list[PupilResult]:
        return [pupil for pupil in pupils if pupil.name not in self._played]


def _moved(before: Sequence[PupilResult], now: Sequence[PupilResult]) -> list[str]:
    """The names that are gone from a file, and whose answers it now gives to someone who had none."""
    old, new = dict(map(_answered, before)), dict(map(_answered, now))
    arrived = {typed for name, typed in new.items() if typed and not old.get(name)}
    return [each.name for each in before if same_name(each.name) not in new and old[same_name(each.name)] in arrived]


def _in_a_game(database: sqlite3.Connection, pupils: Sequence[PupilResult]) -> set[str]:
    """The names of those who have played a game with these very answers, which must not count a second time."""
    games = [number for (number,) in database.execute("SELECT id FROM rounds WHERE game IS NOT NULL")]
    played = {_answered(pupil) for number in games for pupil in stored_results(database, number)}
    return {pupil.name for pupil in pupils if pupil.answered and _answered(pupil) in played}


def _answered(pupil: PupilResult) -> tuple[str, frozenset[tuple[int, str, str]]]:
    typed = ((each.riddle.number, str(each.riddle.answer), each.typed) for each in pupil.answers if each.typed)
    return same_name(pupil.name), frozenset(typed)
