"""Heroes walk the map's paths, with a passenger and villagers, find what the fog hides, and lead allies.

A *path* is the spaces that a figure enters, in order. A *route* is a path with its starting space in front.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import combinations, pairwise, product, takewhile
from math import ceil

from jeux.core.messages import msg, plural
from jeux.games.adventure.days import hours_left, spend_hours
from jeux.games.adventure.items import halves, handfuls, tell_use, with_half_used, without_items
from jeux.games.adventure.moves import Escort, Lead, RevealFog, Walk
from jeux.games.adventure.state import (
    Adventure,
    Ask,
    Do,
    Fog,
    Hero,
    NewsTone,
    Task,
    awake,
    expect,
    refusal,
    without,
    without_key,
)
from jeux.games.adventure.story import announce, take_effect
from jeux.games.adventure.world import CASTLE, Item, Power, QuestCard, Ware
from jeux.games.journal import IllegalMoveError

STEPS_AN_HOUR = 4


# Paths (A1, A93)


def shortest_paths(adventure: Adventure, start: int, avoiding: Container[int] = ()) -> dict[int, tuple[int, ...]]:
    """Returns a shortest path to each space that rubble does not cut off, the nearest first."""
    paths: dict[int, tuple[int, ...]] = {start: ()}
    waiting, spaces, rubble = [start], adventure.world.board.spaces, adventure.rubble
    for space in waiting:
        for following in spaces[space].adjacent:
            if following not in paths and following not in rubble and following not in avoiding:
                paths[following] = (*paths[space], following)
                waiting.append(following)
    return paths


def check_route(adventure: Adventure, route: Sequence[int]) -> None:
    """Refuses the move unless each step follows an edge, to a space with no rubble."""
    for space, following in pairwise(route):
        if following not in (near := adventure.adjacent(space)):
            cause = msg("No path joins space {space} to space {target}.", space=space, target=following)
            instead = msg("From space {space}, the paths lead to: {spaces}.", space=space, spaces=near)
            raise IllegalMoveError("A1", cause, instead)
        if following in adventure.rubble:
            cause = msg("Rubble closes space {space}.", space=following)
            raise IllegalMoveError("A93", cause, msg("Clear it from an adjacent space, or go another way."))


# A hero's move (A17, A18, A47, A74, A88, A89, A98 to A100)


def walk(adventure: Adventure, move: Walk) -> Adventure:
    """Moves the hero, with any passenger and villagers. The fog at the end of the path comes next."""
    seat, hero = adventure.turn, adventure.hero
    if not move.path:
        raise IllegalMoveError("A17", msg("A move has at least one step."), msg("Say which spaces you go through."))
    route = (hero.space, *move.path)
    check_route(adventure, route)
    said = msg(
        "{name} goes to space {space}, by {route}.", name=hero.name, space=route[-1], route=" → ".join(map(str, route))
    )
    adventure = adventure.with_hero(seat, hero._replace(space=route[-1])).telling(said, NewsTone.TABLE)
    adventure = spend_hours(_use_free_steps(adventure, move), seat, paid_steps(move))
    if move.passenger is not None:
        adventure = _carry(adventure, move.passenger, route)
    return _escort(adventure, move.escorts, route).then(Task(Do.TRIGGER_FOG, seat))


def paid_steps(move: Walk) -> int:
    """Returns the hours that a move costs: one for each step that is not free."""
    return max(len(move.path) - move.steps - move.flask - sum(move.herbs), 0)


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
    return tell_use(adventure, adventure.turn, hero, used) if used else adventure


def _herbs(values: tuple[int, ...]) -> list[Item]:
    return [Item(Ware.HERB, value) for value in values]


def _carry(adventure: Adventure, seat: int, route: tuple[int, ...]) -> Adventure:
    passenger = awake(adventure, seat)
    if not adventure.hero.has(Power.CARTER) or seat == adventure.turn or passenger.space != route[0]:
        cause = msg("{name} cannot be carried.", name=passenger.name)
        raise IllegalMoveError("A47", cause, msg("Only the carter carries someone, from the space where he starts."))
    said = msg("{name} rides along to space {space}.", name=passenger.name, space=route[-1])
    return adventure.with_hero(seat, passenger._replace(space=route[-1])).telling(said, NewsTone.TABLE)


def _escort(adventure: Adventure, escorts: tuple[Escort, ...], route: tuple[int, ...]) -> Adventure:
    """Moves the villagers. All are taken off the map first, so that none is taken along twice."""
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
    """Returns the spaces that the villager enters, or None if the route does not allow that escort.

    On a route that loops, it prefers a stretch with no creature, and then the shortest.
    """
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
    return adventure.telling(said, NewsTone.TABLE)


# The moves that a hero is offered


def walks(adventure: Adventure) -> Iterator[Walk]:
    """Lists the moves by a shortest path to each space, then the detours that help a villager.

    Any other path is just as legal: `ways_along` lists its moves.
    """
    plain = shortest_paths(adventure, adventure.hero.space)
    for path in filter(None, plain.values()):
        yield from ways_along(adventure, path)
    for path in dict.fromkeys(_detours(adventure, plain)):
        yield from (move for move in ways_along(adventure, path) if move.escorts)


def ways_along(adventure: Adventure, path: tuple[int, ...]) -> Iterator[Walk]:
    """Lists the ways to walk one path, the plainest first.

    The day's free steps go before hours, and villagers either go as far as is safe or stay.
    """
    hero = adventure.hero
    steps = min(hero.steps, len(path))
    unpaid = len(path) - steps - hours_left(hero)
    if aids := [(flask, herbs) for flask, herbs in _aids(hero, len(path) - steps) if flask + sum(herbs) >= unpaid]:
        escorts = dict.fromkeys([safe_escorts(adventure, (hero.space, *path)), ()])
        for (flask, herbs), passenger, taken in product(aids, [None, *passengers(adventure)], escorts):
            yield Walk(path, steps, flask, herbs, passenger, taken)


def passengers(adventure: Adventure) -> list[int]:
    """Returns the seats of the heroes whom the carter could carry, if it is his turn (A47)."""
    carter = adventure.hero
    others = enumerate(adventure.heroes) if carter.has(Power.CARTER) else ()
    return [seat for seat, hero in others if seat != adventure.turn and hero.space == carter.space and not hero.resting]


def safe_escorts(adventure: Adventure, route: tuple[int, ...]) -> tuple[Escort, ...]:
    """Takes each villager on the route to its end, to the castle, or to the last space before a creature."""
    escorts = []
    for start in (space for space in adventure.villagers if space in route):
        ahead = route[len(route) - route[::-1].index(start) :]
        if safe := list(takewhile(lambda space: space not in adventure.creatures, ahead)):
            escorts.append(Escort(start, CASTLE if CASTLE in safe else safe[-1]))
    return tuple(escorts)


def _detours(adventure: Adventure, plain: dict[int, tuple[int, ...]]) -> Iterator[tuple[int, ...]]:
    """Lists the paths round the creatures with a villager who is here, or by a villager for no extra step."""
    start = adventure.hero.space
    for villager in sorted(plain.keys() & adventure.villagers):
        for end, onward in shortest_paths(adventure, villager, avoiding=adventure.creatures).items():
            path = plain[villager] + onward
            is_near = villager == start or len(path) == len(plain[end])
            if onward and is_near and path != plain[end] and CASTLE not in onward[:-1]:
                escorts_without_detour = safe_escorts(adventure, (start, *plain[end]))
                if Escort(villager, end) not in escorts_without_detour:
                    yield path


def _aids(hero: Hero, steps: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Lists the choices of flask halves and herbs for so many steps, in which none is used for nothing."""
    for herbs in handfuls(hero, Ware.HERB):
        if not herbs or sum(herbs[1:]) < steps:
            for flask in range(min(halves(hero, Ware.FLASK), max(steps - sum(herbs), 0)) + 1):
                yield flask, herbs


