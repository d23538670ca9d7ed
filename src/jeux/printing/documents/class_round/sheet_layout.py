"""This module fits riddles on a pupil's sheet, with room to work.

Their texts are measured first. Each riddle then gets a row, as low as it can be, and a hand's rows are shared among
the pages. The same steps tell whether a hand fits on one sheet. Lengths are in millimetres.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import combinations, count, pairwise
from operator import attrgetter
from typing import NamedTuple

from jeux.classroom.hands import Hand
from jeux.classroom.pupils import Needs
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, in_file_order
from jeux.core.skills import Tokens
from jeux.marking.scans.sides import Box
from jeux.printing.documents.class_round.answer_areas import (
    LARGE_SIZES,
    UNIT_BOX,
    AnswerArea,
    Sizes,
    answer_areas,
    may_be_negative,
)
from jeux.printing.documents.class_round.text_heights import Block, likely_height, start_heights
from jeux.printing.lettering import fit_label, unprintable
from jeux.printing.sheets import PAGE_AREA
from jeux.riddles.bank import Riddle

CODE_OVERHANG = 3
"""The codes in the corners stand out so far above and below the page's area, to leave the riddles more room."""

_WIDTH, _HEIGHT = PAGE_AREA
_FIRST_HEAD, _HEAD = 20.2, 12.2
_FOOT, _LARGE_FOOT = 11, 17
_BONUS_BAND = 7.5
_SIDE = 2.5
_GAP = 1.2
_AROUND_CHOICES = 2.3  # their boxes may be at the figure's very edge
_SQUEEZES = ((0.93, True), (0.86, True), (0.8, True), (0.8, False))
"""A riddle that is too tall for a page is tried with each share of its type, and last without its boxes."""

_SMALLEST_UNIT_POINTS = 8

_ROOM_TO_WORK = 1200  # mm²
_ROOM_WITH_A_HINT = 850  # or else one pupil's hints would cost the whole level a riddle
_ROOM_WITH_A_FIGURE = 600  # the figure itself is a place to work
_ROOM_WITH_BOTH = 300
_TALL_FIGURE, _MOST_REDUCED = 34, 0.85
_LEAST_STRIP = 7  # nobody can write in less
_LEAST_WIDTH = 25  # nor work in less
_AMPLE_SHARE = 25  # a row with so much spare height gains nothing from more


@dataclass(frozen=True)
class Style:
    """A sheet has these sizes. Its text is beside the figure's column or, if `large`, above it.

    On a `signed` sheet, each number has a box for a minus. Without `boxes`, a number is written on a line.
    """

    points: float
    hint_points: float
    hints: bool
    large: bool = False
    text_width: float = 112
    column: float = 74
    heading: float = 7
    scale: float = 1
    signed: bool = False
    boxes: bool = True

    @classmethod
    def of(cls, level: int, needs: Needs, riddles: Iterable[Riddle] = ()) -> "Style":
        """Returns the style of a sheet that has these riddles."""
        signed = may_be_negative(riddles)
        if needs.large_print:
            return cls(18, 16, needs.hints, True, 187, column=90, heading=9, scale=1.3, signed=signed)
        return cls(14, 11, needs.hints, signed=signed) if level == 1 else cls(12, 10, needs.hints, signed=signed)

    @property
    def sizes(self) -> Sizes:
        return LARGE_SIZES if self.large else Sizes()

    @property
    def column_left(self) -> float:
        return _WIDTH - self.column - _GAP

    @property
    def tallest_row(self) -> float:
        """Returns the height of a row that fills the first page, under a bonus band."""
        top, bottom = _bounds(0, 2, self)
        return bottom - top - _BONUS_BAND - _GAP

    def smaller(self, share: float, *, boxes: bool) -> "Style":
        """Returns the sizes that have this share of the type, and of an enlarged figure. Boxes keep their size."""
        points, hint_points = (round(each * share, 1) for each in (self.points, self.hint_points))
        return replace(self, points=points, hint_points=hint_points, scale=max(1, self.scale * share), boxes=boxes)

    @property
    def roomy(self) -> "Style":
        """Returns the sizes that enlarge a riddle's choices and their boxes, beside a narrower text."""
        return replace(self, text_width=94, column=92, scale=1.25)


