"""In the competitive combat, rivals roll a die in turn, and place their tokens on creatures (T7 to T15)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress, product
from typing import NamedTuple

from jeux.core.messages import Message, msg, plural
from jeux.core.skills import ONE, SKILL_NAMES, Skill, Tokens
from jeux.games.journal import IllegalMoveError

PLAYERS = range(2, 7)


class Player(NamedTuple):
    """A player brings tokens to the combat. Seniority 1 is the oldest: no age or birth date is kept (T8).

    Players whose order of ages is not known have the same seniority.
    """

    name: str
    seniority: int
    tokens: Tokens = Tokens()


class Foe(NamedTuple):
    """A foe is a creature as the rules see it: its points, and the tokens that its spaces need."""

    number: int
    name: str
    points: int
    needs: Tokens


@dataclass(frozen=True, slots=True)
class TurnUp:
    """The creature with this number comes up from the pile (T7)."""

    creature: int


@dataclass(frozen=True, slots=True)
class Roll:
    """The player's die shows so many pips (T9)."""

    pips: int


@dataclass(frozen=True, slots=True)
class Place:
    """The player puts one token on a free space of that skill (T9)."""

    skill: Skill


@dataclass(frozen=True, slots=True)
class Stop:
    """The player gives up the pips that remain after a victory (T13)."""


@dataclass(frozen=True, slots=True)
class Oldest:
    """The player in this seat is the oldest of those who have most tokens, and so starts (T8)."""

    seat: int


@dataclass(frozen=True, slots=True)
class Bell:
    """The lesson is over, so the combat ends where it stands. The creature that is up scores for nobody (T20)."""


CombatMove = TurnUp | Roll | Place | Stop | Oldest | Bell

_ROLLS: list[CombatMove] = [Roll(pips) for pips in range(1, 7)]
_PLACES = [Place(skill) for skill in Skill]
_turn_up = cache(TurnUp)


class Combat(NamedTuple):
    """A combat between rivals stands like this when it is the turn of `seat`.

    hands     each player's tokens
    trophies  the creatures that each player has taken
    pile      the creatures still face down, in no order: which one comes up is a move
    up        the creature that is face up, if there is one
    free      the spaces left on that creature
    pips      how many tokens the die still allows; None between two turns
    may_stop  whether the player has taken a creature in this turn, and so need not place more
    tied      the seats of those who may start, until the table has said which of them is the oldest
    stopped   whether the bell ended it
    """

    names: tuple[str, ...]
    hands: tuple[Tokens, ...]
    trophies: tuple[tuple[Foe, ...], ...]
    pile: tuple[Foe, ...]
    seat: int
    up: Foe | None = None
    free: Tokens = Tokens()
    pips: int | None = None
    may_stop: bool = False
    over: bool = False
    tied: tuple[int, ...] = ()
    stopped: bool = False

    @property
    def player(self) -> str:
        """Gives the name of the player whose turn it is."""
        return self.names[self.seat]

    @property
    def hand(self) -> Tokens:
        """Gives the tokens of the player whose turn it is."""
        return self.hands[self.seat]

    @property
    def points(self) -> dict[str, int]:
        return {name: sum(foe.points for foe in won) for name, won in zip(self.names, self.trophies, strict=True)}

    @property
    def winners(self) -> list[str]:
        """Gives the names of those with most points, or no name until the combat is over."""
        points = self.points
        return [name for name in self.names if self.over and points[name] == winning_score(points.values())]


def winning_score(scores: Collection[int | None]) -> int | None:
    """Returns the highest score. Nobody wins with 0 (T15), nor while a score is missing: it then returns None."""
    return None if None in scores else max(filter(None, scores), default=None)


def start(players: Sequence[Player], creatures: Sequence[Foe]) -> Combat:
    """Returns the opening position. The player with most tokens starts; on a tie, the oldest (T8).

    If their seniority does not tell, the table is asked, unless nobody has a token to play.
    """
    claims = [(-player.tokens.total, player.seniority) for player in players]
    first, *others = (seat for seat, claim in enumerate(claims) if claim == min(claims))
    tied = (first, *others) if others and creatures and players[first].tokens.total else ()
    names, _, hands = zip(*players, strict=True)
    return Combat(names, hands, ((),) * len(players), tuple(creatures), first, over=not creatures, tied=tied)


def must_place(combat: Combat) -> int:
    """Returns how many tokens the player has to put on the creature that is up (T10)."""
    return 0 if combat.may_stop else min(combat.pips or 0, (combat.hand & combat.free).total)


def placements(combat: Combat) -> list[Tokens]:
    """Returns each handful of tokens that may go on the creature that is up, the largest first."""
    fitting = combat.hand & combat.free
    handfuls = [Tokens(*counts) for counts in product(*(range(fitting[skill], -1, -1) for skill in Skill))]
    legal = [tokens for tokens in handfuls if must_place(combat) <= tokens.total <= (combat.pips or 0)]
    return sorted(legal, key=lambda tokens: -tokens.total)


