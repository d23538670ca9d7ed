"""The table, looking at the map before a move."""

from collections.abc import Mapping
from typing import NamedTuple

from jeux.adventure.bots.atlas import Atlas, Path
from jeux.adventure.bots.jobs import Job
from jeux.adventure.bots.outlook import Outlook
from jeux.adventure.state import Adventure


class Council(NamedTuple):
    adventure: Adventure
    atlas: Atlas
    outlook: Outlook
    jobs: list[Job]

    def paths(self, start: int) -> Mapping[int, Path]:
        return self.atlas.paths(self.adventure, start)
