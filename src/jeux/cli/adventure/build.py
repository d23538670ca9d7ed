"""`jeux adventure build` prints the adventure's kit. It stands apart, so that `jeux build` starts without it."""

from pathlib import Path
from typing import Annotated

from jeux.actions.build_adventure import build_adventure
from jeux.actions.printer import print_options
from jeux.cli.options import (
    JsonOption,
    LangOption,
    LowInkOption,
    PaperOption,
    option,
)
from jeux.cli.printouts import keep_paper, say_what_to_print, suggest_calibrating
from jeux.cli.screen import Screen
from jeux.core.messages import msg
from jeux.printing.options import Sides

_QUEST = msg("A shipped quest's number, or the YAML file of your own. Repeatable; all the shipped ones by default.")
_OUT = msg("The folder for the PDFs; “build/adventure” by default.")
_SIDES = msg("How cards and tokens get their backs: the printer's setting (long-edge by default), fold, or single.")


def build_quests(
    quests: Annotated[list[str] | None, option("--quest", _QUEST, "N|FILE")] = None,
    out: Annotated[Path, option("--out", _OUT, "DIR")] = Path("build/adventure"),
    paper: PaperOption = None,
    sides: Annotated[Sides, option("--sides", _SIDES, "|".join(Sides))] = Sides.LONG_EDGE,
    low_ink: LowInkOption = False,
    large_print: Annotated[bool, option("--large-print", msg("Larger event and story cards."))] = False,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Prints the adventure's kit, and says what to do with each file."""
    with Screen(lang, json) as screen:
        options = print_options(paper, sides, low_ink=low_ink, large_print=large_print)
        with screen.progress() as progress:
            kit = build_adventure(out, options, quests or (), progress)
        screen.warn(kit.warnings)
        keep_paper(screen, paper)
        titles = tuple(world.quest.title for world in kit.worlds)
        screen.say(msg("The adventure is ready, for one table: {quests}.", quests=titles), bold=True)
        files = say_what_to_print(screen, kit.files, options.paper)
        suggest_calibrating(screen, options)
        screen.say(msg("You also need a few ordinary dice, and the riddle cards of “jeux build”."))
        screen.finish({**files, "quests": [world.quest.number for world in kit.worlds]})
