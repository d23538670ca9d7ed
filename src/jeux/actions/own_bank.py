"""This module keeps the files of the teacher's own bank: it lists, numbers, stores, removes and restores them."""

import os
import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from jeux.actions.banks import own_bank_folder, set_aside_folder
from jeux.actions.new import free_numbers
from jeux.core.cache import hash_of
from jeux.core.disk import write_together
from jeux.core.problems import FaultError, InputError, Problem, StaleError, in_file_order
from jeux.core.schemas import schema_faults
from jeux.core.text import read_bytes, read_text
from jeux.core.yaml_files import read_yaml
from jeux.figures.illustration import MAX_PICTURE_BYTES
from jeux.figures.photos import bare_picture
from jeux.proof import Status
from jeux.riddles.bank import Riddle
from jeux.riddles.bank_files import BUILTIN, PICTURES, STORED_PICTURE, bank_files
from jeux.riddles.form import Entry, RiddleForm, form_of
from jeux.riddles.loading import open_bank
from jeux.riddles.own_cards import CARDS_FILE, note_of, noted_cards
from jeux.riddles.proving import prove_riddles

_NUMBER = re.compile(r"(\bnumber['\"]?\s*:\s*['\"]?)([0-9]{1,5})\b")
_ONE_CHANGE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class OwnFile:
    """A file's `version` changes with its content, and its `slug` names it in an address, which never holds a path.

    `entries` are the riddles that have the right shape. A form can edit it if it holds one, and nothing else.
    """

    path: Path
    slug: str
    version: str
    entries: tuple[Entry, ...] = ()
    is_editable: bool = False

    @property
    def form(self) -> RiddleForm | None:
        return form_of(self.entries[0]) if self.is_editable else None

    @property
    def number(self) -> int:
        return int(self.entries[0]["number"]) if self.is_editable else 0


@dataclass(frozen=True)
class ListedFile:
    """A listed file comes with what a build would make of it."""

    file: OwnFile
    riddles: tuple[Riddle, ...]
    statuses: Mapping[int, Status]
    problems: tuple[Problem, ...]


def own_files(banks: Sequence[str | Path]) -> list[ListedFile]:
    """Lists her files. `banks` include her own, so that a number which another bank uses is a problem."""
    if not (files := files_in(own_bank_folder())):
        return []
    loaded = open_bank(banks)
    every = sorted((*loaded.bank.riddles, *loaded.left_out), key=lambda riddle: riddle.number)
    riddles = {file.path: tuple(r for r in every if r.source.file == str(file.path)) for file in files}
    proving = prove_riddles([riddle for some in riddles.values() for riddle in some], loaded.version)
    problems = in_file_order(dict.fromkeys((*loaded.problems, *loaded.refusals, *proving.problems)))
    return [
        ListedFile(file, riddles[file.path], proving.statuses, tuple(p for p in problems if p.file == str(file.path)))
        for file in files
    ]


def files_in(folder: Path) -> list[OwnFile]:
    """Reads the files of her bank, or those that she removed from it."""
    return [_read(path, folder) for path in _paths(folder)]


def own_file(slug: str, folder: Path | None = None) -> OwnFile | None:
    """Returns the file that an address names, in her bank or in that folder, or None if there is no such file."""
    folder = folder or own_bank_folder()
    return next((_read(path, folder) for path in _paths(folder) if _slug(path, folder) == slug), None)


def find_entry(number: int, banks: Sequence[str | Path]) -> tuple[Entry, Path] | None:
    """Returns a riddle as it is written, with the folder of its pictures: hers, of these banks, shipped or removed."""
    with suppress(InputError):
        for path, folder in _files_with(number, banks):
            entries = _read(path, path.parent).entries
            if entry := next((each for each in entries if int(each["number"]) == number), None):
                return entry, folder
    return None


def used_numbers(banks: Sequence[str | Path]) -> set[int]:
    """Returns the numbers in use. A faulty or removed file keeps its own, which results and printed cards may name."""
    paths = _paths(own_bank_folder()) + _paths(set_aside_folder())
    named = {int(path.stem) for path in own_bank_folder().glob("*.yaml") if re.fullmatch("[0-9]{1,5}", path.stem)}
    return {*(number for path in paths for number in _numbers_in(path)), *named, *open_bank(banks).known}


def next_number(banks: Sequence[str | Path]) -> int:
    """Returns the first free number."""
    return next(free_numbers(None, used_numbers(banks)))


@contextmanager
def changing() -> Iterator[None]:
    """Lets one change to her bank be made at a time, and notes her cards, so that it moves no riddle to another."""
    with _ONE_CHANGE_AT_A_TIME:
        _note_cards()
        yield
        with suppress(InputError):  # the change is made, and the next one notes them first
            _note_cards()


def stored_picture(content: bytes, *, is_svg: bool = False) -> tuple[str, bytes]:
    """Returns the name and the content under which a picture joins a bank. Raises `FaultError`."""
    bare, ending = (content, "svg") if is_svg else bare_picture(content)
    return f"{PICTURES}/{hash_of(bare)[:16]}.{ending}", bare


