"""The objects that can stand in a row. Each is drawn to fill a box, and returns the room for its label."""

from collections.abc import Callable
from dataclasses import dataclass
from math import pi

from jeux.figures.canvas import Canvas
from jeux.figures.figure import Fill, Pen, Tone
from jeux.figures.geometry import Box, clip
from jeux.figures.paths import Path, arc, circle, ellipse, line, polygon, rectangle
from jeux.figures.style import ACCENT, INK, LINE, MARK, MID, PAPER, SHADED, SOFT, THIN, TINT


@dataclass(frozen=True)
class Look:
    fill: Fill
    has_label: bool
    label_width: float
    """The least width of a plate, so that all those of a row can hold a word."""
    pips: int
    filled: float


@dataclass(frozen=True)
class Prop:
    name: str
    width: float
    height: float
    """The size, in millimetres, when there is room."""
    draw: Callable[[Canvas, Box, Look], Box]


def _into(box: Box, *paths: Path) -> list[Path]:
    """Paths drawn in the unit square, stretched over the box."""
    return [path.mapped(lambda point: box.point(point.real, point.imag)) for path in paths]


def _plate(canvas: Canvas, box: Box, look: Look, widest: float) -> Box:
    box = Box.at(box.centre, min(max(box.width, look.label_width + 1.8), widest), box.height)
    if look.has_label:
        canvas.draw(rectangle(box, 1.2), fill=PAPER, pen=THIN)
    return Box.at(box.centre, box.width - 1.4, box.height - 0.7)


def _chest(canvas: Canvas, box: Box, look: Look) -> Box:
    lid = Path(0.4j, ((0.14j, 0.05, 0.2), (0.8,), (0.95, 1 + 0.14j, 1 + 0.4j)), closed=True)
    feet = (rectangle(box.part(x, 0.9, x + 0.15, 1), 0.5) for x in (0.06, 0.79))
    canvas.draw(*feet, fill=ACCENT, pen=LINE)
    canvas.draw(rectangle(box.part(0.025, 0.4, 0.975, 0.95), 0.8), *_into(box, lid), fill=MID, pen=LINE)
    planks = (line(x + y * 1j, 1 - x + y * 1j) for x, y in ((0.04, 0.17), (0.03, 0.62), (0.03, 0.79)))
    canvas.draw(*_into(box, *planks), pen=THIN)
    straps = (rectangle(box.part(x, 0, x + 0.1, 0.95), 0.3) for x in (0.14, 0.76))
    canvas.draw(*straps, fill=TINT, pen=THIN)
    canvas.draw(rectangle(box.part(0, 0.34, 1, 0.44), 0.5), fill=ACCENT, pen=LINE)
    rivets = (box.point(x, y) for x in (0.19, 0.81) for y in (0.1, 0.24, 0.56, 0.7, 0.84))
    canvas.draw(*(circle(at, box.width / 75) for at in rivets), fill=INK)
    top = 0.2 if look.has_label else 0.29
    lock = box.part(0.42, top, 0.58, top + 0.25)
    canvas.draw(rectangle(lock, box.width / 25), fill=PAPER, pen=LINE)
    keyhole = polygon(0.5 + 0.3j, 0.66 + 0.78j, 0.34 + 0.78j)
    canvas.draw(circle(lock.point(0.5, 0.38), lock.width / 5.5), *_into(lock, keyhole), fill=INK)
    return _plate(canvas, box.part(0.28, 0.5, 0.72, 0.9), look, box.width)


def _arch(box: Box) -> Path:
    radius = box.width / 2
    top = arc(complex(box.centre.real, box.top + radius), radius, pi, pi)
    return Path(top.start, (*top.steps, (box.point(1, 1),), (box.point(0, 1),)), closed=True)


