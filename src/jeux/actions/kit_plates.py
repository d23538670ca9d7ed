"""The long part of a build: read the bank, prove its keys, and lay out every document."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count

from jeux.actions.banks import choose_cards, prove_bank, tokens_needed
from jeux.actions.kit_order import KitPlates, Order
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError
from jeux.printing.documents.answer_key import answer_key
from jeux.printing.documents.answer_sheets import answer_sheets
from jeux.printing.documents.creature_cards import creature_cards
from jeux.printing.documents.riddle_cards import riddle_cards
from jeux.printing.documents.rules import rules
from jeux.printing.documents.tokens import tokens
from jeux.printing.lettering import alike_in_low_ink
from jeux.printing.masters import Master
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document, make_masters
from jeux.riddles.bank import LEVELS, Bank, Selection
from jeux.riddles.bank_files import shipped_numbers
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank, load_bank

_LISTED_LAST = ("tokens", "rules", "answer-sheets")


def kit_plates(order: Order, progress: Callable[[Message, float], None]) -> KitPlates:
    """While this process reads the bank and proves its keys, the other cores lay out whatever is known."""
    options = PrintOptions(low_ink=order.low_ink, large_print=order.large_print)
    chosen, step, done = cache(partial(_chosen, order)), msg("Laying out the pages"), count(1)

    def documents() -> Iterator[Document]:
        yield rules(options)
        yield from [] if order.hands else [tokens(options)]
        yield from _documents(chosen().bank, options, len(order.hands))
        if problems := prove_bank(chosen(), strict=order.strict).problems:
            raise InputError(*problems, warnings=chosen().warnings)

    def advance() -> None:
        progress(step, min(next(done) / (4 + 2 * len(order.levels or LEVELS)), 1))

    plates = sorted(make_masters(documents(), advance), key=_rank)
    riddles = chosen().bank.riddles
    alike = [warning for riddle in riddles if order.low_ink for warning in alike_in_low_ink(riddle)]
    unproved = sum(riddle.proof is None for riddle in riddles)
    warnings = (*chosen().warnings, *alike)
    return KitPlates(tuple(plates), len(riddles) - unproved, unproved, warnings, riddles[0].batch, chosen().edition)


def _rank(plate: Master) -> int:
    """The cards and their keys are listed first."""
    return next((rank for rank, name in enumerate(_LISTED_LAST, 1) if plate.path.startswith(name)), 0)


def _chosen(order: Order) -> LoadedBank:
    """Whole cards, as the batch has them."""
    only_levels = order.levels and set(order.levels) <= set(LEVELS) and not (order.riddles or order.hands)
    loaded = load_bank(order.banks, shipped=shipped_numbers(order.levels) if only_levels else None)
    if not loaded.problems:
        cards = choose_cards(loaded.bank, Selection(order.levels, order.strands, order.riddles), order.hands)
        loaded = in_batch(loaded, order.batch, {riddle.number for card in cards for riddle in card.riddles})
        if not loaded.problems:
            return loaded
        raise InputError(*prove_bank(loaded, strict=order.strict).problems, warnings=loaded.warnings)
    raise InputError(*prove_bank(loaded).problems, warnings=loaded.warnings)


def _documents(bank: Bank, options: PrintOptions, players: int) -> Iterator[Document]:
    """`bank` holds whole cards only, so they pair up as in the full bank."""
    for level in bank.levels:
        yield riddle_cards(bank.cards(level), level, options)
        yield answer_key(bank.of_level(level), level, options)
    yield creature_cards(bank.creatures, options)
    yield from [tokens(options, tokens_needed(bank))] if players else []
    yield answer_sheets(options, bank.riddles[0].batch, players)
