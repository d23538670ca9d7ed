"""Keep marked answers in the class file."""

from collections.abc import Sequence

from jeux.classroom.class_file import ClassFile
from jeux.classroom.pupils import same_name
from jeux.classroom.rounds import add_round, round_of_sheets, store_results, stored_results
from jeux.marking.results import PupilResult
from jeux.marking.verdicts import Verdict

__all__ = ["StoredRound"]


class StoredRound:
    """A round is added at the first thing that is kept in it."""

    def __init__(self, file: ClassFile) -> None:
        self.file = file
        self.number: int | None = None

    def keep_sheets(self, pupils: Sequence[PupilResult]) -> list[PupilResult]:
        """Sheets that were stored before go back to their round, and come back with its reviews settled."""
        with self.file.writing() as database:
            number = round_of_sheets(database, pupils)
            decided = {
                same_name(pupil.name): {
                    (a.riddle.number, a.typed): a.judgement.is_right
                    for a in pupil.answers
                    if a.verdict is not Verdict.REVIEW
                }
                for pupil in stored_results(database, number)
            }
            pupils = [pupil.settled(decided.get(same_name(pupil.name), {})) for pupil in pupils]
            store_results(database, number, pupils)
        self.number = number
        return pupils

    def keep(self, pupils: Sequence[PupilResult]) -> None:
        """Adds these pupils' answers, or replaces them."""
        with self.file.writing() as database:
            number = self.number or add_round(database)
            store_results(database, number, pupils)
        self.number = number
