"""A game puts its questions to the players, in French, and reads their answers."""

import re
from collections.abc import Callable
from typing import TypeVar

from jeux.cli.screen import Screen
from jeux.core.messages import Message, msg

_T = TypeVar("_T")


class Undo(Exception):  # noqa: N818 (a request, not an error)
    """The players ask to take back `count` steps."""

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self.count = count


class TypoError(Exception):
    """What was typed cannot be understood; the question is asked again."""

    def __init__(self, advice: Message) -> None:
        super().__init__(advice)
        self.advice = advice


class Dialogue(Screen):
    """A game speaks through this screen. Unlike other commands, it asks even when its input is no terminal.

    During a game, `aside` reads each line first. If it deals with the line, the question is asked again.
    """

    def __init__(self, as_json: bool) -> None:
        super().__init__("fr", as_json)
        self.aside: Callable[[str], bool] | None = None

    def heading(self, text: Message | str) -> None:
        self.tell(f"\n── {self.words(text)} ──", colour="magenta", bold=True)

    def line(self, question: Message) -> str:
        """Asks for a line. Raises `Undo` for `<`, `<3` or `annuler`, and `EOFError` for `quitter` or no input."""
        typed = self._typed(question)
        while self.aside and self.aside(typed):
            typed = self._typed(question)
        return typed

    def _typed(self, question: Message) -> str:
        if not self.has_keyboard:
            self.tell(question)
        typed = self.ask(question).encode(errors="replace").decode()
        if back := re.fullmatch(r"(<+|annuler)\s*([0-9]{1,4})?", typed.lower()):
            raise Undo(int(back[2] or back[1].count("<") or 1))
        if typed.lower() == "quitter":
            raise EOFError
        return typed

    def until_understood(self, question: Message, read: Callable[[str], _T]) -> _T:
        """Asks until `read` no longer raises `TypoError`, and returns what it made of the line."""
        while True:
            try:
                return read(self.line(question))
            except TypoError as typo:
                self.tell(typo.advice, colour="red")

    def number(self, question: Message, least: int = 0, most: int = 99_999) -> int | None:
        """Asks for a whole number, and returns None for Enter alone."""

        def read(typed: str) -> int | None:
            if typed and not (re.fullmatch("[0-9]{1,6}", typed) and least <= int(typed) <= most):
                raise TypoError(msg("Type a number from {least} to {most}, or just Enter.", least=least, most=most))
            return int(typed) if typed else None

        return self.until_understood(question, read)

    def yes(self, question: Message, *, default: bool = True) -> bool:
        """Asks for yes or no. Enter alone gives the `default`."""

        def read(typed: str) -> bool:
            if typed.lower() not in ("", "o", "oui", "n", "non"):
                raise TypoError(msg("Type o for yes, or n for no."))
            return typed.lower().startswith("o") if typed else default

        return self.until_understood(question, read)
