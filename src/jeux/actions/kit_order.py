"""What a kit is made from, and what is kept of it, so that a reprint reads no riddle and lays out no page."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from jeux.core.files.cache import recall_object, remember_object
from jeux.core.messages import Message
from jeux.core.problems import Problem
from jeux.printing.plates import Plate
from jeux.printing.toolchain import print_templates, toolchain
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

    plates: tuple[Plate, ...]
    proved: int
    unproved: int
    warnings: tuple[Problem, ...]
    batch: str
    edition: str


def plates_for(order: Order, progress: Callable[[Message, float], None]) -> KitPlates:
    edition = version_of(files_of(order.banks))
    key = f"kit {order!a} {edition} {toolchain()} {print_templates()}"
    kit: KitPlates | None = recall_object(key)
    if kit:
        return kit
    from jeux.printing.assistant import assistant_called_early

    with assistant_called_early():
        from jeux.actions.kit_plates import kit_plates

        kit = kit_plates(order, progress)
    # Another edition means that a file was saved meanwhile, or that the bank rests on picture files too.
    if kit.edition.split()[0] == edition:
        remember_object(key, kit)
    return kit
