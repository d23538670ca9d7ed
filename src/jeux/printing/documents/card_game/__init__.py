"""`jeux build` prints this kit, which is the card game's."""

from dataclasses import dataclass

from jeux.printing.documents import KitContents, batch_name
from jeux.riddles.bank import Bank


@dataclass(frozen=True)
class CardGame:
    """The kit is printed for a bank of whole cards in one batch, and for so many `players`, or 0 for any number.

    `deck` is the one that was asked for.
    """

    bank: Bank
    players: int = 0
    deck: int = 1

    @property
    def batch(self) -> str:
        return self.bank.riddles[0].batch


CARD_GAME = KitContents[CardGame](__name__)


def level_folder(level: int, batch: str, deck: int) -> str:
    """Returns the folder of a level's cards and key. Each batch and deck has its own, so no key replaces another."""
    return f"level-{level}" + (f"-{batch}" if batch else "") + (f"/deck-{deck}" if deck > 1 else "")


def level_name(level: int, batch: str, deck: int) -> str:
    """Returns the words that name a level's cards in the margin of a sheet."""
    return " · ".join([f"niveau {level}", *([f"paquet {deck}"] if deck > 1 else []), batch_name(batch)])
