"""Shrink the bounds of the unknowns without losing a solution.

Only what must hold is pushed down, and only through operators that need all their operands.
`or`, `not` and `if` are merely asked whether they can still be true.
"""

from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import reduce
from math import ceil, floor, inf

from jeux.proof import intervals
from jeux.proof.intervals import FALSE, End, Interval, bounds, loosened
from jeux.proof.limits import Budget
from jeux.proof.linear import Row, rows
from jeux.proof.tree import COMPARISONS, Node, names, outcomes

_ROUNDS = 12  # bounds may creep on for ever; splitting a range does better than waiting


class EmptyError(Exception):
    """No solution lies within these bounds."""


class Narrower:
    def __init__(
        self, conditions: Sequence[Node], whole: Collection[str], wordy: Collection[str], budget: Budget
    ) -> None:
        """`whole` and `wordy` name the unknowns that are whole numbers, and those that may be words."""
        self.whole, self.budget = whole, budget
        linear = [tree for tree in conditions if _is_row(tree, wordy)]
        self.stated, implied = rows(linear, whole, budget)
        self.rows = [(row, frozenset().union(*(names(atom) for atom, _ in row.terms))) for row in self.stated + implied]
        others = [tree for tree in conditions if tree.op != "!=" and not _is_row(tree, wordy)]
        self.others = [(tree, names(tree)) for tree in others if not names(tree) <= set(wordy)]
        self.spans: dict[str, Interval] = {}
        self.moved: set[str] = set()

    def narrow(self, spans: dict[str, Interval], changed: set[str]) -> set[str]:
        """Tighten `spans` in place, given the names whose span has just changed; return those it tightens."""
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
            if (mentioned & changed or mentioned & tightened) and self._bounds(tree) == FALSE:
                raise EmptyError
        return tightened

    def _bounds(self, tree: Node) -> Interval:
        return bounds(tree, self.spans, self.budget)

    def _fit(self, row: Row) -> None:
        """Each term has to make up what the others cannot."""
        least, most = row.span
        lows, highs = [], []
        for atom, weight in row.terms:
            low, high = self._bounds(atom)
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
                self._fit(Row(tuple((arg, 1) for arg in args), span))
            case "negative", [arg]:
                self._restrict(arg, intervals.negative(span))
            case "inverse", [arg]:
                self._restrict(arg, intervals.inverse(span))
            case "*", args if len(args) <= 6:
                self._restrict_factors(args, span)
            case "abs", [arg]:
                self._restrict_size(arg, span)
            case "^", [arg, Node("number", number=2)]:
                self._restrict_size(arg, intervals.square_root(span))
            case "sqrt", [arg]:
                span = max(span[0], 0), max(span[1], 0)
                self._restrict(arg, intervals.product(span, span))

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
        spans = list(map(self._bounds, factors))
        for place, factor in enumerate(factors):
            self.budget.spend(40 * len(factors))
            others = reduce(intervals.product, spans[:place] + spans[place + 1 :])
            may_both_be_zero = others[0] <= 0 <= others[1] and span[0] <= 0 <= span[1]
            if factor.op != "number" and not may_both_be_zero:
                self.budget.spend(200)
                self._restrict(factor, intervals.product(span, intervals.inverse(others)))

    def _restrict_size(self, tree: Node, size: Interval) -> None:
        (low, high), (least, most) = self._bounds(tree), size
        self._restrict(tree, (least if low > -least else -most, -least if high < least else most))


def _is_row(tree: Node, wordy: Collection[str]) -> bool:
    if tree.op not in COMPARISONS or tree.op == "!=":
        return False
    sides = [outcome for side in tree.args for outcome in outcomes(side)]
    return not any(side.op == "word" or (side.op == "name" and side.text in wordy) for side in sides)


def _sums_of_others(ends: Sequence[End], endless: float) -> list[End]:
    """For each end, the sum of all the others."""
    if not (count := ends.count(endless)):
        total = sum(ends)
        return [total - end for end in ends]
    finite = sum(end for end in ends if end != endless)
    return [finite if count == 1 and end == endless else endless for end in ends]


def _over(end: End, weight: int) -> End:
    if isinstance(end, float) or abs(weight) == 1:
        return end if weight > 0 else -end
    return Fraction(end, weight)
