"""What grows between the roads: fields near the castle, then woods, then pines and peaks. Always the same for a map."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist, sin
from random import Random
from typing import NamedTuple

from jeux.games.adventure.world import CASTLE
from jeux.printing.adventure.geometry import Point, along, crosses, distance_to, path, side_of
from jeux.printing.adventure.survey import KEEP, KEEP_REACH, LAND, Survey

RIVER_WIDTH = 17

_STEP = 4
_ROAD_REACH, _ARROW_REACH, _SPACE_MARGIN = 4, 9, 3.5
_WILD = 0.74  # of the way from the castle to the farthest space


class Sprite(NamedTuple):
    """One of the drawings of `scenery.svg`, by its middle."""

    kind: str
    x: float
    y: float
    scale: float


class _Spot(NamedTuple):
    """`room` is how far the nearest road, space or water is."""

    point: Point
    room: float
    by_the_water: bool
    far_bank: bool
    wild: bool
    wooded: bool


def plant(land: Survey) -> list[Sprite]:
    """From the back to the front. The largest things choose their place first."""
    random = Random(0)
    spots = [spot for spot in _spots(land, random) if spot.room > 0]
    random.shuffle(spots)
    planted: list[tuple[Sprite, float]] = []
    for least_room, apart in ((11, 15), (3.6, 4.3), (1.8, 4)):
        for spot in spots:
            if spot.room >= least_room and (kind := _kind(spot, least_room, random)):
                x, y = spot.point
                if all(abs(x - other.x) > 30 or dist((x, y), other[1:3]) > apart + wide for other, wide in planted):
                    planted.append((Sprite(kind, x, y, round(random.uniform(0.88, 1.15), 2)), min(apart, 9)))
    return sorted((sprite for sprite, _ in planted), key=lambda sprite: sprite.y)


def _kind(spot: _Spot, room: float, random: Random) -> str | None:
    if room > 10:
        if spot.wild:
            return "peak"
        return None if spot.wooded else "hill" if spot.far_bank else random.choice(("wheat", "crop", "hill"))
    if room > 3:
        if spot.wooded or spot.far_bank:
            return random.choice(("pine", "pine", "fir", "fir", "oak") if spot.far_bank else ("oak", "lime", "apple"))
        return random.choice(("lime", "apple", "cottage", "bush")) if random.random() < 0.07 else None
    if spot.by_the_water:
        return "reeds"
    return random.choice(("rock", "grass", "toadstool") if spot.far_bank else ("flowers", "grass", "grass"))


def _spots(land: Survey, random: Random) -> Iterator[_Spot]:
    castle = land.centres[CASTLE]
    farthest = max(dist(castle, centre) for centre in land.centres.values())
    reaches = list(pairwise((*land.river[:1], *land.river[1:-1:3], *land.river[-2:])))
    for column in range(2, LAND[0] // _STEP - 1):
        for row in range(2, LAND[1] // _STEP - 1):
            if random.random() < 0.5:
                continue
            x, y = point = (round((column + random.random()) * _STEP, 1), round((row + random.random()) * _STEP, 1))
            room = min(dist(point, centre) for centre in land.centres.values()) - land.radius - _SPACE_MARGIN
            if room > 0:
                water = min((distance_to(point, *reach) for reach in reaches), default=99) - RIVER_WIDTH / 2 - 2
                yield _Spot(
                    point,
                    min(room, water, distance_to(point, *KEEP) - KEEP_REACH - 9, _off_the_roads(point, land)),
                    by_the_water=water < 4.5,
                    far_bank=sum(crosses((castle, point), reach) for reach in reaches) % 2 == 1,
                    wild=dist(castle, point) > _WILD * farthest,
                    wooded=sin(x / 31 + 1) + sin(y / 23 + x / 67) > 0.15,
                )


def _off_the_roads(point: Point, land: Survey) -> float:
    near = (road for road in land.roads if dist(point, road.middle) < dist(road.start, road.end))
    return min(
        (
            min(distance_to(point, road.start, road.end) - _ROAD_REACH, dist(point, road.middle) - _ARROW_REACH)
            for road in near
        ),
        default=99,
    )


def far_bank(land: Survey) -> str:
    """Its outline, as a path; empty without a river."""
    if not land.river:
        return ""
    source, mouth = land.river[0], land.river[-1]
    away = -2 * LAND[0] * side_of(land.centres[CASTLE], source, mouth)
    return path([*land.river, along(source, mouth, 1, away), along(source, mouth, 0, away)]) + "Z"


def ripples(land: Survey) -> Iterator[Point]:
    """Down the river, on one side and then on the other."""
    last, aside = (0.0, 0.0), RIVER_WIDTH / 7
    for start, end in pairwise(land.river[1:-1]):
        if dist(start, last) > RIVER_WIDTH / 2:
            last, aside = start, -aside
            yield along(start, end, 0, aside)
