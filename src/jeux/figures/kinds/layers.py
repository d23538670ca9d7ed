"""This kind draws sheets, strips and discs that are laid on each other."""

from cmath import rect
from dataclasses import dataclass
from math import hypot, radians

from jeux.core.french import listed
from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.figures.canvas import Canvas, phrase, quoted, too_large
from jeux.figures.fields import Field, grid_word
from jeux.figures.figure import LINE, MID, OUTLINE, PAPER, SOFT, TINT, Fill, Tone
from jeux.figures.geometry import Box, Path, Point, circle, polygon
from jeux.figures.labels import NORMAL, SMALL, label
from jeux.figures.signs import FILL_WORDS, FILLS, read_fill

_TINTS = (TINT, SOFT, PAPER, MID)
_WIDEST, _TALLEST = 62, 36
_THINNEST = 1
_SAMPLES = 12
_MOST_CELLS = 900


@dataclass(frozen=True)
class _Sheet:
    spec: Field
    centre: Point
    half: Point
    """This is half of the width and half of the height, before the sheet is turned."""
    turn: Point
    is_disc: bool
    tint: Fill

    @property
    def outline(self) -> Path:
        if self.is_disc:
            return circle(self.centre, self.half.real)
        corners = Box.at(0, 2 * self.half.real, 2 * self.half.imag).corners
        return polygon(*(self.centre + corner * self.turn for corner in corners))

    @property
    def samples(self) -> list[Point]:
        """Returns points that are spread over the sheet, more of them along its length."""
        ratio = min(max((self.half.real / self.half.imag) ** 0.5, 1 / 3), 3)
        across, down = round(_SAMPLES * ratio) | 1, round(_SAMPLES / ratio) | 1
        xs, ys = ([(2 * i + 1) / count - 1 for i in range(count)] for count in (across, down))
        points = (self.centre + complex(x * self.half.real, y * self.half.imag) * self.turn for x in xs for y in ys)
        return [point for point in points if not self.is_disc or self.depth(point) > 0]

    def depth(self, point: Point) -> float:
        """Returns how far inside the sheet a point lies. Outside, this is its distance, as a negative number."""
        at = (point - self.centre) / self.turn
        if self.is_disc:
            return self.half.real - abs(at)
        x, y = self.half.real - abs(at.real), self.half.imag - abs(at.imag)
        return -hypot(x, y) if x < 0 > y else min(x, y)


def draw(spec: Field) -> Canvas:
    sheets, room = _read(spec), spec.room
    box = Box.around(point for sheet in sheets for point in sheet.outline.points)
    scale = min(min(room.across, _WIDEST) / box.width, min(room.down, _TALLEST) / box.height, room.unit)
    for sheet in sheets:
        if 2 * min(sheet.half.real, sheet.half.imag) * scale < _THINNEST:
            raise too_large(sheet.spec.where)
    canvas = Canvas(_describe(sheets), *_seen_cells(sheets, box), unit=scale)
    has_fills = any(sheet.spec["fill"] for sheet in sheets)
    for sheet in sheets:
        fill = FILLS[read_fill(sheet.spec["fill"])] if has_fills else sheet.tint
        canvas.draw(sheet.outline.mapped(lambda at: at * scale), fill=fill, pen=LINE if room.is_narrow else OUTLINE)
    for rank, sheet in enumerate(sheets):
        if sheet.spec["label"].text:
            _write_label(canvas, sheet, sheets[rank + 1 :], scale)
    return canvas


def _read(spec: Field) -> list[_Sheet]:
    """Returns the sheets from the bottom up. A tint goes by the place in the list, so that it tells nothing."""
    sheets = [_sheet(each, _TINTS[i % len(_TINTS)]) for i, each in enumerate(spec["sheets"].entries())]
    if not spec["order"]:
        ranks = [each.spec["rank"].number() if each.spec["rank"] else 0 for each in sheets]
        return [sheets[i] for i in sorted(range(len(sheets)), key=ranks.__getitem__)]
    order, names = [each.filled for each in spec["order"].entries()], [each.spec["label"].filled for each in sheets]
    if sorted(order) != sorted(set(names)) or len(order) != len(sheets):
        raise spec["order"].fault(
            msg("“order” does not name each sheet once."),
            msg("Give each sheet a label of its own, and list them from the bottom up."),
        )
    return [sheets[names.index(name)] for name in order]


