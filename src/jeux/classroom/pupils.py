"""This module reads, adds, changes and erases a class's pupils and their settings. All else knows a pupil by id."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

from jeux.classroom.history import forget_what_is_erased
from jeux.core.french import fold, same_name
from jeux.core.messages import Message, msg
from jeux.riddles.bank import AGES_OF_LEVEL, LEVELS

AGES = range(AGES_OF_LEVEL[LEVELS[0]][0], AGES_OF_LEVEL[LEVELS[-1]][1] + 1)


class Setting(NamedTuple):
    """The teacher sets this for each pupil: to one of some `choices` or, if there are none, with a tick.

    `name` is that of its field in `Pupil` or `Needs`, of its key in JSON, and of its control on the page. `heading`
    stands over its column, and `words` stand in a sentence. One that `may_be_unknown` may also be None.
    """

    name: str
    heading: Message
    words: Message
    choices: Sequence[int] = ()
    may_be_unknown: bool = False


SETTINGS = (
    Setting("age", msg("Age"), msg("age"), AGES, may_be_unknown=True),
    Setting("level", msg("Level"), msg("level"), LEVELS),
    Setting("absent", msg("Absent"), msg("absent")),
    Setting("large_print", msg("Large print"), msg("large print")),
    Setting("fewer_riddles", msg("Fewer riddles"), msg("fewer riddles")),
    Setting("hints", msg("Printed hints"), msg("hints")),
)
"""The page Classe and the commands show, read and check a pupil's settings from this list alone."""


def level_of_age(age: int, level: int = 0) -> int:
    """Returns the level that goes with an age. That is `level` if it does, since levels 3 and 4 share their ages."""
    fitting = [each for each, (youngest, oldest) in AGES_OF_LEVEL.items() if youngest <= age <= oldest]
    return level if level in fitting or not fitting else fitting[0]


def age_within(level: int, age: int | None) -> int | None:
    """Returns the nearest age that goes with a level. An unknown age stays unknown."""
    if age is None or level not in AGES_OF_LEVEL:
        return age
    youngest, oldest = AGES_OF_LEVEL[level]
    return min(max(age, youngest), oldest)


@dataclass(frozen=True)
class Needs:
    """A pupil's sheet is fitted to these needs, besides their level. A round keeps each pupil's needs of that day."""

    large_print: bool = False
    fewer_riddles: bool = False
    hints: bool = False

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Needs":
        """Takes the needs from among these values, by name. Raises `KeyError` if one is missing."""
        return cls(**{need.name: values[need.name] for need in fields(cls)})


@dataclass(frozen=True)
class Pupil:
    """A pupil has a name and settings. An `absent` one gets no sheet until they are marked present.

    Someone who has only played or been marked is not on the class list, and their level is 0.

    `age` is the one that their riddles should suit, and goes with their level. With none, any riddle of the level does.
    """

    id: int
    name: str
    level: int
    needs: Needs = Needs()
    absent: bool = False
    age: int | None = None

    @property
    def settings(self) -> dict[str, Any]:
        """Returns the value of each of the `SETTINGS`, by name."""
        return {"age": self.age, "level": self.level, "absent": self.absent, **asdict(self.needs)}

    def with_settings(self, **changes: Any) -> "Pupil":
        """Returns this pupil with other values for some of the `SETTINGS`.

        An age that is given alone brings its level, and a level alone brings the nearest of its ages.
        """
        values = self.settings | changes
        if "age" not in changes:
            values["age"] = age_within(values["level"], self.age)
        elif "level" not in changes and values["age"] is not None:
            values["level"] = level_of_age(values["age"], self.level)
        return replace(self, level=values["level"], age=values["age"], absent=values["absent"], needs=Needs.of(values))


@dataclass(frozen=True, eq=False)
class KnownPupil:
    """The class file remembers this about a pupil, in order to recognise them.

    `listed_as`, `listed_level` and `listed_age` are what the last class list gave. `lists` has the rank of their line
    in the latest lists, by each list's digest, the oldest first. `signs_as` has the nicknames that the teacher said
    were theirs.
    """

    pupil: Pupil
    listed_as: str
    listed_level: int | None
    listed_age: int | None
    lists: Mapping[str, int]
    signs_as: Sequence[str]

    @cached_property
    def spellings(self) -> set[str]:
        """Returns their name and the one that the last list gave, as `same_name` writes them."""
        return {same_name(name) for name in (self.pupil.name, self.listed_as) if name}


def known_pupils(database: sqlite3.Connection) -> list[KnownPupil]:
    """Returns those on the class list, in alphabetical order, then those who have only played or been marked."""
    known = [_known(*row) for row in database.execute("SELECT id, name, level, details FROM pupils ORDER BY id")]
    return sorted(known, key=lambda each: (0, fold(each.pupil.name)) if each.pupil.level else (1, ""))


def listed_pupils(database: sqlite3.Connection) -> list[Pupil]:
    """Returns the pupils on the class list, in alphabetical order."""
    return [each.pupil for each in known_pupils(database) if each.pupil.level]


def unlisted_pupils(database: sqlite3.Connection) -> list[Pupil]:
    """Returns those who have only played or been marked. Their level is 0."""
    return [each.pupil for each in known_pupils(database) if not each.pupil.level]


