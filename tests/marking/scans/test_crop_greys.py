"""A crop is small, and still shows a pale pencil."""

from io import BytesIO

import numpy as np
from PIL import Image

from jeux.marking.scans.flat_page import FlatPage
from jeux.marking.scans.sides import Box


def test_a_crop_keeps_the_greys_of_handwriting_and_not_those_of_print():
    blank = np.full((200, 400), 255, np.uint8)
    blank[64:80] = 150
    pixels = np.where(blank < 255, np.random.default_rng(1).integers(60, 165, blank.shape), 250).astype(np.uint8)
    pixels[112:120], pixels[144:152] = 220, 130
    crop = np.asarray(Image.open(BytesIO(FlatPage(pixels, blank).png(Box(0, 0, 40, 16)))).convert("L"))
    assert [set(crop[row]) for row in (10, 25, 52, 72)] == [{255}, {30}, {200}, {120}]
