"""A fight's odds, judged from what the heroes usually total."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from jeux.games.adventure.fighting import WARDEN_SHELTER
from jeux.games.adventure.rolling import ORDINARY_DIE, moon_faces
from jeux.games.adventure.scores import best_sum
from jeux.games.adventure.state import Adventure, Creature, Hero
from jeux.games.adventure.world import Power, Ware

Faces = tuple[int, ...]

# By the number of dice, to the nearest quarter: such numbers add up exactly.
_BEST_OF = (0, 3.5, 4.5, 5.0, 5.25)
_LAST_OF = (0, 3.5, 4.25, 4.75, 5.0)
_A_FLIP = 1.5
_AN_ITEM = {Ware.HELMET: 1.0, Ware.POTION: 3.0, Ware.HERB: 1.5}
_LUCK = (-2, -1, 0, 0, 1, 2)
_WHOLE = 10_000


class Odds(NamedTuple):
    """The chance of driving the creature off, and the rounds that it should take."""

    chance: float
    rounds: int


def usual_value(hero: Hero) -> float:
    scores = _LAST_OF if hero.has(Power.ARCHER) else _BEST_OF
    value = hero.strength + scores[min(hero.role.dice_at(hero.willpower), len(scores) - 1)]
    for item in hero.items:
        value += _AN_ITEM.get(item.ware, 0)
    return value + _A_FLIP if hero.has(Power.JUGGLER) else value


def odds(adventure: Adventure, fighters: Sequence[Hero], total: float, creature: Creature, hours: int) -> Odds:
    """`total` is their usual group value. In a fight, the creature has only the willpower that it has left."""
    species, stamina = creature.species, min([hero.willpower for hero in fighters])
    shelter = WARDEN_SHELTER * (Power.WARDEN in [hero.role.power for hero in fighters])
    faces = moon_faces(adventure.world) if species.moon else ORDINARY_DIE
    willpower = adventure.fight.willpower if adventure.fight else species.willpower
    return _odds(round(total) - creature.strength, faces, species.dice, willpower, hours, stamina, shelter)


@cache
def _odds(edge: int, faces: Faces, dice: int, willpower: int, hours: int, stamina: int, shelter: int) -> Odds:
    """`edge` is the heroes' usual total, less the creature's strength. They go on while their `stamina` should last."""
    blows = _blows(faces, dice)
    loss = sum(share * max(blow - edge - shelter, 0) for blow, share in blows)
    rounds = min(hours, max(stamina * _WHOLE // max(loss, 1), 1))
    chance = _chance(edge, faces, dice, willpower, rounds)
    likely = next((n for n in range(1, rounds) if 4 * _chance(edge, faces, dice, willpower, n) >= 3 * chance), rounds)
    return Odds(chance / _WHOLE, likely)


@cache
def _chance(edge: int, faces: Faces, dice: int, willpower: int, rounds: int) -> int:
    """Out of `_WHOLE`: whole numbers add up alike on every machine."""
    if willpower <= 0 or rounds <= 0:
        return _WHOLE * (willpower <= 0)
    left = ((max(willpower - max(edge - blow, 0), 0), share) for blow, share in _blows(faces, dice))
    return sum(share * _chance(edge, faces, dice, each, rounds - 1) for each, share in left) // _WHOLE


@cache
def _blows(faces: Faces, dice: int) -> tuple[tuple[int, int], ...]:
    """Each dice score of a creature, less the heroes' luck, with its share of `_WHOLE`."""
    counts = Counter(best_sum(roll) - luck for roll in product(faces, repeat=dice) for luck in _LUCK)
    return tuple((blow, count * _WHOLE // counts.total()) for blow, count in counts.items())
