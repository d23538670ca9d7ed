"""This module turns a file's worksheets into a class list, where each line is a pupil or is left out for a reason."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from babel.dates import parse_date

from jeux.classroom.class_lists import ClassList, LevelLabel, ListWarnings, RawLine, Reason, Scale, cells
from jeux.classroom.class_lists.cells import heads_adults, texts, tidy
from jeux.classroom.class_lists.columns import (
    NAMES,
    Columns,
    ListColumn,
    Section,
    about_parents,
    cut_into_sections,
    is_about_adults,
)
from jeux.classroom.class_lists.grades import (
    grade_in_title,
    groups_in,
    is_grade,
    labels_in,
    warn_of_unknown_levels,
    warn_of_young_grades,
    with_levels,
    written_ids,
)
from jeux.classroom.class_lists.pupil_rows import RowStatus, is_adults_header, name_parts, sort_rows
from jeux.core.french import LONGEST_NAME, fold, same_name
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, excerpt
from jeux.core.tables import Row, Worksheet, without_hidden

MAX_PUPILS = 500
"""A class has at most so many pupils. A list that names their classes may be a whole school's, and hold more."""

_MAX_IN_A_SCHOOL = 1500
_MAX_ROWS = 10 * MAX_PUPILS
_MOST_NAMESAKES = 20
_SCALES = {
    ListColumn.LEVEL: Scale.LEVEL,
    ListColumn.YEAR: Scale.YEAR,
    ListColumn.HARMOS: Scale.HARMOS,
    ListColumn.COURSE: Scale.CLASS,
    ListColumn.GROUP: Scale.CLASS,
}


def class_list_in(worksheets: Sequence[Worksheet], file: str | None) -> ClassList:
    """Reads the class list in the worksheets of a file. Raises `InputError` if it has no pupil, or too many."""
    warnings, shown = ListWarnings(file), [each for each in worksheets if not each.is_hidden]
    if sum(len(each.rows) for each in shown) > _MAX_ROWS:
        raise too_many(warnings.file, _MAX_IN_A_SCHOOL)
    lines, views = _lines(shown, warnings, are_named=len(worksheets) > 1)
    if all(line.left_out for line in lines):
        raise _no_pupil(worksheets, warnings)
    _check_names(lines, warnings)
    lines = _without_repeats(_without_leavers(lines), views)
    sizes = Counter(line.group for line in lines if not line.left_out)
    if sizes.total() > _MAX_IN_A_SCHOOL or max(sizes.values(), default=0) > MAX_PUPILS:
        raise too_many(file, _MAX_IN_A_SCHOOL if sizes.total() > _MAX_IN_A_SCHOOL else MAX_PUPILS)
    warn_of_unknown_levels(lines, warnings)
    warn_of_young_grades(lines, warnings)
    lines += (
        RawLine("", worksheet=each.name, left_out=Reason.HIDDEN_WORKSHEET) for each in worksheets if each.is_hidden
    )
    return ClassList(tuple(line.listed() for line in lines), tuple(warnings.problems), file)


def too_many(file: str | None, limit: int = MAX_PUPILS) -> InputError:
    """Returns the refusal of a list that is too long."""
    cause = msg("The list has more than {limit} pupils.", limit=limit)
    return InputError(Problem(cause, msg("Export one class at a time."), file))


def _lines(
    worksheets: Sequence[Worksheet], warnings: ListWarnings, *, are_named: bool
) -> tuple[list[RawLine], set[str]]:
    """Returns the lines of all the worksheets, and the names of the worksheets that name nobody new.

    Beside a worksheet with a header, one with none is notes. Where several list pupils, each is a group.
    """
    readers = [_WorksheetReader(worksheet) for worksheet in worksheets]
    if sum(reader.size for reader in readers) > _MAX_ROWS:
        raise too_many(warnings.file, _MAX_IN_A_SCHOOL)
    read = [reader.read() for reader in readers]
    lists = [at for at, reader in enumerate(readers) if _is_a_list(read[at], has_header=reader.has_header)]
    if len(worksheets) > 1:
        lists = [at for at in lists if not (is_about_adults(name := worksheets[at].name) or heads_adults(name))]
        lists = [at for at in lists if readers[at].has_header] or lists
    lines: list[RawLine] = []
    views: set[str] = set()
    for at, worksheet in enumerate(worksheets):
        if _pupil_names(read[at]) <= _pupil_names(lines):
            views.add(worksheet.name)
        for line in read[at]:
            if at not in lists:
                line = replace(line, name=line.name[:LONGEST_NAME], left_out=Reason.OTHER_WORKSHEET, is_doubtful=False)
            elif len(lists) > 1 and not line.group:
                line = replace(line, group=tidy(worksheet.name))
            lines.append(replace(line, worksheet=worksheet.name) if are_named else line)
    return lines, views


