"""What each operator and function means, in exact arithmetic, and what it costs."""

import operator
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from math import comb, factorial, floor, gcd, lcm
from typing import Any, TypeAlias

from jeux.core.messages import Message, msg
from jeux.core.problems import excerpt
from jeux.proof import limits
from jeux.proof.irrational import Irrational, Rational, Real, bits, square_root
from jeux.proof.limits import Budget, TooLargeError, UndecidedError

Value: TypeAlias = int | Fraction | Irrational | str

SMALL = 2**400
"""An `int` is always smaller. A larger whole number is a `Fraction`, and so pays for its size."""

ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

_TOO_LARGE = 10**limits.DIGITS
_MOST_BITS = _TOO_LARGE.bit_length()
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
_WITNESSES_SUFFICE_BELOW = 3_317_044_064_679_887_385_961_981


class UndefinedError(Exception):
    """A division by zero, or a function outside its domain."""

    def __init__(self, cause: Message) -> None:
        self.cause = cause


def apply(op: str, values: Sequence[Value], budget: Budget) -> Value:
    """Any operation but the lazy ones."""
    steps = 12
    for value in values:
        if type(value) is Fraction:
            top, bottom = value.as_integer_ratio()
            size = top.bit_length() + bottom.bit_length()
            steps += 8 + size // 50 + size * size // 80_000
        elif type(value) is str and op not in ("=", "!=", "distinct"):
            raise not_a_number(value)
    budget.spend(steps)
    result = _CHEAP[op](*values) if op in _CHEAP else _COSTLY[op](budget, *values)
    return result if type(result) is int and -SMALL < result < SMALL else settled(result, budget)


