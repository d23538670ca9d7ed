"""This module composes a class's next round: it chooses a hand of riddles for each group of pupils."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path
from random import Random

from jeux.actions.banks import prove_bank, refuse_unknown, require_levels, sound_bank
from jeux.actions.check import quest_warnings
from jeux.classroom import dealing
from jeux.classroom.class_file import ClassFile, class_property, now
from jeux.classroom.dealing import RiddlePast, riddles_met
from jeux.classroom.hands import Group, Hand
from jeux.classroom.pupils import Pupil, listed_pupils
from jeux.classroom.rounds import ClassRound, next_round_number
from jeux.classroom.seating import hand_out, numbered_hands
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem
from jeux.printing.documents.class_round.sheet_layout import fit_hands
from jeux.printing.figure_svg import with_figure_drawn
from jeux.riddles.bank import Riddle, RiddleSummary, Selection
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank

_OTHER_CODES = "BCDEFHJKMN"


@dataclass(frozen=True)
class RoundPlan:
    """A plan is a round that is not stored yet, with what the teacher should be told of it."""

    round: ClassRound
    news: tuple[Message, ...]
    warnings: tuple[Problem, ...]


def plan_round(
    file: ClassFile,
    banks: Sequence[str | Path],
    selection: Selection,
    *,
    large_print: bool = False,
    only: Sequence[Pupil] = (),
) -> RoundPlan:
    """Works out a class's next round. Nothing is stored, and the same class and bank give the same round.

    With `only`, the round is for those pupils alone, such as a group that another class's round has no hand for.
    """
    with file.reading() as database:
        pupils, met, number = only or listed_pupils(database), riddles_met(database), next_round_number(database)
        name, class_code = (class_property(database, key) for key in ("name", "batch"))
    _refuse_empty_class(pupils)
    if large_print:
        pupils = [pupil.with_settings(large_print=True) for pupil in pupils]
    groups: dict[int, list[int]] = defaultdict(list)
    for pupil in pupils:
        groups[pupil.level].append(pupil.id)
    own = opened = sound_bank(banks)
    while True:  # one of the teacher's own that this batch refuses gives up its place
        offers = dealing.offers(_chosen(own, selection), met, groups)
        numbers = {number for offer in offers.values() for part in offer for number in part}
        loaded = opened.reading(numbers)
        batch = _freshest_code(loaded, f"{class_code}-{number}", numbers, met) if numbers & met.keys() else class_code
        loaded = in_batch(loaded, batch, numbers)
        if not (refusals := [problem for problem in loaded.refusals if problem not in own.refusals]):
            break
        own = own.with_problems(refusals)
    checked = prove_bank(loaded)
    if checked.problems:
        raise InputError(*checked.problems, warnings=checked.warnings)
    drawn = {riddle.number: with_figure_drawn(riddle) for riddle in checked.bank.riddles}
    fitted = fit_hands(
        {level: Hand(*(tuple(drawn[n] for n in part) for part in offer)) for level, offer in offers.items()},
        {level: {pupil.needs for pupil in pupils if pupil.level == level} for level in groups},
    )
    of_level = {level: dealing.new_ones_first(fitted[level], offers[level], met, groups[level]) for level in groups}
    hands = numbered_hands({Group.of(pupil): _with_short_form(of_level[pupil.level]) for pupil in pupils}, batch)
    chance = Random(f"{batch} {number}")
    planned = ClassRound(
        number=number,
        class_name=name,
        batch=batch,
        printed=now(),
        hands=hands,
        sheets=hand_out(pupils, hands, chance),
        creatures=dealing.row_of_creatures(loaded.bank.creatures, chance),
        unproved=frozenset(riddle.number for riddle in drawn.values() if riddle.proof is None),
    )
    warnings = (*own.warnings, *checked.warnings, *quest_warnings(own), *_plan_warnings(planned, selection, own))
    return RoundPlan(planned, tuple(_news(planned, met, groups)), tuple(dict.fromkeys(warnings)))


def _refuse_empty_class(pupils: Sequence[Pupil]) -> None:
    if not pupils:
        raise InputError(Problem(msg("This class has no list of pupils."), msg("Import its list first.")))
    if all(pupil.absent for pupil in pupils):
        raise InputError(Problem(msg("Every pupil is marked absent."), msg("Mark those who are back as present.")))


def _chosen(own: LoadedBank, selection: Selection) -> dict[int, int]:
    """Returns the level of each riddle that may be dealt, by number. The teacher's own come before the shipped ones."""
    riddles: list[Riddle | RiddleSummary] = [*own.bank.riddles, *sorted(own.unread)]
    chosen = {riddle.number: riddle.level for riddle in riddles if selection.holds(riddle)}
    refused = {problem.riddle for problem in own.refusals}
    if not chosen and refused & {*selection.numbers, *(r.number for r in own.left_out if selection.holds(r))}:
        raise InputError(*own.refusals)
    require_levels(own)
    refuse_unknown([n for n in selection.numbers if n not in refused], {riddle.number for riddle in riddles})
    if not chosen:
        raise InputError(Problem(msg("No riddle matches that choice."), msg("Choose another.")))
    return chosen


