"""The prompts have two timers: one for the minutes of a round of riddles (T4, A105), and one for a quest's day.

The first shows digits that a whole table can read, and obeys single keystrokes. An arrow, End or a function key arrives
as several bytes, which may be letters: End is Escape, `[`, `F`. Such a keystroke is read whole, and counts as none.
"""

import os
import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from functools import partial
from math import ceil
from time import monotonic, sleep

from rich.console import Console
from rich.live import Live
from rich.text import Text

from jeux.cli.play.dialogue import Dialogue, Undo
from jeux.core.messages import Message, msg
from jeux.games.round import Deadline

_KeystrokeReader = Callable[[float], str | None]
_ByteReader = Callable[[float], bytes]
"""This function waits that many seconds for one byte, and gives none if none comes."""

_SECONDS_BETWEEN_SAVES = 3
_SECONDS_FOR_AN_ENTER = 0.6
_COMMANDS = msg("p: pause   + or -: a minute more or less   b: bonus card   f: finish now")
_COMMANDS_WITHOUT_BONUS = msg("p: pause   + or -: a minute more or less   f: finish now")
_SHAPES = dict(
    zip(
        "0123456789:",
        zip(
            ["###", ".#.", "###", "###", "#.#", "###", "###", "###", "###", "###", "."],
            ["#.#", "##.", "..#", "..#", "#.#", "#..", "#..", "..#", "#.#", "#.#", "#"],
            ["#.#", ".#.", "###", "###", "###", "###", "###", "..#", "###", "###", "."],
            ["#.#", ".#.", "#..", "..#", "..#", "..#", "#.#", "..#", "#.#", "..#", "#"],
            ["###", "###", "###", "###", "..#", "###", "###", "..#", "###", "###", "."],
            strict=True,
        ),
        strict=True,
    )
)

_ESCAPE = b"\x1b"
_SECONDS_AFTER_ESCAPE = 0.2
_SECONDS_WITHIN_A_SEQUENCE = 1
# Linux's console doubles the bracket for F1 to F5, and rxvt doubles Escape for Alt.
_UNFINISHED_SEQUENCE = re.compile(rb"\x1b+(\[\[|[\[O][0-?]*)?")
_WINDOWS_PREFIXES = (b"\x00", b"\xe0")


class Ending(Enum):
    """The timer of the riddles hands back to the referee for one of these reasons."""

    TIME_UP = auto()
    BONUS = auto()


class RiddleTimer:
    """This timer counts the time to solve. It runs on while a bonus card is taken, and `keep` saves what is left."""

    def __init__(self, dialogue: Dialogue, seconds: float, keep: Callable[[float], None], *, has_bonus: bool) -> None:
        self.dialogue, self.keep, self.has_bonus = dialogue, keep, has_bonus
        self.commands = _COMMANDS if has_bonus else _COMMANDS_WITHOUT_BONUS
        self.deadline = Deadline(seconds).toggled(monotonic())

    def run(self) -> Ending:
        """Shows the time until it is up, or until someone asks for a bonus card."""
        try:
            return self._with_keystrokes() if self.dialogue.has_keyboard else self._with_lines()
        finally:
            self.keep(self._left)

    @property
    def _left(self) -> float:
        return self.deadline.left(monotonic())

    def _with_keystrokes(self) -> Ending:
        saved = monotonic()
        with (
            _single_keystrokes() as read,
            Live(console=Console(stderr=True), auto_refresh=False, transient=True) as live,
        ):
            while self._left:
                live.update(self._face(), refresh=True)
                if ending := self._obey((read(0.25) or "").lower()):
                    read(_SECONDS_FOR_AN_ENTER)  # pressed out of habit, it would answer the next question
                    return ending
                if monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                    self.keep(self._left)
                    saved = monotonic()
        self.dialogue.tell("\a")
        return Ending.TIME_UP

    def _with_lines(self) -> Ending:
        """Runs with no terminal, where there is nothing to watch, so Enter alone finishes."""
        while self._left:
            if ending := self._obey(
                self.dialogue.line(msg("{time}   {keys}", time=self._time(), keys=self.commands)).lower() or "f"
            ):
                return ending
        return Ending.TIME_UP

    def _obey(self, typed: str) -> Ending | None:
        if typed in ("p", " "):
            self.deadline = self.deadline.toggled(monotonic())
        elif typed in ("+", "=", "-"):
            self.deadline = self.deadline.set_to(self._left + (-60 if typed == "-" else 60), monotonic())
        elif typed == "<":
            raise Undo(1)
        return {"f": Ending.TIME_UP, "b": Ending.BONUS if self.has_bonus else None}.get(typed)

    def _time(self) -> str:
        return on_a_clock(self._left)

    def _face(self) -> Text:
        rows = (".".join(parts) for parts in zip(*(_SHAPES[sign] for sign in self._time()), strict=True))
        digits = "\n".join("    " + row.replace("#", "██").replace(".", "  ") for row in rows)
        colour = "yellow" if self.deadline.is_paused else "red" if self._left <= 60 else "cyan"
        state = self.dialogue.words(msg("Paused")) if self.deadline.is_paused else ""
        return Text.assemble(
            (f"\n{digits}\n\n    {self._time()}  {state}\n", colour), self.dialogue.words(self.commands)
        )


