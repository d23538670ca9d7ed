"""The settings keep what the teacher chose last time. The computer itself tells its language and its country."""

import errno
import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jeux.core.disk import describe_failure, write_together
from jeux.core.folders import settings_folder
from jeux.core.messages import Language, msg
from jeux.core.problems import InputError, Problem
from jeux.core.text import read_text

MAX_OFFSET_MM = 8
BATCH_CODE = re.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,15}")

_FORMAT = 1
_OPINIONS = ("never", "favourites")


@dataclass(frozen=True)
class Settings:
    """These choices are remembered from one run to the next.

    `offset` moves the backs right and down, in millimetres, with the back upright. `batches` are the codes that were
    built here. `classes` are the class files that lie outside the user's own folder. The riddles numbered in `never`
    are kept out of every class's rounds, and the `favourites` are preferred.
    """

    paper: str | None = None
    offset: tuple[float, float] = (0.0, 0.0)
    batches: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    never: frozenset[int] = frozenset()
    favourites: frozenset[int] = frozenset()


def read_settings() -> Settings:
    """Returns the saved settings, or the defaults when there is no file. A damaged file is refused."""
    stored = _read_stored()
    right, down = stored.get("offset", (0, 0))
    batches, classes = (tuple(stored.get(key, ())) for key in ("batches", "classes"))
    never, favourites = (frozenset(stored.get(key, ())) for key in _OPINIONS)
    return Settings(stored.get("paper"), (float(right), float(down)), batches, classes, never, favourites - never)


def save_settings(**changes: object) -> None:
    """Saves these settings, and keeps the others as they are, those of a later release included."""
    write_together({settings_file(): _as_file({**_read_stored(), **changes})})


def merged_settings(saved: Any) -> bytes | None:
    """Returns the settings file with those of a backup in it, or None if they change nothing.

    The class files stay those of this computer, and no batch code is forgotten. A riddle that is marked here as
    “never” or as a favourite keeps its mark. Raises `ValueError` for bad settings.
    """
    if not _is_sound(saved):
        raise ValueError(saved)
    today = _read_stored()
    merged = today | {key: value for key, value in saved.items() if key not in ("format", "classes")}
    if "batches" in today:
        merged["batches"] = [code for code in merged["batches"] if code not in today["batches"]] + today["batches"]
    marked_here = {number for key in _OPINIONS for number in today.get(key, ())}
    for key in _OPINIONS:
        if key in merged:
            merged[key] = sorted({*today.get(key, ()), *(set(saved.get(key, ())) - marked_here)})
    return None if merged == today else _as_file(merged)


def remember_batch(code: str) -> None:
    """Puts this code last among those that were built here."""
    save_settings(batches=[*(other for other in read_settings().batches if other != code), code])


def remember_class_file(path: Path) -> None:
    if (absolute := str(path.resolve())) not in (known := read_settings().classes):
        save_settings(classes=[*known, absolute])


def forget_class_file(path: Path) -> None:
    if (absolute := str(path.resolve())) in (known := read_settings().classes):
        save_settings(classes=[other for other in known if other != absolute])


def settings_file() -> Path:
    return settings_folder() / "settings.json"


def system_language() -> Language:
    """Returns French if the computer is set to it, and otherwise English."""
    return "fr" if _locale("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG").lower().startswith("fr") else "en"


def system_country() -> str | None:
    """Returns the country that the computer is set to, such as `CA`, if it names one."""
    found = re.search(r"[-_]([A-Z]{2})\b", _locale("LC_ALL", "LC_PAPER", "LANG"))
    return found[1] if found else None


def _read_stored() -> dict[str, Any]:
    if not settings_file().exists():
        return {}
    if settings_file().is_dir():
        raise InputError(describe_failure(OSError(errno.EISDIR, ""), settings_file()))
    with suppress(ValueError, RecursionError):
        if _is_sound(stored := json.loads(read_text(settings_file()))):
            return dict(stored)
    fix = msg(
        "Correct it, or delete it: it holds only the paper size, the printer's offset, the batch codes, where "
        "class files are, and the riddles marked “never” or “favourite”."
    )
    raise InputError(Problem(msg("The settings file is damaged."), fix, str(settings_file())))


def _is_sound(stored: Any) -> bool:
    try:
        right, down = stored.get("offset", (0, 0))
        batches, classes = stored.get("batches", []), stored.get("classes", [])
        return bool(
            abs(right) <= MAX_OFFSET_MM
            and abs(down) <= MAX_OFFSET_MM
            and isinstance(batches, list)
            and isinstance(classes, list)
            and all(map(BATCH_CODE.fullmatch, batches))
            and all(isinstance(each, str) for each in classes)
            and all(isinstance(stored.get(key, []), list) for key in _OPINIONS)
            and all(type(number) is int for key in _OPINIONS for number in stored.get(key, []))
            and stored.get("paper") in (None, "letter", "a4")
        )
    except (ValueError, TypeError, AttributeError):
        return False


def _as_file(stored: dict[str, Any]) -> bytes:
    return json.dumps({"format": _FORMAT, **stored}, indent=2).encode() + b"\n"


def _locale(*variables: str) -> str:
    """Returns a name such as `fr_CA.UTF-8` or `fr-CA`. Windows and macOS often set no variable, and are then asked."""
    if named := next((os.environ[name] for name in variables if os.environ.get(name)), None):
        return named
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        asked = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        with suppress(OSError):
            return subprocess.run(asked, capture_output=True, check=False).stdout.decode("ascii", "ignore").strip()
    return ""
