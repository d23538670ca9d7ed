"""The play timer (A105). It ends nothing (A111), and it is not saved: a new sitting has its whole time."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer
from time import monotonic

from jeux.cli.play.timer import on_a_clock
from jeux.cli.play.voice import Voice
from jeux.core.messages import Message, msg
from jeux.games.adventure.days import PLAY_SECONDS
from jeux.games.round import Deadline

TIME_IS_UP = msg("The time to play is up. The teacher may type “nuit”, for nightfall.")


class Daylight:
    def __init__(self, day: int) -> None:
        self.day, self._deadline = day, Deadline(PLAY_SECONDS, since=monotonic())

    @property
    def left(self) -> float:
        return self._deadline.left(monotonic())

    def heading(self, days: int) -> Message:
        return msg("Day {day} of {days} · {time} to play", day=self.day, days=days, time=on_a_clock(self.left))

    @contextmanager
    def ringing(self, voice: Voice) -> Iterator[None]:
        """It rings if the time runs out while a question waits."""
        alarm = Timer(self.left, voice.tell, [f"\a\n{voice.words(TIME_IS_UP)}"], {"colour": "red"})
        alarm.daemon = True
        if self.left and voice.has_keyboard:
            alarm.start()
        try:
            yield
        finally:
            alarm.cancel()
