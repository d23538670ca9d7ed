"""This module draws a figure as an SVG document, in the level's colours or as line art.

Only paths and text are used, since WeasyPrint's patterns and clips are slow and print unevenly.
"""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from dataclasses import replace
from html import escape
from math import ceil, pi, sin
from xml.etree.ElementTree import tostring

from defusedxml.ElementTree import fromstring

from jeux.figures.choices import IllustratedChoices
from jeux.figures.figure import Figure, Pen, Shape, Text, Texture, Tone
from jeux.figures.geometry import Box, Path, Point, Segment, hatch, line
from jeux.figures.illustration import Illustration
from jeux.printing.palette import INK, LEVEL_HUES, mix
from jeux.riddles.bank import Riddle

_BLACK, _WHITE = "#000", "#fff"
_DOT_SPACING, _SPOT_SPACING = 1.2, 1.45
_WAVE_STEP, _WAVE_HEIGHT = 0.25, 0.24
_OWN_SVG = re.compile(r"(?<=data:image/svg\+xml;base64,)[\w+/=]+")
# A box to tick is followed by an unseen one, which keeps its letter's room. Stored rounds hold figures drawn so.
_TICK_BOX = re.compile(r'<path d="([^"]*C[^"]*Z)" fill="#fff" stroke=[^>]*/><path d="[^"]*" fill="none"/>')
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def riddle_svg(riddle: Riddle, *, low_ink: bool) -> str:
    """Returns the riddle's figure in the colours of its level, or an empty text if it has none."""
    figure, hue = riddle.figure, LEVEL_HUES[riddle.level]
    if isinstance(figure, Illustration):
        return _OWN_SVG.sub(_in_our_fonts, (low_ink and figure.line_art) or figure.svg)
    svg = figure_svg(figure, accent=hue.strong, tint=hue.tint, low_ink=low_ink) if figure else ""
    if isinstance(figure, IllustratedChoices) and (own := figure.illustration):
        image = _OWN_SVG.sub(_in_our_fonts, own.svg[own.svg.index("<image") : own.svg.rindex("<")])
        left = _number((figure.width - own.width) / 2)
        return f'{svg.removesuffix("</svg>")}<g transform="translate({left} 0)">{image}</g></svg>'
    return svg


def tick_boxes(riddle: Riddle) -> list[Box]:
    """Returns the box of each choice in a figure. They are found in its SVG, since a round keeps only that."""
    boxes = []
    for path in _TICK_BOX.findall(riddle_svg(riddle, low_ink=False))[-len(riddle.answer.choices) :]:
        numbers = [float(number) for number in re.findall(r"-?[0-9.]+", path)]
        boxes.append(Box(min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2])))
    return boxes


def _in_our_fonts(encoded: re.Match[str]) -> str:
    """Sets the text of a teacher's SVG, which may name any font, in the narrower of ours, which takes no more room."""
    root = fromstring(b64decode(encoded[0]))
    for element in root.iter():
        element.set("style", f"{element.get('style', '')};font-family:Signs,Text!important")
        if element.tag.rpartition("}")[2] == "style":
            element.text = re.sub("(?i)@font-face", "@unused", element.text or "")
    return b64encode(tostring(root)).decode()


def with_figure_drawn(riddle: Riddle) -> Riddle:
    """Returns the riddle with its figure as plain SVG, which looks the same and which any later release can print."""
    if not isinstance(figure := riddle.figure, Figure):
        return riddle
    colour, line_art = (riddle_svg(riddle, low_ink=low_ink) for low_ink in (False, True))
    size = figure.width, figure.height
    drawn = Illustration(figure.description, *size, colour, figure.texts, figure.pictures, figure.kind, line_art)
    return replace(riddle, figure=drawn)


def figure_svg(figure: Figure, *, accent: str, tint: str, low_ink: bool) -> str:
    """Returns the SVG, with `accent` and `tint` as `#rrggbb`. The caller stamps the figure's pictures on top."""
    if low_ink:
        strokes = dict.fromkeys(Tone, _BLACK) | {Tone.PAPER: _WHITE, Tone.SOFT: _WHITE}
        shapes = _line_art(figure, strokes)
    else:
        strokes = _palette(accent, tint)
        shapes = _in_colour(figure, strokes)
    width, height = _number(figure.width), _number(figure.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round" '
        f'font-family="Text, Signs" text-anchor="middle"><desc>{_escaped(figure.description)}</desc>'
        f"{''.join(shapes)}{''.join(_text(text, strokes) for text in figure.lettering)}</svg>"
    )


def _palette(accent: str, tint: str) -> dict[Tone, str]:
    """Gives each tone its colour. `MID` is light enough to write on."""
    return {
        Tone.PAPER: _WHITE,
        Tone.TINT: tint,
        Tone.SOFT: mix(tint, accent, 0.17),
        Tone.MID: mix(tint, accent, 0.42),
        Tone.ACCENT: accent,
        Tone.INK: INK,
        Tone.ON_ACCENT: _WHITE,
    }


