"""What the bots work out before a move: the distances, the creatures' march, and the missions to take on."""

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

_WILLPOWER_KEPT = 7
_NEVER = 99


class Urgency(IntEnum):
    CASTLE_FALLS = auto()
    LAST_CHANCE = auto()
    ERRAND = auto()
    OBJECTIVE = auto()
    THREAT = auto()
    USEFUL = auto()


class MissionKind(Enum):
    HUNT = auto()
    ESCORT = auto()
    FETCH = auto()
    DELIVER = auto()


class Mission(NamedTuple):
    """`space` is the creature's, the villager's or the item's, or where the story item `key` must go."""

    urgency: Urgency
    work: MissionKind
    space: int
    key: str = ""

    @property
    def pressing(self) -> bool:
        return self.urgency <= Urgency.LAST_CHANCE


class Forecast:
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


class MapCache:
    """The paths and the prices of one map, each worked out once."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, ...], dict[int, Path]] = {}
        self._prices: dict[tuple[object, ...], dict[Ware, int]] = {}

    def prices(self, adventure: Adventure, hero: Hero, space: int) -> Mapping[Ware, int]:
        """What the hero would pay there."""
        key = (hero.role.power, space, adventure.seller, len(adventure.heroes))
        if key not in self._prices:
            self._prices[key] = prices(adventure, hero._replace(space=space))
        return self._prices[key]

    def paths(self, adventure: Adventure, start: int) -> Mapping[int, Path]:
        key = (start, *adventure.rubble)
        if key not in self._known:
            self._known[key] = shortest_paths(adventure, start)
        return self._known[key]

    def safe_paths(self, adventure: Adventure, start: int) -> Mapping[int, Path]:
        """For a villager, to whom a creature closes a space as rubble does."""
        closed = dict.fromkeys(sorted([*adventure.rubble, *adventure.creatures]), ())
        return self.paths(adventure._replace(rubble=closed), start)


class Situation(NamedTuple):
    adventure: Adventure
    atlas: MapCache
    outlook: Forecast
    jobs: list[Mission]

    def paths(self, start: int) -> Mapping[int, Path]:
        return self.atlas.paths(self.adventure, start)


# The missions


def list_missions(adventure: Adventure, outlook: Forecast) -> list[Mission]:
    listed = [*_escorts(adventure, outlook), *_fights(adventure, outlook), *_story_items(adventure, outlook)]
    return sorted(listed, key=lambda job: job.urgency)


def carries(hero: Hero, key: str) -> bool:
    return key in [item.key for item in hero.items] if hero.items else False


def _fights(adventure: Adventure, outlook: Forecast) -> Iterator[Mission]:
    """Of the creatures that reach the castle on the same night, the weakest are headed off."""
    creatures, arrivals = adventure.creatures, outlook.arrivals
    tonight, later = outlook.too_many(1), outlook.too_many(outlook.nights)
    for space in sorted(creatures, key=lambda at: (arrivals.get(at, _NEVER), creatures[at].strength, at)):
        key, night = creatures[space].species.key, arrivals.get(space, _NEVER)
        if outlook.steps_to_spare(key) < 0:
            continue
        if night == 1 and tonight > 0:
            yield Mission(Urgency.CASTLE_FALLS, MissionKind.HUNT, space)
        elif key in outlook.named or (outlook.any_victories and outlook.has_time_for(key)):
            is_last_chance = outlook.nights == 1 or (night == 1 and key in outlook.named)
            yield Mission(Urgency.LAST_CHANCE if is_last_chance else Urgency.OBJECTIVE, MissionKind.HUNT, space)
        elif outlook.has_time_for(key):
            yield Mission(Urgency.THREAT if later > 0 and night != _NEVER else Urgency.USEFUL, MissionKind.HUNT, space)
        tonight, later = tonight - 1, later - 1


def _escorts(adventure: Adventure, outlook: Forecast) -> Iterator[Mission]:
    """A villager whom no objective asks for is still worth a defence slot."""
    is_wanted = any(each.goal is Goal.VILLAGERS for each, _ in outlook.missing)
    for space in sorted(set(adventure.villagers)):
        in_danger = outlook.nights == 1 or space in outlook.tomorrow.values()
        if is_wanted:
            yield Mission(Urgency.LAST_CHANCE if in_danger else Urgency.ERRAND, MissionKind.ESCORT, space)
        elif outlook.too_many(outlook.nights) >= 0:
            yield Mission(Urgency.OBJECTIVE, MissionKind.ESCORT, space)


def _story_items(adventure: Adventure, outlook: Forecast) -> Iterator[Mission]:
    """Its carrier delivers it once no other objective needs a hand, or on the last day."""
    only_deliveries = all(each.goal is Goal.CARRIED for each, _ in outlook.missing)
    for goal in outlook.deliveries:
        if not any(carries(hero, goal.key) for hero in adventure.heroes):
            urgency = Urgency.LAST_CHANCE if outlook.nights == 1 else Urgency.ERRAND
            yield from (Mission(urgency, MissionKind.FETCH, space) for space in _where_to_look(adventure, goal.key))
        elif only_deliveries or outlook.nights == 1:
            yield Mission(Urgency.LAST_CHANCE, MissionKind.DELIVER, goal.space, goal.key)


def _where_to_look(adventure: Adventure, key: str) -> list[int]:
    """Where it shows or, if it is one of those that lie face down, wherever they do."""
    item = Item(Ware.STORY, key=key)
    if item in adventure.unseen_items:
        return [each.space for each in adventure.lying if not each.face_up]
    return [each.space for each in adventure.lying if each.item == item][:1]


# How far a hero can go


def hours_to_give(hero: Hero, pressing: bool) -> int:
    """Unless the job is pressing, overtime takes only the willpower that the hero can spare."""
    if pressing:
        return hours_left(hero)
    spare = max(hero.willpower - _WILLPOWER_KEPT, 0) // OVERTIME_COST
    return min(hours_left(hero), max(NORMAL_HOURS - hero.hours, 0) + spare)


def free_steps(hero: Hero) -> int:
    return hero.steps + halves(hero, Ware.FLASK) if hero.items else hero.steps


def walking_range(hero: Hero, pressing: bool) -> int:
    herbs = sum(values_of(hero, Ware.HERB)) if pressing else 0
    return hours_to_give(hero, pressing) + free_steps(hero) + herbs


def walk_along(hero: Hero, path: Path, passenger: int | None = None, escorts: tuple[Escort, ...] = ()) -> Walk:
    """Free steps go first, then flasks, then hours. Herbs are kept for a fight, unless the hours fall short."""
    steps = min(hero.steps, len(path))
    flask = min(free_steps(hero), len(path)) - steps
    herbs = values_of(hero, Ware.HERB) if len(path) - steps - flask > hours_left(hero) else ()
    return Walk(path, steps, flask, tuple(herbs), passenger, escorts)
