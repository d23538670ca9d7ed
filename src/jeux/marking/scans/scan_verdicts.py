"""This module holds a scanned field's reading against the key. Right, wrong and blank are given only when sure."""

from collections.abc import Iterable
from math import prod
from statistics import median

from jeux.core.keys import Answer
from jeux.core.messages import msg
from jeux.marking.judging import judge
from jeux.marking.results import MarkedAnswer
from jeux.marking.scans.meanings import other_meanings
from jeux.marking.scans.readings import RUBBED_OUT, Doubt, FieldReading
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import Riddle

SURE_RIGHT = 0.6
"""The network gives a right answer this chance, in all its spellings. A misreading seldom lands on the key."""
TICKED_RIGHT = 0.5
"""This is enough when the pupil's marker has ticked it too."""
SURE_READING = 0.7
"""A wrong answer, or a blank, is read with at least this probability."""
RULED_OUT = 0.001
"""And each way of reading it as right needs a mark that has less than this chance in its box."""
_MOST_READINGS = 2000
_BROKEN = (Doubt.FAINT, Doubt.UNCLEAN)  # what black-and-white makes of a light pencil

REASONS = {
    Doubt.HIDDEN: msg("This part of the page is missing or unclear."),
    Doubt.WORDS: msg("It is written on a line, which is not read."),
    Doubt.OUTSIDE: msg("Something is written outside the boxes."),
    Doubt.FAINT: msg("It is faint, or rubbed out."),
    Doubt.UNCLEAN: msg("It is struck out, written over or unreadable."),
    Doubt.MISPLACED: msg("A box is skipped, or a sign is out of place."),
    Doubt.SEVERAL: msg("Several boxes are marked."),
    Doubt.CORRECTED: msg("One box is blacked out, and another is ticked."),
    Doubt.OTHER_PEN: msg("It is in red, in green or in another pen, so the marker may have written it."),
    Doubt.SHIFTED: msg("It may be the key, in the wrong boxes or with its unit."),
    Doubt.UNSURE: msg("The handwriting is not read surely enough."),
    Doubt.TICKED: msg("It looks wrong, but its circle is ticked."),
}


def judge_reading(reading: FieldReading, riddle: Riddle, others: Iterable[FieldReading] = ()) -> MarkedAnswer:
    """Marks a reading. `others` are the same pupil's, which show how dark her pen is."""
    doubt = reading.doubt or _doubt_of_ink(reading, list(others)) or _doubt_of_verdict(reading, riddle.answer)
    return MarkedAnswer.of(riddle, reading.text, REASONS[doubt] if doubt else None)


def _doubt_of_ink(reading: FieldReading, others: list[FieldReading]) -> Doubt | None:
    """Doubts an answer far paler than the pupil's others, and a blank of hers if the scan barely shows her pencil."""
    written = [other for other in others if other.pen and other is not reading]
    if reading.pen:
        is_faint = len(written) > 1 and reading.pen < RUBBED_OUT * median(other.pen for other in written)
    else:
        broken = [other for other in written if other.doubt in _BROKEN or other.confidence < SURE_READING]
        is_faint = 2 * len(broken) > len(written)
    return Doubt.FAINT if is_faint else None


def _doubt_of_verdict(reading: FieldReading, key: Answer) -> Doubt | None:
    if prod(sum(chance >= RULED_OUT for chance in box.values()) for box in reading.boxes) > _MOST_READINGS:
        return Doubt.UNSURE
    verdict = judge(reading.text, key).verdict
    possible = [(judge(text, key).verdict, chance) for text, chance in reading.possible(RULED_OUT)]
    if verdict is Verdict.RIGHT:
        chance = sum(chance for each, chance in possible if each is Verdict.RIGHT)
        return None if chance >= (TICKED_RIGHT if reading.is_ticked else SURE_RIGHT) else Doubt.UNSURE
    if reading.confidence < SURE_READING:
        return Doubt.UNSURE
    if verdict is Verdict.REVIEW:  # the marker has its own reason, as for a fraction that is not in lowest terms
        return None
    if any(each is Verdict.RIGHT for each, _ in possible):
        return Doubt.UNSURE
    if reading.text and any(judge(text, key).is_right for text in other_meanings(reading, key.unit)):
        return Doubt.SHIFTED
    return Doubt.TICKED if reading.is_ticked else None