# Fog (A19, A75)


def trigger_fog(adventure: Adventure, task: Task) -> Adventure:
    """Takes the fog token on which a hero has ended a move, if there is one. An unseen token is asked for first."""
    space = adventure.heroes[task.seat].space
    if space not in adventure.fog:
        return adventure
    if (token := adventure.fog[space].token) is None:
        return adventure.then(Task(Ask.FOG, task.seat, space), Task(Do.TRIGGER_FOG, task.seat))
    said = msg("Take the fog token off space {space}.", space=space)
    adventure = adventure._replace(fog=without_key(adventure.fog, space), fog_effects=token.effects)
    return announce(adventure.telling(said, NewsTone.TABLE), token).then(Task(Do.APPLY_FOG, task.seat))


def apply_fog_effect(adventure: Adventure, task: Task) -> Adventure:
    """Applies the token's next effect. They go one by one, so that those after a loss wait for the shield (A75)."""
    if not (effects := adventure.fog_effects):
        return adventure
    return take_effect(adventure._replace(fog_effects=effects[1:]).then(task), effects[:1], task.seat)


def reveal_fog(adventure: Adventure, move: RevealFog) -> Adventure:
    """Learns which token lay face down on the space in question."""
    space = expect(adventure, Ask.FOG, "A19").number
    token = next((token for token in adventure.unseen_fog if token.key == move.key), None)
    if token is None:
        raise refusal(adventure, "A5", msg("No such token is still face down."))
    return turn_up_fog(adventure.answered()._replace(unseen_fog=without(adventure.unseen_fog, token)), space, token)


def turn_up_fog(adventure: Adventure, space: int, token: QuestCard) -> Adventure:
    """Shows the token of a space, without applying it."""
    said = msg("On space {space}: {what}.", space=space, what=token.title)
    return adventure._replace(fog={**adventure.fog, space: Fog(token, face_up=True)}).telling(said)


# Leading an ally (A102, A103)


def lead(adventure: Adventure, move: Lead) -> Adventure:
    """Moves an ally, for the hours of the hero whose turn it is."""
    if move.ally not in adventure.allies:
        raise refusal(adventure, "A102", msg("That ally is not on the map."))
    if len(move.path) > STEPS_AN_HOUR * leading_hours(move):
        raise refusal(adventure, "A102", msg("An ally takes four steps an hour, no more."))
    route = (adventure.allies[move.ally], *move.path)
    check_route(adventure, route)
    ally, space = adventure.world.allies[move.ally], route[-1]
    said = msg("{name} leads {ally} to space {space}.", name=adventure.hero.name, ally=ally.name, space=space)
    adventure = adventure._replace(allies={**adventure.allies, move.ally: space}).telling(said, NewsTone.TABLE)
    return spend_hours(adventure, adventure.turn, leading_hours(move))


def leading_hours(move: Lead) -> int:
    """Returns the hours that the move names, or else as few as its path needs."""
    return move.hours or max(ceil(len(move.path) / STEPS_AN_HOUR), 1)


def leads(adventure: Adventure) -> Iterator[Lead]:
    """Lists a shortest way for each ally to each space that the hero has the hours for."""
    reach = STEPS_AN_HOUR * hours_left(adventure.hero)
    for ally, space in adventure.allies.items():
        yield from (Lead(ally, path) for path in shortest_paths(adventure, space).values() if 0 < len(path) <= reach)
