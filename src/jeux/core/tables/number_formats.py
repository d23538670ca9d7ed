"""Excel's number formats, which decide whether 0.25 is a number, 25 %, 1/4 or six in the morning."""

import re
from datetime import datetime, timedelta
from decimal import Decimal
from fractions import Fraction

from jeux.core.tables import values
from jeux.core.tables.model import Cell

BUILT_IN = {
    **dict.fromkeys((1, 3, 37, 38, 41), "0"),
    **dict.fromkeys((2, 4, 39, 40, 43), "0.00"),
    **dict.fromkeys((5, 6, 42), "0 $"),
    **dict.fromkeys((7, 8, 44), "0.00 $"),
    **dict.fromkeys((14, 15, 16, 17, 22, *range(27, 32), 36, *range(50, 59)), "d/m/y"),
    **dict.fromkeys((18, 19, 20, 21, 32, 33, 45, 47), "h:mm"),
    9: "0%",
    10: "0.00%",
    12: "# ?/?",
    13: "# ??/??",
    46: "[h]:mm",
}
MAX_FORMAT_LENGTH = 255

_DECORATION = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|([$€£¢])|[_*].|\[(?![hms]+\])[^\]]*\]', re.I)
_FRACTION = re.compile(r"([#0?] +)?[#0?]+ */ *([1-9][0-9]*|[#0?]+)")
_SECONDS_IN_A_DAY = 86_400
_LONGEST_DURATION_IN_DAYS = 366


def show(value: Decimal, code: str, epoch: datetime) -> Cell:
    pattern, unit = _split(code)
    if not pattern.strip() or "general" in pattern or "@" in pattern or re.search("e[-+]", pattern):
        return values.number_cell(value, unit)
    if re.search("[hs]|\\[m", pattern) and not re.search("[dy]", pattern) and abs(value) < _LONGEST_DURATION_IN_DAYS:
        return values.time_cell(float(value) * _SECONDS_IN_A_DAY)
    if re.search("[dmyhs]", pattern):
        return _date(value, epoch)
    if fraction := _FRACTION.search(pattern):
        return values.fraction_cell(value, _nearest_fraction(value, fraction[2]), mixed=bool(fraction[1]), unit=unit)
    places = len(re.findall("[0#?]", pattern.partition(".")[2]))
    return values.number_cell(value * 100, "%", places) if "%" in pattern else values.number_cell(value, unit, places)


def _split(code: str) -> tuple[str, str]:
    """The pattern for positive numbers, and the words or symbols that it prints."""
    code = code.partition(";")[0]
    unit = "".join("".join(literal) for literal in _DECORATION.findall(code))
    pattern = _DECORATION.sub(lambda found: " " if found[0] in ("\\ ", '" "') else "", code)
    return pattern.lower(), unit.strip()


def _nearest_fraction(value: Decimal, denominator: str) -> Fraction:
    exact = abs(Fraction(value))
    if denominator[0] in "#0?":
        return exact.limit_denominator(10 ** len(denominator) - 1)
    return Fraction(round(exact * int(denominator)), int(denominator))


def _date(days: Decimal, epoch: datetime) -> Cell:
    try:
        return values.date_cell(epoch + timedelta(seconds=round(days * _SECONDS_IN_A_DAY)))
    except OverflowError:
        return values.OUT_OF_RANGE