class PlacedBlock(NamedTuple):
    """This measured text stands at these distances from its row's top left corner."""

    block: Block
    left: float
    top: float
    height: float

    @property
    def bottom(self) -> float:
        return self.top + self.height


@dataclass(frozen=True)
class RiddleRow:
    """A row places a riddle's parts, in the least height that leaves room to work. The answer is bottom right.

    The figure is measured from its top left corner. A riddle with choices also has a `roomy` row, which it takes if
    its page has the height to spare.
    """

    riddle: Riddle
    text: PlacedBlock
    hint: PlacedBlock | None
    figure: Box | None
    answer: AnswerArea
    height: float
    roomy: "RiddleRow | None" = None


class PlacedRow(NamedTuple):
    """This row is on its page, with its share of the spare height. Its bonus band, if any, is above it, at `band`."""

    row: RiddleRow
    top: float
    height: float
    band: float | None

    @property
    def figure(self) -> Box | None:
        """Returns the figure's place on the page."""
        box = self.row.figure
        return box and box._replace(y=self.top + box.y + min((self.height - self.row.height) / 2, 2))

    @property
    def answer(self) -> AnswerArea:
        """Returns the answer's place on the page."""
        return self.row.answer.moved(self.top + self.height)


@dataclass(frozen=True, eq=False)
class SheetPage:
    """A page is one side of a pupil's sheet, whose rows run from `top` to `bottom`."""

    lines: tuple[PlacedRow, ...]
    top: float
    bottom: float


class _Entry(NamedTuple):
    row: RiddleRow
    is_bonus: bool


class _RowKey(NamedTuple):
    number: int
    batch: str
    reward: Tokens
    style: Style


Rows = Mapping[_RowKey, RiddleRow]
"""This holds each riddle's row. One riddle has several if its batch, its reward or the style of its sheet differ."""


def likely_fits(hand: Hand, level: int, needs: Collection[Needs]) -> bool:
    """Does as `hand_fits` from the widths of the letters alone, with no layout. A row may be out by a line."""
    for form, style in _forms(hand, level, needs):
        if not _fits(form, style, {_row_key(riddle, style): likely_row(riddle, style) for riddle in form.all}):
            return False
    return True


def likely_row(riddle: Riddle, style: Style) -> RiddleRow:
    """Returns a riddle's row as the widths of its letters foretell it."""
    for each in (style, *(style.smaller(share, boxes=boxes) for share, boxes in _SQUEEZES)):
        heights = {block: likely_height(block) for block in (_text(riddle, each), *_hints(riddle, each))}
        row = min(_arrangements(riddle, each, heights), key=attrgetter("height"))
        if row.height <= style.tallest_row:
            break
    return row


def hand_fits(hand: Hand, level: int, needs: Collection[Needs] = ()) -> bool:
    """Tells whether a hand fits on one sheet of paper, or two in large print, for pupils with each of these needs.

    A hand that does not is still printed whole, on more paper. A riddle that no sheet can hold raises `InputError`.
    Each text is measured once, and those that are new in one call are measured together, which is much quicker.
    """
    forms = _forms(hand, level, needs or [Needs()])
    rows = printable_rows((riddle, style) for form, style in forms for riddle in form.all)
    return all(_fits(form, style, rows) for form, style in forms)


@contextmanager
def measuring_ahead() -> Iterator[Callable[[Hand, Collection[Needs]], None]]:
    """Yields a function that has a worker measure a hand's texts, for pupils with these needs, while the block goes on.

    It only saves time: `printable_rows` measures whatever has changed since, and reports a text that is too long.
    """
    pending = []

    def start(hand: Hand, needs: Collection[Needs]) -> None:
        wanted = [(riddle, style) for form, style in _forms(hand, hand.group.level, needs) for riddle in form.all]
        pending.append(start_heights(_blocks([*wanted, *_roomy(wanted)])))

    yield start
    for wait in pending:
        with suppress(InputError):
            wait()


