"""SymPy's second opinion on an outcome, whatever the kind of proof.

It recomputes the constants, the solutions and the goal's value. Then it tries some other candidates or moves, in case
the search passed over one that counts.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import cached_property, reduce
from itertools import chain, count, islice, takewhile, zip_longest
from math import gcd, prod
from operator import add

import sympy

from jeux.core.messages import msg
from jeux.proof import limits
from jeux.proof.arithmetic import Value
from jeux.proof.boxes import Options, size
from jeux.proof.goals import Answer, Outcome
from jeux.proof.judge import Judge, NoValueError, Scene
from jeux.proof.limits import Budget, UndecidedError
from jeux.proof.model import COST, Domain, Move, Moves, Proof, Solution, Unknowns
from jeux.proof.moves import Exploration
from jeux.proof.parser import parse
from jeux.proof.separation import Expr

_State = tuple[Value, ...]
_SOME_REALS = {"real": range(-12, 13), "positive": range(1, 25)}


class _DisagreementError(UndecidedError):
    def __init__(self) -> None:
        super().__init__(msg("SymPy does not confirm the result of the search."))


def confirm(proof: Proof, outcome: Outcome, explored: Exploration | None, wrap: int | None, budget: Budget) -> None:
    """Raises UndecidedError unless SymPy agrees. `explored` is the finished search of a proof by moves."""
    opinion = _Opinion(proof, outcome, wrap, budget)
    opinion.confirm_calculations()
    witnesses = chain(outcome.witnesses[:2], takewhile(opinion.has_steps, outcome.witnesses[2:]))
    for witness in witnesses:
        if explored:
            opinion.confirm_trail(explored, witness)
        elif isinstance(proof.source, Unknowns):
            opinion.confirm_given(proof.source, witness)
    if len(outcome.answers) == 1:
        opinion.confirm_answer(outcome.answers[0])
    if len(outcome.answers) > 1:
        return
    if explored:
        opinion.try_other_moves(explored)
    elif isinstance(proof.source, Unknowns):
        opinion.try_other_candidates(proof.source)


class _Opinion:
    def __init__(self, proof: Proof, outcome: Outcome, wrap: int | None, budget: Budget) -> None:
        self.proof, self.outcome, self.wrap, self.budget = proof, outcome, wrap, budget
        self.judge = Judge(budget)
        self.exact = self.judge.gauge.exact

    def has_steps(self, _: object) -> bool:
        """Long lists of solutions and moves are followed while less than a tenth of the steps are spent."""
        return self.budget.spent < limits.CONFIRMING_STEPS // 10

    def confirm_calculations(self) -> None:
        scene = {name: self.exact(value) for name, value in self.proof.constants.items()}
        for text, value in self.proof.calculations:
            _insist(self.judge.equal(self.judge.value(parse(text), scene), self.exact(value)))

    def confirm_given(self, source: Unknowns, solution: Solution) -> None:
        scene = self._scene(solution.state)
        _insist(all(map(self._belongs, scene.values(), source.domains)))
        _insist(all(self.judge.truth(tree, scene) for tree in source.given))
        _insist(self._same(self._goal(scene), map(self.exact, solution.values)))

    def confirm_trail(self, explored: Exploration, solution: Solution) -> None:
        source, judge = explored.source, self.judge
        _insist(judge.truth(source.until, scene := self._scene(solution.state)))
        _insist(self._same(self._goal(scene), map(self.exact, solution.values)))
        trail = islice(explored.trail(solution), limits.CONFIRMED_MOVES + 1)
        for before, move, after in takewhile(self.has_steps, trail):
            if before is None or move is None:
                expected = self._start(source)
            else:
                scene = self._scene(before)
                _insist(judge.truth(move.condition, scene) and not judge.truth(source.until, scene))
                expected = self._after(move, scene)
            _insist(self._same(expected, map(self.exact, after)))

    def confirm_answer(self, answer: Answer) -> None:
        """From the goal's values to the answer: the count, the sum, and the time of day."""
        kind = self.proof.goal.kind
        if kind == "count":
            _insist(answer == len(self._counted))
        elif isinstance(answer, frozenset):
            listed = {(self.exact(value),) for value in answer}
            _insist(all(self._is_among(values, listed) for values in self._counted))
            _insist(all(self._is_among(values, self._counted) for values in listed))
        elif kind == "total":
            terms = [self.exact(value) * times for (value,), times in self.outcome.values.items()]
            total = reduce(add, terms, sympy.S.Zero) if all(term.is_Rational for term in terms) else sympy.Add(*terms)
            _insist(not isinstance(answer, tuple) and self._same(self._wrapped([total]), [self.exact(answer)]))
        else:
            found = self._wrapped(map(self.exact, self.outcome.witnesses[0].values))
            _insist(self._same(found, map(self.exact, answer if isinstance(answer, tuple) else [answer])))

    def try_other_candidates(self, source: Unknowns) -> None:
        """The neighbours of the solutions, in turn with candidates from all over the domains."""
        options = [_SOME_REALS[domain] if isinstance(domain, str) else domain for domain in source.domains]
        tried = {witness.state for witness in self.outcome.witnesses}
        near = (state for witness in self.outcome.witnesses for state in _neighbours(witness.state, options))
        for state in self._sampled(_in_turn(near, _spread(options))):
            if state not in tried:
                tried.add(state)
                with self._if_within_reach():
                    if self._is_solution(source, scene := self._scene(state)):
                        self._confirm_it_changes_nothing(state, scene)

    def try_other_moves(self, explored: Exploration) -> None:
        """From each state that the search left, every allowed move must lead to one that it reached as cheaply."""
        source, routes = explored.source, explored.routes
        _insist(self._same(self._start(source), map(self.exact, (*next(iter(routes)), 0))))
        for state in self._sampled(routes):
            if explored.stopped_at is not None and not routes[state][0] < explored.stopped_at:
                continue
            with self._if_within_reach():
                if self.judge.truth(source.until, scene := self._scene(ended := (*state, routes[state][0]))):
                    self._confirm_it_changes_nothing(ended, scene)
                    continue
                for move in (move for move in source.moves if self.judge.truth(move.condition, scene)):
                    *after, cost = self._after(move, scene)
                    if all(isinstance(value, str) or value.is_Rational for value in after):
                        known = routes.get(tuple(map(_plain, after)))
                        _insist(known is not None and self.judge.sign(cost - self.exact(known[0])) >= 0)

    def _sampled(self, states: Iterable[_State]) -> Iterator[_State]:
        """As many of them as the steps for sampling allow."""
        end = max(self.budget.left - limits.SAMPLING_STEPS, 0)
        for state in states:
            if self.budget.left <= end + 100:
                return
            self.budget.spend(20 + len(state) // 2)
            yield state

    @contextmanager
    def _if_within_reach(self) -> Iterator[None]:
        """A sample that is too large or too intricate for SymPy is no disagreement."""
        try:
            yield
        except (_DisagreementError, NoValueError):
            raise
        except UndecidedError:
            pass

    def _is_solution(self, source: Unknowns, scene: Scene) -> bool:
        with suppress(NoValueError):
            meets_all = all(self.judge.truth(tree, scene) for tree in source.given)
            return meets_all and all(map(self._belongs, scene.values(), source.domains))
        return False

    def _confirm_it_changes_nothing(self, state: _State, scene: Scene) -> None:
        goal, witnesses, values = self.proof.goal, self.outcome.witnesses, self._goal(scene)
        if goal.direction:
            _insist(bool(witnesses))
            _insist(self.judge.sign(values[0] - self.exact(witnesses[0].values[0])) * goal.direction >= 0)
        elif goal.kind == "total":
            _insist(len(witnesses) == limits.CONFIRMED_SOLUTIONS or any(state == each.state for each in witnesses))
        else:
            _insist(self._is_among(values if goal.kind == "count" else self._wrapped(values), self._counted))

    @cached_property
    def _counted(self) -> set[tuple[Expr, ...]]:
        """The different values of the goal that the search found."""
        found = (tuple(map(self.exact, values)) for values in self.outcome.values)
        return set(found if self.proof.goal.kind == "count" else map(self._wrapped, found))

    def _is_among(self, values: tuple[Expr, ...], known: set[tuple[Expr, ...]]) -> bool:
        return values in known or any(self._same(values, other) for other in known)

    def _wrapped(self, values: Iterable[Expr]) -> tuple[Expr, ...]:
        if not (wrap := self.wrap):
            return tuple(values)
        return tuple(v if isinstance(v, str) else v - wrap * self.judge.gauge.floor(v / wrap) for v in values)

    def _start(self, source: Moves) -> list[Expr]:
        return [*(self.judge.value(tree, {}) for tree in source.start), sympy.S.Zero]

    def _after(self, move: Move, scene: Scene) -> list[Expr]:
        changes = {name: self.judge.value(tree, scene) for name, tree in move.changes}
        return list({**scene, **changes, COST: scene[COST] + self.judge.value(move.cost, scene)}.values())

    def _goal(self, scene: Scene) -> tuple[Expr, ...]:
        return tuple(self.judge.value(tree, scene) for tree in self.proof.goal.trees)

    def _same(self, these: Iterable[Expr], those: Iterable[Expr]) -> bool:
        return all(map(self.judge.equal, these, those))

    def _scene(self, state: Sequence[Value]) -> Scene:
        return dict(zip([*self.proof.variables, COST], map(self.exact, state), strict=False))

    def _belongs(self, value: Expr, domain: Domain) -> bool:
        if isinstance(domain, tuple):
            self.budget.spend(20 * len(domain))
            return value in map(self.exact, domain)
        if isinstance(domain, range):
            return bool(value.is_Integer and domain.start <= int(value) < domain.stop)
        return domain == "real" or self.judge.sign(value) > 0


def _insist(agreed: bool) -> None:
    if not agreed:
        raise _DisagreementError


def _plain(value: Expr) -> Value:
    return value if isinstance(value, str) else Fraction(value.p, value.q)


def _neighbours(state: _State, options: Sequence[Options]) -> Iterator[_State]:
    """The state with one unknown changed: by one, or to another item of its list."""
    for place, (value, choices) in enumerate(zip(state, options, strict=True)):
        others = choices if isinstance(choices, tuple) else (value - 1, value + 1) if type(value) is int else ()
        yield from ((*state[:place], other, *state[place + 1 :]) for other in others)


def _spread(options: Sequence[Options]) -> Iterator[_State]:
    """Every candidate once, in strides of the golden ratio, so that the first few are far apart."""
    sizes = [max(size(choices), 0) for choices in options]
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
