"""The paper sheets of a class's round, typed in the order of the pile."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from jeux.actions.classes.marking import keep_answer
from jeux.actions.classes.rounds import class_round
from jeux.actions.classes.verdicts import mark_absent
from jeux.classroom.class_file import ClassFile
from jeux.classroom.rounds import Sheet
from jeux.cli.marking.display import earned
from jeux.cli.marking.paper import ask_in_turn, pupil_called
from jeux.cli.screen import Screen
from jeux.core.messages import msg
from jeux.marking.results import PupilResult

_ABSENT, _FINISH = "abs", "."


def mark_round_on_paper(screen: Screen, file: ClassFile, number: int, riddles: Sequence[int]) -> list[PupilResult]:
    """Asks for those `riddles` or all, and stores each answer as it is typed. Returns the sheets that were marked."""
    screen.tell(msg("Type what the pupil wrote, or + for right and - for wrong."))
    screen.tell(msg("Enter alone is a blank, and < goes back one riddle."))
    names: set[str] = set()
    with suppress(EOFError, KeyboardInterrupt):
        while sheet := _next_sheet(screen, file, number, names):
            pupil = sheet.pupil
            names.add(pupil.name)
            dealt = {riddle.number: riddle for riddle in sheet.hand.all}
            asked = [dealt[each] for each in riddles or dealt if each in dealt]
            ask_in_turn(screen, asked, partial(keep_answer, file, number, pupil.id))
            marked = class_round(file, number).sheet_of(pupil.id) or sheet
            screen.tell(f"{pupil.name}  {earned(screen, marked.result)}\n", bold=True)
    return [sheet.result for sheet in class_round(file, number).present if sheet.pupil.name in names]


def _next_sheet(screen: Screen, file: ClassFile, number: int, done: Collection[str]) -> Sheet | None:
    while True:
        held = class_round(file, number)
        offered = next((sheet for sheet in held.present if not sheet.is_marked and sheet.pupil.name not in done), None)
        typed = screen.ask(
            msg("Pupil (Enter: {name}; abs: absent; a full stop: finish):", name=offered.pupil.name)
            if offered
            else msg("Pupil (Enter to finish):")
        )
        if typed in ("", _FINISH):
            return None if typed else offered
        if offered and typed.lower() == _ABSENT:
            mark_absent(file, number, offered.pupil.id)
        elif pupil := pupil_called(screen, [sheet.pupil for sheet in held.sheets], typed):
            return held.sheet_of(pupil.id)
