"""A bank from its files, or from the cache when none of them has changed."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from jeux.core.files.cache import cache_key, recall_object, remember_object
from jeux.core.messages import msg
from jeux.core.problems import Problem, in_file_order
from jeux.riddles.model import Bank, Riddle
from jeux.riddles.proving import prove_riddles
from jeux.riddles.sources import OwnBank, edition_of, files_of, is_shipped, shipped_creatures, worth_reading

__all__ = ["LoadedBank", "load_bank"]


@dataclass(frozen=True)
class LoadedBank:
    """`bank` holds whatever could be read, even when there are problems. `edition` changes with any of its files.

    `quests` are the files among them that belong to the adventure, and were passed over. A problem in the `own`
    folder stops nothing: it is one of the `refusals` and is repeated as a warning, and its riddle is `left_out`.
    """

    bank: Bank
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    edition: str
    quests: tuple[Path, ...] = ()
    own: tuple[Path, ...] = ()
    left_out: tuple[Riddle, ...] = ()
    refusals: tuple[Problem, ...] = ()

    def is_own(self, file: str | None) -> bool:
        return any(Path(file or "").is_relative_to(folder) for folder in self.own)

    def with_problems(self, problems: Collection[Problem]) -> "LoadedBank":
        """The same bank with these problems too, less any of the teacher's own riddles that they refuse."""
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
        from jeux.core.yaml_files import read_yaml

        entries = (entry for file in dict.fromkeys(files) for entry in read_yaml(file).data.get("riddles", ()))
        headings = sorted(Heading(int(each["number"]), int(each["level"]), each["strand"]) for each in entries)
        remember_object(key, headings)
    return list(headings)


def load_bank(banks: Iterable[str | Path] = (), *, shipped: Collection[int] | None = None) -> LoadedBank:
    """Each bank is a file, a folder or the word `builtin`. The shipped creatures serve when none has any.

    Of the shipped riddles, which are known to be sound, it reads only the numbers in `shipped`, if that is given.
    """
    banks = tuple(banks)
    files, own = files_of(banks), tuple(Path(bank) for bank in banks if isinstance(bank, OwnBank))
    edition = edition_of(files)
    key = f"bank {edition} {own!a} {None if shipped is None else sorted(shipped)}"
    loaded: LoadedBank | None = recall_object(key)
    if loaded is None:
        loaded, has_pictures = _read(files, edition, shipped)
        if (later := edition_of(files)) != edition:  # a file was saved meanwhile, so this may be neither edition
            return _sifted(replace(loaded, edition=edition + later), own)
        if has_pictures:  # the result rests on picture files too, so it is not kept, and what follows is kept apart
            figures = (ascii(riddle.figure) for riddle in loaded.bank.riddles)
            return _sifted(replace(loaded, edition=cache_key(edition, *figures)), own)
        remember_object(key, loaded := _sifted(loaded, own))
    return loaded


def _sifted(loaded: LoadedBank, own: tuple[Path, ...]) -> LoadedBank:
    """Prove the teacher's own riddles at once, so that those which `check` refuses are gone before any is dealt."""
    if not own:
        return loaded
    sound = replace(loaded, problems=(), own=own)
    hers = [riddle for riddle in loaded.bank.riddles if sound.is_own(riddle.source.file)]
    return sound.with_problems(in_file_order((*loaded.problems, *prove_riddles(hers, loaded.edition).problems)))


def _read(files: list[Path | Problem], edition: str, shipped: Collection[int] | None) -> tuple[LoadedBank, bool]:
    """The bank, and whether it names any picture file."""
    from jeux.riddles.reader import BankReader  # YAML and the schemas are slow to import

    reader = BankReader(shipped)
    for file in worth_reading(files, shipped):
        reader.read(file)
    if not reader.creatures:
        reader.taken["creatures"].clear()
        reader.read(shipped_creatures())
    bank = Bank(
        tuple(sorted(reader.riddles, key=lambda riddle: riddle.number)),
        tuple(sorted(reader.creatures, key=lambda creature: creature.number)),
    )
    problems, warnings = in_file_order(reader.problems), in_file_order(reader.warnings)
    return LoadedBank(bank, problems, warnings, edition, tuple(reader.quests)), reader.has_pictures
