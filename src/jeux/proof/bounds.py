"""A proof that is right for some numbers may be too narrow for others. Widening its bounds tells whether it is.

bound    an end of a range or of an evenly spaced list, a side of an inequality, or a cap in `min` or `max`
slack    said of a bound that can be widened without changing the goal's value
reach    how far a bound is widened: near doubles it, wide takes it past all the proof's constants, far is much more.
         Each grows with the constants of a draw

A bound that the value depends on is part of the riddle. A slack one may only be where its writer stopped counting.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor
from typing import Any, NamedTuple, TypeAlias, cast

from jeux.core.problems import FaultError, Where
from jeux.proof import limits
from jeux.proof.arithmetic import Evaluator
from jeux.proof.calculation import Scope
from jeux.proof.expressions import Node, branch, literal, names, normal, parse
from jeux.proof.goals import GoalTally
from jeux.proof.irrationals import Irrational
from jeux.proof.limits import Budget, UndecidedError, UndefinedError
from jeux.proof.statement import Domain, Moves, Proof, Unknowns
from jeux.proof.status import Prover, search_for

_NEAR, _WIDE, _FAR = 1, 2, 3
_VERY_FAR = 10**9
_MOST_ADDED_ITEMS = 1_000
_QUICK_STEPS = 100_000
_UP, _DOWN = 1, -1

_Path: TypeAlias = tuple[int, ...]


class Bound(NamedTuple):
    """A bound is written at `where` in the proof's data, and `path` leads down the tree of the expression there.

    In a domain, `path` starts with 0 for the lower end, or 1 for the upper.
    """

    where: Where
    path: _Path
    direction: int
    variables: frozenset[str]


_Widening: TypeAlias = Mapping[Bound, int]
"""A widening gives the reach of each bound that is widened."""


class Bounds:
    """These are the bounds of one proof, with how far each is slack for the base numbers.

    `stated` are the constants that the riddle gives in so many words: a comparison with one of them is no bound.
    `varying` are those that differ between draws: in `given`, what is calculated from them restates the text too.
    """

    def __init__(
        self, data: Mapping[str, Any], base: Prover, stated: Collection[str], varying: Collection[str]
    ) -> None:
        self.base, self.stated, self.varying = base, set(map(normal, stated)), set(map(normal, varying))
        self.places = {name: place for place, name in enumerate(base.proof.variables)}
        self.trees: dict[Where, Node] = {}
        firm = set(map(normal, data.get("firm", ())))
        found = [bound for bound in self._all(data) if not bound.variables <= firm]
        self.slack: dict[Bound, int] = {}
        # Each is widened on top of those before it, since two bounds may hide the same solutions. Where either of two
        # may give but not both, the one that is further from zero is the less natural.
        for bound in sorted(found, key=lambda bound: -abs(self.value(bound, base.proof))):
            if reach := self._slack_reach(bound):
                self.slack[bound] = reach

    def outgrown(self, draw: Prover) -> Bound | None:
        """Returns a slack bound on which the value of this draw depends. Raises UndecidedError if it cannot tell."""
        if _FAR in self.slack.values():
            with suppress(UndecidedError, FaultError):
                return self._culprit(draw, dict(self.slack), 10 * _quick(draw))
        try:
            return self._culprit(draw, {bound: min(reach, _WIDE) for bound, reach in self.slack.items()}, limits.STEPS)
        except FaultError as error:
            raise UndecidedError(error.faults[0].cause) from None

    def value(self, bound: Bound, proof: Proof) -> Fraction:
        """Returns where the bound lies, with that proof's constants."""
        if bound.where not in self.trees:
            items = cast(tuple[Fraction, ...], self._domain(proof, bound))
            return max(items) if bound.direction == _UP else min(items)
        return self._number(_at(self.trees[bound.where], bound.path), proof)

    def _slack_reach(self, bound: Bound) -> int | None:
        """Returns the furthest reach at which the search can tell that the bound is slack, or None if it is not."""
        is_natural = bound.direction == _DOWN and self.value(bound, self.base.proof) in (0, 1)
        try:
            if self._matters(bound, _NEAR):
                return None
        except FaultError:  # just past it, some expression has no value
            return None
        except UndecidedError:  # nothing shows that it is part of the riddle, unless counting starts there
            return None if is_natural else _NEAR
        for reach in (_WIDE,) if is_natural else (_FAR, _WIDE):
            with suppress(UndecidedError, FaultError):
                return None if self._matters(bound, reach) else reach
        return _NEAR

    def _matters(self, bound: Bound, reach: int) -> bool:
        """Tells whether widening the bound changes the value. Of a domain, only what was added is searched."""
        base, widening = self.base, self.slack | {bound: reach}
        if bound.where[0] != "unknowns":
            return self._differs(base, widening, _quick(base))
        narrow, wide = self._widened(base.proof, self.slack), self._widened(base.proof, widening)
        added = _added(self._domain(narrow, bound), self._domain(wide, bound))
        beyond = replace(wide, source=self._with_domain(wide.source, bound.where, added))
        with base.budget.share(_quick(base)) as budget:
            tally, solutions = GoalTally(wide.goal, base.wrap, budget), search_for(beyond, budget).solutions()
            return any(tally.is_changed_by(base.finding, solution) for solution in solutions)

    def _culprit(self, draw: Prover, widening: dict[Bound, int], steps: int) -> Bound | None:
        if not widening or not self._differs(draw, widening, steps):
            return None
        first, *others = widening
        for bound in reversed(others):
            del widening[bound]
            with suppress(UndecidedError, FaultError):
                if not self._differs(draw, widening, _quick(draw)):
                    return bound
        return first

    def _differs(self, prover: Prover, widening: _Widening, steps: int) -> bool:
        wide = self._widened(prover.proof, widening)
        with prover.budget.share(steps) as budget:
            finding = GoalTally(wide.goal, prover.wrap, budget).finding(search_for(wide, budget).solutions())
        return finding.answers != prover.finding.answers

    def _all(self, data: Mapping[str, Any]) -> Iterator[Bound]:
        for name, written in data.get("unknowns", {}).items():
            yield from self._of_domain(name, written)
        given = data.get("given", [])
        conditions: dict[Where, str] = {("given",): given} if isinstance(given, str) else {}
        conditions |= {("given", n): text for n, text in enumerate([] if conditions else given)}
        settings: dict[Where, str] = {}
        for n, move in enumerate(data.get("moves", ())):
            conditions |= {("moves", n, "if"): move["if"]} if "if" in move else {}
            settings |= {("moves", n, "set", name): text for name, text in move["set"].items()}
        conditions |= {("until",): data["until"]} if "until" in data else {}
        for where, text in (conditions | settings).items():
            with suppress(FaultError):  # a word that stands alone
                self.trees[where] = tree = parse(text)
                found = [(path, direction, self._variables(tree)) for path, direction in self._caps(tree, ())]
                found += self._limits(tree, (), 1) if where in conditions else ()
                for path, direction, variables in found:
                    # One of several ways to end, as in `x = n or turns >= 50`, is widened by putting it off.
                    gives_up = where == ("until",) and tree.op == "or" and len(path) == 2
                    follows_the_text = where[0] == "given" and self.varying & names(_at(tree, path))
                    if variables and not follows_the_text:
                        yield Bound(where, path, -direction if gives_up else direction, variables)

    def _of_domain(self, name: str, written: str | list[str]) -> Iterator[Bound]:
        where, variables = ("unknowns", name), frozenset({normal(name)})
        domain = cast(Unknowns, self.base.proof.source).domains[self.places[normal(name)]]
        if isinstance(domain, range) and isinstance(written, str):
            self.trees[where] = ends = branch("..", *map(parse, normal(written).split("..")))
            found = [((0,), _DOWN), ((1,), _UP), *self._caps(ends, ())]
            yield from (Bound(where, path, direction, variables) for path, direction in found)
        elif _spacing(domain) and not self.stated.intersection(map(normal, written)):
            yield from (Bound(where, (), direction, variables) for direction in (_DOWN, _UP))

    def _limits(self, tree: Node, path: _Path, sense: int) -> Iterator[tuple[_Path, int, frozenset[str]]]:
        """Yields the inequalities of a condition. `sense` is -1 inside a `not`."""
        if tree.op in ("and", "or", "not", "if"):
            for n, arg in list(enumerate(tree.args))[tree.op == "if" :]:
                yield from self._limits(arg, (*path, n), -sense if tree.op == "not" else sense)
        elif tree.op in ("<", "<=", ">", ">="):
            for n, arg in enumerate(tree.args):
                if self._is_chosen(arg):
                    is_above = (n == 1) == (tree.op in ("<", "<="))
                    yield (*path, n), sense * (_UP if is_above else _DOWN), self._variables(tree)

    def _caps(self, tree: Node, path: _Path) -> Iterator[tuple[_Path, int]]:
        for n, arg in enumerate(tree.args):
            if tree.op in ("min", "max") and self._is_chosen(arg):
                yield (*path, n), _UP if tree.op == "min" else _DOWN
            yield from self._caps(arg, (*path, n))

    def _is_chosen(self, tree: Node) -> bool:
        """Tells whether it is the writer's own number, which neither the riddle gives nor the search changes."""
        return not self._variables(tree) and not (tree.op == "name" and tree.text in self.stated)

    def _variables(self, tree: Node) -> frozenset[str]:
        return names(tree).intersection(self.places)

    def _domain(self, proof: Proof, bound: Bound) -> Domain:
        return cast(Unknowns, proof.source).domains[self.places[normal(str(bound.where[1]))]]

    def _number(self, tree: Node, proof: Proof) -> Fraction:
        """Returns the value: roughly if it is irrational, and 0 if it has none, as in a branch never taken."""
        with suppress(UndefinedError, UndecidedError):
            value = Evaluator((), Budget()).formula(Scope(proof.constants).filled(tree))(())
            if not isinstance(value, str):
                return Fraction(floor(value) if isinstance(value, Irrational) else value)
        return Fraction(0)

    def _widened(self, proof: Proof, widening: _Widening) -> Proof:
        sizes, base_sizes = _sizes(proof), _sizes(self.base.proof)
        largest = max(sizes.values(), default=0)
        growth = max((ceil(size / max(base_sizes.get(name, 1), 1)) for name, size in sizes.items()), default=1)
        trees: dict[Where, Node] = {}
        source = proof.source
        for bound in sorted(widening, key=lambda bound: -len(bound.path)):
            near = max(ceil(abs(self.value(bound, proof))), 5) * max(growth, 1)
            wide = 10 * near + 2 * ceil(largest)
            shift = bound.direction * (near, wide, _VERY_FAR * wide)[widening[bound] - 1]
            if bound.where in self.trees:
                trees[bound.where] = _shifted(trees.get(bound.where, self.trees[bound.where]), bound.path, shift)
            else:
                items = _continued(self._domain(replace(proof, source=source), bound), shift)
                source = self._with_domain(source, bound.where, items)
        for where, tree in trees.items():
            if where[0] == "unknowns":
                low, high = (self._number(end, proof) for end in tree.args)
                source = self._with_domain(source, where, range(ceil(low), floor(high) + 1))
            else:
                source = _with_tree(source, where, Scope(proof.constants).filled(tree))
        return replace(proof, source=source)

    def _with_domain(self, source: Unknowns | Moves, where: Where, domain: Domain) -> Unknowns:
        source = cast(Unknowns, source)
        return replace(source, domains=_with(source.domains, self.places[normal(str(where[1]))], domain))


