"""Options that the adventure's commands share."""

from typing import Annotated

from jeux.cli.options import option
from jeux.core.messages import msg

QuestOption = Annotated[
    str | None, option("--quest", msg("A shipped quest's number, or the YAML file of your own."), "N|FILE")
]
