"""This kind draws figures of matches on a lattice, side by side and on one scale."""

from cmath import rect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil, pi

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, counted, phrase, quoted, too_large
from jeux.figures.fields import Field
from jeux.figures.figure import ACCENT, INK, SOFT, Pen, Room, Tone
from jeux.figures.geometry import Box, Path, Point, Segment, circle, ellipse, line, rectangle, unit
from jeux.figures.labels import NORMAL, SMALL, Label, label

_SLANT = rect(1, -pi / 3)
_LENGTHS = [14 - 0.25 * i for i in range(38)]
"""A match has one of these lengths."""
_SHORT_LENGTHS = [4.5 - 0.25 * i for i in range(7)]
_LOW = 30
_GAP, _CAPTION_GAP, _ELLIPSIS = 4.5, 2, 5
_FARTHEST = 15
_PEN = Pen(0.25)


@dataclass(frozen=True)
class _Stage:
    matches: list[Segment]
    """Each match runs from its tail to its head, and is one unit long. An ellipsis has none."""
    caption: Field
    words: str

    @cached_property
    def extent(self) -> Box:
        return Box.around([end for match in self.matches for end in match] or [0j])

    def text(self, length: float) -> Label:
        size = 0.9 * NORMAL if length > 9 else SMALL
        return label(self.caption, size, width=max(self.extent.width * length + 2, 22), bold=False)

    def slot(self, length: float) -> float:
        """Returns the width, with the gap to the next stage."""
        width = self.extent.width * length if self.matches else _ELLIPSIS - 2
        return max(width + _GAP, self.text(length).width + 2)


def draw(spec: Field) -> Canvas:
    stages = [_read(entry, spec) for entry in spec["stages"].entries("size")]
    rows, length = _layout(stages, spec.room)
    canvas = Canvas(f"Des allumettes : {' ; '.join(stage.words for stage in stages)}.", unit=length)
    matches: list[Segment] = []
    top = 0.0
    for row in rows:
        tall, below = _heights(row, length)
        left, ground = -sum(stage.slot(length) for stage in row) / 2, top + tall
        for stage in row:
            foot = complex(left + stage.slot(length) / 2, ground)
            shift = foot - stage.extent.point(0.5, 1) * length
            matches += [(shift + tail * length, shift + head * length) for tail, head in stage.matches]
            if not stage.matches:
                canvas.draw(*(circle(foot + 1.8 * i - 0.5j * min(tall, length), 0.5) for i in (-1, 0, 1)), fill=INK)
            text = stage.text(length)
            canvas.write(text, text.beside(foot, 1j, _CAPTION_GAP))
            left += stage.slot(length)
        top = ground + below + _GAP
    draw_matches(canvas, matches, length)
    return canvas


def _read(entry: Field, spec: Field) -> _Stage:
    caption = entry["caption"]
    if entry["size"].raw.strip() in ("...", "…"):
        return _Stage([], caption, "et ainsi de suite")
    if entry.one_of("size", "paths") == "size":
        size = entry["size"].whole(1, 2 * _FARTHEST)
        lines, words = _pattern(spec["pattern"].raw or "squares", size)
        caption = entry.holding(f"Étape {size}") if isinstance(entry.value, str) else caption
    else:
        lines, words = _paths(entry["paths"], spec["lattice"].raw == "triangular")
    return _Stage(_matches(lines), caption, phrase(caption.text and f"{quoted(caption.text)},", words))


