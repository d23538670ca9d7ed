"""The legal moves become a menu with sub-menus, in a child's words, for the prompts and the page alike."""

from collections.abc import Iterable
from typing import NamedTuple

from jeux.core.messages import Argument, Message, msg, plural
from jeux.games.adventure import moves
from jeux.games.adventure.days import overtime_cost
from jeux.games.adventure.dice import best_sum, dice_score, faces_of, opposite, throw_of
from jeux.games.adventure.free_actions import coins_due
from jeux.games.adventure.items import item_name
from jeux.games.adventure.moves import Chance, FreeAction, InAFight, Move
from jeux.games.adventure.rules import legal_moves
from jeux.games.adventure.state import Adventure, Ask, Die, Do, the_fight
from jeux.games.adventure.walking import leading_hours, paid_steps, shortest_paths

_Labels = tuple[Message, ...]
"""These labels lead to a move: an entry of the menu, then one of its sub-menu, and so on."""

_DECLINING: dict[Ask | Do, Message] = {
    Ask.BOW: msg("Fight without the bow"),
    Ask.MOON_DIE: msg("Roll ordinary dice"),
    Ask.FLIP: msg("Flip nothing"),
    Ask.SHOOT_AGAIN: msg("Keep this die"),
    Ask.BOOSTS: msg("Use nothing more"),
    Ask.SPENDING: msg("Use nothing more"),
}


class MenuEntry(NamedTuple):
    """An entry is a line of a menu. It has a `move`, or else a sub-menu of two `entries` or more.

    `space` is where all its moves lead, if they agree.
    """

    label: Message
    move: Move | None
    entries: tuple["MenuEntry", ...]
    space: int | None


def menu(adventure: Adventure, among: Iterable[Move] | None = None) -> tuple[MenuEntry, ...]:
    """Returns the menu of those moves, or of all that are legal. Dice and earnings are typed, not chosen."""
    return _entries(
        [(_labels_of(adventure, move), move) for move in (legal_moves(adventure) if among is None else among)]
    )


def worth_offering(adventure: Adventure) -> list[Move]:
    """Returns the legal moves, except that a lone fighter takes the reward in one go."""
    legal, task = legal_moves(adventure), adventure.question
    if task.kind is Ask.SHARES and len(the_fight(adventure).fighters) == 1:
        return [move for move in legal if isinstance(move, moves.Share) and move.coins + move.willpower == task.number]
    return legal


def _entries(labelled: list[tuple[_Labels, Move]]) -> tuple[MenuEntry, ...]:
    groups: dict[str, list[tuple[_Labels, Move]]] = {}
    for labels, move in labelled:
        groups.setdefault(repr(labels[0]), []).append((labels, move))
    return tuple(map(_entry, groups.values()))


def _entry(group: list[tuple[_Labels, Move]]) -> MenuEntry:
    """Makes the entry of moves that share a first label. A sub-menu of one line is joined to its entry."""
    (label, *rest), move = group[0]
    if not rest:
        return MenuEntry(label, move, (), _space(move))
    entries = _entries([(labels[1:], move) for labels, move in group])
    if len(entries) == 1:
        return entries[0]._replace(label=msg("{first} · {second}", first=label, second=entries[0].label))
    spaces = {entry.space for entry in entries}
    return MenuEntry(label, None, entries, spaces.pop() if len(spaces) == 1 else None)


def _space(move: Move) -> int | None:
    if isinstance(move, moves.Walk | moves.Lead):
        return move.path[-1]
    return move.space if isinstance(move, moves.Attack | moves.Dig) else None


# The labels of each move


