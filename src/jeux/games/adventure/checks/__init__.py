"""What no schema can say about a written world. One that passes can be read, and played to its end."""

from collections.abc import Sequence

from jeux.core.problems import Fault
from jeux.games.adventure.checks.board import board_faults
from jeux.games.adventure.checks.effects import effect_faults
from jeux.games.adventure.checks.manuscript import Manuscript
from jeux.games.adventure.checks.objectives import hopeless, objective_faults
from jeux.games.adventure.checks.quest import quest_faults, table_faults
from jeux.games.adventure.reading import read_world
from jeux.games.adventure.written import Written


def world_faults(written: Written, misshapen: Sequence[Fault] = ()) -> list[Fault]:
    """What the schema found `misshapen`, and all that is wrong with the rest."""
    manuscript = Manuscript(written, misshapen)
    checks = (board_faults, table_faults, quest_faults, effect_faults, objective_faults)
    faults = [*misshapen, *(fault for check in checks for fault in check(manuscript))]
    return faults or list(hopeless(read_world(written)))
