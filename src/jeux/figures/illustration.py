"""A teacher's own PNG, JPEG or SVG can be a riddle's figure. It comes from the bank's folder and nowhere else."""

import re
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO
from os.path import realpath
from pathlib import Path
from typing import Any

from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError, InputError, excerpt
from jeux.core.text import read_bytes
from jeux.figures.figure import MAX_WIDTH, Picture

MAX_PICTURE_BYTES = 10 * 2**20
MAX_PIXELS = 50_000_000
MAX_SVG_ELEMENTS = 5000
PRINTED_PIXELS = 1400

_USUAL_HEIGHT = 36
_UNREADABLE = msg("The picture cannot be read."), msg("Save it as PNG, JPEG or plain SVG.")
_TOO_DETAILED = msg("The picture has too many pixels or shapes."), msg("Save it as a smaller PNG or JPEG.")


@dataclass(frozen=True)
class Illustration:
    """An illustration offers what a `Figure` does. Sizes are in millimetres, and `svg` holds the picture itself.

    `line_art` takes its place in low ink, if there is one.
    """

    description: str
    width: float
    height: float
    svg: str
    texts: tuple[str, ...] = ()
    pictures: tuple[Picture, ...] = ()
    kind: str = "picture"
    line_art: str = ""


def read_illustration(data: Mapping[str, Any], folder: Path) -> Illustration:
    content = _read(folder, data["file"])
    texts: tuple[str, ...] = ()
    if data["file"].lower().endswith(".svg"):
        media_type, (ratio, texts) = "image/svg+xml", _inspect_svg(content)
    else:
        media_type, content, ratio = _prepare_photo(content)
    width = min(int(data.get("height", _USUAL_HEIGHT)) * ratio, MAX_WIDTH)
    size = f'width="{width:.2f}" height="{width / ratio:.2f}"'
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.2f} {width / ratio:.2f}">'
        f'<image {size} href="data:{media_type};base64,{b64encode(content).decode()}"/></svg>'
    )
    return Illustration(data.get("description", ""), round(width, 2), round(width / ratio, 2), svg, texts)


def _read(folder: Path, name: str) -> bytes:
    path = Path(realpath(folder / name.replace("\\", "/")))
    if not path.is_relative_to(folder.resolve()):
        cause = msg("The picture “{file}” is outside the bank's folder.", file=excerpt(name))
        raise _refusal(cause, msg("Put a copy beside this file, or in a folder below it."))
    try:
        return read_bytes(path, MAX_PICTURE_BYTES)
    except InputError as error:
        cause = msg("Picture “{file}”: {cause}", file=excerpt(name), cause=error.problems[0].cause)
        raise _refusal(cause, msg("Give the name of a picture of 10 MiB at most, beside this file.")) from None


def _prepare_photo(content: bytes) -> tuple[str, bytes, float]:
    """Sets a photo upright, on white and at print size, and returns its media type, bytes and width over height."""
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(content), formats=("PNG", "JPEG")) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise _refusal(*_TOO_DETAILED)
            kind, image = "PNG" if opened.format == "PNG" else "JPEG", ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise _refusal(*_TOO_DETAILED) from None
    except (OSError, ValueError, SyntaxError):
        raise _refusal(*_UNREADABLE) from None
    image.thumbnail((PRINTED_PIXELS, PRINTED_PIXELS))
    written = BytesIO()
    Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB").save(written, kind, quality=90)
    return f"image/{kind.lower()}", written.getvalue(), image.width / image.height


def _inspect_svg(content: bytes) -> tuple[float, tuple[str, ...]]:
    """Returns an SVG's width over its height, and its texts. Refuses one that refers to other parts or files."""
    from defusedxml import ElementTree

    try:
        root = ElementTree.fromstring(content)
        box = re.findall(r"[-\d.]+", root.get("viewBox") or f"0 0 {root.get('width')} {root.get('height')}")
        ratio = float(box[2]) / float(box[3])
    except (SyntaxError, ValueError, LookupError, ZeroDivisionError):
        raise _refusal(*_UNREADABLE) from None
    elements = list(root.iter())
    if len(elements) > MAX_SVG_ELEMENTS:
        raise _refusal(*_TOO_DETAILED)
    if not 0.01 < ratio < 100:
        raise _refusal(*_UNREADABLE)
    for element in elements:
        written = " ".join([element.text or "", *element.attrib.values()])
        links = any(key.endswith("href") for key in element.attrib)
        if links or re.search(r"url\(\s*['\"]?(?!['\"]?#)|@import|\\", written, re.IGNORECASE):
            cause = msg("The SVG picture refers to other parts or files.")
            raise _refusal(cause, msg("Save it as PNG instead."))
    texts = ("".join(element.itertext()) for element in elements if element.tag.endswith("}text"))
    return ratio, tuple(" ".join(text.split()) for text in texts)


def _refusal(cause: Message, fix: Message) -> FaultError:
    return FaultError(Fault(cause, fix, ("file",)))
