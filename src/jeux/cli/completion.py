"""`jeux completion`, and the answers to the shell when Tab is pressed.

Typer's own `--install-completion` is left out: it edits start-up files, and loosens PowerShell's execution policy.
"""

import re
from enum import StrEnum
from typing import Annotated, Any

import typer

from jeux.cli.options import LangOption, argument
from jeux.core.messages import msg

COMPLETION_VARIABLE = "_JEUX_COMPLETE"


class Shell(StrEnum):
    BASH = "bash"
    ZSH = "zsh"
    FISH = "fish"
    POWERSHELL = "powershell"


def completion(
    shell: Annotated[Shell, argument("|".join(Shell), msg("The shell that will load the script."))],
    lang: LangOption = None,
) -> None:
    from typer.completion import get_completion_script  # type: ignore[attr-defined]

    typer.echo(get_completion_script(prog_name="jeux", complete_var=COMPLETION_VARIABLE, shell=shell))


def prepare_to_complete() -> None:
    from typer.completion import completion_init  # type: ignore[attr-defined]

    completion_init()


def offer_values(command: Any) -> None:
    """Those that the help lists, as in `1|2|3|4`."""
    from typer.models import CompletionItem  # type: ignore[attr-defined]

    for parameter in command.params:
        if re.fullmatch(r"[a-z0-9-]+(\|[a-z0-9-]+)+", parameter.metavar or ""):
            parameter.shell_complete = lambda _, begun, values=parameter.metavar: [
                CompletionItem(value) for value in values.split("|") if value.startswith(begun)
            ]
