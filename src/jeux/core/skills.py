"""The three skills, and handfuls of their tokens."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from jeux.core.messages import Message, msg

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
        return _tokens(
            self.intelligence + other.intelligence, self.strength + other.strength, self.agility + other.agility
        )

    def __sub__(self, other: "Tokens") -> "Tokens":
        return _tokens(
            self.intelligence - other.intelligence, self.strength - other.strength, self.agility - other.agility
        )

    def __and__(self, other: "Tokens") -> "Tokens":
        """What both hold: the tokens of a hand that fit some spaces."""
        return _tokens(
            min(self.intelligence, other.intelligence),
            min(self.strength, other.strength),
            min(self.agility, other.agility),
        )

    def meets(self, other: "Tokens") -> bool:
        """Whether they have a skill in common."""
        return bool(
            (self.intelligence and other.intelligence)
            or (self.strength and other.strength)
            or (self.agility and other.agility)
        )

    def __iter__(self) -> Iterator[Skill]:
        """Each token in turn, skill by skill."""
        return (skill for skill in Skill for _ in range(self[skill]))

    def by_skill(self) -> dict[str, int]:
        return {skill.value: self[skill] for skill in Skill}

    def held(self) -> dict[str, int]:
        """As files write it: without the skills of which there is none."""
        return {skill: count for skill, count in self.by_skill().items() if count}

    def in_words(self) -> Message | tuple[Message, ...]:
        counts = [(self[skill], name) for skill, name in SKILL_NAMES.items() if self[skill]]
        return tuple(msg("{count} {skill}", count=count, skill=name) for count, name in counts) or msg("no token")

    def taken_by(self, name: str) -> Message:
        if not self.total:
            return msg("{name} takes no token.", name=name)
        return msg("{name} takes these tokens: {tokens}.", name=name, tokens=self.in_words())


_tokens = lru_cache(maxsize=4096, typed=True)(Tokens)  # a frozen class is slow to make, and bots need millions

SKILL_NAMES = {Skill.INTELLIGENCE: msg("intelligence"), Skill.STRENGTH: msg("strength"), Skill.AGILITY: msg("agility")}
ONE = {skill: Tokens.of({skill: 1}) for skill in Skill}
