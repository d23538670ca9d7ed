"""Allies (A101 to A103)."""

from collections.abc import Iterator
from math import ceil

from jeux.core.messages import msg
from jeux.games.adventure.hours import hours_left, spend_hours
from jeux.games.adventure.moves import Lead
from jeux.games.adventure.paths import check_route, shortest_paths
from jeux.games.adventure.refusals import refusal
from jeux.games.adventure.state import Adventure, Tone

STEPS_AN_HOUR = 4
ALLY_BONUS = 4


def leading_hours(move: Lead) -> int:
    return move.hours or max(ceil(len(move.path) / STEPS_AN_HOUR), 1)


def lead(adventure: Adventure, move: Lead) -> Adventure:
    if move.ally not in adventure.allies:
        raise refusal(adventure, "A102", msg("That ally is not on the map."))
    if len(move.path) > STEPS_AN_HOUR * leading_hours(move):
        raise refusal(adventure, "A102", msg("An ally takes four steps an hour, no more."))
    route = (adventure.allies[move.ally], *move.path)
    check_route(adventure, route)
    ally, space = adventure.world.allies[move.ally], route[-1]
    said = msg("{name} leads {ally} to space {space}.", name=adventure.hero.name, ally=ally.name, space=space)
    adventure = adventure._replace(allies={**adventure.allies, move.ally: space}).telling(said, Tone.TABLE)
    return spend_hours(adventure, adventure.turn, leading_hours(move))


def leads(adventure: Adventure) -> Iterator[Lead]:
    reach = STEPS_AN_HOUR * hours_left(adventure.hero)
    for ally, space in adventure.allies.items():
        yield from (Lead(ally, path) for path in shortest_paths(adventure, space).values() if 0 < len(path) <= reach)


def allies_on(adventure: Adventure, space: int) -> list[str]:
    return [ally for ally, at in adventure.allies.items() if at == space]
