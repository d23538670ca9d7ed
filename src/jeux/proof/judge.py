"""SymPy's second opinion on a solution. It reads the trees afresh, and shares no arithmetic with the search."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from math import prod
from typing import Any, TypeAlias

import sympy
from sympy.core.evalf import PrecisionExhausted

from jeux.messages import msg
from jeux.proof import limits
from jeux.proof.algebraic import Algebraic
from jeux.proof.arithmetic import Value
from jeux.proof.irrational import Surd
from jeux.proof.limits import Budget, TooIntricateError, UndecidedError
from jeux.proof.model import COST, Domain, Move, Moves, Proof, Solution, Unknowns
from jeux.proof.tree import COMPARISONS, Node

_Expr: TypeAlias = Any  # a SymPy number, or a word
_Scene: TypeAlias = Mapping[str, _Expr]
_ZERO, _ONE = sympy.S.Zero, sympy.S.One


class Judge:
    """Each `confirm` raises UndecidedError unless SymPy agrees."""

    def __init__(self, proof: Proof, budget: Budget) -> None:
        self.proof, self.budget = proof, budget

    def confirm_given(self, source: Unknowns, solution: Solution) -> None:
        scene = self._scene(solution.state)
        _insist(all(map(self._belongs, scene.values(), source.domains)))
        _insist(all(self._truth(tree, scene) for tree in source.given))
        self._confirm_goal(solution, scene)

    def confirm_trail(
        self,
        source: Moves,
        solution: Solution,
        trail: Iterable[tuple[Sequence[Value] | None, Move | None, Sequence[Value]]],
    ) -> None:
        _insist(self._truth(source.until, scene := self._scene(solution.state)))
        self._confirm_goal(solution, scene)
        for before, move, after in trail:
            if before is None or move is None:
                expected = [*(self._value(tree, {}) for tree in source.start), _ZERO]
            else:
                scene = self._scene(before)
                _insist(self._truth(move.condition, scene) and not self._truth(source.until, scene))
                changes = {name: self._value(tree, scene) for name, tree in move.changes}
                expected = list({**scene, **changes, COST: scene[COST] + self._value(move.cost, scene)}.values())
            _insist(all(map(self._equal, expected, map(_exact, after))))

    def _confirm_goal(self, solution: Solution, scene: _Scene) -> None:
        values = (self._value(tree, scene) for tree in self.proof.goal.trees)
        _insist(all(map(self._equal, values, map(_exact, solution.values))))

    def _scene(self, state: Sequence[Value]) -> _Scene:
        return dict(zip([*self.proof.variables, COST], map(_exact, state), strict=False))

    def _belongs(self, value: _Expr, domain: Domain) -> bool:
        if isinstance(domain, tuple):
            self.budget.spend(20 * len(domain))
            return value in map(_exact, domain)
        if isinstance(domain, range):
            return bool(value.is_Integer and domain.start <= value < domain.stop)
        return domain == "real" or self._sign(value) > 0

    def _truth(self, tree: Node, scene: _Scene) -> bool:
        return self._sign(self._value(tree, scene)) != 0

    def _value(self, tree: Node, scene: _Scene) -> _Expr:
        self.budget.spend(60)
        match tree.op:
            case "name":
                return scene[tree.text]
            case "number" | "word":
                return tree.text if tree.op == "word" else _exact(tree.number)
            case "if":
                return self._value(tree.args[1 if self._truth(tree.args[0], scene) else 2], scene)
            case "and" | "or":
                return _flag((all if tree.op == "and" else any)(self._truth(arg, scene) for arg in tree.args))
        args = [self._value(arg, scene) for arg in tree.args]
        if tree.op in ("=", "!="):
            return _flag(self._equal(*args) == (tree.op == "="))
        if tree.op == "distinct":
            self.budget.spend(5 * len(args) ** 2)
            return _flag(not any(self._equal(a, b) for place, a in enumerate(args) for b in args[:place]))
        _insist(not any(isinstance(arg, str) for arg in args))
        self.budget.spend(sum(_bits(arg) ** 2 // 20_000 if arg.is_Rational else 2_000 for arg in args))
        return self._calculated(tree.op, args)

    def _calculated(self, op: str, args: list[_Expr]) -> _Expr:
        if op in COMPARISONS:
            return _flag(self._sign(args[0] - args[1]) in COMPARISONS[op])
        if op in _ON_WHOLE_NUMBERS:
            floors = list(map(self._floor, args))
            is_whole = all(map(self._equal, args, floors))
            _insist(is_whole or op == "is_prime")
            return _ON_WHOLE_NUMBERS[op](*floors) if is_whole else _ZERO
        a, b = args[0], args[-1]
        rules: dict[str, Callable[[], _Expr]] = {
            "+": lambda: total if self._sign(total := sympy.Add(*args)) else _ZERO,
            "*": lambda: sympy.Mul(*args),
            "negative": lambda: -a,
            "inverse": lambda: self._power(a, -_ONE),
            "^": lambda: self._power(a, b),
            "sqrt": lambda: self._power(a, sympy.S.Half),
            "mod": lambda: self._calculated("+", [a, -b * self._floor(a * self._power(b, -_ONE))]),
            "not": lambda: _flag(self._sign(a) == 0),
            "abs": lambda: a * self._sign(a),
            "min": lambda: reduce(lambda x, y: x if self._sign(x - y) < 0 else y, args),
            "max": lambda: reduce(lambda x, y: x if self._sign(x - y) > 0 else y, args),
            "floor": lambda: self._floor(a),
            "ceil": lambda: -self._floor(-a),
        }
        return rules[op]()

    def _power(self, base: _Expr, exponent: _Expr) -> _Expr:
        if not exponent.is_Rational:
            raise TooIntricateError
        sign = self._sign(base)
        _insist(sign > 0 or (exponent >= 0 if sign == 0 else exponent.is_Integer))
        return base**exponent if exponent.is_Integer else _root(base, exponent)

    def _equal(self, a: _Expr, b: _Expr) -> bool:
        return bool(a == b) or (not isinstance(a, str) and not isinstance(b, str) and self._sign(a - b) == 0)

    def _floor(self, x: _Expr) -> _Expr:
        if x.is_Rational:
            return sympy.floor(x)
        digits = 30 + max(_heights(x)) // 3
        self.budget.spend(sympy.count_ops(x) * (1_000 + digits**2 // 20))
        near = sympy.Integer((x + sympy.S.Half).evalf(digits, maxn=2 * digits)) + 1
        return next(near - down for down in range(4) if self._sign(x - (near - down)) >= 0)

    def _sign(self, x: _Expr) -> int:
        """An algebraic number that is not zero keeps a distance from it that its heights and degree bound."""
        _insist(not isinstance(x, str))
        if x.is_Rational:
            return int(x.p > 0) - int(x.p < 0)
        self.budget.spend(2_000 * (1 + sympy.count_ops(x)))
        try:
            if rough := x.evalf(15, strict=True):
                return 1 if rough > 0 else -1
        except PrecisionExhausted:
            pass
        top, bottom = _heights(x)
        if (places := (_degree(x) - 1) * top + bottom + 2) > limits.PRECISION:
            raise TooIntricateError
        self.budget.spend(sympy.count_ops(x) * places**2 // 200)
        scaled = sympy.Add(sympy.Mul(2**places, x, evaluate=False), 1, evaluate=False)
        value = scaled.evalf(15, maxn=places + top + 100)  # 1 if x is zero, and otherwise 4 or more from it
        return 1 if value > 3 else -1 if value < -1 else 0


def _insist(agreed: bool) -> None:
    if not agreed:
        raise UndecidedError(msg("SymPy does not confirm a solution that the search found."))


def _flag(truth: bool) -> _Expr:
    return _ONE if truth else _ZERO


def _exact(value: Value) -> _Expr:
    if isinstance(value, Surd):
        return sympy.Add(*(_exact(c) * _root(sympy.Integer(r), sympy.S.Half) for c, r in value.terms))
    if isinstance(value, Algebraic):
        root = sympy.CRootOf(sympy.Poly(value.root.coefficients, sympy.Symbol("t")), value.root.index)
        return sympy.Add(*(_exact(c) * root**n for (n, _), c in value.poly.items()))
    return value if isinstance(value, str) else _rational(value)


def _rational(value: Any) -> _Expr:
    return sympy.Rational(int(value.numerator), int(value.denominator))


def _root(base: _Expr, exponent: _Expr) -> _Expr:
    """SymPy tries to factor what is under a root, which takes too long on a large number."""
    if any(_bits(number) > 3 * limits.COEFFICIENT_DIGITS for number in base.atoms(sympy.Rational)):
        if base.is_Integer and (found := sympy.integer_nthroot(base.p, exponent.q))[1]:
            return sympy.Integer(found[0]) ** exponent.p
        raise TooIntricateError
    return base**exponent


def _bits(number: _Expr) -> int:
    return int(max(number.p.bit_length(), number.q.bit_length()))


def _heights(x: _Expr) -> tuple[int, int]:
    """With x as a quotient of algebraic integers, bounds in bits on all the conjugates of each."""
    if x.is_Rational:
        return x.p.bit_length(), (x.q - 1).bit_length()
    if isinstance(x, sympy.CRootOf):
        sizes = list(map(_bits, x.poly.all_coeffs()))
        return max(sizes) + 1, sizes[0]
    if x.is_Pow and x.exp.is_Rational:
        (top, bottom), p, q = _heights(x.base)[:: 1 if x.exp > 0 else -1], abs(x.exp.p), x.exp.q
        return p * -(-(top + (q - 1) * bottom) // q), p * bottom
    if not (x.is_Add or x.is_Mul):
        raise TooIntricateError
    parts = list(map(_heights, x.args))
    bottom = sum(bottom for _, bottom in parts)
    if x.is_Mul:
        return sum(top for top, _ in parts), bottom
    return max(top - own for top, own in parts) + bottom + len(parts).bit_length(), bottom


def _degree(x: _Expr) -> int:
    radicals = {(power.base, power.exp.q) for power in x.atoms(sympy.Pow)}
    return int(prod(q for _, q in radicals) * prod(root.poly.degree() for root in x.atoms(sympy.CRootOf)))


def _natural(n: _Expr) -> int:
    _insist(n >= 0)
    return int(n)


def _digits(n: _Expr) -> list[int]:
    """From the units up."""
    found, rest = [], _natural(n)
    while rest:
        rest, digit = divmod(rest, 10)
        found.append(digit)
    return found


_ON_WHOLE_NUMBERS: dict[str, Callable[..., _Expr]] = {
    "gcd": lambda *args: sympy.Integer(sympy.igcd(*args)),
    "lcm": lambda *args: sympy.Integer(abs(sympy.ilcm(*args))),
    "factorial": lambda n: sympy.factorial(_natural(n)),
    "binomial": lambda n, k: sympy.binomial(_natural(n), k),
    "is_prime": lambda n: _flag(sympy.isprime(n)),
    "digit_sum": lambda n: sympy.Integer(sum(_digits(n))),
    "reverse": lambda n: sympy.Integer(reduce(lambda total, digit: 10 * total + digit, _digits(n), 0)),
}
