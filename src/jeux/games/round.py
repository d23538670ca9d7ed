"""Both games play a round of riddles alike: deal, solve against the timer, then mark (T1, T2, T4 to T6).

Players are known by their seat, from 0, clockwise.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from enum import Enum, auto
from random import Random
from typing import Any

from jeux.core.messages import msg
from jeux.core.skills import Tokens
from jeux.games.deal import Levels, bonus_level, nearest_level
from jeux.games.journal import IllegalMoveError
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import Card, Riddle

ROUND_SECONDS = 10 * 60
LONGEST_SECONDS = 99 * 60


@dataclass(frozen=True)
class Deadline:
    """A deadline is the timer (T4): `seconds` were left at the time `since`, which is None while it is paused.

    It reads no clock: the caller says what time it is, in seconds.
    """

    seconds: float = ROUND_SECONDS
    since: float | None = None

    @property
    def is_paused(self) -> bool:
        return self.since is None

    def left(self, now: float) -> float:
        """Returns the seconds that are left, never fewer than 0."""
        return max(0, self.seconds - (0 if self.since is None else now - self.since))

    def toggled(self, now: float) -> "Deadline":
        """Returns the timer paused if it was running, and running if it was paused."""
        return Deadline(self.left(now), now if self.is_paused else None)

    def set_to(self, seconds: float, now: float) -> "Deadline":
        """Returns the timer with that time left, kept within its limits. It stays paused or running."""
        return Deadline(min(max(seconds, 0), LONGEST_SECONDS), None if self.is_paused else now)


@dataclass(frozen=True, slots=True)
class Take:
    """A player takes a card, known by the number on either side: one of the first five or, later, a bonus."""

    seat: int
    card: int


@dataclass(frozen=True, slots=True)
class NoPile:
    """The table says that it has no pile of this level, which was not printed."""

    level: int


@dataclass(frozen=True, slots=True)
class TimeUp:
    """The time to solve ends, and marking begins."""


@dataclass(frozen=True, slots=True)
class Mark:
    """A player's answer to one riddle gets its verdict."""

    seat: int
    riddle: int
    verdict: Verdict
    typed: str = ""


RoundMove = Take | NoPile | TimeUp | Mark

# Class files hold these names, so they never change.
ROUND_MOVES: dict[str, type[RoundMove]] = {"take": Take, "no-pile": NoPile, "time-up": TimeUp, "mark": Mark}

_MOVE_NAMES = {kind: name for name, kind in ROUND_MOVES.items()}


class Phase(Enum):
    """A round goes through these phases, in order."""

    DEALING = auto()
    SOLVING = auto()
    MARKING = auto()
    DONE = auto()


@dataclass(frozen=True)
class Round:
    """A round holds the cards and the verdicts so far.

    `wanted` holds the levels that each player chose. `piles` has every card not yet taken, twice if it was printed
    twice.
    """

    wanted: tuple[Levels, ...]
    piles: tuple[Card, ...]
    hands: tuple[tuple[Card, ...], ...]
    time_is_up: bool = False
    marks: tuple[Mark, ...] = ()

    @classmethod
    def start(cls, wanted: tuple[Levels, ...], piles: tuple[Card, ...]) -> "Round":
        """Returns a round in which nobody has taken a card yet."""
        return cls(wanted, piles, ((),) * len(wanted))

    @classmethod
    def already_solved(cls, dealt: tuple[tuple[Riddle, ...], ...]) -> "Round":
        """Returns a round whose riddles were solved beforehand, so that only the marking is left."""
        hands = tuple(tuple(Card(riddle, None) for riddle in riddles) for riddles in dealt)
        return cls(((),) * len(dealt), (), hands, time_is_up=True)

    @property
    def phase(self) -> Phase:
        if self.time_is_up:
            return Phase.MARKING if any(map(self.unmarked, self.seats)) else Phase.DONE
        return Phase.SOLVING if self.dealing_to is None else Phase.DEALING

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def dealing_to(self) -> int | None:
        """Gives the seat that takes the next card of the deal, or None when the deal is done."""
        short = (seat for seat in self.seats if len(self.hands[seat]) < len(self.wanted[seat]))
        return next((seat for seat in short if self.levels_to_take(seat)), None)

    def levels_to_take(self, seat: int) -> list[int]:
        """Returns the levels that the player's hand still lacks or, once it is full, the level of a bonus card."""
        held = [card.front.level for card in self.hands[seat]]
        available = {card.front.level for card in self.new_to(seat)}
        if lacking := len(self.wanted[seat][len(held) :]):
            wanted = sorted((Counter(self.wanted[seat]) - Counter(held)).elements())[:lacking]
            levels = [nearest_level(level, available) for level in wanted]
        else:
            levels = [bonus_level(max(held, default=0), available)]
        return [level for level in levels if level is not None]

    def cards_to_take(self, seat: int) -> list[Card]:
        """Returns the cards that the player may take now, each once."""
        levels = self.levels_to_take(seat)
        return list({card.front.number: card for card in self.new_to(seat) if card.front.level in levels}.values())

    def riddles(self, seat: int) -> list[Riddle]:
        """Returns the riddles on both sides of the player's cards."""
        return [riddle for card in self.hands[seat] for riddle in card.riddles]

    def unmarked(self, seat: int) -> list[Riddle]:
        """Returns the player's riddles that have no verdict yet."""
        marked = {mark.riddle for mark in self.marks if mark.seat == seat}
        return [riddle for riddle in self.riddles(seat) if riddle.number not in marked]

    def tokens(self, seat: int) -> Tokens:
        """Returns the tokens that the player's right answers have earned (T6)."""
        solved = {mark.riddle for mark in self.marks if mark.seat == seat and mark.verdict is Verdict.RIGHT}
        return sum((riddle.reward for riddle in self.riddles(seat) if riddle.number in solved), Tokens())

    def new_to(self, seat: int) -> list[Card]:
        """Returns the cards of the piles of which the player does not already hold a copy."""
        held = {card.front.number for card in self.hands[seat]}
        return [card for card in self.piles if card.front.number not in held]


