"""Cuts a table into its titles and the rows under each header."""

from collections.abc import Sequence
from dataclasses import dataclass

from jeux.classroom.rosters.cells import has_first_name, is_name, texts, tidy
from jeux.classroom.rosters.columns import NAMES, Columns, is_header, lists_under, roles
from jeux.classroom.rosters.guessing import guess_columns
from jeux.classroom.rosters.typed import one_pupil_a_row, rejoined
from jeux.core.tables import Row, Worksheet

_TITLE_ROWS = 60


@dataclass(frozen=True)
class Section:
    rows: Sequence[Row]
    columns: Columns
    header: Row | None = None
    is_beside_another: bool = False


def has_header(table: Worksheet) -> bool:
    return any(len(roles(table.rows[at])) > 1 for at in _headers(table.rows[:_TITLE_ROWS]))


def cut(table: Worksheet) -> tuple[Sequence[Row], list[Section]]:
    """The rows above the first header, and the lists."""
    rows = [row for row in table.rows if texts(row)]
    starts = _headers(rows)
    if not starts:
        return _without_header(rows, table.separator)
    sections = []
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        sections += _under(rows[start], rows[start - 1] if start else None, rows[start + 1 : end], table.separator)
    return rows[: starts[0]], sections


def _headers(rows: Sequence[Row]) -> list[int]:
    """Once there is a header, another must have a name's header where it has one: “Léa;Élève” is a pupil."""
    found: list[int] = []
    for at, row in enumerate(rows):
        if is_header(row, rows[at + 1] if at + 1 < len(rows) else None) and not _names_someone(row, rows):
            if len(found) == 1 and at - found[0] <= 3 and len(roles(rows[found[0]])) < len(roles(row)):
                found.clear()
            elif found and _has_a_pupil_under(rows[found[-1]], row):
                continue
            found.append(at)
    return found


def _has_a_pupil_under(header: Row, row: Row) -> bool:
    """As in “Firmin;Joueur”, where the surname is also a word for a pupil."""
    found = roles(row)
    named = [column for column, role in roles(header).items() if role in NAMES]
    strangers = [column for column in named if column not in found and is_name(tidy(row.at(column).text))]
    return bool(strangers) and len(NAMES.intersection(found.values())) < 2


def _names_someone(row: Row, rows: Sequence[Row]) -> bool:
    """As in “Léa Roy;lea@exemple.fr;Élève”, where the only header-like word is a role."""
    found = roles(row)
    others = [tidy(cell.text) for column, cell in enumerate(row.cells) if column not in found]
    if len(found) > 1:
        return False
    if any("@" in text or (is_name(text) and has_first_name(text)) for text in others):
        return True
    (column,) = found
    alike = {other.at(0).text for other in rows[:_TITLE_ROWS] if other.at(column).text == row.at(column).text}
    return len(alike) > 1 and any(is_name(text) and " " in text and text.istitle() for text in others)


def _under(header: Row, above: Row | None, rows: Sequence[Row], separator: str) -> list[Section]:
    if len(texts(header)) == 1 and sum(len(texts(row)) > 1 for row in rows) >= max(1, len(rows) / 2):
        rows = one_pupil_a_row(rows, separator)
        return [Section(rows, guess_columns(rows), header)]
    if separator == ",":
        rows = [rejoined(row) if len(row.cells) > len(header.cells) else row for row in rows]
    lists = [columns for columns in lists_under(header, above) if not NAMES.isdisjoint(columns.values())]
    if len(lists) < 2:
        return [Section(rows, columns, header) for columns in lists]
    return [
        Section([_within(row, columns) for row in rows], columns, header, bool(rank))
        for rank, columns in enumerate(lists)
    ]


def _within(row: Row, columns: Columns) -> Row:
    blank = row.at(len(row.cells))
    return Row(row.number, [row.at(at) if at in columns else blank for at in range(max(columns) + 1)])


def _without_header(rows: Sequence[Row], separator: str) -> tuple[Sequence[Row], list[Section]]:
    """A header may also have no word for the names that we know, as in “Qui ?;Niveau”."""
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        known, cells = roles(row), texts(row)
        if any(map(has_first_name, cells)):
            break
        below = rows[at + 1 : at + 2]
        if len(cells) > 1 and len(known) >= len(cells) / 2 and below and _heads(row, known, below[0]):
            guessed = guess_columns(rows[at + 1 :], unwanted=known)
            return rows[:at], [Section(rows[at + 1 :], {**guessed, **known}, row)] if guessed else []
    rows = one_pupil_a_row(rows, separator)
    columns = guess_columns(rows)
    return [], [Section(rows, columns)] if columns else []


def _heads(row: Row, known: Columns, below: Row) -> bool:
    """“Classe;CM1” is a title, and so is “Enseignante;Mme Roy”."""
    is_pair = len(texts(row)) == 2 and len(known) == 1 and texts(row)[0] == tidy(row.at(min(known)).text)
    return not is_pair and NAMES.isdisjoint(known.values()) and len(texts(below)) > 1
