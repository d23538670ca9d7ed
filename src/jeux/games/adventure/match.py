"""A whole quest at a table: the adventure, and each morning a round of riddles as in the token game (A105, A106)."""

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
from jeux.games.adventure.setting_up import Team
from jeux.games.adventure.state import Adventure, Ask, News
from jeux.games.adventure.world import World
from jeux.games.deal import Levels
from jeux.games.journal import IllegalMoveError
from jeux.games.round import Phase, Round, RoundMove
from jeux.riddles.bank import Card

CARDS_A_MORNING = 2
Move = AdventureMove | RoundMove


class Player(NamedTuple):
    """A pupil, the seat of their `hero`, and the level of each card that they take in a morning."""

    name: str
    hero: int
    levels: Levels = ()


@dataclass(frozen=True)
class Setup:
    """Without `cards`, the riddles come from elsewhere, and each team says which tokens it has won.

    With `real_dice`, the players say what the dice, the cards and the tokens show.
    """

    world: World
    teams: tuple[Team, ...]
    players: tuple[Player, ...] = ()
    cards: tuple[Card, ...] = ()
    real_dice: bool = False
    seconds: int = RIDDLE_SECONDS
    seed: int = 0


@dataclass(frozen=True)
class Match:
    """`rounds` has one for each morning so far. `moves` are the adventure's own, which are all that a record holds."""

    setup: Setup
    adventure: Adventure
    rounds: tuple[Round, ...] = ()
    moves: tuple[AdventureMove, ...] = ()

    @property
    def over(self) -> bool:
        return self.adventure.over

    @property
    def round(self) -> Round | None:
        """The morning's, while its riddles are dealt, solved or marked."""
        return self.rounds[-1] if self.rounds and self.rounds[-1].phase is not Phase.DONE else None


def start(setup: Setup) -> Match:
    return _with_the_mornings_round(Match(setup, rules.start(setup.world, setup.teams)))


def legal_moves(expedition: Match) -> list[Move]:
    return list(
        riddle_round.legal_moves(expedition.round) if expedition.round else rules.legal_moves(expedition.adventure)
    )


def apply(expedition: Match, move: Move) -> Match:
    if not isinstance(move, RoundMove):
        if expedition.round:
            raise IllegalMoveError("A105", msg("The riddles come first."), msg("Each day starts with them."))
        adventure = rules.apply(expedition.adventure, move)
        return _with_the_mornings_round(replace(expedition, adventure=adventure, moves=(*expedition.moves, move)))
    if not expedition.round:
        raise IllegalMoveError("A105", msg("The riddles are over."), msg("There will be others tomorrow morning."))
    played = riddle_round.apply(expedition.round, move)
    expedition = replace(expedition, rounds=(*expedition.rounds[:-1], played))
    news: tuple[News, ...] = ()
    for earned in _earnings(expedition.setup, played) if played.phase is Phase.DONE and expedition.setup.cards else ():
        expedition = apply(expedition, earned)
        news += expedition.adventure.news
    return replace(expedition, adventure=expedition.adventure._replace(news=news))


def _earnings(setup: Setup, played: Round) -> Iterator[Earn]:
    """A team pools its tokens."""
    for hero in range(len(setup.teams)):
        own = (played.tokens(seat) for seat, player in enumerate(setup.players) if player.hero == hero)
        yield Earn(hero, sum(own, Tokens()))


def _with_the_mornings_round(expedition: Match) -> Match:
    """Cards that were used stay aside, until too few are left."""
    setup = expedition.setup
    if expedition.over or len(expedition.rounds) == expedition.adventure.day:
        return expedition
    wanted = tuple(player.levels if setup.cards else () for player in setup.players)
    left = expedition.rounds[-1].piles if expedition.rounds else ()
    piles = left if len(left) >= sum(map(len, wanted)) and left else setup.cards
    return replace(expedition, rounds=(*expedition.rounds, Round.start(wanted, piles)))


# For whoever keeps the game: the prompts or a page


def with_what_follows(expedition: Match, step: Sequence[Move], chance: Random) -> list[Move]:
    """That step, and the moves after it for which nobody need be asked. Together they are undone as one."""
    step = list(step)
    for move in step:
        expedition = apply(expedition, move)
    while forced := forced_move(expedition, chance):
        step.append(forced)
        expedition = apply(expedition, forced)
    return step


def forced_move(expedition: Match, chance: Random) -> AdventureMove | None:
    """The only choice, the spending of the tokens, or what virtual dice and cards give."""
    adventure, ask = expedition.adventure, expedition.adventure.question.kind
    if expedition.over or expedition.round or ask is Ask.EARNINGS:
        return None
    if ask is Ask.SPENDING:
        return best_spending(adventure, adventure.question.seat)
    if ask in rules.BY_CHANCE and not expedition.setup.real_dice:
        return rules.by_chance(adventure, chance)
    moves = chain(rules.answers(adventure), free_actions.legal_free_actions(adventure))
    choices = (move for move in moves if not _can_wait(adventure, move))
    first = next(choices)
    return first if all(move == first for move in choices) else None


def news_of(before: Match, step: Sequence[Move]) -> list[News]:
    news: list[News] = []
    for move in step:
        before = apply(before, move)
        news += before.adventure.news
    return news


def _can_wait(adventure: Adventure, move: AdventureMove) -> bool:
    """What could be put down in a pause can as well be put down after the fight, unless it makes room for a find."""
    if not (isinstance(move, Drop) and adventure.question.kind is Ask.PAUSE):
        return False
    return all(lying.space != adventure.heroes[move.seat].space for lying in adventure.lying)
