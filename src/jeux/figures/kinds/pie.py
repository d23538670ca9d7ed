"""This kind draws pie charts, fraction discs and spinners."""

from cmath import rect
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import pi, radians, tau

from jeux.core.french import listed
from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, counted, phrase, quoted, too_large
from jeux.figures.fields import Field, grid_word, matching
from jeux.figures.figure import INK, LINE, OUTLINE, PAPER, THIN, TINT, Pen, Tone
from jeux.figures.geometry import Box, Point, arc, circle, distance, line, polygon, sector
from jeux.figures.labels import NORMAL, SMALL, Label, label
from jeux.figures.panels import listed_under, panels_of
from jeux.figures.signs import FILL_WORDS, FILLS, read_fill

_MOST_PARTS = 24
_RADIUS, _SMALLEST = 16.5, 4
_NARROWEST = Fraction(1, 100)
_LEADER = 2
_NEEDLE = (-0.2 - 0.035j, 0.2 - 0.035j, 0.2 - 0.11j, 0.43, 0.2 + 0.11j, 0.2 + 0.035j, -0.2 + 0.035j)


@dataclass(frozen=True)
class _Part:
    share: Fraction
    start: float
    """The part starts at this angle, in radians, and runs clockwise."""
    fill: str
    label: Field

    @property
    def sweep(self) -> float:
        return tau * float(self.share)

    @property
    def way(self) -> Point:
        return rect(1, self.start + self.sweep / 2)


@dataclass(frozen=True)
class _Pie:
    spec: Field
    parts: list[_Part]
    word: str

    def labels(self, radius: float) -> list[tuple[_Part, Label, Point]]:
        """Returns each label with its place from the centre: in its part if it fits there, or else outside."""
        placed: list[tuple[_Part, Label, Point]] = []
        for part in self.parts:
            if text := label(part.label, 0.92 * NORMAL if radius > 13 else SMALL):
                hub, large = 0.43 * radius * self.spec["spinner"].flag, label(part.label, 1.3 * text.size)
                taken = [other.box(at) for _, other, at in placed]
                is_roomy = text.is_picture and part.sweep > 1 and _inside(part, large, radius, hub, taken)
                text = large if is_roomy else text
                inside = _inside(part, text, radius, hub, taken)
                placed.append((part, text, inside or text.beside(part.way * radius, part.way, _LEADER + 0.4)))
        return placed

    def reach(self, radius: float) -> Point:
        """Returns how far the pie and its labels reach from the centre, across and down."""
        boxes = [text.box(at) for _, text, at in self.labels(radius)]
        across = max([radius, *(max(box.right, -box.left) for box in boxes)])
        return complex(across, max([radius, *(max(box.bottom, -box.top) for box in boxes)]))


def draw(spec: Field) -> Canvas:
    panels = panels_of(listed_under(spec, "pies"))
    pies = [_read(each) for each in panels.specs]
    radius = min(_RADIUS, panels.width / 2, panels.height / 2, spec.room.unit)
    while radius >= _SMALLEST:
        reaches = [pie.reach(radius) for pie in pies]
        if all(2 * reach.real <= panels.width and 2 * reach.imag <= panels.height for reach in reaches):
            break
        radius -= 0.5
    else:
        raise too_large()
    canvas = Canvas(" ".join(map(_describe, pies)), *(pie.word for pie in pies), unit=radius)
    middles = panels.set_out(canvas, [2 * reach.real for reach in reaches], max(reach.imag for reach in reaches))
    for pie, middle in zip(pies, middles, strict=True):
        _draw_pie(canvas, pie, middle, radius)
    return canvas


def _read(spec: Field) -> _Pie:
    key = next((key for key in ("values", "parts", "labels", "fills") if spec[key]), "")
    if not key or (spec["values"] and spec["parts"]):
        spec.one_of("values", "parts")
    count = spec[key].whole(1, _MOST_PARTS) if key == "parts" else len(spec[key].entries(most=_MOST_PARTS))
    values = [each.exact(0) for each in spec["values"].entries()] or [Fraction(1)] * count
    if not any(values) or any(0 < value < _NARROWEST * sum(values) for value in values):
        raise spec["values"].fault(
            msg("A part of the pie is too narrow to be seen."), msg("Give it a hundredth of the whole, or more.")
        )
    shaded, labels = spec["shaded"].whole(0, count), matching(spec["labels"], count)
    fills = [read_fill(each, "#" if i < shaded else ".") for i, each in enumerate(matching(spec["fills"], count))]
    shares = [value / sum(values) for value in values]
    first = radians(spec["start"].number(-360, 360) if spec["start"] else 0) - pi / 2
    starts = accumulate((tau * float(share) for share in shares), initial=first)
    parts = [_Part(*each) for each in zip(shares, starts, fills, labels, strict=False) if each[0]]
    shown = values if spec["values"] else [each.filled for each in labels] if spec["labels"] else fills
    return _Pie(spec, parts, grid_word([shown]))


