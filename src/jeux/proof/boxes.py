"""The candidates that a search has yet to try.

*Options* are the values left to one unknown: a range, which is never listed, or a tuple, sorted if it holds
numbers only. A *box* has a span for every unknown, and options for each that is not real.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import TypeAlias, cast

from jeux.proof.arithmetic import Value, settled
from jeux.proof.conditions import Condition
from jeux.proof.intervals import EVERYTHING, Interval, loosened
from jeux.proof.irrational import Rational
from jeux.proof.limits import Budget
from jeux.proof.model import Domain
from jeux.proof.narrowing import EmptyError

Options: TypeAlias = range | tuple[Value, ...]


@dataclass
class Box:
    options: dict[int, Options]  # by place; a real unknown has none
    spans: dict[str, Interval]
    pending: list[Condition]  # not yet known to hold on every candidate

    def copy(self) -> "Box":
        return Box(dict(self.options), dict(self.spans), self.pending)

    def first_state(self) -> list[Value]:
        """Right for each unknown that has only one option."""
        return [self.options[place][0] if place in self.options else 0 for place in range(len(self.spans))]


def first_options(domain: range | tuple[Value, ...], budget: Budget) -> Options:
    if isinstance(domain, range):
        return domain
    values = [value if isinstance(value, str) else settled(value, budget) for value in domain]
    return tuple(values) if is_wordy(domain) else tuple(sorted(cast(list[Rational], values)))


def is_wordy(domain: Domain | Options) -> bool:
    return isinstance(domain, tuple) and any(isinstance(value, str) for value in domain)


def is_whole(domain: Domain) -> bool:
    if isinstance(domain, tuple):
        return all(not isinstance(value, str) and value.denominator == 1 for value in domain)
    return isinstance(domain, range)


def size(options: Options) -> int:
    """`len` fails on a huge range."""
    return options.stop - options.start if isinstance(options, range) else len(options)


def real_span(domain: Domain) -> Interval:
    return (0, inf) if domain == "positive" else EVERYTHING


def span_of(options: Options) -> Interval:
    numbers = cast(Sequence[Rational], options)
    return loosened(numbers[0], numbers[-1])


def within(options: Options, span: Interval) -> Options:
    low, high = span
    if isinstance(options, range):
        options = range(int(low), int(high) + 1)
    else:
        numbers = cast(Sequence[Rational], options)
        options = options[bisect_left(numbers, low) : bisect_right(numbers, high)]
    if not options:
        raise EmptyError
    return options


def halves(options: Options) -> tuple[Options, Options]:
    middle = size(options) // 2
    return options[:middle], options[middle:]
