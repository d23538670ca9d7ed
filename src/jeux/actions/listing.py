"""This module lists riddles as a batch has them, or as a class's round printed them."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from jeux.actions.banks import refuse_unknown
from jeux.actions.printed_keys import printed_in_batch
from jeux.riddles.bank import Selection
from jeux.riddles.batches import batch_code, in_batch
from jeux.riddles.loading import LoadedBank, load_bank


def choose_riddles(banks: Iterable[str | Path], selection: Selection, batch: str | None = None) -> LoadedBank:
    """Returns the selected riddles as that batch has them. A round's code gives its riddles as they were printed."""
    loaded, printed = load_bank(banks), printed_in_batch(batch_code(batch)) if batch else {}
    known = {**loaded.bank.by_number, **printed}
    if not loaded.problems:
        refuse_unknown(selection.numbers, known)
    chosen = {number for number, riddle in known.items() if selection.holds(riddle)}
    loaded = in_batch(loaded, batch, chosen - printed.keys())
    if not printed:
        return loaded
    found = {**loaded.bank.by_number, **{number: printed[number] for number in chosen & printed.keys()}}
    return replace(loaded, bank=replace(loaded.bank, riddles=tuple(found[n] for n in known if n in found)))
