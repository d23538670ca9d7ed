"""From drafts to finished PDFs, or to every reason why they cannot be printed whole."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from jeux.messages import Message
from jeux.printing.assembly import assemble
from jeux.printing.draft import Draft
from jeux.printing.layout import lay_out
from jeux.printing.options import Paper
from jeux.printing.sheets import Sheets, plain_sheets
from jeux.problems import InputError, Problem, in_file_order


@dataclass(frozen=True)
class Document:
    """`name` is French, for the margins; `description` is for the teacher's screen.

    A document with no `sheets` of its own gets one page for each piece that its text turns out to need.
    """

    path: str
    name: str
    description: Message
    draft: Draft
    sheets: Sheets | None = None
    problems: tuple[Problem, ...] = ()


class Printed(NamedTuple):
    document: Document
    sheets: Sheets
    pdf: bytes


def print_documents(
    documents: Sequence[Document], paper: Paper, on_laid_out: Callable[[], None] = lambda: None
) -> list[Printed]:
    results = list(zip(documents, lay_out([each.draft.layout for each in documents], on_laid_out), strict=True))
    problems = [
        problem
        for document, laid_out in results
        for problem in (*document.problems, *document.draft.overflows(laid_out))
    ]
    if problems:
        raise InputError(*in_file_order(problems))
    printed = []
    for document, laid_out in results:
        sheets = document.sheets or plain_sheets(laid_out.pieces, paper)
        pdf = assemble(laid_out, document.draft.stamps(laid_out), sheets, paper, document.name)
        printed.append(Printed(document, sheets, pdf))
    return printed
