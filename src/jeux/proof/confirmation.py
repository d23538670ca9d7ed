"""SymPy gives a second opinion on what a search found, whatever the kind of proof.

It recomputes the constants, the solutions and the goal's value, with none of the search's own arithmetic. Then it
tries some other candidates or moves, in case the search passed over one that counts.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import cached_property, partial, reduce
from itertools import chain, count, islice, takewhile, zip_longest
from math import gcd, prod
from typing import Any, TypeAlias

from jeux.core.messages import msg
from jeux.proof import algebra, limits
from jeux.proof.arithmetic import Value
from jeux.proof.expressions import COMPARISONS, Node, parse
from jeux.proof.goals import Finding, GoalValue, Solution
from jeux.proof.grids import GRID_FUNCTIONS
from jeux.proof.irrationals import to_sympy
from jeux.proof.limits import Budget, TooIntricateError, TooLargeError, UndecidedError, UndefinedError, bits
from jeux.proof.moves import MoveSearch
from jeux.proof.search import Options, option_count
from jeux.proof.statement import COST, Domain, Move, Moves, Proof, Unknowns

_Expr: TypeAlias = Any  # a SymPy number, or a word
_Variables: TypeAlias = Mapping[str, _Expr]
_State: TypeAlias = tuple[Value, ...]

_ON_WHOLE_NUMBERS = {"gcd", "lcm", "factorial", "binomial", "is_prime", "digit_sum", "reverse"}
_SOME_REALS = {"real": range(-12, 13), "positive": range(1, 25)}


class _DisagreementError(UndecidedError):
    """SymPy finds another value than the search did."""

    def __init__(self) -> None:
        super().__init__(msg("SymPy does not confirm the result of the search."))


class _NoValueError(UndecidedError):
    """SymPy finds no value for an expression: it divides by zero, or leaves a function's domain."""

    def __init__(self) -> None:
        super().__init__(msg("SymPy does not confirm a solution that the search found."))


def confirm(proof: Proof, finding: Finding, search: MoveSearch | None, wrap: int | None, budget: Budget) -> None:
    """Raises UndecidedError unless SymPy agrees. `search` is the finished search of a proof by moves."""
    opinion = _Opinion(proof, finding, wrap, budget)
    opinion.confirm_calculations()
    witnesses = chain(finding.witnesses[:2], takewhile(opinion.has_steps, finding.witnesses[2:]))
    for witness in witnesses:
        if search:
            opinion.confirm_trail(search, witness)
        elif isinstance(proof.source, Unknowns):
            opinion.confirm_given(proof.source, witness)
    if len(finding.answers) == 1:
        opinion.confirm_answer(finding.answers[0])
    if len(finding.answers) > 1:
        return
    if search:
        opinion.try_other_moves(search)
    elif isinstance(proof.source, Unknowns):
        opinion.try_other_candidates(proof.source)


