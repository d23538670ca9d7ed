"""These actions keep a class. This file finds, opens, renames and deletes one, and gives its `ClassFile`.

lists      reads a class list, and imports it
schools    imports several classes from a school's list
pupils     changes or erases a pupil
composing  chooses the next round's riddles
arranging  adds, removes and moves them by hand
searching  finds riddles to add
variants   gives neighbours other numbers
sharing    gives a round's riddles to another class, or to a newcomer
kit        prints a round, or prints it again
stack      binds a round's PDFs into one
rounds     finds and cancels rounds, and undoes a change
verdicts   stores a round's verdicts, absences and scores
progress   reads how the class has done, and writes its report
"""

import errno
import os
from collections.abc import Callable, Iterator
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
    rollback_file,
    was_renamed,
)
from jeux.classroom.pupils import listed_pupils
from jeux.classroom.readings import count_waiting_sides, to_scan_again
from jeux.core.cache import hash_of
from jeux.core.disk import explained
from jeux.core.folders import data_folder
from jeux.core.french import LONGEST_NAME, same_name
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem, excerpt, suggest
from jeux.core.settings import forget_class_file, read_settings, remember_class_file

MOST_SAFETY_COPIES = 5

_USUAL_NAME = "Ma classe"
_IMPORT_FIRST = msg("Import its list with “jeux class import FILE”.")
_NO_SUCH_FILE = (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL)


class NoClassError(InputError):
    """No class has that name, or none was named and there is not exactly one. A damaged file is another error."""


@dataclass(frozen=True)
class KnownClass:
    """A known class is one whose file opens. `pupils` counts those on its list."""

    name: str
    file: ClassFile
    pupils: int

    @property
    def path(self) -> Path:
        return self.file.path


@dataclass(frozen=True)
class UnusableClass:
    """This class's file is damaged, too new, unreadable, missing or held by another program, and gives it its name."""

    name: str
    path: Path
    reason: Problem
    is_missing: bool = False
    is_busy: bool = False

    @property
    def problem(self) -> Problem:
        """Returns the reason, after the name of the class."""
        cause = msg("The class “{name}” cannot be opened. {reason}", name=self.name, reason=self.reason.cause)
        return replace(self.reason, cause=cause)


class AllClasses(NamedTuple):
    """The classes of this computer fall into those that open, and those that do not."""

    known: list[KnownClass]
    unusable: list[UnusableClass]

    def raise_if_busy(self) -> "AllClasses":
        """Raises `BusyError` if another program holds a class, which may be the very one that the teacher means."""
        if busy := [each.reason for each in self.unusable if each.is_busy]:
            raise BusyError(*busy)
        return self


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
    """Opens a class, and makes its file if there is none. It keeps its name as it was typed the first time."""
    path = find_class_path(name_or_file)
    file, at_home = ClassFile(path), path.is_relative_to(data_folder())
    if isinstance(name_or_file, str) and class_path(name_or_file) == named_class_path(name_or_file):
        name = name or name_or_file
    with file.writing() as database:
        name_new_class(database, excerpt(name) or _name_of_file(path))
    if not at_home:
        with suppress(InputError):  # it only saves naming the class later
            remember_class_file(path)
    return file


def describe_class(file: ClassFile) -> KnownClass:
    """Returns the name of the class in this file, and how many pupils it has."""
    with file.reading() as database:
        name = class_property(database, "name") or _name_of_file(file.path)
        return KnownClass(name, file, len(listed_pupils(database)))


def given_name(file: ClassFile) -> str:
    """Returns the name that the teacher gave the class, or "" for a file that has only served for games."""
    with file.reading() as database:
        return class_property(database, "name")


