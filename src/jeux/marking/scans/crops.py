"""A crop is a small PNG of an answer or of a name. This module puts several in one picture."""

from collections.abc import Sequence
from io import BytesIO

_GAP, _GAP_GREY = 6, 96


def stacked(crops: Sequence[bytes]) -> bytes:
    """Returns one PNG with these under each other, and a dark band between them."""
    from PIL import Image

    pictures = [Image.open(BytesIO(crop), formats=["PNG"]).convert("L") for crop in crops]
    size = max(each.width for each in pictures), sum(each.height + _GAP for each in pictures) - _GAP
    whole, top = Image.new("L", size, _GAP_GREY), 0
    for picture in pictures:
        whole.paste(picture, (0, top))
        top += picture.height + _GAP
    whole.save(png := BytesIO(), "PNG")
    return png.getvalue()
