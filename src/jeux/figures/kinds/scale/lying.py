"""Number lines and rulers lie across the card, one under the other."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from jeux.figures.canvas import Canvas, too_large
from jeux.figures.damage import tear
from jeux.figures.figure import INK, LINE, MID, OUTLINE, PAPER, SOFT, THIN, TINT, Pen, Tone
from jeux.figures.geometry import Box, Path, Point, line, polygon, rectangle
from jeux.figures.kinds.scale.graduation import Scale, Span
from jeux.figures.labels import NORMAL, SMALL, Label, fit, label
from jeux.figures.signs import arrow_head

_END = 3.2
_OBJECT = 4.8
_FINEST = 0.55
_GAP = 2.5


@dataclass(frozen=True)
class _Track:
    """A track is where a scale lies: it starts at `origin`, and has this length."""

    scale: Scale
    origin: Point
    length: float

    def point(self, value: Fraction) -> Point:
        return self.origin + self.length * self.scale.share(value)

    def numbers(self) -> list[tuple[Point, Label]]:
        """Returns the numbers, which are small if large ones would crowd each other."""
        numbers = sorted(self.scale.numbers, key=lambda each: each[0])
        for size in (0.92 * NORMAL, SMALL):
            placed = [(self.point(at), label(field, size)) for at, field in numbers]
            pairs = pairwise(placed)
            if all(abs(b - a) > (one.width + other.width) / 2 + 1.5 for (a, one), (b, other) in pairs):
                break
        return placed


def draw_lying(canvas: Canvas, scales: list[Scale]) -> None:
    room, top = scales[0].spec.room, 0.0
    left = max(_overhang(scale, 0) for scale in scales)
    length = room.across - left - max(_overhang(scale, 1) for scale in scales)
    for scale in scales:
        if length * scale.share(scale.low + scale.step) < _FINEST:
            raise too_large(scale.spec.where)
        # A trial drawing tells how high the marks and jumps stand above the line.
        trial = Canvas()
        _draw_scale(trial, _Track(scale, 0, length))
        _draw_scale(canvas, _Track(scale, (top - trial.bounds().top) * 1j, length))
        top += trial.bounds().height + _GAP


def _overhang(scale: Scale, end: int) -> float:
    """Returns the room that is needed beyond the left end (0) or the right end (1)."""
    labels = [(at, label(field)) for at, field in scale.numbers + scale.marks]
    reaches = (text.width / 2 + 1 - 50 * abs(scale.share(at) - end) for at, text in labels)
    unit = label(scale.spec["unit"], SMALL)
    return max([_END + 1, *reaches]) + (unit.width + 1 if unit and end and scale.shape == "line" else 0)


def _draw_scale(canvas: Canvas, track: _Track) -> None:
    scale = track.scale
    bottom = (_draw_ruler if scale.shape == "ruler" else _draw_line)(canvas, track)
    _draw_objects(canvas, track)
    for jump in scale.jumps:
        _draw_jump(canvas, track, jump)
    for at, field in scale.marks:
        _draw_mark(canvas, track.point(at) - (0.4j if scale.shape == "ruler" else 1.9j), label(field))
    caption = label(scale.spec["caption"], SMALL, width=track.length, bold=False)
    canvas.write(caption, caption.beside(complex(track.origin.real + track.length / 2, bottom), 1j, 1))


def _draw_ticks(canvas: Canvas, track: _Track, tick: Callable[[Point, bool], Path]) -> None:
    """Draws the ticks. With no `major`, those that have a number are the long ones."""
    scale = track.scale
    numbered = [at for at, _ in scale.numbers]
    long = [at for at in scale.ticks if scale.is_major(at) or (not scale.major and at in numbered)]
    long += [at for at in numbered if (at - scale.low) % scale.step]
    is_fine = track.length * scale.share(scale.low + scale.step) < 1.5
    short = (tick(track.point(at), False) for at in scale.ticks if at not in long)
    canvas.draw(*short, pen=Pen(0.18 if is_fine else 0.32))
    canvas.draw(*(tick(track.point(at), True) for at in long), pen=Pen(0.32) if is_fine else LINE)


def _draw_line(canvas: Canvas, track: _Track) -> float:
    """Draws a number line, and returns the y of its lowest point."""
    tip = track.origin + track.length + _END + 1
    canvas.draw(line(track.origin - _END / 2, tip - 1.5), pen=OUTLINE)
    canvas.draw(arrow_head(tip, 1, 2.2), fill=INK)
    _draw_ticks(canvas, track, lambda at, is_long: line(*(at + way * (1.7 if is_long else 1.05) for way in (-1j, 1j))))
    numbers = track.numbers()
    tallest = max((text.height for _, text in numbers), default=0)
    for at, text in numbers:
        canvas.write(text, at + (2.7 + tallest / 2) * 1j)
    unit = label(track.scale.spec["unit"], SMALL, bold=False)
    canvas.write(unit, unit.beside(tip, 1, 0.8))
    return track.origin.imag + 2.7 + tallest


def _draw_ruler(canvas: Canvas, track: _Track) -> float:
    """Draws a ruler, and returns the y of its lower edge."""
    scale, numbers = track.scale, track.numbers()
    unit = label(scale.spec["unit"], SMALL, bold=False)
    tallest = max((text.height for _, text in numbers), default=0)
    left, right, top = track.origin.real - _overhang(scale, 0), track.origin.real + track.length, track.origin.imag
    body = Box(left + 0.7, top, right + _overhang(scale, 1) - 0.7, top + 5.4 + tallest + unit.height)
    a, b, c, d = body.corners
    broken = scale.spec["broken"].raw
    right_end = tear(b, c, 0.7) if broken in ("right", "both") else [b, c]
    left_end = tear(d, a, 0.7) if broken in ("left", "both") else [d, a]
    canvas.draw(polygon(*right_end, *left_end), fill=TINT, pen=LINE)
    _draw_ticks(canvas, track, lambda at, is_long: line(at, at + (3 if is_long else 1.7) * 1j))
    for at, text in numbers:
        canvas.write(text, at + (3.9 + tallest / 2) * 1j)
    canvas.write(unit, unit.beside(complex(right - unit.width / 2, body.bottom), -1j, 0.8))
    return body.bottom


def _draw_objects(canvas: Canvas, track: _Track) -> None:
    """Lays each object as low as the others allow. Dashes lead from its ends down to the scale."""
    boxes: list[Box] = []
    for each in track.scale.objects:
        lift = 0.7j if track.scale.shape == "ruler" else 2.6j
        box = Box.around([track.point(each.start) - lift, track.point(each.end) - lift - _OBJECT * 1j])
        while any(box.grown(-0.1).overlaps(other) for other in boxes):
            box = Box.at(box.centre - (_OBJECT + 0.8) * 1j, box.width, box.height)
        boxes.append(box)
        guides = (line(box.point(x, 0.5), complex(box.point(x, 0).real, track.origin.imag)) for x in (0, 1))
        canvas.draw(*guides, pen=Pen(0.22, dashed=True))
    for each, box in zip(track.scale.objects, boxes, strict=True):
        if each.spec["shape"].raw == "pencil":
            box = _draw_pencil(canvas, box)
        else:
            canvas.draw(rectangle(box, 0.3), fill=SOFT, pen=LINE)
        canvas.write(fit(each.spec["label"], box.width - 0.8, box.height - 0.5), box.centre)


def _draw_pencil(canvas: Canvas, box: Box) -> Box:
    """Draws a pencil that points to the right, and returns the room for its label."""
    point, rubber = min(5.5, box.width / 3) / box.width, min(2.4, box.width / 6) / box.width
    shaft, tip = box.part(rubber, 0, 1 - point, 1), box.point(1, 0.5)
    canvas.draw(rectangle(box.part(0, 0, 1.5 * rubber, 1), 0.8), fill=MID, pen=LINE)
    canvas.draw(polygon(shaft.point(1, 0), tip, shaft.point(1, 1)), fill=PAPER, pen=THIN)
    canvas.draw(polygon(*(tip + 0.38 * (shaft.point(1, y) - tip) for y in (0, 1)), tip), fill=INK)
    canvas.draw(rectangle(shaft), fill=SOFT, pen=LINE)
    return shaft


def _draw_jump(canvas: Canvas, track: _Track, jump: Span) -> None:
    start, end = track.point(jump.start) - 2j, track.point(jump.end) - 2j
    rise, run = -1j * min(9, 2.5 + abs(end - start) / 4), (end - start) / 5
    way = (run - rise) / abs(run - rise)
    curve = Path(start, ((start + run + rise, end - run + rise, end - way),))
    canvas.draw(curve, pen=Pen(0.45, Tone.ACCENT))
    canvas.draw(arrow_head(end, way + 0.9 * run / abs(run) * min(0.5, abs(run) / 6), 1.9), fill=INK)
    text = label(jump.spec["label"], SMALL)
    canvas.write(text, text.beside((start + end) / 2 + 0.75 * rise, -1j, 0.9))


def _draw_mark(canvas: Canvas, tip: Point, text: Label) -> None:
    """Draws an arrow down to the scale, which is longer if its label would cover another."""
    ends = [tip - length * 1j for length in (3.6, 9, 14.4)]
    taken = canvas.taken()
    free = (end for end in ends if not any(text.box(text.beside(end, -1j, 0.6)).grown(0.3).overlaps(x) for x in taken))
    end = next(free, ends[0])
    canvas.draw(line(end, tip - 1j), pen=Pen(0.55, Tone.ACCENT))
    canvas.draw(arrow_head(tip, 1j, 1.9), fill=INK)
    canvas.write(text, text.beside(end, -1j, 0.6))
