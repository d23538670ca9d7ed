"""The list of commands, and the way in."""

import gc
import io
import sys
from collections.abc import Callable, Sequence

import typer

from jeux.cli import build, calibrate, check, games, importing, listing, mark, new, replay, serve, simulate
from jeux.cli.play.command import play
from jeux.cli.screen import Screen
from jeux.cli.usage import asked_language, explain_usage, translate_help
from jeux.messages import Message, msg

_COMMANDS: dict[str, tuple[Callable[..., None], Message, str]] = {
    "build": (build.build, msg("Check the riddles, then print the kit as PDFs."), "--level 2 --paper letter"),
    "mark": (
        mark.mark,
        msg("Mark answer sheets: files, or paper ones as you type them."),
        "reponses.xlsx --report resultats.pdf",
    ),
    "play": (play, msg("Referee a game that is played with the printed cards."), "--player Léa:2 --player Tom:2"),
    "serve": (serve.serve, msg("Open the teacher's pages in the browser."), "--class 6B"),
    "games": (games.games, msg("List past games, with their scores."), "--class 6B"),
    "replay": (replay.replay, msg("Referee a written game."), "partie.yaml"),
    "simulate": (simulate.simulate, msg("Play many games with bots, to judge the balance."), "--level 2 --coop 55"),
    "check": (check.check, msg("Validate a bank and prove its keys."), "enigmes.yaml"),
    "list": (listing.list_riddles, msg("List the riddles."), "--level 2"),
    "new": (new.new, msg("Write a starter file for your own riddles."), "enigmes.yaml"),
    "import": (importing.import_riddles, msg("Turn a spreadsheet of riddles into a bank."), "enigmes.xlsx"),
    "calibrate": (
        calibrate.calibrate,
        msg("Print a test sheet, and save how far the printer drifts between sides."),
        "--right 2 --down -1.5",
    ),
}


def main(arguments: Sequence[str] | None = None) -> int:
    """The exit status: 0 done, 1 the input has a problem, 2 wrong usage."""
    gc.set_threshold(100_000)  # imports and layout make millions of objects, and few are garbage
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that lacks a character must not stop the work
    language = asked_language(arguments)
    app = typer.Typer(
        help=msg("Énigmes et chimères: maths riddles in French, proved and printed as a game.").render(language),
        add_completion=False,
        rich_markup_mode=None,
    )
    for name, (function, summary, example) in _COMMANDS.items():
        epilog = msg("Example: jeux {command} {arguments}", command=name, arguments=example).render(language)
        app.command(name, help=summary.render(language), short_help=summary.render(language), epilog=epilog)(function)
    command = typer.main.get_command(app)
    translate_help(command, language)
    try:
        return int(command.main(arguments or ["--help"], prog_name="jeux", standalone_mode=False) or 0)
    except typer.TyperException as error:
        Screen(language, "--json" in arguments).refuse([explain_usage(error, list(_COMMANDS))])
        return 2
    except typer.Abort:
        return 130
