"""This module reads the dates in sheets: when a form was sent, and what a spreadsheet made of an answer like 3/4."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from jeux.core.french import unaccented
from jeux.core.messages import Language
from jeux.core.tables import Cell

_MONTHS = (
    *("janvier janv january jan", "fevrier fevr fev february feb", "mars march mar", "avril avr april apr"),
    *("mai may", "juin june jun", "juillet juil juill july jul", "aout aou august aug"),
    *("septembre september sept sep", "octobre october oct", "novembre november nov", "decembre december dec"),
)
_MONTH = rf"(?:{'|'.join(' '.join(_MONTHS).split())})\.?"
_CLOCK = r"(?:[ t]\d\d?:\d\d(?::\d\d)?(?: [ap]m)?)?"
_SAVED_DATE = re.compile(
    rf"\d\d?[-/]{_MONTH}(?:[-/]\d{{2,4}})?|{_MONTH}[-/]\d{{1,4}}"
    rf"|(?:[0-3]?\d/[0-3]?\d/(?:19|20)\d\d|[0-3]\d([-.])[01]\d\1(?:19|20)\d\d"
    rf"|(?:19|20)\d\d([-/])[01]\d\2[0-3]\d){_CLOCK}"
)
_SHORT_DATE = re.compile(r"[0-3]\d/[0-3]\d/\d\d|[0-3]?\d/[0-3]?\d/[0-3]\d")

_YEAR_LAST = re.compile(r"(?<![0-9])([0-9]{1,2})[-/.]([0-9]{1,2})[-/.]([0-9]{4}|[0-9]{2})(?![0-9])")
_SERIAL = re.compile(r"[3-6][0-9]{4}(?:[.,][0-9]+)?")
_MISLEADING = re.compile(
    rf"(?:utc|gmt)(?=[-+])| a(?= [^m])|(?<=\d m)in\b|^mar\b(?=\W+\d\w*(?: {_MONTH}|[-/.]\d+[-/.]))"
)
"""dateutil takes UTC+1 for an hour behind UTC, “à” for a.m. and “mar. 3 nov.” for March, and knows no “min”."""
_NEVER_SENT = "-"
_LONGEST = 100


class Timestamp(NamedTuple):
    """A timestamp says when a form was sent. It has two `moments` if day and month may swap, and none if unreadable."""

    text: str
    moments: tuple[datetime, ...]


def is_saved_date(text: str, *, may_be_a_list: bool) -> bool:
    """Returns whether an unaccented text is a date as spreadsheets save them. In a list, 10/12/14 is three numbers."""
    is_a_list = may_be_a_list and not re.search(r"\b0\d", text)
    return bool(_SAVED_DATE.fullmatch(text) or (_SHORT_DATE.fullmatch(text) and not is_a_list))


def read_timestamps(cells: Iterable[Cell], language: Language | None) -> dict[Cell, Timestamp]:
    """Reads a whole column at once, since one 30/10 in it says how to read its 02/11."""
    texts = {cell: unaccented(cell.text[:_LONGEST]).strip() for cell in cells if not cell.is_blank}
    orders = _day_first([text for cell, text in texts.items() if cell.held is None], language)
    return {cell: Timestamp(cell.text, _moments(cell, text, orders)) for cell, text in texts.items()}


def _day_first(texts: list[str], language: Language | None) -> tuple[bool, ...]:
    """Returns the orders that are possible. English headers alone settle nothing: Britain and America differ."""
    dates = [found for text in texts if (found := _YEAR_LAST.search(text))]
    day_first, month_first = (any(int(date[part]) > 12 for date in dates) for part in (1, 2))
    if day_first != month_first:
        return (day_first,)
    if language == "fr" and not month_first:
        return (True,)
    if language == "en" and not day_first and any(re.search(r"[0-9] ?[ap]m\b", text) for text in texts):
        return (False,)
    return True, False


def _moments(cell: Cell, text: str, orders: tuple[bool, ...]) -> tuple[datetime, ...]:
    if isinstance(cell.held, datetime):
        return (cell.held,)
    if text == _NEVER_SENT:
        return (datetime.min,)
    if _SERIAL.fullmatch(text):
        return (datetime(1899, 12, 30) + timedelta(days=float(text.replace(",", "."))),)
    text = _MISLEADING.sub("", text.replace("−", "-"))
    orders = orders if _YEAR_LAST.search(text) else (False,)
    return tuple(moment for day_first in orders if (moment := _moment(text, day_first=day_first)))


def _moment(text: str, *, day_first: bool) -> datetime | None:
    """Returns the moment in UTC if the text has a zone, and None unless it gives the day, the month and the year."""
    try:
        one, other = (
            _parser().parse(text, default=default, dayfirst=day_first, fuzzy=True)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
        return one.replace(tzinfo=None) - (one.utcoffset() or timedelta()) if one == other else None
    except (ValueError, ArithmeticError):
        return None


@cache
def _parser() -> Any:
    """Returns dateutil's parser, for French and English months. Most sheets have no timestamp, and do without it."""
    from dateutil.parser import parser, parserinfo

    class FrenchAndEnglish(parserinfo):
        MONTHS = [tuple(names.split()) for names in _MONTHS]  # type: ignore[misc]  # noqa: RUF012

    return parser(FrenchAndEnglish())
