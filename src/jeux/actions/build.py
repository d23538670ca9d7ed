"""Check a bank, then print its kit."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from jeux.actions.kit_order import Order, plates_for
from jeux.core.disk import write_together
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem
from jeux.core.settings import remember_batch
from jeux.printing.masters import Printed
from jeux.printing.options import PrintOptions, Sides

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
    hands: Sequence[tuple[int, ...]] = (),
    batch: str | None = None,
    strict: bool = False,
    progress: Callable[[Message, float], None] = lambda step, share: None,
) -> Kit:
    """Writes every PDF or, raising `InputError`, none.

    It prints each card that has a side of those `levels`, `strands` and `riddles`; with none given, all. With `hands`,
    the levels of each player's five cards, it prints only the cards and tokens that those players need.
    """
    progress(msg("Proving the keys"), 0)
    choice = tuple(levels), tuple(strands), tuple(riddles), tuple(hands)
    kit = plates_for(Order(tuple(banks), *choice, batch, strict, options.low_ink, options.large_print), progress)
    files = save([plate.printed(options) for plate in kit.plates], out)
    note_as_printed(kit.batch)
    return Kit(files, kit.proved, kit.unproved, kit.warnings)


def note_as_printed(batch: str) -> None:
    if batch:
        with suppress(InputError):  # the files are written, and this only serves a warning of `jeux mark`
            remember_batch(batch)


def save(printed: list[Printed], out: Path) -> tuple[KitFile, ...]:
    write_together({out / each.document.path: each.pdf for each in printed})
    return kit_files(printed, out)


def kit_files(printed: list[Printed], out: Path) -> tuple[KitFile, ...]:
    return tuple(
        KitFile(out / document.path, document.description, len(sheets.pages), sheets.count, sheets.sides)
        for document, sheets, _ in printed
    )
