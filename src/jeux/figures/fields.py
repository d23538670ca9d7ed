"""A figure's data, read as texts, numbers and tables, each of which knows where it was written."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Protocol, TypeVar

from jeux.core.french import typeset
from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError, Where, excerpt

_LARGEST = 1_000_000
_T = TypeVar("_T")


class Numbers(Protocol):
    """The riddle's named numbers. Both methods raise `FaultError`."""

    def fill(self, text: str) -> str:
        """The text with each `{name}` replaced by its value, written in French."""

    def calculate(self, text: str) -> Fraction:
        """The value of a numeric field, such as `3`, `1,5`, `{a}` or `a / 2`."""


@dataclass(frozen=True)
class Field:
    """A value in the data. One that was not written is false, and reads as empty."""

    value: Any
    numbers: Numbers
    where: Where = ()
    shorthand: str | None = None
    """The key that this value stands for when it is a scalar, as `12` stands for `{label: 12}`."""

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> "Field":
        if isinstance(self.value, str):
            return self.holding(self.value if key == self.shorthand else None)
        return Field((self.value or {}).get(key), self.numbers, (*self.where, key))

    def entries(self, shorthand: str | None = None) -> list["Field"]:
        return [Field(v, self.numbers, (*self.where, i), shorthand) for i, v in enumerate(self.value or ())]

    def items(self) -> Iterator[tuple[str, "Field"]]:
        return ((key, self[key]) for key in self.value or ())

    def holding(self, value: Any) -> "Field":
        """Another value, at the same place."""
        return replace(self, value=value, shorthand=None)

    def fault(self, cause: Message, fix: Message) -> FaultError:
        return FaultError(Fault(cause, fix, self.where))

    def one_of(self, first: str, second: str) -> str:
        """Which of two keys that exclude each other is given."""
        if bool(self[first]) == bool(self[second]):
            raise self.fault(
                msg("The figure needs either “{first}” or “{second}” here.", first=first, second=second),
                msg("Give exactly one of the two."),
            )
        return first if self[first] else second

    @property
    def raw(self) -> str:
        return str(self.value or "")

    @property
    def flag(self) -> bool:
        return self.raw.lower() == "true"

    @property
    def filled(self) -> str:
        return self._ask(self.numbers.fill) if self.raw else ""

    @property
    def text(self) -> str:
        """As it is printed."""
        return typeset(self.filled)

    def number(self, low: int = -_LARGEST, high: int = _LARGEST) -> float:
        value = self._ask(self.numbers.calculate)
        if not low <= value <= high:
            raise self.fault(
                msg("“{number}” is out of range here.", number=excerpt(self.raw)),
                msg("Use a number from {low} to {high}.", low=low, high=high),
            )
        return round(float(value), 12)

    def size(self, default: float = 1) -> float:
        value = self.number() if self else default
        if value <= 0:
            raise self.fault(
                msg("“{number}” cannot be a size.", number=excerpt(self.raw)),
                msg("Use a number greater than 0."),
            )
        return value

    def whole(self, low: int, high: int, default: int = 0) -> int:
        value = self._ask(self.numbers.calculate) if self else Fraction(default)
        if self and not (value.denominator == 1 and low <= value <= high):
            raise self.fault(
                msg("“{number}” is out of range here.", number=excerpt(self.raw)),
                msg("Use a whole number from {low} to {high}.", low=low, high=high),
            )
        return int(value)

    def position(self) -> complex:
        """`[x, y]`, with y turned to run down the page."""
        x, y = self.entries()
        return complex(x.number(), -y.number())

    def rows(self) -> list[list["Field"]]:
        """A row for each line, and a cell for each word."""
        rows = [re.findall(r"(?:\{[^{}]*\}|\S)+", line) for line in self.raw.splitlines() if line.strip()]
        if not rows:
            raise self.fault(msg("The figure has no cells."), msg("Write one line for each row."))
        return [[self.holding(cell) for cell in row] for row in rows]

    def table(self) -> list[list["Field"]]:
        """Rows that are all of one length."""
        rows = self.rows()
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise self.fault(
                    msg(
                        "Rows 1 and {row} do not have the same number of cells: {first} and {other}.",
                        row=number,
                        first=len(rows[0]),
                        other=len(row),
                    ),
                    msg("Put spaces between the cells, and write a dot for a blank one."),
                )
        return rows

    def _ask(self, read: Callable[[str], _T]) -> _T:
        try:
            return read(self.raw)
        except FaultError as error:
            raise error.under(*self.where) from None
