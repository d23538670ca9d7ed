"""From the rows of one table to its lines: each a pupil, or left out for a reason."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise
from pathlib import Path

from jeux.classroom.class_lists import ClassList, LevelLabel, ListWarnings, RawLine, Reason, Scale, cells
from jeux.classroom.class_lists.cells import heads_adults, texts, tidy
from jeux.classroom.class_lists.columns import (
    NAMES,
    ColumnRole,
    Columns,
    Section,
    about_parents,
    cut,
    has_header,
    is_about_adults,
)
from jeux.classroom.class_lists.grades import (
    grade_in_title,
    groups_in,
    is_grade,
    labels_in,
    warn_of_unknown_levels,
    with_levels,
    written_ids,
)
from jeux.classroom.class_lists.pupil_rows import Sorted, is_adults_header, name_parts, sort_rows
from jeux.classroom.pupils import LONGEST_NAME, same_name
from jeux.core.french import fold
from jeux.core.messages import msg
from jeux.core.problems import InputError, excerpt
from jeux.core.tables import Row, Worksheet, read_tables, split_text, without_hidden
from jeux.core.text import decode_text

_SCALES = {
    ColumnRole.LEVEL: Scale.LEVEL,
    ColumnRole.YEAR: Scale.YEAR,
    ColumnRole.HARMOS: Scale.HARMOS,
    ColumnRole.COURSE: Scale.CLASS,
    ColumnRole.GROUP: Scale.CLASS,
}


class _WorksheetReader:
    """Reads down a table, and remembers the last heading, such as “CM1”, “Classe de 6e B” or “Parents”."""

    def __init__(self, table: Worksheet) -> None:
        self._rows = [row for row in table.rows if texts(row)]
        self._hidden = {row.number for row in self._rows if row.is_hidden}
        self._blocks = _blocks(table)
        self._titles, self._sections = cut(table)
        self._context: set[str] = set()
        self._heading, self._group = grade_in_title(table.name), ""
        self._under_adults = False
        self._adults_block: int | None = None

    @property
    def has_header(self) -> bool:
        return any(section.header for section in self._sections)

    @property
    def size(self) -> int:
        """How many entries it may give: a line of running text may name many pupils."""
        return sum(len(section.rows) for section in self._sections)

    def read(self) -> list[RawLine]:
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
            _left_out_line(row, Reason.HEADER if row.number in headers else Reason.NO_NAME)
            for row in self._rows
            if row.number not in read
        )
        return with_levels(sorted(entries, key=lambda entry: entry.line or 0), self._context)

    def _above_the_header(self, row: Row) -> RawLine:
        if row.number in self._hidden:
            return _left_out_line(row, Reason.HIDDEN_ROW)
        self._note_title(row)
        filled = texts(row)
        if cells.is_adult(filled[0]):
            return _left_out_line(row, Reason.ADULT)
        is_a_name = cells.is_name(filled[0]) and cells.has_first_name(" ".join(filled[:2])) and ":" not in filled[0]
        return replace(_left_out_line(row, Reason.TITLE), is_doubtful=is_a_name)

    def _entries(self, section: Section, *, are_parents: bool) -> Iterator[RawLine]:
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
                yield _left_out_line(row, found.left_out)
            elif not parts:
                yield RawLine("", line=row.number, left_out=found.left_out)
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

    def _entry(self, row: Row, parts: Sequence[str], columns: Columns, found: Sorted) -> RawLine:
        names, typed = zip(*map(cells.name_and_label, parts), strict=True)
        labels = [LevelLabel(text, Scale.LEVEL) for text in typed]
        labels += [
            LevelLabel(_grade(text), scale) for role, scale in _SCALES.items() for text in _values(row, columns, role)
        ]
        labels.append(LevelLabel(self._heading, Scale.CLASS))
        name = " ".join(names)
        if found.left_out in (Reason.NOTE, Reason.ADULT) and not found.is_doubtful:
            name = cells.without_private(" ".join(text for text in dict.fromkeys(texts(row)) if text in parts))
        return RawLine(
            excerpt(name, LONGEST_NAME) if found.left_out else name,
            group=", ".join(_groups(row, columns)) or self._group,
            line=row.number,
            left_out=found.left_out,
            is_doubtful=found.is_doubtful,
            label=next((label for label in labels if fold(label.text) and not _is_year(label)), None),
            identity=_identity(row, columns),
            leaves=next(filter(None, map(_day, _values(row, columns, ColumnRole.EXIT))), None),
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


def _left_out_line(row: Row, reason: Reason) -> RawLine:
    """It keeps enough words to be recognised, and no date, id or address."""
    shown = [] if reason is Reason.NO_NAME and len(texts(row)) > 1 else texts(row)[:4]
    text = cells.without_private(" ".join(shown))
    return RawLine(
        excerpt(text, LONGEST_NAME) if re.search(r"[^\W\d_]", text) else "", line=row.number, left_out=reason
    )


def _has_the_same_surnames(section: Section, first: Section) -> bool:
    """A second list beside the first, with the same surnames row by row, names the parents."""
    pairs = [
        (fold(own), fold(other))
        for row, beside in zip(section.rows, first.rows, strict=True)
        for own in _values(row, section.columns, ColumnRole.LAST_NAME)
        for other in _values(beside, first.columns, ColumnRole.LAST_NAME)
    ]
    return 2 * sum(own == other for own, other in pairs) >= len(pairs) > 1


def _values(row: Row, columns: Columns, role: ColumnRole) -> list[str]:
    return [text for column, held in columns.items() if held is role and (text := tidy(row.at(column).text))]


def _groups(row: Row, columns: Columns) -> list[str]:
    """A cell may hold one group a line."""
    lines = (
        line for at, role in columns.items() if role is ColumnRole.GROUP for line in row.at(at).text.splitlines()[:20]
    )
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


def _is_year(label: LevelLabel) -> bool:
    """A column “Année” may hold the school year, or a year of birth."""
    return label.scale is Scale.YEAR and cells.is_private(label.text)


def _beside_parent(row: Row, columns: Columns, parents: set[int]) -> dict[int, str] | None:
    if not parents:
        return None
    filled = {at: text for at, cell in enumerate(row.cells) if (text := fold(tidy(cell.text)))}
    if parents.isdisjoint(filled):
        return None
    return {at: text for at, text in filled.items() if at not in parents and columns.get(at) is not ColumnRole.GROUP}


def _identity(row: Row, columns: Columns) -> frozenset[str]:
    if ColumnRole.IDENTITY in columns.values():
        return frozenset(_values(row, columns, ColumnRole.IDENTITY))
    return frozenset(
        text
        for column, cell in enumerate(row.cells)
        if columns.get(column, ColumnRole.DATE) in (ColumnRole.DATE, *NAMES)
        and cells.is_private(text := tidy(cell.text))
    )


MAX_PUPILS = 500
_MAX_ROWS = 10 * MAX_PUPILS


def read_class_list(path: Path) -> ClassList:
    return _class_list(read_tables(path, has_header), ListWarnings(str(path)))


def read_pasted_list(text: str) -> ClassList:
    """Its problems have a line and no file."""
    # A word processor's soft line break is a vertical tab.
    content = re.sub("[\v\f]", "\n", text).encode(errors="replace")
    try:
        table = split_text(decode_text(content, Path()), Path(), has_header)
    except InputError as error:
        raise InputError(*(replace(problem, file=None) for problem in error.problems)) from None
    return _class_list([table], ListWarnings(None))


def _class_list(tables: Sequence[Worksheet], doubts: ListWarnings) -> ClassList:
    shown = [table for table in tables if not table.is_hidden]
    if sum(len(table.rows) for table in shown) > _MAX_ROWS:
        raise _too_many(doubts)
    entries, views = _entries(shown, doubts, are_named=len(tables) > 1)
    if all(entry.left_out for entry in entries):
        raise _no_pupil(tables, doubts)
    _check_names(entries, doubts)
    entries = without_repeats(_without_leavers(entries), views)
    if sum(not entry.left_out for entry in entries) > MAX_PUPILS:
        raise _too_many(doubts)
    warn_of_unknown_levels(entries, doubts)
    entries += (RawLine("", worksheet=each.name, left_out=Reason.HIDDEN_WORKSHEET) for each in tables if each.is_hidden)
    return ClassList(tuple(entry.listed() for entry in entries), tuple(doubts.problems), doubts.file)


def _entries(tables: Sequence[Worksheet], doubts: ListWarnings, *, are_named: bool) -> tuple[list[RawLine], set[str]]:
    """The lines of all the worksheets, and the worksheets that name nobody new.

    Beside a worksheet with a header, one with none is notes. Where several list pupils, each is a group.
    """
    readers = [_WorksheetReader(table) for table in tables]
    if sum(reader.size for reader in readers) > _MAX_ROWS:
        raise _too_many(doubts)
    read = [reader.read() for reader in readers]
    lists = [at for at, reader in enumerate(readers) if _is_a_list(read[at], has_header=reader.has_header)]
    if len(tables) > 1:
        lists = [at for at in lists if not (is_about_adults(name := tables[at].name) or heads_adults(name))]
        lists = [at for at in lists if readers[at].has_header] or lists
    entries: list[RawLine] = []
    views: set[str] = set()
    for at, table in enumerate(tables):
        if _pupil_names(read[at]) <= _pupil_names(entries):
            views.add(table.name)
        for entry in read[at]:
            if at not in lists:
                entry = replace(
                    entry, name=entry.name[:LONGEST_NAME], left_out=Reason.OTHER_WORKSHEET, is_doubtful=False
                )
            elif len(lists) > 1 and not entry.group:
                entry = replace(entry, group=tidy(table.name))
            entries.append(replace(entry, worksheet=table.name) if are_named else entry)
    return entries, views


def _pupil_names(entries: Sequence[RawLine]) -> set[str]:
    return {same_name(entry.name) for entry in entries if not entry.left_out}


def _is_a_list(entries: Sequence[RawLine], *, has_header: bool) -> bool:
    """With no header, a few names among other lines are no list."""
    pupils = sum(not entry.left_out for entry in entries)
    others = sum(entry.left_out is Reason.NOTE for entry in entries)
    return pupils > 0 and (has_header or pupils >= others)


def _without_leavers(entries: Sequence[RawLine]) -> list[RawLine]:
    """A leaving date that most pupils share is the end of the school year, even if it is past."""
    days = Counter(entry.leaves for entry in entries if not entry.left_out)
    year_ends = [day for day, count in days.items() if day and (2 * count > days.total() or None not in days)]
    last = min(date.today(), max(year_ends, default=date.max))
    return [
        replace(entry, left_out=Reason.LEFT) if entry.leaves and entry.leaves < last and not entry.left_out else entry
        for entry in entries
    ]


def _no_pupil(tables: Sequence[Worksheet], doubts: ListWarnings) -> InputError:
    fix = msg("Give one name a line, or a table with the headers “Prénom” and “Nom”.")
    _, hidden = without_hidden(tables) if any(table.rows for table in tables) else ([], [])
    return InputError(doubts.problem(msg("No pupil's name is found in this list."), fix), *hidden)


def _check_names(entries: Sequence[RawLine], doubts: ListWarnings) -> None:
    cause = msg("This name is longer than {limit} characters.", limit=LONGEST_NAME)
    fix = msg("Shorten it. If it is several names, put each on its own line.")
    if long := [entry for entry in entries if len(entry.name) > LONGEST_NAME]:
        raise InputError(*(doubts.problem(cause, fix, entry.line, entry.worksheet) for entry in long[:10]))


def _too_many(doubts: ListWarnings) -> InputError:
    cause = msg("The list has more than {limit} pupils.", limit=MAX_PUPILS)
    return InputError(doubts.problem(cause, msg("Export one class at a time.")))


_MOST_NAMESAKES = 20


def without_repeats(entries: Sequence[RawLine], views: Collection[str]) -> list[RawLine]:
    """A pupil who comes again keeps their first line, with the groups of all. `views` are worksheets of repeats."""
    lines = list(entries)
    earlier: dict[str, list[int]] = {}
    for at, entry in enumerate(entries):
        if entry.left_out:
            continue
        namesakes = earlier.setdefault(same_name(entry.name), [])
        first = next((rank for rank in namesakes[-_MOST_NAMESAKES:] if _is_one_pupil(lines[rank], entry, views)), None)
        if first is None:
            namesakes.append(at)
            continue
        kept = lines[first] if lines[first].level or lines[first].levels else _with_level_of(entry, lines[first])
        lines[first] = replace(kept, group=", ".join(dict.fromkeys(labels_in(f"{kept.group},{entry.group}"))))
        lines[at] = replace(entry, left_out=Reason.REPEAT, is_doubtful=False)
    return lines


def _is_one_pupil(first: RawLine, again: RawLine, views: Collection[str]) -> bool:
    """Without ids, a full name in “5A” and in “Latin” is one pupil, and in “5A” and “5B” it is two."""
    if _is_for_another_parent(first, again):
        return True
    if first.identity and again.identity:
        return first.identity == again.identity
    if again.worksheet in views and first.worksheet != again.worksheet:
        return True
    has_other_groups = bool(first.group and again.group) and written_ids(first).isdisjoint(written_ids(again))
    return " " in first.name and has_other_groups and not all(re.search(r"\d", each.group) for each in (first, again))


def _is_for_another_parent(first: RawLine, again: RawLine) -> bool:
    """Whether two rows with a full name differ only in what they say of parents. A blank cell is no difference."""
    if first.beside_parent is None or again.beside_parent is None or " " not in first.name:
        return False
    agree = all(first.beside_parent.get(column, text) == text for column, text in again.beside_parent.items())
    return agree and written_ids(again) <= written_ids(first)


def _with_level_of(source: RawLine, entry: RawLine) -> RawLine:
    return replace(
        entry, level=source.level, levels=source.levels, grade=source.grade, label=source.label or entry.label
    )
