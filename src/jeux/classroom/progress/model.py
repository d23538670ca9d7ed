"""How a class and its pupils have done, in rounds of every kind.

part     what one pupil did in one round
tally    how many riddles were right, wrong, blank…
record   some parts, tallied by round, by level and by strand
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

from jeux.classroom.model import Pupil
from jeux.marking.verdicts import Verdict
from jeux.strands import STRANDS

__all__ = ["DatedRound", "Dates", "Progress", "PupilProgress", "Record", "Tally"]

Key = TypeVar("Key")


class Dates(NamedTuple):
    """Both ends are included. None leaves that end open."""

    first: date | None = None
    last: date | None = None

    def include(self, day: date) -> bool:
        return (self.first or day) <= day <= (self.last or day)


class DatedRound(NamedTuple):
    """A round. They sort by day."""

    day: date
    number: int
    kind: Literal["class", "sheets", "game"]


class Given(NamedTuple):
    """A riddle that was given. No verdict means not yet marked."""

    level: int
    strand: str
    verdict: Verdict | None


@dataclass(frozen=True)
class Part:
    """`sheet_level` is the pupil's level on that day, which only a class's round knows. `points` are the combat's."""

    round: DatedRound
    pupil: int
    marks: tuple[Given, ...]
    sheet_level: int | None = None
    absent: bool = False
    points: int | None = None


@dataclass(frozen=True)
class Tally:
    """`absent` counts sheets, whose riddles are counted nowhere. The other verdicts count riddles."""

    right: int = 0
    wrong: int = 0
    review: int = 0
    blank: int = 0
    unmarked: int = 0
    absent: int = 0
    points: int | None = None

    @classmethod
    def of(cls, parts: Collection[Part]) -> "Tally":
        present = [part for part in parts if not part.absent]
        verdicts = Counter(mark.verdict for part in present for mark in part.marks)
        points = [part.points for part in present if part.points is not None]
        return cls(
            **{verdict.value: verdicts[verdict] for verdict in Verdict},
            unmarked=verdicts[None],
            absent=len(parts) - len(present),
            points=sum(points) if points else None,
        )

    @property
    def attempted(self) -> int:
        return self.right + self.wrong

    @property
    def marked(self) -> int:
        return self.attempted + self.review + self.blank

    @property
    def given(self) -> int:
        return self.marked + self.unmarked

    @property
    def percent(self) -> int | None:
        """Right out of attempted, with halves rounded up."""
        return (200 * self.right + self.attempted) // (2 * self.attempted) if self.attempted else None


@dataclass(frozen=True)
class Record:
    parts: tuple[Part, ...]

    @cached_property
    def total(self) -> Tally:
        return Tally.of(self.parts)

    @cached_property
    def by_round(self) -> dict[DatedRound, Tally]:
        """The oldest first."""
        groups = defaultdict(list)
        for part in self.parts:
            groups[part.round].append(part)
        return {held: Tally.of(groups[held]) for held in sorted(groups)}

    @cached_property
    def by_level(self) -> dict[int, Tally]:
        """The level is the riddle's."""
        return dict(sorted(self._by(lambda mark: mark.level).items()))

    @cached_property
    def by_strand(self) -> dict[str, Tally]:
        """Riddles that have no strand come last, under the empty name."""
        found = self._by(lambda mark: mark.strand)
        return {strand: found[strand] for strand in (*STRANDS, "") if strand in found}

    def levels_in(self, held: DatedRound) -> list[int]:
        return sorted({mark.level for part in self.parts if part.round == held for mark in part.marks})

    def _by(self, key: Callable[[Given], Key]) -> dict[Key, Tally]:
        groups = defaultdict(list)
        for part in self.parts:
            shares = defaultdict(list)
            for mark in part.marks:
                shares[key(mark)].append(mark)
            for name, marks in shares.items():
                groups[name].append(Part(part.round, part.pupil, tuple(marks), absent=part.absent))
        return {name: Tally.of(parts) for name, parts in groups.items()}


@dataclass(frozen=True)
class PupilProgress:
    """`listed` is None for someone who has answered riddles but is not on the class list."""

    id: int
    name: str
    listed: Pupil | None
    record: Record

    @property
    def level(self) -> int | None:
        return self.listed.level if self.listed else None


@dataclass(frozen=True)
class Progress:
    """`pupils` are in alphabetical order."""

    class_name: str
    pupils: tuple[PupilProgress, ...]
    dates: Dates = field(default_factory=Dates)
    is_whole_class: bool = True

    @cached_property
    def record(self) -> Record:
        return Record(tuple(part for pupil in self.pupils for part in pupil.record.parts))

    def between(self, dates: Dates) -> "Progress":
        """In the whole class, whoever is not on the list and has no part in those days is left out."""
        pupils = (
            replace(pupil, record=Record(tuple(part for part in pupil.record.parts if dates.include(part.round.day))))
            for pupil in self.pupils
        )
        kept = (pupil for pupil in pupils if pupil.listed or pupil.record.parts or not self.is_whole_class)
        return replace(self, pupils=tuple(kept), dates=dates)

    def only(self, pupils: Iterable[int]) -> "Progress":
        wanted = set(pupils)
        return replace(self, pupils=tuple(each for each in self.pupils if each.id in wanted), is_whole_class=False)
