"""An answer that shows its working: `3 x 4`, `3 x 4 = 12` (M17, M18)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from math import isqrt

from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.quantities import Quantity
from jeux.marking.grammar.sentences import Item, Sentence

_LONGEST_SIDE = 60
_MOST_BITS = 2000


@dataclass(frozen=True)
class Side:
    """One side of an equals sign: quantities and operators."""

    items: tuple[Item, ...]

    @property
    def bare(self) -> Quantity | None:
        terms = [item for item in self.items if item not in ("(", ")")]
        return terms[0] if len(terms) == 1 and isinstance(terms[0], Quantity) else None

    def value(self, worth: Callable[[Quantity], Fraction] = lambda quantity: quantity.value) -> Fraction | None:
        """None when it is no calculation, or has no exact value."""
        if self.bare:
            return worth(self.bare)
        terms = [worth(item) if isinstance(item, Quantity) else item for item in reversed(self.items)]
        try:
            value = _sum(terms) if len(terms) <= _LONGEST_SIDE else None
        except (ValueError, IndexError, ZeroDivisionError):
            return None
        return None if terms else value


def read_sides(sentence: Sentence) -> list[Side]:
    """Words are left out, and so is a side that holds no number, as in `total = 12`."""
    symbols = groupby(_symbols(sentence.items), lambda symbol: symbol == "=")
    sides = [_trimmed(list(side)) for is_equals, side in symbols if not is_equals]
    return [Side(side) for side in sides if any(isinstance(item, Quantity) for item in side)]


def _symbols(items: tuple[Item, ...]) -> Iterator[Item]:
    for previous, item in zip(("", *items), items, strict=False):
        if isinstance(item, Quantity):
            yield item
        elif item in words.OPERATORS:
            yield words.OPERATORS[item]
        elif isinstance(previous, Quantity) and item in words.OPERATOR_WORDS:
            yield words.OPERATOR_WORDS[item]
        elif isinstance(previous, Quantity) and item == "de" and 0 < previous.value < 1:
            yield "*"  # la moitié de 24


def _trimmed(side: list[Item]) -> tuple[Item, ...]:
    """Without the punctuation at its ends that only looks like an operator."""
    while side and side[0] in ("+", "*", "/", ")"):
        side.pop(0)
    while side and side[-1] in ("+", "-", "*", "/", "("):
        side.pop()
    return tuple(side)


# Each reader takes its terms off the end of a reversed list.


def _sum(terms: list[Fraction | str]) -> Fraction:
    value = _product(terms)
    while terms and terms[-1] in ("+", "-"):
        value += _product(terms) if terms.pop() == "+" else -_product(terms)
    return value


def _product(terms: list[Fraction | str]) -> Fraction:
    value = _power(terms)
    while terms and terms[-1] in ("*", "/"):
        value *= _power(terms) if terms.pop() == "*" else 1 / _power(terms)
    return value


def _power(terms: list[Fraction | str]) -> Fraction:
    value = _atom(terms)
    while terms and terms[-1] in ("²", "³", "^"):
        sign = terms.pop()
        exponent = _atom(terms) if sign == "^" else Fraction(2 if sign == "²" else 3)
        if exponent.denominator != 1 or abs(exponent) * (value.numerator * value.denominator).bit_length() > _MOST_BITS:
            raise ValueError(exponent)
        value **= int(exponent)
    return value


def _atom(terms: list[Fraction | str]) -> Fraction:
    term = terms.pop()
    if isinstance(term, Fraction):
        return term
    if term == "-":
        return -_power(terms)
    if term == "√":
        square = _atom(terms)
        root = Fraction(isqrt(square.numerator), isqrt(square.denominator))
        if root**2 == square:
            return root
    elif term == "(":
        value = _sum(terms)
        if terms.pop() == ")":
            return value
    raise ValueError(term)
