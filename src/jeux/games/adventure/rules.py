"""The referee offers `start`, `legal_moves` and `apply`, and hands each move to the chapter that has its rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from random import Random
from typing import Any, NamedTuple

from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError
from jeux.core.skills import Tokens
from jeux.games.adventure import days, dice, fighting, items, moves, story, walking
from jeux.games.adventure.free_actions import (
    OPEN_TO_FREE_ACTIONS,
    buy,
    drop,
    eat_herb,
    empty_well,
    finish_picking_up,
    legal_free_actions,
    pick_up,
    reveal_item,
    spy,
    trade,
    use_story_item,
)
from jeux.games.adventure.moves import Action, Chance, Decline, FreeAction, Move
from jeux.games.adventure.state import Adventure, Ask, Do, Fog, Hero, Lying, NewsTone, Task, awake, expect, refusal
from jeux.games.adventure.world import HEROES, Power, Ware, World
from jeux.games.journal import IllegalMoveError

MOST_PUPILS = 99

BY_CHANCE = (Ask.DICE, Ask.CREATURE_DICE, Ask.FOG, Ask.ITEM, Ask.EVENT)
"""The dice or a face-down pile answer these questions, and no player does."""

_MAY_DECLINE = (Ask.BOW, Ask.MOON_DIE, Ask.FLIP, Ask.SHOOT_AGAIN, Ask.BOOSTS, Ask.SPENDING, *items.SHIELD_QUESTIONS)


class Team(NamedTuple):
    """A team is the pupils who share one hero (A106)."""

    power: Power
    pupils: int = 1


def start(world: World, teams: Sequence[Team]) -> Adventure:
    """Sets a quest up, as far as its first morning (A5, A6). The news says how to lay out the table."""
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
    ).telling(msg("Quest {number}: {title}", number=quest.number, title=quest.title), NewsTone.HEADING)
    for said in _set_up_instructions(adventure):
        adventure = adventure.telling(said, NewsTone.TABLE)
    adventure = story.take_effect(adventure, quest.setup)
    adventure = story.read_card(adventure, quest.story[1]) if 1 in quest.story else adventure
    return adventure if adventure.over else days.start_morning(adventure)


def apply(adventure: Adventure, move: Move) -> Adventure:
    """Plays a move and all that follows from it, up to the next question.

    An illegal move raises `IllegalMoveError`, and so changes nothing (A8).
    """
    if adventure.over:
        raise IllegalMoveError("A59", msg("The quest is over."), msg("Start another."))
    adventure = adventure._replace(news=())
    if isinstance(move, Action):
        expect(adventure, Ask.TURN, "A10", msg("Something else has to be finished first."))
        adventure = adventure.then(Task(Do.END_ACTION))
    elif isinstance(move, FreeAction):
        if adventure.question.kind not in OPEN_TO_FREE_ACTIONS:
            raise refusal(adventure, "A64", msg("Free actions come between two actions, or in a fight's pause."))
        awake(adventure, move.seat)
        adventure = adventure.then(Task(Do.END_FREE_ACTION))
    adventure = _MOVES[type(move)](adventure, move)
    while isinstance((task := adventure.question).kind, Do):
        adventure = _DUTIES[task.kind](adventure.answered(), task)
    return adventure


def legal_moves(adventure: Adventure) -> list[Move]:
    """Returns the moves that can be played now.

    Where the choice has no end, it lists the plain ones: shortest paths, small trades, earnings of no token. It leaves
    out what is legal but of no use, and `Nightfall`, which is the teacher's.
    """
    return [] if adventure.over else list(dict.fromkeys([*answers(adventure), *legal_free_actions(adventure)]))


def answers(adventure: Adventure) -> Iterator[Move]:
    """Lists the legal moves that answer the referee's question, which leaves out the free actions."""
    kind = adventure.question.kind
    yield from _ANSWERS[kind](adventure)
    if kind in _MAY_DECLINE:
        yield Decline()


def by_chance(adventure: Adventure, chance: Random) -> Chance:
    """Rolls virtual dice or draws a virtual card, to answer a question that is `BY_CHANCE`."""
    match adventure.question.kind:
        case Ask.FOG:
            return moves.RevealFog(chance.choice(adventure.unseen_fog).key)
        case Ask.ITEM:
            return moves.RevealItem(chance.choice(adventure.unseen_items))
        case Ask.EVENT:
            return moves.DrawEvent(chance.choice(adventure.deck).key)
    return moves.Roll(tuple(map(chance.choice, dice.dice_to_roll(adventure))))


def check_teams(teams: Sequence[Team]) -> None:
    """Raises `FaultError` unless there are two to four different heroes, each with at least one pupil."""
    if len(teams) not in HEROES or len({team.power for team in teams}) < len(teams) or min(t.pupils for t in teams) < 1:
        raise FaultError(
            Fault(msg("A quest takes two to four different heroes (A6)."), msg("Several pupils may share one hero."))
        )


def first_defence_slots(world: World, heroes: int) -> int:
    """Returns the defence slots with which the castle starts, for so many heroes (A54)."""
    return world.quest.defence_slots.get(heroes, world.by_heroes[heroes].defence_slots)


