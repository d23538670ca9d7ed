"""Heroes carry items in slots, use them up, and raise their shields (A70 to A76). Items get their names here too."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from jeux.core.messages import Argument, Message, msg
from jeux.games.adventure.moves import UseShield
from jeux.games.adventure.state import Adventure, Ask, Hero, Lying, NewsTone, hero_at, refusal, without
from jeux.games.adventure.world import Item, Power, Ware, World
from jeux.games.journal import IllegalMoveError


class Slot(Enum):
    """A slot is a kind of place in which a hero carries an item."""

    HELMET = auto()
    LARGE = auto()
    SMALL = auto()


SLOTS = {Slot.HELMET: 1, Slot.LARGE: 1, Slot.SMALL: 3}
IN_HALVES = (Ware.FLASK, Ware.SHIELD, Ware.POTION)
READY_BIRD, TIRED_BIRD = Item(Ware.BIRD), Item(Ware.BIRD, used=True)
SHIELD_QUESTIONS = (Ask.SHIELD_EVENT, Ask.SHIELD_FOG, Ask.SHIELD_ROUND)

_NOT_SMALL = {Ware.GEM: None, Ware.HELMET: Slot.HELMET} | dict.fromkeys((Ware.SHIELD, Ware.BOW, Ware.BIRD), Slot.LARGE)
_FULL = {
    Slot.HELMET: msg("A hero carries one helmet only."),
    Slot.LARGE: msg("A hero carries one large item only."),
    Slot.SMALL: msg("A hero carries three small items at most."),
}
_ITEM = re.compile(r"(?:(half|tired) )?([a-z]+)(?: ([0-9]{1,2})| ([\w-]+))?")


# Slots (A70 to A72)


def slot_of(ware: Ware) -> Slot | None:
    """Returns the kind of slot that an item takes, or None for a gem."""
    return _NOT_SMALL.get(ware, Slot.SMALL)


def overflow(items: Iterable[Item]) -> Slot | None:
    """Returns the kind of slot of which a hero has too few for these items, or None if they all fit."""
    needed = [slot_of(item.ware) for item in items]
    return next((slot for slot, count in SLOTS.items() if needed.count(slot) > count), None)


def with_items(hero: Hero, items: Iterable[Item]) -> Hero:
    """Returns the hero with these items too, and refuses the move if one has no slot."""
    hero = hero._replace(items=(*hero.items, *items))
    if slot := overflow(hero.items):
        raise IllegalMoveError("A72", msg("{name} has no slot for it.", name=hero.name), _FULL[slot])
    return hero


def without_items(world: World, hero: Hero, items: Iterable[Item], rule: str) -> Hero:
    """Returns the hero without these items, and refuses the move by that rule if one is not theirs."""
    for item in items:
        if item not in hero.items:
            raise lacking(world, hero, item, rule)
        hero = hero._replace(items=without(hero.items, item))
    return hero


def lacking(world: World, hero: Hero, item: Item, rule: str) -> IllegalMoveError:
    """Returns the error for a move that needs an item that the hero does not have."""
    if item.ware is Ware.BOW and hero.has(Power.ARCHER):
        return IllegalMoveError("A42", msg("The archer never parts with her bow."), msg("It takes no slot."))
    cause = msg("{name} does not have this: {item}.", name=hero.name, item=item_name(world, item))
    return IllegalMoveError(rule, cause, msg("Look at the hero's sheet."))


def give(adventure: Adventure, seat: int, item: Item) -> Adventure:
    """Gives a hero an item. With no slot for it, it is laid on the hero's space."""
    hero = adventure.heroes[seat]
    if overflow((*hero.items, item)):
        return lay(adventure.telling(msg("{name} has no slot for it.", name=hero.name)), item, hero.space)
    said = msg("{name} takes: {item}.", name=hero.name, item=item_name(adventure.world, item))
    return adventure.with_hero(seat, hero._replace(items=(*hero.items, item))).telling(said, NewsTone.TABLE)


