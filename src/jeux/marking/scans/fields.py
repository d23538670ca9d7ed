"""This module reads one field of a flat page without knowing the key: its boxes, its choice or its line."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod
from statistics import median

from jeux.core.keys import LETTERS
from jeux.marking.scans.flat_page import FlatPage
from jeux.marking.scans.ink import TRACE, Ink, Mask
from jeux.marking.scans.readings import (
    CROSS,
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
_SURE_TICK = 0.9


def read_field(page: FlatPage, field: Field) -> FieldReading:
    """Reads a field. Whatever is unusual about it becomes the reading's doubt."""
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
        reading = (_read_choice if field.kind is FieldKind.CHOICE else _read_rows)(ink, field, own)
        if not reading.text and not reading.doubt and ink.stray(own) > _STRAY:
            reading = replace(reading, doubt=Doubt.OUTSIDE)
    doubt = Doubt.HIDDEN if field.riddle in page.flaws else reading.doubt
    shown = region if doubt in (Doubt.OUTSIDE, Doubt.WORDS) else field.shown
    return replace(reading, doubt=doubt, is_ticked=_is_ticked(page, field.circle), crop=page.png(shown))


def _read_rows(ink: Ink, field: Field, own: Mask) -> FieldReading:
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
    reading = _inspected(FieldReading(field.riddle, runs, sign), ink, filled, empty, watched, _DIGIT_REACH)
    ends = {end for run in row.runs for end in (run.boxes[0], run.boxes[-1])}
    if rank and not reading.doubt and ends.isdisjoint(filled):  # it may only mend the digit that is above it
        return replace(reading, doubt=Doubt.MISPLACED)
    return reading


def _read_choice(ink: Ink, field: Field, own: Mask) -> FieldReading:
    boxes = field.rows[0].boxes
    chances = ink.read(boxes)
    unused = [each.get(EMPTY, 0) for each in chances]
    letters = {EMPTY: prod(unused)}
    for index, each in enumerate(chances):
        letters[LETTERS[index]] = (each.get(CROSS, 0) + each.get(TICK, 0)) * prod(unused[:index] + unused[index + 1 :])
    letters[UNREADABLE] = 1 - sum(letters.values())
    reading, filled = FieldReading(field.riddle, (RunReading((letters,)),)), _filled(boxes, chances)
    if len(filled) > 1:
        return replace(reading, doubt=Doubt.SEVERAL)
    with_letters = (box._replace(x=box.x - _LETTER, width=box.width + _LETTER).grown(2) for box in boxes)
    empty = [box for box in boxes if box not in filled]
    return _inspected(reading, ink, filled, empty, own & ink.covering(with_letters), _TICK_REACH)


def _inspected(
    reading: FieldReading, ink: Ink, filled: Sequence[Box], empty: Sequence[Box], watched: Mask, reach: float
) -> FieldReading:
    """Returns the reading with the strength of its ink, and with a doubt if the ink is not just clean marks."""
    strengths = [ink.strength(box) for box in filled]
    pen = median(strengths) if strengths else 0
    middles = ink.covering(box.grown(-min(box.width / 4, 2)) for box in empty)
    doubt = None
    if strengths and min(strengths) < max(FAINT, RUBBED_OUT * max(strengths)):
        doubt = Doubt.FAINT
    elif not reading.is_well_formed:
        doubt = Doubt.UNCLEAN if any(map(_is_spoilt, reading.boxes)) else Doubt.MISPLACED
    elif ink.stray(middles, filled, reach) > _STRAY / 2:
        doubt = Doubt.FAINT
    elif ink.stray(watched, filled, reach, darker_than=max(TRACE, 0.35 * pen)) > _STRAY:
        doubt = Doubt.OUTSIDE
    return replace(reading, doubt=doubt, pen=pen)


def _is_ticked(page: FlatPage, circle: Box) -> bool:
    """Returns whether the marker's circle has a tick. A cross does not count, since it may mean either verdict."""
    return Ink(page, circle.grown(4), ()).read([circle])[0].get(TICK, 0) > _SURE_TICK


def _is_spoilt(chances: Chances) -> bool:
    return likeliest(chances) in (UNREADABLE, CROSS, TICK)


def _filled(boxes: Sequence[Box], chances: Sequence[Chances]) -> list[Box]:
    return [box for box, each in zip(boxes, chances, strict=True) if likeliest(each) != EMPTY]
