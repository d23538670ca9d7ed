"""Cells that may not hold what the pupil wrote."""

import re
from functools import lru_cache

from jeux.core.french import unaccented
from jeux.core.keys import Answer, Kind
from jeux.core.messages import Message, msg
from jeux.core.tables import Cell, CellKind
from jeux.marking.sheets import words

_MONTH = f"(?:{'|'.join(words.MONTHS)})\\.?"
_CLOCK = r"(?:[ t]\d\d?:\d\d(?::\d\d)?(?: [ap]m)?)?"
_SAVED_DATE = re.compile(
    rf"\d\d?[-/]{_MONTH}(?:[-/]\d{{2,4}})?|{_MONTH}[-/]\d{{1,4}}"
    rf"|(?:[0-3]?\d/[0-3]?\d/(?:19|20)\d\d|[0-3]\d([-.])[01]\d\1(?:19|20)\d\d"
    rf"|(?:19|20)\d\d([-/])[01]\d\2[0-3]\d){_CLOCK}"
)
_SHORT_DATE = re.compile(r"[0-3]\d/[0-3]\d/\d\d|[0-3]?\d/[0-3]?\d/[0-3]\d")
_SAVED_ERROR = re.compile(
    r"#(?:n/a|div/0!|(?:value|valeur|ref|num|nombre|null?|error)!|(?:name|nom) ?\?|#{2,})|err ?:\d{3}"
)
_SCIENTIFIC = re.compile(r"-?\d[.,]\d+e\+\d\d")


def find_doubt(cell: Cell, key: Answer) -> Message | None:
    match _kind_of_text(cell.text, key.kind) if cell.kind is CellKind.TEXT else cell.kind:
        case CellKind.DATE:
            return msg("The spreadsheet turned this answer into a date: see what the pupil wrote.")
        case CellKind.ERROR:
            return msg("The cell holds a spreadsheet's error instead of the answer.")
        case CellKind.UNSAVED_FORMULA:
            return msg("The cell holds a formula whose result was not saved.")
        case CellKind.BOOLEAN if key.kind is not Kind.TEXT:
            return msg("The cell holds “true” or “false”, which this riddle does not ask for.")
        case CellKind.ROUNDED if isinstance(cell.held, str):
            return msg("The cell shows {shown} but holds {held}.", shown=cell.text, held=cell.held)
        case CellKind.ROUNDED:
            return msg("The spreadsheet shortened this number, and some digits may be lost.")
    return None


@lru_cache(maxsize=4096)
def _kind_of_text(text: str, expected: Kind) -> CellKind:
    """What the cell was, before a spreadsheet saved it as text. For a list, 10/12/14 is three numbers."""
    text = unaccented(text).strip()
    may_be_a_list = expected in (Kind.LIST, Kind.SET) and not re.search(r"\b0\d", text)
    if _SAVED_DATE.fullmatch(text) or (_SHORT_DATE.fullmatch(text) and not may_be_a_list):
        return CellKind.DATE
    if _SAVED_ERROR.fullmatch(text):
        return CellKind.ERROR
    return CellKind.ROUNDED if _SCIENTIFIC.fullmatch(text) else CellKind.TEXT
