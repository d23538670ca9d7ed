"""The table as it stands, in words: to lay it out again after a break, or to put it back after an undo."""

from collections.abc import Iterable, Iterator

from jeux.core.messages import Argument, Message, msg, plural
from jeux.games.adventure.items import item_name
from jeux.games.adventure.state import Adventure, Hero

_Row = tuple[Message | str, Argument]
"""A kind of piece, and where it is. It is left out of the layout if that is an empty tuple."""


def layout(adventure: Adventure) -> list[Message]:
    """Every piece on the table, a kind a line. It tells nothing of what lies face down."""
    return [_line(label, where) for label, where in _rows(adventure) if where]


def changes(seen: Adventure, adventure: Adventure) -> list[Message]:
    """The lines of the layout that a table which stands as `seen` has wrong."""
    return [
        _line(label, where or msg("nothing on the table"))
        for (label, where), (_, before) in zip(_rows(adventure), _rows(seen), strict=True)
        if where != before
    ]


def belongings(adventure: Adventure, hero: Hero) -> tuple[Argument, ...]:
    steps = [plural("{count} free step", "{count} free steps", hero.steps)] if hero.steps else []
    return (*steps, *(item_name(adventure.world, item) for item in hero.items))


def _line(label: Message | str, where: Argument) -> Message:
    return msg("{label}: {where}", label=label, where=where)


def _rows(adventure: Adventure) -> list[_Row]:
    """The same labels in the same order, all through a quest."""
    return [
        (msg("Story marker"), msg("step {step} of {last}", step=adventure.step, last=adventure.world.quest.steps)),
        *((hero.name, _sheet(adventure, hero)) for hero in adventure.heroes),
        (msg("Bell"), adventure.heroes[adventure.bell].name),
        *_figures(adventure),
        *_tokens(adventure),
        *_beside_the_map(adventure),
        *_fight(adventure),
    ]


def _sheet(adventure: Adventure, hero: Hero) -> Argument:
    numbers = msg(
        "space {space}, hour {hour}, strength {strength}, willpower {willpower}",
        space=hero.space,
        hour=hero.hours,
        strength=hero.strength,
        willpower=hero.willpower,
    )
    coins = [plural("{count} coin", "{count} coins", hero.coins)] if hero.coins else []
    return (numbers, *coins, *belongings(adventure, hero), *([msg("resting")] if hero.resting else []))


def _figures(adventure: Adventure) -> Iterator[_Row]:
    world = adventure.world
    for key, species in world.species.items():
        yield species.name, _spaces(at for at, creature in adventure.creatures.items() if creature.species.key == key)
    weakened = ((at, each.strength) for at, each in adventure.creatures.items() if each.weakened)
    yield msg("Weakened creatures"), _on((at, msg("strength {value}", value=value)) for at, value in weakened)
    held = tuple(world.species[key].name for key in adventure.on_battlements)
    free = plural("{count} free", "{count} free", adventure.defence_slots - len(held))
    yield msg("Defence slots"), (*held, free)
    yield msg("Villagers"), _spaces(adventure.villagers)
    for key, ally in world.allies.items():
        yield ally.name, _spaces([adventure.allies[key]] if key in adventure.allies else [])
    yield msg("Potion seller"), _spaces([] if adventure.seller is None else [adventure.seller])


def _tokens(adventure: Adventure) -> Iterator[_Row]:
    world, fog = adventure.world, adventure.fog
    yield msg("Full wells"), _spaces(adventure.full_wells)
    yield msg("Empty wells"), _spaces(set(world.quest.wells) - adventure.full_wells)
    yield msg("Fog, face down"), _spaces(at for at, each in fog.items() if not each.face_up)
    yield msg("Fog, face up"), _on((at, each.token.title) for at, each in fog.items() if each.face_up and each.token)
    yield msg("Items, face down"), _spaces(each.space for each in adventure.lying if not each.face_up)
    items = ((each.space, item_name(world, each.item)) for each in adventure.lying if each.face_up and each.item)
    coins = ((at, plural("{count} coin", "{count} coins", count)) for at, count in adventure.coins.items())
    yield msg("On the ground"), _on([*items, *coins])
    yield msg("Rubble"), _on((at, " + ".join(map(str, values))) for at, values in adventure.rubble.items())


def _beside_the_map(adventure: Adventure) -> Iterator[_Row]:
    world = adventure.world
    yield msg("Merchants"), _spaces(world.quest.merchants)
    is_sold = world.quest.merchants or adventure.seller is not None
    stock = (f"{world.articles[ware].name} × {count}" for ware, count in adventure.stock.items() if count and is_sold)
    yield msg("Stock"), tuple(stock)
    yield msg("Events left in the deck"), tuple(event.key for event in adventure.deck)
    yield msg("Driven off"), tuple(world.species[key].name for key in adventure.driven_off)
    yield msg("Villagers who are safe"), adventure.rescued or ()


def _fight(adventure: Adventure) -> Iterator[_Row]:
    fight, heroes = adventure.fight, adventure.heroes
    under_way: Argument = ()
    if fight:
        names = tuple(heroes[seat].name for seat in fight.fighters)
        under_way = msg("{thing} (space {space})", thing=names, space=fight.space)
    if fight and fight.willpower:
        under_way = msg("{fight}; the creature's willpower is {left}", fight=under_way, left=fight.willpower)
    yield msg("Fight under way"), under_way
    throws = fight.throws if fight and not fight.creature_dice else {}
    rolled = ((heroes[seat].name, " ".join(str(die.face) for die in each.dice)) for seat, each in throws.items())
    yield msg("Dice rolled"), tuple(f"{name} {faces}" for name, faces in rolled if faces)


def _spaces(numbers: Iterable[int]) -> Argument:
    spaces = tuple(sorted(numbers))
    return spaces and plural("space {spaces}", "spaces {spaces}", len(spaces), spaces=spaces)


def _on(things: Iterable[tuple[int, Argument]]) -> Argument:
    ordered = sorted(things, key=lambda thing: thing[0])
    return tuple(msg("{thing} (space {space})", thing=thing, space=space) for space, thing in ordered)
