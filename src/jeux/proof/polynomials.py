"""SymPy's polynomials over the rationals. Each costly call is sized up, and paid for, before it starts.

A variable is known by its place among the generators of the ring.
"""

from fractions import Fraction
from math import comb
from typing import Any, TypeAlias

from sympy import QQ, ring

from jeux.proof import limits
from jeux.proof.irrational import bits
from jeux.proof.limits import Budget, TooIntricateError

Poly: TypeAlias = Any
"""A `PolyElement`; SymPy ships no types."""

_COEFFICIENT_BITS = (10**limits.COEFFICIENT_DIGITS).bit_length()


def generators(count: int) -> tuple[Poly, ...]:
    return tuple(ring([f"x{place}" for place in range(count)], QQ)[1:])


def fraction(number: Any) -> Fraction:
    return Fraction(int(number.numerator), int(number.denominator))


def variables(poly: Poly) -> list[int]:
    return [place for place, degree in enumerate(poly.degrees()) if degree > 0]


def total_degree(poly: Poly) -> int:
    return max(map(sum, poly), default=0)


def coefficients(poly: Poly, x: int) -> list[Poly]:
    """Of each power of `x`, from the highest down."""
    return [poly.coeff_wrt(x, n) for n in range(max(poly.degree(x), 0), -1, -1)]


def checked(poly: Poly, budget: Budget) -> Poly:
    """The polynomial, if it is small enough to work with."""
    size = _size(poly)
    budget.spend(100 + len(poly) * (50 + poly.ring.ngens + size // 10))
    if len(poly) > limits.TERMS or total_degree(poly) > limits.DEGREE or size > _COEFFICIENT_BITS:
        raise TooIntricateError
    return poly


def times(one: Poly, other: Poly, budget: Budget) -> Poly:
    budget.spend(len(one) * len(other) * (30 + one.ring.ngens))
    return checked(one * other, budget)


def remainder(poly: Poly, divisor: Poly, budget: Budget) -> Poly:
    """What is left when no term is a multiple of the divisor's leading term."""
    lead, quotient = divisor.leading_term(), poly.ring.monomial_div
    while term := next((term for term in poly if quotient(term, lead.LM) is not None), None):
        factor = (quotient(term, lead.LM), poly[term] / lead.LC)
        poly = checked(poly - divisor.mul_term(factor), budget)
    return poly


def factors(poly: Poly, budget: Budget) -> list[tuple[Poly, int]]:
    """The monic irreducible factors, each with its power."""
    used, degree = variables(checked(poly, budget)), total_degree(poly)
    if degree <= 1:
        return [(poly.monic(), 1)] if degree else []
    budget.spend(_dense_size(poly, used) * degree * len(used) * (400 + 4 * _size(poly.clear_denoms()[1])))
    found = _within(poly, used).factor_list()[1]
    return [(factor.set_ring(poly.ring).monic(), power) for factor, power in found]


def resultant(one: Poly, other: Poly, x: int, budget: Budget) -> Poly:
    """A polynomial without `x` that vanishes wherever the two have a common root in `x`."""
    m, n = one.degree(x), other.degree(x)
    rest = sorted({*variables(one), *variables(other)} - {x})
    degree = min(total_degree(one) * total_degree(other), n * _degree_in(one, rest) + m * _degree_in(other, rest))
    size = n * _size(one.clear_denoms()[1]) + m * _size(other.clear_denoms()[1])
    if degree > limits.DEGREE or size > 2 * _COEFFICIENT_BITS:
        raise TooIntricateError
    terms = min(comb(degree + len(rest), degree), len(one) ** n * len(other) ** m)
    budget.spend(3_000 + (terms + len(rest)) ** 2 * (m + n) ** 2 * (2 + size // 200))
    found = _within(one, [x, *rest]).resultant(_within(other, [x, *rest]))
    return checked(found.set_ring(one.ring) if rest else one.ring(found), budget)


def _within(poly: Poly, places: list[int]) -> Poly:
    """The same polynomial, in a ring of these variables only."""
    return poly.set_ring(poly.ring.clone(symbols=tuple(poly.ring.symbols[place] for place in places)))


def _degree_in(poly: Poly, places: list[int]) -> int:
    return max(sum(powers[place] for place in places) for powers in poly)


def _dense_size(poly: Poly, used: list[int]) -> int:
    """About how many terms the factoring may go through."""
    highest = max(poly.degrees())
    return int(min(comb(total_degree(poly) + len(used), len(used)), len(poly) * highest ** len(used)))


def _size(poly: Poly) -> int:
    return max(map(bits, poly.values()), default=0)
