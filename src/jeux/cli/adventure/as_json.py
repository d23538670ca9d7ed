"""A quest and its position, for scripts."""

from typing import TYPE_CHECKING

from jeux.games.adventure.items import write_item
from jeux.games.adventure.state import Adventure, Hero
from jeux.games.adventure.story import objectives, progress

if TYPE_CHECKING:
    from jeux.classroom.quests import SavedQuest

_NUMBERS = ("pupils", "space", "hours", "strength", "willpower", "coins", "resting")


def quest_as_json(quest: "SavedQuest | None") -> dict[str, object]:
    if quest is None:
        return {"over": False, "won": None}
    players = [{"name": each.name, "hero": quest.powers[each.hero]} for each in quest.state.setup.players]
    return {**position_as_json(quest.state.adventure), "players": players}


def position_as_json(adventure: Adventure) -> dict[str, object]:
    """`next` is the hero whose turn it is."""
    quest = adventure.world.quest
    return {
        "quest": quest.number,
        "title": quest.title,
        "over": adventure.over,
        "won": adventure.won,
        "day": adventure.day,
        "step": adventure.step,
        "next": None if adventure.over else adventure.hero.role.power,
        "heroes": list(map(_hero, adventure.heroes)),
        "creatures": [{"space": at, "creature": each.species.key} for at, each in sorted(adventure.creatures.items())],
        "free_defence_slots": adventure.defence_slots - len(adventure.on_battlements),
        "objectives": [
            {"text": each.text, "done": progress(adventure, each), "count": each.count}
            for each in objectives(adventure)
        ],
    }


def _hero(hero: Hero) -> dict[str, object]:
    numbers = {key: getattr(hero, key) for key in _NUMBERS}
    return {"hero": hero.role.power, **numbers, "items": list(map(write_item, hero.items))}
