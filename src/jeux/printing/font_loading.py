"""Hands the game's fonts to WeasyPrint, once for all the layouts of a process.

Each `FontConfiguration` leaves a quarter of a MiB behind it that is never freed, so a server must keep the same one.
"""

import atexit
import os
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from jeux.core.folders import scratch_folder
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.printing.fonts import FACES

WRONG_FONTS = Problem(
    msg("Pango prints with other fonts than the game's."),
    msg("Name a folder of your own, with no accent, in the variable TMPDIR, then try again."),
)

_OPEN_TO_ALL_ON_WINDOWS = ("PUBLIC", "PROGRAMDATA")


class LoadedFonts:
    """A font `configuration` that is known to print with the game's fonts, and the folder of the files it reads."""

    def __init__(self, weasyprint: Any) -> None:
        held = ExitStack()
        weakref.finalize(self, held.close)
        self._temporary = tempfile.gettempdir()
        self._folder = _folder_with_no_accent(held)
        self.configuration = import_module("weasyprint.text.fonts").FontConfiguration()
        try:
            self._load(weasyprint)
            self._try(weasyprint)
        except BaseException:
            held.close()
            raise

    @property
    def is_usable(self) -> bool:
        """Pango opens the files late, and the system may have emptied its temporary folder since."""
        return self._temporary == tempfile.gettempdir() and len(list(self._folder.glob("*/*"))) >= len(FACES)

    def _load(self, weasyprint: Any) -> None:
        class Fetcher(weasyprint.urls.URLFetcher):  # type: ignore[misc]
            def fetch(self, url: str, headers: object = None) -> Any:
                return weasyprint.urls.URLFetcherResponse(url, files[url], {"Content-Type": "font/ttf"})

        files = {f"asset:font-{n}": face.cut() for n, face in enumerate(FACES)}
        rules = "".join(
            f"@font-face {{font-family: {face.family}; font-weight: {face.weight}; src: url({url})}}"
            for face, url in zip(FACES, files, strict=True)
        )
        try:
            with _temporary_files_in(self._folder):
                weasyprint.CSS(string=rules, font_config=self.configuration, url_fetcher=Fetcher())
        except UnicodeError as error:
            raise InputError(WRONG_FONTS) from error

    def _try(self, weasyprint: Any) -> None:
        """A font that Pango cannot load is replaced in silence, so a page is set in each, and its fonts are counted."""
        lines = "".join(f'<p style="font: {face.weight} 12pt {face.family}">Énigme</p>' for face in FACES)
        document = weasyprint.HTML(string=lines).render(font_config=self.configuration)
        document.write_pdf()
        if sorted(font.family for font in document.fonts.values()) != sorted(face.family for face in FACES):
            raise InputError(WRONG_FONTS)


_loaded: LoadedFonts | None = None


def loaded_fonts(weasyprint: Any) -> LoadedFonts:
    """Raises `InputError` if Pango would put other fonts in the place of ours."""
    global _loaded
    if not (_loaded and _loaded.is_usable):
        _unload()
        _loaded = LoadedFonts(weasyprint)
    return _loaded


@atexit.register
def _unload() -> None:
    """At exit too: WeasyPrint's own tidying up fails aloud if it comes after Python has emptied the modules."""
    global _loaded
    _loaded = None


def _folder_with_no_accent(held: ExitStack) -> Path:
    """WeasyPrint names each font's file to Fontconfig twice: in UTF-8, and in the system's encoding.

    On Windows the two differ for a path such as C:\\Users\\Hélène, and the font is lost. Only fonts go in this folder.
    """
    usual = Path(tempfile.gettempdir())
    if not str(usual).isascii():
        shared = [Path(os.environ[name]) for name in _OPEN_TO_ALL_ON_WINDOWS if os.environ.get(name)]
        for parent in (*shared, Path("/tmp")):
            with suppress(OSError):
                if str(parent).isascii():
                    return held.enter_context(scratch_folder(parent, private=True))
    return held.enter_context(scratch_folder(usual, private=True))


@contextmanager
def _temporary_files_in(folder: Path) -> Iterator[None]:
    usual, tempfile.tempdir = tempfile.tempdir, str(folder)
    try:
        yield
    finally:
        tempfile.tempdir = usual
