"""The teacher makes these choices before a token game, and they are checked here (T2, T8, T16, T18)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from jeux.core.french import same_name
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, excerpt, suggest
from jeux.games.deal import CARDS_IN_A_HAND, Levels, hand_levels, nearest_level
from jeux.games.setup import NewGame, Remedy, check_range
from jeux.games.tokens.combat import Foe
from jeux.games.tokens.match import Seat, Setup, check_table
from jeux.riddles.bank import Card, Creature

ROUNDS = range(1, 10)
TARGETS = range(100_000)


class Entrant(NamedTuple):
    """An entrant is a player who is about to sit down. Their five cards are spread over their `levels`."""

    name: str
    levels: tuple[int, ...] = ()


@dataclass(frozen=True)
class NewTokenGame(NewGame):
    """A new token game holds the choices for one that has not begun.

    The `players` sit clockwise. `oldest` names some of them, from the oldest; the others follow in their order. With a
    `target`, they are one team, which pools the tokens of several `rounds`.
    """

    players: Sequence[Entrant]
    oldest: Sequence[str] = ()
    target: int | None = None
    rounds: int = 1

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def hands(self) -> list[Levels]:
        return [player.levels and hand_levels(player.levels) for player in self.players]

    @property
    def deals(self) -> int:
        return self.rounds

    def setup(self, names: Sequence[str], cards: tuple[Card, ...], creatures: Sequence[Creature], seed: int) -> Setup:
        """Returns what the rules start from. `names` are the players', as their class writes them."""
        by_age = list(dict.fromkeys(map(same_name, [*self.oldest, *self.names])))
        seats = tuple(
            Seat(name, by_age.index(same_name(typed)) + 1, hand)
            for name, typed, hand in zip(names, self.names, self.hands, strict=True)
        )
        return Setup(seats, cards * self.copies, foes(creatures), self.target, self.rounds, 60 * self.minutes, seed)

    def _check_rules(self) -> None:
        check_table(self.names, self.target)
        for name in self.oldest:
            if same_name(name) not in map(same_name, self.names):
                fix = suggest(name, self.names, msg("Name one of the players."))
                raise InputError(Problem(msg("There is no player called {name}.", name=excerpt(name)), fix))
        check_range(msg("There cannot be {count} rounds.", count=self.rounds), self.rounds, ROUNDS)
        if self.target is not None:
            check_range(msg("The score to beat cannot be {count}.", count=self.target), self.target, TARGETS)
        elif self.rounds > 1:
            raise InputError(Problem(msg("Only a team pools several rounds."), msg("Play as a team, or one round.")))

    def _remedies(self, piles: Counter[int]) -> dict[Remedy, Self]:
        """Offers the nearest hands that the piles can give, dealt a card at a time so that all share the change."""
        left = Counter({level: count // self.rounds for level, count in piles.items()})
        given: list[list[int]] = [[] for _ in self.players]
        for card in range(CARDS_IN_A_HAND):
            for hand, levels in zip(self.hands, given, strict=True):
                if (level := nearest_level(hand[card], +left)) is None:
                    return {}
                levels.append(level)
                left[level] -= 1
        players = [Entrant(name, tuple(sorted(levels))) for name, levels in zip(self.names, given, strict=True)]
        return {Remedy.MIX: replace(self, players=players)}


def foes(creatures: Sequence[Creature]) -> tuple[Foe, ...]:
    """Returns what the rules need of a bank's creatures."""
    return tuple(Foe(each.number, each.name, each.points, each.needs) for each in creatures)
