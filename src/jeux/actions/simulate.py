"""Bots play many token games or quests, so that their balance can be judged."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from jeux.actions.banks import read_selected, require_levels, sound_bank
from jeux.core.messages import msg, plural
from jeux.core.problems import FaultError, InputError, Problem
from jeux.core.skills import Tokens
from jeux.core.workers import usable_cores, worker_pool
from jeux.games.adventure.bots import simulation as quest_bots
from jeux.games.adventure.rules import Team, check_teams
from jeux.games.adventure.world import HEROES, World
from jeux.games.tokens import bots as token_bots
from jeux.games.tokens.setup import Entrant, NewTokenGame, foes
from jeux.riddles.bank import Selection
from jeux.riddles.bank_files import BUILTIN
from jeux.riddles.loading import open_bank

_WORTH_TWO_CORES = 60
_FIX_THE_HEROES = msg("Ask for two to four players, and name as many heroes or none.")


def simulate_games(
    simulation: token_bots.Simulation, level: int | None = None, banks: Iterable[str | Path] = (), deck: int = 1
) -> token_bots.Outcome:
    """Plays token games at that level. By default it is level 2 or, if the bank lacks it, the lowest."""
    NewTokenGame([Entrant(str(seat)) for seat in range(simulation.players)], target=simulation.target).check()
    loaded = sound_bank(banks)
    levels = {riddle.level for riddle in loaded.known.values()}
    level = level or (2 if 2 in levels else min(levels, default=2))
    require_levels(loaded, [level], deck)
    bank = read_selected(loaded, Selection([level], deck=deck)).bank
    return token_bots.simulate(bank.cards(level), foes(bank.creatures), simulation)


def simulate_quests(world: World, simulation: quest_bots.Simulation) -> quest_bots.Outcome:
    """Plays the quest as the simulation says. The bots' riddles pay as the shipped ones do."""
    if simulation.heroes:
        _check_heroes(simulation)
    if simulation.players not in HEROES:
        cause = msg("There cannot be {count} players here.", count=simulation.players)
        raise InputError(Problem(cause, _FIX_THE_HEROES))
    play, games = partial(quest_bots.play_games, world, shipped_rewards(), simulation), range(simulation.games)
    if simulation.games < _WORTH_TWO_CORES or usable_cores() == 1:
        return quest_bots.outcome(simulation, play(games))
    with worker_pool(1) as workers:
        odd = workers.submit(play, games[1::2])
        return quest_bots.outcome(simulation, play(games[::2]), odd.result())


def shipped_rewards() -> list[Tokens]:
    """Returns the rewards of the first decks, which every later deck shares out again."""
    return [summary.reward for summary in open_bank([BUILTIN]).unread if summary.deck == 1]


def _check_heroes(simulation: quest_bots.Simulation) -> None:
    if len(simulation.heroes) != simulation.players:
        cause = plural(
            "{count} hero is named, for {players} players.",
            "{count} heroes are named, for {players} players.",
            len(simulation.heroes),
            players=simulation.players,
        )
        raise InputError(Problem(cause, _FIX_THE_HEROES))
    try:
        check_teams([Team(power) for power in simulation.heroes])
    except FaultError as error:
        raise InputError(*(Problem(fault.cause, _FIX_THE_HEROES) for fault in error.faults)) from None
