"""Validate a bank and prove its keys; validate the quests that stand beside it."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from jeux.core.other_core import OtherCore, has_other_core
from jeux.core.problems import InputError, Problem, in_file_order
from jeux.proof import Status
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank, load_bank
from jeux.riddles.model import LEVELS, Bank
from jeux.riddles.proving import Proving, has_verdicts, prove_riddles
from jeux.riddles.sources import BUILTIN, edition_of, files_of, shipped_numbers

if TYPE_CHECKING:  # a kit, a marking or a token game needs none of the adventure
    from jeux.games.adventure.world import Quest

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


class _Quests(NamedTuple):
    sound: dict[Path, "Quest"]
    problems: list[Problem]
    warnings: list[Problem]


def check_bank(banks: Iterable[str | Path] = (), *, batch: str | None = None, strict: bool = False) -> Checked:
    """The shipped quests are checked with the shipped riddles."""
    banks = tuple(banks) or (BUILTIN,)
    if banks == (BUILTIN,) and not batch and has_other_core() and not has_verdicts(edition_of(files_of(banks))):
        return _check_the_shipped(strict)
    loaded = load_bank(banks)
    checked = prove_bank(in_batch(loaded, batch), strict=strict)
    return _joined(checked, _check_quests(loaded.quests, shipped=BUILTIN in banks))


def _check_the_shipped(strict: bool) -> Checked:
    """The other core proves all, and so alone loads SymPy. It begins with the hardest level, which it reads itself."""
    with closing(OtherCore()) as other_core:
        loaded, hardest = other_core.meanwhile(load_bank, partial(_prove_the_hardest, strict))
        others = [replace(riddle, figure=None) for riddle in loaded.bank.riddles if riddle.level != max(LEVELS)]
        quests, rest = other_core.meanwhile(
            partial(_check_quests, loaded.quests, shipped=True),
            partial(prove_riddles, others, loaded.edition, strict=strict),
        )
    return _joined(_checked(loaded, rest, hardest), quests)


def _prove_the_hardest(strict: bool) -> Proving:
    loaded = load_bank(shipped=shipped_numbers([max(LEVELS)]))
    return prove_riddles(loaded.bank.riddles, loaded.edition, strict=strict)


def quest_warnings(loaded: LoadedBank) -> list[Problem]:
    """What `check` warns of in the quests that stand among these riddles."""
    return _check_quests(loaded.quests, shipped=False).warnings if loaded.quests else []


def _check_quests(files: Iterable[Path], *, shipped: bool) -> _Quests:
    from jeux.actions.quests import check_quest, shipped_quest_files

    quests = _Quests({}, [], [])
    for file in [*(shipped_quest_files().values() if shipped else ()), *files]:
        try:
            loaded = check_quest(file)
        except InputError as error:
            quests.problems.extend(error.problems)
            quests.warnings.extend(error.warnings)
        else:
            quests.sound[file] = loaded.world.quest
            quests.warnings.extend(loaded.warnings)
    return quests


def _joined(checked: Checked, quests: _Quests) -> Checked:
    problems = in_file_order((*checked.problems, *quests.problems))
    warnings = tuple(dict.fromkeys((*checked.warnings, *quests.warnings)))
    return replace(checked, problems=problems, warnings=warnings, quests=quests.sound)


def prove_bank(loaded: LoadedBank, *, strict: bool = False) -> Checked:
    return _checked(loaded, prove_riddles(loaded.bank.riddles, loaded.edition, strict=strict))


def _checked(loaded: LoadedBank, *provings: Proving) -> Checked:
    statuses = {number: status for proving in provings for number, status in proving.statuses.items()}
    problems = (*loaded.problems, *(problem for proving in provings for problem in proving.problems))
    return Checked(loaded.bank, statuses, in_file_order(problems), loaded.warnings)
