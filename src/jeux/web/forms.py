"""Reading the fields and files that forms send."""

import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from flask import abort, request

from jeux.actions.printer import print_options
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.printing.options import Paper, PrintOptions, Sides

MAX_UPLOAD_BYTES = 10 * 2**20
MAX_BACKUP_BYTES = 200 * 2**20


def whole_number(name: str, least: int = 0, most: int = 10**9) -> int:
    """Reads a number that the page fills in itself, so that any other value is a bad request."""
    number = request.form.get(name, type=int)
    return number if number is not None and least <= number <= most else abort(400)


def chosen_print_options() -> PrintOptions:
    """Reads the fields of the macro `print_choices`."""
    form = request.form
    paper, sides = form.get("paper", type=Paper), form.get("sides", Sides.LONG_EDGE, type=Sides)
    return print_options(paper, sides, low_ink=form.get("ink") == "low", large_print="large_print" in form)


@contextmanager
def uploaded(name: str) -> Iterator[Path]:
    """Yields the path of the file that was sent in this field, and deletes the file when the block ends."""
    upload = request.files.get(name)
    if not upload or not upload.filename:
        raise InputError(Problem(msg("No file was chosen."), msg("Choose one, then send it.")))
    own_name = unicodedata.normalize("NFC", PureWindowsPath(upload.filename).name)[-100:]
    plain_name = "".join(sign if sign.isalnum() or sign in " .-_'’" else "_" for sign in own_name).strip(" .")
    with tempfile.TemporaryDirectory(prefix="jeux-") as folder:
        upload.save(path := Path(folder, plain_name or "fichier"))
        try:
            yield path
        except InputError as error:
            problems = (replace(problem, file=problem.file and own_name) for problem in error.problems)
            raise InputError(*problems, warnings=error.warnings) from None
