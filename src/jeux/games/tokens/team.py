"""In the cooperative combat, a team has no die, and its only move is to turn up a creature (T16 to T18)."""

from collections.abc import Sequence
from typing import NamedTuple

from jeux.core.messages import msg
from jeux.core.skills import Tokens
from jeux.games.journal import IllegalMoveError
from jeux.games.tokens.combat import Bell, CombatMove, Foe, Player, TurnUp, draw

PLAYERS = range(1, 5)
TARGETS = (35, 55, 75)
SUGGESTED_ROUNDS = {1: 4, 2: 2, 3: 1, 4: 1}
"""A team of each size is offered so many rounds of riddles, since the targets are made for about four hands."""


class TeamCombat(NamedTuple):
    """A team pays for creatures out of one `pool` of tokens. `up` is the creature that it could not defeat.

    It is `stopped` if the bell ended it.
    """

    names: tuple[str, ...]
    pool: Tokens
    pile: tuple[Foe, ...]
    target: int
    trophies: tuple[Foe, ...] = ()
    up: Foe | None = None
    stopped: bool = False

    @property
    def over(self) -> bool:
        return self.stopped or self.up is not None or not self.pile

    @property
    def score(self) -> int:
        return sum(foe.points for foe in self.trophies)

    @property
    def points(self) -> dict[str, int]:
        return {"team": self.score}

    @property
    def won(self) -> bool:
        """Tells whether the team has more points than its target (T18)."""
        return self.score > self.target

    @property
    def winners(self) -> list[str]:
        return list(self.names) if self.over and self.won else []


def start(players: Sequence[Player], creatures: Sequence[Foe], target: int) -> TeamCombat:
    """Returns the opening position, in which the players have pooled their tokens (T16)."""
    pool = sum((player.tokens for player in players), Tokens())
    return TeamCombat(tuple(player.name for player in players), pool, tuple(creatures), target)


def legal_moves(combat: TeamCombat) -> list[CombatMove]:
    """Returns every move that `apply` accepts, but the `Bell`: any creature of the pile may come up."""
    return [] if combat.over else [TurnUp(foe.number) for foe in combat.pile]


def apply(combat: TeamCombat, move: CombatMove) -> TeamCombat:
    """Turns a creature up. The first one that the pool does not cover ends the game, and takes no token (T17)."""
    if combat.over:
        raise IllegalMoveError("T17", msg("The combat is over."), msg("Count your points."))
    if isinstance(move, Bell):
        return combat._replace(stopped=True)
    if not isinstance(move, TurnUp):
        raise IllegalMoveError("T17", msg("A team plays with no die."), msg("Turn up the top one of the pile."))
    foe, pile = draw(combat.pile, move.creature)
    if combat.pool & foe.needs != foe.needs:
        return combat._replace(pile=pile, up=foe)
    return combat._replace(pile=pile, pool=combat.pool - foe.needs, trophies=(*combat.trophies, foe))
