"""The search finds every solution of `unknowns` and `given`: it narrows a region, then lists it or splits it.

place      the position of an unknown in a state
options    the values left to one unknown: a range, which is never listed, or a tuple, sorted if it has only numbers
fixed      an unknown with one option left
dependent  an unknown that an equation gives from the others: it is computed, never tried
free       an unknown that is neither fixed, dependent nor real
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from itertools import chain, combinations, count
from math import inf, prod
from typing import NamedTuple, TypeAlias, cast

from jeux.proof.arithmetic import Evaluator, Formula, State, Test, Value, folded, settled
from jeux.proof.expressions import Node, branch, literal, names, variable
from jeux.proof.goals import GoalEvaluator, Solution
from jeux.proof.intervals import EVERYTHING, EmptyError, End, Interval, Narrower, loosened, solved_for
from jeux.proof.irrationals import Rational
from jeux.proof.limits import Budget, UndecidedError, UndefinedError
from jeux.proof.reals import RealSolver
from jeux.proof.statement import Domain, Proof, Unknowns

Options: TypeAlias = range | tuple[Value, ...]

_FEW_CANDIDATES = 100  # trying them all is quicker than narrowing further
_FEW_OPTIONS = 1_000  # the same, for one unknown alone
_MANY_UNKNOWNS = 7  # enough for one value of the goal to have a crowd of solutions
_LARGEST_SPLIT_DISTINCT = 60  # in nodes; the pairs grow as its square


class _Condition(NamedTuple):
    tree: Node
    places: frozenset[int]  # of its unknowns
    test: Test


class _Dependence(NamedTuple):
    needs: frozenset[int]
    formula: Formula
    steps: int


@dataclass
class _Region:
    """A region is some of the candidates left to try: a span for each unknown, and options unless it is real."""

    options: dict[int, Options]  # by place; a real unknown has none
    spans: dict[str, Interval]
    pending: list[_Condition]  # not yet known to hold on every candidate

    def copy(self) -> "_Region":
        return _Region(dict(self.options), dict(self.spans), self.pending)

    def first_state(self) -> list[Value]:
        """Returns a state that is right for each unknown that has only one option."""
        return [self.options[place][0] if place in self.options else 0 for place in range(len(self.spans))]


class Search:
    """A search goes through the candidates of a proof that has unknowns."""

    def __init__(self, proof: Proof, source: Unknowns, budget: Budget) -> None:
        self.names, self.source, self.budget = proof.variables, source, budget
        self.domains = domains = dict(zip(self.names, source.domains, strict=True))
        self.evaluator = Evaluator(self.names, budget)
        self.scorer = GoalEvaluator(proof.goal, self.evaluator)
        self.reals = [place for place, domain in enumerate(source.domains) if isinstance(domain, str)]
        self.wordy = {name for name, domain in domains.items() if _is_wordy(domain)}
        signs = [branch(">", variable(name), literal(0)) for name in domains if domains[name] == "positive"]
        sums = [implied for tree in source.given for implied in _implied_sums(tree, domains)]
        self.conditions = _conditions([*signs, *source.given, *sums], self.evaluator)
        whole = {name for name, domain in domains.items() if _is_whole(domain)}
        self.narrower = Narrower([c.tree for c in self.conditions], whole, self.wordy, budget)
        self.leaders = self._leaders()
        self.dependents = self._dependents()

    def solutions(self) -> Iterator[Solution]:
        """Yields all the solutions, but for those that cannot change the goal's value."""
        solver = self._real_solver() if self.reals else None
        for region in self._small_regions():
            for state in self._candidates(region):
                for whole_state, interval in solver.completions(state, region.spans) if solver else ((state, None),):
                    yield self.scorer.solution(whole_state, interval)

    def _small_regions(self) -> Iterator[_Region]:
        """Yields the most promising regions first, and otherwise goes from the smallest values up."""
        waiting: list[tuple[End, int, _Region]] = []
        arrivals = count()

        def offer(region: _Region, changed: set[str]) -> None:
            self.budget.spend(60 + 5 * len(self.names))
            try:
                self._narrow(region, changed)
            except EmptyError:
                return
            heappush(waiting, (self.scorer.promise(region.spans), -next(arrivals), region))

        if first := self._first_region():
            offer(first, set(self.names))
        while waiting:
            promise, _, region = heappop(waiting)
            if self.scorer.is_beaten(promise) or self._only_repeats(region):
                continue
            free = self._free(region)
            if self._is_small(list(free.values())):
                yield region
                continue
            place = min(free, key=lambda place: (place not in self.leaders, free[place]))
            options, middle = region.options[place], free[place] // 2
            for half in (options[middle:], options[:middle]):
                offer(part := region.copy(), self._give(part, place, half))

    def _only_repeats(self, region: _Region) -> bool:
        """Tells whether the unknowns of the goal are fixed, at values that a solution has already had."""
        places = self.scorer.places
        if all(place in region.options and option_count(region.options[place]) == 1 for place in places):
            return tuple(region.options[place][0] for place in places) in self.scorer.seen
        return False

    def _first_region(self) -> _Region | None:
        pending = [condition for condition in self.conditions if condition.places.isdisjoint(self.reals)]
        spans = {name: (0, inf) if domain == "positive" else EVERYTHING for name, domain in self.domains.items()}
        region = _Region({}, spans, pending)
        for place, domain in enumerate(self.domains.values()):
            if not domain:
                return None
            if not isinstance(domain, str):
                self._give(region, place, _first_options(domain, self.budget))
        return region

    def _give(self, region: _Region, place: int, options: Options) -> set[str]:
        name = self.names[place]
        region.options[place] = options
        region.spans[name] = EVERYTHING if name in self.wordy else _span_of(options)
        return {name}

    def _free(self, region: _Region) -> dict[int, int]:
        sizes = {place: option_count(options) for place, options in region.options.items()}
        return {place: n for place, n in sizes.items() if n > 1 and place not in self.dependents}

    def _is_small(self, sizes: list[int]) -> bool:
        most = 1 if self.reals else _FEW_OPTIONS if len(sizes) == 1 else _FEW_CANDIDATES
        return prod(sizes) <= most

    def _narrow(self, region: _Region, changed: set[str]) -> None:
        while True:
            for name in self.narrower.narrow(region.spans, changed):
                place = self.evaluator.places[name]
                if place in region.options and name not in self.wordy:
                    region.options[place] = _within(region.options[place], region.spans[name])
            if not (changed := self._sift(region)):
                return

    def _sift(self, region: _Region) -> set[str]:
        """Settles each condition that waits on one unknown at most, by trying its options."""
        self.budget.spend(20 + 4 * len(self.names) + 3 * len(region.pending))
        loose = {place for place, options in region.options.items() if option_count(options) > 1}
        state, changed, pending = region.first_state(), set(), []
        for condition in region.pending:
            awaited = condition.places & loose
            try:
                if len(awaited) > 1 or any(option_count(region.options[place]) > _FEW_OPTIONS for place in awaited):
                    pending.append(condition)
                elif awaited:
                    changed |= self._filter(region, min(awaited), condition, state)
                elif not _hold([condition], state, self.budget):
                    raise EmptyError
            except UndecidedError:
                pending.append(condition)
        region.pending = pending
        return changed

    def _filter(self, region: _Region, place: int, condition: _Condition, state: list[Value]) -> set[str]:
        self.budget.spend(40)
        options = region.options[place]
        kept = tuple(value for value in options if self._passes([condition], state, place, value))
        if not kept:
            raise EmptyError
        return self._give(region, place, kept) if len(kept) < len(options) else set()

    def _passes(self, checks: list[_Condition], state: list[Value], place: int, value: Value) -> bool:
        state[place] = value
        return _hold(checks, state, self.budget)

    def _candidates(self, region: _Region) -> Iterator[State]:
        """Tries each option in turn, and each condition as soon as its unknowns have values."""
        order, state = self._order(region), region.first_state()
        levels = {place: level for level, place in enumerate(order, 1)}
        checks: list[list[_Condition]] = [[] for _ in range(len(order) + 1)]
        self.budget.spend(100 + 10 * len(self.names) + 15 * len(region.pending))
        for condition in region.pending:
            checks[max((levels.get(place, 0) for place in condition.places), default=0)].append(condition)

        def extended(level: int) -> Iterator[State]:
            if level == len(order):
                yield state
                return
            place = order[level]
            for value in self._values(region, place, state):
                if self._passes(checks[level + 1], state, place, value):
                    yield from extended(level + 1)

        if _hold(checks[0], state, self.budget):
            yield from extended(0)

    def _values(self, region: _Region, place: int, state: State) -> Options:
        options = region.options[place]
        if place not in self.dependents:
            self.budget.spend(8 + 4 * len(options))
            return options
        _, formula, steps = self.dependents[place]
        self.budget.spend(15 + steps + (len(options) // 4 if isinstance(options, tuple) else 0))
        try:
            value = formula(state)
        except UndefinedError:
            return ()
        return (value,) if type(value) is int and value in options else ()

    def _order(self, region: _Region) -> list[int]:
        """Lists the unknowns that are not fixed, each dependent one as early as it can be computed."""
        waiting = [place for place, options in region.options.items() if option_count(options) > 1]
        self.budget.spend(3 * len(waiting) ** 2)
        order = []
        while waiting:
            ready = (p for p in waiting if p in self.dependents and self.dependents[p].needs.isdisjoint(waiting))
            order.append(next(chain(ready, (p for p in waiting if p not in self.dependents))))
            waiting.remove(order[-1])
        return order

    def _leaders(self) -> list[int]:
        """Returns the goal's only unknown if it has few options. Fixed first, it needs one solution for each."""
        domains = [self.source.domains[place] for place in self.scorer.places]
        if self.scorer.goal.kind == "total" or len(domains) != 1 or not isinstance(domains[0], range):
            return []
        return (
            self.scorer.places
            if option_count(domains[0]) <= _FEW_CANDIDATES and len(self.names) >= _MANY_UNKNOWNS
            else []
        )

    def _dependents(self) -> dict[int, _Dependence]:
        """Chooses for each equation the widest range that it can give without going round in a circle."""
        found: dict[int, _Dependence] = {}
        places = self.evaluator.places
        for row in (row for row in self.narrower.stated if row.span[0] == row.span[1]):
            ranges = {a: option_count(d) for a, _ in row.terms if isinstance(d := self.domains.get(a.text), range)}
            for atom in sorted(ranges, key=lambda atom: -ranges[atom]):
                place, tree = places[atom.text], solved_for(row, atom)
                self.budget.spend(50 * tree.size)
                needs = {places[name] for name in names(tree)}
                if place not in (*found, *self.leaders) and _sources(needs, found).isdisjoint([place, *self.reals]):
                    found[place] = _Dependence(frozenset(needs), self.evaluator.formula(tree), tree.size)
                    break
        return found

    def _real_solver(self) -> RealSolver:
        on_reals = [condition for condition in self.conditions if not condition.places.isdisjoint(self.reals)]
        trees, holds = [condition.tree for condition in on_reals], partial(_hold, on_reals, budget=self.budget)
        return RealSolver(self.reals, trees, holds, self.scorer.goal, self.evaluator)


def _sources(places: set[int], dependents: dict[int, _Dependence]) -> set[int]:
    """Returns these unknowns, and all those from which they are computed."""
    found = set(places)
    while places := {need for p in places if p in dependents for need in dependents[p].needs} - found:
        found |= places
    return found


# Conditions


def _conditions(trees: Iterable[Node], evaluator: Evaluator) -> list[_Condition]:
    """Cuts conditions up, so that each piece can be checked as soon as its unknowns have values.

    A candidate that has no value on a piece is no solution either, so the order of the pieces does not matter.
    """
    found = []
    for tree in (piece for whole in trees for piece in _pieces(folded(whole, evaluator))):
        evaluator.budget.spend(100 * tree.size)
        found.append(_Condition(tree, frozenset(map(evaluator.places.__getitem__, names(tree))), evaluator.test(tree)))
    return found


def _pieces(tree: Node) -> Iterator[Node]:
    if tree.op == "and":
        for arg in tree.args:
            yield from _pieces(arg)
    elif tree.op == "distinct" and tree.size <= _LARGEST_SPLIT_DISTINCT:
        yield from (branch("!=", *pair) for pair in combinations(tree.args, 2))
    else:
        yield tree


def _implied_sums(tree: Node, domains: Mapping[str, Domain]) -> Iterator[Node]:
    """Yields the sum of different numbers that fill a range: nine from 1 to 9 add up to 45."""
    if tree.op == "and":
        for arg in tree.args:
            yield from _implied_sums(arg, domains)
    ranges = [d for arg in tree.args if arg.op == "name" and isinstance(d := domains[arg.text], range)]
    if tree.op == "distinct" and (n := len(ranges)) == len(tree.args) > 3:
        start, stop = min(each.start for each in ranges), max(each.stop for each in ranges)
        if stop - start == n:
            yield branch("=", branch("+", *tree.args), literal(sum(range(start, stop))))


def _hold(conditions: Iterable[_Condition], state: State, budget: Budget) -> bool:
    """Tells whether all the conditions hold. One that is too hard to compute matters only if no other one fails."""
    doubt = None
    for tree, _, test in conditions:
        budget.spend(3 + tree.size * 5 // 4)
        try:
            if not test(state):
                return False
        except UndefinedError:
            return False
        except UndecidedError as error:
            doubt = error
    if doubt:
        raise doubt
    return True


# Options


def option_count(options: Options) -> int:
    """Returns how many options there are. `len` fails on a huge range."""
    return options.stop - options.start if isinstance(options, range) else len(options)


def _first_options(domain: range | tuple[Value, ...], budget: Budget) -> Options:
    if isinstance(domain, range):
        return domain
    values = [value if isinstance(value, str) else settled(value, budget) for value in domain]
    return tuple(values) if _is_wordy(domain) else tuple(sorted(cast(list[Rational], values)))


def _is_wordy(domain: Domain | Options) -> bool:
    return isinstance(domain, tuple) and any(isinstance(value, str) for value in domain)


def _is_whole(domain: Domain) -> bool:
    if isinstance(domain, tuple):
        return all(not isinstance(value, str) and value.denominator == 1 for value in domain)
    return isinstance(domain, range)


def _span_of(options: Options) -> Interval:
    numbers = cast(Sequence[Rational], options)
    return loosened(numbers[0], numbers[-1])


def _within(options: Options, span: Interval) -> Options:
    low, high = span
    if isinstance(options, range):
        options = range(int(low), int(high) + 1)
    else:
        numbers = cast(Sequence[Rational], options)
        options = options[bisect_left(numbers, low) : bisect_right(numbers, high)]
    if not options:
        raise EmptyError
    return options
