"""A bag of black, white and striped marbles is drawn here, for the `row` kind."""

from dataclasses import dataclass
from math import pi
from random import Random

from jeux.core.french import agreeing, listed
from jeux.core.messages import msg
from jeux.figures.canvas import Canvas
from jeux.figures.fields import Field
from jeux.figures.figure import ACCENT, INK, LINE, PAPER, SOFT, THIN, TINT, Pen
from jeux.figures.geometry import Box, Path, Point, arc, circle, line, rectangle

COLOURS = {"black": "noire", "white": "blanche", "striped": "rayée"}

_HEAPS = ((3, 4, 4, 3), (4, 5, 6, 5, 4))
"""Each heap has so many marbles in each row, from the bottom up."""
_MOST = sum(_HEAPS[-1])
_BODY = Path(
    0.36 + 0.15j,
    (
        (0.64 + 0.15j,),
        (0.9 + 0.22j, 1 + 0.42j, 1 + 0.66j),
        (1 + 0.92j, 0.9 + 1j, 0.68 + 1j),
        (0.32 + 1j,),
        (0.1 + 1j, 0.92j, 0.66j),
        (0.42j, 0.1 + 0.22j, 0.36 + 0.15j),
    ),
    closed=True,
)
_FRILL = Path(
    0.38 + 0.15j,
    (
        (0.26 + 0.02j,),
        (0.36 - 0.02j, 0.42 + 0.05j, 0.5 + 0.01j),
        (0.58 + 0.05j, 0.64 - 0.02j, 0.74 + 0.02j),
        (0.62 + 0.15j,),
    ),
    closed=True,
)


@dataclass(frozen=True)
class Marbles:
    """A bag holds so many marbles of each of the `COLOURS`."""

    counts: tuple[int, ...]

    @classmethod
    def of(cls, spec: Field) -> "Marbles":
        counts = tuple(spec[colour].whole(0, _MOST) for colour in COLOURS)
        if sum(counts) > _MOST:
            raise spec.fault(msg("The bag has too many marbles."), msg("Keep {limit} at most.", limit=_MOST))
        return cls(counts)

    @property
    def words(self) -> str:
        named = zip(self.counts, COLOURS.values(), strict=True)
        return listed(f"{count} {agreeing('bille', count)} {agreeing(name, count)}" for count, name in named if count)


def draw_bag(canvas: Canvas, box: Box, marbles: Marbles, fullest: int) -> None:
    """Draws a bag. Its marbles are mixed, and as large as those of the `fullest` bag of the row can be."""
    frill, body = (path.mapped(lambda at: box.point(at.real, at.imag)) for path in (_FRILL, _BODY))
    pen = LINE if box.width > 14 else THIN
    canvas.draw(frill, fill=SOFT, pen=pen)
    canvas.draw(body, fill=TINT, pen=pen)
    canvas.draw(rectangle(box.part(0.33, 0.125, 0.67, 0.175), 0.5), fill=ACCENT, pen=pen)
    heap = next(heap for heap in _HEAPS if sum(heap) >= fullest)
    pitch = 0.88 * box.width / max(heap)
    colours = [colour for colour, count in zip(COLOURS, marbles.counts, strict=True) for _ in range(count)]
    chance = Random(len(colours))
    colours.sort(key=lambda _: chance.random())
    for colour, at in zip(colours, _places(heap, pitch, len(colours)), strict=False):
        _draw_marble(canvas, colour, box.point(0.5, 0.955) + at, 0.43 * pitch)


def _places(heap: tuple[int, ...], pitch: float, count: int) -> list[Point]:
    """Returns where the marbles lie, from the middle of the bottom of the bag."""
    places: list[Point] = []
    for level, width in enumerate(heap):
        held = min(width, count - len(places))
        places += [pitch * complex(i - (held - 1) / 2, -0.5 - 0.97 * level) for i in range(held)]
    return places


def _draw_marble(canvas: Canvas, colour: str, centre: Point, radius: float) -> None:
    canvas.draw(circle(centre, radius), fill=INK if colour == "black" else PAPER, pen=Pen(min(0.35, radius / 5)))
    if colour == "striped":
        rims = (arc(centre, 0.95 * radius, -pi / 4 + turn, pi - 2 * turn).points for turn in (-0.55, 0, 0.55))
        canvas.draw(*(line(rim[0], rim[-1]) for rim in rims), pen=Pen(radius / 5.5))
