"""A print job turns documents into finished PDFs, or gives every reason why they cannot be printed whole."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from jeux.core.problems import InputError, Problem, in_file_order
from jeux.printing.draft import Draft
from jeux.printing.layout import layouts_in_workers, start_layout
from jeux.printing.masters import Master, Printed, Titled, stamped
from jeux.printing.options import Paper
from jeux.printing.sheets import Sheets
from jeux.printing.typesetting import LaidOut


@dataclass(frozen=True)
class Document(Titled):
    """A document is one PDF of a kit, before it is laid out. Any of its `problems` stops the print.

    With no `sheets` of its own, it gets one page for each piece that its text turns out to need.
    """

    draft: Draft
    sheets: Sheets | None = None
    problems: tuple[Problem, ...] = ()

    def problems_in(self, laid_out: LaidOut) -> tuple[Problem, ...]:
        """Returns its own problems, and one for each text that overflows its box."""
        return (*self.problems, *self.draft.overflows(laid_out))

    def master(self, laid_out: LaidOut) -> Master:
        """Stamps the art on its pieces. Raises `InputError` if a picture could not be drawn."""
        pdf = stamped(laid_out, self.draft.stamps(laid_out))
        return Master(self.path, self.name, self.description, pdf, laid_out.pieces, self.sheets, advice=self.advice)


def print_documents(
    documents: Sequence[Document], paper: Paper, on_laid_out: Callable[[], None] = lambda: None
) -> list[Printed]:
    """Prints each document on its own sheets, or raises `InputError` with the problems of all."""
    masters = zip(documents, make_masters(documents, on_laid_out), strict=True)
    return [Printed(document, *master.placed(master.sheets, paper)) for document, master in masters]


def make_masters(documents: Iterable[Document], on_laid_out: Callable[[], None]) -> list[Master]:
    """Lays out and stamps each document, or raises `InputError` with the problems of all.

    A worker begins each layout as soon as its document is given, so a generator may do slow work between them.
    """
    masters: list[Master] = []
    problems: list[Problem] = []
    results: list[tuple[Document, LaidOut]] = []
    start = cache(lambda layout: cache(start_layout(layout)))  # documents that are alike share one layout
    with layouts_in_workers():
        for document, wait_for_pages in [(each, start(each.draft.layout)) for each in documents]:
            results.append((document, laid_out := wait_for_pages()))
            problems += document.problems_in(laid_out)
            if not (problems or laid_out.undrawn):
                masters.append(document.master(laid_out))
            on_laid_out()
    # A document's own problems say better where a stray character is.
    if problems := problems or list(dict.fromkeys(each.wrong_fonts for _, each in results if each.wrong_fonts)):
        raise InputError(*in_file_order(problems))
    for document, laid_out in results:
        document.draft.refuse_undrawn_art(laid_out)
    return masters
