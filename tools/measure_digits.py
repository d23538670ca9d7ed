"""Measures how many handwritten answers a scan settles, and how many of its verdicts are false.

    uv run tools/measure_digits.py writers.npz --answers 21000

The file has pictures of digits `x`, light on dark, with their values `y` and their `writer`. They are pasted in the
boxes of a real sheet. Only the strip round each field is degraded, and it is read in its place: finding and
straightening a page is not measured.
"""

import argparse
import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import pypdfium2
from digit_strokes import striking
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from jeux.actions.classes.kit import print_round
from jeux.actions.classes.lists import import_class_list, read_pasted_list
from jeux.classroom.scans import kept_sides, stored_side
from jeux.core.keys import Kind
from jeux.marking.scans.fields import read_field
from jeux.marking.scans.flat_page import MARGIN, PIXELS_PER_MM, FlatPage, enlarged, flat_blank, whitened
from jeux.marking.scans.readings import FieldReading
from jeux.marking.scans.scan_verdicts import judge_reading
from jeux.marking.scans.sides import Box, Field, FieldKind
from jeux.printing.options import PrintOptions
from jeux.riddles.bank import Riddle
from jeux.riddles.loading import load_bank

SCANS = ("grey", "black and white", "phone")
SPOILT = ("struck out", "overwritten", "faint")
MM = 200 / 25.4  # pixels
HAND = 8  # answers by one pupil
BOXES = 5


class Strip(NamedTuple):
    """A strip is the printed `picture` of that `place` round a field, and the flat page that it goes back into."""

    field: Field
    place: Box
    picture: Image.Image
    page: FlatPage


class Trial(NamedTuple):
    """`truth` is the verdict that is due, or the way in which the answer was spoilt."""

    scan: str
    truth: str
    written: str
    riddle: Riddle
    reading: FieldReading


def printed_strips(folder: Path, low_ink: bool) -> list[Strip]:
    """Prints a round for one pupil, and returns the strip of each field that takes a whole number."""
    file = import_class_list(read_pasted_list("Ana"), folder / f"{low_ink}.jeux", 1).file
    kit = print_round(file, folder / str(low_ink), PrintOptions(low_ink=low_ink), riddles=(110, 122, 1202, 1420, 1630))
    with file.reading() as database:
        sides = [stored_side(database, kept.layout) for kept in kept_sides(database).values()]
    fields = {field.riddle: (field, side) for side in sides for field in side.fields if field.kind is FieldKind.BOXES}
    strips = []
    for on_paper in (each for each in kit.fields if each.kind == "digits"):
        (field, side), pdf = fields[on_paper.riddle], pypdfium2.PdfDocument(kit.files[0].path)
        paper = pdf[on_paper.page - 1].render(scale=MM * 25.4 / 72, grayscale=True).to_pil()
        x, y, width, height = (round(length) for length in field.shown.grown(5))
        place = Box(x, y, min(width, 192 + MARGIN - x), height)
        left, top = (np.array(on_paper.boxes[0][:2]) - field.rows[0].runs[0].boxes[0][:2] + (x, y)) * MM
        size = (round(place.width * MM), round(height * MM))
        picture = paper.resize(size, Image.BICUBIC, (left, top, left + place.width * MM, top + height * MM))
        blank = enlarged(flat_blank(side.blank))
        strips.append(Strip(field, place, picture, FlatPage(np.full_like(blank, 255), blank)))
    return strips


class Pupil:
    """A pupil has one writer's digits and one pen."""

    def __init__(self, digits: dict[str, np.ndarray], rng: np.random.Generator) -> None:
        own = digits["writer"] == rng.choice(digits["writer"])
        self.shapes = {str(digit): digits["x"][own & (digits["y"] == digit)] for digit in range(10)}
        self.rng, self.grey = rng, int(rng.integers(20, 110))

    def answer(self, strip: Strip, written: str, truth: str) -> Image.Image:
        """Returns the strip with that answer in it. One answer in five ends in the last box."""
        rng, picture = self.rng, strip.picture.copy()
        start = (BOXES - len(written)) * (rng.random() < 0.2)
        boxes = np.array(strip.field.rows[0].runs[0].boxes[start : start + len(written)]).reshape(-1, 4)
        boxes = (boxes - (*strip.place[:2], 0, 0)) * MM
        grey = int(rng.integers(200, 225)) if truth == "faint" else self.grey
        for box, digit in zip(boxes, written, strict=True):
            self._write(picture, box, digit, grey)
        if truth == "overwritten":
            rank = rng.integers(len(written))
            self._write(picture, boxes[rank], str((int(written[rank]) + rng.integers(1, 10)) % 10), grey)
        if truth == "struck out":
            low, high = boxes[0, :2], boxes[-1, :2] + boxes[-1, 2:]
            for stroke in striking(rng):
                points = stroke * (high - low) * 0.35 + (low + high) / 2
                ImageDraw.Draw(picture).line(points.ravel().tolist(), grey, 3)
        return picture

    def _write(self, picture: Image.Image, box: np.ndarray, digit: str, grey: int) -> None:
        rng, shapes = self.rng, self.shapes[digit]
        pixels = shapes[rng.integers(len(shapes))]
        shape = Image.fromarray(pixels).crop(Image.fromarray(pixels > 60).getbbox())
        scale = min(rng.uniform(0.5, 0.8) * box[3] / shape.height, 0.9 * box[2] / shape.width)
        shape = shape.resize([max(2, round(length * scale)) for length in shape.size], Image.BICUBIC)
        corner = box[:2] + (box[2:] - shape.size) / 2 + rng.normal(0, 0.6 * MM, 2)
        picture.paste(grey, tuple(round(each) for each in corner), ImageChops.add(shape, shape, 4 / 3))


