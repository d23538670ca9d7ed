"""A child may put the right digits in the wrong boxes. This module lists what else a clean reading may mean."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.marking.scans.readings import EMPTY, FieldReading, RunReading, likeliest

_LIKE_A_SIGN = "1"  # a slash or a comma that has a box to itself reads so


def other_meanings(reading: FieldReading, unit: str) -> Iterator[str]:
    """Yields texts, as one would type them, for a well-formed reading of a riddle whose answer has this unit."""
    if reading.replaced:
        yield _mended(reading)
    if len(reading.runs) == 2:
        yield from _sign_moved(reading)
    ending = reading.text[-len(unit) :] if unit else ""
    if ending.strip("0") or (ending and unit == "°"):  # a g reads as a 9, and an l as a 1. Zeros are a wrong scale.
        yield reading.text.removesuffix(ending)


def _mended(reading: FieldReading) -> str:
    """Returns the first row with only those boxes changed that are written in the correction."""
    pairs = zip(reading.boxes, reading.replaced, strict=True)
    marks = iter([{old: 1.0} if likeliest(new) == EMPTY else new for new, old in pairs])
    sign = next(marks)
    runs = tuple(RunReading(tuple(next(marks) for _ in run.boxes), run.then) for run in reading.runs)
    return replace(reading, sign=sign, runs=runs).text


def _sign_moved(reading: FieldReading) -> Iterator[str]:
    """Yields the digits with the printed sign in each other place, if they were written with no regard for it."""
    minus, (first, second) = likeliest(reading.boxes[0]).strip(), reading.runs
    left, right = ("".join(map(likeliest, run.boxes)) for run in reading.runs)
    row = left + right
    digits = row.strip()
    runs_on = EMPTY not in digits and digits in (row.rstrip(), row.lstrip())
    if left.strip() and right.strip() and not runs_on:
        return
    yield minus + digits + first.then.rstrip(",/")
    if second.then:
        yield minus + digits + second.then
    for cut in range(1, len(digits)) if left.strip() else ():
        before, after = digits[:cut], digits[cut:]
        for rest in filter(None, {after, after.removeprefix(_LIKE_A_SIGN)}):
            yield minus + before + first.then + rest + second.then
