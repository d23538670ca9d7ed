"""Validate a bank and prove its keys; validate the quests that stand beside it."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from jeux.bank.batches import in_batch
from jeux.bank.loading import LoadedBank, load_bank
from jeux.bank.model import LEVELS, Bank
from jeux.bank.proving import has_verdicts, prove_riddles
from jeux.bank.sources import BUILTIN, edition_of, files_of, shipped_numbers
from jeux.problems import InputError, Problem, in_file_order
from jeux.proof import Status

if TYPE_CHECKING:  # a kit, a marking or a token game needs none of the adventure
    from jeux.adventure.world import Quest

__all__ = ["Checked", "check_bank"]


@dataclass(frozen=True)
class Checked:
    """`statuses` is by riddle number. A riddle that could not be read has a problem and no status.

    `quests` are the sound ones, by file.
    """

    bank: Bank
    statuses: Mapping[int, Status]
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    quests: Mapping[Path, "Quest"] = field(default_factory=dict)


def check_bank(banks: Iterable[str | Path] = (), *, batch: str | None = None, strict: bool = False) -> Checked:
    """The shipped quests are checked with the shipped riddles."""
    banks = tuple(banks) or (BUILTIN,)
    is_all_the_shipped = banks == (BUILTIN,) and not batch
    if is_all_the_shipped and (os.cpu_count() or 1) > 1 and not has_verdicts(edition_of(files_of(banks))):
        from jeux.actions.other_core import side_by_side

        side_by_side(_read_the_shipped, _prove_the_hardest)  # both leave their results in the cache
    loaded = load_bank(banks)
    return _with_quests(prove_bank(in_batch(loaded, batch), strict=strict), loaded.quests, shipped=BUILTIN in banks)


def _read_the_shipped() -> None:
    load_bank()


def _prove_the_hardest() -> None:
    prove_bank(load_bank(shipped=shipped_numbers([max(LEVELS)])))


def _with_quests(checked: Checked, files: Iterable[Path], *, shipped: bool) -> Checked:
    from jeux.actions.adventure.quests import check_quest, shipped_quest_files

    problems, warnings, quests = checked.problems, checked.warnings, {}
    for file in [*(shipped_quest_files().values() if shipped else ()), *files]:
        try:
            loaded = check_quest(file)
        except InputError as error:
            problems, warnings = problems + error.problems, warnings + error.warnings
        else:
            quests[file], warnings = loaded.world.quest, warnings + loaded.warnings
    return replace(checked, problems=in_file_order(problems), warnings=tuple(dict.fromkeys(warnings)), quests=quests)


def prove_bank(loaded: LoadedBank, *, strict: bool = False) -> Checked:
    proving = prove_riddles(loaded.bank.riddles, loaded.edition, strict=strict)
    return Checked(loaded.bank, proving.statuses, in_file_order(loaded.problems + proving.problems), loaded.warnings)
