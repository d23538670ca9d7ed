"""This kind draws digits of seven segments, lit on a display or laid with matches."""

from dataclasses import dataclass
from itertools import accumulate

from jeux.core.keys import MINUTES_IN_A_DAY
from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.figures.canvas import Canvas, phrase, quoted, too_large
from jeux.figures.fields import Field, grid_word, matching
from jeux.figures.figure import INK, LINE, OUTLINE, PAPER, TINT
from jeux.figures.geometry import Box, Path, Point, Segment, circle, polygon, rectangle
from jeux.figures.kinds.matchsticks import draw_matches
from jeux.figures.panels import listed_under, panels_of

_MOST_SIGNS = 12
_LARGEST, _SMALLEST, _SHORTEST_MATCH = 8.5, 1.3, 3
_SPACING, _PADDING = 0.55, 0.45

# A digit is one unit wide and two high, and its segments have the usual letters.
_SEGMENTS: dict[str, Segment] = {
    "a": (-1j, 1 - 1j),
    "b": (1, 1 - 1j),
    "c": (1 + 1j, 1),
    "d": (1j, 1 + 1j),
    "e": (1j, 0),
    "f": (0, -1j),
    "g": (0, 1),
}
_SEGMENT_WORDS = dict(
    zip(_SEGMENTS, ("haut", "haut droit", "bas droit", "bas", "bas gauche", "haut gauche", "milieu"), strict=True)
)
_DIGITS = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")
_LIT = {str(digit): lit for digit, lit in enumerate(_DIGITS)} | {"_": ""}
_OPERATORS: dict[str, list[Segment]] = {
    "+": [(0, 1), (0.5 + 0.5j, 0.5 - 0.5j)],
    "-": [(0, 1)],
    "=": [(-0.22j, 1 - 0.22j), (0.22j, 1 + 0.22j)],
}
_DOTS: dict[str, list[Point]] = {":": [-0.45j, 0.45j], ",": [1j]}
_VIEWS = {"mirrored": (-1, 1), "flipped": (1, -1), "turned": (-1, -1)}
"""Each view multiplies x and y by these."""
_PLAIN = str.maketrans("−.h", "-,:")


@dataclass(frozen=True)
class _Display:
    spec: Field
    signs: list[str]
    """Each sign is an operator, a dot, or the letters of a digit's lit segments."""
    word: str

    @property
    def lefts(self) -> list[float]:
        """Returns where each sign starts, and then where one more would."""
        return list(accumulate((_SPACING + (sign not in _DOTS) for sign in self.signs), initial=0.0))

    @property
    def width(self) -> float:
        return self.lefts[-1] - _SPACING

    def seen(self, at: Point) -> Point:
        """Returns where a point is seen, from the middle of the display."""
        across, down = _VIEWS.get(self.spec["view"].filled, (1, 1))
        return complex(across * (at.real - self.width / 2), down * at.imag)


def draw(spec: Field) -> Canvas:
    panels = panels_of(listed_under(spec, "displays"))
    displays = [_read(each) for each in panels.specs]
    widths = [each.width + 2 * _PADDING for each in displays]
    length = min(_LARGEST, panels.stretch(widths), panels.height / (2 + 2 * _PADDING), spec.room.unit)
    if length < (_SHORTEST_MATCH if any(each["matches"].flag for each in panels.specs) else _SMALLEST):
        raise too_large()
    canvas = Canvas(" ".join(map(_describe, displays)), *(each.word for each in displays), unit=length)
    middles = panels.set_out(canvas, [width * length for width in widths], (1 + _PADDING) * length)
    for display, middle in zip(displays, middles, strict=True):
        _draw_display(canvas, display, middle, length)
    return canvas


def _read(spec: Field) -> _Display:
    if spec["view"]:
        spec["view"].choice(("upright", *_VIEWS))
    if spec["segments"] and not (spec["text"] or spec["time"]):
        words = [each.filled for each in spec["segments"].entries(most=_MOST_SIGNS)]
        signs = [word if word in (*_OPERATORS, *_DOTS) else _letters(spec["segments"], word) for word in words]
    else:
        spec.one_of("text" if spec["text"] else "time", "segments")
        words = _characters(spec)
        signs = [_LIT.get(word, word) for word in words]
    digits = [rank for rank, sign in enumerate(signs) if sign not in (*_OPERATORS, *_DOTS)]
    broken = spec["broken"].entries()
    for rank, field in zip(
        digits, broken * len(digits) if len(broken) == 1 else matching(spec["broken"], len(digits)), strict=False
    ):
        dead = _letters(field, field.filled)
        signs[rank] = "".join(letter for letter in signs[rank] if letter not in dead)
    return _Display(spec, signs, grid_word([[word for word in words if word not in _DOTS]]))


