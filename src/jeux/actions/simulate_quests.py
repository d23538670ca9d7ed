"""Play a quest many times with bots, to judge its balance."""

from functools import partial
from pathlib import Path

from jeux.core.messages import msg, plural
from jeux.core.problems import FaultError, InputError, Problem
from jeux.core.skills import Tokens
from jeux.core.workers import usable_cores, worker_pool
from jeux.core.yaml_files import read_yaml
from jeux.games.adventure.bots.simulation import Outcome, Simulation, outcome, tally
from jeux.games.adventure.rules import Team, check_teams
from jeux.games.adventure.world import HEROES, World
from jeux.riddles.bank_files import files_of

_WORTH_TWO_CORES = 60
_FIX = msg("Ask for two to four players, and name as many heroes or none.")


def simulate_quests(world: World, simulation: Simulation) -> Outcome:
    """Plays the quest as the simulation says. The bots' riddles pay as the shipped ones do."""
    if simulation.heroes:
        _check_heroes(simulation)
    if simulation.players not in HEROES:
        cause = msg("There cannot be {count} players here.", count=simulation.players)
        raise InputError(Problem(cause, _FIX))
    play, games = partial(tally, world, shipped_rewards(), simulation), range(simulation.games)
    if simulation.games < _WORTH_TWO_CORES or usable_cores() == 1:
        return outcome(simulation, play(games))
    with worker_pool(1) as workers:
        odd = workers.submit(play, games[1::2])
        return outcome(simulation, play(games[::2]), odd.result())


def shipped_rewards() -> list[Tokens]:
    """Reads the shipped riddles' rewards from their files: loading them as a bank takes ten times as long."""
    riddles = (riddle for file in files_of(()) if isinstance(file, Path) for riddle in read_yaml(file).data["riddles"])
    return [Tokens(**{skill: int(count) for skill, count in riddle["reward"].items()}) for riddle in riddles]


def _check_heroes(simulation: Simulation) -> None:
    if len(simulation.heroes) != simulation.players:
        cause = plural(
            "{count} hero is named, for {players} players.",
            "{count} heroes are named, for {players} players.",
            len(simulation.heroes),
            players=simulation.players,
        )
        raise InputError(Problem(cause, _FIX))
    try:
        check_teams([Team(power) for power in simulation.heroes])
    except FaultError as error:
        raise InputError(*(Problem(fault.cause, _FIX) for fault in error.faults)) from None
