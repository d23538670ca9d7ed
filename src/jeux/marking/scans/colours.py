"""Markers write in red or green, often where the pupil should. This module finds such ink in a scan that has colour."""

import numpy as np
from PIL import Image

from jeux.marking.scans.aligning import Reals

_INK = 0.15  # the share of a colour's light that ink takes, at the least
_LEAST_INK = 0.02  # of a box
_TINTED = 0.8  # red ink takes less than this much red for the blue that it takes, and so does green ink of green


def is_red_or_green(colours: Image.Image, corners: Reals) -> bool:
    """Tells whether such ink lies between these pixels of the picture. The paper there gives the light's own tint."""
    (left, top), (right, bottom) = np.sort(corners, axis=0)[1:3].round().astype(int).tolist()
    if right <= left or bottom <= top:
        return False
    pixels = np.asarray(colours.crop((left, top, right, bottom)), np.float32).reshape(-1, 3)
    taken = 1 - pixels / np.maximum(np.percentile(pixels, 75, axis=0), 1)
    inked = taken.max(axis=1) > _INK
    red, green, blue = taken[inked].sum(axis=0)
    return bool(inked.mean() > _LEAST_INK and min(red, green) < _TINTED * blue)
