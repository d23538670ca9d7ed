"""This module writes a new file for the teacher to edit: a starter bank or quest, or a bank from her spreadsheet."""

import re
import sys
from collections.abc import Collection, Container, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from string import Template
from typing import Any

import yaml

from jeux.core.disk import refuse_to_overwrite, require_ending, write_together
from jeux.core.folders import shipped
from jeux.core.messages import Language, Message, msg
from jeux.core.problems import Fault, FaultError, InputError, Problem, excerpt
from jeux.core.schemas import schema_faults
from jeux.core.tables import Worksheet, without_hidden
from jeux.core.tables.table_files import read_tables
from jeux.core.yaml_files import needs_double_quotes
from jeux.riddles.bank import Source
from jeux.riddles.bank_files import ENDINGS
from jeux.riddles.consistency import equality_faults
from jeux.riddles.entries import read_riddle
from jeux.riddles.loading import open_bank
from jeux.riddles.spreadsheet import read_header, read_row

_FIRST_NUMBER = 901  # clear of the shipped riddles


@dataclass(frozen=True)
class Imported:
    """An import gives the numbers of the riddles that it wrote, and says what it left out or had to assume."""

    numbers: tuple[int, ...]
    warnings: tuple[Problem, ...]


def write_starter(path: Path, language: Language = "en") -> None:
    """Writes a bank of three riddles, with comments in `language` and numbers that the files beside it leave free."""
    if path.suffix.lower() not in ENDINGS:
        fix = msg("Name it “{name}.yaml”.", name=path.stem or "enigmes")
        raise InputError(Problem(msg("A bank's file name ends in .yaml or .yml."), fix, str(path)))
    refuse_to_overwrite(path)
    free = free_numbers(path.parent)
    starter = Template((shipped("templates") / f"starter.{language}.yaml").read_text(encoding="utf-8"))
    write_together({path: starter.substitute(dict(zip(("first", "second", "third"), free, strict=False))).encode()})


def write_quest_starter(path: Path, language: Language = "en") -> None:
    """Writes a small quest, with comments in `language`."""
    require_ending(path, ENDINGS)
    refuse_to_overwrite(path)
    write_together({path: (shipped("templates") / f"quest.{language}.yaml").read_bytes()})


def import_spreadsheet(spreadsheet: Path, out: Path, level: int = 2) -> Imported:
    """Writes every row as a riddle or, raising `InputError`, none. `level` serves for the rows that give none."""
    require_ending(out, ENDINGS)
    refuse_to_overwrite(out)
    worksheets, hidden = without_hidden(read_tables(spreadsheet))
    found = _Import(spreadsheet, warnings=hidden)
    rows = [row for worksheet in worksheets for row in found.rows(worksheet, level)]
    given = [int(data["number"]) for _, _, data in rows if re.fullmatch("[+]?[0-9]{1,18}", data.get("number", ""))]
    free = free_numbers(out.parent, given)
    riddles: dict[int, dict[str, Any]] = {}
    for worksheet, line, data in rows:
        data = {"number": data.get("number") or str(next(free)), **data}
        try:
            riddles[_checked_number(data, out, taken=riddles)] = data
        except FaultError as error:
            found.problems += [found.place(worksheet, line, fault.cause, fault.fix) for fault in error.faults]
    if not rows and not found.problems:
        fix = msg(
            "Head its columns “Énigme” and “Réponse”, and write one riddle on each row. "
            "A list of pupils goes to “jeux class import”."
        )
        raise InputError(Problem(msg("No riddle was found in it."), fix, str(spreadsheet)))
    if found.problems:
        raise InputError(*found.problems, warnings=found.warnings)
    write_together({out: bank_text(*map(_in_paragraphs, riddles.values())).encode()})
    return Imported(tuple(riddles), tuple(found.warnings))


def free_numbers(folder: Path | None, taken: Collection[int] = ()) -> Iterator[int]:
    """Yields the numbers that neither the shipped riddles, her own bank nor the files in that folder use."""
    neighbours = [file for ending in ENDINGS for file in folder.glob(f"*{ending}")] if folder else []
    used = {*taken, *open_bank().known, *(open_bank(neighbours).known if neighbours else ())}
    return (number for number in range(_FIRST_NUMBER, 100_000) if number not in used)


def bank_text(*entries: dict[str, Any]) -> str:
    """Returns riddles as YAML that is pleasant to edit, and that reads back the same."""
    text = yaml.dump({"riddles": list(entries)}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=sys.maxsize)
    return re.sub(r"(?<!^riddles:)\n(?=  - )", "\n\n", text)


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
class _Import:
    """An import reads the worksheets' rows, and gathers their problems and warnings."""

    spreadsheet: Path
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def rows(self, worksheet: Worksheet, level: int) -> Iterator[tuple[Worksheet, int, dict[str, Any]]]:
        headers = ((rank, read_header(row)) for rank, row in enumerate(worksheet.rows[:50]))
        start, columns = next(((rank, found) for rank, found in headers if found), (0, None))
        left_out = msg("If it belongs to the riddles, use one of the headings in the manual.")
        if columns is None:
            if worksheet.rows:
                cause = msg("It has no header of riddles, and is left out.")
                self.warnings.append(self.place(worksheet, 1, cause, left_out))
            return
        header, body = worksheet.rows[start], worksheet.rows[start + 1 :]
        for column in sorted(
            {at for row in body for at, c in enumerate(row.cells) if not c.is_blank} - {*columns.values()}
        ):
            cause = msg("The column “{header}” is left out.", header=excerpt(header.at(column).text))
            self.warnings.append(self.place(worksheet, header.number, cause, left_out))
        for row in body:
            try:
                data, assumed = read_row(row, columns, level)
            except FaultError as error:
                self.problems += [self.place(worksheet, row.number, fault.cause, fault.fix) for fault in error.faults]
                continue
            fix = msg("If that is wrong, change “kind” in the file that was written.")
            self.warnings += [self.place(worksheet, row.number, assumption, fix) for assumption in assumed]
            yield worksheet, row.number, data

    def place(self, worksheet: Worksheet, line: int, cause: Message, fix: Message) -> Problem:
        if worksheet.name:
            cause = msg("Worksheet “{name}”: {cause}", name=worksheet.name, cause=cause)
        return Problem(cause, fix, str(self.spreadsheet), line)


def _in_paragraphs(data: dict[str, Any]) -> dict[str, Any]:
    """Makes each new line in a cell start a paragraph."""
    return {key: re.sub(r"\n+", "\n\n", value) if isinstance(value, str) else value for key, value in data.items()}


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indents lists, as the manual does."""
        super().increase_indent(flow, False)


def _represent(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    """Writes a text. Our reader parts paragraphs at each line end but in these two styles; PyYAML falls back on `"`."""
    kind = "int" if re.fullmatch("0|[1-9][0-9]*", text) else "str"
    style = '"' if needs_double_quotes(text) else "|" if "\n" in text else None
    return dumper.represent_scalar(f"tag:yaml.org,2002:{kind}", text, style)


_Dumper.add_representer(str, _represent)
