"""Facts about the class as a whole."""

import secrets
import sqlite3

# None looks like another on a copy. A digit comes second, so that no code is a word.
_LETTERS, _DIGITS = "ACDEFHJKMNPRTUVWXY", "34679"


def class_property(database: sqlite3.Connection, name: str) -> str:
    row = database.execute("SELECT value FROM properties WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else ""


def found_class(database: sqlite3.Connection, name: str) -> None:
    """Gives the class a name and a batch of its own, unless it has them."""
    batch = "".join(secrets.choice(signs) for signs in (_LETTERS, _DIGITS, _LETTERS, _LETTERS))
    facts = [("name", name), ("batch", batch)]
    database.executemany("INSERT OR IGNORE INTO properties (name, value) VALUES (?, ?)", facts)


def note_new_name(database: sqlite3.Connection, name: str) -> None:
    """Renames the class, and notes that the name of its file no longer stands for it."""
    facts = [("name", name), ("renamed", "yes")]
    database.executemany("INSERT OR REPLACE INTO properties (name, value) VALUES (?, ?)", facts)


def was_renamed(database: sqlite3.Connection) -> bool:
    return bool(class_property(database, "renamed"))
