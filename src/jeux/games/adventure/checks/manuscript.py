"""Written data of which some parts may have the wrong shape. The checks see the others, so all is told at once."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, Where, excerpt, suggest
from jeux.games.adventure.reading_quest import named_item
from jeux.games.adventure.world import Ware
from jeux.games.adventure.written import Written

_PLAIN_ITEMS = (Ware.FLASK, Ware.SPYGLASS, Ware.HELMET, Ware.SHIELD, Ware.BOW, Ware.BIRD, Ware.POTION)


@dataclass
class Manuscript:
    written: Written
    misshapen: Sequence[Fault] = ()

    def is_sound(self, *where: str | int) -> bool:
        return where not in self._spoilt

    def get(self, *where: str | int) -> Any:
        """None if it is absent, or if any part of it is misshapen."""
        return self._at(where) if self.is_sound(*where) else None

    def has(self, *where: str | int) -> bool:
        return self._at(where) is not None

    def names(self, *where: str | int) -> list[str]:
        """The keys there, whatever their values are worth."""
        return list(found) if isinstance(found := self._at(where), dict) else []

    def numbered(self, *where: str | int) -> dict[int, Where]:
        """The entries there whose key is a number."""
        return {int(key): (*where, key) for key in self.names(*where) if len(key) <= 2 and key.isdecimal()}

    def lines(self, *where: str | int) -> Iterator[tuple[Where, Written]]:
        """The sound items of a list of mappings."""
        for rank in range(len(found)) if isinstance(found := self._at(where), list) else ():
            if isinstance(line := self.get(*where, rank), dict):
                yield (*where, rank), line

    @cached_property
    def spaces(self) -> dict[int, Where]:
        return self.numbered("map", "spaces")

    def is_off_the_map(self, space: int) -> bool:
        return bool(self.spaces) and space not in self.spaces

    def unknown_spaces(self, spaces: Collection[int], where: Where) -> Iterator[Fault]:
        for space in filter(self.is_off_the_map, spaces):
            fix = msg("Choose among: {choices}.", choices=tuple(sorted(self.spaces)))
            yield Fault(msg("The map has no space {space}.", space=space), fix, where)

    @cached_property
    def item_names(self) -> list[str]:
        stones = (f"{Ware.STONE} {colour}" for colour in self.names("stones"))
        return [*map(str, _PLAIN_ITEMS), f"{Ware.HERB} 2", f"{Ware.GEM} 3", *stones, *self.names("story_items")]

    def is_item(self, name: str) -> bool:
        try:
            item = named_item({"story_items": self.names("story_items")}, name)
        except ValueError:
            return False
        return not item.key or item.key in self.names("stones" if item.ware is Ware.STONE else "story_items")

    @cached_property
    def _spoilt(self) -> set[Where]:
        return {fault.where[:length] for fault in self.misshapen for length in range(len(fault.where) + 1)}

    def _at(self, where: Where) -> Any:
        found: Any = self.written
        for step in where:
            if isinstance(found, dict):
                found = found.get(step)
            elif isinstance(found, list) and isinstance(step, int):
                found = found[step]
            else:
                return None
        return found


def unknown_name(name: str, known: Collection[str], where: Where) -> Fault:
    choose: Message = msg("Choose among: {choices}.", choices=tuple(known))
    return Fault(msg("“{name}” is not known here.", name=excerpt(name)), suggest(name, known, choose), where)
