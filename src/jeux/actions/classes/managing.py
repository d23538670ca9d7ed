"""Rename a class, or delete it."""

from pathlib import Path

from jeux.actions.backups.safety import discard_safety_copies
from jeux.actions.classes.opening import (
    KnownClass,
    UnusableClass,
    describe_class,
    find_class_path,
    journal_of,
    open_class,
    survey_classes,
)
from jeux.classroom.class_file import ClassFile
from jeux.classroom.model import LONGEST_NAME
from jeux.classroom.properties import note_new_name
from jeux.classroom.pupils import same_name
from jeux.core.disk import explained
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem, excerpt
from jeux.core.settings import forget_class_file

__all__ = ["class_to_delete", "delete_class", "rename_class"]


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
    for path in (target, journal_of(target), doomed.path):
        with explained(path):
            path.unlink(missing_ok=True)
    forget_class_file(target)
    if isinstance(doomed, UnusableClass) and doomed.is_missing:
        return msg("The class “{name}” is forgotten. If its file still exists somewhere, delete it.", name=doomed.name)
    return msg("The class “{name}” is deleted. What you printed, exported or backed up is not.", name=doomed.name)


def _every_class() -> list[KnownClass | UnusableClass]:
    known, unusable = survey_classes().raise_if_busy()
    return [*known, *unusable]
