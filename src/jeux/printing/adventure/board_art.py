"""The illustrated map, for paper and for a browser. It needs no layout, so it never loads WeasyPrint."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt
from typing import NamedTuple

from jeux.games.adventure.world import World
from jeux.printing.adventure.captions import caption
from jeux.printing.adventure.geometry import Point, path
from jeux.printing.adventure.scenery import RIVER_WIDTH, far_bank, plant, ripples
from jeux.printing.adventure.supply import defence_slots
from jeux.printing.adventure.survey import LAND, survey
from jeux.printing.draft import Draft

_WALL_MIDDLE, _WALL_WIDTH, _WALL_HEIGHT = (47, 110), 69, 48
_SLOT_PITCH = 23


class Slot(NamedTuple):
    """A square on the castle's wall, by its middle."""

    x: float
    y: float
    side: float


class BoardArt(NamedTuple):
    """Lengths are those of the SVG's viewBox, which is `0 0 width height`. Its fonts are the pages' own."""

    svg: str
    width: float
    height: float
    centres: Mapping[int, Point]
    radius: float
    slots: tuple[Slot, ...]


def board_art(world: World) -> BoardArt:
    """With the wells and merchants of this quest, and as many defence slots as it can ever have."""
    land, quest = survey(world.board), world.quest
    values = land_values([world], quest.wells, quest.merchants)
    svg = Draft(low_ink=False).drawing("adventure/land", **values)
    return BoardArt(svg, *LAND, land.centres, land.radius, _slots([world]))


def land_values(worlds: Sequence[World], wells: tuple[int, ...], merchants: tuple[int, ...]) -> dict[str, object]:
    """What `land.svg` draws, for quests that share a map."""
    board = worlds[0].board
    land = survey(board)
    return {
        "size": LAND,
        "land": land,
        "spaces": tuple((space, caption(space.name, 36, 11, 4.8)) for space in board.spaces.values()),
        "wells": wells,
        "merchants": merchants,
        "slots": _slots(worlds),
        "sprites": tuple(plant(land)),
        "far_bank": far_bank(land),
        "river": path(land.river) if land.river else "",
        "river_width": RIVER_WIDTH,
        "ripples": tuple(ripples(land)),
    }


def _slots(worlds: Sequence[World]) -> tuple[Slot, ...]:
    count = max(most for world in worlds for _, most in defence_slots(world))
    rows = max(1, ceil(sqrt(count * _WALL_HEIGHT / _WALL_WIDTH) - 0.5))
    columns = max(1, ceil(count / rows))
    pitch = min(_SLOT_PITCH, _WALL_WIDTH / columns, _WALL_HEIGHT / rows)
    return tuple(
        Slot(
            round(_WALL_MIDDLE[0] + (n % columns - (min(columns, count - n + n % columns) - 1) / 2) * pitch, 2),
            round(_WALL_MIDDLE[1] + (n // columns - (rows - 1) / 2) * pitch, 2),
            round(pitch * 0.91, 2),
        )
        for n in range(count)
    )
