"""What a kit is made from, and what is kept of it, so that a reprint reads no riddle and lays out no page."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from jeux.core.cache import recall, remember
from jeux.core.messages import Message
from jeux.core.problems import Problem
from jeux.printing.layout import templates_hash, tools_hash
from jeux.printing.masters import Master
from jeux.riddles.bank_files import files_of, version_of


class Order(NamedTuple):
    """All that `build_kit` is asked for, less the paper, the sides and the offset."""

    banks: tuple[str | Path, ...]
    levels: tuple[int, ...]
    strands: tuple[str, ...]
    riddles: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    batch: str | None
    strict: bool
    low_ink: bool
    large_print: bool


class KitPlates(NamedTuple):
    """`edition` is that of the riddles, as they were read."""

    plates: tuple[Master, ...]
    proved: int
    unproved: int
    warnings: tuple[Problem, ...]
    batch: str
    edition: str


def plates_for(order: Order, progress: Callable[[Message, float], None]) -> KitPlates:
    edition = version_of(files_of(order.banks))
    key = f"kit {order!a} {edition} {tools_hash()} {templates_hash()}"
    kit: KitPlates | None = recall(key)
    if kit:
        return kit
    from jeux.printing.layout import layout_workers

    with layout_workers():
        from jeux.actions.kit_plates import kit_plates

        kit = kit_plates(order, progress)
    # Another edition means that a file was saved meanwhile, or that the bank rests on picture files too.
    if kit.edition.split()[0] == edition:
        remember(key, kit)
    return kit
