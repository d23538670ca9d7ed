"""For the page Écrire, this module previews a riddle's form, and keeps it in a file of the teacher's own bank."""

import os
import re
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from jeux.actions.banks import own_bank_folder, set_aside_folder
from jeux.actions.new import bank_text, free_numbers
from jeux.core.cache import hash_of
from jeux.core.disk import explained, write_together
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, InputError, Problem, StaleError, Where, in_file_order
from jeux.core.schemas import schema_faults
from jeux.core.text import read_text
from jeux.core.yaml_files import read_yaml
from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.lettering import alike_in_low_ink, has_missing
from jeux.printing.options import PrintOptions
from jeux.printing.previews import overflows, preview
from jeux.printing.print_job import Document
from jeux.proof import GOALS, Status
from jeux.riddles.bank import Card, Riddle, Source
from jeux.riddles.bank_files import bank_files
from jeux.riddles.consistency import equality_faults
from jeux.riddles.entries import read_riddle
from jeux.riddles.form import RiddleForm, entry_of, for_a_form, form_of
from jeux.riddles.loading import open_bank
from jeux.riddles.proving import prove_riddles

_NUMBER = re.compile(r"\bnumber['\"]?\s*:\s*['\"]?([0-9]{1,5})\b")
_ONE_CHANGE_AT_A_TIME = threading.Lock()

_FIELDS: dict[Where, str] = {
    (): "text",
    **{(key,): key for key in ("level", "title", "picture", "strand", "text", "kind", "answer", "unit", "reward")},
    **{(key,): key for key in ("hint", "explanation", "proof")},
    **{("proof", goal): "target" for goal in GOALS},
    ("proof", "unknowns"): "unknowns",
    ("proof", "given"): "conditions",
}
# A problem knows its place only as a line, so each field is given one.
_SOURCE = Source("", {where: line for line, where in enumerate(_FIELDS)})
_STAND_INS = {"number": "1", "level": "2", "text": "…", "answer": "0", "reward": {"intelligence": "1"}}


@dataclass(frozen=True)
class OwnFile:
    """A file's `version` changes with its content. It has a `form` and a `number` only if a form can hold all of it."""

    path: Path
    version: str
    form: RiddleForm | None = None
    number: int = 0

    @property
    def slug(self) -> str:
        return _slug(self.path)


@dataclass(frozen=True)
class ListedFile:
    """A listed file comes with what a build would make of it."""

    file: OwnFile
    riddles: tuple[Riddle, ...]
    statuses: Mapping[int, Status]
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class RiddlePreview:
    """A preview has `faults`, which would stop a build, and `warnings`, by field. `card` is a PNG, drawn despite them.

    `status` is None while the answer or the proof cannot be read. `disproof` says why the key is not proved.
    """

    riddle: Riddle
    card: bytes
    status: Status | None
    disproof: Problem | None
    faults: Mapping[str, list[Problem]]
    warnings: Mapping[str, list[Problem]]


class UnusableRiddleError(Exception):
    """The riddle would stop a build, so it is not saved."""

    def __init__(self, previewed: RiddlePreview) -> None:
        super().__init__(previewed.faults)
        self.previewed = previewed


def preview_riddle(form: RiddleForm, number: int) -> RiddlePreview:
    """Does to a form all that a build would do to its riddle, and stores nothing."""
    entry, faults = entry_of(form, number)
    riddle, unreadable, warnings = _read_despite_faults(entry)
    faults += unreadable + equality_faults(riddle)
    status, disproofs = None, []
    if not any(fault.where[0] in ("answer", "kind", "proof") for fault in faults):
        version = hash_of(ascii([entry.get(key) for key in ("kind", "answer", "proof")]))
        proving = prove_riddles([riddle], version)
        status, disproofs = proving.statuses.get(riddle.number), list(map(_fault, proving.problems))
    drawn = preview(_card(riddle, PrintOptions()), cached=False)
    faults += [_at_its_field(_fault(problem), riddle) for problem in drawn.problems] or _in_large_print(riddle)
    warnings += map(_fault, alike_in_low_ink(riddle))
    disproof = Problem(disproofs[0].cause, disproofs[0].fix) if status and disproofs else None
    return RiddlePreview(
        riddle, drawn.png(0), status, disproof, _by_field(faults + disproofs, form), _by_field(warnings, form)
    )


def own_files(banks: Sequence[str | Path]) -> list[ListedFile]:
    """Lists her files. `banks` include her own, so that a number which another bank uses is a problem."""
    if not (paths := _paths(own_bank_folder())):
        return []
    loaded = open_bank(banks)
    every = sorted((*loaded.bank.riddles, *loaded.left_out), key=lambda riddle: riddle.number)
    riddles = {path: tuple(r for r in every if r.source.file == str(path)) for path in paths}
    proving = prove_riddles([riddle for some in riddles.values() for riddle in some], loaded.version)
    problems = in_file_order((*loaded.problems, *loaded.refusals, *proving.problems))
    return [
        ListedFile(_own_file(path), riddles[path], proving.statuses, tuple(p for p in problems if p.file == str(path)))
        for path in paths
    ]


def own_file(slug: str) -> OwnFile | None:
    """Returns the teacher's file that an address names, or None if she has no such file."""
    return next((_own_file(path) for path in _paths(own_bank_folder()) if _slug(path) == slug), None)


def next_number(banks: Sequence[str | Path]) -> int:
    """Returns a free number. A faulty or removed file keeps its own, which results and printed cards may name."""
    folder = own_bank_folder()
    written = [int(n) for path in _paths(folder) + _paths(set_aside_folder()) for n in _NUMBER.findall(_text(path))]
    free = free_numbers(folder, {*written, *open_bank(banks).known})
    return next(number for number in free if not os.path.lexists(folder / f"{number}.yaml"))


