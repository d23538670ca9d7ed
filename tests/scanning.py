"""Pupils write on real sheets with made-up strokes, and the sheets are then copied or photographed.

Boxes are `[x, y, width, height]` in mm from the paper's top left, as in the `fields` of `jeux class kit --json`.
"""

from contextlib import closing
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image, ImageChops, ImageDraw, ImageFilter

DPI = 200
MM = DPI / 25.4
PEN = 50


def _arc(x, y, across, down, start, end):
    """Angles are in degrees, clockwise from the right."""
    angles = np.radians(np.linspace(start, end, 16))
    return list(zip(x + across * np.cos(angles), y + down * np.sin(angles), strict=True))


STROKES = {
    "0": [_arc(0.5, 0.5, 0.45, 0.5, -90, -460)],
    "1": [[(0.15, 0.35), (0.65, 0), (0.65, 1)]],
    "2": [[*_arc(0.5, 0.26, 0.4, 0.26, 190, 390), (0.05, 1), (1, 1)]],
    "3": [[*_arc(0.45, 0.23, 0.42, 0.23, 205, 450), *_arc(0.45, 0.73, 0.48, 0.27, 270, 515)]],
    "4": [[(0.5, 0), (0, 0.68), (1, 0.68)], [(0.7, 0.35), (0.7, 1)]],
    "5": [[(0.9, 0), (0.2, 0), (0.14, 0.45), *_arc(0.45, 0.7, 0.47, 0.3, 235, 510)]],
    "6": [[*_arc(0.75, 0.68, 0.68, 0.68, 270, 180), *_arc(0.5, 0.73, 0.42, 0.27, 180, -180)]],
    "7": [[(0.05, 0), (0.92, 0), (0.35, 1)], [(0.25, 0.52), (0.98, 0.52)]],
    "8": [_arc(0.5, 0.23, 0.35, 0.23, 90, 450), _arc(0.5, 0.73, 0.44, 0.27, 270, 630)],
    "9": [[*_arc(0.48, 0.26, 0.42, 0.26, 0, -360), *_arc(0.48, 0.75, 0.42, 0.25, 0, 150)]],
    "-": [[(0, 0.5), (1, 0.5)]],
    " ": [],
}


def printed(pdf, numbers=None):
    """Returns the pages of a PDF in grey: all of them, or those that are numbered, from 1."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = (document[number - 1] for number in numbers or range(1, len(document) + 1))
        return [page.render(scale=DPI / 72, grayscale=True).to_pil().copy() for page in pages]


def _draw(page, box, strokes, size, grey):
    """Draws strokes of the unit square about the middle of the box. Each box has its own slant and offset."""
    x, y, width, height = box
    chance = np.random.default_rng([round(abs(x)), round(abs(y))])
    middle = np.array([x + width / 2, y + height / 2]) + chance.uniform(-0.3, 0.3, 2)
    shape = np.array([[size[0] * width, 0], [-chance.uniform(0, 0.1) * height, size[1] * height]])
    for stroke in strokes:
        points = ((np.array(stroke) - 0.5) @ shape + middle) * MM
        ImageDraw.Draw(page).line(points.ravel().tolist(), grey, round(0.5 * MM), "curve")


def write(page, boxes, digits, grey=PEN):
    """Writes a digit or a minus in each box, from the first. A space leaves its box empty."""
    for box, digit in zip(boxes[: len(digits)], digits, strict=True):
        _draw(page, box, STROKES[digit], (0.5, 0.65), grey)


def tick(page, box, grey=PEN):
    _draw(page, box, [[(0, 0), (1, 1)], [(0, 1), (1, 0)]], (0.9, 0.9), grey)


def scribble(page, box, grey=PEN):
    _draw(page, box, [[(turn % 2, turn / 7) for turn in range(8)]], (0.8, 0.8), grey)


def cover(page, box, grey=255):
    x, y, width, height = box
    page.paste(grey, [round(mm * MM) for mm in (x, y, x + width, y + height)])


def copied(page, turn=0.8, scale=1):
    """A feeder gives the page askew by so many degrees, and a little soft. `scale` is that of the print."""
    if scale != 1:
        small, page = page.resize([round(scale * length) for length in page.size]), Image.new("L", page.size, 255)
        page.paste(small, ((page.width - small.width) // 2, (page.height - small.height) // 2))
    return page.rotate(turn, Image.BILINEAR, translate=(6, -4), fillcolor=255).filter(ImageFilter.BoxBlur(0.4))


def photographed(page, corners=((170, 130), (1660, 90), (1730, 2290), (70, 2330)), size=(1800, 2400)):
    """A phone sees the page on a dark table, half in shade, with its corners there, clockwise from the top left."""
    targets = [(0, 0), (page.width, 0), page.size, (0, page.height)]
    rows = [
        row
        for (x, y), (u, v) in zip(corners, targets, strict=True)
        for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
    ]
    perspective = tuple(np.linalg.solve(rows, np.ravel(targets)))
    view = page.transform(size, Image.PERSPECTIVE, perspective, Image.BILINEAR, fillcolor=70)
    return ImageChops.multiply(view, Image.linear_gradient("L").point(lambda grey: 150 + grey // 3).resize(size))


def save_pdf(path, pages, dpi=DPI):
    pages[0].save(path, save_all=True, append_images=pages[1:], resolution=dpi)
    return Path(path)
