"""An expression gets its exact value here, from what each operator and function means and what it costs.

An `Evaluator` turns a tree into nested closures, with a short cut for small whole numbers. Its caller pays
`tree.size` steps for each evaluation, and whatever is slower pays the rest itself.
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from math import comb, factorial, floor, gcd, lcm
from typing import Any, TypeAlias, TypeVar

from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.proof import algebra, limits
from jeux.proof.expressions import Node, branch, literal
from jeux.proof.grids import GRID_FUNCTIONS
from jeux.proof.irrationals import Irrational, Rational, Real, from_sympy, square_root, to_sympy
from jeux.proof.limits import Budget, TooLargeError, UndecidedError, UndefinedError, bits

Value: TypeAlias = int | Fraction | Irrational | str
State: TypeAlias = Sequence[Value]
"""A state has a value for each variable, in the order of their places."""

Formula: TypeAlias = Callable[[State], Value]
Test: TypeAlias = Callable[[State], bool]
_Truth = TypeVar("_Truth", bound=int)

_SMALL = 2**400
"""An `int` is always smaller. A larger whole number is a `Fraction`, and so pays for its size."""

_LEAST = -_SMALL
_TOO_LARGE = 10**limits.DIGITS
_MOST_BITS = _TOO_LARGE.bit_length()
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
_WITNESSES_SUFFICE_BELOW = 3_317_044_064_679_887_385_961_981

_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
# Each gives _SMALL, which is out of range, to hand the work to `apply`.
_SHORT_CUTS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a // b if b and not a % b else _SMALL,
    "mod": lambda a, b: a % b if b else _SMALL,
    "^": lambda a, b: a**b if 0 <= b <= 8 else _SMALL,
    "min": min,
    "max": max,
}
_UNDOINGS = {("+", "negative"): "-", ("*", "inverse"): "/"}


class Evaluator:
    """An evaluator makes functions of a state out of expressions in these variables."""

    def __init__(self, variables: Sequence[str], budget: Budget) -> None:
        self.places: Mapping[str, int] = {name: place for place, name in enumerate(variables)}
        self.budget = budget

    def formula(self, tree: Node) -> Formula:
        """Returns the function that gives the value of the expression."""
        match tree.op:
            case "name":
                return operator.itemgetter(self.places[tree.text])
            case "number" | "word":
                value: Value = tree.text if tree.op == "word" else settled(tree.number, self.budget)
                return lambda _: value
            case "if":
                test, yes, no = self.test(tree.args[0]), *map(self.formula, tree.args[1:])
                return lambda state: yes(state) if test(state) else no(state)
            case op if op in _ORDERS:
                return self._comparison(tree, 1, 0)
            case "and" | "or" | "not":
                test = self.test(tree)
                return lambda state: 1 if test(state) else 0
            case op if op in _SHORT_CUTS:
                return self._fold(tree)
        op, args, budget = tree.op, list(map(self.formula, tree.args)), self.budget
        return lambda state: apply(op, [arg(state) for arg in args], budget)

    def test(self, tree: Node) -> Test:
        """Returns the function that tells whether a condition holds. Any number but 0 counts as true."""
        if tree.op in _ORDERS:
            return self._comparison(tree, True, False)
        if tree.op in ("and", "or"):
            return _lazy(list(map(self.test, tree.args)), decisive=tree.op == "or")
        if tree.op == "not":
            test = self.test(tree.args[0])
            return lambda state: not test(state)
        formula = self.formula(tree)

        def is_true(state: State) -> bool:
            if type(value := formula(state)) is str:
                raise not_a_number(value)
            return value != 0

        return is_true

    def _comparison(self, tree: Node, yes: _Truth, no: _Truth) -> Callable[[State], _Truth]:
        op, order, budget = tree.op, _ORDERS[tree.op], self.budget
        left, right = map(self.formula, tree.args)
        plain = (int, str) if op in ("=", "!=") else (int,)

        def compare(state: State) -> _Truth:
            a, b = left(state), right(state)
            if type(a) in plain and type(b) in plain:
                return yes if order(a, b) else no
            return yes if apply(op, (a, b), budget) else no

        return compare

    def _fold(self, tree: Node) -> Formula:
        first, budget, steps = self.formula(tree.args[0]), self.budget, []
        for arg in tree.args[1:]:
            undoing = _UNDOINGS.get((tree.op, arg.op))
            op = undoing or tree.op
            steps.append((op, _SHORT_CUTS[op], self.formula(arg.args[0] if undoing else arg)))

        def fold(state: State) -> Value:
            a = first(state)
            for op, short_cut, operand in steps:
                b = operand(state)
                if type(a) is int and type(b) is int and _LEAST < (result := short_cut(a, b)) < _SMALL:
                    a = result
                else:
                    a = apply(op, (a, b), budget)
            return a

        return fold


def folded(tree: Node, evaluator: Evaluator) -> Node:
    """Returns the tree with its plain calculations done, where they have a rational value."""
    if not tree.args:
        return tree
    tree = branch(tree.op, *(folded(arg, evaluator) for arg in tree.args))
    if tree.op != "inverse" and all(map(_is_plain, tree.args)):
        with suppress(UndefinedError, UndecidedError):
            if not isinstance(value := evaluator.formula(tree)(()), Irrational):
                return literal(value)
    return tree


def apply(op: str, values: Sequence[Value], budget: Budget) -> Value:
    """Carries out any operation but `and`, `or`, `not` and `if`, which do not compute all their operands."""
    if op in GRID_FUNCTIONS:
        found = GRID_FUNCTIONS[op](values, budget)
        return found if isinstance(found, str) else settled(found, budget)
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
    return result if type(result) is int and -_SMALL < result < _SMALL else settled(result, budget)


def settled(value: Real, budget: Budget) -> Real:
    """Returns the value in its usual type, once its size is checked and paid for."""
    if not isinstance(value, (int, Fraction)):
        return value
    top, bottom = value.as_integer_ratio()
    if bottom < _SMALL and abs(top) < _SMALL:
        budget.spend(0 if bottom == 1 else 10)
        return top if bottom == 1 else value
    if abs(top) >= _TOO_LARGE or bottom >= _TOO_LARGE:
        raise TooLargeError
    budget.spend(15 + bits(value) ** 2 // 100_000)
    return Fraction(value) if type(value) is int else value


def not_a_number(word: str) -> UndefinedError:
    return UndefinedError(msg("The word “{word}” is used as a number.", word=excerpt(word)))


def _lazy(tests: list[Test], *, decisive: bool) -> Test:
    def run(state: State) -> bool:
        for test in tests:
            if test(state) is decisive:
                return decisive
        return not decisive

    return run


def _is_plain(tree: Node) -> bool:
    return tree.op in ("number", "word") or (tree.op == "inverse" and _is_plain(tree.args[0]))


def _divide(a: Real, b: Real) -> Real:
    if b == 0:
        raise UndefinedError(msg("The expression divides by zero."))
    if isinstance(b, (int, Fraction)):
        return Fraction(a, b) if isinstance(a, (int, Fraction)) else a * Fraction(1, b)
    return a * b.inverse()


def _power(budget: Budget, base: Real, exponent: Real) -> Real:
    if exponent < 0:
        return _divide(1, _power(budget, base, -exponent))
    if base in (0, 1):
        return base if exponent else 1
    if base < 0 and (isinstance(exponent, Irrational) or exponent.denominator > 1):
        raise UndefinedError(msg("A negative number is raised to a power that is not whole."))
    if isinstance(exponent, Irrational):
        raise UndecidedError(msg("A power with an irrational exponent cannot be computed exactly."))
    return _whole_power(_root(budget, base, exponent.denominator), exponent.numerator)


def _root(budget: Budget, value: Real, n: int = 2) -> Real:
    if n == 1 or value == 0:
        return value
    if value < 0:
        raise UndefinedError(msg("The expression takes the square root of a negative number."))
    if n == 2 and not isinstance(value, Irrational):
        budget.spend(20)
        return square_root(value, budget)
    return from_sympy(algebra.nth_root(to_sympy(value, budget), n, budget), budget, may_hide_a_fraction=False)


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
    return str(n) if n < _SMALL else str(Decimal(n))  # Python will not print a long `int`


def _is_prime(budget: Budget, value: Real) -> int:
    """Runs Miller and Rabin's test, which is certain below a known bound."""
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
    return a - b * floor(_divide(a, b))


def _as_number(order: Callable[[Any, Any], bool]) -> Callable[[Value, Value], Rational]:
    return lambda a, b: int(order(a, b))


_CHEAP: dict[str, Callable[..., Real]] = {
    **{op: _as_number(order) for op, order in _ORDERS.items()},
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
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
    "^": _power,
    "sqrt": _root,
    "lcm": _lcm,
    "binomial": _binomial,
    "is_prime": _is_prime,
    "digit_sum": lambda budget, x: sum(map(int, _digits("digit_sum", x, budget))),
    "reverse": lambda budget, x: int(Decimal(_digits("reverse", x, budget)[::-1])),
}
