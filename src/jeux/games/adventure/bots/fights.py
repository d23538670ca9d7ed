"""The bots judge a fight's odds here, and make their choices inside a fight."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from jeux.games.adventure.bots.planning import MissionKind, Situation, hours_to_give
from jeux.games.adventure.dice import (
    ALLY_BONUS,
    ORDINARY_DIE,
    best_sum,
    boosts,
    dice_score,
    group_value,
    helping_allies,
    just_rolled,
    moon_faces,
    opposite,
    throw_of,
)
from jeux.games.adventure.fighting import WARDEN_SHELTER, reaches
from jeux.games.adventure.items import shield_bearers
from jeux.games.adventure.moves import Decline, Flip, Move, Share, ShootAgain, Stay, UseHelmet, UseShield
from jeux.games.adventure.state import MOST_WILLPOWER, Adventure, Ask, Hero, MapCreature, the_fight
from jeux.games.adventure.world import Power, Ware

_Faces = tuple[int, ...]
# The mean dice score by the number of dice, without a bow and with one. Quarters add up exactly as floats.
_BEST_OF = (0, 3.5, 4.5, 5.0, 5.25)
_LAST_OF = (0, 3.5, 4.25, 4.75, 5.0)
# What the juggler's flip and each item usually add to a value.
_A_FLIP = 1.5
_AN_ITEM = {Ware.HELMET: 1.0, Ware.POTION: 3.0, Ware.HERB: 1.5}
_LUCK = (-2, -1, 0, 0, 1, 2)  # how far a group value falls from the usual one
_WHOLE = 10_000  # a certainty

_WORTH_STAYING = 0.3  # the chance of a victory below which the fighters leave
_HEAVY_LOSS = 3  # of willpower: worth half a shield
_A_GOOD_DIE = 4
_A_GOOD_CREATURE_ROLL = 8
_RESTED = 7  # the willpower from which a reward is better taken as coins


class Odds(NamedTuple):
    """The odds are the chance of driving the creature off, and the rounds that it should take."""

    chance: float
    rounds: int


# The choices


def choose_flip(adventure: Adventure) -> Move:
    """Flips the lowest die if that gains enough. A gain of 1 is taken only last: someone may yet roll worse."""
    seat, dice = adventure.question.seat, just_rolled(adventure)
    lowest = min(dice)
    gain = opposite(adventure.world, lowest).face - max(dice).face
    return Flip(*lowest) if gain >= (1 if seat == the_fight(adventure).fighters[-1] else 2) else Decline()


def choose_shot(adventure: Adventure) -> Move:
    """Keeps a good die, and asks more of it while two dice or more are left to shoot."""
    seat = adventure.question.seat
    hero, dice = adventure.heroes[seat], throw_of(adventure, seat).dice
    good_enough = _A_GOOD_DIE + (hero.role.dice_at(hero.willpower) - len(dice) > 1)
    return Decline() if dice[-1].face >= good_enough else ShootAgain()


def choose_boost(situation: Situation) -> Move:
    """Uses a helmet always, and a potion or a herb with a good die when the round is in doubt."""
    adventure, fight = situation.adventure, the_fight(situation.adventure)
    is_in_doubt = group_value(adventure, fight) < _total_to_pay_for(situation)
    for move in boosts(adventure):
        if isinstance(move, UseHelmet) or (is_in_doubt and dice_score(fight.throws[move.seat]) >= _A_GOOD_DIE):
            return move
    return Decline()


def choose_shield(adventure: Adventure) -> Move:
    """Uses a shield against any event, and against a loss that is heavy or would defeat the hero."""
    task, seat = adventure.question, shield_bearers(adventure)[0]
    if task.kind is Ask.SHIELD_EVENT:
        return UseShield(seat)
    return UseShield(seat) if task.number >= min(_HEAVY_LOSS, adventure.heroes[seat].willpower) else Decline()


def choose_stay(situation: Situation) -> Move:
    """Keeps all who can stay in the fight while the odds hold or, if the fight is urgent, to the end."""
    adventure, fight = situation.adventure, the_fight(situation.adventure)
    urgent = _is_urgent(situation)
    hours = {
        seat: left
        for seat in fight.fighters
        if (left := hours_to_give(hero := adventure.heroes[seat], urgent)) and reaches(adventure, hero, fight.space)
    }
    if hours and not urgent:
        heroes, creature = [adventure.heroes[seat] for seat in hours], adventure.creatures[fight.space]
        total = sum(map(usual_value, heroes)) + ALLY_BONUS * len(helping_allies(adventure, fight))
        if odds(adventure, heroes, total, creature, min(hours.values())).chance < _WORTH_STAYING:
            return Stay()
    return Stay(tuple(hours))


def choose_share(adventure: Adventure) -> Move:
    """Gives willpower to whoever is low. The rest goes into one purse, if there is a merchant and a day to shop."""
    heroes, left, quest = adventure.heroes, adventure.question.number, adventure.world.quest
    fighters = the_fight(adventure).fighters
    weakest = min(fighters, key=lambda seat: heroes[seat].willpower)
    enough = _RESTED if quest.merchants and adventure.day < quest.days else MOST_WILLPOWER
    if (lack := enough - heroes[weakest].willpower) > 0:
        return Share(weakest, willpower=min(lack, left, _HEAVY_LOSS))
    return Share(max(fighters, key=lambda seat: (heroes[seat].coins, heroes[seat].has(Power.ARCHER))), coins=left)


def _total_to_pay_for(situation: Situation) -> int:
    """Returns the group value below which a potion or a herb is worth using.

    It is 0 while they are better kept for a creature that an objective names.
    """
    adventure, forecast, fight = situation.adventure, situation.forecast, the_fight(situation.adventure)
    if fight.rubble:
        return 0 if forecast.named and forecast.nights > 1 else min(adventure.rubble[fight.space])
    creature = adventure.creatures[fight.space]
    if forecast.named and creature.species.key not in forecast.named and not _is_urgent(situation):
        return 0
    return creature.strength + _A_GOOD_CREATURE_ROLL + fight.willpower // 2


def _is_urgent(situation: Situation) -> bool:
    space = the_fight(situation.adventure).space
    return any(
        mission.urgent for mission in situation.missions if mission.kind is MissionKind.FIGHT and mission.space == space
    )


# The odds


def usual_value(hero: Hero) -> float:
    """Returns the value that the hero can expect in a round, with their power and items."""
    scores = _LAST_OF if hero.has(Power.ARCHER) else _BEST_OF
    value = hero.strength + scores[min(hero.role.dice_at(hero.willpower), len(scores) - 1)]
    for item in hero.items:
        value += _AN_ITEM.get(item.ware, 0)
    return value + _A_FLIP if hero.has(Power.JUGGLER) else value


def odds(adventure: Adventure, fighters: Sequence[Hero], total: float, creature: MapCreature, hours: int) -> Odds:
    """Returns the odds of fighters whose usual group value is `total`, and who have so many hours.

    In a fight under way, the creature has only the willpower that it has left.
    """
    species, stamina = creature.species, min([hero.willpower for hero in fighters])
    shelter = WARDEN_SHELTER * (Power.WARDEN in [hero.role.power for hero in fighters])
    faces = moon_faces(adventure.world) if species.moon else ORDINARY_DIE
    willpower = adventure.fight.willpower if adventure.fight else species.willpower
    return _odds(round(total) - creature.strength, faces, species.dice, willpower, hours, stamina, shelter)


@cache
def _odds(edge: int, faces: _Faces, dice: int, willpower: int, hours: int, stamina: int, shelter: int) -> Odds:
    """Works out the odds when the heroes' usual total is `edge` above the creature's strength.

    They fight on while their hours last, and their `stamina` should.
    """
    blows = _blows(faces, dice)
    loss = sum(share * max(blow - edge - shelter, 0) for blow, share in blows)
    rounds = min(hours, max(stamina * _WHOLE // max(loss, 1), 1))
    chance = _chance(edge, faces, dice, willpower, rounds)
    likely = next((n for n in range(1, rounds) if 4 * _chance(edge, faces, dice, willpower, n) >= 3 * chance), rounds)
    return Odds(chance / _WHOLE, likely)


@cache
def _chance(edge: int, faces: _Faces, dice: int, willpower: int, rounds: int) -> int:
    """Returns the chance of a victory in so many rounds, out of `_WHOLE`: whole numbers add up alike everywhere."""
    if willpower <= 0 or rounds <= 0:
        return _WHOLE * (willpower <= 0)
    left = ((max(willpower - max(edge - blow, 0), 0), share) for blow, share in _blows(faces, dice))
    return sum(share * _chance(edge, faces, dice, each, rounds - 1) for each, share in left) // _WHOLE


@cache
def _blows(faces: _Faces, dice: int) -> tuple[tuple[int, int], ...]:
    """Returns each dice score of a creature, less the heroes' luck, with its share of `_WHOLE`."""
    counts = Counter(best_sum(roll) - luck for roll in product(faces, repeat=dice) for luck in _LUCK)
    return tuple((blow, count * _WHOLE // counts.total()) for blow, count in counts.items())
