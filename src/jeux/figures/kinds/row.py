"""This kind draws chests, doors, jugs, dice, beads, cards and bags side by side, with or without captions."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import pi

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, phrase, quoted, too_large
from jeux.figures.fields import Field, grid_word
from jeux.figures.figure import (
    ACCENT,
    INK,
    LINE,
    MARK,
    MID,
    PAPER,
    SHADED,
    SOFT,
    THIN,
    TINT,
    Fill,
    Pen,
    Room,
    Tone,
)
from jeux.figures.geometry import Box, Path, arc, circle, clip, ellipse, line, polygon, rectangle
from jeux.figures.labels import LARGE, NORMAL, SMALL, Label, evened, fit, label, sizes
from jeux.figures.marbles import COLOURS, Marbles, draw_bag
from jeux.figures.signs import PIPS

_MOST_ITEMS = 16
_SMALLEST = 3.5
_ELLIPSIS = 6
_PADDING = 1
_POINTER = 2
_CAPTION_GAP = 1.2
_SHAPES_WITH = {"shaded": ("bead", "card", "die"), "dark": ("bead", "card", "die"), "filled": ("jug",)}
_SHAPES_WITH |= dict.fromkeys(COLOURS, ("bag",))


@dataclass(frozen=True)
class _Look:
    fill: Fill
    has_label: bool
    label_width: float
    """No tag is narrower than this, so that all those of a row can hold a word."""
    pips: int
    filled: float
    marbles: Marbles
    fullest: int
    """The fullest bag of the row holds so many marbles."""


@dataclass(frozen=True)
class _Prop:
    """A prop is an object that can stand in a row. `draw` fills a box with it, and returns the room for its label."""

    name: str
    width: float
    height: float
    """The prop has this size, in millimetres, when there is room."""
    draw: Callable[[Canvas, Box, _Look], Box]


@dataclass(frozen=True)
class _Item:
    spec: Field
    shape: str
    size: float
    """The size is a share of that of the largest item."""

    @property
    def prop(self) -> _Prop | None:
        return _PROPS.get(self.shape)

    @property
    def extent(self) -> complex:
        """Returns the width and the height, when there is room."""
        if self.shape == "ellipsis":
            return complex(_ELLIPSIS, 0)
        if self.prop:
            return complex(self.prop.width, self.prop.height) * self.size
        text = label(self.spec["label"], LARGE)
        return (15 + 15j if text.is_picture else complex(max(text.width + 0.5, 6), 12)) * self.size


def draw(spec: Field) -> Canvas:
    items = _read(spec)
    captions = _captions(items, spec.room)
    panel = max(each.height for each in captions) + 2 * _PADDING if any(captions) else 0
    boxes, slots, scale = _arrange(items, captions, spec.room, panel and panel + _POINTER + 1)
    description = f"De gauche à droite : {' ; '.join(map(_describe, items))}."
    counts = [Marbles.of(item.spec).counts for item in items]
    word = grid_word(counts) if any(map(any, counts)) else grid_word([map(_word, items)])
    canvas = Canvas(description, word, unit=scale)
    _draw_thread(canvas, items, boxes)
    _draw_items(canvas, items, boxes)
    for caption, box, slot in zip(captions, boxes, slots, strict=True):
        if caption:
            bubble = Box.at(complex(box.centre.real, _POINTER + 0.6 + panel / 2), slot - _CAPTION_GAP, panel)
            canvas.draw(_bubble(bubble), fill=TINT, pen=MARK)
            canvas.write(caption, bubble.centre)
    return canvas


def _read(spec: Field) -> list[_Item]:
    entries = spec["items"].entries("label", _MOST_ITEMS)
    if isinstance(spec["items"].value, str):
        entries = [_signed(entry) for entry in entries]
    largest = max(entry["size"].size() for entry in entries)
    items = []
    for entry in entries:
        shape = "ellipsis" if entry["label"].text == "…" else entry["shape"].raw or spec["shape"].raw
        for key, shapes in _SHAPES_WITH.items():
            if entry[key] and shape not in shapes:
                raise entry[key].fault(
                    msg("“{key}” only applies to these shapes: {shapes}.", key=key, shapes=shapes),
                    msg("Remove it, or change the item’s shape."),
                )
        items.append(_Item(entry, shape, entry["size"].size() / largest))
    return items


def _signed(cell: Field) -> Field:
    """Returns the item that a cell of a grid word stands for: `.` is blank, `#` is shaded and `##` is black."""
    word = cell.filled
    look = {"dark": "true"} if word.startswith("##") else {"shaded": "true"} if word.startswith("#") else {}
    return cell.holding({"label": "" if word == "." else word.lstrip("#"), "word": word, **look})


def _word(item: _Item) -> str:
    spec = item.spec
    sign = "##" if spec["dark"].flag else "#" if spec["shaded"].flag else "."
    return spec["word"].raw or spec["label"].filled or sign


def _captions(items: list[_Item], room: Room) -> list[Label]:
    """Returns the captions at the largest size that leaves the items half of the height, or else at the smallest."""
    ellipses = sum(item.shape == "ellipsis" for item in items)
    slot = (room.across - ellipses * (_ELLIPSIS + _CAPTION_GAP)) / max(1, len(items) - ellipses)
    width = min(slot, 50) - _CAPTION_GAP - 2 * _PADDING
    fields = [item.spec["caption"] for item in items]
    for size in sizes(NORMAL):
        captions = [label(field, size, width=width, bold=False) for field in fields]
        if all(each.width <= width and each.height <= 17 for each in captions):
            return captions
    return [fit(field, max(width, 0), 28, SMALL, bold=False) for field in fields]


def _arrange(
    items: list[_Item], captions: list[Label], room: Room, below: float
) -> tuple[list[Box], list[float], float]:
    """Returns each item's box, standing on y = 0, the width of its slot, caption included, and the scale."""
    extents = [item.extent for item in items]
    bubble = max(each.width for each in captions) + 2 * _PADDING + _CAPTION_GAP
    gap = 0.7 if all(item.shape in ("bead", "ellipsis") for item in items) else 3
    scale = min(1, (room.down - below) / max(1, *(extent.imag for extent in extents)), room.unit)
    least_gap, smallest = (0.4, 0.55 * _SMALLEST) if room.is_narrow else (0.7, _SMALLEST)
    if scale <= 0.1:
        raise too_large()
    while scale > 0.1:
        slots = [
            max(extent.real * scale + max(gap * scale, least_gap), bubble if caption else 0)
            for extent, caption in zip(extents, captions, strict=True)
        ]
        if sum(slots) <= room.across + 0.5:
            break
        scale *= 0.98
    boxes = []
    for item, extent, slot, right in zip(items, extents, slots, accumulate(slots), strict=True):
        width, tall = extent.real * scale, extent.imag * scale
        if item.shape != "ellipsis" and tall < (smallest if item.shape in ("bead", "") else 2 * smallest):
            raise too_large(item.spec.where)
        boxes.append(Box.at(complex(right - slot / 2, -tall / 2), width, tall))
    return boxes, slots, scale


