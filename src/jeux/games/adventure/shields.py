"""Half a shield, against one hero's loss or against an event (A75, A76)."""

from jeux.core.messages import msg
from jeux.games.adventure.effects import change, take_effect, using
from jeux.games.adventure.items import with_half_used
from jeux.games.adventure.moves import UseShield
from jeux.games.adventure.refusals import hero_at, refusal
from jeux.games.adventure.state import Adventure, Ask
from jeux.games.adventure.world import Ware

SHIELD_QUESTIONS = (Ask.SHIELD_EVENT, Ask.SHIELD_FOG, Ask.SHIELD_ROUND)


def shield_bearers(adventure: Adventure) -> list[int]:
    task = adventure.question
    carriers = [seat for seat, hero in enumerate(adventure.heroes) if hero.carries(Ware.SHIELD)]
    return [task.seat] if task.kind in (Ask.SHIELD_FOG, Ask.SHIELD_ROUND) else carriers


def use_shield(adventure: Adventure, move: UseShield) -> Adventure:
    hero, task = hero_at(adventure, move.seat), adventure.question
    if task.kind not in SHIELD_QUESTIONS or (task.kind is not Ask.SHIELD_EVENT and move.seat != task.seat):
        cause = msg(
            "A shield stops its own carrier's loss to a creature or to the fog, or an event that bears its mark."
        )
        raise refusal(adventure, "A75", cause)
    hero = with_half_used(adventure.world, hero, Ware.SHIELD, "A76")
    return using(adventure.answered(), move.seat, hero, msg("half a shield"))


def take_the_blow(adventure: Adventure) -> Adventure:
    """When nobody raises a shield."""
    task = adventure.question
    if task.kind is Ask.SHIELD_EVENT:
        return take_effect(adventure.answered(), adventure.event.effects if adventure.event else ())
    return change(adventure.answered(), task.seat, willpower=-task.number)
