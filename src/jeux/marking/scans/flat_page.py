"""A flat page is a scanned side as it was printed: upright, to scale, and on white paper."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from io import BytesIO
from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from jeux.marking.scans.sides import BLANK_PIXELS_PER_MM, Box

Grey: TypeAlias = NDArray[np.uint8]

PIXELS_PER_MM = 8
MARGIN = 4  # mm of paper that are kept around the page's area

_WIDEST_INK = 15  # mm. What is dark and wider than this is shade, so a row of boxes that is blacked out stays black.
_DARKEST_PAPER = 24
_CLEAR_OF_LINES = 1.2  # mm
_SPECK_GREY = 200
_SHOWING_GREYS = (185, 240)  # of the other side's print, seen through the paper
_SHOWING_SHARE = 0.02  # of the bare paper: more than the pale edges of any handwriting
_CROP_PIXELS_PER_MM = 5
_CROP_GREYS = (30, 120, 200, 255)
_INK_RANKS = np.digitize(range(256), (85, 160, 232)).astype(np.uint8)
_PRINT_RANKS = np.digitize(range(256), (170, 170, 170)).astype(np.uint8)
_PRINTED = 245  # the blank is darker than this wherever something is printed


class Flaw(StrEnum):
    """A field is out of the picture, or else unclear: hidden, torn off, blurred, under glare or out of place."""

    CUT_OFF = "cut off"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class FlatPage:
    """The `pixels` of a page and its `blank` cover its area and the margin. `flaws` go by the riddle's number.

    The `coloured` boxes hold red or green ink. Only a black-and-white page has `dust`: the most `specks` that a box
    gets from the copier alone.
    """

    pixels: Grey
    blank: Grey
    flaws: Mapping[int, Flaw] = field(default_factory=dict)
    coloured: frozenset[Box] = frozenset()
    dust: float | None = None

    @classmethod
    def of(cls, area: Grey, blank: bytes) -> "FlatPage":
        """Makes the flat page of a picture that is just the page's area, at our scale."""
        return cls(whitened(np.pad(area, MARGIN * PIXELS_PER_MM, mode="edge")), enlarged(flat_blank(blank)))

    def cut(self, box: Box) -> Grey:
        """Returns that part of the page. What lies beyond the margin is white."""
        return _cut(self.pixels, box)

    def cut_blank(self, box: Box) -> Grey:
        """Returns that part of the page as it was before anyone wrote on it."""
        return _cut(self.blank, box)

    @cached_property
    def opaque(self) -> "FlatPage | None":
        """Returns the page without what shows through from its other side, or None if nothing does.

        A pale pencil goes with that, so this page can never tell that a box is empty.
        """
        bare, (darkest, palest) = self.pixels[self.blank == 255], _SHOWING_GREYS
        showing = bare[(darkest < bare) & (bare < palest)]
        if len(showing) <= _SHOWING_SHARE * len(bare):
            return None
        greys = np.minimum(np.arange(256) * 255 / np.percentile(showing, 10), 255).astype(np.uint8)
        return replace(self, pixels=greys[self.pixels])

    def specks(self, box: Box) -> float:
        """Returns the mm² of ink that lie in a box, well clear of its lines."""
        return np.count_nonzero(self.cut(box.grown(-_CLEAR_OF_LINES)) < _SPECK_GREY) / PIXELS_PER_MM**2

    def png(self, box: Box) -> bytes:
        """Returns that part of the page as a small file, since one is kept for every answer.

        Handwriting has four greys. Print is black or white, since its soft edges would take half of the bytes.
        """
        size = (round(box.width * _CROP_PIXELS_PER_MM), round(box.height * _CROP_PIXELS_PER_MM))
        seen, blank = (
            np.asarray(Image.fromarray(part).resize(size, Image.Resampling.HAMMING))
            for part in (self.cut(box), self.cut_blank(box))
        )
        crop = Image.fromarray(np.where(blank < _PRINTED, _PRINT_RANKS[seen], _INK_RANKS[seen]))
        crop.putpalette([grey for grey in _CROP_GREYS for _ in "RGB"])
        crop.save(file := BytesIO(), "PNG", optimize=True)
        return file.getvalue()


def flat_blank(png: bytes) -> Grey:
    """Returns a side's blank at its own scale, with the margin, and whitened as a scan is."""
    with Image.open(BytesIO(png)) as opened:
        area = np.asarray(opened.convert("L"))
    return whitened(np.pad(area, MARGIN * BLANK_PIXELS_PER_MM, constant_values=255), BLANK_PIXELS_PER_MM)


def enlarged(blank: Grey) -> Grey:
    """Brings a blank to the scale of a flat page."""
    height, width = (round(length * PIXELS_PER_MM / BLANK_PIXELS_PER_MM) for length in blank.shape)
    return np.asarray(Image.fromarray(blank).resize((width, height), Image.Resampling.BILINEAR))


def paper_level(grey: Grey, pixels_per_mm: int = PIXELS_PER_MM) -> Grey:
    """Returns how light the paper is in each square millimetre, even under ink. A shadow keeps its edge."""
    level = np.asarray(Image.fromarray(grey).reduce(pixels_per_mm))
    for extreme in (np.maximum, np.minimum):
        for _ in range(2):
            padded = np.pad(level, ((_WIDEST_INK // 2, _WIDEST_INK // 2), (0, 0)), mode="edge")
            windows = sliding_window_view(padded, len(level), axis=0)  # by offset, column and row
            level = np.ascontiguousarray(extreme.reduce(windows, axis=0))  # turned, so columns come next
    return level


def whitened(grey: Grey, pixels_per_mm: int = PIXELS_PER_MM) -> Grey:
    """Takes the shade and the paper's tint out of a picture."""
    height, width = grey.shape
    gain = Image.fromarray(np.float32(255) / np.maximum(paper_level(grey, pixels_per_mm), _DARKEST_PAPER))
    covered = (0, 0, width / pixels_per_mm, height / pixels_per_mm)
    lightened = grey * np.asarray(gain.resize((width, height), Image.Resampling.BILINEAR, covered))
    lightened += 0.5
    white: Grey = np.minimum(lightened, 255, out=lightened).astype(np.uint8)
    return white


def _cut(pixels: Grey, box: Box) -> Grey:
    left, top, width, height = (round(PIXELS_PER_MM * mm) for mm in (box.x + MARGIN, box.y + MARGIN, *box[2:]))
    part = np.full((height, width), 255, np.uint8)
    inside = pixels[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    row, column = max(-top, 0), max(-left, 0)
    part[row : row + inside.shape[0], column : column + inside.shape[1]] = inside
    return part
