"""A quest's world from its files, or from the cache when none of them has changed."""

from importlib import resources
from pathlib import Path
from typing import NamedTuple

from jeux.core.files.cache import cache_key, recall_object, remember_object
from jeux.core.folders import typed_path
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, excerpt
from jeux.core.text import read_bytes
from jeux.games.adventure.world import World
from jeux.riddles.sources import shipped_adventure

__all__ = ["LoadedQuest", "check_quest", "load_quest", "shipped_quests"]

_SHARED = ("map", "heroes", "creatures", "items", "events")


class LoadedQuest(NamedTuple):
    world: World
    warnings: tuple[Problem, ...] = ()


def load_quest(which: int | str | Path) -> World:
    """A shipped quest's number, or a teacher's file. Raises `InputError` with all its problems."""
    return check_quest(which).world


def shipped_quests() -> list[World]:
    return [load_quest(number) for number in shipped_quest_files()]


def shipped_quest_files() -> dict[int, Path]:
    files = shipped_adventure().glob("quest-*.yaml")
    return dict(sorted((int(file.stem.removeprefix("quest-")), file) for file in files))


def check_quest(which: int | str | Path) -> LoadedQuest:
    """Like `load_quest`, with the warnings."""
    files = [*(shipped_adventure() / f"{name}.yaml" for name in _SHARED), _file(which)]
    edition = _edition(files)
    loaded: LoadedQuest | None = recall_object(edition)
    if loaded is None:
        from jeux.actions.adventure.quest_files import (
            read_quest_files,  # YAML, the schemas and the fonts are slow to import
        )

        loaded = LoadedQuest(*read_quest_files(files))
        if _edition(files) == edition:  # or a file was saved meanwhile
            remember_object(edition, loaded)
    return loaded


def is_quest_number(which: int | str | Path) -> bool:
    return not isinstance(which, Path) and str(which).strip().removeprefix("-").isdecimal()


def _file(which: int | str | Path) -> Path:
    if not is_quest_number(which):
        return typed_path(str(which))
    known = {str(number): file for number, file in shipped_quest_files().items()}
    if file := known.get(str(which).strip().lstrip("0")):
        return file
    fix = msg("Choose among {choices}, or give the name of a quest file.", choices=tuple(known))
    raise InputError(Problem(msg("There is no quest {number}.", number=excerpt(str(which))), fix))


def _edition(files: list[Path]) -> str:
    """A world holds some of the catalogue's French: its objectives, for one."""
    french = (resources.files("jeux") / "locale" / "fr.po").read_bytes()
    return cache_key("quest", french, *(part for f in files for part in (ascii(f), read_bytes(f))))
