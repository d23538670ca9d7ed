"""The quest acts on the heroes through its story track, its cards, its creatures and its end."""

from collections.abc import Iterable

from jeux.core.messages import msg, plural
from jeux.games.adventure.items import give, lay
from jeux.games.adventure.state import Adventure, Ask, Hero, MapCreature, NewsTone, Task, change_sheet, without_key
from jeux.games.adventure.world import CASTLE, Effect, Goal, Item, Objective, QuestCard, Ware, Who

# The story track and the objectives (A41, A57 to A61)


def advance_story(adventure: Adventure, _: Task) -> Adventure:
    """Moves the story marker one step. A star has its card read, and the last step ends the quest."""
    quest, step = adventure.world.quest, adventure.step + 1
    said = msg("Move the story marker to step {step} of {last}.", step=step, last=quest.steps)
    adventure = adventure._replace(step=step).telling(said, NewsTone.TABLE)
    if step >= quest.steps:
        return judge_quest(adventure)
    return read_card(adventure, quest.story[step]) if step in quest.story else adventure


def objectives(adventure: Adventure) -> list[Objective]:
    """Returns the quest's objectives for this number of heroes."""
    return [each for each in adventure.world.quest.objectives if len(adventure.heroes) in each.heroes]


def progress(adventure: Adventure, objective: Objective) -> int:
    """Returns how far the heroes have got with an objective. It is met when this reaches its `count`."""
    if objective.goal is Goal.DRIVEN_OFF:
        return sum(objective.key in ("", species) for species in adventure.driven_off)
    if objective.goal is Goal.VILLAGERS:
        return adventure.rescued
    there = (hero for hero in adventure.heroes if hero.space == objective.space)
    return sum(item.key == objective.key for hero in there for item in hero.items)


def win_if_done(adventure: Adventure) -> Adventure:
    """Ends the quest as won if every objective is met, and none of them waits for the end (A61)."""
    wanted = objectives(adventure)
    is_won = wanted and all(not each.at_the_end and progress(adventure, each) >= each.count for each in wanted)
    return _end_quest(adventure, won=True) if is_won else adventure


def judge_quest(adventure: Adventure) -> Adventure:
    """Ends the quest: it is won if every objective is met, and otherwise lost (A59)."""
    unmet = [each for each in objectives(adventure) if progress(adventure, each) < each.count]
    for objective in unmet:
        adventure = adventure.telling(msg("Not done: {objective}", objective=objective.text))
    return _end_quest(adventure, won=not unmet)


def _end_quest(adventure: Adventure, *, won: bool) -> Adventure:
    """Tells the ending and empties the agenda, so that nothing further is resolved."""
    quest = adventure.world.quest
    adventure = adventure.telling(msg("The quest is won!") if won else msg("The quest is lost."), NewsTone.HEADING)
    if ending := quest.victory if won else quest.defeat:
        adventure = adventure.telling(msg("{text}", text=ending), NewsTone.CARD)
    return adventure._replace(won=won, agenda=(), fight=None)


# What a set-up, an event, a story card or a fog token does (A20, A21, A72, A75)


def read_card(adventure: Adventure, card: QuestCard) -> Adventure:
    """Reads a card aloud and applies it."""
    return take_effect(announce(adventure, card), card.effects)


def announce(adventure: Adventure, card: QuestCard) -> Adventure:
    """Reads a card aloud, without applying it."""
    return adventure.telling(msg("{title} — {text}", title=card.title, text=card.text), NewsTone.CARD)


def take_effect(adventure: Adventure, effects: Iterable[Effect], finder: int | None = None) -> Adventure:
    """Applies the effects in order. For those of a fog token, `finder` is the hero who has ended a move on it."""
    for effect in effects:
        if len(adventure.heroes) in effect.heroes and not adventure.over:
            adventure = _on_the_map(_on_heroes(adventure, effect, finder), effect, finder)
    return adventure


