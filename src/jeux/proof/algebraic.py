"""Any real algebraic number, held as a polynomial in one isolated root. SymPy factors and isolates."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil, floor
from typing import TypeAlias

from sympy import QQ, ZZ, integer_nthroot, ring
from sympy.polys.rootisolation import dup_isolate_real_roots_sqf

from jeux.proof import limits
from jeux.proof.irrational import Irrational, Rational, Real, Surd, bits, enclose, precisions, square_root
from jeux.proof.limits import Budget, TooIntricateError
from jeux.proof.polynomials import Poly, checked, factors, fraction, resultant

_Enclosure: TypeAlias = Callable[[int], tuple[int, int]]
_RING, _T, _X = ring("t, x", QQ)  # a number is a polynomial in t; x is for the one being defined


class _Root:
    """The real root number `index`, from the left, of an irreducible polynomial in t."""

    def __init__(self, poly: Poly, index: int, low: Fraction, high: Fraction) -> None:
        self.poly, self.index, self.low, self.high = poly, index, low, high
        self.coefficients = _whole_coefficients(poly)

    def refine(self, places: int, budget: Budget) -> None:
        rising = self._positive_at(self.high)
        while (self.high - self.low) * 2**places > 1:
            budget.spend(120 + len(self.coefficients) ** 2 * (1 + bits(self.low) ** 2 // 100_000))
            middle = (self.low + self.high) / 2
            if self._positive_at(middle) == rising:
                self.high = middle
            else:
                self.low = middle

    def _positive_at(self, point: Fraction) -> bool:
        total, scale = 0, 1
        for coefficient in self.coefficients:
            total, scale = total * point.numerator + coefficient * scale, scale * point.denominator
        return total > 0


class Algebraic(Irrational):
    """`poly` at t = `root`. Its degree is at least 1 and below the root's, which makes it irrational."""

    def __init__(self, poly: Poly, root: _Root, budget: Budget) -> None:
        self.poly, self.root, self.budget = poly, root, budget

    def enclose(self, places: int) -> tuple[int, int]:
        self.root.refine(places, self.budget)
        self.budget.spend(300 * self.poly.degree() * (1 + (places * self.poly.degree()) ** 2 // 1_000_000))
        low = high = Fraction(0)
        for coefficient in _coefficients(self.poly):
            corners = [a * b for a in (low, high) for b in (self.root.low, self.root.high)]
            low, high = min(corners) + coefficient, max(corners) + coefficient
        return floor(low * 2**places), ceil(high * 2**places)

    def __add__(self, other: Real) -> Real:
        if (poly := self._in_my_terms(other)) is not None:
            return self._like_me(self.poly + poly)
        return _sum(self, other, self.budget)

    def __mul__(self, other: Real) -> Real:
        if (poly := self._in_my_terms(other)) is not None:
            return self._like_me(self.poly * poly)
        return _product(self, other, self.budget)

    def inverse(self) -> Real:
        """From c + x·q(x) = 0, the inverse of x is -q(x) / c."""
        *upper, last = _coefficients(_minimal(self))
        total = _RING.zero
        for coefficient in upper:
            total = checked((total * self.poly + coefficient).rem(self.root.poly), self.budget)
        return self._like_me(total * _RING(-1 / last))

    def _in_my_terms(self, other: Real) -> Poly | None:
        if not isinstance(other, Irrational):
            return _RING(Fraction(other))
        mine = (self.root.poly, self.root.index)
        if isinstance(other, Algebraic) and (other.root.poly, other.root.index) == mine:
            return other.poly
        return None

    def _like_me(self, poly: Poly) -> Real:
        self.budget.spend(40 * len(poly) * len(self.root.poly))
        poly = checked(poly.rem(self.root.poly), self.budget)
        return fraction(poly.LC) if poly.is_ground else Algebraic(poly, self.root, self.budget)


def real_roots(coefficients: Sequence[Rational], budget: Budget) -> list[Real]:
    """The distinct real roots of a polynomial, given from its highest power down."""
    poly = _RING.from_dict({(n, 0): Fraction(c) for n, c in enumerate(reversed(coefficients))})
    return [root for factor, _ in factors(poly, budget) for root in _roots(factor, budget)]


def minimal_polynomial(value: Irrational) -> list[Fraction]:
    return _coefficients(_minimal(value))


def nth_root(value: Real, n: int, budget: Budget) -> Real:
    """Of a positive number."""

    def near(places: int) -> tuple[int, int]:
        low, high = enclose(value, places * n)
        return int(integer_nthroot(max(low, 0), n)[0]), int(integer_nthroot(high, n)[0]) + 1

    if not isinstance(value, Irrational) and n <= bits(value):
        (top, exact), (bottom, too) = (integer_nthroot(part, n) for part in value.as_integer_ratio())
        if exact and too:
            return Fraction(int(top), int(bottom))
    poly = _minimal(value)
    if poly.degree() * n > limits.DEGREE:
        raise TooIntricateError
    return _root_near(poly.compose(_T, _T**n), near, budget)


def promoted(surd: Surd) -> Algebraic:
    """The same number, in the form that can do everything."""
    return _isolated(_minimal(surd), surd.enclose, surd.budget)


def _sum(a: Real, b: Real, budget: Budget) -> Real:
    def near(places: int) -> tuple[int, int]:
        (low, high), (other_low, other_high) = enclose(a, places), enclose(b, places)
        return low + other_low, high + other_high

    return _root_near(_without_t(_minimal(a), _minimal(b).compose(_T, _X - _T), budget), near, budget)


def _product(a: Real, b: Real, budget: Budget) -> Real:
    def near(places: int) -> tuple[int, int]:
        corners = [p * q for p in enclose(a, places) for q in enclose(b, places)]
        return min(corners) >> places, (max(corners) >> places) + 1

    poly = _minimal(b)
    at_x_over_t = _RING.from_dict({(poly.degree() - n, n): c for (n, _), c in poly.items()})
    return _root_near(_without_t(_minimal(a), at_x_over_t, budget), near, budget)


def _minimal(value: Real) -> Poly:
    """The irreducible polynomial in t of which the value is a root."""
    if isinstance(value, Algebraic):
        if value.poly == _T:
            return value.root.poly
        return factors(_without_t(value.root.poly, _X - value.poly, value.budget), value.budget)[0][0]
    if isinstance(value, Surd):
        poly = _T
        for factor, radicand in value.terms:
            term = _T - Fraction(factor) if radicand == 1 else _T**2 - Fraction(factor**2 * radicand)
            poly = _without_t(term, poly.compose(_T, _X - _T), value.budget)
        return _isolated(poly, value.enclose, value.budget).root.poly
    return _T - value


def _without_t(one: Poly, other: Poly, budget: Budget) -> Poly:
    """A polynomial, in t again, that vanishes at each x for which the two share a root t."""
    return resultant(one, other, 0, budget).compose(_X, _T)


def _root_near(poly: Poly, near: _Enclosure, budget: Budget) -> Real:
    """The one root that stays inside ever tighter enclosures."""
    return _chosen(real_roots(_coefficients(poly), budget), near)


def _isolated(poly: Poly, near: _Enclosure, budget: Budget) -> Algebraic:
    irreducible = [factor for factor, _ in factors(poly, budget) if factor.degree() > 1]
    root = _chosen([root for factor in irreducible for root in _isolated_roots(factor, budget)], near)
    assert isinstance(root, Algebraic)
    return root


def _chosen(roots: Sequence[Real], near: _Enclosure) -> Real:
    places = precisions()
    while len(roots) > 1:
        low, high = near(place := next(places))
        roots = [root for root in roots if (ends := enclose(root, place))[0] <= high and low <= ends[1]]
    return roots[0]


def _roots(irreducible: Poly, budget: Budget) -> Sequence[Real]:
    match _coefficients(irreducible):
        case [a, b]:
            return [-b / a]
        case [a, b, c]:
            middle = -b / (2 * a)
            square = middle**2 - c / a
            return [middle + square_root(square, budget) * side for side in (-1, 1) if square > 0]
    return _isolated_roots(irreducible, budget)


def _isolated_roots(irreducible: Poly, budget: Budget) -> list[Algebraic]:
    coefficients = _whole_coefficients(irreducible)
    budget.spend(len(coefficients) ** 2 * (300 + 3 * max(map(bits, coefficients))))
    intervals = dup_isolate_real_roots_sqf([ZZ(c) for c in coefficients], ZZ, fast=True)
    return [
        Algebraic(_T, _Root(irreducible, index, fraction(low), fraction(high)), budget)
        for index, (low, high) in enumerate(intervals)
    ]


def _coefficients(poly: Poly) -> list[Fraction]:
    return [fraction(poly.get((n, 0), 0)) for n in range(poly.degree(), -1, -1)]


def _whole_coefficients(poly: Poly) -> list[int]:
    return [int(c) for c in _coefficients(poly.clear_denoms()[1])]
