"""Reads a bank's files, and gathers all the problems of all of them."""

import os
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, InputError, Problem, Where
from jeux.core.schemas import schema_faults
from jeux.core.yaml_files import YamlDocument, read_yaml
from jeux.riddles.consistency import equality_faults, try_draws
from jeux.riddles.entries import read_creature, read_riddle
from jeux.riddles.model import Creature, Riddle, Source, about_creature
from jeux.riddles.sources import is_shipped, shipped_adventure

_PROSE = ("text", "title", "hint", "explanation", "name", "legend", "description", "answer")
_SCHEMAS = {"riddles": "riddle", "creatures": "creature"}
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")


@dataclass
class BankReader:
    """Of the shipped riddles, it reads those in `shipped`, or all. The others keep their numbers all the same.

    `has_pictures` says whether any riddle names a picture file, even one that could not be read.
    """

    shipped: Collection[int] | None = None
    riddles: list[Riddle] = field(default_factory=list)
    creatures: list[Creature] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    taken: dict[str, dict[int, Source]] = field(default_factory=lambda: {section: {} for section in _SCHEMAS})
    quests: list[Path] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)
    has_pictures: bool = False

    def read(self, file: Path | Problem) -> None:
        if isinstance(file, Problem):
            self.problems.append(file)
        elif file.suffix.lower() in _SPREADSHEETS:
            fix = msg("A spreadsheet of riddles becomes a bank with “jeux import FILE”.")
            self.problems.append(Problem(msg("A bank is a YAML file, not a spreadsheet."), fix, str(file)))
        elif (real := os.path.realpath(file)) not in self.seen:
            self.seen.add(real)
            try:
                self._read_document(read_yaml(file, _PROSE))
            except InputError as error:
                self.problems += error.problems

    def _read_document(self, document: YamlDocument) -> None:
        if _is_a_quest(document.data):
            self.quests.append(document.path)
            return
        if document.path.resolve().is_relative_to(shipped_adventure()):
            return
        self.problems += [_with_its_riddle(problem, document) for problem in document.problems]
        self.warnings += document.warnings
        if not isinstance(document.data, dict) or not document.data:
            cause = msg("The file has neither “riddles:” nor “creatures:”.")
            fix = msg("Start it with the line “riddles:”. “jeux new FILE” writes an example.")
            raise InputError(document.place(Fault(cause, fix)))
        outline: dict[str, Any] = {
            key: [] if isinstance(value, list) else value for key, value in document.data.items()
        }
        self.problems += map(document.place, schema_faults(outline, "bank"))
        lines: dict[Where, dict[Where, int]] = defaultdict(dict)
        for where, line in document.lines.items():
            lines[where[:2]][where[2:]] = line
        wanted = self.shipped if is_shipped(document.path) else None
        for section in _SCHEMAS:
            entries = document.data.get(section)
            for index, data in enumerate(entries if isinstance(entries, list) else ()):
                source = Source(str(document.path), lines[section, index])
                if section == "riddles" and wanted is not None and (number := int(data["number"])) not in wanted:
                    clashes = self._claim(section, number, source)
                    self.problems += [_place(clash, section, number, source) for clash in clashes]
                else:
                    self._read_entry(section, data, source)
        # The command that the reader gave back is refused already, and will not be printed.
        spoilt = {(each.file, each.line, each.fix.render("en")) for each in document.lost_commands}
        if spoilt:
            self.warnings = [w for w in self.warnings if (w.file, w.line, w.fix.render("en")) not in spoilt]

    def _read_entry(self, section: str, data: Any, source: Source) -> None:
        faults = schema_faults(data, _SCHEMAS[section])
        number = _number(data, faults)
        clashes = self._claim(section, number, source)
        try:
            if not faults and section == "riddles":
                self.has_pictures |= data.get("figure", {}).get("kind") == "picture"
                riddle, warnings = read_riddle(data, source)
                faults = equality_faults(riddle)
                if not (faults or is_shipped(Path(source.file))):  # the tests draw the shipped riddles
                    faults, doubts = try_draws(riddle)
                    warnings += doubts
                self.warnings += [_place(warning, section, number, source) for warning in warnings]
                self.riddles += [] if clashes else [riddle]
            elif not faults:
                creature = read_creature(data, source)
                self.creatures += [] if clashes else [creature]
        except FaultError as error:
            faults += error.faults
        self.problems += [_place(fault, section, number, source) for fault in faults + clashes]

    def _claim(self, section: str, number: int | None, source: Source) -> list[Fault]:
        if number is None or (first := self.taken[section].setdefault(number, source)) is source:
            return []
        cause = msg("This number is already used in {file}, line {line}.", file=first.file, line=first.line())
        return [Fault(cause, msg("Give each its own number."), ("number",))]


def _is_a_quest(data: Any) -> bool:
    """It may stand among the riddles. The adventure reads it, and its `creatures` are not the bank's."""
    return isinstance(data, dict) and "quest" in data and "riddles" not in data


def _with_its_riddle(problem: Problem, document: YamlDocument) -> Problem:
    match document.places[problem], document.data:
        case ("riddles", int(index), *_), {"riddles": list(entries)} if index < len(entries):
            return replace(problem, riddle=_number(entries[index], schema_faults(entries[index], "riddle")))
    return problem


def _number(data: Any, faults: list[Fault]) -> int | None:
    readable = isinstance(data, dict) and "number" in data
    return int(data["number"]) if readable and all(fault.where != ("number",) for fault in faults) else None


def _place(fault: Fault, section: str, number: int | None, source: Source) -> Problem:
    if section == "creatures" and number is not None:
        return Problem(about_creature(number, fault.cause), fault.fix, source.file, source.line(fault.where))
    return Problem(fault.cause, fault.fix, source.file, source.line(fault.where), number)
