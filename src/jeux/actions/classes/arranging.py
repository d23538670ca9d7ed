"""This module edits a round's sheets by hand. Each edit takes a request whose lists are pinned, and returns another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from jeux.actions.classes.composing import ComposedHand, Composition, RoundRequest, plan_round
from jeux.actions.classes.kit import plan_for_classes
from jeux.actions.classes.pupils import class_pupils
from jeux.classroom.choosing import Choice
from jeux.classroom.class_file import ClassFile
from jeux.classroom.hands import Group
from jeux.classroom.rounds import ClassRound
from jeux.core.messages import msg
from jeux.core.problems import InputError, StaleError


def with_other_classes(
    composition: Composition, files: Sequence[ClassFile], banks: Sequence[str | Path], request: RoundRequest
) -> Composition:
    """Adds to the first class's composition the hands that only the others get, and what their print would warn of."""
    try:
        _, *plans = plan_for_classes(plan_round(files[0], banks, request), files[1:], banks)
    except InputError as error:
        return replace(composition, warnings=(*composition.warnings, *error.problems))
    holders: dict[Group, list[ClassRound]] = defaultdict(list)
    for plan in plans:
        for hand in plan.round.hands.values():
            holders[hand.group].append(plan.round)
    hands = dict(composition.hands)
    for group in sorted(holders.keys() - hands.keys(), key=lambda group: group.order):
        hand = next(hand for hand in holders[group][0].hands.values() if hand.group == group)
        pupils = tuple(sheet.pupil for held in holders[group] for sheet in held.sheets if sheet.hand.group == group)
        reason = msg("This sheet is only for {classes}.", classes=tuple(held.class_name for held in holders[group]))
        hands[group] = ComposedHand(hand, pupils, reason, notes={}, news=(), fits=True)
    warnings = (*composition.warnings, *(warning for plan in plans for warning in plan.warnings))
    return replace(composition, hands=hands, warnings=tuple(dict.fromkeys(warnings)))


def class_with(files: Sequence[ClassFile], group: Group) -> ClassFile:
    """Returns the first class that has this group: when they print together, its past decides the group's riddles."""
    return next((file for file in files if group in map(Group.of, class_pupils(file))), files[0])


def pinned(request: RoundRequest, composition: Composition) -> RoundRequest:
    """Returns the request that names each riddle of this composition, so that an edit changes no other."""
    return replace(
        request, lists={**request.lists, **{group: each.choice for group, each in composition.hands.items()}}
    )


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
