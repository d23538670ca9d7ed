"""A world is read from the plain data of its files, whose shape is in `schemas/adventure.schema.json`."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from jeux.core.french import typeset
from jeux.core.skills import Tokens
from jeux.games.adventure.descriptions import describe_objective, describe_weakening
from jeux.games.adventure.items import read_item
from jeux.games.adventure.world import (
    CASTLE,
    HEROES,
    Ally,
    Article,
    Board,
    ByHeroes,
    Effect,
    Goal,
    Item,
    Objective,
    Power,
    Quest,
    QuestCard,
    Role,
    Space,
    Species,
    Ware,
    Who,
    World,
)

Written = Mapping[str, Any]
"""Written data is as a YAML file or the class file gives it. Any number in it may be text."""

ALL = "all"
"""A quest writes this word to play all the events, wells or merchants."""

FIGURES = {"villager": Effect(villager=True), "seller": Effect(seller=True)}
"""A “put” line can name these figures, besides creatures, allies and items."""

_OWN_NUMBER = 4  # after the shipped quests


def read_world(written: Written) -> World:
    """Reads a world from data that has passed its schema and `checks.world_faults`."""
    board = _board(written["map"])
    world = World(
        board,
        _quest(written, board),
        {power: _role(power, written["heroes"][power]) for power in Power},
        {key: _species(key, data) for key, data in written["creatures"].items()},
        _articles(written),
        {key: Ally(key, **_prose(data, "name", "legend")) for key, data in written["allies"].items()},
        {int(count): _by_heroes(data) for count, data in written["by_heroes"].items()},
        _pairs(written["moon_die"]),
        Tokens.of(written["rates"]),
        written,
    )
    worded = (replace(each, text=describe_objective(world, each).render("fr")) for each in world.quest.objectives)
    return replace(world, quest=replace(world.quest, objectives=tuple(worded)))


def merge_files(files: Iterable[Written]) -> Written:
    """Returns the data of several files as one world: what a file says replaces what the earlier ones said."""
    written: dict[str, Any] = {}
    for file in files:
        written |= {key: _laid_over(written.get(key), data, key) for key, data in file.items()}
    return written


def _laid_over(below: Any, above: Any, key: str) -> Any:
    """Merges two values key by key, the later one winning. A map or a hero's dice are replaced whole."""
    if not (isinstance(below, dict) and isinstance(above, dict)) or key in ("map", "dice"):
        return above
    return below | {name: _laid_over(below.get(name), data, name) for name, data in above.items()}


# The map and the tables of numbers


def _board(data: Written) -> Board:
    spaces = sorted(read_space(int(number), space) for number, space in data["spaces"].items())
    return Board(
        {space.number: space for space in spaces},
        numbers(data.get("wells")),
        numbers(data.get("merchants")),
        tuple((_decimal(x), _decimal(y)) for x, y in data.get("river", ())),
        typeset(data.get("name", "")),
    )


def read_space(number: int, data: Written) -> Space:
    """Reads one space of the map."""
    place = _decimal(data["x"]), _decimal(data["y"])
    arrow = _optional_number(data.get("arrow"))
    return Space(number, typeset(data["name"]), numbers(data["adjacent"]), arrow, *place, data.get("picture", ""))


def _role(power: Power, data: Written) -> Role:
    return Role(power, dice=tuple(sorted(_pairs(data["dice"].items()))), **_prose(data, "name", "title", "legend"))


def _species(key: str, data: Written) -> Species:
    strength, willpower, dice, reward = (int(data[name]) for name in ("strength", "willpower", "dice", "reward"))
    name, moon = typeset(data["name"]), _is_true(data.get("moon"))
    return Species(key, name, strength, willpower, dice, reward, moon, **_prose(data, "legend"))


def _articles(written: Written) -> dict[str, Article]:
    """Reads the articles. A stone or a story item takes from its kind whatever it does not say itself."""
    items = written["items"]
    return {
        **{key: _article(data) for key, data in items.items()},
        **{key: _article({**items[Ware.STONE], **data}) for key, data in written["stones"].items()},
        **{key: _article({**items[Ware.STORY], **data}) for key, data in written["story_items"].items()},
    }


