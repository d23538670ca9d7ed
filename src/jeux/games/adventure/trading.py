"""Trades between heroes, on one space or by messenger bird (A67, A83 to A85)."""

from collections.abc import Iterator
from itertools import combinations, product

from jeux.core.messages import msg
from jeux.games.adventure.effects import change
from jeux.games.adventure.items import Slot, item_name, overflow, slot_of, with_items, without_items
from jeux.games.adventure.moves import Trade
from jeux.games.adventure.paths import shortest_paths
from jeux.games.adventure.refusals import awake, refusal
from jeux.games.adventure.state import Adventure, Hero, Tone, without
from jeux.games.adventure.world import Item, Ware
from jeux.games.illegal import IllegalMoveError

READY_BIRD, TIRED_BIRD = Item(Ware.BIRD), Item(Ware.BIRD, used=True)


def trade(adventure: Adventure, move: Trade) -> Adventure:
    one, other = adventure.heroes[move.seat], awake(adventure, move.other)
    if move.seat == move.other or not (move.gives or move.takes or move.coins):
        raise refusal(adventure, "A67", msg("A trade takes two heroes, and something to give."))
    if not -other.coins <= move.coins <= one.coins:
        raise refusal(
            adventure, "A67", msg("{name} does not have so many coins.", name=(one if move.coins > 0 else other).name)
        )
    if one.space != other.space:
        adventure = _send_bird(adventure, move)
    for seat, gives, takes in ((move.seat, move.gives, move.takes), (move.other, move.takes, move.gives)):
        hero = with_items(without_items(adventure.world, adventure.heroes[seat], gives, "A67"), takes)
        adventure = adventure.with_hero(seat, hero)
        if takes:
            names = tuple(item_name(adventure.world, item) for item in takes)
            adventure = adventure.telling(msg("{name} takes: {item}.", name=hero.name, item=names), Tone.TABLE)
    return change(change(adventure, move.seat, coins=-move.coins), move.other, coins=move.coins)


def _send_bird(adventure: Adventure, move: Trade) -> Adventure:
    pair = {seat: adventure.heroes[seat] for seat in (move.seat, move.other)}
    carrier = next((seat for seat, hero in pair.items() if READY_BIRD in hero.items), None)
    meet = msg("Meet on one space to trade.")
    if carrier is None and any(TIRED_BIRD in hero.items for hero in pair.values()):
        raise IllegalMoveError("A84", msg("The messenger bird is tired until sunrise."), meet)
    if carrier is None:
        raise IllegalMoveError("A67", msg("These heroes are not on the same space."), meet)
    if any(slot_of(item.ware) is Slot.LARGE for item in move.gives + move.takes):
        raise IllegalMoveError("A83", msg("The messenger bird cannot carry a large item."), meet)
    if not _is_open(adventure, move.seat, move.other):
        raise IllegalMoveError("A85", msg("Rubble closes every way between these heroes."), msg("Clear it first."))
    hero = pair[carrier]
    adventure = adventure.with_hero(carrier, hero._replace(items=(*without(hero.items, READY_BIRD), TIRED_BIRD)))
    return adventure.telling(msg("The messenger bird flies, and is now tired."), Tone.TABLE)


def _is_open(adventure: Adventure, seat: int, other: int) -> bool:
    return adventure.heroes[other].space in shortest_paths(adventure, adventure.heroes[seat].space)


def partners(adventure: Adventure, seat: int) -> Iterator[int]:
    one = adventure.heroes[seat]
    for other, hero in enumerate(adventure.heroes):
        by_bird = READY_BIRD in one.items + hero.items and _is_open(adventure, seat, other)
        if other != seat and not hero.resting and (hero.space == one.space or by_bird):
            yield other


def trades(adventure: Adventure, seat: int) -> Iterator[Trade]:
    """Gifts of coins or of one item, and swaps of one item for another. Any larger trade is as legal.

    On one space these add up to any trade. The bird flies only once, so it also gets one item for coins, and
    gifts of several items.
    """
    one = adventure.heroes[seat]
    for partner in partners(adventure, seat):
        other = adventure.heroes[partner]
        yield from (Trade(seat, partner, coins=coins) for coins in range(1, one.coins + 1))
        mine, theirs = (
            [item for item in hero.items if one.space == other.space or slot_of(item.ware) is not Slot.LARGE]
            for hero in (one, other)
        )
        yield from (Trade(seat, partner, (item,)) for item in mine if not overflow((*other.items, item)))
        if one.space != other.space:
            for parcel in _parcels(mine, other):
                prices = range(1, other.coins + 1) if len(parcel) == 1 else [0]
                yield from (Trade(seat, partner, parcel, coins=-price) for price in prices)
        for given, taken in product(mine, theirs) if seat < partner else ():
            if given != taken and _can_swap(one, given, taken) and _can_swap(other, taken, given):
                yield Trade(seat, partner, (given,), (taken,))


def _can_swap(hero: Hero, given: Item, taken: Item) -> bool:
    return not overflow((*without(hero.items, given), taken))


def _parcels(items: list[Item], to: Hero) -> Iterator[tuple[Item, ...]]:
    for count in range(1, len(items) + 1):
        yield from (parcel for parcel in combinations(sorted(items), count) if not overflow((*to.items, *parcel)))
