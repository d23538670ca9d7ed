"""`jeux build` prints the card game's kit or a bundle.

`jeux calibrate` prints a test page, and saves the offset that the teacher reads on it, for all later prints.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil
from pathlib import Path
from typing import Annotated, TypedDict

import typer

from jeux.actions.build import build_calibration_page, build_kit
from jeux.actions.printer import print_options, remember_offset
from jeux.cli.options import (
    AgesOption,
    BanksOption,
    BatchOption,
    DeckOption,
    JsonOption,
    LangOption,
    LevelsOption,
    LowInkOption,
    OutOption,
    PaperOption,
    RiddlesOption,
    StrandsOption,
    StrictOption,
    TopicsOption,
    option,
    sides_among,
)
from jeux.cli.players import player_and_levels
from jeux.cli.printouts import file_as_json, keep_paper, say_what_to_print, suggest_calibrating
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core import french
from jeux.core.keys import read_number
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError
from jeux.printing.options import Sides

_BUNDLE = msg("One .zip to hand to a colleague: the kits in Letter and A4, colour and low ink, with a French index.")
_NOT_IN_A_BUNDLE = {
    "paper": ("--paper", msg("A bundle holds both papers.")),
    "low_ink": ("--low-ink", msg("A bundle holds both colour and low ink.")),
    "out": ("--out", msg("A bundle is one file, which --bundle names.")),
    "players": ("--player", msg("A bundle is for any players.")),
}


class _RiddleChoice(TypedDict):
    """The arguments that choose the riddles, which a kit and a bundle both take."""

    banks: Sequence[str]
    levels: Sequence[int]
    strands: Sequence[str]
    riddles: Sequence[int]
    ages: Sequence[int]
    topics: Sequence[str]
    deck: int | None
    batch: str | None
    strict: bool


def _millimetres(typed: str) -> float:
    if number := read_number(typed.removesuffix("mm")):
        return float(number.value)
    raise typer.BadParameter(typed)


def build(
    context: typer.Context,
    levels: LevelsOption = None,
    deck: DeckOption = None,
    ages: AgesOption = None,
    topics: TopicsOption = None,
    strands: StrandsOption = None,
    numbers: RiddlesOption = None,
    players: Annotated[
        list[str] | None,
        option("--player", msg("Print only what these players need, such as Léa:1. Repeat it for each."), "NAME:LEVEL"),
    ] = None,
    batch: BatchOption = None,
    out: OutOption = Path("build"),
    bundle: Annotated[Path | None, option("--bundle", _BUNDLE, "FILE.zip")] = None,
    paper: PaperOption = None,
    sides: Annotated[
        Sides,
        option(
            "--sides",
            msg("How cards get their backs: the printer's two-sided setting (long-edge by default), fold, or single."),
            "long-edge|short-edge|fold|single",
        ),
    ] = Sides.LONG_EDGE,
    low_ink: LowInkOption = False,
    large_print: Annotated[bool, option("--large-print", msg("Riddles in 18 pt, on larger cards."))] = False,
    banks: BanksOption = None,
    strict: StrictOption = False,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Prints the card game's kit or a bundle, and says what to do with each file."""
    chosen = _RiddleChoice(
        banks=banks or (),
        levels=levels or (),
        strands=strands or (),
        riddles=numbers or (),
        ages=ages or (),
        topics=topics or (),
        deck=deck,
        batch=batch,
        strict=strict,
    )
    if bundle:
        _refuse_in_a_bundle(context)
        with Screen(lang, json) as screen:
            _build_bundle(screen, bundle, chosen, sides, large_print)
        return
    hands = [player_and_levels(typed, level_is_needed=True)[1] for typed in players or ()]
    with Screen(lang, json) as screen:
        options = print_options(paper, sides, low_ink=low_ink, large_print=large_print)
        with screen.progress() as progress:
            kit = build_kit(out, options, hands=hands, progress=progress, **chosen)
        screen.warn(kit.warnings)
        keep_paper(screen, paper)
        screen.say(_ready(kit.proved, kit.unproved), bold=True)
        files = say_what_to_print(screen, kit.files, options.paper)
        suggest_calibrating(screen, options)
        screen.finish(files)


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
    """Prints the test page and asks for its readings, or saves those that are given."""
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
            across, below = (_written_length(length, screen) for length in offset)
            screen.say(
                msg("Saved: from now on, backs move {right} mm right and {down} mm down.", right=across, down=below)
            )
        screen.finish({**found, "offset": dict(zip(("right", "down"), offset or options.offset, strict=True))})


def _ready(proved: int, unproved: int) -> Message:
    return msg(
        "The kit is ready: {proved}, {unproved}.",
        proved=plural("{count} riddle proved", "{count} riddles proved", proved),
        unproved=msg("{count} without a proof", count=unproved),
    )


def _refuse_in_a_bundle(context: typer.Context) -> None:
    for parameter, (name, cause) in _NOT_IN_A_BUNDLE.items():
        if (source := context.get_parameter_source(parameter)) and source.name != "DEFAULT":
            raise UsageError(cause, msg("Leave out {option}.", option=name))


def _build_bundle(screen: Screen, path: Path, chosen: _RiddleChoice, sides: Sides, large_print: bool) -> None:
    from jeux.actions.bundle import build_bundle  # it loads the whole adventure, which a plain kit does without

    with screen.progress() as progress:
        bundle = build_bundle(path, sides=sides, large_print=large_print, progress=progress, **chosen)
    screen.warn(bundle.warnings)
    screen.say(_ready(bundle.proved, bundle.unproved), bold=True)
    size = ceil(bundle.size / 10**6)
    screen.say(msg("{file} holds {count} PDFs, in {size} MB.", file=str(path), count=len(bundle.files), size=size))
    screen.say(msg("Whoever gets it unzips it, opens index.html, and has nothing to install."))
    files = [file_as_json(file, file.path.as_posix()) for file in bundle.files]
    screen.finish({"file": str(path), "bytes": bundle.size, "files": files})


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


def _written_length(length: float, screen: Screen) -> str:
    return french.typeset(f"{length:g}") if screen.language == "fr" else f"{length:g}"
