"""This module binds printed documents into one PDF, which a single setting of the printer suits."""

from collections.abc import Sequence
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path

import pikepdf


def bound(documents: Sequence[tuple[Path, bool]], title: str) -> bytes:
    """Returns these PDFs as one. Each comes with whether it is two-sided, and the first sets the printer.

    If that one is two-sided, blank backs keep each document, and each page of a one-sided one, on paper of its own.
    """
    with ExitStack() as opened:
        whole = opened.enter_context(pikepdf.open(documents[0][0]))
        is_duplex = documents[0][1]

        def end_sheet() -> None:
            if is_duplex and len(whole.pages) % 2:
                left, bottom, right, top = map(float, whole.pages[-1].mediabox)
                whole.add_blank_page(page_size=(right - left, top - bottom))

        for path, is_two_sided in documents[1:]:
            for rank, page in enumerate(opened.enter_context(pikepdf.open(path)).pages):
                if rank == 0 or not is_two_sided:
                    end_sheet()
                whole.pages.append(page)
        whole.docinfo["/Title"] = title
        whole.save(written := BytesIO())
    return written.getvalue()
