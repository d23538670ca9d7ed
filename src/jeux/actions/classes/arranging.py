"""This module edits a round's sheets by hand. Each edit takes a request whose lists are pinned, and returns another."""

from dataclasses import replace

from jeux.actions.classes.composing import Composition, RoundRequest
from jeux.classroom.choosing import Choice
from jeux.classroom.hands import Group
from jeux.core.problems import StaleError


def pinned(request: RoundRequest, composition: Composition) -> RoundRequest:
    """Returns the request that names each riddle of this composition, so that an edit changes no other."""
    return replace(request, lists={group: each.choice for group, each in composition.hands.items()})


def add_riddle(request: RoundRequest, group: Group, number: int, *, as_bonus: bool = False) -> RoundRequest:
    """Puts a riddle last among that group's riddles, or among its bonuses."""
    riddles, bonus = _list_with(request, group)
    added = Choice(riddles, (*bonus, number)) if as_bonus else Choice((*riddles, number), bonus)
    return request.with_list(group, added)


def remove_riddle(request: RoundRequest, group: Group, number: int) -> RoundRequest:
    """Takes a riddle off that group's sheet. No swap brings it back."""
    left = _list_with(request, group, number).swapped(number, None)
    return replace(request.with_list(group, left), without=(*request.without, number))


def move_riddle(request: RoundRequest, group: Group, number: int, to: int) -> RoundRequest:
    """Moves a riddle to the place of the riddle `to`. The last places stay those of the bonuses."""
    choice = _list_with(request, group, number, to)
    order = [each for each in choice.all if each != number]
    order.insert(choice.all.index(to), number)
    count = len(choice.riddles)
    return request.with_list(group, Choice(tuple(order[:count]), tuple(order[count:])))


def _list_with(request: RoundRequest, group: Group, *numbers: int) -> Choice:
    if group not in request.lists or not set(numbers) <= set(request.lists[group].all):
        raise StaleError
    return request.lists[group]
