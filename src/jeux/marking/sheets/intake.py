"""What every shape of sheet shares: the bank, the riddles asked for, and the problems found so far."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path

from jeux.core.keys import Answer
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Problem
from jeux.core.tables import MAX_VALUE_LENGTH, Cell
from jeux.marking.sheets.doubts import find_doubt
from jeux.marking.sheets.model import Entry, Place


class Intake:
    def __init__(self, keys: Mapping[int, Answer], riddles: Sequence[int], batches: Collection[str] = ()) -> None:
        self.keys = keys
        self.riddles = riddles
        self.known_batches = batches
        self.batches: dict[str, Place] = {}
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.lookalikes: list[Problem] = []
        self.hidden_rows: dict[str, list[int]] = {}  # by worksheet, in the file that is being read
        self._asked = frozenset(riddles)
        self._unknown: set[tuple[Path, int]] = set()
        self._left_out: dict[Path, set[int]] = {}

    def refuse(self, place: Place, cause: Message, fix: Message) -> None:
        self.problems.append(place.problem(cause, fix))

    def warn(self, place: Place, cause: Message, fix: Message) -> None:
        self.warnings.append(place.problem(cause, fix))

    def wants(self, riddle: int, place: Place) -> bool:
        """Whether to read the answers to this riddle. If not, the teacher will be told, once for each file."""
        if self._asked and riddle not in self._asked:
            self._left_out.setdefault(place.path, set()).add(riddle)
            return False
        if riddle not in self.keys and (place.path, riddle) not in self._unknown:
            self._unknown.add((place.path, riddle))
            fix = msg("Correct the number, give its bank with --bank, or list the riddles to mark with --riddles.")
            self.refuse(place, msg("Riddle {number} is not in the bank.", number=riddle), fix)
        return riddle in self.keys

    def entry(self, riddle: int, cell: Cell, place: Callable[[], Place]) -> Entry:
        if len(cell.text) > MAX_VALUE_LENGTH:
            cause = msg("The answer is longer than {limit} characters.", limit=MAX_VALUE_LENGTH)
            self.refuse(place(), cause, msg("Keep only the answer itself."))
            return Entry(riddle, "")
        return Entry(riddle, cell.text, find_doubt(cell, self.keys[riddle]))

    def hides_a_row(self, worksheet: str, above: int, below: int) -> bool:
        """Whether a hidden row lies between these two."""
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
            self.warn(Place(path), cause, msg("Remove that option to mark the whole sheet."))
