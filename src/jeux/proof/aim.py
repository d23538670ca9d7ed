"""The goal as a search sees it: its value on a solution, and the boxes that cannot change its outcome."""

from math import inf
from typing import cast

from jeux.proof.arithmetic import UndefinedError, Value
from jeux.proof.boxes import Box, size
from jeux.proof.calculation import fault_at
from jeux.proof.conditions import folded
from jeux.proof.evaluator import Evaluator, State
from jeux.proof.intervals import End, bounds
from jeux.proof.irrational import Real
from jeux.proof.limits import TooLargeError
from jeux.proof.model import Goal, Reach, Solution
from jeux.proof.tree import Node, branch, literal, names, walk

_PARTIAL = {"sqrt", "factorial", "binomial", "gcd", "lcm", "digit_sum", "reverse", "word"}


class Aim:
    def __init__(self, goal: Goal, evaluator: Evaluator) -> None:
        self.goal, self.budget = goal, evaluator.budget
        self.places = sorted({evaluator.places[name] for tree in goal.trees for name in names(tree)})
        is_numeric = goal.kind in ("minimum", "maximum", "total")
        trees = [branch("+", tree, literal(0)) if is_numeric else tree for tree in goal.trees]
        self.formulas = list(map(evaluator.formula, trees))
        self.steps = 30 + len(evaluator.places) // 4 + sum(tree.size for tree in trees)
        # A solution may be passed over only if the goal is sure to have a value there, or a fault goes unseen.
        tree = folded(goal.trees[0], evaluator) if goal.direction else None
        self.objective = tree if tree and all(map(_always_has_value, walk(tree))) else None
        self.best: Real | None = None
        self.seen: set[tuple[Value, ...]] = set()

    def solution(self, state: State, reach: "Reach | None" = None) -> Solution:
        self.budget.spend(self.steps)
        values: list[Value] = []
        try:
            for formula in self.formulas:
                values.append(formula(state))
        except (UndefinedError, TooLargeError) as error:
            kind = self.goal.kind
            raise fault_at((kind, len(values)) if self.goal.is_list else (kind,), error) from None
        if self.objective:
            score = cast(Real, values[0]) * self.goal.direction
            self.best = score if self.best is None or score < self.best else self.best
        if self.goal.kind != "total" and len(self.places) < len(state):
            self.seen.add(tuple([state[place] for place in self.places]))
        return Solution(tuple(state), tuple(values), reach)

    def promise(self, box: Box) -> End:
        """No solution in the box scores less. A score is the value to minimise, or minus that to maximise."""
        if not self.objective:
            return -inf
        low, high = bounds(self.objective, box.spans, self.budget)
        return low if self.goal.direction > 0 else -high

    def can_skip(self, box: Box, promise: End) -> bool:
        """Whether the box cannot beat the best solution, or can only repeat a value."""
        if self.best is not None and not isinstance(promise, float) and self.best <= promise:
            return True
        if all(place in box.options and size(box.options[place]) == 1 for place in self.places):
            return tuple(box.options[place][0] for place in self.places) in self.seen
        return False


def _always_has_value(node: Node) -> bool:
    if node.op in ("inverse", "mod"):
        return node.args[-1].op == "number" and node.args[-1].number != 0
    if node.op == "^":
        exponent = node.args[1]
        return exponent.op == "number" and exponent.number >= 0 and exponent.number.denominator == 1
    return node.op not in _PARTIAL
