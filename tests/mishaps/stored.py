"""The files that the mishaps start from, and ways to see what is stored afterwards."""

import sqlite3
from contextlib import closing
from pathlib import Path

from classes import NAMES
from jeux.classroom.class_file import ClassFile, class_path
from support import creature, riddle, write, write_bank

_HELD = {
    "pupils": "SELECT name FROM pupils ORDER BY id",
    "rounds": "SELECT count(*) FROM class_rounds",
    "answers": "SELECT pupil, typed, verdict FROM answers ORDER BY round, pupil, riddle",
    "moves": "SELECT game, step, move FROM moves ORDER BY game, step, rank",
}


def write_inputs():
    riddles = [riddle(200 + n, str(n), reward={"agility" if n % 2 else "strength": 1}) for n in range(1, 23)]
    write_bank(*riddles, creatures=[creature(n, needs={"strength": 1, "agility": 2}) for n in range(1, 13)])
    write("first.csv", "\n".join(["Prénom", *NAMES[:3]]))
    write("list.csv", "\n".join(["Prénom", *NAMES]))
    write("sheet.csv", "\n".join(["Nom;201;202;203", *(f"{name};1;2;4" for name in NAMES[:3])]))


def in_the_class(name="6B"):
    with ClassFile(class_path(name), create=False).reading() as database:
        held = {what: database.execute(query).fetchall() for what, query in _HELD.items()}
    with closing(sqlite3.connect(class_path(name))) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
    return held


def files_in(folder):
    """Returns the content of each file, less those of scratch folders."""
    found = (path for path in Path(folder).rglob("*") if ".scratch" not in str(path) and path.is_file())
    return {path: path.read_bytes() for path in found}


def strays():
    """Returns the scratch folders and temporary files that are left under the test's own folder."""
    return [*Path().rglob("*.scratch"), *Path("tmp").iterdir()]
