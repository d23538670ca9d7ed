"""This module lists the commands, and runs the one that is asked for, whose module is loaded only then."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, suppress
from enum import StrEnum
from importlib import import_module
from typing import Annotated, Any

import typer

from jeux.cli.options import LangOption, argument, option
from jeux.cli.screen import Screen
from jeux.cli.terminal import expand_wildcards, forgive_encodings, lose_output, stray_byte_in
from jeux.cli.usage import (
    Command,
    Group,
    UsageError,
    asked_language,
    translate_parameters,
    with_language_last,
    without_language,
)
from jeux.core.messages import Language, Message, msg, plural
from jeux.core.problems import Problem
from jeux.core.workers import allow_workers

_Commands = dict[str, tuple[str, Message, str]]
"""Each command has the dotted name of its function, its summary, and the arguments of its examples, one a line."""

_COMMANDS: _Commands = {
    "build": (
        "jeux.cli.build.build",
        msg("Check the riddles, then print the kit as PDFs."),
        "--level 2 --paper letter\n--bank enigmes.yaml --low-ink\n--bundle enigmes.zip",
    ),
    "mark": (
        "jeux.cli.mark.mark",
        msg("Mark answer sheets: scans, photos, tables, or paper ones as you type them."),
        "scan.pdf\n--template reponses.xlsx --riddles 201-210\nreponses.xlsx --report resultats.pdf",
    ),
    "play": (
        "jeux.cli.play.command.play",
        msg("Referee a game that is played with the printed cards."),
        "--player Léa:2 --player Tom:2\n--resume",
    ),
    "serve": ("jeux.cli.serve.serve", msg("Open the teacher's pages in the browser."), "--class 6B\n--shortcut"),
    "games": ("jeux.cli.games.games", msg("List past games, with their scores."), "--class 6B\n--abandon 3"),
    "replay": ("jeux.cli.games.replay", msg("Referee a written game."), "partie.yaml"),
    "simulate": (
        "jeux.cli.simulate.simulate_token_game",
        msg("Play many games with bots, to judge the balance."),
        "--level 2 --coop 55",
    ),
    "check": ("jeux.cli.check.check", msg("Validate a bank and prove its keys."), "enigmes.yaml"),
    "list": ("jeux.cli.riddles.list_riddles", msg("List the riddles."), "--level 2\n--age 10 --topic fractions"),
    "flag": (
        "jeux.cli.riddles.flag",
        msg("Keep riddles out of every round, or make them favourites."),
        "1204,1310 --never\n215 --favourite",
    ),
    "topics": ("jeux.cli.riddles.list_topics", msg("List the topics, with their riddles at each age."), "\n--age 8"),
    "new": ("jeux.cli.riddles.new", msg("Write a starter file for your own riddles."), "enigmes.yaml"),
    "import": ("jeux.cli.riddles.import_riddles", msg("Turn a spreadsheet of riddles into a bank."), "enigmes.xlsx"),
    "send": (
        "jeux.cli.exchange.send",
        msg("Put your own riddles and their pictures in one file, for a colleague."),
        "\nfractions.enigmes --riddles 901-903",
    ),
    "receive": ("jeux.cli.exchange.receive", msg("Add a colleague's riddles to your own."), "fractions.enigmes"),
    "calibrate": (
        "jeux.cli.build.calibrate",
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
        "jeux.cli.app.completion",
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
        "jeux.cli.classes.rounds.kit",
        msg("Print the next round for everyone, with nothing to cut."),
        "--class 6B --low-ink\n--topic fractions --count 8 --preview",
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
    "age": (
        "jeux.cli.classes.pupils.class_age",
        msg("Give the whole class the age that its riddles should suit."),
        "10",
    ),
    "erase": ("jeux.cli.classes.pupils.erase", msg("Erase a pupil, with all their results."), "Léa"),
    "rounds": ("jeux.cli.classes.rounds.list_rounds", msg("List the class's rounds."), "--class 6B"),
    "reprint": ("jeux.cli.classes.rounds.reprint", msg("Print a round again, or one pupil's sheet."), "--pupil Léa"),
    "variants": (
        "jeux.cli.classes.rounds.note_variants",
        msg("Say which variant each pupil had, on sheets with no names."),
        "Léa:A Tom:B",
    ),
    "settle": (
        "jeux.cli.classes.scans.settle",
        msg("Settle the doubts of a scan, and say whose its unnamed sheets are."),
        "--class 6B --round 3\n--not Tom",
    ),
    "purge": ("jeux.cli.classes.scans.purge", msg("Delete the pictures of scanned answers."), "--class 6B\n--round 3"),
    "scores": ("jeux.cli.classes.rounds.scores", msg("Enter the final scores of the tables' combats."), "Léa:12 Tom:7"),
    "cancel": ("jeux.cli.classes.rounds.cancel", msg("Cancel a round."), "--round 3"),
    "history": (
        "jeux.cli.classes.rounds.list_changes",
        msg("List the latest changes that can be undone."),
        "--class 6B",
    ),
    "undo": (
        "jeux.cli.classes.rounds.undo",
        msg("Undo an import, a marked file, a scan, a cancelled round or a score."),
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
        "jeux.cli.adventure.build.build_quests",
        msg("Print the board, the heroes, the cards and the rules."),
        "--paper a4",
    ),
    "play": ("jeux.cli.adventure.play.play", msg("Referee a quest, or go on with one."), "--quest 1\n--resume"),
    "replay": ("jeux.cli.games.replay_quest", msg("Referee a written quest."), "quete.yaml"),
    "simulate": (
        "jeux.cli.simulate.simulate_quest",
        msg("Play many quests with bots, to judge the balance."),
        "--quest 2 --players 3",
    ),
}
_GROUPS = {
    "jeux": (msg("Énigmes et chimères: maths riddles in French, proved and printed as a game."), _COMMANDS),
    "jeux class": (msg("Keep a class: its list, its printed rounds, its progress."), _CLASS_COMMANDS),
    "jeux adventure": (msg("Print and referee the cooperative board game."), _ADVENTURE_COMMANDS),
}
_EXAMPLES_OF_A_GROUP = 3

_COMPLETION_VARIABLE = "_JEUX_COMPLETE"


class Shell(StrEnum):
    """Typer has a completion script for each of these shells."""

    BASH = "bash"
    ZSH = "zsh"
    FISH = "fish"
    POWERSHELL = "powershell"


class _LoadingGroup(Group):
    """This group lists its commands by their summaries alone, and loads the one that is named."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] in _GROUPS[ctx.command_path][1]:
            self.add_command(_load(ctx.command_path, args[0], ctx.obj), args[0])
        return super().resolve_command(ctx, args)


