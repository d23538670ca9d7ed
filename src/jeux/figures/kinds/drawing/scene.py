"""What a drawing holds, read and checked."""

from cmath import phase
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import tau

from jeux.core.french import listed
from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.figures.canvas import too_large
from jeux.figures.fields import Field
from jeux.figures.geometry import Box, Point, cross, dot, sides, unit
from jeux.figures.paths import Path, arc
from jeux.figures.points import check_chain, fix_for_unknown, same_place
from jeux.figures.wording import phrase, quoted

_MOST_POINTS = 300


@dataclass(frozen=True)
class Element:
    """Anything in the drawing. Its looks and its label are read from `spec`."""

    spec: Field
    points: tuple[Point, ...]
    names: tuple[str, ...] = ()
    radius: float = 0


@dataclass(frozen=True)
class Scene:
    elements: dict[str, list[Element]]
    """By their key in the data: `polygons`, `segments`, and so on."""

    def __getitem__(self, key: str) -> list[Element]:
        return self.elements[key]

    def all(self) -> Iterator[Element]:
        return (element for group in self.elements.values() for element in group)

    def extent(self) -> Box:
        reach = ((point, each.radius * (1 + 1j)) for each in self.all() for point in each.points)
        corners = [point + side * radius for point, radius in reach for side in (-1, 1)]
        return Box.around(corners + [point for each in self["arcs"] for point in curve(each).points])

    def scaled(self, scale: float) -> "Scene":
        centre = self.extent().centre

        def move(each: Element) -> Element:
            points = tuple((point - centre) * scale for point in each.points)
            return replace(each, points=points, radius=each.radius * scale)

        return Scene({key: list(map(move, group)) for key, group in self.elements.items()})


def curve(element: Element) -> Path:
    """An arc, which turns anticlockwise on the page."""
    centre, start, end = element.points
    return arc(centre, abs(start - centre), phase(start - centre), -(phase((start - centre) / (end - centre)) % tau))


def sector(element: Element) -> Path:
    """An arc, closed by its two radii."""
    rim = curve(element)
    return Path(element.points[0], ((rim.start,), *rim.steps), closed=True)


def read_scene(spec: Field) -> Scene:
    points = _read_points(spec["points"])

    def elements(key: str, least: int, most: int = _MOST_POINTS) -> list[Element]:
        return [_element(each, each["points"], points, least, most) for each in spec[key].entries("points")]

    def singles(key: str) -> list[Element]:
        names = dict.fromkeys(spec[key].raw.split())
        return [_element(spec[key].holding(name), spec[key].holding(name), points, 1, 1) for name in names]

    scene = Scene(
        {
            "polygons": elements("polygons", 3),
            "segments": elements("segments", 2),
            "circles": [_circle(each, points) for each in spec["circles"].entries()],
            "arcs": [_arc(each, points) for each in spec["arcs"].entries()],
            "lengths": elements("lengths", 2, 2),
            "angles": elements("angles", 3, 3),
            "labels": [Element(each, (each["at"].position(),)) for each in spec["labels"].entries()],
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


def _element(spec: Field, field: Field, points: dict[str, Point], least: int, most: int) -> Element:
    names = tuple(field.raw.split())
    for name in names:
        if name not in points:
            otherwise = msg("Add it to “points”, and put spaces between the names: A B C.")
            fix = fix_for_unknown(name, points, otherwise)
            raise field.fault(msg("The drawing has no point “{name}”.", name=excerpt(name)), fix)
    check_chain(field, least, most)
    return Element(spec, tuple(points[name] for name in names), names)


def _circle(spec: Field, points: dict[str, Point]) -> Element:
    circle = _element(spec, spec["center"], points, 1, 1)
    if spec.one_of("radius", "through") == "radius":
        return replace(circle, radius=spec["radius"].size())
    radius = abs(_element(spec, spec["through"], points, 1, 1).points[0] - circle.points[0])
    if not radius:
        raise spec["through"].fault(
            msg("A circle cannot pass through its own centre."), msg("Name another point in “through”.")
        )
    return replace(circle, radius=radius)


def _arc(spec: Field, points: dict[str, Point]) -> Element:
    names = tuple(_element(spec, spec[key], points, 1, 1).names[0] for key in ("center", "from", "to"))
    centre, start, end = (points[name] for name in names)
    radius = abs(start - centre)
    if len(set(names)) < 3 or abs(abs(end - centre) - radius) > 0.03 * radius:
        raise spec.fault(
            msg("The ends of an arc must be two points at the same distance from its centre."),
            msg("Move one of them, or name another centre."),
        )
    return Element(spec, (centre, start, end), names)


def _check(scene: Scene, spec: Field) -> None:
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


def _names(element: Element) -> str:
    return excerpt(" ".join(element.names))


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


def describe(scene: Scene) -> str:
    def words(noun: str, each: Element) -> str:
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
