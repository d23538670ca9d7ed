"""Which riddles each pupil was given, on a sheet whose columns serve pupils who did not all have the same ones.

A riddle on a pupil's row was given, so an empty cell is a blank. The exceptions show in the sheet's shape: the
whole row is empty, as for a pupil who was away; the sheet holds several levels, each with its own pupils; or it holds a
pile of cards, from which each pupil took a hand.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

HAND = 10
"""Each player takes five cards, so ten riddles (T2)."""
LARGEST_HAND = 20
"""Nobody has more riddles from a pile, even with bonus cards."""
WHOLE_PILE = 48
"""A level has this many riddles."""


class RowCell(NamedTuple):
    """One riddle on a pupil's row. A `?` is written, though it is no answer."""

    riddle: int
    level: int
    is_written: bool


class Dealt(NamedTuple):
    """The riddles that a pupil was given, and how many more their hand held that the sheet does not name."""

    riddles: frozenset[int]
    unnamed: int = 0


def dealt_on_sheet(rows: Sequence[Sequence[RowCell]]) -> list[Dealt]:
    """Return what was given to the pupil of each row."""
    levels = [frozenset(cell.level for cell in row if cell.is_written) for row in rows]
    foreign = {own: _levels_of_others(own, set(levels)) for own in set(levels)}
    answerers = Counter(cell.riddle for row in rows for cell in row if cell.is_written)
    hands_differ = 0 < 2 * max(answerers.values(), default=0) <= sum(map(bool, levels))
    return [
        _dealt([cell for cell in row if cell.level not in foreign[own]], hands_differ=hands_differ)
        for row, own in zip(rows, levels, strict=True)
    ]


def _levels_of_others(own: frozenset[int], everyone: set[frozenset[int]]) -> set[int]:
    """Return the levels of the pupils who wrote nothing in the levels `own`."""
    return {level for theirs in everyone if own and own.isdisjoint(theirs) for level in theirs}


def _dealt(row: Sequence[RowCell], *, hands_differ: bool) -> Dealt:
    written = frozenset(cell.riddle for cell in row if cell.is_written)
    if not written:
        return Dealt(written)
    is_a_pile = len(row) >= WHOLE_PILE or (len(row) > LARGEST_HAND and hands_differ)
    if is_a_pile and len(written) <= LARGEST_HAND:
        return Dealt(written, max(HAND - len(written), 0))
    return Dealt(frozenset(cell.riddle for cell in row))
