"""A spreadsheet's numbers, times and dates, written as a French reader saw them."""

from datetime import datetime
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from jeux.core.tables.model import Cell, CellKind

UNSAVED_FORMULA = Cell("=…", CellKind.UNSAVED_FORMULA)
OUT_OF_RANGE = Cell("###", CellKind.ERROR)

_SPREADSHEET_DIGITS = Context(prec=15, rounding=ROUND_HALF_UP)


def read_decimal(stored: str) -> Decimal:
    """Spreadsheets show 15 digits at most; the rest is the noise of binary fractions."""
    value = Decimal(f"{float(stored):.15g}")
    if not value.is_finite():
        raise ValueError(stored)
    return value


def write_decimal(value: Decimal, unit: str = "") -> str:
    digits = f"{value.normalize(_SPREADSHEET_DIGITS):f}".replace(".", ",") if value else "0"
    return f"{digits} {unit}".rstrip()


def number_cell(value: Decimal, unit: str = "", places: int | None = None) -> Cell:
    held = write_decimal(value, unit)
    if places is None:
        return Cell(held, CellKind.NUMBER)
    shown = value.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    return Cell(held, CellKind.NUMBER) if shown == value else Cell(write_decimal(shown, unit), CellKind.ROUNDED, held)


def fraction_cell(value: Decimal, shown: Fraction, *, mixed: bool, unit: str = "") -> Cell:
    """`shown` has no sign."""
    units, rest = divmod(shown, 1)
    digits = f"{units} {rest}" if mixed and units and rest else str(shown)
    text = f"{'-' if value < 0 else ''}{digits} {unit}".rstrip()
    if abs(shown - abs(Fraction(value))) <= shown / 10**12:
        return Cell(text, CellKind.NUMBER)
    return Cell(text, CellKind.ROUNDED, write_decimal(value, unit))


def time_cell(seconds: float) -> Cell:
    """A time of day or a duration: the hours may pass 24."""
    minutes, second = divmod(round(abs(seconds)), 60)
    text = f"{'-' if seconds < 0 else ''}{minutes // 60}:{minutes % 60:02}"
    return Cell(f"{text}:{second:02}" if second else text, CellKind.TIME)


def date_cell(moment: datetime) -> Cell:
    text = f"{moment:%d/%m/%Y %H:%M:%S}".removesuffix(" 00:00:00")
    return Cell(text, CellKind.DATE, moment.replace(tzinfo=None))


def boolean_cell(value: bool) -> Cell:
    return Cell("vrai" if value else "faux", CellKind.BOOLEAN)
