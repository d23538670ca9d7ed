"""A bank is made of files: the shipped ones, those that are named, and those of a folder."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeGuard

from jeux.core.cache import hash_of
from jeux.core.disk import describe_failure
from jeux.core.folders import data_folder, shipped, typed_path
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.text import read_bytes
from jeux.riddles.bank import Riddle, RiddleSummary

BUILTIN = "builtin"
MAX_FILES = 2000

ENDINGS = (".yaml", ".yml")

PICTURES = "pictures"
STORED_PICTURE = re.compile(rf"{PICTURES}/[0-9a-f]{{16}}\.(?:png|jpg|svg)")
"""The page Écrire names a picture after its content. A bank's version follows the files of that folder."""


class OwnBank(str):
    """The folder of the teacher's own riddles joins every print. A faulty riddle in it is only left out."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"OwnBank({super().__repr__()})"


def own_bank_folder() -> Path:
    """Returns the folder of the riddles that the teacher writes on the page Écrire."""
    return data_folder() / "riddles"


def with_own_bank(banks: Iterable[str | Path] = ()) -> list[str | Path]:
    """Returns those banks, or else the shipped one, and the teacher's own if it has a file."""
    own = own_bank_folder()
    has_a_file = own.is_dir() and any(isinstance(file, Path) for file in bank_files(own))
    return [*(tuple(banks) or [BUILTIN]), *([OwnBank(own)] if has_a_file else [])]


def shipped_creatures() -> Path:
    return shipped("content") / "creatures.yaml"


def shipped_topics() -> Path:
    return shipped("content") / "topics.yaml"


def shipped_adventure() -> Path:
    return shipped("content") / "adventure"


def is_shipped(file: Path | Problem) -> TypeGuard[Path]:
    """Tells whether it is one of the files of the shipped riddles."""
    return isinstance(file, Path) and str(file).startswith(_shipped_riddles())


@cache
def _shipped_riddles() -> str:
    return f"{shipped('content') / 'riddles'}{os.sep}"


@cache
def _shipped_files() -> list[Path]:
    return sorted(Path(_shipped_riddles()).glob("level-?/[!.]*.yaml"))


def files_of(banks: Iterable[str | Path]) -> list[Path | Problem]:
    """Returns the files of all these banks or, if there is none, the shipped ones and the teacher's own."""
    return [file for named in tuple(banks) or with_own_bank() for file in bank_files(named)]


def version_of(files: Iterable[Path | Problem]) -> str:
    """Returns a hash that changes with any of these files, their stored pictures, and the shipped creatures."""
    files = list(files)
    folders = {file.parent for file in files if isinstance(file, Path) and not is_shipped(file)}
    contents = (part for file in [*files, shipped_creatures()] for part in (ascii(file), _content(file)))
    return hash_of(*contents, *map(_stored_pictures, sorted(folders)))


def _stored_pictures(folder: Path) -> str:
    with suppress(OSError, ValueError), os.scandir(folder / PICTURES) as found:
        return ascii(sorted((each.name, each.stat().st_size, each.stat().st_mtime_ns) for each in found))
    return ""


def version_of_riddle(riddle: Riddle | RiddleSummary, bank_version: str) -> str:
    """Returns a name that changes with all that the riddle is read from. For a shipped one, that is its own file."""
    file = riddle.source.file
    return f"{f'{file!a} {_shipped_content(file)}' if riddle.deck else bank_version} {riddle.number}"


@cache
def _shipped_content(file: str) -> str:
    """Returns a hash of a shipped file. They are hundreds and, like the program's source, are hashed once a process."""
    try:
        return hash_of(Path(file).read_bytes())
    except OSError as error:
        return ascii(error)


def _content(file: Path | Problem) -> bytes | str:
    if is_shipped(file):
        return _shipped_content(str(file))
    try:
        return read_bytes(file) if isinstance(file, Path) else ""
    except InputError as error:
        return ascii(error.problems)


def bank_files(bank: str | Path) -> list[Path | Problem]:
    """Returns the files of one `--bank`, in a fixed order, with a problem in place of any that must not be read."""
    if bank == BUILTIN:
        return [*_shipped_files()]
    path = typed_path(bank)
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        return [path]
    found: list[Path | Problem] = []
    for file in _walk(path):
        if len(found) == MAX_FILES:
            cause = msg("The folder holds more than {limit} YAML files.", limit=MAX_FILES)
            return [Problem(cause, msg("Give the folder that holds the riddles and nothing else."), str(path))]
        found.append(file)
    cause = msg("The folder holds no .yaml or .yml file.")
    return found or [Problem(cause, msg("Start one with “jeux new FILE”."), str(path))]


def _walk(folder: Path) -> Iterator[Path | Problem]:
    """Yields a folder's YAML files, less hidden ones and editors' leftovers. It follows no link out of the folder."""
    failures: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=failures.append):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        wanted = [name for name in files if name.lower().endswith(ENDINGS) and not name.startswith((".", "~$"))]
        # By stem, so that “901.yaml” keeps its number against a “901 - Copie.yaml”.
        for name in sorted(wanted, key=os.path.splitext) + folders:
            path = Path(parent, name)
            if not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
                cause = msg("This link leads out of the bank's folder.")
                yield Problem(cause, msg("Put a copy in the folder, or name it with another --bank."), str(path))
            elif name in wanted:
                yield path
    yield from (describe_failure(failure, failure.filename) for failure in failures)
