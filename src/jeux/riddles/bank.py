"""A bank holds riddles and creatures, and pairs its riddles into cards."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from jeux.core.keys import Answer
from jeux.core.messages import Message, msg
from jeux.core.problems import Problem, Where, nearest_line
from jeux.core.skills import Tokens
from jeux.figures.choices import TEXT_CHOICES
from jeux.figures.figure import Figure
from jeux.figures.illustration import Illustration
from jeux.proof import Constant, Proof

LEVELS = (1, 2, 3, 4)


@dataclass(frozen=True)
class Source:
    """A source says where a riddle or creature is written: its file, and the line of each of its values."""

    file: str
    lines: Mapping[Where, int]

    def line(self, where: Where = ()) -> int:
        return nearest_line(self.lines, where)


@dataclass(frozen=True)
class Riddle:
    """A riddle's texts are as they are printed, with numbers filled in and French typography.

    `batch` is the code that its numbers were drawn for. `recipe` is the riddle as written, if a batch changes it.
    `choice_values` are what its proof calls its choices.
    """

    number: int
    level: int
    text: str
    answer: Answer
    reward: Tokens
    source: Source = field(compare=False)
    title: str = ""
    picture: str = ""
    hint: str = ""
    explanation: str = ""
    strand: str = ""
    family: str = ""
    ages: tuple[int, int] | None = field(default=None, compare=False)
    difficulty: int | None = field(default=None, compare=False)
    topics: tuple[str, ...] = field(default=(), compare=False)
    figure: Figure | Illustration | None = None
    choice_values: tuple[Constant, ...] = field(default=(), compare=False)
    proof: Proof | None = field(default=None, compare=False)
    batch: str = ""
    recipe: Mapping[str, Any] | None = field(default=None, compare=False)

    @property
    def has_picture(self) -> bool:
        """Tells whether it has a figure that is more than its written choices."""
        return self.figure is not None and self.figure.kind != TEXT_CHOICES

    def problem(self, cause: Message, fix: Message, where: Where = ()) -> Problem:
        return Problem(cause, fix, self.source.file, self.source.line(where), self.number)


@dataclass(frozen=True)
class Card:
    """A card has a riddle on each side, but the last of an odd level has none on its back."""

    front: Riddle
    back: Riddle | None

    @property
    def riddles(self) -> tuple[Riddle, ...]:
        return (self.front, self.back) if self.back else (self.front,)


@dataclass(frozen=True)
class Creature:
    """A creature is worth `points` to whoever covers the spaces that it `needs`."""

    number: int
    name: str
    points: int
    needs: Tokens
    source: Source = field(compare=False)
    picture: str = "🐾"
    habitat: str = "forest"
    legend: str = ""

    def problem(self, cause: Message, fix: Message, where: Where = ()) -> Problem:
        return Problem(about_creature(self.number, cause), fix, self.source.file, self.source.line(where))


def about_creature(number: int, cause: Message) -> Message:
    return msg("Creature {number}: {cause}", number=number, cause=cause)


@dataclass(frozen=True)
class Bank:
    """A bank's riddles and creatures are each in number order."""

    riddles: tuple[Riddle, ...] = ()
    creatures: tuple[Creature, ...] = ()

    @property
    def levels(self) -> tuple[int, ...]:
        return tuple(sorted({riddle.level for riddle in self.riddles}))

    @cached_property
    def by_number(self) -> Mapping[int, Riddle]:
        return {riddle.number: riddle for riddle in self.riddles}

    def of_level(self, level: int) -> tuple[Riddle, ...]:
        return tuple(riddle for riddle in self.riddles if riddle.level == level)

    def cards(self, level: int) -> tuple[Card, ...]:
        """Pairs a level's riddles into cards. Nothing else does, so that the print and the referee agree."""
        riddles = self.of_level(level)
        return tuple(Card(front, back) for front, back in zip_longest(riddles[::2], riddles[1::2]))


class RiddleSummary(NamedTuple):
    """A summary tells enough of a riddle to choose it."""

    number: int
    level: int
    strand: str


@dataclass(frozen=True)
class Selection:
    """A selection holds the riddles that meet each criterion that is given."""

    levels: Collection[int] = ()
    strands: Collection[str] = ()
    numbers: Collection[int] = ()

    def holds(self, riddle: Riddle | RiddleSummary) -> bool:
        return (
            (not self.levels or riddle.level in self.levels)
            and (not self.strands or riddle.strand in self.strands)
            and (not self.numbers or riddle.number in self.numbers)
        )
