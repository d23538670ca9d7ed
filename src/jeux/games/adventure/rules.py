"""The referee: `start`, `legal_moves` and `apply`. It hands each move to the chapter that has its rules."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from random import Random
from typing import Any

from jeux.core.messages import msg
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
from jeux.games.adventure.setting_up import Team, start
from jeux.games.adventure.state import Adventure, Ask, Do, Task, awake, expect, refusal
from jeux.games.journal import IllegalMoveError

__all__ = ["Team", "start"]

BY_CHANCE = (Ask.DICE, Ask.CREATURE_DICE, Ask.FOG, Ask.ITEM, Ask.EVENT)

_MAY_DECLINE = (Ask.BOW, Ask.MOON_DIE, Ask.FLIP, Ask.SHOOT_AGAIN, Ask.BOOSTS, Ask.SPENDING, *items.SHIELD_QUESTIONS)


def apply(adventure: Adventure, move: Move) -> Adventure:
    """Up to the next question. An illegal move raises `IllegalMoveError`, and so changes nothing (A8)."""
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
    """Where the choice has no end, it lists the plain ones: shortest paths, small trades, earnings of no token.

    It leaves out what is legal but of no use, and `Nightfall`, which is the teacher's.
    """
    return [] if adventure.over else list(dict.fromkeys([*answers(adventure), *legal_free_actions(adventure)]))


def answers(adventure: Adventure) -> Iterator[Move]:
    """The legal moves that are not free actions."""
    kind = adventure.question.kind
    yield from _ANSWERS[kind](adventure)
    yield from [Decline()] if kind in _MAY_DECLINE else []


def by_chance(adventure: Adventure, chance: Random) -> Chance:
    """With virtual dice and cards, for a question that is `BY_CHANCE`."""
    match adventure.question.kind:
        case Ask.FOG:
            return moves.RevealFog(chance.choice(adventure.unseen_fog).key)
        case Ask.ITEM:
            return moves.RevealItem(chance.choice(adventure.unseen_items))
        case Ask.EVENT:
            return moves.DrawEvent(chance.choice(adventure.deck).key)
    return moves.Roll(tuple(map(chance.choice, dice.dice_to_roll(adventure))))


def _actions(adventure: Adventure) -> Iterator[Action]:
    for listed in (fighting.attacks, fighting.digs, walking.walks, walking.leads):
        yield from listed(adventure)
    yield from [moves.Pass()] if days.hours_left(adventure.hero) else []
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
