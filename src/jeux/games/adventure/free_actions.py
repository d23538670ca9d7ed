"""A free action takes no hour and no turn: drinking, picking up and dropping, using an item, buying and trading.

Any hero who is up may take them, between two actions or in a fight's pause (A63, A64).
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, product

from jeux.core.messages import msg
from jeux.games.adventure.items import (
    READY_BIRD,
    TIRED_BIRD,
    Slot,
    give,
    handfuls,
    item_name,
    lacking,
    lay,
    overflow,
    slot_of,
    tell_use,
    values_of,
    with_items,
    without_items,
)
from jeux.games.adventure.moves import (
    Buy,
    Drop,
    EatHerb,
    EmptyWell,
    FreeAction,
    PickUp,
    RevealItem,
    Spy,
    Trade,
    UseStoryItem,
)
from jeux.games.adventure.state import (
    MOST_STRENGTH,
    MOST_WILLPOWER,
    Adventure,
    Ask,
    Do,
    Hero,
    Lying,
    NewsTone,
    Task,
    awake,
    change_sheet,
    expect,
    refusal,
    without,
)
from jeux.games.adventure.walking import shortest_paths, turn_up_fog
from jeux.games.adventure.world import Item, Power, Ware
from jeux.games.journal import IllegalMoveError

WELL_WILLPOWER = 3
OPEN_TO_FREE_ACTIONS = (Ask.TURN, Ask.PAUSE)


def legal_free_actions(adventure: Adventure) -> Iterator[FreeAction]:
    """Lists the free actions worth offering now, clockwise from the hero whose turn it is."""
    for seat in adventure.clockwise(adventure.turn) if adventure.question.kind in OPEN_TO_FREE_ACTIONS else ():
        if not adventure.heroes[seat].resting:
            for listed in (_gains, _purchases, _trades, _drops):
                yield from listed(adventure, seat)


def _gains(adventure: Adventure, seat: int) -> Iterator[FreeAction]:
    """Lists the wells, herbs, finds, spyglass and story items that would bring the hero something."""
    hero = adventure.heroes[seat]
    if hero.willpower < MOST_WILLPOWER:
        if hero.space in adventure.full_wells:
            yield EmptyWell(seat)
        yield from (EatHerb(seat, value) for value in values_of(hero, Ware.HERB))
    for lying in (each for each in adventure.lying if each.space == hero.space):
        if may_fit(adventure, hero, lying):
            yield PickUp(seat, lying.item if lying.face_up else None)
    if hero.space in adventure.coins:
        yield PickUp(seat, coins=adventure.coins[hero.space])
    if hero.carries(Ware.SPYGLASS) and _sees_something(adventure, seat):
        yield Spy(seat)
    yield from _story_uses(adventure, seat)


def _drops(adventure: Adventure, seat: int) -> Iterator[Drop]:
    hero = adventure.heroes[seat]
    yield from (Drop(seat, item) for item in hero.items)
    yield from (Drop(seat, coins=coins) for coins in range(1, hero.coins + 1))


# Wells, and what lies on the hero's space (A65, A66)


def empty_well(adventure: Adventure, move: EmptyWell) -> Adventure:
    """Gives a hero the willpower of the full well on their space."""
    hero = adventure.heroes[move.seat]
    if hero.space not in adventure.full_wells:
        raise refusal(adventure, "A65", msg("There is no full well where {name} stands.", name=hero.name))
    said = msg("{name} drinks: the well of space {space} is empty.", name=hero.name, space=hero.space)
    adventure = adventure._replace(full_wells=adventure.full_wells - {hero.space}).telling(said, NewsTone.TABLE)
    return change_sheet(adventure, move.seat, willpower=WELL_WILLPOWER)


def pick_up(adventure: Adventure, move: PickUp) -> Adventure:
    """Gives a hero an item or coins from their space. An item that nobody has seen is asked for first."""
    space = adventure.heroes[move.seat].space
    here = [each for each in adventure.lying if each.space == space]
    found = next((each for each in here if (each.item == move.item if each.face_up else not move.item)), None)
    wants_an_item = move.item or not move.coins
    if (wants_an_item and not found) or not 0 <= move.coins <= adventure.coins.get(space, 0):
        raise refusal(adventure, "A66", msg("That is not on space {space}.", space=space))
    adventure = _move_coins(adventure, move.seat, move.coins)
    if not (found and wants_an_item):
        return adventure
    if not may_fit(adventure, hero := adventure.heroes[move.seat], found):
        raise refusal(adventure, "A72", msg("{name} has no slot for it.", name=hero.name))
    if found.item is None:
        return adventure.then(Task(Ask.ITEM, move.seat, space), Task(Do.FINISH_PICKING_UP, move.seat))
    return _take(adventure, move.seat, found)


def finish_picking_up(adventure: Adventure, task: Task) -> Adventure:
    """Takes the item that was just turned up. With no slot for it, it stays on the space, face up."""
    return _take(adventure, task.seat, adventure.lying[-1])


def reveal_item(adventure: Adventure, move: RevealItem) -> Adventure:
    """Learns which item lay face down on the space in question."""
    space = expect(adventure, Ask.ITEM, "A66").number
    if move.item not in adventure.unseen_items:
        raise refusal(adventure, "A5", msg("No such token is still face down."))
    adventure = adventure.answered()._replace(unseen_items=without(adventure.unseen_items, move.item))
    return _turn_up_item(adventure, Lying(space), move.item)


def drop(adventure: Adventure, move: Drop) -> Adventure:
    """Lays a hero's item or coins on their space."""
    hero = adventure.heroes[move.seat]
    if not (move.item or move.coins) or not 0 <= move.coins <= hero.coins:
        raise refusal(adventure, "A66", msg("{name} does not have that to put down.", name=hero.name))
    if move.item:
        adventure = adventure.with_hero(move.seat, without_items(adventure.world, hero, [move.item], "A66"))
        adventure = lay(adventure, move.item, hero.space)
    return _move_coins(adventure, move.seat, -move.coins)


