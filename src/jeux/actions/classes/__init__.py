"""What a teacher does with a class: keep its list, print its rounds, mark them, follow its progress."""

import errno
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from jeux.classroom.class_file import (
    BusyError,
    ClassFile,
    class_path,
    class_property,
    name_new_class,
    named_class_path,
    note_new_name,
    was_renamed,
)
from jeux.classroom.pupils import LONGEST_NAME, listed_pupils, same_name
from jeux.core.disk import explained
from jeux.core.folders import data_folder
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem, excerpt, suggest
from jeux.core.settings import forget_class_file, read_settings, remember_class_file

_USUAL_NAME = "Ma classe"
_IMPORT_FIRST = msg("Import its list with “jeux class import FILE”.")
_NO_SUCH_FILE = (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL)


class NoClassError(InputError):
    """No class has that name, or none was named and there is not exactly one. A damaged file is another error."""


@dataclass(frozen=True)
class KnownClass:
    """A class whose file opens. `pupils` counts those on its list."""

    name: str
    file: ClassFile
    pupils: int

    @property
    def path(self) -> Path:
        return self.file.path


@dataclass(frozen=True)
class UnusableClass:
    """A class whose file is damaged, too new, unreadable, missing or held by another program. It is named after it."""

    name: str
    path: Path
    reason: Problem
    is_missing: bool = False
    is_busy: bool = False

    @property
    def problem(self) -> Problem:
        """The reason, after the name of the class."""
        cause = msg("The class “{name}” cannot be opened. {reason}", name=self.name, reason=self.reason.cause)
        return replace(self.reason, cause=cause)


class AllClasses(NamedTuple):
    """All the classes of this computer."""

    known: list[KnownClass]
    unusable: list[UnusableClass]

    def raise_if_busy(self) -> "AllClasses":
        """Call it before choosing a class: one that another program holds may be the very class that is meant."""
        if busy := [each.reason for each in self.unusable if each.is_busy]:
            raise BusyError(*busy)
        return self


def class_files() -> list[Path]:
    """The class files in the user's own folder, then those elsewhere that a list was imported into."""
    folder = data_folder() / "classes"
    with explained(folder):
        named = sorted(folder.iterdir()) if folder.is_dir() else []
    named = [path for path in named if path.match("*.jeux") and not path.match("._*")]  # macOS leaves such files
    return list(filter(_may_be_there, dict.fromkeys([class_path(), *named, *map(Path, read_settings().classes)])))


def all_classes() -> AllClasses:
    """Opens every class file, and says of each one that does not open why it does not."""
    paths = class_files()
    found = [look_at_class(path) for path in paths]
    gone = msg("Its file is no longer there."), msg("Plug its disk back in, restore a backup, or delete the class.")
    missing = [
        UnusableClass(name_of_file(path), path, Problem(*gone, str(path)), is_missing=True)
        for path in map(Path, read_settings().classes)
        if path not in paths
    ]
    return AllClasses(
        [each for each in found if isinstance(each, KnownClass)],
        [*(each for each in found if isinstance(each, UnusableClass)), *missing],
    )


def look_at_class(path: Path) -> KnownClass | UnusableClass:
    """Describes the class in a file that is there, or says why that file does not open."""
    try:
        with explained(path):
            # With a journal beside it, an empty file is one that is being made.
            is_emptied = path.is_file() and not path.stat().st_size and not rollback_file(path).exists()
        if is_emptied:
            fix = msg("Restore it from a backup, or delete the class.")
            raise InputError(Problem(msg("Its file is empty."), fix, str(path)))
        return describe_class(ClassFile(path))
    except InputError as error:
        return UnusableClass(name_of_file(path), path, error.problems[0], is_busy=isinstance(error, BusyError))


def known_classes(*, even_busy: bool = False) -> list[KnownClass]:
    """The classes that open; `all_classes` gives the others too. With `even_busy`, a held one raises `BusyError`."""
    return (all_classes().raise_if_busy() if even_busy else all_classes()).known


def describe_class(file: ClassFile) -> KnownClass:
    with file.reading() as database:
        try:
            pupils = listed_pupils(database)
        except (ValueError, TypeError, AttributeError) as error:
            raise file.damaged() from error
        return KnownClass(class_property(database, "name") or name_of_file(file.path), file, len(pupils))


