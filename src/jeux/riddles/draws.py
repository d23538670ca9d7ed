"""A draw gives one riddle fresh numbers, and the key that its proof finds for them.

A draw depends only on the code and the riddle. Printed cards must always agree with a later `jeux mark`, so nothing
here may change which draw a code gives: `tests/riddles/test_batches.py` pins some. When the steps run out, the riddle
is refused, and never given a later draw.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from jeux.core import french
from jeux.core.formulas import is_reduced
from jeux.core.keys import Answer, Kind, formula_of
from jeux.core.messages import Message, msg
from jeux.core.problems import FaultError, Problem, excerpt
from jeux.proof import (
    Bounds,
    Budget,
    IrrationalText,
    Key,
    Proof,
    Prover,
    Status,
    UndecidedError,
    calculate,
    limits,
)
from jeux.riddles.bank import Riddle
from jeux.riddles.entries import read_riddle
from jeux.riddles.named_numbers import GAP, NamedNumbers, as_list, conditions_without_key, draw_let
from jeux.riddles.proving import conclusion_of, key_of, letter_of, proof_problems, status_problem, wrap_of
from jeux.riddles.shown import Shown, proof_of, read_shown, reads_what_is_shown, shuffled

MAX_DRAWS = 3000
MAX_PROOFS = 40
MAX_STEPS = 80_000_000
"""All the proofs that one riddle needs in one batch share these steps."""
SPARE_STEPS = 4_000_000
"""A riddle has only these left after a draw that ran out of steps, or after another's costly refusal."""
_PROOFS_FOR_ANOTHER_KEY = 12


class Draw(NamedTuple):
    """A draw's `result` is the riddle as the batch has it, or the reason why it has none.

    It is not `final` if the riddle had fewer steps because of another one: it may fare better alone.
    """

    result: Riddle | Problem
    warnings: tuple[Problem, ...] = ()
    final: bool = True


def draw_each(riddles: Iterable[Riddle], code: str) -> Iterator[Draw]:
    """Draws each riddle. Only one may be refused after long work, so a bank with many such is refused quickly too."""
    costly = None
    for riddle in riddles:
        budget = Budget(SPARE_STEPS if costly else MAX_STEPS)
        drawn = _draw(riddle, code, budget)
        if budget.left < 0 and costly:
            cause = msg(
                "Batch {code} left its proof undecided after {limit} steps, as riddle {other} had used up the rest.",
                code=code,
                limit=budget.steps,
                other=costly.number,
            )
            fix = msg("Correct riddle {other} first. This one may need smaller numbers too.", other=costly.number)
            drawn = Draw(riddle.problem(cause, fix, ("vary",)), final=False)
        elif isinstance(drawn.result, Problem) and budget.spent > SPARE_STEPS:
            costly = riddle
        yield drawn


def draw(riddle: Riddle, code: str) -> Riddle | Problem:
    """Returns the riddle as that batch has it, or the reason why it has no draw."""
    return _draw(riddle, code, Budget(MAX_STEPS)).result


def valid_draws(riddle: Riddle, seed: str) -> Iterator[Riddle]:
    """Yields each proved draw, for as long as a few steps last. There is none unless the base key is proved."""
    if riddle.recipe and riddle.recipe["vary"] and riddle.proof:
        drawing = _Drawing(riddle, shuffled(riddle.recipe, seed), riddle.proof, Budget(SPARE_STEPS))
        if not drawing.base_problem():
            yield from filter(None, drawing.attempts(seed))


def _draw(riddle: Riddle, code: str, budget: Budget) -> Draw:
    """Returns the first valid draw with another key than the base's or, if none comes soon, the first valid one."""
    if riddle.recipe is None:
        return Draw(replace(riddle, batch=code))
    seed = f"{code} {riddle.number}"
    recipe = shuffled(riddle.recipe, seed)
    if not recipe["vary"]:
        return Draw(replace(read_riddle(recipe, riddle.source)[0], batch=code, deck=riddle.deck))
    if riddle.proof is None:
        cause = msg("It has “vary” but no proof, so a batch cannot know its key.")
        return Draw(riddle.problem(cause, msg("Add a “proof”, or remove “vary”."), ("vary",)))
    drawing, chosen = _Drawing(riddle, recipe, riddle.proof, budget), None
    if problem := drawing.base_problem():
        return Draw(problem)
    for proofs, drawn in enumerate(drawing.attempts(seed), 1):
        if drawn and key_of(drawn) != key_of(riddle):
            chosen = drawn
            break
        if (chosen := chosen or drawn) and proofs >= _PROOFS_FOR_ANOTHER_KEY:
            break
    if chosen is None or budget.left < 0:
        return Draw(drawing.refusal(code))
    return Draw(replace(chosen, batch=code, deck=riddle.deck), drawing.warnings(code))


