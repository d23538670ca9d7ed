"""What a riddle prints and accepts must agree with its key, for the base numbers and for each draw.

A proof ties the key to the named numbers. It cannot see a text that leaves one of them out, a spelling that stays
right when the key changes, or a mistake in the explanation.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from jeux.core import french
from jeux.core.keys import LETTERS, Kind
from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError, excerpt
from jeux.proof import Key, Status, calculate, names_in, prove
from jeux.riddles.bank import Riddle
from jeux.riddles.draws import proof_with, valid_draws
from jeux.riddles.entries import read_riddle
from jeux.riddles.equalities import doubtful_comma, false_equalities
from jeux.riddles.named_numbers import GAP, NamedNumbers, as_list, conditions_without_key, draw_let
from jeux.riddles.proving import key_of, wrap_of
from jeux.riddles.shown import named_letters, read_shown

_DRAWS_FOR_A_KEY = 12
_DRAWS_FOR_AN_EQUALITY = 2
_CANDIDATES_READ = 12
_CANDIDATES_TRIED = 60
_TWINS_PROVED = 4

_Let = Mapping[str, str]


def equality_faults(riddle: Riddle) -> list[Fault]:
    """Returns a fault for each false equality of the hint and the explanation."""
    question = f"{riddle.text}\n{riddle.figure.description if riddle.figure else ''}"
    return [
        Fault(msg("“{equality}” is false.", equality=excerpt(written)), _fix_of(written, text), (key,))
        for key, text in (("hint", riddle.hint), ("explanation", riddle.explanation))
        for written in false_equalities(text, question)
    ]


def _fix_of(equality: str, text: str) -> Message:
    if number := doubtful_comma(text, equality):
        return msg(
            "The comma of “{number}” may be decimal, or may part two calculations, and neither reading is true. "
            "Correct it, and put a space after a comma that parts them.",
            number=excerpt(number),
        )
    return msg("Correct it. Each side of an = must have the same value, so start a new calculation for each step.")


def hint_warnings(riddle: Riddle) -> list[Fault]:
    """Returns a warning if the hint states the key, and the riddle itself does not."""
    answer = riddle.answer
    key = answer.choices[LETTERS.index(answer.written)] if answer.choices else answer.written
    stated = re.compile(rf"(?<![\w/])(?<!\d[,\xa0]){re.escape(key)}(?![\w/]|[,\xa0]\d)", re.IGNORECASE)
    shown = riddle.figure.description if riddle.figure and not answer.choices else ""
    if not (key and answer.items and stated.search(riddle.hint)) or stated.search(f"{riddle.text}\n{shown}"):
        return []
    cause = msg("The hint gives the key away: {key}.", key=excerpt(key))
    return [Fault(cause, msg("Point to the idea, and leave the result to the pupil."), ("hint",))]


def faults_of_draw(base: Riddle, drawn: Riddle) -> list[Fault]:
    """Returns what is wrong with one draw of a riddle whose base is sound."""
    return list(_Variation(base, base.recipe).faults_of(drawn)) if base.recipe else []


def without_stale_texts(base: Riddle, drawn: Riddle) -> Riddle:
    """Returns a draw less any hint or explanation that spells out the base's key, if the draw has another."""
    if not base.recipe or drawn.answer.written == base.answer.written:
        return drawn
    stale = {*named_letters(base.recipe), *(fault.where[0] for fault in _Variation(base, base.recipe).fixed_keys())}
    hint, explanation = ("" if key in stale else getattr(drawn, key) for key in ("hint", "explanation"))
    return replace(drawn, hint=hint, explanation=explanation)


def try_draws(riddle: Riddle) -> tuple[list[Fault], list[Fault]]:
    """Returns the faults, then the warnings, that a few draws bring out. A riddle that raises no doubt is not drawn."""
    leaks = hint_warnings(riddle)
    if not (riddle.recipe and riddle.recipe["vary"] and riddle.proof):
        return [], [*leaks, *_fixed_letters(riddle)]
    variation, warnings = _Variation(riddle, riddle.recipe), []
    for drawn in islice(valid_draws(riddle, f"check {riddle.number}"), variation.draws_needed):
        if faults := list(variation.faults_of(drawn)):
            return faults, []
        if variation.has_another_key(drawn):
            warnings = list(variation.fixed_keys())
    return list(islice(variation.twins(), 1)), [*leaks, *_fixed_letters(riddle), *warnings]


def _fixed_letters(riddle: Riddle) -> Iterator[Fault]:
    """Yields a warning for each text that names a choice by its letter, which keeps a batch from shuffling them."""
    for key, words in named_letters(riddle.recipe or {}).items():
        cause = msg("It says “{words}”, so a batch cannot shuffle the choices.", words=words)
        yield Fault(cause, msg("Write {gap} for the right letter, or describe the choice.", gap="{answer}"), (key,))


