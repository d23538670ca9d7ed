"""The fight that the rules work through. Its dice are chosen, and its sums follow from the world's numbers."""

from typing import NamedTuple

from jeux.games.adventure.dice import best_sum, moon_faces
from jeux.games.adventure.state import Hero
from jeux.games.adventure.world import Power, Species, World

# The hero's dice and the creature's: a round lost to a pair, a narrow win, then a wide one.
_ROLLS = (((5, 2, 1), (4, 4, 1)), ((4, 4, 2), (1, 4, 2)), ((3, 6, 2), (3, 1, 2)))
_ADVANTAGE = 2


class Round(NamedTuple):
    """The willpowers are those that it leaves."""

    dice: tuple[int, ...]
    value: int
    creature_dice: tuple[int, ...]
    creature_value: int
    willpower: int
    creature_willpower: int


class WorkedFight(NamedTuple):
    hero: Hero
    species: Species
    rounds: list[Round]


def worked_fight(world: World) -> WorkedFight:
    """The carter, whose power plays no part, against the weakest creature."""
    species = min(world.species.values(), key=lambda each: (each.moon, each.strength + each.willpower))
    hero = Hero(world.roles[Power.CARTER])
    hero = hero.gained(strength=species.strength + _ADVANTAGE - hero.strength)
    moon = moon_faces(world)
    rounds, willpower, left = [], hero.willpower, species.willpower
    for own, other in _ROLLS:
        dice = _rolled(own, hero.role.dice_at(willpower))
        against = _rolled(tuple(moon[face - 1] for face in other) if species.moon else other, species.dice)
        value, creature_value = hero.strength + max(dice), species.strength + best_sum(against)
        willpower = max(willpower - max(creature_value - value, 0), 0)
        left = max(left - max(value - creature_value, 0), 0)
        rounds.append(Round(dice, value, against, creature_value, willpower, left))
        if not (left and willpower):
            break
    return WorkedFight(hero, species, rounds)


def _rolled(faces: tuple[int, ...], count: int) -> tuple[int, ...]:
    return (*faces, *faces[-1:] * count)[:count]
