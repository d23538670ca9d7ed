"""Bounds on the value of an expression, from bounds on its variables.

An interval holds the value wherever the expression has one, and may hold more. Its ends are exact
numbers, or an infinite float. A word is bounded by EVERYTHING.
"""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import reduce
from math import ceil, comb, factorial, floor, inf, isqrt
from typing import TypeAlias

from jeux.proof.irrational import bits
from jeux.proof.limits import Budget
from jeux.proof.tree import COMPARISONS, Node

End: TypeAlias = int | Fraction | float
Interval: TypeAlias = tuple[End, End]

EVERYTHING: Interval = (-inf, inf)
FALSE: Interval = (0, 0)
_TRUE: Interval = (1, 1)
_MAYBE: Interval = (0, 1)
_HUGE_BITS = 480
HUGE = 2**_HUGE_BITS
"""No finite end is larger, so a product of two can still meet a float without overflow."""
_FINE = 2**64


def bounds(tree: Node, spans: Mapping[str, Interval], budget: Budget) -> Interval:
    if tree.op == "name":
        return spans[tree.text]
    if tree.op == "word":
        return EVERYTHING
    if tree.op == "number":
        budget.spend(12)
        return loosened(tree.number, tree.number)
    args = [bounds(arg, spans, budget) for arg in tree.args]
    budget.spend(15 + sum(12 if type(low) is type(high) is int else 70 for low, high in args))
    if tree.op in COMPARISONS:
        return _compared(COMPARISONS[tree.op], *args)
    return loosened(*_RULES[tree.op](*args))


def loosened(low: End, high: End) -> Interval:
    """An interval at least as wide, whose ends are cheap to compute with."""
    if type(low) is type(high) is int and -HUGE < low <= high < HUGE:
        return low, high
    return _lowered(low), -_lowered(-high)


def product(a: Interval, b: Interval) -> Interval:
    corners = [x * y if x and y else 0 for x in a for y in b]
    return loosened(min(corners), max(corners))


def inverse(a: Interval) -> Interval:
    low, high = a
    if low < 0 < high or a == FALSE:
        return EVERYTHING
    return loosened(_one_over(high) if high else -inf, _one_over(low) if low else inf)


def negative(a: Interval) -> Interval:
    return -a[1], -a[0]


def square_root(a: Interval) -> Interval:
    return isqrt(floor(max(a[0], 0))), inf if a[1] == inf else isqrt(max(ceil(a[1]), 1) - 1) + 1


def _lowered(end: End) -> End:
    if isinstance(end, float):
        return end
    if end.denominator == 1:
        end = end.numerator
    elif end.denominator > _FINE:
        end = Fraction(floor(end * _FINE), _FINE)
    return -inf if end < -HUGE else min(end, HUGE)


def _one_over(end: End) -> End:
    return 0 if isinstance(end, float) else Fraction(end.denominator, end.numerator)


def _rounded(end: End, direction: Callable[[End], int]) -> End:
    return end if isinstance(end, float) else direction(end)


def _absolute(a: Interval) -> Interval:
    return max(a[0], -a[1], 0), max(-a[0], a[1])


def _raised(base: End, n: End) -> Interval:
    """Around one power, with a base and a whole exponent that are not negative."""
    if n == 0 or base in (0, 1):
        return (0, 0) if base == 0 and n else _TRUE
    if isinstance(base, float):
        return HUGE, inf
    if isinstance(n, int) and n * bits(base) < 4 * _HUGE_BITS:
        return base**n, base**n
    return _MAYBE if base < 1 else (1 << int(min(_HUGE_BITS, (floor(base).bit_length() - 1) * n)), inf)


def _power(base: Interval, exponent: Interval) -> Interval:
    n, most = exponent
    if n == most and isinstance(n, int):
        if n < 0:
            return inverse(loosened(*_power(base, (-n, -n))))
        low, high = base if n % 2 else _absolute(base)
        return (
            _raised(low, n)[0] if low >= 0 else -_raised(-low, n)[1],
            _raised(high, n)[1] if high >= 0 else -_raised(-high, n)[0],
        )
    if base[0] < 1:
        return (0, inf) if base[0] >= 0 else EVERYTHING
    if most < 0:
        return 0, _one_over(_raised(base[0], floor(-most))[0])
    return 0 if n < 0 else _raised(base[0], floor(n))[0], inf if most == inf else _raised(base[1], ceil(most))[1]


