"""What the bots do with a turn: a free action, a step of a mission, or else something useful nearby."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from jeux.games.adventure.bots import fights
from jeux.games.adventure.bots.fights import odds, usual_value
from jeux.games.adventure.bots.planning import (
    Forecast,
    MapCache,
    Mission,
    MissionKind,
    Path,
    Situation,
    carries,
    free_steps,
    hours_to_give,
    list_missions,
    walk_along,
    walking_range,
)
from jeux.games.adventure.days import NORMAL_HOURS, best_spending, hours_left
from jeux.games.adventure.dice import ALLY_BONUS, allies_on, has_bow
from jeux.games.adventure.fighting import clearings
from jeux.games.adventure.free_actions import WELL_WILLPOWER, may_fit
from jeux.games.adventure.items import SHIELD_QUESTIONS, Slot, overflow, slot_of, values_of
from jeux.games.adventure.moves import (
    Attack,
    Buy,
    Decline,
    Dig,
    Drop,
    EatHerb,
    EmptyWell,
    EndDay,
    FreeAction,
    Lead,
    Move,
    Pass,
    PickUp,
    Trade,
    UseMoonDie,
    UseStoryItem,
    Walk,
)
from jeux.games.adventure.state import MOST_STRENGTH, MOST_WILLPOWER, Adventure, Ask, Do, Hero, Lying
from jeux.games.adventure.story import objectives
from jeux.games.adventure.walking import leading_hours, passengers, safe_escorts
from jeux.games.adventure.world import CASTLE, Goal, Item, Power, Ware

_SAFE = 0.85
_WORTH_A_TRY = 0.6
_LAST_HOPE = 0.02
_A_LUCKY_ROLL = 1
_FAINT = 3
_WORTH_A_WELL = 9
_STRAY = 1

_NextMoves = dict[int, Move]
"""The next move of each hero who takes the job on."""


class _Attacker(NamedTuple):
    """`hours` are those left for the fight, at the end of the `path`. `value` counts the hero's story items in."""

    seat: int
    path: Path
    hours: int
    value: float


class _AttackPlan(NamedTuple):
    """`spare` are the hours that the crew should have left after it."""

    chance: float
    hunters: Sequence[_Attacker]
    leads: Sequence[Lead]
    spare: int


_AT_A_GLANCE: dict[Ask | Do, Callable[[Adventure], Move]] = {
    Ask.SPENDING: lambda adventure: best_spending(adventure, adventure.question.seat),
    Ask.BOW: lambda _: Decline(),
    Ask.MOON_DIE: lambda _: UseMoonDie(),
    Ask.FLIP: fights.choose_flip,
    Ask.SHOOT_AGAIN: fights.choose_shot,
    Ask.SHARES: fights.choose_share,
    Ask.CLEARING: lambda adventure: clearings(adventure)[0],
    **dict.fromkeys(SHIELD_QUESTIONS, fights.choose_shield),
}
_WITH_A_PLAN: dict[Ask | Do, Callable[[Situation], Move]] = {
    Ask.BOOSTS: fights.choose_boost,
    Ask.PAUSE: fights.choose_stay,
}


