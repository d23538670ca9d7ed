"""Text to tree, with Python's precedence. The text is never run."""

from fractions import Fraction
from itertools import pairwise

from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Fault, FaultError, excerpt, suggest
from jeux.proof import limits
from jeux.proof.tokens import Token, normal, reserved, tokenize
from jeux.proof.tree import COMPARISONS, FUNCTIONS, RESERVED, Node, branch, literal, variable

_OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN, _POWER = range(1, 9)
_PRECEDENCE = {
    "or": _OR,
    "and": _AND,
    **dict.fromkeys(COMPARISONS, _COMPARISON),
    **dict.fromkeys(["+", "-"], _SUM),
    **dict.fromkeys(["*", "/", "mod"], _PRODUCT),
    "^": _POWER,
}


def parse(text: str) -> Node:
    if len(text) > limits.EXPRESSION_LENGTH:
        raise _too_long()
    return _Parser(normal(text)).whole()


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.tokens, self.position, self.nesting = text, tokenize(text), 0, 0

    @property
    def ahead(self) -> Token:
        return self.tokens[self.position]

    def take(self) -> Token:
        self.position += 1
        return self.tokens[self.position - 1]

    def expect(self, kind: str) -> None:
        if self.ahead.kind != kind:
            raise FaultError(self.after_value())
        self.take()

    def whole(self) -> Node:
        tree = self.expression(_OR)
        self.expect("end")
        return tree

    def expression(self, weakest: int) -> Node:
        """Read on while the operators bind at least as tightly as `weakest`."""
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
        token = self.take()
        match token.kind:
            case "number":
                return _number(token.text)
            case "word":
                return literal(token.text[1:-1].strip())
            case "(":
                tree = self.expression(_OR)
                self.expect(")")
                return tree
            case "+" | "-":
                tree = branch("negative", self.expression(_SIGN))
                return tree if token.kind == "-" else branch("negative", tree)
            case "not" if weakest <= _NOT:
                return branch("not", self.expression(_NOT))
            case kind if (kind == "name" or kind in FUNCTIONS) and self.ahead.kind == "(":
                return self.call(token.text)
            case "name":
                return variable(token.text)
        raise FaultError(self.instead_of_value(token))

    def call(self, function: str) -> Node:
        if function not in FUNCTIONS:
            fix = suggest(function, FUNCTIONS, msg("To multiply, write “*” before the bracket."))
            raise FaultError(Fault(msg("There is no function “{name}”.", name=excerpt(function)), fix))
        args: list[Node] = []
        while not args or self.ahead.kind == ",":
            self.take()
            args.append(self.expression(_OR))
        self.expect(")")
        _check_arity(function, len(args))
        return branch(function, *args)

    def instead_of_value(self, token: Token) -> Fault:
        """Why no value starts at this token."""
        if not self.text:
            return Fault(msg("The expression is empty."), msg("Write a number, a name or a calculation."))
        if token.kind == "not":
            return self.unexpected(token, msg("Put “not” and its condition in brackets."))
        if token.kind in RESERVED:
            return reserved(token.text)
        if token.kind == "end":
            cause = msg("“{text}” stops too early.", text=excerpt(self.text))
            return Fault(cause, msg("Finish it. Inside [ ] or braces, quote an expression that has a comma."))
        if self.text[: token.start + 1].endswith("**"):
            return self.unexpected(token, msg("Write a power with “^”, as in “2^3”."))
        return self.unexpected(token, msg("Write a number, a name or an opening bracket there."))

    def after_value(self) -> Fault:
        """Why the next token cannot follow a value."""
        token, before = self.ahead, self.tokens[self.position - 1]
        if token.kind == "end":
            cause = msg("A bracket is never closed in “{text}”.", text=excerpt(self.text))
            return Fault(cause, msg("Close it. Inside [ ] or braces, quote an expression that has a comma."))
        if token.kind == "," and before.kind == self.tokens[self.position + 1].kind == "number":
            cause = msg("“{text}” has a decimal comma.", text=excerpt(self.text))
            return Fault(cause, msg("In an expression, write decimals with a point, as in “1.5”."))
        if token.kind in (")", ","):
            return self.unexpected(token, msg("Remove it, or check the brackets."))
        if token.kind == before.kind == "number":
            return self.unexpected(token, msg("Write a number without spaces, as in “12500”."))
        if token.text in ("et", "ou"):
            return self.unexpected(token, msg("Join conditions with “and” or “or”."))
        return self.unexpected(token, msg("Write an operator before it, as in “2 * x”."))

    def unexpected(self, token: Token, fix: Message) -> Fault:
        found, text = excerpt(token.text), excerpt(self.text)
        return Fault(msg("“{found}” is out of place in “{text}”.", found=found, text=text), fix)


def _joined(level: int, first: Node, rest: list[tuple[str, Node]]) -> Node:
    """One tree for a run of operators of the same precedence."""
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
    wanted = FUNCTIONS[function]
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
