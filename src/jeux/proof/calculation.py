"""One expression on its own, as `let` and the figures write it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, Where, excerpt
from jeux.proof import limits
from jeux.proof.arithmetic import UndefinedError
from jeux.proof.evaluator import Evaluator
from jeux.proof.irrational import Irrational, Rational
from jeux.proof.limits import Budget, TooLargeError, UndecidedError
from jeux.proof.parser import parse
from jeux.proof.scope import Scope, normal_constants
from jeux.proof.tree import Constant, names, numbers

_TOO_LARGE = 10**limits.RESULT_DIGITS


def calculate(text: str, constants: Mapping[str, Constant]) -> Constant:
    """The exact value of an expression, which must be rational or a word."""
    return constant(text, Scope(normal_constants(constants)), Budget())


def names_in(text: str) -> frozenset[str]:
    return names(parse(text))


def numbers_in(text: str) -> frozenset[Fraction]:
    """As written, without their signs: `-3/4` mentions 3 and 4."""
    return numbers(parse(text))


def constant(text: str, scope: Scope, budget: Budget) -> Constant:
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
    """A number that is short enough to leave the prover."""
    if abs(number.numerator) >= _TOO_LARGE or number.denominator >= _TOO_LARGE:
        raise TooLargeError(limits.RESULT_DIGITS)
    return Fraction(number)


@contextmanager
def reported(where: Where) -> Iterator[None]:
    """Outside `given`, an expression without a value is the writer's mistake."""
    try:
        yield
    except (UndefinedError, TooLargeError) as error:
        raise fault_at(where, error) from None


def fault_at(where: Where, error: UndefinedError | TooLargeError) -> FaultError:
    if isinstance(error, TooLargeError):
        return FaultError(Fault(error.reason, msg("Use smaller numbers."), where))
    return FaultError(Fault(error.cause, msg("Correct it, or rule that case out with a condition."), where))
