"""This kind draws plane geometry on named points, scaled to the card.

The scene is read and checked, then its lines are drawn, and then each label takes the first clear place of a list.
"""

from cmath import phase, rect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import tau
from typing import NamedTuple

from jeux.core.french import listed
from jeux.core.messages import msg
from jeux.core.problems import FaultError, excerpt
from jeux.figures.canvas import Canvas, phrase, quoted, too_large
from jeux.figures.fields import Field, check_chain, fix_for_unknown, same_place
from jeux.figures.figure import (
    ACCENT,
    DASHED,
    INK,
    MARK,
    PAPER,
    SHADED,
    SOFT,
    TINT,
    Pen,
    Room,
    Tone,
)
from jeux.figures.geometry import (
    Box,
    Path,
    Point,
    Segment,
    arc,
    between,
    circle,
    cross,
    distance,
    dot,
    is_inside,
    line,
    polygon,
    sector,
    sides,
    unit,
)
from jeux.figures.labels import NORMAL, SMALL, Label, label

_COMFORTABLE = Box(0, 0, 62, 34)

_MOST_POINTS = 300
_SHORTEST = 1
_PEN = Pen(0.5)
_GUIDE = Pen(0.2, Tone.ACCENT)
_COMPASS = [rect(1, i * tau / 16) for i in range(16)]
_NOUNS = {
    "polygons": "le polygone",
    "circles": "un cercle de centre",
    "arcs": "l'arc",
    "segments": "la ligne",
    "lengths": "la longueur",
    "angles": "l'angle",
    "labels": "l'inscription",
}
_LOOKS = {"shaded": "en couleur", "hole": "en blanc", "dashed": "en pointillé", "right": "droit"}


@dataclass(frozen=True)
class _Element:
    """An element is anything in the drawing. Its looks and its label are read from `spec`."""

    spec: Field
    points: tuple[Point, ...]
    names: tuple[str, ...] = ()
    radius: float = 0


@dataclass(frozen=True)
class _Scene:
    elements: dict[str, list[_Element]]
    """The elements are grouped by their key in the data: `polygons`, `segments`, and so on."""

    def __getitem__(self, key: str) -> list[_Element]:
        return self.elements[key]

    def all(self) -> Iterator[_Element]:
        return (element for group in self.elements.values() for element in group)

    def extent(self) -> Box:
        reach = ((point, each.radius * (1 + 1j)) for each in self.all() for point in each.points)
        corners = [point + side * radius for point, radius in reach for side in (-1, 1)]
        return Box.around(corners + [point for each in self["arcs"] for point in _curve(each).points])

    def scaled(self, scale: float) -> "_Scene":
        centre = self.extent().centre

        def move(each: _Element) -> _Element:
            points = tuple((point - centre) * scale for point in each.points)
            return replace(each, points=points, radius=each.radius * scale)

        return _Scene({key: list(map(move, group)) for key, group in self.elements.items()})


class _Wedge(NamedTuple):
    """A wedge is the mark on an angle. `start` and `sweep` are in radians."""

    vertex: Point
    radius: float
    start: float
    sweep: float


def draw(spec: Field) -> Canvas:
    """Draws the scene. A crowded one gets a second chance, as large as the card allows and with small labels."""
    scene = _read_scene(spec)
    try:
        return _fitted(scene, spec.room, _COMFORTABLE, SMALL if spec.room.is_narrow else NORMAL)
    except FaultError:
        return _fitted(scene, spec.room, Box(0, 0, spec.room.across, spec.room.down), SMALL)


def _fitted(scene: _Scene, room: Room, frame: Box, size: float) -> Canvas:
    """Scales the scene to the frame. That takes a few attempts, since labels keep their size as it shrinks."""
    extent = scene.extent()
    scale = 1 / max(extent.width / min(frame.width, room.across), extent.height / min(frame.height, room.down))
    scale = min(scale, room.unit)
    for _ in range(6):
        canvas, scaled = Canvas(_describe(scene), unit=scale), scene.scaled(scale)
        _draw_scene(canvas, scaled)
        _write_lengths(canvas, scaled, size)
        _write_labels(canvas, scaled, size)
        bounds = canvas.bounds()
        excess = max(bounds.width / room.width, bounds.height / room.height)
        if excess <= 1:
            return canvas
        scale /= 1.01 * excess**1.3
    raise too_large()


