"""This kind draws dice, or cubes with three marked faces: apart, glued in a row, or stacked in a tower."""

from collections.abc import Callable
from math import sqrt

from jeux.core.french import listed
from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, counted, phrase, quoted, too_large
from jeux.figures.fields import Field, grid_word
from jeux.figures.figure import INK, LINE, OUTLINE, PAPER, SOFT, TINT
from jeux.figures.geometry import Box, Point, circle, rounded
from jeux.figures.labels import LARGE, evened, fit
from jeux.figures.panels import listed_under, panels_of
from jeux.figures.signs import FILL_WORDS, FILLS, PIPS, SYMBOLS, split_sign, spoken, symbol_shape

_LARGEST, _SMALLEST = 14, 4
_RIGHT, _LEFT = complex(sqrt(3) / 2, -0.5), complex(-sqrt(3) / 2, -0.5)

# From the corner that is nearest to the eye: each face's own top left corner, its way to the right and its way down.
_FACES: dict[str, tuple[Point, Point, Point]] = {
    "top": (-1j, -_LEFT, -_RIGHT),
    "left": (_LEFT, -_LEFT, 1j),
    "right": (0, _RIGHT, 1j),
}
_PLAIN = {"top": PAPER, "left": TINT, "right": SOFT}
_FACE_WORDS = {"top": "dessus", "left": "à gauche", "right": "à droite"}
_GLUED = {"row": (-_LEFT, "right"), "tower": (1j, "top")}
"""Glued dice are one step apart, and a neighbour hides this face of all but one."""


def draw(spec: Field) -> Canvas:
    glued = spec["glued"].raw
    dice = listed_under(spec.holding({key: each for key, each in spec.value.items() if key != "glued"}), "dice")
    step, covered = _GLUED.get(glued, (0j, ""))
    bare = 0 if glued == "tower" else len(dice) - 1
    seen = [[face for face in _FACES if face != covered or rank == bare] for rank in range(len(dice))]
    _check_hidden(dice, seen, glued)
    panels = panels_of([spec.holding({})] if glued else dice)
    extent = complex(sqrt(3), 2) + step * (len(dice) - 1)
    edge = min(_LARGEST, panels.width / extent.real, min(panels.height, 38) / extent.imag, spec.room.unit)
    if edge < _SMALLEST:
        raise too_large()
    words = (_describe(die, faces) for die, faces in zip(dice, seen, strict=True))
    heading = {"row": " collés en ligne", "tower": " empilés, de haut en bas"}.get(glued, "")
    word = grid_word([die[face].filled for face in _FACES] for die in dice)
    canvas = Canvas(f"{counted(len(dice), 'cube')}{heading} : {' ; '.join(words)}.", word, unit=edge)
    middles = panels.set_out(canvas, [extent.real * edge] * len(panels.specs), edge)
    centres = [step * edge * rank for rank in range(len(dice))] if glued else middles
    faces = [(die[face], face, at) for die, names, at in zip(dice, seen, centres, strict=True) for face in names]
    _draw_faces(canvas, faces, edge)
    return canvas


def _check_hidden(dice: list[Field], seen: list[list[str]], glued: str) -> None:
    for die, faces in zip(dice, seen, strict=True):
        for key in [*(face for face in _FACES if face not in faces), *(["caption"] if glued else [])]:
            if die[key].raw not in ("", "."):
                raise die[key].fault(msg("“{key}” cannot be seen on this glued die.", key=key), msg("Remove it."))


def _on(face: str, centre: Point, edge: float) -> Callable[[Point], Point]:
    """Returns the map from the unit square to this face of a cube."""
    corner, across, down = _FACES[face]
    return lambda at: centre + edge * (corner + at.real * across + at.imag * down)


def _draw_faces(canvas: Canvas, faces: list[tuple[Field, str, Point]], edge: float) -> None:
    marks = [split_sign(field.filled) for field, *_ in faces]
    has_pips = all(text in tuple("123456") for _, text in marks if text.isdecimal())
    is_plain, pending = all(sign == "." for sign, _ in marks), []
    for (field, face, centre), (sign, text) in zip(faces, marks, strict=True):
        onto = _on(face, centre, edge)
        outline = rounded([onto(at) for at in Box(0, 0, 1, 1).corners], edge / 25)
        canvas.draw(outline, fill=_PLAIN[face] if is_plain else FILLS[sign], pen=OUTLINE if edge > 9 else LINE)
        if has_pips and text.isdecimal():
            canvas.draw(*(circle(0.5 + 0.5j + 0.26 * at, 0.1).mapped(onto) for at in PIPS[int(text)]), fill=INK)
        elif text in SYMBOLS:
            shape = symbol_shape(text, Box(0, 0, edge, edge))
            paths = (path.mapped(lambda at: at / edge).mapped(onto) for path in shape.paths)
            canvas.draw(*paths, fill=shape.fill, pen=shape.pen)
        else:
            pending.append((fit(field.holding(text), 0.68 * edge, 0.64 * edge, min(LARGE, 0.48 * edge)), onto))
    for label, (_, onto) in zip(evened([label for label, _ in pending]), pending, strict=True):
        canvas.write(label, onto(0.5 + 0.5j))


def _describe(die: Field, faces: list[str]) -> str:
    def words(face: str) -> str:
        sign, text = split_sign(die[face].filled)
        seen = phrase(spoken(die[face].holding(text)), FILL_WORDS[sign] if sign != "." else "")
        return f"{_FACE_WORDS[face]} {seen or 'rien'}"

    return phrase(quoted(die["caption"].text), listed(map(words, faces)))
