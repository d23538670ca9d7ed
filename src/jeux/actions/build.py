"""Check a bank, then print its kit."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from jeux.actions.check import prove_bank
from jeux.actions.choose import choose_cards, tokens_needed
from jeux.bank.batches import batch_code, in_batch
from jeux.bank.loading import load_bank
from jeux.bank.model import Bank
from jeux.bank.selection import Selection
from jeux.files.settings import remember_batch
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
from jeux.table.deal import Levels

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
    strands: Collection[str] = (),
    riddles: Collection[int] = (),
    hands: Sequence[Levels] = (),
    batch: str | None = None,
    strict: bool = False,
    progress: Callable[[Message, float], None] = lambda step, share: None,
) -> Kit:
    """Writes every PDF or, raising `InputError`, none.

    It prints each card that has a side of those `levels`, `strands` and `riddles`; with none given, all. With `hands`,
    the levels of each player's five cards, it prints only the cards and tokens that those players need.
    """
    progress(msg("Proving the keys"), 0)
    loaded = load_bank(banks)
    if loaded.problems:
        raise InputError(*prove_bank(loaded).problems, warnings=loaded.warnings)
    cards = choose_cards(loaded.bank, Selection(levels, strands, riddles), hands)
    checked = prove_bank(in_batch(loaded, batch, {r.number for card in cards for r in card.riddles}), strict=strict)
    if checked.problems:
        raise InputError(*checked.problems, warnings=checked.warnings)
    documents = list(_documents(checked.bank, options, len(hands)))
    shares = iter(range(1, len(documents) + 1))
    step = msg("Laying out the pages")
    progress(step, 0.1)
    printed = print_documents(
        documents, options.paper, lambda: progress(step, 0.1 + 0.85 * next(shares) / len(documents))
    )
    warnings = [warning for riddle in checked.bank.riddles if options.low_ink for warning in alike_in_low_ink(riddle)]
    proved = list(checked.statuses.values()).count(Status.PROVED)
    files = save(printed, out)
    if batch:
        with suppress(InputError):  # the PDFs are written, and this only serves a warning of `jeux mark`
            remember_batch(batch_code(batch))
    return Kit(files, proved, len(checked.statuses) - proved, (*checked.warnings, *warnings))


def save(printed: list[Printed], out: Path) -> tuple[KitFile, ...]:
    write_together({out / each.document.path: each.pdf for each in printed})
    return kit_files(printed, out)


def kit_files(printed: list[Printed], out: Path) -> tuple[KitFile, ...]:
    return tuple(
        KitFile(out / document.path, document.description, len(sheets.pages), sheets.count, sheets.sides)
        for document, sheets, _ in printed
    )


def _documents(bank: Bank, options: PrintOptions, players: int) -> Iterator[Document]:
    """`bank` holds whole cards only, so they pair up as in the full bank."""
    for level in bank.levels:
        yield riddle_cards(bank.cards(level), level, options)
        yield answer_key(bank.of_level(level), level, options)
    yield creature_cards(bank.creatures, options)
    yield tokens(options, tokens_needed(bank) if players else None)
    yield rules(options)
    yield answer_sheets(options, bank.riddles[0].batch, players)
