"""Pupils, whom everything else knows by id. Those with a level are on the class list; the others have only played."""

import json
import sqlite3
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from jeux.classroom.history import forget_what_is_erased
from jeux.core.french import fold

LONGEST_NAME = 60


@dataclass(frozen=True)
class Needs:
    large_print: bool = False
    fewer_riddles: bool = False
    hints: bool = False


@dataclass(frozen=True)
class Pupil:
    """An `absent` pupil gets no sheet until they are marked present."""

    id: int
    name: str
    level: int
    needs: Needs = Needs()
    absent: bool = False


@dataclass(frozen=True, eq=False)
class KnownPupil:
    """A pupil of the class, with the name and the level that the last list gave.

    `lists` has the rank of this pupil's line in the latest lists, by their digest.
    """

    pupil: Pupil
    listed_as: str = ""
    listed_level: int | None = None
    lists: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def spellings(self) -> set[str]:
        return {same_name(name) for name in (self.pupil.name, self.listed_as) if name}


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


def listed_pupils(database: sqlite3.Connection) -> list[Pupil]:
    """In alphabetical order."""
    rows = database.execute("SELECT id, name, level, details FROM pupils WHERE level IS NOT NULL")
    pupils = [_pupil(identity, name, level, json.loads(details)) for identity, name, level, details in rows]
    return sorted(pupils, key=lambda pupil: (fold(pupil.name), pupil.id))


def _pupil(identity: int, name: str, level: int, details: dict[str, Any]) -> Pupil:
    return Pupil(identity, name, level, Needs(**details.get("needs", {})), details.get("absent", False))


def save_pupil(database: sqlite3.Connection, pupil: Pupil) -> None:
    database.execute("UPDATE pupils SET name = ?, level = ? WHERE id = ?", (pupil.name, pupil.level, pupil.id))
    note_details(database, pupil.id, needs=asdict(pupil.needs), absent=pupil.absent)


def note_details(database: sqlite3.Connection, pupil: int, **details: object) -> None:
    (stored,) = database.execute("SELECT details FROM pupils WHERE id = ?", (pupil,)).fetchone()
    database.execute("UPDATE pupils SET details = ? WHERE id = ?", (json.dumps(json.loads(stored) | details), pupil))


def erase(database: sqlite3.Connection, pupil: int) -> None:
    """Others' games stay playable: this pupil's seat has no name, and nothing that they typed."""
    for (name,) in database.execute("SELECT name FROM pupils WHERE id = ?", (pupil,)).fetchall():
        erase_guest(database, name)  # they may have played before they joined the class
    for game, seat in database.execute("SELECT game, seat FROM seats WHERE pupil = ?", (pupil,)).fetchall():
        _vacate(database, game, seat)
    database.execute("DELETE FROM pupils WHERE id = ?", (pupil,))
    forget_what_is_erased(database)


def guest_names(database: sqlite3.Connection) -> list[str]:
    """Those who have played in this class's games, and are no pupils."""
    names = database.execute("SELECT guest FROM seats WHERE guest IS NOT NULL ORDER BY guest")
    return list({same_name(name): name for (name,) in names}.values())


def erase_guest(database: sqlite3.Connection, name: str) -> None:
    for game, seat, guest in database.execute("SELECT game, seat, guest FROM seats WHERE guest IS NOT NULL").fetchall():
        if same_name(guest) == same_name(name):
            _vacate(database, game, seat)


def _vacate(database: sqlite3.Connection, game: int, seat: int) -> None:
    """The seat loses its name and what was typed there. A game that is left with nobody is deleted."""
    for row, stored in database.execute("SELECT rowid, move FROM moves WHERE game = ?", (game,)).fetchall():
        if (move := json.loads(stored)).get("seat") == seat and move.get("typed"):
            database.execute("UPDATE moves SET move = ? WHERE rowid = ?", (json.dumps(move | {"typed": ""}), row))
    database.execute("UPDATE seats SET pupil = NULL, guest = NULL WHERE game = ? AND seat = ?", (game, seat))
    database.execute("UPDATE games SET revision = revision + 1 WHERE id = ?", (game,))
    others = "SELECT 1 FROM seats WHERE game = :game AND ifnull(pupil, guest) IS NOT NULL"
    database.execute(f"DELETE FROM games WHERE id = :game AND NOT EXISTS ({others})", {"game": game})


def unlisted_pupils(database: sqlite3.Connection) -> list[Pupil]:
    """Those who have only played or been marked. Their level is 0."""
    rows = database.execute("SELECT id, name FROM pupils WHERE level IS NULL")
    return [Pupil(identity, name, 0) for identity, name in rows]


def has_namesake(database: sqlite3.Connection, pupil: Pupil) -> bool:
    others = database.execute("SELECT name FROM pupils WHERE id != ?", (pupil.id,))
    return same_name(pupil.name) in (same_name(name) for (name,) in others)


def known_pupils(database: sqlite3.Connection) -> list[KnownPupil]:
    """With those who have only played, whose level is 0."""
    details = {pupil: json.loads(stored) for pupil, stored in database.execute("SELECT id, details FROM pupils")}
    return [
        KnownPupil(pupil, its.get("listed_as", ""), its.get("listed_level"), its.get("lists", {}))
        for pupil in (*listed_pupils(database), *unlisted_pupils(database))
        for its in [details[pupil.id]]
    ]