def _on_heroes(adventure: Adventure, effect: Effect, finder: int | None) -> Adventure:
    """Applies an effect's gains, losses and gift. A loss to the fog waits while a shield is offered."""
    gift = effect.item if effect.space is None else None
    for seat in _concerned(adventure, effect, finder) if effect.willpower or effect.coins or gift else ():
        hero = adventure.heroes[seat]
        willpower = max(effect.willpower, 1 - hero.willpower)
        if willpower < 0 and finder is not None and hero.carries(Ware.SHIELD):
            adventure, willpower = adventure.then(Task(Ask.SHIELD_FOG, seat, -willpower)), 0
        adventure = change_sheet(adventure, seat, willpower=willpower, coins=effect.coins)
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
        adventure = adventure._replace(villagers=(*adventure.villagers, space)).telling(said, NewsTone.TABLE)
        adventure = _scare_villagers(adventure, space) if space in adventure.creatures else adventure
    if effect.ally:
        said = msg("Put {creature} on space {space}.", creature=adventure.world.allies[effect.ally].name, space=space)
        adventure = adventure._replace(allies={**adventure.allies, effect.ally: space}).telling(said, NewsTone.TABLE)
    if effect.seller:
        said = msg("Put the potion seller on space {space}.", space=space)
        adventure = adventure._replace(seller=space).telling(said, NewsTone.TABLE)
        adventure = adventure if finder is None else give(adventure, finder, Item(Ware.POTION))
    return _appear(adventure, effect.creature, space) if effect.creature else adventure


def decline_shield(adventure: Adventure) -> Adventure:
    """Applies the loss or the event that no shield has cancelled."""
    task = adventure.question
    if task.kind is Ask.SHIELD_EVENT:
        return take_effect(adventure.answered(), adventure.event.effects if adventure.event else ())
    return change_sheet(adventure.answered(), task.seat, willpower=-task.number)


# Creatures appear and march (A51 to A55, A62, A94, A100)


def march(adventure: Adventure, _: Task) -> Adventure:
    """Marches each creature once, kind by kind and from the lowest space up (A51)."""
    order = list(adventure.world.species)
    for space in sorted(adventure.creatures, key=lambda at: (order.index(adventure.creatures[at].species.key), at)):
        adventure = _march_from(adventure, space)
        if adventure.over:
            break
    return adventure


def landing(adventure: Adventure, space: int) -> int | None:
    """Returns the first space with no creature, from this one on along the arrows, or None if it has rubble."""
    while space in adventure.creatures:
        space = adventure.world.board.spaces[space].arrow or CASTLE
    return None if space in adventure.rubble else space


def _appear(adventure: Adventure, key: str, space: int) -> Adventure:
    creature = MapCreature(adventure.world.species[key])
    name, target = creature.species.name, landing(adventure, space)
    if target is None:
        return adventure.telling(msg("{creature} is stopped by rubble, and does not appear.", creature=name))
    if target != CASTLE:
        adventure = adventure.telling(
            msg("Put {creature} on space {space}.", creature=name, space=target), NewsTone.TABLE
        )
    return _land(adventure, creature, target)


def _march_from(adventure: Adventure, space: int) -> Adventure:
    creature, target = adventure.creatures[space], landing(adventure, space)
    name = creature.species.name
    if target is None:
        return adventure.telling(
            msg("{creature} is stopped by rubble, and stays on {space}.", creature=name, space=space)
        )
    said = (
        msg("{creature} goes from space {space} to the castle.", creature=name, space=space)
        if target == CASTLE
        else msg("{creature} goes from space {space} to space {target}.", creature=name, space=space, target=target)
    )
    left = adventure._replace(creatures=without_key(adventure.creatures, space))
    return _land(left.telling(said, NewsTone.TABLE), creature, target)


def _land(adventure: Adventure, creature: MapCreature, space: int) -> Adventure:
    if space == CASTLE:
        return _reach_castle(adventure, creature)
    return _scare_villagers(adventure._replace(creatures={**adventure.creatures, space: creature}), space)


def _scare_villagers(adventure: Adventure, space: int) -> Adventure:
    for _ in range(adventure.villagers.count(space)):
        adventure = adventure.telling(
            msg("The villager on space {space} flees: take them off.", space=space), NewsTone.TABLE
        )
    return adventure._replace(villagers=tuple(other for other in adventure.villagers if other != space))


def _reach_castle(adventure: Adventure, creature: MapCreature) -> Adventure:
    free, name = adventure.defence_slots - len(adventure.on_battlements), creature.species.name
    if not free:
        said = msg("No defence slot is free: {creature} carries the lantern off.", creature=name)
        return _end_quest(adventure.telling(said), won=False)
    said = plural(
        "Put {creature} on a defence slot. {count} is still free.",
        "Put {creature} on a defence slot. {count} are still free.",
        free - 1,
        creature=name,
    )
    held = (*adventure.on_battlements, creature.species.key)
    return adventure._replace(on_battlements=held).telling(said, NewsTone.TABLE)