def lay(adventure: Adventure, item: Item, space: int) -> Adventure:
    """Lays an item face up on a space."""
    said = msg("Lay on space {space}: {item}.", space=space, item=item_name(adventure.world, item))
    return adventure._replace(lying=(*adventure.lying, Lying(space, item, face_up=True))).telling(said, NewsTone.TABLE)


# Using items up (A73, A75, A76)


def halves(hero: Hero, ware: Ware) -> int:
    """Returns how many halves of flask, shield or potion the hero has left."""
    return sum(2 - item.used for item in hero.items if item.ware is ware)


def with_half_used(world: World, hero: Hero, ware: Ware, rule: str) -> Hero:
    """Returns the hero with one half fewer. A half-used item is finished first, which frees its slot."""
    whole, half = Item(ware), Item(ware, used=True)
    if half in hero.items:
        return without_items(world, hero, [half], rule)
    return with_items(without_items(world, hero, [whole], rule), [half])


def values_of(hero: Hero, ware: Ware) -> list[int]:
    """Returns the values of the hero's herbs or gems, the smallest first."""
    return sorted(item.value for item in hero.items if item.ware is ware)


def handfuls(hero: Hero, ware: Ware) -> list[tuple[int, ...]]:
    """Returns each choice among the values of the hero's herbs or gems, the empty one first."""
    found: list[tuple[int, ...]] = [()]
    for value in values_of(hero, ware):
        found += [(*handful, value) for handful in found if (*handful, value) not in found]
    return found


def tell_use(adventure: Adventure, seat: int, hero: Hero, things: Argument) -> Adventure:
    """Seats the `hero`, who has just used these things up, and tells the table so."""
    said = msg("{name} uses: {things}.", name=hero.name, things=things)
    return adventure.with_hero(seat, hero).telling(said, NewsTone.TABLE)


def shield_bearers(adventure: Adventure) -> list[int]:
    """Returns the seats that may use a shield now: whoever faces the loss or, for an event, any carrier."""
    task = adventure.question
    carriers = [seat for seat, hero in enumerate(adventure.heroes) if hero.carries(Ware.SHIELD)]
    return [task.seat] if task.kind in (Ask.SHIELD_FOG, Ask.SHIELD_ROUND) else carriers


def use_shield(adventure: Adventure, move: UseShield) -> Adventure:
    """Spends half a shield, which cancels the loss or the event in question."""
    hero, task = hero_at(adventure, move.seat), adventure.question
    if task.kind not in SHIELD_QUESTIONS or (task.kind is not Ask.SHIELD_EVENT and move.seat != task.seat):
        cause = msg(
            "A shield stops its own carrier's loss to a creature or to the fog, or an event that bears its mark."
        )
        raise refusal(adventure, "A75", cause)
    hero = with_half_used(adventure.world, hero, Ware.SHIELD, "A76")
    return tell_use(adventure.answered(), move.seat, hero, msg("half a shield"))


# Names


def item_name(world: World, item: Item) -> Message | str:
    """Returns the name that players read, with the item's value and whether it is half used or tired."""
    name = world.article(item).name + (f" {item.value}" if item.value else "")
    if not item.used:
        return name
    return msg("{item} (half)", item=name) if item.ware in IN_HALVES else msg("{item} (tired)", item=name)


def write_item(item: Item) -> str:
    """Returns the item as files write it: `flask`, `half flask`, `herb 3` or `stone amber`."""
    used = ("half" if item.ware in IN_HALVES else "tired") if item.used else ""
    return " ".join(filter(None, [used, item.ware.value, str(item.value or ""), item.key]))


def read_item(written: str) -> Item:
    """Reads an item as `write_item` writes it, and raises `ValueError` for anything else."""
    if found := _ITEM.fullmatch(written):
        item = Item(Ware(found[2]), int(found[3] or 0), found[4] or "", bool(found[1]))
        shape = (bool(item.value), bool(item.key))
        is_whole = shape == (item.ware in (Ware.HERB, Ware.GEM), item.ware in (Ware.STONE, Ware.STORY))
        wears = item.ware in IN_HALVES or item.ware is Ware.BIRD
        if is_whole and item.ware is not Ware.STRENGTH and (wears or not item.used) and write_item(item) == written:
            return item
    raise ValueError(written)
