"""Validate a bank and prove its keys."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from jeux.bank.batches import in_batch
from jeux.bank.loading import LoadedBank, load_bank
from jeux.bank.model import Bank
from jeux.bank.proving import prove_riddles
from jeux.messages import msg
from jeux.problems import Problem, in_file_order
from jeux.proof import Status

__all__ = ["Checked", "check_bank"]


@dataclass(frozen=True)
class Checked:
    """`statuses` is by riddle number. A riddle that could not be read has a problem and no status."""

    bank: Bank
    statuses: Mapping[int, Status]
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]


def check_bank(banks: Iterable[str | Path] = (), *, batch: str | None = None, strict: bool = False) -> Checked:
    return prove_bank(in_batch(load_bank(banks), batch), strict=strict)


def prove_bank(loaded: LoadedBank, *, strict: bool = False) -> Checked:
    proving = prove_riddles(loaded.bank.riddles, loaded.edition, strict=strict)
    return Checked(loaded.bank, proving.statuses, in_file_order(loaded.problems + proving.problems), loaded.warnings)


def empty_levels(bank: Bank, levels: Collection[int]) -> tuple[Problem, ...]:
    if not bank.riddles:
        fix = msg("Add some, or add “--bank builtin” to use the shipped ones.")
        return (Problem(msg("The bank has no riddles."), fix),)
    fix = msg("Choose among: {choices}.", choices=bank.levels)
    missing = sorted(set(levels) - set(bank.levels))
    return tuple(Problem(msg("The bank has no riddle of level {level}.", level=level), fix) for level in missing)
