"""The cache keeps results under a hash of all that went into them, this program's source included.

Nothing that names a pupil may be kept here. A cache that is missing, damaged, read-only or full only costs time.
"""

import hashlib
import os
import pickle
import shutil
import sqlite3
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

import diskcache

from jeux.core.folders import cache_folder, shipped

MAX_CACHE_BYTES = 200 * 2**20
SPARE_DISK_BYTES = 50 * 2**20
"""The cache never takes the last of a disk, which the PDFs and the class file need more."""

_Key = TypeVar("_Key")


def hash_of(*ingredients: str | bytes) -> str:
    """Returns a hash that changes with any of the ingredients, and with their order."""
    digest = hashlib.sha256()
    for ingredient in ingredients:
        digest.update(hashlib.sha256(ingredient.encode() if isinstance(ingredient, str) else ingredient).digest())
    return digest.hexdigest()


def folder_hash(folder: Path, ending: str = "") -> str:
    """Returns a hash of the names and contents of the folder's files that have this ending, at any depth."""
    parts: list[str | bytes] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - {"__pycache__", "_shipped"})
        for name in sorted(name for name in names if name.endswith(ending)):
            parts += [ascii(name), Path(parent, name).read_bytes()]
    return hash_of(*parts)


def recall(name: str) -> Any:
    """Returns what this very program remembered under that name, or None if it is absent or damaged."""
    return recall_each({name: name}).get(name)


def recall_each(names: Mapping[_Key, str]) -> dict[_Key, Any]:
    """Returns what is remembered under any of these names, by the key of its name. The cache is opened once."""
    if not names:
        return {}
    wanted, found, values = {key: hash_of(_program_hash(), name) for key, name in names.items()}, {}, {}
    with suppress(Exception), _opened() as entries, entries.transact():  # a damaged file can raise anything
        for key, entry in wanted.items():
            found[key] = entries.get(entry, b"").partition(b" ")
    for key, (checksum, _, pickled) in found.items():
        with suppress(Exception):
            if checksum.decode() == hash_of(wanted[key], pickled):
                values[key] = pickle.loads(pickled)
    return values


def remember(name: str, value: object) -> None:
    """Keeps the value if there is room, and then drops the entries that were used least recently."""
    remember_each({name: value})


def remember_each(values: Mapping[str, object]) -> None:
    """Does as `remember` for each value, by name, if there is room for them all. The cache is opened once."""
    if not values:
        return
    pickles = {hash_of(_program_hash(), name): pickle.dumps(value) for name, value in values.items()}
    with suppress(Exception), _opened() as entries:
        room = min(MAX_CACHE_BYTES, shutil.disk_usage(entries.directory).free - SPARE_DISK_BYTES)
        if sum(map(len, pickles.values())) <= room:
            with entries.transact():
                for entry, pickled in pickles.items():
                    entries.set(entry, f"{hash_of(entry, pickled)} ".encode() + pickled)
            entries.cull()


@contextmanager
def _opened() -> Iterator[diskcache.Cache]:
    """Opens the cache for one use, so that its folder can be deleted at any time. A damaged index is started again."""
    folder = cache_folder() / "results"
    if not (folder / diskcache.core.DBNAME).exists():
        _set_up.cache_clear()
    try:
        with _set_up(folder, MAX_CACHE_BYTES) as entries:
            yield entries
    except sqlite3.DatabaseError as error:
        _set_up.cache_clear()
        if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            shutil.rmtree(folder)
        raise


@lru_cache(maxsize=1)
def _set_up(folder: Path, most_bytes: int) -> diskcache.Cache:
    """Makes the cache's tables and writes its settings, which takes longer than most uses."""
    return diskcache.Cache(
        folder,
        timeout=2,
        size_limit=most_bytes,
        eviction_policy="least-recently-used",
        sqlite_synchronous="OFF",  # each entry has a checksum, so none need wait for the disk
        sqlite_mmap_size=0,
        cull_limit=1,  # one entry may be as large as a thousand others
    )


@cache
def _program_hash() -> str:
    return hash_of(sys.version, folder_hash(Path(__file__).parents[1], ".py"), folder_hash(shipped("schemas")))
