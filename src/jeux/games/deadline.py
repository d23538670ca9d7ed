"""The time left to solve (T4). It reads no clock: the caller says what time it is, in seconds."""

from dataclasses import dataclass

ROUND_SECONDS = 10 * 60
LONGEST_SECONDS = 99 * 60


@dataclass(frozen=True)
class Deadline:
    """`seconds` were left at the time `since`. It is paused when that is None."""

    seconds: float = ROUND_SECONDS
    since: float | None = None

    @property
    def is_paused(self) -> bool:
        return self.since is None

    def left(self, now: float) -> float:
        return max(0, self.seconds - (0 if self.since is None else now - self.since))

    def toggled(self, now: float) -> "Deadline":
        return Deadline(self.left(now), now if self.is_paused else None)

    def set_to(self, seconds: float, now: float) -> "Deadline":
        return Deadline(min(max(seconds, 0), LONGEST_SECONDS), None if self.is_paused else now)
