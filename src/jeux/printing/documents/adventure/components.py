"""This module counts the figurines and tokens that a table can ever need for some quests, and says what each shows."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from jeux.core.french import agreeing
from jeux.core.messages import msg
from jeux.core.problems import Problem
from jeux.core.skills import Skill
from jeux.games.adventure.items import IN_HALVES
from jeux.games.adventure.rules import first_defence_slots
from jeux.games.adventure.world import HEROES, Effect, Item, QuestCard, Ware, Who, World
from jeux.printing.documents.adventure import unprintable
from jeux.printing.palette import EMBLEMS, LEVEL_HUES, NIGHT, Hue

_GREEN, _BLUE, _ORANGE, _PLUM = LEVEL_HUES.values()
_RED = EMBLEMS[Skill.STRENGTH].hue
_GOLD = Hue("#a87410", "#6f4c06", "#fdf0c4")
_GREY = Hue("#5d6680", "#3f465a", "#e6e9f1")
HERO_HUES = (_GREEN, _ORANGE, _BLUE, _PLUM)

_OWN_PICTURES = ("well", "dry well", "mist", "coin")  # the templates draw these, and any other picture is an emoji
_LARGE_COIN = 5

_Component = TypeVar("_Component", bound=Hashable)


class ComponentFace(NamedTuple):
    """A face is what a figurine, or one side of a token, shows.

    `badge` is a value, or says that an item is used. `heading` stands above the picture. A `foe` has teeth.
    """

    picture: str
    name: str = ""
    hue: Hue = _GOLD
    badge: str = ""
    heading: str = ""
    foe: bool = False


class SquareToken(NamedTuple):
    """A token has two sides. If they are its `two_states`, the back is printed even on one-sided paper."""

    front: ComponentFace
    back: ComponentFace
    two_states: bool = False


STORY_MARKER, DAY_MARKER = ComponentFace("🔖", "Marque-page", NIGHT), ComponentFace("☀️", "Journée", _BLUE)
LOCK = ComponentFace("🔒", "Créneau fermé", _GREY)
_BELL = ComponentFace("🔔", "Clochette")
_WELL = SquareToken(
    ComponentFace("well", "Puits plein", _BLUE), ComponentFace("dry well", "Puits vide", _GREY), two_states=True
)
_FOG, _HIDDEN = ComponentFace("mist", "Brume", _GREY), ComponentFace("🔍", "Objet caché", _GREEN)


def enough(worlds: Sequence[World], needed: Callable[[World, int], Iterable[_Component]]) -> Counter[_Component]:
    """Counts what is enough for any one of these quests, with any number of heroes."""
    supply: Counter[_Component] = Counter()
    for world in worlds:
        for heroes in HEROES:
            supply |= Counter(needed(world, heroes))
    return supply


def all_figurines(worlds: Sequence[World]) -> list[ComponentFace]:
    kinds = (_hero_figurines, _creature_figurines, _friend_figurines)
    return [face for kind in kinds for face in enough(worlds, kind).elements()]


def all_tokens(worlds: Sequence[World]) -> list[SquareToken]:
    kinds = (_item_tokens, _face_down_tokens, _ground_tokens)
    tokens = [token for kind in kinds for token in enough(worlds, kind).elements()]
    tokens += map(_plain, [*[LOCK] * count_locks(worlds), _BELL, STORY_MARKER, DAY_MARKER])
    return [*tokens, *enough(worlds, _coin_tokens).elements()]


def unprintable_faces(faces: Iterable[ComponentFace]) -> Iterator[Problem]:
    """Yields a problem for each face whose words or picture cannot be printed."""
    for face in dict.fromkeys(faces):
        pictures = [] if face.picture in _OWN_PICTURES else [face.picture]
        yield from unprintable(msg("{text}", text=face.heading or face.name), (face.name, face.heading), pictures)


# What a quest can bring into play


def needed_creatures(world: World, heroes: int) -> list[str]:
    """Returns the species of each creature that can appear."""
    return [effect.creature for effect in _effects(world, heroes) if effect.creature]


def needed_items(world: World, heroes: int) -> Iterator[Item]:
    """Yields every gift and the merchants' stock. What has no limit is stocked for each hero to hold two."""
    for effect in _effects(world, heroes):
        if effect.item:
            yield from [effect.item._replace(used=False)] * (_takers(effect, heroes) if effect.space is None else 1)
        if effect.seller:
            yield Item(Ware.POTION)
    if _has_seller(world, heroes):
        yield from [Item(Ware.POTION)] * world.by_heroes[heroes].potions
    for ware in Ware if world.quest.merchants else ():
        article = world.articles.get(ware)
        if article and article.price is not None and ware not in (Ware.STRENGTH, Ware.POTION):
            yield from [Item(ware)] * (2 * heroes if article.stock is None else article.stock)


def defence_slots(world: World) -> list[tuple[int, int]]:
    """Counts, for each number of heroes, the slots at the start and the slots once every villager is safe (A99)."""
    starts = {heroes: first_defence_slots(world, heroes) for heroes in HEROES}
    return [(start, start + _villagers(world, heroes)) for heroes, start in starts.items()]


