"""The start of a quest (A5, A6)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError
from jeux.games.adventure.days import start_morning
from jeux.games.adventure.state import Adventure, Fog, Hero, Lying, Tone
from jeux.games.adventure.story import read_card, take_effect
from jeux.games.adventure.world import HEROES, Power, Ware, World

MOST_PUPILS = 99


class Team(NamedTuple):
    """So many pupils, who share one hero (A106)."""

    power: Power
    pupils: int = 1


def check_teams(teams: Sequence[Team]) -> None:
    if len(teams) not in HEROES or len({team.power for team in teams}) < len(teams) or min(t.pupils for t in teams) < 1:
        raise FaultError(
            Fault(msg("A quest takes two to four different heroes (A6)."), msg("Several pupils may share one hero."))
        )


def first_defence_slots(world: World, heroes: int) -> int:
    return world.quest.defence_slots.get(heroes, world.by_heroes[heroes].defence_slots)


def start(world: World, teams: Sequence[Team]) -> Adventure:
    """At the first morning. Its news says how to lay out the table."""
    check_teams(teams)
    quest = world.quest
    stocks = {ware: world.articles[ware].stock for ware in Ware if ware in world.articles}
    stocks[Ware.POTION] = world.by_heroes[len(teams)].potions
    adventure = Adventure(
        world,
        tuple(Hero(world.roles[team.power], team.pupils) for team in teams),
        defence_slots=first_defence_slots(world, len(teams)),
        full_wells=frozenset(quest.wells),
        fog=dict.fromkeys(quest.fog_spaces, Fog()),
        unseen_fog=quest.fog_tokens,
        lying=tuple(map(Lying, quest.hidden_spaces)),
        unseen_items=quest.hidden_items,
        rubble=quest.rubble,
        stock={ware: stock for ware, stock in stocks.items() if stock is not None},
        deck=quest.events,
    ).telling(msg("Quest {number}: {title}", number=quest.number, title=quest.title), Tone.HEADING)
    for said in _layout(adventure):
        adventure = adventure.telling(said, Tone.TABLE)
    adventure = take_effect(adventure, quest.setup)
    adventure = read_card(adventure, quest.story[1]) if 1 in quest.story else adventure
    return adventure if adventure.over else start_morning(adventure)


def _layout(adventure: Adventure) -> Iterator[Message]:
    quest = adventure.world.quest
    yield msg(
        "The heroes start on the castle, with strength 1 and willpower 7. {name} has the bell.",
        name=adventure.hero.name,
    )
    yield msg("Put the story marker on step 1. Defence slots: {count}.", count=adventure.defence_slots)
    if quest.events:
        yield msg("Shuffle these events: {keys}.", keys=tuple(event.key for event in quest.events))
    if quest.wells:
        yield msg("These wells are full: {spaces}.", spaces=quest.wells)
    if quest.merchants:
        yield msg("Lay out the stock. The merchants are on: {spaces}.", spaces=quest.merchants)
    if quest.fog_spaces:
        yield msg("Shuffle the fog tokens, face down, onto: {spaces}.", spaces=quest.fog_spaces)
    if quest.hidden_spaces:
        yield msg("Shuffle the hidden items, face down, onto: {spaces}.", spaces=quest.hidden_spaces)
    for space, values in quest.rubble.items():
        yield msg("Put rubble on space {space}: {values}.", space=space, values=values)
