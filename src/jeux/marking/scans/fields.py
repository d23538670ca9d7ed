"""This module reads one field of a flat page without knowing the key: its boxes, its choice or its line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import prod
from statistics import median

from jeux.core.keys import LETTERS
from jeux.marking.scans.flat_page import FlatPage
from jeux.marking.scans.ink import TRACE, Ink, Mask
from jeux.marking.scans.readings import (
    CROSS,
    DIGITS,
    EMPTY,
    FAINT,
    RUBBED_OUT,
    TICK,
    UNREADABLE,
    Chances,
    Doubt,
    FieldReading,
    RunReading,
    likeliest,
)
from jeux.marking.scans.sides import Box, Field, FieldKind, around

# These are in millimetres.
_BESIDE_AN_ANSWER = 3  # ink this near to filled boxes may be part of the answer
_BESIDE_A_BLANK = 6  # and this near to empty ones, may be the answer itself
_BESIDE_A_CHOICE = 20
_DIGIT_REACH, _TICK_REACH = 2.5, 5  # how far a mark may run out of its box
_LETTER = 5  # the room that a choice's letter takes, left of its box

_STRAY = 0.45  # mm² of ink: more than dust, and less than a comma
_WORKING = 1.0  # mm² of ink: a stroke of a digit, and more than the dots of the room to work
_FIRM_PEN = 0.35  # no stroke of such a pen is taken for the other side showing through
_SURE_TICK = 0.9
_BLACKED_OUT = 0.75  # of a box
_SAME_PEN = 0.7  # of the darker mark's strength


def read_field(page: FlatPage, field: Field) -> FieldReading:
    """Reads a field. Whatever is unusual about it becomes the reading's doubt."""
    reading = _read(page, field)
    if reading.doubt and page.opaque:
        again = _read(page.opaque, field)
        return again if again.pen > _FIRM_PEN and not again.doubt else reading
    return reading


def _read(page: FlatPage, field: Field) -> FieldReading:
    rows = [row.boxes for row in field.rows]
    region = around([field.shown, *(box.grown(_BESIDE_A_BLANK) for row in rows for box in row)])
    if field.kind is FieldKind.CHOICE:  # its pictures or words may be circled in place of a tick
        left = max(region.x - _BESIDE_A_CHOICE, field.frame.x)
        region = field.frame._replace(x=left, width=field.frame.x + field.frame.width - left)
    ink = Ink(page, region, () if field.kind is FieldKind.LINE else rows)
    # The marker's tick is often larger than its circle, and the next riddle's working is not this one's.
    own = ink.covering([field.frame]) & ~ink.covering([field.circle.grown(2.5)])
    own |= ink.covering(box.grown(1.5) for row in rows for box in row)
    if field.kind is FieldKind.LINE:
        reading = FieldReading(field.riddle, doubt=Doubt.WORDS if ink.stray(own) > _STRAY else None)
    else:
        reading = (_read_choice if field.kind is FieldKind.CHOICE else _read_rows)(page, ink, field, own)
    doubt = Doubt.HIDDEN if field.riddle in page.flaws else reading.doubt
    circle = Ink(page, field.circle.grown(4), ()).read([field.circle])[0]
    if not doubt and not reading.text:
        if _has_working(page, field):
            doubt, region = Doubt.OUTSIDE, around([region, field.frame])
        elif ink.stray(own) > _STRAY:
            doubt = Doubt.OUTSIDE
        elif page.dust is not None and any(page.specks(box) > page.dust for row in rows for box in row):
            doubt = Doubt.FAINT
    elif not doubt and reading.replaced and likeliest(circle) == CROSS:  # marked wrong, and then put right
        doubt = Doubt.OTHER_PEN
    shown = region if doubt in (Doubt.OUTSIDE, Doubt.WORDS) else field.shown
    # A cross in the circle is no second opinion, since it may mean either verdict.
    return replace(reading, doubt=doubt, is_ticked=circle.get(TICK, 0) > _SURE_TICK, crop=page.png(shown))


def _has_working(page: FlatPage, field: Field) -> bool:
    """Returns whether anything is written in the riddle's frame, where it may well be the answer."""
    ink = Ink(page, field.frame, ())
    room = ink.covering([field.frame.grown(-1)]) & ~ink.covering([field.circle.grown(2.5)])
    return ink.stray(room, darker_than=FAINT) > _WORKING