def _pattern(name: str, size: int) -> tuple[list[list[Point]], str]:
    """Returns broken lines with sides of one unit, and what they show."""
    joined = " en ligne, avec une seule allumette entre deux voisins" if size > 1 else ""
    match name:
        case "triangles":
            zigzag = [i // 2 + i % 2 * _SLANT for i in range(size + 2)]
            return [[a, b, c, a] for a, b, c in zip(zigzag, zigzag[1:], zigzag[2:], strict=False)], (
                counted(size, "triangle") + joined
            )
        case "houses":
            roofs = [[x - 1j, x - 1j + _SLANT, x + 1 - 1j] for x in range(size)]
            words = f"{counted(size, 'maison')} (un carré et un toit de deux allumettes)"
            return [_square(x, 0) for x in range(size)] + roofs, words + joined.replace("voisins", "voisines")
        case "grid":
            squares = [_square(x, y) for x in range(size) for y in range(size)]
            return squares, f"un quadrillage de {counted(size, 'carré')} sur {size}"
        case "staircase":
            squares = [_square(x, y) for x in range(size) for y in range(x + 1)]
            return squares, f"un escalier de {counted(size, 'marche')}, fait de carrés"
    return [_square(x, 0) for x in range(size)], counted(size, "carré") + joined


def _square(x: int, y: int) -> list[Point]:
    return [complex(x, -y) + corner for corner in (0, -1j, 1 - 1j, 1, 0)]


def _paths(field: Field, triangular: bool) -> tuple[list[list[Point]], str]:
    lines, words = [], []
    for path in field.entries():
        corners = [[each.whole(-_FARTHEST, _FARTHEST) for each in corner.entries()] for corner in path.entries()]
        for (x, y), (next_x, next_y) in pairwise(corners):
            across, up = next_x - x, next_y - y
            if not (bool(across) != bool(up) or (triangular and across == -up != 0)):
                raise path.fault(
                    msg("Matches cannot go from {start} to {end}.", start=f"[{x}, {y}]", end=f"[{next_x}, {next_y}]"),
                    msg("Go from one point to another along a line of the lattice."),
                )
            count = max(abs(across), abs(up))
            steps = ((x + across * i // count, y + up * i // count) for i in range(count + 1))
            lines.append([a + b * (_SLANT if triangular else -1j) for a, b in steps])
        words.append("une ligne par " + ", ".join(f"({x} ; {y})" for x, y in corners))
    return lines, f"sur un réseau de {'triangles' if triangular else 'carrés'}, {', puis '.join(words)}"


def _matches(lines: Sequence[Sequence[Point]]) -> list[Segment]:
    """Puts one match on each side, however many lines share it. Heads point a third of a turn apart, so none crowd."""

    def sides() -> Iterator[Segment]:
        for points in lines:
            for ends in pairwise(complex(round(at.real, 6), round(at.imag, 6)) for at in points):
                tail, head = sorted(ends, key=lambda at: (-at.imag, at.real))
                yield (head, tail) if abs(head - tail - _SLANT) < 0.01 else (tail, head)

    return list(dict.fromkeys(sides()))


def _heights(row: list[_Stage], length: float) -> tuple[float, float]:
    """Returns the height above the ground line, and the height below it."""
    caption = max(stage.text(length).height for stage in row)
    return max(stage.extent.height for stage in row) * length, caption and caption + _CAPTION_GAP


def _layout(stages: list[_Stage], room: Room) -> tuple[list[list[_Stage]], float]:
    """Returns the rows and the length of a match. Matches are long, but on one low row unless that costs much."""
    choices = []
    lengths = [each for each in _LENGTHS + _SHORT_LENGTHS * room.is_reduced if each <= room.unit]
    margin = 3 if room.is_narrow else 2
    for cut in range(ceil(len(stages) / 2), len(stages) + 1):
        rows = [row for row in (stages[:cut], stages[cut:]) if row]
        if len(rows) > 1 and not rows[1][0].matches:
            continue
        for length in lengths:
            width = max(sum(stage.slot(length) for stage in row) for row in rows) - margin
            height = sum(sum(_heights(row, length)) + _GAP for row in rows) - _GAP + 1.5
            if width <= room.across and height <= room.down:
                merit = min(length, 8) + length / 10 - 0.1 * max(0, height - _LOW) - 1.5 * len(rows)
                choices.append((merit, (rows, length)))
    if not choices:
        raise too_large()
    return max(choices, key=lambda choice: choice[0])[1]


def draw_matches(canvas: Canvas, matches: list[Segment], length: float) -> None:
    """Draws the matches, each stopping short of the corners, so that they can be counted."""
    thick = 0.25 + length / 15
    is_slanted = any(0.1 < abs((head - tail).real) / length < 0.9 for tail, head in matches)
    inset = (1.3 if is_slanted else 0.9) * thick
    stick = rectangle(Box(inset, -thick / 2, length - inset - thick, thick / 2), 0.15)
    tip = ellipse(Box(length - inset - 2.1 * thick, -0.78 * thick, length - inset, 0.78 * thick))
    for path, fill in ((stick, SOFT), (tip, ACCENT)):
        canvas.draw(*(_laid(path, match) for match in matches), fill=fill, pen=_PEN)
    # Line art empties the fills, so a thick stroke keeps the heads solid.
    core = line(length - inset - 1.35 * thick, length - inset - 0.75 * thick)
    canvas.draw(*(_laid(core, match) for match in matches), pen=Pen(1.4 * thick, Tone.ACCENT))


def _laid(path: Path, match: Segment) -> Path:
    tail, head = match
    return path.mapped(lambda point: tail + point * unit(head - tail))
