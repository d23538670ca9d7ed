"""This module tells a pupil's ink from the print round a field, and finds the ink that belongs to no box."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from jeux.marking.scans.digits import INSET, Darkness, pixels, read_boxes, strength
from jeux.marking.scans.flat_page import PIXELS_PER_MM, FlatPage, Grey, paper_level
from jeux.marking.scans.readings import EMPTY, Chances
from jeux.marking.scans.sides import Box

Mask = NDArray[np.bool_]

TRACE = 0.08
"""Anything lighter than this is the paper's grain, or the other side showing through."""

_PRINT = 0.05  # how dark the blank is where something is printed
_ASTRAY, _SLIP = 4, 2  # pixels by which a field may be out of place, and its print still once that is made up for
_NEIGHBOURHOOD = 4  # mm a side, within which stray ink adds up
_SMUDGE = 50  # levels of grey; a patch that is darker was blacked out
_SPECK = 0.08  # mm²; a box with less ink is empty
_WIDEST_GAP = 2.5  # mm between two boxes that have nothing printed between them


class Ink:
    """This is what was written in one region of a page. Its methods take boxes in the page's millimetres."""

    def __init__(self, page: FlatPage, region: Box, rows: Sequence[Sequence[Box]]) -> None:
        self._region = region = Box(*(round(mm * PIXELS_PER_MM) / PIXELS_PER_MM for mm in region))
        blank = 255 - page.cut_blank(region)
        seen = _without_smudges(page.cut(region.grown(_ASTRAY / PIXELS_PER_MM)))
        dark = np.divide(_laid_on(blank, seen), 255, dtype=np.float32)
        self._printed = _spread(blank > 255 * _PRINT, _SLIP)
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

    def shading(self, box: Box) -> float:
        """Returns the share of a box that its mark covers."""
        return float((self._inside(box) > max(TRACE, self.strength(box) / 2)).mean())

    def stray(self, watched: Mask, filled: Sequence[Box] = (), reach: float = 0, darker_than: float = TRACE) -> float:
        """Returns the mm² of the largest patch of watched ink, but for the marks in the `filled` boxes.

        Those marks may run over by `reach`. Specks that lie far apart do not add up.
        """
        inside = self.covering(box.grown(-INSET) for box in filled)
        stray = (self._written > darker_than) & watched & ~inside
        if filled and _area(stray) > _SPECK:
            joined = inside & (self._written > darker_than)
            passable = _spread(self._all > darker_than, 1)  # a stroke goes on across a printed line
            for _ in range(round((reach + INSET) * PIXELS_PER_MM)):
                joined = _spread(joined, 1) & passable
            stray &= ~joined
        return _largest_patch(stray) if stray.any() else 0

    def _local(self, box: Box) -> Box:
        return box._replace(x=box.x - self._region.x, y=box.y - self._region.y)

    def _inside(self, box: Box) -> Darkness:
        return self._written[pixels(self._local(box.grown(-INSET)))]

    def _look_between(self, gap: Box) -> None:
        """Finds the ink between two boxes, where a comma would go, by taking away what runs all the way down."""
        place = pixels(self._local(gap))
        usual = np.sort(self._all[place], axis=0)[len(self._all[place]) // 2]
        lines = np.concatenate([usual[:1], usual, usual[-1:]])
        self._written[place] = self._all[place] - 1.1 * np.maximum(np.maximum(lines[:-2], lines[2:]), usual)


def _area(mask: Mask) -> float:
    return np.count_nonzero(mask) / PIXELS_PER_MM**2


def _largest_patch(mask: Mask) -> float:
    cell = _NEIGHBOURHOOD * PIXELS_PER_MM // 2
    rows, columns = np.nonzero(mask)
    counts = np.zeros((mask.shape[0] // cell + 2, mask.shape[1] // cell + 2))
    np.add.at(counts, (rows // cell, columns // cell), 1)
    return float((counts[1:, 1:] + counts[1:, :-1] + counts[:-1, 1:] + counts[:-1, :-1]).max()) / PIXELS_PER_MM**2


def _without_smudges(grey: Grey) -> Grey:
    """Returns darkness from 0 to 255, less what is pale and 4 mm wide, as a rubber or the other side's print leaves."""
    paper = np.maximum(paper_level(grey, 2), 255 - _SMUDGE).repeat(2, axis=0).repeat(2, axis=1)
    return np.maximum(paper[: grey.shape[0], : grey.shape[1]], grey) - grey


def _laid_on(blank: Grey, seen: Grey) -> Grey:
    """Cuts the blank's size out of a slightly larger picture, where the edges of their lines agree best."""
    offsets = []
    for axis in (1, 0):
        printed, found = (np.diff(each.sum(axis=axis, dtype=np.float32)) for each in (blank, seen))
        offsets.append(int(np.correlate(found, printed).argmax()) if printed.any() else _ASTRAY)
    top, left = offsets
    return seen[top : top + blank.shape[0], left : left + blank.shape[1]]


def _smoothed(dark: Darkness) -> Darkness:
    padded = np.pad(dark, 1)
    for _ in range(2):
        padded = padded[1:] + padded[:-1]
        padded = padded[:, 1:] + padded[:, :-1]
    return np.asarray(padded / 16, np.float32)


def _spread(mask: Mask, steps: int) -> Mask:
    for _ in range(steps):
        wide = mask.copy()
        wide[1:] |= mask[:-1]
        wide[:-1] |= mask[1:]
        mask = wide.copy()
        mask[:, 1:] |= wide[:, :-1]
        mask[:, :-1] |= wide[:, 1:]
    return mask
