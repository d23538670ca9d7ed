"""A riddle's key has a kind, an exact value, and a way of being written. This module reads it from a bank."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from jeux.core import formulas, french
from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError, excerpt

MINUTES_IN_A_DAY = 24 * 60
LETTERS = tuple("ABCDEF")  # of the choices
MAX_ANSWER_LENGTH = 500  # characters, as a pupil types it

_NUMBER = re.compile(
    r"(?P<sign>[-−–+]?) ?(?:"
    r"(?:(?P<units>[0-9]{1,30}) )?(?P<top>[0-9]{1,30}) ?/ ?(?P<bottom>0*[1-9][0-9]{0,30})"
    r"|(?=[.,]?[0-9])(?P<whole>[0-9]{1,3}(?: [0-9]{3}){1,20}|[0-9]{0,60})(?:[.,](?P<decimals>[0-9]{1,30}))?)"
)
_CLOCK = re.compile(r"([0-9]{1,4}) ?(?::(?=[0-9]{2})|h) ?([0-5][0-9])?(?: ?min)?|([0-9]{1,6}) ?min", re.I)


class Kind(StrEnum):
    """A riddle asks for one of these kinds of answer. The order of the items counts in a list, and not in a set."""

    NUMBER = "number"
    TIME = "time"
    DURATION = "duration"
    TEXT = "text"
    LIST = "list"
    SET = "set"
    CHOICE = "choice"
    EXPRESSION = "expression"


@dataclass(frozen=True)
class AnswerItem:
    """An item is a number, a word, or the minutes of a time or duration, with the French that prints it."""

    value: Fraction | str
    written: str


@dataclass(frozen=True)
class Answer:
    """A riddle expects this answer, which is its key.

    Only a list or a set has other than one item. `accept` holds other spellings, for the marker. The card shows `unit`,
    which gives nothing away. The answer key shows `unit_of_one`, if there is one, for less than 2.
    The key of a choice is a letter, and `choices` holds the text of each one, which is empty for a picture.
    A number may have to be in `lowest_terms`, or may be right `within` so much of the key, in the key's unit.
    An expression keeps its riddle's `question`, which tells the marker whether its form matters.
    """

    kind: Kind
    items: tuple[AnswerItem, ...]
    unit: str = ""
    accept: tuple[str, ...] = ()
    unit_of_one: str = ""
    choices: tuple[str, ...] = ()
    lowest_terms: bool = False
    within: Fraction = Fraction(0)
    question: str = ""

    def __hash__(self) -> int:
        return hash(self.items[0].written if self.items else "")  # the marker hashes often, and fractions are slow

    @property
    def written(self) -> str:
        """Returns the key without its unit. Semicolons separate the items where a comma could be misread."""
        if not self.items:
            return "aucun"
        plain = not any("," in item.written or french.NBSP in item.written for item in self.items)
        return (", " if plain else f"{french.NBSP}; ").join(item.written for item in self.items)

    @property
    def typed(self) -> str:
        """Returns the key as a pupil could type it."""
        return self.written.replace(french.NBSP, " ").replace("−", "-")

    @property
    def with_unit(self) -> str:
        """Returns the key and its unit, without the rule that it is marked by."""
        return self._measure(self.written, self.items[0].value if len(self.items) == 1 else "")

    @property
    def rule(self) -> str:
        """Returns what someone who marks by hand has to know, such as `à 1 cm près`."""
        if self.within:
            return f"à{french.NBSP}{self._measure(french.number(self.within), self.within)} près"
        return "irréductible" if self.lowest_terms and "/" in self.written else ""

    def __str__(self) -> str:
        return f"{self.with_unit} ({self.rule})" if self.rule else self.with_unit

    def _measure(self, written: str, value: Fraction | str) -> str:
        unit = self.unit_of_one if self.unit_of_one and french.is_singular(value) else self.unit
        return written + ("" if unit in ("", "°") else french.NBSP) + unit


def read_answer(kind: Kind, key: str | Sequence[str], unit: str = "") -> Answer:
    """Reads a key as a bank writes it, or raises `FaultError`. The unit may give its singular too: `écu|écus`."""
    items = _read_items(kind, key) if kind in (Kind.LIST, Kind.SET) else (_read_single(kind, key),)
    holds_its_own = kind in (Kind.TIME, Kind.DURATION, Kind.CHOICE)
    one, _, many = ("" if holds_its_own else unit).rpartition("|")
    return Answer(kind, items, many.strip(), unit_of_one=one.strip())


def in_lowest_terms(answer: Answer) -> Answer:
    """Returns the key of a riddle that asks for a fraction in lowest terms, or raises `FaultError`."""
    _require_a_number(answer, "lowest_terms")
    value, found = Fraction(answer.items[0].value), _NUMBER.fullmatch(answer.typed)
    if value.denominator != int((found and found["bottom"]) or 1) or answer.written.endswith("/1"):
        cause = msg("The key {key} is itself no fraction in lowest terms.", key=answer.written)
        raise FaultError(Fault(cause, msg("Write {value} as the answer.", value=str(value))))
    return replace(answer, lowest_terms=True)


def with_tolerance(answer: Answer, within: str) -> Answer:
    """Returns the key of a riddle whose answer may be off by so much, or raises `FaultError`."""
    _require_a_number(answer, "within")
    if answer.lowest_terms:
        cause = msg("A fraction in lowest terms is exact, so it takes no tolerance.")
        raise FaultError(Fault(cause, msg("Remove it.")))
    margin = read_number(within.removesuffix(answer.unit))
    if margin is None or Fraction(margin.value) < 0:
        fix = msg("Write a positive number in the unit of the answer, such as 1 or 0,5.")
        raise FaultError(Fault(msg("“{text}” is no tolerance.", text=excerpt(within)), fix))
    return replace(answer, within=Fraction(margin.value))


def _require_a_number(answer: Answer, key: str) -> None:
    if answer.kind is not Kind.NUMBER:
        cause = msg("“{key}” is for a number, and the answer is of the kind “{kind}”.", key=key, kind=answer.kind.value)
        raise FaultError(Fault(cause, msg("Remove it.")))


def formula_of(answer: Answer) -> formulas.Formula:
    """Returns what the key of an expression means."""
    return formulas.readings(formulas.without_name(answer.written))[0]


def read_number(text: str) -> AnswerItem | None:
    """Reads `12`, `1.5`, `1,50`, `12 500`, `3/4`, `1 1/2` or `-3`. It prints as a fraction if it was written as one."""
    found = _NUMBER.fullmatch(" ".join(text.split()))
    if not found:
        return None
    sign = "−" if found["sign"] not in ("", "+") else ""
    if found["top"]:
        value = int(found["units"] or 0) + Fraction(int(found["top"]), int(found["bottom"]))
        units = found["units"] + french.NBSP if found["units"] else ""
        return AnswerItem(-value if sign else value, f"{sign}{units}{found['top']}/{found['bottom']}")
    decimals = found["decimals"] or ""
    value = Fraction(int(found["whole"].replace(" ", "") + decimals), 10 ** len(decimals)) * (-1 if sign else 1)
    return AnswerItem(value, french.number(value, places=len(decimals)))


def read_time(text: str) -> AnswerItem | None:
    """Reads a time of day such as `14:05` or `14 h 05`, and returns None for anything else."""
    minutes = _minutes(text)
    if minutes is None or minutes > MINUTES_IN_A_DAY or not re.search("[:hH]", text):
        return None
    return AnswerItem(Fraction(minutes % MINUTES_IN_A_DAY), french.clock_time(minutes))


def _read_duration(text: str) -> AnswerItem | None:
    minutes = _minutes(text)
    return None if minutes is None else AnswerItem(Fraction(minutes), french.duration(minutes))


def _minutes(text: str) -> int | None:
    found = _CLOCK.fullmatch(" ".join(text.split()))
    return int(found[1] or 0) * 60 + int(found[2] or found[3] or 0) if found else None


def _read_word(text: str) -> AnswerItem | None:
    word = " ".join(text.split())
    return AnswerItem(word, french.typeset(word)) if word else None


def _read_letter(text: str) -> AnswerItem | None:
    return AnswerItem(letter, letter) if (letter := text.strip().upper()) in LETTERS else None


def _read_expression(text: str) -> AnswerItem | None:
    """Reads a key such as `4x+6` or `y = x^2 - 1`, and spaces its signs as a book would."""
    written = re.sub(r"(?<=[0-9])\.(?=[0-9])", ",", " ".join(text.split())).replace("**", "^").replace("sqrt", "√")
    written = re.sub(r"(?<=[0-9)]) x (?=[0-9])|\*", "×", re.sub("[-–]", "−", written)).replace("pi", formulas.PI)
    written = re.sub(r"(?<=[^\s(^/×=+−]) ?([+−×=]) ?", r" \1 ", written)
    written = re.sub(r" ?([/^]) ?", r"\1", written)
    try:
        meanings = formulas.readings(formulas.without_name(written))
    except formulas.TooLargeFormulaError:
        cause = msg("The expression is too long, or its powers are too large, to be compared.")
        raise FaultError(Fault(cause, msg("Shorten it, or use smaller powers."))) from None
    except formulas.UnreadableError:
        return None
    if len(meanings) > 1:
        cause = msg("“{answer}” can be read in two ways.", answer=excerpt(text))
        raise FaultError(Fault(cause, msg("Add brackets or a sign: x/2 or 1/(2x), √(2x), x^2 or 2x.")))
    if any(each.kind == "inverse" and each.parts[0] == formulas.Formula("number") for each in meanings[0].walk()):
        raise FaultError(
            Fault(msg("“{answer}” divides by zero.", answer=excerpt(text)), msg("Correct it, or remove it."))
        )
    has_a_word = re.search(r"[a-z]{4}|sin|cos|tan|log|ln|exp|abs|\b(?:ou|et|[ckm]m)\b|[0-9] [a-z]{2}", written)
    return None if has_a_word else AnswerItem(written, written)


_READERS: dict[Kind, tuple[Callable[[str], AnswerItem | None], Message]] = {
    Kind.NUMBER: (
        read_number,
        msg("Write a number such as 12, 1,5 or 3/4, with its unit under “unit”, or set “kind”."),
    ),
    Kind.TIME: (read_time, msg("Write a time of day such as 14:05.")),
    Kind.DURATION: (_read_duration, msg("Write hours and minutes: 1:30 is 1 h 30 min, and 0:45 is 45 min.")),
    Kind.TEXT: (_read_word, msg("Write the word or words that are expected.")),
    Kind.EXPRESSION: (
        _read_expression,
        msg("Write numbers, single letters and + − × / ^ √ ( ), such as 4x + 6, with any unit under “unit”."),
    ),
    Kind.CHOICE: (_read_letter, msg("Write the letter of the right choice: A for the first, B for the second.")),
}


def _read_single(kind: Kind, key: str | Sequence[str]) -> AnswerItem:
    if not isinstance(key, str):
        raise FaultError(
            Fault(
                msg("The answer is a list, but its kind is “{kind}”.", kind=kind.value),
                msg("Add “kind: list” if the order matters, or “kind: set” if it does not."),
            )
        )
    reader, fix = _READERS[kind]
    if item := reader(key):
        return item
    cause = msg("“{answer}” is no answer of the kind “{kind}”.", answer=excerpt(key), kind=kind.value)
    raise FaultError(Fault(cause, fix))


def _read_items(kind: Kind, key: str | Sequence[str]) -> tuple[AnswerItem, ...]:
    read = [] if isinstance(key, str) else [read_number(text) or _read_word(text) for text in key]
    items = tuple(item for item in read if item)
    if isinstance(key, str) or len(items) < len(read) or (kind is Kind.LIST and not items) or ";" in "".join(key):
        raise FaultError(
            Fault(
                msg("An answer of the kind “{kind}” is a list of numbers or words.", kind=kind.value),
                msg("Write it in square brackets, such as [2, 4, 6]."),
            )
        )
    if kind is Kind.SET and len({item.value for item in items}) < len(items):
        raise FaultError(Fault(msg("The set holds the same value twice."), msg("Remove one, or write “kind: list”.")))
    return items
