"""The teacher makes some choices before either game, and both games check them alike.

Each game adds its own fields and checks in its `setup.py`. The prompts and the pages only fill in the fields, and show
what the checks raise.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from math import ceil
from typing import Any, NamedTuple, Self

from jeux.core.french import LONGEST_NAME, same_name
from jeux.core.messages import Message, msg
from jeux.core.problems import FaultError, InputError, Problem, excerpt
from jeux.games.deal import Levels
from jeux.games.round import LONGEST_SECONDS, ROUND_SECONDS
from jeux.riddles.bank import LEVELS, Bank

GUEST = ""
"""In `NewGame.who`, this value says that the player is no pupil, and that their answers count in no report."""

MINUTES = range(1, LONGEST_SECONDS // 60 + 1)


class Remedy(StrEnum):
    """A remedy is a way to play although a pile of cards is too small."""

    MIX = "mix"
    NEAREST = "nearest"
    RESHUFFLE = "reshuffle"
    COPIES = "copies"


class Shortage(NamedTuple):
    """The pile of this level holds fewer `cards` than the game needs."""

    level: int
    cards: int
    needed: int


class ShortageError(InputError):
    """A pile is too small, so the teacher is asked what to do (T2). `remedies` has the game as each answer makes it."""

    def __init__(self, shortages: Sequence[Shortage], remedies: Mapping[Remedy, Any]) -> None:
        self.remedies = remedies
        self.causes = [
            msg("Level {level} has {count} cards, and this table needs {needed}.", level=level, count=has, needed=needs)
            for level, has, needs in shortages
        ]
        cause = msg("There are not enough cards for this table.")
        super().__init__(Problem(cause, msg("Choose other levels, fewer players or fewer rounds.")))


@dataclass(frozen=True, kw_only=True)
class NewGame(ABC):
    """A new game of either kind has these fields.

    `minutes` is the time to solve. `copies` is how many times the cards of the `deck` and the `batch` were printed.
    In a class that has a list, `who` says of each unsure name which pupil it means, or that it is a `GUEST`.
    """

    minutes: int = ROUND_SECONDS // 60
    seed: int | None = None
    batch: str | None = None
    deck: int = 1
    copies: int = 1
    who: Mapping[str, str] = field(default_factory=dict)

    @property
    @abstractmethod
    def names(self) -> list[str]:
        """Lists the players' names, clockwise."""

    @property
    @abstractmethod
    def hands(self) -> list[Levels]:
        """Lists the levels of the cards that each player takes at a deal."""

    @property
    @abstractmethod
    def deals(self) -> int:
        """Counts the times that cards are dealt in the whole game."""

    @property
    def takes_cards(self) -> bool:
        """Says whether any card is dealt."""
        return bool(self.names)

    def check(self) -> None:
        """Raises `InputError` unless these players can play with these options. Their levels may still be missing."""
        try:
            self._check_rules()
        except FaultError as error:
            raise InputError(*(Problem(fault.cause, fault.fix) for fault in error.faults)) from None
        for place, name in enumerate(self.names):
            check_name(name, self.names[:place])
        check_range(msg("The time to solve cannot be {count} minutes.", count=self.minutes), self.minutes, MINUTES)
        if self.copies < 1:
            raise InputError(Problem(msg("There is no copy of the cards."), msg("Print them at least once.")))

    def check_piles(self, bank: Bank) -> None:
        """Raises `ShortageError` unless the bank's piles hold every card of every deal."""
        for name, hand in zip(self.names, self.hands, strict=True):
            if not hand or not set(hand) <= set(LEVELS):
                fix = msg("Choose among: {choices}.", choices=LEVELS)
                raise InputError(Problem(msg("{name} needs a level.", name=name), fix))
        printed = Counter({level: len(bank.cards(level)) for level in bank.levels})
        # Nobody takes the same card twice, so more copies do not help a pile that is smaller than one hand.
        tiny = {level for hand in self.hands for level in Counter(hand) - printed}
        piles = Counter({level: count * (1 if level in tiny else self.copies) for level, count in printed.items()})
        needed = Counter(level for hand in self.hands for level in hand * self.deals)
        short = sorted(needed - piles)
        if not short:
            return
        remedies = self._remedies(piles)
        if any(remedied == self for remedied in remedies.values()):  # the teacher has chosen it already
            return
        if not tiny:
            remedies[Remedy.COPIES] = replace(self, copies=max(ceil(needed[n] / printed[n]) for n in short))
        raise ShortageError([Shortage(level, piles[level], needed[level]) for level in short], remedies)

    @abstractmethod
    def _check_rules(self) -> None:
        """Raises `FaultError` or `InputError` for what this game's own rules forbid."""

    @abstractmethod
    def _remedies(self, piles: Counter[int]) -> dict[Remedy, Self]:
        """Returns this game's ways to make do with those piles."""


def read_name(typed: str) -> str:
    """Returns a typed name without stray spaces or control characters. One that is too long is still too long."""
    return excerpt(typed, 2 * LONGEST_NAME)


def check_name(name: str, taken: Sequence[str]) -> None:
    """Raises `InputError` for a name that is empty or too long, or that the class file would take for another's."""
    if not 0 < len(name.strip()) <= LONGEST_NAME:
        cause = msg("A name has 1 to {most} characters.", most=LONGEST_NAME)
        raise InputError(Problem(cause, msg("Type a first name.")))
    if same_name(name) in map(same_name, taken):
        cause = msg("Two players are called {name}.", name=name)
        raise InputError(Problem(cause, msg("Add an initial to tell them apart.")))


def check_range(cause: Message, number: int, allowed: range) -> None:
    """Raises `InputError` with that cause unless the number is allowed."""
    if number not in allowed:
        fix = msg("Write a number from {least} to {most}.", least=allowed[0], most=allowed[-1])
        raise InputError(Problem(cause, fix))
