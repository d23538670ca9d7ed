"""From the rows of one table to the pupils that they name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from jeux.classroom.rosters import cells
from jeux.classroom.rosters.cells import texts, tidy
from jeux.classroom.rosters.columns import NAMES, Columns, Role, is_about_adults, role_of
from jeux.classroom.rosters.grades import grade_in_title
from jeux.classroom.rosters.levels import with_levels
from jeux.classroom.rosters.model import Doubts, Entry, Label, Scale
from jeux.classroom.rosters.sections import Section
from jeux.files.tables import Row
from jeux.marking.sheets.words import fold
from jeux.messages import msg
from jeux.problems import excerpt

_SCALES = {
    Role.LEVEL: Scale.LEVEL,
    Role.YEAR: Scale.YEAR,
    Role.HARMOS: Scale.HARMOS,
    Role.COURSE: Scale.CLASS,
    Role.GROUP: Scale.CLASS,
}


class TableReader:
    """Reads down a table, and remembers the last heading, such as “CM1” or “Classe de 6e B”."""

    def __init__(self, worksheet: str, doubts: Doubts) -> None:
        self._worksheet, self._doubts = worksheet, doubts
        self._context: set[str] = set()
        self._heading = self._group = ""
        self.unread = 0

    def read(self, titles: Sequence[Row], sections: Sequence[Section], name: str) -> list[Entry]:
        """`name` is the worksheet's, which may be a grade."""
        self._heading = grade_in_title(name)
        for row in titles:
            self._note_title(row)
            if (
                cells.is_name(first := texts(row)[0])
                and cells.has_first_name(" ".join(texts(row)[:2]))
                and ":" not in first
            ):
                self._leave_out(row)
        entries = [entry for section in sections for entry in self._entries(section)]
        return with_levels(entries, self._context, self._doubts)

    def _entries(self, section: Section) -> Iterator[Entry]:
        if section.header:
            self._context.update(fold(" ".join(texts(section.header))).split())
        if section.header and section.is_beside_another:
            cause = msg("The headers come again further right, and are read as more pupils.")
            fix = msg("If those columns name parents or teachers, delete them.")
            self._doubts.warn(cause, fix, section.header.number, self._worksheet)
        wide = _is_wide(section)
        for row in section.rows:
            parts = _name_parts(row, section.columns)
            if _is_title(row, parts, section.columns):
                self._note_title(row)
            elif wide and len(parts) == 1 == len(texts(row)) and not cells.has_first_name(parts[0]):
                yield from self._lone(row, parts[0], section)
            elif entry := self._entry(row, parts, section.columns):
                yield entry
            elif any(not re.fullmatch(r"\d{0,3}\W*", text) for text in texts(row)):
                self._leave_out(row)

    def _lone(self, row: Row, text: str, section: Section) -> Iterator[Entry]:
        """One cell in a table of full rows is a remark, or a pupil who was added in a hurry."""
        is_remark = cells.is_private(text) or any(word.islower() and len(word) > 3 for word in text.split()[1:])
        entry = None if is_remark or not section.header else self._entry(row, [text], section.columns)
        if entry is None:
            self._leave_out(row)
        else:
            cause = msg("“{name}” is alone on its line, and is taken for a pupil.", name=excerpt(entry.name))
            self._doubts.warn(cause, msg("If it is a remark, delete the line."), row.number, self._worksheet)
            yield entry

    def _note_title(self, row: Row) -> None:
        title = " ".join(texts(row))
        self._context.update(fold(title).split())
        grade = next(filter(None, map(grade_in_title, (*texts(row), title))), "")
        if grade and not cells.is_private(grade) and not re.match(r"(?i)total|effectif", title):
            self._heading, self._group = grade, grade if "classe" in fold(title).split() else ""

    def _leave_out(self, row: Row) -> None:
        self.unread += 1
        cause = msg("This line does not seem to name a pupil, and is left out.")
        self._doubts.warn(cause, msg("If it does, write it like the others."), row.number, self._worksheet)

    def _entry(self, row: Row, parts: Sequence[str], columns: Columns) -> Entry | None:
        if not parts or cells.is_adult(parts[0]) or any(map(is_about_adults, _values(row, columns, Role.ROLE))):
            return None
        if len(parts) == 1 and cells.is_sentence(parts[0]):
            return None
        names, typed = zip(*map(cells.name_and_label, parts), strict=True)
        labels = [Label(text, Scale.LEVEL) for text in typed]
        labels += [Label(text, scale) for role, scale in _SCALES.items() for text in _values(row, columns, role)]
        labels.append(Label(self._heading, Scale.CLASS))
        groups = (text for text in _values(row, columns, Role.GROUP) if not cells.is_private(text))
        return Entry(
            " ".join(names),
            row.number,
            label=next((label for label in labels if fold(label.text) and not _is_year(label)), None),
            group=next(groups, self._group),
            identity=_identity(row, columns),
            leaves=any(re.search(r"\d[-/.]\d", text) for text in _values(row, columns, Role.EXIT)),
            worksheet=self._worksheet,
        )


