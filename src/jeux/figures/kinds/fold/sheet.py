"""A sheet is folded in halves, and pieces are removed from it. Its points are counted in cells."""

from cmath import rect
from dataclasses import dataclass
from math import ceil, floor, tau

from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.figures.fields import Field, grid_word
from jeux.figures.geometry import Box, Point, Segment, clip, cross, dot, sides, unit
from jeux.figures.kinds.grid.reading import HALVES

_MOST_FOLDS = 4
_MOST_CELLS = 16
_USUAL_SIZE = 4
_HOLE = 0.27
_HOLES = ("()", "(#)")
_MOVING: dict[str, Point] = {
    "left": -1,
    "right": 1,
    "top": -1j,
    "bottom": 1j,
    "top-left": -1 - 1j,
    "top-right": 1 - 1j,
    "bottom-left": -1 + 1j,
    "bottom-right": 1 + 1j,
}


def rounded_off(point: Point) -> Point:
    return complex(round(point.real, 6), round(point.imag, 6))


@dataclass(frozen=True)
class Fold:
    """A fold runs through `centre`, and is named after the half that moves."""

    name: str
    centre: Point

    @property
    def way(self) -> Point:
        return unit(_MOVING[self.name])

    def mirrored(self, point: Point) -> Point:
        return point - 2 * dot(point - self.centre, self.way) * self.way

    def holds(self, side: Segment) -> bool:
        return all(abs(dot(end - self.centre, self.way)) < 1e-5 for end in side)

    def kept(self, outline: list[Point]) -> list[Point]:
        """Returns the half of an outline that stays."""
        window = [self.centre - 100 * self.way * corner for corner in (-1j, 1 - 1j, 1 + 1j, 1j)]
        return list(dict.fromkeys(map(rounded_off, clip(outline, window))))


@dataclass(frozen=True)
class Sheet:
    """A sheet has an outline before each fold, and one after the last. All else lies on that last one."""

    spec: Field
    folds: list[Fold]
    outlines: list[list[Point]]
    cells: list[list[str]]
    holes: list[Point]
    removed: list[list[Point]]
    """These are the holes, and then the pieces that are cut away."""
    scissors: list[Segment]

    @property
    def is_cut(self) -> bool:
        return len(self.removed) > len(self.holes)

    def opened(self) -> list[list[Point]]:
        """Returns all that is missing from the sheet once it is opened, the holes first."""
        pieces = self.removed
        for fold in reversed(self.folds):
            pieces = [each for piece in pieces for each in (piece, list(map(fold.mirrored, piece)))]
        return pieces

    def opened_holes(self) -> list[Point]:
        holes = self.holes
        for fold in reversed(self.folds):
            holes = holes + list(map(fold.mirrored, holes))
        return sorted(set(map(rounded_off, holes)), key=lambda at: (at.imag, at.real))

    def words(self, is_open: bool) -> list[str]:
        """Returns the cells as they are drawn, if the cells say all that is removed."""
        if not self.cells or self.spec["holes"] or self.spec["cuts"]:
            return []
        if not is_open:
            return [grid_word(self.cells)]
        box = Box.around(self.outlines[0])
        return [
            grid_word(
                [self._opened_sign(complex(x, y)) for x in range(round(box.width))] for y in range(round(box.height))
            )
        ]

    def rules(self, outline: list[Point]) -> list[Segment]:
        """Returns the lines between the cells, within an outline."""
        box = Box.around(outline)
        lines = [[complex(x, box.top), complex(x, box.bottom)] for x in range(floor(box.left) + 1, ceil(box.right))]
        lines += [[complex(box.left, y), complex(box.right, y)] for y in range(floor(box.top) + 1, ceil(box.bottom))]
        extents = (Box.around(clip(ends, outline)) for ends in lines)
        return [(each.point(0, 0), each.point(1, 1)) for each in extents]

    def _opened_sign(self, cell: Point) -> str:
        """Returns the sign of a cell of the opened sheet, from where each of its corners lies once it is folded."""
        origin, signs = Box.around(self.outlines[-1]).point(0, 0), []
        for probe in (0.5 + 0.2j, 0.8 + 0.5j, 0.5 + 0.8j, 0.2 + 0.5j):
            at = cell + probe
            for fold in self.folds:
                at = fold.mirrored(at) if dot(at - fold.centre, fold.way) > 0 else at
            sign = self.cells[floor((at - origin).imag)][floor((at - origin).real)]
            if sign in _HOLES:
                return sign
            corner = origin + complex(floor((at - origin).real), floor((at - origin).imag))
            signs.append(sign == "#" or (sign in HALVES and _contains(_piece(sign, corner), at)))
        cut = {rank for rank, is_cut in enumerate(signs) if is_cut}
        halves = (sign for sign, corners in HALVES.items() if set(corners[:2]) == cut)
        return "#" if len(cut) == 4 else next(halves, "?") if cut else "."


