"""What a set-up, an event, a story card or a fog token does (A20, A21, A72, A75)."""

from collections.abc import Iterable

from jeux.core.messages import Argument, msg
from jeux.games.adventure.creatures import appear, scare_villagers
from jeux.games.adventure.items import item_name, overflow
from jeux.games.adventure.state import Adventure, Ask, Hero, Lying, Task, Tone
from jeux.games.adventure.world import CASTLE, Card, Effect, Item, Ware, Who

_TRACKS = {"strength": msg("strength"), "willpower": msg("willpower"), "coins": msg("coins")}


def read_card(adventure: Adventure, card: Card) -> Adventure:
    return take_effect(announce(adventure, card), card.effects)


def announce(adventure: Adventure, card: Card) -> Adventure:
    return adventure.telling(msg("{title} — {text}", title=card.title, text=card.text), Tone.CARD)


def take_effect(adventure: Adventure, effects: Iterable[Effect], finder: int | None = None) -> Adventure:
    """`finder` is the hero who has ended a move on a fog token."""
    for effect in effects:
        if len(adventure.heroes) in effect.heroes and not adventure.over:
            adventure = _on_the_map(_on_heroes(adventure, effect, finder), effect, finder)
    return adventure


def _on_heroes(adventure: Adventure, effect: Effect, finder: int | None) -> Adventure:
    gift = effect.item if effect.space is None else None
    for seat in _concerned(adventure, effect, finder) if effect.willpower or effect.coins or gift else ():
        hero = adventure.heroes[seat]
        willpower = max(effect.willpower, 1 - hero.willpower)
        if willpower < 0 and finder is not None and hero.carries(Ware.SHIELD):
            adventure, willpower = adventure.then(Task(Ask.SHIELD_FOG, seat, -willpower)), 0
        adventure = change(adventure, seat, willpower=willpower, coins=effect.coins)
        adventure = give(adventure, seat, gift) if gift else adventure
    return adventure


def _concerned(adventure: Adventure, effect: Effect, finder: int | None) -> list[int]:
    heroes = adventure.heroes

    def holds(seat: int, hero: Hero) -> bool:
        match effect.who:
            case Who.FINDER:
                return seat == finder
            case Who.LOWEST_WILLPOWER:
                return hero.willpower == min(other.willpower for other in heroes)
            case Who.FEWEST_COINS:
                return hero.coins == min(other.coins for other in heroes)
            case Who.ON_CASTLE | Who.OFF_CASTLE:
                return (hero.space == CASTLE) == (effect.who is Who.ON_CASTLE)
        return True

    return [seat for seat, hero in enumerate(heroes) if holds(seat, hero) and hero.willpower >= effect.least_willpower]


def _on_the_map(adventure: Adventure, effect: Effect, finder: int | None) -> Adventure:
    here = CASTLE if finder is None else adventure.heroes[finder].space
    space = here if effect.space is None else effect.space
    if effect.item and effect.space is not None:
        adventure = lay(adventure, effect.item, space)
    if effect.villager:
        said = msg("Put a villager on space {space}.", space=space)
        adventure = adventure._replace(villagers=(*adventure.villagers, space)).telling(said, Tone.TABLE)
        adventure = scare_villagers(adventure, space) if space in adventure.creatures else adventure
    if effect.ally:
        said = msg("Put {creature} on space {space}.", creature=adventure.world.allies[effect.ally].name, space=space)
        adventure = adventure._replace(allies={**adventure.allies, effect.ally: space}).telling(said, Tone.TABLE)
    if effect.seller:
        said = msg("Put the potion seller on space {space}.", space=space)
        adventure = adventure._replace(seller=space).telling(said, Tone.TABLE)
        adventure = adventure if finder is None else give(adventure, finder, Item(Ware.POTION))
    return appear(adventure, effect.creature, space) if effect.creature else adventure


def change(adventure: Adventure, seat: int, *, strength: int = 0, willpower: int = 0, coins: int = 0) -> Adventure:
    """Says each number that moves on the hero's sheet."""
    before = adventure.heroes[seat]
    after = before.gained(strength=strength, willpower=willpower, coins=coins)
    moved = tuple(
        msg("{what} {before} → {after}", what=what, before=getattr(before, track), after=getattr(after, track))
        for track, what in _TRACKS.items()
        if getattr(before, track) != getattr(after, track)
    )
    said = msg("{name}: {changes}.", name=after.name, changes=moved)
    return adventure.with_hero(seat, after).telling(said, Tone.TABLE) if moved else adventure


def using(adventure: Adventure, seat: int, hero: Hero, things: Argument) -> Adventure:
    """`hero` is what is left of that seat's hero, once the things are used."""
    said = msg("{name} uses: {things}.", name=hero.name, things=things)
    return adventure.with_hero(seat, hero).telling(said, Tone.TABLE)


def give(adventure: Adventure, seat: int, item: Item) -> Adventure:
    """With no slot for it, it is laid on the hero's space."""
    hero = adventure.heroes[seat]
    if overflow((*hero.items, item)):
        return lay(adventure.telling(msg("{name} has no slot for it.", name=hero.name)), item, hero.space)
    said = msg("{name} takes: {item}.", name=hero.name, item=item_name(adventure.world, item))
    return adventure.with_hero(seat, hero._replace(items=(*hero.items, item))).telling(said, Tone.TABLE)


def lay(adventure: Adventure, item: Item, space: int) -> Adventure:
    said = msg("Lay on space {space}: {item}.", space=space, item=item_name(adventure.world, item))
    return adventure._replace(lying=(*adventure.lying, Lying(space, item, face_up=True))).telling(said, Tone.TABLE)
