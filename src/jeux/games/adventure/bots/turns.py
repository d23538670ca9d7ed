"""On its turn, a bot takes a free action, a step of a mission, or else something useful nearby."""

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

# The chance of a victory from which a party is large enough, an attack worth making, and an urgent one worth making.
_SAFE = 0.85
_WORTH_A_TRY = 0.6
_LAST_HOPE = 0.02

_A_LUCKY_ROLL = 1  # what diggers hope to total above their usual value
_FAINT = 3  # the willpower at which a hero eats a herb
_WORTH_A_WELL = 9  # the willpower at which a hero walks to a well
_STRAY = 1  # how many steps from tomorrow's fight a hero may sleep

_NextMoves = dict[int, Move]
"""Each hero who takes a mission on has a next move here, by seat."""


class _Attacker(NamedTuple):
    """An attacker is a hero who could join an attack.

    `hours` are those left for the fight, at the end of the `path`. `value` counts the hero's story items in.
    """

    seat: int
    path: Path
    hours: int
    value: float


class _AttackPlan(NamedTuple):
    """A plan says who attacks, which allies are led there, the chance of a victory, and the hours to `spare` after."""

    chance: float
    attackers: Sequence[_Attacker]
    leads: Sequence[Lead]
    spare: int


# The answers that the position alone decides, then those that depend on the missions.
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
    """The bots play all the heroes, in the quests of one world.

    What they remember only saves time: a position always gets the same move.
    """

    def __init__(self) -> None:
        self._cache = MapCache()
        self._seen: object = None
        self._plans: tuple[Forecast, list[Mission]]

    def choose(self, adventure: Adventure) -> Move:
        """Answers any question but the morning's earnings, and those that are `BY_CHANCE`."""
        kind = adventure.question.kind
        if kind is Ask.TURN:
            return _free_action(adventure, self._cache) or self._turn(adventure)
        return _WITH_A_PLAN[kind](self._situation(adventure)) if kind in _WITH_A_PLAN else _AT_A_GLANCE[kind](adventure)

    def _turn(self, adventure: Adventure) -> Move:
        """Lets each mission in turn take the heroes that it needs, until one takes the hero who is to play."""
        if not walking_range(adventure.hero, urgent=True):
            return EndDay()
        situation = self._situation(adventure)
        free = [seat for seat, hero in enumerate(adventure.heroes) if not hero.resting]
        for mission in situation.missions:
            if mission.kind is not MissionKind.FIGHT:
                trip = _plan_trip(situation, mission, free)
                if adventure.turn in trip:
                    return trip[adventure.turn]
                free = [seat for seat in free if seat not in trip]
            elif plan := _plan_attack(situation, mission, free):
                party = [attacker.seat for attacker in plan.attackers]
                if adventure.turn in party:
                    return _attack_move(situation, mission, plan)
                free = [seat for seat in free if seat not in party]
        return _spare_move(situation)

    def _situation(self, adventure: Adventure) -> Situation:
        """Returns the situation. The missions are listed again only when something that they depend on changes."""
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
            forecast = Forecast(adventure)
            self._seen, self._plans = seen, (forecast, list_missions(adventure, forecast))
        return Situation(adventure, self._cache, *self._plans)


# Attacking a creature


def _plan_attack(situation: Situation, mission: Mission, free: Sequence[int]) -> _AttackPlan | None:
    """Returns the smallest party that is safe enough, with allies if need be, or else the best one worth a try."""
    able = [attacker for seat in free if (attacker := _attacker(situation, mission, seat))]
    able.sort(key=lambda attacker: (len(attacker.path), -attacker.hours))
    plans = []
    for plan in _attack_plans(situation, mission.space, able) if able else ():
        if plan.chance >= _SAFE and (plan.spare > 0 or len(plan.attackers) == len(able)):
            return plan
        plans.append(plan)
    best = max(plans, key=lambda plan: plan.chance, default=None)
    return best if best and best.chance >= (_LAST_HOPE if mission.urgent else _WORTH_A_TRY) else None


