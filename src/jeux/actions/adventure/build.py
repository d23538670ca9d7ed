"""Check some quests, then print all that they need."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from jeux.actions.build import KitFile, save
from jeux.actions.quests import LoadedQuest, check_quest, shipped_quest_files
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem
from jeux.games.adventure.world import Quest, World
from jeux.printing.adventure.aid import player_aid
from jeux.printing.adventure.board import boards
from jeux.printing.adventure.cards import event_cards, story_cards
from jeux.printing.adventure.figures import figures
from jeux.printing.adventure.heroes import hero_sheets
from jeux.printing.adventure.rules import rules_booklet
from jeux.printing.adventure.setups import setup_sheets
from jeux.printing.adventure.tokens import tokens
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document, print_documents

__all__ = ["AdventureKit", "build_adventure"]


@dataclass(frozen=True)
class AdventureKit:
    files: tuple[KitFile, ...]
    worlds: tuple[World, ...]
    warnings: tuple[Problem, ...]


def build_adventure(
    out: Path,
    options: PrintOptions,
    quests: Sequence[int | str | Path] = (),
    progress: Callable[[Message, float], None] = lambda step, share: None,
) -> AdventureKit:
    """Writes every PDF or, raising `InputError`, none. Each quest is a number or a file; with none, all the shipped."""
    step = msg("Laying out the pages")
    loaded = _load(quests or list(shipped_quest_files()))
    progress(step, 0)
    worlds = tuple(each.world for each in loaded)
    documents = list(_documents(worlds, options))
    shares = iter(range(1, len(documents) + 1))
    printed = print_documents(documents, options.paper, lambda: progress(step, 0.95 * next(shares) / len(documents)))
    return AdventureKit(save(printed, out), worlds, tuple(warning for each in loaded for warning in each.warnings))


def _load(quests: Sequence[int | str | Path]) -> list[LoadedQuest]:
    """Each quest once, however often it is named; or the problems of them all."""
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


def _documents(worlds: Sequence[World], options: PrintOptions) -> Iterator[Document]:
    yield from boards(worlds, options)
    yield figures(worlds, options)
    yield tokens(worlds, options)
    yield from _for_each_edition(hero_sheets, worlds, options)
    if any(world.quest.events for world in worlds):
        yield event_cards(worlds, options)
    if any(world.quest.story for world in worlds):
        yield story_cards(worlds, options)
    yield setup_sheets(worlds, options)
    yield from _for_each_edition(player_aid, worlds, options)
    yield from _for_each_edition(rules_booklet, worlds, options)


def _for_each_edition(
    write: Callable[[World, PrintOptions], Document], worlds: Sequence[World], options: PrintOptions
) -> Iterator[Document]:
    """Once, and again for a quest whose own heroes, creatures or items change what it says."""
    tables = [replace(world, quest=Quest()) for world in worlds]
    written = [(world, write(world, options)) for n, world in enumerate(worlds) if tables[n] not in tables[:n]]
    layouts = [document.draft.layout for _, document in written]
    different = [pair for n, pair in enumerate(written) if layouts[n] not in layouts[:n]]
    yield different[0][1]
    for rank, (world, document) in enumerate(different[1:], 2):
        description = msg("{what}, for {quest}", what=document.description, quest=world.quest.title)
        yield replace(document, path=f"{Path(document.path).stem}-{rank}.pdf", description=description)