def given_name(file: ClassFile) -> str:
    """A file that has only served for games has none."""
    with file.reading() as database:
        return class_property(database, "name")


def find_class_path(name_or_file: str | Path | None) -> Path:
    """Like `class_path`, but it knows the classes whose file has another name than theirs, as a renamed one has."""
    path = class_path(name_or_file)
    if not name_or_file or isinstance(name_or_file, Path):
        return path
    if path == named_class_path(name_or_file):
        return path_of_class_named(name_or_file)
    return path if os.path.lexists(path) else _path_of_namesake(name_or_file) or path


def path_of_class_named(name: str) -> Path:
    """The file of the class that has this name, or else where to found it. The name is never taken for a path.

    A renamed class keeps its file, so that launchers, open pages and running games still find it.
    """
    usual = named_class_path(name)
    if _may_be_there(usual) and isinstance(found := look_at_class(usual), KnownClass) and not _is_renamed(found):
        return usual
    return _path_of_namesake(name) or next(
        path
        for path in paths_for(name)
        if not (_may_be_there(path) and isinstance(found := look_at_class(path), KnownClass) and _is_renamed(found))
    )


def paths_for(name: str) -> Iterator[Path]:
    """The paths that a class of this name may take in the user's own folder, the best first, without end."""
    yield (usual := named_class_path(name))
    yield from (usual.with_stem(f"{usual.stem}~{rank}") for rank in count(2))


def open_class(name_or_file: str | Path | None = None) -> ClassFile:
    """Opens a class that exists. When none is named: the default class or, if that has no list, the only one that has.

    A class that cannot be opened may be the one that is meant, so it is named, and no other is taken in its place.
    """
    path = find_class_path(name_or_file)
    found = look_at_class(path) if _may_be_there(path) else None
    if isinstance(found, KnownClass) and (name_or_file or found.pupils):
        return found.file
    if isinstance(found, UnusableClass) and (name_or_file or found.is_busy):
        raise (BusyError if found.is_busy else InputError)(found.problem)
    known, unusable = all_classes().raise_if_busy()
    listed = [each for each in known if each.pupils]
    names, problems = tuple(each.name for each in listed), [each.problem for each in unusable]
    if name_or_file:
        cause = msg("There is no class “{name}”.", name=excerpt(str(name_or_file)))
        if unusable:
            cause = msg("No class that can be opened is called “{name}”.", name=excerpt(str(name_or_file)))
        raise NoClassError(Problem(cause, suggest(str(name_or_file), names, _choose_among(names))), *problems)
    if not all(each.is_missing for each in unusable):
        others = [Problem(msg("The other classes can still be used."), _choose_among(names))] if names else []
        raise InputError(*problems, *others)
    if len(listed) == 1:
        return listed[0].file
    if listed:
        raise NoClassError(Problem(msg("There are several classes."), _choose_among(names)), *problems)
    if isinstance(found, KnownClass):
        return found.file
    raise NoClassError(*problems or [Problem(msg("There is no class yet."), _IMPORT_FIRST)])


def open_or_create_class(name_or_file: str | Path | None = None, name: str = "") -> ClassFile:
    """It keeps its name as it was typed the first time."""
    path = find_class_path(name_or_file)
    file, at_home = ClassFile(path), path.is_relative_to(data_folder())
    if isinstance(name_or_file, str) and class_path(name_or_file) == named_class_path(name_or_file):
        name = name or name_or_file
    with file.writing() as database:
        name_new_class(database, excerpt(name) or name_of_file(path))
    if not at_home:
        with suppress(InputError):  # it only saves naming the class later
            remember_class_file(path)
    return file


def name_of_file(path: Path) -> str:
    """What to call a class whose file does not give its name."""
    return _USUAL_NAME if path == class_path() else unquote(path.stem)


def rollback_file(path: Path) -> Path:
    """The file in which SQLite keeps what it needs to undo a write that is cut short."""
    return path.with_name(f"{path.name}-journal")


def _may_be_there(path: Path) -> bool:
    """A file in a folder that is now forbidden is still there, and opening it says what is wrong."""
    try:
        path.lstat()
    except OSError as error:
        return error.errno not in _NO_SUCH_FILE
    except ValueError:
        return False
    return True


def _is_renamed(known: KnownClass) -> bool:
    with known.file.reading() as database:
        return was_renamed(database)


