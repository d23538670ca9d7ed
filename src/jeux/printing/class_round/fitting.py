"""Chooses, among the riddles on offer, as many as leave every pupil of the level room to work."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import astuple, replace
from functools import partial
from operator import attrgetter

from jeux.classroom.pupils import Needs
from jeux.classroom.rounds import MOST_BONUS, MOST_RIDDLES, Hand
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, in_file_order
from jeux.printing.class_round.paging import TALLEST_ROW, fits
from jeux.printing.class_round.rows import Rows, Style, measured_rows, too_long
from jeux.printing.labels import fit_label
from jeux.printing.lettering import unprintable
from jeux.riddles.bank import Riddle

UNIT_BOX = (36, 5.6)

_SMALLEST_UNIT = 8
_BEFORE_ANY_BONUS = 4


def fit_hands(offers: Mapping[int, Hand], needs: Mapping[int, Collection[Needs]]) -> dict[int, Hand]:
    """Each level's offer is in order of priority. Its hand is in number order, and fits for all of its `needs`."""
    met = {level: sorted(needs.get(level) or [Needs()], key=astuple) for level in offers}
    rows = printable_rows(
        (riddle, Style.of(level, each))
        for level, offer in offers.items()
        for each in met[level]
        for riddle in offer.all
    )

    def fits_all(level: int, hand: Hand) -> bool:
        return all(fits(hand.given(each), Style.of(level, each), rows) for each in met[level])

    return {level: _choose(offer, partial(fits_all, level)) for level, offer in offers.items()}


def printable_rows(wanted: Iterable[tuple[Riddle, Style]]) -> Rows:
    """Or else an error that names every riddle which no sheet can hold."""
    wanted = list(wanted)
    riddles = {riddle.number: riddle for riddle, _ in wanted}
    problems = [problem for riddle in riddles.values() for problem in _faults(riddle)]
    try:
        rows = measured_rows(wanted)
    except InputError as error:
        raise InputError(*in_file_order([*problems, *error.problems])) from None
    problems += [too_long(row.riddle) for row in rows.values() if row.height > TALLEST_ROW]
    if problems:
        raise InputError(*in_file_order(problems))
    return rows


def _faults(riddle: Riddle) -> Iterator[Problem]:
    yield from unprintable(riddle)
    if fit_label(riddle.answer.unit, *UNIT_BOX, _SMALLEST_UNIT).points < _SMALLEST_UNIT:
        yield riddle.problem(msg("The unit does not fit on the answer line."), msg("Shorten it."), ("unit",))


def _choose(offer: Hand, fit: Callable[[Hand], bool]) -> Hand:
    """The bonus riddles take their room early, but never before a few of the others."""
    also_main = {riddle.number for riddle in offer.riddles}
    bonus = sorted(offer.bonus, key=lambda riddle: riddle.number in also_main)
    hand = _filled(Hand(()), "riddles", offer.riddles, _BEFORE_ANY_BONUS, fit)
    hand = _filled(hand, "bonus", bonus, MOST_BONUS, fit)
    return _filled(hand, "riddles", offer.riddles, MOST_RIDDLES, fit)


def _filled(hand: Hand, part: str, candidates: Iterable[Riddle], most: int, fit: Callable[[Hand], bool]) -> Hand:
    for riddle in candidates:
        held = getattr(hand, part)
        if len(held) < most and all(riddle.number != other.number for other in hand.all):
            larger = replace(hand, **{part: tuple(sorted((*held, riddle), key=attrgetter("number")))})
            hand = larger if fit(larger) else hand
    return hand
