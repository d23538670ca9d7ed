"""How far things are, and how far a hero can go."""

from collections.abc import Mapping

from jeux.games.adventure.hours import NORMAL_HOURS, OVERTIME_COST, hours_left
from jeux.games.adventure.items import halves, values_of
from jeux.games.adventure.moves import Escort, Walk
from jeux.games.adventure.paths import shortest_paths
from jeux.games.adventure.shopping import prices
from jeux.games.adventure.state import Adventure, Hero
from jeux.games.adventure.world import Ware

Path = tuple[int, ...]

_WILLPOWER_KEPT = 7


class Atlas:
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


def walk(hero: Hero, path: Path, passenger: int | None = None, escorts: tuple[Escort, ...] = ()) -> Walk:
    """Free steps go first, then flasks, then hours. Herbs are kept for a fight, unless the hours fall short."""
    steps = min(hero.steps, len(path))
    flask = min(free_steps(hero), len(path)) - steps
    herbs = values_of(hero, Ware.HERB) if len(path) - steps - flask > hours_left(hero) else ()
    return Walk(path, steps, flask, tuple(herbs), passenger, escorts)
