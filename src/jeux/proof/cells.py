"""Sample points for a small polynomial system: a cylindrical decomposition, with McCallum's projection.

Variables get values one after another. Between two roots of the polynomials of a variable nothing
changes for the later ones, so the roots and one value in each gap try every possibility.
"""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, dropwhile, islice, pairwise
from math import floor

from jeux.proof.algebraic import minimal_polynomial, real_roots
from jeux.proof.arithmetic import divide, root
from jeux.proof.irrational import Irrational, Real
from jeux.proof.limits import Budget, TooIntricateError
from jeux.proof.model import Reach
from jeux.proof.polynomials import Poly, coefficients, factors, fraction, resultant, variables
from jeux.proof.systems import ZERO, Point, System, satisfied, value_at


def samples(
    system: System, pinned: Point, kept: Sequence[int], budget: Budget
) -> Iterator[tuple[Point, "Reach | None"]]:
    """A solution for each value that the kept variables take alone, and two for each interval of values.

    The polynomials must be irreducible, and each must have a variable that is not pinned.
    """
    others = {x for poly in system for x in variables(poly)} - {*pinned, *kept}
    order = [*kept, *sorted(others, key=lambda x: (-max(poly.degree(x) for poly in system), -x))]
    polys = _projected(system, order, budget)
    checks = [{poly: system[poly] for poly in level if poly in system} for level in polys]

    def lifted(point: Point, level: int) -> Iterator[tuple[Point, "Reach | None"]]:
        if level == len(order):
            yield point, None
            return
        x, is_kept = order[level], level < len(kept)
        if level + 1 < len(order) and any(not _trimmed(poly, x, point, budget) for poly in polys[level]):
            raise TooIntricateError  # the projection promises nothing where a polynomial vanishes for all x
        for value, gap in _trials(polys[level], checks[level], x, point, budget):
            if not satisfied(checks[level], {**point, x: value}, budget):
                continue
            for found, reach in lifted({**point, x: value}, level + 1):
                yield found, (gap or reach) if is_kept else None
                if not is_kept:
                    return
                if gap:
                    yield from islice(((p, gap) for p, _ in lifted({**point, x: _inside(value, gap[1])}, level + 1)), 1)

    return lifted(pinned, 0)


def completed(system: System, point: Point, x: int, budget: Budget) -> Point:
    """The point with a value for `x` that satisfies a system known to allow one."""
    trials = ({**point, x: value} for value, _ in _trials(list(system), system, x, point, budget))
    return next(trial for trial in trials if satisfied(system, trial, budget))


def roots_at(poly: Poly, x: int, point: Point, budget: Budget) -> list[Real]:
    """The real roots in `x`. With irrational coefficients and a degree above 2, other numbers come too."""
    match values := _trimmed(poly, x, point, budget):
        case [] | [_]:
            return []
        case [a, b]:
            return [divide(-b, a)]
    if len(rational := [value for value in values if not isinstance(value, Irrational)]) == len(values):
        return real_roots(rational, budget)
    if len(values) == 3:
        a, b, c = values
        square = b * b - 4 * a * c
        return [divide(root(budget, square) * side - b, 2 * a) for side in (-1, 1) if square >= 0]
    for other in variables(poly):
        if other != x and poly.degree(other) > 0:
            poly = resultant(vanishing_at(point.get(other, 0), poly.ring.gens[other]), poly, other, budget)
    if not poly:
        raise TooIntricateError
    return real_roots([fraction(c.LC) for c in coefficients(poly, x)], budget)


def vanishing_at(value: Real, generator: Poly) -> Poly:
    """The simplest polynomial of which the value is a root."""
    terms = minimal_polynomial(value) if isinstance(value, Irrational) else [Fraction(1), -Fraction(value)]
    return sum(generator**n * generator.ring(term) for n, term in enumerate(reversed(terms)))


def _projected(system: System, order: Sequence[int], budget: Budget) -> list[list[Poly]]:
    """For each variable, the polynomials at whose roots something may change."""
    levels: list[dict[Poly, None]] = [{} for _ in order]

    def file(polys: Iterable[Poly]) -> None:
        for poly in polys:
            if used := [level for level, x in enumerate(order) if poly.degree(x) > 0]:
                levels[used[-1]][poly] = None

    file(system)
    for level in range(len(order) - 1, 0, -1):
        for shadow in _shadows(list(levels[level]), order[level], budget):
            file(factor for factor, _ in factors(shadow, budget))
    return [list(level) for level in levels]


def _shadows(polys: list[Poly], x: int, budget: Budget) -> Iterator[Poly]:
    """Polynomials without `x` that vanish where roots appear, vanish or meet."""
    for poly in polys:
        for coefficient in filter(None, coefficients(poly, x)):
            if coefficient.is_ground:
                break
            yield coefficient
        if poly.degree(x) > 1:
            yield resultant(poly, poly.diff(poly.ring.gens[x]), x, budget)
    for pair in combinations(polys, 2):
        yield resultant(*pair, x, budget)


def _trials(
    polys: list[Poly], checks: System, x: int, point: Point, budget: Budget
) -> Iterator[tuple[Real, "Reach | None"]]:
    """Each root, and a value in each gap with the ends of that gap. An equation leaves only its own roots."""
    equations = [poly for poly in checks if checks[poly] == ZERO and _trimmed(poly, x, point, budget)]
    roots = sorted({root: None for poly in equations[:1] or polys for root in roots_at(poly, x, point, budget)})
    yield from ((value, None) for value in roots)
    if not equations:
        for low, high in pairwise([None, *roots, None]):
            budget.spend(200)
            yield _inside(low, high), (low, high)


def _trimmed(poly: Poly, x: int, point: Point, budget: Budget) -> list[Real]:
    """The coefficients at a point, from the first that is not zero."""
    budget.spend((poly.degree(x) + 1) * (60 + 10 * len(poly)))
    return list(dropwhile(lambda value: value == 0, (value_at(c, point, budget) for c in coefficients(poly, x))))


def _inside(low: "Real | None", high: "Real | None") -> Real:
    """A simple rational number between the two."""
    if low is None:
        return 0 if high is None else -floor(-high) - 1
    scale = 1
    while True:
        value = Fraction(floor(low * scale) + 1, scale)
        if high is None or high > value:
            return value
        scale *= max(2, scale)
