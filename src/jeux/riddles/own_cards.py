"""The teacher's riddles keep the cards that they were printed on, whatever she adds, removes or breaks later.

Two of them that have shared a card are noted in a file of her bank, and never pair with any other.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from jeux.core.problems import InputError
from jeux.core.text import read_bytes
from jeux.riddles.bank import LEVELS

CARDS_FILE = "cards.json"

Sides = tuple[int, ...]


def noted_cards(folder: Path) -> list[Sides]:
    """Returns the cards that a folder has noted, or none if its note is missing or damaged."""
    with suppress(InputError, ValueError, TypeError, OverflowError, RecursionError):
        return [(int(front), int(back)) for front, back in json.loads(read_bytes(folder / CARDS_FILE))]
    return []


def note_of(cards: Iterable[Sides]) -> bytes:
    """Returns the content of the file that notes those of these cards which have two sides."""
    return json.dumps(sorted({sides for sides in cards if len(sides) == 2})).encode()


def own_cards(levels: Mapping[int, int], noted: Sequence[Sides]) -> tuple[Sides, ...]:
    """Returns the noted cards, and pairs the other riddles of each level in number order. `levels` is by number."""
    cards, placed = [], set[int]()
    for sides in noted:
        if placed.isdisjoint(sides):
            cards.append(sides)
            placed.update(sides)
    for level in LEVELS:
        free = sorted(number for number in levels.keys() - placed if levels[number] == level)
        cards += [tuple(free[at : at + 2]) for at in range(0, len(free), 2)]
    return tuple(sorted(cards))
