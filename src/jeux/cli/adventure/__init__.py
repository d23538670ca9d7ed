"""This package referees a quest at the prompts. This file reads the options that name a quest and a hero."""

from typing import Annotated

from jeux.cli.options import option
from jeux.cli.usage import UsageError
from jeux.core.messages import msg
from jeux.core.problems import excerpt, suggest
from jeux.games.adventure.setup import hero_called
from jeux.games.adventure.world import Power, World

QuestOption = Annotated[
    str | None, option("--quest", msg("A shipped quest's number, or the YAML file of your own."), "N|FILE")
]


def read_hero(world: World, typed: str) -> Power:
    """Returns the hero that an option names, and raises `UsageError` if it names none."""
    if power := hero_called(world, typed):
        return power
    roles = world.roles.values()
    choices = msg("Choose among: {choices}.", choices=tuple(f"{role.power} ({role.name})" for role in roles))
    fix = suggest(typed, (word for role in roles for word in (role.power, role.title, role.name)), choices)
    raise UsageError(msg("There is no hero called “{name}”.", name=excerpt(typed)), fix)
