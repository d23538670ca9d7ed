"""Each action gets its riddles here: which banks to read, with their keys proved, and which cards and batch to take."""

import secrets
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median_low

from jeux.core.folders import data_folder
from jeux.core.messages import msg, plural
from jeux.core.problems import FaultError, InputError, Problem, in_file_order
from jeux.core.settings import read_settings
from jeux.games.deal import Levels, bonus_level
from jeux.proof import Status
from jeux.riddles.bank import Bank, Card, Selection
from jeux.riddles.bank_files import own_bank_folder as own_bank_folder
from jeux.riddles.bank_files import with_own_bank as with_own_bank
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank, open_bank
from jeux.riddles.proving import prove_riddles
from jeux.riddles.topics import topic_key

_BONUS_CARDS_EACH = 2
_HARD_TO_MISREAD = ("ACDEFHJKMNPRTVWXY", "34679")


@dataclass(frozen=True)
class ProvedBank:
    """A bank comes with the status of each proof, by riddle number. A riddle that could not be read has no status."""

    bank: Bank
    statuses: Mapping[int, Status]
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]


def set_aside_folder() -> Path:
    """Returns the folder where one of her riddles goes when she removes it."""
    return data_folder() / "removed-riddles"


def sound_bank(banks: Iterable[str | Path]) -> LoadedBank:
    """Opens the banks with their shipped riddles unread, and raises `InputError` if they have any problem."""
    loaded = open_bank(banks)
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


def selection_of(
    levels: Iterable[int] = (),
    strands: Iterable[str] = (),
    numbers: Iterable[int] = (),
    ages: Iterable[int] = (),
    topics: Iterable[str] = (),
    deck: int | None = None,
) -> Selection:
    """Returns the selection that a teacher asked for. A topic may be given by its key or its French name."""
    try:
        keys = tuple(map(topic_key, topics))
    except FaultError as error:
        raise InputError(*(Problem(fault.cause, fault.fix) for fault in error.faults)) from None
    return Selection(tuple(levels), tuple(strands), tuple(numbers), tuple(ages), keys, deck)


def require_levels(loaded: LoadedBank, levels: Collection[int] = (), deck: int | None = None) -> None:
    """Refuses a bank that has no riddle at all, none of one of those levels, or no such deck at one of them."""
    if not (known := loaded.known.values()):
        fix = msg("Add some, or add “--bank builtin” to use the shipped ones.")
        raise InputError(Problem(msg("The bank has no riddles."), fix))
    present = tuple(sorted({riddle.level for riddle in known}))
    if missing := sorted(set(levels) - set(present)):
        fix = msg("Choose among: {choices}.", choices=present)
        raise InputError(*(Problem(msg("The bank has no riddle of level {level}.", level=n), fix) for n in missing))
    require_deck(loaded, levels, deck)


def require_deck(loaded: LoadedBank, levels: Collection[int], deck: int | None) -> None:
    """Refuses a deck that one of those levels lacks or, if none is named, that all do."""
    if not deck or deck == 1:
        return
    decks = decks_by_level(loaded)
    for level in sorted(levels):
        if deck not in (numbers := tuple(decks.get(level, (1,)))):
            cause = msg("Level {level} has no deck {deck}.", level=level, deck=deck)
            raise InputError(Problem(cause, msg("Choose among: {choices}.", choices=numbers)))
    if deck not in (numbers := tuple(sorted({1}.union(*decks.values())))):
        raise InputError(
            Problem(msg("There is no deck {deck}.", deck=deck), msg("Choose among: {choices}.", choices=numbers))
        )


def decks_by_level(loaded: LoadedBank) -> dict[int, dict[int, tuple[int, int]]]:
    """Returns each level's decks of shipped riddles, with the ages that most of a deck's riddles suit."""
    ages: dict[tuple[int, int], list[tuple[int, int]]] = defaultdict(list)
    for riddle in loaded.known.values():
        if riddle.deck and riddle.ages:
            ages[riddle.level, riddle.deck].append(riddle.ages)
    decks: dict[int, dict[int, tuple[int, int]]] = defaultdict(dict)
    for (level, deck), spans in sorted(ages.items()):
        decks[level][deck] = median_low(youngest for youngest, _ in spans), median_low(oldest for _, oldest in spans)
    return dict(decks)


def read_selected(loaded: LoadedBank, selection: Selection) -> LoadedBank:
    """Reads the shipped riddles that whole cards of the selection need, and drops the others."""
    chosen = {number for number, riddle in loaded.known.items() if selection.holds(riddle)}
    wanted = {side for number in chosen for side in (number, number + 1 if number % 2 else number - 1)}
    if selection.deck in (None, 1):  # the riddles of a named bank pair up with the first deck
        levels = {riddle.level for riddle in loaded.bank.riddles}
        wanted.update(each.number for each in loaded.unread if each.deck == 1 and each.level in levels)
    read = loaded.reading(
        {each.number for each in loaded.unread if each.number in wanted and selection.deck in (None, each.deck)}
    )
    if read.problems:
        raise InputError(*read.problems)
    return replace(read, unread=())


def all_cards(bank: Bank) -> tuple[Card, ...]:
    return tuple(card for level in bank.levels for card in bank.cards(level))


def choose_cards(
    loaded: LoadedBank, selection: Selection, batch: str | None = None, hands: Sequence[Levels] = ()
) -> LoadedBank:
    """Returns the riddles of whole cards, as that batch has them. With `hands`, only what those players need."""
    selection = selection.for_cards()
    require_levels(loaded, {*selection.levels, *(level for hand in hands for level in hand)}, selection.deck)
    refuse_unknown(selection.numbers, loaded.known)
    loaded = read_selected(loaded, selection)
    cards = [card for card in all_cards(loaded.bank) if any(map(selection.holds, card.riddles))]
    if not cards:
        raise InputError(Problem(msg("No riddle matches that choice."), msg("“jeux list” shows what the bank has.")))
    if hands:
        needed = _cards_needed(hands, Counter(card.front.level for card in cards))
        cards = [card for level in needed for card in [c for c in cards if c.front.level == level][: needed[level]]]
    return in_batch(loaded, batch, {riddle.number for card in cards for riddle in card.riddles})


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
