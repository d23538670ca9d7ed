"""Every command that prints ends by saying which files to print, and how."""

from collections.abc import Sequence

from jeux.actions.build import KitFile
from jeux.actions.printer import remember_paper
from jeux.cli.screen import Screen
from jeux.core.messages import msg, plural
from jeux.printing.options import Paper, PrintOptions, Sides

_SETTINGS = {
    Sides.LONG_EDGE: msg("two-sided, flip on the long edge"),
    Sides.SHORT_EDGE: msg("two-sided, flip on the short edge"),
    Sides.FOLD: msg("one-sided, then fold and glue"),
    Sides.SINGLE: msg("one-sided"),
}
_PAPERS = {Paper.LETTER: msg("Letter"), Paper.A4: msg("A4")}


def keep_paper(screen: Screen, paper: Paper | None) -> None:
    """Remembers the paper that --paper chose, and warns if the settings cannot be saved."""
    screen.warn(remember_paper(paper))


def say_what_to_print(screen: Screen, files: Sequence[KitFile], paper: Paper) -> dict[str, object]:
    """Lists the files by printer setting, with their sheets of paper, and returns the same for JSON."""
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
    return {"files": [file_as_json(file, str(file.path)) for file in files], "paper": paper, "sheets": total}


def file_as_json(file: KitFile, path: str) -> dict[str, object]:
    return {"path": path, "pages": file.pages, "sheets": file.sheets, "sides": file.sides}


def suggest_calibrating(screen: Screen, options: PrintOptions) -> None:
    """Points to `jeux calibrate` after a two-sided print, unless an offset is saved already."""
    if options.sides.duplex and options.offset == (0, 0):
        screen.say(msg("If the backs do not line up with the fronts, run “jeux calibrate”."))
