"""The button Annuler, on whatever page it stands."""

import re

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.undoing import undo_change
from jeux.core.problems import InputError
from jeux.web.context import class_file
from jeux.web.forms import whole_number
from jeux.web.notices import tell

_OWN_ADDRESS = re.compile(r"/(?![/\\])[!-~]*")


def undo() -> ResponseReturnValue:
    """Undoes one change, and goes back to the page of the button, which says what was undone or why it was not."""
    try:
        for news in undo_change(class_file(), whole_number("change", least=1)).news:
            tell(news)
    except InputError as error:
        for problem in error.problems:
            tell(problem)
    back = request.form.get("back", "")
    return redirect(back if _OWN_ADDRESS.fullmatch(back) else url_for(".index"), 303)
