"""This kind draws piles of cubes, in isometric view or as flat views.

x runs to the right along the front, y from the back to the front, and z up.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from typing import Literal, NamedTuple, TypeAlias

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas, counted, too_large
from jeux.figures.fields import Field, grid_word
from jeux.figures.figure import LINE, OUTLINE, PAPER, SOFT, THIN, TINT, Fill, Pen, Room, Texture, Tone
from jeux.figures.geometry import Box, Point, line, polygon, rectangle
from jeux.figures.labels import label

_Heights: TypeAlias = list[list[int]]
_Node: TypeAlias = tuple[int, int]
"""A node is a point of the isometric lattice. The corners that lie on one line of sight share it."""
_Side: TypeAlias = Literal["top", "front", "right"]

_MOST = 12
_SMALLEST_EDGE = 3
_VIEW_GAP = 4
_VIEW_NAMES = {"front": "de face", "side": "de droite", "top": "de dessus"}

_CORNERS: dict[_Side, list[tuple[int, int, int]]] = {
    "top": [(1, 1, 1), (0, 1, 1), (0, 0, 1), (1, 0, 1)],
    "front": [(1, 1, 1), (1, 1, 0), (0, 1, 0), (0, 1, 1)],
    "right": [(1, 1, 1), (1, 0, 1), (1, 0, 0), (1, 1, 0)],
}
_PLAIN = {"top": PAPER, "front": TINT, "right": SOFT}
_PAINTED = {
    "top": Fill(Tone.TINT, Texture.DOTS),
    "front": Fill(Tone.SOFT, Texture.DOTS),
    "right": Fill(Tone.MID, Texture.DOTS),
}


class _Face(NamedTuple):
    side: _Side
    level: int
    """Faces of one side and level lie in one plane."""
    cube: tuple[int, int, int]


def draw(spec: Field) -> Canvas:
    heights, painted = _read(spec), spec["painted"].flag
    if spec["views"]:
        return _flat_views(spec["views"].entries(), heights, painted, spec.room)
    canvas = Canvas(_describe(spec, heights), grid_word(heights))
    _isometric(canvas, heights, painted, spec.room)
    return canvas


def _read(spec: Field) -> _Heights:
    if spec.one_of("block", "heights") == "block":
        width, depth, height = (size.whole(1, _MOST) for size in spec["block"].entries())
        return [[height] * width] * depth
    table = spec["heights"].even_rows()
    if max(len(table), len(table[0])) > _MOST:
        raise too_large(spec["heights"].where)
    heights = [[0 if pile.filled in (".", "_") else pile.whole(0, _MOST) for pile in row] for row in table]
    if not any(map(any, heights)):
        raise spec["heights"].fault(msg("The figure has no cubes."), msg("Give a pile a height of 1 or more."))
    return heights


def _visible(heights: _Heights) -> dict[frozenset[_Node], tuple[list[_Node], _Face]]:
    """Returns, for each triangle of the lattice, its corners and the face of the nearest cube there."""
    cubes = [(x, y, z) for y, row in enumerate(heights) for x, pile in enumerate(row) for z in range(pile)]
    seen = {}
    for x, y, z in sorted(cubes, key=sum):
        for side, corners in _CORNERS.items():
            a, b, c, d = ((x + dx - z - dz, y + dy - z - dz) for dx, dy, dz in corners)
            face = _Face(side, {"top": z, "front": y, "right": x}[side], (x, y, z))
            for triangle in ([a, b, c], [a, c, d]):
                seen[frozenset(triangle)] = triangle, face
    return seen


def _project(node: _Node) -> Point:
    x, y = node
    return complex((x - y) * sqrt(3) / 2, (x + y) / 2)


def _smallest_edge(room: Room) -> float:
    return 1.8 if room.is_reduced else _SMALLEST_EDGE


def _isometric(canvas: Canvas, heights: _Heights, painted: bool, room: Room) -> None:
    triangles = list(_visible(heights).values())
    box = Box.around(_project(node) for nodes, _ in triangles for node in nodes)
    edge = min(9, max(38 / box.height, 4.5), room.down / box.height, room.across / box.width, room.unit)
    if edge < _smallest_edge(room):
        raise too_large()
    canvas.unit = edge

    def points(*nodes: _Node) -> Iterator[Point]:
        return (_project(node) * edge for node in nodes)

    for side, fill in (_PAINTED if painted else _PLAIN).items():
        canvas.draw(*(polygon(*points(*nodes)) for nodes, face in triangles if face.side == side), fill=fill)
    borders = defaultdict(list)
    for (a, b, c), face in triangles:
        for ends in ((a, b), (b, c), (c, a)):
            borders[min(ends), max(ends)].append(face)
    joints, ridges = [], []
    for ends, faces in borders.items():
        if len(faces) == 1 or faces[0][:2] != faces[1][:2]:
            ridges.append(line(*points(*ends)))
        elif faces[0] != faces[1]:
            joints.append(line(*points(*ends)))
    canvas.draw(*joints, pen=Pen(0.2) if edge < _SMALLEST_EDGE else THIN)
    canvas.draw(*ridges, pen=Pen(0.35) if edge < _SMALLEST_EDGE else OUTLINE)


def _squares(view: str, heights: _Heights) -> list[Point]:
    """Returns the top left corner of each square of a flat view."""
    if view == "top":
        return [complex(x, y) for y, row in enumerate(heights) for x, pile in enumerate(row) if pile]
    piles = map(max, zip(*heights, strict=True) if view == "front" else reversed(heights))
    return [complex(x, -z) for x, pile in enumerate(piles) for z in range(pile)]


def _flat_views(views: list[Field], heights: _Heights, painted: bool, room: Room) -> Canvas:
    all_squares = [_squares(view.raw, heights) for view in views]
    boxes = [Box.around(squares).grown(0.5) for squares in all_squares]
    tall = min(36, room.down - 6)
    slot = (room.across + _VIEW_GAP) / len(views)
    edge = min(
        8, (slot - _VIEW_GAP) / max(box.width for box in boxes), tall / max(box.height for box in boxes), room.unit
    )
    if edge < _smallest_edge(room):
        raise too_large()
    slot = min(slot, max(22, *(box.width * edge for box in boxes)) + 2 * _VIEW_GAP)
    canvas = Canvas(" ".join(map(_describe_view, views, all_squares)), grid_word(heights), unit=edge)
    for i, (view, squares, box) in enumerate(zip(views, all_squares, boxes, strict=True)):
        centres = (i * slot + (at - box.point(0.5, 1)) * edge for at in squares)
        outlines = (rectangle(Box.at(centre, edge, edge)) for centre in centres)
        canvas.draw(*outlines, fill=_PAINTED["front"] if painted else SOFT, pen=LINE)
        name = label(view.holding(_VIEW_NAMES[view.raw]), 3.7, bold=False)
        canvas.write(name, name.beside(i * slot, 1j, 1.5))
    return canvas


def _describe_view(view: Field, squares: list[Point]) -> str:
    box = Box.around(squares)
    xs, ys = range(int(box.left), int(box.right) + 1), range(int(box.top), int(box.bottom) + 1)
    rows = (", ".join("plein" if complex(x, y) in squares else "vide" for x in xs) for y in ys)
    return f"Vue {_VIEW_NAMES[view.raw]}, ligne par ligne : {' ; '.join(rows)}."


def _describe(spec: Field, heights: _Heights) -> str:
    paint = " L'extérieur est peint." if spec["painted"].flag else ""
    if spec["block"]:
        width, depth, height = counted(len(heights[0]), "cube"), len(heights), heights[0][0]
        return f"Un bloc de {width} de large, {depth} de profond et {height} de haut.{paint}"
    rows = " ; ".join(", ".join(map(str, row)) for row in heights)
    return f"Des piles de cubes. Leurs hauteurs, de la rangée du fond à celle de devant : {rows}.{paint}"
