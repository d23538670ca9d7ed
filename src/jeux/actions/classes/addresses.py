"""Which class an address of the pages names. It holds a code and never a path, so it can only name a known class."""

import os
from collections.abc import Callable
from pathlib import Path

from jeux.actions.classes import AllClasses, KnownClass, UnusableClass, class_files, look_at_class
from jeux.classroom.class_file import ClassFile, class_path
from jeux.core.cache import hash_of
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.settings import read_settings


def class_code(path: Path) -> str:
    """Returns the code that stands for this class in an address."""
    return hash_of(str(path.resolve()).encode(errors="replace"))[:8]


def path_of_code(code: str, given: Path | None, *, even_missing: bool = False) -> Path:
    """Returns the file of the class that has this code. `given` is the one that was named to `jeux serve`."""
    missing = map(Path, read_settings().classes) if even_missing else ()
    if path := _known_paths(given, *missing).get(code):
        return path
    raise InputError(Problem(msg("This class is not on this computer any more."), msg("Choose another.")))


def usual_path(given: Path | None, last_code: str, every_class: Callable[[], AllClasses]) -> Path:
    """Returns the class for an address that names none: the given one, the last one seen, or the first with a list."""
    last = _known_paths().get(last_code)
    return given or last or next((each.path for each in every_class().known if each.pupils), class_path())


def class_at(path: Path) -> KnownClass | None:
    """Describes the class in this file, or returns None if there is no file yet. One that does not open is refused."""
    found = look_at_class(path) if os.path.exists(path) else None  # noqa: PTH110 (Path.exists raises if it is forbidden)
    if isinstance(found, UnusableClass):
        raise InputError(found.reason)
    return found


def class_file_at(path: Path, *, create: bool = False) -> ClassFile:
    """Opens this class file. One that does not exist is refused, unless it is to be created."""
    return ClassFile(path, create=create)


def _known_paths(*more: Path | None) -> dict[str, Path]:
    return {class_code(path): path for path in filter(None, [class_path(), *class_files(), *more])}
