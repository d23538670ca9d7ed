"""Where everything of a map goes on the land, in millimetres of the large board."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import dist
from typing import NamedTuple

from jeux.games.adventure.world import CASTLE, Board
from jeux.printing.adventure.geometry import Point, along, crosses, curve_through, distance_to, heading, share_nearest

LAND = (480, 324)
RADIUS = 23
KEEP = ((47.0, 40.0), (47.0, 118.0))
"""The castle's picture stands around this line, `KEEP_REACH` to each side."""
KEEP_REACH = 40

_TOP_LEFT, _BOTTOM_RIGHT = (46, 35), (448, 290)
_CLEAR_OF_THE_KEEP = 120
_ROOM_FOR_AN_ARROW, _ROOM_FOR_A_NAME = 3.05, 2.5  # radii, between the middles of two spaces
_BEND = 2.2
_FAR = 700


class Road(NamedTuple):
    """It bends through `middle`, and meets water at `bridge`. If `marched`, creatures go from `start` to `end`."""

    start: Point
    end: Point
    middle: Point
    marched: bool
    bridge: Point | None

    @property
    def angle(self) -> float:
        return heading(self.start, self.end)

    @property
    def path(self) -> str:
        pull = along(along(self.start, self.end, 0.5), self.middle, 2)
        return "M{} {}Q{} {} {} {}".format(*self.start, *pull, *self.end)


@dataclass(frozen=True, eq=False)
class Survey:
    """Spaces, roads and arrows shrink by `zoom` on a crowded map. The `river` runs off the land at both ends."""

    centres: Mapping[int, Point]
    zoom: float
    roads: tuple[Road, ...]
    river: tuple[Point, ...]

    @property
    def radius(self) -> float:
        return RADIUS * self.zoom


def survey(board: Board) -> Survey:
    """A map of any size is stretched over the land; or over what the castle's picture leaves, if they would meet."""
    whole = _stretched(board, _TOP_LEFT[0])
    return _stretched(board, _CLEAR_OF_THE_KEEP) if _meets_the_keep(whole) else whole


def _stretched(board: Board, left: float) -> Survey:
    xs, ys = ([space.x for space in board.spaces.values()], [space.y for space in board.spaces.values()])
    tallest = max(max(xs) - min(xs), max(ys) - min(ys)) or 1

    def stretch(value: float, values: list[float], start: float, end: float) -> float:
        extent = max(max(values) - min(values), tallest / 3)
        return round((start + end) / 2 + (value - (min(values) + max(values)) / 2) / extent * (end - start), 1)

    def place(x: float, y: float) -> Point:
        return stretch(x, xs, left, _BOTTOM_RIGHT[0]), stretch(y, ys, _TOP_LEFT[1], _BOTTOM_RIGHT[1])

    centres = {number: place(space.x, space.y) for number, space in board.spaces.items()}
    river = _prolonged(curve_through([place(x, y) for x, y in board.river]))
    roads = tuple(_roads(board, centres, river))
    radii = [dist(road.start, road.end) / _ROOM_FOR_AN_ARROW for road in roads]
    radii += [dist(*pair) / _ROOM_FOR_A_NAME for pair in combinations(centres.values(), 2)]
    return Survey(centres, round(min([RADIUS, *radii]) / RADIUS, 3), roads, river)


def _prolonged(river: list[Point]) -> tuple[Point, ...]:
    if len(river) < 2 or river[0] == river[-1]:
        return ()
    share = _FAR / dist(river[0], river[-1])
    return (along(river[0], river[-1], -share), *river, along(river[-1], river[0], -share))


def _roads(board: Board, centres: Mapping[int, Point], river: tuple[Point, ...]) -> Iterator[Road]:
    pairs = {(min(n, other), max(n, other)) for n, space in board.spaces.items() for other in space.adjacent}
    for first, second in sorted(pairs):
        source, target = (second, first) if board.spaces[second].arrow == first else (first, second)
        start, end = centres[source], centres[target]
        fords = (along(*reach, 0.5) for reach in pairwise(river) if crosses((start, end), reach))
        bridge = next((along(start, end, share_nearest(ford, start, end)) for ford in fords), None)
        bend = 0 if bridge else _BEND * (-1) ** (first + second)
        yield Road(start, end, along(start, end, 0.5, bend), board.spaces[source].arrow == target, bridge)


def _meets_the_keep(land: Survey) -> bool:
    """Only the castle's own space may stand at its gate."""
    spaces = [centre for number, centre in land.centres.items() if number != CASTLE]
    return (
        any(distance_to(centre, *KEEP) < KEEP_REACH + land.radius for centre in spaces)
        or any(distance_to(road.middle, *KEEP) < KEEP_REACH for road in land.roads)
        or distance_to(land.centres[CASTLE], *KEEP) < KEEP_REACH + land.radius / 2
    )
