"""The real unknowns get their values here, once all the others have theirs.

Conditions are split into *cases*, in each of which they are plain quotients of polynomials, and `systems` solves
those. A case is a system and the value there: a quotient, a constant, or None where there is no value. The cases of
an expression never overlap. A root becomes a spare variable, which the system ties down.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations
from math import floor, inf
from typing import NamedTuple, TypeAlias, cast

from jeux.proof import limits
from jeux.proof.algebra import Point, Polynomial, checked, new_variables, times, variables
from jeux.proof.arithmetic import Evaluator, State, Test, Value, apply, settled
from jeux.proof.expressions import COMPARISONS, Node, branch, literal, walk
from jeux.proof.goals import OpenInterval
from jeux.proof.grids import GRID_FUNCTIONS
from jeux.proof.intervals import Interval, interval_of
from jeux.proof.irrationals import Irrational, Rational, Real, from_sympy, to_sympy
from jeux.proof.limits import Budget, TooIntricateError, UndefinedError
from jeux.proof.statement import ProofGoal
from jeux.proof.systems import ANY, NEGATIVE, NONZERO, ZERO, Constraints, Elimination, Signs, System, joined, mirrored


class _Quotient(NamedTuple):
    top: Polynomial
    bottom: Polynomial  # never zero within its case


_Term: TypeAlias = _Quotient | Value | None
_Case: TypeAlias = tuple[System, _Term]
_Result: TypeAlias = tuple[Constraints, _Term]
_Completions: TypeAlias = Iterator[tuple[State, OpenInterval | None]]

_MOST_SPARES = 16


class _Splitter:
    """A splitter gives the cases of expressions. SymPy would forget where one has no value, as at 0 in `x / x`."""

    def __init__(
        self, terms: Mapping[str, _Term], spans: Mapping[str, Interval], spares: Sequence[Polynomial], budget: Budget
    ) -> None:
        """Takes the meaning of each name in `terms`, and its interval in any solution in `spans`."""
        self.terms, self.spans, self.spares, self.budget = terms, spans, spares, budget
        self.one = spares[0].ring.one
        self.roots: dict[object, Polynomial] = {}
        self.pinned: Point = {}
        """These spare variables stand for irrational constants."""

    def cases(self, tree: Node) -> list[_Case]:
        self.budget.spend(40)
        match tree.op:
            case "name":
                return [({}, self.terms[tree.text])]
            case "number" | "word":
                return [({}, tree.text if tree.op == "word" else settled(tree.number, self.budget))]
            case "and" | "or" | "if":
                return self._lazy(tree)
            case "not":
                return [(system, t if t is None else 1 - t) for system, t in self.truths(tree.args[0])]
            case "distinct":
                self.budget.spend(20 * len(tree.args) ** 2)
                pairs = (branch("!=", *pair) for pair in combinations(tree.args, 2))
                return self.cases(branch("*", literal(1), *pairs))
            case op if op in GRID_FUNCTIONS:
                return [({}, self._asked_of_a_grid(tree))]
        found = self.cases(tree.args[0])
        if len(tree.args) == 1:
            return [case for system, a in found for case in self._applied(tree, system, a)]
        for arg in tree.args[1:]:
            operands = self.together(found, self.cases(arg))
            found = [case for system, a, b in operands for case in self._applied(tree, system, a, b)]
        return found

    def _asked_of_a_grid(self, tree: Node) -> _Term:
        """Returns the value of a grid function, which no real unknown may enter."""
        values = []
        for arg in tree.args:
            (_, value), *others = self.cases(arg)
            if others or isinstance(value, _Quotient):
                raise TooIntricateError
            if value is None:
                return None
            values.append(value)
        try:
            return apply(tree.op, values, self.budget)
        except UndefinedError:
            return None

    def truths(self, tree: Node) -> list[tuple[System, int | None]]:
        """Returns the cases of a condition, each with 1, 0 or None."""
        found = self.cases(branch("!=", branch("negative", tree), literal(0)))
        return [(system, None if truth is None else int(truth == 1)) for system, truth in found]

    def together(self, ones: Sequence[_Case], others: Sequence[_Case]) -> Iterator[tuple[System, _Term, _Term]]:
        """Yields each pair of cases that may hold together, as one system and two values."""
        for one, a in ones:
            for other, b in others:
                if (system := joined(one, other.items(), self.budget)) is not None:
                    yield system, a, b

    def _lazy(self, tree: Node) -> list[_Case]:
        """Splits `and`, `or` and `if`: what follows a condition is looked at only in the cases that reach it."""

        def then(found: Sequence[_Case], truth: int, arg: Node) -> list[_Case]:
            if not (reached := [case for case in found if case[1] == truth]):
                return []
            rest = self.cases(arg) if tree.op == "if" else self.truths(arg)
            return [(system, value) for system, _, value in self.together(reached, rest)]

        found: list[_Case] = list(self.truths(tree.args[0]))
        if tree.op == "if":
            failed = [case for case in found if case[1] is None]
            return failed + then(found, 1, tree.args[1]) + then(found, 0, tree.args[2])
        going_on = int(tree.op == "and")
        for arg in tree.args[1:]:
            self.budget.spend(len(found))
            found = [case for case in found if case[1] != going_on] + then(found, going_on, arg)
        return found

    def _applied(self, tree: Node, system: System, *args: _Term) -> Iterator[_Case]:
        for signs, value in self._results(tree, args):
            if (narrower := joined(system, signs, self.budget)) is not None:
                yield narrower, value

    def _results(self, tree: Node, args: Sequence[_Term]) -> list[_Result]:
        known = [arg for arg in args if arg is not None and not isinstance(arg, _Quotient)]
        if any(arg is None for arg in args):
            return [([], None)]
        if len(known) == len(args):
            op, values = ("/", [1, *known]) if tree.op == "inverse" else (tree.op, known)
            try:
                return [([], apply(op, values, self.budget))]
            except UndefinedError:
                return [([], None)]
        if any(isinstance(arg, str) for arg in args):
            return [([], {"=": 0, "!=": 1}.get(tree.op))]
        if tree.op == "^" and isinstance(args[1], int | Fraction):
            return self._power(self._quotient(args[0]), Fraction(args[1]))
        quotients = list(map(self._quotient, args))
        return self._unary(tree, *quotients) if len(args) == 1 else self._binary(tree, *quotients)

    def _unary(self, tree: Node, a: _Quotient) -> list[_Result]:
        match tree.op:
            case "negative":
                return [([], _minus(a))]
            case "inverse":
                return self._power(a, Fraction(-1))
            case "sqrt":
                return self._power(a, Fraction(1, 2))
            case "abs":
                return self._either(a, NEGATIVE, _minus(a), a)
            case "floor":
                return [(signs, n) for signs, n in self._floors(a, tree.args[0])]
            case "ceil":
                return [(signs, -n) for signs, n in self._floors(_minus(a), branch("negative", *tree.args))]
        raise TooIntricateError

    def _binary(self, tree: Node, a: _Quotient, b: _Quotient) -> list[_Result]:
        match tree.op:
            case "+":
                return [([], self._sum(a, b))]
            case "*":
                return [([], self._product(a, b))]
            case "min" | "max":
                return self._either(self._sum(a, _minus(b)), NEGATIVE, *((a, b) if tree.op == "min" else (b, a)))
            case "mod":
                ratio = branch("*", tree.args[0], branch("inverse", tree.args[1]))
                floors = self._floors(self._product(a, _Quotient(b.bottom, b.top)), ratio)
                rests: list[_Result] = [
                    ([(b.top, NONZERO), *signs], self._sum(a, _Quotient(b.top * -n, b.bottom))) for signs, n in floors
                ]
                return [([(b.top, ZERO)], None), *rests]
            case op if op in COMPARISONS:
                return self._either(self._sum(a, _minus(b)), COMPARISONS[op], 1, 0)
        raise TooIntricateError

    def _either(self, test: _Quotient, signs: Signs, yes: _Term, no: _Term) -> list[_Result]:
        return [([self._signed(test, signs)], yes), ([self._signed(test, ANY - signs)], no)]

    def _signed(self, a: _Quotient, signs: Signs) -> tuple[Polynomial, Signs]:
        return a.top if signs == mirrored(signs) else times(a.top, a.bottom, self.budget), signs

    def _floors(self, a: _Quotient, tree: Node) -> Iterator[tuple[Constraints, int]]:
        low, high = interval_of(tree, self.spans, self.budget)
        if inf in (-low, high) or high - low > limits.FLOOR_CASES:
            raise TooIntricateError
        for n in range(floor(low), floor(high) + 1):
            above, below = (_Quotient(a.top - a.bottom * end, a.bottom) for end in (n, n + 1))
            yield [self._signed(above, ANY - NEGATIVE), self._signed(below, NEGATIVE)], n

    def _power(self, a: _Quotient, exponent: Fraction) -> list[_Result]:
        if max(abs(exponent.numerator), exponent.denominator) > limits.DEGREE:
            raise TooIntricateError
        needs, failures = [], []
        if (n := exponent.denominator) > 1:
            root = self._spare((a, n))
            failures.append([self._signed(a, NEGATIVE)])
            needs += [(checked(root**n * a.bottom - a.top, self.budget), ZERO), (root, ANY - NEGATIVE)]
            needs.append(self._signed(a, ANY - NEGATIVE))
        base = _Quotient(root, self.one) if n > 1 else a
        if exponent < 0:
            failures.append([(a.top, ZERO)])
            needs.append((a.top, NONZERO))
            base = _Quotient(base.bottom, base.top)
        value = _Quotient(self.one, self.one)
        for _ in range(abs(exponent.numerator)):
            value = self._product(value, base)
        return [(needs, value), *((signs, None) for signs in failures)]

    def _sum(self, a: _Quotient, b: _Quotient) -> _Quotient:
        if a.bottom == b.bottom:
            return _Quotient(checked(a.top + b.top, self.budget), a.bottom)
        top = times(a.top, b.bottom, self.budget) + times(b.top, a.bottom, self.budget)
        return _Quotient(top, times(a.bottom, b.bottom, self.budget))

    def _product(self, a: _Quotient, b: _Quotient) -> _Quotient:
        return _Quotient(times(a.top, b.top, self.budget), times(a.bottom, b.bottom, self.budget))

    def _quotient(self, term: _Term) -> _Quotient:
        if isinstance(term, Irrational):
            spare = self._spare(term)
            self.pinned[variables(spare)[0]] = to_sympy(term, self.budget)
            return _Quotient(spare, self.one)
        return term if isinstance(term, _Quotient) else _Quotient(self.one.ring(term), self.one)

    def _spare(self, meaning: object) -> Polynomial:
        if meaning not in self.roots:
            if len(self.roots) == len(self.spares):
                raise TooIntricateError
            self.roots[meaning] = self.spares[len(self.roots)]
        return self.roots[meaning]


class RealSolver:
    """A solver completes a state with values for its real unknowns.

    Its variables are those unknowns, then spare ones for roots, then one for each expression of the goal.
    """

    def __init__(
        self, places: list[int], conditions: list[Node], holds: Test, goal: ProofGoal, evaluator: Evaluator
    ) -> None:
        """Takes the `places` of the real unknowns, and `holds`, which tries the conditions on one state."""
        self.places, self.conditions, self.holds, self.goal = places, conditions, holds, goal
        self.names, self.budget = list(evaluator.places), evaluator.budget
        trees = [*conditions, *goal.trees]
        spares = min(_MOST_SPARES, 1 + 2 * sum(_may_be_root(node) for tree in trees for node in walk(tree)))
        targets = min(len(goal.trees), limits.VARIABLES) if goal.kind == "count" else 1
        every = new_variables(len(places) + spares + targets)
        self.unknowns, self.spares, self.targets = every[: len(places)], every[len(places) : -targets], every[-targets:]
        self.factored: dict[Polynomial, list[tuple[Polynomial, int]]] = {}

    def completions(self, state: State, spans: Mapping[str, Interval]) -> _Completions:
        """Yields enough solutions to show every value of the goal: for `total`, each solution once."""
        ends = [spans[self.names[place]] for place in self.places]
        if all(low == high for low, high in ends):
            state = self._with_values(state, [cast(Rational, low) for low, _ in ends])
            if self.holds(state):
                yield state, None
            return
        seen = set()
        for found in self._exact_or_relaxed(state, spans):
            if found not in seen:
                seen.add(found)
                yield found

    def _exact_or_relaxed(self, state: State, spans: Mapping[str, Interval]) -> _Completions:
        try:
            yield from self._exact(state, self._splitter(state, spans))
        except TooIntricateError:
            yield from self._relaxed(state, self._splitter(state, spans))

    def _exact(self, state: State, splitter: _Splitter) -> _Completions:
        systems = self._systems(splitter, [splitter.truths(condition) for condition in self.conditions])
        if self.goal.kind == "total":
            tasks = [(system, tuple(range(len(self.places)))) for system in systems]
        else:
            groups = [self.goal.trees] if self.goal.kind == "count" else [(tree,) for tree in self.goal.trees]
            tasks = [task for trees in groups for task in self._tied_to_goal(systems, trees, splitter)]
        for system, kept in tasks:
            yield from self._solved(state, system, kept, splitter)

    def _relaxed(self, state: State, splitter: _Splitter) -> _Completions:
        """Solves without the goal and the conditions that are too intricate, then tries those on each solution."""
        truths, is_complete = [], True
        for condition in self.conditions:
            with suppress(TooIntricateError):
                truths.append(splitter.truths(condition))
        for system in self._systems(splitter, truths):
            for found, interval in self._solved(state, system, tuple(range(len(self.places))), splitter):
                is_complete &= interval is None
                if self.holds(found):
                    yield found, None
        if not is_complete:
            raise TooIntricateError

    def _splitter(self, state: State, spans: Mapping[str, Interval]) -> _Splitter:
        terms: dict[str, _Term] = dict(zip(self.names, state, strict=True))
        for place, unknown in zip(self.places, self.unknowns, strict=True):
            terms[self.names[place]] = _Quotient(unknown, unknown.ring.one)
        return _Splitter(terms, spans, self.spares, self.budget)

    def _systems(self, splitter: _Splitter, truths: Sequence[Sequence[_Case]]) -> list[System]:
        """Returns each way in which all the conditions are true."""
        found: list[_Case] = [({}, 1)]
        for cases in truths:
            true = [case for case in cases if case[1] == 1]
            found = [(system, 1) for system, _, _ in splitter.together(found, true)]
        return [system for system, _ in found]

    def _tied_to_goal(
        self, systems: list[System], trees: Sequence[Node], splitter: _Splitter
    ) -> list[tuple[System, tuple[int, ...]]]:
        """Ties a kept variable to each expression that is not constant."""
        if len(trees) > len(self.targets):
            raise TooIntricateError
        found: list[_Case] = [(system, None) for system in systems]
        for tree, target in zip(trees, self.targets, strict=False):
            tied: list[_Case] = []
            for system, value in splitter.cases(tree):
                ties = [(target * value.bottom - value.top, ZERO)] if isinstance(value, _Quotient) else []
                if (with_tie := joined(system, ties, self.budget)) is not None:
                    tied.append((with_tie, None))
            found = [(system, None) for system, _, _ in splitter.together(found, tied)]
        first = variables(self.targets[0])[0]
        return [
            (system, tuple(sorted({x for poly in system for x in variables(poly) if x >= first})))
            for system, _ in found
        ]

    def _solved(self, state: State, system: System, kept: tuple[int, ...], splitter: _Splitter) -> _Completions:
        for point, gap in Elimination(system, splitter.pinned, kept, self.budget, self.factored).samples():
            values = [from_sympy(point[x], self.budget) if x in point else 0 for x in range(len(self.places))]
            low, high = (None if end is None else from_sympy(end, self.budget) for end in gap or (None, None))
            yield self._with_values(state, values), (low, high) if gap else None

    def _with_values(self, state: State, values: Sequence[Real]) -> tuple[Value, ...]:
        whole = list(state)
        for place, value in zip(self.places, values, strict=True):
            whole[place] = settled(value, self.budget)
        return tuple(whole)


def _may_be_root(node: Node) -> bool:
    if node.op == "^":
        return node.args[1].op != "number" or node.args[1].number.denominator > 1
    return node.op == "sqrt"


def _minus(a: _Quotient) -> _Quotient:
    return _Quotient(-a.top, a.bottom)
