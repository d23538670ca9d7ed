"""This kind draws a sheet that is folded step by step and then punched or cut, or that sheet once it is opened.

sheet   the folds and the cuts are worked out
"""

from collections import Counter
from collections.abc import Callable, Sequence

from jeux.core.french import listed
from jeux.figures.canvas import Canvas, phrase, too_large
from jeux.figures.fields import Field
from jeux.figures.figure import INK, LINE, PAPER, SOFT, Fill, Pen, Texture, Tone
from jeux.figures.geometry import Box, Path, Point, Segment, between, distance, line, polygon, sides, unit
from jeux.figures.kinds.fold.sheet import Fold, Sheet, read_sheet, rounded_off
from jeux.figures.signs import arrow_head

_GAP = 6
_LONGEST, _SHORTEST = 30, 8
_CUT_PAPER = Fill(Tone.SOFT, Texture.DOTS)
_FOLD_WORDS = {
    "left": "la moitié gauche sur la droite",
    "right": "la moitié droite sur la gauche",
    "top": "le haut sur le bas",
    "bottom": "le bas sur le haut",
    "top-left": "le coin en haut à gauche sur le coin opposé",
    "top-right": "le coin en haut à droite sur le coin opposé",
    "bottom-left": "le coin en bas à gauche sur le coin opposé",
    "bottom-right": "le coin en bas à droite sur le coin opposé",
}

_Place = Callable[[Point], Point]


def draw(spec: Field) -> Canvas:
    sheet, room, is_open = read_sheet(spec), spec.room, spec["open"].flag
    shown = sheet.outlines[:1] if is_open else sheet.outlines
    boxes = [Box.around(outline) for outline in shown]
    longest = max(boxes[0].width, boxes[0].height)
    across = (room.across - 0.6 * (not is_open) - _GAP * (len(boxes) - 1)) / sum(box.width for box in boxes)
    scale = min(across, (room.down - 1.6 * (not is_open)) / boxes[0].height, _LONGEST / longest, room.unit)
    if scale * longest < _SHORTEST:
        raise too_large()
    canvas, left = Canvas(_describe(sheet, is_open), *sheet.words(is_open), unit=scale), 0.0
    for step, (outline, box) in enumerate(zip(shown, boxes, strict=True)):
        place = _placing(box.point(0, 0.5), left, scale)
        _draw_paper(canvas, sheet, outline, place)
        if is_open:
            _draw_cuts(canvas, outline, sheet.opened(), place)
        else:
            _draw_step(canvas, sheet, step, place)
        if step:
            canvas.draw(arrow_head(left - _GAP / 2 + 1.1, 1, 2.2), fill=INK)
        left += box.width * scale + _GAP
    return canvas


def _placing(anchor: Point, left: float, scale: float) -> _Place:
    return lambda at: left + (at - anchor) * scale


def _draw_paper(canvas: Canvas, sheet: Sheet, outline: list[Point], place: _Place) -> None:
    """Draws the paper. One that is cut has a texture, which tells it from the holes where there is no colour."""
    path = polygon(*map(place, outline))
    canvas.draw(path, fill=_CUT_PAPER if sheet.is_cut else SOFT)
    if sheet.spec["ruled"].flag:
        canvas.draw(*(line(*map(place, rule)) for rule in sheet.rules(outline)), pen=Pen(0.14, Tone.ACCENT))
    canvas.draw(path, pen=Pen(0.35) if sheet.spec.room.is_narrow else LINE)


def _draw_step(canvas: Canvas, sheet: Sheet, step: int, place: _Place) -> None:
    outline = sheet.outlines[step]
    creases = [side for side in sides(outline) if any(fold.holds(side) for fold in sheet.folds[:step])]
    canvas.draw(*(line(*map(place, side)) for side in creases), pen=Pen(0.9))
    if step < len(sheet.folds):
        _draw_fold(canvas, sheet.folds[step], sheet.outlines[step + 1], place)
    else:
        _draw_cuts(canvas, outline, sheet.removed, place)
        canvas.draw(*(line(*map(place, cut)) for cut in sheet.scissors), pen=Pen(0.5, dashed=True))


def _draw_fold(canvas: Canvas, fold: Fold, kept: list[Point], place: _Place) -> None:
    """Draws the crease to come, and an arrow from the half that moves to the half that stays."""
    canvas.draw(*(line(*map(place, side)) for side in sides(kept) if fold.holds(side)), pen=Pen(0.35, dashed=True))
    middle = sum(kept) / len(kept)
    start, end = place(fold.mirrored(middle)), place(middle)
    bulge = (end - start) * (-0.4j if (end - start).real > -1e-6 else 0.4j)
    head, pull = min(2, abs(end - start) / 2.6), between(start, end, 0.7) + bulge
    curve = Path(start, ((between(start, end, 0.25) + bulge, pull, end + 0.7 * head * unit(pull - end)),))
    canvas.draw(curve, pen=Pen(0.5, Tone.ACCENT))
    canvas.draw(arrow_head(end, end - pull, head), fill=INK)


def _draw_cuts(canvas: Canvas, outline: list[Point], removed: Sequence[list[Point]], place: _Place) -> None:
    """Whitens what is removed, with the edge of the sheet there, and then draws the new edges."""

    def lines(edges: list[Segment]) -> list[Path]:
        return [line(place(start), place(end)) for start, end in edges]

    edges = [side for piece in removed for side in sides(piece) if abs(side[1] - side[0]) > 1e-6]
    uses = Counter(frozenset(map(rounded_off, side)) for side in edges)
    outer = [side for side in edges if any(max(distance(at, rim) for at in side) < 1e-6 for rim in sides(outline))]
    inner = [side for side in edges if side not in outer and uses[frozenset(map(rounded_off, side))] == 1]
    for piece in removed:
        canvas.draw(polygon(*map(place, piece)), fill=PAPER, pen=Pen(0.1, Tone.PAPER))
    for start, end in outer:
        a, b = place(start), place(end)
        normal, reach = 0.5j * unit(b - a), 0.5 * unit(b - a)
        a, b = a - reach * (rounded_off(start) in outline), b + reach * (rounded_off(end) in outline)
        canvas.draw(polygon(a - normal, b - normal, b + normal, a + normal), fill=PAPER)
    canvas.draw(*lines(inner), pen=Pen(0.35))


def _describe(sheet: Sheet, is_open: bool) -> str:
    whole, box = Box.around(sheet.outlines[0]), Box.around(sheet.outlines[0 if is_open else -1])

    def place(at: Point) -> str:
        return f"({round(at.real - box.left, 1):g} ; {round(box.bottom - at.imag, 1):g})"

    holes = sheet.opened_holes() if is_open else sheet.holes
    things = [f"un trou en {place(at)}" for at in holes]
    cuts = sheet.opened()[len(sheet.holes) << len(sheet.folds) :] if is_open else sheet.removed[len(holes) :]
    things += [f"une découpe de sommets {', '.join(map(place, piece))}" for piece in cuts]
    things += [f"un coup de ciseaux de {place(start)} à {place(end)}" for start, end in sheet.scissors if not is_open]
    folds = ", puis ".join(_FOLD_WORDS[fold.name] for fold in sheet.folds)
    return phrase(
        f"Une feuille {'dépliée ' * is_open}de {whole.width:g} sur {whole.height:g}.",
        "" if is_open else f"On rabat {folds}.",
        f"Son coin en bas à gauche est alors en (0 ; 0). Il y a {listed(things)}." if things else "",
    )