def _path_of_namesake(name: str) -> Path | None:
    known, unusable = all_classes().raise_if_busy()
    named = [(each.name, each.file.path) for each in known if each.pupils or given_name(each.file)]
    found = next((path for other, path in named if same_name(other) == same_name(name)), None)
    for each in unusable:
        if not found and same_name(each.name) == same_name(name):
            if each.is_missing:  # or a second class of that name would be founded
                raise InputError(each.problem)
            return each.path
    return found


def _choose_among(names: tuple[str, ...]) -> Message:
    return msg("Name one with --class: {names}.", names=names) if names else _IMPORT_FIRST


def rename_class(file: ClassFile, name: str) -> KnownClass:
    """Gives the class another name, and frees the old one. Its file, its batch and its rounds stay as they are."""
    name = excerpt(name, 10 * LONGEST_NAME)
    if not 0 < len(name) <= LONGEST_NAME:
        cause = msg("A name has 1 to {most} characters.", most=LONGEST_NAME)
        raise InputError(Problem(cause, msg("Type a short one, such as 6B.")))
    for other in _every_class():
        if same_name(other.name) == same_name(name) and other.path.resolve() != file.path.resolve():
            cause = msg("There is already a class “{name}”.", name=other.name)
            raise InputError(Problem(cause, msg("Choose another name.")))
    with file.writing() as database:
        note_new_name(database, name)
    return describe_class(file)


def class_to_delete(name_or_file: str | Path | None) -> KnownClass | UnusableClass:
    """Finds a class even if its file does not open. It has to be named, unless it is the only one."""
    classes = _every_class()
    if not name_or_file:
        if len(classes) > 1:
            fix = msg("Name one with --class: {names}.", names=tuple(each.name for each in classes))
            raise InputError(Problem(msg("There are several classes."), fix))
        return classes[0] if classes else describe_class(open_class())
    found = [each for each in classes if same_name(each.name) == same_name(str(name_or_file))]
    if len(found) > 1:
        fix = msg("Give its file: {files}.", files=tuple(str(each.path) for each in found))
        raise InputError(Problem(msg("Several classes are called “{name}”.", name=found[0].name), fix))
    found = found or [each for each in classes if each.path.resolve() == find_class_path(name_or_file).resolve()]
    # Any other file has to prove that it is a class.
    return found[0] if found else describe_class(open_class(name_or_file))


def delete_class(doomed: KnownClass | UnusableClass) -> Message:
    """Deletes the class's file for good, and the safety copies, which may hold its pupils' names. Says what is left."""
    if isinstance(doomed, KnownClass):
        with doomed.file.writing():  # waits for whoever is writing, and refuses a file that is read-only
            pass
    discard_safety_copies()
    target = doomed.path.resolve()
    for path in (target, rollback_file(target), doomed.path):
        with explained(path):
            path.unlink(missing_ok=True)
    forget_class_file(target)
    if isinstance(doomed, UnusableClass) and doomed.is_missing:
        return msg("The class “{name}” is forgotten. If its file still exists somewhere, delete it.", name=doomed.name)
    return msg("The class “{name}” is deleted. What you printed, exported or backed up is not.", name=doomed.name)


def _every_class() -> list[KnownClass | UnusableClass]:
    known, unusable = all_classes().raise_if_busy()
    return [*known, *unusable]


MOST_SAFETY_COPIES = 5


def safety_copies() -> list[Path]:
    """They are backups like any other. The latest comes first."""
    return sorted(_safety_folder().glob("*.zip"), reverse=True)


def new_safety_copy() -> Path:
    """Gives the path for the next one."""
    return _safety_folder() / f"{datetime.now().astimezone():%Y-%m-%d-%H%M%S-%f}.zip"


def discard_safety_copies(keep: int = 0) -> None:
    """Deletes all but the `keep` latest."""
    for path in safety_copies()[keep:]:
        with explained(path):
            path.unlink(missing_ok=True)


def said_before_erasing() -> Message:
    """Says that erasing a pupil or a class is final, and that it takes the safety copies with it if there are any."""
    if safety_copies():
        return msg("This cannot be undone. No name stays in the history, and the restores' safety copies are deleted.")
    return msg("This cannot be undone, and no name stays in the history.")


def _safety_folder() -> Path:
    return data_folder() / "safety-copies"
