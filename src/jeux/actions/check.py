"""This module checks a bank, proves its keys, and checks the quests that stand beside it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from jeux.actions.banks import ProvedBank, prove_bank
from jeux.actions.quests import check_quest, shipped_quest_files
from jeux.core.problems import InputError, Problem, in_file_order
from jeux.core.workers import usable_cores, worker_pool
from jeux.games.adventure.world import Quest
from jeux.riddles.bank_files import BUILTIN, with_own_bank
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank, open_bank


@dataclass(frozen=True)
class Checked(ProvedBank):
    """A checked bank also has the sound `quests` that stand among its riddles, by file."""

    quests: Mapping[Path, Quest]


class _Quests(NamedTuple):
    sound: dict[Path, Quest]
    problems: list[Problem]
    warnings: list[Problem]


def check_bank(
    banks: Iterable[str | Path] = (), *, batch: str | None = None, strict: bool = False, keep_riddles: bool = True
) -> Checked:
    """Checks these files or folders, or else all that is shipped and the teacher's own riddles.

    Problems are returned, not raised. A riddle of hers that other actions only leave out is one.
    Without `keep_riddles` the result has their statuses alone, which is quicker, since a worker sends back no riddle.
    """
    named = tuple(banks)
    banks = named or tuple(with_own_bank())
    loaded = open_bank(banks)
    said = {(each.file, each.line, each.fix.template) for each in loaded.refusals}
    others = tuple(each for each in loaded.warnings if (each.file, each.line, each.fix.template) not in said)
    loaded = replace(loaded, own=(), problems=(*loaded.problems, *loaded.refusals), warnings=others)
    prove = partial(_proved, batch=batch, strict=strict, keep_riddles=keep_riddles)
    if named in ((), (BUILTIN,)) and usable_cores() > 1:
        quests, proved = _checked_on_two_cores(loaded, prove)
    else:
        quests, proved = _check_quests(loaded.quests, shipped=BUILTIN in banks), prove(loaded)
    problems = in_file_order((*proved.problems, *quests.problems))
    warnings = tuple(dict.fromkeys((*proved.warnings, *quests.warnings)))
    return Checked(proved.bank, proved.statuses, problems, warnings, quests.sound)


def quest_warnings(loaded: LoadedBank) -> list[Problem]:
    """Returns what `check` warns of in the quests that stand among these riddles."""
    return _check_quests(loaded.quests, shipped=False).warnings


def _proved(loaded: LoadedBank, batch: str | None, *, strict: bool, keep_riddles: bool) -> ProvedBank:
    proved = prove_bank(in_batch(loaded, batch), strict=strict)
    return proved if keep_riddles else replace(proved, bank=replace(proved.bank, riddles=()))


def _checked_on_two_cores(loaded: LoadedBank, prove: Callable[[LoadedBank], ProvedBank]) -> tuple[_Quests, ProvedBank]:
    """Has a worker read, draw and prove every other file of the shipped riddles, while this process does the rest."""
    files = [tuple(riddles) for _, riddles in groupby(loaded.unread, lambda riddle: riddle.source.file)]
    ours, theirs = (replace(loaded, unread=tuple(chain(*files[first::2]))) for first in (0, 1))
    theirs = replace(theirs, bank=replace(theirs.bank, riddles=()))
    with worker_pool(1) as workers:
        call = workers.submit(prove, theirs)
        quests = _check_quests(loaded.quests, shipped=True)
        one, other = prove(ours), call.result()
    riddles = sorted((*one.bank.riddles, *other.bank.riddles), key=attrgetter("number"))
    return quests, ProvedBank(
        replace(one.bank, riddles=tuple(riddles)),
        dict(sorted({**one.statuses, **other.statuses}.items())),
        tuple(dict.fromkeys((*one.problems, *other.problems))),
        in_file_order((*one.warnings, *other.warnings)),
    )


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
