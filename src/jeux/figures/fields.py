"""A figure's data is read as texts, numbers, rows and names of points. Each field knows where it was written."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any, Protocol, TypeVar

from jeux.core.french import number, typeset
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Fault, FaultError, Where, excerpt, suggest
from jeux.figures.figure import Room

_LARGEST = 1_000_000
_FULL_ROOM = Room()
_WORD = re.compile(r"(?:\{[^{}]*\}|\S)+")
_LONE_GAP = re.compile(r"\s*\{[^{}]*\}\s*")
_T = TypeVar("_T")
_typeset = lru_cache(maxsize=256)(typeset)  # a label is asked for at each size that is tried


class NumberSource(Protocol):
    """A figure asks the riddle's named numbers through these two methods, which raise `FaultError`."""

    def fill(self, text: str) -> str:
        """Returns the text with each `{name}` replaced by its value, written in French."""

    def calculate(self, text: str) -> Fraction:
        """Returns the value of a numeric field, such as `3`, `1,5`, `{a}` or `a / 2`."""


@dataclass(frozen=True)
class Field:
    """A field is one value in the data. One that was not written is false, and reads as empty."""

    value: Any
    numbers: NumberSource
    where: Where = ()
    shorthand: str | None = None
    """A scalar stands for this key, as `12` stands for `{label: 12}`."""
    room: Room = _FULL_ROOM

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> "Field":
        if isinstance(self.value, str):
            return self.holding(self.value if key == self.shorthand else None)
        return Field((self.value or {}).get(key), self.numbers, (*self.where, key), room=self.room)

    def entries(self, shorthand: str | None = None, most: int = 60) -> list["Field"]:
        """Returns the entries of a list. A grid word stands for the list of its cells, of which it may have `most`."""
        if not isinstance(self.value, str):
            return [
                Field(v, self.numbers, (*self.where, i), shorthand, self.room) for i, v in enumerate(self.value or ())
            ]
        cells = [replace(cell, shorthand=shorthand) for row in self.rows() for cell in row]
        if len(cells) > most:
            cause = msg("“{key}” has too many items.", key=str(self.where[-1]))
            raise self.fault(cause, msg("Keep {limit} at most.", limit=most))
        return cells

    def items(self) -> Iterator[tuple[str, "Field"]]:
        return ((key, self[key]) for key in self.value or ())

    def holding(self, value: Any) -> "Field":
        """Returns a field that holds another value, and whose faults point to the same place."""
        return replace(self, value=value, shorthand=None)

    def fault(self, cause: Message, fix: Message) -> FaultError:
        return FaultError(Fault(cause, fix, self.where))

    def one_of(self, first: str, second: str) -> str:
        """Returns which of two keys is given, and refuses both or neither."""
        if bool(self[first]) == bool(self[second]):
            raise self.fault(
                msg("The figure needs either “{first}” or “{second}” here.", first=first, second=second),
                msg("Give exactly one of the two."),
            )
        return first if self[first] else second

    def choice(self, words: Collection[str]) -> str:
        """Returns which of these words the field holds, once its gaps are filled."""
        if (word := self.filled) not in words:
            key = next(step for step in reversed(self.where) if isinstance(step, str))
            fix = suggest(word, words, msg("Choose among: {choices}.", choices=tuple(words)))
            raise self.fault(msg("“{key}” cannot be “{value}”.", key=key, value=excerpt(word)), fix)
        return word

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
        """Returns the text as it is printed, with its numbers filled in and French typography."""
        return _typeset(self.filled)

    def number(self, low: int = -_LARGEST, high: int = _LARGEST) -> float:
        return round(float(self.exact(low, high)), 12)

    def exact(self, low: int = -_LARGEST, high: int = _LARGEST) -> Fraction:
        value = self._ask(self.numbers.calculate)
        if not low <= value <= high:
            raise self.fault(
                msg("“{number}” is out of range here.", number=excerpt(self.raw)),
                msg("Use a number from {low} to {high}.", low=low, high=high),
            )
        return value

    def check_on_scale(self, value: Fraction, low: Fraction, high: Fraction) -> Fraction:
        """Returns a value of this field, or refuses it if it lies beyond the ends of a scale."""
        if not low <= value <= high:
            raise self.fault(
                msg("The value {value} is off the scale.", value=number(value)),
                msg("Keep it from {low} to {high}, or lengthen the scale.", low=number(low), high=number(high)),
            )
        return value

    def size(self, default: float = 1) -> float:
        return round(float(self.positive()), 12) if self else default

    def positive(self) -> Fraction:
        value = self.exact()
        if round(value, 12) <= 0:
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
        """Reads `[x, y]` as a point, with y turned to run down the page."""
        x, y = self.entries()
        return complex(x.number(), -y.number())

    def rows(self) -> list[list["Field"]]:
        """Returns a row for each line, or for each part of a grid word, with a cell for each word."""
        rows = [_WORD.findall(line) for line in self.raw.splitlines() if line.strip()]
        if len(rows) == 1 and all(parts := _parted(rows[0])):
            rows = [row for part in parts for row in self._spread(part)]
        if not (rows and all(rows)):
            raise self.fault(msg("The figure has no cells."), msg("Write one line for each row."))
        return [[self.holding(cell) for cell in row] for row in rows]

    def even_rows(self) -> list[list["Field"]]:
        """Returns the rows, and refuses them unless all have the same length."""
        rows = self.rows()
        for rank, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise self.fault(
                    msg(
                        "Rows 1 and {row} do not have the same number of cells: {first} and {other}.",
                        row=rank,
                        first=len(rows[0]),
                        other=len(row),
                    ),
                    msg("Put spaces between the cells, and write a dot for a blank one."),
                )
        return rows

    def _spread(self, words: list[str]) -> list[list[str]]:
        """Returns the rows that these words make. A gap alone makes those of its value."""
        if len(words) > 1 or not _LONE_GAP.fullmatch(words[0]):
            return [words]
        return _parted(re.findall(r"\||[^ |\n]+", self.holding(words[0]).filled))

    def _ask(self, read: Callable[[str], _T]) -> _T:
        try:
            return read(self.raw)
        except FaultError as error:
            raise error.under(*self.where) from None


