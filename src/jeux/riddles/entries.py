"""An entry of a bank is a riddle or a creature. It is read here, from data that has passed its schema."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeVar

from jeux.core import french
from jeux.core.keys import LETTERS, Answer, Kind, formula_of, in_lowest_terms, read_answer, read_number, with_tolerance
from jeux.core.markup import raw_markup
from jeux.core.messages import msg, plural
from jeux.core.problems import Fault, FaultError, Where, excerpt
from jeux.core.skills import Tokens
from jeux.proof import Proof
from jeux.riddles.bank import Creature, Riddle, Source
from jeux.riddles.named_numbers import GAP, NamedNumbers, as_list, check_conditions, check_domains
from jeux.riddles.shown import Shown, proof_of, read_shown, reads_what_is_shown
from jeux.riddles.topics import topic_key

MAX_REWARD = 6
MAX_SPACES = 12

_T = TypeVar("_T")
_TEXTS = ("text", "title", "hint", "explanation")

_DIGITS = r"[0-9]+(?:\s[0-9]{3}(?![0-9]))*(?:[.,][0-9]+)?"
_QUANTITY = re.compile(
    r"(?<![^\W\d])(?<![0-9])(?:"
    r"(?P<hours>[0-9]{1,2})\s?(?:h\b|h(?=[0-9])|:(?=[0-9]{2}))(?:\s?(?P<minutes>[0-5][0-9])(?![0-9]))?"
    rf"|(?P<amount>{_DIGITS})(?:/(?P<bottom>[1-9][0-9]*)|(?P<percent>\s?%))?)"
)


class _Fields:
    """The fields are read one after another, and the faults of each are kept, so that all are reported together."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = data
        self.faults: list[Fault] = []

    def read(self, key: str, reader: Callable[[Any], _T], default: Any = None) -> _T | None:
        value = self.data.get(key, default)
        try:
            return None if value is None else reader(value)
        except FaultError as error:
            self.faults += [fault.under(key) for fault in error.faults]
            return None


def read_riddle(data: Mapping[str, Any], source: Source) -> tuple[Riddle, list[Fault]]:
    """Returns the riddle and the warnings about it. Raises `FaultError` with all its faults at once."""
    fields = _Fields(data)
    kind, unit = Kind(data.get("kind", "number")), french.typeset(data.get("unit", ""))
    answer = _read_key(fields, kind, unit)
    reward = fields.read("reward", lambda counts: _tokens(counts, MAX_REWARD))
    stand_in = answer or read_answer(Kind.NUMBER, "0")
    numbers = fields.read("let", lambda definitions: NamedNumbers(definitions, stand_in), default={})
    if numbers is None:
        raise FaultError(*fields.faults)
    texts = {key: fields.read(key, lambda text: french.typeset_paragraphs(numbers.fill(text))) or "" for key in _TEXTS}
    fields.faults += _choice_faults(data, kind, answer)
    try:
        shown = read_shown(data, numbers, Path(source.file).parent)
    except FaultError as error:
        shown = Shown()
        fields.faults += error.faults
    fields.faults += _markup_faults(data, numbers)
    is_readable = (
        "proof" in data and (answer or kind is not Kind.EXPRESSION) and (shown.figure or not reads_what_is_shown(data))
    )
    proof = fields.read("proof", lambda _: proof_of(data, numbers, shown)) if is_readable else None
    ages = fields.read("ages", _ages)
    topics = fields.read("topics", lambda names: tuple(dict.fromkeys(map(topic_key, names))))
    picture = fields.read("picture", _one_emoji)
    accept = fields.read("accept", lambda spellings: tuple(map(numbers.fill, as_list(spellings))))
    fields.read("vary", lambda domains: check_domains(domains, numbers))
    fields.read("keep", lambda conditions: check_conditions(as_list(conditions), numbers, kind))
    if fields.faults or answer is None or reward is None:
        raise FaultError(*fields.faults)
    if kind is Kind.EXPRESSION:
        drawn = shown.figure.description if shown.figure else ""
        answer = replace(answer, question="\n".join((texts["title"], texts["text"], drawn)).strip())
    riddle = Riddle(
        number=int(data["number"]),
        level=int(data["level"]),
        answer=replace(answer, accept=accept or (), choices=shown.texts),
        reward=reward,
        source=source,
        picture=picture or "",
        strand=data.get("strand", ""),
        family=data.get("family", ""),
        ages=ages,
        difficulty=fields.read("difficulty", int),
        topics=topics or (),
        figure=shown.figure,
        choice_values=shown.values,
        proof=proof,
        recipe={"let": {}, "vary": {}, **data} if data.get("vary") or shown.values else None,
        text=texts["text"],
        title=texts["title"],
        hint=texts["hint"],
        explanation=texts["explanation"],
    )
    unused = _unused_numbers(data["text"], proof, numbers) if proof else []
    warnings = list(_other_numbers_accepted(riddle.answer))
    return riddle, [_unused_warning(unused), *warnings] if unused else warnings