def may_fit(adventure: Adventure, hero: Hero, lying: Lying) -> bool:
    """Tells whether the hero could have a slot for an item. An unseen one may be any of those still hidden."""
    return any(not overflow((*hero.items, item)) for item in ([lying.item] if lying.item else adventure.unseen_items))


def _take(adventure: Adventure, seat: int, lying: Lying) -> Adventure:
    assert lying.item
    return give(adventure._replace(lying=without(adventure.lying, lying)), seat, lying.item)


def _move_coins(adventure: Adventure, seat: int, taken: int) -> Adventure:
    space = adventure.heroes[seat].space
    coins = {**adventure.coins, space: adventure.coins.get(space, 0) - taken}
    return change_sheet(
        adventure._replace(coins={at: count for at, count in coins.items() if count}), seat, coins=taken
    )


def _turn_up_item(adventure: Adventure, hidden: Lying, item: Item) -> Adventure:
    """Shows a face-down item, and puts it last in `lying`, where `finish_picking_up` finds it."""
    lying = (*without(adventure.lying, hidden), Lying(hidden.space, item, face_up=True))
    said = msg("On space {space}: {what}.", space=hidden.space, what=item_name(adventure.world, item))
    return adventure._replace(lying=lying).telling(said)


# The spyglass, herbs and story items (A82, A88, A92)


