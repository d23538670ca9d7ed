"""Moving: free steps, the carter's passenger, and villagers (A17, A18, A47, A74, A88, A89, A98 to A100)."""

from collections.abc import Iterator
from itertools import combinations, product, takewhile

from jeux.core.messages import msg, plural
from jeux.games.adventure.effects import using
from jeux.games.adventure.hours import hours_left, spend_hours
from jeux.games.adventure.items import halves, handfuls, with_half_used, without_items
from jeux.games.adventure.moves import Escort, Walk
from jeux.games.adventure.paths import check_route, shortest_paths
from jeux.games.adventure.refusals import awake
from jeux.games.adventure.state import Adventure, Do, Hero, Task, Tone, without
from jeux.games.adventure.world import CASTLE, Item, Power, Ware
from jeux.games.illegal import IllegalMoveError


def paid_steps(move: Walk) -> int:
    return max(len(move.path) - move.steps - move.flask - sum(move.herbs), 0)


def walk(adventure: Adventure, move: Walk) -> Adventure:
    seat, hero = adventure.turn, adventure.hero
    if not move.path:
        raise IllegalMoveError("A17", msg("A move has at least one step."), msg("Say which spaces you go through."))
    route = (hero.space, *move.path)
    check_route(adventure, route)
    said = msg(
        "{name} goes to space {space}, by {route}.", name=hero.name, space=route[-1], route=" → ".join(map(str, route))
    )
    adventure = adventure.with_hero(seat, hero._replace(space=route[-1])).telling(said, Tone.TABLE)
    adventure = spend_hours(_use_free_steps(adventure, move), seat, paid_steps(move))
    if move.passenger is not None:
        adventure = _carry(adventure, move.passenger, route)
    return _escort(adventure, move.escorts, route).then(Task(Do.TRIGGER_FOG, seat))


def _use_free_steps(adventure: Adventure, move: Walk) -> Adventure:
    world, hero = adventure.world, adventure.hero
    if not 0 <= move.steps <= hero.steps:
        instead = plural("{count} free step is left.", "{count} free steps are left.", hero.steps)
        raise IllegalMoveError("A109", msg("{name} does not have so many free steps.", name=hero.name), instead)
    if not 0 <= move.flask <= len(move.path) - move.steps:
        raise IllegalMoveError("A18", msg("That is more free steps than the move has steps."), msg("Use fewer."))
    hero = without_items(world, hero._replace(steps=hero.steps - move.steps), _herbs(move.herbs), "A88")
    for _ in range(move.flask):
        hero = with_half_used(world, hero, Ware.FLASK, "A74")
    used = (
        *([plural("{count} free step", "{count} free steps", move.steps)] if move.steps else []),
        *([plural("{count} half of a flask", "{count} halves of a flask", move.flask)] if move.flask else []),
        *(msg("the herb {value}", value=value) for value in move.herbs),
    )
    return using(adventure, adventure.turn, hero, used) if used else adventure


def _herbs(values: tuple[int, ...]) -> list[Item]:
    return [Item(Ware.HERB, value) for value in values]


def _carry(adventure: Adventure, seat: int, route: tuple[int, ...]) -> Adventure:
    passenger = awake(adventure, seat)
    if not adventure.hero.has(Power.CARTER) or seat == adventure.turn or passenger.space != route[0]:
        cause = msg("{name} cannot be carried.", name=passenger.name)
        raise IllegalMoveError("A47", cause, msg("Only the carter carries someone, from the space where he starts."))
    said = msg("{name} rides along to space {space}.", name=passenger.name, space=route[-1])
    return adventure.with_hero(seat, passenger._replace(space=route[-1])).telling(said, Tone.TABLE)


def _escort(adventure: Adventure, escorts: tuple[Escort, ...], route: tuple[int, ...]) -> Adventure:
    """All are gathered first, so that no villager is taken twice."""
    for escort in escorts:
        if escort.start not in adventure.villagers or _stretch(adventure, route, escort) is None:
            cause = msg(
                "No villager can go from space {space} to space {target} with you.",
                space=escort.start,
                target=escort.end,
            )
            raise IllegalMoveError("A98", cause, msg("Take along those whom you meet, to a later space of your path."))
        adventure = adventure._replace(villagers=without(adventure.villagers, escort.start))
    for escort in escorts:
        entered = _stretch(adventure, route, escort) or ()
        stops = (space for space in entered if space == CASTLE or space in adventure.creatures)
        adventure = _arrive(adventure, escort.start, next(stops, escort.end))
    return adventure


