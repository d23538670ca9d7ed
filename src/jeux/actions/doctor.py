"""This module checks the installation and what is stored, without changing anything."""

import errno
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from pathlib import Path

from jeux.actions.classes import class_files, describe_class, find_class_path
from jeux.classroom.class_file import ClassFile
from jeux.core.disk import describe_failure, failure_to_write_beside
from jeux.core.folders import cache_folder, data_folder, settings_folder
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem
from jeux.core.settings import read_settings
from jeux.printing.pango import REINSTALL

_MOVE_HOME = msg("Free some space or allow changes there, or name a folder of your own in the variable JEUX_HOME.")


@dataclass(frozen=True)
class Diagnosis:
    """One check gives a diagnosis, which is sound if it has no problem.

    `check` names it for scripts, and `subject` for the teacher.
    """

    check: str
    subject: Message
    found: Message | str = ""
    problems: tuple[Problem, ...] = ()


def check_installation(class_name: str | Path | None = None) -> list[Diagnosis]:
    """Checks printing, the folders, the settings and a class. With no class named, it checks every known one."""
    return [
        *_printing(),
        _diagnose("settings-folder", msg("Settings folder"), partial(_try_folder, settings_folder())),
        _diagnose("data-folder", msg("Data folder"), partial(_try_folder, data_folder())),
        _diagnose("cache-folder", msg("Cache folder"), partial(_try_folder, cache_folder())),
        _diagnose("settings", msg("Settings"), _try_settings),
        *_classes(class_name),
    ]


def _diagnose(check: str, subject: Message, attempt: Callable[[], Message | str]) -> Diagnosis:
    """Makes one check, and turns what it raises into the problems of its diagnosis."""
    try:
        return Diagnosis(check, subject, attempt())
    except InputError as error:
        problems = error.problems
    except OSError as error:
        problems = (describe_failure(error, error.filename),)
    except (ImportError, AttributeError) as error:  # the second is a library that lacks a function
        problems = (Problem(msg("A part of the program is missing or too old: {error}.", error=str(error)), REINSTALL),)
    return Diagnosis(check, subject, problems=problems)


def _printing() -> Iterator[Diagnosis]:
    """Checks the libraries, Pango and the fonts, and then a test page if all that it needs is there."""
    yield (libraries := _diagnose("libraries", msg("Libraries"), _try_libraries))
    if libraries.problems:
        return
    from jeux.printing import checkup  # only now, since it cannot load without the libraries

    yield (pango := _diagnose("pango", msg("Pango"), checkup.try_pango))
    yield (fonts := _diagnose("fonts", msg("Fonts"), checkup.try_font_files))
    if not (pango.problems or fonts.problems):
        yield _diagnose("page", msg("Trial page"), checkup.try_a_page)


def _try_libraries() -> Message:
    for module in ("jeux.printing.checkup", "pikepdf", "pypdfium2", "sympy", "flask", "waitress"):
        import_module(module)
    return msg("all there")


def _try_folder(folder: Path) -> str:
    """Checks that a folder can be written in. If it does not exist yet, the nearest that does is tried."""
    nearest = next((each for each in (folder, *folder.parents) if os.path.lexists(each)), folder)
    if error := failure_to_write_beside(nearest / "test"):
        raise InputError(replace(describe_failure(error, nearest), fix=_MOVE_HOME))
    return str(folder)


def _try_settings() -> Message:
    settings = read_settings()
    right, down = (f"{length:g}" for length in settings.offset)
    paper = settings.paper.capitalize() if settings.paper else msg("not chosen yet")
    return msg("paper: {paper}; backs moved {right} mm right, {down} mm down", paper=paper, right=right, down=down)


def _classes(class_name: str | Path | None) -> list[Diagnosis]:
    try:
        paths = [find_class_path(class_name)] if class_name else class_files()
    except (InputError, OSError):  # the settings or the data folder, which have their own diagnoses
        return [Diagnosis("class", msg("Class file"), msg("not checked"))]
    diagnoses = [_diagnose("class", msg("Class file"), partial(_try_class, path)) for path in paths]
    return diagnoses or [Diagnosis("class", msg("Class file"), msg("none yet"))]


def _try_class(path: Path) -> Message:
    """Opens a copy of the class, since opening may bring a file up to date, or undo a write that was cut short."""
    with tempfile.TemporaryDirectory(prefix="jeux-") as folder:
        for ending in ("", "-journal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{ending}", Path(folder, path.name + ending))
        try:
            known = describe_class(ClassFile(Path(folder, path.name), create=False))
        except InputError as error:
            raise InputError(*(replace(problem, file=str(path)) for problem in error.problems)) from error
    if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        raise PermissionError(errno.EACCES, "", str(path))
    return plural("{file}: {count} pupil", "{file}: {count} pupils", known.pupils, file=str(path))
