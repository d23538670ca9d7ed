"""Effects and objectives in words, so that what is printed and said always agrees with the data."""

from collections.abc import Iterable, Iterator

from jeux.core.messages import Message, msg, plural
from jeux.games.adventure.items import item_name
from jeux.games.adventure.world import CASTLE, HEROES, Effect, Goal, Objective, Who, World

__all__ = ["describe_effects", "describe_objectives"]

_WHO = {
    Who.EVERYONE: msg("Every hero"),
    Who.FINDER: msg("Your hero"),
    Who.LOWEST_WILLPOWER: msg("Each hero with the lowest willpower"),
    Who.FEWEST_COINS: msg("Each hero with the fewest coins"),
    Who.ON_CASTLE: msg("Each hero on the castle"),
    Who.OFF_CASTLE: msg("Each hero outside the castle"),
}


def describe_effects(world: World, effects: Iterable[Effect], heroes: int | None = None) -> list[Message]:
    """What happens with so many `heroes` or, without, with any number. One thing on several spaces is said once."""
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


def describe_objectives(world: World, heroes: int | None = None) -> list[Message]:
    """Those of a game of so many `heroes` or, without, all of them, each with the games that it is for."""
    return [
        _for_some(HEROES if heroes else each.heroes, describe_objective(world, each))
        for each in world.quest.objectives
        if heroes is None or heroes in each.heroes
    ]


def describe_objective(world: World, objective: Objective) -> Message:
    """In its author's words, if it has any."""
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


def describe_weakening(strength: int) -> Message:
    return msg(
        "Spend it on a creature on your space: it has {strength} less strength for the rest of the quest.",
        strength=strength,
    )


def _for_some(heroes: tuple[int, ...], said: Message) -> Message:
    if len(heroes) == 1:
        return msg("With {count} heroes — {sentence}", count=heroes[0], sentence=said)
    if len(heroes) == 2:
        return msg("With {few} or {many} heroes — {sentence}", few=heroes[0], many=heroes[1], sentence=said)
    return said