def spy(adventure: Adventure, move: Spy) -> Adventure:
    """Turns up every token and item on the adjacent spaces, and asks for those that nobody has seen."""
    hero = adventure.heroes[move.seat]
    if not hero.carries(Ware.SPYGLASS):
        raise lacking(adventure.world, hero, Item(Ware.SPYGLASS), "A82")
    adventure, unseen = adventure.telling(msg("{name} looks through the spyglass.", name=hero.name)), []
    for space in sorted(adventure.adjacent(hero.space)):
        if (fog := adventure.fog.get(space)) and not fog.face_up:
            adventure = turn_up_fog(adventure, space, fog.token) if fog.token else adventure
            unseen += [] if fog.token else [Task(Ask.FOG, move.seat, space)]
        for hidden in [each for each in adventure.lying if each.space == space and not each.face_up]:
            adventure = _turn_up_item(adventure, hidden, hidden.item) if hidden.item else adventure
            unseen += [] if hidden.item else [Task(Ask.ITEM, move.seat, space)]
    return adventure.then(*unseen)


def eat_herb(adventure: Adventure, move: EatHerb) -> Adventure:
    """Spends a herb, which gives its value in willpower."""
    hero = without_items(adventure.world, adventure.heroes[move.seat], [Item(Ware.HERB, move.value)], "A88")
    adventure = tell_use(adventure, move.seat, hero, msg("the herb {value}", value=move.value))
    return change_sheet(adventure, move.seat, willpower=move.value)


def use_story_item(adventure: Adventure, move: UseStoryItem) -> Adventure:
    """Spends a story item, which weakens the creature on the hero's space for good."""
    hero, item = adventure.heroes[move.seat], Item(Ware.STORY, key=move.key)
    if move not in _story_uses(adventure, move.seat):
        raise refusal(adventure, "A92", msg("{name} cannot use that item here.", name=hero.name))
    article, creature = adventure.world.article(item), adventure.creatures[hero.space]
    creature = creature._replace(weakened=creature.weakened + article.weakens)
    said = msg(
        "{name} uses: {item}. The strength of {creature} falls to {strength}, for good.",
        name=hero.name,
        item=article.name,
        creature=creature.species.name,
        strength=creature.strength,
    )
    adventure = adventure.with_hero(move.seat, without_items(adventure.world, hero, [item], "A92"))
    return adventure._replace(creatures={**adventure.creatures, hero.space: creature}).telling(said, NewsTone.TABLE)


def _sees_something(adventure: Adventure, seat: int) -> bool:
    near = adventure.adjacent(adventure.heroes[seat].space)
    hidden = [space for space, fog in adventure.fog.items() if not fog.face_up]
    return any(space in near for space in hidden + [each.space for each in adventure.lying if not each.face_up])


def _story_uses(adventure: Adventure, seat: int) -> list[UseStoryItem]:
    hero = adventure.heroes[seat]
    usable = (item for item in hero.items if item.ware is Ware.STORY and adventure.world.article(item).weakens)
    return [UseStoryItem(seat, item.key) for item in usable if hero.space in adventure.creatures]


# Merchants and the potion seller (A43, A68, A69, A87)


def buy(adventure: Adventure, move: Buy) -> Adventure:
    """Sells a hero items or strength points, for gems and coins."""
    world, hero = adventure.world, adventure.heroes[move.seat]
    rule = "A69" if Ware.POTION in move.wares else "A68"
    if not move.wares or not set(move.wares) <= prices(adventure, hero).keys():
        raise refusal(adventure, rule, msg("Nobody sells that where {name} stands.", name=hero.name))
    if move.gems and set(move.wares) == {Ware.POTION}:
        raise IllegalMoveError("A87", msg("The potion seller takes no gems."), msg("Pay with coins."))
    if not _in_stock(adventure, move.wares):
        raise refusal(adventure, rule, msg("There is none left in stock."))
    gems = [Item(Ware.GEM, value) for value in move.gems]
    hero = with_items(without_items(world, hero, gems, "A87"), _items(move.wares))
    if (due := coins_due(adventure, move)) > hero.coins:
        cause = msg("{name} does not have so many coins.", name=hero.name)
        raise IllegalMoveError(rule, cause, msg("Coins to pay: {due}.", due=due))
    said = msg("{name} buys: {items}.", name=hero.name, items=tuple(world.articles[ware].name for ware in move.wares))
    stock = {ware: left - move.wares.count(ware) for ware, left in adventure.stock.items()}
    adventure = adventure._replace(stock=stock).with_hero(move.seat, hero).telling(said, NewsTone.TABLE)
    if gems:
        adventure = adventure.telling(msg("Give the merchant these gems: {values}.", values=move.gems), NewsTone.TABLE)
    return change_sheet(adventure, move.seat, coins=-due, strength=move.wares.count(Ware.STRENGTH))


