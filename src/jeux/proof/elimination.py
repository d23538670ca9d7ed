"""Solve a real system by steps that neither lose nor invent a solution; `cells` takes what is left.

kept    variables whose every value is wanted; for the others, one value that works is enough
pinned  variables that already have their value
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import TypeAlias

from jeux.proof import limits
from jeux.proof.cells import completed, roots_at, samples, vanishing_at
from jeux.proof.limits import Budget, TooIntricateError
from jeux.proof.model import Reach
from jeux.proof.polynomials import Poly, coefficients, factors, remainder, times, total_degree, variables
from jeux.proof.systems import NEGATIVE, NONZERO, POSITIVE, ZERO, Point, Signs, System, joined, mirrored, satisfied

_Constraints: TypeAlias = list[tuple[Poly, Signs]]
_Samples: TypeAlias = Iterator[tuple[Point, "Reach | None"]]


@dataclass(frozen=True)
class Task:
    system: System
    pinned: Point
    kept: tuple[int, ...]
    budget: Budget
    factored: dict[Poly, list[tuple[Poly, int]]]  # remembered from step to step
    depth: int = 0

    def samples(self) -> _Samples:
        """A solution for each value that the kept variables take alone, and two for each interval of values."""
        if self.depth > limits.ELIMINATIONS:
            raise TooIntricateError
        self.budget.spend(400 + sum(100 + 3 * len(poly) * poly.ring.ngens for poly in self.system))
        settled = {poly: signs for poly, signs in self.system.items() if not self._loose(poly)}
        if settled:
            return self._without(*settled).samples() if satisfied(settled, self.pinned, self.budget) else iter(())
        return (
            self._by_substitution(constant_only=True)
            or self._by_factors()
            or self._by_roots()
            or self._by_remainders()
            or self._by_substitution(constant_only=False)
            or self._by_bounds()
            or samples(self.system, self.pinned, self.kept, self.budget)
        )

    @property
    def _equations(self) -> list[Poly]:
        return sorted((poly for poly in self.system if self.system[poly] == ZERO), key=_intricacy)

    def _loose(self, poly: Poly) -> list[int]:
        return [x for x in variables(poly) if x not in self.pinned]

    def _without(self, *polys: Poly, x: int | None = None) -> "Task":
        system = dict(self.system)
        for poly in polys:
            del system[poly]
        return replace(self, system=system, kept=tuple(other for other in self.kept if other != x))

    def _with(self, *alternatives: _Constraints) -> _Samples:
        for constraints in alternatives:
            if (system := joined(self.system, constraints, self.budget)) is not None:
                yield from replace(self, system=system, depth=self.depth + 1).samples()

    def _touching(self, x: int) -> System:
        return {poly: signs for poly, signs in self.system.items() if poly.degree(x) > 0}

    def _eliminated(self, x: int, instead: _Constraints, defining: System) -> _Samples:
        """Solve with other constraints in place of those on `x`, then give `x` a value."""
        for point, reach in self._without(*self._touching(x), x=x)._with(instead):
            yield completed(defining, point, x, self.budget), reach

    def _by_substitution(self, *, constant_only: bool) -> _Samples | None:
        """From a·x + b = 0: either x = -b / a, or a = b = 0."""
        for equation in self._equations:
            loose = self._loose(equation)
            for x in [x for x in loose if x not in self.kept] or loose:
                if equation.degree(x) == 1 and (not constant_only or equation.coeff_wrt(x, 1).is_ground):
                    return self._substituted(equation, x)
        return None

    def _substituted(self, equation: Poly, x: int) -> _Samples:
        a, b = coefficients(equation, x)
        instead = [(a, NONZERO)]
        for poly, signs in self._without(equation)._touching(x).items():
            total, *lower = coefficients(poly, x)
            scale = a.ring.one
            for coefficient in lower:
                scale = times(scale, a, self.budget)
                total = times(total, -b, self.budget) + times(coefficient, scale, self.budget)
            keeps_sign = len(lower) % 2 == 0 or signs == mirrored(signs)
            instead.append((total if keeps_sign else times(total, a, self.budget), signs))
        yield from self._eliminated(x, instead, {equation: ZERO})
        yield from self._without(equation)._with([(a, ZERO), (b, ZERO)])

    def _by_factors(self) -> _Samples | None:
        """A product is split on the sign of its first factor."""
        for poly in sorted(self.system, key=lambda poly: self.system[poly] != ZERO):
            if poly not in self.factored:
                self.factored[poly] = factors(poly, self.budget)
            (first, power), *others = self.factored[poly]
            if power == 1 and not others:
                continue
            rest, signs = poly.ring.one, self.system[poly]
            for factor, n in others:
                rest = times(rest, factor ** (2 - n % 2), self.budget)
            cases = [[(first, ZERO)]] if 0 in signs else []
            if power % 2 == 0 or signs == mirrored(signs):
                cases.append([(first, NONZERO), (rest, signs)])
            else:
                cases += [[(first, POSITIVE), (rest, signs)], [(first, NEGATIVE), (rest, mirrored(signs))]]
            return self._without(poly)._with(*cases)
        return None

    def _by_roots(self) -> _Samples | None:
        equation = next((poly for poly in self._equations if len(variables(poly)) == 1), None)
        return None if equation is None else self._at_each_root(equation, variables(equation)[0])

    def _at_each_root(self, equation: Poly, x: int) -> _Samples:
        touching = self._touching(x)
        reduced = [(remainder(poly, equation, self.budget), signs) for poly, signs in touching.items()]
        for root in roots_at(equation, x, {}, self.budget):
            yield from replace(self._without(*touching, x=x), pinned={**self.pinned, x: root})._with(reduced)

    def _by_remainders(self) -> _Samples | None:
        """Subtract multiples of one equation from another, or of what defines a pinned number."""
        if not (equations := self._equations):
            return None
        generators = equations[0].ring.gens
        used = {x for poly in equations for x in variables(poly) if poly.degree(x) > 1}
        definitions = [vanishing_at(value, generators[x]) for x, value in self.pinned.items() if x in used]
        for divisor, equation in product([*definitions, *equations], equations):
            self.budget.spend(50 + 20 * len(equation))
            if divisor is not equation and (rest := remainder(equation, divisor, self.budget)) != equation:
                return self._without(equation)._with([(rest, ZERO)])
        return None

    def _by_bounds(self) -> _Samples | None:
        """Fourier and Motzkin's step: `x` exists if each of its lower bounds is below each upper one."""
        loose = sorted({x for poly in self.system for x in self._loose(poly)} - set(self.kept))
        self.budget.spend(len(loose) * sum(40 + 10 * len(poly) for poly in self.system))
        choices = {x: self._touching(x) for x in loose}
        linear = [x for x in loose if all(_is_linear_in(poly, x) for poly in choices[x])]
        if not linear:
            return None
        x = min(linear, key=lambda x: len(choices[x]))
        lower: list[tuple[Poly, bool]] = []
        upper: list[tuple[Poly, bool]] = []
        for poly, signs in choices[x].items():
            if signs == NONZERO:
                return self._with([(poly, POSITIVE)], [(poly, NEGATIVE)])
            slope = poly.coeff_wrt(x, 1).LC
            is_lower = 1 in (signs if slope > 0 else mirrored(signs))
            (lower if is_lower else upper).append((poly.quo_ground(slope), 0 in signs))
        self.budget.spend(200 * len(lower) * len(upper))
        gaps = [
            (a - b, POSITIVE | ZERO if closed_a and closed_b else POSITIVE)
            for (a, closed_a), (b, closed_b) in product(lower, upper)
        ]
        return self._eliminated(x, gaps, choices[x])


def _intricacy(poly: Poly) -> tuple[int, int]:
    return total_degree(poly), len(poly)


def _is_linear_in(poly: Poly, x: int) -> bool:
    return bool(poly.degree(x) == 1 and poly.coeff_wrt(x, 1).is_ground)
