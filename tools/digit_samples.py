"""Makes the boxes that the digit network learns from: written in, printed round, scanned, and framed as in a reading.

    uv run tools/digit_samples.py HANDWRITING MNIST boxes.npz --count 500000 --seed 1

HANDWRITING holds `pendigits-strokes.json.gz`, a list of `{"label", "strokes"}` with y going up, and `optdigits.npz`,
with 32 × 32 pictures `x` and their values `y`. MNIST holds that set's four idx files. With `--held-out`, the digits
are those that training never gets: MNIST's test set, and the end of the two others.
"""

import argparse
import gzip
import json
from io import BytesIO
from pathlib import Path

import numpy as np
from digit_strokes import COMMA, LETTERS, Strokes, drawn, fitted, in_a_hand, made_up, striking
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from jeux.marking.scans.digits import INSET, VIEW, pixels, view
from jeux.marking.scans.flat_page import PIXELS_PER_MM
from jeux.marking.scans.readings import CROSS, DIGITS, EMPTY, MARKS, MINUS, TICK, UNREADABLE
from jeux.marking.scans.sides import Box

MARGIN = 3.5  # mm round the box
GAP = 1.2  # mm between boxes
SHARES = {
    "digit": 70, "nothing": 4, "minus": 1.5, "tick": 3.5, "spoilt_tick": 2, "struck": 6, "overwritten": 4.5,
    "two": 1.5, "mirrored": 2, "letter": 2, "comma": 2, "astride": 0.5, "crossed": 0.5,
}  # fmt: skip
_HELD_PENDIGITS, _HELD_OPTDIGITS = 1500, 300
_LARGE = 56  # pixels a side of an enlarged picture


