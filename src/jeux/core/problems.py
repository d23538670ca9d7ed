"""A problem tells the teacher what is wrong with an input: where, why, and what to do about it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from typing import TypeAlias

from jeux.core.messages import Language, Message, msg

Where: TypeAlias = tuple[str | int, ...]
"""These keys and indexes lead to a value in nested data, such as `("given", 2)`."""


@dataclass(frozen=True)
class Fault:
    """A fault is a mistake in some data, found by code that does not know which file the data came from."""

    cause: Message
    fix: Message
    where: Where = ()

    def under(self, *keys: str | int) -> "Fault":
        """Returns the same fault, seen from the data that holds ours under these keys."""
        return Fault(self.cause, self.fix, (*keys, *self.where))


class FaultError(Exception):
    """The data has these faults. Whoever knows its file turns them into problems."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def under(self, *keys: str | int) -> "FaultError":
        """Returns the same faults, seen from the data that holds ours under these keys."""
        return FaultError(*(fault.under(*keys) for fault in self.faults))

    def __str__(self) -> str:
        return "\n".join(f"{fault.cause} {fault.fix}" for fault in self.faults)


@dataclass(frozen=True)
class Problem:
    """A problem is a mistake, or a warning, with the place where the teacher will find it."""

    cause: Message
    fix: Message
    file: str | None = None
    line: int | None = None
    riddle: int | None = None
    turn: int | None = None

    def render(self, language: Language) -> str:
        """Returns the riddle, the cause and the fix in words. The file and line are the caller's to show."""
        cause = self.cause
        if self.riddle is not None:
            cause = msg("Riddle {number}: {cause}", number=self.riddle, cause=cause)
        if self.turn is not None:
            cause = msg("Turn {number} is illegal: {cause}", number=self.turn, cause=cause)
        return f"{cause.render(language)} {self.fix.render(language)}"


class InputError(Exception):
    """The work cannot be done until these problems are fixed."""

    def __init__(self, *problems: Problem, warnings: Iterable[Problem] = ()) -> None:
        super().__init__(*problems)
        self.problems = problems
        self.warnings = tuple(warnings)

    def __str__(self) -> str:
        return "\n".join(problem.render("en") for problem in self.problems)


class StaleError(Exception):
    """What was to be changed has changed since it was read, so nothing is written."""


STALE = Problem(msg("This was changed in another window, so nothing is saved."), msg("Look again, then try again."))


def nearest_line(lines: Mapping[Where, int], where: Where) -> int:
    """Returns the line of that value or, if it is absent, of the nearest one that would hold it."""
    return next((lines[where[:n]] for n in range(len(where), -1, -1) if where[:n] in lines), 1)


def in_file_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Sorts problems by file and line, and keeps each only once."""
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: (problem.file or "", problem.line or 0)))


def suggest(typed: str, known: Iterable[str], otherwise: Message) -> Message:
    """Returns the fix for a misspelt word: the nearest known one if any is near, and `otherwise` if none is."""
    by_lower_case = {word.lower(): word for word in known}
    typed = typed[:60].lower()

    def likeness(word: str) -> float:
        """Scores a word. The second term ignores order, so that swapped letters count for little."""
        matcher = SequenceMatcher(None, word, typed)
        return matcher.ratio() + matcher.quick_ratio()

    near = get_close_matches(typed, by_lower_case)
    return msg("Did you mean “{word}”?", word=by_lower_case[max(near, key=likeness)]) if near else otherwise


def excerpt(text: str, length: int = 60) -> str:
    """Returns enough of a user's text to recognise it in a message, with nothing that a terminal would obey."""
    text = " ".join("".join(c if c.isprintable() or c == "\u200d" else " " for c in text[: 10 * length]).split())
    return text if len(text) <= length else text[: length - 1] + "…"