def _labels_of(adventure: Adventure, move: Move) -> _Labels:
    if isinstance(move, FreeAction):
        return _free_action(adventure, move)
    if isinstance(move, InAFight):
        return _in_a_fight(adventure, move)
    if isinstance(move, Chance):
        return (msg("{text}", text=_found(adventure, move)),)
    if isinstance(move, moves.UseShield):
        return (msg("{name} uses half a shield", name=adventure.heroes[move.seat].name),)
    if isinstance(move, moves.Decline):
        return (_DECLINING.get(adventure.question.kind) or msg("Keep the shield for later"),)
    return _action(adventure, move)


def _action(adventure: Adventure, move: Move) -> _Labels:
    match move:
        case moves.Walk():
            return msg("Move"), _place(adventure, move.path[-1]), _way(adventure, move)
        case moves.Attack():
            name = adventure.creatures[move.space].species.name
            fight = msg("Fight {creature} (space {space})", creature=name, space=move.space)
            return fight, _party(adventure, move.companions)
        case moves.Dig():
            return msg("Clear the rubble (space {space})", space=move.space), _party(adventure, move.companions)
        case moves.Lead():
            to = msg(
                "{first} · {second}",
                first=_place(adventure, move.path[-1]),
                second=_cost(adventure, leading_hours(move)),
            )
            return msg("Lead {ally}", ally=adventure.world.allies[move.ally].name), to
        case moves.Pass():
            return msg("Wait"), _cost(adventure, 1)
        case moves.EndDay():
            return (msg("Go to sleep"),)
        case moves.Spend():
            return msg("Spend the tokens"), msg("for {price}", price=_bought(move))
    return (msg("no token"),)


def _bought(move: moves.Spend) -> _Labels:
    return (
        *([msg("{count} strength", count=move.strength)] if move.strength else []),
        *([plural("{count} free step", "{count} free steps", move.steps)] if move.steps else []),
        *([msg("{count} willpower", count=move.willpower)] if move.willpower else []),
    )


def _place(adventure: Adventure, space: int) -> Message:
    return msg("{space} {name}", space=space, name=adventure.world.board.spaces[space].name)


def _cost(adventure: Adventure, hours: int) -> Message:
    if willpower := overtime_cost(adventure.hero, hours):
        return msg("{hours} h and {willpower} willpower", hours=hours, willpower=willpower)
    return msg("{hours} h", hours=hours)


def _way(adventure: Adventure, move: moves.Walk) -> Message:
    """Says what a walk costs and uses, and whom it takes along."""
    parts: list[Argument] = [_cost(adventure, paid_steps(move))]
    parts += [plural("{count} half of a flask", "{count} halves of a flask", move.flask)] if move.flask else []
    parts += [msg("the herb {value}", value=value) for value in move.herbs]
    parts += [] if move.passenger is None else [msg("with {names}", names=adventure.heroes[move.passenger].name)]
    parts += [msg("the villager goes from {start} to {end}", start=each.start, end=each.end) for each in move.escorts]
    if move.escorts and move.path != shortest_paths(adventure, adventure.hero.space)[move.path[-1]]:
        parts.append(msg("by {route}", route=" → ".join(map(str, move.path))))
    return msg("{text}", text=tuple(parts))


def _party(adventure: Adventure, companions: tuple[int, ...]) -> Message:
    return msg("with {names}", names=_names(adventure, companions)) if companions else msg("with no help")


def _names(adventure: Adventure, seats: Iterable[int]) -> tuple[str, ...]:
    return tuple(adventure.heroes[seat].name for seat in seats)


def _coins(count: int) -> Message:
    return plural("{count} coin", "{count} coins", count)


