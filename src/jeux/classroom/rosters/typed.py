"""Lists typed as running text, where a comma may part two pupils or the two names of one."""

import re
from collections.abc import Sequence

from jeux.classroom.rosters.cells import has_first_name, is_name, is_title, texts, tidy
from jeux.core.tables import Cell, Row


def one_pupil_a_row(rows: Sequence[Row], separator: str) -> list[Row]:
    """For rows under no header."""
    names = {row.number: _names(row) for row in rows}
    if _is_enumeration([found for found in names.values() if any(map(is_name, found))], separator):
        return [Row(row.number, [Cell(name)]) for row in rows for name in names[row.number]]
    return [rejoined(row) for row in rows] if separator == "," else list(rows)


def rejoined(row: Row) -> Row:
    """“Tremblay, Léa” is one name, although its comma has split it."""
    for column, (left, right) in enumerate(zip(row.cells, row.cells[1:], strict=False)):
        if right.text[:1].isspace() and is_name(tidy(right.text)) and (column == 0 or is_name(tidy(left.text))):
            if tidy(left.text).isdecimal():
                continue
            return Row(row.number, [*row.cells[:column], Cell(f"{left.text},{right.text}"), *row.cells[column + 2 :]])
    return row


def _names(row: Row) -> list[str]:
    """“Élèves : Léa, Tom et Zoé.” gives three."""
    cells = texts(row)
    if len(cells) < 2:
        return cells
    title, colon, first = cells[0].partition(":")
    if colon and is_title(title) and is_name(first.strip()):
        cells[0] = first.strip()
    last = re.sub(r"(?<=[^\W\d]{2})\.$", "", cells.pop())
    return cells + [name for name in re.split("(?:^| )(?:et|and|&) ", last) if name]


def _is_enumeration(lines: Sequence[Sequence[str]], separator: str) -> bool:
    if not lines or not all(is_name(name) for line in lines for name in line):
        return False
    if len(lines) == 1 and len(lines[0]) == 2:
        whole = all(" " in name for name in lines[0])
        return all(map(has_first_name, lines[0])) or (whole and separator == ",")
    if len(lines) == 1:
        is_one_pupil = len(lines[0]) > 2 and lines[0][0].isupper() and not lines[0][1].isupper()
        return len(lines[0]) > 2 and not is_one_pupil
    # On several lines, only if first names come in every place: “DUPONT;Léa;Marie” is one pupil.
    places = [[line[place] for line in lines if place < len(line)] for place in range(3)]
    return all(names and sum(map(has_first_name, names)) >= len(names) / 2 for names in places)
