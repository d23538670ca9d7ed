"""Merchants and the potion seller (A43, A68, A69, A87)."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement

from jeux.core.messages import msg
from jeux.games.adventure.effects import change
from jeux.games.adventure.items import handfuls, overflow, with_items, without_items
from jeux.games.adventure.moves import Buy
from jeux.games.adventure.refusals import refusal
from jeux.games.adventure.state import MOST_STRENGTH, Adventure, Hero, Tone
from jeux.games.adventure.world import Item, Power, Ware
from jeux.games.illegal import IllegalMoveError


def prices(adventure: Adventure, hero: Hero) -> dict[Ware, int]:
    """Of what is sold on this hero's space, in stock or not."""
    world = adventure.world
    listed: dict[Ware, int] = {}
    if hero.space in world.quest.merchants:
        articles = {ware: world.articles[ware] for ware in Ware if ware in world.articles and ware is not Ware.POTION}
        listed = {ware: article.price for ware, article in articles.items() if article.price is not None}
    if hero.space == adventure.seller:
        listed[Ware.POTION] = world.by_heroes[len(adventure.heroes)].potion_price
    return {ware: max(price - hero.has(Power.ARCHER), 1) for ware, price in listed.items()}


def coins_due(adventure: Adventure, move: Buy) -> int:
    """Gems give no change, and pay for no potion."""
    return _due(prices(adventure, adventure.heroes[move.seat]), move)


def _due(price: dict[Ware, int], move: Buy) -> int:
    potions = sum(price[ware] for ware in move.wares if ware is Ware.POTION)
    return potions + max(sum(price[ware] for ware in move.wares) - potions - sum(move.gems), 0)


def buy(adventure: Adventure, move: Buy) -> Adventure:
    world, hero = adventure.world, adventure.heroes[move.seat]
    rule = "A69" if Ware.POTION in move.wares else "A68"
    if not move.wares or not set(move.wares) <= prices(adventure, hero).keys():
        raise refusal(adventure, rule, msg("Nobody sells that where {name} stands.", name=hero.name))
    if move.gems and set(move.wares) == {Ware.POTION}:
        raise IllegalMoveError("A87", msg("The potion seller takes no gems."), msg("Pay with coins."))
    if not _in_stock(adventure, move.wares):
        raise refusal(adventure, rule, msg("There is none left in stock."))
    gems = [Item(Ware.GEM, value) for value in move.gems]
    hero = with_items(without_items(world, hero, gems, "A87"), _items(move.wares))
    if (due := coins_due(adventure, move)) > hero.coins:
        cause = msg("{name} does not have so many coins.", name=hero.name)
        raise IllegalMoveError(rule, cause, msg("Coins to pay: {due}.", due=due))
    said = msg("{name} buys: {items}.", name=hero.name, items=tuple(world.articles[ware].name for ware in move.wares))
    stock = {ware: left - move.wares.count(ware) for ware, left in adventure.stock.items()}
    adventure = adventure._replace(stock=stock).with_hero(move.seat, hero).telling(said, Tone.TABLE)
    if gems:
        adventure = adventure.telling(msg("Give the merchant these gems: {values}.", values=move.gems), Tone.TABLE)
    return change(adventure, move.seat, coins=-due, strength=move.wares.count(Ware.STRENGTH))


def _items(wares: tuple[Ware, ...]) -> list[Item]:
    return [Item(ware) for ware in wares if ware is not Ware.STRENGTH]


def _in_stock(adventure: Adventure, wares: tuple[Ware, ...]) -> bool:
    return all(count <= adventure.stock.get(ware, count) for ware, count in Counter(wares).items())


def purchases(adventure: Adventure, seat: int) -> Iterator[Buy]:
    """One thing at a time or, so as not to waste a gem, two. Any larger purchase is as legal."""
    hero = adventure.heroes[seat]
    price = prices(adventure, hero)
    singles: list[tuple[Ware, ...]] = [(ware,) for ware in price]
    for gems in handfuls(hero, Ware.GEM):
        for wares in singles + (list(combinations_with_replacement(price, 2)) if gems else []):
            move = Buy(seat, wares, gems)
            costs = [price[ware] for ware in wares]
            wasteful = gems and (Ware.POTION in wares or sum(gems[1:]) >= sum(costs))
            if wasteful or (len(wares) > 1 and sum(gems) <= min(costs)) or _due(price, move) > hero.coins:
                continue
            is_of_use = hero.strength + wares.count(Ware.STRENGTH) <= MOST_STRENGTH
            if is_of_use and _in_stock(adventure, wares) and not overflow((*hero.items, *_items(wares))):
                yield move
