"""The user's own folders. `JEUX_HOME` gathers them in one."""

import os
from pathlib import Path

import platformdirs


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("jeux", appauthor=False)


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("jeux", appauthor=False)


def cache_folder() -> Path:
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("jeux", appauthor=False)


def typed_path(typed: str | Path) -> Path:
    """A leading `~` is the user's folder. In a name such as `~riddles.yaml`, it is only a character."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path.expanduser raises on that name)


def _home() -> Path | None:
    home = os.environ.get("JEUX_HOME")
    return typed_path(home).absolute() if home else None
