"""A quest's world from its files, or from the cache when none of them has changed."""

from pathlib import Path

from jeux.adventure.reading import read_world
from jeux.adventure.world import World
from jeux.files.shipped import shipped
from jeux.files.yaml_document import read_yaml
from jeux.messages import msg
from jeux.problems import InputError, Problem

__all__ = ["load_quest", "shipped_quests"]


def load_quest(which: int | str | Path) -> World:
    folder = shipped("content") / "adventure"
    file = folder / f"quest-{which}.yaml" if str(which).isdecimal() else Path(which)
    if str(which).isdecimal() and not file.exists():
        raise InputError(
            Problem(
                msg("There is no quest {number}.", number=str(which)),
                msg("Choose among: {choices}.", choices=(1, 2, 3)),
            )
        )
    written = {}
    for path in [*(folder / f"{name}.yaml" for name in ("map", "heroes", "creatures", "items", "events")), file]:
        written |= read_yaml(path).data
    return read_world(written)


def shipped_quests() -> list[World]:
    return [load_quest(number) for number in (1, 2, 3)]
