"""Reading a PDF as a printer would."""

import math
from typing import NamedTuple

import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium

MM = 72 / 25.4


class Spot(NamedTuple):
    """A word's first letter: millimetres from the top left corner, size in points, clockwise turn in degrees."""

    page: int
    x: float
    y: float
    points: float
    turn: int


def pages(path):
    """Each page's text, with single ordinary spaces."""
    with pypdfium2.PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text(path):
    return " ".join(pages(path))


def size(path):
    with pypdfium2.PdfDocument(path) as document:
        return tuple(round(length / MM, 1) for length in document[0].get_size())


def locate(path, word):
    with pypdfium2.PdfDocument(path) as document:
        for index, page in enumerate(document):
            letters = page.get_textpage()
            if found := letters.search(word, match_case=True).get_next():
                left, bottom, right, top = letters.get_charbox(found[0])
                m = pdfium.FS_MATRIX()
                pdfium.FPDFText_GetMatrix(letters, found[0], m)
                points = pdfium.FPDFText_GetFontSize(letters, found[0]) * math.hypot(m.a, m.b)
                x, y = (left + right) / 2 / MM, (page.get_height() - (bottom + top) / 2) / MM
                return Spot(index, x, y, round(points, 1), round(-math.degrees(math.atan2(m.b, m.a))) % 360)
    raise AssertionError(f"{word} is not in {path}")


def picture(path, page=0, pixels_per_mm=2):
    with pypdfium2.PdfDocument(path) as document:
        return document[page].render(scale=pixels_per_mm / MM).to_pil().convert("RGB")


def drawn_boxes(content, height):
    """The forms that a page or a form draws directly: (left, top, width, height) in millimetres, and the form."""
    matrix = pikepdf.Matrix()
    for operands, operator in pikepdf.parse_content_stream(content, "cm Do Q"):
        if str(operator) == "Do":
            form = content.Resources.XObject[operands[0]]
            box = matrix.transform(pikepdf.Rectangle(form.BBox))
            yield tuple(round(n / MM, 1) for n in (box.llx, height - box.ury, box.width, box.height)), form
        else:
            matrix = pikepdf.Matrix(*map(float, operands)) if operands else pikepdf.Matrix()


def pieces(path, page=0):
    with pikepdf.open(path) as document:
        sheet = document.pages[page]
        return [box for box, _ in drawn_boxes(sheet, float(sheet.MediaBox[3]))]


def art_of_piece(path, piece=0):
    with pikepdf.open(path) as document:
        form = list(drawn_boxes(document.pages[0], 0))[piece][1]
        return [box for box, _ in drawn_boxes(form, float(form.BBox[3]))]
