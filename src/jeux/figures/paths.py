"""Lines and curves, and the common ones ready made."""

from cmath import rect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, pi, tan, tau

from jeux.figures.geometry import Box, Point, between


@dataclass(frozen=True)
class Path:
    """From `start`, each step goes straight to its one point, or is a cubic Bézier curve of three."""

    start: Point
    steps: tuple[tuple[Point, ...], ...]
    closed: bool = False

    def mapped(self, move: Callable[[Point], Point]) -> "Path":
        return Path(move(self.start), tuple(tuple(map(move, step)) for step in self.steps), self.closed)

    @cached_property
    def points(self) -> list[Point]:
        """The path as a broken line, which ends where it started if the path is closed."""
        points = [self.start]
        for step in self.steps:
            curve = (points[-1], *step)
            points += step if len(step) == 1 else [_on_curve(curve, i / 12) for i in range(1, 13)]
        return [*points, self.start] if self.closed and points[-1] != self.start else points


def _on_curve(curve: Sequence[Point], t: float) -> Point:
    a, b, c, d = curve
    return (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d


def line(*points: Point) -> Path:
    return Path(points[0], tuple((point,) for point in points[1:]))


def polygon(*points: Point) -> Path:
    return Path(points[0], line(*points).steps, closed=True)


def arc(centre: Point, radius: float, start: float, sweep: float) -> Path:
    """Angles are in radians, clockwise on the page."""
    count = max(1, ceil(abs(sweep) / (pi / 2) - 1e-9))
    turn, pull = rect(1, sweep / count), 4j / 3 * tan(sweep / count / 4)
    spokes = [rect(radius, start) * turn**i for i in range(count)]
    steps = tuple((spoke * (1 + pull), spoke * turn * (1 - pull), spoke * turn) for spoke in spokes)
    return Path(spokes[0], steps).mapped(lambda point: centre + point)


def ellipse(box: Box) -> Path:
    ring = arc(0.5 + 0.5j, 0.5, 0, tau)
    return Path(ring.start, ring.steps, closed=True).mapped(lambda point: box.point(point.real, point.imag))


def circle(centre: Point, radius: float) -> Path:
    return ellipse(Box.at(centre, 2 * radius, 2 * radius))


def rounded(corners: Sequence[Point], radius: float) -> Path:
    """A polygon with its corners rounded off, each by at most half a side."""
    steps: list[tuple[Point, ...]] = []
    for i, corner in enumerate(corners):
        before, after = (
            between(corner, other, min(0.5, radius / (abs(other - corner) or 1)))
            for other in (corners[i - 1], corners[(i + 1) % len(corners)])
        )
        steps += [(before,), (between(before, corner, 0.5523), between(after, corner, 0.5523), after)]
    return Path(steps[0][0], tuple(steps[1:]), closed=True)


def rectangle(box: Box, radius: float = 0) -> Path:
    radius = min(radius, box.width / 2, box.height / 2)
    return rounded(box.corners, radius) if radius else polygon(*box.corners)


def blob(points: Sequence[Point]) -> Path:
    """A smooth closed curve through the points (Catmull and Rom)."""
    ring = [points[-1], *points, *points[:2]]
    windows = zip(ring, ring[1:], ring[2:], ring[3:], strict=False)
    return Path(points[0], tuple((b + (c - a) / 6, c - (d - b) / 6, c) for a, b, c, d in windows), closed=True)


def brace(start: Point, end: Point, depth: float) -> Path:
    """A horizontal curly brace whose tip is `depth` lower than its ends."""
    curl, half, tip = min(2, abs(end - start) / 4), depth / 2 * 1j, between(start, end) + depth * 1j
    return Path(
        start,
        (
            (start + half, start + half + curl / 2, start + half + curl),
            (tip - half - curl,),
            (tip - half - curl / 2, tip - half, tip),
            (tip - half, tip - half + curl / 2, tip - half + curl),
            (end + half - curl,),
            (end + half - curl / 2, end + half, end),
        ),
    )
