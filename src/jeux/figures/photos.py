"""A picture that joins a bank is reduced to its pixels, so that a photo's place, date and camera do not travel."""

from io import BytesIO

from PIL import Image, ImageOps

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError
from jeux.figures.illustration import MAX_PIXELS, PRINTED_PIXELS

_PHOTOS = ("JPEG", "MPO", "WEBP", "AVIF")
_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "AVIF")
_BARE_JPEG = b"\xff\xd8\xff\xe0\x00\x10JFIF\x00"
_END_OF_JPEG = b"\xff\xd9"


def bare_picture(content: bytes) -> tuple[bytes, str]:
    """Returns a picture upright, on white, at print size and with no other data, then the ending of its file.

    One that this function made comes back unchanged. Raises `FaultError`.
    """
    Image.init()
    try:
        with Image.open(BytesIO(content), formats=[name for name in _FORMATS if name in Image.OPEN]) as opened:
            is_a_photo, is_small = opened.format in _PHOTOS, max(opened.size) <= PRINTED_PIXELS
            opened.draft(None, (PRINTED_PIXELS, PRINTED_PIXELS))
            if opened.width * opened.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image = ImageOps.exif_transpose(opened).convert("RGBA")
            if is_small and len(getattr(opened, "applist", ())) == 1 and _holds_nothing_else(content):
                return content, "jpg"
    except Image.DecompressionBombError:
        cause = msg("The picture has too many pixels or shapes.")
        raise FaultError(Fault(cause, msg("Save it as a smaller PNG or JPEG."))) from None
    except (OSError, ValueError, SyntaxError):
        if content[4:12] in (b"ftypheic", b"ftypheix", b"ftypmif1"):
            cause = msg("This photo is in the format HEIC, which cannot be read here.")
            raise FaultError(Fault(cause, msg("Export it as JPEG, or take a screenshot of it."))) from None
        raise FaultError(Fault(msg("The picture cannot be read."), msg("Choose a JPEG or PNG file."))) from None
    image.thumbnail((PRINTED_PIXELS, PRINTED_PIXELS))
    bare = Image.new("RGB", image.size, "white")
    bare.paste(image, mask=image)
    bare.save(written := BytesIO(), "JPEG" if is_a_photo else "PNG", quality=90)
    return written.getvalue(), "jpg" if is_a_photo else "png"


def _holds_nothing_else(jpeg: bytes) -> bool:
    """Tells whether a JPEG has only its plain header, and nothing after its end."""
    return jpeg.startswith(_BARE_JPEG) and jpeg.find(_END_OF_JPEG) == len(jpeg) - len(_END_OF_JPEG)
