"""A preview shows printed cards and pages as pictures, for a screen. PDFium may not run in two threads at once."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import Any

from jeux.core.problems import Problem
from jeux.printing.layout import lay_out, measure_only
from jeux.printing.lettering import MM_PER_POINT
from jeux.printing.masters import Master, pieces_alone
from jeux.printing.options import Paper
from jeux.printing.print_job import Document

_CARD_PIXELS = 712  # eight to the millimetre, across a card
_PAGE_PIXELS_PER_POINT = 1.4
_GREYS = range(0, 256, 17)


@dataclass(frozen=True)
class Preview:
    """These cards are ready to be shown. `pdf` has a piece in the middle of each page; `size` is a piece's, in points.

    `starts` has the page of each card side, since a text that is too long runs on to other pages.
    `problems` are those that stop a build. The cards are drawn all the same, to show what is wrong.
    """

    pdf: bytes
    size: tuple[float, float]
    starts: tuple[int, ...]
    problems: tuple[Problem, ...]

    def png(self, side: int) -> bytes:
        """Returns the picture of one card side, counted from 0."""
        with _opened(self.pdf) as pdf:
            page = pdf[self.starts[side]]
            across, down = ((whole - part) / 2 for whole, part in zip(page.get_size(), self.size, strict=True))
            return _png(page, scale=_CARD_PIXELS / self.size[0], crop=(across, down, across, down))


def preview(document: Document, *, cached: bool = True) -> Preview:
    """Lays the cards out. If they are `cached` a build finds them ready, which is not worth it while one types."""
    laid_out = lay_out(replace(document.draft.layout, private=not cached))
    master = document.master(laid_out)
    starts = document.draft.pages_with_a_box(laid_out)
    problems = document.problems_in(laid_out) or ((laid_out.wrong_fonts,) if laid_out.wrong_fonts else ())
    with _opened(laid_out.pdf) as pieces:
        return Preview(master.placed(None, Paper.A4)[1], pieces.get_page_size(0), starts, problems)


def overflows(document: Document) -> tuple[Problem, ...]:
    """Returns a problem for each text that does not fit. It is quicker than a preview, since nothing is drawn."""
    return tuple(document.draft.overflows(measure_only(replace(document.draft.layout, private=True))))


def first_piece_png(master: Master) -> bytes:
    """Returns the picture of a master's first piece, such as the front of its first card."""
    return Preview(replace(master, pieces=1).placed(None, Paper.A4)[1], master.first_size(), (0,), ()).png(0)


def first_pages_with(pdf: Path, texts: Iterable[str]) -> list[int]:
    """Returns the first page that has each text, counted from 0 and in order. A text that no page has gives none."""
    with _opened(pdf) as document:
        pages = [page.get_textpage().get_text_range() for page in document]
    found = {next((rank for rank, page in enumerate(pages) if text in page), None) for text in texts}
    return sorted(rank for rank in found if rank is not None)


def save_pictures(pdf: Path, pages: Iterable[int]) -> list[Path]:
    """Saves those pages as PNG files beside the PDF. Pages past its end are left out."""
    with _opened(pdf) as document:
        paths = {page: pdf.with_name(f"{pdf.stem}-{page + 1}.png") for page in pages if page < len(document)}
        for page, path in paths.items():
            path.write_bytes(_png(document[page], scale=_PAGE_PIXELS_PER_POINT))
    return list(paths.values())


def grey_pieces(printed: bytes, pieces: Iterable[int], pixels_per_mm: int) -> list[bytes]:
    """Returns a small PNG, in sixteen greys, of each of these pieces of a finished PDF."""
    pictures = []
    with _opened(pieces_alone(printed, pieces)) as document:
        for page in document:
            # PDFium rounds a size up, so a hair's breadth too much would add a row of pixels.
            with closing(page.render(scale=pixels_per_mm * MM_PER_POINT * 0.9999, grayscale=True)) as bitmap:
                picture = bitmap.to_pil().point(lambda grey: round(grey / _GREYS.step))
            picture.putpalette([grey for grey in _GREYS for _ in "RGB"])
            picture.save(written := BytesIO(), "PNG", bits=4)
            pictures.append(written.getvalue())
    return pictures


def _opened(pdf: bytes | Path) -> closing[Any]:
    import pypdfium2

    return closing(pypdfium2.PdfDocument(pdf))


def _png(page: Any, **framing: object) -> bytes:
    with closing(page.render(**framing)) as bitmap:
        bitmap.to_pil().save(written := BytesIO(), "PNG", compress_level=1)
    return written.getvalue()
