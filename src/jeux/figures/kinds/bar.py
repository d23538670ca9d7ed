"""This kind draws bars that are cut into parts, all on one scale."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from jeux.core import french
from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, counted, phrase, quoted
from jeux.figures.fields import Field
from jeux.figures.figure import DASHED, MARK, OUTLINE, SHADED, THIN, TINT
from jeux.figures.geometry import Box, brace, rectangle
from jeux.figures.labels import NORMAL, Label, evened, fit, label

_NARROWEST = 1.5
_BRACE = 2.2
_GAP = 2.5
_MARGIN = 0.8


@dataclass(frozen=True)
class _Part:
    spec: Field
    width: float
    repeat: int


@dataclass(frozen=True)
class _Bar:
    parts: list[_Part]
    spans: list[tuple[float, float]]
    """Each part, with its repeats, starts and ends here."""
    name: Label
    total: Label
    captions: list[Label]

    @property
    def above(self) -> float:
        return _braced([self.total])

    @property
    def below(self) -> float:
        return _braced(self.captions)


def draw(spec: Field) -> Canvas:
    bars = _lay_out(spec["bars"].entries())
    room = spec.room.down - sum(bar.above + bar.below for bar in bars) - _GAP * (len(bars) - 1)
    height = max(5, min(12 if len(bars) == 1 else 10, room / len(bars)))
    unit = bars[0].spans[-1][1] / sum(part.width * part.repeat for part in bars[0].parts)
    canvas, top = Canvas(" ".join(map(_describe, bars)), unit=unit), 0.0
    tinted = not any(part.spec["shaded"].flag for bar in bars for part in bar.parts)
    cells: list[tuple[Field, Box]] = []
    for bar in bars:
        box = Box(0, top + bar.above, bar.spans[-1][1], top + bar.above + height)
        cells += _draw_bar(canvas, bar, box, tinted)
        _annotate(canvas, bar, box)
        top = box.bottom + bar.below + _GAP
    labels = [fit(part["label"], box.width - 1, box.height - 1, 1.15 * NORMAL) for part, box in cells]
    for text, (_, box) in zip(evened(labels), cells, strict=True):
        canvas.write(text, box.centre)
    return canvas


def _lay_out(specs: list[Field]) -> list[_Bar]:
    names = evened([fit(bar["name"], 22, 10) for bar in specs])
    all_parts = [[_read_part(part) for part in bar["parts"].entries("label")] for bar in specs]
    room = specs[0].room.across - 1 - max(name.width + 2 if name else 0 for name in names)
    scale = min(room / max(sum(part.width * part.repeat for part in parts) for parts in all_parts), specs[0].room.unit)
    bars = []
    for spec, name, parts in zip(specs, names, all_parts, strict=True):
        _check_widths(parts, scale)
        spans = list(pairwise(accumulate((part.width * part.repeat * scale for part in parts), initial=0.0)))
        captions = [
            fit(part.spec["caption"], _caption_room(parts, spans, i), 12, bold=False) for i, part in enumerate(parts)
        ]
        bars.append(_Bar(parts, spans, name, label(spec["total"], width=room), evened(captions)))
    return bars


def _read_part(spec: Field) -> _Part:
    return _Part(spec, spec["width"].size(), spec["repeat"].whole(1, 40, default=1))


def _check_widths(parts: list[_Part], scale: float) -> None:
    for part in parts:
        if part.width * scale < _NARROWEST:
            raise part.spec.fault(
                msg("This part of the bar is too narrow to be seen."),
                msg("Widen it, or cut the bar into fewer parts."),
            )


def _caption_room(parts: list[_Part], spans: list[tuple[float, float]], index: int) -> float:
    """Returns a caption's width: it may reach the middle of a neighbour that has none, but not pass the bar."""

    def spare(i: int) -> float:
        is_free = 0 <= i < len(parts) and not parts[i].spec["caption"].raw
        return (spans[i][1] - spans[i][0]) / 2 if is_free else 0

    start, end = spans[index]
    return end - start + 2 * min(spare(index - 1), spare(index + 1)) - 1


def _braced(labels: list[Label]) -> float:
    """Returns the height that these labels take, with their brace."""
    return max(each.height + _BRACE + 2 * _MARGIN if each else 0 for each in labels)


def _draw_bar(canvas: Canvas, bar: _Bar, box: Box, tinted: bool) -> list[tuple[Field, Box]]:
    """Draws a bar, and returns the box of each part and repeat, for its label."""
    cells = []
    for part, (start, end) in zip(bar.parts, bar.spans, strict=True):
        span, count = Box(start, box.top, end, box.bottom), part.repeat
        cells += [(part.spec, span.part(i / count, 0, (i + 1) / count, 1)) for i in range(count)]
    shaded = [cell for part, cell in cells if part["shaded"].flag]
    solid = [cell for part, cell in cells if not part["dashed"].flag]
    canvas.draw(*map(rectangle, solid if tinted else shaded), fill=TINT if tinted else SHADED)
    canvas.draw(*(rectangle(cell) for part, cell in cells if part["dashed"].flag), pen=DASHED)
    canvas.draw(*map(rectangle, solid), pen=THIN)
    spans = [span for part, span in zip(bar.parts, bar.spans, strict=True) if not part.spec["dashed"].flag]
    canvas.draw(*(rectangle(Box(start, box.top, end, box.bottom)) for start, end in spans), pen=OUTLINE)
    return cells


def _annotate(canvas: Canvas, bar: _Bar, box: Box) -> None:
    canvas.write(bar.name, bar.name.beside(box.point(0, 0.5), -1, 2))
    braced = [(bar.total, (box.left, box.right), box.top, -1)]
    braced += [(text, span, box.bottom, 1) for text, span in zip(bar.captions, bar.spans, strict=True)]
    for text, (start, end), y, down in braced:
        if text:
            y += down * 1.2 * _MARGIN
            canvas.draw(brace(complex(start + 0.4, y), complex(end - 0.4, y), down * _BRACE), pen=MARK)
            canvas.write(text, text.beside(complex((start + end) / 2, y), down * 1j, _BRACE + 0.8 * _MARGIN))


def _describe(bar: _Bar) -> str:
    def describe(part: _Part) -> str:
        caption = part.spec["caption"].text
        return phrase(
            counted(part.repeat, "part"),
            french.agreeing("coloriée", part.repeat) if part.spec["shaded"].flag else "",
            f"de largeur {french.typeset(f'{part.width:.2g}')}"
            if any(other.width != part.width for other in bar.parts)
            else "",
            quoted(part.spec["label"].text),
            caption and f"({caption})",
        )

    total = bar.total.text and f"de {quoted(bar.total.text)} en tout"
    return f"{phrase('Une barre', quoted(bar.name.text), total)} : {french.listed(map(describe, bar.parts))}."