def _free_action(adventure: Adventure, move: FreeAction) -> _Labels:
    world, name = adventure.world, adventure.heroes[move.seat].name
    match move:
        case moves.EmptyWell():
            return (msg("{name} drinks at the well", name=name),)
        case moves.EatHerb():
            return (msg("{name} takes the herb {value} as willpower", name=name, value=move.value),)
        case moves.Spy():
            return (msg("{name} looks through the spyglass", name=name),)
        case moves.UseStoryItem():
            return (msg("{name} uses: {item}", name=name, item=world.articles[move.key].name),)
        case moves.Buy():
            gems = tuple(msg("the gem {value}", value=value) for value in move.gems)
            due = coins_due(adventure, move)
            wares = msg("{text}", text=tuple(world.articles[ware].name for ware in move.wares))
            return (
                msg("{name} buys", name=name),
                wares,
                msg("for {price}", price=(*gems, *([_coins(due)] if due else []))),
            )
        case moves.Trade():
            between = msg("{name} to {other}", name=name, other=adventure.heroes[move.other].name)
            return msg("Give or swap"), between, *_traded(adventure, move)
    thing = item_name(world, move.item) if move.item else _coins(move.coins) if move.coins else msg("the hidden item")
    if isinstance(move, moves.PickUp):
        return msg("{name} picks up", name=name), msg("{text}", text=thing)
    return msg("Put something down"), msg("{text}", text=name), msg("{text}", text=thing)


def _traded(adventure: Adventure, move: moves.Trade) -> _Labels:
    if not move.gives:
        return msg("some coins"), _coins(move.coins)
    gives, takes = (tuple(item_name(adventure.world, item) for item in items) for items in (move.gives, move.takes))
    price = (*takes, *([_coins(-move.coins)] if move.coins else []))
    return msg("{text}", text=gives), msg("for {price}", price=price) if price else msg("as a gift")


def _in_a_fight(adventure: Adventure, move: InAFight) -> _Labels:
    match move:
        case moves.Flip():
            other = opposite(adventure.world, Die(move.face, move.moon)).face
            return (msg("Flip the {face} into a {other}", face=move.face, other=other),)
        case moves.UseHelmet() | moves.UsePotion() | moves.UseHerb():
            return (_boost(adventure, move),)
        case moves.Stay():
            return (_staying(adventure, move.seats),)
        case moves.Share():
            taken = [_coins(move.coins)] if move.coins else []
            taken += [msg("{count} willpower", count=move.willpower)] if move.willpower else []
            amount = plural("{count} point", "{count} points", move.coins + move.willpower)
            return msg("For {name}", name=adventure.heroes[move.seat].name), amount, msg("{text}", text=tuple(taken))
        case moves.Clear():
            return (msg("Remove {values}", values=move.values) if move.values else msg("Remove nothing"),)
        case moves.UseBow():
            return (msg("Shoot the bow"),)
    return (msg("Take the moon die") if isinstance(move, moves.UseMoonDie) else msg("Roll another die"),)


def _boost(adventure: Adventure, move: moves.UseHelmet | moves.UsePotion | moves.UseHerb) -> Message:
    throw = throw_of(adventure, move.seat)
    if isinstance(move, moves.UseHerb):
        item, gain = msg("the herb {value}", value=move.value), move.value
    elif isinstance(move, moves.UsePotion):
        item, gain = msg("half a potion"), dice_score(throw)
    else:
        item, gain = msg("the helmet"), best_sum(faces_of(throw)) - dice_score(throw)
    return msg("{name} uses {item}: + {gain}", name=adventure.heroes[move.seat].name, item=item, gain=gain)


def _staying(adventure: Adventure, seats: tuple[int, ...]) -> Message:
    if not seats:
        return msg("Leave the fight")
    if len(seats) == len(the_fight(adventure).fighters):
        return msg("Fight another round")
    return msg("Go on with only {names}", names=_names(adventure, seats))


def _found(adventure: Adventure, move: Chance) -> Argument:
    """Names what came up by chance: a token, a card, an item or the dice."""
    match move:
        case moves.RevealFog():
            return next(token.title for token in adventure.unseen_fog if token.key == move.key)
        case moves.DrawEvent():
            return next(f"{card.key} {card.title}" for card in adventure.deck if card.key == move.key)
        case moves.RevealItem():
            return item_name(adventure.world, move.item)
    return move.faces