class Bots:
    """For the quests of one world. What they remember only saves time: a position always gets the same move."""

    def __init__(self) -> None:
        self._atlas = MapCache()
        self._seen: object = None
        self._plans: tuple[Forecast, list[Mission]]

    def choose(self, adventure: Adventure) -> Move:
        """For any question but the morning's earnings, and those that are `BY_CHANCE`."""
        kind = adventure.question.kind
        if kind is Ask.TURN:
            return _free_action(adventure, self._atlas) or self._turn(adventure)
        return _WITH_A_PLAN[kind](self._council(adventure)) if kind in _WITH_A_PLAN else _AT_A_GLANCE[kind](adventure)

    def _turn(self, adventure: Adventure) -> Move:
        """Each job in turn takes the heroes that it needs, until one takes the hero who is to play."""
        if not walking_range(adventure.hero, pressing=True):
            return EndDay()
        council = self._council(adventure)
        free = [seat for seat, hero in enumerate(adventure.heroes) if not hero.resting]
        for job in council.jobs:
            if job.work is not MissionKind.HUNT:
                errand = _plan_trip(council, job, free)
                if adventure.turn in errand:
                    return errand[adventure.turn]
                free = [seat for seat in free if seat not in errand]
            elif hunt := _plan_attack(council, job, free):
                crew = [hunter.seat for hunter in hunt.hunters]
                if adventure.turn in crew:
                    return _attack_move(council, job, hunt)
                free = [seat for seat in free if seat not in crew]
        return _spare_move(council)

    def _council(self, adventure: Adventure) -> Situation:
        """The jobs are listed again only when something that they depend on has changed."""
        goals = [(each.key, each.space) for each in adventure.world.quest.objectives if each.goal is Goal.CARRIED]
        carried = [
            (key, hero.space == space) for key, space in goals for hero in adventure.heroes if carries(hero, key)
        ]
        sought = adventure.lying if len({key for key, _ in carried}) < len(goals) else ()
        seen = (
            *(len(adventure.heroes), adventure.day, adventure.step, adventure.driven_off, adventure.on_battlements),
            *(adventure.creatures, adventure.villagers, adventure.rescued, adventure.rubble, sought, carried),
        )
        if seen != self._seen:
            outlook = Forecast(adventure)
            self._seen, self._plans = seen, (outlook, list_missions(adventure, outlook))
        return Situation(adventure, self._atlas, *self._plans)


# Attacking a creature


def _plan_attack(council: Situation, job: Mission, free: Sequence[int]) -> _AttackPlan | None:
    """The smallest crew that is safe enough, with allies if need be. Failing that the best, if it is worth a try."""
    able = [hunter for seat in free if (hunter := _attacker(council, job, seat))]
    able.sort(key=lambda hunter: (len(hunter.path), -hunter.hours))
    hunts = []
    for hunt in _attack_plans(council, job.space, able) if able else ():
        if hunt.chance >= _SAFE and (hunt.spare > 0 or len(hunt.hunters) == len(able)):
            return hunt
        hunts.append(hunt)
    best = max(hunts, key=lambda hunt: hunt.chance, default=None)
    return best if best and best.chance >= (_LAST_HOPE if job.pressing else _WORTH_A_TRY) else None


def _attack_move(council: Situation, job: Mission, hunt: _AttackPlan) -> Move:
    """Walk there, fetch the allies, wait for the others, and attack."""
    adventure, seat = council.adventure, council.adventure.turn
    path = next(each.path for each in hunt.hunters if each.seat == seat)
    on_the_way = [each.seat for each in hunt.hunters if each.path]
    if path:
        if rider := [other for other in passengers(adventure) if other in on_the_way]:
            return walk_along(adventure.hero, path, rider[0])
        is_awaited = len(on_the_way) < len(hunt.hunters)
        return walk_along(adventure.hero, path if is_awaited else _stopover(council, path, hunt.spare))
    if leads := [lead for lead in hunt.leads if leading_hours(lead) < hours_left(adventure.hero)]:
        return leads[0]
    if on_the_way:
        return Pass()
    for each in hunt.hunters:
        for key, _ in _weakening_items(council, adventure.heroes[each.seat], job.space):
            return UseStoryItem(each.seat, key)
    return Attack(job.space, tuple(each.seat for each in hunt.hunters if each.seat != seat))


def _attack_plans(council: Situation, space: int, able: Sequence[_Attacker]) -> Iterator[_AttackPlan]:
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
                yield _AttackPlan(chance, able[:size], leads[:led], hours - rounds)


