"""A quest's legal moves become buttons: those that lead somewhere are on the map, and the others in a menu."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from flask import abort

from jeux.core.messages import Message, msg
from jeux.games.adventure.days import overtime_cost
from jeux.games.adventure.dice import dice_to_roll
from jeux.games.adventure.menus import MenuEntry, menu, worth_offering
from jeux.games.adventure.moves import Attack, Dig, Drop, FreeAction, Lead, Move, Roll, Stay, Trade, Walk
from jeux.games.adventure.record import write_move
from jeux.games.adventure.state import Adventure, Ask
from jeux.games.adventure.walking import leading_hours, paid_steps, ways_along

_MOST_UNFOLDED = 4


class View(NamedTuple):
    """A view is what a board has open. It is no move, so it travels in the buttons and is never saved.

    `scene` is which of the last step's is up; after the last of them, the pieces slide to their new places. `opened`
    leads down the menu: that of a `space` or a `path`, if any. `ally` is being led. `faces` are the real dice entered
    so far. With `riddles`, the morning takes the place of the map. `listed` is "news", to show them large, or "layout",
    for the place of every piece.
    """

    scene: int | None = None
    space: int | None = None
    path: tuple[int, ...] | None = None
    ally: str = ""
    opened: tuple[int, ...] = ()
    faces: tuple[int, ...] = ()
    riddles: bool = False
    listed: str = ""

    def written(self, **changes: Any) -> str:
        """Returns the value of a button that opens this view with these changes. By default it closes the scene."""
        return json.dumps(self._replace(scene=None)._replace(**changes))

    @classmethod
    def read(cls, written: str) -> "View":
        """Reads the value of a button. One that no button has is a bad request."""
        try:
            scene, space, path, ally, opened, faces, riddles, listed = json.loads(written)
            scene, space = (None if number is None else int(number) for number in (scene, space))
            path = None if path is None else _numbers(path)
            return cls(scene, space, path, str(ally), _numbers(opened), _numbers(faces), bool(riddles), str(listed))
        except (ValueError, TypeError, OverflowError):
            abort(400)


AFTER_A_MOVE = View(scene=0)


class Click(NamedTuple):
    """A button sends this name and value, which play a move or else open a view."""

    name: str
    value: str


class Spot(NamedTuple):
    """A spot is a lit space. A target can be fought on or cleared; one that cannot be walked to has no `route`."""

    space: int
    click: Click
    route: tuple[int, ...] = ()
    hours: int = 0
    willpower: int = 0
    needs_an_item: bool = False
    is_target: bool = False


class Choices(NamedTuple):
    """The players can click on these. `trail` is the labels that led to this menu, whose `buttons` play or open one."""

    trail: list[Message]
    buttons: list[tuple[MenuEntry, Click]]
    spots: list[Spot]
    allies: list[str]


def choices(adventure: Adventure, view: View) -> Choices:
    """Returns the menu and the lit spaces that this view shows."""
    legal = worth_offering(adventure)
    if adventure.question.kind is not Ask.TURN:
        return Choices(*_menu(adventure, legal, view), [], [])
    if view.path is not None:
        if not set(view.path) <= set(adventure.world.board.spaces):
            abort(400)
        ways = list(ways_along(adventure, view.path)) if view.path else []
        return Choices(*_menu(adventure, ways, view), list(_next_steps(adventure, view.path)), [])
    leads = [move for move in legal if isinstance(move, Lead)]
    if view.ally:
        return Choices([], [], _spots(adventure, [move for move in leads if move.ally == view.ally]), [])
    placed = [move for move in legal if isinstance(move, Walk | Attack | Dig)]
    listed: Sequence[Move] = [move for move in legal if not isinstance(move, Walk | Lead)]
    if view.space is not None:
        listed = [move for move in placed if _space_of(move) == view.space]
    allies = list(dict.fromkeys(move.ally for move in leads))
    return Choices(*_menu(adventure, listed, view), _spots(adventure, placed), allies)


def dice_pad(adventure: Adventure, view: View) -> list[dict[int, Click]]:
    """Returns, for each real die, what a click on each of its faces does. The last die plays the roll."""
    dice = dice_to_roll(adventure)

    def click(face: int) -> Click:
        faces = (*view.faces, face)
        return (
            click_to_play(adventure, Roll(faces))
            if len(faces) >= len(dice)
            else Click("view", view.written(faces=faces))
        )

    return [{face: click(face) for face in die} for die in dice]


def click_to_play(adventure: Adventure, move: Move) -> Click:
    """Returns the button that plays this move."""
    return Click("play", json.dumps(write_move(move, [hero.role.power for hero in adventure.heroes])))


def is_minor(entry: MenuEntry) -> bool:
    """Says whether it only gives or puts down, which is nearly always legal and seldom wanted."""
    return isinstance(entry.move, Trade | Drop) if entry.move else all(map(is_minor, entry.entries))


def _entries(adventure: Adventure, moves: Sequence[Move]) -> tuple[MenuEntry, ...]:
    """Makes the menu, and folds what would crowd it, so that the rest reads from afar."""
    everyone = len(adventure.fight.fighters) if adventure.fight else 0
    partial: list[Move] = [move for move in moves if isinstance(move, Stay) and 0 < len(move.seats) < everyone]
    free: list[Move] = [move for move in moves if isinstance(move, FreeAction)]
    folded = {*partial, *free}
    entries = menu(adventure, [move for move in moves if move not in folded])
    for label, some in ((msg("Only some go on"), partial), (msg("Free actions"), free)):
        inner = menu(adventure, some)
        entries += inner if len(inner) <= _MOST_UNFOLDED else (MenuEntry(label, None, inner, None),)
    return tuple(sorted(entries, key=is_minor))


def _menu(
    adventure: Adventure, moves: Sequence[Move], view: View
) -> tuple[list[Message], list[tuple[MenuEntry, Click]]]:
    entries, trail = _entries(adventure, moves), []
    if len(entries) == 1 and entries[0].entries:
        trail, entries = [entries[0].label], entries[0].entries
    for rank in view.opened:
        entry = entries[rank] if rank in range(len(entries)) else abort(400)
        trail, entries = [*trail, entry.label], entry.entries
    return trail, [
        (
            each,
            click_to_play(adventure, each.move)
            if each.move
            else Click("view", view.written(opened=(*view.opened, rank))),
        )
        for rank, each in enumerate(entries)
    ]


def _space_of(move: Walk | Lead | Attack | Dig) -> int:
    return move.path[-1] if isinstance(move, Walk | Lead) else move.space


def _spots(adventure: Adventure, moves: Sequence[Walk | Lead | Attack | Dig]) -> list[Spot]:
    """Lights the spaces that these moves lead to. A click plays a space's move if it has only one."""
    spots = []
    for space in sorted(set(map(_space_of, moves))):
        here = [move for move in moves if _space_of(move) == space]
        click = click_to_play(adventure, here[0]) if len(here) == 1 else Click("view", View(space=space).written())
        way = next((move for move in here if isinstance(move, Walk | Lead)), None)
        spot = _priced(adventure, way, click) if way else Spot(space, click)
        spots.append(spot._replace(is_target=any(isinstance(move, Attack | Dig) for move in here)))
    return spots


def _next_steps(adventure: Adventure, path: tuple[int, ...]) -> Iterator[Spot]:
    for space in adventure.adjacent(path[-1] if path else adventure.hero.space):
        longer = (*path, space)
        if space not in adventure.rubble and (way := next(ways_along(adventure, longer), None)):
            yield _priced(adventure, way, Click("view", View(path=longer).written()))


def _priced(adventure: Adventure, way: Walk | Lead, click: Click) -> Spot:
    if isinstance(way, Lead):
        start, hours, needs_an_item = adventure.allies[way.ally], leading_hours(way), False
    else:
        start, hours, needs_an_item = adventure.hero.space, paid_steps(way), bool(way.flask or way.herbs)
    return Spot(way.path[-1], click, (start, *way.path), hours, overtime_cost(adventure.hero, hours), needs_an_item)


def _numbers(written: Any) -> tuple[int, ...]:
    return tuple(map(int, written))