def _stretch(adventure: Adventure, route: tuple[int, ...], escort: Escort) -> tuple[int, ...] | None:
    """The spaces that the villager enters. On a route that loops: safe ones if possible, and then as few."""
    ranks = combinations(range(len(route)), 2)
    return min(
        (route[a + 1 : b + 1] for a, b in ranks if (route[a], route[b]) == escort),
        key=lambda entered: (any(space in adventure.creatures for space in entered), len(entered)),
        default=() if escort.start == escort.end and escort.start in route else None,
    )


def _arrive(adventure: Adventure, start: int, space: int) -> Adventure:
    if space == CASTLE:
        said = msg("The villager of space {space} is safe, and the castle gains a defence slot.", space=start)
        adventure = adventure._replace(rescued=adventure.rescued + 1, defence_slots=adventure.defence_slots + 1)
    elif space in adventure.creatures:
        said = msg("The villager of space {space} meets a creature, and flees: take them off.", space=start)
    else:
        said = msg("The villager goes from space {space} to space {target}.", space=start, target=space)
        adventure = adventure._replace(villagers=(*adventure.villagers, space))
    return adventure.telling(said, Tone.TABLE)


def walks(adventure: Adventure) -> Iterator[Walk]:
    """By a shortest path to each space, then by detours. Any other path is as legal: `ways_along` lists its moves."""
    plain = shortest_paths(adventure, adventure.hero.space)
    for path in filter(None, plain.values()):
        yield from ways_along(adventure, path)
    for path in dict.fromkeys(_detours(adventure, plain)):
        yield from (move for move in ways_along(adventure, path) if move.escorts)


def _detours(adventure: Adventure, plain: dict[int, tuple[int, ...]]) -> Iterator[tuple[int, ...]]:
    """Round the creatures with a villager who is here, or by way of a villager for no extra step."""
    start = adventure.hero.space
    for villager in sorted(plain.keys() & adventure.villagers):
        for end, onward in shortest_paths(adventure, villager, avoiding=adventure.creatures).items():
            path = plain[villager] + onward
            is_near = villager == start or len(path) == len(plain[end])
            if onward and is_near and path != plain[end] and CASTLE not in onward[:-1]:
                escorts = safe_escorts(adventure, (start, *plain[end]))
                yield from [] if Escort(villager, end) in escorts else [path]


def ways_along(adventure: Adventure, path: tuple[int, ...]) -> Iterator[Walk]:
    """The plainest first. The day's free steps go before hours, and villagers go as far as is safe, or stay."""
    hero = adventure.hero
    steps = min(hero.steps, len(path))
    unpaid = len(path) - steps - hours_left(hero)
    if aids := [(flask, herbs) for flask, herbs in _aids(hero, len(path) - steps) if flask + sum(herbs) >= unpaid]:
        escorts = dict.fromkeys([safe_escorts(adventure, (hero.space, *path)), ()])
        for (flask, herbs), passenger, taken in product(aids, [None, *passengers(adventure)], escorts):
            yield Walk(path, steps, flask, herbs, passenger, taken)


def _aids(hero: Hero, steps: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Halves of flask and herbs, of which none would be used for nothing."""
    for herbs in handfuls(hero, Ware.HERB):
        if not herbs or sum(herbs[1:]) < steps:
            for flask in range(min(halves(hero, Ware.FLASK), max(steps - sum(herbs), 0)) + 1):
                yield flask, herbs


def passengers(adventure: Adventure) -> list[int]:
    carter = adventure.hero
    others = enumerate(adventure.heroes) if carter.has(Power.CARTER) else ()
    return [seat for seat, hero in others if seat != adventure.turn and hero.space == carter.space and not hero.resting]


def safe_escorts(adventure: Adventure, route: tuple[int, ...]) -> tuple[Escort, ...]:
    """Each villager on the route, to its end or to the last space before a creature."""
    escorts = []
    for start in (space for space in adventure.villagers if space in route):
        ahead = route[len(route) - route[::-1].index(start) :]
        if safe := list(takewhile(lambda space: space not in adventure.creatures, ahead)):
            escorts.append(Escort(start, CASTLE if CASTLE in safe else safe[-1]))
    return tuple(escorts)