def _in_colour(figure: Figure, colours: Mapping[Tone, str]) -> Iterator[str]:
    """Yields the shapes in colour. A copier may lose any tint, so one that means something keeps its texture."""
    labels, dark = _labels(figure), mix(colours[Tone.ACCENT], INK, 0.3)
    for shape in figure.shapes:
        if shape.fill and shape.fill.texture and shape.fill.tone is not Tone.INK:
            yield _shape(Shape(shape.paths, None, None), colours[shape.fill.tone], colours)
            yield _texture(shape.paths, shape.fill.texture, labels, dark, figure.grain)
            yield _shape(shape, None, colours) if shape.pen else ""
        else:
            yield _shape(shape, colours[shape.fill.tone] if shape.fill else None, colours)


def _labels(figure: Figure) -> list[Box]:
    """Returns the boxes of the texts and pictures, which a texture leaves clear."""
    return [text.box.grown(0.5) for text in figure.lettering] + [each.box for each in figure.pictures]


def _line_art(figure: Figure, strokes: Mapping[Tone, str]) -> Iterator[str]:
    """Yields the shapes as lines. A fill is white, to hide what lies under it, unless it is a small mark in ink."""
    labels = _labels(figure)
    for shape in figure.shapes:
        if shape.fill is None:
            yield _shape(shape, None, strokes)
        elif shape.fill.texture is None:
            yield _shape(shape, _BLACK if shape.fill.tone is Tone.INK else _WHITE, strokes)
        else:
            yield _shape(Shape(shape.paths, None, None), _WHITE, strokes)
            yield _texture(shape.paths, shape.fill.texture, labels, _BLACK, figure.grain)
            yield _shape(shape, None, strokes) if shape.pen else ""


def _texture(paths: tuple[Path, ...], texture: Texture, avoid: list[Box], colour: str, grain: float) -> str:
    match texture:
        case Texture.LINES:
            segments, style = hatch(paths, -pi / 4, grain, avoid), 'stroke-width=".2"'
        case Texture.MESH:
            spacing = 0.7 * max(grain, 0.75)
            segments = hatch(paths, -pi / 4, spacing, avoid) + hatch(paths, pi / 4, spacing, avoid)
            style = 'stroke-width=".25"'
        case Texture.DOTS:
            segments = list(_staggered(hatch(paths, 0, 0.87 * _DOT_SPACING, avoid), _DOT_SPACING))
            style = f'stroke-width=".32" stroke-dasharray=".01 {_number(_DOT_SPACING - 0.01)}"'
        case Texture.SPOTS:
            spacing = round(_SPOT_SPACING * grain, 2)
            segments = list(_staggered(hatch(paths, 0, 0.87 * spacing, avoid), spacing))
            style = f'stroke-width="{_number(0.55 * grain)}" stroke-dasharray=".01 {_number(spacing - 0.01)}"'
        case Texture.WAVES:
            segments, style = hatch(paths, 0, 1.3 * grain, avoid), 'stroke-width=".22"'
    data = "".join(_data(_wave(*each) if texture is Texture.WAVES else line(*each)) for each in segments)
    return f'<path d="{data}" fill="none" stroke="{colour}" {style}/>' if data else ""


def _wave(start: Point, end: Point) -> Path:
    """Returns a horizontal stroke as a wave, in step with all the others."""
    xs = [start.real, *(i * _WAVE_STEP for i in range(ceil(start.real / _WAVE_STEP), ceil(end.real / _WAVE_STEP)))]
    return line(*(complex(x, start.imag + _WAVE_HEIGHT * sin(pi * x)) for x in [*xs, end.real]))


def _staggered(segments: list[Segment], spacing: float) -> Iterator[Segment]:
    """Cuts horizontal strokes to start on a lattice, so that their dashes make an even field of dots."""
    for start, end in segments:
        shift = round(start.imag / (0.87 * spacing)) % 2 / 2
        x = (ceil(start.real / spacing - shift) + shift) * spacing
        if x < end.real:
            yield complex(x, start.imag), end


def _shape(shape: Shape, fill: str | None, strokes: Mapping[Tone, str]) -> str:
    data = "".join(map(_data, shape.paths))
    return f'<path d="{data}" fill="{escape(fill or "none")}"{_stroke(shape.pen, strokes)}/>'


def _stroke(pen: Pen | None, strokes: Mapping[Tone, str]) -> str:
    if pen is None:
        return ""
    dashes = ' stroke-dasharray="1.1 1.1"' if pen.dashed else ""
    return f' stroke="{escape(strokes[pen.tone])}" stroke-width="{_number(pen.width)}"{dashes}'


def _data(path: Path) -> str:
    steps = "".join(("L" if len(step) == 1 else "C") + " ".join(map(_point, step)) for step in path.steps)
    return f"M{_point(path.start)}{steps}{'Z' if path.closed else ''}"


def _text(text: Text, colours: Mapping[Tone, str]) -> str:
    mirror = f' transform="matrix(-1 0 0 1 {_number(2 * text.at.real)} 0)"' if text.mirrored else ""
    return (
        f'<text x="{_number(text.at.real)}" y="{_number(text.at.imag)}" font-size="{text.size:.3f}" '
        f'font-weight="{600 if text.bold else 400}" fill="{escape(colours[text.tone])}"{mirror}>'
        f"{_escaped(text.text)}</text>"
    )


def _escaped(text: str) -> str:
    return escape(_NOT_XML.sub("", text))


def _point(point: Point) -> str:
    return f"{_number(point.real)} {_number(point.imag)}"


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"