def _pupil_names(lines: Sequence[RawLine]) -> set[str]:
    return {same_name(line.name) for line in lines if not line.left_out}


def _is_a_list(lines: Sequence[RawLine], *, has_header: bool) -> bool:
    """Returns whether a worksheet lists pupils. With no header, a few names among other lines are no list."""
    pupils = sum(not line.left_out for line in lines)
    others = sum(line.left_out is Reason.NOTE for line in lines)
    return pupils > 0 and (has_header or pupils >= others)


class _WorksheetReader:
    """This reads down a worksheet, and remembers the last heading, such as “CM1”, “Classe de 6e B” or “Parents”."""

    def __init__(self, worksheet: Worksheet) -> None:
        self._rows = [row for row in worksheet.rows if texts(row)]
        self._hidden = {row.number for row in self._rows if row.is_hidden}
        self._blocks = _blocks(worksheet)
        self._titles, self._sections = cut_into_sections(worksheet)
        self._context: set[str] = set()
        self._heading, self._group = grade_in_title(worksheet.name), ""
        self._under_adults = False
        self._adults_block: int | None = None

    @property
    def has_header(self) -> bool:
        return any(section.header for section in self._sections)

    @property
    def size(self) -> int:
        """Returns how many lines it may give: a row of running text may name many pupils."""
        return sum(len(section.rows) for section in self._sections)

    def read(self) -> list[RawLine]:
        """Returns at least one line for each row that holds something, in order."""
        lines = [self._above_the_header(row) for row in self._titles]
        for section in self._sections:
            if not section.is_beside_another:
                first = section
            lines += self._lines(section, are_parents=section is not first and _has_the_same_surnames(section, first))
        headers = {section.header.number for section in self._sections if section.header}
        read = {line.line for line in lines}
        lines += (
            _left_out_line(row, Reason.HEADER if row.number in headers else Reason.NO_NAME)
            for row in self._rows
            if row.number not in read
        )
        return with_levels(sorted(lines, key=lambda line: line.line or 0), self._context)

    def _above_the_header(self, row: Row) -> RawLine:
        if row.number in self._hidden:
            return _left_out_line(row, Reason.HIDDEN_ROW)
        self._note_title(row)
        filled = texts(row)
        if cells.is_adult(filled[0]):
            return _left_out_line(row, Reason.ADULT)
        is_a_name = cells.is_name(filled[0]) and cells.has_first_name(" ".join(filled[:2])) and ":" not in filled[0]
        return replace(_left_out_line(row, Reason.TITLE), is_doubtful=is_a_name)

    def _lines(self, section: Section, *, are_parents: bool) -> Iterator[RawLine]:
        if section.header:
            self._context.update(fold(" ".join(texts(section.header))).split())
        rows = [row for row in section.rows if texts(row)]
        shown = sort_rows(section, [row for row in rows if row.number not in self._hidden], self._blocks)
        parents = about_parents(section.header, section.columns) if section.header else set()
        for row in rows:
            found = RowStatus(Reason.HIDDEN_ROW) if row.number in self._hidden else next(shown)
            parts = name_parts(row, section.columns)
            if found.left_out in (Reason.TITLE, Reason.HEADER) and not found.is_doubtful:
                self._note_title(row)
                yield _left_out_line(row, found.left_out)
            elif not parts:
                yield RawLine("", line=row.number, left_out=found.left_out)
            elif not found.left_out and (are_parents or self._is_under_adults(row)):
                yield self._line(row, parts, section.columns, RowStatus(Reason.ADULT))
            else:
                line = self._line(row, parts, section.columns, found)
                yield replace(line, beside_parent=_beside_parent(row, section.columns, parents))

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
        """Returns whether a heading such as “Parents” still holds. The next heading or blank row ends it."""
        if self._under_adults and self._adults_block is None:
            self._adults_block = self._blocks[row.number]
        return self._under_adults and self._adults_block == self._blocks[row.number]

    def _line(self, row: Row, parts: Sequence[str], columns: Columns, found: RowStatus) -> RawLine:
        names, typed = zip(*map(cells.name_and_label, parts), strict=True)
        labels = [LevelLabel(text, Scale.LEVEL) for text in typed]
        labels += [
            LevelLabel(_grade(text), scale) for role, scale in _SCALES.items() for text in _values(row, columns, role)
        ]
        labels.append(LevelLabel(self._heading, Scale.CLASS))
        labels = [label for label in labels if fold(label.text) and not _is_year(label)]
        name = " ".join(names)
        if found.left_out in (Reason.NOTE, Reason.ADULT) and not found.is_doubtful:
            name = cells.without_private(" ".join(text for text in dict.fromkeys(texts(row)) if text in parts))
        return RawLine(
            excerpt(name, LONGEST_NAME) if found.left_out else name,
            group=", ".join(_groups(row, columns)) or self._group,
            line=row.number,
            left_out=found.left_out,
            is_doubtful=found.is_doubtful,
            label=next(iter(labels), None),
            later_labels=tuple(labels[1:]),
            identity=_identity(row, columns),
            leaves=next(filter(None, map(_day, _values(row, columns, ListColumn.EXIT))), None),
        )


