"""Dijkstra's search over `start` and `moves` finds every state where `until` holds, cheapest first."""

from collections.abc import Iterator
from fractions import Fraction
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias, cast

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, Where
from jeux.proof.arithmetic import Evaluator, Formula, Test, Value, apply, folded, not_a_number
from jeux.proof.calculation import fault_at, reported
from jeux.proof.expressions import variable
from jeux.proof.goals import GoalEvaluator, Solution
from jeux.proof.intervals import ONE, linear_form
from jeux.proof.irrationals import Real
from jeux.proof.limits import Budget, UndefinedError, bits
from jeux.proof.statement import COST, Move, Moves, Proof

_State: TypeAlias = tuple[Value, ...]


class _Rule(NamedTuple):
    """A rule is a move that is ready to run."""

    move: Move
    allowed: Test
    changes: list[tuple[int, Formula]]
    cost: Formula
    steps: int


class MoveSearch:
    """This search goes through the states of a proof by moves, and remembers how it reached each one."""

    def __init__(self, proof: Proof, source: Moves, budget: Budget) -> None:
        self.names, self.source, self.budget = proof.variables, source, budget
        self.evaluator = Evaluator([*self.names, COST], budget)
        self.scorer = GoalEvaluator(proof.goal, self.evaluator)
        self.rules = list(map(self._rule, source.moves))
        self.routes: dict[_State, tuple[Real, _State | None, Move | None]] = {}
        """Each state has its cheapest known way in: its total cost, the state before, and the move."""
        self.stopped_at: Real | None = None
        """If the search stopped at its first solution, that solution had this cost."""

    def solutions(self) -> Iterator[Solution]:
        """Yields the solutions from the cheapest up, or only the first if no other can do better."""
        until, first_will_do = self.evaluator.test(self.source.until), self._cheapest_is_best()
        steps = 20 + self.source.until.size + sum(1 + move.condition.size for move in self.source.moves)
        costs: list[Real] = [0]
        waiting: dict[Real, list[_State]] = {0: [start := self._start()]}
        self.routes[start] = (0, None, None)
        while costs:
            cost = heappop(costs)
            for state in waiting[cost]:  # a move that costs nothing adds to this very list
                self.budget.spend(steps)
                if self.routes[state][0] != cost:
                    continue
                if self._is_end(until, state):
                    yield self.scorer.solution((*state, cost))
                    if first_will_do:
                        self.stopped_at = cost
                        return
                    continue
                for after, total in self._better_routes(state, cost):
                    if total not in waiting:
                        self.budget.spend(10 if type(total) is int else 300)
                        heappush(costs, total)
                    waiting.setdefault(total, []).append(after)
            del waiting[cost]

    def trail(self, solution: Solution) -> Iterator[tuple[_State | None, Move | None, _State]]:
        """Yields the moves to a solution, last first. Each state ends with its cost; the start has no move."""
        state: _State | None = solution.state[:-1]
        while state is not None:
            cost, before, move = self.routes[state]
            yield None if before is None else (*before, self.routes[before][0]), move, (*state, cost)
            state = before

    def _start(self) -> _State:
        values = []
        for name, tree in zip(self.names, self.source.start, strict=True):
            with reported(("start", name)):
                values.append(self.evaluator.formula(tree)(()))
        return tuple(values)

    def _is_end(self, until: Test, state: _State) -> bool:
        try:
            return until(state)
        except UndefinedError as error:
            raise fault_at(("until",), error) from None

    def _better_routes(self, state: _State, cost: Real) -> Iterator[tuple[_State, Real]]:
        """Records and yields each state that one move from here reaches more cheaply than was known."""
        hashing = len(state) // 3 + sum(20 + bits(v) // 50 for v in (*state, cost) if type(v) is Fraction)
        for number, rule in enumerate(self.rules):
            try:
                if not rule.allowed(state):
                    continue
                self.budget.spend(rule.steps + hashing)
                values = list(state)
                for place, formula in rule.changes:
                    values[place] = formula(state)
                total = self._with_price(cost, rule.cost(state), number)
            except UndefinedError as error:
                raise fault_at(self._culprit(number, state), error) from None
            known = self.routes.get(after := tuple(values))
            if known is None or total < known[0]:
                self.budget.spend(20 + len(state))
                self.routes[after] = (total, state, rule.move)
                yield after, total

    def _with_price(self, cost: Real, price: Value, number: int) -> Real:
        if isinstance(price, str):
            raise not_a_number(price)
        if price < 0:
            cause, fix = msg("The cost of a move is negative."), msg("Make every cost 0 or more.")
            raise FaultError(Fault(cause, fix, ("moves", number, "cost")))
        if type(cost) is int and type(price) is int:
            return cost + price
        return cast(Real, apply("+", (cost, price), self.budget))

    def _culprit(self, number: int, state: _State) -> Where:
        """Tells which part of a move has no value in this state."""
        rule = self.rules[number]
        changes = [(("set", self.names[place]), formula) for place, formula in rule.changes]
        for where, formula in [(("if",), rule.allowed), *changes]:
            try:
                formula(state)
            except UndefinedError:
                return ("moves", number, *where)
        return ("moves", number, "cost")

    def _rule(self, move: Move) -> _Rule:
        evaluator = self.evaluator
        trees = [folded(tree, evaluator) for tree in (move.cost, *(tree for _, tree in move.changes))]
        cost, *formulas = map(evaluator.formula, trees)
        changes = [(evaluator.places[name], f) for (name, _), f in zip(move.changes, formulas, strict=True)]
        allowed = evaluator.test(folded(move.condition, evaluator))
        return _Rule(move, allowed, changes, cost, 6 + sum(tree.size for tree in trees))

    def _cheapest_is_best(self) -> bool:
        """Tells whether the goal is `minimum: cost`, or one like `minimum: 2 * cost + 1` that grows with it."""
        if not self.scorer.objective:
            return False
        form = linear_form(self.scorer.objective)
        return set(form) <= {ONE, variable(COST)} and form.get(variable(COST), 0) * self.scorer.goal.direction > 0
