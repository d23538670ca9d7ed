"""Which class and which riddles a request is about.

The class is named in every address, so that two tabs can show two classes. `url_for` carries it along.
"""

import os
from pathlib import Path
from typing import Any

from flask import current_app, g, request

from jeux.actions.banks import with_own_bank
from jeux.actions.classes import AllClasses, KnownClass, UnusableClass, all_classes, class_files, look_at_class
from jeux.classroom.class_file import ClassFile, class_path
from jeux.core.cache import hash_of
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.settings import read_settings

CLASS = "classe"
"""The name of the address's argument, and of the cookie that remembers the last one."""


def class_key(path: Path) -> str:
    """An address never holds a path, so it can only name a class that is known already."""
    return hash_of(str(path.resolve()).encode(errors="replace"))[:8]


def current_path() -> Path:
    """The class in the address; else the one given to `jeux serve`, the last one seen, or the first that has a list."""
    if "class_path" not in g:
        given = current_app.config["CLASS_FILE"]
        paths = {class_key(path): path for path in filter(None, [class_path(), *class_files(), given])}
        elsewhere = {class_key(path): path for path in map(Path, read_settings().classes)}
        asked = request.args.get(CLASS)
        if asked in elsewhere and request.endpoint == "classes.delete":  # its file may be missing
            paths |= elsewhere
        if asked and asked not in paths:
            raise InputError(Problem(msg("This class is not on this computer any more."), msg("Choose another.")))
        path = paths[asked] if asked else given or paths.get(request.cookies.get(CLASS, ""))
        g.class_path = path or next((each.path for each in survey().known if each.pupils), class_path())
    return Path(g.class_path)


def current_class() -> KnownClass | None:
    """None until it has a file."""
    path = current_path()
    found = look_at_class(path) if os.path.exists(path) else None  # noqa: PTH110 (Path.exists raises if it is forbidden)
    if isinstance(found, UnusableClass):
        raise InputError(found.reason)
    return found


def survey() -> AllClasses:
    """All the classes, for the top of a page. If they cannot be listed, the page itself says why."""
    if "survey" not in g:
        try:
            g.survey = all_classes()
        except InputError:
            g.survey = AllClasses([], [])
    found: AllClasses = g.survey
    return found


def class_file(*, create: bool = False) -> ClassFile:
    return ClassFile(current_path(), create=create)


def banks() -> list[str | Path]:
    return with_own_bank(current_app.config["BANKS"])


def carry_class(endpoint: str, values: dict[str, Any]) -> None:
    if "class_path" in g and endpoint != "static" and not endpoint.startswith("art."):
        values.setdefault(CLASS, class_key(g.class_path))
