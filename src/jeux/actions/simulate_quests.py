"""Play a quest many times with bots."""

from jeux.actions.adventure import Party
from jeux.actions.mark import sound_bank
from jeux.adventure.setting_up import Team
from jeux.adventure.simulation import Outcome, Trial, simulate
from jeux.adventure.world import HEROES, World
from jeux.messages import msg
from jeux.problems import InputError, Problem

__all__ = ["simulate_quests"]


def simulate_quests(world: World, trial: Trial) -> Outcome:
    """The bots' riddles pay as the shipped ones do."""
    if trial.heroes:
        Party(tuple(map(Team, trial.heroes))).check()
    if trial.players not in HEROES or len(trial.heroes) not in (0, trial.players):
        cause = msg("There cannot be {count} players here.", count=trial.players)
        raise InputError(Problem(cause, msg("Ask for two to four players, and name as many heroes or none.")))
    return simulate(world, [riddle.reward for riddle in sound_bank(()).bank.riddles], trial)