class Digits:
    """These are real people's digits, by value: pen strokes, and pictures with the strokes' ridges."""

    def __init__(self, handwriting: Path, mnist: Path, held_out: bool) -> None:
        def part(everything, held):
            return everything[-held:] if held_out else everything[:-held]

        self.strokes = {digit: [] for digit in DIGITS}
        penned = json.loads(gzip.decompress((handwriting / "pendigits-strokes.json.gz").read_bytes()))
        for each in part(penned, _HELD_PENDIGITS):
            strokes = [np.array(stroke) * (1.0, -1.0) for stroke in each["strokes"] if stroke]
            self.strokes[str(each["label"])].append(fitted(strokes, (0.3, 0.5), 2, 1))
        name = "t10k" if held_out else "train"
        images = np.fromfile(mnist / f"{name}-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
        labels = np.fromfile(mnist / f"{name}-labels-idx1-ubyte", np.uint8, offset=8)
        self.mnist = {digit: images[labels == int(digit)] for digit in DIGITS}
        with np.load(handwriting / "optdigits.npz") as stored:
            images, labels = part(stored["x"], _HELD_OPTDIGITS), part(stored["y"], _HELD_OPTDIGITS)
        small = np.pad([Image.fromarray(each).resize((20, 22), Image.BOX) for each in images], ((0, 0), (3, 3), (4, 4)))
        self.optdigits = {digit: small[labels == int(digit)] for digit in DIGITS}


def thinned(picture: Image.Image) -> Image.Image:
    """Returns the ridges of a picture's strokes, as a finer pen would have left them."""
    soft = np.asarray(picture.filter(ImageFilter.GaussianBlur(1.8)), np.float32)
    peak = soft.copy()
    for axis in (0, 0, 1, 1):
        peak = np.maximum(peak, np.maximum(np.roll(peak, 1, axis), np.roll(peak, -1, axis)))
    return Image.fromarray((((soft / np.maximum(peak, 110) - 0.68) * 950).clip(0, 255)).astype(np.uint8))


class Writer:
    """A writer fills one box at a time. Each method named in `SHARES` gives a layer of ink and the mark that it is."""

    def __init__(self, digits: Digits, rng: np.random.Generator) -> None:
        self.digits, self.rng = digits, rng
        self.grain = rng.normal(0, 1, (600, 600)).astype(np.float32)
        coarse = Image.fromarray(rng.normal(0, 1, (50, 50)).astype(np.float32))
        self.pressure = np.asarray(coarse.resize((600, 600), Image.BICUBIC))

    def sample(self, kind: str) -> tuple[np.ndarray, str]:
        """Returns the network's view of a new box of this kind, and its mark."""
        rng = self.rng
        self.is_tick_box = kind in ("tick", "spoilt_tick") or (kind == "nothing" and rng.random() < 0.25)
        scale = rng.uniform(0.92, 1.25) if rng.random() < 0.3 else 1
        is_sign_box = rng.random() < {"minus": 0.75, "nothing": 0.15, "digit": 0.02, "struck": 0.03}.get(kind, 0)
        size = (6, rng.choice([6, 6, 7, 11])) if is_sign_box else (9, 11)
        size = (rng.choice([4.6, 4.6, 4.6, 5.5, 7]),) * 2 if self.is_tick_box else size
        self.box = Box(MARGIN, MARGIN, size[0] * scale, size[1] * scale)
        self.size = tuple(round((length + 2 * MARGIN) * PIXELS_PER_MM) for length in self.box[2:])
        self.pen, self.shake = rng.choice([2, 2, 3, 3, 3, 4, 4, 5, 6, 7]), rng.uniform(0, 0.13) ** 2
        layer, mark = getattr(self, kind)()
        picture, is_lost = self._scanned(layer, is_empty=mark == EMPTY)
        return view(picture, self.box, rng.uniform(1.05, 1.4)), UNREADABLE if is_lost else mark

    def digit(self):
        digit, place = self._any_digit(), self._place()
        if self.rng.random() < 0.04:  # gone over twice
            strokes = fitted(self._strokes(digit), *place)
            return self._inked(strokes + [each + self.rng.normal(0, 0.15, 2) for each in strokes]), digit
        return self._written(digit, place), digit

    def nothing(self):
        return self._inked([]), EMPTY

    def minus(self):
        middle, _, _ = self._place()
        width = self.rng.uniform(1.8, min(6.5, self.box.width))
        return self._inked(fitted(self._strokes(MINUS), middle, width, 3)), MINUS

    def tick(self):
        mark, side = self.rng.choice([CROSS, CROSS, TICK]), self.box.width * self.rng.uniform(0.55, 1.6)
        middle = MARGIN + self.box.width / 2 + self.rng.normal(0, 0.45, 2)
        lift = (0.15 * side, -0.2 * side) if mark == TICK and side > self.box.width else (0, 0)
        self.pen = min(self.pen, 5)
        return self._inked(fitted(self._strokes(mark), middle + lift, side, side)), mark

    def spoilt_tick(self):
        middle, half = MARGIN + self.box.width / 2, self.box.width / 2
        if self.rng.random() < 0.15:
            ring = fitted(self._strokes("0"), (middle, middle), *[half * self.rng.uniform(1, 1.8)] * 2)
            return self._inked(ring), UNREADABLE
        while len(np.concatenate(over := striking(self.rng))) < 7 or len(over) > 1:  # bars could be a cross
            pass
        layer = self._inked([each * half * self.rng.uniform(0.8, 1.3) + middle for each in over])
        return ImageChops.lighter(layer, self.tick()[0]) if self.rng.random() < 0.7 else layer, UNREADABLE

    def crossed(self):
        return self._inked(fitted(self._strokes(CROSS), *self._place())), CROSS

    def struck(self):
        middle, width, height = place = self._place()
        half = np.array([min(width, 0.75 * height), height]) / 2
        bars = [each * half + middle for each in striking(self.rng)]
        return self._both(self._written(self._any_digit(), place), self._inked(bars), least=0) or self.struck()

    def overwritten(self):
        middle, width, height = self._place()
        first, second = self.rng.choice(list(DIGITS), 2, replace=False)
        moved = (middle + self.rng.normal(0, 0.5, 2), width, height * self.rng.uniform(0.9, 1.2))
        under = self._written(first, (middle, width, height))
        under = under.point(_dimmed(self.rng.uniform(0.6, 1))) if self.rng.random() < 0.3 else under
        return self._both(under, self._written(second, moved), least=0.2) or self.overwritten()

    def two(self):
        (x, y), _, height = self._place()
        apart = self.box.width * self.rng.uniform(0.18, 0.28)
        places = [((x + side * apart, y + self.rng.normal(0, 0.6)), 1.7 * apart, height) for side in (-1, 1)]
        if self.rng.random() < 0.2:
            left = self._inked(fitted(self._strokes(MINUS), places[0][0], 1.3 * apart, 2))
        else:
            left = self._written(self._any_digit(), places[0])
        return ImageChops.lighter(left, self._written(self._any_digit(), places[1])), UNREADABLE

    def mirrored(self):
        strokes = [each * (-1, 1) for each in self._strokes(self.rng.choice(list("23345567799")))]
        return self._inked(fitted(in_a_hand(strokes, self.rng, 0), *self._place())), UNREADABLE

    def letter(self):
        strokes = in_a_hand(drawn(LETTERS[self.rng.integers(len(LETTERS))], self.rng), self.rng, self.shake)
        return self._inked(fitted(strokes, *self._place())), UNREADABLE

    def comma(self):
        (x, y), width, height = self._place()
        side, length = self.rng.choice([-1, 1, 1]), self.rng.uniform(1.6, 3.2)
        foot = min(y + height / 2 + self.rng.normal(0, 0.5), MARGIN + self.box.height - 1.3)
        across = MARGIN + self.box.width / 2 + side * (self.box.width / 2 - self.rng.uniform(1, 1.8))
        if self.rng.random() < 0.25:
            return self._inked(fitted(drawn(COMMA, self.rng), (x, foot), 2, length)), UNREADABLE
        digit = self._written(self._any_digit(), ((x - side * 0.9, y), 0.6 * width, height))
        return ImageChops.lighter(digit, self._inked(fitted(drawn(COMMA, self.rng), (across, foot), 2, length))), "?"

    def astride(self):
        (_, y), width, height = self._place()
        x = MARGIN + self.rng.choice([-0.3, self.box.width + 0.3]) + self.rng.normal(0, 0.3)
        return self._written(self.rng.choice(list("02345689")), ((x, y), width, max(height, 7))), UNREADABLE

    def _any_digit(self) -> str:
        return "011234456778990123456789"[self.rng.integers(24)]

    def _place(self):
        """Returns the middle of a digit and the size that it may take."""
        rng, box = self.rng, self.box
        share = rng.uniform(0.45, 0.88) if rng.random() < 0.75 else rng.uniform(0.28, 1.15)
        spread = (0.75, (0.7 + max(0, 0.6 - share) * 4) * box.height / 11)
        middle = MARGIN + np.array(box[2:]) / 2 + rng.normal(0, spread).clip((-2, -3), (2, 3))
        return middle, box.width * rng.uniform(0.8, 1.08), box.height * share

    def _strokes(self, mark: str) -> Strokes:
        real = self.digits.strokes.get(mark) if self.rng.random() < 0.5 else None
        strokes = real[self.rng.integers(len(real))] if real else made_up(mark, self.rng)
        return in_a_hand(strokes, self.rng, self.shake)

    def _written(self, digit: str, place) -> Image.Image:
        rng, (middle, width, height) = self.rng, place
        if rng.random() < 0.62:
            self.pen = min(self.pen, max(2, round(height * 0.9)))
            return self._inked(fitted(self._strokes(digit), *place))
        pictures = (self.digits.mnist if rng.random() < 0.92 else self.digits.optdigits)[digit]
        shape = Image.fromarray(pictures[rng.integers(len(pictures))])
        turn, slant, scale = rng.normal(0, 0.07), rng.normal(0, 0.1), 28 / _LARGE * 1.05
        a, b, d, e = scale, scale * (slant - turn), scale * turn, scale
        centring = (a, b, 14 - (a + b) * _LARGE / 2, d, e, 14 - (d + e) * _LARGE / 2)
        shape = shape.transform((_LARGE, _LARGE), Image.AFFINE, centring, Image.BILINEAR)
        shape = thinned(shape) if rng.random() < 0.7 else shape
        shape = shape.crop(shape.getbbox())
        if digit == "7" and rng.random() < 0.6:
            _cross_a_seven(shape, rng)
        across = shape.width * np.exp(rng.normal(-0.05, 0.15))
        scale = min(width / across, height / shape.height) * PIXELS_PER_MM
        shape = shape.resize((max(2, round(across * scale)), max(2, round(shape.height * scale))), Image.BILINEAR)
        layer = Image.new("L", self.size)
        layer.paste(shape, tuple(round(middle[axis] * PIXELS_PER_MM - shape.size[axis] / 2) for axis in (0, 1)))
        return layer

    def _inked(self, strokes: Strokes) -> Image.Image:
        layer = Image.new("L", self.size)
        pen = ImageDraw.Draw(layer)
        for stroke in strokes:
            pen.line((stroke * PIXELS_PER_MM).ravel().tolist(), fill=255, width=int(self.pen))
        return layer

    def _both(self, under: Image.Image, over: Image.Image, least: float):
        """Returns two layers as one spoilt mark, or None if one hides the other, so that nobody could tell."""
        small = [np.asarray(layer.reduce(3)) > 40 for layer in (under, over)]
        near = [np.asarray(layer.reduce(3).filter(ImageFilter.BoxBlur(1))) > 12 for layer in (under, over)]
        shown = [(small[one] & ~near[1 - one]).sum() / max(1, small[one].sum()) for one in (0, 1)]
        return (ImageChops.lighter(under, over), UNREADABLE) if shown[0] >= least and shown[1] >= 0.2 else None

    def _patch(self, texture: np.ndarray) -> np.ndarray:
        x, y = self.rng.integers(0, 400, 2)
        return texture[y : y + self.size[1], x : x + self.size[0]]

    def _surroundings(self, is_empty: bool) -> Image.Image:
        """Returns the ink that is not the box's own: its neighbours' digits, specks, and what was rubbed out."""
        rng, box, strokes = self.rng, self.box, []
        for side in (-1, 1):
            if not self.is_tick_box and rng.random() < (0.5 if is_empty else 0.2):
                shape = fitted(
                    self._strokes(self._any_digit()), (0, MARGIN + rng.normal(5.5, 1)), 9, rng.uniform(6, 11)
                )
                reach = np.concatenate(shape)[:, 0].max() - rng.uniform(-1.5, 1.5)
                strokes += [each + np.array([MARGIN + box.width * (side > 0) + side * reach, 0]) for each in shape]
        if rng.random() < (0.6 if is_empty else 0.12):
            spots = rng.uniform(MARGIN - 2, MARGIN + 2 + np.array(box[2:]), (rng.integers(1, 4), 2))
            strokes += [spot + rng.normal(0, 0.13, (2, 2)) for spot in spots]
        layer = self._inked(strokes)
        if not is_empty and rng.random() < 0.1:
            ghost = self._inked(fitted(self._strokes(self._any_digit()), *self._place()))
            layer = ImageChops.lighter(layer, ghost.point(_dimmed(rng.uniform(0.05, 0.25))))
        return layer

    def _frames(self) -> np.ndarray:
        rng, layer = self.rng, Image.new("L", self.size)
        slip = rng.normal(0, 0.13 if rng.random() < 0.9 else 0.35, 2)
        neighbours = [0] if self.is_tick_box else [0, *(side for side in (-1, 1) if rng.random() < 0.75)]
        width, shade = rng.choice([2, 2, 2, 3, 3, 4]), rng.integers(110, 256)
        for step in neighbours if rng.random() < (0.8 if self.is_tick_box else 0.97) else ():
            taller = np.array([0, max(0, 11 - self.box.height) * abs(step)])  # beside a sign's box
            corner = (MARGIN + slip + (step * (self.box.width + GAP), 0) - taller / 2) * PIXELS_PER_MM - (width - 1) / 2
            far = corner + (self.box[2:] + taller) * PIXELS_PER_MM + width - 1
            ImageDraw.Draw(layer).rectangle([*corner, *far], outline=int(shade), width=int(width))
        return np.asarray(layer, np.float32)

    def _scanned(self, layer: Image.Image, is_empty: bool) -> tuple[np.ndarray, bool]:
        """Returns the box as a scan gives it, and whether black-and-white has lost too much of its mark."""
        rng, is_bilevel = self.rng, self.rng.random() < 0.33
        tone = rng.uniform(0.45 if is_bilevel else 0.22, 1)
        ink = np.asarray(ImageChops.lighter(layer, self._surroundings(is_empty)), np.float32)
        uneven = self._patch(self.pressure) * rng.uniform(0, 0.28) + self._patch(self.grain) * rng.uniform(0, 0.25)
        page = Image.fromarray(np.maximum(ink * tone * (1 + uneven), self._frames()).clip(0, 255).astype(np.uint8))
        page = page.filter(ImageFilter.BoxBlur(rng.uniform(0.4, 1.3 if is_bilevel else 2.2)))
        if not is_bilevel and rng.random() < 0.15:
            page.save(packed := BytesIO(), "JPEG", quality=int(rng.integers(25, 75)))
            page = Image.open(packed)
        picture = np.asarray(page, np.float32) / 255 + self._patch(self.grain) * rng.uniform(0.002, 0.022)
        if not is_bilevel:
            return picture.clip(0, 1), False
        black = picture > tone * rng.uniform(0.2, 0.55)
        inside = pixels(self.box.grown(-INSET))
        own = np.asarray(layer)[inside] > 150
        is_lost = not is_empty and (black[inside] & own).sum() < 0.4 * own.sum()
        return black.astype(np.float32), is_lost


def _dimmed(share: float) -> list[int]:
    return (np.arange(256) * share).astype(int).tolist()


def _cross_a_seven(shape: Image.Image, rng: np.random.Generator) -> None:
    y = int(shape.height * rng.uniform(0.48, 0.62))
    row = np.asarray(shape)[y].astype(float)
    x, ends = row.argmax(), rng.uniform(6, 13, 2)
    line = [x - ends[0], y + rng.normal(0.5, 1), x + ends[1], y - rng.normal(0.5, 1)]
    ImageDraw.Draw(shape).line(line, fill=235, width=int(np.clip(row.sum() / 280, 2, 5)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("handwriting", "mnist", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--count", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--held-out", action="store_true")
    given = parser.parse_args()
    rng = np.random.default_rng(given.seed)
    writer = Writer(Digits(given.handwriting, given.mnist, given.held_out), rng)
    kinds = rng.choice(list(SHARES), given.count, p=np.array(list(SHARES.values())) / sum(SHARES.values()))
    views, marks = np.empty((given.count, VIEW, VIEW, 2), np.uint8), np.empty(given.count, np.int64)
    for index, kind in enumerate(kinds):
        seen, mark = writer.sample(kind)
        views[index], marks[index] = seen * 255 + 0.5, MARKS.index(mark)
    np.savez(given.out, views=views, marks=marks, kinds=kinds)


if __name__ == "__main__":
    main()
