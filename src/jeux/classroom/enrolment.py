"""Bringing a class list into the class file, any number of times."""

import json
import sqlite3
from collections.abc import Sequence

from jeux.classroom.names import match_names
from jeux.classroom.pupils import note_details, same_name
from jeux.classroom.rosters import Listed


def enrol(database: sqlite3.Connection, listed: Sequence[Listed], default_level: int) -> list[int]:
    """Each one's id. What the teacher changed by hand stands, unless the list itself has changed that level.

    So each pupil remembers the name and the level that the last list gave.
    """
    stored = {
        pupil: (name, level, json.loads(details))
        for pupil, name, level, details in database.execute("SELECT id, name, level, details FROM pupils")
    }
    names = [each.name for each in listed]
    matched = match_names(
        names, {pupil: [row[2]["listed_as"]] for pupil, row in stored.items() if "listed_as" in row[2]}
    )
    others = {pupil: [row[0]] for pupil, row in stored.items() if pupil not in matched.values()}
    matched |= match_names(["" if rank in matched else name for rank, name in enumerate(names)], others)
    taken = {same_name(name) for name, _, _ in stored.values()}
    pupils = []
    for rank, each in enumerate(listed):
        pupil = matched.get(rank) or _add(database, each.name, taken)
        _, level, details = stored.get(pupil, ("", None, {}))
        if each.level not in (None, details.get("listed_level")) or level is None:
            database.execute("UPDATE pupils SET level = ? WHERE id = ?", (each.level or default_level, pupil))
        note_details(database, pupil, listed_as=each.name, listed_level=each.level or details.get("listed_level"))
        pupils.append(pupil)
    return pupils


def _add(database: sqlite3.Connection, name: str, taken: set[str]) -> int:
    """The name may be one that the teacher gave to another pupil."""
    spellings = [name, *(f"{name} ({count})" for count in range(2, len(taken) + 3))]
    name = next(spelling for spelling in spellings if same_name(spelling) not in taken)
    taken.add(same_name(name))
    return database.execute("INSERT INTO pupils (name) VALUES (?)", (name,)).lastrowid or 0
