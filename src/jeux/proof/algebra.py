"""The prover asks all its questions of SymPy here, about exact numbers and about polynomials.

SymPy cannot be interrupted, so each call is sized up and paid for before it starts, and one that is too large raises
TooIntricateError. SymPy is given numbers, never text. It is slow to load, so each function imports it for itself.

A *number* is a SymPy expression of fractions, radicals and real roots of polynomials. It is always multiplied out,
so that most sums that equal zero cancel by themselves. A *polynomial* has rational coefficients, and its variables
are known by their places. A *point* gives numbers to variables; one that it leaves out is 0.
"""

from fractions import Fraction
from functools import cache, lru_cache, reduce
from itertools import dropwhile
from math import comb, prod
from typing import Any, TypeAlias

from jeux.proof import limits
from jeux.proof.limits import Budget, TooIntricateError, bits

# SymPy ships no types.
Number: TypeAlias = Any
Polynomial: TypeAlias = Any
Point: TypeAlias = dict[int, Number]

_COEFFICIENT_BITS = (10**limits.COEFFICIENT_DIGITS).bit_length()
_FEW_DIGITS = 25  # enough to show the sign of nearly every number


# Numbers


def number(fraction: Any) -> Number:
    """Returns an `int`, a `Fraction` or a polynomial's coefficient as a SymPy number."""
    import sympy

    top, bottom = int(fraction.numerator), int(fraction.denominator)
    return sympy.Integer(top) if bottom == 1 else sympy.Rational(top, bottom)


def add(terms: list[Number]) -> Number:
    """Returns the sum. SymPy's general sum is slow and first loads its tensors, so fractions do without it."""
    import sympy

    return sum(terms, sympy.S.Zero) if all(term.is_Rational for term in terms) else sympy.Add(*terms)


