"""The hero sheets, on which a team keeps count with markers or with a pencil."""

from itertools import groupby
from typing import NamedTuple

from jeux.core.messages import msg, plural
from jeux.games.adventure.state import MOST_WILLPOWER
from jeux.games.adventure.world import Role, World
from jeux.printing.adventure.papers import paper
from jeux.printing.adventure.pieces import HERO_HUES
from jeux.printing.adventure.problems import too_long, unprintable
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document


class Band(NamedTuple):
    """So many points of willpower, from `first`, that give the same number of dice."""

    first: int
    points: int
    dice: int


def hero_sheets(world: World, options: PrintOptions) -> Document:
    named = {role: msg("The sheet of {name}", name=role.name) for role in world.roles.values()}
    sheets = [
        (role, hue, _bands(role), too_long(what)) for (role, what), hue in zip(named.items(), HERO_HUES, strict=True)
    ]
    return Document(
        path="heroes.pdf",
        name="Aventure · fiches des héros",
        description=plural("{count} hero sheet", "{count} hero sheets", len(sheets)),
        draft=paper("heroes", options, world=world, sheets=sheets),
        problems=tuple(
            problem
            for role, what in named.items()
            for problem in unprintable(what, (role.name, role.title, role.legend), [role.picture])
        ),
    )


def _bands(role: Role) -> list[Band]:
    alike = ((dice, list(points)) for dice, points in groupby(range(1, MOST_WILLPOWER + 1), role.dice_at))
    return [Band(points[0], len(points), dice) for dice, points in alike]
