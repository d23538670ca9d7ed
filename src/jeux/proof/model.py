"""A proof once it is read, and what comes of it. Its trees hold numbers in place of constants' names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from jeux.core.messages import Message
from jeux.proof.arithmetic import Value
from jeux.proof.irrational import Real
from jeux.proof.tree import Constant, Node

Key: TypeAlias = Constant | tuple[Constant, ...] | frozenset[Constant]
Domain: TypeAlias = range | tuple[Constant, ...] | Literal["real", "positive"]

COST = "cost"
"""In the goal of a proof by moves, the least total cost of reaching the state."""


@dataclass(frozen=True)
class Unknowns:
    domains: tuple[Domain, ...] = ()
    given: tuple[Node, ...] = ()


@dataclass(frozen=True)
class Move:
    condition: Node
    changes: tuple[tuple[str, Node], ...]
    cost: Node


@dataclass(frozen=True)
class Moves:
    start: tuple[Node, ...]
    moves: tuple[Move, ...]
    until: Node


@dataclass(frozen=True)
class Goal:
    kind: str  # "find", "all", "count", "minimum", "maximum" or "total"
    trees: tuple[Node, ...]
    is_list: bool

    @property
    def direction(self) -> int:
        """1 when less is better, -1 when more is, otherwise 0."""
        return {"minimum": 1, "maximum": -1}.get(self.kind, 0)


@dataclass(frozen=True)
class Proof:
    variables: tuple[str, ...]
    source: Unknowns | Moves
    goal: Goal
    names: frozenset[str]
    """The constants it uses."""
    numbers: frozenset[Fraction]
    """Every number written in it, without its sign."""
    constants: Mapping[str, Constant] = field(compare=False)
    calculations: tuple[tuple[str, Constant], ...]
    """Each expression that was computed while reading, with its value: constants, ends of ranges, items of lists."""


Reach: TypeAlias = "tuple[Real | None, Real | None]"
"""The ends of an open interval; None where it has no end."""


class Solution(NamedTuple):
    state: tuple[Value, ...]  # with the cost last, after moves
    values: tuple[Value, ...]  # of the goal's expressions
    reach: "Reach | None" = None  # set when it is a sample of infinitely many: the values that these take


class Status(StrEnum):
    PROVED = "proved"
    UNPROVED = "unproved"
    WRONG = "wrong"
    AMBIGUOUS = "ambiguous"
    IMPOSSIBLE = "impossible"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Conclusion:
    status: Status
    values: tuple[Key, ...] = ()
    """Proved or wrong: the value found. Ambiguous: two of them."""
    reason: Message | None = None
    """Why it is undecided."""


class IrrationalText(str):
    """An irrational value in a verdict, such as √2. It can be shown, and equals no key."""

    __slots__ = ()
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, IrrationalText) and str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other
