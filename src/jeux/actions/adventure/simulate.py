"""Play a quest many times with bots."""

from contextlib import closing
from functools import partial
from pathlib import Path

from jeux.core.messages import msg, plural
from jeux.core.other_core import OtherCore, has_other_core
from jeux.core.problems import FaultError, InputError, Problem
from jeux.core.skills import Tokens
from jeux.core.yaml_files import read_yaml
from jeux.games.adventure.bots.simulation import Outcome, Simulation, outcome, tally
from jeux.games.adventure.rules import Team, check_teams
from jeux.games.adventure.world import HEROES, World
from jeux.riddles.bank_files import files_of

__all__ = ["simulate_quests"]

_WORTH_TWO_CORES = 60
_FIX = msg("Ask for two to four players, and name as many heroes or none.")


def simulate_quests(world: World, trial: Simulation) -> Outcome:
    """The bots' riddles pay as the shipped ones do."""
    if trial.heroes:
        _check_heroes(trial)
    if trial.players not in HEROES:
        cause = msg("There cannot be {count} players here.", count=trial.players)
        raise InputError(Problem(cause, _FIX))
    play, games = partial(tally, world, shipped_rewards(), trial), range(trial.games)
    if trial.games < _WORTH_TWO_CORES or not has_other_core():
        return outcome(trial, play(games))
    with closing(OtherCore()) as other_core:
        return outcome(trial, *other_core.meanwhile(partial(play, games[::2]), partial(play, games[1::2])))


def _check_heroes(trial: Simulation) -> None:
    if len(trial.heroes) != trial.players:
        cause = plural(
            "{count} hero is named, for {players} players.",
            "{count} heroes are named, for {players} players.",
            len(trial.heroes),
            players=trial.players,
        )
        raise InputError(Problem(cause, _FIX))
    try:
        check_teams([Team(power) for power in trial.heroes])
    except FaultError as error:
        raise InputError(*(Problem(fault.cause, _FIX) for fault in error.faults)) from None


def shipped_rewards() -> list[Tokens]:
    """Straight from the files, which are known to be sound: loading them as a bank takes ten times as long."""
    riddles = (riddle for file in files_of(()) if isinstance(file, Path) for riddle in read_yaml(file).data["riddles"])
    return [Tokens(**{skill: int(count) for skill, count in riddle["reward"].items()}) for riddle in riddles]
