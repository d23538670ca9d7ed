"""The status of a proof says whether the value that it finds is the key."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from math import floor
from typing import TypeAlias

from jeux.core.messages import Message
from jeux.proof import limits
from jeux.proof.arithmetic import Evaluator, Value
from jeux.proof.calculation import printable, reported
from jeux.proof.confirmation import confirm
from jeux.proof.expressions import Constant, normal
from jeux.proof.goals import Finding, GoalEvaluator, GoalTally, GoalValue, Solution
from jeux.proof.irrationals import Irrational, Surd
from jeux.proof.limits import Budget, UndecidedError
from jeux.proof.moves import MoveSearch
from jeux.proof.search import Search
from jeux.proof.statement import Moves, Proof, Unknowns

Key: TypeAlias = Constant | tuple[Constant, ...] | frozenset[Constant]


class Status(StrEnum):
    """A status says how a proof stands to its key. docs/proofs.md explains each one."""

    PROVED = "proved"
    UNPROVED = "unproved"
    WRONG = "wrong"
    AMBIGUOUS = "ambiguous"
    IMPOSSIBLE = "impossible"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Conclusion:
    """A conclusion is the status of a proof, with what there is to show for it."""

    status: Status
    values: tuple[Key, ...] = ()
    """A proved or wrong key comes with the value found, and an ambiguous one with two of them."""
    reason: Message | None = None
    """The reason says why a proof is undecided."""


class IrrationalText(str):
    """A conclusion holds an irrational value, such as √2, as this text. It can be shown, and equals no key."""

    __slots__ = ()
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, IrrationalText) and str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other


def prove(proof: Proof, key: Key, *, wrap: int | None = None, within: Fraction = Fraction(0)) -> Conclusion:
    """Holds the key against the proof. `wrap` is 1440 for a time of day, and a number may be off by `within`.

    Raises FaultError when an expression outside `given` has no value.
    """
    return Prover(proof, wrap, Budget(limits.STEPS + limits.CONFIRMING_STEPS)).conclusion(key, within)


class Prover:
    """A prover solves one proof, once. All its work comes out of `budget`, which several provers may share."""

    def __init__(self, proof: Proof, wrap: int | None, budget: Budget) -> None:
        self.proof, self.wrap, self.budget = proof, wrap, budget
        self.steps = 0
        """The search took so many steps."""

    def conclusion(self, key: Key, within: Fraction = Fraction(0)) -> Conclusion:
        """Holds a key against what the proof finds."""
        try:
            answers = self.finding.answers
            with reported((self.proof.goal.kind,)):
                values = tuple(map(_as_key, answers))
                is_near = bool(within) and len(answers) == 1 and _is_near(answers[0], key, within)
        except UndecidedError as error:
            return Conclusion(Status.UNDECIDED, reason=error.reason)
        if len(values) != 1:
            return Conclusion(Status.AMBIGUOUS if values else Status.IMPOSSIBLE, values)
        is_proved = is_near or _caseless(values[0]) == _caseless(key)
        return Conclusion(Status.PROVED if is_proved else Status.WRONG, values)

    def rounded(self, places: int) -> Fraction | None:
        """Returns the one value that the proof finds with so many decimals, or None if it is no number."""
        (value,) = self.finding.answers
        if isinstance(value, str | tuple | frozenset):
            return None
        return Fraction(floor(value * 10**places + Fraction(1, 2)), 10**places)

    @cached_property
    def finding(self) -> Finding:
        """Returns what the search finds, once SymPy has confirmed it."""
        with self.budget.share(limits.STEPS) as budget:
            search = search_for(self.proof, budget)
            finding = GoalTally(self.proof.goal, self.wrap, budget).finding(search.solutions())
        self.steps = budget.spent
        with self.budget.share(limits.CONFIRMING_STEPS) as budget:
            confirm(self.proof, finding, search if isinstance(search, MoveSearch) else None, self.wrap, budget)
        return finding


class _Calculation:
    """A proof with neither unknowns nor conditions has one solution."""

    def __init__(self, proof: Proof, budget: Budget) -> None:
        self.scorer = GoalEvaluator(proof.goal, Evaluator((), budget))

    def solutions(self) -> Iterator[Solution]:
        yield self.scorer.solution(())


def search_for(proof: Proof, budget: Budget) -> Search | MoveSearch | _Calculation:
    """Returns the search that suits this kind of proof."""
    if isinstance(proof.source, Moves):
        return MoveSearch(proof, proof.source, budget)
    return _Calculation(proof, budget) if proof.source == Unknowns() else Search(proof, proof.source, budget)


def _is_near(answer: GoalValue, key: Key, within: Fraction) -> bool:
    if isinstance(answer, str | tuple | frozenset) or not isinstance(key, Fraction):
        return False
    return answer >= key - within and answer <= key + within


def _as_key(answer: GoalValue) -> Key:
    if isinstance(answer, tuple):
        return tuple(map(_as_constant, answer))
    return frozenset(map(_as_constant, answer)) if isinstance(answer, frozenset) else _as_constant(answer)


def _as_constant(value: Value) -> Constant:
    if not isinstance(value, Irrational):
        return value if isinstance(value, str) else printable(value)
    parts = [part for term in value.terms for part in term] if isinstance(value, Surd) else [floor(value)]
    for part in parts:
        printable(part)
    return IrrationalText(value)


def _caseless(key: Key) -> object:
    if isinstance(key, tuple | frozenset):
        items = list(map(_caseless, key))
        return items if isinstance(key, tuple) else set(items)
    if isinstance(key, str) and not isinstance(key, IrrationalText):
        return plain_word(key)
    return key


def plain_word(word: str) -> str:
    """Returns a word as it is compared with a key: without its case, its spacing and the shape of its apostrophes."""
    return normal(word).casefold().replace("’", "'")
