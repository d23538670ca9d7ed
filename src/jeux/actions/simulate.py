"""Play many games with bots."""

from collections.abc import Iterable
from pathlib import Path

from jeux.actions.banks import require_levels, sound_bank
from jeux.actions.play import Table, foes
from jeux.games.tokens.bots import Outcome, Simulation, simulate
from jeux.games.tokens.match import Seat

__all__ = ["simulate_games"]


def simulate_games(trial: Simulation, level: int | None = None, banks: Iterable[str | Path] = ()) -> Outcome:
    """At level 2 by default or, if the bank lacks it, at its lowest."""
    Table(tuple(Seat(str(seat), seat) for seat in range(trial.players)), trial.target).check()
    bank = sound_bank(banks).bank
    level = level or (2 if 2 in bank.levels else min(bank.levels, default=2))
    require_levels(bank, [level])
    return simulate(bank.cards(level), foes(bank), trial)
