"""This module finds the codes in a picture, and tells an empty page from one whose codes are missing."""

from collections.abc import Iterator
from math import ceil, dist

import numpy as np
import zxingcpp
from PIL import Image, ImageFilter

from jeux.marking.scans.codes import read_code
from jeux.marking.scans.flat_page import paper_level
from jeux.marking.scans.pages import Corner, Sighting, Unplaced

_QUICK_LOOK = 2500  # pixels on the longer side, at which the codes of nearly all pages are found
_COARSE = 1250  # pixels on the longer side, below which no whole page can be read
_GLANCE = 900  # pixels on the longer side, which are about 3 to the millimetre
_LIGHTEST_BLACK = 0.7  # of the paper's level. What is fainter shows through from the back.
_DUST = 0.0004  # of a page
_LENS_CAP = 50


def find_corners(picture: Image.Image) -> Sighting:
    """Looks harder and harder at a grey picture, until the codes that are found make whole sheets."""
    if _is_blank(picture):
        return Sighting()
    corners: list[Corner] = []
    is_spoilt = False
    for view in _views(picture):
        for symbol in zxingcpp.read_barcodes(
            view, zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCodeModel2), try_invert=False, return_errors=True
        ):
            is_spoilt |= not symbol.valid
            corner = _corner(symbol, view, picture)
            if corner and not any(dist(corner.middle, other.middle) < corner.size / 2 for other in corners):
                corners.append(corner)
        codes = [corner.code for corner in corners]
        if codes and all(codes.count(code) % 4 == 0 for code in codes):
            break
    if corners:
        return Sighting(tuple(corners))
    if max(picture.size) < _COARSE:
        return Sighting(trouble=Unplaced.TOO_COARSE)
    return Sighting(trouble=Unplaced.UNREADABLE_CODE if is_spoilt else Unplaced.NO_CODE)


def _views(picture: Image.Image) -> Iterator[Image.Image]:
    """Yields the picture in the ways that suit a clean page, a distant one, a grainy one, then a soft one."""
    small = picture.reduce(ceil(max(picture.size) / _QUICK_LOOK))
    yield small
    if small.size != picture.size:
        yield picture
    yield small.filter(ImageFilter.BoxBlur(1))
    large = small.resize((small.width * 3 // 2, small.height * 3 // 2), Image.Resampling.BICUBIC)
    yield large.filter(ImageFilter.UnsharpMask(3, 150, 0))


def _corner(symbol: zxingcpp.Barcode, view: Image.Image, picture: Image.Image) -> Corner | None:
    """Returns the corner that a symbol stands for, if it is one of ours and is printed on this face of the paper."""
    if not symbol.valid or not (read := read_code(symbol.text)):
        return None
    at = symbol.position
    points = np.array([(point.x, point.y) for point in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)])
    points = points * np.divide(picture.size, view.size)
    left, top, right, bottom = map(round, (*points.min(axis=0), *points.max(axis=0)))
    black, white = np.percentile(np.asarray(picture.crop((left, top, right, bottom))), (10, 90))
    return Corner(*read, tuple(map(tuple, points.tolist()))) if black < _LIGHTEST_BLACK * white else None


def _is_blank(picture: Image.Image) -> bool:
    """Tells whether a page bears only dust and what shows through. Its rim may have holes and the feeder's shadow."""
    small = np.asarray(picture.reduce(ceil(max(picture.size) / _GLANCE)))
    paper = Image.fromarray(paper_level(small, 3)).filter(ImageFilter.MinFilter(5))  # so that its edge is no ink
    is_ink = small < _LIGHTEST_BLACK * np.asarray(paper.resize(small.shape[::-1], Image.Resampling.NEAREST))
    inside = tuple(slice(length // 12, length - length // 12) for length in small.shape)
    return bool(small.mean() > _LENS_CAP and is_ink[inside].mean() < _DUST)