def printable_rows(wanted: Iterable[tuple[Riddle, Style]]) -> Rows:
    """Returns each riddle's row, or raises an `InputError` that names every riddle which no sheet can hold."""
    wanted = list(wanted)
    riddles = {(riddle.number, riddle.batch): riddle for riddle, _ in wanted}
    problems = [problem for riddle in riddles.values() for problem in _faults(riddle)]
    try:
        rows = _with_roomy_rows(wanted)
    except InputError as error:
        raise InputError(*in_file_order([*problems, *error.problems])) from None
    for share, boxes in _SQUEEZES:
        tall = {key: (row.riddle, key.style.smaller(share, boxes=boxes)) for key, row in _too_tall(rows).items()}
        smaller = _measured_rows(tall.values())
        rows |= {key: smaller[_row_key(*each)] for key, each in tall.items()}
    problems += [too_long(row.riddle) for row in _too_tall(rows).values()]
    if problems:
        raise InputError(*in_file_order(problems))
    return rows


def sheet_pages(hand: Hand, style: Style, rows: Rows) -> list[SheetPage]:
    """Spreads a hand over the least even number of pages that holds it. `rows` come from `printable_rows`."""
    entries = _entries(hand, style, rows)
    groups = next(split for pages in count(2, 2) if (split := _split(entries, pages, style)))
    return [_spread(group, *_bounds(page, len(groups), style)) for page, group in enumerate(groups)]


def too_long(riddle: Riddle, field: str = "text") -> Problem:
    """Returns the problem to report if a riddle's text, or its hint, overflows."""
    if field == "hint":
        return riddle.problem(msg("The hint does not fit on a pupil's sheet."), msg("Shorten it."), (field,))
    shorten = msg("Shorten it, or make the figure less tall.") if riddle.figure else msg("Shorten it.")
    return riddle.problem(msg("The text does not fit on a pupil's sheet."), shorten, (field,))


def _faults(riddle: Riddle) -> Iterator[Problem]:
    yield from unprintable(riddle)
    if fit_label(riddle.answer.unit, *UNIT_BOX, _SMALLEST_UNIT_POINTS).points < _SMALLEST_UNIT_POINTS:
        yield riddle.problem(msg("The unit does not fit on the answer line."), msg("Shorten it."), ("unit",))


def _too_tall(rows: Rows) -> Rows:
    return {key: row for key, row in rows.items() if row.height > key.style.tallest_row}


def _forms(hand: Hand, level: int, needs: Iterable[Needs]) -> list[tuple[Hand, Style]]:
    """Returns what pupils with each of these needs get of a hand, and the style of their sheet."""
    return [(form := hand.given(each), Style.of(level, each, form.all)) for each in needs]


def _fits(hand: Hand, style: Style, rows: Rows) -> bool:
    """Tells whether a hand fits on one sheet of paper, or on two in large print."""
    entries = _entries(hand, style, rows)
    return any(_split(entries, pages, style) for pages in ((2, 4) if style.large else (2,)))


# Measuring the texts


def _with_roomy_rows(wanted: Sequence[tuple[Riddle, Style]]) -> dict[_RowKey, RiddleRow]:
    """Returns each riddle's row with its roomy one, unless a word is too wide for the narrower text."""
    try:
        rows = _measured_rows([*wanted, *_roomy(wanted)])
    except InputError:
        rows = _measured_rows(wanted)
    return {
        _row_key(riddle, style): replace(rows[_row_key(riddle, style)], roomy=rows.get(_row_key(riddle, style.roomy)))
        for riddle, style in wanted
    }


def _roomy(wanted: Iterable[tuple[Riddle, Style]]) -> list[tuple[Riddle, Style]]:
    return [(riddle, style.roomy) for riddle, style in wanted if riddle.answer.choices and not style.large]


