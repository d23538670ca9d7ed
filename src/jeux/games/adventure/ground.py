"""Free actions on the hero's own space: wells, things on the ground, herbs and story items (A65, A66, A88, A92)."""

from collections.abc import Iterator

from jeux.core.messages import msg
from jeux.games.adventure.effects import change, give, lay, using
from jeux.games.adventure.fog import sees_something
from jeux.games.adventure.items import overflow, values_of, without_items
from jeux.games.adventure.moves import Drop, EatHerb, EmptyWell, FreeAction, PickUp, Spy, UseStoryItem
from jeux.games.adventure.refusals import refusal
from jeux.games.adventure.state import MOST_WILLPOWER, Adventure, Ask, Do, Hero, Lying, Task, Tone, without
from jeux.games.adventure.world import Item, Ware

WELL_WILLPOWER = 3


def empty_well(adventure: Adventure, move: EmptyWell) -> Adventure:
    hero = adventure.heroes[move.seat]
    if hero.space not in adventure.full_wells:
        raise refusal(adventure, "A65", msg("There is no full well where {name} stands.", name=hero.name))
    said = msg("{name} drinks: the well of space {space} is empty.", name=hero.name, space=hero.space)
    adventure = adventure._replace(full_wells=adventure.full_wells - {hero.space}).telling(said, Tone.TABLE)
    return change(adventure, move.seat, willpower=WELL_WILLPOWER)


def pick_up(adventure: Adventure, move: PickUp) -> Adventure:
    space = adventure.heroes[move.seat].space
    here = [each for each in adventure.lying if each.space == space]
    found = next((each for each in here if (each.item == move.item if each.face_up else not move.item)), None)
    wants_an_item = move.item or not move.coins
    if (wants_an_item and not found) or not 0 <= move.coins <= adventure.coins.get(space, 0):
        raise refusal(adventure, "A66", msg("That is not on space {space}.", space=space))
    adventure = _move_coins(adventure, move.seat, move.coins)
    if not (found and wants_an_item):
        return adventure
    if not may_fit(adventure, hero := adventure.heroes[move.seat], found):
        raise refusal(adventure, "A72", msg("{name} has no slot for it.", name=hero.name))
    if found.item is None:
        return adventure.then(Task(Ask.ITEM, move.seat, space), Task(Do.FINISH_PICKING_UP, move.seat))
    return _take(adventure, move.seat, found)


def may_fit(adventure: Adventure, hero: Hero, lying: Lying) -> bool:
    """An item that nobody has seen may be any of those that are still hidden."""
    return any(not overflow((*hero.items, item)) for item in ([lying.item] if lying.item else adventure.unseen_items))


def finish_picking_up(adventure: Adventure, task: Task) -> Adventure:
    """Everyone has seen it by now, so with no slot for it, it stays there face up."""
    return _take(adventure, task.seat, adventure.lying[-1])


def _take(adventure: Adventure, seat: int, lying: Lying) -> Adventure:
    assert lying.item
    return give(adventure._replace(lying=without(adventure.lying, lying)), seat, lying.item)


def drop(adventure: Adventure, move: Drop) -> Adventure:
    hero = adventure.heroes[move.seat]
    if not (move.item or move.coins) or not 0 <= move.coins <= hero.coins:
        raise refusal(adventure, "A66", msg("{name} does not have that to put down.", name=hero.name))
    if move.item:
        adventure = adventure.with_hero(move.seat, without_items(adventure.world, hero, [move.item], "A66"))
        adventure = lay(adventure, move.item, hero.space)
    return _move_coins(adventure, move.seat, -move.coins)


def _move_coins(adventure: Adventure, seat: int, taken: int) -> Adventure:
    space = adventure.heroes[seat].space
    coins = {**adventure.coins, space: adventure.coins.get(space, 0) - taken}
    return change(adventure._replace(coins={at: count for at, count in coins.items() if count}), seat, coins=taken)


def eat_herb(adventure: Adventure, move: EatHerb) -> Adventure:
    hero = without_items(adventure.world, adventure.heroes[move.seat], [Item(Ware.HERB, move.value)], "A88")
    adventure = using(adventure, move.seat, hero, msg("the herb {value}", value=move.value))
    return change(adventure, move.seat, willpower=move.value)


def use_story_item(adventure: Adventure, move: UseStoryItem) -> Adventure:
    hero, item = adventure.heroes[move.seat], Item(Ware.STORY, key=move.key)
    if move not in _story_uses(adventure, move.seat):
        raise refusal(adventure, "A92", msg("{name} cannot use that item here.", name=hero.name))
    article, creature = adventure.world.article(item), adventure.creatures[hero.space]
    creature = creature._replace(weakened=creature.weakened + article.weakens)
    said = msg(
        "{name} uses: {item}. The strength of {creature} falls to {strength}, for good.",
        name=hero.name,
        item=article.name,
        creature=creature.species.name,
        strength=creature.strength,
    )
    adventure = adventure.with_hero(move.seat, without_items(adventure.world, hero, [item], "A92"))
    return adventure._replace(creatures={**adventure.creatures, hero.space: creature}).telling(said, Tone.TABLE)


def _story_uses(adventure: Adventure, seat: int) -> list[UseStoryItem]:
    hero = adventure.heroes[seat]
    usable = (item for item in hero.items if item.ware is Ware.STORY and adventure.world.article(item).weakens)
    return [UseStoryItem(seat, item.key) for item in usable if hero.space in adventure.creatures]


def gains(adventure: Adventure, seat: int) -> Iterator[FreeAction]:
    """Those of them that would bring something."""
    hero = adventure.heroes[seat]
    if hero.willpower < MOST_WILLPOWER:
        yield from [EmptyWell(seat)] if hero.space in adventure.full_wells else []
        yield from (EatHerb(seat, value) for value in values_of(hero, Ware.HERB))
    for lying in (each for each in adventure.lying if each.space == hero.space):
        if may_fit(adventure, hero, lying):
            yield PickUp(seat, lying.item if lying.face_up else None)
    yield from [PickUp(seat, coins=adventure.coins[hero.space])] if hero.space in adventure.coins else []
    yield from [Spy(seat)] if hero.carries(Ware.SPYGLASS) and sees_something(adventure, seat) else []
    yield from _story_uses(adventure, seat)


def drops(adventure: Adventure, seat: int) -> Iterator[Drop]:
    hero = adventure.heroes[seat]
    yield from (Drop(seat, item) for item in hero.items)
    yield from (Drop(seat, coins=coins) for coins in range(1, hero.coins + 1))
