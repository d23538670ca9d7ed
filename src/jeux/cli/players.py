"""This module reads players and their levels, as they are typed in the options of `jeux play` and `jeux build`."""

import re

from jeux.cli.usage import UsageError
from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.games.deal import Levels, hand_levels


def read_levels(typed: str) -> Levels | None:
    """Returns the hand that `2`, `1+2` or `1 1 1 2 2` stands for, or None for anything else."""
    found = re.fullmatch(r"[1-4](?:\s*[+,/ ]\s*[1-4]){0,4}|[1-4]{5}", typed)
    return hand_levels([int(digit) for digit in re.findall("[1-4]", typed)]) if found else None


def player_and_levels(typed: str, *, level_is_needed: bool = False) -> tuple[str, Levels]:
    """Reads the value of `--player Léa:2`. A player whose level is not given has none."""
    name, colon, level = typed.rpartition(":") if ":" in typed else (typed, "", "")
    levels = read_levels(level.strip()) if colon or level_is_needed else ()
    if levels is None or not name.strip():
        cause = msg("“{words}” is not a player with a level.", words=excerpt(typed))
        raise UsageError(cause, msg("Write Léa:2, or Léa:1+2 to mix levels."))
    return name, levels
