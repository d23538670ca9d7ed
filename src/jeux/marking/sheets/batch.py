"""Which batch a sheet says that it answers."""

import re

from jeux.core.french import unaccented
from jeux.core.messages import Message, msg
from jeux.marking.sheets import words
from jeux.marking.sheets.grid import Grid
from jeux.marking.sheets.intake import Intake
from jeux.marking.sheets.model import Place

_NAMED = re.compile(
    rf"\b(?:{'|'.join(words.BATCH)})\s*(?P<mark>[:=\t])?\s*"
    r"(?:(?P<base>(?:de )?base)|(?P<code>[a-z0-9][a-z0-9_-]{0,15}))"
    r"(?=\s*(?:$|[\t·,;)(|]|[-–—] ))"
)


def note_batch(text: str, place: Place, intake: Intake) -> bool:
    """“Série : NOV” names a batch. “Série 2” may be any title, unless a batch 2 is known."""
    found = _NAMED.search(unaccented(text[:500]).strip())
    code = (found["code"] or "").upper() if found else ""
    if found and (found["mark"] or found["base"] or code in intake.known_batches):
        intake.batches.setdefault(code, place)
        return True
    return False


def note_batches(grid: Grid, intake: Intake) -> None:
    """From the titles, or from a column."""
    for row in grid.titles:
        note_batch(
            "\t".join(cell.text.strip() for cell in row.cells if not cell.is_blank),
            Place(grid.table.path, row.number, grid.table.worksheet),
            intake,
        )
    for column in grid.named(*words.BATCH):
        for text, row in {row.at(column).text: row for row in reversed(grid.body)}.items():
            note_batch(f"batch: {text}", grid.place(row, column), intake)


def the_batch(intake: Intake) -> str | None:
    first, *others = intake.batches or [None]
    for other in others:
        cause = msg(
            "The sheets name two batches, {first} and {second}.",
            first=batch_in_words(first),
            second=batch_in_words(other),
        )
        intake.refuse(intake.batches[other or ""], cause, msg("Mark each batch on its own."))
    return first


def batch_in_words(code: str | None) -> Message | str:
    return code or msg("base")
