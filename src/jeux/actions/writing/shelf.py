"""The files of the teacher's own bank: listed, written and set aside."""

import os
import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from jeux.actions.bank_text import bank_text
from jeux.actions.new import free_numbers
from jeux.actions.own_bank import own_bank_folder, set_aside_folder
from jeux.actions.writing.form import RiddleForm, entry_of, form_of
from jeux.actions.writing.trial import Trial, try_riddle
from jeux.core.disk import explained, write_together
from jeux.core.files.cache import cache_key
from jeux.core.problems import InputError, Problem, StaleError, in_file_order
from jeux.core.schemas import schema_faults
from jeux.core.text import read_text
from jeux.core.yaml_files import read_yaml
from jeux.proof import Status
from jeux.riddles.loading import load_bank
from jeux.riddles.model import Riddle
from jeux.riddles.proving import prove_riddles
from jeux.riddles.sources import bank_files

_NUMBER = re.compile(r"\bnumber['\"]?\s*:\s*['\"]?([0-9]{1,5})\b")
_ONE_CHANGE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class OwnFile:
    """`version` changes with its content. It has a `form`, and a `number`, only if a form can hold all of it."""

    path: Path
    version: str
    form: RiddleForm | None = None
    number: int = 0

    @property
    def key(self) -> str:
        return _key(self.path)


@dataclass(frozen=True)
class Shelved:
    """A file as a build sees it."""

    file: OwnFile
    riddles: tuple[Riddle, ...]
    statuses: Mapping[int, Status]
    problems: tuple[Problem, ...]


class UnfitError(Exception):
    """The riddle would stop a build, so it is not saved."""

    def __init__(self, trial: Trial) -> None:
        super().__init__(trial.faults)
        self.trial = trial


def shelf(banks: Sequence[str | Path]) -> list[Shelved]:
    """`banks` include the teacher's own, so that a number which another one uses is a problem."""
    if not (paths := _paths(own_bank_folder())):
        return []
    loaded = load_bank(banks)
    every = sorted((*loaded.bank.riddles, *loaded.left_out), key=lambda riddle: riddle.number)
    riddles = {path: tuple(r for r in every if r.source.file == str(path)) for path in paths}
    proving = prove_riddles([riddle for some in riddles.values() for riddle in some], loaded.edition)
    problems = in_file_order((*loaded.problems, *loaded.refusals, *proving.problems))
    return [
        Shelved(_read(path), riddles[path], proving.statuses, tuple(p for p in problems if p.file == str(path)))
        for path in paths
    ]


def own_file(key: str) -> OwnFile | None:
    return next((_read(path) for path in _paths(own_bank_folder()) if _key(path) == key), None)


def next_number(banks: Sequence[str | Path]) -> int:
    """Never that of a faulty file, nor of one set aside: a class's results and printed cards may still name it."""
    folder = own_bank_folder()
    written = [int(n) for path in _paths(folder) + _paths(set_aside_folder()) for n in _NUMBER.findall(_text(path))]
    free = free_numbers(folder, {*written, *load_bank(banks).bank.by_number})
    return next(number for number in free if not os.path.lexists(folder / f"{number}.yaml"))


def add_riddle(form: RiddleForm, banks: Sequence[str | Path]) -> OwnFile:
    """A riddle that is there already, word for word, is not added again."""
    with _ONE_CHANGE_AT_A_TIME:
        number = next_number(banks)
        entry = _fit_entry(form, number)
        twins = (file for file in map(_read, _paths(own_bank_folder())) if file.form and file.form == form_of(entry))
        return next(twins, None) or _write(own_bank_folder() / f"{number}.yaml", entry)


def replace_riddle(key: str, seen: str, form: RiddleForm) -> OwnFile:
    """Raises `StaleError` unless the file is still at the version that was `seen`, or already says the same."""
    with _ONE_CHANGE_AT_A_TIME:
        file = own_file(key)
        if not file or not file.form:
            raise StaleError
        is_unchanged = entry_of(form, file.number) == entry_of(file.form, file.number)
        if is_unchanged and not read_yaml(file.path).lost_commands:
            _fit_entry(form, file.number)
            return file
        _insist_on(seen, file.path)
        entry = _fit_entry(form, file.number)
        _insist_on(seen, file.path)  # a proof may take seconds, and an editor takes no lock
        return _write(file.path, entry)


def set_aside(key: str, seen: str) -> Path | None:
    """Where the file now is, or None if it had gone already."""
    with _ONE_CHANGE_AT_A_TIME:
        if not (file := own_file(key)):
            return None
        _insist_on(seen, file.path)
        set_aside_folder().mkdir(parents=True, exist_ok=True)
        return file.path.rename(next(path for path in _places_aside(file.path) if not os.path.lexists(path)))


def _places_aside(path: Path) -> Iterator[Path]:
    yield (first := set_aside_folder() / path.name)
    yield from (first.with_stem(f"{path.stem}-{copy}") for copy in count(2))


def _insist_on(seen: str, path: Path) -> None:
    if cache_key(_text(path)) != seen:
        raise StaleError


def _fit_entry(form: RiddleForm, number: int) -> dict[str, Any]:
    with explained(None):
        trial = try_riddle(form, number)
    if trial.faults:
        raise UnfitError(trial)
    return entry_of(form, number)[0]


def _write(path: Path, entry: dict[str, Any]) -> OwnFile:
    write_together({path: bank_text(entry).encode()})
    return _read(path)


def _paths(folder: Path) -> list[Path]:
    return [file for file in bank_files(folder) if isinstance(file, Path)] if folder.is_dir() else []


def _key(path: Path) -> str:
    """Names a file in an address, which never holds a path."""
    name = str(path.relative_to(own_bank_folder()))
    return path.stem if re.fullmatch(r"[0-9]{1,5}\.yaml", name) else cache_key(ascii(name))[:12]


def _text(path: Path) -> str:
    with suppress(InputError):
        return read_text(path)
    return ""


def _read(path: Path) -> OwnFile:
    text = _text(path)
    entry = _only_entry(path, text)
    form = form_of(entry) if entry else None
    return OwnFile(path, cache_key(text), form, int(entry["number"]) if entry and form else 0)


def _only_entry(path: Path, text: str) -> dict[str, Any] | None:
    """None if the file holds anything but one riddle: a comment is a `#` that is not in its data."""
    with suppress(InputError):
        document = read_yaml(path)
        match document.data:
            case {"riddles": [dict(entry)], **others} if not others and document.problems == document.lost_commands:
                has_comments = text.count("#") != repr(entry).count("#")
                return None if has_comments or schema_faults(entry, "riddle") else entry
    return None
