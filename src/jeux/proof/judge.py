"""SymPy's second opinion on a solution. It reads the trees afresh, and shares no arithmetic with the search."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from operator import add, mul
from typing import TypeAlias

import sympy

from jeux.messages import msg
from jeux.proof.arithmetic import Value
from jeux.proof.limits import Budget, TooIntricateError, UndecidedError
from jeux.proof.model import COST, Domain, Move, Moves, Proof, Solution, Unknowns
from jeux.proof.separation import Expr, Gauge, radical, size
from jeux.proof.tree import COMPARISONS, Node

_Scene: TypeAlias = Mapping[str, Expr]
_ZERO, _ONE = sympy.S.Zero, sympy.S.One


class Judge:
    """Each `confirm` raises UndecidedError unless SymPy agrees."""

    def __init__(self, proof: Proof, budget: Budget) -> None:
        self.proof, self.budget, self.gauge = proof, budget, Gauge(budget)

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
            _insist(all(map(self._equal, expected, map(self.gauge.exact, after))))

    def _confirm_goal(self, solution: Solution, scene: _Scene) -> None:
        values = (self._value(tree, scene) for tree in self.proof.goal.trees)
        _insist(all(map(self._equal, values, map(self.gauge.exact, solution.values))))

    def _scene(self, state: Sequence[Value]) -> _Scene:
        return dict(zip([*self.proof.variables, COST], map(self.gauge.exact, state), strict=False))

    def _belongs(self, value: Expr, domain: Domain) -> bool:
        if isinstance(domain, tuple):
            self.budget.spend(20 * len(domain))
            return value in map(self.gauge.exact, domain)
        if isinstance(domain, range):
            return bool(value.is_Integer and domain.start <= value < domain.stop)
        return domain == "real" or self._sign(value) > 0

    def _truth(self, tree: Node, scene: _Scene) -> bool:
        return self._sign(self._value(tree, scene)) != 0

    def _value(self, tree: Node, scene: _Scene) -> Expr:
        self.budget.spend(60)
        match tree.op:
            case "name":
                return scene[tree.text]
            case "number" | "word":
                return tree.text if tree.op == "word" else self.gauge.exact(tree.number)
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
        self.budget.spend(sum(size(arg) ** 2 // 20_000 if arg.is_Rational else 2_000 for arg in args))
        return self._calculated(tree.op, args)

    def _calculated(self, op: str, args: list[Expr]) -> Expr:
        if op in COMPARISONS:
            return _flag(self._sign(args[0] - args[1]) in COMPARISONS[op])
        if op in _ON_WHOLE_NUMBERS:
            floors = list(map(self.gauge.floor, args))
            is_whole = all(map(self._equal, args, floors))
            _insist(is_whole or op == "is_prime")
            return sympy.Integer(abs(int(_ON_WHOLE_NUMBERS[op](*floors)))) if is_whole else _ZERO
        a, b = args[0], args[-1]
        rules: dict[str, Callable[[], Expr]] = {
            "+": lambda: total if self._sign(total := _combined(add, sympy.Add, args)) else _ZERO,
            "*": lambda: _combined(mul, sympy.Mul, args),
            "negative": lambda: -a,
            "inverse": lambda: self._power(a, -_ONE),
            "^": lambda: self._power(a, b),
            "sqrt": lambda: self._power(a, sympy.S.Half),
            "mod": lambda: self._calculated("+", [a, -b * self.gauge.floor(a * self._power(b, -_ONE))]),
            "not": lambda: _flag(self._sign(a) == 0),
            "abs": lambda: a * self._sign(a),
            "min": lambda: reduce(lambda x, y: x if self._sign(x - y) < 0 else y, args),
            "max": lambda: reduce(lambda x, y: x if self._sign(x - y) > 0 else y, args),
            "floor": lambda: self.gauge.floor(a),
            "ceil": lambda: -self.gauge.floor(-a),
        }
        return rules[op]()

    def _power(self, base: Expr, exponent: Expr) -> Expr:
        if not exponent.is_Rational:
            raise TooIntricateError
        sign = self._sign(base)
        _insist(sign > 0 or (exponent >= 0 if sign == 0 else exponent.is_Integer))
        return base**exponent if exponent.is_Integer else radical(base, exponent)

    def _equal(self, a: Expr, b: Expr) -> bool:
        return bool(a == b) or (not isinstance(a, str) and not isinstance(b, str) and self._sign(a - b) == 0)

    def _sign(self, x: Expr) -> int:
        _insist(not isinstance(x, str))
        return self.gauge.sign(x)


def _insist(agreed: bool) -> None:
    if not agreed:
        raise UndecidedError(msg("SymPy does not confirm a solution that the search found."))


def _combined(two: Callable[[Expr, Expr], Expr], many: Callable[..., Expr], args: list[Expr]) -> Expr:
    """SymPy's general sums and products are slow, and first load its tensors. Fractions can do without."""
    return reduce(two, args) if all(arg.is_Rational for arg in args) else many(*args)


def _flag(truth: bool) -> Expr:
    return _ONE if truth else _ZERO


def _natural(n: Expr) -> int:
    _insist(n >= 0)
    return int(n)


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
    "factorial": lambda n: sympy.factorial(_natural(n)),
    "binomial": lambda n, k: sympy.binomial(_natural(n), k),
    "is_prime": sympy.isprime,
    "digit_sum": lambda n: sum(_digits(n)),
    "reverse": lambda n: reduce(lambda total, digit: 10 * total + digit, _digits(n), 0),
}
