"""Results kept under a hash of all that went into them. The folder can be deleted at any time."""

import hashlib
import os
import pickle
import shutil
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from jeux.core.disk import write_whole
from jeux.core.folders import cache_folder, shipped

MAX_CACHE_BYTES = 200 * 2**20
SPARE_DISK_BYTES = 50 * 2**20
"""The cache never takes the last of a disk, which the PDFs and the class file need more."""

_SEAL_BYTES = 32


def cache_key(*ingredients: str | bytes) -> str:
    digest = hashlib.sha256()
    for ingredient in ingredients:
        digest.update(hashlib.sha256(ingredient.encode() if isinstance(ingredient, str) else ingredient).digest())
    return digest.hexdigest()


def recall(key: str) -> bytes | None:
    """None when the entry is absent, unreadable or damaged."""
    try:
        stored = _entry(key).read_bytes()
    except OSError:
        return None
    content = stored[_SEAL_BYTES:]
    if stored[:_SEAL_BYTES] != _seal(key, content):
        return None
    with suppress(OSError):
        os.utime(_entry(key))
    return content


def remember(key: str, content: bytes) -> None:
    """A cache that cannot be written only costs time."""
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        room = min(MAX_CACHE_BYTES, shutil.disk_usage(cache_folder()).free - SPARE_DISK_BYTES)
        if _SEAL_BYTES + len(content) <= room:
            write_whole(_entry(key), _seal(key, content) + content)
            _forget_the_oldest()


def recall_object(key: str) -> Any:
    """None when absent. Only the very code that stored an object ever gets it back."""
    stored = recall(cache_key(_program(), key))
    return stored and pickle.loads(stored)


def remember_object(key: str, value: object) -> None:
    remember(cache_key(_program(), key), pickle.dumps(value))


@cache
def _program() -> str:
    """Changes with any of our source files or schemas."""
    return cache_key(sys.version, fingerprint(Path(__file__).parents[2], ".py"), fingerprint(shipped("schemas")))


def fingerprint(folder: Path, ending: str = "") -> str:
    """Of the names and contents of its files, at any depth."""
    parts: list[str | bytes] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - {"__pycache__", "_shipped"})
        for name in sorted(name for name in names if name.endswith(ending)):
            parts += [ascii(name), Path(parent, name).read_bytes()]
    return cache_key(*parts)


def _entry(key: str) -> Path:
    return cache_folder() / f"{key}.entry"


def _seal(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).digest()


def _forget_the_oldest() -> None:
    """An entry that another program removes or holds meanwhile spares none of the others."""
    entries, room = [], MAX_CACHE_BYTES
    for path in cache_folder().glob("*.entry"):
        with suppress(OSError):
            entries.append((path.stat(), path))
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
        room -= status.st_size
        if room < 0:
            with suppress(OSError):
                path.unlink()
