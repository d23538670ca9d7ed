"""A page of a pile has a place in a file. If it cannot be given to a pupil, the teacher is told why."""

from dataclasses import dataclass
from enum import StrEnum
from math import dist
from pathlib import Path
from typing import NamedTuple

from jeux.core.messages import msg
from jeux.core.problems import Fault, Problem
from jeux.marking.scans.sides import SideCode


class Place(NamedTuple):
    """This is the `page` of a file, counted from 1, among its `pages`."""

    file: Path
    page: int = 1
    pages: int = 1

    def problem(self, fault: Fault) -> Problem:
        """Returns the file, the page if the file has several, the cause and the fix."""
        cause = msg("Page {page}: {cause}", page=self.page, cause=fault.cause)
        return Problem(cause if self.pages > 1 else fault.cause, fault.fix, str(self.file))


class Unplaced(StrEnum):
    """These are the reasons why a page is not read."""

    NO_CODE = "no code"
    UNKNOWN_CODE = "unknown code"
    UNREADABLE_CODE = "unreadable code"
    TOO_COARSE = "too coarse"
    PARTIAL = "partial"
    OVERLAPPED = "overlapped"
    DIFFERENT = "different"
    DAMAGED = "damaged"


class Corner(NamedTuple):
    """A picture shows this `code` in a side's corner, whose `number` goes clockwise from 0 at the top left.

    `points` are the symbol's own corners in pixels, in the same order.
    """

    code: SideCode
    number: int
    points: tuple[tuple[float, ...], ...]

    @property
    def middle(self) -> tuple[float, ...]:
        """Returns the middle of the symbol."""
        return tuple(sum(values) / 4 for values in zip(*self.points, strict=True))

    @property
    def size(self) -> float:
        """Returns the mean length of the symbol's sides."""
        return sum(dist(self.points[rank - 1], self.points[rank]) for rank in range(4)) / 4


class Sighting(NamedTuple):
    """These `corners` are in a picture. With none, `trouble` says why, unless the page is blank."""

    corners: tuple[Corner, ...] = ()
    trouble: Unplaced | None = None
    is_black_and_white: bool = False


_EXPLAINED = {
    Unplaced.NO_CODE: Fault(
        msg("No code is seen: this sheet was printed before sheets had codes, or it is no pupil's sheet."),
        msg("Mark it by hand, or reprint the round. If it has codes in its corners, take a sharper picture."),
    ),
    Unplaced.UNKNOWN_CODE: Fault(
        msg("The code is that of no sheet printed for your classes."),
        msg("It may be a preview or a colleague's sheet. Mark it by hand."),
    ),
    Unplaced.UNREADABLE_CODE: Fault(
        msg("The codes in the corners cannot be read."),
        msg("Scan the page again, or take a sharper photo of it."),
    ),
    Unplaced.TOO_COARSE: Fault(
        msg("The resolution is too low to read handwriting."),
        msg("Scan at 150 dpi or more. In a photo, let the sheet fill the frame, and keep the full size."),
    ),
    Unplaced.PARTIAL: Fault(
        msg("Too little of the sheet is seen."),
        msg("Scan or photograph it again, with its four corners."),
    ),
    Unplaced.OVERLAPPED: Fault(
        msg("Two sheets overlap."),
        msg("Scan or photograph each sheet alone."),
    ),
    Unplaced.DIFFERENT: Fault(
        msg("The page does not look like the one that was printed: it is covered, blurred or crumpled."),
        msg("Lay it flat, and scan or photograph it again."),
    ),
    Unplaced.DAMAGED: Fault(
        msg("The picture is damaged."),
        msg("Scan the page again."),
    ),
}


def explained(reason: Unplaced) -> Fault:
    """Returns the cause and the fix in words."""
    return _EXPLAINED[reason]


@dataclass(frozen=True)
class UnplacedPage:
    """This page was not read. It has a `code` if one could be made out."""

    place: Place
    reason: Unplaced
    code: SideCode | None = None

    @property
    def problem(self) -> Problem:
        """Returns its place, with the cause and the fix."""
        return self.place.problem(explained(self.reason))
