"""The list of commands, and the way in. A command's module is loaded only when that command is asked for."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from jeux.cli.completion import COMPLETION_VARIABLE, offer_values, prepare_to_complete
from jeux.cli.options import option
from jeux.cli.screen import Screen
from jeux.cli.terminal import as_meant, forgive_encodings
from jeux.cli.usage import asked_language, explain_usage, translate_help, with_language_last, without_language
from jeux.core.messages import Language, Message, msg, plural
from jeux.core.workers import allow_workers

_Commands = dict[str, tuple[str, Message, str]]
"""By name: the dotted name of the function, its summary, and the arguments of its examples, one a line."""

_COMMANDS: _Commands = {
    "build": (
        "jeux.cli.build.build",
        msg("Check the riddles, then print the kit as PDFs."),
        "--level 2 --paper letter\n--bank enigmes.yaml --low-ink\n--bundle enigmes.zip",
    ),
    "mark": (
        "jeux.cli.mark.mark",
        msg("Mark answer sheets: files, or paper ones as you type them."),
        "--template reponses.xlsx --riddles 201-210\nreponses.xlsx --report resultats.pdf",
    ),
    "play": (
        "jeux.cli.play.command.play",
        msg("Referee a game that is played with the printed cards."),
        "--player Léa:2 --player Tom:2\n--resume",
    ),
    "serve": ("jeux.cli.serve.serve", msg("Open the teacher's pages in the browser."), "--class 6B\n--shortcut"),
    "games": ("jeux.cli.games.games", msg("List past games, with their scores."), "--class 6B"),
    "replay": ("jeux.cli.replay.replay", msg("Referee a written game."), "partie.yaml"),
    "simulate": (
        "jeux.cli.simulate.simulate",
        msg("Play many games with bots, to judge the balance."),
        "--level 2 --coop 55",
    ),
    "check": ("jeux.cli.riddles.check", msg("Validate a bank and prove its keys."), "enigmes.yaml"),
    "list": ("jeux.cli.riddles.list_riddles", msg("List the riddles."), "--level 2"),
    "new": ("jeux.cli.riddles.new", msg("Write a starter file for your own riddles."), "enigmes.yaml"),
    "import": ("jeux.cli.riddles.import_riddles", msg("Turn a spreadsheet of riddles into a bank."), "enigmes.xlsx"),
    "calibrate": (
        "jeux.cli.calibrate.calibrate",
        msg("Print a test sheet, and save how far the printer drifts between sides."),
        "--paper a4\n--right 2 --down -1.5",
    ),
    "backup": (
        "jeux.cli.backups.backup",
        msg("Save all your classes, riddles, quests and settings in one file."),
        "\ncopie.zip",
    ),
    "restore": (
        "jeux.cli.backups.restore",
        msg("Put a backup back, after saying what it would replace."),
        "copie.zip\ncopie.zip --class 6B",
    ),
    "doctor": ("jeux.cli.doctor.doctor", msg("Check the installation, and say how to mend it."), "\n--class 6B"),
    "completion": (
        "jeux.cli.completion.completion",
        msg("Write the script that lets a shell complete commands."),
        "bash\nzsh",
    ),
}
_CLASS_COMMANDS: _Commands = {
    "import": (
        "jeux.cli.classes.lists.import_list",
        msg("Read a class list, or read it again to update it."),
        "liste.csv --class 6B",
    ),
    "kit": (
        "jeux.cli.classes.kit.kit",
        msg("Print the next round for everyone, with nothing to cut."),
        "--class 6B --low-ink",
    ),
    "report": (
        "jeux.cli.classes.report.report",
        msg("Show the progress of the class and of each pupil."),
        "--out bilan.pdf",
    ),
    "list": ("jeux.cli.classes.pupils.list_pupils", msg("List the classes and their pupils."), "--class 6B"),
    "pupil": (
        "jeux.cli.classes.pupils.change",
        msg("Change a pupil's name, level, needs or absence."),
        "Léa --level 2 --hints",
    ),
    "erase": ("jeux.cli.classes.pupils.erase", msg("Erase a pupil, with all their results."), "Léa"),
    "rounds": ("jeux.cli.classes.rounds.list_rounds", msg("List the class's rounds."), "--class 6B"),
    "reprint": ("jeux.cli.classes.kit.reprint", msg("Print a round again, or one pupil's sheet."), "--pupil Léa"),
    "scores": ("jeux.cli.classes.rounds.scores", msg("Enter the final scores of the tables' combats."), "Léa:12 Tom:7"),
    "cancel": ("jeux.cli.classes.rounds.cancel", msg("Cancel a round."), "--round 3"),
    "history": (
        "jeux.cli.classes.rounds.list_changes",
        msg("List the latest changes that can be undone."),
        "--class 6B",
    ),
    "undo": (
        "jeux.cli.classes.rounds.undo",
        msg("Undo an import, a marked file, a cancelled round or a score."),
        "\n12",
    ),
    "rename": ("jeux.cli.classes.pupils.rename", msg("Give the class another name."), "CM1 --class 6B"),
    "delete": (
        "jeux.cli.classes.pupils.delete",
        msg("Delete a class, with all that it holds, for good."),
        "--class 6B",
    ),
}
_ADVENTURE_COMMANDS: _Commands = {
    "build": (
        "jeux.cli.adventure.build.build",
        msg("Print the board, the heroes, the cards and the rules."),
        "--paper a4",
    ),
    "play": ("jeux.cli.adventure.play.play", msg("Referee a quest, or go on with one."), "--quest 1\n--resume"),
    "replay": ("jeux.cli.adventure.replay.replay", msg("Referee a written quest."), "quete.yaml"),
    "simulate": (
        "jeux.cli.adventure.simulate.simulate",
        msg("Play many quests with bots, to judge the balance."),
        "--quest 2 --players 3",
    ),
}
_GROUPS = {
    "class": (msg("Keep a class: its list, its printed rounds, its progress."), _CLASS_COMMANDS),
    "adventure": (msg("Print and referee the cooperative board game."), _ADVENTURE_COMMANDS),
}
_EXAMPLES_OF_A_GROUP = 3
_NO_MORE: tuple[list[str], ...] = ([], ["--help"])


def main(arguments: Sequence[str] | None = None) -> int:
    """The exit status: 0 done, 1 the input has a problem, 2 wrong usage."""
    if arguments is None:  # a program that passes arguments may have no guard on its script, which workers need
        allow_workers()
    forgive_encodings()
    arguments = with_language_last(as_meant(sys.argv[1:]) if arguments is None else arguments)
    language = asked_language(arguments)
    if (words := without_language(arguments)) in _NO_MORE or (words[0] in _GROUPS and words[1:] in _NO_MORE):
        arguments = [*words, "--help"]  # a group has no --lang of its own
    command = command_tree(language)
    if COMPLETION_VARIABLE in os.environ:
        prepare_to_complete()
    try:
        return int(command.main(arguments, prog_name="jeux", standalone_mode=False) or 0)
    except typer.TyperException as error:
        Screen(language, "--json" in arguments).refuse([explain_usage(error)])
        return 2
    except typer.Abort:
        return 130


def command_tree(language: Language) -> Any:
    about = msg("Énigmes et chimères: maths riddles in French, proved and printed as a game.")
    app = _group(about, _COMMANDS, language)
    app.callback()(_own_options)
    for name, (summary, commands) in _GROUPS.items():
        app.add_typer(_group(summary, commands, language, f"{name} "), name=name, short_help=summary.render(language))
    command = typer.main.get_command(app)
    translate_help(command, language)
    return command


def _group(summary: Message, commands: _Commands, language: Language, prefix: str = "") -> typer.Typer:
    """Lists the commands by their summaries alone, and loads the one that is named."""
    examples = {name: [f"jeux {prefix}{name} {each}" for each in commands[name][2].split("\n")] for name in commands}

    class Group(TyperGroup):
        def resolve_command(self, ctx: Any, args: list[str]) -> Any:
            if args[0] in commands:
                function, does, _ = commands[args[0]]
                self.add_command(_load(function, does, examples[args[0]], language), args[0])
            return super().resolve_command(ctx, args)

    epilog = _epilog([lines[0] for lines in examples.values()][:_EXAMPLES_OF_A_GROUP], language)
    group = typer.Typer(
        cls=Group, help=summary.render(language), epilog=epilog, add_completion=False, rich_markup_mode=None
    )
    for name, (_, does, _) in commands.items():
        group.command(name, short_help=does.render(language))(lambda: None)
    return group


def _load(function: str, summary: Message, examples: list[str], language: Language) -> Any:
    module, _, name = function.rpartition(".")
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(help=summary.render(language), epilog=_epilog(examples, language))(getattr(import_module(module), name))
    command = typer.main.get_command(app)
    translate_help(command, language)
    if COMPLETION_VARIABLE in os.environ:
        offer_values(command)
    return command


def _epilog(examples: list[str], language: Language) -> str:
    """A paragraph that starts with a backspace is not wrapped, so that its lines can be copied."""
    heading = plural("Example:", "Examples:", len(examples)).render(language)
    return "\n".join(["\b", heading, *(f"  {example.strip()}" for example in examples)])


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"jeux {version('jeux')}")
        raise typer.Exit


def _own_options(
    version: Annotated[
        bool, option("--version", msg("Show the version and exit."), callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    pass
