"""Points, curves and distances, for drawing a map."""

from collections.abc import Iterable, Sequence
from math import atan2, degrees, dist

Point = tuple[float, float]

_SAMPLES = 10


def along(start: Point, end: Point, share: float, aside: float = 0) -> Point:
    """That `share` of the way, then so many millimetres to the right of it."""
    across, down = end[0] - start[0], end[1] - start[1]
    shift = aside / (dist(start, end) or 1)
    return round(start[0] + share * across - shift * down, 2), round(start[1] + share * down + shift * across, 2)


def heading(start: Point, end: Point) -> float:
    return round(degrees(atan2(end[1] - start[1], end[0] - start[0])), 1)


def share_nearest(point: Point, start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * across + (point[1] - start[1]) * down) / (across**2 + down**2 or 1)
    return max(0, min(1, share))


def distance_to(point: Point, start: Point, end: Point) -> float:
    return dist(point, along(start, end, share_nearest(point, start, end)))


def side_of(point: Point, start: Point, end: Point) -> int:
    """1 on the right of the line, -1 on its left."""
    return 1 if (end[0] - start[0]) * (point[1] - start[1]) > (end[1] - start[1]) * (point[0] - start[0]) else -1


def crosses(first: tuple[Point, Point], second: tuple[Point, Point]) -> bool:
    return all(side_of(one[0], *other) != side_of(one[1], *other) for one, other in ((first, second), (second, first)))


def curve_through(points: Sequence[Point]) -> list[Point]:
    """A Catmull-Rom spline, as many short lines."""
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


def path(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)
