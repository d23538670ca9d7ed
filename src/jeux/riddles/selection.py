"""A choice of riddles."""

from collections.abc import Collection
from dataclasses import dataclass

from jeux.riddles.loading import Heading
from jeux.riddles.model import Riddle

__all__ = ["Selection"]


@dataclass(frozen=True)
class Selection:
    """A riddle must meet each criterion that is given."""

    levels: Collection[int] = ()
    strands: Collection[str] = ()
    numbers: Collection[int] = ()

    def holds(self, riddle: Riddle | Heading) -> bool:
        return (
            (not self.levels or riddle.level in self.levels)
            and (not self.strands or riddle.strand in self.strands)
            and (not self.numbers or riddle.number in self.numbers)
        )
