"""This module stacks the PDFs of one round, for one class or several, into a file that prints in one go."""

from collections.abc import Sequence
from pathlib import Path

from jeux.actions.build import KitFile
from jeux.actions.classes.kit import ClassKit
from jeux.core.disk import write_together
from jeux.core.messages import msg
from jeux.core.problems import InputError
from jeux.printing.binding import bound
from jeux.printing.documents.class_round.round_key import KEY, SHARED_KEY


def shared_key_of(kits: Sequence[ClassKit]) -> KitFile | None:
    """Returns the one key of several classes' kits."""
    return next((file for file in kits[0].files if file.path.name == SHARED_KEY), None)


def stack_kits(kits: Sequence[ClassKit]) -> KitFile | None:
    """Writes each class's sheets, then the key, as one PDF beside the first.

    Returns None for a lone PDF, and if the disk refuses: the round is stored by then, and its own files still serve.
    """
    files = [file for kit in kits for file in kit.files if file.pages]
    files.sort(key=lambda file: file.path.name in (KEY, SHARED_KEY))
    if len(files) < 2:
        return None
    path: Path = files[0].path.with_name("all.pdf")
    title = " · ".join(f"{kit.round.class_name}, manche {kit.round.number}" for kit in kits)
    try:
        write_together({path: bound([(file.path, file.sides.duplex) for file in files], title)})
    except (InputError, OSError):
        return None
    sheets, sides = sum(file.sheets for file in files), files[0].sides
    return KitFile(path, msg("Open everything in one PDF"), 2 * sheets if sides.duplex else sheets, sheets, sides)
