"""A small convolutional network tells what is written in one box. This module frames a box for it, and runs it.

`tools/train_digits.py` makes its weights, from boxes that are framed by this same code.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from jeux.marking.scans.flat_page import PIXELS_PER_MM
from jeux.marking.scans.readings import MARKS, Chances
from jeux.marking.scans.sides import Box

Darkness = NDArray[np.float32]
"""A picture in which paper is 0 and black is 1."""

VIEW = 32  # pixels a side
STRIDES = (2, 1, 2, 1, 2)  # of the convolutions, which two full layers follow
INSET = 0.7  # mm from the middle of a box's line to where all ink is the pupil's

_ZOOMS = (1.1, 1.22, 1.35)
_OVERFLOW = 1.7  # mm that are shown past ink which reaches the line
_SMALLEST = 3.0  # mm; anything smaller is not enlarged further
_FAINTEST = 0.15
_DARKEST_PIXELS = 16
_NEGLIGIBLE = 1e-5


def pixels(box: Box) -> tuple[slice, slice]:
    """Returns the rows and columns that a box covers, in a picture whose corner is its origin."""
    edges = (box.y, box.y + box.height, box.x, box.x + box.width)
    top, bottom, left, right = (max(0, round(edge * PIXELS_PER_MM)) for edge in edges)
    return slice(top, bottom), slice(left, right)


def strength(ink: Darkness) -> float:
    """Returns how dark the darkest quarter of a square millimetre is."""
    return float(np.partition(ink, -_DARKEST_PIXELS, axis=None)[-_DARKEST_PIXELS])


def view(picture: Darkness, box: Box, zoom: float) -> Darkness:
    """Returns what the network sees: a square round the box's ink, at full contrast, and where the box lies in it."""
    rows, columns = pixels(box.grown(-INSET))
    level = max(strength(picture[rows, columns]), _FAINTEST)
    inked = picture[rows, columns] > 0.4 * level
    top, bottom = _extent(inked.sum(axis=1), rows.start)
    left, right = _extent(inked.sum(axis=0), columns.start)
    side = round(max(bottom - top, right - left, _SMALLEST * PIXELS_PER_MM) * zoom + 0.6 * PIXELS_PER_MM)
    x, y = round((left + right - side) / 2), round((top + bottom - side) / 2)
    square = Image.fromarray(picture).crop((x, y, x + side, y + side)).resize((VIEW, VIEW), Image.Resampling.BILINEAR)

    def within(start: int, edge: float, length: float) -> Darkness:
        from_middle = start + (np.arange(VIEW) + 0.5) * side / VIEW - (edge + length / 2) * PIXELS_PER_MM
        return np.asarray((length / 2 - np.abs(from_middle) / PIXELS_PER_MM + 0.5).clip(0, 1), np.float32)

    inside = np.minimum.outer(within(y, box.y, box.height), within(x, box.x, box.width))
    return np.stack([(np.asarray(square) / level).clip(0, 1), inside], axis=-1)


def read_boxes(picture: Darkness, boxes: Sequence[Box]) -> list[Chances]:
    """Returns the chances of each mark in each box. They are averaged over three zooms, which tempers a fluke."""
    if not boxes:
        return []
    views = np.stack([view(picture, box, zoom) for box in boxes for zoom in _ZOOMS])
    averaged = probabilities(views).reshape(len(boxes), len(_ZOOMS), -1).mean(axis=1)
    return [{mark: p for mark, p in zip(MARKS, row, strict=True) if p > _NEGLIGIBLE} for row in averaged.tolist()]


def probabilities(views: Darkness) -> Darkness:
    """Runs the network, which gives a row for each view and a column for each of the `MARKS`."""
    *convolutions, (hidden, hidden_bias), (last, last_bias) = _layers()
    signal = views
    for (kernel, bias), stride in zip(convolutions, STRIDES, strict=True):
        size, reach = len(kernel), len(kernel) // 2
        padded = np.pad(signal, ((0, 0), (reach, reach), (reach, reach), (0, 0)))
        windows = sliding_window_view(padded, (size, size), axis=(1, 2))[:, ::stride, ::stride]
        # Products are taken row by row: for a large one numpy starts threads, which fight the other workers.
        rows = windows.transpose(0, 1, 2, 4, 5, 3).reshape(*windows.shape[:3], -1)
        signal = np.maximum(rows @ kernel.reshape(-1, len(bias)) + bias, 0)
    scores = (np.maximum(signal.reshape(len(views), 1, -1) @ hidden + hidden_bias, 0) @ last + last_bias)[:, 0]
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True), np.float32)


def _extent(counts: NDArray[np.int_], start: int) -> tuple[float, float]:
    """Returns where ink starts and ends along one axis, from how much of it each line of pixels has."""
    inked = np.flatnonzero(counts >= 2)
    if not len(inked):
        return start, start + len(counts)
    first, last, more = int(inked[0]), int(inked[-1]) + 1, _OVERFLOW * PIXELS_PER_MM
    return start + first - more * (first == 0), start + last + more * (last == len(counts))


@cache
def _layers() -> list[tuple[Darkness, Darkness]]:
    with (files("jeux.marking.scans") / "digits.npz").open("rb") as file, np.load(file) as stored:
        return [
            (stored[f"weights{layer}"].astype(np.float32), stored[f"bias{layer}"].astype(np.float32))
            for layer in range(len(STRIDES) + 2)
        ]
