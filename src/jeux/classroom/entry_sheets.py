"""A round's entry sheet: writing it, and reading what it holds besides answers."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from jeux.classroom.model import ClassRound, Sheet
from jeux.files import spreadsheets
from jeux.files.tables import Cell, column_letters, read_tables, read_text_or_tables
from jeux.marking.sheets.headings import NAMES, read_heading
from jeux.marking.sheets.model import Place
from jeux.marking.sheets.words import fold

NOT_DEALT = "·"
ABSENT = ("abs", "absent", "absente")

_PUPIL, _POINTS = "Élève", "Points"
_HOW = "Tapez la réponse de l’élève, ou + (juste), ou - (faux), ou abs. Gardez cette ligne."
_CODE = re.compile(r"\bcode ([A-Z][0-9][A-Z]{2}(?:-[0-9]+[A-Z]{0,2})?/[0-9]{1,9})\b")
_TITLE_ROWS = 10


class TypedScore(NamedTuple):
    name: str
    typed: str
    place: Place


def entry_sheet(held: ClassRound) -> bytes:
    """A worksheet for each level, with a row for each pupil. Its title tells `jeux mark` the round."""
    tables = []
    for level, hand in held.hands.items():
        numbers = [riddle.number for riddle in hand.all]
        rows = [_row(sheet, numbers) for sheet in held.sheets if sheet.pupil.level == level]
        title = f"Manche {held.number} · code {held.code} · {_HOW}"
        tables.append(spreadsheets.Table(f"Niveau {level}", [(_PUPIL, *map(str, numbers), _POINTS), *rows], title))
    return spreadsheets.as_xlsx(tables)


def _row(sheet: Sheet, numbers: list[int]) -> tuple[str, ...]:
    dealt = {riddle.number for riddle in sheet.hand.all}
    return (sheet.pupil.name, *("" if number in dealt else NOT_DEALT for number in numbers), "")


def round_codes(path: Path) -> set[str]:
    """Those that its titles give, in whatever format it was saved again."""
    content = read_text_or_tables(path) if path.is_file() else ""
    if not isinstance(content, str):
        content = " ".join(cell.text for table in content for row in table.rows[:_TITLE_ROWS] for cell in row.cells)
    return set(_CODE.findall(content))


def typed_scores(path: Path) -> Iterator[TypedScore]:
    """What stands under “Points”, in an entry sheet."""
    for table in read_tables(path, lambda table: any(_columns(row.cells) for row in table.rows)):
        columns = None
        for row in table.rows:
            if header := _columns(row.cells):
                columns = header
            elif columns and not (cell := row.at(columns[1])).is_blank:
                place = Place(path, row.number, table.worksheet, f"{column_letters(columns[1])}{row.number}")
                yield TypedScore(row.at(columns[0]).text, cell.text.strip(), place)


def _columns(cells: Sequence[Cell]) -> tuple[int, int] | None:
    """Of the names and of the points, if this is a header."""
    headings = [fold(cell.text[:100]) for cell in cells]
    names = next((rank for rank, cell in enumerate(cells) if read_heading(cell.text).role in NAMES), 0)
    return (names, headings.index(fold(_POINTS))) if fold(_POINTS) in headings else None
