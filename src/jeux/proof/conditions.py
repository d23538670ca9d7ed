"""The conditions of `given`, cut up so that each can be checked as soon as its unknowns have values.

A candidate must make every piece true, and one that has no value on a piece is no solution either,
so the order of the pieces does not matter.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from jeux.proof.arithmetic import UndefinedError
from jeux.proof.evaluator import Evaluator, State, Test
from jeux.proof.irrational import Irrational
from jeux.proof.limits import Budget, UndecidedError
from jeux.proof.model import Domain
from jeux.proof.tree import Node, branch, literal, names

_LARGEST_SPLIT_DISTINCT = 60  # in nodes; the pairs grow as its square


class Condition(NamedTuple):
    tree: Node
    places: frozenset[int]  # of its unknowns
    test: Test


def conditions(trees: Iterable[Node], evaluator: Evaluator) -> list[Condition]:
    found = []
    for tree in (piece for whole in trees for piece in _pieces(folded(whole, evaluator))):
        evaluator.budget.spend(100 * tree.size)
        found.append(Condition(tree, frozenset(map(evaluator.places.__getitem__, names(tree))), evaluator.test(tree)))
    return found


def implied_sums(tree: Node, domains: Mapping[str, Domain]) -> Iterator[Node]:
    """Different numbers that fill a range have a known sum: nine from 1 to 9 add up to 45."""
    if tree.op == "and":
        for arg in tree.args:
            yield from implied_sums(arg, domains)
    ranges = [d for arg in tree.args if arg.op == "name" and isinstance(d := domains[arg.text], range)]
    if tree.op == "distinct" and (n := len(ranges)) == len(tree.args) > 3:
        start, stop = min(each.start for each in ranges), max(each.stop for each in ranges)
        if stop - start == n:
            yield branch("=", branch("+", *tree.args), literal(sum(range(start, stop))))


def hold(conditions: Iterable[Condition], state: State, budget: Budget) -> bool:
    """A condition that is too hard to compute matters only if no other one fails."""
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


def folded(tree: Node, evaluator: Evaluator) -> Node:
    """The tree with its plain calculations done, where they have a rational value."""
    if not tree.args:
        return tree
    tree = branch(tree.op, *(folded(arg, evaluator) for arg in tree.args))
    if tree.op != "inverse" and all(map(_is_plain, tree.args)):
        with suppress(UndefinedError, UndecidedError):
            if not isinstance(value := evaluator.formula(tree)(()), Irrational):
                return literal(value)
    return tree


def _is_plain(tree: Node) -> bool:
    return tree.op in ("number", "word") or (tree.op == "inverse" and _is_plain(tree.args[0]))


def _pieces(tree: Node) -> Iterator[Node]:
    if tree.op == "and":
        for arg in tree.args:
            yield from _pieces(arg)
    elif tree.op == "distinct" and tree.size <= _LARGEST_SPLIT_DISTINCT:
        yield from (branch("!=", *pair) for pair in combinations(tree.args, 2))
    else:
        yield tree
