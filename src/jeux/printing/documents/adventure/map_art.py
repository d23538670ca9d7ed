"""This module draws the map, for the printed board and for a browser. It needs no layout, and so no WeasyPrint.

The spaces, roads and river are stretched over the land first, and the scenery then fills what they leave. A map always
gives the same picture. Lengths are in millimetres of the large board.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, pairwise
from math import atan2, ceil, degrees, dist, sin, sqrt
from random import Random
from typing import NamedTuple

from jeux.games.adventure.world import CASTLE, Board, World
from jeux.printing.documents.adventure.components import defence_slots
from jeux.printing.draft import Draft
from jeux.printing.lettering import caption

Point = tuple[float, float]

_LAND_SIZE = (480, 324)
_TOP_LEFT, _BOTTOM_RIGHT = (46, 35), (448, 290)
_RADIUS = 23
_ROOM_FOR_AN_ARROW, _ROOM_FOR_A_NAME = 3.05, 2.5  # radii, between the middles of two spaces
_BEND = 2.2
RIVER_WIDTH = 17
_FAR = 700
_SAMPLES = 10

# The castle's picture stands around this line, and reaches so far to each side.
KEEP, KEEP_REACH = ((47.0, 40.0), (47.0, 118.0)), 40
_CLEAR_OF_THE_KEEP = 120
_WALL_MIDDLE, _WALL_WIDTH, _WALL_HEIGHT = (47, 110), 69, 48
_SLOT_PITCH = 23

_SCENERY_STEP = 4
_ROAD_REACH, _ARROW_REACH, _SPACE_MARGIN = 4, 9, 3.5
_WILD = 0.74  # of the way from the castle to the farthest space


class Road(NamedTuple):
    """A road bends through `middle` and meets water at `bridge`. If `marched`, creatures take it from `start`."""

    start: Point
    end: Point
    middle: Point
    marched: bool
    bridge: Point | None

    @property
    def angle(self) -> float:
        return _heading(self.start, self.end)

    @property
    def path(self) -> str:
        pull = _along(_along(self.start, self.end, 0.5), self.middle, 2)
        return "M{} {}Q{} {} {} {}".format(*self.start, *pull, *self.end)


@dataclass(frozen=True)
class Land:
    """A map's spaces, roads and river lie here. If crowded, they shrink by `zoom`. The river runs past the edges."""

    centres: Mapping[int, Point] = field(hash=False)
    zoom: float
    roads: tuple[Road, ...]
    river: tuple[Point, ...]

    @property
    def radius(self) -> float:
        return _RADIUS * self.zoom


class DefenceSlot(NamedTuple):
    """A slot is a square on the castle's wall, whose middle is at `x` and `y`."""

    x: float
    y: float
    side: float


class BoardArt(NamedTuple):
    """A browser shows this map, in the pages' own fonts. Lengths are those of its viewBox, `0 0 width height`."""

    svg: str
    width: float
    height: float
    centres: Mapping[int, Point]
    radius: float
    slots: tuple[DefenceSlot, ...]


class _Sprite(NamedTuple):
    """A sprite is one of the drawings of `scenery.svg`, whose middle is at `x` and `y`."""

    kind: str
    x: float
    y: float
    scale: float


class _Spot(NamedTuple):
    """Something may grow on this spot. `room` is how far the nearest road, space or water is."""

    point: Point
    room: float
    by_the_water: bool
    far_bank: bool
    wild: bool
    wooded: bool


def board_art(world: World) -> BoardArt:
    """Draws a quest's map with its wells and merchants, and as many defence slots as it can ever have."""
    land, quest = land_of(world.board), world.quest
    values = land_values([world], quest.wells, quest.merchants)
    svg = Draft(low_ink=False).drawing("adventure/land", **values)
    return BoardArt(svg, *_LAND_SIZE, land.centres, land.radius, _slots([world]))


def land_values(worlds: Sequence[World], wells: tuple[int, ...], merchants: tuple[int, ...]) -> dict[str, object]:
    """Returns the values that `land.svg` draws, for quests that share a map."""
    board = worlds[0].board
    land = land_of(board)
    return {
        "size": _LAND_SIZE,
        "land": land,
        "spaces": tuple((space, caption(space.name, 36, 11, 4.8)) for space in board.spaces.values()),
        "wells": wells,
        "merchants": merchants,
        "slots": _slots(worlds),
        "sprites": _plant(land),
        "far_bank": _far_bank(land),
        "river": _svg_path(land.river) if land.river else "",
        "river_width": RIVER_WIDTH,
        "ripples": tuple(_ripples(land)),
    }


