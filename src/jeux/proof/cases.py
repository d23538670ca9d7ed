"""An expression of real unknowns, split into cases where it is a plain quotient of polynomials.

A *case* is a system and the value there: a quotient, a constant, or None where there is no value.
The cases of an expression never overlap. A root becomes a spare variable, tied down by the system.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import floor, inf
from typing import NamedTuple, TypeAlias

from jeux.proof import limits
from jeux.proof.arithmetic import UndefinedError, Value, apply, settled
from jeux.proof.intervals import Interval, bounds
from jeux.proof.irrational import Irrational
from jeux.proof.limits import Budget, TooIntricateError
from jeux.proof.polynomials import Poly, checked, times, variables
from jeux.proof.systems import ANY, NEGATIVE, NONZERO, ZERO, Point, Signs, System, joined, mirrored
from jeux.proof.tree import COMPARISONS, Node, branch, literal


class Quotient(NamedTuple):
    top: Poly
    bottom: Poly  # never zero within its case


Term: TypeAlias = "Quotient | Value | None"
Case: TypeAlias = tuple[System, Term]
_Outcome: TypeAlias = tuple[list[tuple[Poly, Signs]], Term]


class Splitter:
    def __init__(
        self, terms: Mapping[str, Term], spans: Mapping[str, Interval], spares: Sequence[Poly], budget: Budget
    ) -> None:
        """`terms` gives the meaning of each name, and `spans` its bounds in any solution."""
        self.terms, self.spans, self.spares, self.budget = terms, spans, spares, budget
        self.one = spares[0].ring.one
        self.roots: dict[object, Poly] = {}
        self.pinned: Point = {}
        """The spare variables that stand for irrational constants."""

    def cases(self, tree: Node) -> list[Case]:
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
        found = self.cases(tree.args[0])
        if len(tree.args) == 1:
            return [case for system, a in found for case in self._applied(tree, system, a)]
        for arg in tree.args[1:]:
            operands = self.together(found, self.cases(arg))
            found = [case for system, a, b in operands for case in self._applied(tree, system, a, b)]
        return found

    def truths(self, tree: Node) -> list[tuple[System, int | None]]:
        """The cases of a condition, each with 1, 0 or None."""
        found = self.cases(branch("!=", branch("negative", tree), literal(0)))
        return [(system, None if truth is None else int(truth == 1)) for system, truth in found]

    def together(self, ones: Sequence[Case], others: Sequence[Case]) -> Iterator[tuple[System, Term, Term]]:
        for one, a in ones:
            for other, b in others:
                if (system := joined(one, other.items(), self.budget)) is not None:
                    yield system, a, b

    def _lazy(self, tree: Node) -> list[Case]:
        """What follows a condition is looked at only in the cases that reach it."""

        def then(found: Sequence[Case], truth: int, arg: Node) -> list[Case]:
            if not (reached := [case for case in found if case[1] == truth]):
                return []
            rest = self.cases(arg) if tree.op == "if" else self.truths(arg)
            return [(system, value) for system, _, value in self.together(reached, rest)]

        found: list[Case] = list(self.truths(tree.args[0]))
        if tree.op == "if":
            failed = [case for case in found if case[1] is None]
            return failed + then(found, 1, tree.args[1]) + then(found, 0, tree.args[2])
        going_on = int(tree.op == "and")
        for arg in tree.args[1:]:
            self.budget.spend(len(found))
            found = [case for case in found if case[1] != going_on] + then(found, going_on, arg)
        return found

    def _applied(self, tree: Node, system: System, *args: Term) -> Iterator[Case]:
        for signs, value in self._outcomes(tree, args):
            if (narrower := joined(system, signs, self.budget)) is not None:
                yield narrower, value

    def _outcomes(self, tree: Node, args: Sequence[Term]) -> list[_Outcome]:
        known = [arg for arg in args if arg is not None and not isinstance(arg, Quotient)]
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

    def _unary(self, tree: Node, a: Quotient) -> list[_Outcome]:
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

    def _binary(self, tree: Node, a: Quotient, b: Quotient) -> list[_Outcome]:
        match tree.op:
            case "+":
                return [([], self._sum(a, b))]
            case "*":
                return [([], self._product(a, b))]
            case "min" | "max":
                return self._either(self._sum(a, _minus(b)), NEGATIVE, *((a, b) if tree.op == "min" else (b, a)))
            case "mod":
                ratio = branch("*", tree.args[0], branch("inverse", tree.args[1]))
                floors = self._floors(self._product(a, Quotient(b.bottom, b.top)), ratio)
                rests: list[_Outcome] = [
                    ([(b.top, NONZERO), *signs], self._sum(a, Quotient(b.top * -n, b.bottom))) for signs, n in floors
                ]
                return [([(b.top, ZERO)], None), *rests]
            case op if op in COMPARISONS:
                return self._either(self._sum(a, _minus(b)), COMPARISONS[op], 1, 0)
        raise TooIntricateError

    def _either(self, test: Quotient, signs: Signs, yes: Term, no: Term) -> list[_Outcome]:
        return [([self._signed(test, signs)], yes), ([self._signed(test, ANY - signs)], no)]

    def _signed(self, a: Quotient, signs: Signs) -> tuple[Poly, Signs]:
        return a.top if signs == mirrored(signs) else times(a.top, a.bottom, self.budget), signs

    def _floors(self, a: Quotient, tree: Node) -> Iterator[tuple[list[tuple[Poly, Signs]], int]]:
        low, high = bounds(tree, self.spans, self.budget)
        if inf in (-low, high) or high - low > limits.FLOOR_CASES:
            raise TooIntricateError
        for n in range(floor(low), floor(high) + 1):
            above, below = (Quotient(a.top - a.bottom * end, a.bottom) for end in (n, n + 1))
            yield [self._signed(above, ANY - NEGATIVE), self._signed(below, NEGATIVE)], n

    def _power(self, a: Quotient, exponent: Fraction) -> list[_Outcome]:
        if max(abs(exponent.numerator), exponent.denominator) > limits.DEGREE:
            raise TooIntricateError
        needs, failures = [], []
        if (n := exponent.denominator) > 1:
            root = self._spare((a, n))
            failures.append([self._signed(a, NEGATIVE)])
            needs += [(checked(root**n * a.bottom - a.top, self.budget), ZERO), (root, ANY - NEGATIVE)]
            needs.append(self._signed(a, ANY - NEGATIVE))
        base = Quotient(root, self.one) if n > 1 else a
        if exponent < 0:
            failures.append([(a.top, ZERO)])
            needs.append((a.top, NONZERO))
            base = Quotient(base.bottom, base.top)
        value = Quotient(self.one, self.one)
        for _ in range(abs(exponent.numerator)):
            value = self._product(value, base)
        return [(needs, value), *((signs, None) for signs in failures)]

    def _sum(self, a: Quotient, b: Quotient) -> Quotient:
        if a.bottom == b.bottom:
            return Quotient(checked(a.top + b.top, self.budget), a.bottom)
        top = times(a.top, b.bottom, self.budget) + times(b.top, a.bottom, self.budget)
        return Quotient(top, times(a.bottom, b.bottom, self.budget))

    def _product(self, a: Quotient, b: Quotient) -> Quotient:
        return Quotient(times(a.top, b.top, self.budget), times(a.bottom, b.bottom, self.budget))

    def _quotient(self, term: Term) -> Quotient:
        if isinstance(term, Irrational):
            spare = self._spare(term)
            self.pinned[variables(spare)[0]] = term
            return Quotient(spare, self.one)
        return term if isinstance(term, Quotient) else Quotient(self.one.ring(term), self.one)

    def _spare(self, meaning: object) -> Poly:
        if meaning not in self.roots:
            if len(self.roots) == len(self.spares):
                raise TooIntricateError
            self.roots[meaning] = self.spares[len(self.roots)]
        return self.roots[meaning]


def _minus(a: Quotient) -> Quotient:
    return Quotient(-a.top, a.bottom)
