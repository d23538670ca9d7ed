"""This module works out where each piece goes on the paper, which printers call imposition.

This is pure geometry, in millimetres from the top left corner.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from jeux.printing.options import Paper, PrintOptions, Sides

PAGE_AREA = (192, 254)
"""This area fits inside the margins of both Letter and A4, so that no layout depends on the paper."""

CODE_SIZE = 12.6  # a QR code's 21 modules, of 0.6 mm each

_EDGE = 6.5  # printers cannot reach the outer 6 mm
_MARK_GAP, _MARK_LENGTH, _CROSS = 1, 5, 1.5


@dataclass(frozen=True)
class Placement:
    """A placement puts a piece on a page. `x` and `y` are its middle, and `turn` is in degrees, clockwise."""

    piece: int
    x: float
    y: float
    turn: int = 0
    scale: float = 1


@dataclass(frozen=True)
class CutMark:
    """The teacher cuts along this line or, if it is dashed, folds along it."""

    x1: float
    y1: float
    x2: float
    y2: float
    dashed: bool = False


@dataclass(frozen=True)
class QrCode:
    """A QR code holds this text. `x` and `y` are its middle, and it is `turned` upside down with its page."""

    text: str
    x: float
    y: float
    turned: bool = False


@dataclass(frozen=True)
class Page:
    """A page is one side of a sheet of paper."""

    placements: tuple[Placement, ...]
    marks: tuple[CutMark, ...] = ()
    codes: tuple[QrCode, ...] = ()


@dataclass(frozen=True)
class Sheets:
    """A document is printed on these pages. An `imposition` places the same pieces for other paper, sides or offset."""

    pages: tuple[Page, ...]
    sides: Sides = Sides.SINGLE
    imposition: "Imposition | None" = field(default=None, compare=False)

    @property
    def count(self) -> int:
        """Returns how many sheets of paper it takes."""
        return len(self.pages) // 2 if self.sides.duplex else len(self.pages)


Imposition = Callable[[PrintOptions], Sheets]


@dataclass(frozen=True)
class Grid:
    """A grid has equal cells in the middle of the paper. Two that follow each other are side by side for a reader."""

    columns: int
    rows: int
    width: float
    height: float
    turn: int = 0
    scale: float = 1

    @property
    def cells(self) -> int:
        return self.columns * self.rows

    def edges(self, paper: Paper) -> tuple[list[float], list[float]]:
        """Returns the positions of the columns' edges, and those of the rows' edges."""
        width, height = paper.size
        return (
            [width / 2 + (n - self.columns / 2) * self.width for n in range(self.columns + 1)],
            [height / 2 + (n - self.rows / 2) * self.height for n in range(self.rows + 1)],
        )

    def place(self, pieces: Sequence[int | None], paper: Paper) -> tuple[Placement, ...]:
        """Puts the pieces in the cells, in reading order. None leaves a cell empty."""
        xs, ys = self.edges(paper)
        middles = [(x + self.width / 2, y + self.height / 2) for y in ys[:-1] for x in xs[:-1]]
        return tuple(
            Placement(piece, x, y, self.turn, self.scale)
            for piece, (x, y) in zip(pieces, middles, strict=False)
            if piece is not None
        )


CARDS = Grid(2, 2, 89, 127)
LARGE_CARDS = Grid(1, 2, 190, 127, turn=90, scale=127 / 89)
WHOLE_PAGE = Grid(1, 1, *PAGE_AREA)
_HALVES = Grid(2, 1, PAGE_AREA[0] / 2, PAGE_AREA[1])


def imposed(imposition: Imposition, options: PrintOptions) -> Sheets:
    """Returns the sheets for these options, which keep the imposition so that a reprint may choose others."""
    return replace(imposition(options), imposition=imposition)


def plain_sheets(pieces: int, paper: Paper) -> Sheets:
    """Puts each piece in the middle of a page of its own."""
    return Sheets(tuple(Page(WHOLE_PAGE.place([piece], paper)) for piece in range(pieces)))


def half_sheets(pages: int, options: PrintOptions) -> Sheets:
    """Puts the first piece twice on each page, with a line to cut along."""
    (_, middle, _), (top, bottom) = _HALVES.edges(options.paper)
    return Sheets((Page(_HALVES.place([0, 0], options.paper), (CutMark(middle, top, middle, bottom),)),) * pages)


def card_sheets(
    cards: Sequence[tuple[int, int | None]], grid: Grid, options: PrintOptions, plain_back: int | None = None
) -> Sheets:
    """Lays cards on the grid. Each is its front's piece and its back's; None is the `plain_back`, if there is one."""
    paper, sides = options.paper, options.sides
    if sides is not Sides.SINGLE:
        cards = [(front, plain_back if back is None else back) for front, back in cards]
    marks = cut_marks(grid, paper, fold=sides is Sides.FOLD)
    if not sides.duplex:
        pieces = [side for card in cards for side in card if side is not None or sides is Sides.FOLD]
        return Sheets(tuple(Page(grid.place(some, paper), marks) for some in _groups(pieces, grid.cells)), sides)
    pages = []
    fronts, backs = (_groups([card[side] for card in cards], grid.cells) for side in (0, 1))
    for front, back in zip(fronts, backs, strict=True):
        pages.append(Page(grid.place(front, paper), marks))
        pages.append(Page(tuple(behind(placement, options) for placement in grid.place(back, paper))))
    return Sheets(tuple(pages), sides)


def behind(front: Placement, options: PrintOptions) -> Placement:
    """Returns the place on the other side of the paper where the piece turns like a book's page."""
    (width, height), (right, down) = options.paper.size, options.offset
    back = replace(front, x=width - front.x + right, y=front.y + down, turn=-front.turn % 360)
    if options.sides is Sides.SHORT_EDGE:
        return replace(back, x=width - back.x, y=height - back.y, turn=(back.turn + 180) % 360)
    return back


