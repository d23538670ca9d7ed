"""A teacher chooses these options for any print."""

from dataclasses import dataclass
from enum import StrEnum

_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


class Paper(StrEnum):
    """The sheets in the printer have one of these sizes."""

    LETTER = "letter"
    A4 = "a4"

    @classmethod
    def of_country(cls, country: str | None) -> "Paper":
        """Returns the usual paper of a country, given its two-letter code."""
        return cls.LETTER if country in _LETTER_COUNTRIES else cls.A4

    @property
    def size(self) -> tuple[float, float]:
        """Returns the width and height of an upright sheet, in millimetres."""
        return (215.9, 279.4) if self is Paper.LETTER else (210, 297)


class Sides(StrEnum):
    """A card gets its back from a printer that flips on that edge, by folding the sheet, or not at all."""

    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"
    FOLD = "fold"
    SINGLE = "single"

    @property
    def duplex(self) -> bool:
        """Tells whether the printer prints on both sides."""
        return self in (Sides.LONG_EDGE, Sides.SHORT_EDGE)


@dataclass(frozen=True)
class PrintOptions:
    """A kit is printed with these. `offset` moves the backs right and down, in millimetres, with the back upright."""

    paper: Paper = Paper.A4
    sides: Sides = Sides.LONG_EDGE
    low_ink: bool = False
    large_print: bool = False
    offset: tuple[float, float] = (0.0, 0.0)
