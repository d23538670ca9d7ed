"""Renaming the class, and deleting it."""

from flask import current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.managing import class_to_delete, delete_class, rename_class
from jeux.core.messages import msg
from jeux.core.problems import InputError, StaleError
from jeux.web.context import class_file, current_path
from jeux.web.jobs import workshop
from jeux.web.notices import tell
from jeux.web.pages.classes.page import show


def rename() -> ResponseReturnValue:
    file = class_file()
    try:
        renamed = rename_class(file, request.form["new_name"])
    except InputError as error:
        return show(name_problems=error.problems), 422
    tell(msg("The class is now called “{name}”.", name=renamed.name))
    return redirect(url_for(".index"), 303)


def delete() -> ResponseReturnValue:
    """Deletes the class in the address, even if its file does not open, provided that it still has the name seen."""
    doomed = class_to_delete(current_path())
    if doomed.name != request.form["seen_name"]:
        raise StaleError
    tell(delete_class(doomed))
    workshop().clear()
    if current_app.config["CLASS_FILE"] == current_path():
        current_app.config["CLASS_FILE"] = None
    return redirect(url_for(".index", classe=None), 303)
