"""Pupils, whom everything else knows by id."""

import sqlite3
import unicodedata
from collections.abc import Iterable


def pupil_ids(database: sqlite3.Connection, names: Iterable[str]) -> list[int]:
    """A name that the class does not have, whatever its case and spaces, adds a pupil."""
    known = {same_name(name): pupil for pupil, name in database.execute("SELECT id, name FROM pupils ORDER BY id DESC")}
    found = []
    for name in names:
        if same_name(name) not in known:
            known[same_name(name)] = database.execute("INSERT INTO pupils (name) VALUES (?)", (name,)).lastrowid
        found.append(known[same_name(name)])
    return found


def same_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