def _attack_move(situation: Situation, mission: Mission, plan: _AttackPlan) -> Move:
    """Returns the next move of an attack: walk there, fetch the allies, wait for the others, and fight."""
    adventure, seat = situation.adventure, situation.adventure.turn
    path = next(each.path for each in plan.attackers if each.seat == seat)
    on_the_way = [each.seat for each in plan.attackers if each.path]
    if path:
        if rider := [other for other in passengers(adventure) if other in on_the_way]:
            return walk_along(adventure.hero, path, rider[0])
        is_awaited = len(on_the_way) < len(plan.attackers)
        return walk_along(adventure.hero, path if is_awaited else _stopover(situation, path, plan.spare))
    if leads := [lead for lead in plan.leads if leading_hours(lead) < hours_left(adventure.hero)]:
        return leads[0]
    if on_the_way:
        return Pass()
    for each in plan.attackers:
        for key, _ in _weakening_items(situation, adventure.heroes[each.seat], mission.space):
            return UseStoryItem(each.seat, key)
    return Attack(mission.space, tuple(each.seat for each in plan.attackers if each.seat != seat))


def _attack_plans(situation: Situation, space: int, able: Sequence[_Attacker]) -> Iterator[_AttackPlan]:
    """Lists plans with more and more heroes and allies, if they total more than the creature's strength."""
    adventure, leads = situation.adventure, _leads(situation, space)
    creature, value = adventure.creatures[space], float(ALLY_BONUS * len(allies_on(adventure, space)))
    leading = [0, *accumulate(map(leading_hours, leads))]
    times, heroes = [], []
    for size, attacker in enumerate(able, 1):
        value += attacker.value
        times.append(attacker.hours)
        heroes.append(adventure.heroes[attacker.seat])
        for led, spent in enumerate(leading):
            if (total := value + ALLY_BONUS * led) > creature.strength:
                hours = max(min(*times, (sum(times) - spent) // size), 0)
                chance, rounds = odds(adventure, heroes, total, creature, hours)
                yield _AttackPlan(chance, able[:size], leads[:led], hours - rounds)


def _attacker(situation: Situation, mission: Mission, seat: int) -> _Attacker | None:
    """Returns how a hero would join an attack, or None if they cannot get there with an hour left.

    A hero with a bow stops one space short. On the last day, whoever carries a story item keeps the time to deliver it.
    """
    hero = situation.adventure.heroes[seat]
    if (path := situation.paths(hero.space).get(mission.space)) is None:
        return None
    weakening = _weakening_items(situation, hero, mission.space) if hero.items else []
    path = path[:-1] if has_bow(hero) and not weakening else path
    steps = len(path)
    for goal in situation.forecast.deliveries if situation.forecast.nights == 1 else ():
        if carries(hero, goal.key):
            steps += len(situation.paths(path[-1] if path else hero.space).get(goal.space, ()))
    hours = hours_to_give(hero, mission.urgent) - max(steps - free_steps(hero), 0)
    value = usual_value(hero) + sum(weakens for _, weakens in weakening)
    return _Attacker(seat, path, hours, value) if hours > 0 else None


def _weakening_items(situation: Situation, hero: Hero, space: int) -> list[tuple[str, int]]:
    """Returns the hero's story items that weaken a creature, and by how much.

    Until the last day, they are kept for a creature that an objective names.
    """
    adventure, forecast = situation.adventure, situation.forecast
    carried = [item for item in hero.items if item.ware is Ware.STORY]
    if not carried or not (adventure.creatures[space].species.key in forecast.named or forecast.nights == 1):
        return []
    return [(item.key, weakens) for item in carried if (weakens := adventure.world.article(item).weakens)]


def _leads(situation: Situation, space: int) -> list[Lead]:
    paths = ((ally, situation.paths(at).get(space)) for ally, at in situation.adventure.allies.items())
    return sorted((Lead(ally, path) for ally, path in paths if path), key=leading_hours)


# Villagers, story items, and the rubble that is in their way


def _plan_trip(situation: Situation, mission: Mission, free: Sequence[int]) -> _NextMoves:
    """Returns the next move of each hero who takes on a mission that is no fight."""
    if mission.kind is MissionKind.DELIVER:
        heroes = situation.adventure.heroes
        carriers = [seat for seat in free if carries(heroes[seat], mission.key)]
        return {seat: _towards(situation, mission, seat, mission.space) for seat in carriers}
    if mission.kind is MissionKind.ESCORT:
        return _escort(situation, mission, free)
    if nearest := _by_nearness(situation, mission, situation.adventure.seats, mission.space):
        return {seat: _towards(situation, mission, seat, mission.space) for seat in nearest[:1] if seat in free}
    return _dig(situation, mission, free)


def _by_nearness(situation: Situation, mission: Mission, seats: Sequence[int], space: int) -> list[int]:
    """Returns those who can get to a space, the nearest first.

    For an escort, each step to walk counts double against the steps that a hero can still walk today.
    """
    ranked = []
    for seat in seats:
        hero = situation.adventure.heroes[seat]
        if (path := situation.paths(hero.space).get(space)) is not None:
            ranked.append(
                (2 * len(path) - walking_range(hero, mission.urgent) * (mission.kind is MissionKind.ESCORT), seat)
            )
    return [seat for _, seat in sorted(ranked)]


def _towards(situation: Situation, mission: Mission, seat: int, space: int) -> Move:
    hero = situation.adventure.heroes[seat]
    path = situation.paths(hero.space).get(space, ())[: walking_range(hero, mission.urgent)]
    return walk_along(hero, path) if path else EndDay()


def _escort(situation: Situation, mission: Mission, free: Sequence[int]) -> _NextMoves:
    """Takes a villager home round the creatures, and never to a space where one will land tonight."""
    adventure = situation.adventure
    home = situation.cache.safe_paths(adventure, mission.space).get(CASTLE)
    for seat in _by_nearness(situation, mission, free, mission.space)[:1] if home else ():
        hero = adventure.heroes[seat]
        there = situation.paths(hero.space)[mission.space]
        back: Path = (home or ())[: max(walking_range(hero, mission.urgent) - len(there), 0)]
        while back and back[-1] != CASTLE and back[-1] in situation.forecast.tomorrow.values():
            back = back[:-1]
        if back:
            return {seat: walk_along(hero, there + back, escorts=safe_escorts(adventure, (mission.space, *back)))}
        if there and not mission.urgent:
            return {seat: _towards(situation, mission, seat, mission.space)}
    return {}


def _dig(situation: Situation, mission: Mission, free: Sequence[int]) -> _NextMoves:
    """Attacks the first rubble on the way, with as many heroes as its heaviest token takes."""
    adventure = situation.adventure
    start = adventure.hero.space
    route = (start, *situation.cache.paths(adventure._replace(rubble={}), start)[mission.space])
    rank = next(rank for rank, space in enumerate(route) if space in adventure.rubble)
    stand, rubble = route[rank - 1], route[rank]
    diggers: list[int] = []
    for seat in _by_nearness(situation, mission, adventure.seats, stand):
        if sum(usual_value(adventure.heroes[each]) for each in diggers) < max(adventure.rubble[rubble]):
            diggers.append(seat)
    next_moves = {seat: _towards(situation, mission, seat, stand) for seat in diggers if seat in free}
    if adventure.turn not in next_moves:
        return next_moves
    ready = [
        s
        for s in next_moves
        if adventure.heroes[s].space == stand and hours_to_give(adventure.heroes[s], mission.urgent)
    ]
    own = next_moves[adventure.turn]
    if adventure.turn in ready:
        best = sum(usual_value(adventure.heroes[seat]) for seat in ready) + _A_LUCKY_ROLL
        if best >= min(adventure.rubble[rubble]):
            own = Dig(rubble, tuple(seat for seat in ready if seat != adventure.turn))
        else:
            help_is_coming = any(not isinstance(move, EndDay) for move in next_moves.values())
            own = Pass() if help_is_coming else EndDay()
    elif isinstance(own, Walk) and (riders := [seat for seat in passengers(adventure) if seat in next_moves]):
        own = walk_along(adventure.hero, own.path, riders[0])
    return {**next_moves, adventure.turn: own}


# A turn with no mission


def _spare_move(situation: Situation) -> Move:
    """Walks to something useful, with no overtime and not far from tomorrow's first fight, or ends the day."""
    adventure, hero = situation.adventure, situation.adventure.hero
    if situation.forecast.nights == 1:
        return EndDay()
    paths, reach = situation.paths(hero.space), max(NORMAL_HOURS - hero.hours, 0) + hero.steps
    post = next((space for space in _tomorrows_fights(situation) if space != CASTLE and space in paths), hero.space)
    onwards = situation.paths(post)
    for places in (_places(situation), adventure.fog):
        near = [
            path
            for space in places
            if (path := paths.get(space)) and len(path) + max(len(onwards[space]) - _STRAY, 0) <= reach
        ]
        if near:
            return walk_along(hero, min(near, key=len))
    return walk_along(hero, path) if (path := paths[post][:reach]) else EndDay()


def _stopover(situation: Situation, path: Path, spare: int) -> Path:
    """Returns that path or, with hours to spare, one to something useful at most a step out of the way."""
    adventure = situation.adventure
    paths, most = situation.paths(adventure.hero.space), len(path) + (spare > 2)
    for space in _places(situation) if spare > 1 else ():
        if (first := paths.get(space)) and len(first) + len(situation.paths(space)[path[-1]]) <= most:
            return first[: walking_range(adventure.hero, False)] or path
    return path


def _places(situation: Situation) -> Iterator[int]:
    """Lists the spaces where the hero whose turn it is has something to gain, the best first."""
    adventure, hero = situation.adventure, situation.adventure.hero
    if _can_buy_strength(situation, hero):
        yield from adventure.world.quest.merchants
    yield from (each.space for each in adventure.lying if _is_worth_taking(adventure, hero, each))
    yield from sorted(adventure.full_wells) if hero.willpower <= _WORTH_A_WELL else ()


def _can_buy_strength(situation: Situation, hero: Hero) -> bool:
    for space in situation.adventure.world.quest.merchants[:1] if hero.strength < MOST_STRENGTH else ():
        if price := situation.cache.prices(situation.adventure, hero, space).get(Ware.STRENGTH):
            return hero.coins + sum(values_of(hero, Ware.GEM)) >= price
    return False


def _tomorrows_fights(situation: Situation) -> list[int]:
    """Returns where the creatures to fight will stand tomorrow, first those that an objective names."""
    targets = [mission.space for mission in situation.missions if mission.kind is MissionKind.FIGHT]
    targets.sort(key=lambda space: situation.adventure.creatures[space].species.key not in situation.forecast.named)
    return [situation.forecast.tomorrow[space] for space in targets]


# Free actions


def _free_action(adventure: Adventure, cache: MapCache) -> FreeAction | None:
    for seat, hero in enumerate(adventure.heroes):
        if not hero.resting:
            for move in _free_actions(adventure, cache, seat, hero):
                return move
    return None


def _free_actions(adventure: Adventure, cache: MapCache, seat: int, hero: Hero) -> Iterator[FreeAction]:
    if hero.space in adventure.full_wells and hero.willpower + WELL_WILLPOWER <= MOST_WILLPOWER:
        yield EmptyWell(seat)
    if hero.willpower <= _FAINT:
        yield from (EatHerb(seat, value) for value in values_of(hero, Ware.HERB))
    for lying in adventure.lying:
        if lying.space == hero.space and _is_worth_taking(adventure, hero, lying):
            yield _taking(adventure, seat, lying)
    if hero.space in adventure.world.quest.merchants or hero.space == adventure.seller:
        yield from _shopping(adventure, cache, seat, hero)


def _is_worth_taking(adventure: Adventure, hero: Hero, lying: Lying) -> bool:
    """Tells whether the hero wants an item. Rune stones are left: three of them take too long to gather."""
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
    """Returns the small item that matters least, if it matters less than the one that is `wanted`."""

    def worth(item: Item) -> tuple[bool, ...]:
        is_an_objective = any(each.key == item.key for each in objectives(adventure) if each.goal is Goal.CARRIED)
        return is_an_objective, item.ware is Ware.STORY, item.ware is not Ware.STONE

    least = min((item for item in hero.items if slot_of(item.ware) is Slot.SMALL), key=worth)
    return least if worth(least) < worth(wanted) else None


def _shopping(adventure: Adventure, cache: MapCache, seat: int, hero: Hero) -> Iterator[FreeAction]:
    """Lists what the hero would buy. Friends on the same space chip in, if that pays for a point of strength."""
    if not (hero.coins or hero.items):
        return
    price, gems = cache.prices(adventure, hero, hero.space), values_of(hero, Ware.GEM)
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
    """Lists the wares to buy, the best first. Coins are saved for what lasts, until the last day."""
    yield Ware.POTION
    if hero.strength < MOST_STRENGTH:
        yield Ware.STRENGTH
    if hero.has(Power.WARDEN) or hero.has(Power.CARTER):
        yield Ware.HELMET
    if adventure.day == adventure.world.quest.days:
        yield from (Ware.SHIELD, Ware.FLASK)
