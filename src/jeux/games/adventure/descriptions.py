"""A quest is put into words from its data, so that what is printed and said always agrees with the rules."""

from collections.abc import Iterable, Iterator

from jeux.core.messages import Argument, Message, msg, plural
from jeux.games.adventure.items import item_name
from jeux.games.adventure.state import Adventure, Hero
from jeux.games.adventure.world import CASTLE, HEROES, Effect, Goal, Objective, Who, World

_WHO = {
    Who.EVERYONE: msg("Every hero"),
    Who.FINDER: msg("Your hero"),
    Who.LOWEST_WILLPOWER: msg("Each hero with the lowest willpower"),
    Who.FEWEST_COINS: msg("Each hero with the fewest coins"),
    Who.ON_CASTLE: msg("Each hero on the castle"),
    Who.OFF_CASTLE: msg("Each hero outside the castle"),
}


_Row = tuple[Message | str, Argument]
"""A row names a kind of piece, and says where it is. It is left out of the layout if that is an empty tuple."""


# What a card does


def describe_effects(world: World, effects: Iterable[Effect], heroes: int | None = None) -> list[Message]:
    """Says what the effects do with so many `heroes`, or else with any number.

    One thing that is put on several spaces is said once.
    """
    spaces: dict[tuple[Effect, int | None], list[int]] = {}
    for rank, effect in enumerate(effects):
        if heroes is None or heroes in effect.heroes:
            alike = effect._replace(space=None, heroes=HEROES if heroes else effect.heroes)
            if effect.space is None:
                spaces[alike, rank] = []
            else:
                spaces.setdefault((alike, None), []).append(effect.space)
    said = [_sentences(world, effect, tuple(at)) for (effect, _), at in spaces.items()]
    return said or [msg("Nothing happens.")]


def describe_weakening(strength: int) -> Message:
    """Says what a story item does that takes so much strength from a creature."""
    return msg(
        "Spend it on a creature on your space: it has {strength} less strength for the rest of the quest.",
        strength=strength,
    )


def _sentences(world: World, effect: Effect, spaces: tuple[int, ...]) -> Message:
    said = [*_on_heroes(world, effect, spaces), *_on_the_map(world, effect, spaces)]
    first, *others = said or [msg("Nothing happens.")]
    for other in others:
        first = msg("{sentence} {next}", sentence=first, next=other)
    return _for_some(effect.heroes, first)


def _on_heroes(world: World, effect: Effect, spaces: tuple[int, ...]) -> Iterator[Message]:
    who = _WHO[effect.who]
    if effect.least_willpower:
        who = msg("{who} who has {least} willpower or more", who=who, least=effect.least_willpower)
    for change, amount in (
        (effect.willpower, plural("{count} point of willpower", "{count} points of willpower", abs(effect.willpower))),
        (effect.coins, plural("{count} coin", "{count} coins", abs(effect.coins))),
    ):
        if change > 0:
            yield msg("{who} gains {amount}.", who=who, amount=amount)
        elif change < 0:
            yield msg("{who} loses {amount}.", who=who, amount=amount)
    if effect.item and not spaces:
        yield msg("{who} receives: {item}.", who=who, item=item_name(world, effect.item))


def _on_the_map(world: World, effect: Effect, spaces: tuple[int, ...]) -> Iterator[Message]:
    things: list[Message | str] = []
    things += [world.species[effect.creature].name] if effect.creature else []
    things += [world.allies[effect.ally].name] if effect.ally else []
    things += [msg("a villager")] if effect.villager else []
    things += [msg("the potion seller")] if effect.seller else []
    things += [item_name(world, effect.item)] if effect.item and spaces else []
    if things and len(spaces) > 1:
        yield msg("Put on each of the spaces {spaces}: {things}.", spaces=spaces, things=tuple(things))
    elif things and spaces == (CASTLE,):
        yield msg("Put on the castle: {things}.", things=tuple(things))
    elif things and spaces:
        yield msg("Put on space {space}: {things}.", space=spaces[0], things=tuple(things))
    elif things:
        yield msg("Put on this space: {things}.", things=tuple(things))
    if effect.seller and effect.who is Who.FINDER:
        yield msg("He gives you a potion.")


def _for_some(heroes: tuple[int, ...], said: Message) -> Message:
    """Starts a sentence with the numbers of heroes that it holds for, unless it holds for all."""
    if len(heroes) == 1:
        return msg("With {count} heroes — {sentence}", count=heroes[0], sentence=said)
    if len(heroes) == 2:
        return msg("With {few} or {many} heroes — {sentence}", few=heroes[0], many=heroes[1], sentence=said)
    return said


# The objectives


def describe_objectives(world: World, heroes: int | None = None) -> list[Message]:
    """Says the objectives for so many `heroes`, or else all of them, each with the games that it is for."""
    return [
        _for_some(HEROES if heroes else each.heroes, describe_objective(world, each))
        for each in world.quest.objectives
        if heroes is None or heroes in each.heroes
    ]


def describe_objective(world: World, objective: Objective) -> Message:
    """Says an objective in its author's words or, if there are none, from its data."""
    return msg("{text}", text=objective.text) if objective.text else _objective_from_data(world, objective)


def _objective_from_data(world: World, objective: Objective) -> Message:
    count, key = objective.count, objective.key
    if objective.goal is Goal.VILLAGERS:
        said = plural("Bring {count} villager to the castle.", "Bring {count} villagers to the castle.", count)
    elif objective.goal is Goal.CARRIED and objective.space == CASTLE:
        said = msg("Carry to the castle: {item}.", item=world.articles[key].name)
    elif objective.goal is Goal.CARRIED:
        said = msg("Carry to space {space}: {item}.", space=objective.space, item=world.articles[key].name)
    elif key:
        name = world.species[key].name
        said = plural("Drive off {count} {creature}.", "Drive off {count} creatures: {creature}.", count, creature=name)
    else:
        said = plural("Drive off at least {count} creature.", "Drive off at least {count} creatures.", count)
    return msg("{objective} Hold out until the end of the quest.", objective=said) if objective.at_the_end else said


# Where every piece stands, to lay the table out again after a break or an undo


def describe_layout(adventure: Adventure) -> list[Message]:
    """Says where every piece is, with a line for each kind. It tells nothing of what lies face down."""
    return [_line(label, where) for label, where in _rows(adventure) if where]


def describe_changes(seen: Adventure, adventure: Adventure) -> list[Message]:
    """Returns the lines of the layout that have changed since the table stood as `seen`."""
    return [
        _line(label, where or msg("nothing on the table"))
        for (label, where), (_, before) in zip(_rows(adventure), _rows(seen), strict=True)
        if where != before
    ]


def belongings(adventure: Adventure, hero: Hero) -> tuple[Argument, ...]:
    """Names a hero's free steps and items."""
    steps = [plural("{count} free step", "{count} free steps", hero.steps)] if hero.steps else []
    return (*steps, *(item_name(adventure.world, item) for item in hero.items))


def _line(label: Message | str, where: Argument) -> Message:
    return msg("{label}: {where}", label=label, where=where)


def _rows(adventure: Adventure) -> list[_Row]:
    """Returns each kind of piece with its place. The labels and their order are the same all through a quest."""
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
