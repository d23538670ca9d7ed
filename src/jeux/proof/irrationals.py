"""Irrational numbers are kept exact, and mix with `int` and `Fraction` through the ordinary operators.

A result that is rational always comes back as a rational, so an `Irrational` never equals one.
"""

from abc import abstractmethod
from collections.abc import Iterable
from fractions import Fraction
from math import gcd, isqrt
from typing import TypeAlias

from jeux.proof import algebra, limits
from jeux.proof.limits import Budget, TooIntricateError, bits

Rational: TypeAlias = int | Fraction
Real: TypeAlias = "Rational | Irrational"
_Term: TypeAlias = tuple[Rational, int]  # (3, 2) is 3√2


class Irrational:
    """An irrational number is a `Surd` or an `Algebraic`. This is no ABC, which would slow every `isinstance`."""

    budget: Budget

    @abstractmethod
    def enclose(self, places: int) -> tuple[int, int]:
        """Returns whole numbers below and above `self * 2^places`."""

    @abstractmethod
    def __add__(self, other: Real) -> Real: ...

    @abstractmethod
    def __mul__(self, other: Real) -> Real: ...

    def inverse(self) -> Real:
        inverse = algebra.inverse(to_sympy(self, self.budget), self.budget)
        return from_sympy(inverse, self.budget, may_hide_a_fraction=False)

    def __radd__(self, other: Rational) -> Real:
        return self + other

    def __rmul__(self, other: Rational) -> Real:
        return self * other

    def __neg__(self) -> Real:
        return self * -1

    def __sub__(self, other: Real) -> Real:
        return self + -other

    def __rsub__(self, other: Rational) -> Real:
        return -self + other

    def __floor__(self) -> int:
        return self._truncated(0)

    def __hash__(self) -> int:
        self.budget.spend(30)
        return hash(self._truncated(24))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Irrational) and self._compared(other) == 0

    def __lt__(self, other: Real) -> bool:
        return self._compared(other) < 0

    def __le__(self, other: Real) -> bool:
        return self._compared(other) <= 0

    def __gt__(self, other: Real) -> bool:
        return self._compared(other) > 0

    def __ge__(self, other: Real) -> bool:
        return self._compared(other) >= 0

    def __str__(self) -> str:
        low, _ = self.enclose(128)
        whole, decimals = divmod(abs(low) * 10**6 >> 128, 10**6)
        return f"{'−' if self < 0 else ''}{whole},{decimals:06}…"

    def _compared(self, other: Real) -> int:
        low, high = self.enclose(48)
        if isinstance(other, Irrational):
            other_low, other_high = other.enclose(48)
        else:
            other_high = (other_low := (other.numerator << 48) // other.denominator) + 1
        if high < other_low or other_high < low:
            return 1 if other_high < low else -1
        gap = self - other
        if isinstance(gap, Irrational):
            return 1 if gap._truncated(0) >= 0 else -1
        return (gap > 0) - (gap < 0)

    def _truncated(self, places: int) -> int:
        """Returns the floor of `self * 2^places`."""
        extra = 32
        while extra <= limits.PRECISION:
            low, high = self.enclose(places + extra)
            if low >> extra == high >> extra:
                return low >> extra
            extra *= 2
        raise TooIntricateError


class Surd(Irrational):
    """A surd is a sum of square roots, no two of them in a rational ratio: such a sum is never rational.

    It does without SymPy, which is too slow for a search that takes a root of each candidate.
    """

    def __init__(self, terms: list[_Term], budget: Budget) -> None:
        self.terms, self.budget = terms, budget

    def enclose(self, places: int) -> tuple[int, int]:
        low = 0
        for factor, radicand in self.terms:
            square = (factor.numerator**2 * radicand << 2 * places) // factor.denominator**2
            self.budget.spend(25 + (square.bit_length() + bits(factor)) ** 2 // 20_000)
            low += isqrt(square) if factor > 0 else -isqrt(square) - 1
        return low, low + len(self.terms)

    def __add__(self, other: Real) -> Real:
        if isinstance(other, Surd):
            return _gathered(self.terms, other.terms, self.budget)
        return other + self if isinstance(other, Irrational) else _gathered(self.terms, [(other, 1)], self.budget)

    def __mul__(self, other: Real) -> Real:
        if isinstance(other, Irrational) and not isinstance(other, Surd):
            return other * self
        terms = other.terms if isinstance(other, Surd) else [(other, 1)]
        return _gathered([], (_times(mine, theirs) for mine in self.terms for theirs in terms), self.budget)

    def inverse(self) -> Real:
        if len(self.terms) > 2:
            return super().inverse()
        (a, r), (b, s) = [*self.terms, (0, 1)][:2]
        norm = Fraction(a * a * r - b * b * s)
        return _gathered([], [(a / norm, r), (-b / norm, s)], self.budget)

    def __str__(self) -> str:
        written = "".join(_written(*term) for term in sorted(self.terms, key=lambda term: term[1]))
        return written[3:] if written.startswith(" + ") else "−" + written[3:]


class Algebraic(Irrational):
    """Any other irrational number, such as a cube root, is a SymPy number, and SymPy does its arithmetic."""

    def __init__(self, number: algebra.Number, budget: Budget) -> None:
        self.number, self.budget = number, budget

    def enclose(self, places: int) -> tuple[int, int]:
        return algebra.enclose(self.number, places, self.budget)

    def __add__(self, other: Real) -> Real:
        total = self.number + to_sympy(other, self.budget)
        return from_sympy(total, self.budget, may_hide_a_fraction=isinstance(other, Irrational))

    def __mul__(self, other: Real) -> Real:
        product = algebra.multiply(self.number, to_sympy(other, self.budget), self.budget)
        return from_sympy(product, self.budget, may_hide_a_fraction=isinstance(other, Irrational))


def square_root(value: Rational, budget: Budget) -> Real:
    radicand = value.numerator * value.denominator
    factor = 1 if value.denominator == 1 else Fraction(1, value.denominator)
    root = isqrt(radicand)
    return root * factor if root * root == radicand else Surd([(factor, radicand)], budget)


def to_sympy(value: Real, budget: Budget) -> algebra.Number:
    """Returns the same number as SymPy writes it."""
    if isinstance(value, Surd):
        return algebra.add([algebra.number(c) * algebra.nth_root(algebra.number(r), 2, budget) for c, r in value.terms])
    return value.number if isinstance(value, Algebraic) else algebra.number(value)


def from_sympy(number: algebra.Number, budget: Budget, *, may_hide_a_fraction: bool = True) -> Real:
    """Returns a SymPy number in its plainest type. Showing that an `Algebraic` is no fraction in disguise is slow."""
    if number.is_Rational:
        return Fraction(number.p, number.q)
    if terms := algebra.square_roots_in(number):
        return _gathered([], terms, budget)
    if may_hide_a_fraction and (simplest := algebra.simplest(number, budget)).is_Rational:
        return from_sympy(simplest, budget)
    return Algebraic(number, budget)


def _gathered(terms: list[_Term], more: Iterable[_Term], budget: Budget) -> Real:
    """Returns the sum of the terms of a surd and of further ones."""
    terms = list(terms)
    for factor, radicand in more:
        size = bits(factor) + radicand.bit_length()
        if size > 4 * limits.DIGITS or len(terms) > limits.TERMS:
            raise TooIntricateError
        budget.spend(60 + size**2 // 10_000 + len(terms) * (4 + radicand.bit_length() ** 2 // 5_000))
        _include(terms, factor, radicand)
    terms = [term for term in terms if term[0]]
    if all(radicand == 1 for _, radicand in terms):
        return terms[0][0] if terms else 0
    return Surd(terms, budget)


def _include(terms: list[_Term], factor: Rational, radicand: int) -> None:
    """Adds a term to the one of its kind, if there is one: √8 goes with √2."""
    for place, (known_factor, known) in enumerate(terms):
        root = isqrt(known * radicand)
        if root * root == known * radicand:
            terms[place] = (known_factor + factor * (1 if root == known else Fraction(root, known)), known)
            return
    terms.append((factor, radicand))


def _times(one: _Term, other: _Term) -> _Term:
    (a, r), (b, s) = one, other
    shared = gcd(r, s)
    radicand = (r // shared) * (s // shared)
    root = isqrt(radicand)
    return (a * b * shared * root, 1) if root * root == radicand else (a * b * shared, radicand)


def _written(factor: Rational, radicand: int) -> str:
    for root in range(2, 100):
        while radicand % root**2 == 0:
            factor, radicand = factor * root, radicand // root**2
    top = "" if abs(factor.numerator) == 1 and radicand > 1 else str(abs(factor.numerator))
    bottom = f"/{factor.denominator}" if factor.denominator > 1 else ""
    return (" + " if factor > 0 else " − ") + top + (f"√{radicand}" if radicand > 1 else "") + bottom
