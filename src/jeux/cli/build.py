"""`jeux build`"""

from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Annotated, TypedDict

import typer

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
from jeux.cli.printouts import file_as_json, keep_paper, say_what_to_print, suggest_calibrating
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import Message, msg, plural
from jeux.printing.options import Sides

_BUNDLE = msg("One .zip to hand to a colleague: the kits in Letter and A4, colour and low ink, with a French index.")
_NOT_IN_A_BUNDLE = {
    "paper": ("--paper", msg("A bundle holds both papers.")),
    "low_ink": ("--low-ink", msg("A bundle holds both colour and low ink.")),
    "out": ("--out", msg("A bundle is one file, which --bundle names.")),
    "players": ("--player", msg("A bundle is for any players.")),
}


class _Choice(TypedDict):
    """Which riddles, for a kit or a bundle."""

    banks: Sequence[str]
    levels: Sequence[int]
    strands: Sequence[str]
    riddles: Sequence[int]
    batch: str | None
    strict: bool


def build(
    context: typer.Context,
    levels: LevelsOption = None,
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
    chosen = _Choice(
        banks=banks or (), levels=levels or (), strands=strands or (), riddles=numbers or (), batch=batch, strict=strict
    )
    if bundle:
        _refuse_in_a_bundle(context)
        with Screen(lang, json) as screen:
            _build_bundle(screen, bundle, chosen, sides, large_print)
        return
    from jeux.actions.build import build_kit
    from jeux.actions.printer import print_options

    hands = list(map(_hand, players or ()))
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


def _hand(typed: str) -> tuple[int, ...]:
    from jeux.cli.players import player_and_levels  # it brings the whole bank's code, which a reprint can do without

    return player_and_levels(typed, level_is_needed=True)[1]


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


def _build_bundle(screen: Screen, path: Path, chosen: _Choice, sides: Sides, large_print: bool) -> None:
    from jeux.actions.bundle import build_bundle

    all_the_game = not (chosen["banks"] or chosen["levels"] or chosen["strands"] or chosen["riddles"])
    with screen.progress() as progress:
        bundle = build_bundle(
            path, sides=sides, large_print=large_print, adventure=all_the_game, progress=progress, **chosen
        )
    screen.warn(bundle.warnings)
    screen.say(_ready(bundle.proved, bundle.unproved), bold=True)
    size = ceil(bundle.size / 10**6)
    screen.say(msg("{file} holds {count} PDFs, in {size} MB.", file=str(path), count=len(bundle.files), size=size))
    screen.say(msg("Whoever gets it unzips it, opens index.html, and has nothing to install."))
    files = [file_as_json(file, file.path.as_posix()) for file in bundle.files]
    screen.finish({"file": str(path), "bytes": bundle.size, "files": files})
