"""Who goes after a creature, and how they gather."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from jeux.games.adventure.allies import ALLY_BONUS, allies_on, leading_hours
from jeux.games.adventure.bots.atlas import Path, free_steps, hours_to_give, walk
from jeux.games.adventure.bots.chores import stopover
from jeux.games.adventure.bots.council import Council
from jeux.games.adventure.bots.jobs import Job, carries
from jeux.games.adventure.bots.odds import odds, usual_value
from jeux.games.adventure.hours import hours_left
from jeux.games.adventure.moves import Attack, Lead, Move, Pass, UseStoryItem
from jeux.games.adventure.rolling import has_bow
from jeux.games.adventure.state import Hero
from jeux.games.adventure.walking import passengers
from jeux.games.adventure.world import Ware

_SAFE = 0.85
_WORTH_A_TRY = 0.6
_LAST_HOPE = 0.02


class Hunter(NamedTuple):
    """`hours` are those left for the fight, at the end of the `path`. `value` counts the hero's story items in."""

    seat: int
    path: Path
    hours: int
    value: float


class Hunt(NamedTuple):
    """`spare` are the hours that the crew should have left after it."""

    chance: float
    hunters: Sequence[Hunter]
    leads: Sequence[Lead]
    spare: int


def plan_hunt(council: Council, job: Job, free: Sequence[int]) -> Hunt | None:
    """The smallest crew that is safe enough, with allies if need be. Failing that the best, if it is worth a try."""
    able = [hunter for seat in free if (hunter := _hunter(council, job, seat))]
    able.sort(key=lambda hunter: (len(hunter.path), -hunter.hours))
    hunts = []
    for hunt in _hunts(council, job.space, able) if able else ():
        if hunt.chance >= _SAFE and (hunt.spare > 0 or len(hunt.hunters) == len(able)):
            return hunt
        hunts.append(hunt)
    best = max(hunts, key=lambda hunt: hunt.chance, default=None)
    return best if best and best.chance >= (_LAST_HOPE if job.pressing else _WORTH_A_TRY) else None


def _hunts(council: Council, space: int, able: Sequence[Hunter]) -> Iterator[Hunt]:
    """With more and more heroes and allies. A crew that totals less than the creature's strength is not considered."""
    adventure, leads = council.adventure, _leads(council, space)
    creature, value = adventure.creatures[space], float(ALLY_BONUS * len(allies_on(adventure, space)))
    leading = [0, *accumulate(map(leading_hours, leads))]
    times, heroes = [], []
    for size, hunter in enumerate(able, 1):
        value += hunter.value
        times.append(hunter.hours)
        heroes.append(adventure.heroes[hunter.seat])
        for led, spent in enumerate(leading):
            if (total := value + ALLY_BONUS * led) > creature.strength:
                hours = max(min(*times, (sum(times) - spent) // size), 0)
                chance, rounds = odds(adventure, heroes, total, creature, hours)
                yield Hunt(chance, able[:size], leads[:led], hours - rounds)


def _hunter(council: Council, job: Job, seat: int) -> Hunter | None:
    """An archer stops one space short. On the last day, whoever carries a story item keeps the time to deliver it."""
    hero = council.adventure.heroes[seat]
    if (path := council.paths(hero.space).get(job.space)) is None:
        return None
    powders = _powders(council, hero, job.space) if hero.items else []
    path = path[:-1] if has_bow(hero) and not powders else path
    steps = len(path)
    for goal in council.outlook.deliveries if council.outlook.nights == 1 else ():
        if carries(hero, goal.key):
            steps += len(council.paths(path[-1] if path else hero.space).get(goal.space, ()))
    hours = hours_to_give(hero, job.pressing) - max(steps - free_steps(hero), 0)
    return Hunter(seat, path, hours, usual_value(hero) + sum(weakens for _, weakens in powders)) if hours > 0 else None


def _powders(council: Council, hero: Hero, space: int) -> list[tuple[str, int]]:
    """The story items that weaken a creature, and by how much. They are kept for one that an objective names."""
    adventure, outlook = council.adventure, council.outlook
    carried = [item for item in hero.items if item.ware is Ware.STORY]
    if not carried or not (adventure.creatures[space].species.key in outlook.named or outlook.nights == 1):
        return []
    return [(item.key, weakens) for item in carried if (weakens := adventure.world.article(item).weakens)]


def _leads(council: Council, space: int) -> list[Lead]:
    paths = ((ally, council.paths(at).get(space)) for ally, at in council.adventure.allies.items())
    return sorted((Lead(ally, path) for ally, path in paths if path), key=leading_hours)


def hunting_move(council: Council, job: Job, hunt: Hunt) -> Move:
    """Walk there, fetch the allies, wait for the others, and attack."""
    adventure, seat = council.adventure, council.adventure.turn
    path = next(each.path for each in hunt.hunters if each.seat == seat)
    on_the_way = [each.seat for each in hunt.hunters if each.path]
    if path:
        if rider := [other for other in passengers(adventure) if other in on_the_way]:
            return walk(adventure.hero, path, rider[0])
        is_awaited = len(on_the_way) < len(hunt.hunters)
        return walk(adventure.hero, path if is_awaited else stopover(council, path, hunt.spare))
    if leads := [lead for lead in hunt.leads if leading_hours(lead) < hours_left(adventure.hero)]:
        return leads[0]
    if on_the_way:
        return Pass()
    for each in hunt.hunters:
        for key, _ in _powders(council, adventure.heroes[each.seat], job.space):
            return UseStoryItem(each.seat, key)
    return Attack(job.space, tuple(each.seat for each in hunt.hunters if each.seat != seat))
