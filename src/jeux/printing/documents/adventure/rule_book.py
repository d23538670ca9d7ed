"""This booklet teaches children the adventure's rules, in the order of the quests."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from jeux.core.messages import msg
from jeux.games.adventure.dice import best_sum, moon_faces
from jeux.games.adventure.state import Hero
from jeux.games.adventure.world import Power, Species, World
from jeux.printing.documents.adventure import ADVENTURE, draft_with_rules, too_long, unprintable_in_world, variants
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document
from jeux.printing.sheets import WHOLE_PAGE, Page, Sheets, behind

_PAGES = 8
# These are the hero's dice and the creature's in the worked fight: a loss to a pair, a narrow win, a wide one.
_ROLLS = (((5, 2, 1), (4, 4, 1)), ((4, 4, 2), (1, 4, 2)), ((3, 6, 2), (3, 1, 2)))
_ADVANTAGE = 2


class WorkedRound(NamedTuple):
    """A round of the worked fight has these dice, and leaves this willpower to each side."""

    dice: tuple[int, ...]
    value: int
    creature_dice: tuple[int, ...]
    creature_value: int
    willpower: int
    creature_willpower: int


class WorkedFight(NamedTuple):
    """The rules work through this fight. Its dice are chosen, and its sums follow from the world's numbers."""

    hero: Hero
    species: Species
    rounds: list[WorkedRound]


@ADVENTURE.document(order=90)
def rule_book(worlds: Sequence[World], options: PrintOptions) -> Iterator[Document]:
    return variants(_rule_book, worlds, options)


def _rule_book(world: World, options: PrintOptions) -> Document:
    crowded = too_long(msg("The heroes, creatures and items in the rules"))
    return Document(
        path="rules.pdf",
        name="Aventure · règles",
        description=msg("The rules, for children"),
        draft=draft_with_rules("rules", options, world=world, fight=worked_fight(world), crowded=crowded),
        sheets=_sheets(options),
        problems=tuple(unprintable_in_world(world)),
    )


def worked_fight(world: World) -> WorkedFight:
    """Sets the carter, whose power plays no part in a fight, against the weakest creature."""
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
        rounds.append(WorkedRound(dice, value, against, creature_value, willpower, left))
        if not (left and willpower):
            break
    return WorkedFight(hero, species, rounds)


def _rolled(faces: tuple[int, ...], count: int) -> tuple[int, ...]:
    return (*faces, *faces[-1:] * count)[:count]


def _sheets(options: PrintOptions) -> Sheets:
    """Places the pages on both sides if the cards are. A page has no room to spare, so its back takes no offset."""
    fronts = [WHOLE_PAGE.place([piece], options.paper)[0] for piece in range(_PAGES)]
    if not options.sides.duplex:
        return Sheets(tuple(Page((each,)) for each in fronts))
    centred = replace(options, offset=(0, 0))
    return Sheets(tuple(Page((behind(each, centred) if each.piece % 2 else each,)) for each in fronts), options.sides)
