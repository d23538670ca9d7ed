"""A riddle's `let`: numbers typed once, and used by its texts, its figure and its proof."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import takewhile

from jeux.core import french
from jeux.core.keys import Answer, Item, read_number, read_time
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


class NamedNumbers:
    """With no definitions, braces are ordinary text."""

    def __init__(self, definitions: Mapping[str, str], answer: Answer | None = None) -> None:
        self._answer = answer
        self._items: dict[str, Item] = {}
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
        """The expression of each name that is calculated."""
        return self._formulas

    def fill(self, text: str) -> str:
        return GAP.sub(self._write, text) if self._items else text

    def calculate(self, text: str) -> Fraction:
        """A figure's numeric field, with or without braces around the names."""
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
        """Those that are defined above this one."""
        earlier = NamedNumbers({})
        earlier._items = dict(takewhile(lambda entry: entry[0] != name, self._items.items()))
        return earlier

    def with_ingredients(self, names: Iterable[str]) -> set[str]:
        """These names, and all those that they are calculated from."""
        found = set(names)
        for name, formula in reversed(self._formulas.items()):
            if name in found:
                found |= names_in(formula)
        return found

    def numbers_behind(self, names: Iterable[str]) -> set[Fraction]:
        """The values of these names, and every number that goes into them."""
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
            item = Item(value, value if isinstance(value, str) else french.number(value))
            self._formulas[name] = text
        self._items[name] = item

    def _write(self, gap: re.Match[str]) -> str:
        name, style = gap["name"], gap["format"]
        if name == "answer" and self._answer:
            items = self._answer.items
            item = items[0] if len(items) == 1 else Item(self._answer.written, self._answer.written)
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


def _formatted(item: Item, gap: re.Match[str]) -> str | None:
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
