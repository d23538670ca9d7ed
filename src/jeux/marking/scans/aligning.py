"""This module finds where each point of a side lies in a picture.

The codes give a first perspective. Small tiles of the side's blank are then looked for around the places that it
predicts, which mends the perspective where a code is missing, follows the curl of the paper, and shows whether the page
is the one that was printed. Points are rows of x and y: in millimetres on the side, and in pixels in the picture.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from jeux.marking.scans.flat_page import MARGIN, Grey, whitened
from jeux.marking.scans.sides import BLANK_PIXELS_PER_MM, Box

Reals: TypeAlias = NDArray[np.floating]

_TILE = 48  # pixels of the blank
_FAR, _NEAR = 24, 8  # pixels of the blank around its predicted place, within which a tile is looked for
_PLAINEST_TILE = 6  # the least mean square of its gradient in any direction. One straight line cannot be placed.
_ALIKE = 0.55  # the least correlation of a tile with its place
_RIVAL = 0.88  # a tile that fits another place this well, as squared paper does, tells nothing
_MOST_PASSES = 7
_NEARLY_ALL = 0.9  # of the tiles
_SETTLED = 1.5  # mm
_BENDS = ((2.0, 70), (0.3, 22))  # mm by which paper strays from its plane, over so many mm
_CODE_ERROR, _TILE_ERROR = 0.35, 0.1  # mm
_OUTLIER = 4.5  # standard deviations
_SMALL_MATRIX = 90
_CELL = 12  # mm, in which the warp is taken to be straight


@dataclass(frozen=True)
class Warp:
    """A warp is a small smooth bend, given by a `pull` at each of its `anchors`, followed by a `perspective`."""

    perspective: Reals
    anchors: Reals
    pull: Reals

    def __call__(self, points: Reals) -> Reals:
        """Returns where these points of the side lie in the picture."""
        bend = np.einsum("pa,ax->px", _kinship(points, self.anchors), self.pull)
        return projected(self.perspective, points + bend)

    def is_near(self, other: "Warp", points: Reals) -> bool:
        """Tells whether both warps take each of these points to about the same place."""
        back = np.linalg.inv(self.perspective)
        return bool((abs(projected(back, self(points)) - projected(back, other(points))) < _SETTLED).all())

    def flattened(self, picture: Image.Image, area: Box, pixels_per_mm: int, resampling: Image.Resampling) -> Grey:
        """Returns that area of the side, upright and to that scale. What is out of the picture is white."""
        width, height = round(area.width * pixels_per_mm), round(area.height * pixels_per_mm)
        xs, ys = ([*range(0, length, _CELL * pixels_per_mm), length] for length in (width, height))
        nodes = self(np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2) / pixels_per_mm + area[:2])
        nodes = nodes.reshape(len(ys), len(xs), 2)
        fineness = np.median(np.linalg.norm(np.diff(nodes, axis=0), axis=-1)) / (_CELL * pixels_per_mm)
        factor = max(1, int(fineness + 0.25))  # or else thin lines would fall between the samples
        quads = np.concatenate([nodes[:-1, :-1], nodes[1:, :-1], nodes[1:, 1:], nodes[:-1, 1:]], axis=-1) / factor
        mesh = [
            ((xs[column], ys[row], xs[column + 1], ys[row + 1]), quad)
            for row, line in enumerate(quads.tolist())
            for column, quad in enumerate(line)
        ]
        source = picture.reduce(factor) if factor > 1 else picture
        return np.asarray(source.transform((width, height), Image.Transform.MESH, mesh, resampling, fillcolor=255))


class Alignment(NamedTuple):
    """Of the blank's tiles, the share `in_view` is in the picture, and the share `found` of those is in its place."""

    warp: Warp
    in_view: float
    found: float


def align(picture: Image.Image, blank: Grey, on_side: Reals, in_picture: Reals, boxes: Sequence[Box]) -> Alignment:
    """Starts from the points of the codes, and takes most care around the boxes."""
    area, tiles = area_of(blank), _Tiles.of(blank, boxes)
    first, _ = _fitted(on_side, in_picture, len(on_side))

    def improved(warp: Warp, reach: int) -> tuple[Warp, int]:
        flat = warp.flattened(picture, area, BLANK_PIXELS_PER_MM, Image.Resampling.BILINEAR)
        places, shifts = tiles.found_in(whitened(flat, BLANK_PIXELS_PER_MM), reach)
        return _fitted(np.vstack([on_side, places]), np.vstack([in_picture, warp(places + shifts)]), len(on_side))

    warp, found = improved(first, _NEAR)
    if found < _NEARLY_ALL * len(tiles.places) or not warp.is_near(first, tiles.places):
        warp, found = first, 0  # the page is not flat, or not whole
        for _ in range(_MOST_PASSES):
            last, before, (warp, found) = warp, found, improved(warp, _FAR)
            if found <= before or warp.is_near(last, tiles.places):
                break
        warp, found = improved(warp, _NEAR)
    in_view = int(is_inside(warp(tiles.places), picture).sum())
    return Alignment(warp, in_view / max(len(tiles.places), 1), found / max(in_view, 1))


