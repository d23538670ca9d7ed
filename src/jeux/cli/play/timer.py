"""The minutes of a round of riddles (T4, A105), in digits that a whole table can read."""

from collections.abc import Callable
from enum import Enum, auto
from math import ceil
from time import monotonic

from rich.console import Console
from rich.live import Live
from rich.text import Text

from jeux.cli.play.keys import single_keys
from jeux.cli.play.voice import Undo, Voice
from jeux.core.messages import msg
from jeux.games.round import Deadline

_SECONDS_BETWEEN_SAVES = 3
_SECONDS_FOR_AN_ENTER = 0.6
_KEYS = msg("p: pause   + or -: a minute more or less   b: bonus card   f: finish now")
_KEYS_WITHOUT_BONUS = msg("p: pause   + or -: a minute more or less   f: finish now")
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


def on_a_clock(left: float) -> str:
    minutes, seconds = divmod(ceil(left), 60)
    return f"{minutes:02}:{seconds:02}"


class Ending(Enum):
    TIME_UP = auto()
    BONUS = auto()


class Timer:
    """It runs on while a bonus card is taken. `keep` saves the seconds left, for a game that is interrupted."""

    def __init__(self, voice: Voice, seconds: float, keep: Callable[[float], None], *, has_bonus: bool) -> None:
        self.voice, self.keep, self.has_bonus = voice, keep, has_bonus
        self.keys = _KEYS if has_bonus else _KEYS_WITHOUT_BONUS
        self.deadline = Deadline(seconds).toggled(monotonic())

    def run(self) -> Ending:
        try:
            return self._with_keys() if self.voice.has_keyboard else self._with_lines()
        finally:
            self.keep(self._left)

    @property
    def _left(self) -> float:
        return self.deadline.left(monotonic())

    def _with_keys(self) -> Ending:
        saved = monotonic()
        with single_keys() as read, Live(console=Console(stderr=True), auto_refresh=False, transient=True) as live:
            while self._left:
                live.update(self._face(), refresh=True)
                if ending := self._obey((read(0.25) or "").lower()):
                    read(_SECONDS_FOR_AN_ENTER)  # pressed out of habit, it would answer the next question
                    return ending
                if monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                    self.keep(self._left)
                    saved = monotonic()
        self.voice.tell("\a")
        return Ending.TIME_UP

    def _with_lines(self) -> Ending:
        """With no terminal there is nothing to watch, so Enter alone finishes."""
        while self._left:
            if ending := self._obey(
                self.voice.line(msg("{time}   {keys}", time=self._time(), keys=self.keys)).lower() or "f"
            ):
                return ending
        return Ending.TIME_UP

    def _obey(self, key: str) -> Ending | None:
        if key in ("p", " "):
            self.deadline = self.deadline.toggled(monotonic())
        elif key in ("+", "=", "-"):
            self.deadline = self.deadline.set_to(self._left + (-60 if key == "-" else 60), monotonic())
        elif key == "<":
            raise Undo(1)
        return {"f": Ending.TIME_UP, "b": Ending.BONUS if self.has_bonus else None}.get(key)

    def _time(self) -> str:
        return on_a_clock(self._left)

    def _face(self) -> Text:
        rows = (".".join(parts) for parts in zip(*(_SHAPES[sign] for sign in self._time()), strict=True))
        digits = "\n".join("    " + row.replace("#", "██").replace(".", "  ") for row in rows)
        colour = "yellow" if self.deadline.is_paused else "red" if self._left <= 60 else "cyan"
        state = self.voice.words(msg("Paused")) if self.deadline.is_paused else ""
        return Text.assemble((f"\n{digits}\n\n    {self._time()}  {state}\n", colour), self.voice.words(self.keys))
