"""A team keeps count on its hero's sheet, with markers or with a pencil."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from jeux.core.messages import msg, plural
from jeux.games.adventure.state import MOST_WILLPOWER
from jeux.games.adventure.world import Role, World
from jeux.printing.documents.adventure import ADVENTURE, draft_with_rules, too_long, unprintable, variants
from jeux.printing.documents.adventure.components import HERO_HUES
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document


class _Band(NamedTuple):
    """This stretch of the willpower track, so many `points` from `first`, gives one number of dice."""

    first: int
    points: int
    dice: int


@ADVENTURE.document(order=40)
def hero_sheets(worlds: Sequence[World], options: PrintOptions) -> Iterator[Document]:
    return variants(_hero_sheets, worlds, options)


def _hero_sheets(world: World, options: PrintOptions) -> Document:
    named = {role: msg("The sheet of {name}", name=role.name) for role in world.roles.values()}
    sheets = [
        (role, hue, _bands(role), too_long(what)) for (role, what), hue in zip(named.items(), HERO_HUES, strict=True)
    ]
    return Document(
        path="heroes.pdf",
        name="Aventure · fiches des héros",
        description=plural("{count} hero sheet", "{count} hero sheets", len(sheets)),
        draft=draft_with_rules("heroes", options, world=world, sheets=sheets),
        problems=tuple(
            problem
            for role, what in named.items()
            for problem in unprintable(what, (role.name, role.title, role.legend), [role.picture])
        ),
    )


def _bands(role: Role) -> list[_Band]:
    alike = ((dice, list(points)) for dice, points in groupby(range(1, MOST_WILLPOWER + 1), role.dice_at))
    return [_Band(points[0], len(points), dice) for dice, points in alike]
