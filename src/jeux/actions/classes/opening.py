"""Find, open and found classes."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from jeux.actions.classes.rounds import latest_round
from jeux.classroom.class_file import BusyError, ClassFile, class_path, named_class_path
from jeux.classroom.model import ClassRound
from jeux.classroom.properties import class_property, found_class
from jeux.classroom.pupils import listed_pupils, same_name
from jeux.files.home import data_folder
from jeux.files.settings import read_settings, remember_class_file
from jeux.messages import Message, msg
from jeux.problems import InputError, Problem, excerpt, suggest

__all__ = ["KnownClass", "known_classes", "open_class"]

_USUAL_NAME = "Ma classe"
_IMPORT_FIRST = msg("Import its list with “jeux class import FILE”.")


@dataclass(frozen=True)
class KnownClass:
    name: str
    file: ClassFile
    pupils: int


def class_files() -> list[Path]:
    """Those in the user's own folder, then those elsewhere that a list was imported into."""
    paths = [class_path(), *sorted((data_folder() / "classes").glob("*.jeux")), *map(Path, read_settings().classes)]
    # Path.is_file raises on a name that is too long, or a folder that is now forbidden.
    return [path for path in dict.fromkeys(paths) if os.path.isfile(path)]  # noqa: PTH113


@contextmanager
def unless_busy() -> Iterator[None]:
    """Passes over a class that cannot be opened. One that is only held may be the very class that is meant."""
    try:
        yield
    except BusyError:
        raise
    except InputError:
        pass


def known_classes(*, even_busy: bool = False) -> list[KnownClass]:
    """A file that cannot be opened is left out, and says why when it is asked for by name.

    With `even_busy`, for choosing among them, one that another program holds raises `BusyError` instead.
    """
    known = []
    for path in class_files():
        with unless_busy() if even_busy else suppress(InputError):
            known.append(describe_class(ClassFile(path, create=False)))
    return known


def describe_class(file: ClassFile) -> KnownClass:
    with file.reading() as database:
        return KnownClass(class_property(database, "name") or _name_of(file.path), file, len(listed_pupils(database)))


def given_name(file: ClassFile) -> str:
    """A file that has only served for games has none."""
    with file.reading() as database:
        return class_property(database, "name")


def find_class_path(name_or_file: str | Path | None) -> Path:
    """Like `class_path`, but it knows the classes whose file has another name than theirs, as the default one has."""
    path = class_path(name_or_file)
    if name_or_file and isinstance(name_or_file, str) and not os.path.lexists(path):
        with unless_busy():
            listed = (each for each in known_classes(even_busy=True) if each.pupils)
            return next((each.file.path for each in listed if same_name(each.name) == same_name(name_or_file)), path)
    return path


def open_class(name_or_file: str | Path | None = None) -> ClassFile:
    """One that exists. When none is named: the default class or, if that has no list, the only one that has."""
    path = find_class_path(name_or_file)
    if path.exists() and (name_or_file or describe_class(ClassFile(path)).pupils):
        return ClassFile(path)
    listed = [each for each in known_classes(even_busy=True) if each.pupils]
    names = tuple(each.name for each in listed)
    if name_or_file:
        cause = msg("There is no class “{name}”.", name=excerpt(str(name_or_file)))
        raise InputError(Problem(cause, suggest(str(name_or_file), names, _choose_among(names))))
    if len(listed) == 1:
        return listed[0].file
    if path.exists() and not listed:
        return ClassFile(path)
    raise InputError(
        Problem(msg("There are several classes.") if listed else msg("There is no class yet."), _choose_among(names))
    )


def round_in_progress(name_or_file: str | Path | None = None) -> tuple[ClassFile, ClassRound] | None:
    """The latest round of the class that `open_class` gives, for a command that can do without one."""
    with unless_busy():
        file = open_class(name_or_file)
        return (file, held) if (held := latest_round(file)) else None
    return None


def open_or_found_class(name_or_file: str | Path | None = None, name: str = "") -> ClassFile:
    """It keeps its name as it was typed the first time."""
    path = find_class_path(name_or_file)
    file, at_home = ClassFile(path), path.is_relative_to(data_folder())
    if isinstance(name_or_file, str) and path == named_class_path(name_or_file):
        name = name or name_or_file
    with file.writing() as database:
        found_class(database, excerpt(name) or _name_of(path))
    if not at_home:
        with suppress(InputError):  # it only saves naming the class later
            remember_class_file(path)
    return file


def _name_of(path: Path) -> str:
    return _USUAL_NAME if path == class_path() else unquote(path.stem)


def _choose_among(names: tuple[str, ...]) -> Message:
    return msg("Name one with --class: {names}.", names=names) if names else _IMPORT_FIRST
