"""The exact sign of a SymPy number, for the judge, in a bounded number of steps.

An algebraic number that is not zero keeps a distance from zero that its heights and degree give.
So enough binary places settle every sign. SymPy's own `evalf` of a `CRootOf` can take minutes.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from math import prod
from typing import Any, NamedTuple, TypeAlias, TypeVar

import sympy

from jeux.proof import limits
from jeux.proof.algebraic import Algebraic
from jeux.proof.arithmetic import Value
from jeux.proof.irrational import Surd, precisions
from jeux.proof.limits import Budget, TooIntricateError
from jeux.proof.polynomials import Poly, checked

Expr: TypeAlias = Any  # a SymPy number, or a word
_Ends: TypeAlias = tuple[int, int]  # around a number times 2^places
_Factor = TypeVar("_Factor")


class _Root(NamedTuple):
    poly: Poly
    coefficients: list[int]
    low: Expr
    high: Expr


class _TooCoarseError(Exception):
    pass


class Gauge:
    """A root of a polynomial is a symbol here, known by its polynomial and an interval."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.roots: dict[Expr, _Root] = {}
        self.symbols: dict[tuple[Poly, int], Expr] = {}

    def exact(self, value: Value) -> Expr:
        if isinstance(value, int) or (type(value) is Fraction and value.denominator == 1):
            return sympy.Integer(value.numerator)
        if isinstance(value, Surd):
            return sympy.Add(*(_rational(c) * radical(sympy.Integer(r), sympy.S.Half) for c, r in value.terms))
        if not isinstance(value, Algebraic):
            return value if isinstance(value, str) else _rational(value)
        root = value.root
        symbol = self.symbols.setdefault((root.poly, root.index), sympy.Symbol(f"root{len(self.symbols)}"))
        self.roots[symbol] = _Root(root.poly, root.coefficients, _rational(root.low), _rational(root.high))
        return sympy.Add(*(_rational(c) * symbol**n for (n, _), c in value.poly.items()))

    def sign(self, x: Expr) -> int:
        if x.is_Rational:
            return int(x.p > 0) - int(x.p < 0)
        in_one_root = len(x.free_symbols) == 1 and all(power.exp.is_Integer for power in x.atoms(sympy.Pow))
        if in_one_root and not self._reduced(x.as_numer_denom()[0], self.roots[x.free_symbols.pop()].poly):
            return 0
        top, bottom = self._heights(x)
        gap = (self._degree(x) - 1) * top + bottom
        for places, (low, high) in self._enclosures(x):
            if low > 0 or high < 0:
                return 1 if low > 0 else -1
            if (high - low).bit_length() < places - gap:
                break
        return 0

    def floor(self, x: Expr) -> Expr:
        if x.is_Rational:
            return sympy.Integer(x.p // x.q)
        near = next(high >> places for places, (low, high) in self._enclosures(x) if (high - low) >> places == 0)
        return sympy.Integer(near if self.sign(x - near) >= 0 else near - 1)

    def _enclosures(self, x: Expr) -> Iterator[tuple[int, _Ends]]:
        for places in precisions():
            with suppress(_TooCoarseError):
                yield places, self._ends(x, places, {})

    def _ends(self, x: Expr, places: int, known: dict[Expr, _Ends]) -> _Ends:
        if x.is_Rational:
            return (low := (x.p << places) // x.q), low + 1
        if x not in known:
            self.budget.spend((1 + len(x.args)) * (50 + places**2 // 20_000))
            known[x] = self._computed_ends(x, places, known)
        return known[x]

    def _computed_ends(self, x: Expr, places: int, known: dict[Expr, _Ends]) -> _Ends:
        def times(a: _Ends, b: _Ends) -> _Ends:
            corners = [p * q for p in a for q in b]
            self.budget.spend(corners[0].bit_length() ** 2 // 40_000)
            return min(corners) >> places, (max(corners) >> places) + 1

        if x.is_Symbol:
            return self._bisected(self.roots[x], places)
        if x.is_Add or x.is_Mul:
            parts = [self._ends(arg, places, known) for arg in x.args]
            return reduce(times, parts) if x.is_Mul else (sum(p[0] for p in parts), sum(p[1] for p in parts))
        (low, high), p, q = self._ends(x.base, places, known), x.exp.p, x.exp.q
        if q > 1:
            self.budget.spend((q * places) ** 2 // 5_000)
            low, high = (sympy.integer_nthroot(max(end, 0) << places * (q - 1), q)[0] for end in (low, high))
            high += 1
        if p < 0:
            if low <= 0 <= high:
                raise _TooCoarseError
            low, high = 4**places // high, 4**places // low + 1
        return _power((low, high), abs(p), times)

    def _bisected(self, root: _Root, places: int) -> _Ends:
        def is_positive(end: int) -> bool:
            self.budget.spend(5 * len(root.coefficients) + (len(root.coefficients) * places) ** 2 // 100_000)
            terms = enumerate(root.coefficients)
            return reduce(lambda total, term: total * end + (term[1] << places * term[0]), terms, 0) > 0

        low, high = int(sympy.ceiling(root.low * 2**places)), int(sympy.floor(root.high * 2**places))
        if low >= high or (rising := is_positive(high)) == is_positive(low):
            raise _TooCoarseError
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (low, middle) if is_positive(middle) == rising else (middle, high)
        return low, high

    def _reduced(self, x: Expr, modulus: Poly) -> Poly:
        """A polynomial in one root, which is zero exactly when this remainder is."""

        def times(a: Poly, b: Poly) -> Poly:
            self.budget.spend(60 * len(a) * (len(b) + len(modulus)))
            return checked((a * b).rem(modulus), self.budget)

        if not x.args:
            return modulus.ring.gens[0] if x.is_Symbol else modulus.ring(x)
        if x.is_Pow:
            return _power(self._reduced(x.base, modulus), int(x.exp), times)
        parts = [self._reduced(arg, modulus) for arg in x.args]
        return sum(parts) if x.is_Add else reduce(times, parts)

    def _heights(self, x: Expr) -> tuple[int, int]:
        """With x as a quotient of algebraic integers, bounds in bits on all the conjugates of each."""
        self.budget.spend(50)
        if x.is_Rational:
            return x.p.bit_length(), (x.q - 1).bit_length()
        if x.is_Symbol:
            sizes = [coefficient.bit_length() for coefficient in self.roots[x].coefficients]
            return max(sizes) + 1, sizes[0]
        if x.is_Pow and x.exp.is_Rational:
            (top, bottom), p, q = self._heights(x.base)[:: 1 if x.exp > 0 else -1], abs(x.exp.p), x.exp.q
            return p * -(-(top + (q - 1) * bottom) // q), p * bottom
        if not (x.is_Add or x.is_Mul):
            raise TooIntricateError
        parts = list(map(self._heights, x.args))
        bottom = sum(bottom for _, bottom in parts)
        if x.is_Mul:
            return sum(top for top, _ in parts), bottom
        return max(top - own for top, own in parts) + bottom + len(parts).bit_length(), bottom

    def _degree(self, x: Expr) -> int:
        radicals = {(power.base, power.exp.q) for power in x.atoms(sympy.Pow)}
        degrees = [len(self.roots[symbol].coefficients) - 1 for symbol in x.free_symbols]
        return int(prod(q for _, q in radicals) * prod(degrees))


def radical(base: Expr, exponent: Expr) -> Expr:
    """SymPy tries to factor what is under a root, which takes too long on a large number."""
    if any(size(number) > 3 * limits.COEFFICIENT_DIGITS for number in base.atoms(sympy.Rational)):
        if base.is_Integer and (found := sympy.integer_nthroot(base.p, exponent.q))[1]:
            return sympy.Integer(found[0]) ** exponent.p
        raise TooIntricateError
    return base**exponent


def size(number: Expr) -> int:
    return int(max(number.p.bit_length(), number.q.bit_length()))


def _rational(value: Any) -> Expr:
    return sympy.Rational(int(value.numerator), int(value.denominator))


def _power(base: _Factor, n: int, times: Callable[[_Factor, _Factor], _Factor]) -> _Factor:
    if n == 1:
        return base
    half = _power(times(base, base), n // 2, times)
    return times(half, base) if n % 2 else half