def within_reach(options: PrintOptions, width: float, height: float) -> PrintOptions:
    """Returns the options with no more offset than leaves all of a centred area of that size where printers reach."""
    spare = ((paper - area) / 2 - _EDGE for paper, area in zip(options.paper.size, (width, height), strict=True))
    right, down = (max(-most, min(offset, most)) for offset, most in zip(options.offset, spare, strict=True))
    return replace(options, offset=(right, down))


def cut_marks(grid: Grid, paper: Paper, *, fold: bool = False) -> tuple[CutMark, ...]:
    """Returns ticks in the margins, and small crosses that are still there once the margins are cut off."""
    (xs, ys), (width, height) = grid.edges(paper), paper.size
    marks = []
    if fold and grid.turn:
        marks.append(CutMark(xs[0], ys[1], xs[-1], ys.pop(1), dashed=True))
    elif fold:
        marks.append(CutMark(xs[1], ys[0], xs.pop(1), ys[-1], dashed=True))
    marks += [CutMark(x, start, x, end) for x in xs for start, end in ticks(ys[0], height)]
    marks += [CutMark(start, y, end, y) for y in ys for start, end in ticks(xs[0], width)]
    for x, y in [(x, y) for x in xs for y in ys]:
        marks += [CutMark(x - _CROSS, y, x + _CROSS, y), CutMark(x, y - _CROSS, x, y + _CROSS)]
    return tuple(marks)


def ticks(margin: float, length: float) -> list[tuple[float, float]]:
    """Returns the two ends of a cut mark in each of two opposite margins, on paper of that length."""
    outer, inner = max(_EDGE, margin - _MARK_GAP - _MARK_LENGTH), margin - _MARK_GAP
    return [(outer, inner), (length - inner, length - outer)]


def _groups(pieces: Sequence[int | None], size: int) -> list[tuple[int | None, ...]]:
    """Cuts the pieces into groups and pads the last, so that a card's place never depends on how many there are."""
    return list(zip_longest(*[iter(pieces)] * size))