def _freshest_code(loaded: LoadedBank, code: str, numbers: set[int], met: Mapping[int, RiddlePast]) -> str:
    """Returns one code for the round: this one, or it and a letter if fewer returning riddles then keep their key."""

    def stale(code: str, among: set[int]) -> set[int]:
        fresh = {r.number for r in in_batch(loaded, code, among).bank.riddles if not _has_same_key(r, met)}
        return among - fresh

    varying = {riddle.number for riddle in loaded.bank.riddles if riddle.recipe}
    returning = numbers & varying & met.keys()
    best, same = code, stale(code, returning)
    for other in (code + letter for letter in _OTHER_CODES):
        if same and stale(other, same) != same and len(others := stale(other, returning)) < len(same):
            best, same = other, others
    return best


def _has_same_key(riddle: Riddle, met: Mapping[int, RiddlePast]) -> bool:
    return riddle.number in met and riddle.answer.written == met[riddle.number].key


def _with_short_form(hand: Hand) -> Hand:
    return replace(hand, short=hand.riddles[: ceil(len(hand.riddles) / 2)])


def _news(planned: ClassRound, met: Mapping[int, RiddlePast], groups: Mapping[int, list[int]]) -> Iterator[Message]:
    for level, hand in {hand.group.level: hand for hand in planned.hands.values()}.items():
        back = [riddle for riddle in hand.all if not dealing.is_new(riddle.number, met, groups[level])]
        if back:
            yield plural(
                "Level {level} is running out of new riddles: {numbers} returns, in the fresh batch {batch}.",
                "Level {level} is running out of new riddles: {numbers} return, in the fresh batch {batch}.",
                len(back),
                level=level,
                numbers=tuple(riddle.number for riddle in back),
                batch=planned.batch,
            )
        if same := tuple(riddle.number for riddle in back if _has_same_key(riddle, met)):
            yield plural(
                "{numbers} has the same key as before.",
                "{numbers} have the same keys as before.",
                len(same),
                numbers=same,
            )
    if absent := tuple(sheet.pupil.name for sheet in planned.sheets if sheet.pupil.absent):
        yield plural(
            "{names} is marked absent, and has no sheet.",
            "{names} are marked absent, and have no sheet.",
            len(absent),
            names=absent,
        )


def _plan_warnings(planned: ClassRound, selection: Selection, own: LoadedBank) -> Iterator[Problem]:
    for level, hand in {hand.group.level: hand for hand in planned.hands.values()}.items():
        if (given := hand.riddles[0].level) != level:
            cause = msg("There is no riddle of level {level} to give.", level=level)
            yield Problem(cause, msg("Its pupils get riddles of level {level}.", level=given))
    placed = {*planned.riddles, *(problem.riddle for problem in own.refusals)}
    if left_out := tuple(number for number in selection.numbers if number not in placed):
        yield Problem(msg("No sheet has room for: {numbers}.", numbers=left_out), msg("Keep them for another round."))
