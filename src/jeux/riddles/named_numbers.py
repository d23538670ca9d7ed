"""A riddle's numbers are named once, under `let`, and used by its texts, its figure and its proof.

`vary` gives the values that a batch may draw for them, and `keep` what must stay true of a draw.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import takewhile
from typing import Any

from jeux.core import french
from jeux.core.keys import Answer, AnswerItem, Kind, formula_of, read_number, read_time
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, excerpt, suggest
from jeux.proof import calculate, check_name, names_in, numbers_in

GAP = re.compile(r"\{(?P<name>[^\W\d]\w*)(?::(?P<format>\w+)|\|(?P<one>[^|{}]*)\|(?P<many>[^|{}]*))?\}")

_WHOLE_FORMATS: dict[str, Callable[[int], str]] = {
    "time": french.clock_time,
    "ordinal": lambda rank: "1er" if rank == 1 else f"{rank}e",
    "weekday": lambda day: french.WEEKDAYS[day % 7],
}
_NUMBER_FORMATS: dict[str, Callable[[Fraction], str]] = {
    "duration": french.duration,
    "fraction": lambda value: french.number(value, as_fraction=True),
    "number": french.number,
}
_WORD_FORMATS: dict[str, Callable[[str], str]] = {
    "de": french.with_de,
    "capital": lambda word: word[:1].upper() + word[1:],
}
_FORMATS = (*_WHOLE_FORMATS, *_NUMBER_FORMATS, *_WORD_FORMATS)

_RANGE = re.compile(r"(?P<first>.+?)\s*\.\.\s*(?P<last>.+?)(?:\s+step\s+(?P<step>.+))?")
Domain = str | Sequence[str]


class NamedNumbers:
    """Named numbers are the values of one `let`. Without any, and without choices, braces are ordinary text."""

    def __init__(self, definitions: Mapping[str, str], answer: Answer | None = None) -> None:
        self._answer = answer
        self._items: dict[str, AnswerItem] = {}
        self._formulas: dict[str, str] = {}
        for name, text in definitions.items():
            try:
                self.define(name, text)
            except FaultError as error:
                raise error.under(name) from None

    @property
    def values(self) -> dict[str, Fraction | str]:
        return {name: item.value for name, item in self._items.items()}

    @property
    def formulas(self) -> Mapping[str, str]:
        """Returns the expression of each name that is calculated."""
        return self._formulas

    @property
    def letters(self) -> frozenset[str]:
        """Returns the names that stand for any number in the proof: the letters of a key that is an expression."""
        is_an_expression = self._answer and self._answer.kind is Kind.EXPRESSION
        return formula_of(self._answer).letters | {"pi"} if self._answer and is_an_expression else frozenset()

    def fill(self, text: str) -> str:
        """Returns the text with each `{name}` replaced by its value, written in French."""
        has_gaps = self._items or (self._answer and self._answer.kind is Kind.CHOICE)
        return GAP.sub(self._write, text) if has_gaps else text

    def calculate(self, text: str) -> Fraction:
        """Returns the value of a figure's numeric field, which may or may not have braces around its names."""
        number = read_number(text)
        value = number.value if number else calculate(GAP.sub(r"\g<name>", text), self.values)
        if isinstance(value, str):
            cause = msg("“{text}” is a word, and a number is needed here.", text=excerpt(text))
            raise FaultError(Fault(cause, msg("Write a number, or the name of one.")))
        return value

    def require(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self._items:
                fix = suggest(name, self._items, msg("Define it under “let”."))
                raise FaultError(Fault(msg("{gap} names no number.", gap=excerpt(name)), fix, (name,)))

    def before(self, name: str) -> "NamedNumbers":
        """Returns the numbers that are defined above this one."""
        earlier = NamedNumbers({})
        earlier._items = dict(takewhile(lambda entry: entry[0] != name, self._items.items()))
        return earlier

    def with_ingredients(self, names: Iterable[str]) -> set[str]:
        """Returns these names, and all those that they are calculated from."""
        found = set(names)
        for name, formula in reversed(self._formulas.items()):
            if name in found:
                found |= names_in(formula)
        return found

    def numbers_behind(self, names: Iterable[str]) -> set[Fraction]:
        """Returns the values of these names, and every number that goes into them."""
        used = self.with_ingredients(names)
        values = {value for name, value in self.values.items() if name in used and not isinstance(value, str)}
        return values.union(*(numbers_in(formula) for name, formula in self._formulas.items() if name in used))

    def define(self, name: str, text: str) -> None:
        check_name(name)
        if name == "answer":
            raise FaultError(Fault(msg("“answer” is kept for the key."), msg("Choose another name.")))
        item = read_number(text) or read_time(text)
        if item is None:
            value = calculate(text, self.values)
            item = AnswerItem(value, value if isinstance(value, str) else french.number(value))
            self._formulas[name] = text
        self._items[name] = item

    def _write(self, gap: re.Match[str]) -> str:
        name, style = gap["name"], gap["format"]
        if name == "answer" and self._answer:
            items = self._answer.items
            item = items[0] if len(items) == 1 else AnswerItem(self._answer.written, self._answer.written)
        elif name in self._items:
            item = self._items[name]
        else:
            fix = suggest(name, [*self._items, "answer"], msg("Define it under “let”."))
            raise FaultError(Fault(msg("{gap} names no number.", gap=excerpt(gap[0])), fix))
        if style is not None and style not in _FORMATS:
            fix = suggest(style, _FORMATS, msg("Choose among: {choices}.", choices=_FORMATS))
            raise FaultError(Fault(msg("{gap} asks for an unknown format.", gap=excerpt(gap[0])), fix))
        if (written := _formatted(item, gap)) is None:
            cause = msg("{gap} cannot be written in that format.", gap=excerpt(gap[0]))
            raise FaultError(Fault(cause, msg("Remove the format, or change the value.")))
        after_a_digit = "/" in written and gap.string[: gap.start()][-1:].isdecimal()
        return french.NBSP + written if after_a_digit else written  # 2{part} is not 23/4


@dataclass
class NameCollector:
    """A collector stands in for a riddle's numbers while its figure is drawn, to learn which ones the figure uses."""

    numbers: NamedNumbers
    names: set[str] = field(default_factory=set)

    def fill(self, text: str) -> str:
        self.names |= {gap["name"] for gap in GAP.finditer(text)}
        return self.numbers.fill(text)

    def calculate(self, text: str) -> Fraction:
        with suppress(FaultError):  # a number such as 1,5 is no expression
            self.names |= names_in(GAP.sub(r"\g<name>", text))
        return self.numbers.calculate(text)


def _formatted(item: AnswerItem, gap: re.Match[str]) -> str | None:
    value, style = item.value, gap["format"]
    if gap["one"] is not None:
        return None if isinstance(value, str) else gap["one" if french.is_singular(value) else "many"]
    if style is None:
        return item.written
    if isinstance(value, str):
        return _WORD_FORMATS[style](item.written) if style in _WORD_FORMATS else None
    if style in _WHOLE_FORMATS and value.denominator == 1:
        return _WHOLE_FORMATS[style](int(value))
    return _NUMBER_FORMATS[style](value) if style in _NUMBER_FORMATS else None


def as_list(value: str | Sequence[str]) -> list[str]:
    """Reads a field that may hold one text or a list of them."""
    return [text for text in ([value] if isinstance(value, str) else value) if text]


def draw_let(recipe: Mapping[str, Any], lot_for: Callable[[str], int]) -> tuple[dict[str, str], NamedNumbers]:
    """Returns the riddle's `let` with a fresh value for each name that varies, and the numbers that this gives."""
    numbers, let = NamedNumbers({}), dict(recipe["let"])
    for name in let:
        if name in recipe["vary"]:
            let[name] = pick(recipe["vary"][name], numbers, lot_for(name))
        numbers.define(name, let[name])
    return let, numbers


def conditions_without_key(recipe: Mapping[str, Any]) -> list[str]:
    """Returns the conditions of `keep` that can be tested before the draw is proved."""
    return [each for each in as_list(recipe.get("keep", ())) if "answer" not in names_in(each)]


def pick(domain: Domain, earlier: NamedNumbers, lot: int) -> str:
    """Returns one value of the domain, as `let` would write it. `lot` is a large number drawn at random."""
    if not isinstance(domain, str) and domain:
        value = domain[lot % len(domain)]
        return value if read_number(value) or read_time(value) or value.startswith('"') else f'"{value}"'
    found = _RANGE.fullmatch(domain) if isinstance(domain, str) else None
    if not found:
        fix = msg("Write a range such as “3..9” or “100..500 step 50”, or a list of values.")
        raise FaultError(Fault(msg("“{text}” is not a domain.", text=excerpt(str(domain))), fix))
    first, last, step = (_bound(text, earlier) for text in (found["first"], found["last"], found["step"] or "1"))
    if step <= 0 or last < first:
        cause = msg("The range “{text}” holds no value.", text=excerpt(found[0]))
        raise FaultError(Fault(cause, msg("Put its smaller end first, with a step above 0.")))
    number = first + step * (lot % ((last - first) // step + 1))
    if read_time(found["first"]):
        return french.clock_time(int(number))
    places = len(written[1]) if (written := re.fullmatch(r"-?\d+[.,](\d+)", found["first"])) and number % 1 else 0
    return french.number(number, places=places, as_fraction="/" in found["first"] and bool(read_number(found["first"])))


def _bound(text: str, earlier: NamedNumbers) -> Fraction:
    time = read_time(text)
    return Fraction(time.value) if time else earlier.calculate(text)


def check_domains(domains: Mapping[str, Domain], numbers: NamedNumbers) -> None:
    numbers.require(domains)
    for name, domain in domains.items():
        try:
            pick(domain, numbers.before(name), 0)
        except FaultError as error:
            raise error.under(name) from None


def check_conditions(conditions: Sequence[str], numbers: NamedNumbers, kind: Kind) -> None:
    known = [*numbers.values, *([] if kind in (Kind.LIST, Kind.SET, Kind.EXPRESSION) else ["answer"])]
    for rank, condition in enumerate(conditions):
        try:
            unknown = sorted(names_in(condition) - set(known))
        except FaultError as error:
            raise error.under(rank) from None
        if unknown:
            fix = suggest(unknown[0], known, msg("Use the names of “let”, or “answer” if the key is one value."))
            raise FaultError(Fault(msg("The name “{name}” is not defined.", name=excerpt(unknown[0])), fix, (rank,)))
