"""A round has a hand of riddles for each group of pupils, or several that differ only by their numbers."""

from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import NamedTuple

from jeux.classroom.pupils import AGES, Needs, Pupil, level_of_age
from jeux.riddles.bank import Riddle

MOST_VARIANTS = 2


class Animal(NamedTuple):
    """An animal stands on the pupils' sheets for their group, whose age is nobody else's business."""

    picture: str
    name: str


_ANIMALS = (
    Animal("🦊", "Renard"),
    Animal("🐬", "Dauphin"),
    Animal("🦉", "Hibou"),
    Animal("🐼", "Panda"),
    Animal("🐯", "Tigre"),
    Animal("🐧", "Manchot"),
    Animal("🐺", "Loup"),
    Animal("🦓", "Zèbre"),
    Animal("🦅", "Aigle"),
    Animal("🐨", "Koala"),
    Animal("🦁", "Lion"),
    Animal("🦒", "Girafe"),
    Animal("🐻", "Ours"),
    Animal("🦈", "Requin"),
    Animal("🦌", "Cerf"),
    Animal("🐙", "Pieuvre"),
)


class Group(NamedTuple):
    """A group is the pupils who get the same riddles. With no `age`, any riddle of the level may serve."""

    level: int
    age: int | None = None

    @classmethod
    def of(cls, pupil: Pupil) -> "Group":
        return cls(pupil.level, pupil.age)

    @property
    def order(self) -> tuple[int, int]:
        """Returns what sorts groups from the youngest, since an unknown age cannot be compared."""
        return self.level, self.age or 0

    @property
    def name(self) -> str:
        """Returns its name for the teacher, in French."""
        if self.age is None:
            return f"Niveau {self.level}"
        return f"{self.age} ans" if self.level == level_of_age(self.age) else f"{self.age} ans, niveau {self.level}"

    @property
    def animal(self) -> Animal | None:
        """Returns the animal that stands for its age, which is the same in every round and every class."""
        if self.age is None:
            return None
        return _ANIMALS[AGES.index(self.age) if self.level == level_of_age(self.age) else self.age - AGES.stop]


@dataclass(frozen=True)
class Hand:
    """A hand holds a group's riddles in one round, in the order of the printed sheet.

    `short` has those of its riddles that a pupil with fewer riddles gets, in the same order but with their own rewards.
    It may take in a bonus, which stays one. If it is empty, that pupil gets the whole hand.

    The round fills in the rest: the hand's `number` in it, its `variant`, from 1, or 0 if the group has only one, and
    the `batch` that is printed on its sheets.
    """

    riddles: tuple[Riddle, ...]
    bonus: tuple[Riddle, ...] = ()
    short: tuple[Riddle, ...] = ()
    group: Group = Group(1)  # noqa: RUF009 (a named tuple cannot change)
    number: int = 0
    variant: int = 0
    batch: str = ""

    @property
    def all(self) -> tuple[Riddle, ...]:
        """Returns the riddles, then the bonus riddles."""
        return (*self.riddles, *self.bonus)

    @property
    def letter(self) -> str:
        """Returns its variant's letter, or "" if the group has only one."""
        return ascii_uppercase[self.variant - 1] if self.variant else ""

    @property
    def name(self) -> str:
        """Returns its name for the teacher, such as « 8 ans · A »."""
        return " · ".join(filter(None, (self.group.name, self.letter)))

    @property
    def label(self) -> str:
        """Returns its name for the pupils, such as « Renard · A », which tells no age."""
        animal = self.group.animal
        return " · ".join(filter(None, (animal.name if animal else self.group.name, self.letter)))

    def given(self, needs: Needs) -> "Hand":
        """Returns what a pupil with these needs gets: the whole hand, or its short form."""
        if not (needs.fewer_riddles and self.short):
            return self
        extra = {riddle.number for riddle in self.bonus}
        return replace(
            self,
            riddles=tuple(riddle for riddle in self.short if riddle.number not in extra),
            bonus=tuple(riddle for riddle in self.short if riddle.number in extra),
        )
