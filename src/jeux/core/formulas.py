"""An expression with letters, such as `2(2x + 3)`, is read here as a key or a pupil writes it. Nothing is evaluated.

sum     = [sign] product { sign product }
product = factor { ["×" | "/"] factor }
factor  = ( number | letter | "(" sum ")" | "√" factor ) [ "^" [sign] factor ]
"""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from math import comb, prod
from typing import Literal, NamedTuple

PI = "π"
MAX_TOKENS = 120
MAX_DEPTH = 12
MAX_TERMS = 500
"""An expression has at most so many terms once it is multiplied out."""
MAX_BITS = 2500
"""No number in it grows longer than this, with a small number for each letter."""

_RAISED = "[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿˣ]+"
_SIGNS = str.maketrans("−–—‐‑×·⋅∙∗✕÷:⁄∕[]", "-----******////()")
_WORDS = {"**": "^", "sqrt": "√", "racine carrée de": "√", "racine de": "√", "racine": "√", "pi": PI}
_TOKEN = r"[1-9][0-9]{0,2}(?: [0-9]{3}(?![0-9]))+(?:[.,][0-9]+)?|[0-9]+(?:[.,][0-9]+)?|\S"
_NAME = r"\s*[^\W\d_](?:\s?\(\s?[a-zA-Z]\s?\))?\s*=(?!\s*$)"


