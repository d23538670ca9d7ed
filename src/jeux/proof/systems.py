"""Systems of polynomial equations and inequalities are solved here, over the real numbers.

SymPy has no solver for these that can be trusted to miss nothing, so this module chooses the steps, and SymPy
carries each one out. No step loses or invents a solution. Variables are eliminated while that is easy, and sign
tables take what is left.

system   monic polynomials, each with the signs that it may take
kept     the variables whose every value is wanted; for the others, one value that works is enough
pinned   the variables that already have their value
sample   a solution, with the open interval of values that it stands for if it is one of infinitely many
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cmp_to_key
from itertools import combinations, islice, pairwise, product
from typing import TypeAlias

from jeux.proof import algebra, limits
from jeux.proof.algebra import Number, Point, Polynomial, coefficients, coefficients_at, times, variables
from jeux.proof.expressions import COMPARISONS
from jeux.proof.limits import Budget, TooIntricateError

Signs: TypeAlias = frozenset[int]
System: TypeAlias = dict[Polynomial, Signs]
Constraints: TypeAlias = list[tuple[Polynomial, Signs]]
_Gap: TypeAlias = tuple[Number | None, Number | None]
_Samples: TypeAlias = Iterator[tuple[Point, _Gap | None]]

ANY: Signs = frozenset({-1, 0, 1})
ZERO, NONZERO, POSITIVE, NEGATIVE = (COMPARISONS[op] for op in ("=", "!=", ">", "<"))


def joined(system: System, more: Iterable[tuple[Polynomial, Signs]], budget: Budget) -> System | None:
    """Returns the system with further constraints, or None if they plainly cannot hold together."""
    system = dict(system)
    budget.spend(20 + len(system))
    for poly, signs in more:
        budget.spend(100 + 60 * len(poly))
        if poly.is_ground:
            if (poly.LC > 0) - (poly.LC < 0) not in signs:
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


@dataclass(frozen=True)
class Elimination:
    """An elimination is a system on its way to being solved. Each step goes on with a simpler copy of it."""

    system: System
    pinned: Point
    kept: tuple[int, ...]
    budget: Budget
    factored: dict[Polynomial, list[tuple[Polynomial, int]]]  # remembered from step to step
    depth: int = 0

    def samples(self) -> _Samples:
        """Yields a solution for each value that the kept variables take alone, and two for each interval of values."""
        if self.depth > limits.ELIMINATIONS:
            raise TooIntricateError
        self.budget.spend(400 + sum(100 + 3 * len(poly) * poly.ring.ngens for poly in self.system))
        settled = {poly: signs for poly, signs in self.system.items() if not self._loose(poly)}
        if settled:
            return self._without(*settled).samples() if _satisfied(settled, self.pinned, self.budget) else iter(())
        return (
            self._by_substitution(constant_only=True)
            or self._by_factors()
            or self._by_roots()
            or self._by_remainders()
            or self._by_substitution(constant_only=False)
            or self._by_inequalities()
            or self._by_sign_tables()
        )

    def _by_substitution(self, *, constant_only: bool) -> _Samples | None:
        """Uses an equation a·x + b = 0: either x = -b / a, or a = b = 0."""
        for equation in self._equations:
            loose = self._loose(equation)
            for x in [x for x in loose if x not in self.kept] or loose:
                if _is_linear_in(equation, x) if constant_only else equation.degree(x) == 1:
                    return self._substituted(equation, x)
        return None

    def _substituted(self, equation: Polynomial, x: int) -> _Samples:
        a, b = coefficients(equation, x)
        instead = [(a, NONZERO)]
        for poly, signs in self._without(equation)._touching(x).items():
            scaled = algebra.substituted(poly, equation, x, self.budget)
            keeps_sign = poly.degree(x) % 2 == 0 or signs == mirrored(signs)
            instead.append((scaled if keeps_sign else times(scaled, a, self.budget), signs))
        for point, gap in self._without(*self._touching(x), x=x)._with(instead):
            yield {**point, x: _roots([equation], x, point, self.budget)[0]}, gap
        yield from self._without(equation)._with([(a, ZERO), (b, ZERO)])

    def _by_factors(self) -> _Samples | None:
        """Splits a product on the sign of its first factor."""
        for poly in sorted(self.system, key=lambda poly: self.system[poly] != ZERO):
            if poly not in self.factored:
                self.factored[poly] = algebra.factors(poly, self.budget)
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
        """Pins the only variable of an equation to each of its roots in turn."""
        equation = next((poly for poly in self._equations if len(variables(poly)) == 1), None)
        return None if equation is None else self._at_each_root(equation, variables(equation)[0])

    def _at_each_root(self, equation: Polynomial, x: int) -> _Samples:
        touching = self._touching(x)
        reduced = [(algebra.remainder(poly, equation, self.budget), signs) for poly, signs in touching.items()]
        for root in _roots([equation], x, {}, self.budget):
            yield from replace(self._without(*touching, x=x), pinned={**self.pinned, x: root})._with(reduced)

    def _by_remainders(self) -> _Samples | None:
        """Subtracts multiples of one equation from another."""
        for divisor, equation in product(self._equations, repeat=2):
            if divisor is not equation and (rest := algebra.remainder(equation, divisor, self.budget)) != equation:
                return self._without(equation)._with([(rest, ZERO)])
        return None

    def _by_inequalities(self) -> _Samples | None:
        """Takes Fourier and Motzkin's step: `x` exists if each of its lower limits is below each upper one."""
        loose = sorted({x for poly in self.system for x in self._loose(poly)} - set(self.kept))
        self.budget.spend(len(loose) * sum(40 + 10 * len(poly) for poly in self.system))
        choices = {x: self._touching(x) for x in loose}
        linear = [x for x in loose if all(_is_linear_in(poly, x) for poly in choices[x])]
        if not linear:
            return None
        x = min(linear, key=lambda x: len(choices[x]))
        lower: list[tuple[Polynomial, bool]] = []
        upper: list[tuple[Polynomial, bool]] = []
        for poly, signs in choices[x].items():
            if signs == NONZERO:
                return self._with([(poly, POSITIVE)], [(poly, NEGATIVE)])
            slope = poly.coeff_wrt(x, 1).LC
            is_lower = 1 in (signs if slope > 0 else mirrored(signs))
            (lower if is_lower else upper).append((poly.quo_ground(slope), 0 in signs))
        self.budget.spend(200 * len(lower) * len(upper))
        instead = [
            (a - b, POSITIVE | ZERO if closed_a and closed_b else POSITIVE)
            for (a, closed_a), (b, closed_b) in product(lower, upper)
        ]
        return (
            (next(_sign_table(list(choices[x]), choices[x], x, point, self.budget))[0], gap)
            for point, gap in self._without(*choices[x], x=x)._with(instead)
        )

    def _by_sign_tables(self) -> _Samples:
        """Gives the variables their values one after another, each from its sign table: a cylindrical decomposition.

        Between two roots of the polynomials of one variable, nothing changes for the later ones. So the roots, and
        one value in each gap, try every possibility.
        """
        system, budget = self.system, self.budget
        others = {x for poly in system for x in self._loose(poly)} - set(self.kept)
        order = [*self.kept, *sorted(others, key=lambda x: (-max(poly.degree(x) for poly in system), -x))]
        polys = _projected(system, order, budget)

        def extended(point: Point, level: int) -> _Samples:
            if level == len(order):
                yield point, None
                return
            x = order[level]
            if level + 1 < len(order) and not all(coefficients_at(poly, x, point, budget) for poly in polys[level]):
                raise TooIntricateError  # the projection promises nothing where a polynomial vanishes for all x
            checks = {poly: system[poly] for poly in polys[level] if poly in system}
            for longer, gap in _sign_table(polys[level], checks, x, point, budget):
                for found, later_gap in extended(longer, level + 1):
                    if x not in self.kept:
                        yield found, None
                        return
                    yield found, gap or later_gap
                    if gap:
                        second = {**point, x: _between(longer[x], gap[1], budget)}
                        yield from ((other, gap) for other, _ in islice(extended(second, level + 1), 1))

        return extended(self.pinned, 0)

    @property
    def _equations(self) -> list[Polynomial]:
        """Lists the equations, from the simplest up."""
        equations = (poly for poly in self.system if self.system[poly] == ZERO)
        return sorted(equations, key=lambda poly: (algebra.total_degree(poly), len(poly)))

    def _loose(self, poly: Polynomial) -> list[int]:
        return [x for x in variables(poly) if x not in self.pinned]

    def _touching(self, x: int) -> System:
        return {poly: signs for poly, signs in self.system.items() if poly.degree(x) > 0}

    def _without(self, *polys: Polynomial, x: int | None = None) -> "Elimination":
        system = dict(self.system)
        for poly in polys:
            del system[poly]
        return replace(self, system=system, kept=tuple(other for other in self.kept if other != x))

    def _with(self, *alternatives: Constraints) -> _Samples:
        for constraints in alternatives:
            if (system := joined(self.system, constraints, self.budget)) is not None:
                yield from replace(self, system=system, depth=self.depth + 1).samples()


