"""From a file or a pasted text to a roster."""

from collections.abc import Iterable
from pathlib import Path

from jeux.classroom.rosters.model import Listed, Roster
from jeux.files.tables import Table, read_tables, split_text


def read_roster(path: Path) -> Roster:
    return _roster(read_tables(path))


def read_pasted_roster(text: str) -> Roster:
    return _roster([split_text(text, Path())])


def _roster(tables: Iterable[Table]) -> Roster:
    return Roster(tuple(Listed(row.at(0).text.strip(), line=row.number) for table in tables for row in table.rows))
