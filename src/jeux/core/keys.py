"""A riddle's key has a kind, an exact value, and a way of being written. This module reads it from a bank."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from jeux.core import french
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
    """

    kind: Kind
    items: tuple[AnswerItem, ...]
    unit: str = ""
    accept: tuple[str, ...] = ()
    unit_of_one: str = ""
    choices: tuple[str, ...] = ()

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

    def __str__(self) -> str:
        value = self.items[0].value if len(self.items) == 1 else ""
        unit = self.unit_of_one if self.unit_of_one and french.is_singular(value) else self.unit
        return self.written + ("" if unit in ("", "°") else french.NBSP) + unit


def read_answer(kind: Kind, key: str | Sequence[str], unit: str = "") -> Answer:
    """Reads a key as a bank writes it, or raises `FaultError`. The unit may give its singular too: `écu|écus`."""
    items = _read_items(kind, key) if kind in (Kind.LIST, Kind.SET) else (_read_single(kind, key),)
    holds_its_own = kind in (Kind.TIME, Kind.DURATION, Kind.CHOICE)
    one, _, many = ("" if holds_its_own else unit).rpartition("|")
    return Answer(kind, items, many.strip(), unit_of_one=one.strip())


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


_READERS: dict[Kind, tuple[Callable[[str], AnswerItem | None], Message]] = {
    Kind.NUMBER: (
        read_number,
        msg("Write a number such as 12, 1,5 or 3/4, with its unit under “unit”, or set “kind”."),
    ),
    Kind.TIME: (read_time, msg("Write a time of day such as 14:05.")),
    Kind.DURATION: (_read_duration, msg("Write hours and minutes: 1:30 is 1 h 30 min, and 0:45 is 45 min.")),
    Kind.TEXT: (_read_word, msg("Write the word or words that are expected.")),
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
