"""The teacher's own bank: the riddles that are written on the page Écrire."""

from collections.abc import Iterable
from pathlib import Path

from jeux.core.folders import data_folder
from jeux.riddles.sources import BUILTIN, OwnBank, bank_files

__all__ = ["own_bank_folder", "with_own_bank"]


def own_bank_folder() -> Path:
    return data_folder() / "riddles"


def set_aside_folder() -> Path:
    """Where a riddle goes when it is removed."""
    return data_folder() / "removed-riddles"


def with_own_bank(banks: Iterable[str | Path] = ()) -> list[str | Path]:
    """Those banks, or else the shipped one, and the teacher's own if it has a file."""
    own = own_bank_folder()
    has_a_file = own.is_dir() and any(isinstance(file, Path) for file in bank_files(own))
    return [*(tuple(banks) or [BUILTIN]), *([OwnBank(own)] if has_a_file else [])]
