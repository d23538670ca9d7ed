"""This module checks a bank, proves its keys, and checks the quests that stand beside it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from jeux.actions.banks import ProvedBank, prove_bank
from jeux.actions.quests import check_quest, shipped_quest_files
from jeux.core.problems import InputError, Problem, in_file_order
from jeux.core.workers import usable_cores, worker_pool
from jeux.games.adventure.world import Quest
from jeux.riddles.bank import LEVELS
from jeux.riddles.bank_files import BUILTIN, files_of, shipped_numbers, version_of
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank, load_bank
from jeux.riddles.proving import Proving, has_proofs_cached, prove_riddles


@dataclass(frozen=True)
class Checked(ProvedBank):
    """A checked bank also has the sound `quests` that stand among its riddles, by file."""

    quests: Mapping[Path, Quest]


class _Quests(NamedTuple):
    sound: dict[Path, Quest]
    problems: list[Problem]
    warnings: list[Problem]


def check_bank(banks: Iterable[str | Path] = (), *, batch: str | None = None, strict: bool = False) -> Checked:
    """Checks these files or folders, or else the shipped riddles and quests. Problems are returned, not raised."""
    banks = tuple(banks) or (BUILTIN,)
    if banks == (BUILTIN,) and not batch and usable_cores() > 1 and not has_proofs_cached(version_of(files_of(banks))):
        return _check_the_shipped(strict)
    loaded = load_bank(banks)
    proved = prove_bank(in_batch(loaded, batch), strict=strict)
    return _joined(proved, _check_quests(loaded.quests, shipped=BUILTIN in banks))


def quest_warnings(loaded: LoadedBank) -> list[Problem]:
    """Returns what `check` warns of in the quests that stand among these riddles."""
    return _check_quests(loaded.quests, shipped=False).warnings


def _check_the_shipped(strict: bool) -> Checked:
    """Checks the shipped bank. A worker proves all, so it alone loads SymPy; it reads the hardest level itself."""
    with worker_pool(1) as workers:
        first = workers.submit(_prove_the_hardest, strict)
        loaded = load_bank()
        others = [replace(riddle, figure=None) for riddle in loaded.bank.riddles if riddle.level != max(LEVELS)]
        second = workers.submit(prove_riddles, others, loaded.version, strict=strict)
        quests = _check_quests(loaded.quests, shipped=True)
        hardest, rest = first.result(), second.result()
    problems = (*loaded.problems, *rest.problems, *hardest.problems)
    return _joined(ProvedBank(loaded.bank, {**rest.statuses, **hardest.statuses}, problems, loaded.warnings), quests)


def _prove_the_hardest(strict: bool) -> Proving:
    loaded = load_bank(shipped=shipped_numbers([max(LEVELS)]))
    return prove_riddles(loaded.bank.riddles, loaded.version, strict=strict)


def _check_quests(files: Iterable[Path], *, shipped: bool) -> _Quests:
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


def _joined(proved: ProvedBank, quests: _Quests) -> Checked:
    problems = in_file_order((*proved.problems, *quests.problems))
    warnings = tuple(dict.fromkeys((*proved.warnings, *quests.warnings)))
    return Checked(proved.bank, proved.statuses, problems, warnings, quests.sound)