def _read_rows(page: FlatPage, ink: Ink, field: Field, own: Mask) -> FieldReading:
    """Reads the last row that is written in, since a correction replaces whatever stands before it."""
    rows = [row.boxes for row in field.rows]
    for rank in reversed(range(len(rows))):
        chances = ink.read(rows[rank])
        if filled := _filled(rows[rank], chances):
            break
    row, rest = field.rows[rank], iter(chances)
    sign = next(rest) if row.sign else None
    runs = tuple(RunReading(tuple(next(rest) for _ in run.boxes), run.then) for run in row.runs)
    watched = own & ink.covering(around(boxes).grown(_BESIDE_AN_ANSWER) for boxes in rows[rank:])
    watched &= ~ink.covering(around(boxes).grown(_DIGIT_REACH) for boxes in rows[:rank])
    empty = [box for boxes in rows[rank:] for box in boxes if box not in filled]
    reading = _inspected(FieldReading(field.riddle, runs, sign), page, ink, filled, empty, watched, _DIGIT_REACH)
    if not reading.doubt and _lost_a_digit(page, ink, rows[rank], filled):
        return replace(reading, doubt=Doubt.FAINT)
    if not rank or reading.doubt:
        return reading
    ends = {end for run in row.runs for end in (run.boxes[0], run.boxes[-1])}
    if ends.isdisjoint(filled):  # it may only mend the digit that is above it
        return replace(reading, doubt=Doubt.MISPLACED)
    first = "".join(map(likeliest, ink.read(rows[0])))
    pens = [ink.strength(box) for box, mark in zip(rows[0], first, strict=True) if mark in DIGITS]
    paler, darker = sorted([median(pens or [reading.pen]), reading.pen])
    doubt = Doubt.OTHER_PEN if FAINT < paler < _SAME_PEN * darker and UNREADABLE not in first else None
    return replace(reading, doubt=doubt, replaced=first.rjust(len(reading.boxes), EMPTY))


def _read_choice(page: FlatPage, ink: Ink, field: Field, own: Mask) -> FieldReading:
    boxes = field.rows[0].boxes
    chances = ink.read(boxes)
    unused = [each.get(EMPTY, 0) for each in chances]
    letters = {EMPTY: prod(unused)}
    for index, each in enumerate(chances):
        letters[LETTERS[index]] = (each.get(CROSS, 0) + each.get(TICK, 0)) * prod(unused[:index] + unused[index + 1 :])
    letters[UNREADABLE] = 1 - sum(letters.values())
    reading, filled = FieldReading(field.riddle, (RunReading((letters,)),)), _filled(boxes, chances)
    ticked = [rank for rank, each in enumerate(chances) if likeliest(each) in (CROSS, TICK)]
    blacked = [rank for rank, box in enumerate(boxes) if box in filled and ink.shading(box) > _BLACKED_OUT]
    if len(filled) == 2 and len(blacked) == len(ticked) == 1 and blacked != ticked:
        # The sheet asks for this, but some children black out what they choose and cross out what they do not.
        return FieldReading(field.riddle, (RunReading(({LETTERS[ticked[0]]: 1.0},)),), doubt=Doubt.CORRECTED)
    if len(filled) > 1:
        return replace(reading, doubt=Doubt.SEVERAL)
    with_letters = (box._replace(x=box.x - _LETTER, width=box.width + _LETTER).grown(2) for box in boxes)
    empty = [box for box in boxes if box not in filled]
    return _inspected(reading, page, ink, filled, empty, own & ink.covering(with_letters), _TICK_REACH)


def _inspected(
    reading: FieldReading,
    page: FlatPage,
    ink: Ink,
    filled: Sequence[Box],
    empty: Sequence[Box],
    watched: Mask,
    reach: float,
) -> FieldReading:
    """Returns the reading with the strength of its ink, and with a doubt if the ink is not just clean marks."""
    strengths = [ink.strength(box) for box in filled]
    pen = median(strengths) if strengths else 0
    middles = ink.covering(map(_middle, empty))
    doubt = None
    if strengths and min(strengths) < max(FAINT, RUBBED_OUT * max(strengths)):
        doubt = Doubt.FAINT
    elif not reading.is_well_formed:
        doubt = Doubt.UNCLEAN if any(map(_is_spoilt, reading.boxes)) else Doubt.MISPLACED
    elif not page.coloured.isdisjoint(filled):
        doubt = Doubt.OTHER_PEN
    elif ink.stray(middles, filled, reach) > _STRAY / 2:
        doubt = Doubt.FAINT
    elif ink.stray(watched, filled, reach, darker_than=max(TRACE, 0.35 * pen)) > _STRAY:
        doubt = Doubt.OUTSIDE
    return replace(reading, doubt=doubt, pen=pen)


def _lost_a_digit(page: FlatPage, ink: Ink, row: Sequence[Box], filled: Sequence[Box]) -> bool:
    """Returns whether a black-and-white page has more than dust in a box next to the digits."""
    beside = (box for pair in pairwise(row) for box in pair if box not in filled and not set(pair).isdisjoint(filled))
    specked = [box for box in beside if page.dust is not None and page.specks(box) > page.dust]
    return bool(specked) and ink.stray(ink.covering(map(_middle, specked)), filled, _DIGIT_REACH) > 0


def _middle(box: Box) -> Box:
    return box.grown(-min(box.width / 4, 2))


def _is_spoilt(chances: Chances) -> bool:
    return likeliest(chances) in (UNREADABLE, CROSS, TICK)


def _filled(boxes: Sequence[Box], chances: Sequence[Chances]) -> list[Box]:
    return [box for box, each in zip(boxes, chances, strict=True) if likeliest(each) != EMPTY]
