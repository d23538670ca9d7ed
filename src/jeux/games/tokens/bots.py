"""Bots play many token games, to show whether the riddles' rewards and the creatures are balanced."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from operator import attrgetter
from random import Random

from jeux.core.skills import Skill, Tokens
from jeux.games.deal import CARDS_IN_A_HAND
from jeux.games.tokens.combat import Combat, CombatMove, Foe, Place, Player, Stop
from jeux.games.tokens.match import AnyCombat, Match, Move, apply_to_combat, combat_moves, next_creature, start_combat
from jeux.riddles.bank import Card

_COUNT = {skill: attrgetter(skill.value) for skill in Skill}


@dataclass(frozen=True)
class Simulation:
    """A simulation says which games to play. A player solves a riddle with the chance `success`, and takes no bonus."""

    players: int = 4
    success: float = 0.6
    target: int | None = None
    rounds: int = 1
    games: int = 1000
    seed: int = 0


@dataclass(frozen=True)
class Outcome:
    """An outcome is what a simulation found.

    A team has a `win_rate`. Rivals have a `shutout_rate`, the share of players who end with no point. The means are of
    one player's tokens, and of one player's points or the team's.
    """

    games: int
    win_rate: float | None
    shutout_rate: float | None
    mean_tokens: float
    mean_points: float


def simulate(cards: Sequence[Card], creatures: tuple[Foe, ...], simulation: Simulation) -> Outcome:
    """Plays the simulation's games with these riddle cards and creatures. A seed always gives the same outcome."""
    chance, tokens, wins = Random(simulation.seed), 0, 0
    scores: list[int] = []
    for _ in range(simulation.games):
        players = _after_the_riddles(cards, simulation, chance)
        combat = _played_out(start_combat(players, creatures, simulation.target), chance)
        tokens += sum(player.tokens.total for player in players)
        wins += bool(combat.winners)
        scores += combat.points.values()
    return Outcome(
        games=simulation.games,
        win_rate=None if simulation.target is None else wins / simulation.games,
        shutout_rate=scores.count(0) / len(scores) if simulation.target is None else None,
        mean_tokens=tokens / simulation.games / simulation.players,
        mean_points=sum(scores) / len(scores),
    )


def choose(combat: AnyCombat, chance: Random) -> CombatMove:
    """Returns a bot's move, chosen among the legal ones. Dice and draws are left to chance."""
    moves = combat_moves(combat)
    if not isinstance(combat, Combat) or not isinstance(moves[0], Place):
        return chance.choice(moves)
    if combat.may_stop and not _can_win(combat):
        return Stop()  # tokens left on a creature only help the next player
    if len(moves) == 1:
        return moves[0]
    # Fill the spaces that the others could fill, and leave those that only this hand can.
    places = [move for move in moves if isinstance(move, Place)]
    return max(places, key=partial(_held_by_others_more, combat))


def bot_step(match: Match, chance: Random) -> list[Move]:
    """Returns what a bot plays next in the match's combat: a creature turned up, or all of a turn on one creature."""
    combat = match.combat
    assert combat is not None
    if isinstance(combat, Combat) and combat.tied:
        return [choose(combat, chance)]
    if combat.up is None:
        return [next_creature(match, combat, chance)]
    step: list[Move] = []
    while not step or (isinstance(combat, Combat) and combat.up and combat.pips is not None):
        step.append(move := choose(combat, chance))
        combat = apply_to_combat(combat, move)
    return step


def _after_the_riddles(cards: Sequence[Card], simulation: Simulation, chance: Random) -> list[Player]:
    """Deals the cards, and returns the players with their tokens. A pile that is too small is printed again."""
    each = CARDS_IN_A_HAND * simulation.rounds
    dealt = chance.sample(list(cards) * ceil(each * simulation.players / len(cards)), each * simulation.players)
    players = []
    for seat in range(simulation.players):
        riddles = [riddle for card in dealt[seat * each : (seat + 1) * each] for riddle in card.riddles]
        tokens = sum((riddle.reward for riddle in riddles if chance.random() < simulation.success), Tokens())
        players.append(Player(str(seat), seat + 1, tokens))
    return players


def _played_out(combat: AnyCombat, chance: Random) -> AnyCombat:
    while not combat.over:
        combat = apply_to_combat(combat, choose(combat, chance))
    return combat


def _can_win(combat: Combat) -> bool:
    return combat.free.total <= (combat.pips or 0) and combat.hand & combat.free == combat.free


def _held_by_others_more(combat: Combat, move: Place) -> int:
    """Returns how many more tokens of the move's skill the others hold, together, than the player."""
    held: list[int] = list(map(_COUNT[move.skill], combat.hands))
    return sum(held) - 2 * held[combat.seat]