def read_creature(data: Mapping[str, Any], source: Source) -> Creature:
    fields = _Fields(data)
    needs = fields.read("needs", lambda counts: _tokens(counts, MAX_SPACES))
    picture = fields.read("picture", _one_emoji)
    if fields.faults or needs is None:
        raise FaultError(*fields.faults)
    return Creature(
        number=int(data["number"]),
        name=french.typeset(data["name"]),
        points=int(data["points"]),
        needs=needs,
        source=source,
        picture=picture or Creature.picture,
        habitat=data.get("habitat", Creature.habitat),
        legend=french.typeset(data.get("legend", "")),
    )


def _read_key(fields: _Fields, kind: Kind, unit: str) -> Answer | None:
    """Reads the key, with the rule that it is marked by."""
    plain = fields.read(
        "answer",
        lambda key: (
            _read_expression(key, unit, fields.data) if kind is Kind.EXPRESSION else read_answer(kind, key, unit)
        ),
    )
    if plain is None:
        return None
    exact = fields.read("lowest_terms", lambda asked: in_lowest_terms(plain) if asked == "true" else plain) or plain
    return fields.read("within", lambda margin: with_tolerance(exact, margin)) or exact


def _read_expression(key: str | Sequence[str], unit: str, data: Mapping[str, Any]) -> Answer | None:
    """Reads the one kind of key that may have `{gaps}`. With 1 and −3, `{a}x + {b}` is x − 3."""
    try:
        numbers = NamedNumbers(data.get("let", {}))
    except FaultError:
        return None  # it is reported under “let”
    if isinstance(key, str) and GAP.search(key):
        key = GAP.sub(lambda gap: re.sub("(.+/.+)", r"(\1)", numbers.fill(gap[0])), key)
        key = re.sub(r"\+\s*−", "− ", re.sub(r"[-−]\s*−", "+ ", key))
        key = re.sub(r"(?<![0-9,./^√])1(?=[a-zA-Zπ(√])|\^1(?![0-9,.])", "", key).removeprefix("+ ")
    answer = read_answer(Kind.EXPRESSION, key, unit)
    if taken := sorted(formula_of(answer).letters & numbers.values.keys()):
        cause = msg("“{name}” is a letter of the key, and a name under “let”.", name=taken[0])
        raise FaultError(Fault(cause, msg("Write {gap} for its value, or choose another name.", gap=f"{{{taken[0]}}}")))
    return answer


def _markup_faults(data: Mapping[str, Any], numbers: NamedNumbers) -> Iterator[Fault]:
    """Yields a fault for each piece of LaTeX or Markdown, wherever the riddle would print it."""
    printed: list[tuple[Where, str]] = [((key,), data[key]) for key in (*_TEXTS, "unit") if key in data]
    printed += [(("answer",), text) for text in as_list(data["answer"]) if data.get("kind") in ("text", "list", "set")]
    printed += [found for key in ("figure", "choices") if key in data for found in _written_in(data[key], (key,))]
    for where, text in printed:
        with suppress(FaultError):  # a gap's own fault is reported with its text
            faults = raw_markup(text) and raw_markup(numbers.fill(text))  # 2^{n} may be a gap
            yield from (fault.under(*where) for fault in faults)


def _written_in(value: Any, where: Where) -> Iterator[tuple[Where, str]]:
    """Yields each text of a figure or of the choices that may be printed, with its place."""
    if isinstance(value, str):
        yield where, value
        return
    for step, each in value.items() if isinstance(value, Mapping) else enumerate(value or ()):
        if step not in ("file", "description", "value", "cells"):
            yield from _written_in(each, (*where, step))


def _other_numbers_accepted(answer: Answer) -> Iterator[Fault]:
    """Warns of an accepted number that is neither the key nor a rounding of it, and is likely left from an edit."""
    for spelling in answer.accept if answer.kind is Kind.NUMBER else ():
        key, accepted = Fraction(answer.items[0].value), read_number(spelling)
        if accepted and abs(Fraction(accepted.value) - key) > max(answer.within, abs(key) / 20 * (key.denominator > 1)):
            cause = msg("“accept” makes {number} right, though the key is {key}.", number=spelling, key=answer.written)
            yield Fault(cause, msg("Correct it, or remove it."), ("accept",))


