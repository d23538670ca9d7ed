"""`jeux build` prints this kit, which is the card game's."""

from dataclasses import dataclass

from jeux.printing.documents import KitContents
from jeux.riddles.bank import Bank


@dataclass(frozen=True)
class CardGame:
    """The kit is printed for a bank of whole cards in one batch, and for so many `players`, or 0 for any number."""

    bank: Bank
    players: int = 0

    @property
    def batch(self) -> str:
        return self.bank.riddles[0].batch


CARD_GAME = KitContents[CardGame](__name__)


def level_folder(level: int, batch: str) -> str:
    """Returns the folder of a level's cards and key. Each batch has its own, so it never replaces another's key."""
    return f"level-{level}-{batch}" if batch else f"level-{level}"