def multiply(a: Number, b: Number, budget: Budget) -> Number:
    """Returns the product, multiplied out, with each root of a polynomial below the power of its degree."""
    import sympy

    if a.is_Rational and b.is_Rational:
        budget.spend(30 + (bits(a) + bits(b)) ** 2 // 20_000)
        return a * b
    terms = sum(len(each.args) for factor in (a, b) for each in factor.atoms(sympy.Add))
    _pay(25 * (2 + terms) * (_weight(a) + _weight(b)), budget)
    product = (a * b).expand()
    reduced = {
        high: sympy.Poly(root.poly.gen**high.exp).rem(root.poly).as_expr(root)
        for high in product.atoms(sympy.Pow)
        if isinstance(root := high.base, _root_class()) and high.exp.is_Integer and high.exp >= root.poly.degree()
    }
    return product.xreplace(reduced).expand() if reduced else product


def inverse(x: Number, budget: Budget) -> Number:
    """Returns 1 / x, with no irrational denominator where SymPy can clear it. The number must not be zero."""
    import sympy

    if x.is_Rational:
        return 1 / x
    _pay(1_000 * _weight(x), budget)
    if x.is_Add and square_roots_in(x):
        return sympy.radsimp(1 / x).expand()
    if (root := _only_root(x)) is not None:
        budget.spend(100 * root.poly.degree() ** 3)
        return sympy.Poly(x.xreplace({root: root.poly.gen})).invert(root.poly).as_expr(root)
    return 1 / x


def power(x: Number, n: int, budget: Budget) -> Number:
    """Returns x to a whole power, by repeated squaring."""
    if n < 0:
        return power(inverse(x, budget), -n, budget)
    if n <= 1:
        return x**n
    half = power(multiply(x, x, budget), n // 2, budget)
    return multiply(half, x, budget) if n % 2 else half


def nth_root(x: Number, n: int, budget: Budget) -> Number:
    """Returns the root that is not negative, of a number that is not negative either."""
    import sympy

    if x.is_Rational:
        budget.spend(100 + bits(x) ** 2 // 20_000)
        (top, is_exact), (bottom, is_exact_too) = sympy.integer_nthroot(x.p, n), sympy.integer_nthroot(x.q, n)
        if is_exact and is_exact_too:
            return sympy.Rational(top, bottom)
    _check_radical(x, n)
    _pay(1_000 * _weight(x) + 100 * _bits_in(x), budget)
    root = x ** sympy.Rational(1, n)
    if n == 2 and x.is_Add and len(x.args) == 2 and square_roots_in(x):
        budget.spend(30_000)
        root = sympy.sqrtdenest(root)
    return root.expand()


def sign(x: Number, budget: Budget) -> int:
    """Returns -1, 0 or 1. Decimals show that a number is not zero, but only exact algebra shows that it is."""
    if x.is_Rational:
        return int(x.p > 0) - int(x.p < 0)
    for spare_digits in (_FEW_DIGITS, 2 * _FEW_DIGITS + _bits_in(x)):
        if (decimal := _decimal(x, 5, spare_digits, budget)) is not None:
            return 1 if decimal.is_positive else -1
    if not (exact := simplest(x, budget)).is_Rational:
        raise TooIntricateError
    return sign(exact, budget)


def floor(x: Number, budget: Budget) -> Number:
    """Returns the greatest whole number that is not above x."""
    if x.is_Rational:
        return number(x.p // x.q)
    near = number(enclose(x, 8, budget)[1] >> 8)
    return near if sign(x - near, budget) >= 0 else near - 1


def enclose(x: Number, places: int, budget: Budget) -> tuple[int, int]:
    """Returns whole numbers just below and just above `x * 2^places`. The number must not be zero."""
    spare_digits = _FEW_DIGITS + _bits_in(x) // 2
    if (rough := _decimal(x, 5, spare_digits, budget)) is None:
        raise TooIntricateError
    digits = (int(rough).bit_length() + places) // 3 + 5
    if (decimal := _decimal(x, digits, spare_digits, budget)) is None:
        raise TooIntricateError
    middle = int(decimal * 2**places)
    return middle - 2, middle + 2


def simplest(x: Number, budget: Budget) -> Number:
    """Returns the fraction that x equals, or x itself if its minimal polynomial shows that it is irrational."""
    import sympy

    if x.is_Rational or _only_root(x) is not None:
        return x
    degree = _degree(x)
    if degree > limits.IRRATIONAL_DEGREE or degree * _bits_in(x) > _COEFFICIENT_BITS:
        raise TooIntricateError
    budget.spend(50_000 + 4_000 * degree**2)
    try:
        named = x.xreplace({root: _as_sympys_root(root) for root in x.atoms(_root_class())})
        minimal = sympy.minimal_polynomial(named, polys=True)
    except NotImplementedError:
        raise TooIntricateError from None
    # SymPy picks it among several factors by a rule of thumb, so we check that it vanishes at x.
    if _decimal(minimal.as_expr(x), 5, 2 * _FEW_DIGITS, budget) is not None:
        raise TooIntricateError
    return -minimal.TC() / minimal.LC() if minimal.degree() == 1 else x


def square_roots_in(x: Number) -> list[tuple[Fraction, int]]:
    """Returns 1 + 3√2 as [(1, 1), (3, 2)], and nothing for a number that is not such a sum of square roots."""
    terms = [term.as_coeff_Mul() for term in (x.args if x.is_Add else [x])]
    if not all(root == 1 or (root.is_Pow and root.base.is_Integer and 2 * root.exp == 1) for _, root in terms):
        return []
    return [(Fraction(factor.p, factor.q), int(root**2)) for factor, root in terms]


def _decimal(x: Number, digits: int, spare_digits: int, budget: Budget) -> Number | None:
    """Returns x with so many sure digits, or None if more than the spare ones cancel out."""
    import sympy

    roots, most = x.atoms(_root_class()), digits + spare_digits
    if most > (limits.ROOT_DECIMALS if roots else limits.DECIMALS):
        raise TooIntricateError
    refining = sum(2_000 + 3 * most * len(root.args) ** 2 for root in roots)
    _pay(1_500 + _weight(x) * (100 + most**2 // 200) + refining, budget)
    try:
        decimal = x.evalf(digits, maxn=most, strict=True)
    except sympy.PrecisionExhausted:
        return None
    return decimal if decimal.is_Float and decimal else None


def _weight(x: Number) -> int:
    """Returns the size of a number. It doubles at each depth, since SymPy goes over each part twice."""
    if x.is_Rational:
        if bits(x) > 4 * limits.DIGITS:
            raise TooIntricateError
        return 1 + bits(x) // 500
    if x.is_Pow and not x.exp.is_Integer:
        _check_radical(x.base, x.exp.q)
    if x.is_Add or x.is_Mul or x.is_Pow:
        return 2 * sum(map(_weight, x.args))
    if not isinstance(x, _root_class()):
        raise TooIntricateError  # SymPy has rewritten it into something that we cannot size up
    return 4


def _check_radical(base: Number, n: int) -> None:
    """Refuses a large radical: SymPy tries to factor whatever is under one."""
    if n > limits.DEGREE or n * _bits_in(base) > 2 * _COEFFICIENT_BITS:
        raise TooIntricateError


def _degree(x: Number) -> int:
    """Returns the highest degree that SymPy may meet on its way to the minimal polynomial."""
    if x.is_Pow:
        return _degree(x.base) * int(x.exp.q)
    if x.is_Add or x.is_Mul:
        return prod(map(_degree, x.args))
    return 1 if x.is_Rational else int(x.poly.degree())


def _as_sympys_root(root: Number) -> Number:
    """Returns the `CRootOf` that a `Root` stands for, if its polynomial is too small to have very close roots."""
    import sympy

    if root.poly.degree() > 6 or max(map(bits, root.args[2:])) > 16:
        raise TooIntricateError
    return sympy.CRootOf(root.poly, root.poly.count_roots(sup=root.args[0]))


def _only_root(x: Number) -> Number | None:
    """Returns the root of a polynomial, if x is made only of fractions and of its powers below the degree."""
    import sympy

    roots = x.atoms(_root_class())
    if len(roots) != 1:
        return None
    [root] = roots
    exponents = range(root.poly.degree())
    return root if all(each.base == root and each.exp in exponents for each in x.atoms(sympy.Pow)) else None


def _bits_in(x: Number) -> int:
    """Returns the length of the longest fraction that is written in x."""
    import sympy

    return max(map(bits, x.atoms(sympy.Rational)))


def _pay(steps: int, budget: Budget) -> None:
    """Pays for one call, unless it is so long that the budget is better kept for something else."""
    if steps > limits.CALL_STEPS:
        raise TooIntricateError
    budget.spend(steps)


# Polynomials


def new_variables(count: int) -> tuple[Polynomial, ...]:
    """Returns the variables of a new ring. Terms are ranked by degree, so a remainder never has a higher one."""
    import sympy

    return tuple(sympy.ring([f"x{place}" for place in range(count)], sympy.QQ, sympy.grlex)[1:])


def variables(poly: Polynomial) -> list[int]:
    return [place for place, degree in enumerate(poly.degrees()) if degree > 0]


def total_degree(poly: Polynomial) -> int:
    return max(map(sum, poly), default=0)


def coefficients(poly: Polynomial, x: int) -> list[Polynomial]:
    """Returns the coefficient of each power of `x`, from the highest down."""
    return [poly.coeff_wrt(x, n) for n in range(max(poly.degree(x), 0), -1, -1)]


def checked(poly: Polynomial, budget: Budget) -> Polynomial:
    """Returns the polynomial, if it is small enough to work with."""
    size = _size(poly)
    budget.spend(100 + len(poly) * (50 + poly.ring.ngens + size // 10))
    if len(poly) > limits.TERMS or total_degree(poly) > limits.DEGREE or size > _COEFFICIENT_BITS:
        raise TooIntricateError
    return poly


def times(one: Polynomial, other: Polynomial, budget: Budget) -> Polynomial:
    budget.spend(len(one) * len(other) * (30 + one.ring.ngens))
    return checked(one * other, budget)


def remainder(poly: Polynomial, divisor: Polynomial, budget: Budget) -> Polynomial:
    """Returns what is left when no term is a multiple of the divisor's leading term."""
    budget.spend(50 + 20 * len(poly))
    if (rounds := total_degree(poly) - total_degree(divisor) + 1) <= 0:
        return poly
    _pay_for_division(poly, divisor, rounds, total_degree(poly), budget)
    return checked(poly.rem(divisor), budget)


def substituted(poly: Polynomial, equation: Polynomial, x: int, budget: Budget) -> Polynomial:
    """Puts -b / a for `x`, as the equation a·x + b = 0 says, and multiplies by `a` once for each degree in `x`."""
    rounds = poly.degree(x)
    _pay_for_division(poly, equation, rounds, total_degree(poly) + rounds * (total_degree(equation) - 1), budget)
    return checked(poly.prem(equation, x), budget)


def factors(poly: Polynomial, budget: Budget) -> list[tuple[Polynomial, int]]:
    """Returns the monic irreducible factors, each with its power."""
    used, degree = variables(checked(poly, budget)), total_degree(poly)
    if degree <= 1:
        return [(poly.monic(), 1)] if degree else []
    terms = min(comb(degree + len(used), degree), len(poly) * max(poly.degrees()) ** len(used))
    budget.spend(terms * degree * len(used) * (400 + 4 * _size(poly.clear_denoms()[1])))
    return [(factor.set_ring(poly.ring).monic(), n) for factor, n in _within(poly, used).factor_list()[1]]


def resultant(one: Polynomial, other: Polynomial, x: int, budget: Budget) -> Polynomial:
    """Returns a polynomial without `x` that vanishes wherever the two have a common root in `x`."""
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


def value_at(poly: Polynomial, point: Point, budget: Budget) -> Number:
    """Returns the value of a polynomial at a point."""
    budget.spend(len(poly) * (60 + 2 * poly.ring.ngens))
    terms = []
    for exponents, coefficient in poly.items():
        powers = (power(point.get(x, number(0)), n, budget) for x, n in enumerate(exponents) if n)
        terms.append(reduce(lambda a, b: multiply(a, b, budget), powers, number(coefficient)))
    return add(terms)


def coefficients_at(poly: Polynomial, x: int, point: Point, budget: Budget) -> list[Number]:
    """Returns the values of the coefficients in `x` at a point, from the first that is not zero."""
    budget.spend((poly.degree(x) + 1) * (60 + 10 * len(poly)))
    values = (value_at(coefficient, point, budget) for coefficient in coefficients(poly, x))
    return list(dropwhile(lambda value: value == 0, (v if sign(v, budget) else number(0) for v in values)))


def real_roots(values: list[Number], budget: Budget) -> list[Number]:
    """Returns the distinct real roots of the polynomial that has these coefficients, from its highest power down."""
    if (roots := _roots_by_formula(values, budget)) is not None:
        return roots
    roots = []
    for factor in _factored(values, budget):
        by_formula = _roots_by_formula(factor, budget)
        roots += _isolated_roots(factor, budget) if by_formula is None else by_formula
    return roots


def _roots_by_formula(values: list[Number], budget: Budget) -> list[Number] | None:
    """Solves (x - middle)^n = c, which any quadratic is, and a quadratic in x². For others, it returns None."""
    if (n := len(values) - 1) < 1:
        return []
    if n == 4 and values[1] == values[3] == 0:
        squares = real_roots(values[::2], budget)
        return [root for square in squares for root in real_roots([number(1), number(0), -square], budget)]
    scale = inverse(values[0], budget)
    monic = [multiply(value, scale, budget) for value in values[1:]]
    if n == 1:
        return [-monic[0]]
    middle = -monic[0] / n
    *others, c = (comb(n, k) * power(-middle, k, budget) - value for k, value in enumerate(monic, 1))
    if any(other != 0 for other in others):
        return None
    if not (side := sign(c, budget)):
        return [middle]
    sides = [side] if n % 2 else [-1, 1] if side > 0 else []
    return [middle + each * nth_root(side * c, n, budget) for each in sides]


def _factored(values: list[Number], budget: Budget) -> list[list[Number]]:
    """Returns the coefficients of the irreducible factors. Between them, the values may hold one square root."""
    import sympy

    degree, size = len(values) - 1, max(map(_bits_in, values))
    radicands = {radicand for value in values for _, radicand in square_roots_in(value)} - {1}
    if len(radicands) > 1 or not all(map(square_roots_in, values)) or size > _COEFFICIENT_BITS:
        raise TooIntricateError
    _pay(degree**2 * (400 + 4 * size) * (50 if radicands else 1), budget)
    found = sympy.Poly(values, sympy.Symbol("x"), extension=True).factor_list()[1]
    return [factor.all_coeffs() for factor, _ in found]


def _isolated_roots(values: list[Number], budget: Budget) -> list[Number]:
    """Has SymPy isolate the real roots of an irreducible polynomial with whole coefficients."""
    import sympy

    if not all(value.is_Integer for value in values):
        raise TooIntricateError
    _pay(len(values) ** 2 * (300 + 30 * max(map(bits, values))), budget)
    intervals = sympy.Poly(values, sympy.Symbol("x")).intervals(sqf=True, fast=True)
    return [_root_class()(low, high, *values) for low, high in intervals]


@cache
def _root_class() -> Any:
    """Returns a SymPy function that stands for a root. SymPy's `CRootOf` can take minutes when two roots are close."""
    import sympy

    class Root(sympy.Function):  # type: ignore[misc]
        """`Root(low, high, *coefficients)` is the one root of that polynomial between the two ends."""

        is_real = True

        @property
        def poly(self) -> Any:
            return sympy.Poly(self.args[2:], sympy.Symbol("x"))

        def _eval_evalf(self, precision: int) -> Number:
            # No root is nearer to 0 than 1 / its largest coefficient, so these places give that many sure digits.
            places = precision + max(map(bits, self.args[2:])) + 10
            return sympy.Float(refined(self, places // 128 + 1), precision=precision)

    @lru_cache(maxsize=200)
    def refined(root: Root, blocks: int) -> Number:
        return root.poly.refine_root(*root.args[:2], eps=sympy.Rational(1, 2 ** (128 * blocks)), fast=True)[0]

    return Root


def _pay_for_division(poly: Polynomial, divisor: Polynomial, rounds: int, degree: int, budget: Budget) -> None:
    """Pays for a division in which each round may replace a term with those of the divisor, up to that degree."""
    used = len({*variables(poly), *variables(divisor)})
    terms = min(comb(degree + used, used), len(poly) * len(divisor) ** rounds)
    size = _size(poly) + rounds * _size(divisor)
    _pay(100 + terms * (terms // 10 + len(divisor) * rounds) * (5 + size**2 // 100_000), budget)


def _within(poly: Polynomial, places: list[int]) -> Polynomial:
    """Returns the same polynomial, in a ring of these variables only."""
    return poly.set_ring(poly.ring.clone(symbols=tuple(poly.ring.symbols[place] for place in places)))


def _degree_in(poly: Polynomial, places: list[int]) -> int:
    return max(sum(exponents[place] for place in places) for exponents in poly)


def _size(poly: Polynomial) -> int:
    return max(map(bits, poly.values()), default=0)
