"""These types hold what pupils handed in, where it stands in its file, and the problems that reading it raises."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from jeux.core.french import unaccented
from jeux.core.keys import Answer, Kind
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Problem
from jeux.core.tables import MAX_VALUE_LENGTH, Cell, CellKind
from jeux.marking.sheets.dates import Timestamp, is_saved_date
from jeux.marking.sheets.headings import BATCH_WORDS

_NAMED_BATCH = re.compile(
    rf"\b(?:{'|'.join(BATCH_WORDS)})\s*(?P<mark>[:=\t])?\s*"
    r"(?:(?P<base>(?:de )?base)|(?P<code>[a-z0-9][a-z0-9_-]{0,15}))"
    r"(?=\s*(?:$|[\t·,;)(|]|[-–—] ))"
)

_SAVED_ERROR = re.compile(
    r"#(?:n/a|div/0!|(?:value|valeur|ref|num|nombre|null?|error)!|(?:name|nom) ?\?|#{2,})|err ?:\d{3}"
)
_SCIENTIFIC = re.compile(r"-?\d[.,]\d+e\+\d\d")


@dataclass(frozen=True, slots=True)
class Entry:
    """A pupil wrote this for one riddle. `typed` is empty for a blank, and `doubt` says why it cannot be trusted.

    A fraction `is_simplified` if a spreadsheet wrote it, in lowest terms, from the number in its cell.
    """

    riddle: int
    typed: str
    doubt: Message | None = None
    is_simplified: bool = False

    def doubt_for(self, key: Answer) -> Message | None:
        """Returns why it cannot be trusted as an answer to this key, if there is a reason."""
        if self.is_simplified and key.lowest_terms and not self.doubt:
            return msg("The cell has the format of a fraction, which simplifies by itself: see what the pupil wrote.")
        return self.doubt


@dataclass(frozen=True)
class PupilSheet:
    """A pupil's sheet has their entries in the file's order, blanks included. It `is_repeated` if one came twice.

    `labels` are what their rows have under “Variante” and “Série”, in capitals.
    """

    name: str
    entries: tuple[Entry, ...]
    is_repeated: bool = False
    labels: frozenset[str] = frozenset()


class FilePlace(NamedTuple):
    """A place says where something stands in a file."""

    path: Path
    line: int | None = None
    worksheet: str = ""
    cell: str = ""

    @property
    def file_and_worksheet(self) -> str:
        return f"{self.path.name} ({self.worksheet})" if self.worksheet else self.path.name

    def problem(self, cause: Message, fix: Message) -> Problem:
        """Returns a problem that names this place."""
        if self.worksheet and self.cell:
            cause = msg("Worksheet “{name}”, cell {cell}: {cause}", name=self.worksheet, cell=self.cell, cause=cause)
        elif self.worksheet:
            cause = msg("Worksheet “{name}”: {cause}", name=self.worksheet, cause=cause)
        elif self.cell:
            cause = msg("Cell {cell}: {cause}", cell=self.cell, cause=cause)
        return Problem(cause, fix, str(self.path), self.line)


@dataclass(slots=True)
class Submission:
    """A submission holds the answers that a pupil gave together, in a row, a column or a small file."""

    name: str
    place: FilePlace
    entries: Sequence[Entry] = ()
    email: str = ""
    timestamp: Timestamp | None = None
    group: str = ""
    labels: Collection[str] = ()


class Reading:
    """While files are read, this holds the known keys, the riddles asked for, and the problems found so far."""

    def __init__(self, kinds: Mapping[int, Kind], riddles: Sequence[int], batches: Collection[str] = ()) -> None:
        self.kinds = kinds
        self.riddles = riddles
        self.known_batches = batches
        self.batches: dict[str, FilePlace] = {}
        self.is_by_position = False
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.lookalikes: list[Problem] = []
        self.hidden_rows: dict[str, list[int]] = {}  # by worksheet, in the file that is being read
        self._asked = frozenset(riddles)
        self._entries: dict[tuple[int, Cell], Entry] = {}
        self._unknown: set[tuple[Path, int]] = set()
        self._left_out: dict[Path, set[int]] = {}

    def refuse(self, place: FilePlace, cause: Message, fix: Message) -> None:
        self.problems.append(place.problem(cause, fix))

    def warn(self, place: FilePlace, cause: Message, fix: Message) -> None:
        self.warnings.append(place.problem(cause, fix))

    def wants(self, riddle: int, place: FilePlace) -> bool:
        """Returns whether to read the answers to this riddle. If not, the teacher is told, once for each file."""
        if self._asked and riddle not in self._asked:
            self._left_out.setdefault(place.path, set()).add(riddle)
            return False
        if riddle not in self.kinds and (place.path, riddle) not in self._unknown:
            self._unknown.add((place.path, riddle))
            fix = msg("Correct the number, give its bank with --bank, or list the riddles to mark with --riddles.")
            self.refuse(place, msg("Riddle {number} is not in the bank.", number=riddle), fix)
        return riddle in self.kinds

    def entry(self, riddle: int, cell: Cell, place: Callable[[], FilePlace]) -> Entry:
        """Returns the entry that a cell holds. Its `place` is only worked out for a problem."""
        if len(cell.text) > MAX_VALUE_LENGTH:
            cause = msg("The answer is longer than {limit} characters.", limit=MAX_VALUE_LENGTH)
            self.refuse(place(), cause, msg("Keep only the answer itself."))
            return Entry(riddle, "")
        if (riddle, cell) not in self._entries:  # many pupils write the same
            doubt, is_simplified = (
                _find_doubt(cell, self.kinds[riddle]),
                cell.kind is CellKind.NUMBER and "/" in cell.text,
            )
            self._entries[riddle, cell] = Entry(riddle, cell.text, doubt, is_simplified)
        return self._entries[riddle, cell]

    def hides_a_row(self, worksheet: str, above: int, below: int) -> bool:
        """Returns whether a hidden row lies between these two."""
        hidden = self.hidden_rows.get(worksheet, [])
        return bisect_left(hidden, above) < bisect_left(hidden, below)

    def warn_of_riddles_left_out(self, path: Path) -> None:
        if numbers := tuple(sorted(self._left_out.pop(path, ()))):
            cause = plural(
                "Riddle {numbers} is left out, because --riddles does not list it.",
                "Riddles {numbers} are left out, because --riddles does not list them.",
                len(numbers),
                numbers=numbers,
            )
            self.warn(FilePlace(path), cause, msg("Remove that option to mark the whole sheet."))

    def note_batch(self, text: str, place: FilePlace) -> bool:
        """Returns whether the text names a batch. “Série : NOV” does, and “Série 2” only if a batch 2 is known."""
        found = _NAMED_BATCH.search(unaccented(text[:500]).strip())
        code = (found["code"] or "").upper() if found else ""
        if found and (found["mark"] or found["base"] or code in self.known_batches):
            self.batches.setdefault(code, place)
            return True
        return False

    def named_batch(self, together: Collection[str]) -> str | None:
        """Returns the first batch that the sheets name, if any. It refuses another, unless both may come `together`."""
        first, *others = self.batches or [None]
        for other in (other for other in others if not (first in together and other in together)):
            cause = msg(
                "The sheets name two batches, {first} and {second}.",
                first=batch_in_words(first),
                second=batch_in_words(other),
            )
            self.refuse(self.batches[other or ""], cause, msg("Mark each batch on its own."))
        return first


def batch_in_words(code: str | None) -> Message | str:
    """Returns a batch's code for a message, in which the base cards are “base”."""
    return code or msg("base")


