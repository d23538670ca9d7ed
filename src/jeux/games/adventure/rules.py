"""The adventure as a whole: `start`, `legal_moves` and `apply`. Each topic's rules are in the file of that name."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from random import Random
from typing import Any

from jeux.core.messages import msg
from jeux.core.skills import Tokens
from jeux.games.adventure import (
    allies,
    boosts,
    creatures,
    fighting,
    fog,
    ground,
    hours,
    mornings,
    moves,
    rolling,
    rubble,
    shields,
    shopping,
    story,
    sunrise,
    trading,
    walking,
)
from jeux.games.adventure.moves import Action, Chance, Decline, FreeAction, Move
from jeux.games.adventure.refusals import awake, expect, refusal
from jeux.games.adventure.setting_up import Team, start
from jeux.games.adventure.state import Adventure, Ask, Do, Task
from jeux.games.illegal import IllegalMoveError

__all__ = ["BY_CHANCE", "Team", "apply", "by_chance", "legal_moves", "start"]

BY_CHANCE = (Ask.DICE, Ask.CREATURE_DICE, Ask.FOG, Ask.ITEM, Ask.EVENT)

_MAY_DECLINE = (Ask.BOW, Ask.MOON_DIE, Ask.FLIP, Ask.SHOOT_AGAIN, Ask.BOOSTS, Ask.SPENDING, *shields.SHIELD_QUESTIONS)
_OPEN_TO_FREE_ACTIONS = (Ask.TURN, Ask.PAUSE)


def apply(adventure: Adventure, move: Move) -> Adventure:
    """Up to the next question. An illegal move raises `IllegalMoveError`, and so changes nothing (A8)."""
    if adventure.over:
        raise IllegalMoveError("A59", msg("The quest is over."), msg("Start another."))
    adventure = adventure._replace(news=())
    if isinstance(move, Action):
        expect(adventure, Ask.TURN, "A10", msg("Something else has to be finished first."))
        adventure = adventure.then(Task(Do.END_ACTION))
    elif isinstance(move, FreeAction):
        if adventure.question.kind not in _OPEN_TO_FREE_ACTIONS:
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
    return [] if adventure.over else list(dict.fromkeys([*answers(adventure), *free_actions(adventure)]))


def answers(adventure: Adventure) -> Iterator[Move]:
    """The legal moves that are not free actions."""
    kind = adventure.question.kind
    yield from _ANSWERS[kind](adventure)
    yield from [Decline()] if kind in _MAY_DECLINE else []


def free_actions(adventure: Adventure) -> Iterator[FreeAction]:
    for seat in adventure.clockwise(adventure.turn) if adventure.question.kind in _OPEN_TO_FREE_ACTIONS else ():
        if not adventure.heroes[seat].resting:
            for listed in (ground.gains, shopping.purchases, trading.trades, ground.drops):
                yield from listed(adventure, seat)


def by_chance(adventure: Adventure, chance: Random) -> Chance:
    """With virtual dice and cards, for a question that is `BY_CHANCE`."""
    match adventure.question.kind:
        case Ask.FOG:
            return moves.RevealFog(chance.choice(adventure.unseen_fog).key)
        case Ask.ITEM:
            return moves.RevealItem(chance.choice(adventure.unseen_items))
        case Ask.EVENT:
            return moves.DrawEvent(chance.choice(adventure.deck).key)
    return moves.Roll(tuple(map(chance.choice, rolling.dice_to_roll(adventure))))


def _actions(adventure: Adventure) -> Iterator[Action]:
    for listed in (fighting.attacks, rubble.digs, walking.walks, allies.leads):
        yield from listed(adventure)
    yield from [moves.Pass()] if hours.hours_left(adventure.hero) else []
    yield moves.EndDay()


def _rolls(adventure: Adventure) -> Iterator[moves.Roll]:
    return map(moves.Roll, product(*rolling.dice_to_roll(adventure)))


def _roll(adventure: Adventure, move: moves.Roll) -> Adventure:
    return (fighting.creature_rolls if adventure.question.kind is Ask.CREATURE_DICE else rolling.roll)(adventure, move)


def _decline(adventure: Adventure, _: Decline) -> Adventure:
    task = adventure.question
    if task.kind not in _MAY_DECLINE:
        raise refusal(adventure, "A8", msg("This is not the moment for that."))
    if task.kind in shields.SHIELD_QUESTIONS:
        return shields.take_the_blow(adventure)
    return (
        mornings.lose_the_rest(adventure.answered(), task.seat) if task.kind is Ask.SPENDING else adventure.answered()
    )


_ANSWERS: dict[Ask | Do, Callable[[Adventure], Iterable[Move]]] = {
    Ask.EARNINGS: lambda adventure: [moves.Earn(adventure.question.seat, Tokens())],
    Ask.SPENDING: mornings.spendings,
    Ask.TURN: _actions,
    Ask.FOG: lambda adventure: (moves.RevealFog(token.key) for token in adventure.unseen_fog),
    Ask.ITEM: lambda adventure: map(moves.RevealItem, adventure.unseen_items),
    Ask.EVENT: lambda adventure: (moves.DrawEvent(event.key) for event in adventure.deck),
    **dict.fromkeys(
        shields.SHIELD_QUESTIONS, lambda adventure: map(moves.UseShield, shields.shield_bearers(adventure))
    ),
    Ask.BOW: lambda _: [moves.UseBow()],
    Ask.MOON_DIE: lambda _: [moves.UseMoonDie()],
    Ask.DICE: _rolls,
    Ask.FLIP: lambda adventure: (moves.Flip(*die) for die in rolling.just_rolled(adventure)),
    Ask.SHOOT_AGAIN: lambda _: [moves.ShootAgain()],
    Ask.BOOSTS: boosts.boosts,
    Ask.CREATURE_DICE: _rolls,
    Ask.PAUSE: fighting.stays,
    Ask.SHARES: fighting.shares,
    Ask.CLEARING: rubble.clearings,
}
_MOVES: dict[type[Move], Callable[[Adventure, Any], Adventure]] = {
    moves.Walk: walking.walk,
    moves.Attack: fighting.attack,
    moves.Dig: rubble.dig,
    moves.Lead: allies.lead,
    moves.Pass: hours.wait,
    moves.EndDay: hours.end_day,
    moves.EmptyWell: ground.empty_well,
    moves.PickUp: ground.pick_up,
    moves.Drop: ground.drop,
    moves.Trade: trading.trade,
    moves.Buy: shopping.buy,
    moves.EatHerb: ground.eat_herb,
    moves.Spy: fog.spy,
    moves.UseStoryItem: ground.use_story_item,
    moves.Decline: _decline,
    moves.UseBow: rolling.use_bow,
    moves.UseMoonDie: rolling.use_moon_die,
    moves.Flip: rolling.flip,
    moves.ShootAgain: rolling.shoot_again,
    moves.UseHelmet: boosts.use_helmet,
    moves.UsePotion: boosts.use_potion,
    moves.UseHerb: boosts.use_herb,
    moves.UseShield: shields.use_shield,
    moves.Stay: fighting.stay,
    moves.Share: fighting.share,
    moves.Clear: rubble.clear,
    moves.Earn: mornings.earn,
    moves.Spend: mornings.spend,
    moves.Nightfall: hours.call_nightfall,
    moves.Roll: _roll,
    moves.RevealFog: fog.reveal_fog,
    moves.RevealItem: fog.reveal_item,
    moves.DrawEvent: sunrise.draw_event,
}
_DUTIES: dict[Ask | Do, Callable[[Adventure, Task], Adventure]] = {
    Do.OFFER_SPENDING: mornings.offer_spending,
    Do.TRIGGER_FOG: fog.trigger,
    Do.APPLY_FOG: fog.apply_next_effect,
    Do.FINISH_PICKING_UP: ground.finish_picking_up,
    Do.END_ACTION: hours.end_action,
    Do.END_FREE_ACTION: hours.end_free_action,
    Do.START_ROUND: fighting.start_round,
    Do.READY_FIGHTER: rolling.ready_fighter,
    Do.NEXT_ROLL: rolling.next_roll,
    Do.AFTER_ROLL: rolling.after_roll,
    Do.OFFER_BOOSTS: boosts.offer_boosts,
    Do.OFFER_CLEARING: rubble.offer_clearing,
    Do.END_ROUND: fighting.end_round,
    Do.ADVANCE_STORY: story.advance,
    Do.START_SUNRISE: sunrise.start_sunrise,
    Do.MARCH: creatures.march,
    Do.REFILL_WELLS: sunrise.refill_wells,
    Do.START_DAY: sunrise.start_day,
}
