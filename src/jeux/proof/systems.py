"""Conditions on real unknowns, as the signs that some polynomials may take.

A *system* maps monic polynomials to their allowed signs, and None stands for one that cannot hold.
A *point* gives real values to variables; one that it leaves out is 0.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import TypeAlias

from jeux.proof.irrational import Real, bits, sign
from jeux.proof.limits import Budget
from jeux.proof.polynomials import Poly, fraction
from jeux.proof.tree import COMPARISONS

Signs: TypeAlias = frozenset[int]
System: TypeAlias = dict[Poly, Signs]
Point: TypeAlias = dict[int, Real]

ANY: Signs = frozenset({-1, 0, 1})
ZERO, NONZERO, POSITIVE, NEGATIVE = (COMPARISONS[op] for op in ("=", "!=", ">", "<"))


def joined(system: System, more: Iterable[tuple[Poly, Signs]], budget: Budget) -> System | None:
    system = dict(system)
    budget.spend(20 + len(system))
    for poly, signs in more:
        budget.spend(100 + 60 * len(poly))
        if poly.is_ground:
            if sign(fraction(poly.LC)) not in signs:
                return None
            continue
        if poly.LC != 1:
            poly, signs = poly.monic(), signs if poly.LC > 0 else mirrored(signs)
        system[poly] = signs & system.get(poly, ANY)
        if not system[poly]:
            return None
    return system


def mirrored(signs: Signs) -> Signs:
    return frozenset(-sign for sign in signs)


def satisfied(system: System, point: Point, budget: Budget) -> bool:
    return all(sign(value_at(poly, point, budget)) in signs for poly, signs in system.items())


def value_at(poly: Poly, point: Point, budget: Budget) -> Real:
    total: Real = 0
    for powers, coefficient in poly.items():
        term: Real = fraction(coefficient)
        for x, power in enumerate(powers):
            for _ in range(power):
                term = term * point.get(x, 0)
        total = total + term
        size = bits(total) if isinstance(total, int | Fraction) else 0
        budget.spend((60 + size**2 // 20_000) * (1 + sum(powers)) + 2 * len(powers))
    return total
