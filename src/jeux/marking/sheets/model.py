"""What answer sheets hold."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from jeux.core.messages import Message, msg
from jeux.core.problems import Problem


@dataclass(frozen=True, slots=True)
class Entry:
    """`typed` is empty for a blank. `doubt` says why the cell cannot be trusted."""

    riddle: int
    typed: str
    doubt: Message | None = None


@dataclass(frozen=True)
class PupilSheet:
    """One entry for each riddle, blanks included, in the sheet's order. `is_repeated` if a riddle came twice."""

    name: str
    entries: tuple[Entry, ...]
    is_repeated: bool = False


@dataclass(frozen=True)
class Sheets:
    """`batch` is the code that the sheets name: empty for the base riddles, and None if they name none.

    `lookalikes` are those of the `warnings` that are about names, which a class list settles.
    """

    pupils: tuple[PupilSheet, ...]
    warnings: tuple[Problem, ...]
    batch: str | None = None
    lookalikes: tuple[Problem, ...] = ()


class Place(NamedTuple):
    path: Path
    line: int | None = None
    worksheet: str = ""
    cell: str = ""

    @property
    def file_and_worksheet(self) -> str:
        return f"{self.path.name} ({self.worksheet})" if self.worksheet else self.path.name

    def problem(self, cause: Message, fix: Message) -> Problem:
        if self.worksheet and self.cell:
            cause = msg("Worksheet “{name}”, cell {cell}: {cause}", name=self.worksheet, cell=self.cell, cause=cause)
        elif self.worksheet:
            cause = msg("Worksheet “{name}”: {cause}", name=self.worksheet, cause=cause)
        elif self.cell:
            cause = msg("Cell {cell}: {cause}", cell=self.cell, cause=cause)
        return Problem(cause, fix, str(self.path), self.line)


class Stamp(NamedTuple):
    """When a form was sent. `moments` has two readings if day and month could be swapped, and none if unreadable."""

    text: str
    moments: tuple[datetime, ...]


@dataclass(slots=True)
class Submission:
    """Answers that a pupil gave together: a row, a column or a small file."""

    name: str
    place: Place
    entries: list[Entry] = field(default_factory=list)
    email: str = ""
    stamp: Stamp | None = None
    group: str = ""
