"""Turn a teacher's spreadsheet of riddles into a bank."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jeux.actions.bank_text import bank_text
from jeux.actions.new import free_numbers
from jeux.core.disk import refuse_to_overwrite, require_ending, write_together
from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError, InputError, Problem, excerpt
from jeux.core.schemas import schema_faults
from jeux.core.tables import Worksheet, read_tables, without_hidden
from jeux.riddles.consistency import equality_faults
from jeux.riddles.entries import read_riddle
from jeux.riddles.model import Source
from jeux.riddles.sources import ENDINGS
from jeux.riddles.spreadsheet import read_header, read_row

__all__ = ["Imported", "import_riddles"]


@dataclass(frozen=True)
class Imported:
    numbers: tuple[int, ...]
    warnings: tuple[Problem, ...]


def import_riddles(sheet: Path, out: Path, level: int = 2) -> Imported:
    """Writes every row or, raising `InputError`, none. `level` serves for the rows that give none."""
    require_ending(out, ENDINGS)
    refuse_to_overwrite(out)
    tables, hidden = without_hidden(read_tables(sheet))
    reading = _Reading(sheet, warnings=hidden)
    rows = [row for table in tables for row in reading.rows(table, level)]
    given = [int(data["number"]) for _, _, data in rows if re.fullmatch("[+]?[0-9]{1,18}", data.get("number", ""))]
    free = free_numbers(out.parent, given)
    riddles: dict[int, dict[str, Any]] = {}
    for table, line, data in rows:
        data = {"number": data.get("number") or str(next(free)), **data}
        try:
            riddles[_checked_number(data, out, taken=riddles)] = data
        except FaultError as error:
            reading.problems += [reading.place(table, line, fault.cause, fault.fix) for fault in error.faults]
    if not rows and not reading.problems:
        fix = msg(
            "Head its columns “Énigme” and “Réponse”, and write one riddle on each row. "
            "A list of pupils goes to “jeux class import”."
        )
        raise InputError(Problem(msg("No riddle was found in it."), fix, str(sheet)))
    if reading.problems:
        raise InputError(*reading.problems, warnings=reading.warnings)
    write_together({out: bank_text(*map(_in_paragraphs, riddles.values())).encode()})
    return Imported(tuple(riddles), tuple(reading.warnings))


def _checked_number(data: dict[str, Any], out: Path, taken: Container[int]) -> int:
    """Raises `FaultError` unless that row is a sound riddle, with a number of its own."""
    if faults := schema_faults(data, "riddle"):
        raise FaultError(*faults)
    riddle, _ = read_riddle(data, Source(str(out), {}))
    if faults := equality_faults(riddle):
        raise FaultError(*faults)
    if riddle.number in taken:
        cause = msg("Two rows have the number {number}.", number=riddle.number)
        raise FaultError(Fault(cause, msg("Give each its own number.")))
    return riddle.number


@dataclass
class _Reading:
    sheet: Path
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def rows(self, table: Worksheet, level: int) -> Iterator[tuple[Worksheet, int, dict[str, Any]]]:
        headers = ((rank, read_header(row)) for rank, row in enumerate(table.rows[:50]))
        start, columns = next(((rank, found) for rank, found in headers if found), (0, None))
        left_out = msg("If it belongs to the riddles, use one of the headings in the manual.")
        if columns is None:
            if table.rows:
                cause = msg("It has no header of riddles, and is left out.")
                self.warnings.append(self.place(table, 1, cause, left_out))
            return
        header, body = table.rows[start], table.rows[start + 1 :]
        for column in sorted(
            {at for row in body for at, c in enumerate(row.cells) if not c.is_blank} - {*columns.values()}
        ):
            cause = msg("The column “{header}” is left out.", header=excerpt(header.at(column).text))
            self.warnings.append(self.place(table, header.number, cause, left_out))
        for row in body:
            try:
                data, guesses = read_row(row, columns, level)
            except FaultError as error:
                self.problems += [self.place(table, row.number, fault.cause, fault.fix) for fault in error.faults]
                continue
            fix = msg("If that is wrong, change “kind” in the file that was written.")
            self.warnings += [self.place(table, row.number, guess, fix) for guess in guesses]
            yield table, row.number, data

    def place(self, table: Worksheet, line: int, cause: Message, fix: Message) -> Problem:
        if table.worksheet:
            cause = msg("Worksheet “{name}”: {cause}", name=table.worksheet, cause=cause)
        return Problem(cause, fix, str(self.sheet), line)


def _in_paragraphs(data: dict[str, Any]) -> dict[str, Any]:
    """A new line in a cell starts a paragraph."""
    return {key: re.sub(r"\n+", "\n\n", value) if isinstance(value, str) else value for key, value in data.items()}
