"""Printed cards as pictures, for a screen. PDFium may not run in two threads at once."""

from contextlib import closing
from dataclasses import dataclass, replace
from io import BytesIO

import pypdfium2

from jeux.core.problems import Problem
from jeux.printing.assembly import assemble
from jeux.printing.layout import lay_out
from jeux.printing.options import Paper
from jeux.printing.press import Document
from jeux.printing.sheets import plain_sheets
from jeux.printing.stamping import stamped

_PIXELS_WIDE = 712  # eight to the millimetre


@dataclass(frozen=True)
class Preview:
    """`pdf` has one piece in the middle of each page, and `size` is a piece's, in points.

    `starts` has the page of each card side, since a text that is too long runs on to other pages.
    `problems` are those that stop a build. The cards are drawn all the same, to show what is wrong.
    """

    pdf: bytes
    size: tuple[float, float]
    starts: tuple[int, ...]
    problems: tuple[Problem, ...]

    def png(self, side: int) -> bytes:
        with closing(pypdfium2.PdfDocument(self.pdf)) as pdf:
            page = pdf[self.starts[side]]
            across, down = ((whole - part) / 2 for whole, part in zip(page.get_size(), self.size, strict=True))
            with closing(page.render(scale=_PIXELS_WIDE / self.size[0], crop=(across, down, across, down))) as bitmap:
                bitmap.to_pil().save(written := BytesIO(), "PNG", compress_level=1)
        return written.getvalue()


def preview(document: Document, *, cached: bool = True) -> Preview:
    """A build finds its layout ready if it is `cached`, which is not worth it for a text that is being typed."""
    draft = document.draft
    (laid_out,) = lay_out([replace(draft.layout, private=not cached)])
    sheets = plain_sheets(laid_out.pieces, Paper.A4)
    pdf = assemble(stamped(laid_out, draft.stamps(laid_out)), sheets, Paper.A4, document.name)
    starts = sorted({anchor.page for name, anchor in laid_out.anchors.items() if name.startswith("box-")})
    problems = (*document.problems, *draft.overflows(laid_out))
    if laid_out.wrong_fonts and not problems:
        problems = (laid_out.wrong_fonts,)
    with closing(pypdfium2.PdfDocument(laid_out.pdf)) as pieces:
        return Preview(pdf, pieces.get_page_size(0), tuple(starts), problems)


def overflows(document: Document) -> tuple[Problem, ...]:
    """Quicker than a preview, since nothing is drawn."""
    (laid_out,) = lay_out([replace(document.draft.layout, art=(), private=True, only_measured=True)])
    return tuple(document.draft.overflows(laid_out))
