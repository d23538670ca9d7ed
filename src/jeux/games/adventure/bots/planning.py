"""Before a move, the bots work out the distances, the creatures' march, and the missions to take on."""

from collections.abc import Iterator, Mapping
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from jeux.games.adventure.days import NORMAL_HOURS, OVERTIME_COST, hours_left
from jeux.games.adventure.free_actions import prices
from jeux.games.adventure.items import halves, values_of
from jeux.games.adventure.moves import Escort, Walk
from jeux.games.adventure.state import Adventure, Hero
from jeux.games.adventure.story import landing, objectives, progress
from jeux.games.adventure.walking import shortest_paths
from jeux.games.adventure.world import CASTLE, Goal, Item, Ware

Path = tuple[int, ...]
"""A path is the spaces that a move enters, in order."""

_WILLPOWER_KEPT = 7  # only an urgent mission takes a hero below this with overtime
_NEVER = 99  # the night of arrival of a creature that does not reach the castle in time


class Urgency(IntEnum):
    """An urgency says how soon a mission must be done. The most urgent comes first."""

    CASTLE_FALLS = auto()  # tonight, unless this creature is driven off
    LAST_CHANCE = auto()  # an objective that cannot wait for tomorrow
    TRIP = auto()  # an objective that takes a long walk, so is started first
    OBJECTIVE = auto()
    THREAT = auto()  # a creature that would be one too many on a later night
    USEFUL = auto()


class MissionKind(Enum):
    """A mission asks to fight a creature, to escort a villager, or to fetch or deliver a story item."""

    FIGHT = auto()
    ESCORT = auto()
    FETCH = auto()
    DELIVER = auto()


class Mission(NamedTuple):
    """A mission is something that the bots want done.

    `space` is the creature's, the villager's or the item's, or where the story item `key` must go.
    """

    urgency: Urgency
    kind: MissionKind
    space: int
    key: str = ""

    @property
    def urgent(self) -> bool:
        return self.urgency <= Urgency.LAST_CHANCE


