"""Ways across the map, which rubble closes to everyone (A1, A93)."""

from collections.abc import Sequence
from itertools import pairwise

from jeux.adventure.state import Adventure
from jeux.messages import msg
from jeux.table.illegal import IllegalMoveError


def shortest_paths(adventure: Adventure, start: int) -> dict[int, tuple[int, ...]]:
    """To each space that can be reached, the nearest first. A path leaves out its start."""
    paths: dict[int, tuple[int, ...]] = {start: ()}
    waiting = [start]
    for space in waiting:
        for following in adventure.adjacent(space):
            if following not in paths and following not in adventure.rubble:
                paths[following] = (*paths[space], following)
                waiting.append(following)
    return paths


def check_path(adventure: Adventure, start: int, path: Sequence[int]) -> None:
    if not path:
        raise IllegalMoveError("A17", msg("A move has at least one step."), msg("Say which spaces you go through."))
    for space, following in pairwise((start, *path)):
        instead = msg("From space {space}, the paths lead to: {spaces}.", space=space, spaces=adventure.adjacent(space))
        if following not in adventure.adjacent(space):
            cause = msg("No path joins space {space} to space {target}.", space=space, target=following)
            raise IllegalMoveError("A1", cause, instead)
        if following in adventure.rubble:
            cause = msg("Rubble closes space {space}.", space=following)
            raise IllegalMoveError("A93", cause, msg("Clear it from an adjacent space, or go another way."))
