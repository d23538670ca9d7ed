"""The strokes that stand for a shade in line art."""

from cmath import rect
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, floor

from jeux.figures.geometry import Box, Segment, between, crossings
from jeux.figures.paths import Path

_SEAM = 1e-6


def hatch(paths: Sequence[Path], angle: float, spacing: float, avoid: Sequence[Box]) -> list[Segment]:
    """Parallel strokes that fill the paths and stop short of the boxes. All shapes share the same lines."""
    turn = rect(1, angle)
    edges = [(start / turn, end / turn) for path in paths for start, end in pairwise(path.points)]
    extent = Box.around(start for start, _ in edges)
    strokes: list[Segment] = []
    for step in range(ceil(extent.top / spacing), floor(extent.bottom / spacing) + 1):
        y = step * spacing + _SEAM
        for left, right in _spans(crossings(edges, y)):
            strokes += _outside((complex(left, y) * turn, complex(right, y) * turn), avoid)
    return strokes


def _spans(xs: list[float]) -> list[tuple[float, float]]:
    """The stretches between pairs of crossings, joined where two shapes touch."""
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