def near_miss(key: str, rng: np.random.Generator) -> str:
    """Returns a wrong answer: out by up to 3, doubled, reversed, or with one digit changed."""
    rank, value = rng.integers(len(key)), int(key)
    changed = f"{key[:rank]}{rng.integers(10)}{key[rank + 1 :]}"
    miss = int(rng.choice([abs(value + rng.integers(-3, 4)), 2 * value, int(key[::-1]), int(changed)]))
    return str(miss) if miss != value and miss < 10**BOXES else near_miss(key, rng)


def scanned(picture: Image.Image, strip: Strip, scan: str, grain: np.ndarray, rng: np.random.Generator) -> FlatPage:
    """Returns the page with the strip in it, blurred, noisy, and about 0.15 mm out of place."""
    size = np.array(strip.place[2:]) * PIXELS_PER_MM
    scale = rng.uniform(0.75, 1) if scan == "phone" else 1
    picture = picture.transform(
        tuple(round(length * scale) for length in picture.size),
        Image.EXTENT,
        tuple(np.array([0, 0, *picture.size]) + np.tile(rng.normal(0, 0.15 * MM, 2), 2)),
        Image.BILINEAR,
        fillcolor=255,
    )
    pixels = np.asarray(picture.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 0.9))), np.float32)
    if scan == "phone":
        pixels *= np.linspace(*rng.uniform(0.58, 0.96, 2), picture.width, dtype=np.float32)
    x, y = rng.integers(0, 200, 2)
    pixels = (pixels + grain[y : y + picture.height, x : x + picture.width]).clip(0, 255).astype(np.uint8)
    picture = Image.fromarray((pixels > 175) * np.uint8(255) if scan == "black and white" else pixels)
    if scan != "black and white":
        picture.save(packed := BytesIO(), "JPEG", quality=70)
        picture = Image.open(packed)
    left, top = ((edge + MARGIN) * PIXELS_PER_MM for edge in strip.place[:2])
    flat = whitened(np.asarray(picture.resize(tuple(size), Image.BICUBIC)))
    strip.page.pixels[top : top + size[1], left : left + size[0]] = flat
    return strip.page


def hands(digits: dict[str, np.ndarray], answers: int, spoilt: int, seed: int) -> Iterator[list[Trial]]:
    """Yields pupils' answers: six in ten right, three wrong and one blank. `spoilt` pupils have one more, spoilt."""
    rng = np.random.default_rng(seed)
    grain = rng.normal(0, 3, (800, 2000)).astype(np.float32)
    bank = load_bank(["builtin"]).bank.riddles
    riddles = [each for each in bank if each.kind is Kind.NUMBER and _key(each).isdigit() and len(_key(each)) <= BOXES]
    riddles = [each for each in riddles if not each.answer.within]
    with TemporaryDirectory() as folder:
        strips = {low_ink: printed_strips(Path(folder), low_ink) for low_ink in (False, True)}
    for rank in range(answers // HAND):
        pupil, scan, trials = Pupil(digits, rng), SCANS[rank % len(SCANS)], []
        truths = rng.choice(["right", "wrong", "blank"], HAND, p=[0.6, 0.3, 0.1]).tolist()
        for truth in truths + [SPOILT[rank // len(SCANS) % len(SPOILT)]] * (rank < spoilt):
            riddle, own = riddles[rng.integers(len(riddles))], strips[scan == "black and white"]
            strip = own[rng.integers(len(own))]
            written = {"wrong": near_miss(_key(riddle), rng), "blank": ""}.get(truth, _key(riddle))
            page = scanned(pupil.answer(strip, written, truth), strip, scan, grain, rng)
            trials.append(Trial(scan, truth, written, riddle, read_field(page, strip.field)))
        yield trials


def report(pupils: Iterator[list[Trial]]) -> None:
    clean, spoilt = defaultdict(Counter), defaultdict(Counter)
    for trials in pupils:
        for scan, truth, _, riddle, reading in trials:
            verdict = judge_reading(reading, riddle, [trial.reading for trial in trials]).verdict
            if truth in SPOILT:
                spoilt[f"{truth}, {scan}"][verdict.value] += 1
            else:
                outcome = "review" if verdict == "review" else "true" if verdict == truth else f"{truth} as {verdict}"
                clean[scan][outcome] += 1
    for scan, counts in {**clean, "all": sum(clean.values(), Counter())}.items():
        false = {outcome: count for outcome, count in counts.items() if outcome not in ("true", "review")}
        settled = 1 - counts["review"] / counts.total()
        print(f"{scan}: {counts.total()} answers, {settled:.1%} settled, {sum(false.values())} false {false}")
    for case, counts in sorted(spoilt.items()):
        print(f"{case}: {counts['review'] / counts.total():.1%} of {counts.total()} to review {dict(counts)}")


def _key(riddle: Riddle) -> str:
    return riddle.answer.typed.replace(" ", "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("digits", type=Path)
    parser.add_argument("--answers", type=int, default=21_000)
    parser.add_argument("--spoilt", type=int, default=1800, help="how many more are struck out, overwritten or faint")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    report(hands(dict(np.load(given.digits)), given.answers, given.spoilt, given.seed))


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["JEUX_HOME"] = home
        main()