def _sign_table(polys: list[Polynomial], checks: System, x: int, point: Point, budget: Budget) -> _Samples:
    """Extends the point with each root of the polynomials, then with a value in each gap, where the checks hold."""
    equations = [poly for poly in checks if checks[poly] == ZERO and coefficients_at(poly, x, point, budget)]
    roots = _roots(equations[:1] or polys, x, point, budget)
    unsure = {poly: signs for poly, signs in checks.items() if poly not in equations[:1]}
    for root in roots:
        if _satisfied(unsure, {**point, x: root}, budget):
            yield {**point, x: root}, None
    for low, high in () if equations else pairwise([None, *roots, None]):
        if _satisfied(checks, inside := {**point, x: _between(low, high, budget)}, budget):
            yield inside, (low, high)


def _projected(system: System, order: list[int], budget: Budget) -> list[list[Polynomial]]:
    """Returns, for each variable, the polynomials at whose roots something may change: McCallum's projection."""
    levels: list[dict[Polynomial, None]] = [{} for _ in order]

    def file(polys: Iterable[Polynomial]) -> None:
        for poly in polys:
            if used := [level for level, x in enumerate(order) if poly.degree(x) > 0]:
                levels[used[-1]][poly] = None

    file(system)
    for level in range(len(order) - 1, 0, -1):
        for shadow in _shadows(list(levels[level]), order[level], budget):
            file(factor for factor, _ in algebra.factors(shadow, budget))
    return [list(level) for level in levels]