def _find_doubt(cell: Cell, expected: Kind) -> Message | None:
    """Returns the reason why the cell may not hold what the pupil wrote, if there is one."""
    match _kind_of_text(cell.text, expected) if cell.kind is CellKind.TEXT else cell.kind:
        case CellKind.DATE:
            return msg("The spreadsheet turned this answer into a date: see what the pupil wrote.")
        case CellKind.ERROR:
            return msg("The cell holds a spreadsheet's error instead of the answer.")
        case CellKind.UNSAVED_FORMULA:
            return msg("The cell holds a formula whose result was not saved.")
        case CellKind.BOOLEAN if expected is not Kind.TEXT:
            return msg("The cell holds “true” or “false”, which this riddle does not ask for.")
        case CellKind.ROUNDED if isinstance(cell.held, str):
            return msg("The cell shows {shown} but holds {held}.", shown=cell.text, held=cell.held)
        case CellKind.ROUNDED:
            return msg("The spreadsheet shortened this number, and some digits may be lost.")
    return None


def _kind_of_text(text: str, expected: Kind) -> CellKind:
    """Returns what the cell was before a spreadsheet saved it as text."""
    text = unaccented(text).strip()
    if is_saved_date(text, may_be_a_list=expected in (Kind.LIST, Kind.SET)):
        return CellKind.DATE
    if _SAVED_ERROR.fullmatch(text):
        return CellKind.ERROR
    return CellKind.ROUNDED if _SCIENTIFIC.fullmatch(text) else CellKind.TEXT
