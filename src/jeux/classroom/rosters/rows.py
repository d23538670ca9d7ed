"""From the rows of one table to its lines: each a pupil, or left out for a reason."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from jeux.classroom.model import LONGEST_NAME
from jeux.classroom.rosters import cells
from jeux.classroom.rosters.cells import texts, tidy
from jeux.classroom.rosters.columns import NAMES, Columns, Role, about_parents
from jeux.classroom.rosters.grades import grade_in_title, is_grade
from jeux.classroom.rosters.groups import groups_in
from jeux.classroom.rosters.levels import with_levels
from jeux.classroom.rosters.model import Entry, Label, Reason, Scale
from jeux.classroom.rosters.sections import Section, cut
from jeux.classroom.rosters.sorting import Sorted, is_adults_header, name_parts, sort_rows
from jeux.core.problems import excerpt
from jeux.core.tables import Row, Worksheet
from jeux.marking.sheets.words import fold

_SCALES = {
    Role.LEVEL: Scale.LEVEL,
    Role.YEAR: Scale.YEAR,
    Role.HARMOS: Scale.HARMOS,
    Role.COURSE: Scale.CLASS,
    Role.GROUP: Scale.CLASS,
}


class TableReader:
    """Reads down a table, and remembers the last heading, such as “CM1”, “Classe de 6e B” or “Parents”."""

    def __init__(self, table: Worksheet) -> None:
        self._rows = [row for row in table.rows if texts(row)]
        self._hidden = {row.number for row in self._rows if row.is_hidden}
        self._blocks = _blocks(table)
        self._titles, self._sections = cut(table)
        self._context: set[str] = set()
        self._heading, self._group = grade_in_title(table.worksheet), ""
        self._under_adults = False
        self._adults_block: int | None = None

    @property
    def has_header(self) -> bool:
        return any(section.header for section in self._sections)

    @property
    def size(self) -> int:
        """How many entries it may give: a line of running text may name many pupils."""
        return sum(len(section.rows) for section in self._sections)

    def read(self) -> list[Entry]:
        """At least one entry for each row that holds something, in order."""
        entries = [self._above_the_header(row) for row in self._titles]
        for section in self._sections:
            if not section.is_beside_another:
                first = section
            entries += self._entries(
                section, are_parents=section is not first and _has_the_same_surnames(section, first)
            )
        headers = {section.header.number for section in self._sections if section.header}
        read = {entry.line for entry in entries}
        entries += (
            _no_pupil(row, Reason.HEADER if row.number in headers else Reason.NO_NAME)
            for row in self._rows
            if row.number not in read
        )
        return with_levels(sorted(entries, key=lambda entry: entry.line or 0), self._context)

    def _above_the_header(self, row: Row) -> Entry:
        if row.number in self._hidden:
            return _no_pupil(row, Reason.HIDDEN_ROW)
        self._note_title(row)
        filled = texts(row)
        if cells.is_adult(filled[0]):
            return _no_pupil(row, Reason.ADULT)
        is_a_name = cells.is_name(filled[0]) and cells.has_first_name(" ".join(filled[:2])) and ":" not in filled[0]
        return replace(_no_pupil(row, Reason.TITLE), is_doubtful=is_a_name)

    def _entries(self, section: Section, *, are_parents: bool) -> Iterator[Entry]:
        if section.header:
            self._context.update(fold(" ".join(texts(section.header))).split())
        rows = [row for row in section.rows if texts(row)]
        shown = sort_rows(section, [row for row in rows if row.number not in self._hidden], self._blocks)
        parents = about_parents(section.header, section.columns) if section.header else set()
        for row in rows:
            found = Sorted(Reason.HIDDEN_ROW) if row.number in self._hidden else next(shown)
            parts = name_parts(row, section.columns)
            if found.left_out in (Reason.TITLE, Reason.HEADER) and not found.is_doubtful:
                self._note_title(row)
                yield _no_pupil(row, found.left_out)
            elif not parts:
                yield Entry("", line=row.number, left_out=found.left_out)
            elif not found.left_out and (are_parents or self._is_under_adults(row)):
                yield self._entry(row, parts, section.columns, Sorted(Reason.ADULT))
            else:
                entry = self._entry(row, parts, section.columns, found)
                yield replace(entry, beside_parent=_beside_parent(row, section.columns, parents))

    def _note_title(self, row: Row) -> None:
        filled = texts(row)
        title = " ".join(filled)
        self._context.update(fold(title).split())
        grade = next(filter(None, map(grade_in_title, (*filled, title))), "")
        if grade and not cells.is_private(grade) and not re.match(r"(?i)total|effectif", title):
            self._heading, self._group = grade, grade if "classe" in fold(title).split() else ""
        self._under_adults = (len(filled) == 1 and cells.heads_adults(title)) or is_adults_header(filled[0])
        self._adults_block = None

    def _is_under_adults(self, row: Row) -> bool:
        """A heading such as “Parents” holds until the next heading, or the blank row that ends its names."""
        if self._under_adults and self._adults_block is None:
            self._adults_block = self._blocks[row.number]
        return self._under_adults and self._adults_block == self._blocks[row.number]

    def _entry(self, row: Row, parts: Sequence[str], columns: Columns, found: Sorted) -> Entry:
        names, typed = zip(*map(cells.name_and_label, parts), strict=True)
        labels = [Label(text, Scale.LEVEL) for text in typed]
        labels += [
            Label(_grade(text), scale) for role, scale in _SCALES.items() for text in _values(row, columns, role)
        ]
        labels.append(Label(self._heading, Scale.CLASS))
        name = " ".join(names)
        if found.left_out in (Reason.NOTE, Reason.ADULT) and not found.is_doubtful:
            name = cells.without_private(" ".join(text for text in dict.fromkeys(texts(row)) if text in parts))
        return Entry(
            excerpt(name, LONGEST_NAME) if found.left_out else name,
            group=", ".join(_groups(row, columns)) or self._group,
            line=row.number,
            left_out=found.left_out,
            is_doubtful=found.is_doubtful,
            label=next((label for label in labels if fold(label.text) and not _is_year(label)), None),
            identity=_identity(row, columns),
            leaves=next(filter(None, map(_day, _values(row, columns, Role.EXIT))), None),
        )


def _blocks(table: Worksheet) -> dict[int, int]:
    """For each row, how many runs of blank rows are above it. A list that is double-spaced throughout has none."""
    rows = [row for row in table.rows if texts(row)]
    gaps = []
    for above, row in pairwise(rows):
        height = 1 + (sum(cell.text.count("\n") for cell in above.cells) if table.separator else 0)
        gaps.append(row.number - above.number - height)
    usual = min(gaps) if len(gaps) > 1 else 0
    blocks, block = {}, 0
    for row, gap in zip(rows, [0, *gaps], strict=False):
        block += gap > usual
        blocks[row.number] = block
    return blocks


def _no_pupil(row: Row, reason: Reason) -> Entry:
    """It keeps enough words to be recognised, and no date, id or address."""
    shown = [] if reason is Reason.NO_NAME and len(texts(row)) > 1 else texts(row)[:4]
    text = cells.without_private(" ".join(shown))
    return Entry(excerpt(text, LONGEST_NAME) if re.search(r"[^\W\d_]", text) else "", line=row.number, left_out=reason)


def _has_the_same_surnames(section: Section, first: Section) -> bool:
    """A second list beside the first, with the same surnames row by row, names the parents."""
    pairs = [
        (fold(own), fold(other))
        for row, beside in zip(section.rows, first.rows, strict=True)
        for own in _values(row, section.columns, Role.LAST_NAME)
        for other in _values(beside, first.columns, Role.LAST_NAME)
    ]
    return 2 * sum(own == other for own, other in pairs) >= len(pairs) > 1


def _values(row: Row, columns: Columns, role: Role) -> list[str]:
    return [text for column, held in columns.items() if held is role and (text := tidy(row.at(column).text))]


def _groups(row: Row, columns: Columns) -> list[str]:
    """A cell may hold one group a line."""
    lines = (line for at, role in columns.items() if role is Role.GROUP for line in row.at(at).text.splitlines()[:20])
    return [text for line in lines if (text := tidy(re.sub(r"20\d\d(?:[-–/]20\d\d)?", "", line))) and _is_group(text)]


def _is_group(text: str) -> bool:
    return bool(fold(text)) and not cells.is_private(text)


def _grade(text: str) -> str:
    """Of “Latin, 5A”, the group that tells an age."""
    return text if is_grade(text) else next(filter(is_grade, groups_in(text)), text)


def _day(text: str) -> date | None:
    """A date that starts with its day, or with a year of four figures."""
    found = re.search(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})", text)
    if not found:
        return None
    day, month, year = map(int, found.groups()[::-1] if len(found[1]) == 4 else found.groups())
    try:
        return date(year + 2000 * (year < 100), month, day)
    except ValueError:
        return None


def _is_year(label: Label) -> bool:
    """A column “Année” may hold the school year, or a year of birth."""
    return label.scale is Scale.YEAR and cells.is_private(label.text)


def _beside_parent(row: Row, columns: Columns, parents: set[int]) -> dict[int, str] | None:
    if not parents:
        return None
    filled = {at: text for at, cell in enumerate(row.cells) if (text := fold(tidy(cell.text)))}
    if parents.isdisjoint(filled):
        return None
    return {at: text for at, text in filled.items() if at not in parents and columns.get(at) is not Role.GROUP}


def _identity(row: Row, columns: Columns) -> frozenset[str]:
    if Role.IDENTITY in columns.values():
        return frozenset(_values(row, columns, Role.IDENTITY))
    return frozenset(
        text
        for column, cell in enumerate(row.cells)
        if columns.get(column, Role.DATE) in (Role.DATE, *NAMES) and cells.is_private(text := tidy(cell.text))
    )
