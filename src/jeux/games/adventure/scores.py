"""A round's arithmetic, and how to say it (A27, A30, A77, A79, A86, A101)."""

from collections.abc import Sequence

from jeux.core.messages import Message, msg
from jeux.games.adventure.allies import ALLY_BONUS, allies_on
from jeux.games.adventure.state import Adventure, Fight, Throw


def best_sum(faces: Sequence[int]) -> int:
    """The highest die, or dice that show the same number, added up."""
    return max(face * faces.count(face) for face in faces)


def faces_of(throw: Throw) -> list[int]:
    return [die.face for die in throw.dice]


def dice_score(throw: Throw) -> int:
    faces = faces_of(throw)
    if throw.helmet:
        return best_sum(faces)
    return (faces[-1] if throw.bow else max(faces)) * (2 if throw.potion else 1)


def fighter_value(adventure: Adventure, seat: int, throw: Throw) -> int:
    return adventure.heroes[seat].strength + throw.herb + dice_score(throw)


def helping_allies(adventure: Adventure, fight: Fight) -> list[str]:
    return [] if fight.rubble else allies_on(adventure, fight.space)


def group_value(adventure: Adventure, fight: Fight) -> int:
    """Of those who have rolled so far."""
    values = (fighter_value(adventure, seat, throw) for seat, throw in fight.throws.items() if throw.dice)
    return sum(values) + ALLY_BONUS * len(helping_allies(adventure, fight))


def group_sums(adventure: Adventure, fight: Fight) -> list[Message]:
    """A line for each fighter and each ally, then their total if there are several."""
    thrown = {seat: throw for seat, throw in fight.throws.items() if throw.dice}
    allies = [adventure.world.allies[key].name for key in helping_allies(adventure, fight)]
    lines = [_fighter_sum(adventure, seat, throw) for seat, throw in thrown.items()]
    lines += [msg("{ally} adds {bonus}.", ally=ally, bonus=ALLY_BONUS) for ally in allies]
    terms = [*(fighter_value(adventure, seat, throw) for seat, throw in thrown.items()), *[ALLY_BONUS] * len(allies)]
    total = msg("The group: {terms} = {total}.", terms=" + ".join(map(str, terms)), total=sum(terms))
    return [*lines, total] if len(terms) > 1 else lines


def _fighter_sum(adventure: Adventure, seat: int, throw: Throw) -> Message:
    hero, score = adventure.heroes[seat], dice_score(throw)
    if throw.helmet:
        dice = msg("{dice} (helmet)", dice=_added(faces_of(throw)))
    elif throw.potion:
        dice = msg("2 × {face} (potion)", face=score // 2)
    else:
        dice = msg("{face} (last die)", face=score) if throw.bow else msg("{face} (best die)", face=score)
    terms = msg("{dice} + {value} (herb)", dice=dice, value=throw.herb) if throw.herb else dice
    return _sum(hero.name, hero.strength, terms, fighter_value(adventure, seat, throw))


def creature_sum(adventure: Adventure, fight: Fight) -> tuple[int, Message]:
    creature, faces = adventure.creatures[fight.space], fight.creature_dice
    score = best_sum(faces)
    dice = msg("{face} (best die)", face=score) if score in faces else msg("{dice} (same dice)", dice=_added(faces))
    return creature.strength + score, _sum(creature.species.name, creature.strength, dice, creature.strength + score)


def _added(faces: Sequence[int]) -> str:
    best = max(faces, key=lambda face: face * faces.count(face))
    return " + ".join([str(best)] * faces.count(best))


def _sum(name: str, strength: int, dice: Message, total: int) -> Message:
    return msg(
        "{name}: {strength} (strength) + {dice} = {total}.", name=name, strength=strength, dice=dice, total=total
    )