def _characters(spec: Field) -> list[str]:
    if spec.one_of("text", "time") == "time":
        hours, minutes = divmod(spec["time"].whole(-MINUTES_IN_A_DAY, 7 * MINUTES_IN_A_DAY) % MINUTES_IN_A_DAY, 60)
        return list(f"{hours:02}:{minutes:02}")
    text = "".join(spec["text"].filled.split()).translate(_PLAIN).zfill(spec["digits"].whole(1, _MOST_SIGNS))
    if not 0 < len(text) <= _MOST_SIGNS or not set(text) <= {*_LIT, *_OPERATORS, *_DOTS}:
        raise spec["text"].fault(
            msg("A display cannot show “{text}”.", text=excerpt(text)),
            msg("Write up to {most} digits or signs among + - = : , and _ for a blank.", most=_MOST_SIGNS),
        )
    return list(text)


def _letters(field: Field, word: str) -> str:
    letters = word.strip(".")
    if not set(letters) <= set(_SEGMENTS):
        raise field.fault(
            msg("“{text}” does not name segments.", text=excerpt(word)),
            msg("Use the letters a to f, clockwise from the top, and g for the middle."),
        )
    return "".join(sorted(set(letters)))


def _draw_display(canvas: Canvas, display: _Display, centre: Point, length: float) -> None:
    lit: list[Segment] = []
    unlit: list[Segment] = []
    dots: list[Point] = []
    for sign, left in zip(display.signs, display.lefts, strict=False):
        dots += [centre + display.seen(left + at) * length for at in _DOTS.get(sign, ())]
        strokes = [(each, True) for each in _OPERATORS.get(sign, ())]
        if sign not in (*_OPERATORS, *_DOTS):
            strokes = [(each, letter in sign) for letter, each in _SEGMENTS.items()]
        for ends, is_lit in strokes:
            start, end = (centre + display.seen(left + at) * length for at in ends)
            (lit if is_lit else unlit).append((start, end))
    if display.spec["matches"].flag:
        draw_matches(canvas, lit, length)
    else:
        frame = Box.at(centre, display.width * length, 2 * length).grown(_PADDING * length)
        canvas.draw(rectangle(frame, 0.3 * length), fill=PAPER, pen=OUTLINE if length > 4 else LINE)
        canvas.draw(*map(_bar, unlit), fill=TINT)
        canvas.draw(*map(_bar, lit), fill=INK)
    canvas.draw(*(circle(at, 0.12 * length) for at in dots), fill=INK)


def _bar(segment: Segment) -> Path:
    start, end = segment
    outline = (0.04, 0.15 - 0.11j, 0.85 - 0.11j, 0.96, 0.85 + 0.11j, 0.15 + 0.11j)
    return polygon(*(start + at * (end - start) for at in outline))


def _describe(display: _Display) -> str:
    """Says what is seen, and not what was meant, which is often the question."""
    across, down = _VIEWS.get(display.spec["view"].filled, (1, 1))

    def words(sign: str) -> str:
        if sign in (*_OPERATORS, *_DOTS):
            return quoted(sign)
        for factor, swap in ((across, str.maketrans("bcef", "fecb")), (down, str.maketrans("adbcef", "dacbfe"))):
            sign = "".join(sorted(sign.translate(swap))) if factor < 0 else sign
        if sign in _DIGITS:
            return str(_DIGITS.index(sign))
        return f"les barres ({', '.join(_SEGMENT_WORDS[letter] for letter in sign)})" if sign else "rien"

    noun = "Des chiffres en allumettes" if display.spec["matches"].flag else "Un afficheur"
    return f"{phrase(noun, quoted(display.spec['caption'].text))} : {', '.join(map(words, display.signs[::across]))}."
