"""How a saved quest stands, for scripts."""

from jeux.classroom.quests import SavedQuest
from jeux.cli.adventure.position import position_as_json


def quest_as_json(quest: SavedQuest | None) -> dict[str, object]:
    if quest is None:
        return {"over": False, "won": None}
    players = [{"name": each.name, "hero": quest.powers[each.hero]} for each in quest.state.setup.players]
    return {**position_as_json(quest.state.adventure), "players": players}
