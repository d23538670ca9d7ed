"""What a printed file looks like, to a child and to a copier."""

import pikepdf
import pypdfium2
from PIL import ImageChops, ImageFilter, ImageOps, ImageStat

from pdfs import MM

PIXELS_PER_MM = 8
OUR_FONTS = {"Text", "Title", "Signs", "Lexend"}
_DARKEST_LOST = 150


def copied(picture):
    """Copies it as a black-and-white copier does in text mode: light tints are lost, and dark ones turn black."""
    return picture.convert("L").point(lambda grey: 255 * (grey >= _DARKEST_LOST))


def _dictionaries(path):
    def within(item):
        if isinstance(item, pikepdf.Dictionary | pikepdf.Stream):
            yield item
            for _, value in item.items():
                if isinstance(value, pikepdf.Dictionary) and not value.is_indirect:
                    yield from within(value)

    with pikepdf.open(path) as pdf:
        for item in pdf.objects:
            yield from within(item)


def transparency(path):
    """Returns each PDF key that would make a copier turn a page into a picture."""
    return {
        key
        for each in _dictionaries(path)
        for key in ("/ca", "/CA", "/SMask", "/BM", "/Group")
        if key in each and not (key in ("/ca", "/CA") and each[key] == 1)
    }


def count_bitmaps(path):
    return sum(each.get("/Subtype") == "/Image" for each in _dictionaries(path))


def fonts(path):
    names = (str(each.BaseFont) for each in _dictionaries(path) if "/BaseFont" in each)
    return {name.partition("+")[2].partition("-")[0] for name in names}


def faint_texts(path):
    """Returns the texts that differ from their ground by less than 100 greys in 255, or that a copy loses."""
    faint = []
    with pypdfium2.PdfDocument(path) as document:
        for number, page in enumerate(document, 1):
            grey, letters = page.render(scale=PIXELS_PER_MM / MM, grayscale=True).to_pil(), page.get_textpage()
            for left, bottom, right, top in map(letters.get_rect, range(letters.count_rects())):
                edges = left - 0.5, page.get_height() - top - 0.5, right + 0.5, page.get_height() - bottom + 0.5
                darkest, lightest = grey.crop([edge * PIXELS_PER_MM / MM for edge in edges]).getextrema()
                if lightest - darkest < 100 or not darkest < _DARKEST_LOST <= lightest:
                    faint.append((number, letters.get_text_bounded(left, bottom, right, top), darkest, lightest))
    return faint


def coloured_pages(path):
    with pypdfium2.PdfDocument(path) as document:
        pictures = (page.render(scale=1 / MM).to_pil().convert("RGB").convert("HSV") for page in document)
        return [number for number, picture in enumerate(pictures, 1) if picture.getextrema()[1] != (0, 0)]


def art(path):
    """Yields each drawing's page, and its left, top, right and bottom in millimetres, in the order of drawing."""

    def drawn(content, outer):
        matrix = outer
        for operands, operator in pikepdf.parse_content_stream(content, "cm Do Q"):
            if str(operator) == "Do":
                yield str(operands[0]), content.Resources.XObject[operands[0]], matrix
            else:
                matrix = pikepdf.Matrix(*map(float, operands)) @ outer if operands else outer

    with pikepdf.open(path) as pdf:
        for number, page in enumerate(pdf.pages):
            height = float(page.MediaBox[3])
            for _, piece, placed in drawn(page, pikepdf.Matrix()):
                for name, form, matrix in drawn(piece, placed):
                    box = matrix.transform(pikepdf.Rectangle(form.BBox))
                    if name != "/Text":
                        yield number, (box.llx / MM, (height - box.ury) / MM, box.urx / MM, (height - box.lly) / MM)


def cut_outs(path, parts):
    """Renders parts in colour. Each is a page, a box, and the size in millimetres to render it at."""
    with pypdfium2.PdfDocument(path) as document:
        pages = {number: document[number] for number in {number for number, _, _ in parts}}
        return [_cut_out(pages[number], box, size) for number, box, size in parts]


def _cut_out(page, box, size):
    (left, top, right, bottom), (width, height) = box, page.get_size()
    crop = left * MM, height - bottom * MM, width - right * MM, top * MM
    scale = 2 * PIXELS_PER_MM / MM * size[0] / (right - left)
    picture = page.render(scale=scale, crop=crop).to_pil().convert("RGB")
    return picture.resize([round(length * PIXELS_PER_MM) for length in size])


def figures(path, riddles):
    """Cuts out the riddles' figures, by number. Each is the next drawing of its shape, at about its size."""
    parts, drawings = {}, art(path)
    for riddle in riddles:
        size = riddle.figure.width, riddle.figure.height
        parts[riddle.number] = next((page, box, size) for page, box in drawings if _has_shape(box, *size))
    return dict(zip(parts, cut_outs(path, parts.values()), strict=True))


def _has_shape(box, width, height):
    scale = (box[2] - box[0]) / width
    return 0.6 < scale < 1.5 and abs((box[3] - box[1]) / scale - height) < 0.1


def difference(first, second):
    """Returns their largest difference over a patch of about 2 mm, in 255ths. Edges a pixel apart count for little."""
    blurred = (
        ImageOps.expand(each, 3 * PIXELS_PER_MM, "white").filter(ImageFilter.GaussianBlur(PIXELS_PER_MM))
        for each in (first, second)
    )
    return max(high for _, high in ImageStat.Stat(ImageChops.difference(*blurred)).extrema)


def inked_share(picture):
    return 1 - ImageStat.Stat(copied(picture)).mean[0] / 255
