"""The choices inside a fight."""

from jeux.games.adventure.allies import ALLY_BONUS
from jeux.games.adventure.boosts import boosts
from jeux.games.adventure.bots.atlas import hours_to_give
from jeux.games.adventure.bots.council import Council
from jeux.games.adventure.bots.jobs import Work
from jeux.games.adventure.bots.odds import odds, usual_value
from jeux.games.adventure.fighting import reaches
from jeux.games.adventure.moves import Decline, Flip, Move, Share, ShootAgain, Stay, UseHelmet, UseShield
from jeux.games.adventure.refusals import the_fight
from jeux.games.adventure.rolling import just_rolled, opposite, throw_of
from jeux.games.adventure.scores import dice_score, group_value, helping_allies
from jeux.games.adventure.shields import shield_bearers
from jeux.games.adventure.state import MOST_WILLPOWER, Adventure, Ask
from jeux.games.adventure.world import Power

_WORTH_STAYING = 0.3
_HEAVY_LOSS = 3
_A_GOOD_DIE = 4
_A_GOOD_CREATURE_ROLL = 8
_RESTED = 7


def flip(adventure: Adventure) -> Move:
    """A small gain is taken only from the last fighter: someone may yet roll worse."""
    seat, dice = adventure.question.seat, just_rolled(adventure)
    lowest = min(dice)
    gain = opposite(adventure.world, lowest).face - max(dice).face
    return Flip(*lowest) if gain >= (1 if seat == the_fight(adventure).fighters[-1] else 2) else Decline()


def shoot(adventure: Adventure) -> Move:
    seat = adventure.question.seat
    hero, dice = adventure.heroes[seat], throw_of(adventure, seat).dice
    good_enough = _A_GOOD_DIE + (hero.role.dice_at(hero.willpower) - len(dice) > 1)
    return Decline() if dice[-1].face >= good_enough else ShootAgain()


def boost(council: Council) -> Move:
    """A helmet costs nothing. A potion or a herb goes with a good die, when the round is in doubt."""
    adventure, fight = council.adventure, the_fight(council.adventure)
    is_in_doubt = group_value(adventure, fight) < _total_to_pay_for(council)
    for move in boosts(adventure):
        if isinstance(move, UseHelmet) or (is_in_doubt and dice_score(fight.throws[move.seat]) >= _A_GOOD_DIE):
            return move
    return Decline()


def _total_to_pay_for(council: Council) -> int:
    """None, while potions and herbs are better kept for a creature that an objective names."""
    adventure, outlook, fight = council.adventure, council.outlook, the_fight(council.adventure)
    if fight.rubble:
        return 0 if outlook.named and outlook.nights > 1 else min(adventure.rubble[fight.space])
    creature = adventure.creatures[fight.space]
    if outlook.named and creature.species.key not in outlook.named and not _is_pressing(council):
        return 0
    return creature.strength + _A_GOOD_CREATURE_ROLL + fight.willpower // 2


def _is_pressing(council: Council) -> bool:
    space = the_fight(council.adventure).space
    return any(job.pressing for job in council.jobs if job.work is Work.HUNT and job.space == space)


def shield(adventure: Adventure) -> Move:
    task, seat = adventure.question, shield_bearers(adventure)[0]
    if task.kind is Ask.SHIELD_EVENT:
        return UseShield(seat)
    return UseShield(seat) if task.number >= min(_HEAVY_LOSS, adventure.heroes[seat].willpower) else Decline()


def stay(council: Council) -> Move:
    """All who can, while the odds hold; to the end, if the hunt is pressing."""
    adventure, fight = council.adventure, the_fight(council.adventure)
    pressing = _is_pressing(council)
    hours = {
        seat: left
        for seat in fight.fighters
        if (left := hours_to_give(hero := adventure.heroes[seat], pressing)) and reaches(adventure, hero, fight.space)
    }
    if hours and not pressing:
        heroes, creature = [adventure.heroes[seat] for seat in hours], adventure.creatures[fight.space]
        total = sum(map(usual_value, heroes)) + ALLY_BONUS * len(helping_allies(adventure, fight))
        if odds(adventure, heroes, total, creature, min(hours.values())).chance < _WORTH_STAYING:
            return Stay()
    return Stay(tuple(hours))


def share(adventure: Adventure) -> Move:
    """Willpower for whoever is low. The rest goes into one purse, if there is a merchant and a day to spend it."""
    heroes, left, quest = adventure.heroes, adventure.question.number, adventure.world.quest
    fighters = the_fight(adventure).fighters
    weakest = min(fighters, key=lambda seat: heroes[seat].willpower)
    enough = _RESTED if quest.merchants and adventure.day < quest.days else MOST_WILLPOWER
    if (lack := enough - heroes[weakest].willpower) > 0:
        return Share(weakest, willpower=min(lack, left, _HEAVY_LOSS))
    return Share(max(fighters, key=lambda seat: (heroes[seat].coins, heroes[seat].has(Power.ARCHER))), coins=left)
