"""Intervals hold the values of expressions, and narrow the unknowns without losing a solution.

interval  holds the value wherever the expression has one, and may hold more. Its ends are exact, or infinite floats
span      the interval of an unknown. That of a word is EVERYTHING
atom      a name, or an expression that is not linear
form      a weighted sum of atoms, with its constant under ONE. In it, `SEND + MORE - MONEY` has each letter once
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from math import ceil, comb, factorial, floor, gcd, inf, isqrt, lcm, prod
from typing import NamedTuple, TypeAlias

from jeux.proof.expressions import COMPARISONS, Node, alternatives, branch, literal, names
from jeux.proof.grids import GRID_FUNCTIONS
from jeux.proof.limits import Budget, bits

End: TypeAlias = int | Fraction | float
Interval: TypeAlias = tuple[End, End]
_Form: TypeAlias = dict[Node, Fraction]

EVERYTHING: Interval = (-inf, inf)
_FALSE: Interval = (0, 0)
_TRUE: Interval = (1, 1)
_MAYBE: Interval = (0, 1)
_HUGE_BITS = 480
_HUGE = 2**_HUGE_BITS
"""No finite end is larger, so a product of two can still meet a float without overflow."""

_FINE = 2**64
ONE = literal(1)
_ROUNDS = 12  # ends may creep on for ever; splitting a range does better than waiting


class LinearRow(NamedTuple):
    """A row says that a weighted sum of atoms lies between two ends."""

    terms: tuple[tuple[Node, int], ...]
    span: Interval


class EmptyError(Exception):
    """No solution lies within these intervals."""


class _HugeWeightError(Exception):
    """A weight is too large to be worth computing with."""


# The interval of an expression


def interval_of(tree: Node, spans: Mapping[str, Interval], budget: Budget) -> Interval:
    """Returns an interval that holds the value of the expression, given the spans of its variables."""
    if tree.op == "name":
        return spans[tree.text]
    if tree.op == "word" or tree.op in GRID_FUNCTIONS:
        return EVERYTHING
    if tree.op == "number":
        budget.spend(12)
        return loosened(tree.number, tree.number)
    args = [interval_of(arg, spans, budget) for arg in tree.args]
    budget.spend(15 + sum(12 if type(low) is type(high) is int else 70 for low, high in args))
    if tree.op in COMPARISONS:
        return _compared(COMPARISONS[tree.op], *args)
    return loosened(*_RULES[tree.op](*args))


def loosened(low: End, high: End) -> Interval:
    """Returns an interval at least as wide, whose ends are cheap to compute with."""
    if type(low) is type(high) is int and -_HUGE < low <= high < _HUGE:
        return low, high
    return _lowered(low), -_lowered(-high)


def _compared(signs: frozenset[int], a: Interval, b: Interval) -> Interval:
    possible = {-1: a[0] < b[1], 0: a[0] <= b[1] and b[0] <= a[1], 1: a[1] > b[0]}
    truths = [sign in signs for sign, can in possible.items() if can]
    return int(all(truths)), int(any(truths))


def _product(a: Interval, b: Interval) -> Interval:
    corners = [x * y if x and y else 0 for x in a for y in b]
    return loosened(min(corners), max(corners))


def _inverse(a: Interval) -> Interval:
    low, high = a
    if low < 0 < high or a == _FALSE:
        return EVERYTHING
    return loosened(_one_over(high) if high else -inf, _one_over(low) if low else inf)


def _negative(a: Interval) -> Interval:
    return -a[1], -a[0]


def _square_root(a: Interval) -> Interval:
    return isqrt(floor(max(a[0], 0))), inf if a[1] == inf else isqrt(max(ceil(a[1]), 1) - 1) + 1


def _lowered(end: End) -> End:
    if isinstance(end, float):
        return end
    if end.denominator == 1:
        end = end.numerator
    elif end.denominator > _FINE:
        end = Fraction(floor(end * _FINE), _FINE)
    return -inf if end < -_HUGE else min(end, _HUGE)


def _one_over(end: End) -> End:
    return 0 if isinstance(end, float) else Fraction(end.denominator, end.numerator)


def _rounded(end: End, direction: Callable[[End], int]) -> End:
    return end if isinstance(end, float) else direction(end)


def _absolute(a: Interval) -> Interval:
    return max(a[0], -a[1], 0), max(-a[0], a[1])


def _raised(base: End, n: End) -> Interval:
    """Returns an interval around one power, whose base and whole exponent are not negative."""
    if n == 0 or base in (0, 1):
        return (0, 0) if base == 0 and n else _TRUE
    if isinstance(base, float):
        return _HUGE, inf
    if isinstance(n, int) and n * bits(base) < 4 * _HUGE_BITS:
        return base**n, base**n
    return _MAYBE if base < 1 else (1 << int(min(_HUGE_BITS, (floor(base).bit_length() - 1) * n)), inf)


def _power(base: Interval, exponent: Interval) -> Interval:
    n, most = exponent
    if n == most and isinstance(n, int):
        if n < 0:
            return _inverse(loosened(*_power(base, (-n, -n))))
        low, high = base if n % 2 else _absolute(base)
        return (
            _raised(low, n)[0] if low >= 0 else -_raised(-low, n)[1],
            _raised(high, n)[1] if high >= 0 else -_raised(-high, n)[0],
        )
    if base[0] < 1:
        return (0, inf) if base[0] >= 0 else EVERYTHING
    if most < 0:
        return 0, _one_over(_raised(base[0], floor(-most))[0])
    return 0 if n < 0 else _raised(base[0], floor(n))[0], inf if most == inf else _raised(base[1], ceil(most))[1]


def _modulo(a: Interval, b: Interval) -> Interval:
    if b[0] == b[1] != 0 and inf not in (-a[0], a[1]) and a[0] // b[0] == a[1] // b[0]:
        return a[0] % b[0], a[1] % b[0]
    return min(b[0], 0), max(b[1], 0)


def _factorial(a: Interval) -> Interval:
    return factorial(floor(min(max(a[0], 0), 100))), inf if a[1] > 100 else factorial(floor(max(a[1], 0)))


def _binomial(n: Interval, k: Interval) -> Interval:
    if k[0] != k[1] or not isinstance(k[0], int) or not 0 <= k[0] <= 20:
        return 0, inf
    return comb(floor(max(n[0], 0)), k[0]), inf if n[1] == inf else comb(floor(max(n[1], 0)), k[0])


def _digit_count(a: Interval) -> int:
    return len(str(floor(max(a[1], 0))))


def _truth(a: Interval) -> Interval:
    return _FALSE if a == _FALSE else _MAYBE if a[0] <= 0 <= a[1] else _TRUE


def _least(*args: Interval) -> Interval:
    return min(low for low, _ in args), min(high for _, high in args)


def _greatest(*args: Interval) -> Interval:
    return max(low for low, _ in args), max(high for _, high in args)


def _chosen(condition: Interval, yes: Interval, no: Interval) -> Interval:
    if (truth := _truth(condition)) == _MAYBE:
        return min(yes[0], no[0]), max(yes[1], no[1])
    return yes if truth == _TRUE else no


def _gcd(*args: Interval) -> Interval:
    return 0, min((high for low, high in map(_absolute, args) if low > 0), default=inf)


def _lcm(*args: Interval) -> Interval:
    lows = [_absolute(a)[0] for a in args]
    return max(lows) if min(lows) > 0 else 0, inf


def _sum_of_all(*args: Interval) -> Interval:
    return sum(low for low, _ in args), sum(high for _, high in args)


def _product_of_all(*args: Interval) -> Interval:
    return reduce(_product, args)


def _all(*args: Interval) -> Interval:
    return _least(*map(_truth, args))


def _any(*args: Interval) -> Interval:
    return _greatest(*map(_truth, args))


def _distinct(*_: Interval) -> Interval:
    return _MAYBE


_RULES: Mapping[str, Callable[..., Interval]] = {
    "+": _sum_of_all,
    "*": _product_of_all,
    "negative": _negative,
    "inverse": _inverse,
    "^": _power,
    "mod": _modulo,
    "and": _all,
    "or": _any,
    "not": lambda a: _chosen(a, _FALSE, _TRUE),
    "if": _chosen,
    "abs": _absolute,
    "min": _least,
    "max": _greatest,
    "floor": lambda a: (_rounded(a[0], floor), _rounded(a[1], floor)),
    "ceil": lambda a: (_rounded(a[0], ceil), _rounded(a[1], ceil)),
    "sqrt": _square_root,
    "factorial": _factorial,
    "binomial": _binomial,
    "gcd": _gcd,
    "lcm": _lcm,
    "digit_sum": lambda a: (0, inf if a[1] == inf else 9 * _digit_count(a)),
    "reverse": lambda a: (0, inf if a[1] == inf else 10 ** _digit_count(a)),
    "is_prime": lambda a: _FALSE if a[1] < 2 else _MAYBE,
    "distinct": _distinct,
}


# Comparisons as weighted sums


def linear_form(tree: Node) -> _Form:
    """Returns the weight of each atom of the expression."""
    try:
        return _expanded(tree)
    except _HugeWeightError:
        return {tree: Fraction(1)}


def solved_for(row: LinearRow, atom: Node) -> Node:
    """Returns the expression that an equation gives for one of its atoms."""
    others = [branch("*", literal(-weight), other) for other, weight in row.terms if other != atom]
    total = branch("+", literal(Fraction(row.span[0])), *others)
    return branch("*", total, branch("inverse", literal(dict(row.terms)[atom])))


def _rows(
    comparisons: Iterable[Node], whole: Collection[str], budget: Budget
) -> tuple[list[LinearRow], list[LinearRow]]:
    """Returns the rows of these comparisons, and further ones that follow from their equations.

    `whole` names the variables that are whole numbers.
    """
    forms = [(linear_form(branch("+", c.args[0], branch("negative", c.args[1]))), c.op) for c in comparisons]
    spans: dict[tuple[tuple[Node, int], ...], Interval] = {}

    def include(form: _Form, op: str) -> None:
        if row := _row(form, COMPARISONS[op], whole):
            low, high = spans.get(row.terms, row.span)
            spans[row.terms] = max(low, row.span[0]), min(high, row.span[1])

    for form, op in forms:
        include(form, op)
    stated = len(spans)
    with suppress(_HugeWeightError):
        for form in _echelon([form for form, op in forms if op == "="], budget):
            include(form, "=")
    found = [LinearRow(*pair) for pair in spans.items()]
    return found[:stated], found[stated:]


def _expanded(tree: Node) -> _Form:
    match tree.op:
        case "number":
            return _sum([({ONE: tree.number}, 1)])
        case "+" | "negative":
            return _sum((_expanded(arg), 1 if tree.op == "+" else -1) for arg in tree.args)
        case "*":
            scales = [_scale(arg) for arg in tree.args]
            rest = [arg for arg, scale in zip(tree.args, scales, strict=True) if scale is None]
            known = [scale for scale in scales if scale is not None]
            if len(rest) == 1 and rest[0].op != "inverse" and sum(map(bits, known)) < _HUGE.bit_length():
                return _sum([(_expanded(rest[0]), prod(known))])
    return {tree: Fraction(1)}


def _scale(factor: Node) -> Fraction | None:
    if factor.op == "inverse" and factor.args[0].op == "number" and factor.args[0].number:
        return 1 / factor.args[0].number
    return factor.number if factor.op == "number" else None


def _sum(parts: Iterable[tuple[_Form, Fraction | int]]) -> _Form:
    total: _Form = {}
    for form, scale in parts:
        for atom, weight in form.items():
            total[atom] = total.get(atom, 0) + weight * scale
            if bits(total[atom]) > 10 * _HUGE.bit_length():
                raise _HugeWeightError
    return {atom: weight for atom, weight in total.items() if weight}


def _echelon(equations: list[_Form], budget: Budget) -> Iterator[_Form]:
    """Yields the equations as Gauss and Jordan's elimination leaves them."""
    solved: dict[Node, _Form] = {}

    def without(form: _Form, pivot: Node) -> _Form:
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


