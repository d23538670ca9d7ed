"""This module looks after the class file as a whole: it finds, opens, upgrades, names and copies it."""

import errno
import hashlib
import os
import re
import secrets
import sqlite3
import tempfile
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import datetime
from importlib.resources import files
from pathlib import Path

from jeux.core.disk import describe_failure, explained, failure_to_write_beside
from jeux.core.folders import data_folder, typed_path
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem

FORMAT = 5

_MARK = b"jeux"
_TABLES_BY_FORMAT = (
    {"properties", "pupils", "riddles", "games", "seats", "moves", "rounds", "answers", "absences"},
    {"class_rounds", "hands", "sheets", "table_games"},
    {"file_rows", "changes", "edits"},
    {"hand_riddles"},
    {"layouts", "sides", "crops", "readings", "unnamed_sides"},
)
_WINDOWS_DEVICE = re.compile(r"(?:con|prn|aux|nul|(?:com|lpt)[0-9¹²³]) ?\.")
_SECONDS_TO_WAIT = 15
_RESTORE = msg("It is left as it is. Restore it from a backup, or delete the class.")
_DAMAGED = msg("The class file is damaged.")
_SYSTEM_ERRORS = {
    "SQLITE_FULL": errno.ENOSPC,
    "SQLITE_IOERR": errno.EIO,
    "SQLITE_READONLY": errno.EACCES,
    "SQLITE_CANTOPEN": errno.EACCES,
    "SQLITE_PERM": errno.EACCES,
}
# None looks like another on a copy. A digit comes second, so that no code is a word.
_LETTERS, _DIGITS = "ACDEFHJKMNPRTUVWXY", "34679"
_connections: Counter[str] = Counter()
"""This counts the connections that this process has open, by file."""
_counting = threading.Lock()


class BusyError(InputError):
    """Another program holds the class file. Unlike a damaged one, it is never passed over as if it were not there."""


class ClassFile:
    """A class lives in this SQLite file, which is checked when it is opened, and upgraded if its format is older.

    It holds nothing open between transactions, so that several programs can use one file.
    """

    def __init__(self, path: Path, *, create: bool = True) -> None:
        self.path, self._is_made = path, False
        if not self._has_content() and not create:
            raise self.problem(msg("This class has no file yet."), msg("Check its name, or play a game first."))
        with self.reading() as database:
            self._check(database)
            is_current = _format(database) == FORMAT
        if not is_current:
            with self.writing() as database:
                _upgrade(database)
        self._is_made = True

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """Opens a transaction in which the file does not change."""
        return self._transaction("DEFERRED")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """Opens a transaction for writing. All of it is on the disk when the block ends, or none of it."""
        return self._transaction("IMMEDIATE")

    def compact(self) -> None:
        """Writes the file anew, without the remains of what was deleted."""
        with self._transaction(None) as database:
            database.execute("VACUUM")

    def problem(self, cause: Message, fix: Message) -> InputError:
        """Returns an error that names this file."""
        return InputError(Problem(cause, fix, str(self.path)))

    def damaged(self) -> InputError:
        """Returns the error that says that this file is damaged, and what to do about it."""
        return self.problem(_DAMAGED, _RESTORE)

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Reports the file as damaged if what the block reads from it is not what this program writes."""
        try:
            yield
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise self.damaged() from error

    @contextmanager
    def _transaction(self, kind: str | None) -> Iterator[sqlite3.Connection]:
        try:
            if self._is_made and not self.path.exists():
                raise self.problem(msg("This class is not on this computer any more."), msg("Choose another."))
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with _connected(self.path) as database:
                database.execute("PRAGMA foreign_keys = ON")
                database.execute("PRAGMA secure_delete = ON")
                if kind:
                    database.execute(f"BEGIN {kind}")
                yield database
                database.commit()
        except OSError as error:
            raise InputError(describe_failure(error, self.path)) from error
        except sqlite3.Error as error:
            raise self._explain(error) from error

    def _has_content(self) -> bool:
        """Returns whether the file exists and is not empty, and refuses one that is not a class file.

        The header is read by hand, because SQLite may write to another program's file just by opening it. That is never
        done while another thread is connected: on POSIX, closing a file drops all of the process's locks on it.
        """
        try:
            with _counting:
                if _connections[os.path.realpath(self.path)]:
                    return self.path.stat().st_size > 0
                with self.path.open("rb") as file:
                    header = file.read(100)
        except FileNotFoundError:
            return False
        except OSError as error:
            raise InputError(describe_failure(error, self.path)) from error
        if header and not (header.startswith(b"SQLite format 3\0") and header[68:72] == _MARK):
            raise self.problem(msg("This is not a class file of jeux, or it is damaged."), _RESTORE)
        return bool(header)

    def _check(self, database: sqlite3.Connection) -> None:
        if _format(database) > FORMAT:
            raise self.problem(
                msg("This class file comes from a newer release of jeux."), msg("Update jeux to open it.")
            )
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise self.damaged()
        if not _tables_and_views(database) >= set().union(*_TABLES_BY_FORMAT[: _format(database)]):
            raise self.damaged()

    def _explain(self, error: sqlite3.Error) -> InputError:
        name = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
        if name in ("SQLITE_BUSY", "SQLITE_LOCKED"):
            cause = msg("Another program is holding the class file.")
            return BusyError(Problem(cause, msg("Close it, then try again."), str(self.path)))
        if name not in _SYSTEM_ERRORS:
            return self.damaged()
        # SQLite does not say why the system refused, and a write beside the file finds out.
        failure = failure_to_write_beside(self.path) or OSError(_SYSTEM_ERRORS[name], str(error))
        return InputError(describe_failure(failure, self.path))


def class_path(name_or_file: str | Path | None = None) -> Path:
    """Returns the file that `--class` means. A class that is given by name, or not given, is in the data folder."""
    if not name_or_file:
        return data_folder() / "class.jeux"
    path = typed_path(name_or_file)
    in_a_folder = len(path.parts) > 1 and path.parent.is_dir()  # unlike the class CM1/CM2
    if isinstance(name_or_file, Path) or in_a_folder or re.search(r"\.[a-z]\w+$", path.name) or path.is_file():
        return path
    return named_class_path(name_or_file)


def named_class_path(name: str) -> Path:
    """Returns the usual file of the class that has this name, even if the name looks like a path."""
    name = re.sub(r'[<>:"/\\|?*%]', lambda sign: f"%{ord(sign[0]):02X}", " ".join(name.casefold().split()))
    path = data_folder() / "classes" / f"{name}.jeux"
    if _WINDOWS_DEVICE.match(path.name) and not path.is_file():
        return path.with_name(f"%{ord(name[0]):02X}{path.name[1:]}")
    return path


def rollback_file(path: Path) -> Path:
    """Returns the file in which SQLite keeps what it needs to undo a write that is cut short."""
    return path.with_name(f"{path.name}-journal")


def now() -> str:
    """Returns the present moment as the class file stores it."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


