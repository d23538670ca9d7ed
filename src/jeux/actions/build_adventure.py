"""This module checks some quests, then prints all that one table needs to play them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jeux.actions.build import KitFile, OnProgress, print_with_progress, save
from jeux.actions.quests import LoadedQuest, check_quest, shipped_quest_files
from jeux.core.problems import InputError, Problem
from jeux.games.adventure.world import World
from jeux.printing.documents.adventure import ADVENTURE
from jeux.printing.options import PrintOptions


@dataclass(frozen=True)
class AdventureKit:
    """The adventure's kit lists its files, and the worlds of the quests that they serve."""

    files: tuple[KitFile, ...]
    worlds: tuple[World, ...]
    warnings: tuple[Problem, ...]


def build_adventure(
    out: Path,
    options: PrintOptions,
    quests: Sequence[int | str | Path] = (),
    progress: OnProgress = lambda step, share: None,
) -> AdventureKit:
    """Writes every PDF or, raising `InputError`, none. Each quest is a number or a file; with none, all the shipped."""
    loaded = _load(quests or list(shipped_quest_files()))
    worlds = tuple(each.world for each in loaded)
    files = save(print_with_progress(ADVENTURE.draft(worlds, options), options, progress), out)
    return AdventureKit(files, worlds, tuple(warning for each in loaded for warning in each.warnings))


def _load(quests: Sequence[int | str | Path]) -> list[LoadedQuest]:
    """Loads each quest once, however often it is named, or raises the problems of them all."""
    loaded: list[LoadedQuest] = []
    problems: list[Problem] = []
    for which in quests:
        try:
            quest = check_quest(which)
        except InputError as error:
            problems += [problem for problem in error.problems if problem not in problems]
        else:
            loaded += [quest] if all(quest.world != other.world for other in loaded) else []
    if problems:
        raise InputError(*problems)
    return loaded
