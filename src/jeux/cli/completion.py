"""`jeux completion`, which prints the script that lets a shell complete commands when Tab is pressed.

Typer writes the script, and answers the shell, when `COMPLETION_VARIABLE` asks it to. It must be told to add completion
for that, but the options that it then adds are taken out: they edit start-up files, and loosen PowerShell's policy.
"""

import io
import os
from contextlib import redirect_stderr, suppress
from enum import StrEnum
from typing import Annotated

import typer

from jeux.cli.options import LangOption, argument
from jeux.core.messages import msg

COMPLETION_VARIABLE = "_JEUX_COMPLETE"


class Shell(StrEnum):
    """Typer has a completion script for each of these shells."""

    BASH = "bash"
    ZSH = "zsh"
    FISH = "fish"
    POWERSHELL = "powershell"


def completion(
    shell: Annotated[Shell, argument("|".join(Shell), msg("The shell that will load the script."))],
    lang: LangOption = None,
) -> None:
    """Prints the script for this shell."""
    app = typer.Typer(add_completion=True)
    app.command()(lambda: None)
    os.environ[COMPLETION_VARIABLE] = f"source_{shell}"
    try:
        with suppress(SystemExit), redirect_stderr(io.StringIO()):  # or each new terminal warns of macOS's old bash
            typer.main.get_command(app).main([], prog_name="jeux")
    finally:
        del os.environ[COMPLETION_VARIABLE]
