"""Items side by side on one ground line, each with a caption if it needs one."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, too_large
from jeux.figures.fields import Field
from jeux.figures.figure import Tone
from jeux.figures.geometry import Box
from jeux.figures.labels import LARGE, NORMAL, SMALL, Label, evened, fit, label, sizes
from jeux.figures.paths import Path, circle, line, rectangle
from jeux.figures.props import PROPS, Look, Prop
from jeux.figures.style import HEIGHT, INK, LINE, MARK, PAPER, SHADED, TINT, WIDTH
from jeux.figures.wording import phrase, quoted

_SMALLEST = 3.5
_ELLIPSIS = 6
_PADDING = 1
_POINTER = 2
_CAPTION_GAP = 1.2
_SHAPES_WITH = {"shaded": ("bead", "card", "die"), "dark": ("bead", "card", "die"), "filled": ("jug",)}


@dataclass(frozen=True)
class _Item:
    spec: Field
    shape: str
    size: float
    """A share of the size of the largest item."""

    @property
    def prop(self) -> Prop | None:
        return PROPS.get(self.shape)

    @property
    def extent(self) -> complex:
        """The width and height, when there is room."""
        if self.shape == "ellipsis":
            return complex(_ELLIPSIS, 0)
        if self.prop:
            return complex(self.prop.width, self.prop.height) * self.size
        text = label(self.spec["label"], LARGE)
        return (15 + 15j if text.is_picture else complex(max(text.width + 0.5, 6), 12)) * self.size


def draw(spec: Field) -> Canvas:
    items = _read(spec)
    captions = _captions(items)
    panel = max(each.height for each in captions) + 2 * _PADDING if any(captions) else 0
    boxes, slots = _arrange(items, captions, HEIGHT - panel - _POINTER - 1)
    canvas = Canvas(f"De gauche à droite : {' ; '.join(map(_describe, items))}.")
    _draw_thread(canvas, items, boxes)
    _draw_items(canvas, items, boxes)
    for caption, box, slot in zip(captions, boxes, slots, strict=True):
        if caption:
            bubble = Box.at(complex(box.centre.real, _POINTER + 0.6 + panel / 2), slot - _CAPTION_GAP, panel)
            canvas.draw(_bubble(bubble), fill=TINT, pen=MARK)
            canvas.write(caption, bubble.centre)
    return canvas


def _read(spec: Field) -> list[_Item]:
    entries = spec["items"].entries("label")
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


def _captions(items: list[_Item]) -> list[Label]:
    """All at one size: the largest that leaves the items half of the height, or else the smallest."""
    ellipses = sum(item.shape == "ellipsis" for item in items)
    slot = (WIDTH - ellipses * (_ELLIPSIS + _CAPTION_GAP)) / max(1, len(items) - ellipses)
    width = min(slot, 50) - _CAPTION_GAP - 2 * _PADDING
    fields = [item.spec["caption"] for item in items]
    for size in sizes(NORMAL):
        captions = [label(field, size, width=width, bold=False) for field in fields]
        if all(each.width <= width and each.height <= 17 for each in captions):
            return captions
    return [fit(field, max(width, 0), 28, SMALL, bold=False) for field in fields]


def _arrange(items: list[_Item], captions: list[Label], height: float) -> tuple[list[Box], list[float]]:
    """The box of each item, standing on y = 0, and the width of the slot that it shares with its caption."""
    extents = [item.extent for item in items]
    bubble = max(each.width for each in captions) + 2 * _PADDING + _CAPTION_GAP
    gap = 0.7 if all(item.shape in ("bead", "ellipsis") for item in items) else 3
    scale = min(1, height / max(1, *(extent.imag for extent in extents)))
    while scale > 0.1:
        slots = [
            max(extent.real * scale + max(gap * scale, 0.7), bubble if caption else 0)
            for extent, caption in zip(extents, captions, strict=True)
        ]
        if sum(slots) <= WIDTH + 0.5:
            break
        scale *= 0.98
    boxes = []
    for item, extent, slot, right in zip(items, extents, slots, accumulate(slots), strict=True):
        width, tall = extent.real * scale, extent.imag * scale
        if item.shape != "ellipsis" and tall < (_SMALLEST if item.shape in ("bead", "") else 2 * _SMALLEST):
            raise too_large(item.spec.where)
        boxes.append(Box.at(complex(right - slot / 2, -tall / 2), width, tall))
    return boxes, slots


def _draw_thread(canvas: Canvas, items: list[_Item], boxes: list[Box]) -> None:
    """Beads that follow each other are strung together."""
    beads = [box if item.shape == "bead" else None for item, box in zip(items, boxes, strict=True)]
    pairs = [(a, b) for a, b in pairwise(beads) if a and b]
    canvas.draw(*(line(a.centre, b.centre) for a, b in pairs), pen=LINE)


def _draw_items(canvas: Canvas, items: list[_Item], boxes: list[Box]) -> None:
    faces = [item.spec["label"].text for item in items if item.shape == "die"]
    has_pips = all(face in tuple("123456") for face in faces if face.isdecimal())
    middle = max((box.centre.imag for box in boxes if box.height), default=0) * 1j
    widest = max(label(item.spec["label"], 1.1 * SMALL).width for item in items)
    pending = []
    for item, box in zip(items, boxes, strict=True):
        if item.shape == "ellipsis":
            dots = (box.centre.real + middle + i * box.width / 3.3 for i in (-1, 0, 1))
            canvas.draw(*(circle(at, box.width / 12) for at in dots), fill=INK)
        elif room := _draw_item(canvas, item, box, has_pips, widest):
            pending.append((item, room, fit(item.spec["label"], room.width, room.height, LARGE)))
    for (item, room, _), text in zip(pending, evened([text for *_, text in pending]), strict=True):
        canvas.write(text, room.centre, Tone.PAPER if item.spec["dark"].flag else Tone.INK)


def _draw_item(canvas: Canvas, item: _Item, box: Box, has_pips: bool, label_width: float) -> Box | None:
    """Returns the room for the label, unless pips stand for it."""
    if item.prop is None:
        return box
    spec, text = item.spec, item.spec["label"].text
    look = Look(
        fill=INK if spec["dark"].flag else SHADED if spec["shaded"].flag else PAPER,
        has_label=bool(text),
        label_width=label_width,
        pips=int(text) if item.shape == "die" and has_pips and text.isdecimal() else 0,
        filled=spec["filled"].number(0, 1) if spec["filled"] else 0,
    )
    room = item.prop.draw(canvas, box, look)
    return None if look.pips else box if (item.shape, text) == ("bead", "?") else room


def _bubble(box: Box) -> Path:
    """A rounded box that points up at its item."""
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
        spec["caption"].text and f"avec l'inscription {quoted(spec['caption'].text)}",
    )