def _curve(element: _Element) -> Path:
    """Returns an arc, which turns anticlockwise on the page."""
    centre, start, end = element.points
    return arc(centre, abs(start - centre), phase(start - centre), -(phase((start - centre) / (end - centre)) % tau))


def _sector(element: _Element) -> Path:
    return sector(element.points[0], _curve(element))


def _read_scene(spec: Field) -> _Scene:
    points = _read_points(spec["points"])

    def elements(key: str, least: int, most: int = _MOST_POINTS) -> list[_Element]:
        return [_element(each, each["points"], points, least, most) for each in spec[key].entries("points")]

    def singles(key: str) -> list[_Element]:
        names = dict.fromkeys(spec[key].raw.split())
        return [_element(spec[key].holding(name), spec[key].holding(name), points, 1, 1) for name in names]

    scene = _Scene(
        {
            "polygons": elements("polygons", 3),
            "segments": elements("segments", 2),
            "circles": [_circle(each, points) for each in spec["circles"].entries()],
            "arcs": [_arc(each, points) for each in spec["arcs"].entries()],
            "lengths": elements("lengths", 2, 2),
            "angles": elements("angles", 3, 3),
            "labels": [_Element(each, (each["at"].position(),)) for each in spec["labels"].entries()],
            "names": singles("names"),
            "dots": singles("dots"),
        }
    )
    _check(scene, spec)
    return scene


def _read_points(field: Field) -> dict[str, Point]:
    names: dict[Point, str] = {}
    for name, position in field.items():
        other = names.setdefault(position.position(), name)
        if other != name:
            raise same_place(position, other, name)
    return {name: point for point, name in names.items()}


def _element(spec: Field, field: Field, points: dict[str, Point], least: int, most: int) -> _Element:
    names = tuple(field.raw.split())
    for name in names:
        if name not in points:
            otherwise = msg("Add it to “points”, and put spaces between the names: A B C.")
            fix = fix_for_unknown(name, points, otherwise)
            raise field.fault(msg("The drawing has no point “{name}”.", name=excerpt(name)), fix)
    check_chain(field, least, most)
    return _Element(spec, tuple(points[name] for name in names), names)


def _circle(spec: Field, points: dict[str, Point]) -> _Element:
    circle = _element(spec, spec["center"], points, 1, 1)
    if spec.one_of("radius", "through") == "radius":
        return replace(circle, radius=spec["radius"].size())
    radius = abs(_element(spec, spec["through"], points, 1, 1).points[0] - circle.points[0])
    if not radius:
        raise spec["through"].fault(
            msg("A circle cannot pass through its own centre."), msg("Name another point in “through”.")
        )
    return replace(circle, radius=radius)


def _arc(spec: Field, points: dict[str, Point]) -> _Element:
    names = tuple(_element(spec, spec[key], points, 1, 1).names[0] for key in ("center", "from", "to"))
    centre, start, end = (points[name] for name in names)
    radius = abs(start - centre)
    if len(set(names)) < 3 or abs(abs(end - centre) - radius) > 0.03 * radius:
        raise spec.fault(
            msg("The ends of an arc must be two points at the same distance from its centre."),
            msg("Move one of them, or name another centre."),
        )
    return _Element(spec, (centre, start, end), names)


def _check(scene: _Scene, spec: Field) -> None:
    if sum(len(each.points) for each in scene.all()) > _MOST_POINTS:
        raise too_large()
    if not (any(scene[key] for key in ("polygons", "segments", "circles", "arcs")) or len(scene["dots"]) > 1):
        raise spec.fault(
            msg("The drawing has points, but nothing is drawn on them."),
            msg("Add “polygons”, “segments” or “circles”."),
        )
    for each in scene["polygons"]:
        first = unit(each.points[1] - each.points[0])
        if all(abs(cross(first, unit(end - start))) < 1e-3 for start, end in sides(each.points)):
            raise each.spec.fault(
                msg("The corners of the polygon “{names}” are all on one line.", names=_names(each)),
                msg("Move one of them, or list it under “segments”."),
            )
    for each in scene["angles"]:
        start, vertex, end = each.points
        if dot(unit(start - vertex), unit(end - vertex)) > 0.999:
            raise each.spec.fault(
                msg("The angle “{names}” is too narrow to be marked.", names=_names(each)),
                msg("Name its vertex second, or open the angle."),
            )


