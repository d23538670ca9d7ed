"""This module checks a scan's file without decoding it, and gives its pages one at a time."""

import mmap
import struct
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from itertools import islice
from math import ceil, hypot
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageSequence

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError
from jeux.marking.scans.files import KNOWN_FORMATS, MAX_PAGES, MAX_PIXELS, Format, format_of

_LONGEST = 5000  # pixels. A picture that is longer is reduced by a whole factor, so A3 keeps 300 dpi.
_DRAWN = 2400  # pixels on the longer side of a PDF's page that is drawn rather than scanned
_FEW_PATHS = 20  # a scanned page has at most a background and a stamp, and a drawn one has hundreds
_IN_COLOUR = 1000  # pixels on the longer side, or up to twice as many, which show the colour of a stroke
_FEW_GREYS = 0.05  # for each black pixel. A black-and-white page that was saved in grey has fewer.
_NO_DATA = 128  # the grey of a JPEG wherever its data have run out
_BAND = 256  # rows that are made grey at a time, since a whole photo in colour is large

_EMPTY = Fault(msg("The file is empty."), msg("Copy it again from the copier or the phone."))
_DAMAGED = Fault(msg("This file is damaged or cut short."), _EMPTY.fix)
_UNKNOWN = Fault(msg("This file is neither a scan nor a photo."), KNOWN_FORMATS)
_LOCKED = Fault(msg("This PDF is locked by a password."), msg("Open it and save a copy with no password."))
_GIANT = Fault(
    msg("A picture has more than {limit} million pixels.", limit=MAX_PIXELS // 10**6),
    msg("Scan at 200 or 300 dpi, or take the photo at the usual size."),
)


class Scan(NamedTuple):
    """A page has a `grey` picture and, if its file has any, its `colours` in a smaller one."""

    grey: Image.Image
    colours: Image.Image | None = None
    is_black_and_white: bool = False


def count_pages(path: Path) -> int:
    """Returns how many pages a file has, or any number past the limit. Raises `FaultError` or `OSError`."""
    if (kind := format_of(path)) is None:
        raise FaultError(_EMPTY if path.is_file() and not path.stat().st_size else _UNKNOWN)
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content, _decoding():
        if not _is_whole(content, kind):
            raise FaultError(_DAMAGED)
        if kind is Format.PDF:
            count = _count_in_pdf(path)
        elif kind is Format.HEIC:
            count = len(photos := _heic(path))
            for photo in photos:
                _refuse_giant(*photo.size)
        else:
            count = _count_frames(path, kind, len(content))
    if not count:
        raise FaultError(_EMPTY)
    return count


def scanned_page(path: Path, page: int) -> Scan:
    """Returns a page, counted from 1. It may lie any way round, since its codes say which. Raises `FaultError`."""
    with _decoding():
        if (kind := format_of(path)) is None:
            raise FaultError(_DAMAGED)
        if kind is Format.PDF:
            return _pdf_page(path, page)
        if kind is Format.HEIC:
            photo = _heic(path)[page - 1]
            pixels = np.asarray(photo)
            grey = _joined((Image.fromarray(pixels[top : top + _BAND]) for top in _tops(photo.size)), photo.size)
            step = _colour_reduction(photo.size)
            return _scan(grey, _colours(Image.fromarray(pixels[::step, ::step])))
        with Image.open(path, formats=[kind]) as opened:
            frame = next(islice(_frames(opened), page - 1, None))
            factor, has_colours = _reduction(frame.size), Image.getmodebase(frame.mode) != "L"
            frame.draft("L", (frame.width // factor, frame.height // factor))
            frame.load()
            bands = (frame.crop((0, top, frame.width, min(top + _BAND, frame.height))) for top in _tops(frame.size))
            grey = _joined(bands, frame.size)
            if kind is not Format.JPEG or not has_colours:
                return _scan(grey, _colours(frame), one_bit=frame.mode == "1")
        with Image.open(path, formats=[kind]) as small:
            step = _colour_reduction(small.size)
            small.draft("RGB", (small.width // step, small.height // step))
            return _scan(grey, _colours(small))


def is_intact(path: Path, page: int, grey: Image.Image) -> bool:
    """Tells whether a page that looks blank was really decoded, since a damaged picture is drawn as nothing."""
    if grey.histogram()[_NO_DATA] > grey.width * grey.height / 2:
        return False
    try:
        with _decoding():
            return format_of(path) is not Format.PDF or all(_decoded_pictures(path, page))
    except FaultError:
        return False


def _scan(grey: Image.Image, colours: Image.Image | None, *, one_bit: bool = False) -> Scan:
    levels = grey.resize((ceil(grey.width / 4), ceil(grey.height / 4)), Image.Resampling.NEAREST).histogram()
    return Scan(grey, colours, one_bit or sum(levels[64:192]) < _FEW_GREYS * sum(levels[:64]))


def _colour_reduction(size: tuple[int, int]) -> int:
    return max(1, max(size) // _IN_COLOUR)


def _colours(picture: Image.Image) -> Image.Image | None:
    if Image.getmodebase(picture.mode) == "L" or picture.mode == "LAB":
        return None
    width, height = (ceil(length / _colour_reduction(picture.size)) for length in picture.size)
    return _on_white(picture.resize((width, height), Image.Resampling.NEAREST)).convert("RGB")


def _on_white(picture: Image.Image) -> Image.Image:
    if not picture.has_transparency_data:
        return picture
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))


@contextmanager
def _decoding() -> Iterator[None]:
    """Turns whatever a decoder raises on a bad file into a fault, and silences its warnings."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (FaultError, MemoryError, ImportError):
        raise
    except Image.DecompressionBombError:
        raise FaultError(_GIANT) from None
    except Exception as error:
        raise FaultError(_DAMAGED) from error


def _refuse_giant(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise FaultError(_GIANT)


def _is_whole(content: mmap.mmap, kind: Format) -> bool:
    """Tells whether a file reaches its end, since decoders pass over a missing one or only meet it late."""
    place = 0
    if kind is Format.PDF:
        return b"%%EOF" in content[-(2**16) :].rstrip(b"\0 \r\n")[-1024:]
    if kind is Format.JPEG:  # the thumbnail in its header has an end of its own, and a film may follow the photo
        place = 2
        while (marker := content[place + 1]) != 0xDA:
            is_a_segment = content[place] == 0xFF and marker != 0xFF
            place += 2 + struct.unpack_from(">H", content, place + 2)[0] if is_a_segment else 1
        return content.find(b"\xff\xd9", place) > 0
    while kind is Format.HEIC and place + 16 <= len(content):
        length, name, long_length = struct.unpack_from(">I4sQ", content, place)
        place += max(8, {0: len(content) - place, 1: long_length}.get(length, length))
        if name == b"mdat":
            return place <= len(content)
    return kind is not Format.HEIC or place <= len(content)


def _frames(opened: Image.Image) -> Iterator[Image.Image]:
    """Yields the pages of a picture. Only a TIFF has several, and its thumbnails are none."""
    if opened.format != Format.TIFF:
        yield opened
        return
    for frame in ImageSequence.Iterator(opened):
        if not frame.getexif().get(ExifTags.Base.NewSubfileType, 0) & 1:
            yield frame


def _count_frames(path: Path, kind: Format, file_size: int) -> int:
    count = 0
    with Image.open(path, formats=[kind]) as opened:
        for frame in islice(_frames(opened), MAX_PAGES + 1):
            _check(frame, file_size)
            count += 1
    return count


def _check(frame: Image.Image, file_size: int) -> None:
    _refuse_giant(*frame.size)
    if frame.format == Format.TIFF:
        tags, names = frame.getexif(), ExifTags.Base
        starts = tags.get(names.StripOffsets) or tags[names.TileOffsets]
        lengths = tags.get(names.StripByteCounts) or tags[names.TileByteCounts]
        if np.add(starts, lengths).max() > file_size:
            raise FaultError(_DAMAGED)
    else:
        frame.verify()


def _heic(path: Path) -> Any:
    import pi_heif

    return pi_heif.open_heif(path)


def _reduction(size: tuple[float, float]) -> int:
    return ceil(max(size) / _LONGEST)


def _tops(size: tuple[int, int]) -> range:
    return range(0, size[1], _BAND)


def _joined(bands: Iterator[Image.Image], size: tuple[int, int]) -> Image.Image:
    """Returns the grey picture that these bands make, reduced if it is long."""
    picture = Image.new("L", size)
    for top, band in zip(_tops(size), bands, strict=True):
        picture.paste(_grey(band), (0, top))
    return picture.reduce(_reduction(size))


def _grey(band: Image.Image) -> Image.Image:
    if band.mode.startswith("I"):  # Pillow would clip 16 bits rather than scale them
        return Image.fromarray((np.asarray(band) >> 8).astype(np.uint8))
    return band.getchannel("L") if band.mode == "LAB" else _on_white(band).convert("L")


def _count_in_pdf(path: Path) -> int:
    """Sizes up every picture and mask in the file, which PDFium could only do by loading each page."""
    import pikepdf

    try:
        with pikepdf.open(path, inherit_page_attributes=False) as pdf:
            if len(pdf.pages) <= MAX_PAGES:
                for each in pdf.objects:
                    if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == pikepdf.Name.Image:
                        _refuse_giant(int(each.Width), int(each.Height))
            count = len(pdf.pages)
            if count < int(pdf.Root.Pages.get("/Count", 0)):
                raise FaultError(_DAMAGED)
            return count
    except pikepdf.PasswordError:
        raise FaultError(_LOCKED) from None


def _pdf_page(path: Path, number: int) -> Scan:
    """Draws a page, with all its layers. The file is opened for each page, since PDFium keeps all that it has read."""
    import pypdfium2

    with closing(pypdfium2.PdfDocument(path)) as document:
        page = document[number - 1]
        fineness = _framed_on_its_pictures(page)
        length = max(page.get_size())
        pixels = round(fineness * length) if fineness else _DRAWN
        scale = (pixels / _reduction((pixels, 1)) - 0.01) / length  # rounded up, it falls on the picture's own pixels
        pictures = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        depths = {picture.get_metadata().bits_per_pixel for picture in pictures}
        grey = page.render(scale=scale, grayscale=True).to_pil().copy()
        if fineness and max(depths) <= 8 and not (1 in depths and 8 in depths):  # a mask may be painted in colour
            return _scan(grey, None, one_bit=depths == {1})
        return _scan(grey, page.render(scale=_IN_COLOUR / length).to_pil().convert("RGB"))


def _decoded_pictures(path: Path, number: int) -> Iterator[bool]:
    """Yields whether each picture of a PDF's page has all its data, or raises what its decoder does."""
    import pypdfium2

    with closing(pypdfium2.PdfDocument(path)) as document:
        for picture in document[number - 1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            data, left = bytes(picture.get_data(decode_simple=True)), picture.get_filters(skip_simple=True)
            width, height = picture.get_px_size()
            if left == ["DCTDecode"]:
                with Image.open(BytesIO(data), formats=[Format.JPEG]) as jpeg:
                    jpeg.draft("L", (1, 1))
                    jpeg.load()
            elif left:
                picture.get_bitmap()
            else:
                yield 8 * len(data) >= width * height * max(1, min(picture.get_metadata().bits_per_pixel, 8))


def _framed_on_its_pictures(page: Any) -> float | None:
    """Crops a scanned page to its pictures, and returns the pixels that the finest has for a point of the page."""
    import pypdfium2

    paths = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
    fineness, frames = 0.0, []
    for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        width, height = picture.get_px_size()
        _refuse_giant(width, height)
        matrix, holder = picture.get_matrix(), picture.container
        while holder:
            matrix, holder = matrix.multiply(holder.get_matrix()), holder.container
        if (across := hypot(matrix.a, matrix.b)) and (down := hypot(matrix.c, matrix.d)):
            fineness = max(fineness, width / across, height / down)
            frames.append(matrix.on_rect(0, 0, 1, 1))
    if not frames or len(list(islice(paths, _FEW_PATHS))) == _FEW_PATHS:
        return None
    start = np.maximum(np.min(frames, axis=0)[:2], page.get_bbox()[:2])
    end = np.minimum(np.max(frames, axis=0)[2:], page.get_bbox()[2:])
    if (start >= end).any():
        return None
    page.set_cropbox(*start, *end)
    return fineness
