"""Shows the riddle cards before they are printed."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from jeux.actions.listing import choose_riddles
from jeux.core.problems import InputError
from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.options import PrintOptions
from jeux.printing.previews import Preview, preview
from jeux.riddles.bank import LEVELS, Bank, Selection
from jeux.riddles.loading import load_bank

_USUAL_LEVEL = 2


@dataclass(frozen=True)
class CardGallery:
    """A gallery holds the riddles on view, as a batch has them. `version` changes whenever they do."""

    version: str
    bank: Bank = field(compare=False)


def count_by_level(banks: Iterable[str | Path]) -> Counter[int]:
    """Counts the riddles that can be read, at each level."""
    return Counter(riddle.level for riddle in load_bank(banks).bank.riddles)


def usual_level(counts: Counter[int]) -> int:
    """Returns the level to show first: level 2 or, if it has no riddle, the lowest that has one."""
    return _USUAL_LEVEL if counts[_USUAL_LEVEL] else min(counts or LEVELS)


def open_gallery(banks: Iterable[str | Path], levels: Collection[int], batch: str | None = None) -> CardGallery:
    """Reads the riddles of these levels, or raises `InputError` if the banks have a problem."""
    loaded = choose_riddles(banks, Selection(levels), batch)
    if loaded.problems:
        raise InputError(*loaded.problems)
    return CardGallery(loaded.version, loaded.bank)


def card_picture(gallery: CardGallery, number: int, options: PrintOptions) -> bytes:
    """Returns the side of a card that has this riddle, as a PNG."""
    riddle = gallery.bank.by_number[number]
    return _level_preview(gallery, riddle.level, options).png(gallery.bank.of_level(riddle.level).index(riddle))


@lru_cache(maxsize=4)  # the levels of one gallery, each of which takes several MiB
def _level_preview(gallery: CardGallery, level: int, options: PrintOptions) -> Preview:
    return preview(riddle_cards(gallery.bank.cards(level), level, options))
