"""This module tells a pupil's ink from the print round a field, and finds the ink that belongs to no box."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from jeux.marking.scans.digits import INSET, Darkness, pixels, read_boxes, strength
from jeux.marking.scans.flat_page import PIXELS_PER_MM, FlatPage
from jeux.marking.scans.readings import EMPTY, Chances
from jeux.marking.scans.sides import Box

Mask = NDArray[np.bool_]

TRACE = 0.1
"""Anything lighter than this is the paper's grain, or the other side showing through."""

_PRINT = 0.1  # how dark the blank is where something is printed
_SLIP = 2  # pixels by which print may be out of place
_SPECK = 0.08  # mm²; a box with less ink is empty
_WIDEST_GAP = 2.5  # mm between two boxes that have nothing printed between them


class Ink:
    """This is what was written in one region of a page. Its methods take boxes in the page's millimetres."""

    def __init__(self, page: FlatPage, region: Box, rows: Sequence[Sequence[Box]]) -> None:
        self._region = region
        dark = np.divide(255 - page.cut(region), 255, dtype=np.float32)
        self._printed = _spread(page.cut_blank(region) < 255 * (1 - _PRINT), _SLIP)
        boxes = [box for row in rows for box in row]
        inside = self.covering(box.grown(-INSET) for box in boxes)
        self._all = _smoothed(dark)
        self._written = self._all * (inside | ~self._printed)
        # The network has learnt the lines of boxes, and no other print.
        self._picture = dark * (self.covering(box.grown(0.6) for box in boxes) | ~self._printed)
        for left, right in (pair for row in rows for pair in pairwise(row)):
            if left.y == right.y and 0 < (gap := right.x - left.x - left.width) < _WIDEST_GAP:
                self._look_between(Box(right.x - gap, right.y + INSET, gap, right.height - 2 * INSET))

    def covering(self, boxes: Iterable[Box]) -> Mask:
        """Returns the pixels of these boxes."""
        mask = np.zeros(self._printed.shape, bool)
        for box in boxes:
            mask[pixels(self._local(box))] = True
        return mask

    def read(self, boxes: Sequence[Box]) -> list[Chances]:
        """Returns the chances of what each box holds."""
        used = [box for box in boxes if _area(self._inside(box) > TRACE) > _SPECK]
        chances = dict(zip(used, read_boxes(self._picture, [self._local(box) for box in used]), strict=True))
        return [chances.get(box, {EMPTY: 1.0}) for box in boxes]

    def strength(self, box: Box) -> float:
        """Returns how dark the mark in a box is."""
        return strength(self._inside(box))

    def stray(self, watched: Mask, filled: Sequence[Box] = (), reach: float = 0, darker_than: float = TRACE) -> float:
        """Returns the mm² of watched ink, less the marks of the filled boxes, which may run over by `reach`."""
        inside = self.covering(box.grown(-INSET) for box in filled)
        stray = (self._written > darker_than) & watched & ~inside
        if filled and stray.any():
            joined = inside & (self._written > darker_than)
            passable = _spread(self._all > darker_than, 1)  # a stroke goes on across a printed line
            for _ in range(round((reach + INSET) * PIXELS_PER_MM)):
                joined = _spread(joined, 1) & passable
            stray &= ~joined
        return _area(stray)

    def _local(self, box: Box) -> Box:
        return box._replace(x=box.x - self._region.x, y=box.y - self._region.y)

    def _inside(self, box: Box) -> Darkness:
        return self._written[pixels(self._local(box.grown(-INSET)))]

    def _look_between(self, gap: Box) -> None:
        """Finds the ink between two boxes, where a comma would go, by taking away what runs all the way down."""
        place = pixels(self._local(gap))
        lines = np.pad(np.median(self._all[place], axis=0), 1, mode="edge")
        self._written[place] = self._all[place] - 1.1 * np.maximum.reduce([lines[:-2], lines[1:-1], lines[2:]])


def _area(mask: Mask) -> float:
    return np.count_nonzero(mask) / PIXELS_PER_MM**2


def _smoothed(dark: Darkness) -> Darkness:
    padded = np.pad(dark, 1)
    rows = padded[:-2] + 2 * padded[1:-1] + padded[2:]
    return np.asarray((rows[:, :-2] + 2 * rows[:, 1:-1] + rows[:, 2:]) / 16, np.float32)


def _spread(mask: Mask, steps: int) -> Mask:
    for _ in range(steps):
        wide = mask.copy()
        wide[1:] |= mask[:-1]
        wide[:-1] |= mask[1:]
        mask = wide.copy()
        mask[:, 1:] |= wide[:, :-1]
        mask[:, :-1] |= wide[:, 1:]
    return mask
