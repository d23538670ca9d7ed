"""What the teacher chose last time."""

import errno
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jeux.files.failures import describe_failure
from jeux.files.home import settings_folder
from jeux.files.text import read_text
from jeux.files.writing import write_together
from jeux.messages import msg
from jeux.problems import InputError, Problem

MAX_OFFSET_MM = 8
BATCH_CODE = re.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,15}")

_FORMAT = 1


@dataclass(frozen=True)
class Settings:
    """`offset` moves the backs right and down, in millimetres, with the back upright. `batches` were built here.

    `classes` are the class files that lie outside the user's own folder.
    """

    paper: str | None = None
    offset: tuple[float, float] = (0.0, 0.0)
    batches: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()


def read_settings() -> Settings:
    stored = _stored()
    right, down = stored.get("offset", (0, 0))
    batches, classes = (tuple(stored.get(key, ())) for key in ("batches", "classes"))
    return Settings(stored.get("paper"), (float(right), float(down)), batches, classes)


def save_settings(**changes: object) -> None:
    """Other settings stay as they are, those of a later release included."""
    stored = {"format": _FORMAT, **_stored(), **changes}
    write_together({_path(): json.dumps(stored, indent=2).encode() + b"\n"})


def remember_batch(code: str) -> None:
    """The codes that were built here, the latest last."""
    save_settings(batches=[*(other for other in read_settings().batches if other != code), code])


def remember_class_file(path: Path) -> None:
    if (absolute := str(path.resolve())) not in (known := read_settings().classes):
        save_settings(classes=[*known, absolute])


def _path() -> Path:
    return settings_folder() / "settings.json"


def _stored() -> dict[str, Any]:
    if not _path().exists():
        return {}
    if _path().is_dir():
        raise InputError(describe_failure(OSError(errno.EISDIR, ""), _path()))
    try:
        stored = json.loads(read_text(_path()))
        right, down = stored.get("offset", (0, 0))
        in_range = abs(right) <= MAX_OFFSET_MM and abs(down) <= MAX_OFFSET_MM
        batches, classes = stored.get("batches", []), stored.get("classes", [])
        if (
            in_range
            and isinstance(batches, list)
            and isinstance(classes, list)
            and all(map(BATCH_CODE.fullmatch, batches))
            and all(isinstance(each, str) for each in classes)
            and stored.get("paper") in (None, "letter", "a4")
        ):
            return dict(stored)
    except (ValueError, TypeError, AttributeError, RecursionError):
        pass
    fix = msg(
        "Correct it, or delete it: it holds only the paper size, the printer's offset, the batch codes and where "
        "class files are."
    )
    raise InputError(Problem(msg("The settings file is damaged."), fix, str(_path())))
