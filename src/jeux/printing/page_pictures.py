"""Pages of a printed file as pictures, for a screen. PDFium may not run in two threads at once."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import pypdfium2

_PIXELS_IN_A_POINT = 1.4


def first_pages_with(pdf: Path, texts: Iterable[str]) -> list[int]:
    """From 0, in order. A text that no page has gives none."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = [page.get_textpage().get_text_range() for page in document]
    found = {next((rank for rank, page in enumerate(pages) if text in page), None) for text in texts}
    return sorted(rank for rank in found if rank is not None)


def save_pictures(pdf: Path, pages: Iterable[int]) -> list[Path]:
    """Beside the file. Pages past its end are left out."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        paths = {page: pdf.with_name(f"{pdf.stem}-{page + 1}.png") for page in pages if page < len(document)}
        for page, path in paths.items():
            with closing(document[page].render(scale=_PIXELS_IN_A_POINT)) as bitmap:
                bitmap.to_pil().save(path, compress_level=1)
    return list(paths.values())
