"""These actions mark pupils' sheets from scans and photos. This file tells those from tables of answers.

piles    marks a pile, and says what became of each page
owners   finds the class and the round that printed a code, or says why none did
naming   gives the sides of masters to their pupils, and takes a sheet back from the wrong one
doubts   shows crops, settles doubts, and purges the crops
state    tells what a round's scans leave to do

Only `piles` reads a page, so the others need no numpy.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.marking.scans.files import ENDINGS, is_scan
from jeux.marking.sheets import TABLE_ENDINGS

_UNREAD_PICTURES = (".avif", ".bmp", ".gif", ".webp")
"""These count as scans, so that their refusal names the formats that are read."""


def are_scans(paths: Sequence[Path]) -> bool:
    """Returns whether these files or folders are scans and photos, and not tables. It refuses a mix of the two."""
    kinds = {path: _holds_scans(path) for path in paths if os.path.exists(path)}  # noqa: PTH110 (it never raises)
    scans, tables = ([path for path, own in kinds.items() if own is kind] for kind in (True, False))
    if scans and tables:
        raise _mixed(scans[0], tables[0])
    return bool(scans)


def _holds_scans(path: Path) -> bool:
    """A folder of tables may have a few pictures and any number of PDFs, as a kit's has. Those are left out."""
    if not path.is_dir():
        return not path.name.lower().endswith(TABLE_ENDINGS) and (
            path.suffix.lower() in _UNREAD_PICTURES or is_scan(path)
        )
    files = []
    with suppress(OSError):  # reading it says why
        files = [each for each in sorted(path.iterdir()) if not each.name.startswith((".", "~$"))]
    scans = [each for each in files if each.suffix.lower() in (*ENDINGS, *_UNREAD_PICTURES)]
    tables = [each for each in files if each.name.lower().endswith(TABLE_ENDINGS)]
    if 0 < len(tables) < sum(each.suffix.lower() != ".pdf" for each in scans):
        raise _mixed(scans[0], tables[0])
    return bool(scans) and not tables


def _mixed(scan: Path, table: Path) -> InputError:
    cause = msg("Scans such as {scan} and tables such as this one cannot be marked together.", scan=scan.name)
    return InputError(Problem(cause, msg("Nothing is marked. Mark the scans first, then the tables."), str(table)))
