"""Creatures appear and march, villagers flee them, and the castle holds them (A51 to A55, A62, A94, A100)."""

from jeux.core.messages import msg, plural
from jeux.games.adventure.ending import ended
from jeux.games.adventure.state import Adventure, Creature, Task, Tone, without_key
from jeux.games.adventure.world import CASTLE


def landing(adventure: Adventure, space: int) -> int | None:
    """The first space that holds no creature, from this one on along the arrows. None if rubble comes first."""
    while space in adventure.creatures:
        space = adventure.world.board.spaces[space].arrow or CASTLE
    return None if space in adventure.rubble else space


def appear(adventure: Adventure, key: str, space: int) -> Adventure:
    creature = Creature(adventure.world.species[key])
    name, target = creature.species.name, landing(adventure, space)
    if target is None:
        return adventure.telling(msg("{creature} is stopped by rubble, and does not appear.", creature=name))
    if target != CASTLE:
        adventure = adventure.telling(msg("Put {creature} on space {space}.", creature=name, space=target), Tone.TABLE)
    return _land(adventure, creature, target)


def march(adventure: Adventure, _: Task) -> Adventure:
    order = list(adventure.world.species)
    for space in sorted(adventure.creatures, key=lambda at: (order.index(adventure.creatures[at].species.key), at)):
        adventure = _march_from(adventure, space)
        if adventure.over:
            break
    return adventure


def _march_from(adventure: Adventure, space: int) -> Adventure:
    creature, target = adventure.creatures[space], landing(adventure, space)
    name = creature.species.name
    if target is None:
        return adventure.telling(
            msg("{creature} is stopped by rubble, and stays on {space}.", creature=name, space=space)
        )
    said = (
        msg("{creature} goes from space {space} to the castle.", creature=name, space=space)
        if target == CASTLE
        else msg("{creature} goes from space {space} to space {target}.", creature=name, space=space, target=target)
    )
    left = adventure._replace(creatures=without_key(adventure.creatures, space))
    return _land(left.telling(said, Tone.TABLE), creature, target)


def _land(adventure: Adventure, creature: Creature, space: int) -> Adventure:
    if space == CASTLE:
        return _reach_castle(adventure, creature)
    return scare_villagers(adventure._replace(creatures={**adventure.creatures, space: creature}), space)


def scare_villagers(adventure: Adventure, space: int) -> Adventure:
    for _ in range(adventure.villagers.count(space)):
        adventure = adventure.telling(
            msg("The villager on space {space} flees: take them off.", space=space), Tone.TABLE
        )
    return adventure._replace(villagers=tuple(other for other in adventure.villagers if other != space))


def _reach_castle(adventure: Adventure, creature: Creature) -> Adventure:
    free, name = adventure.defence_slots - len(adventure.on_battlements), creature.species.name
    if not free:
        said = msg("No defence slot is free: {creature} carries the lantern off.", creature=name)
        return ended(adventure.telling(said), won=False)
    said = plural(
        "Put {creature} on a defence slot. {count} is still free.",
        "Put {creature} on a defence slot. {count} are still free.",
        free - 1,
        creature=name,
    )
    held = (*adventure.on_battlements, creature.species.key)
    return adventure._replace(on_battlements=held).telling(said, Tone.TABLE)