@dataclass
class _Variation:
    """A variation works out which of a riddle's varied names reach its proof, and which reach its card."""

    base: Riddle
    recipe: Mapping[str, Any]

    @cached_property
    def numbers(self) -> NamedNumbers:
        return NamedNumbers(self.recipe["let"], self.base.answer)

    @cached_property
    def question(self) -> str:
        return f"{self.recipe.get('title', '')}\n{self.recipe['text']}"

    @cached_property
    def conditions(self) -> list[str]:
        return conditions_without_key(self.recipe)

    @cached_property
    def in_proof(self) -> frozenset[str]:
        in_key = _gaps(self.recipe["answer"]) if self.base.kind is Kind.EXPRESSION else ()
        return self.base.proof.names.union(in_key) if self.base.proof else frozenset()

    @cached_property
    def in_figure(self) -> set[str]:
        """Returns the names that the figure shows. Its description does not count, since it is not printed."""
        figure = {key: value for key, value in self.recipe.get("figure", {}).items() if key != "description"}
        card = {**self.recipe, "figure": figure if figure.get("kind") != "picture" else None}
        return set(read_shown(card, self.numbers, Path()).names)

    @cached_property
    def unprinted(self) -> list[str]:
        """Returns the varied names that the proof depends on, and that nothing on the card does."""
        names = self.varied_behind(self.in_proof) - self.varied_behind(_gaps(self.question))
        return sorted(names and names - self.varied_behind(self.in_figure))

    @cached_property
    def fixed_spellings(self) -> list[tuple[int, str]]:
        """Returns the spellings of `accept` that do not follow the key, each with its rank."""
        followed = self.varied_behind(self.in_proof)
        return [
            (rank, spelling)
            for rank, spelling in enumerate(as_list(self.recipe.get("accept", ())))
            if not followed & self.varied_behind(gap["name"] for gap in GAP.finditer(spelling) if gap["one"] is None)
        ]

    @property
    def draws_needed(self) -> int:
        """Returns how many draws to check. Each costs a proof, so equalities are first read without the key."""
        texts = "\n\n".join(text for key in ("hint", "explanation") if "=" in (text := self.recipe.get(key, "")))
        if self.unprinted or self.fixed_spellings or (_gaps(texts) and self._can_be_false(texts)):
            return _DRAWS_FOR_A_KEY
        return _DRAWS_FOR_AN_EQUALITY if "answer" in _gaps(texts) or any(self.fixed_keys()) else 0

    def _some_numbers(self) -> Iterator[_Let]:
        """Yields the `let` of a few unproved draws that meet `keep`. A strict `keep` leaves few, and costs no more."""
        chance = Random(self.base.number)
        for _ in range(_CANDIDATES_TRIED):
            with suppress(FaultError):
                let, numbers = draw_let(self.recipe, lambda _: chance.getrandbits(64))
                if all(calculate(condition, numbers.values) for condition in self.conditions):
                    yield let

    def _can_be_false(self, text: str) -> bool:
        without_key = GAP.sub(lambda gap: "□" if gap["name"] == "answer" else gap[0], text)
        for let in islice(self._some_numbers(), _CANDIDATES_READ):
            with suppress(FaultError):
                if false_equalities(french.typeset_paragraphs(NamedNumbers(let).fill(without_key)), self.base.text):
                    return True
        return False

    def varied_behind(self, names: Iterable[str], *, short_of: Iterable[str] = ()) -> set[str]:
        """Returns the varied names that these are, or are calculated from. A varied name's own formula is unused."""
        found, ends = set(names), set(short_of)
        found |= self.in_proof if "answer" in found else set()
        for name, formula in reversed(list(self.numbers.formulas.items())):
            if name in found and name not in self.recipe["vary"] and name not in ends:
                found |= names_in(formula)
        return found.intersection(self.recipe["vary"]) - ends

    def has_another_key(self, drawn: Riddle) -> bool:
        return key_of(drawn) != key_of(self.base)

    def faults_of(self, drawn: Riddle) -> Iterator[Fault]:
        let = (drawn.recipe or self.recipe)["let"]
        for name in self._names_that_change_the_key(let):
            cause = msg("“{name}” varies and changes the key, but the text and the figure do not show it.", name=name)
            fix = msg("Write {gap} in the text in place of its value, or take it out of “vary”.", gap=f"{{{name}}}")
            yield Fault(cause, fix, ("vary", name))
        for rank, spelling in self.fixed_spellings if self.has_another_key(drawn) else ():
            cause = msg(
                "“accept” makes “{spelling}” right in every batch, but the key varies: it can be {key}.",
                spelling=excerpt(spelling),
                key=excerpt(drawn.answer.written),
            )
            yield Fault(cause, msg("Write it with {gap}, or remove it.", gap="{answer}"), ("accept", rank))
        for fault in equality_faults(drawn):
            cause = msg("With {numbers}: {cause}", numbers=self._listed(let), cause=fault.cause)
            fix = msg("Write each number that varies by its name, in braces, or rule this draw out with “keep”.")
            yield Fault(cause, fix, fault.where)

    def fixed_keys(self) -> Iterator[Fault]:
        """Yields a warning if the explanation gives the base's key in digits, and nothing in it varies."""
        text, key = french.typeset(self.recipe.get("explanation", "")), self.base.answer.written
        if key[-1:].isdecimal() and not _gaps(text) and re.search(rf"(?<![\w,/]){re.escape(key)}(?!\w|[,/]\d)", text):
            cause = msg("The explanation says {key}, but the key varies, so a batch leaves it out.", key=excerpt(key))
            yield Fault(cause, msg("Write {gap} in its place.", gap="{answer}"), ("explanation",))

    def twins(self) -> Iterator[Fault]:
        """Yields a fault for two draws that print alike and have different keys, as when only a total is shown."""
        shown = {gap["name"] for gap in GAP.finditer(self.question) if gap["one"] is None}
        if not self.varied_behind(self.in_proof, short_of=shown) or not (
            unseen := self.varied_behind(self.in_proof, short_of=shown | self.in_figure)
        ):
            return
        for first, second in islice(self._same_cards(), _TWINS_PROVED):
            keys = [self._key(first), self._key(second)]
            is_kept = partial(_meets, as_list(self.recipe.get("keep", ())))
            if None not in keys and keys[0] != keys[1] and all(map(is_kept, (first, second), keys)):
                cause = msg(
                    "Two draws print the same riddle, and have different keys: {first}, and {second}.",
                    first=self._listed(first),
                    second=self._listed(second),
                )
                fix = msg("Show in the text or the figure all that the key depends on.")
                yield Fault(cause, fix, ("vary", min(unseen)))

    def _same_cards(self) -> Iterator[tuple[_Let, _Let]]:
        """Yields pairs of draws that print alike, and give the proof different numbers."""
        seen: dict[object, tuple[_Let, object]] = {}
        for let in self._some_numbers():
            with suppress(FaultError):
                numbers = NamedNumbers(let, self.base.answer)
                values = numbers.values
                card = (numbers.fill(self.question), *(values.get(name) for name in sorted(self.in_figure)))
                given = [values[name] for name in sorted(self.in_proof)]
                earlier, given_earlier = seen.setdefault(card, (let, given))
                if given != given_earlier:
                    yield earlier, let

    def _names_that_change_the_key(self, let: _Let) -> list[str]:
        """Returns the unprinted names whose base value, which the pupil reads, gives another key."""
        written = self.recipe["let"]
        changed = [name for name in self.unprinted if let[name] != written[name]]
        as_read = {**let, **{name: written[name] for name in changed}}
        if not changed or self._follows_by_elimination(as_read) or (key := self._key(let)) == self._key(as_read):
            return []
        return [name for name in changed if self._key({**let, name: written[name]}) != key] or changed

    def _follows_by_elimination(self, as_read: _Let) -> bool:
        """Tells whether `keep` gave the base's value to another name: the fourth runner is the unnamed one."""
        return not _meets([each for each in self.conditions if re.search("distinct|!=|≠", each)], as_read)

    def _key(self, let: _Let) -> Key | None:
        with suppress(FaultError):
            if self.base.kind is Kind.EXPRESSION:
                return key_of(read_riddle({**self.recipe, "let": let}, self.base.source)[0])
            conclusion = prove(
                proof_with(self.base, self.recipe, let)[0], key_of(self.base), wrap=wrap_of(self.base.answer)
            )
            return conclusion.values[0] if conclusion.status in (Status.PROVED, Status.WRONG) else None
        return None

    def _listed(self, let: _Let) -> str:
        return excerpt(" ; ".join(f"{name} = {let[name]}" for name in let if name in self.recipe["vary"]), 120)


def _meets(conditions: Iterable[str], let: _Let, key: Key | None = None) -> bool:
    with suppress(FaultError):
        values = NamedNumbers(let).values | ({"answer": key} if isinstance(key, Fraction | str) else {})
        return all(calculate(condition, values) for condition in conditions)
    return False


def _gaps(text: str) -> set[str]:
    return {gap["name"] for gap in GAP.finditer(text)}