def _choice_faults(data: Mapping[str, Any], kind: Kind, answer: Answer | None) -> Iterator[Fault]:
    letters = LETTERS[: len(data.get("choices", ()))]
    if kind is not Kind.CHOICE:
        if letters:
            yield Fault(msg("It has “choices”, and is of another kind."), msg("Add “kind: choice”."), ("choices",))
    elif not letters:
        yield Fault(msg("It is of the kind “choice”, and has none."), msg("List them under “choices”."), ("kind",))
    elif answer and answer.written not in letters:
        cause = msg("There is no choice {letter}.", letter=answer.written)
        yield Fault(cause, msg("Choose among: {choices}.", choices=letters), ("answer",))
    elif "accept" in data:
        cause = msg("A choice needs no “accept”: the marker takes its letter and its text.")
        yield Fault(cause, msg("Remove it."), ("accept",))


def _ages(written: Sequence[str]) -> tuple[int, int]:
    youngest, oldest = map(int, written)
    if youngest > oldest:
        raise FaultError(Fault(msg("The ages are the wrong way round."), msg("Write the youngest first: [8, 10].")))
    return youngest, oldest


def _tokens(counts: Mapping[str, str], most: int) -> Tokens:
    tokens = Tokens.of(counts)
    if not 1 <= tokens.total <= most:
        cause = msg("The tokens add up to {total}.", total=tokens.total)
        raise FaultError(Fault(cause, msg("Give from 1 to {most} in all.", most=most)))
    return tokens


def _one_emoji(picture: str) -> str:
    if [kind for kind, _ in french.split_runs(picture)] != ["emoji"]:
        cause = msg("The picture “{picture}” is not one emoji.", picture=excerpt(picture))
        raise FaultError(Fault(cause, msg("Paste one emoji, such as 🐉.")))
    return picture


def _unused_numbers(text: str, proof: Proof, numbers: NamedNumbers) -> list[str]:
    """Returns the numbers that the text gives and the proof ignores, the sign of a text edited without its proof.

    `text` still has its `{gaps}`, and the numbers are returned as it writes them.
    """
    known = {abs(number) for number in proof.numbers | numbers.numbers_behind(proof.names)}
    used = numbers.with_ingredients(proof.names)
    unused = [
        gap[0]
        for gap in GAP.finditer(text)
        if gap["one"] is None
        and isinstance(numbers.values.get(gap["name"]), Fraction)
        and not _follows_from(gap["name"], used, numbers)
    ]
    unused += [
        found[0] for found in _QUANTITY.finditer(text) if not any(reading <= known for reading in _readings(found))
    ]
    return list(dict.fromkeys(unused))


def _follows_from(name: str, used: set[str], numbers: NamedNumbers) -> bool:
    """Tells whether the proof uses this name, or every name that it is calculated from."""
    ingredients = numbers.with_ingredients([name]) - {name}
    roots = {other for other in ingredients if numbers.with_ingredients([other]) == {other}}
    return name in used or (bool(roots) and roots <= used)


def _readings(found: re.Match[str]) -> Iterator[set[Fraction]]:
    """Yields each way in which a proof might hold this quantity."""
    if found["hours"]:
        hours, minutes = Fraction(found["hours"]), Fraction(found["minutes"] or 0)
        yield from ({hours, minutes} - {Fraction(0)}, {60 * hours + minutes}, {hours + minutes / 60})
        return
    item = read_number(found["amount"])
    amount = Fraction(item.value) if item else Fraction(0)
    if found["bottom"]:
        bottom = Fraction(found["bottom"][:30])
        yield from ({amount, bottom} - {Fraction(1)}, {amount / bottom})
        return
    yield {amount}
    if found["percent"]:
        for share in (amount / 100, 1 + amount / 100, 1 - amount / 100):
            yield from ({share}, {100 * share})
    elif amount.denominator != 1:  # 2,50 écus counted in cents, 1,5 kg in grams
        yield from ({100 * amount}, {1000 * amount})


def _unused_warning(unused: list[str]) -> Fault:
    cause = plural(
        "The text gives the number {numbers}, which the proof does not use.",
        "The text gives the numbers {numbers}, which the proof does not use.",
        len(unused),
        numbers=excerpt("; ".join(unused)),
    )
    return Fault(cause, msg("Check that the proof says what the text says."), ("text",))
