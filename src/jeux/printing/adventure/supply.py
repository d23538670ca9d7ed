"""How many of each piece a table can ever need, counted from the quests."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from math import ceil
from typing import TypeVar

from jeux.games.adventure.rules import first_defence_slots
from jeux.games.adventure.world import HEROES, Effect, Item, Ware, Who, World

LARGE_COIN = 5

Piece = TypeVar("Piece", bound=Hashable)


def enough(worlds: Sequence[World], need: Callable[[World, int], Iterable[Piece]]) -> Counter[Piece]:
    """For any one of these quests, with any number of heroes."""
    supply: Counter[Piece] = Counter()
    for world in worlds:
        for heroes in HEROES:
            supply |= Counter(need(world, heroes))
    return supply


def effects(world: World, heroes: int) -> Iterator[Effect]:
    """All that may happen in a quest. One event is drawn a day, so a thin deck comes round again (A50)."""
    quest = world.quest
    events = quest.events * ceil(quest.days / max(len(quest.events), 1))
    cards = (*quest.story.values(), *quest.fog_tokens, *events)
    everything = (*quest.setup, *(effect for card in cards for effect in card.effects))
    return (effect for effect in everything if heroes in effect.heroes)


def creatures(world: World, heroes: int) -> list[str]:
    return [effect.creature for effect in effects(world, heroes) if effect.creature]


def villagers(world: World, heroes: int) -> int:
    return sum(effect.villager for effect in effects(world, heroes))


def has_seller(world: World, heroes: int) -> bool:
    return any(effect.seller for effect in effects(world, heroes))


def defence_slots(world: World) -> list[tuple[int, int]]:
    """For each number of heroes: at the start, and with every villager safe (A99)."""
    starts = {heroes: first_defence_slots(world, heroes) for heroes in HEROES}
    return [(start, start + villagers(world, heroes)) for heroes, start in starts.items()]


def items(world: World, heroes: int) -> Iterator[Item]:
    """The stock, and every gift. What has no limit is stocked for each hero to hold two."""
    for effect in effects(world, heroes):
        if effect.item:
            yield from [effect.item._replace(used=False)] * (_takers(effect, heroes) if effect.space is None else 1)
        if effect.seller:
            yield Item(Ware.POTION)
    if has_seller(world, heroes):
        yield from [Item(Ware.POTION)] * world.by_heroes[heroes].potions
    for ware in Ware if world.quest.merchants else ():
        article = world.articles.get(ware)
        if article and article.price is not None and ware not in (Ware.STRENGTH, Ware.POTION):
            yield from [Item(ware)] * (2 * heroes if article.stock is None else article.stock)


def coins(world: World, heroes: int) -> list[int]:
    """Their values. Even if nobody spends, there is a large coin for every five, and small change for each hero."""
    gifts = sum(max(effect.coins, 0) * _takers(effect, heroes) for effect in effects(world, heroes))
    rewards = sum(world.species[key].reward for key in creatures(world, heroes))
    return [1] * LARGE_COIN * heroes + [LARGE_COIN] * ((gifts + rewards) // LARGE_COIN)


def _takers(effect: Effect, heroes: int) -> int:
    return 1 if effect.who is Who.FINDER else heroes


def locks(worlds: Sequence[World]) -> int:
    """To cover the defence slots that a board shows and that are not open yet."""
    slots = [count for world in worlds for counts in defence_slots(world) for count in counts]
    return max(slots) - min(slots)
