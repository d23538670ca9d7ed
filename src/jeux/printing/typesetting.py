"""Only this module runs WeasyPrint: HTML goes in, and small PDF pages come out with the places of their anchors.

WeasyPrint goes on in silence when a drawing fails or a font is missing, so each result says whether that happened.
"""

import atexit
import logging
import os
import re
import sys
import tempfile
import weakref
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from math import isclose
from pathlib import Path
from typing import Any, NamedTuple

from jeux.core.folders import scratch_folder
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.text import code_point
from jeux.printing.fonts import FACES, has_glyph
from jeux.printing.pango import load_weasyprint

# A page costs more than a drawing, so all share one. An opacity makes each a form of its own, which `masters` takes.
ART_OPACITY = 0.5

_ART_STYLE = (
    "@page art {size: 100mm 100mm; margin: 0} .art-page {page: art; break-before: page; height: 100mm}"
    f".art-page img {{position: absolute; left: 0; top: 0; width: 100mm; height: 100mm; opacity: {ART_OPACITY}}}"
)
_STYLE = re.compile("<style>(.*?)</style>", re.DOTALL)
_POINTS_PER_PIXEL = 72 / 96
_OPEN_TO_ALL_ON_WINDOWS = ("PUBLIC", "PROGRAMDATA")
_OUR_FONT = re.compile(rf"/[A-Z]{{6}}\+({'|'.join(face.family for face in FACES)})\b".encode())
_WRONG_FONTS = Problem(
    msg("Pango prints with other fonts than the game's."),
    msg("Name a folder of your own, with no accent, in the variable TMPDIR, then try again."),
)


@dataclass(frozen=True)
class Layout:
    """WeasyPrint is asked for this. `html` makes the pieces, and each SVG of `art` is drawn once, on one last page.

    A `private` layout names pupils. It is never cached, so that erasing a pupil leaves no trace.
    One that is `only_measured` gives anchors and no PDF.
    The system's fonts may write `name_letters`, and nothing else.
    """

    html: str
    art: tuple[str, ...]
    private: bool = False
    only_measured: bool = False
    name_letters: frozenset[str] = frozenset()


