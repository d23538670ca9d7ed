"""A map on which every space can be reached, and every creature ends at the castle (A1 to A3)."""

from collections.abc import Iterator, Mapping

from jeux.core.messages import msg
from jeux.core.problems import Fault
from jeux.games.adventure.checks.manuscript import Manuscript
from jeux.games.adventure.reading import read_space
from jeux.games.adventure.world import CASTLE, Space
from jeux.games.adventure.written import numbers


def board_faults(manuscript: Manuscript) -> Iterator[Fault]:
    places = manuscript.spaces
    if places and CASTLE not in places:
        yield Fault(msg("The map has no castle."), msg("Give it a space 0."), ("map", "spaces"))
        return
    spaces = {number: read_space(number, data) for number, where in places.items() if (data := manuscript.get(*where))}
    faults: list[Fault] = []
    for number, space in spaces.items():
        faults += manuscript.unknown_spaces(space.adjacent, (*places[number], "adjacent"))
        faults += [fault.under(*places[number]) for fault in (*_paths(space, spaces), *_arrow(space))]
    yield from faults
    if spaces and len(spaces) == len(places):
        cut_off = list(_cut_off(spaces))
        for number, fault in [*_overlaps(spaces), *(cut_off or ([] if faults else _loops(spaces)))]:
            yield fault.under(*places[number])
    for feature in ("wells", "merchants"):
        yield from manuscript.unknown_spaces(numbers(manuscript.get("map", feature)), ("map", feature))


def _paths(space: Space, spaces: Mapping[int, Space]) -> Iterator[Fault]:
    number = space.number
    for other in space.adjacent:
        if other == number:
            yield Fault(msg("Space {space} is adjacent to itself.", space=number), msg("Remove one."), ("adjacent",))
        elif other in spaces and number not in spaces[other].adjacent:
            cause = msg("Space {space} leads to space {other}, which does not lead back.", space=number, other=other)
            fix = msg("Add {space} to “adjacent” of space {other}, or remove {other} here.", space=number, other=other)
            yield Fault(cause, fix, ("adjacent",))


def _arrow(space: Space) -> Iterator[Fault]:
    if space.number == CASTLE and space.arrow is not None:
        yield Fault(msg("Creatures stop at the castle, so it has no arrow."), msg("Remove the arrow."), ("arrow",))
    elif space.number != CASTLE and space.adjacent and space.arrow not in space.adjacent:
        cause = msg("Space {space} needs an “arrow” to an adjacent space.", space=space.number)
        yield Fault(cause, msg("Choose among: {choices}.", choices=space.adjacent), ("arrow",))


def _cut_off(spaces: Mapping[int, Space]) -> Iterator[tuple[int, Fault]]:
    """A path that only one of its ends names has its own fault, and counts here."""
    reached = [CASTLE]
    for here in reached:
        reached += [
            number
            for number, space in spaces.items()
            if number not in reached and (number in spaces[here].adjacent or here in space.adjacent)
        ]
    if lost := tuple(sorted(spaces.keys() - reached)):
        cause = msg("No path leads from the castle to: {spaces}.", spaces=lost)
        yield lost[0], Fault(cause, msg("Join them to the other spaces with “adjacent”."))


def _loops(spaces: Mapping[int, Space]) -> Iterator[tuple[int, Fault]]:
    for start in spaces:
        march = [start]
        while (following := spaces[march[-1]].arrow) is not None and following not in march:
            march.append(following)
        if following == start == min(march):
            cause = msg("The arrows go round in a circle: {spaces}.", spaces=" → ".join(map(str, [*march, start])))
            yield start, Fault(cause, msg("Turn one of them towards the castle."), ("arrow",))


def _overlaps(spaces: Mapping[int, Space]) -> Iterator[tuple[int, Fault]]:
    first: dict[tuple[float, float], int] = {}
    for number, space in spaces.items():
        if (other := first.setdefault((space.x, space.y), number)) != number:
            cause = msg("Space {space} is drawn on top of space {other}.", space=number, other=other)
            yield number, Fault(cause, msg("Change its “x” or its “y”."))
