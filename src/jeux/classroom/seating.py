"""This module hands a round out: it numbers the hands, seats the pupils, and gives each one a sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from jeux.classroom.hands import Group, Hand
from jeux.classroom.pupils import Pupil
from jeux.classroom.rounds import Sheet

_USUAL_TABLE = 4


def numbered_hands(hands: Mapping[Group, Hand], batch: str) -> dict[int, Hand]:
    """Returns a round's hands by their number, from the youngest group, given one for each group."""
    groups = enumerate(sorted(hands, key=lambda group: group.order), 1)
    return {number: replace(hands[group], group=group, number=number, batch=batch) for number, group in groups}


def hand_out(pupils: Sequence[Pupil], hands: Mapping[int, Hand], chance: Random) -> tuple[Sheet, ...]:
    """Returns the sheets table by table, as they are handed out. The absent are dealt a hand too, in case they come."""
    tables = seat([pupil for pupil in pupils if not pupil.absent], chance)
    of_group = {hand.group: hand for hand in hands.values()}
    sheets = (Sheet(pupil, of_group[Group.of(pupil)].given(pupil.needs), tables.get(pupil.id)) for pupil in pupils)
    return tuple(sorted(sheets, key=lambda sheet: (sheet.pupil.absent, sheet.table or 0, sheet.hand.group.order)))


def seat(pupils: Sequence[Pupil], chance: Random) -> dict[int, int]:
    """Returns each pupil's table. A group sits together, to swap sheets."""
    shuffled = sorted(chance.sample(pupils, len(pupils)), key=lambda pupil: Group.of(pupil).order)
    tables = max(1, (len(pupils) + _USUAL_TABLE // 2) // _USUAL_TABLE)
    return {pupil.id: 1 + rank * tables // len(pupils) for rank, pupil in enumerate(shuffled)}