def _door(canvas: Canvas, box: Box, look: Look) -> Box:
    frame, leaf = box.part(0.04, 0, 0.96, 0.95), box.part(0.16, 0.085, 0.84, 0.95)
    canvas.draw(_arch(frame), fill=TINT, pen=LINE)
    hub = complex(box.centre.real, box.top + frame.width / 2)
    joints = [line(hub, at) for at in arc(hub, frame.width / 2, pi, pi).points[::4]]
    joints += [line(frame.point(0, y), frame.point(1, y)) for y in (0.56, 0.78)]
    canvas.draw(*joints, pen=THIN)
    canvas.draw(_arch(leaf), fill=MID, pen=LINE)
    canvas.draw(*_into(leaf, *(line(x + 0.02j, x + 1j) for x in (1 / 3, 2 / 3))), pen=THIN)
    hinges = (rectangle(leaf.part(0, y, 0.42, y + 0.045), 0.5) for y in (0.62, 0.84))
    canvas.draw(*hinges, fill=INK)
    canvas.draw(circle(leaf.point(0.83, 0.7), box.width / 17), fill=PAPER, pen=LINE)
    canvas.draw(rectangle(box.part(0, 0.94, 1, 1), 0.5), fill=ACCENT, pen=LINE)
    return _plate(canvas, leaf.part(0.14, 0.17, 0.86, 0.54), look, box.width)


_JUG = Path(
    0.04,
    (
        (0.25 + 0.03j, 0.45 + 0.04j, 0.66 + 0.01j),
        (0.58 + 0.16j, 0.58 + 0.24j, 0.68 + 0.37j),
        (0.87 + 0.6j, 0.82 + 0.86j, 0.63 + 1j),
        (0.17 + 1j,),
        (-0.02 + 0.86j, -0.07 + 0.6j, 0.12 + 0.37j),
        (0.23 + 0.24j, 0.2 + 0.13j, 0.04),
    ),
    closed=True,
)
_HANDLE = Path(0.58 + 0.17j, ((0.95 + 0.02j, 1.12 + 0.42j, 0.76 + 0.64j),))


def _jug(canvas: Canvas, box: Box, look: Look) -> Box:
    body, handle = _into(box, _JUG, _HANDLE)
    canvas.draw(handle, pen=Pen(box.width / 14 + 2 * LINE.width))
    canvas.draw(handle, pen=Pen(box.width / 14, Tone.PAPER))
    canvas.draw(body, fill=PAPER)
    if look.filled > 0.01:
        water = clip(body.points, box.part(-1, 1 - 0.88 * look.filled, 2, 2).corners)
        canvas.draw(polygon(*water), fill=SHADED, pen=THIN)
    canvas.draw(body, pen=LINE)
    return _plate(canvas, box.part(0.1, 0.5, 0.7, 0.82), look, 0.8 * box.width)


_PIPS = {1: [0j], 2: [1 - 1j, -1 + 1j], 4: [1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]}
_PIPS |= {3: _PIPS[2] + _PIPS[1], 5: _PIPS[4] + _PIPS[1], 6: [*_PIPS[4], 1, -1]}


def _die(canvas: Canvas, box: Box, look: Look) -> Box:
    canvas.draw(rectangle(box, box.width / 5), fill=SOFT, pen=LINE)
    face = box.part(0, 0, 0.92, 0.92)
    canvas.draw(rectangle(face, box.width / 5), fill=look.fill, pen=LINE)
    pips = (circle(face.centre + at * face.width * 0.255, face.width * 0.09) for at in _PIPS.get(look.pips, []))
    canvas.draw(*pips, fill=PAPER if look.fill == INK else INK)
    return face.part(0.08, 0.08, 0.92, 0.92)


def _bead(canvas: Canvas, box: Box, look: Look) -> Box:
    canvas.draw(ellipse(box), fill=look.fill, pen=LINE)
    if not look.has_label:
        gleam = arc(box.centre, box.width * 0.32, 1.1 * pi, 0.3 * pi)
        canvas.draw(gleam, pen=Pen(box.width / 14, Tone.SOFT if look.fill == PAPER else Tone.PAPER))
    return box.part(0.11, 0.11, 0.89, 0.89)


def _card(canvas: Canvas, box: Box, look: Look) -> Box:
    canvas.draw(rectangle(box, box.width / 8), fill=TINT, pen=LINE)
    face = box.grown(-box.width / 11)
    canvas.draw(rectangle(face, box.width / 14), fill=look.fill, pen=MARK)
    return face.grown(-0.4)


PROPS = {
    "chest": Prop("un coffre", 20, 16, _chest),
    "door": Prop("une porte", 17, 24, _door),
    "jug": Prop("une cruche", 20, 23, _jug),
    "die": Prop("un dé", 14, 14, _die),
    "bead": Prop("une perle", 10, 10, _bead),
    "card": Prop("une carte", 14, 19, _card),
}
