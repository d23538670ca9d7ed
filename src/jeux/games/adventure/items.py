"""Slots, and items that wear out (A70 to A73)."""

from collections.abc import Iterable
from enum import Enum, auto

from jeux.core.messages import Message, msg
from jeux.games.adventure.state import Hero, without
from jeux.games.adventure.world import Item, Power, Ware, World
from jeux.games.illegal import IllegalMoveError


class Slot(Enum):
    HELMET = auto()
    LARGE = auto()
    SMALL = auto()


SLOTS = {Slot.HELMET: 1, Slot.LARGE: 1, Slot.SMALL: 3}
IN_HALVES = (Ware.FLASK, Ware.SHIELD, Ware.POTION)

_NOT_SMALL = {Ware.GEM: None, Ware.HELMET: Slot.HELMET} | dict.fromkeys((Ware.SHIELD, Ware.BOW, Ware.BIRD), Slot.LARGE)
_FULL = {
    Slot.HELMET: msg("A hero carries one helmet only."),
    Slot.LARGE: msg("A hero carries one large item only."),
    Slot.SMALL: msg("A hero carries three small items at most."),
}


def slot_of(ware: Ware) -> Slot | None:
    return _NOT_SMALL.get(ware, Slot.SMALL)


def overflow(items: Iterable[Item]) -> Slot | None:
    """The kind of slot of which there would be too few."""
    needed = [slot_of(item.ware) for item in items]
    return next((slot for slot, count in SLOTS.items() if needed.count(slot) > count), None)


def with_items(hero: Hero, items: Iterable[Item]) -> Hero:
    hero = hero._replace(items=(*hero.items, *items))
    if slot := overflow(hero.items):
        raise IllegalMoveError("A72", msg("{name} has no slot for it.", name=hero.name), _FULL[slot])
    return hero


def without_items(world: World, hero: Hero, items: Iterable[Item], rule: str) -> Hero:
    for item in items:
        if item not in hero.items:
            raise lacking(world, hero, item, rule)
        hero = hero._replace(items=without(hero.items, item))
    return hero


def lacking(world: World, hero: Hero, item: Item, rule: str) -> IllegalMoveError:
    if item.ware is Ware.BOW and hero.has(Power.ARCHER):
        return IllegalMoveError("A42", msg("The archer never parts with her bow."), msg("It takes no slot."))
    cause = msg("{name} does not have this: {item}.", name=hero.name, item=item_name(world, item))
    return IllegalMoveError(rule, cause, msg("Look at the hero's sheet."))


def halves(hero: Hero, ware: Ware) -> int:
    return sum(2 - item.used for item in hero.items if item.ware is ware)


def with_half_used(world: World, hero: Hero, ware: Ware, rule: str) -> Hero:
    """One that is already begun is finished first, which frees its slot."""
    whole, half = Item(ware), Item(ware, used=True)
    if half in hero.items:
        return without_items(world, hero, [half], rule)
    return with_items(without_items(world, hero, [whole], rule), [half])


def values_of(hero: Hero, ware: Ware) -> list[int]:
    """Of their herbs, or of their gems."""
    return sorted(item.value for item in hero.items if item.ware is ware)


def handfuls(hero: Hero, ware: Ware) -> list[tuple[int, ...]]:
    """Each choice of values among those, the smallest first."""
    found: list[tuple[int, ...]] = [()]
    for value in values_of(hero, ware):
        found += [(*handful, value) for handful in found if (*handful, value) not in found]
    return found


def item_name(world: World, item: Item) -> Message | str:
    name = world.article(item).name + (f" {item.value}" if item.value else "")
    if not item.used:
        return name
    return msg("{item} (half)", item=name) if item.ware in IN_HALVES else msg("{item} (tired)", item=name)