def grouped(entries: Sequence[Entry], group: str) -> list[Entry]:
    return [entry if entry.group else replace(entry, group=tidy(group)) for entry in entries]


def _values(row: Row, columns: Columns, role: Role) -> list[str]:
    return [text for column, held in columns.items() if held is role and (text := tidy(row.at(column).text))]


def _name_parts(row: Row, columns: Columns) -> list[str]:
    """The first and last names, or the one cell that holds both."""

    def name(*roles: Role) -> str:
        # Of two columns with one header, the second is someone else's, even where the first is blank.
        firsts = (next((at for at in columns if columns[at] is role), None) for role in roles)
        found = (tidy(row.at(at).text) for at in firsts if at is not None)
        return next((text for text in found if cells.name_and_label(text)[0]), "")

    first, last = name(Role.USUAL_FIRST_NAME, Role.FIRST_NAME), name(Role.USUAL_LAST_NAME, Role.LAST_NAME)
    full = name(Role.FULL_NAME)
    if full and not (first and last):
        is_family_name = name(Role.FIRST_NAME) and not set(fold(first).split()) <= set(fold(full).split())
        return [first, full] if is_family_name else [full]
    return [part for part in (first, last) if part]


def _is_title(row: Row, parts: Sequence[str], columns: Columns) -> bool:
    """A pupil may be called “Léa CLASSE”, so a full row needs more than one such word."""
    filled = texts(row)
    if not filled or (parts and all(role_of(part) in NAMES for part in parts)):
        return True
    if len(parts) == 2 and len(filled) > 2 and cells.is_name(parts[0]) and not filled[0].endswith(":"):
        return False
    if len(parts) == 2 and cells.has_first_name(parts[0]) and cells.is_name(parts[0]) and parts[1].isupper():
        return False
    if not parts:
        return cells.is_title(filled[0]) or (len(filled) == 1 and cells.is_private(filled[0]))
    leads = filled[0] not in parts and tidy(row.at(0).text) == filled[0] and 0 not in columns
    return any(map(cells.is_title, parts)) or (leads and cells.is_title(filled[0]))


def _is_wide(section: Section) -> bool:
    two_names = {Role.FIRST_NAME, Role.LAST_NAME} <= set(section.columns.values())
    return sum(len(texts(row)) > (1 if two_names else 2) for row in section.rows) > len(section.rows) / 2


def _is_year(label: Label) -> bool:
    """A column “Année” may hold the school year, or a year of birth."""
    return label.scale is Scale.YEAR and cells.is_private(label.text)


def _identity(row: Row, columns: Columns) -> frozenset[str]:
    if Role.IDENTITY in columns.values():
        return frozenset(_values(row, columns, Role.IDENTITY))
    return frozenset(
        text
        for column, cell in enumerate(row.cells)
        if columns.get(column, Role.DATE) in (Role.DATE, *NAMES) and cells.is_private(text := tidy(cell.text))
    )