def _attacker(council: Situation, job: Mission, seat: int) -> _Attacker | None:
    """An archer stops one space short. On the last day, whoever carries a story item keeps the time to deliver it."""
    hero = council.adventure.heroes[seat]
    if (path := council.paths(hero.space).get(job.space)) is None:
        return None
    powders = _weakening_items(council, hero, job.space) if hero.items else []
    path = path[:-1] if has_bow(hero) and not powders else path
    steps = len(path)
    for goal in council.outlook.deliveries if council.outlook.nights == 1 else ():
        if carries(hero, goal.key):
            steps += len(council.paths(path[-1] if path else hero.space).get(goal.space, ()))
    hours = hours_to_give(hero, job.pressing) - max(steps - free_steps(hero), 0)
    return (
        _Attacker(seat, path, hours, usual_value(hero) + sum(weakens for _, weakens in powders)) if hours > 0 else None
    )


def _weakening_items(council: Situation, hero: Hero, space: int) -> list[tuple[str, int]]:
    """The story items that weaken a creature, and by how much. They are kept for one that an objective names."""
    adventure, outlook = council.adventure, council.outlook
    carried = [item for item in hero.items if item.ware is Ware.STORY]
    if not carried or not (adventure.creatures[space].species.key in outlook.named or outlook.nights == 1):
        return []
    return [(item.key, weakens) for item in carried if (weakens := adventure.world.article(item).weakens)]


def _leads(council: Situation, space: int) -> list[Lead]:
    paths = ((ally, council.paths(at).get(space)) for ally, at in council.adventure.allies.items())
    return sorted((Lead(ally, path) for ally, path in paths if path), key=leading_hours)


# Villagers, story items, and the rubble that is in their way


def _plan_trip(council: Situation, job: Mission, free: Sequence[int]) -> _NextMoves:
    if job.work is MissionKind.DELIVER:
        heroes = council.adventure.heroes
        carriers = [seat for seat in free if carries(heroes[seat], job.key)]
        return {seat: _towards(council, job, seat, job.space) for seat in carriers}
    if job.work is MissionKind.ESCORT:
        return _escort(council, job, free)
    if nearest := _by_nearness(council, job, council.adventure.seats, job.space):
        return {seat: _towards(council, job, seat, job.space) for seat in nearest[:1] if seat in free}
    return _dig(council, job, free)


def _by_nearness(council: Situation, job: Mission, seats: Sequence[int], space: int) -> list[int]:
    """Those who can get there. A step counts double, against what a hero can still walk today."""
    ranked = []
    for seat in seats:
        hero = council.adventure.heroes[seat]
        if (path := council.paths(hero.space).get(space)) is not None:
            ranked.append((2 * len(path) - walking_range(hero, job.pressing) * (job.work is MissionKind.ESCORT), seat))
    return [seat for _, seat in sorted(ranked)]


def _towards(council: Situation, job: Mission, seat: int, space: int) -> Move:
    hero = council.adventure.heroes[seat]
    path = council.paths(hero.space).get(space, ())[: walking_range(hero, job.pressing)]
    return walk_along(hero, path) if path else EndDay()


def _escort(council: Situation, job: Mission, free: Sequence[int]) -> _NextMoves:
    """Round the creatures, and never to a space where one will land tonight."""
    adventure = council.adventure
    home = council.atlas.safe_paths(adventure, job.space).get(CASTLE)
    for seat in _by_nearness(council, job, free, job.space)[:1] if home else ():
        hero = adventure.heroes[seat]
        there = council.paths(hero.space)[job.space]
        back: Path = (home or ())[: max(walking_range(hero, job.pressing) - len(there), 0)]
        while back and back[-1] != CASTLE and back[-1] in council.outlook.tomorrow.values():
            back = back[:-1]
        if back:
            return {seat: walk_along(hero, there + back, escorts=safe_escorts(adventure, (job.space, *back)))}
        if there and not job.pressing:
            return {seat: _towards(council, job, seat, job.space)}
    return {}


