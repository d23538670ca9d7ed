"""The signs of a grid word mean the same in every kind: the fills, and the arrows, discs and slants that are drawn."""

from cmath import rect
from math import pi

from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.figures.canvas import Canvas
from jeux.figures.fields import Field
from jeux.figures.figure import BLOCKED, DOTTED, INK, LINE, PAPER, SHADED, WAVY, Pen, Shape
from jeux.figures.geometry import Box, Path, Point, circle, line, polygon, unit

FILLS = {".": PAPER, "#": SHADED, "##": BLOCKED, "::": DOTTED, "~~": WAVY}
FILL_WORDS = {".": "en blanc", "#": "en couleur", "##": "en noir", "::": "à pois", "~~": "à vagues"}

WAYS: dict[str, Point] = {
    "→": 1,
    "↘": 1 + 1j,
    "↓": 1j,
    "↙": -1 + 1j,
    "←": -1,
    "↖": -1 - 1j,
    "↑": -1j,
    "↗": 1 - 1j,
}
WAY_WORDS = {
    "→": "vers la droite",
    "↘": "vers le bas à droite",
    "↓": "vers le bas",
    "↙": "vers le bas à gauche",
    "←": "vers la gauche",
    "↖": "vers le haut à gauche",
    "↑": "vers le haut",
    "↗": "vers le haut à droite",
}
SYMBOLS = {arrow: f"flèche {words}" for arrow, words in WAY_WORDS.items()} | {
    "()": "rond blanc",
    "(#)": "rond noir",
    "//": "trait oblique qui monte",
    "\\\\": "trait oblique qui descend",
}
"""Each of these signs is drawn and not written, and is described in these words."""

PIPS: dict[int, list[Point]] = {1: [0j], 2: [1 - 1j, -1 + 1j], 4: [1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]}
PIPS |= {3: PIPS[2] + PIPS[1], 5: PIPS[4] + PIPS[1], 6: [*PIPS[4], 1, -1]}

_ARROW = (-0.34 - 0.07j, 0.02 - 0.07j, 0.02 - 0.25j, 0.37, 0.02 + 0.25j, 0.02 + 0.07j, -0.34 + 0.07j)


def split_sign(word: str) -> tuple[str, str]:
    """Returns the fill of a cell, as a key of `FILLS`, and what is written on it."""
    if word in FILLS:
        return word, ""
    sign = next((sign for sign in ("#", "::", "~~") if word.startswith(sign)), "")
    return sign or ".", word.removeprefix(sign)


def read_fill(field: Field, default: str = ".") -> str:
    """Returns the key of `FILLS` that the field holds."""
    return field.choice(FILLS) if field else default


def read_ways(field: Field, most: int) -> list[str]:
    """Returns the arrows that a field lists."""
    arrows = [entry.filled for entry in field.entries(most=most)]
    for arrow in arrows:
        if arrow not in WAYS:
            raise field.fault(
                msg("“{sign}” is not an arrow.", sign=excerpt(arrow)),
                msg("Write arrows with spaces between them: {arrows}.", arrows=" ".join(WAYS)),
            )
    return arrows


def spoken(field: Field) -> str:
    """Returns a label as a description says it."""
    return SYMBOLS.get(field.filled) or field.text


def symbol_shape(symbol: str, box: Box) -> Shape:
    """Returns one of the `SYMBOLS`, in a square."""
    side = box.width
    if symbol in WAYS:
        return Shape((polygon(*(box.centre + at * unit(WAYS[symbol]) * side for at in _ARROW)),), INK, None)
    if symbol in ("()", "(#)"):
        return Shape(
            (circle(box.centre, 0.3 * side),), PAPER if symbol == "()" else INK, Pen(min(LINE.width, side / 10))
        )
    half = rect(0.52 * side, -pi / 4 if symbol == "//" else pi / 4)
    return Shape((line(box.centre - half, box.centre + half),), None, Pen(min(1, side / 7)))


def draw_symbol(canvas: Canvas, symbol: str, box: Box) -> None:
    shape = symbol_shape(symbol, box)
    canvas.draw(*shape.paths, fill=shape.fill, pen=shape.pen)


def arrow_head(tip: Point, way: Point, length: float) -> Path:
    """Returns the head of an arrow that points this way."""
    back = -unit(way) * length
    return polygon(tip, tip + back * (1 + 0.45j), tip + back * (1 - 0.45j))
