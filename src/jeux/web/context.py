"""This module tells which class, which round and which riddles a request is about.

The class is named in every address, so that two tabs can show two classes. `url_for` carries it along. The round that
an address names may have been cancelled since its page was loaded.
"""

from pathlib import Path
from typing import Any

from flask import abort, current_app, g, request

from jeux.actions.banks import with_own_bank
from jeux.actions.classes import (
    AllClasses,
    KnownClass,
    all_classes,
    class_at,
    class_code,
    class_file_at,
    path_of_code,
    rounds,
    usual_path,
)
from jeux.classroom.class_file import ClassFile
from jeux.classroom.rounds import ClassRound
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem

CLASS = "classe"
"""This names the address's argument for the class, and the cookie that remembers the last one."""


def current_path() -> Path:
    """Returns the file of the class that the address names, or else of the usual class."""
    if "class_path" not in g:
        given = current_app.config["CLASS_FILE"]
        if code := request.args.get(CLASS):
            g.class_path = path_of_code(code, given, even_missing=request.endpoint == "classes.delete")
        else:
            g.class_path = usual_path(given, request.cookies.get(CLASS, ""), every_class)
    return Path(g.class_path)


def current_class() -> KnownClass | None:
    """Describes the class of this request, or returns None if it has no file yet."""
    return class_at(current_path())


def every_class() -> AllClasses:
    """Returns all the classes, for the top of a page. If they cannot be listed, the page itself says why."""
    if "every_class" not in g:
        try:
            g.every_class = all_classes()
        except InputError:
            g.every_class = AllClasses([], [])
    found: AllClasses = g.every_class
    return found


def class_file(*, create: bool = False) -> ClassFile:
    """Opens the class of this request."""
    return class_file_at(current_path(), create=create)


def round_numbers() -> list[int]:
    """Returns the numbers of the class's rounds, and none if it has no file yet."""
    return rounds.round_numbers(class_file()) if current_path().exists() else []


def require_round(number: int) -> None:
    """Raises `InputError`, which tells the teacher why, unless the class has this round."""
    if number not in round_numbers():
        cause = msg("This class has no round {number}, or it was cancelled.", number=number)
        raise InputError(Problem(cause, msg("The tab Classe lists its rounds.")))


def existing_round(number: int) -> ClassRound:
    """Returns this round, or raises as `require_round` does."""
    require_round(number)
    return rounds.class_round(class_file(), number)


def find_round(number: int) -> ClassRound | None:
    """Returns this round, or None if the class does not have it."""
    return rounds.class_round(class_file(), number) if number in round_numbers() else None


def round_or_404(number: int) -> ClassRound:
    """Returns this round, or answers that the page does not exist."""
    return find_round(number) or abort(404)


def banks() -> list[str | Path]:
    """Returns the banks that were named to `jeux serve`, or else the shipped one, with the teacher's own."""
    return with_own_bank(current_app.config["BANKS"])


def carry_class(endpoint: str, values: dict[str, Any]) -> None:
    """Adds the class of this request to each address that `url_for` makes."""
    if "class_path" in g and endpoint != "static" and not endpoint.startswith("art."):
        values.setdefault(CLASS, class_code(g.class_path))