def _blocks(worksheet: Worksheet) -> dict[int, int]:
    """Counts the runs of blank rows above each row. A list that is double-spaced throughout has none."""
    rows = [row for row in worksheet.rows if texts(row)]
    gaps = []
    for above, row in pairwise(rows):
        height = 1 + (sum(cell.text.count("\n") for cell in above.cells) if worksheet.separator else 0)
        gaps.append(row.number - above.number - height)
    usual = min(gaps) if len(gaps) > 1 else 0
    blocks, block = {}, 0
    for row, gap in zip(rows, [0, *gaps], strict=False):
        block += gap > usual
        blocks[row.number] = block
    return blocks


def _left_out_line(row: Row, reason: Reason) -> RawLine:
    """Returns a line that keeps enough words to be recognised, and no date, id or address."""
    shown = [] if reason is Reason.NO_NAME and len(texts(row)) > 1 else texts(row)[:4]
    text = cells.without_private(" ".join(shown))
    return RawLine(
        excerpt(text, LONGEST_NAME) if re.search(r"[^\W\d_]", text) else "", line=row.number, left_out=reason
    )


def _has_the_same_surnames(section: Section, first: Section) -> bool:
    """Returns whether a list beside the first repeats its surnames row by row, and so names the parents."""
    pairs = [
        (fold(own), fold(other))
        for row, beside in zip(section.rows, first.rows, strict=True)
        for own in _values(row, section.columns, ListColumn.LAST_NAME)
        for other in _values(beside, first.columns, ListColumn.LAST_NAME)
    ]
    return 2 * sum(own == other for own, other in pairs) >= len(pairs) > 1


def _values(row: Row, columns: Columns, role: ListColumn) -> list[str]:
    return [text for column, held in columns.items() if held is role and (text := tidy(row.at(column).text))]


def _groups(row: Row, columns: Columns) -> list[str]:
    """Returns the groups that a row names. A cell may hold one group a line."""
    lines = (
        line for at, role in columns.items() if role is ListColumn.GROUP for line in row.at(at).text.splitlines()[:20]
    )
    return [text for line in lines if (text := tidy(re.sub(r"20\d\d(?:[-–/]20\d\d)?", "", line))) and _is_group(text)]


def _is_group(text: str) -> bool:
    return bool(fold(text)) and not cells.is_private(text)


def _grade(text: str) -> str:
    """Returns the group of “Latin, 5A” that tells an age."""
    return text if is_grade(text) else next(filter(is_grade, groups_in(text)), text)


def _day(text: str) -> date | None:
    """Returns the date in a cell, if it starts with its day, as in France, or with a year of four figures."""
    if not (found := re.search(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})", text)):
        return None
    first, month, last = found.groups()
    try:
        if len(first) == 4:
            day = parse_date(found[0], "fr_CA", "short")
        else:  # 31/12/99 stands for “never”, and not for 1999
            day = parse_date(f"{first}/{month}/{last if len(last) > 2 else 2000 + int(last)}", "fr_FR", "short")
    except ValueError:
        return None
    return day if day.month == int(month) else None  # Babel puts the month first when nothing else fits


def _is_year(label: LevelLabel) -> bool:
    """Returns whether a column “Année” here holds the school year or a year of birth, and no grade."""
    return label.scale is Scale.YEAR and cells.is_private(label.text)


