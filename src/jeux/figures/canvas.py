"""A kind draws on a canvas, wherever it likes, and describes it. The figure is then cropped to what was drawn."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from math import ceil

from jeux.core.french import agreeing
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, Where, excerpt
from jeux.figures.figure import ACCENT, Figure, Fill, Pen, Picture, Room, Shape, Text, Tone
from jeux.figures.geometry import Box, Path, Point, Segment, circle, line
from jeux.figures.labels import SMALL, Label, Run, ems

_MARGIN = 0.1
_CLEARANCE = 0.55
_HALF_CAPITAL = 0.35
_MOST_SHRUNK = 0.5
_FINE_GRAIN = 0.62


class TooLargeError(FaultError):
    """A figure does not fit in its room."""


def too_large(where: Where = (), room: Room | None = None) -> TooLargeError:
    """Returns the fault of a figure that does not fit in its room, which is a card's by default."""
    room = room or Room()
    size = {"width": int(room.width), "height": int(room.height)}
    cause = msg("The figure cannot be drawn legibly in {width} × {height} mm.", **size)
    return TooLargeError(Fault(cause, msg("Put fewer things in it, or shorten its labels."), where))


class Canvas:
    """A canvas gathers shapes, labels and pictures, and refuses labels that overlap."""

    def __init__(self, description: str = "", *contents: str, unit: float = 1) -> None:
        """`contents` is what a proof may read, and `unit` is the length that choices share, such as a cell's side."""
        self.description = description
        self.contents = contents
        self.unit = unit
        self.is_fine = False
        self._shapes: list[Shape] = []
        self._lettering: list[Text] = []
        self._pictures: list[Picture] = []
        self._labels: list[tuple[Label, Box]] = []

    def draw(self, *paths: Path, fill: Fill | None = None, pen: Pen | None = None) -> None:
        if paths:
            self._shapes.append(Shape(paths, fill, pen))

    def write(self, label: Label, centre: Point, tone: Tone = Tone.INK) -> None:
        if not label:
            return
        box = label.box(centre)
        for other, taken in self._labels:
            if box.grown(-0.01).overlaps(taken):
                texts = {"first": excerpt(other.text), "second": excerpt(label.text)}
                raise label.field.fault(
                    msg("The labels “{first}” and “{second}” overlap in the figure.", **texts),
                    msg("Move or shorten one of them."),
                )
        self._labels.append((label, box))
        for run, at in label.runs(centre):
            self._write_run(run, at, label.bold, tone)

    def write_sign(self, text: str, centre: Point, size: float, tone: Tone = Tone.INK, mirrored: bool = False) -> None:
        """Writes a bare character without checking for room, which the kind knows that it has."""
        self._letter(text, centre, size, True, tone, mirrored)

    def stamp(self, emoji: str, box: Box) -> None:
        """Puts a bare picture on a square, which may overlap its neighbours."""
        self._pictures.append(Picture(emoji, box.left, box.top, box.width))

    def clear_spot(self, label: Label, centres: Iterable[Point]) -> Point | None:
        """Returns the first of these centres at which the label is clear of all lines and labels."""
        lines, taken = self.lines(), self.taken()
        for centre in centres:
            box = label.box(centre).grown(_CLEARANCE)
            if not any(box.overlaps(other) for other in taken) and not any(box.cut(*each) for each in lines):
                return centre
        return None

    def lines(self) -> list[Segment]:
        """Returns all that a pen has drawn so far."""
        stroked = (path for shape in self._shapes if shape.pen for path in shape.paths)
        return [segment for path in stroked for segment in pairwise(path.points)]

    def taken(self) -> list[Box]:
        """Returns the boxes of the labels that are written so far."""
        return [box for _, box in self._labels]

    def bounds(self) -> Box:
        boxes = self.taken() + [each.box for each in self._pictures]
        boxes += [
            Box.around(path.points).grown(shape.pen.width / 2 if shape.pen else 0)
            for shape in self._shapes
            for path in shape.paths
        ]
        if not boxes:
            raise FaultError(Fault(msg("The figure is empty."), msg("Give it something to draw, or remove it.")))
        return Box.around(box.point(end, end) for box in boxes for end in (0, 1)).grown(_MARGIN)

    def figure(self, kind: str, description: str, room: Room) -> Figure:
        """Crops the drawing, and returns it as a figure. Raises `FaultError` if it is too large for the room."""
        box = self.bounds()
        share = self._share_of(box, room)
        if share < 1 and not (room.is_reduced and self._is_legible_at(share)):
            raise too_large()
        origin = box.point(0, 0)

        def moved(point: Point) -> Point:
            return (point - origin) * share

        def shape(each: Shape) -> Shape:
            pen = each.pen and replace(each.pen, width=each.pen.width * share)
            return Shape(tuple(path.mapped(moved) for path in each.paths), each.fill, pen)

        def picture(each: Picture) -> Picture:
            at = moved(complex(each.x, each.y))
            return Picture(each.emoji, at.real, at.imag, each.size * share)

        return Figure(
            kind,
            description,
            width=min(room.width, ceil(box.width * share * 100) / 100),
            height=min(room.height, ceil(box.height * share * 100) / 100),
            shapes=tuple(map(shape, self._shapes)),
            lettering=tuple(
                replace(text, at=moved(text.at), width=text.width * share, size=text.size * share)
                for text in self._lettering
            ),
            pictures=tuple(map(picture, self._pictures)),
            contents=self.contents,
            grain=_FINE_GRAIN if self.is_fine or room.is_narrow else 1,
        )

    def share(self, room: Room) -> float:
        """Returns the share of its size at which the drawing fits in the room, which is 1 if it does as it is."""
        return self._share_of(self.bounds(), room)

    def _share_of(self, box: Box, room: Room) -> float:
        share = min(room.width / box.width, room.height / box.height, room.unit / self.unit)
        return 1 if share > 1 - 1e-9 else share

    def _is_legible_at(self, share: float) -> bool:
        return share >= _MOST_SHRUNK and all(text.size * share >= SMALL - 1e-6 for text in self._lettering)

    def _write_run(self, run: Run, centre: Point, bold: bool, tone: Tone) -> None:
        match run.kind:
            case "emoji":
                self.stamp(run.text, Box.at(centre, run.width, run.height))
            case "badge":
                self.draw(circle(centre, run.width / 2 - 0.2), fill=ACCENT, pen=Pen(0.4, Tone.ACCENT))
                self._letter(run.text, centre, run.size, True, Tone.ON_ACCENT)
            case "fraction":
                half = run.width / 2 - 0.3
                self.draw(line(centre - half, centre + half), pen=Pen(0.3, tone))
                for digits, side in zip(run.text.split("/", 1), (-1, 1), strict=True):
                    self._letter(digits, centre + side * 0.6j * run.size, run.size, bold, tone)
            case "power" | "root" | "quotient":
                for stroke in run.strokes:
                    self.draw(line(*(centre + point for point in stroke)), pen=Pen(0.3, tone))
                for part, offset in run.parts:
                    self._write_run(part, centre + offset, bold, tone)
            case "text":
                # SVG drops the spaces at either end of a text.
                shift = (ems(run.text.lstrip()) - ems(run.text.rstrip())) * run.size / 2
                self._letter(run.text.strip(), centre - shift, run.size, bold, tone)

    def _letter(self, text: str, centre: Point, size: float, bold: bool, tone: Tone, mirrored: bool = False) -> None:
        if text:
            baseline = centre + _HALF_CAPITAL * size * 1j
            self._lettering.append(Text(text, baseline, ems(text) * size, size, bold, tone, mirrored))


# The French sentence that describes a figure to someone who cannot see it


def counted(count: int, noun: str) -> str:
    """Writes `1 case` or `3 cases`. The noun takes a plain s."""
    return f"{count} {agreeing(noun, count)}"


def phrase(*words: str) -> str:
    """Joins the words that are not blank."""
    return " ".join(word for word in words if word)


def quoted(text: str) -> str:
    return f"« {text} »" if text else ""