def _names(element: _Element) -> str:
    return excerpt(" ".join(element.names))


def _describe(scene: _Scene) -> str:
    def words(noun: str, each: _Element) -> str:
        looks = (word for key, word in _LOOKS.items() if each.spec[key].flag)
        ticks = each.spec["ticks"].whole(1, 3)
        mark = f"(marque d'égalité {ticks})" if ticks else ""
        names = "".join(each.names)
        if each.spec["from"]:
            noun = "le secteur" if each.spec["sector"].flag else noun
            names = "de centre {} allant de {} à {} dans le sens antihoraire".format(*each.names)
        return phrase(noun, names, *looks, quoted(each.spec["label"].text), mark)

    parts = [words(noun, each) for key, noun in _NOUNS.items() for each in scene[key]]
    dots = listed(each.names[0] for each in scene["dots"])
    return f"Un dessin : {listed([*parts, dots and f'un point en {dots}'])}."


def _wedge(angle: _Element) -> _Wedge:
    """Returns the mark on an angle. A narrow angle gets a longer one, so that it can be seen."""
    first, vertex, second = angle.points
    sweep = phase((second - vertex) / (first - vertex))
    wanted = 2.5 if angle.spec["right"].flag else min(9, max(3.6, 4 / abs(sweep)))
    radius = min(wanted, 0.45 * abs(first - vertex), 0.45 * abs(second - vertex))
    return _Wedge(vertex, radius, phase(first - vertex), sweep)


def _draw_scene(canvas: Canvas, scene: _Scene) -> None:
    _check_sizes(scene)
    areas = [(each, polygon(*each.points)) for each in scene["polygons"]]
    areas += [(each, circle(each.points[0], each.radius)) for each in scene["circles"]]
    arcs = [(each, _sector(each) if each.spec["sector"].flag else _curve(each)) for each in scene["arcs"]]
    filled = [each for each in scene["arcs"] if any(each.spec[key].flag for key in ("sector", "shaded", "hole"))]
    _fill(canvas, areas + [(each, _sector(each)) for each in filled])
    canvas.draw(*map(_angle_mark, scene["angles"]), fill=SOFT, pen=MARK)
    lines = areas + arcs + [(each, line(*each.points)) for each in scene["segments"]]
    canvas.draw(*(path for each, path in lines if each.spec["dashed"].flag), pen=DASHED)
    canvas.draw(*(path for each, path in lines if not each.spec["dashed"].flag), pen=_PEN)
    canvas.draw(*_all_ticks(scene), pen=Pen(0.35))
    canvas.draw(*(circle(each.points[0], 0.55) for each in scene["dots"]), fill=INK, pen=_PEN)


def _check_sizes(scene: _Scene) -> None:
    for each in scene.all():
        lengths = [abs(end - start) for start, end in pairwise(each.points)]
        if min([*lengths, each.radius or _SHORTEST]) < _SHORTEST:
            raise each.spec.fault(
                msg("This part of the drawing is too small to be seen beside the rest."),
                msg("Move its points apart: a drawing need not be to scale."),
            )


def _fill(canvas: Canvas, areas: list[tuple[_Element, Path]]) -> None:
    """Shades the areas that ask for it. All are tinted only if none does, since a tint would pass for shading."""
    shaded = [path for each, path in areas if each.spec["shaded"].flag]
    for path in shaded or [path for each, path in areas if not each.spec["dashed"].flag]:
        canvas.draw(path, fill=SHADED if shaded else TINT)
    for each, path in areas:
        if each.spec["hole"].flag:
            canvas.draw(path, fill=PAPER)


def _angle_mark(angle: _Element) -> Path:
    vertex, radius, start, sweep = _wedge(angle)
    if angle.spec["right"].flag:
        first, second = rect(radius, start), rect(radius, start + sweep)
        return polygon(vertex, vertex + first, vertex + first + second, vertex + second)
    return sector(vertex, arc(vertex, radius, start, sweep))


