"""Each action gets its riddles here: which banks to read, with their keys proved, and which cards and batch to take."""

import secrets
from collections import Counter
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from jeux.core.folders import data_folder
from jeux.core.messages import msg, plural
from jeux.core.problems import InputError, Problem, in_file_order
from jeux.core.settings import read_settings
from jeux.games.deal import Levels, bonus_level
from jeux.proof import Status
from jeux.riddles.bank import Bank, Card, Riddle, Selection
from jeux.riddles.bank_files import BUILTIN, OwnBank, bank_files
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank, load_bank
from jeux.riddles.proving import prove_riddles

_BONUS_CARDS_EACH = 2
_HARD_TO_MISREAD = ("ACDEFHJKMNPRTVWXY", "34679")


@dataclass(frozen=True)
class ProvedBank:
    """A bank comes with the status of each proof, by riddle number. A riddle that could not be read has no status."""

    bank: Bank
    statuses: Mapping[int, Status]
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]


def own_bank_folder() -> Path:
    """Returns the folder of the riddles that the teacher writes on the page Écrire."""
    return data_folder() / "riddles"


def set_aside_folder() -> Path:
    """Returns the folder where one of her riddles goes when she removes it."""
    return data_folder() / "removed-riddles"


def with_own_bank(banks: Iterable[str | Path] = ()) -> list[str | Path]:
    """Returns those banks, or else the shipped one, and the teacher's own if it has a file."""
    own = own_bank_folder()
    has_a_file = own.is_dir() and any(isinstance(file, Path) for file in bank_files(own))
    return [*(tuple(banks) or [BUILTIN]), *([OwnBank(own)] if has_a_file else [])]


def sound_bank(banks: Iterable[str | Path], shipped: Collection[int] | None = None) -> LoadedBank:
    """Loads the banks, and raises `InputError` if they have any problem."""
    loaded = load_bank(banks, shipped=shipped)
    if loaded.problems:
        raise InputError(*loaded.problems)
    return loaded


def prove_bank(loaded: LoadedBank, *, strict: bool = False) -> ProvedBank:
    """Proves every key of a bank. With `strict`, a riddle that has no proof is a problem too."""
    proving = prove_riddles(loaded.bank.riddles, loaded.version, strict=strict)
    problems = in_file_order((*loaded.problems, *proving.problems))
    return ProvedBank(loaded.bank, proving.statuses, problems, loaded.warnings)


def true_keys(loaded: LoadedBank, batch: str | None, numbers: Collection[int] | None = None) -> Bank:
    """Returns these riddles, or all, as that batch has them. Nobody is marked against a key that its proof denies."""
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


def choose_cards(bank: Bank, selection: Selection, hands: Sequence[Levels] = ()) -> list[Card]:
    """Returns whole cards, since the bank makes the pairs. With `hands`, it takes only what those players need."""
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
    """Counts five cards for each player (T2), and the bonus cards that each would take first (T5)."""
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


def numbered(bank: Bank, numbers: Iterable[int]) -> list[Riddle]:
    """Returns the riddles that have these numbers, and refuses a number that the bank lacks."""
    refuse_unknown(numbers := list(numbers), bank.by_number)
    return [bank.by_number[number] for number in numbers]


def refuse_unknown(numbers: Iterable[int], known: Container[int]) -> None:
    """Raises `InputError` for the riddle numbers that are not among the `known` ones."""
    if unknown := tuple(number for number in numbers if number not in known):
        cause = plural(
            "The bank has no riddle {numbers}.",
            "The bank lacks {count} of these riddles: {numbers}.",
            len(unknown),
            numbers=unknown[:10],
        )
        raise InputError(Problem(cause, msg("Check --riddles, or name the right bank with --bank.")))


def built_batches() -> tuple[str, ...]:
    """Returns the codes of the batches that were built on this computer, the latest first."""
    return read_settings().batches[::-1]


def fresh_batches(count: int) -> list[str]:
    """Returns codes such as K7M4 that were never built here."""
    codes = {"".join(map(secrets.choice, _HARD_TO_MISREAD * 2)) for _ in range(count)}
    return list(codes.difference(built_batches()))
