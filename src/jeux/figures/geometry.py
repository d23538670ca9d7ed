"""Plane geometry. A point is a complex number, in millimetres, with y running down the page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

Point: TypeAlias = complex
Segment: TypeAlias = tuple[Point, Point]


@dataclass(frozen=True)
class Box:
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
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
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
        """Clockwise from the top left."""
        return [self.point(0, 0), self.point(1, 0), self.point(1, 1), self.point(0, 1)]

    def point(self, across: float, down: float) -> Point:
        """The point at these shares of the width and of the height."""
        return complex(self.left + across * self.width, self.top + down * self.height)

    def part(self, left: float, top: float, right: float, bottom: float) -> "Box":
        return Box.around([self.point(left, top), self.point(right, bottom)])

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def cut(self, start: Point, end: Point) -> tuple[float, float] | None:
        """Where a segment enters and leaves the box, as shares of its length; None if it misses."""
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
    return start + (end - start) * share


def sides(polygon: Sequence[Point]) -> Iterator[Segment]:
    return pairwise([*polygon, *polygon[:1]])


def distance(point: Point, segment: Segment) -> float:
    start, end = segment
    share = ((point - start) / (end - start)).real if start != end else 0
    return abs(point - between(start, end, min(max(share, 0), 1)))


def crossings(segments: Iterable[Segment], y: float) -> list[float]:
    """The x at which each segment crosses a horizontal line, in order."""
    return sorted(
        between(a, b, (y - a.imag) / (b.imag - a.imag)).real for a, b in segments if (a.imag > y) != (b.imag > y)
    )


def is_inside(point: Point, polygon: Sequence[Point]) -> bool:
    return sum(x < point.real for x in crossings(sides(polygon), point.imag)) % 2 == 1


def clip(polygon: Sequence[Point], window: Sequence[Point]) -> list[Point]:
    """The part of a polygon that lies in a convex, clockwise window (Sutherland and Hodgman)."""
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