def all_classes() -> AllClasses:
    """Opens every class file, and says of each one that does not open why it does not."""
    paths = class_files()
    found = [look_at_class(path) for path in paths]
    gone = msg("Its file is no longer there."), msg("Plug its disk back in, restore a backup, or delete the class.")
    missing = [
        UnusableClass(_name_of_file(path), path, Problem(*gone, str(path)), is_missing=True)
        for path in map(Path, read_settings().classes)
        if path not in paths
    ]
    return AllClasses(
        [each for each in found if isinstance(each, KnownClass)],
        [*(each for each in found if isinstance(each, UnusableClass)), *missing],
    )


def known_classes() -> list[KnownClass]:
    """Returns the classes that open. `all_classes` gives the others too."""
    return all_classes().known


def class_files() -> list[Path]:
    """Returns the class files in the data folder, then those elsewhere that a list was imported into."""
    folder = data_folder() / "classes"
    with explained(folder):
        named = sorted(folder.iterdir()) if folder.is_dir() else []
    named = [path for path in named if path.match("*.jeux") and not path.match("._*")]  # macOS leaves such files
    return list(filter(_may_be_there, dict.fromkeys([class_path(), *named, *map(Path, read_settings().classes)])))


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
        return UnusableClass(_name_of_file(path), path, error.problems[0], is_busy=isinstance(error, BusyError))


def find_class_path(name_or_file: str | Path | None) -> Path:
    """Returns the file that `--class` means. Unlike `class_path`, it finds a class that was renamed."""
    path = class_path(name_or_file)
    if not name_or_file or isinstance(name_or_file, Path):
        return path
    if path == named_class_path(name_or_file):
        return path_of_class_named(name_or_file)
    return path if os.path.lexists(path) else _path_of_namesake(name_or_file) or path


def path_of_class_named(name: str) -> Path:
    """Returns the file of the class that has this name, or else where to make it. The name is never taken for a path.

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
    """Yields the paths that a class of this name may take in the data folder, the best first, without end."""
    yield (usual := named_class_path(name))
    yield from (usual.with_stem(f"{usual.stem}~{rank}") for rank in count(2))


def class_code(path: Path) -> str:
    """Returns the code for this class in a page's address. That holds no path, so it can only name a known class."""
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


def said_before_erasing(file: ClassFile | None = None) -> Message:
    """Says that erasing a pupil or a class is final, and that it takes the safety copies with it if there are any.

    Erasing a pupil of this `file` also takes the scanned sides that wait for a name.
    """
    if file:
        with file.reading() as database:
            if waiting := count_waiting_sides(database):
                return msg("{first} {second}", first=said_before_erasing(), second=to_scan_again(waiting))
    if safety_copies():
        return msg("This cannot be undone. No name stays in the history, and the restores' safety copies are deleted.")
    return msg("This cannot be undone, and no name stays in the history.")


def safety_copies() -> list[Path]:
    """Returns the backups of what each of the latest restores replaced, the latest first. They name pupils."""
    return sorted(_safety_folder().glob("*.zip"), reverse=True)


def new_safety_copy() -> Path:
    """Returns the path for the next safety copy."""
    return _safety_folder() / f"{datetime.now().astimezone():%Y-%m-%d-%H%M%S-%f}.zip"


def discard_safety_copies(keep: int = 0) -> None:
    """Deletes all the safety copies but the `keep` latest."""
    for path in safety_copies()[keep:]:
        with explained(path):
            path.unlink(missing_ok=True)


def _name_of_file(path: Path) -> str:
    """Returns what to call a class whose file does not give its name."""
    return _USUAL_NAME if path == class_path() else unquote(path.stem)


def _may_be_there(path: Path) -> bool:
    """Returns True also for a file in a folder that is now forbidden: opening it will say what is wrong."""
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


def _every_class() -> list[KnownClass | UnusableClass]:
    known, unusable = all_classes().raise_if_busy()
    return [*known, *unusable]


def _safety_folder() -> Path:
    return data_folder() / "safety-copies"


def _known_paths(*more: Path | None) -> dict[str, Path]:
    return {class_code(path): path for path in filter(None, [class_path(), *class_files(), *more])}
