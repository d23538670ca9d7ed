"""A pictogram has a row of symbols for each value. Discs may be cut into quarters, and emoji stay whole."""

from fractions import Fraction
from math import ceil, pi, tau

from jeux.core.french import listed, number
from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, phrase, quoted, too_large
from jeux.figures.damage import stain
from jeux.figures.fields import Field
from jeux.figures.figure import INK, LINE, MID, THIN, TINT
from jeux.figures.geometry import Box, Point, arc, circle, line, rectangle, sector
from jeux.figures.kinds.chart.series import Datum
from jeux.figures.labels import SMALL, evened, fit, label

_SMALLEST, _LARGEST = 2.4, 7.5
_SIZE = 3.5


def draw_pictogram(canvas: Canvas, spec: Field, series: list[Datum]) -> None:
    counts, room = [_count(spec, each) for each in series], spec.room
    longest = max(ceil(count) if each.is_seen else 3 for each, count in zip(series, counts, strict=True)) or 1
    legend = label(spec["legend"].holding(spec["legend"].raw and f"= {spec['legend'].raw}"), _SIZE, bold=False)
    title = label(spec["title"], SMALL, width=room.across, bold=False)
    caption = label(spec["caption"], SMALL, width=room.across, bold=False)
    left = max(label(each.name, _SIZE).width + 3 if each.name.raw else 0 for each in series)
    down = room.down - sum(text.height + 1.2 for text in (title, caption) if text) - 1.2 * bool(legend)
    pitch = min(_LARGEST, (room.across - left - 2) / longest, room.unit, min(down, 38) / (len(series) + bool(legend)))
    if pitch < _SMALLEST:
        raise too_large()
    tall = max(pitch, min(6, down / (len(series) + bool(legend))))
    frame = Box(-left, 0, longest * pitch + 2, len(series) * tall)
    canvas.draw(rectangle(Box(-left, 0, 0, frame.bottom)), fill=TINT, pen=THIN)
    canvas.draw(*(line(complex(-left, i * tall), complex(frame.right, i * tall)) for i in range(len(series))), pen=THIN)
    canvas.draw(rectangle(frame), pen=LINE)
    names = evened([fit(each.name, left, tall - 0.2, _SIZE) for each in series])
    for rank, (each, count, name) in enumerate(zip(series, counts, names, strict=True)):
        middle = (rank + 0.5) * tall * 1j
        canvas.write(name, middle - left / 2)
        if each.is_stained:
            canvas.draw(*stain(Box.at(middle + frame.right / 2, frame.right - 1, tall)), fill=INK)
        for i in range(ceil(count) if each.is_seen else 0):
            _draw_symbol(canvas, spec, middle + 1 + (i + 0.5) * pitch, pitch, min(count - i, Fraction(1)))
    canvas.write(title, title.beside(frame.point(0.5, 0), -1j, 1.2))
    foot = frame.point(0.5, 1)
    if legend:
        foot += (1.2 + tall) * 1j
        _draw_symbol(canvas, spec, foot - tall / 2 * 1j - legend.width / 2 - 0.4, pitch, Fraction(1))
        canvas.write(legend, foot - tall / 2 * 1j + pitch / 2 + 0.4)
    canvas.write(caption, caption.beside(foot, 1j, 1.2))
    canvas.unit, canvas.description = pitch, _describe(spec, series, counts)


def _count(spec: Field, datum: Datum) -> Fraction:
    """Returns how many symbols stand for the value."""
    count = datum.value / (spec["step"].positive() if spec["step"] else 1)
    if spec["symbol"] and not label(spec["symbol"]).is_picture:
        raise spec["symbol"].fault(msg("The symbol is not one emoji."), msg("Paste one emoji, such as 🐉."))
    if count < 0 or (count * (1 if spec["symbol"] else 4)).denominator != 1:
        raise spec["values"].fault(
            msg("The value {value} cannot be drawn with these symbols.", value=number(datum.value)),
            msg("Change it, or “step”: emoji are drawn whole, and discs whole or by quarters."),
        )
    return count


def _draw_symbol(canvas: Canvas, spec: Field, centre: Point, pitch: float, share: Fraction) -> None:
    if spec["symbol"]:
        canvas.stamp(spec["symbol"].text, Box.at(centre, 0.92 * pitch, 0.92 * pitch))
    else:
        rim = arc(centre, 0.38 * pitch, -pi / 2, -tau * float(share))
        canvas.draw(circle(centre, 0.38 * pitch) if share == 1 else sector(centre, rim), fill=MID, pen=LINE)


def _describe(spec: Field, series: list[Datum], counts: list[Fraction]) -> str:
    symbol = spec["symbol"].text or "●"
    rows = (
        phrase(quoted(each.name.text), f"{number(count)} {symbol}" if each.is_seen else "sous une tache")
        for each, count in zip(series, counts, strict=True)
    )
    return phrase(
        f"{phrase('Un pictogramme', quoted(spec['title'].text), quoted(spec['caption'].text))} : {listed(rows)}.",
        spec["legend"].text and f"Un {symbol} vaut {spec['legend'].text}.",
    )