class PlayTimer:
    """This timer counts the time to play one day of a quest (A105). It ends nothing (A111), and it is not saved."""

    def __init__(self, seconds: float) -> None:
        self._deadline = Deadline(seconds, since=monotonic())

    @property
    def left(self) -> float:
        return self._deadline.left(monotonic())

    @contextmanager
    def ringing(self, dialogue: Dialogue, said: Message) -> Iterator[None]:
        """Rings, and says that, if the time runs out while a question waits."""
        alarm = threading.Timer(self.left, dialogue.tell, [f"\a\n{dialogue.words(said)}"], {"colour": "red"})
        alarm.daemon = True
        if self.left and dialogue.has_keyboard:
            alarm.start()
        try:
            yield
        finally:
            alarm.cancel()


def on_a_clock(left: float) -> str:
    """Writes seconds as a clock shows them, such as 09:05."""
    minutes, seconds = divmod(ceil(left), 60)
    return f"{minutes:02}:{seconds:02}"


def terminal_keystroke(read_byte: _ByteReader, seconds: float) -> str | None:
    """Reads a keystroke of a Unix terminal. Escape alone is told from a sequence by the silence after it."""
    sent = read_byte(seconds)
    while _UNFINISHED_SEQUENCE.fullmatch(sent):
        if not (more := read_byte(_SECONDS_AFTER_ESCAPE if sent.endswith(_ESCAPE) else _SECONDS_WITHIN_A_SEQUENCE)):
            break
        sent += more
    return None if sent.startswith(_ESCAPE) else _character(sent)


def windows_keystroke(read_byte: _ByteReader, seconds: float) -> str | None:
    """Reads a keystroke of a Windows console. A special one is a prefix, with its code already waiting behind it."""
    if (sent := read_byte(seconds)) in _WINDOWS_PREFIXES:
        read_byte(0)
        return None
    return _character(sent)


def _character(sent: bytes) -> str | None:
    if sent == b"\x03":
        raise KeyboardInterrupt
    if sent == b"\x04":
        raise EOFError
    return sent.decode(errors="ignore") or None


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def _single_keystrokes() -> Iterator[_KeystrokeReader]:
        def read_byte(seconds: float) -> bytes:
            end = monotonic() + seconds
            while not msvcrt.kbhit() and monotonic() < end:
                sleep(0.02)
            return msvcrt.getch() if msvcrt.kbhit() else b""

        yield partial(windows_keystroke, read_byte)

else:
    import select
    import termios
    import tty

    @contextmanager
    def _single_keystrokes() -> Iterator[_KeystrokeReader]:
        terminal = sys.stdin.fileno()

        def read_byte(seconds: float) -> bytes:
            if not select.select([terminal], [], [], seconds)[0]:
                return b""
            if not (byte := os.read(terminal, 1)):
                raise EOFError
            return byte

        before = termios.tcgetattr(terminal)
        tty.setcbreak(terminal)
        try:
            yield partial(terminal_keystroke, read_byte)
        finally:
            with suppress(termios.error):  # the terminal may be gone
                termios.tcsetattr(terminal, termios.TCSADRAIN, before)
