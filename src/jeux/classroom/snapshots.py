"""A class file as a whole: copying it, telling whether it has changed, and giving it the content of another."""

import hashlib
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from jeux.classroom.class_file import ClassFile
from jeux.core.disk import explained


def snapshot(file: ClassFile) -> bytes:
    """Copies the file as it is at one instant, whoever else is using it."""
    with explained(None), tempfile.TemporaryDirectory(prefix="jeux-") as folder:
        path = Path(folder, "copy.jeux")
        with file.reading() as database, closing(sqlite3.connect(path)) as copy:
            _tables(database)  # takes the lock, or says that another program holds it: `backup` would wait for ever
            database.backup(copy)
            copy.execute("VACUUM")
        return path.read_bytes()


def digest(file: ClassFile) -> str:
    """Gives a text that is the same for two files only if they hold the same rows."""
    found = hashlib.sha256()
    with file.reading() as database:
        for table in _tables(database):
            found.update(ascii((table, sorted(map(ascii, database.execute(f'SELECT * FROM "{table}"'))))).encode())
    return found.hexdigest()


def replace_rows(database: sqlite3.Connection, source: ClassFile, *, keep_counting: bool) -> None:
    """Replaces every row by those of `source`.

    With `keep_counting`, the numbers that were given out stay used: the sheets of a round that is lost may lie about.
    """
    counted = dict(database.execute("SELECT name, seq FROM sqlite_sequence")) if keep_counting else {}
    database.execute("PRAGMA defer_foreign_keys = ON")
    for table in reversed(tables := _tables(database)):
        database.execute(f'DELETE FROM "{table}"')
    with source.reading() as saved:
        rows = {table: saved.execute(f'SELECT * FROM "{table}" ORDER BY rowid').fetchall() for table in tables}
        for table, last in saved.execute("SELECT name, seq FROM sqlite_sequence"):
            counted[table] = max(last, counted.get(table, 0))
    for table in filter(rows.get, tables):
        database.executemany(f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(rows[table][0]))})', rows[table])
    database.execute("DELETE FROM sqlite_sequence")
    database.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", counted.items())


def _tables(database: sqlite3.Connection) -> list[str]:
    """The tables in the order in which they were made, so that each comes after those that it refers to."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
    return [name.replace('"', '""') for (name,) in database.execute(query)]