def land_of(board: Board) -> Land:
    """Stretches a map of any size over the land, or over what the castle's picture leaves if the two would meet."""
    whole = _stretched(board, _TOP_LEFT[0])
    return _stretched(board, _CLEAR_OF_THE_KEEP) if _meets_the_keep(whole) else whole


def _slots(worlds: Sequence[World]) -> tuple[DefenceSlot, ...]:
    count = max(most for world in worlds for _, most in defence_slots(world))
    rows = max(1, ceil(sqrt(count * _WALL_HEIGHT / _WALL_WIDTH) - 0.5))
    columns = max(1, ceil(count / rows))
    pitch = min(_SLOT_PITCH, _WALL_WIDTH / columns, _WALL_HEIGHT / rows)
    return tuple(
        DefenceSlot(
            round(_WALL_MIDDLE[0] + (n % columns - (min(columns, count - n + n % columns) - 1) / 2) * pitch, 2),
            round(_WALL_MIDDLE[1] + (n // columns - (rows - 1) / 2) * pitch, 2),
            round(pitch * 0.91, 2),
        )
        for n in range(count)
    )


# Spaces, roads and the river


def _stretched(board: Board, left: float) -> Land:
    xs, ys = ([space.x for space in board.spaces.values()], [space.y for space in board.spaces.values()])
    tallest = max(max(xs) - min(xs), max(ys) - min(ys)) or 1

    def stretch(value: float, values: list[float], start: float, end: float) -> float:
        extent = max(max(values) - min(values), tallest / 3)
        return round((start + end) / 2 + (value - (min(values) + max(values)) / 2) / extent * (end - start), 1)

    def place(x: float, y: float) -> Point:
        return stretch(x, xs, left, _BOTTOM_RIGHT[0]), stretch(y, ys, _TOP_LEFT[1], _BOTTOM_RIGHT[1])

    centres = {number: place(space.x, space.y) for number, space in board.spaces.items()}
    river = _prolonged(_curve_through([place(x, y) for x, y in board.river]))
    roads = tuple(_roads(board, centres, river))
    radii = [dist(road.start, road.end) / _ROOM_FOR_AN_ARROW for road in roads]
    radii += [dist(*pair) / _ROOM_FOR_A_NAME for pair in combinations(centres.values(), 2)]
    return Land(centres, round(min([_RADIUS, *radii]) / _RADIUS, 3), roads, river)


def _prolonged(river: list[Point]) -> tuple[Point, ...]:
    if len(river) < 2 or river[0] == river[-1]:
        return ()
    share = _FAR / dist(river[0], river[-1])
    return (_along(river[0], river[-1], -share), *river, _along(river[-1], river[0], -share))


def _roads(board: Board, centres: Mapping[int, Point], river: tuple[Point, ...]) -> Iterator[Road]:
    pairs = {(min(n, other), max(n, other)) for n, space in board.spaces.items() for other in space.adjacent}
    for first, second in sorted(pairs):
        source, target = (second, first) if board.spaces[second].arrow == first else (first, second)
        start, end = centres[source], centres[target]
        fords = (_along(*reach, 0.5) for reach in pairwise(river) if crosses((start, end), reach))
        bridge = next((_along(start, end, _share_nearest(ford, start, end)) for ford in fords), None)
        bend = 0 if bridge else _BEND * (-1) ** (first + second)
        yield Road(start, end, _along(start, end, 0.5, bend), board.spaces[source].arrow == target, bridge)


def _meets_the_keep(land: Land) -> bool:
    """Tells whether a space or a road touches the castle's picture. Only its own space may stand at its gate."""
    spaces = [centre for number, centre in land.centres.items() if number != CASTLE]
    return (
        any(distance_to(centre, *KEEP) < KEEP_REACH + land.radius for centre in spaces)
        or any(distance_to(road.middle, *KEEP) < KEEP_REACH for road in land.roads)
        or distance_to(land.centres[CASTLE], *KEEP) < KEEP_REACH + land.radius / 2
    )


# Scenery: fields near the castle, then woods, then pines and peaks


@lru_cache(maxsize=4)  # quests share their map, and planting it takes a quarter of a second
def _plant(land: Land) -> tuple[_Sprite, ...]:
    """Returns the scenery from the back to the front. The largest things choose their place first."""
    random = Random(0)
    spots = [spot for spot in _spots(land, random) if spot.room > 0]
    random.shuffle(spots)
    planted: list[tuple[_Sprite, float]] = []
    for least_room, apart in ((11, 15), (3.6, 4.3), (1.8, 4)):
        for spot in spots:
            if spot.room >= least_room and (kind := _kind(spot, least_room, random)):
                x, y = spot.point
                if all(abs(x - other.x) > 30 or dist((x, y), other[1:3]) > apart + wide for other, wide in planted):
                    planted.append((_Sprite(kind, x, y, round(random.uniform(0.88, 1.15), 2)), min(apart, 9)))
    return tuple(sorted((sprite for sprite, _ in planted), key=lambda sprite: sprite.y))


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


def _spots(land: Land, random: Random) -> Iterator[_Spot]:
    castle = land.centres[CASTLE]
    farthest = max(dist(castle, centre) for centre in land.centres.values())
    reaches = list(pairwise((*land.river[:1], *land.river[1:-1:3], *land.river[-2:])))
    for column in range(2, _LAND_SIZE[0] // _SCENERY_STEP - 1):
        for row in range(2, _LAND_SIZE[1] // _SCENERY_STEP - 1):
            if random.random() < 0.5:
                continue
            x, y = point = (
                round((column + random.random()) * _SCENERY_STEP, 1),
                round((row + random.random()) * _SCENERY_STEP, 1),
            )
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


def _off_the_roads(point: Point, land: Land) -> float:
    near = (road for road in land.roads if dist(point, road.middle) < dist(road.start, road.end))
    return min(
        (
            min(distance_to(point, road.start, road.end) - _ROAD_REACH, dist(point, road.middle) - _ARROW_REACH)
            for road in near
        ),
        default=99,
    )


def _far_bank(land: Land) -> str:
    """Returns the outline of the land beyond the river as an SVG path, which is empty without a river."""
    if not land.river:
        return ""
    source, mouth = land.river[0], land.river[-1]
    away = -2 * _LAND_SIZE[0] * _side_of(land.centres[CASTLE], source, mouth)
    return _svg_path([*land.river, _along(source, mouth, 1, away), _along(source, mouth, 0, away)]) + "Z"


def _ripples(land: Land) -> Iterator[Point]:
    """Yields points down the river, on one side and then on the other."""
    last, aside = (0.0, 0.0), RIVER_WIDTH / 7
    for start, end in pairwise(land.river[1:-1]):
        if dist(start, last) > RIVER_WIDTH / 2:
            last, aside = start, -aside
            yield _along(start, end, 0, aside)


# Points, curves and distances


def _along(start: Point, end: Point, share: float, aside: float = 0) -> Point:
    """Returns the point at that `share` of the way, moved so many millimetres to the right."""
    across, down = end[0] - start[0], end[1] - start[1]
    shift = aside / (dist(start, end) or 1)
    return round(start[0] + share * across - shift * down, 2), round(start[1] + share * down + shift * across, 2)


def _heading(start: Point, end: Point) -> float:
    return round(degrees(atan2(end[1] - start[1], end[0] - start[0])), 1)


def _share_nearest(point: Point, start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * across + (point[1] - start[1]) * down) / (across**2 + down**2 or 1)
    return max(0, min(1, share))


def distance_to(point: Point, start: Point, end: Point) -> float:
    """Returns how far a point is from a segment."""
    return dist(point, _along(start, end, _share_nearest(point, start, end)))


def _side_of(point: Point, start: Point, end: Point) -> int:
    """Returns 1 on the right of the line, and -1 on its left."""
    return 1 if (end[0] - start[0]) * (point[1] - start[1]) > (end[1] - start[1]) * (point[0] - start[0]) else -1


def crosses(first: tuple[Point, Point], second: tuple[Point, Point]) -> bool:
    """Tells whether two segments cross."""
    both_ways = (first, second), (second, first)
    return all(_side_of(start, *other) != _side_of(end, *other) for (start, end), other in both_ways)


def _curve_through(points: Sequence[Point]) -> list[Point]:
    """Returns a Catmull-Rom spline through the points, as many short lines."""
    padded = [*points[:1], *points, *points[-1:]]
    curve = [
        (_spline([x for x, _ in four], n / _SAMPLES), _spline([y for _, y in four], n / _SAMPLES))
        for four in (padded[first : first + 4] for first in range(len(points) - 1))
        for n in range(_SAMPLES)
    ]
    return [*curve, *points[-1:]]


def _spline(four: list[float], t: float) -> float:
    a, b, c, d = four
    return round(b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2, 2)


def _svg_path(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)
