"""A class's pupils, and a round that is printed for all of them.

hand    the riddles of one level in one round
sheet   one pupil's part in a round: their hand, their table, their verdicts
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from math import ceil

from jeux.marking.results import MarkedAnswer, PupilResult
from jeux.marking.verdicts import Verdict
from jeux.riddles.model import Creature, Riddle

__all__ = ["ClassRound", "Hand", "Needs", "Pupil", "Sheet"]

LONGEST_NAME = 60
MOST_RIDDLES = 10
MOST_BONUS = 2
ROUND_BATCH = "[A-Z][0-9][A-Z]{2}(?:-[0-9]+[A-Z]{0,2})?"
"""The pattern of a class's batch, and of the fresh ones that its later rounds take."""


class Source(StrEnum):
    """Where a verdict, an absence or a score came from."""

    FILE = "file"
    TEACHER = "teacher"
    GAME = "game"


@dataclass(frozen=True)
class Needs:
    large_print: bool = False
    fewer_riddles: bool = False
    hints: bool = False


@dataclass(frozen=True)
class Pupil:
    """An `absent` pupil gets no sheet until they are marked present."""

    id: int
    name: str
    level: int
    needs: Needs = Needs()
    absent: bool = False


@dataclass(frozen=True)
class Hand:
    """In the order of the printed sheet."""

    riddles: tuple[Riddle, ...]
    bonus: tuple[Riddle, ...] = ()

    @property
    def all(self) -> tuple[Riddle, ...]:
        return (*self.riddles, *self.bonus)

    def given(self, needs: Needs) -> "Hand":
        """Fewer riddles means the first half, and no bonus."""
        return Hand(self.riddles[: ceil(len(self.riddles) / 2)]) if needs.fewer_riddles else self


@dataclass(frozen=True)
class Sheet:
    """`pupil` has today's name, but the level, the needs and the absence of that round.

    `answers` has the riddles that are marked, by number. `score` is the combat's.
    """

    pupil: Pupil
    hand: Hand
    table: int | None = None
    answers: Mapping[int, MarkedAnswer] = field(default_factory=dict)
    score: int | None = None

    @property
    def result(self) -> PupilResult:
        return PupilResult.on_sheet(self.pupil.name, self.hand.riddles, self.hand.bonus, self.answers)

    @property
    def is_marked(self) -> bool:
        """A bonus riddle may be left without a verdict."""
        return all(riddle.number in self.answers for riddle in self.hand.riddles)


@dataclass(frozen=True)
class ClassRound:
    """A riddle's number means the same riddle in every hand. `sheets` are in the order in which they are printed.

    Every table fights the same `creatures`, in that order. `games` has the tables that play on a screen.
    `printed_as` has the paper, the ink and the sides, if they are known.
    """

    number: int
    class_name: str
    batch: str
    printed: str
    hands: Mapping[int, Hand]
    sheets: tuple[Sheet, ...]
    creatures: tuple[Creature, ...]
    unproved: frozenset[int] = frozenset()
    games: Mapping[int, int] = field(default_factory=dict)
    printed_as: Mapping[str, str | bool] = field(default_factory=dict)

    @property
    def code(self) -> str:
        """It tells this round from every other, in any class."""
        return f"{self.batch}/{self.number}"

    @property
    def riddles(self) -> dict[int, Riddle]:
        return {riddle.number: riddle for hand in self.hands.values() for riddle in hand.all}

    @property
    def present(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets if not sheet.pupil.absent]

    @property
    def tables(self) -> dict[int, list[Sheet]]:
        """Those who are present, clockwise, by table from 1."""
        numbers = sorted({sheet.table for sheet in self.present if sheet.table})
        return {number: [sheet for sheet in self.present if sheet.table == number] for number in numbers}

    @property
    def reviews(self) -> list[tuple[Sheet, MarkedAnswer]]:
        return [(sheet, answer) for sheet in self.present for answer in sheet.result.judged(Verdict.REVIEW)]

    @property
    def most_points(self) -> int:
        return sum(creature.points for creature in self.creatures)

    @property
    def has_results(self) -> bool:
        return bool(self.games) or any(sheet.answers or sheet.score is not None for sheet in self.sheets)

    def sheet_of(self, pupil: int) -> Sheet | None:
        return next((sheet for sheet in self.sheets if sheet.pupil.id == pupil), None)