def _parted(words: list[str]) -> list[list[str]]:
    rows: list[list[str]] = [[]]
    for word in words:
        if word == "|":
            rows.append([])
        else:
            rows[-1].append(word)
    return rows


def grid_word(rows: Iterable[Iterable[str | int | Fraction]]) -> str:
    """Writes rows of cells as a proof reads them. A blank cell is a dot, and no cell has a space or a bar."""

    def written(cell: str | int | Fraction) -> str:
        return "".join((cell if isinstance(cell, str) else number(cell)).split()).replace("|", "¦") or "."

    return " | ".join(" ".join(map(written, row)) for row in rows)


def matching(field: Field, count: int) -> list[Field]:
    """Returns a list that has an entry for each of so many values. A dot is a blank, as is all of an absent list."""
    entries = field.entries() if field else [field] * count
    if len(entries) != count:
        raise field.fault(
            msg("This list needs {count} entries, and has {given}.", count=count, given=len(entries)),
            msg("Write a dot where there is none."),
        )
    return [entry.holding(None) if entry.filled == "." else entry for entry in entries]


def alone_or_listed(spec: Field, key: str, beside: Message) -> list[Field]:
    """Returns the figures that are listed under the key, or else the figure itself."""
    if not spec[key]:
        return [spec]
    for other, field in spec.items():
        if other not in ("kind", "description", "height", key):
            raise field.fault(msg("“{key}” cannot stand beside “{list}”.", key=other, list=key), beside)
    return spec[key].entries()


def same_place(field: Field, first: str, second: str) -> FaultError:
    """Returns the fault of two named points that coincide."""
    return field.fault(
        msg("The points “{first}” and “{second}” are at the same place.", first=first, second=second),
        msg("Move one of them, or use one name for both."),
    )


def fix_for_unknown(name: str, known: Collection[str], add_it: Message) -> Message:
    """Says how to mend a name that is no point's. `ABC` is no misspelling: it lacks its spaces."""
    return add_it if set(name) <= set(known) else suggest(name, known, add_it)


def check_chain(field: Field, least: int, most: float) -> None:
    """Refuses a chain of points that has too few or too many names, or one name twice in a row."""
    names = field.raw.split()
    if not least <= len(names) <= most:
        exactly = plural("Name exactly {count} point.", "Name exactly {count} points.", least)
        raise field.fault(
            msg("“{names}” is not the right number of points here.", names=excerpt(field.raw)),
            exactly if least == most else msg("Name {count} points or more.", count=least),
        )
    if any(first == second for first, second in pairwise(names)):
        raise field.fault(
            msg("“{names}” names a point twice in a row.", names=excerpt(field.raw)), msg("Remove one of the two.")
        )
