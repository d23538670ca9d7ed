"""What a teacher chooses about print."""

from dataclasses import dataclass
from enum import StrEnum

__all__ = ["Paper", "PrintOptions", "Sides"]

_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"

    @classmethod
    def of_country(cls, country: str | None) -> "Paper":
        return cls.LETTER if country in _LETTER_COUNTRIES else cls.A4

    @property
    def size(self) -> tuple[float, float]:
        """Upright, in millimetres."""
        return (215.9, 279.4) if self is Paper.LETTER else (210, 297)


class Sides(StrEnum):
    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"
    FOLD = "fold"
    SINGLE = "single"

    @property
    def duplex(self) -> bool:
        return self in (Sides.LONG_EDGE, Sides.SHORT_EDGE)


@dataclass(frozen=True)
class PrintOptions:
    """`offset` moves the backs right and down, in millimetres, as seen with the back upright."""

    paper: Paper = Paper.A4
    sides: Sides = Sides.LONG_EDGE
    low_ink: bool = False
    large_print: bool = False
    offset: tuple[float, float] = (0.0, 0.0)
