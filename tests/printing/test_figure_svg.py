import re
from base64 import b64encode
from xml.etree import ElementTree

import pypdfium2
import pytest
from figures.figure_samples import EXAMPLE_IDS, EXAMPLES, drawn
from PIL import ImageOps, ImageStat
from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration

from jeux.printing.figure_svg import figure_svg
from jeux.printing.fonts import BOLD, TEXT

_MARGIN = 5
_PIXELS_PER_MM = 4


def svg(figure, *, low_ink=False):
    return figure_svg(figure, accent="#1f6fb5", tint="#dcecf9", low_ink=low_ink)


def printed(figures, *, low_ink):
    """A real PDF, with a page for each figure."""
    fonts = {face.weight: f"data:font/ttf;base64,{b64encode(face.cut()).decode()}" for face in (TEXT, BOLD)}
    faces = (f'@font-face {{font-family: Text; font-weight: {w}; src: url("{url}")}}' for w, url in fonts.items())
    page = f"@page {{size: 90mm 60mm; margin: {_MARGIN}mm}} body {{margin: 0}}"
    images = (b64encode(svg(figure, low_ink=low_ink).encode()).decode() for figure in figures)
    body = (f'<img style="display: block; break-after: page" src="data:image/svg+xml;base64,{x}">' for x in images)
    html = HTML(string=f"<style>{''.join(faces)}{page}</style>{''.join(body)}")
    return pypdfium2.PdfDocument(html.write_pdf(font_config=FontConfiguration()))


def grey(page):
    return page.render(scale=_PIXELS_PER_MM * 25.4 / 72).to_pil().convert("L")


@pytest.mark.parametrize("low_ink", [False, True])
def test_every_example_prints_all_its_text_at_its_own_size(low_ink):
    figures = [drawn(example) for example in EXAMPLES]
    for figure, page in zip(figures, printed(figures, low_ink=low_ink), strict=True):
        assert sorted("".join(page.get_textpage().get_text_bounded().split())) == sorted(
            "".join("".join(figure.texts).split())
        )
        if not figure.pictures:
            ink = [side / _PIXELS_PER_MM - _MARGIN for side in ImageOps.invert(grey(page)).getbbox()]
            assert ink == pytest.approx([0, 0, figure.width, figure.height], abs=5 if low_ink else 2)


@pytest.mark.parametrize(("low_ink", "darkest", "lightest"), [(False, 140, 200), (True, 170, 225)])
def test_shading_stands_out_in_grey_and_stays_in_its_cell(low_ink, darkest, lightest):
    figure = drawn({"kind": "grid", "cells": "# ."})
    image = grey(printed([figure], low_ink=low_ink)[0])

    def shade(left):
        box = (left, 2, left + 7, 9)
        return ImageStat.Stat(image.crop([(side + _MARGIN) * _PIXELS_PER_MM for side in box])).mean[0]

    assert darkest < shade(2) < lightest
    assert shade(14) == 255


@pytest.mark.parametrize("example", EXAMPLES, ids=EXAMPLE_IDS)
def test_low_ink_is_black_and_white_and_elements_are_few(example):
    document = svg(drawn(example), low_ink=True)
    assert set(re.findall(r'"(#\w+)"', document)) <= {"#000", "#fff"}
    assert len(ElementTree.fromstring(document)) < 60


def test_a_label_is_never_markup():
    figure = drawn({"kind": "row", "items": ["<b>&"], "description": "</desc><image/>\x01"})
    assert [(node.tag.split("}")[1], node.text) for node in ElementTree.fromstring(svg(figure))] == [
        ("desc", "</desc><image/>"),
        ("text", "<b>&"),
    ]