class _Drawing:
    """A drawing makes the attempts at one riddle, and remembers why they fail if the proof is to blame."""

    def __init__(self, riddle: Riddle, recipe: Mapping[str, Any], proof: Proof, budget: Budget) -> None:
        self.riddle, self.recipe, self.budget = riddle, recipe, budget
        self.base = Prover(proof, wrap_of(riddle.answer), budget)
        self.undecided: Message | None = None
        self.outgrown: Problem | None = None

    def base_problem(self) -> Problem | None:
        """Returns a problem unless the base key is proved, since nothing else ties the proof to the text."""
        try:
            if self.riddle.kind is Kind.EXPRESSION:
                conclusion = conclusion_of(self.riddle)
            else:
                conclusion = self.base.conclusion(key_of(self.riddle), self.riddle.answer.within)
        except FaultError as error:
            return proof_problems(self.riddle, error)[0]
        return None if conclusion.status is Status.PROVED else status_problem(self.riddle, conclusion)

    def attempts(self, seed: str) -> Iterator[Riddle | None]:
        """Yields each draw in turn, and None for one that is thrown away."""
        for let in islice(_candidates(self.recipe, seed), MAX_PROOFS):
            before = self.budget.spent
            try:
                drawn = self._proved(let)
            except FaultError:
                drawn = None
            except UndecidedError as error:
                drawn = None
                if self.budget.left >= 0 and not self.undecided:
                    numbers, reason = self._varied(let), error.reason
                    self.undecided = msg(
                        "With {numbers}, the proof is undecided. {reason}", numbers=numbers, reason=reason
                    )
            if self.budget.left < 0:
                return
            if not drawn and self.budget.spent - before >= limits.STEPS:
                self.budget.leave_at_most(SPARE_STEPS)  # only one draw may use up a whole proof's steps
            yield drawn

    def refusal(self, code: str) -> Problem:
        smaller = msg("Use smaller numbers in “vary”, narrow the ranges, or state the conditions more simply.")
        if self.budget.left < 0 and not (self.undecided or self.outgrown):
            cause = msg(
                "Batch {code} is undecided: its proofs used up {limit} steps.", code=code, limit=self.budget.steps
            )
            return self.riddle.problem(cause, smaller, ("vary",))
        if self.undecided and (self.budget.left < 0 or not self.outgrown):
            cause = msg("Batch {code} has no draw. {cause}", code=code, cause=self.undecided)
            return self.riddle.problem(cause, smaller, ("vary",))
        if self.outgrown:
            cause = msg("Batch {code} has no draw. {cause}", code=code, cause=self.outgrown.cause)
            return replace(self.outgrown, cause=cause)
        cause = msg("Batch {code} finds no numbers that meet “keep” and have one proved answer.", code=code)
        if self.riddle.kind is Kind.EXPRESSION:
            fix = msg("Write the numbers of the key by their names, as in {example}.", example="{a}x + {b}")
            return self.riddle.problem(cause, fix, ("answer",))
        fix = msg("Widen “vary” or loosen “keep”. It is best to vary the solution, and calculate the data from it.")
        return self.riddle.problem(cause, fix, ("vary",))

    def warnings(self, code: str) -> tuple[Problem, ...]:
        if not self.outgrown:
            return ()
        cause = msg("Batch {code} threw a draw away, and took another. {cause}", code=code, cause=self.outgrown.cause)
        return (replace(self.outgrown, cause=cause),)

    @cached_property
    def _bounds(self) -> Bounds:
        card = " ".join(str(self.recipe.get(key, "")) for key in ("text", "figure", "choices"))
        printed = (gap["name"] for gap in GAP.finditer(card))
        varied, numbers = set(self.recipe["vary"]), NamedNumbers(self.recipe["let"])
        varying = [name for name in numbers.values if varied & numbers.with_ingredients([name])]
        return Bounds(self.recipe["proof"], self.base, varied.union(printed), varying)

    def _proved(self, let: dict[str, str]) -> Riddle | None:
        """Returns the riddle with these numbers and the key that its proof finds, if it has one that meets `keep`."""
        if self.riddle.kind is Kind.EXPRESSION:
            return self._proved_expression(let)
        proof, shown = proof_with(self.riddle, self.recipe, let)
        prover = Prover(proof, self.base.wrap, self.budget)
        conclusion = prover.conclusion(key_of(self.riddle))
        if conclusion.reason:
            raise UndecidedError(conclusion.reason)
        if conclusion.status not in (Status.PROVED, Status.WRONG):
            return None
        key = conclusion.values[0] if (rounded := _rounded(prover, self.riddle.answer)) is None else rounded
        written = letter_of(key, shown.values) if shown.values else _written(key, self.riddle.answer)
        values = {**proof.constants, **({"answer": key} if isinstance(key, Fraction | str) else {})}
        if written is None or not all(calculate(each, values) for each in as_list(self.recipe.get("keep", ()))):
            return None
        drawn = read_riddle({**self.recipe, "let": let, "answer": written}, self.riddle.source)[0]
        return drawn if self._is_within_bounds(prover, let) else None

    def _proved_expression(self, let: dict[str, str]) -> Riddle | None:
        """Returns the riddle with these numbers in its key, unless that is unproved or leaves a 0x or a 4x/2."""
        drawn = read_riddle({**self.recipe, "let": let}, self.riddle.source)[0]
        is_tidy = is_reduced(formula_of(drawn.answer)) or not is_reduced(formula_of(self.riddle.answer))
        return drawn if is_tidy and conclusion_of(drawn).status is Status.PROVED else None

    def _is_within_bounds(self, prover: Prover, let: dict[str, str]) -> bool:
        try:
            bound = self._bounds.outgrown(prover)
        except UndecidedError as error:
            cause = msg(
                "With {numbers}, it is undecided whether the proof's bounds hide a solution. {reason}",
                numbers=self._varied(let),
                reason=error.reason,
            )
            fix = msg(
                "Use smaller numbers in “vary”, or list under “firm” the variables whose bounds the text implies."
            )
            if self.budget.left >= 0:
                self.outgrown = self.outgrown or self.riddle.problem(cause, fix, ("proof",))
            return False
        if bound and not self.outgrown:
            variables = tuple(sorted(bound.variables))
            cause = msg(
                "With {numbers}, the key depends on the bound {bound} on {names}, which the base key does not.",
                numbers=self._varied(let),
                bound=french.number(self._bounds.value(bound, prover.proof)),
                names=variables,
            )
            fix = msg(
                "Widen that bound, or narrow “vary”. If the text implies it, add “firm: [{names}]” to the proof.",
                names=", ".join(variables),
            )
            self.outgrown = self.riddle.problem(cause, fix, ("proof", *bound.where))
        return bound is None

    def _varied(self, let: Mapping[str, str]) -> str:
        return excerpt(", ".join(f"{name} = {let[name]}" for name in self.recipe["vary"]), 120)


