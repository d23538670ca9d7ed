"""Check a bank, then print its kit."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from jeux.actions.check import check_bank, empty_levels
from jeux.bank.model import Bank
from jeux.files.writing import write_together
from jeux.messages import Message, msg
from jeux.printing.documents.answer_key import answer_key
from jeux.printing.documents.answer_sheets import answer_sheets
from jeux.printing.documents.creature_cards import creature_cards
from jeux.printing.documents.riddle_cards import riddle_cards
from jeux.printing.documents.rules import rules
from jeux.printing.documents.tokens import tokens
from jeux.printing.lettering import alike_in_low_ink
from jeux.printing.options import PrintOptions, Sides
from jeux.printing.press import Document, Printed, print_documents
from jeux.problems import InputError, Problem
from jeux.proof import Status

__all__ = ["Kit", "KitFile", "build_kit"]


@dataclass(frozen=True)
class KitFile:
    path: Path
    description: Message
    pages: int
    sheets: int
    sides: Sides


@dataclass(frozen=True)
class Kit:
    files: tuple[KitFile, ...]
    proved: int
    unproved: int
    warnings: tuple[Problem, ...]


def build_kit(
    out: Path,
    options: PrintOptions,
    *,
    banks: Iterable[str | Path] = (),
    levels: Collection[int] = (),
    strict: bool = False,
    progress: Callable[[Message, float], None] = lambda step, share: None,
) -> Kit:
    """Writes every PDF or, raising `InputError`, none. Without `levels`, each level that has riddles."""
    progress(msg("Proving the keys"), 0)
    checked = check_bank(banks, levels=levels, strict=strict)
    if problems := checked.problems or empty_levels(checked.bank, levels):
        raise InputError(*problems, warnings=checked.warnings)
    chosen = sorted(set(levels)) or checked.bank.levels
    documents = list(_documents(checked.bank, chosen, options))
    shares = iter(range(1, len(documents) + 1))
    step = msg("Laying out the pages")
    progress(step, 0.1)
    printed = print_documents(
        documents, options.paper, lambda: progress(step, 0.1 + 0.85 * next(shares) / len(documents))
    )
    riddles = [riddle for level in chosen for riddle in checked.bank.of_level(level) if options.low_ink]
    warnings = [warning for riddle in riddles for warning in alike_in_low_ink(riddle)]
    proved = list(checked.statuses.values()).count(Status.PROVED)
    return Kit(save(printed, out), proved, len(checked.statuses) - proved, (*checked.warnings, *warnings))


def save(printed: list[Printed], out: Path) -> tuple[KitFile, ...]:
    write_together({out / each.document.path: each.pdf for each in printed})
    return tuple(
        KitFile(out / document.path, document.description, len(sheets.pages), sheets.count, sheets.sides)
        for document, sheets, _ in printed
    )


def _documents(bank: Bank, levels: Iterable[int], options: PrintOptions) -> Iterator[Document]:
    for level in levels:
        yield riddle_cards(bank.cards(level), level, options)
        yield answer_key(bank.of_level(level), level, options)
    yield creature_cards(bank.creatures, options)
    yield tokens(options)
    yield rules(options)
    yield answer_sheets(options)
