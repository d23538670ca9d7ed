"""An expression that stands alone, as in `let` or a figure, has its names resolved, and is checked and computed."""

import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import TypeAlias

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, Where, excerpt, suggest
from jeux.proof import limits
from jeux.proof.arithmetic import Evaluator
from jeux.proof.expressions import Constant, Node, alternatives, literal, names, normal, numbers, parse, walk
from jeux.proof.grids import GRID_FUNCTIONS
from jeux.proof.irrationals import Irrational, Rational
from jeux.proof.limits import Budget, TooLargeError, UndecidedError, UndefinedError

Holdings: TypeAlias = frozenset[str | None]
"""Holdings are the words that something may hold, with None among them if it may hold a number."""

NUMBER: Holdings = frozenset({None})
_ANY_WORD = "\0"  # among holdings, it stands for whatever a grid function gives
_MOST_NAMED = 10  # nobody reads a longer list
_MOST_COMPARED = 100  # looking for the nearest spelling is slow
_TOO_LARGE = 10**limits.RESULT_DIGITS


def calculate(text: str, constants: Mapping[str, Constant]) -> Constant:
    """Returns the exact value of an expression. Raises FaultError unless it is rational or a word."""
    return constant(text, Scope(normal_constants(constants)), Budget())


def names_in(text: str) -> frozenset[str]:
    return names(parse(text))


def numbers_in(text: str) -> frozenset[Fraction]:
    """Returns the numbers as they are written, without their signs: `-3/4` mentions 3 and 4."""
    return numbers(parse(text))


@dataclass(frozen=True)
class Scope:
    """A scope says what the names of an expression stand for, and checks that words are not used as numbers."""

    constants: Mapping[str, Constant]
    variables: Mapping[str, Holdings] = field(default_factory=dict)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for held in self.variables.values() for word in held if word is not None) - {_ANY_WORD}

    def faults(self, tree: Node) -> list[Fault]:
        """Returns the names that are not defined or, if there is none, the words that are out of place."""
        unknown = sorted(name for name in names(tree) if not self.knows(name))[:_MOST_NAMED]
        faults = map(self._unknown, unknown) if unknown else self._misplaced_words(tree)
        return list(dict.fromkeys(islice(faults, _MOST_NAMED)))

    def number_faults(self, tree: Node) -> Iterator[Fault]:
        """Yields the faults of an expression that has to be a number or a condition."""
        for alternative in alternatives(tree):
            if None not in self.holdings(alternative):
                cause = msg(
                    "“{name}” is a word, and is used as a number.", name=excerpt(alternative.text or alternative.op)
                )
                yield Fault(cause, msg("Words can only be compared with =, != or distinct, or chosen by if."))

    def knows(self, name: str) -> bool:
        return name in self.variables or name in self.constants

    def holdings(self, tree: Node) -> Holdings:
        """Returns what the value of the expression may be."""
        if tree.op == "if":
            return frozenset().union(*map(self.holdings, alternatives(tree)))
        if self._is_variable(tree):
            return self.variables[tree.text]
        if tree.op == "name" and isinstance(value := self.constants.get(tree.text), str):
            return frozenset({value})
        if (function := GRID_FUNCTIONS.get(tree.op)) and function.may_give_a_word:
            return frozenset({_ANY_WORD}).union(NUMBER if function.may_give_a_number else ())
        return frozenset({tree.text}) if tree.op == "word" else NUMBER

    def filled(self, tree: Node) -> Node:
        """Returns the tree with each constant replaced by its value."""
        if tree.op == "name" and tree.text not in self.variables and tree.text in self.constants:
            return literal(self.constants[tree.text])
        return tree._replace(args=tuple(map(self.filled, tree.args))) if tree.args else tree

    def _unknown(self, name: str) -> Fault:
        cause = msg("The name “{name}” is not defined.", name=excerpt(name))
        if name in self.words:
            return Fault(cause, msg('To mean the word, put it in double quotes: "{word}".', word=name))
        otherwise = msg(
            "Define it first. To mean a word, put it in double quotes; a word that stands alone needs"
            " single quotes around those: '\"{word}\"'.",
            word=excerpt(name),
        )
        return Fault(cause, suggest(name, [*self.variables, *self.constants][:_MOST_COMPARED], otherwise))

    def _misplaced_words(self, tree: Node) -> Iterator[Fault]:
        for node in walk(tree):
            if node.op in ("=", "!="):
                yield from self._mismatches(*node.args)
            elif node.op != "distinct" and node.op not in GRID_FUNCTIONS:
                for arg in node.args[:1] if node.op == "if" else node.args:
                    yield from self.number_faults(arg)

    def _mismatches(self, left: Node, right: Node) -> Iterator[Fault]:
        """Yields a fault for a comparison that can only be a typo."""
        for one, other in ((left, right), (right, left)):
            held = self.holdings(other)
            if held == NUMBER and None not in self.holdings(one):
                yield from self.number_faults(one)
            elif one.op == "word" and one.text not in self.words and self._is_variable(other) and _ANY_WORD not in held:
                yield _never_held(other.text, one.text, sorted(word for word in held if word is not None))

    def _is_variable(self, tree: Node) -> bool:
        return tree.op == "name" and tree.text in self.variables


def normal_constants(constants: Mapping[str, Constant]) -> dict[str, Constant]:
    """Returns the constants with their names and words encoded as the parser encodes them."""
    return {
        unicodedata.normalize("NFC", name): normal(value) if isinstance(value, str) else value
        for name, value in constants.items()
    }


def constant(text: str, scope: Scope, budget: Budget) -> Constant:
    """Does what `calculate` does, within a scope and a budget that several expressions share."""
    tree = parse(text)
    if faults := scope.faults(tree):
        raise FaultError(*faults)
    try:
        with reported(()):
            value = Evaluator((), budget).formula(scope.filled(tree))(())
            if not isinstance(value, Irrational):
                return value if isinstance(value, str) else printable(value)
    except UndecidedError as error:
        raise FaultError(Fault(error.reason, msg("Use a simpler expression."))) from None
    cause = msg("The value of “{text}” is irrational, so no fraction can write it.", text=excerpt(text))
    raise FaultError(Fault(cause, msg("Use its square, or round it with floor or ceil.")))


def printable(number: Rational) -> Fraction:
    """Returns the number, if it is short enough to leave the prover."""
    if abs(number.numerator) >= _TOO_LARGE or number.denominator >= _TOO_LARGE:
        raise TooLargeError(limits.RESULT_DIGITS)
    return Fraction(number)


@contextmanager
def reported(where: Where) -> Iterator[None]:
    """Turns an expression without a value into a fault at that place: outside `given`, it is the writer's mistake."""
    try:
        yield
    except (UndefinedError, TooLargeError) as error:
        raise fault_at(where, error) from None


def fault_at(where: Where, error: UndefinedError | TooLargeError) -> FaultError:
    """Returns the fault for an expression that has no value, or one that is too large."""
    if isinstance(error, TooLargeError):
        return FaultError(Fault(error.reason, msg("Use smaller numbers."), where))
    return FaultError(Fault(error.cause, msg("Correct it, or rule that case out with a condition."), where))


def _never_held(name: str, word: str, words: list[str]) -> Fault:
    cause = msg("“{name}” can never be the word “{word}”.", name=name, word=excerpt(word))
    listed = msg("Use one of its words: {words}.", words=tuple(words[:_MOST_NAMED]))
    return Fault(cause, suggest(word, words[:_MOST_COMPARED], listed))
