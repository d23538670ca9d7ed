"""Ways across the map, which rubble closes to everyone (A1, A93)."""

from collections.abc import Container, Sequence
from itertools import pairwise

from jeux.core.messages import msg
from jeux.games.adventure.state import Adventure
from jeux.games.illegal import IllegalMoveError


def shortest_paths(adventure: Adventure, start: int, avoiding: Container[int] = ()) -> dict[int, tuple[int, ...]]:
    """To each space that can be reached, the nearest first. A path leaves out its start."""
    paths: dict[int, tuple[int, ...]] = {start: ()}
    waiting, spaces, rubble = [start], adventure.world.board.spaces, adventure.rubble
    for space in waiting:
        for following in spaces[space].adjacent:
            if following not in paths and following not in rubble and following not in avoiding:
                paths[following] = (*paths[space], following)
                waiting.append(following)
    return paths


def check_route(adventure: Adventure, route: Sequence[int]) -> None:
    """A route is a path with its start."""
    for space, following in pairwise(route):
        if following not in (near := adventure.adjacent(space)):
            cause = msg("No path joins space {space} to space {target}.", space=space, target=following)
            instead = msg("From space {space}, the paths lead to: {spaces}.", space=space, spaces=near)
            raise IllegalMoveError("A1", cause, instead)
        if following in adventure.rubble:
            cause = msg("Rubble closes space {space}.", space=following)
            raise IllegalMoveError("A93", cause, msg("Clear it from an adjacent space, or go another way."))
