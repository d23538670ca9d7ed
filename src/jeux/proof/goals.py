"""From solutions to the value of the goal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from jeux.core.messages import msg
from jeux.proof import limits
from jeux.proof.arithmetic import Value, apply
from jeux.proof.calculation import fault_at
from jeux.proof.irrational import bits
from jeux.proof.limits import Budget, TooLargeError, UndecidedError
from jeux.proof.model import Goal, Solution

Answer: TypeAlias = Value | tuple[Value, ...] | frozenset[Value]


class Outcome(NamedTuple):
    answers: list[Answer]  # none when it is impossible, two when it is ambiguous
    witnesses: list[Solution]  # the solutions on which that rests, or the first of them
    values: Mapping[tuple[Value, ...], int]  # of the goal on all those solutions, with how many times each counts

    @classmethod
    def resting_on(cls, answers: list[Answer], witnesses: list[Solution]) -> "Outcome":
        return cls(answers, witnesses, {witness.values: 1 for witness in witnesses})


class Tally:
    """`wrap` is the modulus of a time of day."""

    def __init__(self, goal: Goal, wrap: int | None, budget: Budget) -> None:
        self.goal, self.wrap, self.budget = goal, wrap, budget

    def outcome(self, solutions: Iterable[Solution]) -> Outcome:
        if self.goal.direction:
            return self._best(solutions)
        return {"find": self._find, "total": self._total}.get(self.goal.kind, self._different)(solutions)

    def is_changed_by(self, outcome: Outcome, solution: Solution) -> bool:
        """Whether the goal would have another value with this further solution."""
        if self.goal.direction:
            better = "<" if self.goal.direction > 0 else ">"
            return all(apply(better, (solution.values[0], best), self.budget) for (best,) in outcome.values)
        if self.goal.kind == "total":
            return solution.values[0] != 0
        if self.goal.kind == "count":
            return solution.values not in outcome.values
        values, (answer,) = self._wrapped(solution.values), outcome.answers
        if isinstance(answer, frozenset):
            return values[0] not in answer
        return answer != (values if self.goal.is_list else values[0])

    def _find(self, solutions: Iterable[Solution]) -> Outcome:
        found: dict[Answer, Solution] = {}
        for solution in solutions:
            values = self._wrapped(solution.values)
            found.setdefault(values if self.goal.is_list else values[0], solution)
            if len(found) == 2:
                break
        return Outcome.resting_on(list(found), list(found.values()))

    def _different(self, solutions: Iterable[Solution]) -> Outcome:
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
        return Outcome([answer], witnesses, found)

    def _total(self, solutions: Iterable[Solution]) -> Outcome:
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
        return Outcome([*self._wrapped((total,))], witnesses, terms)

    def _best(self, solutions: Iterable[Solution]) -> Outcome:
        better, side = ("<", 0) if self.goal.direction > 0 else (">", 1)
        best, approached = None, []
        for solution in solutions:
            if best is None or apply(better, (solution.values[0], best.values[0]), self.budget):
                best = solution
            if solution.reach:
                approached.append(solution.reach[side])
        if best is None:
            return Outcome.resting_on([], [])
        if any(end is None or apply(better, (end, best.values[0]), self.budget) for end in approached):
            raise UndecidedError(msg("Whatever the solution, another one does better, so none is the best."))
        return Outcome.resting_on([*self._wrapped(best.values)], [best])

    def _wrapped(self, values: tuple[Value, ...]) -> tuple[Value, ...]:
        if self.wrap is None:
            return values
        return tuple(v if isinstance(v, str) else apply("mod", (v, self.wrap), self.budget) for v in values)


def _finite(solutions: Iterable[Solution]) -> Iterator[Solution]:
    for solution in solutions:
        if solution.reach:
            raise UndecidedError(msg("There are infinitely many values to list, count or add."))
        yield solution