class Forecast:
    """A forecast holds what players can foresee: the march, and the time left. Cards to come are unknown to them.

    steps, nights   the steps left on the story track, and the sunrises left
    missing         each unmet objective, with how much it still lacks
    named           the victories still needed over each species that an objective names
    any_victories   those still needed over any creature
    arrivals        by a creature's space, the night on which it would reach the castle
    tomorrow        by a creature's space, where it will stand after the next march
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
        """Returns how many creatures would find no defence slot by that night. A quest won early ends before."""
        night = min(night, self.nights - self.may_win_early)
        free = self._adventure.defence_slots - len(self._adventure.on_battlements)
        return sum(arrival <= night for arrival in self.arrivals.values()) - free

    def steps_to_spare(self, key: str) -> int:
        """Returns the story steps left after a victory over that species and all that the objectives still take.

        Below 0, that victory loses the quest.
        """
        victories = max(sum(self.named.values()) - (key in self.named), self.any_victories - 1)
        has_a_trip = any(each.goal is not Goal.DRIVEN_OFF for each, _ in self.missing)
        return self.steps - 1 - max(victories, has_a_trip)

    def has_time_for(self, key: str) -> bool:
        """Tells whether a victory that no objective asks for leaves every day to play, and time to deliver."""
        sunrises = self._adventure.world.quest.days - self._adventure.day
        return not self.missing or self.steps_to_spare(key) >= sunrises + bool(self.deliveries and self.named)


class MapCache:
    """This cache works out the paths and the prices of one map, each only once."""

    def __init__(self) -> None:
        self._paths: dict[tuple[int, ...], dict[int, Path]] = {}
        self._prices: dict[tuple[object, ...], dict[Ware, int]] = {}

    def prices(self, adventure: Adventure, hero: Hero, space: int) -> Mapping[Ware, int]:
        """Returns what the hero would pay on that space."""
        key = (hero.role.power, space, adventure.seller, len(adventure.heroes))
        if key not in self._prices:
            self._prices[key] = prices(adventure, hero._replace(space=space))
        return self._prices[key]

    def paths(self, adventure: Adventure, start: int) -> Mapping[int, Path]:
        """Returns a shortest path to each space that can be reached."""
        key = (start, *adventure.rubble)
        if key not in self._paths:
            self._paths[key] = shortest_paths(adventure, start)
        return self._paths[key]

    def safe_paths(self, adventure: Adventure, start: int) -> Mapping[int, Path]:
        """Returns the paths for a villager, to whom a creature closes a space as rubble does."""
        closed = dict.fromkeys(sorted([*adventure.rubble, *adventure.creatures]), ())
        return self.paths(adventure._replace(rubble=closed), start)


class Situation(NamedTuple):
    """A situation is a position, with all that the bots have worked out about it."""

    adventure: Adventure
    cache: MapCache
    forecast: Forecast
    missions: list[Mission]

    def paths(self, start: int) -> Mapping[int, Path]:
        return self.cache.paths(self.adventure, start)


# The missions


def list_missions(adventure: Adventure, forecast: Forecast) -> list[Mission]:
    """Returns what the objectives and the map call for, the most urgent first."""
    listed = [*_escorts(adventure, forecast), *_fights(adventure, forecast), *_story_items(adventure, forecast)]
    return sorted(listed, key=lambda mission: mission.urgency)


def carries(hero: Hero, key: str) -> bool:
    """Tells whether the hero carries the story item `key`."""
    return key in [item.key for item in hero.items] if hero.items else False


def _fights(adventure: Adventure, forecast: Forecast) -> Iterator[Mission]:
    """Lists the creatures to fight. Of those that reach the castle on the same night, the weakest come first."""
    creatures, arrivals = adventure.creatures, forecast.arrivals
    tonight, later = forecast.too_many(1), forecast.too_many(forecast.nights)
    for space in sorted(creatures, key=lambda at: (arrivals.get(at, _NEVER), creatures[at].strength, at)):
        key, night = creatures[space].species.key, arrivals.get(space, _NEVER)
        if forecast.steps_to_spare(key) < 0:
            continue
        if night == 1 and tonight > 0:
            yield Mission(Urgency.CASTLE_FALLS, MissionKind.FIGHT, space)
        elif key in forecast.named or (forecast.any_victories and forecast.has_time_for(key)):
            is_last_chance = forecast.nights == 1 or (night == 1 and key in forecast.named)
            yield Mission(Urgency.LAST_CHANCE if is_last_chance else Urgency.OBJECTIVE, MissionKind.FIGHT, space)
        elif forecast.has_time_for(key):
            yield Mission(Urgency.THREAT if later > 0 and night != _NEVER else Urgency.USEFUL, MissionKind.FIGHT, space)
        tonight, later = tonight - 1, later - 1


def _escorts(adventure: Adventure, forecast: Forecast) -> Iterator[Mission]:
    """Lists the villagers to escort. One whom no objective asks for is still worth a defence slot."""
    is_wanted = any(each.goal is Goal.VILLAGERS for each, _ in forecast.missing)
    for space in sorted(set(adventure.villagers)):
        in_danger = forecast.nights == 1 or space in forecast.tomorrow.values()
        if is_wanted:
            yield Mission(Urgency.LAST_CHANCE if in_danger else Urgency.TRIP, MissionKind.ESCORT, space)
        elif forecast.too_many(forecast.nights) >= 0:
            yield Mission(Urgency.OBJECTIVE, MissionKind.ESCORT, space)


def _story_items(adventure: Adventure, forecast: Forecast) -> Iterator[Mission]:
    """Lists the items to fetch or deliver. A carrier delivers once no other objective is left, or on the last day."""
    only_deliveries = all(each.goal is Goal.CARRIED for each, _ in forecast.missing)
    for goal in forecast.deliveries:
        if not any(carries(hero, goal.key) for hero in adventure.heroes):
            urgency = Urgency.LAST_CHANCE if forecast.nights == 1 else Urgency.TRIP
            yield from (Mission(urgency, MissionKind.FETCH, space) for space in _where_to_look(adventure, goal.key))
        elif only_deliveries or forecast.nights == 1:
            yield Mission(Urgency.LAST_CHANCE, MissionKind.DELIVER, goal.space, goal.key)


def _where_to_look(adventure: Adventure, key: str) -> list[int]:
    """Returns the space where the item shows or, if it lies face down, every space where an item does."""
    item = Item(Ware.STORY, key=key)
    if item in adventure.unseen_items:
        return [each.space for each in adventure.lying if not each.face_up]
    return [each.space for each in adventure.lying if each.item == item][:1]


# How far a hero can go


def hours_to_give(hero: Hero, urgent: bool) -> int:
    """Returns the hours that a hero will spend. Unless it is urgent, overtime takes only spare willpower."""
    if urgent:
        return hours_left(hero)
    spare = max(hero.willpower - _WILLPOWER_KEPT, 0) // OVERTIME_COST
    return min(hours_left(hero), max(NORMAL_HOURS - hero.hours, 0) + spare)


def free_steps(hero: Hero) -> int:
    """Returns the day's free steps that the hero has left, with those of their flasks."""
    return hero.steps + halves(hero, Ware.FLASK) if hero.items else hero.steps


def walking_range(hero: Hero, urgent: bool) -> int:
    """Returns how many steps the hero will walk today. Herbs count only if it is urgent."""
    herbs = sum(values_of(hero, Ware.HERB)) if urgent else 0
    return hours_to_give(hero, urgent) + free_steps(hero) + herbs


def walk_along(hero: Hero, path: Path, passenger: int | None = None, escorts: tuple[Escort, ...] = ()) -> Walk:
    """Returns the move along a path, paid with free steps, then flasks, then hours.

    Herbs are kept for a fight, unless the hours fall short.
    """
    steps = min(hero.steps, len(path))
    flask = min(free_steps(hero), len(path)) - steps
    herbs = values_of(hero, Ware.HERB) if len(path) - steps - flask > hours_left(hero) else ()
    return Walk(path, steps, flask, tuple(herbs), passenger, escorts)
