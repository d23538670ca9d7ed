"""Thermometers and graduated jugs stand side by side, with their numbers on the left and their marks on the right."""

from fractions import Fraction
from math import asin, pi

from jeux.figures.canvas import Canvas, too_large
from jeux.figures.figure import INK, LINE, PAPER, SHADED, Pen, Tone
from jeux.figures.geometry import Box, Path, Point, arc, clip, line, polygon, rectangle, rounded
from jeux.figures.kinds.scale.graduation import Scale
from jeux.figures.labels import SMALL, label
from jeux.figures.panels import panels_of
from jeux.figures.signs import arrow_head

_TUBE, _BULB, _GLASS = 3, 2.9, 17
_TALLEST = 33
_FINEST = 0.6
_TICK = 2.4


def draw_upright(canvas: Canvas, scales: list[Scale]) -> None:
    panels = panels_of([scale.spec for scale in scales])
    above = 3 + max(label(scale.spec["unit"], SMALL).height + 0.8 if scale.spec["unit"] else 0 for scale in scales)
    below = 2 * _BULB + 1 if any(scale.shape == "thermometer" for scale in scales) else 1.5
    length = min(_TALLEST, panels.height - above - below)
    margins = [_margins(scale) for scale in scales]
    glass = min(_GLASS, panels.width - max(map(sum, margins)))
    bodies = [glass if scale.shape == "jug" else _TUBE for scale in scales]
    if glass < max(5 if scale.shape == "jug" else _TUBE for scale in scales):
        raise too_large()
    widths = [body + sum(margin) for body, margin in zip(bodies, margins, strict=True)]
    middles = panels.set_out(canvas, widths, below)
    for scale, middle, width, body, (left, _) in zip(scales, middles, widths, bodies, margins, strict=True):
        if length * scale.share(scale.low + scale.step) < _FINEST:
            raise too_large(scale.spec.where)
        box = Box(middle - width / 2 + left, -length, middle - width / 2 + left + body, 0)
        (_draw_jug if scale.shape == "jug" else _draw_thermometer)(canvas, scale, box)
        _graduate(canvas, scale, box)


def _margins(scale: Scale) -> tuple[float, float]:
    """Returns the room that is needed on the left of the glass, and on its right."""
    left = max((label(field, SMALL).width + 0.8 for _, field in scale.numbers), default=0) + _TICK
    right = max((label(field).width + 5.5 for _, field in scale.marks), default=0)
    return left, max(right, 4.5 if scale.shape == "jug" else _BULB - _TUBE / 2)


def _at(scale: Scale, box: Box, value: Fraction, across: float = 0) -> Point:
    return box.point(across, 1 - scale.share(value))


def _pour(canvas: Canvas, scale: Scale, box: Box, vessel: Path) -> None:
    canvas.draw(vessel, fill=PAPER)
    if scale.level is not None:
        below = Box(box.left - 9, _at(scale, box, scale.level).imag, box.right + 9, box.bottom + 20)
        if len(liquid := clip(vessel.points, below.corners)) > 2:
            canvas.draw(polygon(*liquid), fill=SHADED, pen=LINE)
    canvas.draw(vessel, pen=LINE)


def _draw_thermometer(canvas: Canvas, scale: Scale, box: Box) -> None:
    neck = asin(_TUBE / 2 / _BULB)
    bulb = arc(box.point(0.5, 1) + (_BULB + 0.7) * 1j, _BULB, neck - pi / 2, 2 * (pi - neck))
    cap = arc(box.point(0.5, 0) - 1j, _TUBE / 2, pi, pi)
    canvas.is_fine = True
    _pour(canvas, scale, box, Path(bulb.start, (*bulb.steps, (cap.start,), *cap.steps), closed=True))


def _draw_jug(canvas: Canvas, scale: Scale, box: Box) -> None:
    """Draws a straight jug, so that equal heights hold as much. Its bottom is the first tick if that is 0."""
    if not scale.marks:
        handle = rectangle(Box(box.right - 3, box.point(0, 0.08).imag, box.right + 3.8, box.point(0, 0.65).imag), 3)
        canvas.draw(handle, pen=Pen(1.7))
        canvas.draw(handle, pen=Pen(0.8, Tone.PAPER))
    a, b, c, d = Box(box.left, box.top - 2.6, box.right, box.bottom + (1.2 if scale.low else 0)).corners
    _pour(canvas, scale, box, rounded([a - 1.6, b, c, d, a + 1.8j], 0.5))


def _graduate(canvas: Canvas, scale: Scale, box: Box) -> None:
    numbered = [at for at, _ in scale.numbers]
    long = [at for at in scale.ticks if scale.is_major(at)] + numbered
    canvas.draw(*(line(_at(scale, box, at), _at(scale, box, at) - 0.55 * _TICK) for at in scale.ticks), pen=Pen(0.22))
    canvas.draw(*(line(_at(scale, box, at), _at(scale, box, at) - _TICK) for at in long), pen=Pen(0.38))
    for at, field in scale.numbers:
        text = label(field, SMALL)
        canvas.write(text, text.beside(_at(scale, box, at), -1, _TICK + 0.8))
    for at, field in scale.marks:
        tip, text = _at(scale, box, at, 1) + 0.5, label(field)
        canvas.draw(line(tip + 1, tip + 4), pen=Pen(0.55, Tone.ACCENT))
        canvas.draw(arrow_head(tip, -1, 1.9), fill=INK)
        canvas.write(text, text.beside(tip, 1, 4.8))
    unit = label(scale.spec["unit"], SMALL, bold=False)
    canvas.write(unit, unit.beside(box.point(0.5, 0), -1j, 3.6))
