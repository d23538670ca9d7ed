"""What the table can foresee: the march, and the story clock. Story cards and events to come are unknown to it."""

from jeux.games.adventure.creatures import landing
from jeux.games.adventure.state import Adventure
from jeux.games.adventure.story import objectives, progress
from jeux.games.adventure.world import CASTLE, Goal


class Outlook:
    """`nights` are the sunrises left, `arrivals` the night on which a creature would reach the castle, and `tomorrow`
    where it will stand. `missing` pairs each unmet objective with what it still lacks: so many victories over
    each `named` species, say, or `any_victories`.
    """

    def __init__(self, adventure: Adventure) -> None:
        quest, wanted = adventure.world.quest, objectives(adventure)
        self._adventure = adventure
        self.steps = quest.steps - adventure.step
        self.nights = min(quest.days - adventure.day + 1, self.steps)
        self.missing = [(each, lack) for each in wanted if (lack := each.count - progress(adventure, each)) > 0]
        self.named = {each.key: lack for each, lack in self.missing if each.goal is Goal.DRIVEN_OFF}
        self.any_victories = self.named.pop("", 0)
        self.deliveries = [each for each in wanted if each.goal is Goal.CARRIED]
        self.may_win_early = bool(wanted) and not any(each.at_the_end for each in wanted)
        self.arrivals: dict[int, int] = {}
        self.tomorrow: dict[int, int] = {}
        self._march()

    def _march(self) -> None:
        creatures, order = dict(self._adventure.creatures), list(self._adventure.world.species)
        ahead = self._adventure._replace(creatures=creatures)
        marchers = [(order.index(creature.species.key), space, space) for space, creature in creatures.items()]
        for night in range(1, self.nights + 1):
            marching, marchers = sorted(marchers), []
            for rank, space, origin in marching:
                target = landing(ahead, space)
                target, creature = space if target is None else target, creatures.pop(space)
                self.tomorrow.setdefault(origin, target)
                if target == CASTLE:
                    self.arrivals[origin] = night
                else:
                    creatures[target] = creature
                    marchers.append((rank, target, origin))

    def too_many(self, night: int) -> int:
        """The creatures for which the castle would have no slot by then. A quest that is won early ends before."""
        night = min(night, self.nights - self.may_win_early)
        free = self._adventure.defence_slots - len(self._adventure.on_battlements)
        return sum(arrival <= night for arrival in self.arrivals.values()) - free

    def steps_to_spare(self, key: str) -> int:
        """After a victory over that species, and what the objectives would still take. Below 0, it loses the quest."""
        victories = max(sum(self.named.values()) - (key in self.named), self.any_victories - 1)
        errands = any(each.goal is not Goal.DRIVEN_OFF for each, _ in self.missing)
        return self.steps - 1 - max(victories, errands)

    def has_time_for(self, key: str) -> bool:
        """Whether a victory that no objective asks for would leave every day to play, and time for a last delivery."""
        sunrises = self._adventure.world.quest.days - self._adventure.day
        return not self.missing or self.steps_to_spare(key) >= sunrises + bool(self.deliveries and self.named)
