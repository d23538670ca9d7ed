"""The one place that runs WeasyPrint: HTML in, small PDF pages and the positions of their anchors out."""

import io
import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from typing import Any, NamedTuple

from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.text import code_point
from jeux.printing.font_loading import WRONG_FONTS, loaded_fonts
from jeux.printing.fonts import FACES, has_glyph
from jeux.printing.pango import missing_pango, point_to_pango

_POINTS_PER_PIXEL = 72 / 96
# A page costs more than a drawing, so all share one. An opacity makes each a form of its own, which `stamping` takes.
ART_OPACITY = 0.5
_ART_STYLE = (
    "@page art {size: 100mm 100mm; margin: 0} .art-page {page: art; break-before: page; height: 100mm}"
    f".art-page img {{position: absolute; left: 0; top: 0; width: 100mm; height: 100mm; opacity: {ART_OPACITY}}}"
)


@dataclass(frozen=True)
class Layout:
    """`html` makes the pieces. Each SVG of `art` is drawn once, on one last page after them.

    A `private` layout names pupils. It is never cached, so that erasing a pupil leaves no trace.
    One that is `only_measured` gives anchors and no PDF.
    The system's fonts may write `name_letters`, and nothing else.
    """

    html: str
    art: tuple[str, ...]
    private: bool = False
    only_measured: bool = False
    name_letters: frozenset[str] = frozenset()

    @property
    def work(self) -> int:
        """A rough measure of the time and memory that it takes."""
        return 25 * len(self.html) + sum(map(len, self.art))


class Anchor(NamedTuple):
    """In points from the top left corner of its page."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class LaidOut:
    """`undrawn` numbers the art that came out incomplete, and `wrong_fonts` says that others than ours were used.

    Either spoils the PDF. No font of the computer has the `missing` letters.
    """

    pdf: bytes
    pieces: int
    anchors: dict[str, Anchor]
    undrawn: tuple[int, ...] = ()
    missing: frozenset[str] = frozenset()
    wrong_fonts: Problem | None = None


def run(layout: Layout) -> LaidOut:
    """Raises `InputError` if Pango cannot load our fonts."""
    weasyprint = load_weasyprint()
    fonts = loaded_fonts(weasyprint)
    assets = {f"asset:art-{n}": svg.encode() for n, svg in enumerate(layout.art)}
    images = "".join(f'<img src="{url}">' for url in assets)
    art_page = f'<div class="art-page">{images}</div>' if images else ""
    html = layout.html.replace("</body>", f"{art_page}<style>{_ART_STYLE}</style></body>")
    with _failed_art() as undrawn:
        page = weasyprint.HTML(string=html, url_fetcher=_fetcher(weasyprint, assets))
        document = page.render(font_config=fonts.configuration)
        pdf = b"" if layout.only_measured else document.write_pdf()
    missing = frozenset(chr(code) for font in document.fonts.values() for code in font.missing)
    strays = _stray_letters(document, missing) - layout.name_letters
    anchors: dict[str, Anchor] = {}
    for index, page in enumerate(document.pages):
        for name, box in page.anchors.items():
            anchors.setdefault(name, Anchor(index, *(round(edge * _POINTS_PER_PIXEL, 3) for edge in box)))
    pieces = len(document.pages) - bool(art_page)
    return LaidOut(pdf, pieces, anchors, tuple(undrawn), missing, _unprintable(strays) if strays else None)


def _stray_letters(document: Any, missing: frozenset[str]) -> frozenset[str]:
    """Those that our fonts did not write."""
    ours = {face.family for face in FACES}
    others = (font for font in document.fonts.values() if font.family not in ours)
    return missing.union(*(text for font in others for text in font.to_unicode.values()))


def _unprintable(letters: frozenset[str]) -> Problem:
    if lacking := tuple(f"{each} ({code_point(each)})" for each in sorted(letters) if not has_glyph(each)):
        cause = msg("No font or picture has {characters}.", characters=lacking[:10])
        return Problem(cause, msg("Use another character, or a word."))
    return WRONG_FONTS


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


def _fetcher(weasyprint: Any, assets: dict[str, bytes]) -> Any:
    """Serves these SVGs, and the pictures that a page holds in itself. No page can name a file or an address."""

    class Fetcher(weasyprint.urls.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url, headers)
            return weasyprint.urls.URLFetcherResponse(url, assets[url], {"Content-Type": "image/svg+xml"})

    return Fetcher(fail_on_errors=True)


def load_weasyprint() -> Any:
    point_to_pango()
    os.environ.setdefault("SOURCE_DATE_EPOCH", "946684800")  # or else fontTools writes the time in each font it cuts
    try:
        with redirect_stdout(io.StringIO()):  # it prints advice there
            import weasyprint
    except OSError as error:
        raise InputError(missing_pango()) from error
    logging.getLogger("weasyprint").setLevel(logging.ERROR)
    return weasyprint
