"""The text of an expression is parsed into a tree. The precedence is Python's, but the text is never run.

Sums and products are flat, so a long one is not deep: `a - b` is +(a, negative(b)) and `a / b` is *(a, inverse(b)).
`a < b < c` is `a < b and b < c`.
"""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Fault, FaultError, excerpt, suggest
from jeux.proof import limits
from jeux.proof.grids import GRID_FUNCTIONS

Constant: TypeAlias = Fraction | str
"""A constant is a rational number or a word."""

COMPARISONS = {
    "=": frozenset({0}),
    "!=": frozenset({-1, 1}),
    "<": frozenset({-1}),
    "<=": frozenset({-1, 0}),
    ">": frozenset({1}),
    ">=": frozenset({0, 1}),
}
"""These are the signs of `left - right` that make each comparison true."""

_FUNCTIONS: dict[str, int | None] = {
    **dict.fromkeys(["abs", "floor", "ceil", "sqrt", "factorial", "digit_sum", "reverse", "is_prime"], 1),
    **dict.fromkeys(["min", "max", "gcd", "lcm", "distinct"]),
    "binomial": 2,
    "if": 3,
}
"""Each function takes so many values; None stands for two or more."""

_ARITIES = _FUNCTIONS | {name: len(function.takes) for name, function in GRID_FUNCTIONS.items()}
"""The names of the grid functions are not reserved: a riddle may call a number `area`."""

_RESERVED = frozenset({"and", "or", "not", "mod", *_FUNCTIONS})

_NAME = re.compile(r"[^\W\d⁰¹²³⁴⁵⁶⁷⁸⁹¼-¾⅐-⅞][^\W⁰¹²³⁴⁵⁶⁷⁸⁹¼-¾⅐-⅞]*")
_LEXEME = re.compile(
    rf"""(?P<number>[0-9]*\.[0-9]+|[0-9]+)
       | (?P<name>{_NAME.pattern})
       | (?P<word>"[^"]*"|“[^”]*”|«[^»]*»)
       | (?P<sign>[=!<>]=|[-+*/^=<>(),×÷−–≠≤≥])
       | (?P<stray>\S)""",
    re.VERBOSE,
)
_SPELLINGS = {"×": "*", "÷": "/", "−": "-", "–": "-", "≠": "!=", "≤": "<=", "≥": ">=", "==": "="}

_OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN, _POWER = range(1, 9)
_PRECEDENCE = {
    "or": _OR,
    "and": _AND,
    **dict.fromkeys(COMPARISONS, _COMPARISON),
    **dict.fromkeys(["+", "-"], _SUM),
    **dict.fromkeys(["*", "/", "mod"], _PRODUCT),
    "^": _POWER,
}


class Node(NamedTuple):
    """A node is an expression. Its `op` is "number", "word", "name", an operator or a function."""

    op: str
    args: tuple["Node", ...] = ()
    number: Fraction = Fraction(0)
    text: str = ""  # of a name or a word
    size: int = 1
    depth: int = 1


class _Lexeme(NamedTuple):
    """A lexeme is one number, name, word or sign of the text."""

    kind: str  # "number", "name", "word", "end", or the sign or reserved word itself
    text: str
    start: int


@lru_cache(maxsize=256)  # a riddle's expressions are read again for each check and each draw
def parse(text: str) -> Node:
    """Returns the tree of an expression. Raises FaultError if the text is not one."""
    if len(text) > limits.EXPRESSION_LENGTH:
        raise _too_long()
    return _Parser(normal(text)).whole()


def normal(text: str) -> str:
    """Returns the text with the same letters and spaces, however the keyboard encoded them or a grid was spaced."""
    return " ".join(unicodedata.normalize("NFC", text).replace("|", " | ").split())


def check_name(name: str) -> None:
    """Refuses a name that an expression could not mention."""
    name = unicodedata.normalize("NFC", name)
    if name in _RESERVED:
        raise FaultError(_reserved(name))
    if not _NAME.fullmatch(name):
        cause = msg("“{name}” cannot be a name.", name=excerpt(name))
        fix = msg("Start with a letter, then use only letters, digits and “_”, as in “âge_2”.")
        raise FaultError(Fault(cause, fix))


def branch(op: str, *args: Node) -> Node:
    """Returns the node that applies an operator or a function to these expressions."""
    return Node(op, args, size=1 + sum(arg.size for arg in args), depth=1 + max(arg.depth for arg in args))


def literal(value: Constant | int) -> Node:
    return Node("word", text=value) if isinstance(value, str) else Node("number", number=Fraction(value))


def variable(name: str) -> Node:
    return Node("name", text=name)


