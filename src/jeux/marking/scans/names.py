"""This module tells whether someone has written beside the name that is printed on a sheet.

The name is not read. It is one line of print with narrow spaces, and is the same on every side of its sheet.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from jeux.marking.scans.sides import Box

if TYPE_CHECKING:
    from jeux.marking.scans.flat_page import FlatPage

# These are in millimetres.
_RIM = 1.2  # of the label, where its line or the banner may show
_WIDEST_SPACE = 5
_SAME_END = 4
_WORD = 3  # the width that is inked, under which a mark is dust
_INK = 200  # the lightest grey that counts


class NameInk(NamedTuple):
    """The ink on a name's label `end`s so far from its left, and is in so many `parts` that lie well apart."""

    end: float = 0
    parts: int = 0


def name_ink(page: "FlatPage", label: Box) -> NameInk:
    """Measures what is printed or written on the label."""
    inside = label.grown(-_RIM)
    ink = (page.cut(inside) < _INK) & (page.cut_blank(inside) > _INK)
    step = inside.width / ink.shape[1]
    places = [column * step for column, count in enumerate(ink.sum(axis=0).tolist()) if count > 1]
    cuts = [rank for rank in range(1, len(places)) if places[rank] - places[rank - 1] > _WIDEST_SPACE]
    ends = [places[stop - 1] for start, stop in pairwise([0, *cuts, len(places)]) if (stop - start) * step > _WORD]
    return NameInk(max(ends, default=0), len(ends))


def is_written_on(labels: Iterable[NameInk]) -> bool:
    """Tells whether any label of one pupil's sheet bears more than the printed name."""
    seen = [label for label in labels if label.parts]
    ends = [label.end for label in seen]
    return any(label.parts > 1 or label.end - min(ends) > _SAME_END for label in seen)