def legal_moves(state: Round) -> list[RoundMove]:
    """Returns every move that `apply` accepts. A `Mark` is listed without what was typed, which may be anything."""
    if state.time_is_up:
        unmarked = [(seat, riddle.number) for seat in state.seats for riddle in state.unmarked(seat)]
        return [Mark(seat, number, verdict) for seat, number in unmarked for verdict in Verdict]
    seats = state.seats if state.dealing_to is None else [state.dealing_to]
    moves: list[RoundMove] = [Take(seat, card.front.number) for seat in seats for card in state.cards_to_take(seat)]
    if state.dealing_to is None:
        moves += [*map(NoPile, sorted({card.front.level for card in state.piles})), TimeUp()]
    return moves


def apply(state: Round, move: RoundMove) -> Round:
    """Returns the round after the move, or raises `IllegalMoveError`."""
    if isinstance(move, Mark):
        return _mark(state, move)
    if state.time_is_up:
        raise IllegalMoveError("T4", msg("Time is up."), msg("Now the answers are checked."))
    if state.dealing_to is not None and not (isinstance(move, Take) and move.seat == state.dealing_to):
        raise IllegalMoveError("T2", msg("Not everyone has their cards yet."), msg("Each takes five cards, in turn."))
    if isinstance(move, Take):
        return _take(state, move)
    if isinstance(move, NoPile):
        return replace(state, piles=tuple(card for card in state.piles if card.front.level != move.level))
    return replace(state, time_is_up=True)


def _take(state: Round, move: Take) -> Round:
    levels = tuple(sorted(set(state.levels_to_take(move.seat)))) if move.seat in state.seats else ()
    rule = "T5" if state.dealing_to is None else "T2"
    if not levels:
        raise IllegalMoveError(rule, msg("There is no card left for you."), msg("Check your answers again."))
    instead = msg("Take a card of level {levels} from the pile.", levels=levels)
    card = next((card for card in state.new_to(move.seat) if move.card in (r.number for r in card.riddles)), None)
    if card is None:
        cause = msg("Card {number} is not in the piles, or someone has taken it.", number=move.card)
        raise IllegalMoveError("T1", cause, instead)
    if card.front.level not in levels:
        cause = msg("Card {number} is of level {level}.", number=move.card, level=card.front.level)
        raise IllegalMoveError(rule, cause, instead)
    place = next(place for place, other in enumerate(state.piles) if other is card)
    hands = tuple((*hand, card) if seat == move.seat else hand for seat, hand in enumerate(state.hands))
    return replace(state, piles=state.piles[:place] + state.piles[place + 1 :], hands=hands)


def _mark(state: Round, move: Mark) -> Round:
    if not state.time_is_up:
        raise IllegalMoveError("T6", msg("Answers are checked when time is up."), msg("Keep looking for now."))
    waiting = tuple(riddle.number for riddle in state.unmarked(move.seat)) if move.seat in state.seats else ()
    if move.riddle not in waiting:
        cause = msg("Riddle {number} is not yours, or is already checked.", number=move.riddle)
        raise IllegalMoveError("T6", cause, msg("Still to check: {numbers}.", numbers=waiting or "–"))
    return replace(state, marks=(*state.marks, move))


# For whoever keeps the game: the prompts, a page, or the class file


def card_numbers(typed: str) -> list[int] | None:
    """Returns the card numbers in a typed line, or None if it holds anything else."""
    is_numbers = re.fullmatch(r"([0-9]{1,5}([\s,;]+|$))*", typed)
    return list(map(int, re.findall("[0-9]+", typed))) if is_numbers else None


def dealt_cards(played: Round, seat: int, numbers: Sequence[int], chance: Random) -> list[RoundMove]:
    """Returns the moves that take those cards or, given no number, all that the player may take, at random."""
    if numbers:
        return [Take(seat, number) for number in numbers]
    moves: list[RoundMove] = []
    count = len(played.levels_to_take(seat))
    while len(moves) < count and (cards := played.cards_to_take(seat)):
        moves.append(move := Take(seat, chance.choice(cards).front.number))
        played = apply(played, move)
    return moves


def seconds_to_solve(whole: int, left: float | None) -> float:
    """Returns the time to put on the timer: the `whole` time at first, and after a break what was `left`.

    A time that was up, and was then undone, gives one more minute.
    """
    return whole if left is None else left or 60


def seat_to_mark(played: Round) -> int:
    """Returns the first seat that still has an answer to mark."""
    return next(seat for seat in played.seats if played.unmarked(seat))


def write_round_move(move: RoundMove) -> dict[str, Any]:
    """Returns the move as plain data, for the class file."""
    return {"move": _MOVE_NAMES[type(move)], **asdict(move)}


def read_round_move(data: dict[str, Any]) -> RoundMove:
    """Returns the move that `write_round_move` wrote."""
    fields: dict[str, Any] = {key: Verdict(value) if key == "verdict" else value for key, value in data.items()}
    return ROUND_MOVES[fields.pop("move")](**fields)