def settled(value: Real, budget: Budget) -> Real:
    """The value in its usual type, once its size is checked and paid for."""
    if not isinstance(value, (int, Fraction)):
        return value
    top, bottom = value.as_integer_ratio()
    if bottom < SMALL and abs(top) < SMALL:
        budget.spend(0 if bottom == 1 else 10)
        return top if bottom == 1 else value
    if abs(top) >= _TOO_LARGE or bottom >= _TOO_LARGE:
        raise TooLargeError
    budget.spend(15 + bits(value) ** 2 // 100_000)
    return Fraction(value) if type(value) is int else value


def not_a_number(word: str) -> UndefinedError:
    return UndefinedError(msg("The word “{word}” is used as a number.", word=excerpt(word)))


def divide(a: Real, b: Real) -> Real:
    if b == 0:
        raise UndefinedError(msg("The expression divides by zero."))
    if isinstance(b, (int, Fraction)):
        return Fraction(a, b) if isinstance(a, (int, Fraction)) else a * Fraction(1, b)
    return a * b.inverse()


def power(budget: Budget, base: Real, exponent: Real) -> Real:
    if exponent < 0:
        return divide(1, power(budget, base, -exponent))
    if base in (0, 1):
        return base if exponent else 1
    if base < 0 and (isinstance(exponent, Irrational) or exponent.denominator > 1):
        raise UndefinedError(msg("A negative number is raised to a power that is not whole."))
    if isinstance(exponent, Irrational):
        raise UndecidedError(msg("A power with an irrational exponent cannot be computed exactly."))
    return _whole_power(root(budget, base, exponent.denominator), exponent.numerator)


def root(budget: Budget, value: Real, n: int = 2) -> Real:
    if n == 1 or value == 0:
        return value
    if value < 0:
        raise UndefinedError(msg("The expression takes the square root of a negative number."))
    if n == 2 and not isinstance(value, Irrational):
        budget.spend(20)
        return square_root(value, budget)
    from jeux.proof.algebraic import nth_root

    budget.spend(500)
    return nth_root(value, n, budget)


def _whole_power(base: Real, n: int) -> Real:
    if base == -1:
        return -1 if n % 2 else 1
    if n > _MOST_BITS:
        raise TooLargeError
    if not isinstance(base, Irrational):
        if (bits(base) - 1) * n > _MOST_BITS:
            raise TooLargeError
        return base**n if n else 1
    if n <= 1:
        return base if n else 1
    half = _whole_power(base * base, n // 2)
    return half * base if n % 2 else half


def _whole(function: str, value: Real) -> int:
    if isinstance(value, Irrational) or value.denominator != 1:
        raise UndefinedError(msg("“{name}” is given a number that is not whole.", name=function))
    return value.numerator


def _natural(function: str, value: Real) -> int:
    if value < 0:
        raise UndefinedError(msg("“{name}” is given a negative number.", name=function))
    return _whole(function, value)


def _factorial(value: Real) -> int:
    if (n := _natural("factorial", value)) > limits.DIGITS // 3:
        raise TooLargeError
    return factorial(n)


def _binomial(budget: Budget, top: Real, bottom: Real) -> int:
    n, k = _natural("binomial", top), _whole("binomial", bottom)
    if (k := min(k, n - k)) <= 0:
        return int(k == 0)
    if k * ((n // k).bit_length() - 1) > _MOST_BITS:
        raise TooLargeError
    budget.spend(k + (k * n.bit_length()) ** 2 // 100_000)
    return comb(n, k)


def _lcm(budget: Budget, *values: Real) -> int:
    multiple = 1
    for value in values:
        settled(multiple := lcm(multiple, _whole("lcm", value)), budget)
    return multiple


def _digits(function: str, value: Real, budget: Budget) -> str:
    n = _natural(function, value)
    budget.spend(8 + n.bit_length() // 3)
    return str(n) if n < SMALL else str(Decimal(n))  # Python will not print a long `int`


def _is_prime(budget: Budget, value: Real) -> int:
    """Miller and Rabin's test, which is certain below a known bound."""
    if isinstance(value, Irrational) or value.denominator != 1 or (n := value.numerator) < 2:
        return 0
    if gcd(n, 304_250_263_527_210) > 1:  # the product of the witnesses
        return int(n in _WITNESSES)
    for witness in _WITNESSES[: 0 if n < 43**2 else 2 if n < 1_373_653 else 4 if n < 3_215_031_751 else None]:
        budget.spend(3 * n.bit_length() + n.bit_length() ** 3 // 15_000)
        if _proves_composite(witness, n):
            return 0
    if n >= _WITNESSES_SUFFICE_BELOW:
        raise UndecidedError(msg("A number of 25 digits or more cannot be proved prime."))
    return 1


def _proves_composite(witness: int, n: int) -> bool:
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    if (x := pow(witness, (n - 1) >> twos, n)) == 1:
        return False
    for _ in range(twos):
        if x == n - 1:
            return False
        x = x * x % n
    return True


def _modulo(a: Real, b: Real) -> Real:
    return a - b * floor(divide(a, b))


def _as_number(order: Callable[[Any, Any], bool]) -> Callable[[Value, Value], Rational]:
    return lambda a, b: int(order(a, b))


_CHEAP: dict[str, Callable[..., Real]] = {
    **{op: _as_number(order) for op, order in ORDERS.items()},
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
    "mod": _modulo,
    "negative": operator.neg,
    "abs": lambda x: -x if x < 0 else x,
    "min": min,
    "max": max,
    "floor": floor,
    "ceil": lambda x: floor(x) + (floor(x) != x),
    "gcd": lambda *values: gcd(*(_whole("gcd", value) for value in values)),
    "factorial": _factorial,
    "distinct": lambda *values: int(len(set(values)) == len(values)),
}
_COSTLY: dict[str, Callable[..., Real]] = {
    "^": power,
    "sqrt": root,
    "lcm": _lcm,
    "binomial": _binomial,
    "is_prime": _is_prime,
    "digit_sum": lambda budget, x: sum(map(int, _digits("digit_sum", x, budget))),
    "reverse": lambda budget, x: int(Decimal(_digits("reverse", x, budget)[::-1])),
}
