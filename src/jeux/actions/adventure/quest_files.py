"""Lays a quest's file over the shipped world, checks the whole, and gives each problem its file and line."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from jeux.core.messages import msg
from jeux.core.problems import Fault, InputError, Problem, Where, excerpt, in_file_order
from jeux.core.schemas import schema_faults
from jeux.core.text import code_point
from jeux.core.yaml_files import YamlDocument, read_yaml
from jeux.games.adventure.checks import world_faults
from jeux.games.adventure.reading import read_world
from jeux.games.adventure.world import World
from jeux.printing.lettering import has_missing
from jeux.printing.pictures import has_picture

_PROSE = ("name", "title", "text", "legend", "victory", "defeat")


def read_quest_files(files: Sequence[Path]) -> tuple[World, tuple[Problem, ...]]:
    """The world, and warnings. The last file is the quest's own."""
    documents = [read_yaml(file, _PROSE) for file in files]
    own = documents[-1]
    if not isinstance(own.data, dict) or "quest" not in own.data:
        fix = msg("“jeux new --quest FILE” writes an example.")
        raise InputError(own.place(Fault(msg("The file has no “quest:”."), fix)))
    if "moves" in own.data:
        fix = msg("“jeux adventure replay” reads it.")
        raise InputError(own.place(Fault(msg("This is the record of a game, not a quest."), fix)))
    written: dict[str, Any] = {}
    for document in documents:
        written |= {key: _laid_over(written.get(key), data, key) for key, data in document.data.items()}
    faults = [*world_faults(written, schema_faults(written, "adventure")), *_unprintable(written)]
    problems = [_author(documents, fault.where).place(fault) for fault in faults]
    # A name that two files give is a fault in both, and the teacher can change only their own.
    problems = [problem for problem in problems if problem.file == str(own.path)] or problems
    problems += [problem for document in documents for problem in document.problems]
    warnings = in_file_order(warning for document in documents for warning in document.warnings)
    if problems:
        raise InputError(*in_file_order(problems), warnings=warnings)
    return read_world(written), warnings


def _laid_over(below: Any, above: Any, key: str) -> Any:
    """What a file says takes the place of what the earlier ones said, key by key. A map or dice are given whole."""
    if not (isinstance(below, dict) and isinstance(above, dict)) or key in ("map", "dice"):
        return above
    return below | {name: _laid_over(below.get(name), data, name) for name, data in above.items()}


def _author(documents: Sequence[YamlDocument], where: Where) -> YamlDocument:
    """The last one that wrote that entry, or else the quest's own."""
    entry = where[:1] if where[:1] == ("map",) else where[:2]
    return next((document for document in reversed(documents) if entry in document.lines), documents[-1])


def _unprintable(data: Any, where: Where = ()) -> Iterator[Fault]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from _unprintable(value, (*where, key))
        elif key == "picture" and value and not has_picture(value):
            cause = msg("There is no picture for “{picture}”.", picture=excerpt(value))
            yield Fault(cause, msg("Paste one emoji, such as 🐉."), (*where, key))
        elif key in _PROSE and has_missing(value):
            named = tuple(f"{each} ({code_point(each)})" for each in dict.fromkeys(value) if has_missing(each))
            cause = msg("No font or picture has {characters}.", characters=named[:10])
            yield Fault(cause, msg("Use another character, or a word."), (*where, key))