def _beside_parent(row: Row, columns: Columns, parents: set[int]) -> dict[int, str] | None:
    if not parents:
        return None
    filled = {at: text for at, cell in enumerate(row.cells) if (text := fold(tidy(cell.text)))}
    if parents.isdisjoint(filled):
        return None
    return {at: text for at, text in filled.items() if at not in parents and columns.get(at) is not ListColumn.GROUP}


def _identity(row: Row, columns: Columns) -> frozenset[str]:
    if ListColumn.IDENTITY in columns.values():
        return frozenset(_values(row, columns, ListColumn.IDENTITY))
    return frozenset(
        text
        for column, cell in enumerate(row.cells)
        if columns.get(column, ListColumn.DATE) in (ListColumn.DATE, *NAMES)
        and cells.is_private(text := tidy(cell.text))
    )


def _without_leavers(lines: Sequence[RawLine]) -> list[RawLine]:
    """Leaves out those whose leaving date is past, unless most share it: it is then the end of the school year."""
    days = Counter(line.leaves for line in lines if not line.left_out)
    year_ends = [day for day, count in days.items() if day and (2 * count > days.total() or None not in days)]
    last = min(date.today(), max(year_ends, default=date.max))
    return [
        replace(line, left_out=Reason.LEFT) if line.leaves and line.leaves < last and not line.left_out else line
        for line in lines
    ]


def _without_repeats(as_read: Sequence[RawLine], views: Collection[str]) -> list[RawLine]:
    """Keeps the first line of a pupil who comes again, with the groups of all. `views` are worksheets of repeats."""
    lines = list(as_read)
    earlier: dict[str, list[int]] = {}
    for at, line in enumerate(as_read):
        if line.left_out:
            continue
        namesakes = earlier.setdefault(same_name(line.name), [])
        first = next((rank for rank in namesakes[-_MOST_NAMESAKES:] if _is_one_pupil(lines[rank], line, views)), None)
        if first is None:
            namesakes.append(at)
            continue
        kept = lines[first] if lines[first].level or lines[first].levels else _with_level_of(line, lines[first])
        lines[first] = replace(kept, group=", ".join(dict.fromkeys(labels_in(f"{kept.group},{line.group}"))))
        lines[at] = replace(line, left_out=Reason.REPEAT, is_doubtful=False)
    return lines


def _is_one_pupil(first: RawLine, again: RawLine, views: Collection[str]) -> bool:
    """Returns whether an id, a date, the groups or the parents show that two lines with one name are one pupil.

    Without ids, a full name in “5A” and in “Latin” is one pupil, and in “5A” and “5B” it is two.
    """
    if _is_for_another_parent(first, again):
        return True
    if first.identity and again.identity:
        return first.identity == again.identity
    if again.worksheet in views and first.worksheet != again.worksheet:
        return True
    has_other_groups = bool(first.group and again.group) and written_ids(first).isdisjoint(written_ids(again))
    return " " in first.name and has_other_groups and not all(re.search(r"\d", each.group) for each in (first, again))


def _is_for_another_parent(first: RawLine, again: RawLine) -> bool:
    """Returns whether two rows with a full name differ only in their parents. A blank cell is no difference."""
    if first.beside_parent is None or again.beside_parent is None or " " not in first.name:
        return False
    agree = all(first.beside_parent.get(column, text) == text for column, text in again.beside_parent.items())
    return agree and written_ids(again) <= written_ids(first)


def _with_level_of(source: RawLine, line: RawLine) -> RawLine:
    read = replace(line, level=source.level, levels=source.levels, age=source.age, ages=source.ages)
    return replace(read, grade=source.grade, label=source.label or line.label, is_too_young=source.is_too_young)


def _check_names(lines: Sequence[RawLine], warnings: ListWarnings) -> None:
    cause = msg("This name is longer than {limit} characters.", limit=LONGEST_NAME)
    fix = msg("Shorten it. If it is several names, put each on its own line.")
    if long := [line for line in lines if len(line.name) > LONGEST_NAME]:
        raise InputError(*(warnings.problem(cause, fix, line.line, line.worksheet) for line in long[:10]))


def _no_pupil(worksheets: Sequence[Worksheet], warnings: ListWarnings) -> InputError:
    fix = msg("Give one name a line, or a table with the headers “Prénom” and “Nom”.")
    _, hidden = without_hidden(worksheets) if any(worksheet.rows for worksheet in worksheets) else ([], [])
    return InputError(warnings.problem(msg("No pupil's name is found in this list."), fix), *hidden)
