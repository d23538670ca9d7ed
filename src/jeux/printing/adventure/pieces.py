"""What each figure and token shows, for all those that a quest needs."""

from collections.abc import Iterator
from typing import NamedTuple

from jeux.core.french import agreeing
from jeux.core.skills import Skill
from jeux.games.adventure.items import IN_HALVES
from jeux.games.adventure.world import Effect, Item, QuestCard, Ware, Who, World
from jeux.printing.adventure import supply
from jeux.printing.palette import EMBLEMS, LEVEL_HUES, NIGHT, Hue

_GREEN, _BLUE, _ORANGE, _PLUM = LEVEL_HUES.values()
_RED = EMBLEMS[Skill.STRENGTH].hue
_GOLD = Hue("#a87410", "#6f4c06", "#fdf0c4")
_GREY = Hue("#5d6680", "#3f465a", "#e6e9f1")
HERO_HUES = (_GREEN, _ORANGE, _BLUE, _PLUM)
OWN_PICTURES = ("well", "dry well", "mist", "coin")
"""Drawn by the templates. Any other picture is an emoji."""


class Face(NamedTuple):
    """`badge` is a value, or says that an item is used. `heading` stands above the picture. A `foe` has teeth."""

    picture: str
    name: str = ""
    hue: Hue = _GOLD
    badge: str = ""
    heading: str = ""
    foe: bool = False


class Token(NamedTuple):
    """A `back` that is the token's other state is needed even on one-sided paper. Any other is not."""

    front: Face
    back: Face
    two_states: bool = False


STORY_MARKER, DAY_MARKER = Face("🔖", "Marque-page", NIGHT), Face("☀️", "Journée", _BLUE)
LOCK = Face("🔒", "Créneau fermé", _GREY)
_BELL = Face("🔔", "Clochette")
_WELL = Token(Face("well", "Puits plein", _BLUE), Face("dry well", "Puits vide", _GREY), two_states=True)
_FOG, _HIDDEN = Face("mist", "Brume", _GREY), Face("🔍", "Objet caché", _GREEN)


def heroes(world: World, _: int) -> Iterator[Face]:
    return (Face(role.picture, role.name, hue) for role, hue in zip(world.roles.values(), HERO_HUES, strict=False))


def creatures(world: World, count: int) -> Iterator[Face]:
    kinds = (world.species[key] for key in supply.creatures(world, count))
    return (Face(kind.picture or "👾", kind.name, NIGHT, foe=True) for kind in kinds)


def friends(world: World, count: int) -> Iterator[Face]:
    yield from [Face("🧑‍🌾", "Villageois")] * supply.villagers(world, count)
    for key in dict.fromkeys(effect.ally for effect in supply.effects(world, count) if effect.ally):
        yield Face(world.allies[key].picture or "🤝", world.allies[key].name)
    if supply.has_seller(world, count):
        yield Face("👴", "Herboriste")


def items(world: World, count: int) -> Iterator[Token]:
    """A hidden item's back is the common one, so one that has a used side gets a twin, to take its place."""
    yield from (_item(world, item) for item in supply.items(world, count))
    yield from (twin for item in world.quest.hidden_items if (twin := _item(world, item)).two_states)


def face_down(world: World, _: int) -> Iterator[Token]:
    yield from (Token(_item(world, item).front._replace(hue=_GREEN), _HIDDEN) for item in world.quest.hidden_items)
    yield from (Token(_fog(world, card), _FOG) for card in world.quest.fog_tokens)


def ground(world: World, _: int) -> Iterator[Token]:
    yield from [_WELL] * len(world.quest.wells)
    rubble = (value for values in world.quest.rubble.values() for value in values)
    yield from (_plain(Face("🪨", "Rochers", _GREY, str(value))) for value in rubble)


def markers(locks: int) -> list[Token]:
    return [_plain(face) for face in (*[LOCK] * locks, _BELL, STORY_MARKER, DAY_MARKER)]


def coins(world: World, count: int) -> Iterator[Token]:
    for value in supply.coins(world, count):
        yield _plain(Face("coin", _coins(value), _GOLD if value == 1 else _RED, str(value)))


def _plain(face: Face) -> Token:
    return Token(face, face)


def _item(world: World, item: Item) -> Token:
    article = world.article(item)
    front = Face(article.picture or "🎁", article.name, _ORANGE, str(item.value or ""))
    if item.ware in IN_HALVES:
        return Token(front, front._replace(badge="½", heading="il reste la moitié"), two_states=True)
    if item.ware is Ware.BIRD:
        return Token(front, front._replace(badge="Zz", heading="fatigué"), two_states=True)
    return _plain(front)


def _fog(world: World, card: QuestCard) -> Face:
    """An effect that has conditions is too long for a token, and is left to the quest's sheet."""
    plain = all(
        effect.who is Who.FINDER and (effect.least_willpower, effect.space, effect.heroes) == (0, None, Effect().heroes)
        for effect in card.effects
    )
    said = ", ".join(words for effect in card.effects for words in _in_short(world, effect)) or "Rien"
    return Face(card.picture or "mist", said if plain else "Voir la fiche de quête", _GREY, heading=card.title)


def _in_short(world: World, effect: Effect) -> Iterator[str]:
    if effect.willpower:
        yield f"{_sign(effect.willpower)}{abs(effect.willpower)}\u00a0volonté"
    if effect.coins:
        yield _sign(effect.coins) + _coins(abs(effect.coins))
    if effect.item:
        yield f"{world.article(effect.item).name} {effect.item.value or ''}".strip()
    if effect.creature or effect.ally:
        yield (world.species.get(effect.creature) or world.allies[effect.ally]).name
    yield from ["Villageois"] * effect.villager + ["Herboriste et 1\u00a0potion"] * effect.seller


def _sign(change: int) -> str:
    return "+" if change > 0 else "−"


def _coins(count: int) -> str:
    return f"{count}\u00a0{agreeing('sou', count)}"
