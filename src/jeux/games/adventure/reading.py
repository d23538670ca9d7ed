"""A world from its written data, which has passed its schema and its checks. Any number may be given as text."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from jeux.core.french import typeset
from jeux.core.skills import Tokens
from jeux.games.adventure.describing import describe_objective, describe_weakening
from jeux.games.adventure.reading_quest import read_quest
from jeux.games.adventure.world import Ally, Article, Board, ByHeroes, Power, Role, Space, Species, Ware, World
from jeux.games.adventure.written import Written, is_true, numbers, optional_number, prose


def read_world(written: Written) -> World:
    board = read_board(written["map"])
    world = World(
        board,
        read_quest(written, board),
        {power: _role(power, written["heroes"][power]) for power in Power},
        {key: _species(key, data) for key, data in written["creatures"].items()},
        _articles(written),
        {key: Ally(key, **prose(data, "name", "legend")) for key, data in written["allies"].items()},
        {int(count): _by_heroes(data) for count, data in written["by_heroes"].items()},
        _pairs(written["moon_die"]),
        Tokens.of(written["rates"]),
        written,
    )
    worded = (replace(each, text=describe_objective(world, each).render("fr")) for each in world.quest.objectives)
    return replace(world, quest=replace(world.quest, objectives=tuple(worded)))


def read_board(data: Written) -> Board:
    spaces = sorted(read_space(int(number), space) for number, space in data["spaces"].items())
    return Board(
        {space.number: space for space in spaces},
        numbers(data.get("wells")),
        numbers(data.get("merchants")),
        tuple((_decimal(x), _decimal(y)) for x, y in data.get("river", ())),
        typeset(data.get("name", "")),
    )


def read_space(number: int, data: Written) -> Space:
    place = _decimal(data["x"]), _decimal(data["y"])
    arrow = optional_number(data.get("arrow"))
    return Space(number, typeset(data["name"]), numbers(data["adjacent"]), arrow, *place, data.get("picture", ""))


def _role(power: Power, data: Written) -> Role:
    return Role(power, dice=tuple(sorted(_pairs(data["dice"].items()))), **prose(data, "name", "title", "legend"))


def _species(key: str, data: Written) -> Species:
    strength, willpower, dice, reward = (int(data[name]) for name in ("strength", "willpower", "dice", "reward"))
    name, moon = typeset(data["name"]), is_true(data.get("moon"))
    return Species(key, name, strength, willpower, dice, reward, moon, **prose(data, "legend"))


def _articles(written: Written) -> dict[str, Article]:
    """A stone or a story item looks like any other of its kind, but for what it says itself."""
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
        optional_number(data.get("price")),
        optional_number(data.get("stock")),
        weakens,
    )


def _by_heroes(data: Written) -> ByHeroes:
    return ByHeroes(*(int(data[name]) for name in ByHeroes._fields))


def _pairs(pairs: Iterable[Any]) -> tuple[tuple[int, int], ...]:
    return tuple((int(first), int(second)) for first, second in pairs)


def _decimal(written: str | float) -> float:
    return float(str(written).replace(",", "."))
