"""Comparisons as weighted sums, so that `SEND + MORE = MONEY` mentions each letter once.

An *atom* is a name, or an expression that is not linear. A *form* gives the weight of each atom, and holds
its constant under ONE. A *row* says that a weighted sum of atoms lies between two ends.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from math import ceil, floor, gcd, inf, lcm, prod
from typing import NamedTuple, TypeAlias

from jeux.proof.intervals import HUGE, End, Interval, loosened
from jeux.proof.irrational import bits
from jeux.proof.limits import Budget
from jeux.proof.tree import COMPARISONS, Node, branch, literal

Form: TypeAlias = dict[Node, Fraction]
ONE = literal(1)


class Row(NamedTuple):
    terms: tuple[tuple[Node, int], ...]
    span: Interval


class _HugeWeightError(Exception):
    pass


def linear_form(tree: Node) -> Form:
    try:
        return _expanded(tree)
    except _HugeWeightError:
        return {tree: Fraction(1)}


def _expanded(tree: Node) -> Form:
    match tree.op:
        case "number":
            return _sum([({ONE: tree.number}, 1)])
        case "+" | "negative":
            return _sum((_expanded(arg), 1 if tree.op == "+" else -1) for arg in tree.args)
        case "*":
            scales = [_scale(arg) for arg in tree.args]
            rest = [arg for arg, scale in zip(tree.args, scales, strict=True) if scale is None]
            known = [scale for scale in scales if scale is not None]
            if len(rest) == 1 and rest[0].op != "inverse" and sum(map(bits, known)) < HUGE.bit_length():
                return _sum([(_expanded(rest[0]), prod(known))])
    return {tree: Fraction(1)}


def rows(comparisons: Iterable[Node], whole: Collection[str], budget: Budget) -> tuple[list[Row], list[Row]]:
    """The rows of these comparisons, and further ones that follow from their equations.

    `whole` names the variables that are whole numbers.
    """
    forms = [(linear_form(branch("+", c.args[0], branch("negative", c.args[1]))), c.op) for c in comparisons]
    spans: dict[tuple[tuple[Node, int], ...], Interval] = {}

    def include(form: Form, op: str) -> None:
        if row := _row(form, COMPARISONS[op], whole):
            low, high = spans.get(row.terms, row.span)
            spans[row.terms] = max(low, row.span[0]), min(high, row.span[1])

    for form, op in forms:
        include(form, op)
    stated = len(spans)
    with suppress(_HugeWeightError):
        for form in _echelon([form for form, op in forms if op == "="], budget):
            include(form, "=")
    found = [Row(*pair) for pair in spans.items()]
    return found[:stated], found[stated:]


def solved_for(row: Row, atom: Node) -> Node:
    """The value that an equation gives to one of its atoms."""
    others = [branch("*", literal(-weight), other) for other, weight in row.terms if other != atom]
    total = branch("+", literal(Fraction(row.span[0])), *others)
    return branch("*", total, branch("inverse", literal(dict(row.terms)[atom])))


def _scale(factor: Node) -> Fraction | None:
    if factor.op == "inverse" and factor.args[0].op == "number" and factor.args[0].number:
        return 1 / factor.args[0].number
    return factor.number if factor.op == "number" else None


def _sum(parts: Iterable[tuple[Form, Fraction | int]]) -> Form:
    total: Form = {}
    for form, scale in parts:
        for atom, weight in form.items():
            total[atom] = total.get(atom, 0) + weight * scale
            if bits(total[atom]) > 10 * HUGE.bit_length():
                raise _HugeWeightError
    return {atom: weight for atom, weight in total.items() if weight}


def _echelon(equations: list[Form], budget: Budget) -> Iterator[Form]:
    """Gauss and Jordan's elimination."""
    solved: dict[Node, Form] = {}

    def without(form: Form, pivot: Node) -> Form:
        if pivot not in form:
            return form
        budget.spend(sum(100 + 15 * atom.size for atom in (*form, *solved[pivot])))
        return _sum([(form, 1), (solved[pivot], -form[pivot])])

    for form in equations:
        budget.spend(30 * sum(atom.size for atom in solved))
        for pivot in solved:
            form = without(form, pivot)
        if atoms := [atom for atom in form if atom != ONE]:
            pivot = max(atoms, key=lambda atom: atom.size)
            solved[pivot] = _sum([(form, 1 / form[pivot])])
            solved.update({other: without(solved[other], pivot) for other in solved if other != pivot})
        elif form:
            yield form
    yield from solved.values()


def _row(form: Form, signs: frozenset[int], whole: Collection[str]) -> Row | None:
    """With whole weights that share no factor, the first one positive; None when they would be huge."""
    weights = sorted((atom, weight) for atom, weight in form.items() if atom != ONE)
    scale = Fraction(1)
    for _, weight in weights:
        if (scale := Fraction(lcm(scale.numerator, weight.denominator))) > HUGE:
            return None
    if weights:
        scale /= gcd(*(int(weight * scale) for _, weight in weights)) * (1 if weights[0][1] > 0 else -1)
    if any(abs(weight * scale) > HUGE for _, weight in weights):
        return None
    signs = signs if scale > 0 else frozenset(-sign for sign in signs)
    limit = -form.get(ONE, 0) * scale
    low: End = limit
    high: End = limit
    if all(atom.op == "name" and atom.text in whole for atom, _ in weights):
        low, high = (ceil(limit), floor(limit)) if 0 in signs else (floor(limit) + 1, ceil(limit) - 1)
    span = loosened(-inf if -1 in signs else low, inf if 1 in signs else high)
    return Row(tuple((atom, int(weight * scale)) for atom, weight in weights), span)
