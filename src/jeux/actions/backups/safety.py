"""Safety copies: what each of the latest restores replaced, kept so that a restore can be taken back."""

from datetime import datetime
from pathlib import Path

from jeux.core.disk import explained
from jeux.core.folders import data_folder
from jeux.core.messages import Message, msg

__all__ = ["safety_copies"]

MOST_SAFETY_COPIES = 5


def safety_copies() -> list[Path]:
    """They are backups like any other. The latest comes first."""
    return sorted(_folder().glob("*.zip"), reverse=True)


def new_safety_copy() -> Path:
    """Gives the path for the next one."""
    return _folder() / f"{datetime.now().astimezone():%Y-%m-%d-%H%M%S-%f}.zip"


def discard_safety_copies(keep: int = 0) -> None:
    """Deletes all but the `keep` latest."""
    for path in safety_copies()[keep:]:
        with explained(path):
            path.unlink(missing_ok=True)


def said_before_erasing() -> Message:
    """Says that erasing a pupil or a class is final, and that it takes the safety copies with it if there are any."""
    if safety_copies():
        return msg("This cannot be undone. No name stays in the history, and the restores' safety copies are deleted.")
    return msg("This cannot be undone, and no name stays in the history.")


def _folder() -> Path:
    return data_folder() / "safety-copies"
