"""An expression as a tree.

`op` is "number", "word", "name", an operator or a function. Sums and products are flat, so a long one is
not deep: `a - b` is +(a, negative(b)) and `a / b` is *(a, inverse(b)). `a < b < c` is `a < b and b < c`.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple, TypeAlias

Constant: TypeAlias = Fraction | str
"""A rational number or a word."""

COMPARISONS = {
    "=": frozenset({0}),
    "!=": frozenset({-1, 1}),
    "<": frozenset({-1}),
    "<=": frozenset({-1, 0}),
    ">": frozenset({1}),
    ">=": frozenset({0, 1}),
}
"""The signs of `left - right` that make each comparison true."""

FUNCTIONS: dict[str, int | None] = {
    **dict.fromkeys(["abs", "floor", "ceil", "sqrt", "factorial", "digit_sum", "reverse", "is_prime"], 1),
    **dict.fromkeys(["min", "max", "gcd", "lcm", "distinct"]),
    "binomial": 2,
    "if": 3,
}
"""How many values each function takes; None stands for two or more."""

RESERVED = frozenset({"and", "or", "not", "mod", *FUNCTIONS})


class Node(NamedTuple):
    op: str
    args: tuple["Node", ...] = ()
    number: Fraction = Fraction(0)
    text: str = ""  # of a name or a word
    size: int = 1
    depth: int = 1


def branch(op: str, *args: Node) -> Node:
    return Node(op, args, size=1 + sum(arg.size for arg in args), depth=1 + max(arg.depth for arg in args))


def literal(value: Constant | int) -> Node:
    return Node("word", text=value) if isinstance(value, str) else Node("number", number=Fraction(value))


def variable(name: str) -> Node:
    return Node("name", text=name)


def walk(tree: Node) -> Iterator[Node]:
    """Every node, in reading order."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        yield node
        waiting.extend(reversed(node.args))


def names(tree: Node) -> frozenset[str]:
    return frozenset(node.text for node in walk(tree) if node.op == "name")


def numbers(tree: Node) -> frozenset[Fraction]:
    return frozenset(node.number for node in walk(tree) if node.op == "number")


def outcomes(tree: Node) -> list[Node]:
    """The expressions among which `if` chooses the value."""
    return [*outcomes(tree.args[1]), *outcomes(tree.args[2])] if tree.op == "if" else [tree]