def _shadows(polys: list[Polynomial], x: int, budget: Budget) -> Iterator[Polynomial]:
    """Yields polynomials without `x` that are zero wherever roots in `x` appear, disappear or meet."""
    for poly in polys:
        for coefficient in filter(None, coefficients(poly, x)):
            if coefficient.is_ground:
                break
            yield coefficient
        if poly.degree(x) > 1:
            yield algebra.resultant(poly, poly.diff(poly.ring.gens[x]), x, budget)
    for pair in combinations(polys, 2):
        yield algebra.resultant(*pair, x, budget)


def _roots(polys: list[Polynomial], x: int, point: Point, budget: Budget) -> list[Number]:
    """Returns the different real roots in `x` of all the polynomials, from the least up."""

    def compared(a: Number, b: Number) -> int:
        return algebra.sign(a - b, budget)

    found = (root for poly in polys for root in algebra.real_roots(coefficients_at(poly, x, point, budget), budget))
    roots = sorted(dict.fromkeys(found), key=cmp_to_key(compared))
    return roots[:1] + [root for before, root in pairwise(roots) if compared(before, root)]


def _between(low: Number | None, high: Number | None, budget: Budget) -> Number:
    """Returns a simple fraction between the two. None stands for no end."""
    budget.spend(200)
    if low is None:
        return algebra.number(0) if high is None else -algebra.floor(-high, budget) - 1
    scale = 1
    while True:
        value = (algebra.floor(low * scale, budget) + 1) / scale
        if high is None or algebra.sign(high - value, budget) > 0:
            return value
        scale *= max(2, scale)


def _satisfied(system: System, point: Point, budget: Budget) -> bool:
    return all(algebra.sign(algebra.value_at(poly, point, budget), budget) in system[poly] for poly in system)


def _is_linear_in(poly: Polynomial, x: int) -> bool:
    return bool(poly.degree(x) == 1 and poly.coeff_wrt(x, 1).is_ground)