def count_locks(worlds: Sequence[World]) -> int:
    """Counts the padlocks that cover the defence slots which a board shows and which are not open yet."""
    slots = [count for world in worlds for counts in defence_slots(world) for count in counts]
    return max(slots) - min(slots)


def _effects(world: World, heroes: int) -> Iterator[Effect]:
    """Yields all that may happen in a quest. One event is drawn a day, so a thin deck comes round again (A50)."""
    quest = world.quest
    events = quest.events * ceil(quest.days / max(len(quest.events), 1))
    cards = (*quest.story.values(), *quest.fog_tokens, *events)
    everything = (*quest.setup, *(effect for card in cards for effect in card.effects))
    return (effect for effect in everything if heroes in effect.heroes)


def _villagers(world: World, heroes: int) -> int:
    return sum(effect.villager for effect in _effects(world, heroes))


def _has_seller(world: World, heroes: int) -> bool:
    return any(effect.seller for effect in _effects(world, heroes))


def _takers(effect: Effect, heroes: int) -> int:
    return 1 if effect.who is Who.FINDER else heroes


# What each figurine and token shows


def _hero_figurines(world: World, heroes: int) -> Iterator[ComponentFace]:
    return (
        ComponentFace(role.picture, role.name, hue) for role, hue in zip(world.roles.values(), HERO_HUES, strict=False)
    )


def _creature_figurines(world: World, heroes: int) -> Iterator[ComponentFace]:
    kinds = (world.species[key] for key in needed_creatures(world, heroes))
    return (ComponentFace(kind.picture or "👾", kind.name, NIGHT, foe=True) for kind in kinds)


def _friend_figurines(world: World, heroes: int) -> Iterator[ComponentFace]:
    yield from [ComponentFace("🧑‍🌾", "Villageois")] * _villagers(world, heroes)
    for key in dict.fromkeys(effect.ally for effect in _effects(world, heroes) if effect.ally):
        yield ComponentFace(world.allies[key].picture or "🤝", world.allies[key].name)
    if _has_seller(world, heroes):
        yield ComponentFace("👴", "Herboriste")


def _item_tokens(world: World, heroes: int) -> Iterator[SquareToken]:
    """Yields the items. A hidden one has the common back, so if it has a used side it gets a twin to take its place."""
    yield from (_item(world, item) for item in needed_items(world, heroes))
    yield from (twin for item in world.quest.hidden_items if (twin := _item(world, item)).two_states)


def _face_down_tokens(world: World, heroes: int) -> Iterator[SquareToken]:
    yield from (
        SquareToken(_item(world, item).front._replace(hue=_GREEN), _HIDDEN) for item in world.quest.hidden_items
    )
    yield from (SquareToken(_fog(world, card), _FOG) for card in world.quest.fog_tokens)


def _ground_tokens(world: World, heroes: int) -> Iterator[SquareToken]:
    yield from [_WELL] * len(world.quest.wells)
    rubble = (value for values in world.quest.rubble.values() for value in values)
    yield from (_plain(ComponentFace("🪨", "Rochers", _GREY, str(value))) for value in rubble)


def _coin_tokens(world: World, heroes: int) -> Iterator[SquareToken]:
    """Yields small change for each hero, and a large coin for every five that can be won, in case nobody spends."""
    gifts = sum(max(effect.coins, 0) * _takers(effect, heroes) for effect in _effects(world, heroes))
    rewards = sum(world.species[key].reward for key in needed_creatures(world, heroes))
    for value in [1] * _LARGE_COIN * heroes + [_LARGE_COIN] * ((gifts + rewards) // _LARGE_COIN):
        yield _plain(ComponentFace("coin", _coins(value), _GOLD if value == 1 else _RED, str(value)))


def _plain(face: ComponentFace) -> SquareToken:
    return SquareToken(face, face)


def _item(world: World, item: Item) -> SquareToken:
    article = world.article(item)
    front = ComponentFace(article.picture or "🎁", article.name, _ORANGE, str(item.value or ""))
    if item.ware in IN_HALVES:
        return SquareToken(front, front._replace(badge="½", heading="il reste la moitié"), two_states=True)
    if item.ware is Ware.BIRD:
        return SquareToken(front, front._replace(badge="Zz", heading="fatigué"), two_states=True)
    return _plain(front)


def _fog(world: World, card: QuestCard) -> ComponentFace:
    """Says a fog token's effect in short. One that has conditions is too long, and is left to the quest's sheet."""
    plain = all(
        effect.who is Who.FINDER and (effect.least_willpower, effect.space, effect.heroes) == (0, None, Effect().heroes)
        for effect in card.effects
    )
    said = ", ".join(words for effect in card.effects for words in _in_short(world, effect)) or "Rien"
    return ComponentFace(card.picture or "mist", said if plain else "Voir la fiche de quête", _GREY, heading=card.title)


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
