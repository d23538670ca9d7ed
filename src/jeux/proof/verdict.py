"""Whether a proof gives the key."""

from itertools import chain, islice, takewhile
from math import floor

from jeux.proof import limits
from jeux.proof.aim import Aim
from jeux.proof.arithmetic import Value
from jeux.proof.calculation import printable, reported
from jeux.proof.evaluator import Evaluator
from jeux.proof.goals import Answer, Outcome, Tally
from jeux.proof.irrational import Irrational, Surd
from jeux.proof.limits import Budget, UndecidedError
from jeux.proof.model import IrrationalText, Key, Moves, Proof, Solution, Status, Unknowns, Verdict
from jeux.proof.moves import Exploration
from jeux.proof.search import Search
from jeux.proof.tokens import normal
from jeux.proof.tree import Constant


def prove(proof: Proof, key: Key, *, wrap: int | None = None) -> Verdict:
    """`wrap` is 1440 for a time of day. Raises FaultError when an expression outside `given` has no value."""
    try:
        answers = _confirmed_outcome(proof, wrap).answers
        with reported((proof.goal.kind,)):
            values = tuple(map(_as_key, answers))
    except UndecidedError as error:
        return Verdict(Status.UNDECIDED, reason=error.reason)
    if len(values) != 1:
        return Verdict(Status.AMBIGUOUS if values else Status.IMPOSSIBLE, values)
    return Verdict(Status.PROVED if _caseless(values[0]) == _caseless(key) else Status.WRONG, values)


def _confirmed_outcome(proof: Proof, wrap: int | None) -> Outcome:
    budget, source = Budget(), proof.source
    tally = Tally(proof.goal, wrap, budget)
    if source == Unknowns():
        return tally.outcome([Aim(proof.goal, Evaluator((), budget)).solution(())])
    search = Exploration(proof, source, budget) if isinstance(source, Moves) else Search(proof, source, budget)
    outcome = tally.outcome(search.solutions())
    if outcome.witnesses:
        _confirm(proof, search, outcome.witnesses)
    return outcome


def _confirm(proof: Proof, search: Search | Exploration, witnesses: list[Solution]) -> None:
    """Always the first two; the others while less than a tenth of the steps for confirming are spent."""
    from jeux.proof.judge import Judge

    judge = Judge(proof, budget := Budget(limits.CONFIRMING_STEPS))

    def has_steps(_: object) -> bool:
        return budget.left > budget.steps * 9 // 10

    for witness in chain(witnesses[:2], takewhile(has_steps, witnesses[2:])):
        if isinstance(search, Exploration):
            trail = takewhile(has_steps, islice(search.trail(witness), limits.CONFIRMED_MOVES + 1))
            judge.confirm_trail(search.source, witness, trail)
        else:
            judge.confirm_given(search.source, witness)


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
