"""Paths that are refused before anything is written to them."""

import os
from collections.abc import Iterable
from pathlib import Path

from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem


def refuse_to_overwrite(path: Path) -> None:
    """For a file that the teacher goes on to fill in."""
    if os.path.lexists(path):
        raise InputError(Problem(msg("This file already exists."), msg("Choose another name."), str(path)))


def refuse_to_overwrite_among(path: Path, sheets: Iterable[Path]) -> None:
    """A result never takes the place of a sheet, nor joins a folder of them."""
    for sheet in filter(os.path.exists, sheets):
        if path.resolve().is_relative_to(sheet.resolve()) or (path.exists() and path.samefile(sheet)):
            cause = msg("It would be written over the sheets, or among them.")
            raise InputError(Problem(cause, msg("Choose another name or folder for it."), str(path)))


def require_ending(path: Path, endings: tuple[str, ...]) -> None:
    if path.suffix.lower() not in endings:
        fix = msg("End its name with one of: {endings}.", endings=endings)
        raise InputError(Problem(msg("This kind of file cannot be written."), fix, str(path)))
