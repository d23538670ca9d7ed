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
from jeux.games.tokens.match import AnyCombat, apply_to_combat, combat_moves, start_combat
from jeux.riddles.bank import Card

_COUNT = {skill: attrgetter(skill.value) for skill in Skill}


@dataclass(frozen=True)
class Simulation:
    """Each player solves each riddle with the chance `success`, and takes no bonus card."""

    players: int = 4
    success: float = 0.6
    target: int | None = None
    rounds: int = 1
    games: int = 1000
    seed: int = 0


@dataclass(frozen=True)
class Outcome:
    """The means are of one player's tokens, and of one player's points or the team's."""

    games: int
    win_rate: float | None
    shutout_rate: float | None
    mean_tokens: float
    mean_points: float


def simulate(cards: Sequence[Card], creatures: tuple[Foe, ...], trial: Simulation) -> Outcome:
    chance, tokens, wins = Random(trial.seed), 0, 0
    scores: list[int] = []
    for _ in range(trial.games):
        players = _after_the_riddles(cards, trial, chance)
        combat = _played_out(start_combat(players, creatures, trial.target), chance)
        tokens += sum(player.tokens.total for player in players)
        wins += bool(combat.winners)
        scores += combat.points.values()
    return Outcome(
        games=trial.games,
        win_rate=None if trial.target is None else wins / trial.games,
        shutout_rate=scores.count(0) / len(scores) if trial.target is None else None,
        mean_tokens=tokens / trial.games / trial.players,
        mean_points=sum(scores) / len(scores),
    )


def _after_the_riddles(cards: Sequence[Card], trial: Simulation, chance: Random) -> list[Player]:
    """A pile too small for the table is printed again."""
    each = CARDS_IN_A_HAND * trial.rounds
    dealt = chance.sample(list(cards) * ceil(each * trial.players / len(cards)), each * trial.players)
    players = []
    for seat in range(trial.players):
        riddles = [riddle for card in dealt[seat * each : (seat + 1) * each] for riddle in card.riddles]
        tokens = sum((riddle.reward for riddle in riddles if chance.random() < trial.success), Tokens())
        players.append(Player(str(seat), seat + 1, tokens))
    return players


def _played_out(combat: AnyCombat, chance: Random) -> AnyCombat:
    while not combat.over:
        combat = apply_to_combat(combat, choose(combat, chance))
    return combat


def choose(combat: AnyCombat, chance: Random) -> CombatMove:
    """Dice and draws are left to chance."""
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


def _can_win(combat: Combat) -> bool:
    return combat.free.total <= (combat.pips or 0) and combat.hand & combat.free == combat.free


def _held_by_others_more(combat: Combat, move: Place) -> int:
    held: list[int] = list(map(_COUNT[move.skill], combat.hands))
    return sum(held) - 2 * held[combat.seat]
