"""This kind draws wheels that mesh or are joined by belts. A wheel's radius is counted in teeth."""

from cmath import phase, rect
from dataclasses import dataclass
from itertools import combinations
from math import acos, pi, radians, tau

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, phrase, quoted, too_large
from jeux.figures.fields import Field, grid_word
from jeux.figures.figure import INK, LINE, MID, PAPER, SOFT, THIN, Pen, Tone
from jeux.figures.geometry import Box, Point, Segment, arc, circle, distance, line, polygon
from jeux.figures.labels import NORMAL, evened, fit
from jeux.figures.signs import arrow_head

_MOST_WHEELS = 10
_TOOTH = 1.7
_BELT_GAP = 9
_LARGEST, _SMALLEST = 0.95, 0.16
_ARROW_ROOM = 3.2
_LINKS = {"mesh": "engrenée avec", "belt": "reliée par une courroie à", "crossed": "reliée par une courroie croisée à"}
_TURNS = {
    "clockwise": "qui tourne dans le sens horaire",
    "anticlockwise": "qui tourne dans le sens antihoraire",
    "none": "",
}


@dataclass(frozen=True)
class _Wheel:
    spec: Field
    teeth: int
    centre: Point
    bearing: float
    """One of its teeth points this way, in radians."""
    link: str
    driver: int
    """The wheel is linked to the one of this index. The first has no link."""

    @property
    def turns(self) -> str:
        return self.spec["turns"].choice(_TURNS) if self.spec["turns"] else "none"


def draw(spec: Field) -> Canvas:
    wheels: list[_Wheel] = []
    for entry in spec["wheels"].entries("teeth", _MOST_WHEELS):
        wheels.append(_read(entry, wheels))
    _check(wheels)
    box = Box.around(at.centre + side * (at.teeth + _TOOTH) * (1 + 1j) for at in wheels for side in (-1, 1))
    margin, room = 2 * _ARROW_ROOM * any(each.turns != "none" for each in wheels), spec.room
    scale = min(_LARGEST, (room.across - margin) / box.width, (min(room.down, 40) - margin) / box.height, room.unit)
    if scale < _SMALLEST:
        raise too_large()
    canvas = Canvas(_describe(wheels), grid_word([[each.teeth for each in wheels]]), unit=scale)
    toothed = {at for rank, each in enumerate(wheels) if each.link == "mesh" for at in (rank, each.driver)}
    rims = [_rim(each, rank in toothed or len(wheels) == 1) for rank, each in enumerate(wheels)]
    for wheel, rim in zip(wheels, rims, strict=True):
        _draw_wheel(canvas, wheel, rim < wheel.teeth, scale)
    for wheel, rim in zip(wheels, rims, strict=True):
        if wheel.link in ("belt", "crossed"):
            _draw_belt(canvas, wheels[wheel.driver], wheel, (rims[wheel.driver], rim), scale)
    _draw_hubs(canvas, wheels, rims, scale)
    for wheel in wheels:
        if wheel.turns != "none":
            _draw_arrow(canvas, wheel, wheels, scale)
    return canvas


def _read(spec: Field, earlier: list[_Wheel]) -> _Wheel:
    teeth = spec["teeth"].whole(6, 60, default=12)
    if not earlier:
        return _Wheel(spec, teeth, 0, -pi / 2, "", 0)
    index = spec["on"].whole(1, len(earlier), default=len(earlier)) - 1
    driver, link = earlier[index], spec["link"].choice(_LINKS) if spec["link"] else "mesh"
    way = -radians(spec["angle"].number(-360, 360)) if spec["angle"] else 0
    gap = 0.3 if link == "mesh" else _BELT_GAP + (driver.teeth + teeth) / 5
    # Where the driver has a tooth, this wheel has a hollow.
    bearing = way + pi + ((way - driver.bearing) * driver.teeth + pi) / teeth
    return _Wheel(spec, teeth, driver.centre + rect(driver.teeth + teeth + gap, way), bearing, link, index)


def _check(wheels: list[_Wheel]) -> None:
    """Refuses wheels that touch with no link between them, since a pupil would take them to mesh."""
    for (one, first), (other, second) in combinations(enumerate(wheels), 2):
        if second.driver != one and abs(first.centre - second.centre) < first.teeth + second.teeth + 2.5 * _TOOTH:
            raise second.spec.fault(
                msg("Wheels {first} and {second} run into each other.", first=one + 1, second=other + 1),
                msg("Change an “angle”, or a number of teeth."),
            )


def _rim(wheel: _Wheel, is_toothed: bool) -> float:
    """Returns the radius round which a belt runs, which is inside the teeth."""
    return max(0.62 * (wheel.teeth - _TOOTH), wheel.teeth - _TOOTH - 3) if is_toothed else wheel.teeth


