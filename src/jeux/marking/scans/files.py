"""This module lists the files of a pile, and holds the pile's limits. It opens no picture."""

import re
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from jeux.core.disk import describe_failure
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem

MAX_PAGES = 600
MAX_BYTES = 500 * 2**20
MAX_PIXELS = 80_000_000
ENDINGS = (".pdf", ".jpg", ".jpeg", ".png", ".tif", ".tiff", ".heic", ".heif")

IN_SEVERAL_GOES = msg("Mark the pile in several goes.")
KNOWN_FORMATS = msg("Give a PDF, JPEG, PNG, TIFF or HEIC file.")

_LITTER = ("thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r")


class Format(StrEnum):
    """A scan has one of these formats, whatever its name says."""

    PDF = "PDF"
    JPEG = "JPEG"
    PNG = "PNG"
    TIFF = "TIFF"
    HEIC = "HEIC"


_BEGINNINGS = {
    Format.JPEG: rb"\xff\xd8\xff",
    Format.PNG: rb"\x89PNG",
    Format.TIFF: rb"II[*+]\x00|MM\x00[*+]",
    Format.HEIC: rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)",
    Format.PDF: rb".*%PDF-\d",
}


class PileFiles(NamedTuple):
    """These are the `scans` to read, and what else their folders hold."""

    scans: tuple[Path, ...]
    left_out: tuple[Path, ...]


def format_of(path: Path) -> Format | None:
    """Returns the format that a file's first bytes show. Raises `OSError`."""
    if path.exists() and not path.is_file():  # reading a pipe would empty it, or wait for ever
        return None
    with path.open("rb") as file:
        head = file.read(1024)
    return next((name for name, start in _BEGINNINGS.items() if re.match(start, head, re.DOTALL)), None)


def is_scan(path: Path) -> bool:
    """Tells whether this is a folder, or a file that is named as a scan is or begins as one does."""
    with suppress(OSError):
        return path.suffix.lower() in ENDINGS or path.is_dir() or format_of(path) is not None
    return False


def pile_files(paths: Iterable[Path]) -> PileFiles:
    """Returns each file once, with a folder's in the order of their names. Raises `InputError`."""
    scans: dict[Path, Path] = {}
    left_out: list[Path] = []
    problems: list[Problem] = []
    weight = 0
    for path in paths:
        try:
            found, others = _in_folder(path) if path.is_dir() else PileFiles((path,), ())
            weight += sum(file.stat().st_size for file in found if file.resolve() not in scans)
        except OSError as error:
            problems.append(describe_failure(error, error.filename or path))
            continue
        if not found:
            problems.append(Problem(msg("This folder holds no scan or photo."), KNOWN_FORMATS, str(path)))
        scans |= {file.resolve(): file for file in found}
        left_out += others
        if len(scans) > MAX_PAGES:
            raise InputError(too_many_pages(path))
        if weight > MAX_BYTES:
            raise InputError(too_heavy(path))
    if problems:
        raise InputError(*problems)
    return PileFiles(tuple(scans.values()), tuple(left_out))


def too_many_pages(path: Path) -> Problem:
    """Returns the refusal of a pile that passes the limit with this file or folder."""
    return Problem(msg("The pile has more than {limit} pages.", limit=MAX_PAGES), IN_SEVERAL_GOES, str(path))


def too_heavy(path: Path) -> Problem:
    """Returns the refusal of a pile that passes the limit of weight with this file or folder."""
    return Problem(msg("The pile weighs more than {limit} MiB.", limit=MAX_BYTES // 2**20), IN_SEVERAL_GOES, str(path))


def is_litter(name: str) -> bool:
    """Tells whether a system leaves a file of this name in a folder by itself."""
    return name.startswith(".") or name.lower() in _LITTER


def _in_folder(folder: Path) -> PileFiles:
    names = sorted(path for path in folder.iterdir() if not is_litter(path.name))
    is_read = {path: not path.is_dir() and is_scan(path) for path in names}
    return PileFiles(tuple(filter(is_read.get, names)), tuple(path for path in names if not is_read[path]))
