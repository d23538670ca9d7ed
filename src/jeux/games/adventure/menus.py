"""The legal moves as a menu with sub-menus, for the prompts and the page alike."""

from collections.abc import Iterable
from typing import NamedTuple

from jeux.core.messages import Message, msg
from jeux.games.adventure import moves
from jeux.games.adventure.move_labels import Labels, labels_of
from jeux.games.adventure.moves import Move
from jeux.games.adventure.refusals import the_fight
from jeux.games.adventure.rules import legal_moves
from jeux.games.adventure.state import Adventure, Ask


class Entry(NamedTuple):
    """It has a `move`, or else at least two `entries`. `space` is where all its moves lead, if they agree."""

    label: Message
    move: Move | None
    entries: tuple["Entry", ...]
    space: int | None


def menu(adventure: Adventure, among: Iterable[Move] | None = None) -> tuple[Entry, ...]:
    """Of those moves, or of all that are legal. Dice and earnings are typed, and not chosen."""
    return _entries(
        [(labels_of(adventure, move), move) for move in (legal_moves(adventure) if among is None else among)]
    )


def worth_offering(adventure: Adventure) -> list[Move]:
    """The legal moves, but that a lone fighter takes the reward in one go."""
    legal, task = legal_moves(adventure), adventure.question
    if task.kind is Ask.SHARES and len(the_fight(adventure).fighters) == 1:
        return [move for move in legal if isinstance(move, moves.Share) and move.coins + move.willpower == task.number]
    return legal


def _entries(labelled: list[tuple[Labels, Move]]) -> tuple[Entry, ...]:
    groups: dict[str, list[tuple[Labels, Move]]] = {}
    for labels, move in labelled:
        groups.setdefault(repr(labels[0]), []).append((labels, move))
    return tuple(map(_entry, groups.values()))


def _entry(group: list[tuple[Labels, Move]]) -> Entry:
    """A sub-menu of one is joined to its entry, so that nobody is asked for nothing."""
    (label, *rest), move = group[0]
    if not rest:
        return Entry(label, move, (), _space(move))
    entries = _entries([(labels[1:], move) for labels, move in group])
    if len(entries) == 1:
        return entries[0]._replace(label=msg("{first} · {second}", first=label, second=entries[0].label))
    spaces = {entry.space for entry in entries}
    return Entry(label, None, entries, spaces.pop() if len(spaces) == 1 else None)


def _space(move: Move) -> int | None:
    if isinstance(move, moves.Walk | moves.Lead):
        return move.path[-1]
    return move.space if isinstance(move, moves.Attack | moves.Dig) else None