def area_of(blank: Grey) -> Box:
    """Returns the part of the side that a blank covers, with its margin."""
    return Box(-MARGIN, -MARGIN, blank.shape[1] / BLANK_PIXELS_PER_MM, blank.shape[0] / BLANK_PIXELS_PER_MM)


def outline(box: Box) -> Reals:
    """Returns the corners of a box, clockwise from the top left."""
    x, y, width, height = box
    return np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], float)


def is_inside(points: Reals, picture: Image.Image) -> NDArray[np.bool_]:
    """Tells, for each point, whether the picture holds it."""
    return np.asarray(((points >= 0) & (points <= picture.size)).all(axis=1))


def perspective_of(on_side: Reals, in_picture: Reals) -> Reals:
    """Returns the matrix that best takes the first points to the second. What they leave open, it takes as untilted."""
    before, after = _centring(on_side), _centring(in_picture)
    (x, y), (u, v) = projected(before, on_side).T, projected(after, in_picture).T
    one, zero = np.ones_like(x), np.zeros_like(x)
    rows = np.vstack(
        [
            np.column_stack([x, y, one, zero, zero, zero, -u * x, -u * y]),
            np.column_stack([zero, zero, zero, x, y, one, -v * x, -v * y]),
            0.05 * np.eye(8)[6:],
        ]
    )
    terms = np.linalg.lstsq(rows, np.concatenate([u, v, (0, 0)]))[0]
    return np.asarray(np.linalg.inv(after) @ np.append(terms, 1).reshape(3, 3) @ before)


def projected(matrix: Reals, points: Reals) -> Reals:
    """Returns where a perspective takes these points."""
    rays = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(rays[:, :2] / rays[:, 2:])


def _centring(points: Reals) -> Reals:
    (x, y), spread = points.mean(axis=0), np.sqrt(points.var(axis=0).sum())
    return np.array([[1 / spread, 0, -x / spread], [0, 1 / spread, -y / spread], [0, 0, 1]])


def _kinship(these: Reals, those: Reals) -> Reals:
    """Returns the covariance of the paper's bend between each of these points and each of those."""
    squares = np.subtract.outer(these[:, 0], those[:, 0]) ** 2 + np.subtract.outer(these[:, 1], those[:, 1]) ** 2
    return np.asarray(sum(stray**2 * np.exp(squares / (-2 * span**2)) for stray, span in _BENDS))


def _fitted(on_side: Reals, in_picture: Reals, of_codes: int) -> tuple[Warp, int]:
    """Returns the warp through these points, the first of which are those of codes, and how many others it kept.

    The bend is a Gaussian process. A tile that its neighbours contradict is left out.
    """
    while True:
        perspective = perspective_of(on_side, in_picture)
        strays = projected(np.linalg.inv(perspective), in_picture) - on_side
        is_a_tile = np.arange(len(on_side)) >= of_codes
        errors = np.where(is_a_tile, _TILE_ERROR, _CODE_ERROR)
        precision = _inverse(_kinship(on_side, on_side) + np.diag(errors**2))
        pull = precision @ strays
        surprise = is_a_tile * np.linalg.norm(pull, axis=1) / np.sqrt(precision.diagonal())
        kept = surprise < max(_OUTLIER, 0.7 * surprise.max())
        if kept.all():
            return Warp(perspective, on_side, pull), len(on_side) - of_codes
        on_side, in_picture = on_side[kept], in_picture[kept]


def _inverse(covariance: Reals) -> Reals:
    """Inverts by halves. For a large matrix numpy starts threads, which fight the other workers for the cores."""
    if len(covariance) <= _SMALL_MATRIX:
        return np.linalg.inv(covariance)
    half, times = len(covariance) // 2, partial(np.einsum, "ij,jk->ik")
    first = _inverse(covariance[:half, :half])
    link = times(first, covariance[:half, half:])
    second = _inverse(covariance[half:, half:] - times(covariance[half:, :half], link))
    between = -times(link, second)
    return np.block([[first - times(between, link.T), between], [between.T, second]])


