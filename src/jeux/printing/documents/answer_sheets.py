"""Answer sheets, two on a page, so that the cards stay clean."""

from functools import partial

from jeux.core.messages import msg
from jeux.printing.documents.naming import batch_name
from jeux.printing.draft import Draft
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document
from jeux.printing.sheets import half_sheets, imposed


def answer_sheets(options: PrintOptions, batch: str = "", players: int = 0) -> Document:
    """One page to copy or, for a known number of `players`, a sheet for each."""
    return Document(
        path=f"answer-sheets-{batch}.pdf" if batch else "answer-sheets.pdf",
        name=f"Feuilles de réponses · {batch_name(batch)}",
        description=msg("Answer sheets") if players else msg("Answer sheets: one copy for two players"),
        draft=Draft(low_ink=options.low_ink).write("answer-sheet", batch=batch_name(batch)),
        sheets=imposed(partial(half_sheets, max(1, (players + 1) // 2)), options),
    )