def _dig(council: Situation, job: Mission, free: Sequence[int]) -> _NextMoves:
    """At the first rubble on the way, with as many heroes as its heaviest token takes."""
    adventure = council.adventure
    start = adventure.hero.space
    route = (start, *council.atlas.paths(adventure._replace(rubble={}), start)[job.space])
    rank = next(rank for rank, space in enumerate(route) if space in adventure.rubble)
    stand, rubble = route[rank - 1], route[rank]
    diggers: list[int] = []
    for seat in _by_nearness(council, job, adventure.seats, stand):
        if sum(usual_value(adventure.heroes[each]) for each in diggers) < max(adventure.rubble[rubble]):
            diggers.append(seat)
    crew = {seat: _towards(council, job, seat, stand) for seat in diggers if seat in free}
    if adventure.turn not in crew:
        return crew
    ready = [s for s in crew if adventure.heroes[s].space == stand and hours_to_give(adventure.heroes[s], job.pressing)]
    if adventure.turn in ready:
        attempt = Dig(rubble, tuple(seat for seat in ready if seat != adventure.turn))
        best = sum(usual_value(adventure.heroes[seat]) for seat in ready) + _A_LUCKY_ROLL
        is_awaited = any(not isinstance(move, EndDay) for move in crew.values())
        crew[adventure.turn] = attempt if best >= min(adventure.rubble[rubble]) else Pass() if is_awaited else EndDay()
    elif (riders := [seat for seat in passengers(adventure) if seat in crew]) and isinstance(
        move := crew[adventure.turn], Walk
    ):
        crew[adventure.turn] = walk_along(adventure.hero, move.path, riders[0])
    return crew


# A turn with no mission


def _spare_move(council: Situation) -> Move:
    """No overtime, and nothing that would leave the hero far from where tomorrow's first hunt will be."""
    adventure, hero = council.adventure, council.adventure.hero
    if council.outlook.nights == 1:
        return EndDay()
    paths, reach = council.paths(hero.space), max(NORMAL_HOURS - hero.hours, 0) + hero.steps
    post = next((space for space in _tomorrows_fights(council) if space != CASTLE and space in paths), hero.space)
    onwards = council.paths(post)
    for places in (_places(council), adventure.fog):
        near = [
            path
            for space in places
            if (path := paths.get(space)) and len(path) + max(len(onwards[space]) - _STRAY, 0) <= reach
        ]
        if near:
            return walk_along(hero, min(near, key=len))
    return walk_along(hero, path) if (path := paths[post][:reach]) else EndDay()


def _stopover(council: Situation, path: Path, spare: int) -> Path:
    """That path or, with hours to spare, one to something to gain that is at most a step out of the way."""
    adventure = council.adventure
    paths, most = council.paths(adventure.hero.space), len(path) + (spare > 2)
    for space in _places(council) if spare > 1 else ():
        if (first := paths.get(space)) and len(first) + len(council.paths(space)[path[-1]]) <= most:
            return first[: walking_range(adventure.hero, False)] or path
    return path


def _places(council: Situation) -> Iterator[int]:
    """Where the hero whose turn it is has something to gain, the best first."""
    adventure, hero = council.adventure, council.adventure.hero
    if _can_buy_strength(council, hero):
        yield from adventure.world.quest.merchants
    yield from (each.space for each in adventure.lying if _is_worth_taking(adventure, hero, each))
    yield from sorted(adventure.full_wells) if hero.willpower <= _WORTH_A_WELL else ()


def _can_buy_strength(council: Situation, hero: Hero) -> bool:
    for space in council.adventure.world.quest.merchants[:1] if hero.strength < MOST_STRENGTH else ():
        if price := council.atlas.prices(council.adventure, hero, space).get(Ware.STRENGTH):
            return hero.coins + sum(values_of(hero, Ware.GEM)) >= price
    return False


def _tomorrows_fights(council: Situation) -> list[int]:
    """Where the creatures will stand, first those that an objective names."""
    hunted = [job.space for job in council.jobs if job.work is MissionKind.HUNT]
    hunted.sort(key=lambda space: council.adventure.creatures[space].species.key not in council.outlook.named)
    return [council.outlook.tomorrow[space] for space in hunted]


# Free actions