def lines_in_the_list(known: Sequence[KnownPupil]) -> dict[int, int]:
    """Returns each pupil's rank in the latest list that held most of the class. Those whom it lacks have none."""
    sizes = Counter(digest for each in known for digest in each.lists)
    whole = [[digest for digest in each.lists if 2 * sizes[digest] > len(known)] for each in known]
    outdated = {digest for digests in whole for digest in digests[:-1]}
    latest = Counter(digests[-1] for digests in whole if digests)
    chosen = max(latest, key=lambda digest: (digest not in outdated, latest[digest]), default="")
    return {each.pupil.id: each.lists[chosen] for each in known if chosen in each.lists}


def guest_names(database: sqlite3.Connection) -> list[str]:
    """Returns the names of those who have played in this class's games, and are no pupils."""
    names = database.execute("SELECT guest FROM seats WHERE guest IS NOT NULL ORDER BY guest")
    return list({same_name(name): name for (name,) in names}.values())


def has_namesake(database: sqlite3.Connection, pupil: Pupil) -> bool:
    """Returns whether another pupil has this one's name."""
    others = database.execute("SELECT name FROM pupils WHERE id != ?", (pupil.id,))
    return same_name(pupil.name) in (same_name(name) for (name,) in others)


def add_pupil(database: sqlite3.Connection, name: str) -> KnownPupil:
    """Adds a pupil who has no level yet, and so is not on the class list."""
    listed: dict[str, object] = {"listed_as": "", "listed_level": None, "listed_age": None, "lists": {}}
    details = json.dumps({"needs": asdict(Needs()), "absent": False, "age": None, **listed, "signs_as": []})
    added = database.execute("INSERT INTO pupils (name, details) VALUES (?, ?)", (name, details))
    return _known(added.lastrowid or 0, name, None, details)


def pupil_ids(database: sqlite3.Connection, names: Iterable[str]) -> list[int]:
    """Returns the id of the pupil who has each name. A name that the class does not have adds a pupil."""
    known = {same_name(name): pupil for pupil, name in database.execute("SELECT id, name FROM pupils ORDER BY id DESC")}
    found = []
    for name in names:
        if same_name(name) not in known:
            known[same_name(name)] = add_pupil(database, name).pupil.id
        found.append(known[same_name(name)])
    return found


def save_pupil(database: sqlite3.Connection, pupil: Pupil) -> None:
    """Stores a pupil's name and settings."""
    database.execute("UPDATE pupils SET name = ?, level = ? WHERE id = ?", (pupil.name, pupil.level, pupil.id))
    note_details(database, pupil.id, needs=asdict(pupil.needs), absent=pupil.absent, age=pupil.age)


def note_details(database: sqlite3.Connection, pupil: int, **details: object) -> None:
    """Changes some of what is stored of a pupil in JSON: `needs`, `absent`, `age`, or a field of `KnownPupil`."""
    (stored,) = database.execute("SELECT details FROM pupils WHERE id = ?", (pupil,)).fetchone()
    database.execute("UPDATE pupils SET details = ? WHERE id = ?", (json.dumps(json.loads(stored) | details), pupil))


def erase_pupil_rows(database: sqlite3.Connection, pupil: int) -> None:
    """Deletes a pupil and all their results. Others' games stay playable, with no name on this pupil's seat."""
    for (name,) in database.execute("SELECT name FROM pupils WHERE id = ?", (pupil,)).fetchall():
        erase_guest(database, name)  # they may have played before they joined the class
    for game, seat in database.execute("SELECT game, seat FROM seats WHERE pupil = ?", (pupil,)).fetchall():
        _vacate(database, game, seat)
    database.execute("DELETE FROM pupils WHERE id = ?", (pupil,))
    forget_what_is_erased(database)


def erase_guest(database: sqlite3.Connection, name: str) -> None:
    """Takes a guest's name, and what they typed, out of every game."""
    for game, seat, guest in database.execute("SELECT game, seat, guest FROM seats WHERE guest IS NOT NULL").fetchall():
        if same_name(guest) == same_name(name):
            _vacate(database, game, seat)


def _known(identity: int, name: str, level: int | None, stored: str) -> KnownPupil:
    try:
        details = json.loads(stored)
        needs, absent, age = Needs.of(details.pop("needs")), details.pop("absent"), details.pop("age")
        return KnownPupil(Pupil(identity, name, level or 0, needs, absent, age), **details)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise sqlite3.DataError from error  # the transaction reports the file as damaged


def _vacate(database: sqlite3.Connection, game: int, seat: int) -> None:
    """Takes the name off a seat, with what was typed there. A game that is left with nobody is deleted."""
    for row, stored in database.execute("SELECT rowid, move FROM moves WHERE game = ?", (game,)).fetchall():
        if (move := json.loads(stored)).get("seat") == seat and move.get("typed"):
            database.execute("UPDATE moves SET move = ? WHERE rowid = ?", (json.dumps(move | {"typed": ""}), row))
    database.execute("UPDATE seats SET pupil = NULL, guest = NULL WHERE game = ? AND seat = ?", (game, seat))
    database.execute("UPDATE games SET revision = revision + 1 WHERE id = ?", (game,))
    others = "SELECT 1 FROM seats WHERE game = :game AND ifnull(pupil, guest) IS NOT NULL"
    database.execute(f"DELETE FROM games WHERE id = :game AND NOT EXISTS ({others})", {"game": game})
