"""Mark files of answers that come from a class's round, and store them in it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from jeux.actions.classes.opening import known_classes, open_class
from jeux.actions.classes.rounds import class_round, class_rounds, read_round
from jeux.actions.mark import mark_sheets
from jeux.classroom.changes import Kind, recorded
from jeux.classroom.class_file import ClassFile
from jeux.classroom.class_rounds import note_absence, note_answer, note_score
from jeux.classroom.entry_sheets import round_codes
from jeux.classroom.model import ClassRound
from jeux.classroom.sheet_marking import mark_for_round, takes_the_place_of
from jeux.marking.results import MarkedAnswer, PupilResult
from jeux.messages import msg, plural
from jeux.problems import InputError, Problem

__all__ = ["RoundMarking", "mark_round_sheets"]

_LATEST_ROUNDS = 5


@dataclass(frozen=True)
class RoundMarking:
    """`pupils` are those whom the files had answers from, with all their verdicts as they now stand."""

    round: ClassRound
    pupils: tuple[PupilResult, ...]
    warnings: tuple[Problem, ...]


def mark_round_sheets(
    file: ClassFile, number: int | None, sheets: Sequence[Path], riddles: Sequence[int] = ()
) -> RoundMarking:
    """Against the round's own copy of its keys. An empty row changes nothing, so a file may be sent again."""
    held = class_round(file, number)
    marked = mark_for_round(held, sheets, riddles)
    if not (marked.answers or marked.absent or marked.scores):
        cause = msg("The sheet holds no answer from a pupil of round {number}.", number=held.number)
        raise InputError(Problem(cause, msg("Fill it in and save it."), str(sheets[0])), warnings=marked.warnings)
    with file.writing() as database, recorded(database, Kind.FILE, held.number):
        for sheet in read_round(file, database, held.number).sheets:
            pupil = sheet.pupil.id
            for answer in marked.answers.get(pupil, ()):
                if takes_the_place_of(answer, sheet.answers.get(answer.riddle.number)):
                    note_answer(database, held.number, pupil, answer)
            if pupil in marked.answers or pupil in marked.absent:
                note_absence(database, held.number, pupil, absent=pupil in marked.absent)
            if pupil in marked.scores:
                note_score(database, held.number, pupil, marked.scores[pupil])
        held = read_round(file, database, held.number)
    if waiting := tuple(sheet.pupil.name for sheet in held.present if not sheet.answers):
        cause = plural(
            "{count} sheet is not marked yet: {names}.",
            "{count} sheets are not marked yet: {names}.",
            len(waiting),
            names=waiting,
        )
        marked.warnings.append(Problem(cause, msg("Write abs for a pupil who was absent, and ? for an empty sheet.")))
    pupils = tuple(sheet.result for sheet in held.sheets if sheet.pupil.id in marked.answers)
    return RoundMarking(held, pupils, tuple(marked.warnings))


def keep_answer(file: ClassFile, number: int, pupil: int, answer: MarkedAnswer) -> None:
    with file.writing() as database:
        read_round(file, database, number)
        note_answer(database, number, pupil, answer)
        note_absence(database, number, pupil, absent=False)


def round_named_by(sheets: Sequence[Path], class_name: str | None) -> tuple[ClassFile, int] | None:
    """An entry sheet finds its round in any class of this computer. It is never marked against other keys."""
    for path in sheets:
        codes: set[str] = set()
        with suppress(InputError):  # marking says why, beside the problems of the other files
            codes = round_codes(path)
        for code in codes:
            files = [open_class(class_name)] if class_name else [each.file for each in known_classes(even_busy=True)]
            if found := [(file, held.number) for file in files for held in class_rounds(file) if held.code == code]:
                return found[0]
            cause = msg("This sheet is of the round {code}, which was cancelled or is another class's.", code=code)
            raise InputError(Problem(cause, msg("Name its class with --class."), str(path)))
    return None


def round_that_fits(file: ClassFile, sheets: Sequence[Path], riddles: Sequence[int]) -> int | None:
    """For files that name no round, such as a form's: the recent one that has their pupils and all their riddles.

    The printed cards have the same numbers, so the round's keys must suit the answers no worse than theirs.
    """
    rights = {}
    for held in class_rounds(file)[-_LATEST_ROUNDS:]:
        with suppress(InputError):
            marked = mark_for_round(held, sheets, riddles)
            if len(marked.answers) > len(marked.strangers):
                rights[held.number] = marked.right
    best = max(reversed(rights), key=rights.__getitem__, default=None)
    with suppress(InputError):
        if best and rights[best] < sum(pupil.score for pupil in mark_sheets(sheets, riddles=riddles).pupils):
            return None
    return best