def _free_action(adventure: Adventure, atlas: MapCache) -> FreeAction | None:
    for seat, hero in enumerate(adventure.heroes):
        if not hero.resting:
            for move in _free_actions(adventure, atlas, seat, hero):
                return move
    return None


def _free_actions(adventure: Adventure, atlas: MapCache, seat: int, hero: Hero) -> Iterator[FreeAction]:
    if hero.space in adventure.full_wells and hero.willpower + WELL_WILLPOWER <= MOST_WILLPOWER:
        yield EmptyWell(seat)
    if hero.willpower <= _FAINT:
        yield from (EatHerb(seat, value) for value in values_of(hero, Ware.HERB))
    for lying in adventure.lying:
        if lying.space == hero.space and _is_worth_taking(adventure, hero, lying):
            yield _taking(adventure, seat, lying)
    if hero.space in adventure.world.quest.merchants or hero.space == adventure.seller:
        yield from _shopping(adventure, atlas, seat, hero)


def _is_worth_taking(adventure: Adventure, hero: Hero, lying: Lying) -> bool:
    """Rune stones are left: three of them take too long to gather."""
    if not (lying.face_up and lying.item):
        return may_fit(adventure, hero, lying)
    if lying.item.ware is Ware.STORY:
        return _has_room(hero, lying.item) or _to_leave_for(adventure, hero, lying.item) is not None
    return lying.item.ware is not Ware.STONE and _has_room(hero, lying.item)


def _taking(adventure: Adventure, seat: int, lying: Lying) -> FreeAction:
    hero, item = adventure.heroes[seat], lying.item if lying.face_up else None
    if item is None or _has_room(hero, item):
        return PickUp(seat, item)
    return Drop(seat, _to_leave_for(adventure, hero, item))


def _has_room(hero: Hero, item: Item) -> bool:
    return not (hero.items and overflow((*hero.items, item)))


def _to_leave_for(adventure: Adventure, hero: Hero, wanted: Item) -> Item | None:
    """The small item that matters least, if it matters less than that one."""

    def worth(item: Item) -> tuple[bool, ...]:
        is_an_objective = any(each.key == item.key for each in objectives(adventure) if each.goal is Goal.CARRIED)
        return is_an_objective, item.ware is Ware.STORY, item.ware is not Ware.STONE

    least = min((item for item in hero.items if slot_of(item.ware) is Slot.SMALL), key=worth)
    return least if worth(least) < worth(wanted) else None


def _shopping(adventure: Adventure, atlas: MapCache, seat: int, hero: Hero) -> Iterator[FreeAction]:
    """Friends on the same space chip in, if together they can pay for a point of strength."""
    if not (hero.coins or hero.items):
        return
    price, gems = atlas.prices(adventure, hero, hero.space), values_of(hero, Ware.GEM)
    lenders = [
        other
        for other, friend in enumerate(adventure.heroes)
        if other != seat and friend.space == hero.space and friend.coins and not friend.resting
    ]
    for ware in (ware for ware in _shopping_list(adventure, hero) if ware in price and adventure.stock.get(ware, 1)):
        paying = () if ware is Ware.POTION else tuple(gems[-1:])
        lack = price[ware] - hero.coins - sum(paying)
        if ware is not Ware.STRENGTH and not _has_room(hero, Item(ware)):
            continue
        if lack <= 0:
            yield Buy(seat, (ware,), paying)
        elif ware is Ware.STRENGTH and lack <= sum(adventure.heroes[other].coins for other in lenders):
            yield Trade(lenders[0], seat, coins=min(lack, adventure.heroes[lenders[0]].coins))


def _shopping_list(adventure: Adventure, hero: Hero) -> Iterator[Ware]:
    """Coins are saved for what lasts, until the last day."""
    yield Ware.POTION
    if hero.strength < MOST_STRENGTH:
        yield Ware.STRENGTH
    if hero.has(Power.WARDEN) or hero.has(Power.CARTER):
        yield Ware.HELMET
    if adventure.day == adventure.world.quest.days:
        yield from (Ware.SHIELD, Ware.FLASK)