def _inside(part: _Part, text: Label, radius: float, hub: float, taken: list[Box]) -> Point | None:
    """Returns a place in the part at which the label touches neither its edges, nor the hub, nor another label."""
    edges = [(0j, rect(radius, part.start + turn)) for turn in (0, part.sweep)] if part.share < 1 else []
    for share in (0.6, 0.66, 0.72, 0.54, 0.78) if part.fill != "##" else ():
        at = part.way * share * radius
        box = text.box(at).grown(-0.12 * text.height if text.is_picture or text.text == "?" else 0.1)
        is_clear = all(distance(corner, edge) > 0.4 for corner in box.corners for edge in edges)
        is_clear &= not any(box.cut(*edge) for edge in edges)
        is_clear &= not any(text.box(at).overlaps(other) for other in taken)
        if is_clear and all(hub < abs(corner) < radius - 0.5 for corner in box.corners):
            return at
    return None


def _draw_pie(canvas: Canvas, pie: _Pie, centre: Point, radius: float) -> None:
    is_plain = all(part.fill == "." for part in pie.parts)
    canvas.draw(circle(centre, radius), fill=TINT if is_plain and pie.spec["labels"] else PAPER)
    for part in pie.parts:
        if part.fill != ".":
            canvas.draw(sector(centre, arc(centre, radius, part.start, part.sweep)), fill=FILLS[part.fill])
    for before, part in zip([pie.parts[-1], *pie.parts], pie.parts if len(pie.parts) > 1 else (), strict=False):
        tone = Tone.PAPER if before.fill == part.fill == "##" else Tone.INK
        canvas.draw(line(centre, centre + rect(radius, part.start)), pen=Pen(0.45 if radius > 9 else 0.3, tone))
    canvas.draw(circle(centre, radius), pen=OUTLINE if radius > 9 else LINE)
    _draw_ticks(canvas, pie, centre, radius)
    if pie.spec["spinner"].flag:
        needle = polygon(*(centre + at * radius * pie.parts[0].way for at in _NEEDLE))
        canvas.draw(needle, pen=Pen(radius / 16, Tone.PAPER))
        canvas.draw(needle, fill=INK)
        canvas.draw(circle(centre, radius / 14), fill=PAPER, pen=THIN)
    for part, text, at in pie.labels(radius):
        if abs(at) > radius:
            canvas.draw(line(*(centre + part.way * (radius + gap) for gap in (-1, _LEADER - 0.3))), pen=THIN)
        canvas.write(text, centre + at)


def _draw_ticks(canvas: Canvas, pie: _Pie, centre: Point, radius: float) -> None:
    """Draws the ticks of the rim, in white where a black part would hide them."""
    ticks = pie.spec["ticks"].whole(2, 60)
    for angle in (pie.parts[0].start + tau * i / ticks for i in range(ticks)):
        way = rect(1, angle)
        tick = centre + way * min(0.9 * radius, radius - 1)
        canvas.draw(line(tick, centre + way * (radius + 0.4)), pen=LINE)
        if all(part.fill == "##" for part in pie.parts if (angle - part.start + 1e-6) % tau < part.sweep + 2e-6):
            canvas.draw(line(tick, centre + way * (radius - 0.3)), pen=Pen(0.55, Tone.PAPER))


def _describe(pie: _Pie) -> str:
    parts, ticks = pie.parts, pie.spec["ticks"].whole(2, 60)
    is_even = len({part.share for part in parts}) == 1

    def words(part: _Part) -> str:
        angle = "" if is_even else f"d'environ {round(360 * part.share)}°"
        return phrase("une", angle, FILL_WORDS[part.fill], quoted(part.label.text))

    return phrase(
        "Une roue à flèche" if pie.spec["spinner"].flag else "Un disque",
        quoted(pie.spec["caption"].text),
        f"à {ticks} graduations," if ticks else "",
        f"en {counted(len(parts), 'part')}{' égales' * (is_even and len(parts) > 1)} : {listed(map(words, parts))}.",
    )
