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


def _home() -> Path | None:
    home = os.environ.get("JEUX_HOME")
    return Path(home).expanduser().absolute() if home else None
