"""A match is a whole quest at a table: the adventure, and a round of riddles each morning (A105, A106)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from random import Random
from typing import NamedTuple

from jeux.core.messages import msg
from jeux.core.skills import Tokens
from jeux.games import round as riddle_round
from jeux.games.adventure import free_actions, rules
from jeux.games.adventure.days import RIDDLE_SECONDS, best_spending
from jeux.games.adventure.moves import Drop, Earn
from jeux.games.adventure.moves import Move as AdventureMove
from jeux.games.adventure.rules import Team
from jeux.games.adventure.state import Adventure, Ask, News
from jeux.games.adventure.world import World
from jeux.games.deal import Levels
from jeux.games.journal import IllegalMoveError
from jeux.games.round import Phase, Round, RoundMove
from jeux.riddles.bank import Card

CARDS_A_MORNING = 2
Move = AdventureMove | RoundMove


class Player(NamedTuple):
    """A player is a pupil, with the seat of their `hero` and the level of each card that they take in a morning."""

    name: str
    hero: int
    levels: Levels = ()


@dataclass(frozen=True)
class Setup:
    """The set-up holds all that is settled before the first move.

    Without `cards`, the riddles come from elsewhere, and each team says which tokens it has won, or else its
    `players`' sheets of a `printed_round` do. With `real_dice`, the players say what the dice, the cards and the
    tokens show.
    """

    world: World
    teams: tuple[Team, ...]
    players: tuple[Player, ...] = ()
    cards: tuple[Card, ...] = ()
    real_dice: bool = False
    seconds: int = RIDDLE_SECONDS
    seed: int = 0
    printed_round: int | None = None


@dataclass(frozen=True)
class Match:
    """A match says where a quest at a table stands: the adventure, and a round of riddles for each morning so far.

    `moves` are the adventure's own, which are all that a record holds.
    """

    setup: Setup
    adventure: Adventure
    rounds: tuple[Round, ...] = ()
    moves: tuple[AdventureMove, ...] = ()

    @property
    def over(self) -> bool:
        return self.adventure.over

    @property
    def round(self) -> Round | None:
        """Gives this morning's round while its riddles are dealt, solved or marked, and otherwise None."""
        return self.rounds[-1] if self.rounds and self.rounds[-1].phase is not Phase.DONE else None


def start(setup: Setup) -> Match:
    """Returns the opening position, at the first morning's deal."""
    return _with_the_mornings_round(Match(setup, rules.start(setup.world, setup.teams)))


def legal_moves(match: Match) -> list[Move]:
    """Returns the legal moves of the morning's round or, once it is done, of the adventure."""
    return list(riddle_round.legal_moves(match.round) if match.round else rules.legal_moves(match.adventure))


def apply(match: Match, move: Move) -> Match:
    """Returns the match after the move, or raises `IllegalMoveError`. The last verdict gives the teams their tokens."""
    if not isinstance(move, RoundMove):
        if match.round:
            raise IllegalMoveError("A105", msg("The riddles come first."), msg("Each day starts with them."))
        adventure = rules.apply(match.adventure, move)
        return _with_the_mornings_round(replace(match, adventure=adventure, moves=(*match.moves, move)))
    if not match.round:
        raise IllegalMoveError("A105", msg("The riddles are over."), msg("There will be others tomorrow morning."))
    played = riddle_round.apply(match.round, move)
    match = replace(match, rounds=(*match.rounds[:-1], played))
    news: tuple[News, ...] = ()
    for earned in _earnings(match.setup, played) if played.phase is Phase.DONE and match.setup.cards else ():
        match = apply(match, earned)
        news += match.adventure.news
    return replace(match, adventure=match.adventure._replace(news=news))


def _earnings(setup: Setup, played: Round) -> Iterator[Earn]:
    """Lists each team's tokens, pooled from its pupils."""
    for hero in range(len(setup.teams)):
        own = (played.tokens(seat) for seat, player in enumerate(setup.players) if player.hero == hero)
        yield Earn(hero, sum(own, Tokens()))


def _with_the_mornings_round(match: Match) -> Match:
    """Starts the day's round if it has none yet. Cards that were used stay aside, until too few are left."""
    setup = match.setup
    if match.over or len(match.rounds) == match.adventure.day:
        return match
    wanted = tuple(player.levels if setup.cards else () for player in setup.players)
    left = match.rounds[-1].piles if match.rounds else ()
    piles = left if len(left) >= sum(map(len, wanted)) and left else setup.cards
    return replace(match, rounds=(*match.rounds, Round.start(wanted, piles)))


# For whoever keeps the game: the prompts or a page


def with_what_follows(match: Match, step: Sequence[Move], chance: Random) -> list[Move]:
    """Returns the step with the moves after it for which nobody need be asked. They are undone as one."""
    step = list(step)
    for move in step:
        match = apply(match, move)
    while forced := forced_move(match, chance):
        step.append(forced)
        match = apply(match, forced)
    return step


def forced_move(match: Match, chance: Random) -> AdventureMove | None:
    """Returns the move that needs no decision, or None.

    That is the only choice, the spending of the morning's tokens, or what virtual dice and cards give.
    """
    adventure, ask = match.adventure, match.adventure.question.kind
    if match.over or match.round or ask is Ask.EARNINGS:
        return None
    if ask is Ask.SPENDING:
        return best_spending(adventure, adventure.question.seat)
    if ask in rules.BY_CHANCE and not match.setup.real_dice:
        return rules.by_chance(adventure, chance)
    moves = chain(rules.answers(adventure), free_actions.legal_free_actions(adventure))
    choices = (move for move in moves if not _can_wait(adventure, move))
    first = next(choices)
    return first if all(move == first for move in choices) else None


def news_of(before: Match, step: Sequence[Move]) -> list[News]:
    """Returns the news of all the moves of a step, in order."""
    news: list[News] = []
    for move in step:
        before = apply(before, move)
        news += before.adventure.news
    return news


def _can_wait(adventure: Adventure, move: AdventureMove) -> bool:
    """Tells whether a move is a drop in a pause that can wait for the fight's end, as it makes no room for a find."""
    if not (isinstance(move, Drop) and adventure.question.kind is Ask.PAUSE):
        return False
    return all(lying.space != adventure.heroes[move.seat].space for lying in adventure.lying)
