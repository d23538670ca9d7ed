"""A quest in the class file. It keeps its own copy of the world, so that it resumes whatever becomes of the files."""

import sqlite3

from jeux.classroom import games
from jeux.classroom.class_file import ClassFile
from jeux.classroom.saved import Saved, keep_cards, kept_cards
from jeux.games.adventure import match
from jeux.games.adventure.match import Match, Move, Player, Setup
from jeux.games.adventure.quest_format import read_world
from jeux.games.adventure.record import read_move, write_move
from jeux.games.adventure.rules import Team
from jeux.games.adventure.world import Power
from jeux.games.journal import Journal
from jeux.games.round import ROUND_MOVES, RoundMove, read_round_move, write_round_move

__all__ = ["SavedQuest"]

_SETTINGS = ("real_dice", "seconds", "seed")


class SavedQuest(Saved[Match, Move]):
    @classmethod
    def begin(cls, file: ClassFile, setup: Setup) -> "SavedQuest":
        with file.writing() as database:
            stored = {
                "world": setup.world.written,
                "teams": setup.teams,
                "players": [{"hero": player.hero, "levels": player.levels} for player in setup.players],
                "cards": keep_cards(database, setup.cards),
                **{key: getattr(setup, key) for key in _SETTINGS},
            }
            number = games.add_game(database, games.QUEST_KIND, stored, [player.name for player in setup.players])
        return cls(file, number)

    @property
    def powers(self) -> list[Power]:
        """Of the heroes, in seat order."""
        return [team.power for team in self.state.setup.teams]

    def _opening(self, database: sqlite3.Connection, stored: games.StoredGame) -> Journal[Match, Move]:
        players = zip(stored.names, stored.setup["players"], strict=True)
        setup = Setup(
            read_world(stored.setup["world"]),
            tuple(Team(Power(power), pupils) for power, pupils in stored.setup["teams"]),
            tuple(Player(name, player["hero"], tuple(player["levels"])) for name, player in players),
            kept_cards(database, stored.setup["cards"]),
            **{key: stored.setup[key] for key in _SETTINGS},
        )
        return Journal(match.apply, (match.start(setup),))

    def _become(self, journal: Journal[Match, Move], kept: int) -> None:
        """Each morning has its whole time for the riddles."""
        mornings = len(self.state.rounds)
        super()._become(journal, kept)
        if len(self.state.rounds) != mornings:
            self.keep_seconds_left(None)

    def _read_move(self, written: games.Plain) -> Move:
        return read_round_move(written) if written["move"] in ROUND_MOVES else read_move(written, self.powers)

    def _write_move(self, move: Move) -> games.Plain:
        return write_round_move(move) if isinstance(move, RoundMove) else write_move(move, self.powers)
