"""The jobs that are no fight: villagers, story items, and the rubble that is in their way."""

from collections.abc import Sequence

from jeux.games.adventure.bots.atlas import Path, hours_to_give, walk, walking_range
from jeux.games.adventure.bots.council import Council
from jeux.games.adventure.bots.jobs import Job, Work, carries
from jeux.games.adventure.bots.odds import usual_value
from jeux.games.adventure.moves import Dig, EndDay, Move, Pass, Walk
from jeux.games.adventure.walking import passengers, safe_escorts
from jeux.games.adventure.world import CASTLE

Crew = dict[int, Move]
"""The next move of each hero who takes the job on."""

_A_LUCKY_ROLL = 1


def plan_errand(council: Council, job: Job, free: Sequence[int]) -> Crew:
    if job.work is Work.DELIVER:
        heroes = council.adventure.heroes
        carriers = [seat for seat in free if carries(heroes[seat], job.key)]
        return {seat: _towards(council, job, seat, job.space) for seat in carriers}
    if job.work is Work.ESCORT:
        return _escort(council, job, free)
    if nearest := _by_nearness(council, job, council.adventure.seats, job.space):
        return {seat: _towards(council, job, seat, job.space) for seat in nearest[:1] if seat in free}
    return _dig(council, job, free)


def _by_nearness(council: Council, job: Job, seats: Sequence[int], space: int) -> list[int]:
    """Those who can get there. A step counts double, against what a hero can still walk today."""
    ranked = []
    for seat in seats:
        hero = council.adventure.heroes[seat]
        if (path := council.paths(hero.space).get(space)) is not None:
            ranked.append((2 * len(path) - walking_range(hero, job.pressing) * (job.work is Work.ESCORT), seat))
    return [seat for _, seat in sorted(ranked)]


def _towards(council: Council, job: Job, seat: int, space: int) -> Move:
    hero = council.adventure.heroes[seat]
    path = council.paths(hero.space).get(space, ())[: walking_range(hero, job.pressing)]
    return walk(hero, path) if path else EndDay()


def _escort(council: Council, job: Job, free: Sequence[int]) -> Crew:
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
            return {seat: walk(hero, there + back, escorts=safe_escorts(adventure, (job.space, *back)))}
        if there and not job.pressing:
            return {seat: _towards(council, job, seat, job.space)}
    return {}


def _dig(council: Council, job: Job, free: Sequence[int]) -> Crew:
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
        crew[adventure.turn] = walk(adventure.hero, move.path, riders[0])
    return crew
