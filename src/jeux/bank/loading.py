"""A bank from its files, or from the cache when none of them has changed."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from jeux.bank.illustration import Illustration
from jeux.bank.model import Bank
from jeux.bank.sources import edition_of, files_of, is_shipped, shipped_creatures, worth_reading
from jeux.files.cache import cache_key, recall_object, remember_object
from jeux.problems import Problem, in_file_order

__all__ = ["LoadedBank", "load_bank"]


@dataclass(frozen=True)
class LoadedBank:
    """`bank` holds whatever could be read, even when there are problems. `edition` changes with any of its files.

    `quests` are the files among them that belong to the adventure, and were passed over.
    """

    bank: Bank
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    edition: str
    quests: tuple[Path, ...] = ()


class Heading(NamedTuple):
    """Enough of a riddle to choose it."""

    number: int
    level: int
    strand: str


def shipped_headings(banks: Iterable[str | Path] = ()) -> list[Heading]:
    """Of the shipped riddles, if they are among these banks. It is much quicker than reading them."""
    files = [file for file in files_of(banks) if isinstance(file, Path) and is_shipped(file)]
    key = f"headings {edition_of(files)}"
    if (headings := recall_object(key)) is None:
        from jeux.files.yaml_document import read_yaml

        entries = (entry for file in dict.fromkeys(files) for entry in read_yaml(file).data.get("riddles", ()))
        headings = sorted(Heading(int(each["number"]), int(each["level"]), each["strand"]) for each in entries)
        remember_object(key, headings)
    return list(headings)


def load_bank(banks: Iterable[str | Path] = (), *, shipped: Collection[int] | None = None) -> LoadedBank:
    """Each bank is a file, a folder or the word `builtin`. The shipped creatures serve when none has any.

    Of the shipped riddles, which are known to be sound, it reads only the numbers in `shipped`, if that is given.
    """
    files = files_of(banks)
    edition = edition_of(files)
    key = f"bank {edition} {None if shipped is None else sorted(shipped)}"
    loaded: LoadedBank | None = recall_object(key)
    if loaded is None:
        loaded = _read(files, edition, shipped)
        if (later := edition_of(files)) != edition:  # a file was saved meanwhile, so this may be neither edition
            return replace(loaded, edition=edition + later)
        if loaded.problems or any(isinstance(riddle.figure, Illustration) for riddle in loaded.bank.riddles):
            # The result rests on picture files too, so it is not kept, and what follows from it is kept apart.
            return replace(
                loaded, edition=cache_key(edition, *(ascii(riddle.figure) for riddle in loaded.bank.riddles))
            )
        remember_object(key, loaded)
    return loaded


def _read(files: list[Path | Problem], edition: str, shipped: Collection[int] | None) -> LoadedBank:
    from jeux.bank.reader import BankReader  # YAML and the schemas are slow to import

    reader = BankReader(shipped)
    for file in worth_reading(files, shipped):
        reader.read(file)
    if not reader.taken["creatures"]:
        reader.read(shipped_creatures())
    bank = Bank(
        tuple(sorted(reader.riddles, key=lambda riddle: riddle.number)),
        tuple(sorted(reader.creatures, key=lambda creature: creature.number)),
    )
    return LoadedBank(
        bank, in_file_order(reader.problems), in_file_order(reader.warnings), edition, tuple(reader.quests)
    )
