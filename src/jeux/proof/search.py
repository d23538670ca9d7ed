"""Every solution of `unknowns` and `given`: narrow a box, then list it if it is small, or else split it.

place      the position of an unknown in a state
fixed      an unknown with one option left
dependent  an unknown that an equation gives from the others: it is computed, never tried
free       an unknown that is neither fixed, dependent nor real
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import chain, count
from math import prod
from typing import NamedTuple

from jeux.proof import boxes
from jeux.proof.aim import Aim
from jeux.proof.arithmetic import UndefinedError, Value
from jeux.proof.boxes import Box, Options, size
from jeux.proof.conditions import Condition, conditions, hold, implied_sums
from jeux.proof.evaluator import Evaluator, Formula, State
from jeux.proof.intervals import EVERYTHING, End
from jeux.proof.limits import Budget, UndecidedError
from jeux.proof.linear import solved_for
from jeux.proof.model import Proof, Reach, Solution, Unknowns
from jeux.proof.narrowing import EmptyError, Narrower
from jeux.proof.tree import branch, literal, names, variable

_FEW_CANDIDATES = 100  # trying them all is quicker than narrowing further
_FEW_OPTIONS = 1_000  # the same, for one unknown alone
_MANY_UNKNOWNS = 7  # enough for one value of the goal to have a crowd of solutions


class _Dependence(NamedTuple):
    needs: frozenset[int]
    formula: Formula
    steps: int


class Search:
    def __init__(self, proof: Proof, source: Unknowns, budget: Budget) -> None:
        self.names, self.source, self.budget = proof.variables, source, budget
        self.domains = domains = dict(zip(self.names, source.domains, strict=True))
        self.evaluator = Evaluator(self.names, budget)
        self.aim = Aim(proof.goal, self.evaluator)
        self.reals = [place for place, domain in enumerate(source.domains) if isinstance(domain, str)]
        self.wordy = {name for name, domain in domains.items() if boxes.is_wordy(domain)}
        signs = [branch(">", variable(name), literal(0)) for name in domains if domains[name] == "positive"]
        sums = [implied for tree in source.given for implied in implied_sums(tree, domains)]
        self.conditions = conditions([*signs, *source.given, *sums], self.evaluator)
        whole = {name for name, domain in domains.items() if boxes.is_whole(domain)}
        self.narrower = Narrower([c.tree for c in self.conditions], whole, self.wordy, budget)
        self.leaders = self._leaders()
        self.dependents = self._dependents()

    def solutions(self) -> Iterator[Solution]:
        """All of them, but for those that cannot change the goal's value."""
        completions = self._real_completions()
        for box in self._small_boxes():
            for state in self._candidates(box):
                for whole_state, reach in completions(state, box) if completions else ((state, None),):
                    yield self.aim.solution(whole_state, reach)

    def _small_boxes(self) -> Iterator[Box]:
        """The most promising first, and otherwise from the smallest values up."""
        waiting: list[tuple[End, int, Box]] = []
        arrivals = count()

        def offer(box: Box, changed: set[str]) -> None:
            self.budget.spend(60 + 5 * len(self.names))
            try:
                self._narrow(box, changed)
            except EmptyError:
                return
            heappush(waiting, (self.aim.promise(box), -next(arrivals), box))

        if first := self._first_box():
            offer(first, set(self.names))
        while waiting:
            promise, _, box = heappop(waiting)
            if self.aim.can_skip(box, promise):
                continue
            free = self._free(box)
            if self._is_small(list(free.values())):
                yield box
                continue
            place = min(free, key=lambda place: (place not in self.leaders, free[place]))
            for half in reversed(boxes.halves(box.options[place])):
                offer(part := box.copy(), self._give(part, place, half))

    def _first_box(self) -> Box | None:
        pending = [condition for condition in self.conditions if condition.places.isdisjoint(self.reals)]
        box = Box({}, {name: boxes.real_span(domain) for name, domain in self.domains.items()}, pending)
        for place, domain in enumerate(self.domains.values()):
            if not domain:
                return None
            if not isinstance(domain, str):
                self._give(box, place, boxes.first_options(domain, self.budget))
        return box

    def _give(self, box: Box, place: int, options: Options) -> set[str]:
        name = self.names[place]
        box.options[place] = options
        box.spans[name] = EVERYTHING if name in self.wordy else boxes.span_of(options)
        return {name}

    def _free(self, box: Box) -> dict[int, int]:
        sizes = {place: size(options) for place, options in box.options.items()}
        return {place: n for place, n in sizes.items() if n > 1 and place not in self.dependents}

    def _is_small(self, sizes: list[int]) -> bool:
        most = 1 if self.reals else _FEW_OPTIONS if len(sizes) == 1 else _FEW_CANDIDATES
        return prod(sizes) <= most

    def _narrow(self, box: Box, changed: set[str]) -> None:
        while True:
            for name in self.narrower.narrow(box.spans, changed):
                place = self.evaluator.places[name]
                if place in box.options and name not in self.wordy:
                    box.options[place] = boxes.within(box.options[place], box.spans[name])
            if not (changed := self._sift(box)):
                return

    def _sift(self, box: Box) -> set[str]:
        """Settle each condition that waits on one unknown at most, by trying its options."""
        self.budget.spend(20 + 4 * len(self.names) + 3 * len(box.pending))
        loose = {place for place, options in box.options.items() if size(options) > 1}
        state, changed, pending = box.first_state(), set(), []
        for condition in box.pending:
            awaited = condition.places & loose
            try:
                if len(awaited) > 1 or any(size(box.options[place]) > _FEW_OPTIONS for place in awaited):
                    pending.append(condition)
                elif awaited:
                    changed |= self._filter(box, min(awaited), condition, state)
                elif not hold([condition], state, self.budget):
                    raise EmptyError
            except UndecidedError:
                pending.append(condition)
        box.pending = pending
        return changed

    def _filter(self, box: Box, place: int, condition: Condition, state: list[Value]) -> set[str]:
        self.budget.spend(40)
        options = box.options[place]
        kept = tuple(value for value in options if self._passes([condition], state, place, value))
        if not kept:
            raise EmptyError
        return self._give(box, place, kept) if len(kept) < len(options) else set()

    def _passes(self, checks: list[Condition], state: list[Value], place: int, value: Value) -> bool:
        state[place] = value
        return hold(checks, state, self.budget)

    def _candidates(self, box: Box) -> Iterator[State]:
        """Try each option in turn, and each condition as soon as its unknowns have values."""
        order, state = self._order(box), box.first_state()
        levels = {place: level for level, place in enumerate(order, 1)}
        checks: list[list[Condition]] = [[] for _ in range(len(order) + 1)]
        self.budget.spend(100 + 10 * len(self.names) + 15 * len(box.pending))
        for condition in box.pending:
            checks[max((levels.get(place, 0) for place in condition.places), default=0)].append(condition)

        def extended(level: int) -> Iterator[State]:
            if level == len(order):
                yield state
                return
            place = order[level]
            for value in self._values(box, place, state):
                if self._passes(checks[level + 1], state, place, value):
                    yield from extended(level + 1)

        if hold(checks[0], state, self.budget):
            yield from extended(0)

    def _values(self, box: Box, place: int, state: State) -> Options:
        options = box.options[place]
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

    def _order(self, box: Box) -> list[int]:
        """The unknowns that are not fixed, each dependent one as early as it can be computed."""
        waiting = [place for place, options in box.options.items() if size(options) > 1]
        self.budget.spend(3 * len(waiting) ** 2)
        order = []
        while waiting:
            ready = (p for p in waiting if p in self.dependents and self.dependents[p].needs.isdisjoint(waiting))
            order.append(next(chain(ready, (p for p in waiting if p not in self.dependents))))
            waiting.remove(order[-1])
        return order

    def _leaders(self) -> list[int]:
        """A goal's only unknown is fixed first if it has few options: then one solution for each will do."""
        domains = [self.source.domains[place] for place in self.aim.places]
        if self.aim.goal.kind == "total" or len(domains) != 1 or not isinstance(domains[0], range):
            return []
        return self.aim.places if size(domains[0]) <= _FEW_CANDIDATES and len(self.names) >= _MANY_UNKNOWNS else []

    def _dependents(self) -> dict[int, _Dependence]:
        """For each equation, the widest range that it can give without going round in a circle."""
        found: dict[int, _Dependence] = {}
        places = self.evaluator.places
        for row in (row for row in self.narrower.stated if row.span[0] == row.span[1]):
            ranges = {a: size(d) for a, _ in row.terms if isinstance(d := self.domains.get(a.text), range)}
            for atom in sorted(ranges, key=lambda atom: -ranges[atom]):
                place, tree = places[atom.text], solved_for(row, atom)
                self.budget.spend(50 * tree.size)
                needs = {places[name] for name in names(tree)}
                if place not in (*found, *self.leaders) and _sources(needs, found).isdisjoint([place, *self.reals]):
                    found[place] = _Dependence(frozenset(needs), self.evaluator.formula(tree), tree.size)
                    break
        return found

    def _real_completions(self) -> "Callable[[State, Box], Iterator[tuple[State, Reach | None]]] | None":
        if not self.reals:
            return None
        from jeux.proof.reals import RealSolver

        on_reals = [condition for condition in self.conditions if not condition.places.isdisjoint(self.reals)]
        return RealSolver(self.reals, on_reals, self.aim.goal, self.evaluator).completions


def _sources(places: set[int], dependents: dict[int, _Dependence]) -> set[int]:
    """These unknowns, and all those from which they are computed."""
    found = set(places)
    while places := {need for p in places if p in dependents for need in dependents[p].needs} - found:
        found |= places
    return found