def _all_ticks(scene: _Scene) -> list[Path]:
    ticks = []
    for each in scene["segments"]:
        for start, end in pairwise(each.points):
            ticks += _ticks(each, between(start, end), unit(end - start))
    for each in scene["angles"]:
        vertex, radius, bearing, sweep = _wedge(each)
        way = rect(1, bearing + sweep / 2)
        ticks += _ticks(each, vertex + radius * way, way * 1j)
    return ticks


def _ticks(element: _Element, middle: Point, along: Point) -> list[Path]:
    count = element.spec["ticks"].whole(1, 3)
    centres = (middle + along * 0.9 * (i - (count - 1) / 2) for i in range(count))
    return [line(centre - 1.1j * along, centre + 1.1j * along) for centre in centres]


def _write_labels(canvas: Canvas, scene: _Scene, size: float) -> None:
    """Writes the labels, starting with those that have the least choice of place."""
    lines = canvas.lines()
    places: dict[str, Callable[[_Element, Label], Iterable[Point]]] = {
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


def _write_lengths(canvas: Canvas, scene: _Scene, size: float) -> None:
    """Draws the arrows of the lengths, the short ones first, so that a long one passes round them."""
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
    """Returns how far the obstacles reach out from the segment, on the side of `way`."""
    start, end = segment
    along = unit(end - start)
    strip = Box(0.3, 0, abs(end - start) - 0.3, 1000)
    local = [[complex(dot(at - start, along), dot(at - start, way)) for at in each] for each in obstacles]
    return max((between(a, b, share).imag for a, b in local for share in strip.cut(a, b) or ()), default=0)


def _is_covered(point: Point, scene: _Scene) -> bool:
    in_circle = any(abs(point - each.points[0]) < each.radius for each in scene["circles"])
    in_sector = any(is_inside(point, _sector(each).points) for each in scene["arcs"])
    return in_circle or in_sector or any(is_inside(point, each.points) for each in scene["polygons"])


def _near(point: Point) -> Iterator[Point]:
    yield point
    yield from (point + way * reach for reach in (0.7, 1.4, 2.1) for way in _COMPASS)


def _in_angle(angle: _Element, text: Label) -> Iterator[Point]:
    vertex, radius, start, sweep = _wedge(angle)
    arm = min(abs(angle.points[i] - vertex) for i in (0, 2))
    for gap in range(1, 15):
        for share in (0.5, 0.3, 0.7):
            way = rect(1, start + sweep * share)
            if gap < 3 or radius + gap < 0.7 * arm:
                yield text.beside(vertex + way * radius, way, 0.8 * gap)


def _round_point(point: Point, text: Label, scene: _Scene, lines: list[Segment]) -> Iterator[Point]:
    """Yields places for a point's name, first those far from the lines, outside the shapes and off the middle."""
    nearby = [segment for segment in lines if distance(point, segment) < 8]

    def merit(way: Point) -> float:
        probe = point + 3 * way
        room = min([3, *(distance(probe, segment) for segment in nearby)])
        return room - 1.5 * _is_covered(probe, scene) + 0.3 * dot(way, unit(point))

    ways = sorted(_COMPASS, key=merit, reverse=True)
    for some in (ways[:4], ways[4:]):
        yield from (text.beside(point, way, gap) for gap in (1, 1.6, 2.4) for way in some)


def _middle_segment(element: _Element) -> Segment:
    segments = list(pairwise(element.points))
    return segments[(len(segments) - 1) // 2]


def _along(segment: Segment, text: Label, scene: _Scene) -> Iterator[Point]:
    """Yields places for a segment's label, first those outside the shapes and near its middle."""
    middle = between(*segment)
    ways = sorted(_normals(segment), key=lambda way: (_is_covered(middle + way, scene), -dot(way, middle)))
    for shares in ((0.5, 0.42, 0.58), (0.33, 0.67, 0.25, 0.75)):
        for way in ways:
            yield from (text.beside(between(*segment, at), way, gap) for at in shares for gap in (1, 1.9))


def _in_polygon(element: _Element) -> list[Point]:
    """Returns places for a polygon's label, first those far from its sides."""
    box, edges = Box.around(element.points), list(sides(element.points))
    lattice = (box.point(x / 14, y / 14) for x in range(1, 14) for y in range(1, 14))
    return sorted(
        (point for point in lattice if is_inside(point, element.points)),
        key=lambda point: 0.1 * abs(point - box.centre) - min(distance(point, edge) for edge in edges),
    )
