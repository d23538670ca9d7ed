"""The test page shows how far a printer drifts between the two sides."""

from dataclasses import replace

from jeux.core.messages import msg
from jeux.core.settings import MAX_OFFSET_MM
from jeux.printing.draft import Draft
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document
from jeux.printing.sheets import WHOLE_PAGE, card_sheets


def calibration(options: PrintOptions) -> Document:
    """Drafts the page with no saved offset, so that what the teacher reads is always the whole drift."""
    sheets = card_sheets([(0, 1)], WHOLE_PAGE, replace(options, offset=(0, 0)))
    return Document(
        path="calibration.pdf",
        name="Réglage de l’imprimante",
        description=msg("Test sheet"),
        draft=Draft(low_ink=True).write("calibration", reach=MAX_OFFSET_MM),
        sheets=replace(sheets, pages=tuple(replace(page, marks=()) for page in sheets.pages)),
    )
