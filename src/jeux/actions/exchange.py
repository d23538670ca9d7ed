"""Teachers pass riddles to each other in one file: a zip of `riddles.yaml` and its pictures.

No name in a received file is used as a path. Each riddle is checked as a build would, then stored under a name of ours.
"""

import json
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from jeux.actions.banks import all_cards, own_bank_folder, set_aside_folder
from jeux.actions.new import bank_text, free_numbers
from jeux.actions.own_bank import (
    changing,
    files_in,
    own_files,
    picture_of,
    stored_picture,
    used_numbers,
    with_its_picture,
)
from jeux.core.cache import hash_of
from jeux.core.disk import explained, refuse_to_overwrite, require_ending, write_together
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import FaultError, InputError, Problem
from jeux.core.schemas import schema_faults
from jeux.core.text import MAX_FILE_BYTES, read_bytes
from jeux.core.yaml_files import read_yaml
from jeux.figures.illustration import MAX_PICTURE_BYTES
from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.options import PrintOptions
from jeux.printing.previews import overflows
from jeux.riddles.bank_files import ENDINGS, STORED_PICTURE
from jeux.riddles.form import Entry
from jeux.riddles.loading import open_bank
from jeux.riddles.proving import prove_riddles

ENDING = ".enigmes"
USUAL_NAME = f"mes-enigmes{ENDING}"
MAX_BYTES = 50 * 2**20
MAX_RIDDLES = 200

_RIDDLES = "riddles.yaml"
_RECEIVED = "received.json"
_ASK_AGAIN = msg("Nothing is added. Ask for the file again, as “Send” or “jeux send” writes it.")


@dataclass(frozen=True)
class Parcel:
    """A parcel is the `content` of a file to send, with the numbers of its riddles. `warnings` name those left out."""

    content: bytes
    numbers: tuple[int, ...]
    warnings: tuple[Problem, ...]


@dataclass(frozen=True)
class Received:
    """These riddles were `added`, or were `known` already: each has her number, by the one it came with.

    `removed` are her numbers of the known ones that she has taken out of her bank.
    """

    added: dict[int, int]
    known: dict[int, int]
    removed: tuple[int, ...]

    def summary(self) -> Iterator[Message]:
        """Yields what to tell the teacher."""
        if numbers := tuple(self.added.values()):
            yield plural("Riddle {numbers} is added.", "Riddles {numbers} are added.", len(numbers), numbers=numbers)
        if changes := tuple(f"{old} → {new}" for old, new in self.added.items() if old != new):
            yield msg("Numbers that were taken have changed: {changes}.", changes=changes)
        if numbers := tuple(dict.fromkeys(self.known.values())):
            yield plural(
                "You already had riddle {numbers}.", "You already had riddles {numbers}.", len(numbers), numbers=numbers
            )
        if self.removed:
            yield msg("The page Écrire can restore what you removed: {numbers}.", numbers=self.removed)