def read_sheet(spec: Field) -> Sheet:
    entries = spec["folds"].entries(most=_MOST_FOLDS)
    cells = [[cell.filled for cell in row] for row in spec["cells"].even_rows()] if spec["cells"] else []
    size = _size(spec, entries, cells)
    folds, outlines = [], [Box(0, 0, size.real, size.imag).corners]
    for entry in entries:
        folds.append(_fold(entry, outlines[-1]))
        outlines.append(folds[-1].kept(outlines[-1]))
    outline, box = outlines[-1], Box.around(outlines[-1])
    holes, pieces = _signed(spec["cells"], cells, box)
    holes += [_point(each, outline) for each in spec["holes"].entries()]
    if not all(_contains(outline, at) for at in holes):
        raise spec["cells"].fault(msg("A hole is outside the folded sheet."), msg("Move it."))
    pieces += [[_point(corner, outline) for corner in each.entries()] for each in spec["cuts"].entries()]
    radius = _HOLE * max(1, min(size.real, size.imag) / 5) if not cells else _HOLE
    discs = [[at + rect(radius, tau * i / 24) for i in range(24)] for at in holes]
    removed = [list(dict.fromkeys(map(rounded_off, clip(piece, outline)))) for piece in discs + pieces]
    ends = (each.entries() for each in spec["scissors"].entries())
    scissors = [(_point(start, outline), _point(end, outline)) for start, end in ends]
    return Sheet(spec, folds, outlines, cells, holes, [piece for piece in removed if len(piece) > 2], scissors)


def _size(spec: Field, entries: list[Field], cells: list[list[str]]) -> Point:
    """Returns the size that is given, or else the one that folds down to the cells."""
    if spec["size"]:
        return complex(*(each.whole(1, _MOST_CELLS) for each in spec["size"].entries()))
    if not cells:
        return complex(_USUAL_SIZE, _USUAL_SIZE)
    ways = [_MOVING[entry.choice(_MOVING)] for entry in entries]
    across, down = sum(not way.imag for way in ways), sum(not way.real for way in ways)
    size = complex(len(cells[0]) << across, len(cells) << down)
    if max(size.real, size.imag) > _MOST_CELLS:
        raise spec["cells"].fault(
            msg("The opened sheet has too many cells."),
            msg("Keep {limit} at most.", limit=f"{_MOST_CELLS} × {_MOST_CELLS}"),
        )
    return size


def _fold(entry: Field, outline: list[Point]) -> Fold:
    fold = Fold(entry.choice(_MOVING), Box.around(outline).centre)
    if {rounded_off(fold.mirrored(corner)) for corner in outline} != set(outline):
        raise entry.fault(
            msg("The fold “{name}” does not lay one half of the sheet on the other.", name=fold.name),
            msg("Choose another fold, or another size: only a square is folded along its diagonal."),
        )
    return fold


def _signed(field: Field, cells: list[list[str]], box: Box) -> tuple[list[Point], list[list[Point]]]:
    """Returns the holes and the pieces that the cells take out of the folded sheet."""
    if cells and (len(cells[0]), len(cells)) != (box.width, box.height):
        raise field.fault(
            msg("“cells” is not the size of the folded sheet."),
            msg("Give it {rows} × {columns} cells, rows first.", rows=f"{box.height:g}", columns=f"{box.width:g}"),
        )
    known = (".", "_", *_HOLES, "#", *HALVES)
    signs = {box.point(0, 0) + complex(x, y): sign for y, row in enumerate(cells) for x, sign in enumerate(row)}
    for sign in signs.values():
        if sign not in known:
            cause = msg("“{key}” cannot be “{value}”.", key="cells", value=excerpt(sign))
            raise field.fault(cause, msg("Choose among: {choices}.", choices=known))
    holes = [at + 0.5 + 0.5j for at, sign in signs.items() if sign in _HOLES]
    return holes, [_piece(sign, at) for at, sign in signs.items() if sign in ("#", *HALVES)]


def _piece(sign: str, corner: Point) -> list[Point]:
    return [corner + Box(0, 0, 1, 1).corners[i] for i in HALVES.get(sign, range(4))]


def _contains(outline: list[Point], point: Point) -> bool:
    """Tells whether a convex, clockwise outline holds the point, or has it on its edge."""
    return all(cross(end - start, point - start) > -1e-6 for start, end in sides(outline))


def _point(field: Field, outline: list[Point]) -> Point:
    at = Box.around(outline).point(0, 1) + field.position()
    if not _contains(outline, at):
        raise field.fault(
            msg("This point is outside the folded sheet."),
            msg("Count it in cells, from the bottom left corner of the folded sheet."),
        )
    return at