def _draw_thread(canvas: Canvas, items: list[_Item], boxes: list[Box]) -> None:
    """Strings together the beads that follow each other."""
    beads = [box if item.shape == "bead" else None for item, box in zip(items, boxes, strict=True)]
    pairs = [(a, b) for a, b in pairwise(beads) if a and b]
    canvas.draw(*(line(a.centre, b.centre) for a, b in pairs), pen=LINE)


def _draw_items(canvas: Canvas, items: list[_Item], boxes: list[Box]) -> None:
    faces = [item.spec["label"].text for item in items if item.shape == "die"]
    has_pips = all(face in tuple("123456") for face in faces if face.isdecimal())
    middle = max((box.centre.imag for box in boxes if box.height), default=0) * 1j
    widest = max(label(item.spec["label"], 1.1 * SMALL).width for item in items)
    fullest = max(sum(Marbles.of(item.spec).counts) for item in items)
    pending = []
    for item, box in zip(items, boxes, strict=True):
        if item.shape == "ellipsis":
            dots = (box.centre.real + middle + i * box.width / 3.3 for i in (-1, 0, 1))
            canvas.draw(*(circle(at, box.width / 12) for at in dots), fill=INK)
        elif room := _draw_item(canvas, item, box, has_pips, widest, fullest):
            pending.append((item, room, fit(item.spec["label"], room.width, room.height, LARGE)))
    for (item, room, _), text in zip(pending, evened([text for *_, text in pending]), strict=True):
        canvas.write(text, room.centre, Tone.PAPER if item.spec["dark"].flag else Tone.INK)


def _draw_item(canvas: Canvas, item: _Item, box: Box, has_pips: bool, label_width: float, fullest: int) -> Box | None:
    """Draws an item, and returns the room for its label, or None if pips stand for it."""
    if item.prop is None:
        return box
    spec, text = item.spec, item.spec["label"].text
    look = _Look(
        fill=INK if spec["dark"].flag else SHADED if spec["shaded"].flag else PAPER,
        has_label=bool(text),
        label_width=label_width,
        pips=int(text) if item.shape == "die" and has_pips and text.isdecimal() else 0,
        filled=spec["filled"].number(0, 1) if spec["filled"] else 0,
        marbles=Marbles.of(spec),
        fullest=fullest,
    )
    room = item.prop.draw(canvas, box, look)
    return None if look.pips else box if (item.shape, text) == ("bead", "?") else room


def _bubble(box: Box) -> Path:
    """Returns a rounded box that points up at its item."""
    outline, tip = rectangle(box, 1.6), box.point(0.5, 0)
    half = min(1.6, box.width / 8)
    pointer = ((tip - half,), (tip - 0.8j * _POINTER,), (tip + half,))
    return Path(outline.start, (outline.steps[0], *pointer, *outline.steps[1:]), closed=True)


