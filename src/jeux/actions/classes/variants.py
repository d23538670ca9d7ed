"""This module gives each hand of a planned round a second variant: the same riddles, under another batch.

One code draws all of a variant's riddles, so that the code on a sheet gives its keys on any computer.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path

from jeux.actions.banks import sound_bank, true_keys
from jeux.actions.classes.composing import RoundPlan
from jeux.classroom.hands import Hand
from jeux.classroom.pupils import Needs
from jeux.classroom.rounds import ClassRound
from jeux.classroom.seating import with_hands
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem
from jeux.printing.documents.class_round.sheet_layout import hand_fits
from jeux.printing.figure_svg import with_figure_drawn
from jeux.riddles.bank import Riddle
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank

_ENDINGS = tuple(map("".join, product("VWXY", "ACDEFHJKMNPRTUVWXY")))
_TRIES_FOR_ANOTHER_KEY = 12
"""A riddle whose key is the same under so many codes is taken to have no other."""


def with_variants(plan: RoundPlan, count: int, banks: Iterable[str | Path]) -> RoundPlan:
    """Returns the plan with one variant of each hand, or two. A group that has two already keeps them."""
    held = plan.round
    firsts = [hand for hand in held.hands.values() if hand.variant < 2]
    if count == 1:
        return replace(plan, round=with_hands(held, [replace(hand, variant=0) for hand in firsts]))
    hands = [hand for hand in held.hands.values() if hand.variant]
    if lone := [hand for hand in firsts if not hand.variant]:
        loaded = sound_bank(banks)
        loaded = loaded.reading({riddle.number for hand in lone for riddle in hand.all} & loaded.known.keys())
        for hand in lone:
            hands += replace(hand, variant=1), _second_variant(held, hand, loaded)
    held = with_hands(held, hands)
    return replace(plan, round=held, news=(*plan.news, *_shared_keys(held)))


def _second_variant(held: ClassRound, hand: Hand, loaded: LoadedBank) -> Hand:
    """Returns the hand under the code that changes the most keys, among those that take no more paper."""
    varying = _varying(hand, loaded)
    needs = {sheet.pupil.needs for sheet in held.sheets_with(hand)}
    fits = hand_fits(hand, hand.group.level, needs)
    best, same, is_longer = None, set(varying), False
    tries: Counter[int] = Counter()
    has_another_key: set[int] = set()

    def unchanged(code: str, among: Collection[int]) -> set[int]:
        drawn = in_batch(loaded, code, among).bank.riddles
        changed = {each.number for each in drawn if each.answer.written != varying[each.number].answer.written}
        tries.update(among)
        has_another_key.update(changed)
        return set(among) - changed

    for code in (f"{held.class_batch}-{held.number}{ending}" for ending in _ENDINGS):
        hopeful = {number for number in same if number in has_another_key or tries[number] < _TRIES_FOR_ANOTHER_KEY}
        if best and not is_longer:
            if not hopeful:
                break
            if unchanged(code, hopeful) == hopeful:
                continue
        others = unchanged(code, varying.keys())
        if (is_longer or not best or len(others) < len(same)) and (drawn := _drawn(hand, loaded, code, varying, needs)):
            variant, variant_fits = drawn
            if not best or (fits and not variant_fits, len(others)) < (is_longer, len(same)):
                best, same, is_longer = variant, others, fits and not variant_fits
    if best is None:
        cause = msg("No second variant can be drawn for {hand}.", hand=hand.name)
        raise InputError(Problem(cause, msg("Print one variant, or choose other riddles.")))
    return best


def _varying(hand: Hand, loaded: LoadedBank) -> dict[int, Riddle]:
    """Returns the hand's riddles that a batch changes. One that was edited since it was dealt stays as it is."""
    recipes = {riddle.number for riddle in loaded.bank.riddles if riddle.recipe}
    today = in_batch(loaded, hand.batch, recipes & {riddle.number for riddle in hand.all}).bank.by_number
    return {
        riddle.number: riddle
        for riddle in hand.all
        if (now := today.get(riddle.number)) and (now.text, now.answer.written) == (riddle.text, riddle.answer.written)
    }


def _drawn(
    hand: Hand, loaded: LoadedBank, code: str, varying: Mapping[int, Riddle], needs: Collection[Needs]
) -> tuple[Hand, bool] | None:
    """Returns the hand under this code and whether it fits its sheet, or None if a riddle cannot be printed so."""
    try:
        proved = true_keys(loaded, code, varying.keys()).riddles
        drawn = {riddle.number: with_figure_drawn(riddle) for riddle in proved}
        riddles, bonus, short = (
            tuple(replace(drawn.get(riddle.number, riddle), reward=riddle.reward, batch=code) for riddle in part)
            for part in (hand.riddles, hand.bonus, hand.short)
        )
        variant = replace(hand, riddles=riddles, bonus=bonus, short=short, variant=2, batch=code)
        return (variant, hand_fits(variant, hand.group.level, needs)) if drawn.keys() == varying.keys() else None
    except InputError:
        return None


def _shared_keys(held: ClassRound) -> Iterator[Message]:
    pairs = (held.variants_of(hand) for hand in held.hands.values() if hand.variant == 1)
    riddles = (pair for first, second in pairs for pair in zip(first.all, second.all, strict=True))
    if same := tuple(dict.fromkeys(a.number for a, b in riddles if a.answer.written == b.answer.written)):
        yield plural(
            "{numbers} has the same key in both variants.",
            "{numbers} have the same keys in both variants.",
            len(same),
            numbers=same,
        )