def _set_up_instructions(adventure: Adventure) -> Iterator[Message]:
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


def _actions(adventure: Adventure) -> Iterator[Action]:
    for listed in (fighting.attacks, fighting.digs, walking.walks, walking.leads):
        yield from listed(adventure)
    if days.hours_left(adventure.hero):
        yield moves.Pass()
    yield moves.EndDay()


def _rolls(adventure: Adventure) -> Iterator[moves.Roll]:
    return map(moves.Roll, product(*dice.dice_to_roll(adventure)))


def _roll(adventure: Adventure, move: moves.Roll) -> Adventure:
    return (fighting.creature_rolls if adventure.question.kind is Ask.CREATURE_DICE else dice.roll)(adventure, move)


def _decline(adventure: Adventure, _: Decline) -> Adventure:
    task = adventure.question
    if task.kind not in _MAY_DECLINE:
        raise refusal(adventure, "A8", msg("This is not the moment for that."))
    if task.kind in items.SHIELD_QUESTIONS:
        return story.decline_shield(adventure)
    return days.lose_the_rest(adventure.answered(), task.seat) if task.kind is Ask.SPENDING else adventure.answered()


# For each question, what lists its legal answers.
_ANSWERS: dict[Ask | Do, Callable[[Adventure], Iterable[Move]]] = {
    Ask.EARNINGS: lambda adventure: [moves.Earn(adventure.question.seat, Tokens())],
    Ask.SPENDING: days.spendings,
    Ask.TURN: _actions,
    Ask.FOG: lambda adventure: (moves.RevealFog(token.key) for token in adventure.unseen_fog),
    Ask.ITEM: lambda adventure: map(moves.RevealItem, adventure.unseen_items),
    Ask.EVENT: lambda adventure: (moves.DrawEvent(event.key) for event in adventure.deck),
    **dict.fromkeys(items.SHIELD_QUESTIONS, lambda adventure: map(moves.UseShield, items.shield_bearers(adventure))),
    Ask.BOW: lambda _: [moves.UseBow()],
    Ask.MOON_DIE: lambda _: [moves.UseMoonDie()],
    Ask.DICE: _rolls,
    Ask.FLIP: lambda adventure: (moves.Flip(*die) for die in dice.just_rolled(adventure)),
    Ask.SHOOT_AGAIN: lambda _: [moves.ShootAgain()],
    Ask.BOOSTS: dice.boosts,
    Ask.CREATURE_DICE: _rolls,
    Ask.PAUSE: fighting.stays,
    Ask.SHARES: fighting.shares,
    Ask.CLEARING: fighting.clearings,
}
# For each kind of move, what plays it.
_MOVES: dict[type[Move], Callable[[Adventure, Any], Adventure]] = {
    moves.Walk: walking.walk,
    moves.Attack: fighting.attack,
    moves.Dig: fighting.dig,
    moves.Lead: walking.lead,
    moves.Pass: days.wait,
    moves.EndDay: days.end_day,
    moves.EmptyWell: empty_well,
    moves.PickUp: pick_up,
    moves.Drop: drop,
    moves.Trade: trade,
    moves.Buy: buy,
    moves.EatHerb: eat_herb,
    moves.Spy: spy,
    moves.UseStoryItem: use_story_item,
    moves.Decline: _decline,
    moves.UseBow: dice.use_bow,
    moves.UseMoonDie: dice.use_moon_die,
    moves.Flip: dice.flip,
    moves.ShootAgain: dice.shoot_again,
    moves.UseHelmet: dice.use_helmet,
    moves.UsePotion: dice.use_potion,
    moves.UseHerb: dice.use_herb,
    moves.UseShield: items.use_shield,
    moves.Stay: fighting.stay,
    moves.Share: fighting.share,
    moves.Clear: fighting.clear,
    moves.Earn: days.earn,
    moves.Spend: days.spend,
    moves.Nightfall: days.call_nightfall,
    moves.Roll: _roll,
    moves.RevealFog: walking.reveal_fog,
    moves.RevealItem: reveal_item,
    moves.DrawEvent: days.draw_event,
}
# For each task that needs no answer, what carries it out.
_DUTIES: dict[Ask | Do, Callable[[Adventure, Task], Adventure]] = {
    Do.OFFER_SPENDING: days.offer_spending,
    Do.TRIGGER_FOG: walking.trigger_fog,
    Do.APPLY_FOG: walking.apply_fog_effect,
    Do.FINISH_PICKING_UP: finish_picking_up,
    Do.END_ACTION: days.end_action,
    Do.END_FREE_ACTION: days.end_free_action,
    Do.START_ROUND: fighting.start_round,
    Do.READY_FIGHTER: dice.ready_fighter,
    Do.NEXT_ROLL: dice.next_roll,
    Do.AFTER_ROLL: dice.after_roll,
    Do.OFFER_BOOSTS: dice.offer_boosts,
    Do.OFFER_CLEARING: fighting.offer_clearing,
    Do.END_ROUND: fighting.end_round,
    Do.ADVANCE_STORY: story.advance_story,
    Do.START_SUNRISE: days.start_sunrise,
    Do.MARCH: story.march,
    Do.REFILL_WELLS: days.refill_wells,
    Do.START_DAY: days.start_day,
}
