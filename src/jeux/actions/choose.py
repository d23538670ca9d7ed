"""Choose riddles and cards from a bank."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from jeux.actions.banks import require_levels
from jeux.core.messages import msg, plural
from jeux.core.problems import InputError, Problem
from jeux.core.skills import Tokens
from jeux.games.deal import Levels, bonus_level
from jeux.riddles.batches import batch_code, in_batch
from jeux.riddles.loading import LoadedBank, load_bank
from jeux.riddles.model import Bank, Card, Riddle
from jeux.riddles.selection import Selection

__all__ = ["choose_riddles"]

_BONUS_CARDS_EACH = 2


def choose_riddles(banks: Iterable[str | Path], selection: Selection, batch: str | None = None) -> LoadedBank:
    """The bank, narrowed to the selection, as that batch has it. A round's code gives its riddles as printed."""
    from jeux.actions.classes.printed import printed_in_batch  # a build needs none of the class file's code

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


def choose_cards(bank: Bank, selection: Selection, hands: Sequence[Levels] = ()) -> list[Card]:
    """Whole cards, since the bank makes the pairs. With `hands`, the first of each pile that those players need."""
    require_levels(bank, {*selection.levels, *(level for hand in hands for level in hand)})
    numbered(bank, selection.numbers)
    cards = [card for level in bank.levels for card in bank.cards(level) if any(map(selection.holds, card.riddles))]
    if not cards:
        raise InputError(Problem(msg("No riddle matches that choice."), msg("“jeux list” shows what the bank has.")))
    if not hands:
        return cards
    needed = _cards_needed(hands, Counter(card.front.level for card in cards))
    return [card for level in needed for card in [c for c in cards if c.front.level == level][: needed[level]]]


def _cards_needed(hands: Sequence[Levels], piles: Counter[int]) -> Counter[int]:
    """Five cards each (T2), and the bonus cards that each would take first (T5)."""
    needed = Counter(level for hand in hands for level in hand)
    for level, count in (needed - piles).items():
        cause = msg(
            "Level {level} has {count} cards, and this table needs {needed}.",
            level=level,
            count=piles[level],
            needed=piles[level] + count,
        )
        raise InputError(Problem(cause, msg("Mix the levels, as in Léa:1+2, or choose more riddles.")))
    for hand in hands:
        if (bonus := bonus_level(max(hand), piles - needed)) is not None:
            needed[bonus] = min(needed[bonus] + _BONUS_CARDS_EACH, piles[bonus])
    return needed


def tokens_needed(bank: Bank) -> Tokens:
    """Enough for every riddle to be solved."""
    return sum((riddle.reward for riddle in bank.riddles), Tokens())


def numbered(bank: Bank, numbers: Iterable[int]) -> list[Riddle]:
    refuse_unknown(numbers := list(numbers), bank.by_number)
    return [bank.by_number[number] for number in numbers]


def refuse_unknown(numbers: Iterable[int], known: Container[int]) -> None:
    if unknown := tuple(number for number in numbers if number not in known):
        cause = plural(
            "The bank has no riddle {numbers}.",
            "The bank lacks {count} of these riddles: {numbers}.",
            len(unknown),
            numbers=unknown[:10],
        )
        raise InputError(Problem(cause, msg("Check --riddles, or name the right bank with --bank.")))
