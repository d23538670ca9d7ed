"""A right answer earns tokens, and each token stands for one of three skills."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from jeux.core.messages import Message, msg


class Skill(StrEnum):
    """A token stands for one of these skills."""

    INTELLIGENCE = "intelligence"
    STRENGTH = "strength"
    AGILITY = "agility"


@dataclass(frozen=True, slots=True)
class Tokens:
    """This counts the tokens of each skill in a riddle's reward, a creature's spaces, or a player's hand."""

    intelligence: int = 0
    strength: int = 0
    agility: int = 0

    @classmethod
    def of(cls, counts: Mapping[str, int | str]) -> "Tokens":
        """Makes tokens from counts by skill, as a file gives them."""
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
        """Returns what both hold, such as the tokens of a hand that fit some spaces."""
        return _tokens(
            min(self.intelligence, other.intelligence),
            min(self.strength, other.strength),
            min(self.agility, other.agility),
        )

    def meets(self, other: "Tokens") -> bool:
        """Says whether the two have a skill in common."""
        return bool(
            (self.intelligence and other.intelligence)
            or (self.strength and other.strength)
            or (self.agility and other.agility)
        )

    def __iter__(self) -> Iterator[Skill]:
        """Yields each token in turn, skill by skill."""
        return (skill for skill in Skill for _ in range(self[skill]))

    def by_skill(self) -> dict[str, int]:
        """Returns the count of each of the three skills, under its name."""
        return {skill.value: self[skill] for skill in Skill}

    def held(self) -> dict[str, int]:
        """Returns the counts as files write them, without the skills of which there is none."""
        return {skill: count for skill, count in self.by_skill().items() if count}

    def in_words(self) -> Message | tuple[Message, ...]:
        """Returns words such as “2 strength, 1 agility”, to fill the gap of a message."""
        counts = [(self[skill], name) for skill, name in SKILL_NAMES.items() if self[skill]]
        return tuple(msg("{count} {skill}", count=count, skill=name) for count, name in counts) or msg("no token")

    def taken_by(self, name: str) -> Message:
        """Returns the sentence which says that this player takes these tokens."""
        if not self.total:
            return msg("{name} takes no token.", name=name)
        return msg("{name} takes these tokens: {tokens}.", name=name, tokens=self.in_words())


_tokens = lru_cache(maxsize=4096, typed=True)(Tokens)  # a frozen class is slow to make, and bots need millions

SKILL_NAMES = {Skill.INTELLIGENCE: msg("intelligence"), Skill.STRENGTH: msg("strength"), Skill.AGILITY: msg("agility")}
ONE = {skill: Tokens.of({skill: 1}) for skill in Skill}