def _modulo(a: Interval, b: Interval) -> Interval:
    if b[0] == b[1] != 0 and inf not in (-a[0], a[1]) and a[0] // b[0] == a[1] // b[0]:
        return a[0] % b[0], a[1] % b[0]
    return min(b[0], 0), max(b[1], 0)


def _factorial(a: Interval) -> Interval:
    return factorial(floor(min(max(a[0], 0), 100))), inf if a[1] > 100 else factorial(floor(max(a[1], 0)))


def _binomial(n: Interval, k: Interval) -> Interval:
    if k[0] != k[1] or not isinstance(k[0], int) or not 0 <= k[0] <= 20:
        return 0, inf
    return comb(floor(max(n[0], 0)), k[0]), inf if n[1] == inf else comb(floor(max(n[1], 0)), k[0])


def _digit_count(a: Interval) -> int:
    return len(str(floor(max(a[1], 0))))


def _compared(signs: frozenset[int], a: Interval, b: Interval) -> Interval:
    possible = {-1: a[0] < b[1], 0: a[0] <= b[1] and b[0] <= a[1], 1: a[1] > b[0]}
    verdicts = [sign in signs for sign, can in possible.items() if can]
    return int(all(verdicts)), int(any(verdicts))


def _truth(a: Interval) -> Interval:
    return FALSE if a == FALSE else _MAYBE if a[0] <= 0 <= a[1] else _TRUE


def _least(*args: Interval) -> Interval:
    return min(low for low, _ in args), min(high for _, high in args)


def _greatest(*args: Interval) -> Interval:
    return max(low for low, _ in args), max(high for _, high in args)


def _chosen(condition: Interval, yes: Interval, no: Interval) -> Interval:
    if (truth := _truth(condition)) == _MAYBE:
        return min(yes[0], no[0]), max(yes[1], no[1])
    return yes if truth == _TRUE else no


def _gcd(*args: Interval) -> Interval:
    return 0, min((high for low, high in map(_absolute, args) if low > 0), default=inf)


def _lcm(*args: Interval) -> Interval:
    lows = [_absolute(a)[0] for a in args]
    return max(lows) if min(lows) > 0 else 0, inf


def _sum(*args: Interval) -> Interval:
    return sum(low for low, _ in args), sum(high for _, high in args)


def _product_of_all(*args: Interval) -> Interval:
    return reduce(product, args)


def _all(*args: Interval) -> Interval:
    return _least(*map(_truth, args))


def _any(*args: Interval) -> Interval:
    return _greatest(*map(_truth, args))


def _distinct(*_: Interval) -> Interval:
    return _MAYBE


_RULES: Mapping[str, Callable[..., Interval]] = {
    "+": _sum,
    "*": _product_of_all,
    "negative": negative,
    "inverse": inverse,
    "^": _power,
    "mod": _modulo,
    "and": _all,
    "or": _any,
    "not": lambda a: _chosen(a, FALSE, _TRUE),
    "if": _chosen,
    "abs": _absolute,
    "min": _least,
    "max": _greatest,
    "floor": lambda a: (_rounded(a[0], floor), _rounded(a[1], floor)),
    "ceil": lambda a: (_rounded(a[0], ceil), _rounded(a[1], ceil)),
    "sqrt": square_root,
    "factorial": _factorial,
    "binomial": _binomial,
    "gcd": _gcd,
    "lcm": _lcm,
    "digit_sum": lambda a: (0, inf if a[1] == inf else 9 * _digit_count(a)),
    "reverse": lambda a: (0, inf if a[1] == inf else 10 ** _digit_count(a)),
    "is_prime": lambda a: FALSE if a[1] < 2 else _MAYBE,
    "distinct": _distinct,
}
