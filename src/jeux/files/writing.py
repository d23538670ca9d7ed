"""Writing files so that a failure leaves the earlier ones whole."""

import os
import secrets
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from jeux.files.failures import describe_failure
from jeux.messages import msg
from jeux.problems import InputError, Problem


def write_together(contents: Mapping[Path, bytes]) -> None:
    """All the files or none, so that new cards never stand beside an old key."""
    path = None
    try:
        with ExitStack() as drafts, ExitStack() as undo:
            staged = {}
            for path, content in contents.items():
                staged[path] = _draft(path, content, drafts)
            for path, draft in staged.items():
                earlier = path.read_bytes() if path.exists() else None
                draft.replace(path)
                undo.callback(_restore, path, earlier)
            undo.pop_all()
    except OSError as error:
        raise InputError(describe_failure(error, path)) from error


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


def write_whole(path: Path, content: bytes) -> None:
    """Readers see the old file or the new one, never a part. Raises `OSError`."""
    with ExitStack() as drafts:
        _draft(path, content, drafts).replace(path)


def _draft(path: Path, content: bytes, drafts: ExitStack) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.draft")
    with draft.open("xb") as file:
        drafts.callback(draft.unlink, missing_ok=True)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    return draft


def _restore(path: Path, earlier: bytes | None) -> None:
    with suppress(OSError):
        if earlier is None:
            path.unlink()
        else:
            write_whole(path, earlier)
