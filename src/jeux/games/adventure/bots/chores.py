"""Free actions, and what a hero with no job does: shop, drink, look under the fog, and get ready for tomorrow."""

from collections.abc import Iterator

from jeux.games.adventure.bots.atlas import Atlas, Path, walk, walking_range
from jeux.games.adventure.bots.council import Council
from jeux.games.adventure.bots.jobs import Work
from jeux.games.adventure.ground import WELL_WILLPOWER, may_fit
from jeux.games.adventure.hours import NORMAL_HOURS
from jeux.games.adventure.items import Slot, overflow, slot_of, values_of
from jeux.games.adventure.moves import Buy, Drop, EatHerb, EmptyWell, EndDay, FreeAction, Move, PickUp, Trade
from jeux.games.adventure.state import MOST_STRENGTH, MOST_WILLPOWER, Adventure, Hero, Lying
from jeux.games.adventure.story import objectives
from jeux.games.adventure.world import CASTLE, Goal, Item, Power, Ware

_FAINT = 3
_WORTH_A_WELL = 9
_STRAY = 1


def free_action(adventure: Adventure, atlas: Atlas) -> FreeAction | None:
    for seat, hero in enumerate(adventure.heroes):
        if not hero.resting:
            for move in _free_actions(adventure, atlas, seat, hero):
                return move
    return None


def _free_actions(adventure: Adventure, atlas: Atlas, seat: int, hero: Hero) -> Iterator[FreeAction]:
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


def _shopping(adventure: Adventure, atlas: Atlas, seat: int, hero: Hero) -> Iterator[FreeAction]:
    """Friends on the same space chip in, if together they can pay for a point of strength."""
    if not (hero.coins or hero.items):
        return
    price, gems = atlas.prices(adventure, hero, hero.space), values_of(hero, Ware.GEM)
    lenders = [
        other
        for other, friend in enumerate(adventure.heroes)
        if other != seat and friend.space == hero.space and friend.coins and not friend.resting
    ]
    for ware in (ware for ware in _wishes(adventure, hero) if ware in price and adventure.stock.get(ware, 1)):
        paying = () if ware is Ware.POTION else tuple(gems[-1:])
        lack = price[ware] - hero.coins - sum(paying)
        if ware is not Ware.STRENGTH and not _has_room(hero, Item(ware)):
            continue
        if lack <= 0:
            yield Buy(seat, (ware,), paying)
        elif ware is Ware.STRENGTH and lack <= sum(adventure.heroes[other].coins for other in lenders):
            yield Trade(lenders[0], seat, coins=min(lack, adventure.heroes[lenders[0]].coins))


def _wishes(adventure: Adventure, hero: Hero) -> Iterator[Ware]:
    """Coins are saved for what lasts, until the last day."""
    yield Ware.POTION
    if hero.strength < MOST_STRENGTH:
        yield Ware.STRENGTH
    if hero.has(Power.WARDEN) or hero.has(Power.CARTER):
        yield Ware.HELMET
    if adventure.day == adventure.world.quest.days:
        yield from (Ware.SHIELD, Ware.FLASK)


def _can_buy_strength(council: Council, hero: Hero) -> bool:
    for space in council.adventure.world.quest.merchants[:1] if hero.strength < MOST_STRENGTH else ():
        if price := council.atlas.prices(council.adventure, hero, space).get(Ware.STRENGTH):
            return hero.coins + sum(values_of(hero, Ware.GEM)) >= price
    return False


def _places(council: Council) -> Iterator[int]:
    """Where the hero whose turn it is has something to gain, the best first."""
    adventure, hero = council.adventure, council.adventure.hero
    if _can_buy_strength(council, hero):
        yield from adventure.world.quest.merchants
    yield from (each.space for each in adventure.lying if _is_worth_taking(adventure, hero, each))
    yield from sorted(adventure.full_wells) if hero.willpower <= _WORTH_A_WELL else ()


def stopover(council: Council, path: Path, spare: int) -> Path:
    """That path or, with hours to spare, one to something to gain that is at most a step out of the way."""
    adventure = council.adventure
    paths, most = council.paths(adventure.hero.space), len(path) + (spare > 2)
    for space in _places(council) if spare > 1 else ():
        if (first := paths.get(space)) and len(first) + len(council.paths(space)[path[-1]]) <= most:
            return first[: walking_range(adventure.hero, False)] or path
    return path


def _tomorrows_hunts(council: Council) -> list[int]:
    """Where the creatures will stand, first those that an objective names."""
    hunted = [job.space for job in council.jobs if job.work is Work.HUNT]
    hunted.sort(key=lambda space: council.adventure.creatures[space].species.key not in council.outlook.named)
    return [council.outlook.tomorrow[space] for space in hunted]


def chore(council: Council) -> Move:
    """No overtime, and nothing that would leave the hero far from where tomorrow's first hunt will be."""
    adventure, hero = council.adventure, council.adventure.hero
    if council.outlook.nights == 1:
        return EndDay()
    paths, reach = council.paths(hero.space), max(NORMAL_HOURS - hero.hours, 0) + hero.steps
    post = next((space for space in _tomorrows_hunts(council) if space != CASTLE and space in paths), hero.space)
    onwards = council.paths(post)
    for places in (_places(council), adventure.fog):
        near = [
            path
            for space in places
            if (path := paths.get(space)) and len(path) + max(len(onwards[space]) - _STRAY, 0) <= reach
        ]
        if near:
            return walk(hero, min(near, key=len))
    return walk(hero, path) if (path := paths[post][:reach]) else EndDay()