class Anchor(NamedTuple):
    """An anchor is the box of an element that has an id, in points from the top left corner of its page."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class LaidOut:
    """WeasyPrint made this of a layout: a PDF with a page for each of its `pieces`, and then the page of art.

    `undrawn` numbers the art that came out incomplete, and `wrong_fonts` says that others than ours were used.
    Either spoils the PDF. No font of the computer has the `missing` letters.
    """

    pdf: bytes
    pieces: int
    anchors: dict[str, Anchor]
    undrawn: tuple[int, ...] = ()
    missing: frozenset[str] = frozenset()
    wrong_fonts: Problem | None = None


def typeset(layout: Layout) -> LaidOut:
    """Lays the pages out in this process, with no cache. Raises `InputError` if Pango or our fonts cannot be loaded."""
    weasyprint, fonts = load_weasyprint(), _usable_fonts()
    art = {f"asset:art-{n}": svg.encode() for n, svg in enumerate(layout.art)}
    images = "".join(f'<img src="{url}">' for url in art)
    art_page = f'<div class="art-page">{images}</div>' if images else ""
    html = _STYLE.sub("", layout.html).replace("</body>", f"{art_page}</body>")
    styles = [_parsed(style) for style in (*_STYLE.findall(layout.html), _ART_STYLE)]
    foreign: set[str] = set()
    with _mishaps() as (undrawn, missing):
        source = weasyprint.HTML(string=html, url_fetcher=_fetcher(art, "image/svg+xml"))
        document, pdf = source.render(font_config=fonts.configuration, stylesheets=styles), b""
        if not layout.only_measured:
            pdf = document.write_pdf(finisher=lambda _, written: foreign.update(_foreign_letters(written)))
    strays = (foreign | missing) - layout.name_letters
    pieces, problem = len(document.pages) - bool(art_page), _stray_problem(strays) if strays else None
    return LaidOut(pdf, pieces, _anchors(document), tuple(undrawn), frozenset(missing), problem)


def warm_up() -> None:
    """Loads WeasyPrint and the fonts, which the first layout of a process would otherwise wait for."""
    _usable_fonts()


@lru_cache(maxsize=32)
def _parsed(style: str) -> Any:
    """Reads a style sheet once for all the layouts that have it, such as the previews of a card while one types."""
    return load_weasyprint().CSS(string=style, url_fetcher=_fetcher({}, "text/css"))


def _anchors(document: Any) -> dict[str, Anchor]:
    anchors: dict[str, Anchor] = {}
    for index, page in enumerate(document.pages):
        for name, box in page.anchors.items():
            anchors.setdefault(name, Anchor(index, *(round(edge * _POINTS_PER_PIXEL, 3) for edge in box)))
    return anchors


def _fetcher(files: Mapping[str, bytes], kind: str) -> Any:
    """Serves these files, and the pictures that a page holds in itself. No page can name a path or an address."""
    urls = load_weasyprint().urls

    class Fetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url, headers)
            return urls.URLFetcherResponse(url, files[url], {"Content-Type": kind})

    return Fetcher(fail_on_errors=True)


# What WeasyPrint lets pass


@contextmanager
def _mishaps() -> Iterator[tuple[list[int], set[str]]]:
    """Gathers from WeasyPrint's log the numbers of the art that failed, and the letters that no font has.

    It logs whatever stops a drawing, even Ctrl-C, and goes on without the rest of it.
    """
    undrawn: list[int] = []
    missing: set[str] = set()

    def notice(record: logging.LogRecord) -> bool:
        message, error = record.getMessage(), sys.exception()
        if letter := re.match(r"\.notdef .*U\+([0-9A-F]+)", message, re.DOTALL):
            missing.add(chr(int(letter[1], 16)))
        if record.levelno < logging.ERROR or not (error and message.startswith("Failed to")):
            return record.levelno >= logging.ERROR
        art = re.search(r"asset:art-(\d+)", message)
        if not (art and isinstance(error, Exception)):
            raise error  # up to the art that holds this picture, or out of WeasyPrint
        undrawn.append(int(art[1]))
        return False

    logger = logging.getLogger("weasyprint")
    logger.setLevel(logging.WARNING)
    logger.addFilter(notice)
    try:
        yield undrawn, missing
    finally:
        logger.removeFilter(notice)


def _foreign_letters(pdf: Any) -> Iterator[str]:
    """Yields the letters that other fonts than ours wrote in a pydyf PDF. Each font lists them in its ToUnicode map."""
    for font in pdf.objects:
        if isinstance(font, dict) and "ToUnicode" in font and not _OUR_FONT.match(font["BaseFont"]):
            listing = b"\n".join(pdf.objects[int(font["ToUnicode"].split()[0])].stream)
            for text in re.findall(rb"> <(\w*)>", listing.partition(b"endcodespacerange")[2]):
                yield from bytes.fromhex(text.decode()).decode("utf-16-be")


def _stray_problem(letters: set[str]) -> Problem:
    if lacking := tuple(f"{each} ({code_point(each)})" for each in sorted(letters) if not has_glyph(each)):
        cause = msg("No font or picture has {characters}.", characters=lacking[:10])
        return Problem(cause, msg("Use another character, or a word."))
    return _WRONG_FONTS


# The fonts


class _Fonts:
    """This font `configuration` is known to print with the game's fonts, whose files it reads in its own folder."""

    def __init__(self) -> None:
        weasyprint, held = load_weasyprint(), ExitStack()
        weakref.finalize(self, held.close)
        self._temporary = tempfile.gettempdir()
        self._folder = _folder_with_no_accent(held)
        self.configuration = weasyprint.text.fonts.FontConfiguration()
        try:
            self._load(weasyprint)
            self._check(weasyprint)
        except BaseException:
            held.close()
            raise

    @property
    def are_usable(self) -> bool:
        """Tells whether the files are still there. Pango opens them late, and the system may empty their folder."""
        return self._temporary == tempfile.gettempdir() and len(list(self._folder.glob("*/*"))) >= len(FACES)

    def _load(self, weasyprint: Any) -> None:
        files = {f"asset:font-{n}": face.cut() for n, face in enumerate(FACES)}
        rules = "".join(
            f"@font-face {{font-family: {face.family}; font-weight: {face.weight}; src: url({url})}}"
            for face, url in zip(FACES, files, strict=True)
        )
        usual, tempfile.tempdir = tempfile.tempdir, str(self._folder)  # WeasyPrint copies each font there
        try:
            weasyprint.CSS(string=rules, font_config=self.configuration, url_fetcher=_fetcher(files, "font/ttf"))
        except UnicodeError as error:
            raise InputError(_WRONG_FONTS) from error
        finally:
            tempfile.tempdir = usual

    def _check(self, weasyprint: Any) -> None:
        """Sets a word in each font and measures it, since Pango replaces in silence a font that it cannot load."""
        word, points = "Énigme", 100
        lines = "".join(
            f'<p style="font: {face.weight} {points}pt {face.family}; font-kerning: none"><span id="{n}">{word}</span>'
            for n, face in enumerate(FACES)
        )
        anchors = _anchors(weasyprint.HTML(string=lines).render(font_config=self.configuration))
        for face, box in zip(FACES, anchors.values(), strict=True):
            if not isclose(box.right - box.left, sum(face.widths(word)) * points / 1000, rel_tol=0.01):
                raise InputError(_WRONG_FONTS)


def _usable_fonts() -> _Fonts:
    if not _loaded_fonts().are_usable:
        _loaded_fonts.cache_clear()
    return _loaded_fonts()


@cache
def _loaded_fonts() -> _Fonts:
    """Loads the fonts once for a process, since each configuration leaves a quarter of a MiB that is never freed."""
    atexit.register(_loaded_fonts.cache_clear)  # WeasyPrint's own tidying up fails aloud if it comes any later
    return _Fonts()


def _folder_with_no_accent(held: ExitStack) -> Path:
    """Makes the fonts' folder. WeasyPrint names each font to Fontconfig twice: in UTF-8, and in the system's encoding.

    On Windows the two differ for a path such as C:\\Users\\Hélène, and the font is lost. Only fonts go in this folder.
    """
    if not tempfile.gettempdir().isascii():
        shared = [Path(os.environ[name]) for name in _OPEN_TO_ALL_ON_WINDOWS if os.environ.get(name)]
        for parent in (*shared, Path("/tmp")):
            with suppress(OSError):
                if str(parent).isascii():
                    return held.enter_context(scratch_folder(parent, private=True))
    return Path(held.enter_context(tempfile.TemporaryDirectory(prefix="jeux-", ignore_cleanup_errors=True)))