@dataclass(frozen=True)
class _Tiles:
    """These squares of a blank start at `rows` and `columns`. `places` are the middles of their ink, on the side."""

    patterns: Reals
    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    places: Reals

    @classmethod
    def of(cls, blank: Grey, boxes: Sequence[Box]) -> "_Tiles":
        """Cuts a blank into tiles, adds one for every other box, and keeps those that can be placed both ways."""
        last = np.subtract(blank.shape, _TILE)
        starts = [(row, column) for row in range(0, last[0] + 1, _TILE) for column in range(0, last[1] + 1, _TILE)]
        middles = [outline(box).mean(axis=0)[::-1] + MARGIN for box in boxes[::2]]
        starts += [tuple(BLANK_PIXELS_PER_MM * middle - _TILE / 2) for middle in middles]
        rows, columns = np.clip(starts, 0, last).astype(np.intp).T
        tiles = sliding_window_view(_softened(blank), (_TILE, _TILE))[rows, columns]
        down, across = np.gradient(tiles, axis=(1, 2))
        yy, xx, xy = (product.mean(axis=(1, 2)) for product in (down * down, across * across, down * across))
        kept = (xx + yy) / 2 - np.hypot((xx - yy) / 2, xy) > _PLAINEST_TILE
        tiles, rows, columns, edges = tiles[kept], rows[kept], columns[kept], (down * down + across * across)[kept]
        offsets = [np.einsum(f"tyx,{axis}->t", edges, np.arange(_TILE) + 0.5) / edges.sum(axis=(1, 2)) for axis in "xy"]
        places = np.column_stack([columns + offsets[0], rows + offsets[1]]) / BLANK_PIXELS_PER_MM - MARGIN
        tiles -= tiles.mean(axis=(1, 2), keepdims=True)
        return cls(tiles / np.linalg.norm(tiles, axis=(1, 2), keepdims=True), rows, columns, places)

    def found_in(self, page: Grey, reach: int) -> tuple[Reals, Reals]:
        """Returns the places of the tiles that are clearly in the page, and how far each is from its place."""
        likeness = self._correlations(page, reach)
        tile, span = np.arange(len(likeness)), np.arange(2 * reach + 1)
        y, x = np.divmod(likeness.reshape(len(tile), len(span) ** 2).argmax(axis=1), len(span))
        best = likeness[tile, y, x]
        is_clear = (best > _ALIKE) & (np.minimum(y, x) > 0) & (np.maximum(y, x) < 2 * reach)
        if reach > _NEAR:
            is_afar = (abs(span - y[:, None]) > _NEAR)[:, :, None] | (abs(span - x[:, None]) > _NEAR)[:, None, :]
            is_clear &= (likeness * is_afar).max(axis=(1, 2)) < _RIVAL * best
        tile, y, x, best = tile[is_clear], y[is_clear], x[is_clear], best[is_clear]
        across = x + _summit(likeness[tile, y, x - 1], best, likeness[tile, y, x + 1])
        down = y + _summit(likeness[tile, y - 1, x], best, likeness[tile, y + 1, x])
        return self.places[is_clear], (np.column_stack([across, down]) - reach) / BLANK_PIXELS_PER_MM

    def _correlations(self, page: Grey, reach: int) -> Reals:
        """Returns each tile's normalised correlation with the page, at each shift within reach."""
        ink, window, span = np.pad(_softened(page), reach), (_TILE + 2 * reach,) * 2, 2 * reach + 1
        around = sliding_window_view(ink, window)[self.rows, self.columns]
        spectrum = np.fft.rfft2(around) * np.fft.rfft2(self.patterns, window).conj()
        products = np.fft.irfft(np.fft.ifft(spectrum, axis=1)[:, :span], axis=2)[:, :, :span]
        energy = _tile_sums(ink * ink) - _tile_sums(ink) ** 2 / _TILE**2
        norms = np.sqrt(np.maximum(energy, _TILE**2), dtype=np.float32)
        return np.asarray(products / sliding_window_view(norms, (span, span))[self.rows, self.columns])


def _softened(page: Grey) -> Reals:
    """Returns the ink of a page, blurred so that a sharp page and a soft one look alike."""
    return 255 - np.asarray(Image.fromarray(page).filter(ImageFilter.BoxBlur(1))).astype(np.float32)


def _tile_sums(values: Reals) -> Reals:
    """Returns the sum of the tile that starts at each pixel."""
    sums = np.pad(values, (1, 0)).cumsum(axis=0, dtype=np.float64).cumsum(axis=1)
    return np.asarray(sums[_TILE:, _TILE:] - sums[_TILE:, :-_TILE] - sums[:-_TILE, _TILE:] + sums[:-_TILE, :-_TILE])


def _summit(before: Reals, top: Reals, after: Reals) -> Reals:
    """Returns how far from the middle one of three samples their parabola peaks."""
    return np.asarray((after - before) / np.maximum(4 * top - 2 * before - 2 * after, 1e-6))