def picture_of(entry: Entry) -> str | None:
    """Returns the name of the riddle's picture file, if it has one."""
    figure = entry.get("figure", {})
    return str(figure["file"]) if figure.get("kind") == "picture" else None


def with_its_picture(entry: Entry, folder: Path) -> tuple[dict[str, Any], dict[str, bytes]]:
    """Returns a sound riddle of that folder as any bank can store it, then its picture by name."""
    if not (file := picture_of(entry)):
        return dict(entry), {}
    path = folder / file.replace("\\", "/")
    try:
        name, content = stored_picture(read_bytes(path, MAX_PICTURE_BYTES), is_svg=path.suffix.lower() == ".svg")
    except FaultError as error:
        raise InputError(
            *(Problem(each.cause, each.fix, riddle=int(entry["number"])) for each in error.faults)
        ) from None
    return {**entry, "figure": {**entry["figure"], "file": name}}, {name: content}


def forget_picture(entry: Entry, folder: Path) -> None:
    """Deletes the stored picture of a riddle that was rewritten, unless another one uses it, even a removed one."""
    name = picture_of(entry) or ""
    paths = _paths(own_bank_folder()) + _paths(set_aside_folder())
    if STORED_PICTURE.fullmatch(name) and not any(name in _text(path) for path in paths):
        with suppress(OSError):
            (folder / name).unlink()


def set_aside(slug: str, seen: str) -> Path | None:
    """Removes a file from her bank, and leaves its pictures. Returns where it now is, or None if it had gone."""
    with changing():
        if not (file := own_file(slug)):
            return None
        if file.version != seen:
            raise StaleError
        return _move(file.path, set_aside_folder() / file.path.relative_to(own_bank_folder()))


def put_back(slug: str, banks: Sequence[str | Path]) -> OwnFile | None:
    """Restores a removed file, or returns None if it has gone. A riddle whose number was taken since gets another."""
    with changing():
        if not (file := own_file(slug, set_aside_folder())):
            return None
        taken = {*open_bank(banks).known, *(n for path in _paths(own_bank_folder()) for n in _numbers_in(path))}
        free = free_numbers(None, used_numbers(banks))
        fresh = {number: next(free) for each in file.entries if (number := int(each["number"])) in taken}
        place = own_bank_folder() / file.path.relative_to(set_aside_folder())
        if fresh:
            text = _NUMBER.sub(lambda at: f"{at[1]}{fresh.get(int(at[2]), at[2])}", _text(file.path))
            write_together({file.path: text.encode()})
            place = place.with_stem(str(fresh[file.number])) if file.is_editable else place
        return _read(_move(file.path, place), own_bank_folder())


def _move(path: Path, place: Path) -> Path:
    place.parent.mkdir(parents=True, exist_ok=True)
    places = (place.with_stem(f"{place.stem}-{copy}") if copy > 1 else place for copy in count(1))
    return path.rename(next(each for each in places if not os.path.lexists(each)))


def _note_cards() -> None:
    noted = noted_cards(folder := own_bank_folder())
    if _paths(folder) and (note := note_of([*noted, *open_bank().bank.own_cards])) != note_of(noted):
        write_together({folder / CARDS_FILE: note})


def _files_with(number: int, banks: Sequence[str | Path]) -> Iterator[tuple[Path, Path]]:
    own, aside = own_bank_folder(), set_aside_folder()
    yield from ((path, path.parent) for path in _paths(own) if number in _numbers_in(path))
    if riddle := open_bank(banks).known.get(number) or open_bank([BUILTIN]).known.get(number):
        yield (path := Path(riddle.source.file)), path.parent
    yield from ((path, own / path.parent.relative_to(aside)) for path in _paths(aside) if number in _numbers_in(path))


def _paths(folder: Path) -> list[Path]:
    return [file for file in bank_files(folder) if isinstance(file, Path)] if folder.is_dir() else []


def _slug(path: Path, folder: Path) -> str:
    name = str(path.relative_to(folder))
    return path.stem if re.fullmatch(r"[0-9]{1,5}\.yaml", name) else hash_of(ascii(name))[:12]


def _text(path: Path) -> str:
    with suppress(InputError):
        return read_text(path)
    return ""


def _numbers_in(path: Path) -> list[int]:
    return [int(found[2]) for found in _NUMBER.finditer(_text(path))]


def _read(path: Path, folder: Path) -> OwnFile:
    """Reads a file. A comment, which a form would lose, is a `#` that is not in its data."""
    text = _text(path)
    with suppress(InputError):
        document = read_yaml(path)
        match document.data:
            case {"riddles": list(written), **others}:
                entries = tuple(entry for entry in written if not schema_faults(entry, "riddle"))
                is_alone = len(written) == len(entries) == 1 and not others
                is_whole = document.problems == document.lost_commands and text.count("#") == repr(written).count("#")
                return OwnFile(path, _slug(path, folder), hash_of(text), entries, is_alone and is_whole)
    return OwnFile(path, _slug(path, folder), hash_of(text))