def _describe(item: _Item) -> str:
    spec = item.spec
    if item.shape == "ellipsis":
        return "et ainsi de suite"
    return phrase(
        item.prop.name if item.prop else "",
        "en noir" if spec["dark"].flag else "en couleur" if spec["shaded"].flag else "",
        f"pleine à {spec['filled'].number(0, 1) * 100:.0f} %" if spec["filled"] else "",
        quoted(spec["label"].text),
        (marbles := Marbles.of(spec).words) and f"qui contient {marbles}",
        spec["caption"].text and f"avec l'inscription {quoted(spec['caption'].text)}",
    )


def _into(box: Box, *paths: Path) -> list[Path]:
    """Stretches paths from the unit square over the box."""
    return [path.mapped(lambda point: box.point(point.real, point.imag)) for path in paths]


def _tag(canvas: Canvas, box: Box, look: _Look, widest: float) -> Box:
    box = Box.at(box.centre, min(max(box.width, look.label_width + 1.8), widest), box.height)
    if look.has_label:
        canvas.draw(rectangle(box, 1.2), fill=PAPER, pen=THIN)
    return Box.at(box.centre, box.width - 1.4, box.height - 0.7)


def _chest(canvas: Canvas, box: Box, look: _Look) -> Box:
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
    return _tag(canvas, box.part(0.28, 0.5, 0.72, 0.9), look, box.width)


def _arch(box: Box) -> Path:
    radius = box.width / 2
    top = arc(complex(box.centre.real, box.top + radius), radius, pi, pi)
    return Path(top.start, (*top.steps, (box.point(1, 1),), (box.point(0, 1),)), closed=True)


def _door(canvas: Canvas, box: Box, look: _Look) -> Box:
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
    return _tag(canvas, leaf.part(0.14, 0.17, 0.86, 0.54), look, box.width)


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


def _jug(canvas: Canvas, box: Box, look: _Look) -> Box:
    body, handle = _into(box, _JUG, _HANDLE)
    canvas.draw(handle, pen=Pen(box.width / 14 + 2 * LINE.width))
    canvas.draw(handle, pen=Pen(box.width / 14, Tone.PAPER))
    canvas.draw(body, fill=PAPER)
    if look.filled > 0.01:
        water = clip(body.points, box.part(-1, 1 - 0.88 * look.filled, 2, 2).corners)
        canvas.draw(polygon(*water), fill=SHADED, pen=THIN)
    canvas.draw(body, pen=LINE)
    return _tag(canvas, box.part(0.1, 0.5, 0.7, 0.82), look, 0.8 * box.width)


def _die(canvas: Canvas, box: Box, look: _Look) -> Box:
    canvas.draw(rectangle(box, box.width / 5), fill=SOFT, pen=LINE)
    face = box.part(0, 0, 0.92, 0.92)
    canvas.draw(rectangle(face, box.width / 5), fill=look.fill, pen=LINE)
    pips = (circle(face.centre + at * face.width * 0.255, face.width * 0.09) for at in PIPS.get(look.pips, []))
    canvas.draw(*pips, fill=PAPER if look.fill == INK else INK)
    return face.part(0.08, 0.08, 0.92, 0.92)


def _bead(canvas: Canvas, box: Box, look: _Look) -> Box:
    canvas.draw(ellipse(box), fill=look.fill, pen=LINE)
    if not look.has_label:
        gleam = arc(box.centre, box.width * 0.32, 1.1 * pi, 0.3 * pi)
        canvas.draw(gleam, pen=Pen(box.width / 14, Tone.SOFT if look.fill == PAPER else Tone.PAPER))
    return box.part(0.11, 0.11, 0.89, 0.89)


def _card(canvas: Canvas, box: Box, look: _Look) -> Box:
    canvas.draw(rectangle(box, box.width / 8), fill=TINT, pen=LINE)
    face = box.grown(-box.width / 11)
    canvas.draw(rectangle(face, box.width / 14), fill=look.fill, pen=MARK)
    return face.grown(-0.4)


def _bag(canvas: Canvas, box: Box, look: _Look) -> Box:
    draw_bag(canvas, box, look.marbles, look.fullest)
    if any(look.marbles.counts):
        return _tag(canvas, Box.at(box.point(0.5, 0) + 2.4j, 0.3 * box.width, 4.8), look, box.width)
    return _tag(canvas, box.part(0.25, 0.42, 0.75, 0.78), look, 0.9 * box.width)


_PROPS = {
    "bag": _Prop("un sac", 23, 27, _bag),
    "chest": _Prop("un coffre", 20, 16, _chest),
    "door": _Prop("une porte", 17, 24, _door),
    "jug": _Prop("une cruche", 20, 23, _jug),
    "die": _Prop("un dé", 14, 14, _die),
    "bead": _Prop("une perle", 10, 10, _bead),
    "card": _Prop("une carte", 14, 19, _card),
}
