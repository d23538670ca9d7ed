"""This module writes a spreadsheet's numbers, times and dates as a French reader saw them.

A cell's format decides whether 0.25 is a number, 25 %, 1/4 or six in the morning. An xlsx file stores the code of that
format, and an ods file the text that it gave.
"""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from jeux.core.tables import Cell, CellKind

_SPREADSHEET_DIGITS = Context(prec=15, rounding=ROUND_HALF_UP)
_SECONDS_IN_A_DAY = 86_400
_LONGEST_DURATION_IN_DAYS = 366
_LONGEST_CODE = 255

_DECORATION = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|([$€£¢])|[_*].|\[(?![hms]+\])[^\]]*\]', re.I)
_FRACTION_CODE = re.compile(r"([#0?] +)?[#0?]+ */ *([1-9][0-9]*|[#0?]+)")
_SHOWN_FRACTION = re.compile(r"(?:(\d+)\s+)?(\d+)\s*/\s*([1-9]\d*)")
_SHOWN_NUMBER = re.compile(r"(\d+(?:[\s.,'’]\d+)*)(E[-+]?\d+)?")


def formatted_cell(number: float, code: str, epoch: datetime) -> Cell:
    """Returns the cell that Excel shows for this number under this format code. Dates count their days from `epoch`."""
    value, (pattern, unit) = _decimal(number), _split(code[:_LONGEST_CODE])
    if not pattern.strip() or "general" in pattern or "@" in pattern or re.search("e[-+]", pattern):
        return _number_cell(value, unit)
    if re.search("[hs]|\\[m", pattern) and not re.search("[dy]", pattern) and abs(value) < _LONGEST_DURATION_IN_DAYS:
        return time_cell(float(value) * _SECONDS_IN_A_DAY)
    if re.search("[dmyhs]", pattern):
        try:
            return date_cell(epoch + timedelta(seconds=round(value * _SECONDS_IN_A_DAY)))
        except OverflowError:
            return Cell("###", CellKind.ERROR)
    if fraction := _FRACTION_CODE.search(pattern):
        return _fraction_cell(value, _nearest_fraction(value, fraction[2]), unit, mixed=bool(fraction[1]))
    places = len(re.findall("[0#?]", pattern.partition(".")[2]))
    return _number_cell(value * 100, "%", places) if "%" in pattern else _number_cell(value, unit, places)


def shown_cell(number: float, shown: str, currency: str, *, is_percentage: bool) -> Cell:
    """Returns the cell that holds this number and was on the screen as `shown`, in whatever language."""
    value = _decimal(number)
    if found := _SHOWN_FRACTION.search(shown):
        fraction = int(found[1] or 0) + Fraction(int(found[2]), int(found[3]))
        return _fraction_cell(value, fraction, shown[found.end() :].strip(), mixed=bool(found[1]))
    unit = _SHOWN_NUMBER.sub("", shown, count=1).strip(" \u00a0\u202f-−+(),.#") or currency
    if is_percentage:
        value, unit = value * 100, "%"
    return _number_cell(value, unit, _places_shown(value, shown))


def time_cell(seconds: float) -> Cell:
    """Returns a time of day or a duration: the hours may pass 24."""
    minutes, second = divmod(round(abs(seconds)), 60)
    text = f"{'-' if seconds < 0 else ''}{minutes // 60}:{minutes % 60:02}"
    return Cell(f"{text}:{second:02}" if second else text, CellKind.TIME)


def date_cell(moment: datetime) -> Cell:
    """Returns a date, day first, with its time unless that is midnight."""
    text = f"{moment:%d/%m/%Y %H:%M:%S}".removesuffix(" 00:00:00")
    return Cell(text, CellKind.DATE, moment.replace(tzinfo=None))


def _decimal(number: float) -> Decimal:
    """Keeps the 15 digits that a spreadsheet shows at most, since the rest is the noise of binary fractions."""
    value = Decimal(f"{number:.15g}")
    if not value.is_finite():
        raise ValueError(number)
    return value


@lru_cache(maxsize=256)
def _split(code: str) -> tuple[str, str]:
    """Returns a format's pattern for positive numbers, and the words or symbols that it prints."""
    code = code.partition(";")[0]
    unit = "".join("".join(literal) for literal in _DECORATION.findall(code))
    pattern = _DECORATION.sub(lambda found: " " if found[0] in ("\\ ", '" "') else "", code)
    return pattern.lower(), unit.strip()


def _nearest_fraction(value: Decimal, denominator: str) -> Fraction:
    exact = abs(Fraction(value))
    if denominator[0] in "#0?":
        return exact.limit_denominator(10 ** len(denominator) - 1)
    return Fraction(round(exact * int(denominator)), int(denominator))


def _places_shown(value: Decimal, shown: str) -> int | None:
    """Returns how many decimals were shown, or None if nothing was hidden. In 1,500 the comma may only group digits."""
    found = _SHOWN_NUMBER.search(shown)
    if not found or found[2]:
        return None
    groups = re.split("[.,]", found[1])
    if re.sub(r"\D", "", found[1]).lstrip("0") == f"{abs(value):.0f}":
        return 0
    return len(groups[-1]) if len(groups) > 1 else 0


def _number_cell(value: Decimal, unit: str, places: int | None = None) -> Cell:
    held = _written(value, unit)
    if places is None:
        return Cell(held, CellKind.NUMBER)
    shown = value.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    return Cell(held, CellKind.NUMBER) if shown == value else Cell(_written(shown, unit), CellKind.ROUNDED, held)


def _fraction_cell(value: Decimal, shown: Fraction, unit: str, *, mixed: bool) -> Cell:
    """Returns the cell of a value that was `shown` as this fraction, which is given without its sign."""
    units, rest = divmod(shown, 1)
    digits = f"{units} {rest}" if mixed and units and rest else str(shown)
    text = f"{'-' if value < 0 else ''}{digits} {unit}".rstrip()
    if abs(shown - abs(Fraction(value))) <= shown / 10**12:
        return Cell(text, CellKind.NUMBER)
    return Cell(text, CellKind.ROUNDED, _written(value, unit))


def _written(value: Decimal, unit: str) -> str:
    digits = f"{value.normalize(_SPREADSHEET_DIGITS):f}".replace(".", ",") if value else "0"
    return f"{digits} {unit}".rstrip()