def legal_moves(combat: Combat) -> list[CombatMove]:
    """Returns every move that `apply` accepts, each face of the die and each creature of the pile included.

    The `Bell` is left out: it is no player's move, and may ring at any time.
    """
    if combat.over:
        return []
    if combat.tied:
        return [Oldest(seat) for seat in combat.tied]
    if combat.up is None:
        return [_turn_up(foe.number) for foe in combat.pile]
    if combat.pips is None:
        return list(_ROLLS)
    moves = _places(combat.hand, combat.free)
    return [*moves, Stop()] if combat.may_stop else moves


def _places(hand: Tokens, free: Tokens) -> list[CombatMove]:
    fits = hand.intelligence and free.intelligence, hand.strength and free.strength, hand.agility and free.agility
    return list(compress(_PLACES, fits))


def apply(combat: Combat, move: CombatMove) -> Combat:
    """Returns the combat after the move, or raises `IllegalMoveError`."""
    if combat.over:
        raise IllegalMoveError("T14", msg("The combat is over."), msg("Count your points."))
    if isinstance(move, Bell):
        return combat._replace(pips=None, may_stop=False, over=True, tied=(), stopped=True)
    if combat.tied or isinstance(move, Oldest):
        return _break_tie(combat, move)
    if isinstance(move, TurnUp) and combat.up is None:
        foe, pile = draw(combat.pile, move.creature)
        return _settled(combat._replace(pile=pile, up=foe, free=foe.needs))
    if combat.up is None:
        raise IllegalMoveError("T7", msg("No creature is face up."), msg("Turn up the top one of the pile."))
    if isinstance(move, Roll) and combat.pips is None:
        if not 1 <= move.pips <= 6:
            raise IllegalMoveError("T9", msg("A die has no {pips}.", pips=move.pips), msg("It shows 1 to 6."))
        return combat._replace(pips=move.pips)
    if combat.pips is None:
        raise IllegalMoveError("T9", msg("The die is not rolled yet."), allowed(combat))
    if isinstance(move, Place):
        return _place(combat, move.skill, combat.up, combat.pips)
    if isinstance(move, Stop) and combat.may_stop:
        return _settled(combat._replace(pips=0))
    raise IllegalMoveError("T10", msg("You have to place your tokens first."), allowed(combat))


def allowed(combat: Combat) -> Message:
    """Says what the player whose turn it is may do."""
    fitting = (combat.hand & combat.free).in_words()
    if combat.pips is None:
        return msg("It is for {name} to roll the die.", name=combat.player)
    if combat.may_stop:
        return msg("Place up to {count} among: {tokens}. Or stop.", count=combat.pips, tokens=fitting)
    count = must_place(combat)
    return plural(
        "Place {count} token among: {tokens}.", "Place {count} tokens among: {tokens}.", count, tokens=fitting
    )


def draw(pile: tuple[Foe, ...], number: int) -> tuple[Foe, tuple[Foe, ...]]:
    """Returns the creature with that number, and the rest of the pile (T7)."""
    for place, foe in enumerate(pile):
        if foe.number == number:
            return foe, pile[:place] + pile[place + 1 :]
    instead = msg(
        "Its number is at the bottom of the card. The pile holds: {numbers}.", numbers=tuple(f.number for f in pile)
    )
    raise IllegalMoveError("T7", msg("Creature {number} is not in the pile.", number=number), instead)


def _break_tie(combat: Combat, move: CombatMove) -> Combat:
    if not combat.tied:
        raise IllegalMoveError("T8", msg("Who starts is settled already."), msg("Go on with the combat."))
    if not (isinstance(move, Oldest) and move.seat in combat.tied):
        cause = msg("These players have most tokens: {names}.", names=tuple(combat.names[seat] for seat in combat.tied))
        raise IllegalMoveError("T8", cause, msg("Say first which of them is the oldest."))
    return combat._replace(seat=move.seat, tied=())


def _place(combat: Combat, skill: Skill, foe: Foe, pips: int) -> Combat:
    names, hands, trophies, pile, seat, _, free, _, may_stop, over, _, _ = combat
    if not hands[seat][skill]:
        raise IllegalMoveError("T9", msg("You have no {skill} token left.", skill=SKILL_NAMES[skill]), allowed(combat))
    if not free[skill]:
        cause = msg("{creature} has no free {skill} space.", creature=foe.name, skill=SKILL_NAMES[skill])
        raise IllegalMoveError("T9", cause, allowed(combat))
    hands, free = (*hands[:seat], hands[seat] - ONE[skill], *hands[seat + 1 :]), free - ONE[skill]
    if free.total:
        return _settled(Combat(names, hands, trophies, pile, seat, foe, free, pips - 1, may_stop, over))
    # Whoever fills the last space takes the creature (T12), and may go on with the next one (T13).
    trophies = (*trophies[:seat], (*trophies[seat], foe), *trophies[seat + 1 :])
    return Combat(names, hands, trophies, pile, seat, None, free, pips - 1, may_stop=True, over=not pile)


def _settled(combat: Combat) -> Combat:
    """Ends a turn that cannot go on, and passes clockwise over those with no token that fits (T11, T14)."""
    if combat.pips and combat.hand.meets(combat.free):
        return combat
    first, count = combat.seat + (combat.pips is not None), len(combat.hands)
    for seat in range(first, first + count):
        if combat.hands[seat % count].meets(combat.free):
            return combat._replace(seat=seat % count, pips=None, may_stop=False)
    return combat._replace(pips=None, may_stop=False, over=True)
