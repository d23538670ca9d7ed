"""From drafts to finished PDFs, or to every reason why they cannot be printed whole."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import tee

from jeux.core.problems import InputError, Problem, in_file_order
from jeux.printing.draft import Draft
from jeux.printing.layout import lay_out
from jeux.printing.options import Paper
from jeux.printing.plates import Plate, Printed, Titled
from jeux.printing.sheets import Sheets
from jeux.printing.stamping import stamped


@dataclass(frozen=True)
class Document(Titled):
    """A document with no `sheets` of its own gets one page for each piece that its text turns out to need."""

    draft: Draft
    sheets: Sheets | None = None
    problems: tuple[Problem, ...] = ()


def print_documents(
    documents: Sequence[Document], paper: Paper, on_laid_out: Callable[[], None] = lambda: None
) -> list[Printed]:
    plates = zip(documents, make_plates(documents, on_laid_out), strict=True)
    return [Printed(document, *plate.placed(plate.sheets, paper)) for document, plate in plates]


def make_plates(documents: Iterable[Document], on_laid_out: Callable[[], None]) -> list[Plate]:
    """The layout of each document begins as soon as it is given."""
    given, kept = tee(documents)
    results = list(zip(kept, lay_out((each.draft.layout for each in given), on_laid_out), strict=True))
    problems = [
        problem
        for document, laid_out in results
        for problem in (*document.problems, *document.draft.overflows(laid_out))
    ]
    # A document's own problems say better where a stray character is.
    problems = problems or list(dict.fromkeys(each.wrong_fonts for _, each in results if each.wrong_fonts))
    if problems:
        raise InputError(*in_file_order(problems))
    return [
        Plate(d.path, d.name, d.description, stamped(laid_out, d.draft.stamps(laid_out)), laid_out.pieces, d.sheets)
        for d, laid_out in results
    ]
