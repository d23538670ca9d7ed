"""The shapes, lines and marks of a drawing whose points are in millimetres."""

from cmath import phase, rect
from itertools import pairwise
from typing import NamedTuple

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas
from jeux.figures.figure import Pen
from jeux.figures.geometry import Point, between, unit
from jeux.figures.kinds.drawing.scene import Element, Scene, curve, sector
from jeux.figures.paths import Path, arc, circle, line, polygon
from jeux.figures.style import DASHED, INK, MARK, PAPER, SHADED, SOFT, TINT

_PEN = Pen(0.5)
_SHORTEST = 1


class Wedge(NamedTuple):
    """The mark on an angle; `start` and `sweep` are in radians."""

    vertex: Point
    radius: float
    start: float
    sweep: float


def wedge(angle: Element) -> Wedge:
    """A narrow angle gets a longer mark, so that it can be seen."""
    first, vertex, second = angle.points
    sweep = phase((second - vertex) / (first - vertex))
    wanted = 2.5 if angle.spec["right"].flag else min(9, max(3.6, 4 / abs(sweep)))
    radius = min(wanted, 0.45 * abs(first - vertex), 0.45 * abs(second - vertex))
    return Wedge(vertex, radius, phase(first - vertex), sweep)


def draw_scene(canvas: Canvas, scene: Scene) -> None:
    _check_sizes(scene)
    areas = [(each, polygon(*each.points)) for each in scene["polygons"]]
    areas += [(each, circle(each.points[0], each.radius)) for each in scene["circles"]]
    arcs = [(each, sector(each) if each.spec["sector"].flag else curve(each)) for each in scene["arcs"]]
    filled = [each for each in scene["arcs"] if any(each.spec[key].flag for key in ("sector", "shaded", "hole"))]
    _fill(canvas, areas + [(each, sector(each)) for each in filled])
    canvas.draw(*map(_angle_mark, scene["angles"]), fill=SOFT, pen=MARK)
    lines = areas + arcs + [(each, line(*each.points)) for each in scene["segments"]]
    canvas.draw(*(path for each, path in lines if each.spec["dashed"].flag), pen=DASHED)
    canvas.draw(*(path for each, path in lines if not each.spec["dashed"].flag), pen=_PEN)
    canvas.draw(*_all_ticks(scene), pen=Pen(0.35))
    canvas.draw(*(circle(each.points[0], 0.55) for each in scene["dots"]), fill=INK, pen=_PEN)


def _check_sizes(scene: Scene) -> None:
    for each in scene.all():
        lengths = [abs(end - start) for start, end in pairwise(each.points)]
        if min([*lengths, each.radius or _SHORTEST]) < _SHORTEST:
            raise each.spec.fault(
                msg("This part of the drawing is too small to be seen beside the rest."),
                msg("Move its points apart: a drawing need not be to scale."),
            )


def _fill(canvas: Canvas, areas: list[tuple[Element, Path]]) -> None:
    """A decorative tint would pass for shading in a drawing that has some."""
    shaded = [path for each, path in areas if each.spec["shaded"].flag]
    for path in shaded or [path for each, path in areas if not each.spec["dashed"].flag]:
        canvas.draw(path, fill=SHADED if shaded else TINT)
    for each, path in areas:
        if each.spec["hole"].flag:
            canvas.draw(path, fill=PAPER)


def _angle_mark(angle: Element) -> Path:
    vertex, radius, start, sweep = wedge(angle)
    if angle.spec["right"].flag:
        first, second = rect(radius, start), rect(radius, start + sweep)
        return polygon(vertex, vertex + first, vertex + first + second, vertex + second)
    rim = arc(vertex, radius, start, sweep)
    return Path(vertex, ((rim.start,), *rim.steps), closed=True)


def _all_ticks(scene: Scene) -> list[Path]:
    ticks = []
    for each in scene["segments"]:
        for start, end in pairwise(each.points):
            ticks += _ticks(each, between(start, end), unit(end - start))
    for each in scene["angles"]:
        vertex, radius, bearing, sweep = wedge(each)
        way = rect(1, bearing + sweep / 2)
        ticks += _ticks(each, vertex + radius * way, way * 1j)
    return ticks


def _ticks(element: Element, middle: Point, along: Point) -> list[Path]:
    count = element.spec["ticks"].whole(1, 3)
    centres = (middle + along * 0.9 * (i - (count - 1) / 2) for i in range(count))
    return [line(centre - 1.1j * along, centre + 1.1j * along) for centre in centres]
