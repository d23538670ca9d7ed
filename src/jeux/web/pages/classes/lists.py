"""A list of pupils, pasted or sent as a file."""

from pathlib import Path

from flask import abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.lists import DEFAULT_LEVEL, Enrolled, import_roster
from jeux.actions.classes.opening import known_classes
from jeux.actions.classes.pupils import class_list
from jeux.bank.model import LEVELS
from jeux.classroom.class_file import named_class_path
from jeux.classroom.model import LONGEST_NAME
from jeux.classroom.rosters import Roster, read_pasted_roster, read_roster
from jeux.messages import msg, plural
from jeux.problems import InputError, Problem, excerpt
from jeux.web.context import class_key, current_class, current_path
from jeux.web.forms import tell, uploaded
from jeux.web.pages.classes.page import is_settled, show, show_first_list


def another() -> str:
    return show_first_list(is_another=True)


def enrol() -> ResponseReturnValue:
    is_another = "another" in request.form
    try:
        enrolled = _import(is_another=is_another)
    except InputError as error:
        return show_first_list(error.problems, is_another=True) if is_another else show(error.problems), 422
    _tell_of(enrolled)
    return redirect(url_for(".index", classe=class_key(enrolled.file.path)), 303)


def _import(*, is_another: bool) -> Enrolled:
    level = request.form.get("level", DEFAULT_LEVEL, type=int)
    if level not in LEVELS:
        abort(400)
    name, roster = excerpt(request.form.get("name", ""), LONGEST_NAME), _sent_roster()
    if is_another or (name and not is_settled()):
        return import_roster(roster, _new_class_path(name, roster), level, name=name)
    known = current_class()
    return import_roster(roster, current_path(), level, name=name or (known.name if known else ""))


def _sent_roster() -> Roster:
    pasted = request.form.get("pasted", "")
    if request.files.get("file"):
        if pasted.strip():
            raise InputError(Problem(msg("There is both a pasted list and a file."), msg("Send one at a time.")))
        with uploaded("file") as path:
            return read_roster(path)
    if not pasted.strip():
        raise InputError(Problem(msg("The list is empty."), msg("Paste your pupils' names, or choose a file.")))
    return read_pasted_roster(pasted)


def _new_class_path(name: str, roster: Roster) -> Path:
    """Two classes are never merged for sharing a name, but the same form may be sent twice."""
    if not name:
        raise InputError(Problem(msg("The class has no name."), msg("Give it one, to tell it from the others.")))
    path, listed = named_class_path(name), {each.name for each in roster.pupils}
    for known in known_classes():
        if known.file.path == path or known.name.casefold() == name.casefold():
            if {pupil.name for pupil in class_list(known.file)} <= listed:
                return known.file.path
            cause = msg("There is already a class “{name}”.", name=known.name)
            raise InputError(Problem(cause, msg("Choose another name, or add these pupils on that class's page.")))
    return path


def _tell_of(enrolled: Enrolled) -> None:
    if enrolled.added:
        tell(plural("{count} pupil joins the class.", "{count} pupils join the class.", len(enrolled.added)))
    else:
        tell(msg("Everyone on this list is in the class already."))
    if names := tuple(pupil.name for pupil in enrolled.moved):
        tell(plural("{names} changes level.", "{names} change level.", len(names), names=names))
    for warning in enrolled.warnings:
        tell(warning)