def _sheet(spec: Field, tint: Fill) -> _Sheet:
    at = spec["at"].position()
    if spec.one_of("size", "radius") == "radius":
        return _Sheet(spec, at, spec["radius"].size() * (1 + 1j), 1, True, tint)
    half = complex(*(each.size() for each in spec["size"].entries())) / 2
    turn = rect(1, -radians(spec["angle"].number(-360, 360))) if spec["angle"] else 1
    return _Sheet(spec, at + half.conjugate(), half, turn, False, tint)


def _seen_cells(sheets: list[_Sheet], box: Box) -> list[str]:
    """Returns the grid of the sheets that are on top, if all are upright rectangles on whole numbers."""
    corners = [point for sheet in sheets for point in sheet.outline.points]
    is_whole = all(value.is_integer() for at in corners for value in (round(at.real, 9), round(at.imag, 9)))
    if not is_whole or any(sheet.turn != 1 for sheet in sheets) or box.width * box.height > _MOST_CELLS:
        return []

    def seen(x: int, y: int) -> str:
        at = box.point(0, 0) + complex(x + 0.5, y + 0.5)
        top = next((sheet.spec for sheet in reversed(sheets) if sheet.depth(at) > 0), None)
        return "_" if top is None else top["label"].filled or read_fill(top["fill"])

    return [grid_word([seen(x, y) for x in range(round(box.width))] for y in range(round(box.height)))]


def _write_label(canvas: Canvas, sheet: _Sheet, above: list[_Sheet], scale: float) -> None:
    """Writes the label where the sheet is seen the most widely."""

    def room(at: Point) -> float:
        return min([sheet.depth(at), *(-other.depth(at) for other in above)]) * scale

    best = max(sheet.samples, key=lambda at: room(at) - 1e-3 * abs(at - sheet.centre) * scale)
    for step in (0.8, 0.4, 0.2):
        best = max(
            (best + complex(x, y) * step / scale for x in (0, -1, 1) for y in (0, -1, 1)),
            key=lambda at: round(room(at), 6),
        )
    for size in (NORMAL, SMALL):
        text = label(sheet.spec["label"], size)
        box = text.box(best * scale)
        rim = (box.point(x / 2, y / 2) / scale for x in range(3) for y in range(3))
        if all(room(at) > (-0.3 if text.is_picture else 0.3) for at in rim):
            canvas.write(text, best * scale, Tone.ON_ACCENT if read_fill(sheet.spec["fill"]) == "##" else Tone.INK)
            return
    raise text.field.fault(
        msg("Too little of the sheet “{label}” is seen to write its label.", label=excerpt(text.text)),
        msg("Move it, or the sheets that lie on it."),
    )


def _describe(sheets: list[_Sheet]) -> str:
    """Names the sheets from left to right, and says which is seen to cover which, since their order is the question."""
    named = sorted(sheets, key=lambda sheet: (sheet.centre.real, sheet.centre.imag))
    names = {id(each): quoted(each.spec["label"].text) or f"n° {rank}" for rank, each in enumerate(named, 1)}

    def words(sheet: _Sheet) -> str:
        look = FILL_WORDS[read_fill(sheet.spec["fill"])] if sheet.spec["fill"] else ""
        return phrase("le disque" if sheet.is_disc else "la feuille", names[id(sheet)], look)

    covers = set()
    for rank, sheet in enumerate(sheets):
        for at in sheet.samples[::2]:
            over = [other for other in sheets[rank + 1 :] if other.depth(at) > 0]
            if len(over) == 1:
                covers.add(f"{names[id(over[0])]} passe sur {names[id(sheet)]}")
    return phrase(
        f"Des formes posées les unes sur les autres : {listed(map(words, named))}.",
        f"On voit que {listed(sorted(covers))}." if covers else "",
    )
