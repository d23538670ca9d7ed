"""This module checks a bank, proves its keys, and checks the quests that stand beside it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from jeux.actions.banks import ProvedBank, prove_bank
from jeux.actions.quests import check_quest, shipped_quest_files
from jeux.core.problems import InputError, Problem, in_file_order
from jeux.core.workers import PendingCall, usable_cores, worker_pool
from jeux.games.adventure.world import Quest
from jeux.riddles.bank import Riddle
from jeux.riddles.bank_files import BUILTIN, files_of, version_of
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank, OnRead, open_bank
from jeux.riddles.proving import Proving, prove_riddles

_RIDDLES_A_CALL = 16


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
    is_shared = banks == (BUILTIN,) and not batch and usable_cores() > 1
    with _proving_meanwhile() if is_shared else nullcontext(lambda riddles: None) as on_read:
        loaded = open_bank(banks)
        loaded = loaded.reading(loaded.known, on_read)
        quests = _check_quests(loaded.quests, shipped=BUILTIN in banks)
    proved = prove_bank(in_batch(loaded, batch), strict=strict)
    problems = in_file_order((*proved.problems, *quests.problems))
    warnings = tuple(dict.fromkeys((*proved.warnings, *quests.warnings)))
    return Checked(proved.bank, proved.statuses, problems, warnings, quests.sound)


def quest_warnings(loaded: LoadedBank) -> list[Problem]:
    """Returns what `check` warns of in the quests that stand among these riddles."""
    return _check_quests(loaded.quests, shipped=False).warnings


@contextmanager
def _proving_meanwhile() -> Iterator[OnRead]:
    """Has a worker prove the shipped riddles as they are read. It leaves its conclusions in the cache."""
    version, calls = version_of(files_of([BUILTIN])), list[PendingCall[Proving]]()

    def hand_over(riddles: Sequence[Riddle]) -> None:
        while len(some := riddles[len(calls) * _RIDDLES_A_CALL :][:_RIDDLES_A_CALL]) == _RIDDLES_A_CALL:
            calls.append(workers.submit(prove_riddles, [replace(each, figure=None) for each in some], version))

    with worker_pool(1) as workers:
        yield hand_over
        for call in calls:
            call.result()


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
