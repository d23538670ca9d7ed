"""A tree as a function of the variables: nested closures, with a short cut for small whole numbers.

The caller pays `tree.size` steps for each evaluation; whatever is slower pays the rest itself.
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias, TypeVar

from jeux.proof.arithmetic import ORDERS, SMALL, Value, apply, not_a_number, settled
from jeux.proof.limits import Budget
from jeux.proof.tree import Node

State: TypeAlias = Sequence[Value]
"""A value for each variable, in the order of their places."""
Formula: TypeAlias = Callable[[State], Value]
Test: TypeAlias = Callable[[State], bool]
_Truth = TypeVar("_Truth", bound=int)

_LEAST = -SMALL
# Each gives SMALL, which is out of range, to hand the work to `apply`.
_SHORT_CUTS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a // b if b and not a % b else SMALL,
    "mod": lambda a, b: a % b if b else SMALL,
    "^": lambda a, b: a**b if 0 <= b <= 8 else SMALL,
    "min": min,
    "max": max,
}
_UNDOINGS = {("+", "negative"): "-", ("*", "inverse"): "/"}


class Evaluator:
    def __init__(self, variables: Sequence[str], budget: Budget) -> None:
        self.places: Mapping[str, int] = {name: place for place, name in enumerate(variables)}
        self.budget = budget

    def formula(self, tree: Node) -> Formula:
        match tree.op:
            case "name":
                return operator.itemgetter(self.places[tree.text])
            case "number" | "word":
                value: Value = tree.text if tree.op == "word" else settled(tree.number, self.budget)
                return lambda _: value
            case "if":
                test, yes, no = self.test(tree.args[0]), *map(self.formula, tree.args[1:])
                return lambda state: yes(state) if test(state) else no(state)
            case op if op in ORDERS:
                return self._comparison(tree, 1, 0)
            case "and" | "or" | "not":
                test = self.test(tree)
                return lambda state: 1 if test(state) else 0
            case op if op in _SHORT_CUTS:
                return self._fold(tree)
        op, args, budget = tree.op, list(map(self.formula, tree.args)), self.budget
        return lambda state: apply(op, [arg(state) for arg in args], budget)

    def test(self, tree: Node) -> Test:
        """Any number but 0 counts as true."""
        if tree.op in ORDERS:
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
        op, order, budget = tree.op, ORDERS[tree.op], self.budget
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
                if type(a) is int and type(b) is int and _LEAST < (result := short_cut(a, b)) < SMALL:
                    a = result
                else:
                    a = apply(op, (a, b), budget)
            return a

        return fold


def _lazy(tests: list[Test], *, decisive: bool) -> Test:
    def run(state: State) -> bool:
        for test in tests:
            if test(state) is decisive:
                return decisive
        return not decisive

    return run