class Formula(NamedTuple):
    """A formula is a tree. A difference is a sum with a `minus`, and a quotient is a product with an `inverse`."""

    kind: Literal["number", "letter", "sum", "product", "minus", "inverse", "power", "root"]
    parts: tuple["Formula", ...] = ()
    value: Fraction = Fraction(0)
    letter: str = ""

    def walk(self) -> Iterator["Formula"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    @property
    def letters(self) -> frozenset[str]:
        """Returns the letters that stand for any number, so not π."""
        return frozenset(each.letter for each in self.walk()) - {"", PI}


class UnreadableError(ValueError):
    """The text is no expression."""


class TooLargeFormulaError(UnreadableError):
    """The expression is too long, or its powers are too large, to be compared."""


def without_name(text: str) -> str:
    """Returns the text without the `y =` or `f(x) =` in front of it."""
    return text[name.end() :] if (name := re.match(_NAME, text)) else text


def readings(text: str) -> list[Formula]:
    """Returns what the text can mean: more than one formula for `1/2x`, `√2x`, `2^3n` or `x2`.

    Raises `UnreadableError`.
    """
    tokens = _tokens(text)
    return list(dict.fromkeys(checked(_Reader(tokens, tight).whole()) for tight in (False, True)))


def checked(formula: Formula) -> Formula:
    """Returns the formula, or raises `TooLargeFormulaError` if multiplying it out would be long."""
    _size(formula)
    return formula


def shape(formula: Formula) -> object:
    """Returns a value that two formulas share if they differ only by their order, their × signs or spare brackets."""
    if formula.kind == "sum":
        return ("sum", *sorted((shape(term) for term in _terms(formula)), key=repr))
    top, bottom, factors = _factors(formula)
    numbers = (sorted(top), sorted(bottom)) if (coefficient := _coefficient(top, bottom)) is None else coefficient
    return (numbers, *factors)


def is_reduced(formula: Formula) -> bool:
    """Tells whether no like terms are left to gather, as in `3x + x`, and no numbers to multiply, as in `2 × 2x`."""
    for each in formula.walk():
        terms = [_factors(term) for term in _terms(each)]
        if any(_coefficient(top, bottom) is None or (0 in top and each.parts) for top, bottom, _ in terms):
            return False
        if len({repr(factors) for _, _, factors in terms}) < len(terms):
            return False
    return True


def _terms(formula: Formula) -> list[Formula]:
    return [term for part in formula.parts for term in _terms(part)] if formula.kind == "sum" else [formula]


def _factors(formula: Formula) -> tuple[list[Fraction], list[Fraction], list[object]]:
    """Returns the numbers above the line, with −1 for each minus, those below it, and the other factors' shapes."""
    top: list[Fraction] = []
    bottom: list[Fraction] = []
    others: list[object] = []
    waiting = [(formula, True)]
    while waiting:
        each, is_above = waiting.pop()
        if each.kind == "number":
            (top if is_above else bottom).append(each.value)
        elif each.kind in ("product", "minus", "inverse"):
            top += [Fraction(-1)] * (each.kind == "minus")
            waiting += [(part, is_above != (each.kind == "inverse")) for part in each.parts]
        else:
            inside = shape(each) if each.kind == "sum" else (each.kind, each.letter, *map(shape, each.parts))
            others.append((is_above, inside))
    return top, bottom, sorted(others, key=repr)


def _coefficient(top: list[Fraction], bottom: list[Fraction]) -> Fraction | None:
    """Returns the one number that these make, or None if some work is left: 2 × 3, 6/4, or two minus signs."""
    if sum(abs(each) != 1 for each in top) > 1 or top.count(Fraction(-1)) > 1 or len(bottom) > 1 or 0 in bottom:
        return None
    value = Fraction(prod(top)) / prod(bottom)
    return value if not bottom or value.denominator == bottom[0] else None


def _size(formula: Formula) -> tuple[int, int]:
    """Returns no less than its terms once multiplied out, and than the bits of its numbers."""
    sizes = [_size(part) for part in formula.parts]
    terms, bits = prod(each for each, _ in sizes), sum(each for _, each in sizes)
    if formula.kind == "number":
        bits = max(formula.value.numerator.bit_length(), 1) + formula.value.denominator.bit_length() - 1
    elif formula.kind == "letter":
        bits = 2
    elif formula.kind == "sum":
        below = (each for each in formula.walk() if each.kind in ("inverse", "power") and _may_divide(each))
        terms, bits = sum(each for each, _ in sizes) * prod(_spread(each) for each in below), bits + 1
    elif formula.kind == "power":
        exponent = formula.parts[1].parts[0] if formula.parts[1].kind == "minus" else formula.parts[1]
        times = int(abs(exponent.value)) + (exponent.value % 1 > 0) if exponent.kind == "number" else 2 ** sizes[1][1]
        bits = sizes[0][1] * max(times, 1) * exponent.value.denominator
        terms = comb(times + sizes[0][0] - 1, times) if bits <= MAX_BITS else 1
    if terms > MAX_TERMS or bits > MAX_BITS:
        raise TooLargeFormulaError
    return terms, bits


def _may_divide(formula: Formula) -> bool:
    return formula.kind == "inverse" or formula.parts[1].kind != "number"


def _spread(divisor: Formula) -> int:
    """Returns by how much a common denominator may multiply the terms of a sum."""
    return 1 if divisor.parts[0].kind in ("number", "letter") else 2 * sum(e.kind == "sum" for e in divisor.walk()) or 1


class _Token(NamedTuple):
    text: str
    after_a_space: bool

    @property
    def is_number(self) -> bool:
        return self.text[:1].isdecimal()

    @property
    def is_letter(self) -> bool:
        return self.text.isalpha() and (self.text.isascii() or "α" <= self.text <= "ω")

    @property
    def starts_a_factor(self) -> bool:
        return self.is_number or self.is_letter or self.text in ("(", "√")


def _tokens(text: str) -> list[_Token]:
    text = re.sub(r"(?<![0-9] )(?<![0-9])[¼-¾⅐-⅞]", r"(\g<0>)", text)
    if re.search("[¼-¾⅐-⅞](?!\\))", text):
        raise UnreadableError(text)
    text = unicodedata.normalize("NFKC", re.sub(_RAISED, r"^(\g<0>)", text))
    text = " ".join(text.translate(_SIGNS).split())
    for word, sign in _WORDS.items():
        text = re.sub(re.escape(word), sign, text, flags=re.IGNORECASE)
    tokens = [_Token(found[0], text[: found.start()].endswith(" ")) for found in re.finditer(_TOKEN, text)]
    if len(tokens) > MAX_TOKENS or any(len(token.text) > 60 for token in tokens):
        raise TooLargeFormulaError
    return tokens


class _Reader:
    """When it is `tight`, a reader takes `2x` as one factor after `/`, `√` or `^`, and reads `x2` as x²."""

    def __init__(self, tokens: list[_Token], tight: bool) -> None:
        self.tokens, self.tight, self.depth = [_Token("", True), *reversed(tokens)], tight, 0

    def whole(self) -> Formula:
        formula = self.sum()
        if self.next.text:
            raise UnreadableError(self.next.text)
        return formula

    @property
    def next(self) -> _Token:
        return self.tokens[-1]

    def take(self, *signs: str) -> str:
        return self.tokens.pop().text if self.next.text in signs else ""

    def sum(self) -> Formula:
        terms = [self.product()]
        while sign := self.take("+", "-"):
            terms.append(self.product() if sign == "+" else Formula("minus", (self.product(),)))
        return _joined("sum", terms)

    def product(self) -> Formula:
        factors = [self.signed()]
        while (sign := self.take("*", "/")) or self.next.starts_a_factor:
            if sign == "/":
                factors.append(Formula("inverse", (self.operand(),)))
            elif not sign and self.next.is_number and self.next.after_a_space:  # 1 1/2, or two answers
                raise UnreadableError(self.next.text)
            else:
                factors.append(self.signed())
        return _joined("product", factors)

    def signed(self) -> Formula:
        return Formula("minus", (self.factor(),)) if self.take("+", "-") == "-" else self.factor()

    def operand(self) -> Formula:
        """Reads what follows `/`, `√` or `^`."""
        factors = [self.signed()]
        while self.tight and self.next.starts_a_factor and not self.next.after_a_space:
            factors.append(self.factor())
        return _joined("product", factors)

    def enclosed(self) -> Formula:
        """Reads what follows `√` or `^`, where brackets leave no doubt about its end."""
        return self.factor() if self.next.text == "(" else self.operand()

    def factor(self) -> Formula:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise TooLargeFormulaError
        is_letter, base = self.next.is_letter or self.next.text == "(", self.atom()
        lacks_its_sign = self.tight and is_letter and self.next.is_number and not self.next.after_a_space
        if self.take("^"):
            is_plain = is_letter and self.next.is_number  # x^2y is x²y
            base = Formula("power", (base, self.factor() if is_plain else self.enclosed()))
        elif lacks_its_sign:
            base = Formula("power", (base, self.atom()))
        self.depth -= 1
        return base

    def atom(self) -> Formula:
        if not self.next.starts_a_factor:
            raise UnreadableError(self.next.text)
        token = self.tokens.pop()
        if token.is_number:
            if not token.text.isascii():
                raise UnreadableError(token.text)
            return Formula("number", value=Fraction(token.text.replace(" ", "").replace(",", ".")))
        if token.is_letter:
            return Formula("letter", letter=token.text)
        if token.text == "√":
            return Formula("root", (self.enclosed(),))
        inside = self.sum()
        if not self.take(")"):
            raise UnreadableError(self.next.text)
        return inside


def _joined(kind: Literal["sum", "product"], parts: list[Formula]) -> Formula:
    return parts[0] if len(parts) == 1 else Formula(kind, tuple(parts))
