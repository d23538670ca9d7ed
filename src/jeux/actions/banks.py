"""A bank that is fit for use: read without a problem, with its keys proved and its levels filled."""

from collections.abc import Collection, Iterable
from pathlib import Path

from jeux.actions.check import prove_bank
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank, load_bank
from jeux.riddles.model import Bank, Card


def sound_bank(banks: Iterable[str | Path], shipped: Collection[int] | None = None) -> LoadedBank:
    loaded = load_bank(banks, shipped=shipped)
    if loaded.problems:
        raise InputError(*loaded.problems)
    return loaded


def true_keys(loaded: LoadedBank, batch: str | None, numbers: Collection[int] | None = None) -> Bank:
    """These riddles, or all, as that batch has them. Nobody is marked against a key that its proof contradicts."""
    checked = prove_bank(in_batch(loaded, batch, numbers))
    if checked.problems:
        raise InputError(*checked.problems)
    return checked.bank


def require_levels(bank: Bank, levels: Collection[int] = ()) -> None:
    """Refuses a bank that has no riddle at all, or none of one of those levels."""
    if not bank.riddles:
        fix = msg("Add some, or add “--bank builtin” to use the shipped ones.")
        raise InputError(Problem(msg("The bank has no riddles."), fix))
    if missing := sorted(set(levels) - set(bank.levels)):
        fix = msg("Choose among: {choices}.", choices=bank.levels)
        raise InputError(*(Problem(msg("The bank has no riddle of level {level}.", level=n), fix) for n in missing))


def all_cards(bank: Bank) -> tuple[Card, ...]:
    return tuple(card for level in bank.levels for card in bank.cards(level))