def run(arguments: Sequence[str] | None) -> int:
    """Runs the command that the arguments name, or else that of this process, and returns its exit status."""
    if arguments is None:  # a program that passes arguments may have no guard on its script, which workers need
        allow_workers()
    forgive_encodings()
    arguments = with_language_last(expand_wildcards(sys.argv[1:]) if arguments is None else arguments)
    language, words = asked_language(arguments), without_language(arguments)
    if (path := " ".join(["jeux", *words]).removesuffix(" --help")) in _GROUPS:
        arguments = [*path.split()[1:], "--help"]  # a group has no --lang of its own
    try:
        _refuse_stray_bytes(arguments)
        return int(command_tree(language).main(arguments, prog_name="jeux", standalone_mode=False, obj=language) or 0)
    except UsageError as error:
        problem = error.problem
    except typer.TyperException as error:
        cause = msg("The command is not understood: {error}", error=error.format_message())
        problem = Problem(cause, msg("See “{command} --help”.", command="jeux"))
    except OSError as error:  # a command explains its own, so this one comes from showing help
        Screen(language, False).refuse([lose_output(error)])
        return 1
    except typer.Abort:
        return 130
    Screen(language, "--json" in arguments).refuse([problem])
    return 2


def command_tree(language: Language) -> Any:
    """Returns the group `jeux`, with the other groups in it."""
    app, *others = (_group(path, language) for path in _GROUPS)
    app.callback()(_own_options)
    for other in others:
        app.add_typer(other)
    tree = typer.main.get_command(app)
    del tree.params[1:]  # all but --version: see `completion`
    translate_parameters(tree.params, language)
    return tree


def completion(
    shell: Annotated[Shell, argument("|".join(Shell), msg("The shell that will load the script."))],
    lang: LangOption = None,
) -> None:
    """Prints the script that lets a shell complete commands when Tab is pressed.

    Typer writes the script, and answers the shell, when `_COMPLETION_VARIABLE` asks it to. It must be told to add
    completion for that, but the options that it then adds are taken out: they edit start-up files, and loosen
    PowerShell's policy.
    """
    app = typer.Typer(add_completion=True)
    app.command()(lambda: None)
    os.environ[_COMPLETION_VARIABLE] = f"source_{shell}"
    try:
        with suppress(SystemExit), redirect_stderr(io.StringIO()):  # or each new terminal warns of macOS's old bash
            typer.main.get_command(app).main([], prog_name="jeux")
    finally:
        del os.environ[_COMPLETION_VARIABLE]


def _group(path: str, language: Language) -> typer.Typer:
    """Returns a group whose commands do nothing yet. Its examples are those of its first commands."""
    summary, commands = _GROUPS[path]
    group = typer.Typer(
        name=path.split()[-1],
        cls=_LoadingGroup,
        help=summary.render(language),
        short_help=summary.render(language),
        epilog=_epilog([_examples(path, name)[0] for name in commands][:_EXAMPLES_OF_A_GROUP], language),
        add_completion=_COMPLETION_VARIABLE in os.environ,
        rich_markup_mode=None,
    )
    for name, (_, does, _) in commands.items():
        group.command(name, short_help=does.render(language))(lambda: None)
    return group


def _load(path: str, name: str, language: Language) -> Any:
    """Imports the function of a command, and returns the command that Typer makes of it."""
    dotted_name, summary, _ = _GROUPS[path][1][name]
    module, _, function = dotted_name.rpartition(".")
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    add = app.command(cls=Command, help=summary.render(language), epilog=_epilog(_examples(path, name), language))
    add(getattr(import_module(module), function))
    command = typer.main.get_command(app)
    translate_parameters(command.params, language)
    return command


def _examples(path: str, name: str) -> list[str]:
    return [f"{path} {name} {arguments}".strip() for arguments in _GROUPS[path][1][name][2].split("\n")]


def _epilog(examples: list[str], language: Language) -> str:
    """Returns the examples after a backspace, which keeps Typer from wrapping them, so that they can be copied."""
    heading = plural("Example:", "Examples:", len(examples)).render(language)
    return "\n".join(["\b", heading, *(f"  {example}" for example in examples)])


def _refuse_stray_bytes(arguments: Sequence[str]) -> None:
    """Refuses an argument in another encoding than the system's. A file that exists may have any bytes in its name."""
    for typed in arguments:
        if (problem := stray_byte_in(typed)) and not os.path.lexists(typed):
            raise UsageError(problem.cause, problem.fix)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version  # which is slow to load

        typer.echo(f"jeux {version('jeux')}")
        raise typer.Exit


def _own_options(
    version: Annotated[
        bool, option("--version", msg("Show the version and exit."), callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """Declares the options that come before any command."""