def _measured_rows(wanted: Iterable[tuple[Riddle, Style]]) -> Rows:
    """Measures all the texts in one layout, and keeps the lowest arrangement of each riddle."""
    riddles = {_row_key(riddle, style): (riddle, style) for riddle, style in wanted}
    heights = start_heights(_blocks(riddles.values()))()
    return {
        key: min(_arrangements(riddle, style, heights), key=attrgetter("height"))
        for key, (riddle, style) in riddles.items()
    }


def _blocks(wanted: Iterable[tuple[Riddle, Style]]) -> dict[Block, Problem]:
    """Returns the texts to measure, each with the problem to report if it is too long."""
    return {
        block: too_long(riddle, "hint" if block.title is None else "text")
        for riddle, style in wanted
        for block in (_text(riddle, style), *_hints(riddle, style))
    }


def _row_key(riddle: Riddle, style: Style) -> _RowKey:
    return _RowKey(riddle.number, riddle.batch, riddle.reward, style)


def _text(riddle: Riddle, style: Style) -> Block:
    number = style.heading * (0.45 + 0.42 * max(3, len(str(riddle.number))))
    tokens = style.heading * riddle.reward.total
    return Block(riddle.text, style.points, style.text_width, riddle.title, (round(number, 2), tokens))


def _hints(riddle: Riddle, style: Style) -> list[Block]:
    """Returns the hint as it would be under the text and as it would be in the column, if it is printed at all."""
    widths = (style.text_width, style.column) if style.hints and riddle.hint else ()
    return [Block(riddle.hint, style.hint_points, width) for width in widths]


# Arranging a riddle's row


def _arrangements(riddle: Riddle, style: Style, heights: Mapping[Block, float]) -> Iterator[RiddleRow]:
    """Yields a row for each place where the hint can go, and each way to lay out the answer."""
    block = _text(riddle, style)
    text = PlacedBlock(block, _SIDE, 0, heights[block])
    places: list[PlacedBlock | None] = [None]
    if hints := _hints(riddle, style):
        wide, narrow = hints
        top = text.bottom if style.large else _GAP
        places = [
            PlacedBlock(wide, _SIDE, text.bottom, heights[wide]),
            PlacedBlock(narrow, style.column_left, top, heights[narrow]),
        ]
    for answer in answer_areas(riddle.answer, style.sizes, style.column, signed=style.signed, boxes=style.boxes):
        yield from (_row(riddle, style, text, hint, answer) for hint in places)


def _row(riddle: Riddle, style: Style, text: PlacedBlock, hint: PlacedBlock | None, answer: AnswerArea) -> RiddleRow:
    # `left` and `right` are how far down the row is filled, beside the column and in it.
    left = hint.bottom if hint and hint.left == _SIDE else text.bottom
    right = hint.bottom if hint and hint.left != _SIDE else left if style.large else 0
    # A text ends with a blank gap, which may lie in the white around the answer.
    taken = [Box(each.left, each.top, each.block.width, each.height - _GAP) for each in (text, hint) if each]
    figure, beside = None, 0.0
    if riddle.figure:
        is_whole = style.large or riddle.answer.choices  # choices are small already
        scale = style.scale if is_whole else min(1, max(_TALL_FIGURE / riddle.figure.height, _MOST_REDUCED))
        width, height = riddle.figure.width * scale, riddle.figure.height * scale
        margin = _AROUND_CHOICES if riddle.answer.choices else _GAP / 2
        if style.large:
            figure = Box(_SIDE + _GAP, left + max(margin, _GAP), width, height)
            left, beside = figure.y + height + _GAP, style.column_left - figure.x - width
        else:
            figure = Box(_WIDTH - 2 * _GAP - width, right + max(margin, _GAP), width, height)
            right, beside = figure.y + height, style.column - width
        taken.append(figure._replace(height=height + margin))
    with_figure, without = (_ROOM_WITH_BOTH, _ROOM_WITH_A_HINT) if hint else (_ROOM_WITH_A_FIGURE, _ROOM_TO_WORK)
    room = (with_figure if figure else without) * style.scale**2
    room -= _usable(beside) * figure.height if figure else 0
    ground = answer.ground
    height = max(box.y + box.height - (ground.y if _shared_width(ground, box.x, box.width) else 0) for box in taken)
    height = max(height, left, _GAP - ground.y)
    strips = (0, style.column_left, left), (style.column_left, style.column, right)
    while sum(_room_to_work(x, across, height - filled, ground) for x, across, filled in strips) < room:
        height += 0.5
    return RiddleRow(riddle, text, hint, figure, answer, height)