def walk(tree: Node) -> Iterator[Node]:
    """Yields every node, in reading order."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        yield node
        waiting.extend(reversed(node.args))


def names(tree: Node) -> frozenset[str]:
    return frozenset(node.text for node in walk(tree) if node.op == "name")


def numbers(tree: Node) -> frozenset[Fraction]:
    return frozenset(node.number for node in walk(tree) if node.op == "number")


def alternatives(tree: Node) -> list[Node]:
    """Returns the expressions among which `if` chooses the value."""
    return [*alternatives(tree.args[1]), *alternatives(tree.args[2])] if tree.op == "if" else [tree]


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.position, self.nesting = text, 0, 0
        self.lexemes = [*map(_lexeme, _LEXEME.finditer(text)), _Lexeme("end", "", len(text))]

    @property
    def ahead(self) -> _Lexeme:
        return self.lexemes[self.position]

    def take(self) -> _Lexeme:
        self.position += 1
        return self.lexemes[self.position - 1]

    def expect(self, kind: str) -> None:
        if self.ahead.kind != kind:
            raise FaultError(self.after_value())
        self.take()

    def whole(self) -> Node:
        tree = self.expression(_OR)
        self.expect("end")
        return tree

    def expression(self, weakest: int) -> Node:
        """Reads on while the operators bind at least as tightly as `weakest`."""
        self.nesting += 1
        if self.nesting > limits.NESTING:
            raise _too_deep()
        tree = self.operand(weakest)
        while (level := _PRECEDENCE.get(self.ahead.kind, 0)) >= weakest:
            rest = []
            while _PRECEDENCE.get(self.ahead.kind) == level:
                rest.append((self.take().kind, self.expression(_SIGN if level == _POWER else level + 1)))
            tree = _joined(level, tree, rest)
        self.nesting -= 1
        return _bounded(tree)

    def operand(self, weakest: int) -> Node:
        lexeme = self.take()
        match lexeme.kind:
            case "number":
                return _number(lexeme.text)
            case "word":
                return literal(lexeme.text[1:-1].strip())
            case "(":
                tree = self.expression(_OR)
                self.expect(")")
                return tree
            case "+" | "-":
                tree = branch("negative", self.expression(_SIGN))
                return tree if lexeme.kind == "-" else branch("negative", tree)
            case "not" if weakest <= _NOT:
                return branch("not", self.expression(_NOT))
            case kind if (kind == "name" or kind in _FUNCTIONS) and self.ahead.kind == "(":
                return self.call(lexeme.text)
            case "name":
                return variable(lexeme.text)
        raise FaultError(self.instead_of_value(lexeme))

    def call(self, function: str) -> Node:
        if function not in _ARITIES:
            fix = suggest(function, _ARITIES, msg("To multiply, write “*” before the bracket."))
            raise FaultError(Fault(msg("There is no function “{name}”.", name=excerpt(function)), fix))
        args: list[Node] = []
        while not args or self.ahead.kind == ",":
            self.take()
            args.append(self.expression(_OR))
        self.expect(")")
        _check_arity(function, len(args))
        return branch(function, *args)

    def instead_of_value(self, lexeme: _Lexeme) -> Fault:
        """Says why no value starts at this lexeme."""
        if not self.text:
            return Fault(msg("The expression is empty."), msg("Write a number, a name or a calculation."))
        if lexeme.kind == "not":
            return self.unexpected(lexeme, msg("Put “not” and its condition in brackets."))
        if lexeme.kind in _RESERVED:
            return _reserved(lexeme.text)
        if lexeme.kind == "end":
            cause = msg("“{text}” stops too early.", text=excerpt(self.text))
            return Fault(cause, msg("Finish it. Inside [ ] or braces, quote an expression that has a comma."))
        if self.text[: lexeme.start + 1].endswith("**"):
            return self.unexpected(lexeme, msg("Write a power with “^”, as in “2^3”."))
        return self.unexpected(lexeme, msg("Write a number, a name or an opening bracket there."))

    def after_value(self) -> Fault:
        """Says why the next lexeme cannot follow a value."""
        lexeme, before = self.ahead, self.lexemes[self.position - 1]
        if lexeme.kind == "end":
            cause = msg("A bracket is never closed in “{text}”.", text=excerpt(self.text))
            return Fault(cause, msg("Close it. Inside [ ] or braces, quote an expression that has a comma."))
        if lexeme.kind == "," and before.kind == self.lexemes[self.position + 1].kind == "number":
            cause = msg("“{text}” has a decimal comma.", text=excerpt(self.text))
            return Fault(cause, msg("In an expression, write decimals with a point, as in “1.5”."))
        if lexeme.kind in (")", ","):
            return self.unexpected(lexeme, msg("Remove it, or check the brackets."))
        if lexeme.kind == before.kind == "number":
            return self.unexpected(lexeme, msg("Write a number without spaces, as in “12500”."))
        if lexeme.text in ("et", "ou"):
            return self.unexpected(lexeme, msg("Join conditions with “and” or “or”."))
        return self.unexpected(lexeme, msg("Write an operator before it, as in “2 * x”."))

    def unexpected(self, lexeme: _Lexeme, fix: Message) -> Fault:
        found, text = excerpt(lexeme.text), excerpt(self.text)
        return Fault(msg("“{found}” is out of place in “{text}”.", found=found, text=text), fix)


def _joined(level: int, first: Node, rest: list[tuple[str, Node]]) -> Node:
    """Returns one tree for a run of operators of the same precedence."""
    operands = [first, *(tree for _, tree in rest)]
    if level == _COMPARISON:
        links = [branch(op, *pair) for (op, _), pair in zip(rest, pairwise(operands), strict=True)]
        return branch("and", *links) if len(links) > 1 else links[0]
    if level == _SUM:
        return branch("+", first, *(branch("negative", tree) if op == "-" else tree for op, tree in rest))
    return _product(first, rest) if level == _PRODUCT else branch(rest[0][0], *operands)


def _product(first: Node, rest: list[tuple[str, Node]]) -> Node:
    def so_far() -> Node:
        return branch("*", *factors) if len(factors) > 1 else factors[0]

    factors = [first]
    for op, tree in rest:
        if op == "mod":
            factors = [_bounded(branch("mod", so_far(), tree))]
        else:
            factors.append(branch("inverse", tree) if op == "/" else tree)
    return so_far()


def _number(text: str) -> Node:
    whole, _, decimals = text.partition(".")
    if len(whole + decimals) > limits.RESULT_DIGITS:
        cause = msg("A number is written with more than {limit} digits.", limit=limits.RESULT_DIGITS)
        raise FaultError(Fault(cause, msg("Use smaller numbers.")))
    return Node("number", number=Fraction(int(whole + decimals), 10 ** len(decimals)))


def _check_arity(function: str, given: int) -> None:
    wanted = _ARITIES[function]
    if wanted is None and given < 2:
        cause = msg("“{name}” takes two values or more.", name=function)
    elif wanted is not None and given != wanted:
        cause = plural("“{name}” takes {count} value.", "“{name}” takes {count} values.", wanted, name=function)
    else:
        return
    raise FaultError(Fault(cause, msg("Separate values with commas, and write decimals with a point.")))


def _bounded(tree: Node) -> Node:
    if tree.depth > limits.NESTING:
        raise _too_deep()
    if tree.size > 2 * limits.EXPRESSION_LENGTH:  # the middle of a chained comparison counts twice
        raise _too_long()
    return tree


def _too_long() -> FaultError:
    cause = msg("The expression is too long: the limit is {limit} characters.", limit=limits.EXPRESSION_LENGTH)
    return FaultError(Fault(cause, msg("Cut it into shorter expressions.")))


def _too_deep() -> FaultError:
    cause = msg("The expression nests more than {limit} brackets or operations.", limit=limits.NESTING)
    return FaultError(Fault(cause, msg("Cut it into shorter expressions.")))


def _lexeme(match: re.Match[str]) -> _Lexeme:
    kind, text = str(match.lastgroup), match[0]
    if kind == "stray":
        cause = msg("The sign “{sign}” cannot be read in “{text}”.", sign=text, text=excerpt(match.string))
        raise FaultError(Fault(cause, _instead_of(text)))
    if kind == "sign" or text in _RESERVED:
        kind = _SPELLINGS.get(text, text)
    return _Lexeme(kind, text, match.start())


def _instead_of(sign: str) -> Message:
    if sign in "\"“”«»'’":
        return msg('Put a word between two double quotes, as in "rouge".')
    if sign in "{}":
        return msg("In an expression, write a name without braces.")
    if sign == "%":
        return msg("Write “mod” for a remainder, and “20 / 100” for 20 %.")
    if sign in "²³√":
        return msg("Write “x^2” for a square, “x^3” for a cube and “sqrt(x)” for a square root.")
    if sign == "!":
        return msg("Write “factorial(n)” for a factorial, and “!=” for “is not equal to”.")
    if sign == ":":
        return msg("Write “/” to divide, and a time in minutes, as in “14 * 60 + 5”.")
    return msg("The signs are + - * / ^ mod = != < <= > >= and round brackets.")


def _reserved(word: str) -> Fault:
    cause = msg("“{name}” is a reserved word in expressions, so it cannot be a name.", name=word)
    return Fault(cause, msg("Choose another name, such as “{name}_1”.", name=word))
