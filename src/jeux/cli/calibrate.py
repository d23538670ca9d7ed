"""`jeux calibrate` prints a test page, and saves the offset that the teacher reads on it."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from jeux.actions.build import build_calibration_page
from jeux.actions.printer import print_options, remember_offset
from jeux.cli.options import JsonOption, LangOption, OutOption, PaperOption, option, sides_among
from jeux.cli.printouts import keep_paper, say_what_to_print
from jeux.cli.screen import Screen
from jeux.core import french
from jeux.core.keys import read_number
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError
from jeux.printing.options import Sides


def _millimetres(typed: str) -> float:
    if number := read_number(typed.removesuffix("mm")):
        return float(number.value)
    raise typer.BadParameter(typed)


def calibrate(
    right: Annotated[
        float | None, option("--right", msg("Save what you read on ruler A."), "MM", parser=_millimetres)
    ] = None,
    down: Annotated[
        float | None, option("--down", msg("Save what you read on ruler B."), "MM", parser=_millimetres)
    ] = None,
    out: OutOption = Path("build"),
    paper: PaperOption = None,
    sides: Annotated[
        Sides, sides_among(msg("The printer's two-sided setting."), Sides.LONG_EDGE, Sides.SHORT_EDGE)
    ] = Sides.LONG_EDGE,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    with Screen(lang, json) as screen:
        options, found = print_options(paper, sides), {}
        offset: tuple[float, float] | None = None
        if right is None and down is None:
            found = say_what_to_print(screen, [build_calibration_page(out, options)], options.paper)
            screen.say(
                msg("Hold it against a window, back towards you, and read where the front's cross meets each ruler.")
            )
            with suppress(EOFError):
                offset = _ask_for_readings(screen) if screen.interactive else None
        else:
            offset = remember_offset(right, down)
        keep_paper(screen, paper)
        if offset is None:
            screen.say(msg("Then save the two readings: jeux calibrate --right A --down B"))
        else:
            across, below = (_written(length, screen) for length in offset)
            screen.say(
                msg("Saved: from now on, backs move {right} mm right and {down} mm down.", right=across, down=below)
            )
        screen.finish({**found, "offset": dict(zip(("right", "down"), offset or options.offset, strict=True))})


def _ask_for_readings(screen: Screen) -> tuple[float, float] | None:
    """Asks until the readings can be saved and returns the offset, or None if the teacher will do it later."""
    while True:
        right = _ask_length(screen, msg("Ruler A, in mm (Enter to do it later):"))
        down = None if right is None else _ask_length(screen, msg("Ruler B, in mm (Enter to do it later):"))
        try:
            return None if right is None else remember_offset(right, down)
        except InputError as error:
            screen.refuse(error.problems)


def _ask_length(screen: Screen, question: Message) -> float | None:
    while typed := screen.ask(question):
        try:
            return _millimetres(typed)
        except typer.BadParameter:
            screen.say(msg("Type a number, such as 2 or -1.5."))
    return None


def _written(length: float, screen: Screen) -> str:
    return french.typeset(f"{length:g}") if screen.language == "fr" else f"{length:g}"
