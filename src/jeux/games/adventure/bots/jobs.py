"""What the table wants done, the most urgent first. It all comes from the quest's objectives and from the map."""

from collections.abc import Iterator
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from jeux.games.adventure.bots.outlook import Outlook
from jeux.games.adventure.state import Adventure, Hero
from jeux.games.adventure.world import Goal, Item, Ware

_NEVER = 99


class Urgency(IntEnum):
    CASTLE_FALLS = auto()
    LAST_CHANCE = auto()
    ERRAND = auto()
    OBJECTIVE = auto()
    THREAT = auto()
    USEFUL = auto()


class Work(Enum):
    HUNT = auto()
    ESCORT = auto()
    FETCH = auto()
    DELIVER = auto()


class Job(NamedTuple):
    """`space` is the creature's, the villager's or the item's, or where the story item `key` must go."""

    urgency: Urgency
    work: Work
    space: int
    key: str = ""

    @property
    def pressing(self) -> bool:
        return self.urgency <= Urgency.LAST_CHANCE


def carries(hero: Hero, key: str) -> bool:
    return key in [item.key for item in hero.items] if hero.items else False


def jobs(adventure: Adventure, outlook: Outlook) -> list[Job]:
    listed = [*_escorts(adventure, outlook), *_hunts(adventure, outlook), *_story_items(adventure, outlook)]
    return sorted(listed, key=lambda job: job.urgency)


def _hunts(adventure: Adventure, outlook: Outlook) -> Iterator[Job]:
    """Of the creatures that reach the castle on the same night, the weakest are headed off."""
    creatures, arrivals = adventure.creatures, outlook.arrivals
    tonight, later = outlook.too_many(1), outlook.too_many(outlook.nights)
    for space in sorted(creatures, key=lambda at: (arrivals.get(at, _NEVER), creatures[at].strength, at)):
        key, night = creatures[space].species.key, arrivals.get(space, _NEVER)
        if outlook.steps_to_spare(key) < 0:
            continue
        if night == 1 and tonight > 0:
            yield Job(Urgency.CASTLE_FALLS, Work.HUNT, space)
        elif key in outlook.named or (outlook.any_victories and outlook.has_time_for(key)):
            is_last_chance = outlook.nights == 1 or (night == 1 and key in outlook.named)
            yield Job(Urgency.LAST_CHANCE if is_last_chance else Urgency.OBJECTIVE, Work.HUNT, space)
        elif outlook.has_time_for(key):
            yield Job(Urgency.THREAT if later > 0 and night != _NEVER else Urgency.USEFUL, Work.HUNT, space)
        tonight, later = tonight - 1, later - 1


def _escorts(adventure: Adventure, outlook: Outlook) -> Iterator[Job]:
    """A villager whom no objective asks for is still worth a defence slot."""
    is_wanted = any(each.goal is Goal.VILLAGERS for each, _ in outlook.missing)
    for space in sorted(set(adventure.villagers)):
        in_danger = outlook.nights == 1 or space in outlook.tomorrow.values()
        if is_wanted:
            yield Job(Urgency.LAST_CHANCE if in_danger else Urgency.ERRAND, Work.ESCORT, space)
        elif outlook.too_many(outlook.nights) >= 0:
            yield Job(Urgency.OBJECTIVE, Work.ESCORT, space)


def _story_items(adventure: Adventure, outlook: Outlook) -> Iterator[Job]:
    """Its carrier delivers it once no other objective needs a hand, or on the last day."""
    only_deliveries = all(each.goal is Goal.CARRIED for each, _ in outlook.missing)
    for goal in outlook.deliveries:
        if not any(carries(hero, goal.key) for hero in adventure.heroes):
            urgency = Urgency.LAST_CHANCE if outlook.nights == 1 else Urgency.ERRAND
            yield from (Job(urgency, Work.FETCH, space) for space in _where_to_look(adventure, goal.key))
        elif only_deliveries or outlook.nights == 1:
            yield Job(Urgency.LAST_CHANCE, Work.DELIVER, goal.space, goal.key)


def _where_to_look(adventure: Adventure, key: str) -> list[int]:
    """Where it shows or, if it is one of those that lie face down, wherever they do."""
    item = Item(Ware.STORY, key=key)
    if item in adventure.unseen_items:
        return [each.space for each in adventure.lying if not each.face_up]
    return [each.space for each in adventure.lying if each.item == item][:1]
