"""Batches: the same riddles with fresh numbers, each draw proved.

A draw depends only on the code and the riddle. Printed cards must always agree with a later `jeux mark`, so nothing
here may change which draw a code gives: `tests/bank/test_batches.py` pins some.
"""

import hashlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from typing import Any

from jeux import french
from jeux.answers import Answer, Kind
from jeux.bank.entries import read_riddle
from jeux.bank.loading import LoadedBank
from jeux.bank.model import Riddle
from jeux.bank.named_numbers import NamedNumbers
from jeux.bank.proving import hold
from jeux.bank.variation import as_list, pick
from jeux.files.cache import recall_object, remember_object
from jeux.files.settings import BATCH_CODE
from jeux.messages import msg
from jeux.problems import FaultError, InputError, Problem, excerpt
from jeux.proof import IrrationalText, Key, Status, calculate, names_in, read_proof

__all__ = ["batch_code", "in_batch"]

MAX_DRAWS = 3000
MAX_PROOFS = 40
_PROOFS_FOR_ANOTHER_KEY = 12


def batch_code(typed: str) -> str:
    """Case does not matter, since a code is copied from a card."""
    if not BATCH_CODE.fullmatch(typed.strip()):
        cause = msg("“{code}” cannot be a batch code.", code=excerpt(typed))
        raise InputError(
            Problem(cause, msg("Use up to 16 letters, digits and hyphens, with no accent, such as NOV-1."))
        )
    return typed.strip().upper()


def in_batch(loaded: LoadedBank, code: str | None, numbers: Collection[int] | None = None) -> LoadedBank:
    """The riddles with these `numbers`, or all, as that batch has them. One with no valid draw becomes a problem."""
    riddles = [riddle for riddle in loaded.bank.riddles if numbers is None or riddle.number in numbers]
    if not code:
        return replace(loaded, bank=replace(loaded.bank, riddles=tuple(riddles)))
    code = batch_code(code)
    edition = f"{loaded.edition} {code}"
    kept = recall_object(f"draws {edition}") or {}
    draws: dict[int, Riddle | Problem] = {r.number: kept.get(r.number) or draw(r, code) for r in riddles}
    if draws.keys() - kept.keys():
        remember_object(f"draws {edition}", kept | draws)
    bank = replace(loaded.bank, riddles=tuple(each for each in draws.values() if isinstance(each, Riddle)))
    problems = tuple(each for each in draws.values() if isinstance(each, Problem))
    return replace(loaded, bank=bank, problems=loaded.problems + problems, edition=edition)


def draw(riddle: Riddle, code: str) -> Riddle | Problem:
    """The first valid draw with another key than the base's or, if none comes soon, the first valid one."""
    if riddle.recipe is None:
        return replace(riddle, batch=code)
    if riddle.proof is None:
        cause = msg("It has “vary” but no proof, so a batch cannot know its key.")
        return riddle.problem(cause, msg("Add a “proof”, or remove “vary”."), ("vary",))
    first = None
    for proofs, let in enumerate(islice(_candidates(riddle.recipe, f"{code} {riddle.number}"), MAX_PROOFS), 1):
        drawn = _proved(riddle, riddle.recipe, let)
        first = first or drawn
        if drawn and _values(drawn.answer) != _values(riddle.answer):
            return replace(drawn, batch=code)
        if first and proofs >= _PROOFS_FOR_ANOTHER_KEY:
            break
    cause = msg("Batch {code} finds no numbers that meet “keep” and have one proved answer.", code=code)
    fix = msg("Widen “vary” or loosen “keep”. It is best to vary the solution, and calculate the data from it.")
    return replace(first, batch=code) if first else riddle.problem(cause, fix, ("vary",))


def _values(answer: Answer) -> object:
    values = [item.value for item in answer.items]
    return set(values) if answer.kind is Kind.SET else values


def _candidates(recipe: Mapping[str, Any], seed: str) -> Iterator[dict[str, str]]:
    """Each new `let` that meets the conditions which do not need the key."""
    conditions = [each for each in as_list(recipe.get("keep", ())) if "answer" not in names_in(each)]
    seen = set()
    for attempt in range(MAX_DRAWS):
        with suppress(FaultError):
            numbers, let = NamedNumbers({}), dict(recipe["let"])
            for name in let:
                if name in recipe["vary"]:
                    lot = int.from_bytes(hashlib.sha256(f"{seed} {attempt} {name}".encode()).digest())
                    let[name] = pick(recipe["vary"][name], numbers, lot)
                numbers.define(name, let[name])
            if (values := tuple(let.values())) not in seen:
                seen.add(values)
                if all(calculate(condition, numbers.values) for condition in conditions):
                    yield let


def _proved(base: Riddle, recipe: Mapping[str, Any], let: dict[str, str]) -> Riddle | None:
    """The riddle with these numbers and the key that its proof finds, if it has one that meets `keep`."""
    try:
        values = NamedNumbers(let).values
        verdict = hold(base.answer, read_proof(recipe["proof"], values))
        if verdict.status not in (Status.PROVED, Status.WRONG):
            return None
        key = verdict.values[0]
        written = _written(key, base.answer)
        values |= {"answer": key} if isinstance(key, Fraction | str) else {}
        if written is None or not all(calculate(each, values) for each in as_list(recipe.get("keep", ()))):
            return None
        return read_riddle({**recipe, "let": let, "answer": written}, base.source)[0]
    except FaultError:
        return None


def _written(key: Key, like: Answer) -> Any:
    """As a bank would write it, in the manner of the base's key; None if that kind of key cannot hold it."""
    if isinstance(key, tuple | frozenset):
        items = key if isinstance(key, tuple) else sorted(key, key=lambda item: (isinstance(item, str), item))
        written = [_written(item, like) for item in items]
        return None if None in written else written
    if isinstance(key, str):
        return None if isinstance(key, IrrationalText) else key
    if like.kind in (Kind.TIME, Kind.DURATION):
        return f"{key // 60}:{int(key % 60):02}" if key.denominator == 1 and key >= 0 else None
    places = len(like.written.partition(",")[2]) if like.kind is Kind.NUMBER and like.written.endswith("0") else 0
    return french.number(key, places=places if key % 1 else 0, as_fraction="/" in like.written)
