"""Where the labels of a drawing go. Each takes the first clear place in a list, best first."""

from cmath import rect
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from math import tau

from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.figures.canvas import Canvas
from jeux.figures.figure import Pen, Tone
from jeux.figures.geometry import Box, Point, Segment, between, distance, dot, is_inside, sides, unit
from jeux.figures.kinds.drawing.scene import Element, Scene, sector
from jeux.figures.kinds.drawing.strokes import wedge
from jeux.figures.labels import Label, label
from jeux.figures.paths import line, polygon
from jeux.figures.style import ACCENT, MARK

_COMPASS = [rect(1, i * tau / 16) for i in range(16)]
_GUIDE = Pen(0.2, Tone.ACCENT)


def write_labels(canvas: Canvas, scene: Scene, size: float) -> None:
    """The labels that have the least choice go first."""
    lines = canvas.lines()
    places: dict[str, Callable[[Element, Label], Iterable[Point]]] = {
        "labels": lambda each, _: _near(each.points[0]),
        "angles": _in_angle,
        "names": lambda each, text: _round_point(each.points[0], text, scene, lines),
        "segments": lambda each, text: _along(_middle_segment(each), text, scene),
        "polygons": lambda each, _: _in_polygon(each),
    }
    for key, centres in places.items():
        for each in scene[key]:
            if text := label(each.spec if key == "names" else each.spec["label"], size):
                text = label(text.field, 1.5 * size) if text.is_picture else text
                _place(canvas, text, centres(each, text))


def write_lengths(canvas: Canvas, scene: Scene, size: float) -> None:
    """The short ones first, so that a long one passes round them."""
    named = {each.points[0] for each in scene["names"]}
    for each in sorted(scene["lengths"], key=lambda each: abs(each.points[1] - each.points[0])):
        start, end = each.points
        obstacles = canvas.lines() + [side for box in canvas.taken() for side in sides(box.corners)]
        ways = sorted(_normals((start, end)), key=lambda way: -dot(way, start))
        way = min(ways, key=lambda way: round(_depth((start, end), way, obstacles), 1))
        offset = _depth((start, end), way, obstacles) + (3.5 if named & {start, end} else 2.5)
        canvas.draw(*(line(at + way * 0.9, at + way * (offset + 1)) for at in (start, end)), pen=_GUIDE)
        start, end = start + way * offset, end + way * offset
        _draw_arrow(canvas, start, end)
        if text := label(each.spec["label"], size):
            _place(canvas, text, (text.beside(between(start, end), way, gap) for gap in (0.9, 1.7, 2.5)))


def _place(canvas: Canvas, text: Label, centres: Iterable[Point]) -> None:
    centre = canvas.clear_spot(text, centres)
    if centre is None:
        raise text.field.fault(
            msg("The label “{label}” finds no place clear of the lines and labels.", label=excerpt(text.text)),
            msg("Shorten it, move the points apart, or place it yourself under “labels”."),
        )
    canvas.write(text, centre)


def _draw_arrow(canvas: Canvas, start: Point, end: Point) -> None:
    head = unit(end - start) * min(1.7, abs(end - start) / 3)
    tips = ((start, head), (end, -head))
    canvas.draw(line(start + head, end - head), pen=MARK)
    heads = (polygon(tip, tip + back * (1 + 0.35j), tip + back * (1 - 0.35j)) for tip, back in tips)
    canvas.draw(*heads, fill=ACCENT, pen=_GUIDE)


def _normals(segment: Segment) -> tuple[Point, Point]:
    way = unit(segment[1] - segment[0]) * 1j
    return way, -way


def _depth(segment: Segment, way: Point, obstacles: list[Segment]) -> float:
    """How far the obstacles reach out from the segment, on the side of `way`."""
    start, end = segment
    along = unit(end - start)
    strip = Box(0.3, 0, abs(end - start) - 0.3, 1000)
    local = [[complex(dot(at - start, along), dot(at - start, way)) for at in each] for each in obstacles]
    return max((between(a, b, share).imag for a, b in local for share in strip.cut(a, b) or ()), default=0)


def _is_covered(point: Point, scene: Scene) -> bool:
    in_circle = any(abs(point - each.points[0]) < each.radius for each in scene["circles"])
    in_sector = any(is_inside(point, sector(each).points) for each in scene["arcs"])
    return in_circle or in_sector or any(is_inside(point, each.points) for each in scene["polygons"])


def _near(point: Point) -> Iterator[Point]:
    yield point
    yield from (point + way * reach for reach in (0.7, 1.4, 2.1) for way in _COMPASS)


def _in_angle(angle: Element, text: Label) -> Iterator[Point]:
    vertex, radius, start, sweep = wedge(angle)
    arm = min(abs(angle.points[i] - vertex) for i in (0, 2))
    for gap in range(1, 15):
        for share in (0.5, 0.3, 0.7):
            way = rect(1, start + sweep * share)
            if gap < 3 or radius + gap < 0.7 * arm:
                yield text.beside(vertex + way * radius, way, 0.8 * gap)


def _round_point(point: Point, text: Label, scene: Scene, lines: list[Segment]) -> Iterator[Point]:
    """Best where it is far from the lines, outside the shapes, and away from the middle of the drawing."""
    nearby = [segment for segment in lines if distance(point, segment) < 8]

    def merit(way: Point) -> float:
        probe = point + 3 * way
        room = min([3, *(distance(probe, segment) for segment in nearby)])
        return room - 1.5 * _is_covered(probe, scene) + 0.3 * dot(way, unit(point))

    ways = sorted(_COMPASS, key=merit, reverse=True)
    for some in (ways[:4], ways[4:]):
        yield from (text.beside(point, way, gap) for gap in (1, 1.6, 2.4) for way in some)


def _middle_segment(element: Element) -> Segment:
    segments = list(pairwise(element.points))
    return segments[(len(segments) - 1) // 2]


def _along(segment: Segment, text: Label, scene: Scene) -> Iterator[Point]:
    """Outside the shapes if possible, and near the middle."""
    middle = between(*segment)
    ways = sorted(_normals(segment), key=lambda way: (_is_covered(middle + way, scene), -dot(way, middle)))
    for shares in ((0.5, 0.42, 0.58), (0.33, 0.67, 0.25, 0.75)):
        for way in ways:
            yield from (text.beside(between(*segment, at), way, gap) for at in shares for gap in (1, 1.9))


def _in_polygon(element: Element) -> list[Point]:
    """Best where it is far from the sides."""
    box, edges = Box.around(element.points), list(sides(element.points))
    lattice = (box.point(x / 14, y / 14) for x in range(1, 14) for y in range(1, 14))
    return sorted(
        (point for point in lattice if is_inside(point, element.points)),
        key=lambda point: 0.1 * abs(point - box.centre) - min(distance(point, edge) for edge in edges),
    )
