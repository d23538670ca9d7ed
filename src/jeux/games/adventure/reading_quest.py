"""The quest itself, from the written data: its set-up, its cards and its objectives."""

from collections.abc import Iterable

from jeux.core.french import typeset
from jeux.games.adventure.notation import read_item
from jeux.games.adventure.world import CASTLE, HEROES, Board, Card, Effect, Goal, Item, Objective, Quest, Ware, Who
from jeux.games.adventure.written import ALL, Written, is_true, listed, numbers, prose

FIGURES = {"villager": Effect(villager=True), "seller": Effect(seller=True)}

_OWN_NUMBER = 4  # after the shipped quests


def read_quest(written: Written, board: Board) -> Quest:
    data = written["quest"]
    number, fog, hidden = int(data.get("number", _OWN_NUMBER)), data.get("fog", {}), data.get("hidden", {})
    story = sorted((int(step), card) for step, card in data["story"].items())
    return Quest(
        number=number,
        days=int(data.get("days", Quest.days)),
        steps=int(data.get("steps", Quest.steps)),
        setup=_effects(written, data.get("setup", ())),
        story={step: _card(written, f"Q{number}-{step}", card) for step, card in story},
        objectives=tuple(map(read_objective, data["objectives"])),
        events=tuple(_card(written, key, written["events"][key]) for key in events_in_play(written)),
        wells=board.wells if data.get("wells") == ALL else numbers(data.get("wells")),
        merchants=board.merchants if data.get("merchants") == ALL else numbers(data.get("merchants")),
        fog_spaces=numbers(fog.get("at")),
        fog_tokens=tuple(
            _card(written, key, written["fog"][key], Who.FINDER)
            for key, count in fog.get("tokens", {}).items()
            for _ in range(int(count))
        ),
        hidden_spaces=numbers(hidden.get("at")),
        hidden_items=tuple(named_item(written, name) for name in hidden.get("items", ())),
        rubble={int(space): numbers(values) for space, values in data.get("rubble", {}).items()},
        defence_slots={int(heroes): int(slots) for heroes, slots in data.get("defence_slots", {}).items()},
        **prose(data, "title", "victory", "defeat"),
    )


def events_in_play(written: Written) -> list[str]:
    chosen = written["quest"].get("events")
    return list(written["events"]) if chosen == ALL else listed(chosen)


def named_item(written: Written, name: str) -> Item:
    """As a record writes it, or by a story item's own key. Raises `ValueError`."""
    return Item(Ware.STORY, key=name) if name in written["story_items"] else read_item(name)


def _card(written: Written, key: str, data: Written, who: Who = Who.EVERYONE) -> Card:
    effects = _effects(written, data.get("effects", ()), who)
    return Card(key, effects=effects, shield=is_true(data.get("shield")), **prose(data, "title", "text"))


def _effects(written: Written, lines: Iterable[Written], who: Who = Who.EVERYONE) -> tuple[Effect, ...]:
    return tuple(effect for line in lines for effect in read_effects(written, line, who))


def read_effects(written: Written, line: Written, who: Who = Who.EVERYONE) -> list[Effect]:
    """A line that puts something on several spaces is an effect for each."""
    if "put" in line:
        thing = _thing(written, line["put"])._replace(who=who, heroes=hero_counts(line))
        return [thing._replace(space=space) for space in numbers(line.get("at"))] or [thing]
    least, willpower, coins = (int(line.get(key, 0)) for key in ("least_willpower", "willpower", "coins"))
    gift = named_item(written, line["give"]) if "give" in line else None
    return [Effect(Who(line.get("who", who)), least, willpower, coins, gift, heroes=hero_counts(line))]


def _thing(written: Written, name: str) -> Effect:
    if name in written["creatures"]:
        return Effect(creature=name)
    if name in written["allies"]:
        return Effect(ally=name)
    return FIGURES.get(name) or Effect(item=named_item(written, name))


def read_objective(data: Written) -> Objective:
    if "carry" in data:
        goal, count, key = Goal.CARRIED, 1, data["carry"]
    elif "villagers" in data:
        goal, count, key = Goal.VILLAGERS, int(data["villagers"]), ""
    else:
        goal, count, key = Goal.DRIVEN_OFF, int(data["drive_off"]), data.get("creature", "")
    space, at_the_end = int(data.get("to", CASTLE)), is_true(data.get("at_the_end"))
    return Objective(goal, typeset(data.get("text", "")), count, key, space, at_the_end, hero_counts(data))


def hero_counts(data: Written) -> tuple[int, ...]:
    return tuple(sorted(numbers(data.get("heroes")))) or HEROES