def _row(form: _Form, signs: frozenset[int], whole: Collection[str]) -> LinearRow | None:
    """Returns the row with whole weights that share no factor, the first one positive, or None if they are huge."""
    weights = sorted((atom, weight) for atom, weight in form.items() if atom != ONE)
    scale = Fraction(1)
    for _, weight in weights:
        if (scale := Fraction(lcm(scale.numerator, weight.denominator))) > _HUGE:
            return None
    if weights:
        scale /= gcd(*(int(weight * scale) for _, weight in weights)) * (1 if weights[0][1] > 0 else -1)
    if any(abs(weight * scale) > _HUGE for _, weight in weights):
        return None
    signs = signs if scale > 0 else frozenset(-sign for sign in signs)
    limit = -form.get(ONE, 0) * scale
    low: End = limit
    high: End = limit
    if all(atom.op == "name" and atom.text in whole for atom, _ in weights):
        low, high = (ceil(limit), floor(limit)) if 0 in signs else (floor(limit) + 1, ceil(limit) - 1)
    span = loosened(-inf if -1 in signs else low, inf if 1 in signs else high)
    return LinearRow(tuple((atom, int(weight * scale)) for atom, weight in weights), span)


# Narrowing


class Narrower:
    """A narrower shrinks the spans of the unknowns to what the conditions allow.

    Only what must hold is pushed down, and only through operators that need all their operands. `or`, `not` and `if`
    are merely asked whether they can still be true.
    """

    def __init__(
        self, conditions: Sequence[Node], whole: Collection[str], wordy: Collection[str], budget: Budget
    ) -> None:
        """Takes the conditions. `whole` names the unknowns that are whole, and `wordy` those that may be words."""
        self.whole, self.budget = whole, budget
        linear = [tree for tree in conditions if _is_row(tree, wordy)]
        self.stated, implied = _rows(linear, whole, budget)
        self.rows = [(row, frozenset().union(*(names(atom) for atom, _ in row.terms))) for row in self.stated + implied]
        others = [tree for tree in conditions if tree.op != "!=" and not _is_row(tree, wordy)]
        self.others = [(tree, names(tree)) for tree in others if not names(tree) <= set(wordy)]
        self.spans: dict[str, Interval] = {}
        self.moved: set[str] = set()

    def narrow(self, spans: dict[str, Interval], changed: set[str]) -> set[str]:
        """Tightens `spans` in place, given the names whose span has just changed, and returns those it tightens."""
        self.spans, tightened, latest = spans, set(), changed
        for _ in range(_ROUNDS):
            self.moved = set()
            self.budget.spend(10 + 2 * len(self.rows))
            for row, mentioned in self.rows:
                if not mentioned or not latest.isdisjoint(mentioned):
                    self._fit(row)
            if not (latest := self.moved):
                break
            tightened |= latest
        self.budget.spend(2 * len(self.others))
        for tree, mentioned in self.others:
            if (mentioned & changed or mentioned & tightened) and self._interval(tree) == _FALSE:
                raise EmptyError
        return tightened

    def _interval(self, tree: Node) -> Interval:
        return interval_of(tree, self.spans, self.budget)

    def _fit(self, row: LinearRow) -> None:
        """Restricts each term of the row to what the others cannot make up."""
        least, most = row.span
        lows, highs = [], []
        for atom, weight in row.terms:
            low, high = self._interval(atom)
            self.budget.spend(20 if type(low) is type(high) is int else 150)
            lows.append(weight * (low if weight > 0 else high))
            highs.append(weight * (high if weight > 0 else low))
        self.budget.spend(40)
        if max(sum(lows), least) > min(sum(highs), most):
            raise EmptyError
        others = zip(_sums_of_others(lows, -inf), _sums_of_others(highs, inf), strict=True)
        for (atom, weight), low, high, (below, above) in zip(row.terms, lows, highs, others, strict=True):
            if least - above > low or most - below < high:
                ends = _over(least - above, weight), _over(most - below, weight)
                self._restrict(atom, loosened(*ends) if weight > 0 else loosened(*ends[::-1]))

    def _restrict(self, tree: Node, span: Interval) -> None:
        self.budget.spend(50 if type(span[0]) is type(span[1]) is int else 120)
        match tree.op, tree.args:
            case "name", _:
                self._restrict_name(tree.text, *span)
            case "+", args:
                self._fit(LinearRow(tuple((arg, 1) for arg in args), span))
            case "negative", [arg]:
                self._restrict(arg, _negative(span))
            case "inverse", [arg]:
                self._restrict(arg, _inverse(span))
            case "*", args if len(args) <= 6:
                self._restrict_factors(args, span)
            case "abs", [arg]:
                self._restrict_size(arg, span)
            case "^", [arg, Node("number", number=2)]:
                self._restrict_size(arg, _square_root(span))
            case "sqrt", [arg]:
                span = max(span[0], 0), max(span[1], 0)
                self._restrict(arg, _product(span, span))

    def _restrict_name(self, name: str, least: End, most: End) -> None:
        before = low, high = self.spans[name]
        if least > low:
            low = ceil(least) if name in self.whole else least
        if most < high:
            high = floor(most) if name in self.whole else most
        if low > high:
            raise EmptyError
        if (low, high) != before:
            self.spans[name] = low, high
            self.moved.add(name)

    def _restrict_factors(self, factors: tuple[Node, ...], span: Interval) -> None:
        spans = list(map(self._interval, factors))
        for place, factor in enumerate(factors):
            self.budget.spend(40 * len(factors))
            others = reduce(_product, spans[:place] + spans[place + 1 :])
            may_both_be_zero = others[0] <= 0 <= others[1] and span[0] <= 0 <= span[1]
            if factor.op != "number" and not may_both_be_zero:
                self.budget.spend(200)
                self._restrict(factor, _product(span, _inverse(others)))

    def _restrict_size(self, tree: Node, size: Interval) -> None:
        (low, high), (least, most) = self._interval(tree), size
        self._restrict(tree, (least if low > -least else -most, -least if high < least else most))


def _is_row(tree: Node, wordy: Collection[str]) -> bool:
    if tree.op not in COMPARISONS or tree.op == "!=":
        return False
    sides = [each for side in tree.args for each in alternatives(side)]
    return not any(_may_be_a_word(side, wordy) for side in sides)


def _may_be_a_word(tree: Node, wordy: Collection[str]) -> bool:
    if tree.op in GRID_FUNCTIONS:
        return GRID_FUNCTIONS[tree.op].may_give_a_word
    return tree.op == "word" or (tree.op == "name" and tree.text in wordy)


def _sums_of_others(ends: Sequence[End], endless: float) -> list[End]:
    """Returns, for each end, the sum of all the others."""
    if not (count := ends.count(endless)):
        total = sum(ends)
        return [total - end for end in ends]
    finite = sum(end for end in ends if end != endless)
    return [finite if count == 1 and end == endless else endless for end in ends]


def _over(end: End, weight: int) -> End:
    if isinstance(end, float) or abs(weight) == 1:
        return end if weight > 0 else -end
    return Fraction(end, weight)
