"""The quests that the pages offer: the shipped ones, and the files of the teacher's own folder."""

from pathlib import Path
from typing import NamedTuple

from jeux.actions.adventure.quests import load_quest, shipped_quest_files
from jeux.core.folders import data_folder
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.games.adventure.world import World
from jeux.riddles.sources import bank_files


class Shelved(NamedTuple):
    file: Path
    world: World


class Shelf(NamedTuple):
    """`quests` are by number, or by path within the folder. `problems` are those of the files that are left out."""

    quests: dict[str, Shelved]
    problems: tuple[Problem, ...]

    def take(self, key: str) -> Shelved:
        if key not in self.quests:
            raise InputError(Problem(msg("This quest cannot be read any more."), msg("Choose another.")))
        return self.quests[key]


def own_quests_folder() -> Path:
    return data_folder() / "quests"


def quest_shelf() -> Shelf:
    quests = {str(number): Shelved(file, load_quest(number)) for number, file in shipped_quest_files().items()}
    folder = own_quests_folder()
    problems: list[Problem] = []
    for file in bank_files(folder) if folder.is_dir() else ():
        if isinstance(file, Problem):
            problems += [] if file.file == str(folder) else [file]  # an empty folder is no fault
            continue
        try:
            quests[file.relative_to(folder).as_posix()] = Shelved(file, load_quest(file))
        except InputError as error:
            problems += error.problems
    return Shelf(quests, tuple(problems))
