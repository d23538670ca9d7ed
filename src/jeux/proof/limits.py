"""These limits say how far the prover goes. Work is counted in steps, not time, so all computers give one status."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

from jeux.core.messages import Message, msg

# What may be written.
EXPRESSION_LENGTH = 20_000  # characters
PROOF_LENGTH = 100_000  # characters, all expressions together
NESTING = 100  # brackets, or operations inside one another
VARIABLES = 100  # unknowns, or variables of `start`
FAULTS = 200  # after so many, the remaining expressions are not read
RANGE_DIGITS = 100  # each end of `a..b`

# What may be computed.
DIGITS = 10_000  # a numerator or a denominator on the way
RESULT_DIGITS = 1_000  # one that is written, or handed back
STEPS = 36_000_000  # a step is about one operation on small whole numbers

# What may be asked of SymPy, whose work cannot be interrupted.
CALL_STEPS = 5_000_000  # one product, quotient or root of numbers, or one division of polynomials
DEGREE = 24  # of a polynomial, or of a radical
TERMS = 200  # of a polynomial, or of a sum of square roots
COEFFICIENT_DIGITS = 300
ELIMINATIONS = 150  # one after another, in one real system
FLOOR_CASES = 200  # values that `floor`, `ceil` or `mod` of a real unknown may take
IRRATIONAL_DEGREE = 36  # of a number that only its minimal polynomial tells from a fraction
PRECISION = 2**16  # binary places used to tell two sums of square roots apart
DECIMALS = 5_000  # digits that SymPy computes of other radicals
ROOT_DECIMALS = 150  # the same, for a root that no formula gives

# How much the second opinion goes over.
CONFIRMING_STEPS = 10_000_000
CONFIRMED_SOLUTIONS = 1_000
CONFIRMED_MOVES = 100
SAMPLING_STEPS = 15_000  # to look for a solution or a move that the search missed


class UndefinedError(Exception):
    """An expression has no value: it divides by zero, or leaves the domain of a function."""

    def __init__(self, cause: Message) -> None:
        self.cause = cause


class UndecidedError(Exception):
    """The prover gives up."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class TooLargeError(UndecidedError):
    """A number has too many digits."""

    def __init__(self, digits: int = DIGITS) -> None:
        super().__init__(msg("A number grows past {limit} digits.", limit=digits))


class TooIntricateError(UndecidedError):
    """The algebra is more than SymPy may be asked to do."""

    def __init__(self) -> None:
        super().__init__(msg("The equations or the roots are too intricate for SymPy to settle exactly."))


class Budget:
    """A budget holds the steps that a piece of work has left."""

    __slots__ = ("left", "steps")

    def __init__(self, steps: int = STEPS) -> None:
        self.steps = self.left = steps

    def spend(self, steps: int) -> None:
        """Takes steps from the budget, and raises UndecidedError if it has too few."""
        self.left -= steps
        if self.left < 0:
            raise UndecidedError(msg("The prover used up its {limit} steps.", limit=self.steps))

    @property
    def spent(self) -> int:
        return self.steps - self.left

    def leave_at_most(self, steps: int) -> None:
        withdrawn = max(self.left - steps, 0)
        self.steps -= withdrawn
        self.left -= withdrawn

    @contextmanager
    def share(self, steps: int) -> Iterator["Budget"]:
        """Lends a budget to one part of the work. What that part spends is taken from this one, even past its end."""
        part = Budget(min(steps, max(self.left, 0)))
        try:
            yield part
        finally:
            self.left -= part.spent


def bits(value: int | Fraction) -> int:
    """Returns the length of the numerator or of the denominator, whichever is longer: what a number costs."""
    return max(value.numerator.bit_length(), value.denominator.bit_length())
