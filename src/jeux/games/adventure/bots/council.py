"""The table, looking at the map before a move."""

from collections.abc import Mapping
from typing import NamedTuple

from jeux.games.adventure.bots.atlas import Atlas, Path
from jeux.games.adventure.bots.jobs import Job
from jeux.games.adventure.bots.outlook import Outlook
from jeux.games.adventure.state import Adventure


class Council(NamedTuple):
    adventure: Adventure
    atlas: Atlas
    outlook: Outlook
    jobs: list[Job]

    def paths(self, start: int) -> Mapping[int, Path]:
        return self.atlas.paths(self.adventure, start)