def pack_riddles(numbers: Collection[int] = ()) -> Parcel:
    """Packs these riddles of her own bank, or all those that are sound."""
    entries, pictures, faulty = [], dict[str, bytes](), []
    for listed in own_files(()):
        problems = [each for each in listed.problems if not numbers or each.riddle in (None, *numbers)]
        sound = {riddle.number for riddle in listed.riddles} - {each.riddle for each in listed.problems}
        faulty += [replace(each, cause=msg("Left out. {cause}", cause=each.cause)) for each in problems]
        for written in listed.file.entries:
            if (number := int(written["number"])) in sound and (not numbers or number in numbers):
                entry, picture = with_its_picture(written, listed.file.path.parent)
                entries.append(entry)
                pictures |= picture
    packed = tuple(sorted(int(entry["number"]) for entry in entries))
    if missing := tuple(number for number in numbers if number not in packed):
        cause = msg("These are not among your own sound riddles: {numbers}.", numbers=missing[:10])
        raise InputError(Problem(cause, msg("The page Écrire lists yours.")), warnings=faulty)
    if not entries:
        cause = msg("You have no riddle of your own to send.")
        raise InputError(Problem(cause, msg("Write one on the page Écrire.")), warnings=faulty)
    text = bank_text(*sorted(entries, key=lambda entry: int(entry["number"]))).encode()
    with ZipFile(zipped := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in {_RIDDLES: text, **pictures}.items():
            archive.writestr(name, content)
    _refuse_too_much(len(entries), max(zipped.tell(), len(text) + sum(map(len, pictures.values()))))
    return Parcel(zipped.getvalue(), packed, tuple(faulty))


def send_riddles(path: Path, numbers: Collection[int] = ()) -> Parcel:
    """Writes these riddles of her own bank, or all, in a new file."""
    require_ending(path, (ENDING, ".zip"))
    refuse_to_overwrite(path)
    parcel = pack_riddles(numbers)
    write_together({path: parcel.content})
    return parcel


def receive_riddles(path: Path, banks: Sequence[str | Path] = ()) -> Received:
    """Adds to her bank the riddles of a sent file or a YAML bank that she does not have yet: all of them, or none."""
    with explained(None), TemporaryDirectory(prefix="jeux-") as temporary:
        try:
            entries, pictures = _unpack(path, Path(temporary))
            _check(entries, pictures, Path(temporary))
        except InputError as error:
            is_ours = path.suffix.lower() not in ENDINGS
            placed = (replace(p, file=str(path), line=None if is_ours or p.riddle else p.line) for p in error.problems)
            raise InputError(*placed) from None
    with changing():
        return _store(entries, pictures, banks)


def _unpack(path: Path, folder: Path) -> tuple[list[dict[str, Any]], dict[str, bytes]]:
    content = read_bytes(path, MAX_BYTES)
    if not content.startswith(b"PK"):
        if path.suffix.lower() not in ENDINGS:
            raise _refusal(msg("This is not a file of riddles."))
        return _with_pictures(_entries(path), None)
    try:
        with ZipFile(BytesIO(content)) as archive:
            _refuse_too_much(0, sum(member.file_size for member in archive.infolist()))
            if _RIDDLES not in archive.namelist():
                raise _refusal(msg("This is not a file of riddles."))
            (folder / _RIDDLES).write_bytes(_member(archive, _RIDDLES, MAX_FILE_BYTES))
            return _with_pictures(_entries(folder / _RIDDLES), archive)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise _refusal(msg("This file is damaged, or incomplete.")) from error


def _member(archive: ZipFile, name: str, limit: int) -> bytes:
    member = archive.getinfo(name)
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or member.file_size > limit:
        raise ValueError(name)
    with archive.open(member) as content:
        return content.read(limit)


def _entries(path: Path) -> list[dict[str, Any]]:
    document = read_yaml(path)
    entries = document.data.get("riddles") if isinstance(document.data, dict) else None
    if not entries or not isinstance(entries, list):
        raise _refusal(msg("This is not a file of riddles."))
    _refuse_too_much(len(entries), 0)
    faults = (f.under("riddles", rank) for rank, entry in enumerate(entries) for f in schema_faults(entry, "riddle"))
    if problems := [*document.problems, *map(document.place, faults)]:
        raise InputError(*problems)
    return entries


def _with_pictures(
    entries: list[dict[str, Any]], archive: ZipFile | None
) -> tuple[list[dict[str, Any]], dict[str, bytes]]:
    """Returns the entries and their pictures, which are made bare again and named by us."""
    stored: dict[str, tuple[str, bytes]] = {}
    for entry in entries:
        if not (file := picture_of(entry)):
            continue
        number = int(entry["number"])
        if not (archive and STORED_PICTURE.fullmatch(file) and file in archive.namelist()):
            raise InputError(Problem(msg("Its picture is not in the file."), _ASK_AGAIN, riddle=number))
        try:
            if file not in stored:
                stored[file] = stored_picture(_member(archive, file, MAX_PICTURE_BYTES), is_svg=file.endswith(".svg"))
        except FaultError as error:
            raise InputError(Problem(error.faults[0].cause, _ASK_AGAIN, riddle=number)) from None
        _refuse_too_much(0, sum(len(content) for _, content in stored.values()))
        entry["figure"]["file"] = stored[file][0]
    return entries, dict(stored.values())


def _check(entries: Sequence[dict[str, Any]], pictures: dict[str, bytes], folder: Path) -> None:
    """Refuses the file at its first riddle that cannot be read or proved, so that a bad one is refused quickly."""
    write_together({folder / name: content for name, content in pictures.items()})
    if len({int(entry["number"]) for entry in entries}) < len(entries):
        raise _refusal(msg("Two of its riddles have the same number."))
    banks = []
    for entry in entries:
        (file := folder / f"{int(entry['number'])}.yaml").write_bytes(bank_text(entry).encode())
        loaded = open_bank([file])
        if problems := loaded.problems or prove_riddles(loaded.bank.riddles, loaded.version).problems:
            raise InputError(*(replace(problem, fix=_ASK_AGAIN) for problem in problems))
        banks.append(loaded.bank)
    cards = [card for bank in banks for card in all_cards(bank)]
    for level in sorted({card.front.level for card in cards}):
        document = riddle_cards([card for card in cards if card.front.level == level], level, PrintOptions())
        if problems := document.problems or overflows(document):
            raise InputError(*(replace(problem, fix=_ASK_AGAIN) for problem in problems))


def _store(entries: Sequence[dict[str, Any]], pictures: dict[str, bytes], banks: Sequence[str | Path]) -> Received:
    """Stores the new riddles. Each is noted as it came, so that it is still known once she has edited it."""
    folder, used, noted = own_bank_folder(), used_numbers(banks), _noted_receipts()
    removed, present = (_fingerprints(each) for each in (set_aside_folder(), folder))
    hers = {*removed.values(), *present.values()}
    had = removed | {mark: number for mark, number in noted.items() if number in hers} | present
    free = free_numbers(None, {*used, *(int(entry["number"]) for entry in entries)})
    added, known, files = {}, {}, {}
    for entry in entries:
        number, mark = int(entry["number"]), _fingerprint(entry)
        if mark in had:
            known[number] = had[mark]
            continue
        added[number] = had[mark] = noted[mark] = next(free) if number in used else number
        if picture := picture_of(entry):
            files[folder / picture] = pictures[picture]
        files[folder / f"{added[number]}.yaml"] = bank_text({**entry, "number": str(added[number])}).encode()
    if files:
        write_together({**files, folder / _RECEIVED: json.dumps(noted).encode()})
    return Received(added, known, tuple(sorted({*known.values()} - {*present.values(), *added.values()})))


def _noted_receipts() -> dict[str, int]:
    with suppress(InputError, ValueError, TypeError, AttributeError):
        return {mark: int(number) for mark, number in json.loads(read_bytes(own_bank_folder() / _RECEIVED)).items()}
    return {}


def _fingerprints(folder: Path) -> dict[str, int]:
    """Returns the number of each riddle of a folder, by the fingerprint that it would have once it is sent."""
    found = {}
    for file in files_in(folder):
        for entry in file.entries:
            sent, picture = entry, picture_of(entry)
            with suppress(InputError):
                if picture and not STORED_PICTURE.fullmatch(picture):
                    sent = with_its_picture(entry, file.path.parent)[0]
            found[_fingerprint(sent)] = int(entry["number"])
    return found


def _fingerprint(entry: Entry) -> str:
    return hash_of(json.dumps({**entry, "number": ""}, sort_keys=True))


def _refuse_too_much(riddles: int, size: int) -> None:
    if riddles > MAX_RIDDLES or size > MAX_BYTES:
        cause = msg(
            "One file holds at most {count} riddles and {size} MiB.", count=MAX_RIDDLES, size=MAX_BYTES // 2**20
        )
        raise InputError(Problem(cause, msg("Split it into several files.")))


def _refusal(cause: Message) -> InputError:
    return InputError(Problem(cause, _ASK_AGAIN))
