"""Play many token games with bots, to judge the balance. It imports nothing of the class file or the adventure."""

from collections.abc import Iterable
from pathlib import Path

from jeux.actions.banks import require_levels, sound_bank
from jeux.games.tokens.bots import Outcome, Simulation, simulate
from jeux.games.tokens.setup import Entrant, NewTokenGame, foes


def simulate_games(simulation: Simulation, level: int | None = None, banks: Iterable[str | Path] = ()) -> Outcome:
    """Plays at that level. By default it is level 2 or, if the bank lacks it, the lowest."""
    NewTokenGame([Entrant(str(seat)) for seat in range(simulation.players)], target=simulation.target).check()
    bank = sound_bank(banks).bank
    level = level or (2 if 2 in bank.levels else min(bank.levels, default=2))
    require_levels(bank, [level])
    return simulate(bank.cards(level), foes(bank.creatures), simulation)