def add_riddle(form: RiddleForm, banks: Sequence[str | Path]) -> OwnFile:
    """Saves a riddle in a new file, unless it is there already, word for word."""
    with _ONE_CHANGE_AT_A_TIME:
        number = next_number(banks)
        entry = _usable_entry(form, number)
        twins = (
            file for file in map(_own_file, _paths(own_bank_folder())) if file.form and file.form == form_of(entry)
        )
        return next(twins, None) or _write(own_bank_folder() / f"{number}.yaml", entry)


def replace_riddle(slug: str, seen: str, form: RiddleForm) -> OwnFile:
    """Rewrites a riddle. Raises `StaleError` unless its file is at the version `seen`, or already says the same."""
    with _ONE_CHANGE_AT_A_TIME:
        file = own_file(slug)
        if not file or not file.form:
            raise StaleError
        is_unchanged = entry_of(form, file.number) == entry_of(file.form, file.number)
        if is_unchanged and not read_yaml(file.path).lost_commands:
            _usable_entry(form, file.number)
            return file
        _require_version(seen, file.path)
        entry = _usable_entry(form, file.number)
        _require_version(seen, file.path)  # a proof may take seconds, and an editor takes no lock
        return _write(file.path, entry)


def set_aside(slug: str, seen: str) -> Path | None:
    """Removes a file from her bank. Returns where it now is, or None if it had gone already."""
    with _ONE_CHANGE_AT_A_TIME:
        if not (file := own_file(slug)):
            return None
        _require_version(seen, file.path)
        set_aside_folder().mkdir(parents=True, exist_ok=True)
        return file.path.rename(next(path for path in _places_aside(file.path) if not os.path.lexists(path)))


def _places_aside(path: Path) -> Iterator[Path]:
    yield (first := set_aside_folder() / path.name)
    yield from (first.with_stem(f"{path.stem}-{copy}") for copy in count(2))


def _require_version(seen: str, path: Path) -> None:
    if hash_of(_text(path)) != seen:
        raise StaleError


def _usable_entry(form: RiddleForm, number: int) -> dict[str, Any]:
    with explained(None):
        previewed = preview_riddle(form, number)
    if previewed.faults:
        raise UnusableRiddleError(previewed)
    return entry_of(form, number)[0]


def _write(path: Path, entry: dict[str, Any]) -> OwnFile:
    write_together({path: bank_text(entry).encode()})
    return _own_file(path)


def _paths(folder: Path) -> list[Path]:
    return [file for file in bank_files(folder) if isinstance(file, Path)] if folder.is_dir() else []


def _slug(path: Path) -> str:
    """Returns what names a file in a page's address, which never holds a path."""
    name = str(path.relative_to(own_bank_folder()))
    return path.stem if re.fullmatch(r"[0-9]{1,5}\.yaml", name) else hash_of(ascii(name))[:12]


def _text(path: Path) -> str:
    with suppress(InputError):
        return read_text(path)
    return ""


def _own_file(path: Path) -> OwnFile:
    text = _text(path)
    entry = _only_entry(path, text)
    form = form_of(entry) if entry else None
    return OwnFile(path, hash_of(text), form, int(entry["number"]) if entry and form else 0)


def _only_entry(path: Path, text: str) -> dict[str, Any] | None:
    """Returns None if the file holds anything but one riddle. A comment is a `#` that is not in its data."""
    with suppress(InputError):
        document = read_yaml(path)
        match document.data:
            case {"riddles": [dict(entry)], **others} if not others and document.problems == document.lost_commands:
                has_comments = text.count("#") != repr(entry).count("#")
                return None if has_comments or schema_faults(entry, "riddle") else entry
    return None


def _read_despite_faults(entry: dict[str, Any]) -> tuple[Riddle, list[Fault], list[Fault]]:
    """Returns the riddle, its faults and its warnings. A stand-in replaces each part that is missing or faulty."""
    faults: list[Fault] = []
    while True:
        whole = _STAND_INS | entry | ({} if "answer" in entry else {"kind": "number"})
        try:
            if misshapen := schema_faults(whole, "riddle"):
                raise FaultError(*misshapen)
            riddle, warnings = read_riddle(whole, _SOURCE)
            return riddle, faults, warnings
        except FaultError as error:
            faults += error.faults
            entry = {key: value for key, value in entry.items() if all(key != each.where[0] for each in faults)}


def _card(riddle: Riddle, options: PrintOptions) -> Document:
    return riddle_cards([Card(riddle, None)], riddle.level, options)


def _in_large_print(riddle: Riddle) -> list[Fault]:
    problems = overflows(_card(riddle, PrintOptions(large_print=True)))
    return [_fault(replace(each, cause=msg("In large print: {cause}", cause=each.cause))) for each in problems]


def _fault(problem: Problem) -> Fault:
    return Fault(problem.cause, problem.fix, list(_FIELDS)[problem.line or 0])


def _at_its_field(fault: Fault, riddle: Riddle) -> Fault:
    """Moves a missing character's fault to the unit if it lies there, since the card prints it with the answer."""
    is_the_unit = fault.where == ("answer",) and not has_missing(riddle.answer.written)
    return replace(fault, where=("unit",)) if is_the_unit else fault


def _by_field(faults: Iterable[Fault], form: RiddleForm) -> dict[str, list[Problem]]:
    found: dict[str, list[Problem]] = {}
    for fault in map(for_a_form, faults):
        field = _FIELDS.get(fault.where[:2]) or _FIELDS.get(fault.where[:1], "text")
        field = "calculation" if field == "target" and form.proof == "calculation" else field
        found.setdefault(field, []).append(Problem(fault.cause, fault.fix))
    return found
