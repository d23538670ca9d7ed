"""A bank is loaded from its files, with all the problems of all of them, or from the cache if none has changed."""

import os
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any

from jeux.core.cache import hash_of, recall, recall_each, remember, remember_each
from jeux.core.folders import typed_path
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, InputError, Problem, Where, in_file_order
from jeux.core.schemas import schema_faults
from jeux.core.yaml_files import YamlDocument, read_yaml
from jeux.riddles.bank import Bank, Creature, Riddle, RiddleSummary, Source, about_creature
from jeux.riddles.bank_files import (
    BUILTIN,
    STORED_PICTURE,
    OwnBank,
    files_of,
    is_shipped,
    shipped_adventure,
    shipped_creatures,
    shipped_topics,
    version_of,
    version_of_riddle,
    with_own_bank,
)
from jeux.riddles.catalogue import catalogue, deck_of
from jeux.riddles.consistency import equality_faults, hint_warnings, try_draws
from jeux.riddles.entries import read_creature, read_riddle
from jeux.riddles.own_cards import noted_cards, own_cards
from jeux.riddles.proving import prove_riddles

_PROSE = ("text", "title", "hint", "explanation", "name", "legend", "description", "answer")
_NUMBER = attrgetter("number")
_SCHEMAS = {"riddles": "riddle", "creatures": "creature"}
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")


@dataclass(frozen=True)
class LoadedBank:
    """A loaded `bank` holds whatever could be read, even with problems. `version` changes with any of its files.

    `quests` are the files among them that belong to the adventure, and were passed over. A problem in the `own` folder
    stops nothing: it is one of the `refusals` and is repeated as a warning, and its riddle is `left_out`.
    The `unread` riddles are shipped ones that nobody has asked for yet.
    """

    bank: Bank
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    version: str
    quests: tuple[Path, ...] = ()
    own: tuple[Path, ...] = ()
    left_out: tuple[Riddle, ...] = ()
    refusals: tuple[Problem, ...] = ()
    unread: tuple[RiddleSummary, ...] = ()

    @property
    def known(self) -> dict[int, Riddle | RiddleSummary]:
        """Returns every riddle, read or not, in number order."""
        every: list[Riddle | RiddleSummary] = [*self.bank.riddles, *self.unread]
        return {riddle.number: riddle for riddle in sorted(every, key=_NUMBER)}

    def reading(self, numbers: Container[int]) -> "LoadedBank":
        """Returns the same bank with these riddles read too."""
        if not (wanted := [summary for summary in self.unread if summary.number in numbers]):
            return self
        riddles, problems, warnings = _read_shipped(wanted)
        return replace(
            self,
            bank=replace(self.bank, riddles=tuple(sorted((*self.bank.riddles, *riddles), key=_NUMBER))),
            problems=in_file_order((*self.problems, *problems)),
            warnings=(*self.warnings, *warnings),
            unread=tuple(summary for summary in self.unread if summary.number not in numbers),
        )

    def is_own(self, file: str | None) -> bool:
        return any(Path(file or "").is_relative_to(folder) for folder in self.own)

    def with_problems(self, problems: Collection[Problem]) -> "LoadedBank":
        """Returns the same bank with these problems too, less any of the teacher's own riddles that they refuse."""
        refusals = [problem for problem in problems if self.is_own(problem.file)]
        refused = {(problem.file, problem.riddle) for problem in refusals}
        gone = {r.number: r for r in self.bank.riddles if (r.source.file, r.number) in refused}
        warnings = (replace(each, cause=msg("Left out. {cause}", cause=each.cause)) for each in refusals)
        return replace(
            self,
            bank=replace(self.bank, riddles=tuple(r for r in self.bank.riddles if r.number not in gone)),
            problems=(*self.problems, *(problem for problem in problems if not self.is_own(problem.file))),
            warnings=(*self.warnings, *warnings),
            left_out=(*self.left_out, *gone.values()),
            refusals=(*self.refusals, *refusals),
        )


def load_bank(banks: Iterable[str | Path] = ()) -> LoadedBank:
    """Loads banks with all their riddles read, which takes seconds for the shipped one. See `open_bank`."""
    opened = open_bank(banks)
    return opened.reading(opened.known)


def open_bank(banks: Iterable[str | Path] = ()) -> LoadedBank:
    """Loads banks, each a file, a folder or the word `builtin`. The shipped creatures serve when none has any.

    The shipped riddles, which are known to be sound, are left unread. One of a later deck gives way to a riddle of the
    teacher's that has its number. With no bank named, it loads the shipped one and her own.
    """
    banks = tuple(banks) or tuple(with_own_bank())
    return _with_own_cards(_opened(banks), banks)


def _with_own_cards(loaded: LoadedBank, banks: Sequence[str | Path]) -> LoadedBank:
    """Pairs the riddles of her own folder, even if it was named as any other bank. One left out keeps its side."""
    noted = {folder: noted_cards(folder) for folder in (typed_path(bank) for bank in banks if bank != BUILTIN)}
    if not (folders := [*loaded.own, *(folder for folder in noted if noted[folder])]):
        return loaded
    read = (*loaded.bank.riddles, *loaded.left_out)
    levels = {r.number: r.level for r in read if any(map(Path(r.source.file).is_relative_to, folders))}
    cards = own_cards(levels, [sides for some in noted.values() for sides in some])
    return replace(loaded, bank=replace(loaded.bank, own_cards=cards))


