"""The bots' answer to each of the referee's questions."""

from collections.abc import Callable

from jeux.games.adventure.bots import fights
from jeux.games.adventure.bots.atlas import Atlas, walking_range
from jeux.games.adventure.bots.chores import chore, free_action
from jeux.games.adventure.bots.council import Council
from jeux.games.adventure.bots.errands import plan_errand
from jeux.games.adventure.bots.hunts import hunting_move, plan_hunt
from jeux.games.adventure.bots.jobs import Job, Work, carries, jobs
from jeux.games.adventure.bots.outlook import Outlook
from jeux.games.adventure.mornings import best_spending
from jeux.games.adventure.moves import Decline, EndDay, Move, UseMoonDie
from jeux.games.adventure.rubble import clearings
from jeux.games.adventure.shields import SHIELD_QUESTIONS
from jeux.games.adventure.state import Adventure, Ask, Do
from jeux.games.adventure.world import Goal

__all__ = ["Bots"]

_AT_A_GLANCE: dict[Ask | Do, Callable[[Adventure], Move]] = {
    Ask.SPENDING: lambda adventure: best_spending(adventure, adventure.question.seat),
    Ask.BOW: lambda _: Decline(),
    Ask.MOON_DIE: lambda _: UseMoonDie(),
    Ask.FLIP: fights.flip,
    Ask.SHOOT_AGAIN: fights.shoot,
    Ask.SHARES: fights.share,
    Ask.CLEARING: lambda adventure: clearings(adventure)[0],
    **dict.fromkeys(SHIELD_QUESTIONS, fights.shield),
}
_IN_COUNCIL: dict[Ask | Do, Callable[[Council], Move]] = {Ask.BOOSTS: fights.boost, Ask.PAUSE: fights.stay}


class Bots:
    """For the quests of one world. What they remember only saves time: a position always gets the same move."""

    def __init__(self) -> None:
        self._atlas = Atlas()
        self._seen: object = None
        self._plans: tuple[Outlook, list[Job]]

    def choose(self, adventure: Adventure) -> Move:
        """For any question but the morning's earnings, and those that are `BY_CHANCE`."""
        kind = adventure.question.kind
        if kind is Ask.TURN:
            return free_action(adventure, self._atlas) or self._turn(adventure)
        return _IN_COUNCIL[kind](self._council(adventure)) if kind in _IN_COUNCIL else _AT_A_GLANCE[kind](adventure)

    def _turn(self, adventure: Adventure) -> Move:
        """Each job in turn takes the heroes that it needs, until one takes the hero who is to play."""
        if not walking_range(adventure.hero, pressing=True):
            return EndDay()
        council = self._council(adventure)
        free = [seat for seat, hero in enumerate(adventure.heroes) if not hero.resting]
        for job in council.jobs:
            if job.work is not Work.HUNT:
                errand = plan_errand(council, job, free)
                if adventure.turn in errand:
                    return errand[adventure.turn]
                free = [seat for seat in free if seat not in errand]
            elif hunt := plan_hunt(council, job, free):
                crew = [hunter.seat for hunter in hunt.hunters]
                if adventure.turn in crew:
                    return hunting_move(council, job, hunt)
                free = [seat for seat in free if seat not in crew]
        return chore(council)

    def _council(self, adventure: Adventure) -> Council:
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
            outlook = Outlook(adventure)
            self._seen, self._plans = seen, (outlook, jobs(adventure, outlook))
        return Council(adventure, self._atlas, *self._plans)
