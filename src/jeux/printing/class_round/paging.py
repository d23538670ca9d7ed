"""Shares a hand's rows among the pages of a pupil's sheet. Lengths are in millimetres, from the top of the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, count, pairwise
from typing import NamedTuple

from jeux.classroom.rounds import Hand
from jeux.printing.class_round.rows import Row, Rows, Style
from jeux.printing.sheets import PAGE_AREA

_FIRST_HEAD, _HEAD = 20.2, 8.2
_FOOT, _LAST_FOOT = 2.6, 11
_BAND = 7.5
_GAP = 1.2

TALLEST_ROW = PAGE_AREA[1] - _FIRST_HEAD - _FOOT - _BAND - _GAP


class Line(NamedTuple):
    """A row with its share of the spare height. The bonus band is drawn at `band`, above it."""

    row: Row
    top: float
    height: float
    band: float | None


@dataclass(frozen=True, eq=False)
class SheetPage:
    lines: tuple[Line, ...]
    top: float
    bottom: float


class _Entry(NamedTuple):
    row: Row
    is_bonus: bool


def fits(hand: Hand, style: Style, rows: Rows) -> bool:
    """On one sheet of paper, or two in large print."""
    entries = _entries(hand, style, rows)
    return any(_split(entries, pages) for pages in ((2, 4) if style.large else (2,)))


def sheet_pages(hand: Hand, style: Style, rows: Rows) -> list[SheetPage]:
    """The least even number of pages that holds the hand. No row may be taller than `TALLEST_ROW`."""
    entries = _entries(hand, style, rows)
    groups = next(split for pages in count(2, 2) if (split := _split(entries, pages)))
    return [_spread(group, *_bounds(page, len(groups))) for page, group in enumerate(groups)]


def _entries(hand: Hand, style: Style, rows: Rows) -> list[_Entry]:
    return [_Entry(rows[riddle.number, style], n >= len(hand.riddles)) for n, riddle in enumerate(hand.all)]


def _split(entries: Sequence[_Entry], pages: int) -> list[Sequence[_Entry]] | None:
    """The most even way, if there is one. Pages that are left over stay empty."""
    filled = max(1, min(pages, len(entries)))
    splits = (
        [entries[start:end] for start, end in pairwise((0, *cuts, *[len(entries)] * (pages - filled + 1)))]
        for cuts in combinations(range(1, len(entries)), filled - 1)
    )

    def least_share(groups: list[Sequence[_Entry]]) -> float:
        return min((_share(group, *_bounds(page, pages)) for page, group in enumerate(groups) if group), default=0)

    best = max(splits, key=least_share)
    return best if least_share(best) >= 0 else None


def _bounds(page: int, pages: int) -> tuple[float, float]:
    return _HEAD if page else _FIRST_HEAD, PAGE_AREA[1] - (_LAST_FOOT if page == pages - 1 else _FOOT)


def _share(group: Sequence[_Entry], top: float, bottom: float) -> float:
    """The spare height that each row gets."""
    needed = sum(entry.row.height + _GAP for entry in group) + _BAND * group[-1].is_bonus
    return (bottom - top - needed) / len(group)


def _spread(group: Sequence[_Entry], top: float, bottom: float) -> SheetPage:
    first_bonus = next((entry for entry in group if entry.is_bonus), None)
    lines, y = [], top
    for entry in group:
        band, y = (y, y + _BAND) if entry is first_bonus else (None, y)
        lines.append(Line(entry.row, y, entry.row.height + _share(group, top, bottom), band))
        y += lines[-1].height + _GAP
    return SheetPage(tuple(lines), top, bottom - _GAP)