def _room_to_work(x: float, width: float, height: float, answer: Box) -> float:
    """Returns the area that the answer leaves of a free strip at the bottom of a row."""
    beside = width - _shared_width(answer, x, width)
    beside = beside if beside >= _LEAST_WIDTH else 0
    return _usable(height) * beside + _usable(height + answer.y) * (width - beside)


def _shared_width(box: Box, x: float, width: float) -> float:
    return max(0, min(box.x + box.width, x + width) - max(box.x, x))


def _usable(strip: float) -> float:
    return strip if strip >= _LEAST_STRIP else 0


# Sharing the rows among the pages


def _entries(hand: Hand, style: Style, rows: Rows) -> list[_Entry]:
    return [_Entry(rows[_row_key(riddle, style)], n >= len(hand.riddles)) for n, riddle in enumerate(hand.all)]


def _split(entries: Sequence[_Entry], pages: int, style: Style) -> list[Sequence[_Entry]] | None:
    """Returns the most even way to fill so many pages, or None if they are too few. Spare pages stay empty.

    Where room is ample, the front takes the odd riddle, so that a short sheet begins like its neighbours.
    """
    filled = max(1, min(pages, len(entries)))
    splits = (
        [entries[start:end] for start, end in pairwise((0, *cuts, *[len(entries)] * (pages - filled + 1)))]
        for cuts in combinations(range(1, len(entries)), filled - 1)
    )

    def least_share(groups: list[Sequence[_Entry]]) -> float:
        shares = (_share(group, *_bounds(page, pages, style)) for page, group in enumerate(groups) if group)
        return min(shares, default=0)

    def merit(groups: list[Sequence[_Entry]]) -> tuple[float, int, int]:
        return min(least_share(groups), _AMPLE_SHARE), -max(map(len, groups)), len(groups[0])

    best = max(splits, key=merit)
    return best if least_share(best) >= 0 else None


def _bounds(page: int, pages: int, style: Style) -> tuple[float, float]:
    """Returns the top and the bottom of the room that a page has for rows."""
    return _HEAD if page else _FIRST_HEAD, _HEIGHT - (_LARGE_FOOT if style.large and page < pages - 1 else _FOOT)


def _share(group: Sequence[_Entry], top: float, bottom: float) -> float:
    """Returns the spare height that each row of a page gets, which is negative if they do not fit."""
    needed = sum(entry.row.height + _GAP for entry in group) + _BONUS_BAND * group[-1].is_bonus
    return (bottom - top - needed) / len(group)


def _spread(group: Sequence[_Entry], top: float, bottom: float) -> SheetPage:
    for rank, entry in enumerate(group):
        larger = [*group[:rank], _Entry(entry.row.roomy or entry.row, entry.is_bonus), *group[rank + 1 :]]
        group = larger if _share(larger, top, bottom) >= 0 else group
    first_bonus = next((entry for entry in group if entry.is_bonus), None)
    lines, y = [], top
    for entry in group:
        band, y = (y, y + _BONUS_BAND) if entry is first_bonus else (None, y)
        lines.append(PlacedRow(entry.row, y, entry.row.height + _share(group, top, bottom), band))
        y += lines[-1].height + _GAP
    return SheetPage(tuple(lines), top, bottom - _GAP)
