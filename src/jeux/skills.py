"""The three skills, and handfuls of their tokens."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

__all__ = ["Skill", "Tokens"]


class Skill(StrEnum):
    INTELLIGENCE = "intelligence"
    STRENGTH = "strength"
    AGILITY = "agility"


@dataclass(frozen=True, slots=True)
class Tokens:
    """A riddle's reward, a creature's spaces, or a player's hand."""

    intelligence: int = 0
    strength: int = 0
    agility: int = 0

    @classmethod
    def of(cls, counts: Mapping[str, int | str]) -> "Tokens":
        return cls(**{skill: int(count) for skill, count in counts.items()})

    @property
    def total(self) -> int:
        return self.intelligence + self.strength + self.agility

    def __getitem__(self, skill: Skill) -> int:
        count: int = getattr(self, skill)
        return count

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(
            self.intelligence + other.intelligence, self.strength + other.strength, self.agility + other.agility
        )

    def __iter__(self) -> Iterator[Skill]:
        """Each token in turn, skill by skill."""
        return (skill for skill in Skill for _ in range(self[skill]))

    def by_skill(self) -> dict[str, int]:
        return {skill.value: self[skill] for skill in Skill}
