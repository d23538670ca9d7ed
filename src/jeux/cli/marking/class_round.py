"""`jeux mark` for a class's round: finding the round, then its files or its paper sheets."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from jeux.actions.classes.marking import keep_answer, mark_round_sheets, round_named_by, round_that_fits
from jeux.actions.classes.opening import open_class, round_in_progress
from jeux.actions.classes.pupils import find_pupil
from jeux.actions.classes.rounds import class_round
from jeux.actions.classes.verdicts import mark_absent
from jeux.classroom.class_file import ClassFile
from jeux.classroom.model import ClassRound, Sheet
from jeux.cli.marking.display import earned
from jeux.cli.marking.paper import ask_in_turn
from jeux.cli.marking.reviews import settle_reviews
from jeux.cli.screen import Screen
from jeux.marking.results import PupilResult
from jeux.messages import msg
from jeux.problems import InputError

_ABSENT, _FINISH = "abs", "."


def find_round(
    sheets: Sequence[Path], riddles: Sequence[int], class_name: str | None, number: int | None, *, other_keys: bool
) -> tuple[ClassFile, int] | None:
    """None for answers to the printed cards. `other_keys` is whether a bank or a batch was named."""
    if number:
        return (file := open_class(class_name)), class_round(file, number).number
    if named := round_named_by(sheets, class_name):
        return named
    if other_keys or not (found := round_in_progress(class_name)):
        return None
    file, held = found
    if sheets:
        return (file, fitting) if (fitting := round_that_fits(file, sheets, riddles)) else None
    return None if riddles or all(sheet.is_marked for sheet in held.present) else (file, held.number)


def mark_round(
    screen: Screen, file: ClassFile, number: int, sheets: Sequence[Path], riddles: Sequence[int]
) -> list[PupilResult]:
    held = class_round(file, number)
    screen.tell(
        msg("Round {number} of {name}, batch {code}.", number=number, name=held.class_name, code=held.batch), bold=True
    )
    if sheets:
        marking = mark_round_sheets(file, number, sheets, riddles)
        screen.warn(marking.warnings)
        names = {pupil.name for pupil in marking.pupils}
    else:
        names = _from_paper(screen, file, number)
    marked = [sheet for sheet in class_round(file, number).present if sheet.pupil.name in names]
    results = [sheet.result for sheet in marked]
    if screen.interactive and sheets:
        results = settle_reviews(screen, results)
        for sheet, result in zip(marked, results, strict=True):
            for settled in (answer for answer in result.answers if answer not in sheet.result.answers):
                keep_answer(file, number, sheet.pupil.id, settled)
    return results


def _from_paper(screen: Screen, file: ClassFile, number: int) -> set[str]:
    """The names of those who were marked. Each answer is stored as it is typed."""
    screen.tell(msg("Type what the pupil wrote, or + for right and - for wrong."))
    screen.tell(msg("Enter alone is a blank, and < goes back one riddle."))
    names = set()
    with suppress(EOFError, KeyboardInterrupt):
        while sheet := _next_sheet(screen, file, number):
            pupil = sheet.pupil
            names.add(pupil.name)
            ask_in_turn(screen, sheet.hand.all, partial(keep_answer, file, number, pupil.id))
            marked = class_round(file, number).sheet_of(pupil.id) or sheet
            screen.tell(f"{pupil.name}  {earned(screen, marked.result)}\n", bold=True)
    return names


def _next_sheet(screen: Screen, file: ClassFile, number: int) -> Sheet | None:
    while True:
        held = class_round(file, number)
        offered = next((sheet for sheet in held.present if not sheet.is_marked), None)
        typed = screen.ask(
            msg("Pupil (Enter: {name}; abs: absent; a full stop: finish):", name=offered.pupil.name)
            if offered
            else msg("Pupil (Enter to finish):")
        )
        if typed in ("", _FINISH):
            return None if typed else offered
        if offered and typed.lower() == _ABSENT:
            mark_absent(file, number, offered.pupil.id)
        elif sheet := _named(screen, held, typed):
            return sheet


def _named(screen: Screen, held: ClassRound, name: str) -> Sheet | None:
    try:
        return held.sheet_of(find_pupil((sheet.pupil for sheet in held.sheets), name).id)
    except InputError as error:
        screen.tell(error.problems[0].render(screen.language), colour="red")
        return None