def class_property(database: sqlite3.Connection, name: str) -> str:
    """Returns a fact about the class, such as its `name` or its `batch`, or "" if it has none."""
    row = database.execute("SELECT value FROM properties WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else ""


def name_new_class(database: sqlite3.Connection, name: str) -> None:
    """Gives the class a name and a batch of its own, unless it has them."""
    batch = "".join(secrets.choice(signs) for signs in (_LETTERS, _DIGITS, _LETTERS, _LETTERS))
    facts = [("name", name), ("batch", batch)]
    database.executemany("INSERT OR IGNORE INTO properties (name, value) VALUES (?, ?)", facts)


def note_new_name(database: sqlite3.Connection, name: str) -> None:
    """Renames the class, and notes that the name of its file no longer stands for it."""
    facts = [("name", name), ("renamed", "yes")]
    database.executemany("INSERT OR REPLACE INTO properties (name, value) VALUES (?, ?)", facts)


def was_renamed(database: sqlite3.Connection) -> bool:
    """Returns whether the class has another name than the one that its file was named after."""
    return bool(class_property(database, "renamed"))


def snapshot(file: ClassFile, trim: Callable[[sqlite3.Connection], None] | None = None) -> bytes:
    """Copies the file as it is at one instant, whoever else is using it. `trim` may delete rows from the copy."""
    with explained(None), tempfile.TemporaryDirectory(prefix="jeux-") as folder:
        path = Path(folder, "copy.jeux")
        with file.reading() as database, closing(sqlite3.connect(path)) as copy:
            # A query takes the lock, or says that another program holds it: `backup` would wait for ever.
            _tables_in_order(database)
            database.backup(copy)
            if trim:
                with copy:
                    trim(copy)
            copy.execute("VACUUM")
        return path.read_bytes()


def digest(file: ClassFile) -> str:
    """Returns a text that is the same for two files only if they hold the same rows."""
    found = hashlib.sha256()
    with file.reading() as database:
        for table in _tables_in_order(database):
            rows = database.execute(f'SELECT * FROM "{table}"')
            found.update(ascii((table, sorted(ascii([*map(_in_short, row)]) for row in rows))).encode())
    return found.hexdigest()


def replace_rows(database: sqlite3.Connection, source: ClassFile, *, keep_counting: bool) -> None:
    """Replaces every row by those of `source`.

    With `keep_counting`, the numbers that were given out stay used: the sheets of a round that is lost may lie about.
    """
    counted = dict(database.execute("SELECT name, seq FROM sqlite_sequence")) if keep_counting else {}
    database.execute("PRAGMA defer_foreign_keys = ON")
    for table in reversed(tables := _tables_in_order(database)):
        database.execute(f'DELETE FROM "{table}"')
    with source.reading() as saved:
        rows = {table: saved.execute(f'SELECT * FROM "{table}" ORDER BY rowid').fetchall() for table in tables}
        for table, last in saved.execute("SELECT name, seq FROM sqlite_sequence"):
            counted[table] = max(last, counted.get(table, 0))
    for table in filter(rows.get, tables):
        database.executemany(f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(rows[table][0]))})', rows[table])
    database.execute("DELETE FROM sqlite_sequence")
    database.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", counted.items())


@contextmanager
def _connected(path: Path) -> Iterator[sqlite3.Connection]:
    file = os.path.realpath(path)
    with _counting:
        _connections[file] += 1
    try:
        with closing(sqlite3.connect(path, timeout=_SECONDS_TO_WAIT, isolation_level=None)) as database:
            yield database
    finally:
        with _counting:
            _connections[file] -= 1


def _in_short(value: object) -> object:
    return hashlib.sha256(value).digest() if isinstance(value, bytes) else value


def _format(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _upgrade(database: sqlite3.Connection) -> None:
    """Runs the script of each format that the file lacks. A new file is at format 0.

    Statements go one by one, since `executescript` would end the transaction.
    """
    for number in range(_format(database) + 1, FORMAT + 1):
        for statement in (files("jeux.classroom") / f"format-{number}.sql").read_text("utf-8").split(";\n"):
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number}")
    database.execute(f"PRAGMA application_id = {int.from_bytes(_MARK)}")


def _tables_and_views(database: sqlite3.Connection) -> set[str]:
    return {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')")}


def _tables_in_order(database: sqlite3.Connection) -> list[str]:
    """Returns the tables in the order in which they were made, so that each comes after those that it refers to."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
    return [name.replace('"', '""') for (name,) in database.execute(query)]
