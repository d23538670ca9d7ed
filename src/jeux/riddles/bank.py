"""A bank holds riddles and creatures, and pairs its riddles into cards."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from jeux.core.keys import Answer, Kind
from jeux.core.messages import Message, msg
from jeux.core.problems import Problem, Where, nearest_line
from jeux.core.skills import Tokens
from jeux.figures.figure import TEXT_CHOICES, Figure

if TYPE_CHECKING:  # a command that reads no riddle, such as a reprint, starts sooner without these
    from jeux.figures.illustration import Illustration
    from jeux.proof import Constant, Proof

LEVELS = (1, 2, 3, 4)
AGES_OF_LEVEL = {1: (8, 11), 2: (12, 13), 3: (14, 18), 4: (14, 18)}
"""A riddle that names no ages is taken to suit those of its level."""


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
    `choice_values` are what its proof calls its choices. Only a shipped riddle has a `deck`.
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
    deck: int | None = field(default=None, compare=False)
    ages: tuple[int, int] | None = field(default=None, compare=False)
    difficulty: int | None = field(default=None, compare=False)
    topics: tuple[str, ...] = field(default=(), compare=False)
    figure: "Figure | Illustration | None" = None
    choice_values: "tuple[Constant, ...]" = field(default=(), compare=False)
    proof: "Proof | None" = field(default=None, compare=False)
    batch: str = ""
    recipe: Mapping[str, Any] | None = field(default=None, compare=False)

    @property
    def kind(self) -> Kind:
        return self.answer.kind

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
    """A bank's riddles and creatures are each in number order. `own_cards` are the sides of the teacher's own."""

    riddles: tuple[Riddle, ...] = ()
    creatures: tuple[Creature, ...] = ()
    own_cards: tuple[tuple[int, ...], ...] = ()

    @property
    def levels(self) -> tuple[int, ...]:
        return tuple(sorted({riddle.level for riddle in self.riddles}))

    @cached_property
    def by_number(self) -> Mapping[int, Riddle]:
        return {riddle.number: riddle for riddle in self.riddles}

    def of_level(self, level: int) -> tuple[Riddle, ...]:
        return tuple(riddle for riddle in self.riddles if riddle.level == level)

    def cards(self, level: int) -> tuple[Card, ...]:
        """Pairs a level's riddles into cards. Nothing else does, so that the print and the referee agree.

        The first deck and the riddles of named banks pair up in number order. A card of the teacher's own, or of a
        later deck, has the same two sides whatever else the bank holds.
        """
        left = {riddle.number: riddle for riddle in self.of_level(level) if not riddle.deck}
        pairs = [own for sides in self.own_cards if (own := [left.pop(n) for n in sides if n in left])]
        riddles = [riddle for riddle in self.of_level(level) if riddle.deck == 1 or riddle.number in left]
        later = [riddle for riddle in self.of_level(level) if (riddle.deck or 1) > 1]
        pairs += [list(sides) for _, sides in groupby(later, lambda riddle: (riddle.number + 1) // 2)]
        return (
            *(Card(front, back) for front, back in zip_longest(riddles[::2], riddles[1::2])),
            *(Card(front, back[0] if back else None) for front, *back in pairs),
        )


class RiddleSummary(NamedTuple):
    """A summary tells enough of a shipped riddle to choose it."""

    number: int
    level: int
    deck: int
    strand: str
    family: str
    ages: tuple[int, int]
    difficulty: int
    topics: tuple[str, ...]
    kind: Kind
    reward: Tokens
    source: Source


@dataclass(frozen=True)
class Selection:
    """A selection holds the riddles that meet each criterion that is given. A `deck` leaves out only shipped ones."""

    levels: Collection[int] = ()
    strands: Collection[str] = ()
    numbers: Collection[int] = ()
    ages: Collection[int] = ()
    topics: Collection[str] = ()
    deck: int | None = None

    def holds(self, riddle: Riddle | RiddleSummary) -> bool:
        youngest, oldest = riddle.ages or AGES_OF_LEVEL[riddle.level]
        return (
            (not self.levels or riddle.level in self.levels)
            and (not self.strands or riddle.strand in self.strands)
            and (not self.numbers or riddle.number in self.numbers)
            and (not self.ages or any(youngest <= age <= oldest for age in self.ages))
            and (not self.topics or any(topic in self.topics for topic in riddle.topics))
            and (not self.deck or riddle.deck in (None, self.deck))
        )

    def for_cards(self) -> "Selection":
        """Returns what it means for a kit: the first deck, unless it names a deck, numbers, an age or a topic."""
        return self if self.deck or self.numbers or self.ages or self.topics else replace(self, deck=1)
