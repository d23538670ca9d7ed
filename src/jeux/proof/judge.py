"""The value of an expression according to SymPy. It shares no arithmetic with the search."""

from collections.abc import Callable, Mapping
from functools import reduce
from operator import add, mul
from typing import TypeAlias

import sympy

from jeux.core.messages import msg
from jeux.proof import limits
from jeux.proof.limits import Budget, TooIntricateError, TooLargeError, UndecidedError
from jeux.proof.separation import Expr, Gauge, radical, size
from jeux.proof.tree import COMPARISONS, Node

Scene: TypeAlias = Mapping[str, Expr]
_ZERO, _ONE = sympy.S.Zero, sympy.S.One


class NoValueError(UndecidedError):
    """SymPy finds no value for an expression: it divides by zero, or leaves a function's domain."""

    def __init__(self) -> None:
        super().__init__(msg("SymPy does not confirm a solution that the search found."))


class Judge:
    """Computes expressions with SymPy's numbers. A scene gives each name its value."""

    def __init__(self, budget: Budget) -> None:
        self.budget, self.gauge = budget, Gauge(budget)

    def truth(self, tree: Node, scene: Scene) -> bool:
        return self.sign(self.value(tree, scene)) != 0

    def value(self, tree: Node, scene: Scene) -> Expr:
        self.budget.spend(60)
        match tree.op:
            case "name":
                return scene[tree.text]
            case "number" | "word":
                return tree.text if tree.op == "word" else self.gauge.exact(tree.number)
            case "if":
                return self.value(tree.args[1 if self.truth(tree.args[0], scene) else 2], scene)
            case "and" | "or":
                return _flag((all if tree.op == "and" else any)(self.truth(arg, scene) for arg in tree.args))
        args = [self.value(arg, scene) for arg in tree.args]
        if tree.op in ("=", "!="):
            return _flag(self.equal(*args) == (tree.op == "="))
        if tree.op == "distinct":
            self.budget.spend(5 * len(args) ** 2)
            return _flag(not any(self.equal(a, b) for place, a in enumerate(args) for b in args[:place]))
        _require(not any(isinstance(arg, str) for arg in args))
        self.budget.spend(sum(size(arg) ** 2 // 20_000 if arg.is_Rational else 2_000 for arg in args))
        return self._calculated(tree.op, args)

    def _calculated(self, op: str, args: list[Expr]) -> Expr:
        if op in COMPARISONS:
            return _flag(self.sign(args[0] - args[1]) in COMPARISONS[op])
        if op in _ON_WHOLE_NUMBERS:
            floors = list(map(self.gauge.floor, args))
            is_whole = all(map(self.equal, args, floors))
            _require(is_whole or op == "is_prime")
            return sympy.Integer(abs(int(_ON_WHOLE_NUMBERS[op](*floors)))) if is_whole else _ZERO
        a, b = args[0], args[-1]
        match op:
            case "+":
                return total if self.sign(total := _combined(add, sympy.Add, args)) else _ZERO
            case "*":
                return _combined(mul, sympy.Mul, args)
            case "negative":
                return -a
            case "inverse" | "^" | "sqrt":
                return self._power(a, b if op == "^" else -_ONE if op == "inverse" else sympy.S.Half)
            case "mod" if a.is_Integer and b.is_Integer:
                _require(b != 0)
                return a % b
            case "mod":
                return self._calculated("+", [a, -b * self.gauge.floor(a * self._power(b, -_ONE))])
            case "not":
                return _flag(self.sign(a) == 0)
            case "abs":
                return a * self.sign(a)
            case "min" | "max":
                return reduce(lambda x, y: x if (self.sign(x - y) < 0) == (op == "min") else y, args)
        return self.gauge.floor(a) if op == "floor" else -self.gauge.floor(-a)

    def _power(self, base: Expr, exponent: Expr) -> Expr:
        if not exponent.is_Rational:
            raise TooIntricateError
        sign = self.sign(base)
        _require(sign > 0 or (exponent >= 0 if sign == 0 else exponent.is_Integer))
        if base not in (_ZERO, _ONE, -_ONE):
            _afford(abs(exponent.p) * max(size(base) - 1 if base.is_Rational else 1, 1) // exponent.q)
        return base**exponent if exponent.is_Integer else radical(base, exponent)

    def equal(self, a: Expr, b: Expr) -> bool:
        if isinstance(a, str) or isinstance(b, str):
            return isinstance(a, str) and isinstance(b, str) and a == b
        if a.is_Rational and b.is_Rational:
            return bool(a.p == b.p and a.q == b.q)
        return bool(a == b) or self.sign(a - b) == 0

    def sign(self, x: Expr) -> int:
        _require(not isinstance(x, str))
        return self.gauge.sign(x)


def _require(is_defined: bool) -> None:
    if not is_defined:
        raise NoValueError


def _afford(bits: int) -> None:
    """SymPy cannot be interrupted, so a number that would have at least so many bits is not begun."""
    if bits > 4 * limits.DIGITS:
        raise TooLargeError


def _combined(two: Callable[[Expr, Expr], Expr], many: Callable[..., Expr], args: list[Expr]) -> Expr:
    """SymPy's general sums and products are slow, and first load its tensors. Fractions can do without."""
    return reduce(two, args) if all(arg.is_Rational for arg in args) else many(*args)


def _flag(truth: bool) -> Expr:
    return _ONE if truth else _ZERO


def _natural(n: Expr) -> int:
    _require(n >= 0)
    return int(n)


def _factorial(n: Expr) -> Expr:
    _afford(10 * _natural(n))
    return sympy.factorial(n)


def _binomial(n: Expr, k: Expr) -> Expr:
    if (fewer := int(min(k, _natural(n) - k))) > 0:
        _afford(fewer * max(size(n // fewer) - 1, 1))
    return sympy.binomial(n, k)


def _digits(n: Expr) -> list[int]:
    """From the units up."""
    found, rest = [], _natural(n)
    while rest:
        rest, digit = divmod(rest, 10)
        found.append(digit)
    return found


_ON_WHOLE_NUMBERS: dict[str, Callable[..., Expr]] = {
    "gcd": sympy.igcd,
    "lcm": sympy.ilcm,
    "factorial": _factorial,
    "binomial": _binomial,
    "is_prime": sympy.isprime,
    "digit_sum": lambda n: sum(_digits(n)),
    "reverse": lambda n: reduce(lambda total, digit: 10 * total + digit, _digits(n), 0),
}
