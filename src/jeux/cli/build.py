"""`jeux build`"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from jeux.cli.options import (
    BanksOption,
    BatchOption,
    JsonOption,
    LangOption,
    LevelsOption,
    LowInkOption,
    OutOption,
    PaperOption,
    RiddlesOption,
    StrandsOption,
    StrictOption,
    option,
)
from jeux.cli.screen import Screen
from jeux.messages import msg, plural
from jeux.printing.options import Paper, Sides
from jeux.problems import InputError

if TYPE_CHECKING:
    from jeux.actions.build import KitFile

_SETTINGS = {
    Sides.LONG_EDGE: msg("two-sided, flip on the long edge"),
    Sides.SHORT_EDGE: msg("two-sided, flip on the short edge"),
    Sides.FOLD: msg("one-sided, then fold and glue"),
    Sides.SINGLE: msg("one-sided"),
}
_PAPERS = {Paper.LETTER: msg("Letter"), Paper.A4: msg("A4")}


def build(
    levels: LevelsOption = None,
    strands: StrandsOption = None,
    numbers: RiddlesOption = None,
    players: Annotated[
        list[str] | None,
        option("--player", msg("Print only what these players need, such as Léa:1. Repeat it for each."), "NAME:LEVEL"),
    ] = None,
    batch: BatchOption = None,
    out: OutOption = Path("build"),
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
    from jeux.actions.build import build_kit
    from jeux.actions.printer import print_options
    from jeux.cli.players import player_and_levels

    hands = [player_and_levels(typed, level_is_needed=True)[1] for typed in players or ()]
    with Screen(lang, json) as screen:
        options = print_options(paper, sides, low_ink=low_ink, large_print=large_print)
        with screen.progress() as progress:
            kit = build_kit(
                out,
                options,
                banks=banks or (),
                levels=levels or (),
                strands=strands or (),
                riddles=numbers or (),
                hands=hands,
                batch=batch,
                strict=strict,
                progress=progress,
            )
        screen.warn(kit.warnings)
        keep_paper(screen, paper)
        screen.say(
            msg(
                "The kit is ready: {proved}, {unproved}.",
                proved=plural("{count} riddle proved", "{count} riddles proved", kit.proved),
                unproved=msg("{count} without a proof", count=kit.unproved),
            ),
            bold=True,
        )
        files = say_what_to_print(screen, kit.files, options.paper)
        if sides.duplex and options.offset == (0, 0):
            screen.say(msg("If the backs do not line up with the fronts, run “jeux calibrate”."))
        screen.finish(files)


def keep_paper(screen: Screen, paper: Paper | None) -> None:
    """The PDFs are written by now, so settings that cannot be saved are only worth a warning."""
    from jeux.actions.printer import remember_paper

    try:
        if paper:
            remember_paper(paper)
    except InputError as error:
        screen.warn(error.problems)


def say_what_to_print(screen: Screen, files: Sequence["KitFile"], paper: Paper) -> dict[str, object]:
    """Returns the same for JSON."""
    total = sum(file.sheets for file in files)
    for sides, setting in _SETTINGS.items():
        if some := [file for file in files if file.sides is sides]:
            screen.say()
            screen.say(msg("Print {setting}:", setting=setting), bold=True)
            width = max(len(str(file.path)) for file in files)
            for file in some:
                sheets = screen.words(plural("{count} sheet", "{count} sheets", file.sheets))
                screen.say(f"  {file.path!s:{width}}  {sheets:>11}  {screen.words(file.description)}")
    screen.say()
    screen.say(
        plural(
            "{count} sheet of {paper} paper. Print at 100 % (actual size), never “fit to page”.",
            "{count} sheets of {paper} paper in all. Print at 100 % (actual size), never “fit to page”.",
            total,
            paper=_PAPERS[paper],
        )
    )
    listed = [{"path": str(f.path), "pages": f.pages, "sheets": f.sheets, "sides": f.sides} for f in files]
    return {"files": listed, "paper": paper, "sheets": total}
