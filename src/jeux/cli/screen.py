"""A command shows words to a teacher, or one JSON document to a script."""

import io
import json
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from math import inf
from time import monotonic
from types import TracebackType
from typing import Self

import typer

from jeux.cli import terminal
from jeux.core.disk import describe_failure
from jeux.core.folders import own_temporary_files
from jeux.core.messages import Argument, Language, Message, msg, plural, render
from jeux.core.problems import STALE, InputError, Problem, StaleError
from jeux.core.settings import system_language

_SECONDS_FOR_AN_ENTER = 1
_NO_EDITING_KEYS = msg("Arrows and other special keys do nothing here. Type it again, and correct with Backspace.")


class Screen:
    """A screen shows what a command has to say, and asks its questions, in one language.

    As a context, it turns an `InputError` into its messages and exit status 1, and leaves no temporary file. A command
    that makes no `temporary_files` can say so, and starts sooner for needing no scratch folder.
    """

    def __init__(self, language: str | None, as_json: bool, *, temporary_files: bool = True) -> None:
        terminal.open_missing_outputs()
        self.language: Language = "fr" if (language or system_language()) == "fr" else "en"
        self.as_json = as_json
        self._warnings: list[Problem] = []
        self._temporary_files = temporary_files
        self._held = ExitStack()
        self._last_keystroke = -inf

    def __enter__(self) -> Self:
        self._held.enter_context(_leaving_tidily())
        if self._temporary_files:
            self._held.enter_context(own_temporary_files())
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        self._held.close()
        if isinstance(error, OSError) and not isinstance(error, BrokenPipeError):
            error = InputError(describe_failure(error, error.filename))
        if isinstance(error, StaleError):
            error = InputError(STALE)
        if isinstance(error, InputError):
            self.warn(error.warnings)
            self.refuse(error.problems)
            raise typer.Exit(1)

    @property
    def has_keyboard(self) -> bool:
        """Says whether the input comes from a terminal."""
        return sys.stdin is not None and sys.stdin.isatty()

    @property
    def is_watched(self) -> bool:
        """Says whether the output goes to a terminal."""
        return sys.stdout.isatty()

    @property
    def interactive(self) -> bool:
        """Says whether to ask questions that the command can do without."""
        return self.has_keyboard and self.is_watched and not self.as_json

    def words(self, text: Argument) -> str:
        """Returns a message in the screen's language."""
        return render(text, self.language)

    def say(self, text: Message | str = "", *, bold: bool = False) -> None:
        """Shows a line of the result, unless the result is JSON."""
        if not self.as_json:
            terminal.write(typer.style(self.words(text), bold=bold or None))

    def tell(self, text: Message | str = "", *, colour: str | None = None, bold: bool = False) -> None:
        """Shows a line of a dialogue, on standard error when standard output is kept for JSON."""
        terminal.write(typer.style(self.words(text), fg=colour, bold=bold or None), err=self.as_json)

    def ask(self, question: Message | str) -> str:
        """Returns the line that is typed. The question is shown only in a terminal.

        Raises `EOFError` when the input ends, or when nobody reads the output any more.
        """
        if terminal.is_lost(err=self.as_json):
            raise EOFError
        if self.has_keyboard and not self.interactive:
            terminal.write(self.words(question), err=True, end=" ")
        line = input(self.words(question) + " " if self.interactive else "").strip()
        if "\x1b" in line and self.has_keyboard:
            self.tell(_NO_EDITING_KEYS, colour="red")
            return self.ask(question)
        if problem := terminal.stray_byte_in(line):
            if not self.has_keyboard:
                raise InputError(problem)
            self.tell(problem.render(self.language), colour="red")
            return self.ask(question)
        is_soon_after, self._last_keystroke = monotonic() - self._last_keystroke < _SECONDS_FOR_AN_ENTER, -inf
        # An Enter pressed out of habit, just after a single keystroke, does not answer this question.
        return self.ask(question) if is_soon_after and not line and sys.stdin.isatty() else line

    def confirm(self, loss: Message) -> None:
        """Returns only if the teacher accepts that loss, which takes a terminal."""
        with suppress(EOFError):
            if self.interactive and self.ask(msg("{loss} Go on? (y/N)", loss=loss)).lower() in ("y", "yes", "o", "oui"):
                return
        raise InputError(Problem(loss, msg("Nothing is changed. To go on with no question, add --yes.")))

    def ask_keystroke(self, question: Message, allowed: str) -> str:
        """Waits for one of these keystrokes, with no need for Enter, which itself comes back as a space."""
        terminal.write(self.words(question), err=self.as_json, end=" ")
        while (typed := typer.getchar().lower().replace("\r", " ").replace("\n", " ")) not in list(allowed):
            pass
        terminal.write(typed, err=self.as_json)
        self._last_keystroke = -inf if typed == " " else monotonic()
        return typed

    def table(self, headings: Sequence[Message], rows: Iterable[Sequence[Message | str | int]]) -> None:
        """Shows rows in columns, unless the result is JSON."""
        if self.as_json:
            return
        from rich import box
        from rich.console import Console
        from rich.table import Column, Table
        from rich.text import Text

        columns = [Column(self.words(heading), overflow="fold") for heading in headings]
        table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
        for row in rows:
            table.add_row(*(Text(self.words(cell)) for cell in row))
        drawn = io.StringIO()
        Console(file=drawn, force_terminal=self.is_watched, width=None if self.is_watched else 200).print(table)
        terminal.write(drawn.getvalue(), end="")

    @contextmanager
    def progress(self) -> Iterator[Callable[[Message, float], None]]:
        """Yields a function that takes a step and the share done. It shows a bar in a terminal, and else lines."""
        if not sys.stderr.isatty():
            said: set[Message] = set()

            def announce(step: Message, share: float) -> None:
                if step not in said:
                    said.add(step)
                    terminal.write(f"{self.words(step)}…", err=True)

            yield announce
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, SpinnerColumn

        with Progress(
            SpinnerColumn(), "{task.description}", BarColumn(), console=Console(stderr=True), transient=True
        ) as bar:
            task = bar.add_task("", total=1)
            yield lambda step, share: bar.update(task, description=self.words(step), completed=share)

    def warn(self, warnings: Iterable[Problem]) -> None:
        """Shows warnings now, and keeps them for the JSON."""
        for warning in warnings:
            self._warnings.append(warning)
            self._show(warning, msg("Warning:"), "yellow")

    def refuse(self, problems: Sequence[Problem], found: Mapping[str, object] | None = None) -> None:
        """Shows problems: in words, or in the JSON after what was `found`."""
        if self.as_json and not terminal.is_lost(err=False):
            try:
                self._write_json(found or {}, problems)
                return
            except InputError as error:
                problems = [*problems, *error.problems]
        for problem in problems:
            self._show(problem, msg("Problem:"), "red")
        if len(problems) > 1:
            terminal.write(
                self.words(plural("{count} problem to fix.", "{count} problems to fix.", len(problems))),
                err=True,
            )

    def finish(self, found: Mapping[str, object], problems: Sequence[Problem] = ()) -> None:
        """Ends a command, with exit status 1 if there are problems. `found` is its JSON."""
        if problems:
            self.refuse(problems, found)
            raise typer.Exit(1)
        if self.as_json:
            self._write_json(found, ())

    def _show(self, problem: Problem, heading: Message, colour: str) -> None:
        place = "".join(f"{part}:" for part in (problem.file, problem.line) if part)
        parts = (typer.style(place, bold=True) if place else "", typer.style(self.words(heading), fg=colour))
        terminal.write(" ".join([*filter(None, parts), problem.render(self.language)]), err=True)

    def _write_json(self, found: Mapping[str, object], problems: Sequence[Problem]) -> None:
        document = {
            **found,
            "problems": [self._as_json(problem) for problem in problems],
            "warnings": [self._as_json(warning) for warning in self._warnings],
        }
        terminal.write(json.dumps(document, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8"))

    def _as_json(self, problem: Problem) -> dict[str, object]:
        about = {key: value for key in ("riddle", "turn") if (value := getattr(problem, key)) is not None}
        return {"file": problem.file, "line": problem.line, **about, "message": problem.render(self.language)}


@contextmanager
def _leaving_tidily() -> Iterator[None]:
    """Undoes what is half done, as Ctrl-C does, when the terminal is closed or the computer shuts down."""

    def leave(number: int, frame: object) -> None:
        raise SystemExit(128 + number)

    with ExitStack() as earlier:
        for name in ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ():
            if (number := getattr(signal, name, None)) and signal.getsignal(number) is signal.SIG_DFL:
                earlier.callback(signal.signal, number, signal.signal(number, leave))
        yield