def _draw_wheel(canvas: Canvas, wheel: _Wheel, is_toothed: bool, scale: float) -> None:
    centre, pen = wheel.centre * scale, LINE if scale > 0.4 else THIN
    if is_toothed:
        profile = ((-0.27, -_TOOTH), (-0.12, _TOOTH), (0.12, _TOOTH), (0.27, -_TOOTH))
        corners = (
            centre + rect((wheel.teeth + reach) * scale, wheel.bearing + tau * (tooth + offset) / wheel.teeth)
            for tooth in range(wheel.teeth)
            for offset, reach in profile
        )
        canvas.draw(polygon(*corners), fill=MID, pen=pen)
    else:
        canvas.draw(circle(centre, wheel.teeth * scale), fill=SOFT, pen=pen)
    if wheel.spec["dot"]:
        way = rect(scale, -radians(wheel.spec["dot"].number(-360, 360)))
        canvas.draw(circle(centre + way * (wheel.teeth - _TOOTH - 0.9), max(0.6, 1.1 * scale)), fill=INK)


def _tangents(first: _Wheel, second: _Wheel, radii: tuple[float, float]) -> list[Segment]:
    one, other = radii[0], -radii[1] if second.link == "crossed" else radii[1]
    between = second.centre - first.centre
    ways = (rect(1, phase(between) + side * acos((one - other) / abs(between))) for side in (-1, 1))
    return [(first.centre + one * way, second.centre + other * way) for way in ways]


def _draw_belt(canvas: Canvas, first: _Wheel, second: _Wheel, radii: tuple[float, float], scale: float) -> None:
    pen = Pen(0.75 if scale > 0.3 else 0.5)
    canvas.draw(*(line(start * scale, end * scale) for start, end in _tangents(first, second, radii)), pen=pen)
    canvas.draw(
        *(circle(at.centre * scale, rim * scale) for at, rim in zip((first, second), radii, strict=True)), pen=pen
    )


def _draw_hubs(canvas: Canvas, wheels: list[_Wheel], rims: list[float], scale: float) -> None:
    rooms = [min(2 * (each.teeth - _TOOTH) * scale - 1.3, 7) for each in wheels]
    labels = evened([fit(each.spec["label"], room, room, NORMAL) for each, room in zip(wheels, rooms, strict=True)])
    for wheel, text, rim, room in zip(wheels, labels, rims, rooms, strict=True):
        radius = min(max(text.width, text.height) / 2 + 0.9, room / 2 + 0.3) if text else min(1.2, rim * scale / 3)
        canvas.draw(circle(wheel.centre * scale, radius), fill=PAPER, pen=None if text else THIN)
        canvas.write(text, wheel.centre * scale)


def _draw_arrow(canvas: Canvas, wheel: _Wheel, wheels: list[_Wheel], scale: float) -> None:
    """Draws a curved arrow beside the wheel, as near to its top as the other wheels and the belts allow."""
    centre, radius = wheel.centre * scale, (wheel.teeth + _TOOTH) * scale + 1.5
    sweep = min(1.5, 11 / radius) * (1 if wheel.turns == "clockwise" else -1)
    belts = [(each, wheels[each.driver]) for each in wheels if each.link in ("belt", "crossed")]

    def clearance(middle: float) -> float:
        points = [(centre + rect(radius, middle + sweep * share)) / scale for share in (-0.6, 0, 0.6)]
        gaps = [abs(at - each.centre) - each.teeth - _TOOTH for each in wheels if each is not wheel for at in points]
        gaps += [distance(at, (a.centre, b.centre)) - min(a.teeth, b.teeth) for a, b in belts for at in points]
        return min([1.4, *(gap * scale for gap in gaps)])

    middle = max((-pi / 2 + turn * tau / 16 for turn in sorted(range(-8, 8), key=abs)), key=clearance)
    curve = arc(centre, radius, middle - sweep / 2, 0.85 * sweep)
    tip = centre + rect(radius, middle + sweep / 2)
    canvas.draw(curve, pen=Pen(0.55, Tone.ACCENT))
    canvas.draw(arrow_head(tip, tip - curve.points[-2], 2.3), fill=INK)


def _describe(wheels: list[_Wheel]) -> str:
    def words(rank: int, wheel: _Wheel) -> str:
        return phrase(
            f"la roue {rank}",
            quoted(wheel.spec["label"].text),
            f"de taille {wheel.teeth}",
            "marquée d'un point" if wheel.spec["dot"] else "",
            _TURNS[wheel.turns],
            wheel.link and f"{_LINKS[wheel.link]} la roue {wheel.driver + 1}",
        )

    return (
        f"Des roues, dont la taille se compte en dents : {' ; '.join(words(*each) for each in enumerate(wheels, 1))}."
    )
