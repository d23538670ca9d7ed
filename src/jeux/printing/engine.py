"""The one place that runs WeasyPrint: HTML in, small PDF pages and the positions of their anchors out."""

import io
import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from typing import Any, NamedTuple

from jeux.printing.fonts import FACES
from jeux.printing.pango import missing_pango, pango_in_reach
from jeux.problems import InputError

_POINTS_PER_PIXEL = 72 / 96
# A page costs more than a drawing, so all share one. An opacity makes each a form of its own, which `stamping` takes.
_ART_STYLE = (
    "@page art {size: 100mm 100mm; margin: 0} .art-page {page: art; break-before: page; height: 100mm}"
    ".art-page img {position: absolute; left: 0; top: 0; width: 100mm; height: 100mm; opacity: .5}"
)


@dataclass(frozen=True)
class Layout:
    """`html` makes the pieces. Each SVG of `art` is drawn once, on one last page after them.

    A `private` layout names pupils. It is never cached, so that erasing a pupil leaves no trace.
    One that is `only_measured` gives anchors and no PDF.
    """

    html: str
    art: tuple[str, ...]
    private: bool = False
    only_measured: bool = False


class Anchor(NamedTuple):
    """In points from the top left corner of its page."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class LaidOut:
    """`undrawn` numbers the art that came out incomplete, which spoils the PDF."""

    pdf: bytes
    pieces: int
    anchors: dict[str, Anchor]
    undrawn: tuple[int, ...] = ()


def run(layout: Layout) -> LaidOut:
    weasyprint = load_weasyprint()
    characters = set(layout.html).union(*layout.art)
    assets = {f"asset:art-{n}": (svg.encode(), "image/svg+xml") for n, svg in enumerate(layout.art)}
    images = "".join(f'<img src="{url}">' for url in assets)
    art_page, style = f'<div class="art-page">{images}</div>' if images else "", _ART_STYLE
    for n, face in enumerate(FACES):
        assets[f"asset:font-{n}"] = (face.cut(characters), "font/ttf")
        style += f"@font-face {{font-family: {face.family}; font-weight: {face.weight}; src: url(asset:font-{n})}}"
    html = layout.html.replace("</body>", f"{art_page}<style>{style}</style></body>")
    with _failed_art() as undrawn:
        document = weasyprint.HTML(string=html, url_fetcher=_fetcher(weasyprint, assets)).render()
        pdf = b"" if layout.only_measured else document.write_pdf(full_fonts=True)
    anchors: dict[str, Anchor] = {}
    for index, page in enumerate(document.pages):
        for name, box in _marked(page._page_box):
            anchors.setdefault(name, Anchor(index, *(round(edge * _POINTS_PER_PIXEL, 3) for edge in box)))
    return LaidOut(pdf, len(document.pages) - bool(art_page), anchors, tuple(undrawn))


def _marked(box: Any) -> Iterator[tuple[str, tuple[float, ...]]]:
    """Anchors are not `id`s, which would cost each element a style of its own, where like elements can share one."""
    if box.element is not None and (name := box.element.get("data-anchor")):
        left, top, width, height = box.hit_area()
        yield name, (left, top, left + width, top + height)
    for child in box.all_children():
        yield from _marked(child)


@contextmanager
def _failed_art() -> Iterator[list[int]]:
    """WeasyPrint logs whatever stops a drawing, even Ctrl-C, and goes on without the rest of it."""
    undrawn: list[int] = []

    def notice(record: logging.LogRecord) -> bool:
        message, error = record.getMessage(), sys.exception()
        if not (error and message.startswith("Failed to")):
            return True
        art = re.search(r"asset:art-(\d+)", message)
        if not (art and isinstance(error, Exception)):
            raise error  # up to the art that holds this picture, or out of WeasyPrint
        undrawn.append(int(art[1]))
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(notice)
    try:
        yield undrawn
    finally:
        logger.removeFilter(notice)


def _fetcher(weasyprint: Any, assets: dict[str, tuple[bytes, str]]) -> Any:
    """Serves these assets, and the pictures that a page holds in itself. No page can name a file or an address."""

    class Fetcher(weasyprint.urls.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url, headers)
            body, media_type = assets[url]
            return weasyprint.urls.URLFetcherResponse(url, body, {"Content-Type": media_type})

    return Fetcher(fail_on_errors=True)


def load_weasyprint() -> Any:
    try:
        with pango_in_reach(), redirect_stdout(io.StringIO()):  # it prints advice there
            import weasyprint
    except OSError as error:
        raise InputError(missing_pango()) from error
    logging.getLogger("weasyprint").setLevel(logging.ERROR)
    return weasyprint