def _article(data: Written) -> Article:
    weakens = int(data.get("weakens", 0))
    rule = describe_weakening(weakens).render("fr") if weakens else ""
    return Article(
        typeset(data["name"]),
        data.get("picture", ""),
        typeset(f"{data.get('text', '')} {rule}"),
        _optional_number(data.get("price")),
        _optional_number(data.get("stock")),
        weakens,
    )


def _by_heroes(data: Written) -> ByHeroes:
    return ByHeroes(*(int(data[name]) for name in ByHeroes._fields))


# The quest


def _quest(written: Written, board: Board) -> Quest:
    data = written["quest"]
    number, fog, hidden = int(data.get("number", _OWN_NUMBER)), data.get("fog", {}), data.get("hidden", {})
    story = sorted((int(step), card) for step, card in data["story"].items())
    return Quest(
        number=number,
        days=int(data.get("days", Quest.days)),
        steps=int(data.get("steps", Quest.steps)),
        setup=_effects(written, data.get("setup", ())),
        story={step: _card(written, f"Q{number}-{step}", card) for step, card in story},
        objectives=tuple(map(_objective, data["objectives"])),
        events=tuple(_card(written, key, written["events"][key]) for key in _events_in_play(written)),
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
        **_prose(data, "title", "victory", "defeat"),
    )


def _events_in_play(written: Written) -> list[str]:
    chosen = written["quest"].get("events")
    return list(written["events"]) if chosen == ALL else listed(chosen)


def _card(written: Written, key: str, data: Written, who: Who = Who.EVERYONE) -> QuestCard:
    effects = _effects(written, data.get("effects", ()), who)
    return QuestCard(key, effects=effects, shield=_is_true(data.get("shield")), **_prose(data, "title", "text"))


def _effects(written: Written, lines: Iterable[Written], who: Who = Who.EVERYONE) -> tuple[Effect, ...]:
    return tuple(effect for line in lines for effect in _line_effects(written, line, who))


def _line_effects(written: Written, line: Written, who: Who = Who.EVERYONE) -> list[Effect]:
    """Reads one line of effects. A line that puts something on several spaces gives an effect for each."""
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


def _objective(data: Written) -> Objective:
    if "carry" in data:
        goal, count, key = Goal.CARRIED, 1, data["carry"]
    elif "villagers" in data:
        goal, count, key = Goal.VILLAGERS, int(data["villagers"]), ""
    else:
        goal, count, key = Goal.DRIVEN_OFF, int(data["drive_off"]), data.get("creature", "")
    space, at_the_end = int(data.get("to", CASTLE)), _is_true(data.get("at_the_end"))
    return Objective(goal, typeset(data.get("text", "")), count, key, space, at_the_end, hero_counts(data))


def named_item(written: Written, name: str) -> Item:
    """Reads an item as a record writes it, or by a story item's own key. Raises `ValueError`."""
    return Item(Ware.STORY, key=name) if name in written["story_items"] else read_item(name)


def hero_counts(data: Written) -> tuple[int, ...]:
    """Returns the numbers of heroes that a line or an objective is for: by default, all."""
    return tuple(sorted(numbers(data.get("heroes")))) or HEROES


# Plain values


def listed(value: Any) -> list[Any]:
    """Returns a written value as a list. One value stands for a list of one, and None for an empty one."""
    return [] if value is None else value if isinstance(value, list) else [value]


def numbers(value: Any) -> tuple[int, ...]:
    """Returns a written number, or a list of them, as a tuple of numbers."""
    return tuple(map(int, listed(value)))


def _optional_number(value: str | int | None) -> int | None:
    return None if value is None else int(value)


def _is_true(value: object) -> bool:
    return value in (True, "true")


def _prose(data: Written, *keys: str) -> dict[str, Any]:
    """Returns those texts, typeset, and the picture."""
    return {"picture": data.get("picture", ""), **{key: typeset(data.get(key, "")) for key in keys}}


def _pairs(pairs: Iterable[Any]) -> tuple[tuple[int, int], ...]:
    return tuple((int(first), int(second)) for first, second in pairs)


def _decimal(written: str | float) -> float:
    return float(str(written).replace(",", "."))
