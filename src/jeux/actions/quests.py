"""This module loads quests: the shipped ones, a teacher's file, and all those that the pages offer."""

from collections.abc import Iterator, Sequence
from importlib import resources
from pathlib import Path
from typing import Any, NamedTuple

from jeux.core.cache import hash_of, recall, remember
from jeux.core.folders import data_folder, typed_path
from jeux.core.messages import msg
from jeux.core.problems import Fault, InputError, Problem, Where, excerpt, in_file_order
from jeux.core.schemas import schema_faults
from jeux.core.text import code_point, read_bytes
from jeux.core.yaml_files import YamlDocument, read_yaml
from jeux.games.adventure.checks import world_faults
from jeux.games.adventure.quest_format import merge_files, read_world
from jeux.games.adventure.world import World
from jeux.printing.lettering import has_missing
from jeux.printing.pictures import has_picture
from jeux.riddles.bank_files import bank_files, shipped_adventure

_SHARED = ("map", "heroes", "creatures", "items", "events")
_PROSE = ("name", "title", "text", "legend", "victory", "defeat")


class LoadedQuest(NamedTuple):
    """A sound quest comes with the warnings about its file."""

    world: World
    warnings: tuple[Problem, ...] = ()


class QuestFile(NamedTuple):
    """A sound quest comes with the file that it was read from."""

    file: Path
    world: World


class AvailableQuests(NamedTuple):
    """The teacher may choose among these quests, by number or by path within her folder.

    `problems` are those of the files that are left out.
    """

    quests: dict[str, QuestFile]
    problems: tuple[Problem, ...]

    def take(self, key: str) -> QuestFile:
        """Returns the quest that was chosen, or raises `InputError` if its file is gone or broken since."""
        if key not in self.quests:
            raise InputError(Problem(msg("This quest cannot be read any more."), msg("Choose another.")))
        return self.quests[key]


def load_quest(which: int | str | Path) -> World:
    """Loads a shipped quest by its number, or a teacher's file. Raises `InputError` with all its problems."""
    return check_quest(which).world


def check_quest(which: int | str | Path) -> LoadedQuest:
    """Loads a quest as `load_quest` does, and gives its warnings too. Unchanged files are not read twice."""
    files = [*(shipped_adventure() / f"{name}.yaml" for name in _SHARED), _file(which)]
    digest = _hash(files)
    loaded: LoadedQuest | None = recall(digest)
    if loaded is None:
        loaded = LoadedQuest(*_read_quest_files(files))
        if _hash(files) == digest:  # or a file was saved meanwhile
            remember(digest, loaded)
    return loaded


def shipped_quests() -> list[World]:
    """Loads the shipped quests, in the order of their numbers."""
    return [load_quest(number) for number in shipped_quest_files()]


def available_quests() -> AvailableQuests:
    """Loads the shipped quests, and those in the teacher's own folder."""
    quests = {str(number): QuestFile(file, load_quest(number)) for number, file in shipped_quest_files().items()}
    folder = own_quests_folder()
    problems: list[Problem] = []
    for file in bank_files(folder) if folder.is_dir() else ():
        if isinstance(file, Problem):
            problems += [] if file.file == str(folder) else [file]  # an empty folder is no fault
            continue
        try:
            quests[file.relative_to(folder).as_posix()] = QuestFile(file, load_quest(file))
        except InputError as error:
            problems += error.problems
    return AvailableQuests(quests, tuple(problems))


def own_quests_folder() -> Path:
    return data_folder() / "quests"


def shipped_quest_files() -> dict[int, Path]:
    """Returns the file of each shipped quest, by its number."""
    files = shipped_adventure().glob("quest-*.yaml")
    return dict(sorted((int(file.stem.removeprefix("quest-")), file) for file in files))


def is_quest_number(which: int | str | Path) -> bool:
    """Tells whether the teacher named a quest by a number, and not by a file."""
    return not isinstance(which, Path) and str(which).strip().removeprefix("-").isdecimal()


def _file(which: int | str | Path) -> Path:
    if not is_quest_number(which):
        return typed_path(str(which))
    known = {str(number): file for number, file in shipped_quest_files().items()}
    if file := known.get(str(which).strip().lstrip("0")):
        return file
    fix = msg("Choose among {choices}, or give the name of a quest file.", choices=tuple(known))
    raise InputError(Problem(msg("There is no quest {number}.", number=excerpt(str(which))), fix))


def _hash(files: list[Path]) -> str:
    """Hashes all that a world comes from. That includes the French catalogue, which words its objectives."""
    french = (resources.files("jeux") / "locale" / "fr.po").read_bytes()
    return hash_of("quest", french, *(part for f in files for part in (ascii(f), read_bytes(f))))


def _read_quest_files(files: Sequence[Path]) -> tuple[World, tuple[Problem, ...]]:
    """Lays the last file, the quest's own, over the shipped world, and checks the whole.

    Returns the world and the warnings, or raises `InputError` with each problem's file and line.
    """
    documents = [read_yaml(file, _PROSE) for file in files]
    own = documents[-1]
    if not isinstance(own.data, dict) or "quest" not in own.data:
        fix = msg("“jeux new --quest FILE” writes an example.")
        raise InputError(own.place(Fault(msg("The file has no “quest:”."), fix)))
    if "moves" in own.data:
        fix = msg("“jeux adventure replay” reads it.")
        raise InputError(own.place(Fault(msg("This is the record of a game, not a quest."), fix)))
    written = merge_files(document.data for document in documents)
    faults = [*world_faults(written, schema_faults(written, "adventure")), *_unprintable(written)]
    problems = [_author(documents, fault.where).place(fault) for fault in faults]
    # A name that two files give is a fault in both, and the teacher can change only their own.
    problems = [problem for problem in problems if problem.file == str(own.path)] or problems
    problems += [problem for document in documents for problem in document.problems]
    warnings = in_file_order(warning for document in documents for warning in document.warnings)
    if problems:
        raise InputError(*in_file_order(problems), warnings=warnings)
    return read_world(written), warnings


def _author(documents: Sequence[YamlDocument], where: Where) -> YamlDocument:
    """Returns the last file that wrote that entry, or else the quest's own."""
    entry = where[:1] if where[:1] == ("map",) else where[:2]
    return next((document for document in reversed(documents) if entry in document.lines), documents[-1])


def _unprintable(data: Any, where: Where = ()) -> Iterator[Fault]:
    """Finds the pictures and characters that cannot be printed."""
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
