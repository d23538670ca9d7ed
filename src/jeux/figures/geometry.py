"""Figures are built from boxes, paths and hatching, in the plane geometry of this module.

A point is a complex number, in millimetres, with y running down the page.
"""

import marshal
from cmath import rect
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil, floor, pi, tan, tau
from typing import Any, TypeAlias

Point: TypeAlias = complex
Segment: TypeAlias = tuple[Point, Point]

_SEAM = 1e-6


@dataclass(frozen=True)
class Box:
    """A box is a rectangle whose sides run across and down the page."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def at(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre.real, centre.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        points = list(points)
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return self.point(0.5, 0.5)

    @property
    def corners(self) -> list[Point]:
        """Returns the corners, clockwise from the top left."""
        return [self.point(0, 0), self.point(1, 0), self.point(1, 1), self.point(0, 1)]

    def point(self, across: float, down: float) -> Point:
        """Returns the point at these shares of the width and of the height."""
        return complex(self.left + across * self.width, self.top + down * self.height)

    def part(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """Returns the box that lies between these shares of the width and of the height."""
        return Box.around([self.point(left, top), self.point(right, bottom)])

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def cut(self, start: Point, end: Point) -> tuple[float, float] | None:
        """Returns where a segment enters and leaves the box, as shares of its length, or None if it misses."""
        enters, leaves, step = 0.0, 1.0, end - start
        for origin, speed, low, high in (
            (start.real, step.real, self.left, self.right),
            (start.imag, step.imag, self.top, self.bottom),
        ):
            if speed:
                first, second = (low - origin) / speed, (high - origin) / speed
                enters, leaves = max(enters, min(first, second)), min(leaves, max(first, second))
            if enters > leaves or not (speed or low <= origin <= high):
                return None
        return enters, leaves


def unit(vector: Point) -> Point:
    return vector / abs(vector) if vector else 0j


def dot(first: Point, second: Point) -> float:
    return (first.conjugate() * second).real


def cross(first: Point, second: Point) -> float:
    return (first.conjugate() * second).imag


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    """Returns the point at this share of the way from `start` to `end`."""
    return start + (end - start) * share


def sides(polygon: Sequence[Point]) -> Iterator[Segment]:
    return pairwise([*polygon, *polygon[:1]])


def distance(point: Point, segment: Segment) -> float:
    start, end = segment
    share = ((point - start) / (end - start)).real if start != end else 0
    return abs(point - between(start, end, min(max(share, 0), 1)))


def _crossings(segments: Iterable[Segment], y: float) -> list[float]:
    """Returns the x at which each segment crosses a horizontal line, from left to right."""
    return sorted(
        between(a, b, (y - a.imag) / (b.imag - a.imag)).real for a, b in segments if (a.imag > y) != (b.imag > y)
    )


def is_inside(point: Point, polygon: Sequence[Point]) -> bool:
    return sum(x < point.real for x in _crossings(sides(polygon), point.imag)) % 2 == 1


def clip(polygon: Sequence[Point], window: Sequence[Point]) -> list[Point]:
    """Returns the part of a polygon that lies in a convex, clockwise window (Sutherland and Hodgman)."""
    for start, end in sides(window):
        kept = []
        for a, b in sides(polygon):
            depth_a, depth_b = cross(end - start, a - start), cross(end - start, b - start)
            if depth_a >= 0:
                kept.append(a)
            if depth_a * depth_b < 0:
                kept.append(between(a, b, depth_a / (depth_a - depth_b)))
        polygon = kept
    return list(polygon)


@dataclass(frozen=True)
class Path:
    """A path runs from `start`. Each step goes straight to its one point, or is a cubic Bézier curve of three."""

    start: Point
    steps: tuple[tuple[Point, ...], ...]
    closed: bool = False

    def __reduce__(self) -> tuple[Any, ...]:
        """Packs its points in one go. Pickle would call a Python function for each, and a bank has very many."""
        return _unpacked_path, (marshal.dumps((self.start, self.steps, self.closed)),)

    def mapped(self, move: Callable[[Point], Point]) -> "Path":
        return Path(move(self.start), tuple([tuple(map(move, step)) for step in self.steps]), self.closed)

    @cached_property
    def points(self) -> list[Point]:
        """Returns the path as a broken line, which ends where it started if the path is closed."""
        points = [self.start]
        for step in self.steps:
            curve = (points[-1], *step)
            points += step if len(step) == 1 else [_on_curve(curve, i / 12) for i in range(1, 13)]
        return [*points, self.start] if self.closed and points[-1] != self.start else points


def _unpacked_path(packed: bytes) -> Path:
    return Path(*marshal.loads(packed))


def _on_curve(curve: Sequence[Point], t: float) -> Point:
    a, b, c, d = curve
    return (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d


def line(*points: Point) -> Path:
    return Path(points[0], tuple((point,) for point in points[1:]))


def polygon(*points: Point) -> Path:
    return Path(points[0], line(*points).steps, closed=True)


def arc(centre: Point, radius: float, start: float, sweep: float) -> Path:
    """Returns an arc of a circle. Its angles are in radians, clockwise on the page."""
    count = max(1, ceil(abs(sweep) / (pi / 2) - 1e-9))
    turn, pull = rect(1, sweep / count), 4j / 3 * tan(sweep / count / 4)
    spokes = [rect(radius, start) * turn**i for i in range(count)]
    steps = tuple((spoke * (1 + pull), spoke * turn * (1 - pull), spoke * turn) for spoke in spokes)
    return Path(spokes[0], steps).mapped(lambda point: centre + point)


def sector(centre: Point, rim: Path) -> Path:
    """Returns an arc that is closed by its two radii."""
    return Path(centre, ((rim.start,), *rim.steps), closed=True)


def ellipse(box: Box) -> Path:
    ring = arc(0.5 + 0.5j, 0.5, 0, tau)
    return Path(ring.start, ring.steps, closed=True).mapped(lambda point: box.point(point.real, point.imag))


def circle(centre: Point, radius: float) -> Path:
    return ellipse(Box.at(centre, 2 * radius, 2 * radius))


def rounded(corners: Sequence[Point], radius: float) -> Path:
    """Returns a polygon with its corners rounded off, each by at most half a side."""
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
    """Returns a smooth closed curve through the points (Catmull and Rom)."""
    ring = [points[-1], *points, *points[:2]]
    windows = zip(ring, ring[1:], ring[2:], ring[3:], strict=False)
    return Path(points[0], tuple((b + (c - a) / 6, c - (d - b) / 6, c) for a, b, c, d in windows), closed=True)


def brace(start: Point, end: Point, depth: float) -> Path:
    """Returns a horizontal curly brace whose tip is `depth` lower than its ends."""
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


def hatch(paths: Sequence[Path], angle: float, spacing: float, avoid: Sequence[Box]) -> list[Segment]:
    """Returns parallel strokes that fill the paths and stop short of the boxes. All shapes share the same lines."""
    turn = rect(1, angle)
    edges = [(start / turn, end / turn) for path in paths for start, end in pairwise(path.points)]
    extent = Box.around(start for start, _ in edges)
    strokes: list[Segment] = []
    for step in range(ceil(extent.top / spacing), floor(extent.bottom / spacing) + 1):
        y = step * spacing + _SEAM
        for left, right in _spans(_crossings(edges, y)):
            strokes += _outside((complex(left, y) * turn, complex(right, y) * turn), avoid)
    return strokes


def _spans(xs: list[float]) -> list[tuple[float, float]]:
    """Returns the stretches between pairs of crossings, joined where two shapes touch."""
    spans: list[tuple[float, float]] = []
    for left, right in zip(xs[::2], xs[1::2], strict=False):
        if spans and left - spans[-1][1] < _SEAM:
            left = spans.pop()[0]
        spans.append((left, right))
    return spans


def _outside(segment: Segment, boxes: Sequence[Box]) -> Iterator[Segment]:
    start, end = segment
    reached = 0.0
    for enters, leaves in [*sorted(filter(None, (box.cut(start, end) for box in boxes))), (1, 1)]:
        if (enters - reached) * abs(end - start) > 0.3:
            yield between(start, end, reached), between(start, end, enters)
        reached = max(reached, leaves)
