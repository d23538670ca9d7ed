"""Look at the cards before printing them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from jeux.actions.listing import choose_riddles
from jeux.core.problems import InputError
from jeux.printing.documents.riddle_cards import riddle_cards
from jeux.printing.options import PrintOptions
from jeux.printing.previews import Preview, preview
from jeux.riddles.bank import Bank, Selection


@dataclass(frozen=True)
class Deck:
    """Riddles as a batch has them. `edition` changes whenever they do."""

    edition: str
    bank: Bank = field(compare=False)


def choose_deck(banks: Iterable[str | Path], levels: Collection[int], batch: str | None = None) -> Deck:
    loaded = choose_riddles(banks, Selection(levels), batch)
    if loaded.problems:
        raise InputError(*loaded.problems)
    return Deck(loaded.edition, loaded.bank)


def card_picture(deck: Deck, number: int, options: PrintOptions) -> bytes:
    """The side of a card that has this riddle, as a PNG."""
    riddle = deck.bank.by_number[number]
    return _level_preview(deck, riddle.level, options).png(deck.bank.of_level(riddle.level).index(riddle))


@lru_cache(maxsize=4)  # the levels of one gallery, each of which takes several MiB
def _level_preview(deck: Deck, level: int, options: PrintOptions) -> Preview:
    return preview(riddle_cards(deck.bank.cards(level), level, options))
