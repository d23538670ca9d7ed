"""This module hands a round out: it numbers the hands, seats the pupils, and gives each one a sheet."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from jeux.classroom.hands import Group, Hand
from jeux.classroom.pupils import Pupil
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.riddles.bank import AGES_OF_LEVEL

_USUAL_TABLE = 4


def numbered_hands(hands: Mapping[Group, Hand], batch: str) -> dict[int, Hand]:
    """Returns a round's hands by their number, from the youngest group, given one for each group."""
    groups = enumerate(sorted(hands, key=lambda group: group.order), 1)
    return {number: replace(hands[group], group=group, number=number, batch=batch) for number, group in groups}


def hand_out(
    pupils: Sequence[Pupil], hands: Mapping[int, Hand], chance: Random, takes: Mapping[Group, Group] | None = None
) -> tuple[Sheet, ...]:
    """Returns the sheets table by table, as they are handed out. The absent are dealt a hand too, in case they come.

    A group has its own hand, unless it `takes` another's.
    """
    tables = seat([pupil for pupil in pupils if not pupil.absent], chance)
    of_group = {hand.group: hand for hand in hands.values()}
    of_group |= {own: of_group[taken] for own, taken in (takes or {}).items()}
    sheets = (Sheet(pupil, of_group[Group.of(pupil)].given(pupil.needs), tables.get(pupil.id)) for pupil in pupils)
    return tuple(sorted(sheets, key=lambda sheet: (sheet.pupil.absent, sheet.table or 0, sheet.hand.group.order)))


def with_hands(planned: ClassRound, hands: Iterable[Hand]) -> ClassRound:
    """Returns a planned round with these hands, numbered anew. A group's variants take turns around the tables."""
    ordered = enumerate(sorted(hands, key=lambda hand: (hand.group.order, hand.variant)), 1)
    planned = replace(planned, hands={number: replace(hand, number=number) for number, hand in ordered})
    turns = {hand.group: cycle(planned.variants_of(hand)) for hand in planned.hands.values()}
    sheets = (replace(each, hand=next(turns[each.hand.group]).given(each.pupil.needs)) for each in planned.sheets)
    return replace(planned, sheets=tuple(sheets))


def without_names(planned: ClassRound) -> ClassRound:
    """Returns a planned round that is printed as masters, so that nobody knows yet who will have which variant."""
    sheets = (replace(sheet, in_doubt=sheet.hand.variant > 0) for sheet in planned.sheets)
    return replace(planned, unnamed=True, sheets=tuple(sheets))


def suitable_group(group: Group, hands: Iterable[Hand]) -> Group | None:
    """Returns the group whose hand this one can take: itself or, where an age is unknown, another of its level.

    Pupils of no known age take the youngest's hand. Others take one for no age, if none of it is too old for them.
    """

    def suits(hand: Hand) -> bool:
        if group.age is None or hand.group == group:
            return True
        youngest = max((riddle.ages or AGES_OF_LEVEL[riddle.level])[0] for riddle in hand.riddles)
        return hand.group.age is None and youngest <= group.age

    fitting = [hand.group for hand in hands if hand.group.level == group.level and suits(hand)]
    return group if group in fitting else min(fitting, key=lambda each: each.order, default=None)


def seat(pupils: Sequence[Pupil], chance: Random) -> dict[int, int]:
    """Returns each pupil's table. A group sits together, to swap sheets."""
    shuffled = sorted(chance.sample(pupils, len(pupils)), key=lambda pupil: Group.of(pupil).order)
    tables = max(1, (len(pupils) + _USUAL_TABLE // 2) // _USUAL_TABLE)
    return {pupil.id: 1 + rank * tables // len(pupils) for rank, pupil in enumerate(shuffled)}