def prices(adventure: Adventure, hero: Hero) -> dict[Ware, int]:
    """Returns what the hero would pay for each ware that is sold on their space, in stock or not."""
    world = adventure.world
    listed: dict[Ware, int] = {}
    if hero.space in world.quest.merchants:
        articles = {ware: world.articles[ware] for ware in Ware if ware in world.articles and ware is not Ware.POTION}
        listed = {ware: article.price for ware, article in articles.items() if article.price is not None}
    if hero.space == adventure.seller:
        listed[Ware.POTION] = world.by_heroes[len(adventure.heroes)].potion_price
    return {ware: max(price - hero.has(Power.ARCHER), 1) for ware, price in listed.items()}


def coins_due(adventure: Adventure, move: Buy) -> int:
    """Returns the coins that a purchase costs. Gems give no change, and pay for no potion."""
    return _due(prices(adventure, adventure.heroes[move.seat]), move)


def _purchases(adventure: Adventure, seat: int) -> Iterator[Buy]:
    """Lists purchases of one thing or, so as not to waste a gem, of two. Any larger one is just as legal."""
    hero = adventure.heroes[seat]
    price = prices(adventure, hero)
    singles: list[tuple[Ware, ...]] = [(ware,) for ware in price]
    for gems in handfuls(hero, Ware.GEM):
        for wares in singles + (list(combinations_with_replacement(price, 2)) if gems else []):
            move = Buy(seat, wares, gems)
            costs = [price[ware] for ware in wares]
            wasteful = gems and (Ware.POTION in wares or sum(gems[1:]) >= sum(costs))
            if wasteful or (len(wares) > 1 and sum(gems) <= min(costs)) or _due(price, move) > hero.coins:
                continue
            is_of_use = hero.strength + wares.count(Ware.STRENGTH) <= MOST_STRENGTH
            if is_of_use and _in_stock(adventure, wares) and not overflow((*hero.items, *_items(wares))):
                yield move


def _due(price: dict[Ware, int], move: Buy) -> int:
    potions = sum(price[ware] for ware in move.wares if ware is Ware.POTION)
    return potions + max(sum(price[ware] for ware in move.wares) - potions - sum(move.gems), 0)


def _items(wares: tuple[Ware, ...]) -> list[Item]:
    return [Item(ware) for ware in wares if ware is not Ware.STRENGTH]


def _in_stock(adventure: Adventure, wares: tuple[Ware, ...]) -> bool:
    return all(count <= adventure.stock.get(ware, count) for ware, count in Counter(wares).items())


# Trades, on one space or by messenger bird (A67, A83 to A85)


def trade(adventure: Adventure, move: Trade) -> Adventure:
    """Passes items and coins between two heroes, by messenger bird if they are apart."""
    one, other = adventure.heroes[move.seat], awake(adventure, move.other)
    if move.seat == move.other or not (move.gives or move.takes or move.coins):
        raise refusal(adventure, "A67", msg("A trade takes two heroes, and something to give."))
    if not -other.coins <= move.coins <= one.coins:
        raise refusal(
            adventure, "A67", msg("{name} does not have so many coins.", name=(one if move.coins > 0 else other).name)
        )
    if one.space != other.space:
        adventure = _send_bird(adventure, move)
    for seat, gives, takes in ((move.seat, move.gives, move.takes), (move.other, move.takes, move.gives)):
        hero = with_items(without_items(adventure.world, adventure.heroes[seat], gives, "A67"), takes)
        adventure = adventure.with_hero(seat, hero)
        if takes:
            names = tuple(item_name(adventure.world, item) for item in takes)
            adventure = adventure.telling(msg("{name} takes: {item}.", name=hero.name, item=names), NewsTone.TABLE)
    return change_sheet(change_sheet(adventure, move.seat, coins=-move.coins), move.other, coins=move.coins)


