"""Results kept under a hash of all that went into them. The folder can be deleted at any time."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from jeux.files.home import cache_folder
from jeux.files.writing import write_whole

MAX_CACHE_BYTES = 200 * 2**20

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
        write_whole(_entry(key), _seal(key, content) + content)
        _forget_the_oldest()


def _entry(key: str) -> Path:
    return cache_folder() / f"{key}.entry"


def _seal(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).digest()


def _forget_the_oldest() -> None:
    entries = [(path.stat(), path) for path in cache_folder().glob("*.entry")]
    room = MAX_CACHE_BYTES
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
        room -= status.st_size
        if room < 0:
            path.unlink(missing_ok=True)