def _sizes(proof: Proof) -> dict[str, Fraction]:
    return {name: abs(value) for name, value in proof.constants.items() if not isinstance(value, str)}


def _quick(prover: Prover) -> int:
    """Returns the steps for a search that should be no longer than the prover's own."""
    return _QUICK_STEPS + 2 * prover.steps


def _with_tree(source: Unknowns | Moves, where: Where, tree: Node) -> Unknowns | Moves:
    place = int(where[1]) if len(where) > 1 else 0
    if isinstance(source, Unknowns):
        return replace(source, given=_with(source.given, place, tree))
    if where[0] == "until":
        return replace(source, until=tree)
    move = source.moves[place]
    if where[2] == "if":
        move = replace(move, condition=tree)
    else:
        move = replace(move, changes=tuple((dict(move.changes) | {normal(str(where[3])): tree}).items()))
    return replace(source, moves=_with(source.moves, place, move))


def _with(items: tuple[Any, ...], place: int, item: object) -> tuple[Any, ...]:
    return (*items[:place], item, *items[place + 1 :])


def _at(tree: Node, path: _Path) -> Node:
    return _at(tree.args[path[0]], path[1:]) if path else tree


def _shifted(tree: Node, path: _Path, shift: int) -> Node:
    if not path:
        return branch("+", tree, literal(shift))
    return branch(tree.op, *_with(tree.args, path[0], _shifted(tree.args[path[0]], path[1:], shift)))


def _spacing(domain: Domain) -> Fraction | None:
    """Returns the gap between the items of a list such as [5, 10, 15], which is a range in all but name."""
    if not isinstance(domain, tuple) or len(domain) < 3 or any(isinstance(item, str) for item in domain):
        return None
    gaps = {b - a for a, b in pairwise(sorted(cast(tuple[Fraction, ...], domain)))}
    return gaps.pop() if len(gaps) == 1 else None


def _continued(domain: Domain, shift: int) -> Domain:
    if not (gap := _spacing(domain)):
        return domain
    items = cast(tuple[Fraction, ...], domain)
    end, step = (max(items), gap) if shift > 0 else (min(items), -gap)
    return (*items, *(end + n * step for n in range(1, min(ceil(shift / step), _MOST_ADDED_ITEMS) + 1)))


def _added(narrow: Domain, wide: Domain) -> Domain:
    if isinstance(narrow, range) and isinstance(wide, range):
        return range(narrow.stop, wide.stop) if wide.stop > narrow.stop else range(wide.start, narrow.start)
    known = set(narrow)
    return tuple(item for item in cast(tuple[Fraction, ...], wide) if item not in known)