def proof_with(riddle: Riddle, recipe: Mapping[str, Any], let: Mapping[str, str]) -> tuple[Proof, Shown]:
    """Returns the riddle's proof with these numbers, and what the riddle then shows, if the proof needs to know."""
    numbers, folder = NamedNumbers(let, riddle.answer), Path(riddle.source.file).parent
    shown = read_shown(recipe, numbers, folder) if reads_what_is_shown(recipe) else Shown()
    return proof_of(recipe, numbers, shown), shown


def _candidates(recipe: Mapping[str, Any], seed: str) -> Iterator[dict[str, str]]:
    """Yields each new `let` that meets the conditions which do not need the key."""
    conditions, seen = conditions_without_key(recipe), set()
    for attempt in range(MAX_DRAWS):
        with suppress(FaultError):
            let, numbers = draw_let(recipe, partial(_lot, seed, attempt))
            if (values := tuple(let.values())) not in seen:
                seen.add(values)
                if all(calculate(condition, numbers.values) for condition in conditions):
                    yield let


def _lot(seed: str, attempt: int, name: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{seed} {attempt} {name}".encode()).digest())


def _rounded(prover: Prover, like: Answer) -> Key | None:
    """Rounds a key that has a tolerance like the base's, and finely enough to be within half of it."""
    if not like.within or "/" in like.written:
        return None
    places = len(like.written.partition(",")[2])
    while like.within * 10**places < 1:
        places += 1
    return prover.rounded(places)


def _written(key: Key, like: Answer) -> Any:
    """Writes the key as a bank would, in the manner of the base's. Returns None if that kind cannot hold it."""
    if isinstance(key, tuple | frozenset):
        items = key if isinstance(key, tuple) else sorted(key, key=lambda item: (isinstance(item, str), item))
        written = [_written(item, like) for item in items]
        return None if None in written else written
    if isinstance(key, str):
        return None if isinstance(key, IrrationalText) else key
    if like.kind in (Kind.TIME, Kind.DURATION):
        return f"{key // 60}:{int(key % 60):02}" if key.denominator == 1 and key >= 0 else None
    places = len(like.written.partition(",")[2]) if like.kind is Kind.NUMBER and like.written.endswith("0") else 0
    return french.number(key, places=places if key % 1 else 0, as_fraction=like.lowest_terms or "/" in like.written)