class _Opinion:
    """Each check of the second opinion raises UndecidedError if SymPy disagrees with the finding."""

    def __init__(self, proof: Proof, finding: Finding, wrap: int | None, budget: Budget) -> None:
        self.proof, self.finding, self.wrap, self.budget = proof, finding, wrap, budget
        self.calculator = _Calculator(budget)
        self.exact = self.calculator.exact

    def has_steps(self, _: object) -> bool:
        """Tells whether to follow a long list of solutions or moves further: until a tenth of the steps are spent."""
        return self.budget.spent < limits.CONFIRMING_STEPS // 10

    def confirm_calculations(self) -> None:
        variables = {name: self.exact(value) for name, value in self.proof.constants.items()}
        for text, value in self.proof.calculations:
            _insist(self.calculator.equal(self.calculator.value(parse(text), variables), self.exact(value)))

    def confirm_given(self, source: Unknowns, solution: Solution) -> None:
        variables = self._variables(solution.state)
        _insist(all(map(self._belongs, variables.values(), source.domains)))
        _insist(all(self.calculator.truth(tree, variables) for tree in source.given))
        _insist(self._same(self._goal(variables), map(self.exact, solution.values)))

    def confirm_trail(self, search: MoveSearch, solution: Solution) -> None:
        source, calculator = search.source, self.calculator
        _insist(calculator.truth(source.until, variables := self._variables(solution.state)))
        _insist(self._same(self._goal(variables), map(self.exact, solution.values)))
        trail = islice(search.trail(solution), limits.CONFIRMED_MOVES + 1)
        for before, move, after in takewhile(self.has_steps, trail):
            if before is None or move is None:
                expected = self._start(source)
            else:
                variables = self._variables(before)
                _insist(calculator.truth(move.condition, variables) and not calculator.truth(source.until, variables))
                expected = self._after(move, variables)
            _insist(self._same(expected, map(self.exact, after)))

    def confirm_answer(self, answer: GoalValue) -> None:
        """Goes again from the goal's values to the answer: the count, the sum, and the time of day."""
        kind = self.proof.goal.kind
        if kind == "count":
            _insist(answer == len(self._counted))
        elif isinstance(answer, frozenset):
            listed = {(self.exact(value),) for value in answer}
            _insist(all(self._is_among(values, listed) for values in self._counted))
            _insist(all(self._is_among(values, self._counted) for values in listed))
        elif kind == "total":
            terms = [self.exact(value) * times for (value,), times in self.finding.values.items()]
            total = algebra.add(terms)
            _insist(not isinstance(answer, tuple) and self._same(self._wrapped([total]), [self.exact(answer)]))
        else:
            found = self._wrapped(map(self.exact, self.finding.witnesses[0].values))
            _insist(self._same(found, map(self.exact, answer if isinstance(answer, tuple) else [answer])))

    def try_other_candidates(self, source: Unknowns) -> None:
        """Tries the neighbours of the solutions, in turn with candidates from all over the domains."""
        options = [_SOME_REALS[domain] if isinstance(domain, str) else domain for domain in source.domains]
        tried = {witness.state for witness in self.finding.witnesses}
        near = (state for witness in self.finding.witnesses for state in _neighbours(witness.state, options))
        for state in self._sampled(_in_turn(near, _spread(options))):
            if state not in tried:
                tried.add(state)
                with self._if_within_reach():
                    if self._is_solution(source, variables := self._variables(state)):
                        self._confirm_it_changes_nothing(state, variables)

    def try_other_moves(self, search: MoveSearch) -> None:
        """Checks that each move from a state that the search left leads to one that it reached as cheaply."""
        source, routes = search.source, search.routes
        _insist(self._same(self._start(source), map(self.exact, (*next(iter(routes)), 0))))
        for state in self._sampled(routes):
            if search.stopped_at is not None and not routes[state][0] < search.stopped_at:
                continue
            with self._if_within_reach():
                variables = self._variables(ended := (*state, routes[state][0]))
                if self.calculator.truth(source.until, variables):
                    self._confirm_it_changes_nothing(ended, variables)
                    continue
                for move in (move for move in source.moves if self.calculator.truth(move.condition, variables)):
                    *after, cost = self._after(move, variables)
                    if all(isinstance(value, str) or value.is_Rational for value in after):
                        known = routes.get(tuple(map(_plain, after)))
                        _insist(known is not None and self.calculator.sign(cost - self.exact(known[0])) >= 0)

    def _sampled(self, states: Iterable[_State]) -> Iterator[_State]:
        """Yields as many of the states as the steps for sampling allow."""
        end = max(self.budget.left - limits.SAMPLING_STEPS, 0)
        for state in states:
            if self.budget.left <= end + 100:
                return
            self.budget.spend(20 + len(state) // 2)
            yield state

    @contextmanager
    def _if_within_reach(self) -> Iterator[None]:
        """Passes over a sample that is too large or too intricate for SymPy, which is no disagreement."""
        try:
            yield
        except (_DisagreementError, _NoValueError):
            raise
        except UndecidedError:
            pass

    def _is_solution(self, source: Unknowns, variables: _Variables) -> bool:
        with suppress(_NoValueError):
            meets_all = all(self.calculator.truth(tree, variables) for tree in source.given)
            return meets_all and all(map(self._belongs, variables.values(), source.domains))
        return False

    def _confirm_it_changes_nothing(self, state: _State, variables: _Variables) -> None:
        goal, witnesses, values = self.proof.goal, self.finding.witnesses, self._goal(variables)
        if goal.direction:
            _insist(bool(witnesses))
            _insist(self.calculator.sign(values[0] - self.exact(witnesses[0].values[0])) * goal.direction >= 0)
        elif goal.kind == "total":
            _insist(len(witnesses) == limits.CONFIRMED_SOLUTIONS or any(state == each.state for each in witnesses))
        else:
            _insist(self._is_among(values if goal.kind == "count" else self._wrapped(values), self._counted))

    @cached_property
    def _counted(self) -> set[tuple[_Expr, ...]]:
        """Returns the different values of the goal that the search found."""
        found = (tuple(map(self.exact, values)) for values in self.finding.values)
        return set(found if self.proof.goal.kind == "count" else map(self._wrapped, found))

    def _is_among(self, values: tuple[_Expr, ...], known: set[tuple[_Expr, ...]]) -> bool:
        return values in known or any(self._same(values, other) for other in known)

    def _wrapped(self, values: Iterable[_Expr]) -> tuple[_Expr, ...]:
        if not (wrap := self.wrap):
            return tuple(values)
        return tuple(v if isinstance(v, str) else v - wrap * self.calculator.floor(v / wrap) for v in values)

    def _start(self, source: Moves) -> list[_Expr]:
        return [*(self.calculator.value(tree, {}) for tree in source.start), algebra.number(0)]

    def _after(self, move: Move, variables: _Variables) -> list[_Expr]:
        changes = {name: self.calculator.value(tree, variables) for name, tree in move.changes}
        changes[COST] = variables[COST] + self.calculator.value(move.cost, variables)
        return list({**variables, **changes}.values())

    def _goal(self, variables: _Variables) -> tuple[_Expr, ...]:
        return tuple(self.calculator.value(tree, variables) for tree in self.proof.goal.trees)

    def _same(self, these: Iterable[_Expr], those: Iterable[_Expr]) -> bool:
        return all(map(self.calculator.equal, these, those))

    def _variables(self, state: Sequence[Value]) -> _Variables:
        return dict(zip([*self.proof.variables, COST], map(self.exact, state), strict=False))

    def _belongs(self, value: _Expr, domain: Domain) -> bool:
        if isinstance(domain, tuple):
            self.budget.spend(20 * len(domain))
            return value in map(self.exact, domain)
        if isinstance(domain, range):
            return bool(value.is_Integer and domain.start <= int(value) < domain.stop)
        return domain == "real" or self.calculator.sign(value) > 0


def _insist(agreed: bool) -> None:
    if not agreed:
        raise _DisagreementError


def _plain(value: _Expr) -> Value:
    return value if isinstance(value, str) else Fraction(value.p, value.q)


def _neighbours(state: _State, options: Sequence[Options]) -> Iterator[_State]:
    """Yields the state with one unknown changed: by one, or to another item of its list."""
    for place, (value, choices) in enumerate(zip(state, options, strict=True)):
        others = choices if isinstance(choices, tuple) else (value - 1, value + 1) if type(value) is int else ()
        yield from ((*state[:place], other, *state[place + 1 :]) for other in others)


def _spread(options: Sequence[Options]) -> Iterator[_State]:
    """Yields every candidate once, in strides of the golden ratio, so that the first few are far apart."""
    sizes = [max(option_count(choices), 0) for choices in options]
    total = prod(sizes)
    stride = next(n for n in count(total * 618 // 1000 + 1) if gcd(n, total) == 1)
    for turn in range(total):
        rest, state = turn * stride % total, []
        for choices, length in zip(options, sizes, strict=True):
            rest, rank = divmod(rest, length)
            state.append(choices[rank])
        yield tuple(state)


def _in_turn(first: Iterable[_State], second: Iterable[_State]) -> Iterator[_State]:
    return (state for pair in zip_longest(first, second) for state in pair if state is not None)


# The value of an expression according to SymPy


class _Calculator:
    """A calculator computes expressions with SymPy's numbers."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget

    def exact(self, value: Value) -> _Expr:
        """Returns a value of the search as SymPy writes it."""
        return value if isinstance(value, str) else to_sympy(value, self.budget)

    def equal(self, a: _Expr, b: _Expr) -> bool:
        if isinstance(a, str) or isinstance(b, str):
            return isinstance(a, str) and isinstance(b, str) and a == b
        if a.is_Rational and b.is_Rational:
            return bool(a.p == b.p and a.q == b.q)
        return bool(a == b) or self.sign(a - b) == 0

    def sign(self, x: _Expr) -> int:
        _require(not isinstance(x, str))
        return algebra.sign(x, self.budget)

    def floor(self, x: _Expr) -> _Expr:
        return algebra.floor(x, self.budget)

    def truth(self, tree: Node, variables: _Variables) -> bool:
        return self.sign(self.value(tree, variables)) != 0

    def value(self, tree: Node, variables: _Variables) -> _Expr:
        self.budget.spend(60)
        match tree.op:
            case "name":
                return variables[tree.text]
            case "number" | "word":
                return tree.text if tree.op == "word" else self.exact(tree.number)
            case "if":
                return self.value(tree.args[1 if self.truth(tree.args[0], variables) else 2], variables)
            case "and" | "or":
                return _flag((all if tree.op == "and" else any)(self.truth(arg, variables) for arg in tree.args))
        args = [self.value(arg, variables) for arg in tree.args]
        if tree.op in ("=", "!="):
            return _flag(self.equal(*args) == (tree.op == "="))
        if tree.op in GRID_FUNCTIONS:
            return self._asked_of_a_grid(tree.op, args)
        if tree.op == "distinct":
            self.budget.spend(5 * len(args) ** 2)
            return _flag(not any(self.equal(a, b) for place, a in enumerate(args) for b in args[:place]))
        _require(not any(isinstance(arg, str) for arg in args))
        self.budget.spend(sum(bits(arg) ** 2 // 20_000 if arg.is_Rational else 2_000 for arg in args))
        return self._calculated(tree.op, args)

    def _asked_of_a_grid(self, function: str, args: list[_Expr]) -> _Expr:
        """SymPy knows nothing of grids, so this is the one calculation that it shares with the search."""
        _require(all(isinstance(arg, str) or arg.is_Rational for arg in args))
        try:
            return self.exact(GRID_FUNCTIONS[function](list(map(_plain, args)), self.budget))
        except UndefinedError:
            raise _NoValueError from None

    def _calculated(self, op: str, args: list[_Expr]) -> _Expr:
        if op in COMPARISONS:
            return _flag(self.sign(args[0] - args[1]) in COMPARISONS[op])
        if op in _ON_WHOLE_NUMBERS:
            floors = list(map(self.floor, args))
            is_whole = all(map(self.equal, args, floors))
            _require(is_whole or op == "is_prime")
            return algebra.number(abs(int(_on_whole_numbers(op, floors))) if is_whole else 0)
        a, b = args[0], args[-1]
        match op:
            case "+":
                return self._sum(args)
            case "*":
                return reduce(partial(algebra.multiply, budget=self.budget), args)
            case "negative":
                return -a
            case "inverse" | "^" | "sqrt":
                return self._power(a, b if op == "^" else algebra.number(-1 if op == "inverse" else Fraction(1, 2)))
            case "mod" if a.is_Integer and b.is_Integer:
                _require(b != 0)
                return a % b
            case "mod":
                quotient = self._calculated("*", [a, self._calculated("inverse", [b])])
                return self._sum([a, -b * self.floor(quotient)])
            case "not":
                return _flag(self.sign(a) == 0)
            case "abs":
                return a * self.sign(a)
            case "min" | "max":
                return reduce(lambda x, y: x if (self.sign(x - y) < 0) == (op == "min") else y, args)
        return self.floor(a) if op == "floor" else -self.floor(-a)

    def _sum(self, args: list[_Expr]) -> _Expr:
        """Returns a plain 0 for a sum that only equals it, on which SymPy could later spend any time."""
        return total if self.sign(total := algebra.add(args)) else algebra.number(0)

    def _power(self, base: _Expr, exponent: _Expr) -> _Expr:
        if not exponent.is_Rational:
            raise TooIntricateError
        sign = self.sign(base)
        _require(sign > 0 or (exponent >= 0 if sign == 0 else exponent.is_Integer))
        if base in (0, 1, -1):
            return base**exponent
        _afford(abs(exponent.p) * max(bits(base) - 1 if base.is_Rational else 1, 1) // exponent.q)
        root = base if exponent.is_Integer else algebra.nth_root(base, exponent.q, self.budget)
        return root**exponent.p if root.is_Rational else algebra.power(root, exponent.p, self.budget)


def _on_whole_numbers(function: str, args: list[_Expr]) -> _Expr:
    import sympy

    n, k = args[0], args[-1]
    match function:
        case "factorial":
            _afford(10 * _natural(n))
            return sympy.factorial(n)
        case "binomial":
            if (fewer := int(min(k, _natural(n) - k))) > 0:
                _afford(fewer * max(bits(n // fewer) - 1, 1))
            return sympy.binomial(n, k)
        case "digit_sum":
            return sum(_digits(n))
        case "reverse":
            return reduce(lambda total, digit: 10 * total + digit, _digits(n), 0)
    return {"gcd": sympy.igcd, "lcm": sympy.ilcm, "is_prime": sympy.isprime}[function](*args)


def _digits(n: _Expr) -> list[int]:
    """Returns the digits, from the units up."""
    found, rest = [], _natural(n)
    while rest:
        rest, digit = divmod(rest, 10)
        found.append(digit)
    return found


def _natural(n: _Expr) -> int:
    _require(n >= 0)
    return int(n)


def _require(is_defined: bool) -> None:
    if not is_defined:
        raise _NoValueError


def _afford(length: int) -> None:
    """Refuses to begin a number that would have at least so many bits, since SymPy cannot be interrupted."""
    if length > 4 * limits.DIGITS:
        raise TooLargeError


def _flag(truth: bool) -> _Expr:
    return algebra.number(int(truth))
