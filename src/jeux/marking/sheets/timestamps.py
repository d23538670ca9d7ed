"""The times at which forms were sent, in the many ways that they are exported."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta

from jeux.core.french import unaccented
from jeux.core.messages import Language
from jeux.core.tables import Cell
from jeux.marking.sheets import words
from jeux.marking.sheets.model import Stamp

_CLOCK = re.compile(
    r"(?<![0-9])(?P<hour>[0-9]{1,2}) ?[:h] ?(?P<minute>[0-9]{2})(?:(?::| min )(?P<second>[0-9]{2})(?:[.,][0-9]+)?)?"
    r" ?(?:(?P<half>[ap])\.? ?m\b\.?)?"
    r" ?(?:(?:utc|gmt)?(?P<sign>[-+−])(?P<zone_hours>[0-9]{1,2}):?(?P<zone_minutes>[0-9]{2})?)?"
)
_YEAR_FIRST = re.compile(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})")
_YEAR_LAST = re.compile(r"(?<![0-9])([0-9]{1,2})[-/.]([0-9]{1,2})[-/.]([0-9]{4}|[0-9]{2})(?![0-9])")
_SERIAL = re.compile(r"[3-6][0-9]{4}(?:[.,][0-9]+)?")
_NEVER_SENT = Stamp("-", (datetime.min,))
_LONGEST = 100


def read_stamps(cells: Iterable[Cell], language: Language | None) -> dict[Cell, Stamp]:
    """A whole column at once: one 30/10 in it says how to read its 02/11."""
    texts = {cell: unaccented(cell.text[:_LONGEST]).strip() for cell in cells if not cell.is_blank}
    orders = _day_first([text for cell, text in texts.items() if cell.held is None], language)
    return {cell: _stamp(cell, text, orders) for cell, text in texts.items()}


def _day_first(texts: list[str], language: Language | None) -> tuple[bool, ...]:
    """The orders that are possible. English headers alone settle nothing: Britain and America differ."""
    dates = [found for text in texts if (found := _YEAR_LAST.search(text))]
    day_first, month_first = (any(int(date[part]) > 12 for date in dates) for part in (1, 2))
    if day_first != month_first:
        return (day_first,)
    if language == "fr" and not month_first:
        return (True,)
    if language == "en" and not day_first and any(re.search(r"[0-9] ?[ap]m\b", text) for text in texts):
        return (False,)
    return True, False


def _stamp(cell: Cell, text: str, orders: tuple[bool, ...]) -> Stamp:
    if isinstance(cell.held, datetime):
        return Stamp(cell.text, (cell.held,))
    if text == _NEVER_SENT.text:
        return _NEVER_SENT
    return Stamp(cell.text, tuple(moment for day_first in orders if (moment := _moment(text, day_first))))


def _moment(text: str, day_first: bool) -> datetime | None:
    if _SERIAL.fullmatch(text):
        return datetime(1899, 12, 30) + timedelta(days=float(text.replace(",", ".")))
    clock = _CLOCK.search(text)
    date = _date(text.replace(clock[0], " ") if clock else text, day_first)
    try:
        return datetime(*date) + (_since_midnight(clock) if clock else timedelta()) if date else None
    except (ValueError, OverflowError):
        return None


def _date(text: str, day_first: bool) -> tuple[int, int, int] | None:
    if found := _YEAR_FIRST.search(text):
        return int(found[1]), int(found[2]), int(found[3])
    if found := _YEAR_LAST.search(text):
        first, second, year = map(int, found.groups())
        return (_full_year(year), second, first) if day_first else (_full_year(year), first, second)
    months = [words.MONTHS[word] for word in re.findall("[a-z]+", text) if word in words.MONTHS]
    numbers = re.findall("[0-9]+", text)
    if not months or len(numbers) != 2:
        return None
    day, year = map(int, sorted(numbers, key=len))
    return _full_year(year), months[-1], day  # "mar. 3 nov." is a Tuesday


def _full_year(year: int) -> int:
    return year + 2000 if year < 100 else year


def _since_midnight(clock: re.Match[str]) -> timedelta:
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    zone = timedelta(hours=int(clock["zone_hours"] or 0), minutes=int(clock["zone_minutes"] or 0))
    local = timedelta(hours=hour, minutes=int(clock["minute"]), seconds=int(clock["second"] or 0))
    return local - zone if clock["sign"] == "+" else local + zone
