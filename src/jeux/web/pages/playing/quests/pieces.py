"""What stands on each space of the map."""

from collections.abc import Iterator
from typing import NamedTuple

from jeux.core.messages import Message
from jeux.games.adventure.items import item_name
from jeux.games.adventure.state import Adventure, Creature


class Piece(NamedTuple):
    """`kind` names its style, and `note` is written on it. It has just come from the space `origin`."""

    space: int
    kind: str
    picture: str
    name: str | Message
    note: str = ""
    origin: int | None = None
    creature: Creature | None = None


def pieces(adventure: Adventure, before: Adventure) -> dict[int, dict[str, list[Piece]]]:
    """By space, then by row."""
    rows = {
        "foes": list(_foes(adventure, before)),
        "friends": list(_friends(adventure, before)),
        "things": [*_dwellers(adventure), *_things(adventure)],
    }
    return {
        space: {name: here for name, row in rows.items() if (here := [each for each in row if each.space == space])}
        for space in adventure.world.board.spaces
    }


def _friends(adventure: Adventure, before: Adventure) -> Iterator[Piece]:
    for seat, (hero, was) in enumerate(zip(adventure.heroes, before.heroes, strict=True)):
        is_playing = seat == adventure.turn and not hero.resting and not adventure.over
        kind = f"pawn {hero.role.power}" + " up" * is_playing + " resting" * hero.resting
        yield Piece(hero.space, kind, hero.role.picture, hero.name, origin=was.space)
    for key, space in adventure.allies.items():
        ally = adventure.world.allies[key]
        yield Piece(space, "pawn ally", ally.picture, ally.name, origin=before.allies.get(key))


def _foes(adventure: Adventure, before: Adventure) -> Iterator[Piece]:
    for space, creature in adventure.creatures.items():
        origin = next((at for at, each in before.creatures.items() if each is creature), None)
        yield Piece(space, "foe", creature.species.picture, creature.species.name, origin=origin, creature=creature)


def _dwellers(adventure: Adventure) -> Iterator[Piece]:
    yield from (Piece(space, "villager", "🧑‍🌾", "Villageois") for space in adventure.villagers)
    if adventure.seller is not None:
        yield Piece(adventure.seller, "merchant", "👴", "Herboriste")
    for space, values in adventure.rubble.items():
        yield from (Piece(space, "rubble", "🪨", "Rochers", str(value)) for value in values)


def _things(adventure: Adventure) -> Iterator[Piece]:
    for space, fog in adventure.fog.items():
        token = fog.token if fog.face_up else None
        yield Piece(space, "fog", (token and token.picture) or "☁️", token.title if token else "Jeton de brume")
    for space, item, is_face_up in adventure.lying:
        if item and is_face_up:
            picture, name = adventure.world.article(item).picture, item_name(adventure.world, item)
            yield Piece(space, "item", picture, name, str(item.value or ""))
        else:
            yield Piece(space, "hidden", "🔍", "Objet caché")
    yield from (Piece(space, "item", "🪙", "Sous", str(count)) for space, count in adventure.coins.items() if count)
