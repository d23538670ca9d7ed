"""This module reads a whole answer as a sentence (M13 to M16), and as a calculation like `3 x 4 = 12` (M17, M18)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby
from math import isqrt

from jeux.core.messages import msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.lexer import Cursor, Lexeme
from jeux.marking.grammar.quantities import Expected, Quantity, read_quantity

Term = Quantity | str
_QuantityReader = Callable[[Cursor, Expected], Quantity | None]

_DASH = msg("It is right only if the dash is no minus sign.")

_LONGEST_SIDE = 60
_MOST_BITS = 2000


@dataclass(frozen=True)
class Sentence:
    """A sentence holds an answer's quantities, among its words and signs. It is `hedged` if it doubts or denies."""

    items: tuple[Term, ...]
    hedged: bool

    @property
    def quantities(self) -> list[Quantity]:
        return [item for item in self.items if isinstance(item, Quantity)]


@dataclass(frozen=True)
class Side:
    """A side holds the quantities and operators that stand before or after an equals sign."""

    items: tuple[Term, ...]

    @property
    def bare(self) -> Quantity | None:
        """Returns the side's quantity if it holds nothing else but brackets, and otherwise None."""
        terms = [item for item in self.items if item not in ("(", ")")]
        return terms[0] if len(terms) == 1 and isinstance(terms[0], Quantity) else None

    def value(self, worth: Callable[[Quantity], Fraction] = lambda quantity: quantity.value) -> Fraction | None:
        """Works the side out. Returns None when it is no calculation, or has no exact value."""
        if self.bare:
            return worth(self.bare)
        terms = [worth(item) if isinstance(item, Quantity) else item for item in reversed(self.items)]
        try:
            value = _sum(terms) if len(terms) <= _LONGEST_SIDE else None
        except (ValueError, IndexError, ZeroDivisionError):
            return None
        return None if terms else value


def read_sentence(lexemes: Sequence[Lexeme], expected: Expected, reader: _QuantityReader = read_quantity) -> Sentence:
    """Finds the quantities and the hedges of an answer. `reader` reads one quantity."""
    cursor, hedged = Cursor(lexemes), False
    items: list[Term] = []
    while cursor.at < len(lexemes):
        word = cursor.peek().text
        if _take_hedge(cursor, expected, reader):
            hedged = True
            items.append(word)
        else:
            items.append(_signed(cursor, expected, reader, items[-1] if items else "") or cursor.advance().text)
    return Sentence(_without_articles(items), hedged or items[-1:] == ["+"])


def read_sides(sentence: Sentence) -> list[Side]:
    """Cuts a sentence at its equals signs, and leaves out words and any side with no number, as in `total = 12`."""
    symbols = groupby(_symbols(sentence.items), lambda symbol: symbol == "=")
    sides = [_trimmed(list(side)) for is_equals, side in symbols if not is_equals]
    return [Side(side) for side in sides if any(isinstance(item, Quantity) for item in side)]


def _take_hedge(cursor: Cursor, expected: Expected, reader: _QuantityReader) -> bool:
    """Moves past a phrase of doubt, if one is next. `12 de plus que Tom` and `il ne reste plus que 12` have none."""
    if cursor.take_phrase(words.HEDGES):
        return True
    start, before = cursor.at, cursor.words[: cursor.at]
    if cursor.take_phrase(words.HEDGES_BEFORE_A_NUMBER):
        end, phrase = cursor.at, cursor.words[start : cursor.at]
        only = phrase == ["plus", "que"] and any(word in before for word in ("ne", "n", "reste"))
        elapsed = phrase == ["apres"] and reader is read_quantity  # `après 8 jours`, unlike `après 14 h`
        cursor.take("-")
        if before[-1:] != ["de"] and not only and not elapsed and reader(cursor, expected):
            cursor.at = end
            return True
    cursor.at = start
    return False


def _signed(cursor: Cursor, expected: Expected, reader: _QuantityReader, previous: Term) -> Quantity | None:
    start = cursor.at
    subtracts = isinstance(previous, Quantity) or previous in (")", "²", "³")
    negative = not subtracts and cursor.take("-", "moins")
    may_be_a_dash = negative and cursor.peek(-1).text == "-" and cursor.peek(-2).kind == "word" and previous != "x"
    quantity = reader(cursor, expected)
    if quantity is None:
        cursor.at = start
    elif negative or cursor.take_phrase(words.BELOW_ZERO):
        number = quantity.number.negated()
        dash = ((quantity.value, _DASH),) if may_be_a_dash and cursor.lexemes[start + 1].link == " " else ()
        return replace(quantity, number=replace(number, rivals=number.rivals + dash))
    return quantity


def _without_articles(items: list[Term]) -> tuple[Term, ...]:
    """Takes `un` for an article beside another number, unless it is one of a choice or is in a calculation (M14)."""

    def is_mere_article(rank: int, item: Term) -> bool:
        beside = [other for other in items[max(rank - 1, 0) : rank + 2] if isinstance(other, str)]
        joins = any(word in ("ou", "+", "-", "*", "x", "×", "plus", "moins", "entre") for word in beside)
        return isinstance(item, Quantity) and item.number.weak and not joins

    kept = tuple("un" if is_mere_article(rank, item) else item for rank, item in enumerate(items))
    return kept if any(isinstance(item, Quantity) for item in kept) else tuple(items)


def _symbols(items: tuple[Term, ...]) -> Iterator[Term]:
    for previous, item in zip(("", *items), items, strict=False):
        if isinstance(item, Quantity):
            yield item
        elif item in words.OPERATORS:
            yield words.OPERATORS[item]
        elif isinstance(previous, Quantity) and item in words.OPERATOR_WORDS:
            yield words.OPERATOR_WORDS[item]
        elif isinstance(previous, Quantity) and item == "de" and 0 < previous.value < 1:
            yield "*"  # la moitié de 24


def _trimmed(side: list[Term]) -> tuple[Term, ...]:
    """Returns the side without the punctuation at its ends that only looks like an operator."""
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