def _send_bird(adventure: Adventure, move: Trade) -> Adventure:
    pair = {seat: adventure.heroes[seat] for seat in (move.seat, move.other)}
    carrier = next((seat for seat, hero in pair.items() if READY_BIRD in hero.items), None)
    meet = msg("Meet on one space to trade.")
    if carrier is None and any(TIRED_BIRD in hero.items for hero in pair.values()):
        raise IllegalMoveError("A84", msg("The messenger bird is tired until sunrise."), meet)
    if carrier is None:
        raise IllegalMoveError("A67", msg("These heroes are not on the same space."), meet)
    if any(slot_of(item.ware) is Slot.LARGE for item in move.gives + move.takes):
        raise IllegalMoveError("A83", msg("The messenger bird cannot carry a large item."), meet)
    if not _is_open(adventure, move.seat, move.other):
        raise IllegalMoveError("A85", msg("Rubble closes every way between these heroes."), msg("Clear it first."))
    hero = pair[carrier]
    adventure = adventure.with_hero(carrier, hero._replace(items=(*without(hero.items, READY_BIRD), TIRED_BIRD)))
    return adventure.telling(msg("The messenger bird flies, and is now tired."), NewsTone.TABLE)


def _is_open(adventure: Adventure, seat: int, other: int) -> bool:
    """Tells whether a path free of rubble joins two heroes."""
    return adventure.heroes[other].space in shortest_paths(adventure, adventure.heroes[seat].space)


def _trades(adventure: Adventure, seat: int) -> Iterator[Trade]:
    """Lists gifts of coins or of one item, and swaps of one item for another. Any larger trade is just as legal.

    On one space these add up to any trade. The bird flies only once, so it is also offered one item for coins, and
    gifts of several items.
    """
    one = adventure.heroes[seat]
    for partner in _partners(adventure, seat):
        other = adventure.heroes[partner]
        yield from (Trade(seat, partner, coins=coins) for coins in range(1, one.coins + 1))
        mine, theirs = (
            [item for item in hero.items if one.space == other.space or slot_of(item.ware) is not Slot.LARGE]
            for hero in (one, other)
        )
        yield from (Trade(seat, partner, (item,)) for item in mine if not overflow((*other.items, item)))
        if one.space != other.space:
            for parcel in _parcels(mine, other):
                prices = range(1, other.coins + 1) if len(parcel) == 1 else [0]
                yield from (Trade(seat, partner, parcel, coins=-price) for price in prices)
        for given, taken in product(mine, theirs) if seat < partner else ():
            if given != taken and _can_swap(one, given, taken) and _can_swap(other, taken, given):
                yield Trade(seat, partner, (given,), (taken,))


def _partners(adventure: Adventure, seat: int) -> Iterator[int]:
    one = adventure.heroes[seat]
    for other, hero in enumerate(adventure.heroes):
        by_bird = READY_BIRD in one.items + hero.items and _is_open(adventure, seat, other)
        if other != seat and not hero.resting and (hero.space == one.space or by_bird):
            yield other


def _can_swap(hero: Hero, given: Item, taken: Item) -> bool:
    return not overflow((*without(hero.items, given), taken))


def _parcels(items: list[Item], to: Hero) -> Iterator[tuple[Item, ...]]:
    for count in range(1, len(items) + 1):
        yield from (parcel for parcel in combinations(sorted(items), count) if not overflow((*to.items, *parcel)))
