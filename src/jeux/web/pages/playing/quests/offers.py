"""The legal moves as buttons: those that lead somewhere are on the map, and the others in a menu beside it."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flask import abort

from jeux.core.messages import Message, msg
from jeux.games.adventure.days import overtime_cost
from jeux.games.adventure.dice import dice_to_roll
from jeux.games.adventure.menus import Entry, menu, worth_offering
from jeux.games.adventure.moves import Attack, Dig, Drop, FreeAction, Lead, Move, Roll, Stay, Trade, Walk
from jeux.games.adventure.record import write_move
from jeux.games.adventure.state import Adventure, Ask
from jeux.games.adventure.walking import leading_hours, paid_steps, ways_along
from jeux.web.pages.playing.quests.looks import Look

_MOST_UNFOLDED = 4


class Press(NamedTuple):
    """A button's name and value: it plays a move, or else opens a look."""

    name: str
    value: str


class Spot(NamedTuple):
    """A space that is lit. A target can be fought on or cleared; one that cannot be walked to has no `route`."""

    space: int
    press: Press
    route: tuple[int, ...] = ()
    hours: int = 0
    willpower: int = 0
    needs_an_item: bool = False
    is_target: bool = False


class Offer(NamedTuple):
    """`trail` is the labels that led to this menu. Each of its `buttons` has a move, or else opens another menu."""

    trail: list[Message]
    buttons: list[tuple[Entry, Press]]
    spots: list[Spot]
    allies: list[str]


def playing(adventure: Adventure, move: Move) -> Press:
    return Press("play", json.dumps(write_move(move, [hero.role.power for hero in adventure.heroes])))


def offer(adventure: Adventure, look: Look) -> Offer:
    legal = worth_offering(adventure)
    if adventure.question.kind is not Ask.TURN:
        return Offer(*_menu(adventure, legal, look), [], [])
    if look.path is not None:
        if not set(look.path) <= set(adventure.world.board.spaces):
            abort(400)
        ways = list(ways_along(adventure, look.path)) if look.path else []
        return Offer(*_menu(adventure, ways, look), list(_next_steps(adventure, look.path)), [])
    leads = [move for move in legal if isinstance(move, Lead)]
    if look.ally:
        return Offer([], [], _spots(adventure, [move for move in leads if move.ally == look.ally]), [])
    placed = [move for move in legal if isinstance(move, Walk | Attack | Dig)]
    listed: Sequence[Move] = [move for move in legal if not isinstance(move, Walk | Lead)]
    if look.space is not None:
        listed = [move for move in placed if _space_of(move) == look.space]
    allies = list(dict.fromkeys(move.ally for move in leads))
    return Offer(*_menu(adventure, listed, look), _spots(adventure, placed), allies)


def dice_pad(adventure: Adventure, look: Look) -> list[dict[int, Press]]:
    """For each die, what each of its faces does. The last die plays the roll."""
    dice = dice_to_roll(adventure)

    def press(face: int) -> Press:
        faces = (*look.faces, face)
        return playing(adventure, Roll(faces)) if len(faces) >= len(dice) else Press("look", look.written(faces=faces))

    return [{face: press(face) for face in die} for die in dice]


def is_minor(entry: Entry) -> bool:
    """Giving and putting down are nearly always legal, and seldom wanted."""
    return isinstance(entry.move, Trade | Drop) if entry.move else all(map(is_minor, entry.entries))


def _entries(adventure: Adventure, moves: Sequence[Move]) -> tuple[Entry, ...]:
    """What would crowd the menu is folded, so that the rest reads from afar."""
    everyone = len(adventure.fight.fighters) if adventure.fight else 0
    partial: list[Move] = [move for move in moves if isinstance(move, Stay) and 0 < len(move.seats) < everyone]
    free: list[Move] = [move for move in moves if isinstance(move, FreeAction)]
    folded = {*partial, *free}
    entries = menu(adventure, [move for move in moves if move not in folded])
    for label, some in ((msg("Only some go on"), partial), (msg("Free actions"), free)):
        inner = menu(adventure, some)
        entries += inner if len(inner) <= _MOST_UNFOLDED else (Entry(label, None, inner, None),)
    return tuple(sorted(entries, key=is_minor))


def _menu(adventure: Adventure, moves: Sequence[Move], look: Look) -> tuple[list[Message], list[tuple[Entry, Press]]]:
    entries, trail = _entries(adventure, moves), []
    if len(entries) == 1 and entries[0].entries:
        trail, entries = [entries[0].label], entries[0].entries
    for rank in look.opened:
        entry = entries[rank] if rank in range(len(entries)) else abort(400)
        trail, entries = [*trail, entry.label], entry.entries
    return trail, [
        (
            each,
            playing(adventure, each.move) if each.move else Press("look", look.written(opened=(*look.opened, rank))),
        )
        for rank, each in enumerate(entries)
    ]


def _space_of(move: Walk | Lead | Attack | Dig) -> int:
    return move.path[-1] if isinstance(move, Walk | Lead) else move.space


def _spots(adventure: Adventure, moves: Sequence[Walk | Lead | Attack | Dig]) -> list[Spot]:
    """A click plays the space's move if it has only one."""
    spots = []
    for space in sorted(set(map(_space_of, moves))):
        here = [move for move in moves if _space_of(move) == space]
        press = playing(adventure, here[0]) if len(here) == 1 else Press("look", Look(space=space).written())
        way = next((move for move in here if isinstance(move, Walk | Lead)), None)
        spot = _priced(adventure, way, press) if way else Spot(space, press)
        spots.append(spot._replace(is_target=any(isinstance(move, Attack | Dig) for move in here)))
    return spots


def _next_steps(adventure: Adventure, path: tuple[int, ...]) -> Iterator[Spot]:
    for space in adventure.adjacent(path[-1] if path else adventure.hero.space):
        longer = (*path, space)
        if space not in adventure.rubble and (way := next(ways_along(adventure, longer), None)):
            yield _priced(adventure, way, Press("look", Look(path=longer).written()))


def _priced(adventure: Adventure, way: Walk | Lead, press: Press) -> Spot:
    if isinstance(way, Lead):
        start, hours, needs_an_item = adventure.allies[way.ally], leading_hours(way), False
    else:
        start, hours, needs_an_item = adventure.hero.space, paid_steps(way), bool(way.flask or way.herbs)
    return Spot(way.path[-1], press, (start, *way.path), hours, overtime_cost(adventure.hero, hours), needs_an_item)
