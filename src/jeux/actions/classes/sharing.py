"""This module gives a round's riddles to pupils for whom they were not composed: another class, or a newcomer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from jeux.actions.classes import describe_class
from jeux.actions.classes.composing import RoundPlan, RoundRequest, absences, plan_round, refuse_empty_class
from jeux.actions.classes.pupils import class_pupils
from jeux.actions.classes.rounds import latest_round
from jeux.actions.classes.variants import with_variants
from jeux.classroom.class_file import ClassFile, class_property, now
from jeux.classroom.hands import Group, Hand
from jeux.classroom.pupils import Pupil, listed_pupils
from jeux.classroom.rounds import ClassRound, Sheet, next_round_number, riddles_given, round_with_hand
from jeux.classroom.seating import hand_out, suitable_group, with_hands
from jeux.classroom.worth import paying, short_form, uneven_worths, worth
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem


def plan_same_as(
    file: ClassFile, other: ClassFile, banks: Sequence[str | Path], *, large_print: bool = False
) -> RoundPlan:
    """Plans a class's next round after another's latest. It is refused if none of its pupils would get that round."""
    model, own = latest_round(other), describe_class(file).name
    if not model:
        cause = msg("{name} has no round to share.", name=describe_class(other).name)
        raise InputError(Problem(cause, msg("Print that class's round first.")))
    groups = set(map(Group.of, class_pupils(file)))
    if groups and not any(suitable_group(group, model.hands.values()) for group in groups):
        cause = msg("The round of {model} has no sheet for the ages of {name}.", model=model.class_name, name=own)
        raise InputError(Problem(cause, msg("Print a round of its own for that class, or correct its pupils' ages.")))
    return plan_same_round(file, model, banks, large_print=large_print)


def plan_same_round(
    file: ClassFile,
    model: ClassRound,
    banks: Sequence[str | Path],
    request: RoundRequest | None = None,
    *,
    large_print: bool = False,
) -> RoundPlan:
    """Plans a class's next round with the riddles, the batches and the creatures of another class's.

    A group for which the model has no hand gets one of its own, with as many variants, from the model's `request`.
    """
    with file.reading() as database:
        pupils, number, met = listed_pupils(database), next_round_number(database), riddles_given(database)
        name, class_batch = (class_property(database, key) for key in ("name", "batch"))
        had = [found for hand in model.hands.values() if (found := round_with_hand(database, hand))]
    refuse_empty_class(pupils)
    if had:
        cause = msg("{name} has had this round already, as its round {number}.", name=name, number=had[0])
        raise InputError(Problem(cause, msg("Reprint that round, or print a new one.")))
    if large_print:
        pupils = [pupil.with_settings(large_print=True) for pupil in pupils]
    added = _hands_for_the_others(file, model, pupils, banks, request)
    every_hand = [*model.hands.values(), *(added.round.hands.values() if added else ())]
    groups = {Group.of(pupil): suitable_group(Group.of(pupil), model.hands.values()) for pupil in pupils}
    takes = {own: taken or own for own, taken in groups.items()}
    hands = [hand for hand in every_hand if hand.group in takes.values()]
    planned = ClassRound(
        number=number,
        class_name=name,
        batch=model.batch,
        printed=now(),
        hands={},
        sheets=hand_out(pupils, dict(enumerate(hands)), Random(f"{class_batch} {number}"), takes),
        creatures=model.creatures,
        unproved=model.unproved | (added.round.unproved if added else frozenset()),
        filed_under=class_batch,
    )
    planned = with_hands(planned, hands)
    news = [msg("{name} gets the riddles of {model}.", name=name, model=model.class_name)] * any(groups.values())
    news += (*_news_of_own_hands(model, added.round), *added.news) if added else ()
    news += absences(pupils)
    return RoundPlan(planned, tuple(news), (*(added.warnings if added else ()), *_met_before(planned, met)))


def plan_late_sheets(
    file: ClassFile, held: ClassRound, pupils: Sequence[Pupil], banks: Sequence[str | Path]
) -> RoundPlan:
    """Returns a printed round with a sheet for each of these pupils too, and a hand for those whom none suits.

    They are absent from it until they are given a table. Nothing is stored.
    """
    added = _hands_for_the_others(file, held, pupils, banks)
    news = (*_news_of_own_hands(held, added.round), *added.news) if added else ()
    groups = {pupil: suitable_group(Group.of(pupil), held.hands.values()) or Group.of(pupil) for pupil in pupils}
    if added:
        numbered = enumerate(added.round.hands.values(), max(held.hands) + 1)
        hands = {**held.hands, **{number: replace(hand, number=number) for number, hand in numbered}}
        held = replace(held, hands=hands, unproved=held.unproved | added.round.unproved)
    for pupil, group in groups.items():
        variants = [hand for hand in held.hands.values() if hand.group == group]
        hand = min(variants, key=lambda each: _neighbours_with(held, each))
        sheet = Sheet(replace(pupil, absent=True), hand.given(pupil.needs), in_doubt=held.unnamed and hand.variant > 0)
        held = replace(held, sheets=(*held.sheets, sheet))
    return RoundPlan(held, news, added.warnings if added else ())


def _neighbours_with(held: ClassRound, hand: Hand) -> tuple[bool, int]:
    """Returns whether a newcomer would sit just after a pupil who has this hand, then how many have it."""
    table = min(held.tables.values(), key=len, default=[])
    return bool(table) and table[-1].hand.number == hand.number, len(held.sheets_with(hand))


def _hands_for_the_others(
    file: ClassFile,
    model: ClassRound,
    pupils: Iterable[Pupil],
    banks: Sequence[str | Path],
    request: RoundRequest | None = None,
) -> RoundPlan | None:
    """Plans a round for those whom no hand of the model suits, or returns None if there are none.

    Its sheets are as long as the model's and worth as much, and on the topic that was asked or that the model has.
    """
    others = [
        replace(pupil, absent=False) for pupil in pupils if not suitable_group(Group.of(pupil), model.hands.values())
    ]
    if not others:
        return None
    like = next(iter(model.hands.values())).riddles
    topics = set.intersection(*(set(riddle.topics) for hand in model.hands.values() for riddle in hand.riddles))
    asked = replace(request or RoundRequest(), count=len(like), riddles=())
    plan = plan_round(file, banks, replace(asked, topics=asked.topics or tuple(sorted(topics))), only=others)
    paid = ((hand, paying(hand.riddles, worth(like))) for hand in plan.round.hands.values())
    hands = [replace(hand, riddles=riddles, short=short_form(riddles)) for hand, riddles in paid]
    uneven = uneven_worths([worth(like), *(worth(hand.riddles) for hand in hands)])
    plan = replace(plan, round=with_hands(plan.round, hands), warnings=(*plan.warnings, *uneven))
    return with_variants(plan, model.variants, banks)


def _news_of_own_hands(model: ClassRound, added: ClassRound) -> Iterator[Message]:
    for group in dict.fromkeys(hand.group for hand in added.hands.values()):
        yield msg(
            "The round of {model} has no sheet for “{group}”, which gets riddles of its own, and a page in the key.",
            model=model.class_name,
            group=group.name,
        )


def _met_before(planned: ClassRound, met: set[int]) -> Iterator[Problem]:
    if again := tuple(number for number in planned.riddles if number in met):
        cause = plural(
            "{name} has already had riddle {numbers}.",
            "{name} has already had the riddles {numbers}.",
            len(again),
            name=planned.class_name,
            numbers=again,
        )
        yield Problem(cause, msg("For new riddles only, print a round of its own for that class."))
