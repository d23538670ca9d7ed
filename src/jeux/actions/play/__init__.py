"""These functions start a token game or a quest, go on with one, write it down, or referee a written one."""

from jeux.actions.play.games import begin_game, past_games, past_quests, resume_game, resume_quest
from jeux.actions.play.players import UnsurePlayersError
from jeux.actions.play.records import replay_quest_record, replay_record, save_record
from jeux.games.adventure.rules import Team
from jeux.games.adventure.setup import NewQuest, Teammate
from jeux.games.setup import GUEST, ShortageError
from jeux.games.tokens.setup import Entrant, NewTokenGame

__all__ = [
    "GUEST",
    "Entrant",
    "NewQuest",
    "NewTokenGame",
    "ShortageError",
    "Team",
    "Teammate",
    "UnsurePlayersError",
    "begin_game",
    "past_games",
    "past_quests",
    "replay_quest_record",
    "replay_record",
    "resume_game",
    "resume_quest",
    "save_record",
]
