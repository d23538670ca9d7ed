"""Whether a proof gives the key."""

from collections.abc import Iterator
from functools import cached_property
from math import floor

from jeux.proof import limits
from jeux.proof.aim import Aim
from jeux.proof.arithmetic import Value
from jeux.proof.calculation import printable, reported
from jeux.proof.evaluator import Evaluator
from jeux.proof.goals import Answer, Outcome, Tally
from jeux.proof.irrational import Irrational, Surd
from jeux.proof.limits import Budget, UndecidedError
from jeux.proof.model import Conclusion, IrrationalText, Key, Moves, Proof, Solution, Status, Unknowns
from jeux.proof.moves import Exploration
from jeux.proof.search import Search
from jeux.proof.tokens import normal
from jeux.proof.tree import Constant


def prove(proof: Proof, key: Key, *, wrap: int | None = None) -> Conclusion:
    """`wrap` is 1440 for a time of day. Raises FaultError when an expression outside `given` has no value."""
    return Prover(proof, wrap, Budget(limits.STEPS + limits.CONFIRMING_STEPS)).conclusion(key)


class Prover:
    """One proof, solved once. All its work comes out of `budget`, which several proofs may share."""

    def __init__(self, proof: Proof, wrap: int | None, budget: Budget) -> None:
        self.proof, self.wrap, self.budget = proof, wrap, budget
        self.steps = 0
        """What the search took."""

    def conclusion(self, key: Key) -> Conclusion:
        try:
            answers = self.outcome.answers
            with reported((self.proof.goal.kind,)):
                values = tuple(map(_as_key, answers))
        except UndecidedError as error:
            return Conclusion(Status.UNDECIDED, reason=error.reason)
        if len(values) != 1:
            return Conclusion(Status.AMBIGUOUS if values else Status.IMPOSSIBLE, values)
        return Conclusion(Status.PROVED if _caseless(values[0]) == _caseless(key) else Status.WRONG, values)

    verdict = conclusion

    @cached_property
    def outcome(self) -> Outcome:
        """What the search finds, once SymPy has confirmed it."""
        with self.budget.share(limits.STEPS) as budget:
            search = search_for(self.proof, budget)
            outcome = Tally(self.proof.goal, self.wrap, budget).outcome(search.solutions())
        self.steps = budget.spent
        from jeux.proof.confirmation import confirm

        with self.budget.share(limits.CONFIRMING_STEPS) as budget:
            confirm(self.proof, outcome, search if isinstance(search, Exploration) else None, self.wrap, budget)
        return outcome


class _Calculation:
    """A proof with neither unknowns nor conditions has one solution."""

    def __init__(self, proof: Proof, budget: Budget) -> None:
        self.aim = Aim(proof.goal, Evaluator((), budget))

    def solutions(self) -> Iterator[Solution]:
        yield self.aim.solution(())


def search_for(proof: Proof, budget: Budget) -> Search | Exploration | _Calculation:
    if isinstance(proof.source, Moves):
        return Exploration(proof, proof.source, budget)
    return _Calculation(proof, budget) if proof.source == Unknowns() else Search(proof, proof.source, budget)


def _as_key(answer: Answer) -> Key:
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
        return normal(key).casefold().replace("’", "'")
    return key