def _opened(banks: Sequence[str | Path]) -> LoadedBank:
    files, own = files_of(banks), tuple(Path(bank) for bank in banks if isinstance(bank, OwnBank))
    version = version_of(files)
    key = f"bank {version} {own!a}"
    loaded: LoadedBank | None = recall(key)
    if loaded is None:
        loaded, has_pictures = _read(files, version)
        if (later := version_of(files)) != version:  # a file was saved meanwhile, so this may be neither version
            return _without_own_refusals(replace(loaded, version=version + later), own)
        if has_pictures:  # the result rests on picture files too, so it is not kept, and what follows is kept apart
            figures = (ascii(riddle.figure) for riddle in loaded.bank.riddles)
            return _without_own_refusals(replace(loaded, version=hash_of(version, *figures)), own)
        remember(key, loaded := _without_own_refusals(loaded, own))
    return loaded


def _without_own_refusals(loaded: LoadedBank, own: tuple[Path, ...]) -> LoadedBank:
    """Proves the teacher's own riddles at once, so that those which `check` refuses are never dealt."""
    if not own:
        return loaded
    sound = replace(loaded, problems=(), own=own)
    hers = [riddle for riddle in loaded.bank.riddles if sound.is_own(riddle.source.file)]
    return sound.with_problems(in_file_order((*loaded.problems, *prove_riddles(hers, loaded.version).problems)))


def _read(files: list[Path | Problem], version: str) -> tuple[LoadedBank, bool]:
    """Returns the bank with its shipped riddles unread, and whether it names a picture that is not a stored one."""
    reader, summaries = _BankReader(), catalogue(dict.fromkeys(filter(is_shipped, files)))
    taken = reader.taken["riddles"] = {each.number: each.source for each in summaries if each.deck == 1}
    if others := [file for file in files if not is_shipped(file)]:
        reader.seen.update(map(_real_shipped_path, filter(is_shipped, files)))
    for file in others:
        reader.read(file)
    if not reader.creatures:
        reader.taken["creatures"].clear()
        reader.read(shipped_creatures())
    bank = Bank(tuple(sorted(reader.riddles, key=_NUMBER)), tuple(sorted(reader.creatures, key=_NUMBER)))
    problems, warnings = in_file_order(reader.problems), in_file_order(reader.warnings)
    unread = tuple(each for each in summaries if each.deck == 1 or each.number not in taken)
    return LoadedBank(bank, problems, warnings, version, tuple(reader.quests), unread=unread), reader.has_pictures


@cache
def _real_shipped_path(file: Path) -> str:
    return os.path.realpath(file)


def _read_shipped(wanted: Sequence[RiddleSummary]) -> tuple[list[Riddle], list[Problem], list[Problem]]:
    """Returns these riddles, then their problems and their warnings. Each flawless one is cached by itself."""
    names = {summary.number: f"shipped {version_of_riddle(summary, '')}" for summary in wanted}
    kept: dict[int, Riddle] = recall_each(names)
    reader = _BankReader(names.keys() - kept.keys())
    for file in dict.fromkeys(summary.source.file for summary in wanted if summary.number not in kept):
        reader.read(Path(file))
    flawed = {problem.file for problem in (*reader.problems, *reader.warnings)}
    remember_each({names[riddle.number]: riddle for riddle in reader.riddles if riddle.source.file not in flawed})
    return [*kept.values(), *reader.riddles], reader.problems, reader.warnings


@dataclass
class _BankReader:
    """A reader takes files one by one: a teacher's, or else the shipped ones, of which it reads the `shipped` numbers.

    `has_pictures` says whether any riddle names a picture file other than a stored one, readable or not.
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
        if (path := document.path.resolve()).is_relative_to(shipped_adventure()) or path == shipped_topics():
            return
        self.problems += [_with_its_riddle(problem, document) for problem in document.problems]
        self.warnings += document.warnings
        read = len(self.problems)
        if not isinstance(document.data, dict) or not document.data:
            cause = msg("The file has neither “riddles:” nor “creatures:”.")
            fix = msg("Start it with the line “riddles:”. “jeux new FILE” writes an example.")
            raise InputError(document.place(Fault(cause, fix)))
        sections: dict[str, Any] = {
            key: [] if isinstance(value, list) else value for key, value in document.data.items()
        }
        self.problems += map(document.place, schema_faults(sections, "bank"))
        lines: dict[Where, dict[Where, int]] = defaultdict(dict)
        for where, line in document.lines.items():
            lines[where[:2]][where[2:]] = line
        for section in _SCHEMAS:
            entries = document.data.get(section)
            for index, data in enumerate(entries if isinstance(entries, list) else ()):
                if self.shipped is None or int(data["number"]) in self.shipped:
                    self._read_entry(section, data, Source(str(document.path), lines[section, index]))
        # The command that the reader gave back is refused already.
        spoilt = {(each.file, each.line, each.fix.render("en")) for each in document.lost_commands}
        if spoilt:
            self.problems[read:] = [
                p for p in self.problems[read:] if (p.file, p.line, p.fix.render("en")) not in spoilt
            ]

    def _read_entry(self, section: str, data: Any, source: Source) -> None:
        faults = schema_faults(data, _SCHEMAS[section])
        number = _number(data, faults)
        clashes = self._claim(section, number, source)
        try:
            if not faults and section == "riddles":
                figure = data.get("figure", {})
                self.has_pictures |= figure.get("kind") == "picture" and not STORED_PICTURE.fullmatch(figure["file"])
                riddle, warnings = read_riddle(data, source)
                faults = equality_faults(riddle)
                if self.shipped is not None:  # the tests draw the shipped riddles
                    riddle, faults = replace(riddle, deck=deck_of(riddle.number)), faults + hint_warnings(riddle)
                elif not faults:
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
    """Tells whether a file is a quest. One may stand among the riddles, and its `creatures` are not the bank's."""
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
