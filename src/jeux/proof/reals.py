"""The values of the real unknowns, once all the others have theirs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias, cast

from jeux.proof import limits
from jeux.proof.arithmetic import Value, settled
from jeux.proof.boxes import Box
from jeux.proof.cases import Case, Quotient, Splitter, Term
from jeux.proof.conditions import Condition, hold
from jeux.proof.elimination import Task
from jeux.proof.evaluator import Evaluator, State
from jeux.proof.irrational import Rational, Real
from jeux.proof.limits import TooIntricateError
from jeux.proof.model import Goal, Reach
from jeux.proof.polynomials import Poly, generators, variables
from jeux.proof.systems import ZERO, System, joined
from jeux.proof.tree import Node, walk

_Completions: TypeAlias = Iterator[tuple[State, "Reach | None"]]
_MOST_SPARES = 16


class RealSolver:
    """Its variables are the real unknowns, then spare ones for roots, then one for each goal expression."""

    def __init__(self, places: list[int], conditions: list[Condition], goal: Goal, evaluator: Evaluator) -> None:
        self.places, self.conditions, self.goal = places, conditions, goal
        self.names, self.budget = list(evaluator.places), evaluator.budget
        trees = [*(condition.tree for condition in conditions), *goal.trees]
        spares = min(_MOST_SPARES, 1 + 2 * sum(_may_be_root(node) for tree in trees for node in walk(tree)))
        targets = min(len(goal.trees), limits.VARIABLES) if goal.kind == "count" else 1
        every = generators(len(places) + spares + targets)
        self.unknowns, self.spares, self.targets = every[: len(places)], every[len(places) : -targets], every[-targets:]
        self.factored: dict[Poly, list[tuple[Poly, int]]] = {}

    def completions(self, state: State, box: Box) -> _Completions:
        """Enough solutions to show every value of the goal: for `total`, each solution once."""
        spans = [box.spans[self.names[place]] for place in self.places]
        if all(low == high for low, high in spans):
            state = self._with_values(state, [cast(Rational, low) for low, _ in spans])
            if hold(self.conditions, state, self.budget):
                yield state, None
            return
        seen = set()
        for found in self._exact_or_relaxed(state, box):
            if found not in seen:
                seen.add(found)
                yield found

    def _exact_or_relaxed(self, state: State, box: Box) -> _Completions:
        try:
            yield from self._exact(state, self._splitter(state, box))
        except TooIntricateError:
            yield from self._relaxed(state, self._splitter(state, box))

    def _exact(self, state: State, splitter: Splitter) -> _Completions:
        systems = self._systems(splitter, [splitter.truths(condition.tree) for condition in self.conditions])
        if self.goal.kind == "total":
            tasks = [(system, tuple(range(len(self.places)))) for system in systems]
        else:
            groups = [self.goal.trees] if self.goal.kind == "count" else [(tree,) for tree in self.goal.trees]
            tasks = [task for trees in groups for task in self._aimed(systems, trees, splitter)]
        for system, kept in tasks:
            yield from self._solved(state, system, kept, splitter)

    def _relaxed(self, state: State, splitter: Splitter) -> _Completions:
        """Solve without the goal and the conditions that are out of reach, then try those on each solution."""
        truths, is_complete = [], True
        for condition in self.conditions:
            with suppress(TooIntricateError):
                truths.append(splitter.truths(condition.tree))
        for system in self._systems(splitter, truths):
            for found, reach in self._solved(state, system, tuple(range(len(self.places))), splitter):
                is_complete &= reach is None
                if hold(self.conditions, found, self.budget):
                    yield found, None
        if not is_complete:
            raise TooIntricateError

    def _splitter(self, state: State, box: Box) -> Splitter:
        terms: dict[str, Term] = dict(zip(self.names, state, strict=True))
        for place, unknown in zip(self.places, self.unknowns, strict=True):
            terms[self.names[place]] = Quotient(unknown, unknown.ring.one)
        return Splitter(terms, box.spans, self.spares, self.budget)

    def _systems(self, splitter: Splitter, truths: Sequence[Sequence[Case]]) -> list[System]:
        """Each way in which all the conditions are true."""
        found: list[Case] = [({}, 1)]
        for cases in truths:
            true = [case for case in cases if case[1] == 1]
            found = [(system, 1) for system, _, _ in splitter.together(found, true)]
        return [system for system, _ in found]

    def _aimed(
        self, systems: list[System], trees: Sequence[Node], splitter: Splitter
    ) -> list[tuple[System, tuple[int, ...]]]:
        """Tie a kept variable to each expression that is not constant."""
        if len(trees) > len(self.targets):
            raise TooIntricateError
        found: list[Case] = [(system, None) for system in systems]
        for tree, target in zip(trees, self.targets, strict=False):
            tied: list[Case] = []
            for system, value in splitter.cases(tree):
                ties = [(target * value.bottom - value.top, ZERO)] if isinstance(value, Quotient) else []
                if (with_tie := joined(system, ties, self.budget)) is not None:
                    tied.append((with_tie, None))
            found = [(system, None) for system, _, _ in splitter.together(found, tied)]
        first = variables(self.targets[0])[0]
        return [
            (system, tuple(sorted({x for poly in system for x in variables(poly) if x >= first})))
            for system, _ in found
        ]

    def _solved(self, state: State, system: System, kept: tuple[int, ...], splitter: Splitter) -> _Completions:
        for point, reach in Task(system, splitter.pinned, kept, self.budget, self.factored).samples():
            yield self._with_values(state, [point.get(x, 0) for x in range(len(self.places))]), reach

    def _with_values(self, state: State, values: Sequence[Real]) -> tuple[Value, ...]:
        whole = list(state)
        for place, value in zip(self.places, values, strict=True):
            whole[place] = settled(value, self.budget)
        return tuple(whole)


def _may_be_root(node: Node) -> bool:
    if node.op == "^":
        return node.args[1].op != "number" or node.args[1].number.denominator > 1
    return node.op == "sqrt"
