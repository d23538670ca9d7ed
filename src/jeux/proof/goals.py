"""The solutions of a proof are compared, counted or added up, to give the value of its goal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from math import inf
from typing import NamedTuple, TypeAlias, cast

from jeux.core.messages import msg
from jeux.proof import limits
from jeux.proof.arithmetic import Evaluator, State, Value, apply, folded
from jeux.proof.calculation import fault_at
from jeux.proof.expressions import Node, branch, literal, names, walk
from jeux.proof.grids import GRID_FUNCTIONS
from jeux.proof.intervals import End, Interval, interval_of
from jeux.proof.irrationals import Real
from jeux.proof.limits import Budget, TooLargeError, UndecidedError, UndefinedError, bits
from jeux.proof.statement import ProofGoal

GoalValue: TypeAlias = Value | tuple[Value, ...] | frozenset[Value]
OpenInterval: TypeAlias = tuple["Real | None", "Real | None"]
"""An open interval has two ends, each of them None if it goes on for ever."""

_PARTIAL = {"sqrt", "factorial", "binomial", "gcd", "lcm", "digit_sum", "reverse", "word", *GRID_FUNCTIONS}


class Solution(NamedTuple):
    """A solution is a state that meets the conditions, with what the expressions of the goal give there."""

    state: tuple[Value, ...]  # with the cost last, after moves
    values: tuple[Value, ...]  # of the goal's expressions
    interval: OpenInterval | None = None  # set when it is a sample of infinitely many: the values that these take


class Finding(NamedTuple):
    """A finding is what the goal comes to over all the solutions."""

    answers: list[GoalValue]  # none when it is impossible, two when it is ambiguous
    witnesses: list[Solution]  # the solutions on which that rests, or the first of them
    values: Mapping[tuple[Value, ...], int]  # of the goal on all those solutions, with how many times each counts

    @classmethod
    def resting_on(cls, answers: list[GoalValue], witnesses: list[Solution]) -> "Finding":
        return cls(answers, witnesses, {witness.values: 1 for witness in witnesses})


class GoalEvaluator:
    """This evaluator computes the goal on each solution, and remembers enough to tell what a search may skip."""

    def __init__(self, goal: ProofGoal, evaluator: Evaluator) -> None:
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
        self.seen: set[tuple[Value, ...]] = set()  # what the variables of the goal were, in the solutions so far

    def solution(self, state: State, interval: OpenInterval | None = None) -> Solution:
        """Returns the solution for a state. Raises FaultError if the goal has no value there."""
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
        return Solution(tuple(state), tuple(values), interval)

    def promise(self, spans: Mapping[str, Interval]) -> End:
        """Returns a score that no solution within these spans goes below.

        A score is the value to minimise, or minus the value to maximise.
        """
        if not self.objective:
            return -inf
        low, high = interval_of(self.objective, spans, self.budget)
        return low if self.goal.direction > 0 else -high

    def is_beaten(self, promise: End) -> bool:
        """Tells whether a solution is known that does at least as well as this promise."""
        return self.best is not None and not isinstance(promise, float) and self.best <= promise


class GoalTally:
    """A tally compares, counts or adds up solutions, as the goal asks. `wrap` is the modulus of a time of day."""

    def __init__(self, goal: ProofGoal, wrap: int | None, budget: Budget) -> None:
        self.goal, self.wrap, self.budget = goal, wrap, budget

    def finding(self, solutions: Iterable[Solution]) -> Finding:
        """Returns what the goal comes to. For `find`, it stops reading at the second value."""
        if self.goal.direction:
            return self._best(solutions)
        return {"find": self._find, "total": self._total}.get(self.goal.kind, self._different)(solutions)

    def is_changed_by(self, finding: Finding, solution: Solution) -> bool:
        """Tells whether the goal would have another value with this further solution."""
        if self.goal.direction:
            better = "<" if self.goal.direction > 0 else ">"
            return all(apply(better, (solution.values[0], best), self.budget) for (best,) in finding.values)
        if self.goal.kind == "total":
            return solution.values[0] != 0
        if self.goal.kind == "count":
            return solution.values not in finding.values
        values, (answer,) = self._wrapped(solution.values), finding.answers
        if isinstance(answer, frozenset):
            return values[0] not in answer
        return answer != (values if self.goal.is_list else values[0])

    def _find(self, solutions: Iterable[Solution]) -> Finding:
        found: dict[GoalValue, Solution] = {}
        for solution in solutions:
            values = self._wrapped(solution.values)
            found.setdefault(values if self.goal.is_list else values[0], solution)
            if len(found) == 2:
                break
        return Finding.resting_on(list(found), list(found.values()))

    def _different(self, solutions: Iterable[Solution]) -> Finding:
        found: dict[tuple[Value, ...], int] = {}
        witnesses: list[Solution] = []
        is_count = self.goal.kind == "count"
        for solution in _finite(solutions):
            values = solution.values
            self.budget.spend(sum(20 + bits(value) // 20 for value in values if type(value) is Fraction))
            if len(witnesses) < limits.CONFIRMED_SOLUTIONS and values not in found:
                witnesses.append(solution)
            found[values] = 1
        answer = len(found) if is_count else frozenset(self._wrapped(values)[0] for values in found)
        return Finding([answer], witnesses, found)

    def _total(self, solutions: Iterable[Solution]) -> Finding:
        total: Value = 0
        terms: Counter[tuple[Value, ...]] = Counter()
        witnesses: list[Solution] = []
        for solution in _finite(solutions):
            try:
                total = apply("+", (total, solution.values[0]), self.budget)
            except TooLargeError as error:
                raise fault_at(("total",), error) from None
            terms[solution.values] += 1
            if len(witnesses) < limits.CONFIRMED_SOLUTIONS:
                witnesses.append(solution)
        return Finding([*self._wrapped((total,))], witnesses, terms)

    def _best(self, solutions: Iterable[Solution]) -> Finding:
        better, side = ("<", 0) if self.goal.direction > 0 else (">", 1)
        best, approached = None, []
        for solution in solutions:
            if best is None or apply(better, (solution.values[0], best.values[0]), self.budget):
                best = solution
            if solution.interval:
                approached.append(solution.interval[side])
        if best is None:
            return Finding.resting_on([], [])
        if any(end is None or apply(better, (end, best.values[0]), self.budget) for end in approached):
            raise UndecidedError(msg("Whatever the solution, another one does better, so none is the best."))
        return Finding.resting_on([*self._wrapped(best.values)], [best])

    def _wrapped(self, values: tuple[Value, ...]) -> tuple[Value, ...]:
        if self.wrap is None:
            return values
        return tuple(v if isinstance(v, str) else apply("mod", (v, self.wrap), self.budget) for v in values)


def _finite(solutions: Iterable[Solution]) -> Iterator[Solution]:
    for solution in solutions:
        if solution.interval:
            raise UndecidedError(msg("There are infinitely many values to list, count or add."))
        yield solution


def _always_has_value(node: Node) -> bool:
    if node.op in ("inverse", "mod"):
        return node.args[-1].op == "number" and node.args[-1].number != 0
    if node.op == "^":
        exponent = node.args[1]
        return exponent.op == "number" and exponent.number >= 0 and exponent.number.denominator == 1
    return node.op not in _PARTIAL
