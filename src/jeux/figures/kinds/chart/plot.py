"""Bars and lines are drawn on an upright axis, with a rule at each step."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import count, pairwise
from math import ceil, floor

from jeux.core.french import listed, number
from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, phrase, quoted, too_large
from jeux.figures.damage import stain, tear
from jeux.figures.fields import Field
from jeux.figures.figure import INK, LINE, PAPER, THIN, Pen, Tone
from jeux.figures.geometry import Box, circle, line, polygon, rectangle
from jeux.figures.kinds.chart.series import Datum
from jeux.figures.labels import SMALL, Label, evened, fit, label
from jeux.figures.signs import FILL_WORDS, FILLS

_MOST_STEPS, _USUAL_STEPS = 24, 8
_TALLEST, _WIDEST_SLOT = 30, 14
_RULE = Pen(0.16, Tone.ACCENT)
_GAP = 1.4


@dataclass(frozen=True)
class _Axis:
    low: Fraction
    high: Fraction
    step: Fraction
    is_torn: bool

    @property
    def rules(self) -> list[Fraction]:
        """Returns the values that have a rule. A tear takes away the one that it lies on."""
        values = [self.step * i for i in range(ceil(self.low / self.step), floor(self.high / self.step) + 1)]
        return [value for value in values if not (self.is_torn and value == self.low)]

    @property
    def base(self) -> Fraction:
        """Returns the value from which the bars rise or hang."""
        return self.low if self.is_torn else min(max(self.low, Fraction(0)), self.high)

    @property
    def stub(self) -> Fraction:
        """Returns the value at which a bar is torn off, which is under the first rule."""
        return self.base + self.step * Fraction(3, 5)


@dataclass(frozen=True)
class _Plot:
    axis: _Axis
    box: Box
    slot: float

    def y(self, value: Fraction) -> float:
        return self.box.bottom - self.box.height * float((value - self.axis.low) / (self.axis.high - self.axis.low))

    def x(self, rank: int) -> float:
        return self.box.left + (rank + 0.5) * self.slot


def draw_plot(canvas: Canvas, spec: Field, series: list[Datum]) -> None:
    axis, room = _read_axis(spec, series), spec.room
    numbers = _numbers(spec, axis)
    left = max((text.width + _GAP + 0.4 for text in numbers.values()), default=0)
    slot = min(_WIDEST_SLOT, (room.across - left) / len(series))
    names = evened([fit(each.name, slot - 0.6, 8, SMALL * 1.08, bold=False) for each in series])
    names = [label(each.field, min(each.size, 4)) if each.is_picture else each for each in names]
    title, caption = (label(spec[key], SMALL, width=room.across, bold=False) for key in ("title", "caption"))
    under = max(each.height + _GAP if each else 1.3 * bool(numbers) for each in names) + axis.is_torn
    over = (4.2 if spec["written"].flag else 1.3 * bool(numbers)) + (title.height + _GAP if title else 0)
    span = float(axis.high - axis.low)
    tall = min(_TALLEST, room.down - under - over - (caption.height + 0.6 if caption else 0), room.unit * span)
    if slot < 1.4 or tall < 5 or tall * float(axis.step) / span < 0.9:
        raise too_large()
    plot = _Plot(axis, Box(0, -tall, slot * len(series), 0), slot)
    _draw_rules(canvas, plot, series, spec["shape"].raw == "line")
    (_draw_line if spec["shape"].raw == "line" else _draw_bars)(canvas, plot, series)
    _draw_axes(canvas, plot)
    _draw_damage(canvas, plot, series)
    shown = _thinned(numbers, plot) if not spec["numbers"] else numbers
    for value, text in shown.items():
        canvas.write(text, text.beside(plot.y(value) * 1j, -1, _GAP + 0.2))
    for rank, (each, name) in enumerate(zip(series, names, strict=True)):
        canvas.write(name, complex(plot.x(rank), (under + _GAP + axis.is_torn) / 2))
        if spec["written"].flag and each.is_seen:
            text = label(spec.holding(number(each.value)), SMALL)
            at = text.beside(complex(plot.x(rank), plot.y(max(each.value, axis.base))), -1j, 1.2)
            canvas.draw(rectangle(text.box(at).grown(0.3)), fill=PAPER)
            canvas.write(text, at)
    canvas.write(title, complex(title.width / 2 - left, -tall - over + title.height / 2))
    canvas.write(caption, caption.beside(plot.box.point(0.5, 1), 1j, under + 0.6))
    canvas.unit, canvas.description = tall / span, _describe(spec, series, axis, list(shown))


def _read_axis(spec: Field, series: list[Datum]) -> _Axis:
    """Returns the axis. A bar that is torn off has no say in it, and a stain leaves room above what it hides."""
    values = [each.value for each in series if not each.is_torn] or [Fraction(1)]
    start = spec["torn_below"] or spec["from"]
    least = start.exact() if start else min(Fraction(0), *values)
    most = spec["to"].exact() if spec["to"] else max(least, *values)
    step = spec["step"].positive() if spec["step"] else _round_step(most - least)
    low = least if start else floor(least / step) * step
    spare = any(not each.is_seen for each in series) or most == low
    high = most if spec["to"] else (ceil(most / step) + spare) * step
    for each in series:
        if not each.is_torn:
            spec["values"].check_on_scale(each.value, low, high)
    if not 0 < (high - low) / step <= _MOST_STEPS:
        raise spec["step"].fault(
            msg("The scale cannot be cut into steps of {step}.", step=number(step)),
            msg("Change its ends or its step, so that it has from 1 to {most} steps.", most=_MOST_STEPS),
        )
    axis = _Axis(low, high, step, bool(spec["torn_below"]))
    if any(each.is_torn and each.value < axis.stub for each in series):
        raise spec["torn"].fault(
            msg("A torn bar is shorter than the stub that would be left of it."),
            msg("Make it a step high or more, or hide it with “stained”."),
        )
    return axis


def _round_step(span: Fraction) -> Fraction:
    steps = (Fraction(digit * 10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= _USUAL_STEPS * step)


def _numbers(spec: Field, axis: _Axis) -> dict[Fraction, Label]:
    field = spec["numbers"]
    if field.raw == "false" or (not field and spec.room.is_narrow):
        return {}
    is_listed = field and field.raw != "true"
    values = axis.rules
    if is_listed:
        values = [each.check_on_scale(each.exact(), axis.low, axis.high) for each in field.entries()]
    return {value: label(field.holding(number(value)), SMALL, bold=False) for value in values}


def _thinned(numbers: dict[Fraction, Label], plot: _Plot) -> dict[Fraction, Label]:
    """Keeps every number, or every second or fifth one if they are crowded."""
    step = plot.axis.step
    pitch = plot.y(Fraction(0)) - plot.y(step)
    tallest = max((text.height for text in numbers.values()), default=0)
    every = next((every for every in (1, 2, 5) if every * pitch >= tallest + 0.5), 10)
    return {value: text for value, text in numbers.items() if value / step % every == 0}


def _draw_rules(canvas: Canvas, plot: _Plot, series: list[Datum], upright_too: bool) -> None:
    box = plot.box
    canvas.draw(*(line(plot.y(at) * 1j, complex(box.right, plot.y(at))) for at in plot.axis.rules), pen=_RULE)
    xs = map(plot.x, range(len(series)) if upright_too else ())
    canvas.draw(*(line(complex(x, box.top), x) for x in xs), pen=_RULE)


def _draw_axes(canvas: Canvas, plot: _Plot) -> None:
    box, base = plot.box, plot.y(plot.axis.base) * 1j
    canvas.draw(line(box.point(0, 0), box.point(0, 1)), pen=LINE)
    if plot.axis.is_torn:
        edge = tear(box.point(0, 1) - 0.4, box.point(1, 1) + 0.2, 0.5)
        canvas.draw(polygon(*edge, edge[-1] + 0.9j, edge[0] + 0.9j), fill=PAPER)
        canvas.draw(line(*edge), pen=THIN)
    else:
        canvas.draw(line(base, base + box.width), pen=LINE)


def _draw_bars(canvas: Canvas, plot: _Plot, series: list[Datum]) -> None:
    base, half = plot.y(plot.axis.base), min(0.32 * plot.slot, 4)
    for rank, each in enumerate(series):
        top = plot.y(each.value) if each.is_seen else plot.y(plot.axis.stub) - 0.6 if each.is_torn else base
        if top != base:
            bar = Box.around(
                [complex(plot.x(rank) - half, top), complex(plot.x(rank) + half, base + 0.5 * plot.axis.is_torn)]
            )
            canvas.draw(rectangle(bar), fill=FILLS.get(each.fill or "#"), pen=LINE if half > 1.5 else THIN)


def _draw_line(canvas: Canvas, plot: _Plot, series: list[Datum]) -> None:
    points = [complex(plot.x(rank), plot.y(each.value)) if each.is_seen else None for rank, each in enumerate(series)]
    links = (line(start, end) for start, end in pairwise(points) if start is not None and end is not None)
    canvas.draw(*links, pen=Pen(min(0.7, plot.slot / 6), Tone.ACCENT))
    dots = (circle(at, min(0.75, plot.slot / 7)) for at in points if at is not None)
    canvas.draw(*dots, fill=INK, pen=Pen(0.2))


def _draw_damage(canvas: Canvas, plot: _Plot, series: list[Datum]) -> None:
    for rank, each in enumerate(series):
        x, top, half = plot.x(rank), plot.box.top, 0.46 * plot.slot
        if each.is_stained:
            canvas.draw(*stain(Box(x - half, top, x + half, plot.box.bottom)), fill=INK)
        elif each.is_torn:
            foot = plot.y(plot.axis.stub) * 1j
            corners = (complex(x - half, top), x - 0.92 * half + foot, x + 0.92 * half + foot, complex(x + half, top))
            edge = [at for start, end in pairwise(corners) for at in tear(start, end, 0.4)]
            canvas.draw(polygon(edge[0] - 0.2j, *edge, edge[-1] - 0.2j), fill=PAPER)
            canvas.draw(line(*edge), pen=THIN)


def _describe(spec: Field, series: list[Datum], axis: _Axis, numbers: list[Fraction]) -> str:
    """Gives heights in steps unless the axis is numbered, since what a step is worth may be the question."""
    is_numbered = len(numbers) > 1 or spec["written"].flag

    def words(each: Datum) -> str:
        height = number(each.value if is_numbered else (each.value - axis.base) / axis.step)
        seen = height if each.is_seen else "barre déchirée" if each.is_torn else "sous une tache"
        return phrase(quoted(each.name.text), FILL_WORDS.get(each.fill, ""), seen)

    return phrase(
        "Un diagramme à ligne brisée" if spec["shape"].raw == "line" else "Un diagramme à barres",
        quoted(spec["title"].text),
        quoted(spec["caption"].text),
        "dont le bas est déchiré" if axis.is_torn else "",
        ":" if is_numbered else "; les hauteurs, en carreaux :",
        f"{listed(map(words, series))}.",
        *(
            f"Le nombre {number(at)} est à la hauteur {number((at - axis.base) / axis.step)}."
            for at in numbers
            if not is_numbered
        ),
    )
