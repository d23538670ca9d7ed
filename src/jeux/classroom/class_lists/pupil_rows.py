"""This module tells which rows of a class list are pupils', and which are titles, notes or adults.

The worksheet's structure decides: where a row stands, and whether it is filled in like the others. Words such as
“Moyenne” only count against a row that also breaks that pattern, since anything can be a surname.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import median_low
from typing import NamedTuple

from jeux.classroom.class_lists import Reason, cells
from jeux.classroom.class_lists.cells import texts, tidy
from jeux.classroom.class_lists.columns import NAMES, Columns, ListColumn, Section, is_about_adults, role_of
from jeux.classroom.class_lists.grades import is_grade
from jeux.core.french import fold
from jeux.core.tables import Row

_NO_PUPIL = 2
"""A row that differs from the pupils' in this many ways is left out."""
_GENERATION = 15
_FEWEST_TO_COMPARE = 3


class RowStatus(NamedTuple):
    """A row is taken for a pupil, unless it is `left_out`. If it `is_doubtful`, the teacher should say."""

    left_out: Reason | None = None
    is_doubtful: bool = False


@dataclass(frozen=True)
class _Candidate:
    """A candidate has something in the columns of names. Its `clues` are what pupils' rows share, like an e-mail."""

    row: Row
    parts: Sequence[str]
    block: int
    clues: frozenset[tuple[int, str]]

    @property
    def names(self) -> list[str]:
        return [cells.without_remark(cells.name_and_label(part)[0]) for part in self.parts]

    @property
    def is_label(self) -> bool:
        return all(map(_is_label, self.parts))


def sort_rows(section: Section, rows: Sequence[Row], blocks: dict[int, int]) -> Iterator[RowStatus]:
    """Yields what each of these rows of the section is, in order. `blocks` counts the blank rows above each row."""
    adults = _adults_by_role(section, rows)
    plain = [Reason.ADULT if at in adults else _plain_reason(row, section.columns) for at, row in enumerate(rows)]
    candidates = [
        _Candidate(row, name_parts(row, section.columns), blocks[row.number], _clues(row, section.columns))
        for row, reason in zip(rows, plain, strict=True)
        if not reason
    ]
    judged = _Pattern(section, candidates).sort()
    return (RowStatus(reason) if reason else next(judged) for reason in plain)


def name_parts(row: Row, columns: Columns) -> list[str]:
    """Returns the first and last names, or the one cell that holds both."""

    def name(*roles: ListColumn) -> str:
        # Of two columns with one header, the second is someone else's, even where the first is blank.
        firsts = (next((at for at in columns if columns[at] is role), None) for role in roles)
        found = (tidy(row.at(at).text) for at in firsts if at is not None)
        return next((text for text in found if cells.name_and_label(text)[0]), "")

    first, last = (
        name(ListColumn.USUAL_FIRST_NAME, ListColumn.FIRST_NAME),
        name(ListColumn.USUAL_LAST_NAME, ListColumn.LAST_NAME),
    )
    full = name(ListColumn.FULL_NAME)
    if full and not (first and last):
        is_family_name = name(ListColumn.FIRST_NAME) and not set(fold(first).split()) <= set(fold(full).split())
        return [first, full] if is_family_name else [full]
    return [part for part in (first, last) if part]


def is_adults_header(text: str) -> bool:
    """Returns whether the text heads the names of adults, as “Nom du parent” does."""
    return fold(text).startswith(("nom ", "noms ", "prenom ")) and is_about_adults(text)


class _Pattern:
    """The pattern is what the pupils' rows of one list look like."""

    def __init__(self, section: Section, candidates: Sequence[_Candidate]) -> None:
        self._section, self._candidates = section, candidates
        usual = [each for each in candidates if not each.is_label]
        self._two_parts = 2 * sum(len(each.parts) == 2 for each in usual) >= len(usual) > 0
        self._full_names = 2 * sum(" " in " ".join(each.names) for each in usual) > len(usual)
        self._names = {fold(" ".join(each.names)) for each in usual}
        self._rare_shapes = [
            shape
            for shape in (_has_digits, _is_a_code)
            if 2 * sum(any(map(shape, each.names)) for each in usual) <= len(usual)
        ]
        self._clues = Counter(clue for each in usual for clue in each.clues)
        self._details = Counter(detail for each in usual for detail in self._details_of(each))
        if self._two_parts or self._full_names:
            usual = [each for each in usual if len(each.parts) == 2 or (not self._two_parts and " " in each.names[0])]
        self._has_clues = _most([each.clues for each in usual])
        self._wide = _most([len(texts(each.row)) > len(each.parts) for each in usual])
        self._capitals = 2 * sum(not cells.prose_words(" ".join(each.names)) for each in usual) >= len(usual)
        sizes = Counter(each.block for each in usual)
        self._main = (min(sizes) if section.header else max(sizes, key=sizes.__getitem__)) if sizes else 0
        self._main_size = sizes[self._main]
        main = [each for each in usual if each.block == self._main]
        self._style = set.intersection(*map(self._style_of, main)) if len(main) > 1 else set()
        self._born = median_low([year for each in usual if (year := self._born_in(each))] or [0])

    def _born_in(self, each: _Candidate) -> int | None:
        of_birth = (kind for column, kind in each.clues if self._section.columns.get(column) is ListColumn.IDENTITY)
        return min((int(kind) for kind in of_birth if kind.isdecimal()), default=None)

    def _style_of(self, each: _Candidate) -> set[str]:
        """Returns which of a row's names are in capitals, and whether it holds anything beside them."""
        capitals = {f"capitals {rank}" for rank, name in enumerate(each.names) if any(map(str.isupper, name.split()))}
        return capitals | ({"details"} if len(texts(each.row)) > len(each.parts) else set())

    def _details_of(self, each: _Candidate) -> set[tuple[int, str]]:
        """Returns the words beside the name that other pupils may share, such as a class or a sex."""
        beside = (
            (at, cell.text) for at, cell in enumerate(each.row.cells) if self._section.columns.get(at) not in NAMES
        )
        return {(at, text) for at, text in beside if any(map(str.isalpha, text[:20]))}

    def sort(self) -> Iterator[RowStatus]:
        """Yields what each candidate is, judged against the others and by the block of rows that it stands in."""
        for _, found in groupby(self._candidates, lambda each: each.block):
            block = list(found)
            odd = [self._oddities(each, is_alone=len(block) == 1) for each in block]
            named = [count for each, count in zip(block, odd, strict=True) if not self._is_heading(each)]
            is_apart = block[0].block != self._main and 2 * sum(count > 0 for count in named) >= len(named)
            has_notes = is_apart and any(count >= _NO_PUPIL for count in named)
            usual = [at for at, count in enumerate(odd) if count <= 0]
            for at, each in enumerate(block):
                is_inside = bool(usual) and usual[0] < at < usual[-1]
                count = odd[at] + is_apart + (has_notes and odd[at] == 0) - is_inside
                yield self._sorted(each, count, is_apart=is_apart, is_inside=is_inside)

    def _sorted(self, each: _Candidate, oddities: int, *, is_apart: bool, is_inside: bool) -> RowStatus:
        if (born := self._born_in(each)) and born <= self._born - _GENERATION:
            return RowStatus(Reason.ADULT, is_doubtful=True)
        if self._is_vouched_for(each):
            return RowStatus()
        if self._is_heading(each) and self._may_be_a_name(each):
            words = fold(each.parts[0]).split()
            ends_like_a_name = words[0] not in cells.TITLES and cells.NEVER_SURNAMES.isdisjoint(words)
            return RowStatus(None if is_inside or ends_like_a_name else Reason.TITLE, is_doubtful=not is_inside)
        if self._is_heading(each):
            return RowStatus(Reason.TITLE, self._may_be_a_surname_alone(each))
        has_label = any(map(_is_label, each.parts))
        if oddities < _NO_PUPIL and (signs := self._signs_of_a_title(each)):
            is_likelier = signs >= _NO_PUPIL and not cells.has_first_name(each.names[0])
            return RowStatus(Reason.TITLE if is_likelier else None, is_doubtful=True)
        if oddities >= _NO_PUPIL:
            is_sure = oddities > _NO_PUPIL or each.is_label or (is_apart and has_label and not self._is_bare(each))
            return RowStatus(
                Reason.TITLE if each.is_label and cells.is_title(texts(each.row)[0]) else Reason.NOTE, not is_sure
            )
        is_surname = has_label and self._is_bare(each) and cells.STAFF.isdisjoint(map(fold, each.names))
        lacks_only_details = self._has_clues and not has_label and len(each.parts) == 1 + self._two_parts
        return RowStatus(None, oddities > 0 and not is_surname and not lacks_only_details)

    def _signs_of_a_title(self, each: _Candidate) -> int:
        """Weighs what sets a few words apart from the names below them, at the top of a list with no header."""
        first, *below = self._candidates
        if each is not first or self._section.header or len(below) < _FEWEST_TO_COMPARE or len(texts(each.row)) > 1:
            return 0
        name, others = each.names[0], [" ".join(other.names) for other in below]
        words, folded = name.split(), list(map(fold, others))
        is_told_apart = len(fold(words[-1])) < 3 or any(other.split()[:1] == [fold(words[0])] for other in folded)
        if len(words) < 2 or is_told_apart:
            return 0
        is_short_list = all(len(word) < 3 for other in others for word in map(fold, other.split()[1:]))
        has_capitals = [any(map(str.isupper, text.split())) for text in (name, *others)]
        is_sorted = len(below) > _FEWEST_TO_COMPARE and folded == sorted(folded) and fold(name) > folded[0]
        return (
            _NO_PUPIL * (not cells.TITLE_HINTS.isdisjoint(fold(name).split()))
            + _NO_PUPIL * (is_short_list and not _is_known(name))
            + (all(has_capitals[1:]) and not has_capitals[0])
            + (all(word[-1] in "sx" for word in words) and not cells.has_first_name(name))
            + (fold(words[0]) in ("saint", "sainte"))
            + (each.block != below[0].block == below[1].block)
            + is_sorted
        )

    def _may_be_a_surname_alone(self, each: _Candidate) -> bool:
        """Returns whether the row is one word, in a list of surnames with no first names."""
        word = " ".join(texts(each.row))
        only_surnames = ListColumn.LAST_NAME in self._section.columns.values() and not self._full_names
        return only_surnames and word.isalpha() and not cells.heads_adults(word) and not is_grade(word)

    def _may_be_a_name(self, each: _Candidate) -> bool:
        """Returns whether the row is a title by one word alone, and otherwise like the full names around it."""
        text, words = each.parts[0], fold(each.parts[0]).split()
        if self._two_parts or not self._may_hold_a_surname(each) or re.search(r"[\d:]", text) or cells.is_label(text):
            return False
        openers = cells.NAMED_THINGS | cells.DETERMINERS | cells.STAFF
        return cells.is_title(text) and words[0] not in openers and cells.SMALL_WORDS.isdisjoint(words)

    @staticmethod
    def _is_bare(each: _Candidate) -> bool:
        """Returns whether the row has one word for the first name, and one for the last."""
        return len(each.parts) == 2 and all(" " not in name for name in each.names)

    def _is_vouched_for(self, each: _Candidate) -> bool:
        """Returns whether the row has a number, an id or a date of birth like another pupil's.

        A title may be numbered too.
        """
        own = int(not each.is_label)
        shared = {kind for column, kind in each.clues if self._clues[column, kind] > own}
        if len(each.parts) == 1 and _is_label(each.parts[0]):
            return bool(shared) and each.names[0].isalpha() and not self._full_names and shared != {"number"}
        is_prose = self._capitals and len(cells.prose_words(" ".join(each.names))) > 1
        return bool(shared) and not (is_prose and shared == {"number"})

    def _is_heading(self, each: _Candidate) -> bool:
        """Returns whether the row is one cell that is a title, or starts with one before its columns of names."""
        first = tidy(each.row.at(0).text)
        leads = first and 0 not in self._section.columns and first not in each.parts and cells.is_title(first)
        return len(each.parts) == 1 and (_is_label(each.parts[0]) or bool(leads and not is_grade(first)))

    def _oddities(self, each: _Candidate, *, is_alone: bool) -> int:
        """Counts the ways in which the row is unlike a pupil's. A first name that is known makes up for one."""
        if self._is_heading(each):
            return _NO_PUPIL
        if self._is_vouched_for(each):
            return 0
        names = " ".join(each.names)
        prose = len(cells.prose_words(names)) if self._capitals else 0
        count = min(prose, 1 if sum(len(word) > 2 for word in names.split()) < 3 else 2) + 2 * (":" in names)
        count += self._oddities_of_digits(each)
        if len(each.parts) == 2:
            count += self._oddities_of_two_cells(each)
            is_unlike = each.block != self._main and self._style and self._style.isdisjoint(self._style_of(each))
            return max(count, 1) if is_unlike else count
        is_first = each is self._candidates[0] and not self._section.header
        count += is_first and is_alone and self._main_size > 2
        return count + self._oddities_of_one_cell(each) - cells.has_first_name(names)

    def _oddities_of_digits(self, each: _Candidate) -> int:
        """Counts digits against a name where most names have none, unless they number a namesake, as in “Léa 2”."""
        bare = [re.sub(r"(?<=[^\W\d]{2}) ?\d$", "", name) for name in each.names]
        if bare != each.names and (_is_known(bare[0]) or fold(" ".join(bare)) in self._names):
            return 0
        return sum(any(map(shape, each.names)) for shape in self._rare_shapes)

    def _oddities_of_two_cells(self, each: _Candidate) -> int:
        first_name = each.names[0]
        labels = [name for name, part in zip(each.names, each.parts, strict=True) if _is_label(part)]
        is_known = _is_known(first_name)
        is_heavy = any(fold(label) in cells.NAMED_THINGS | {"parent"} for label in labels)
        others = [name for name in (each.names if labels else [first_name]) if name not in labels]
        is_long = any(" " in name and not _is_known(name) for name in others)
        describes = is_long and (each.block != self._main or (is_heavy and texts(each.row)[0] in labels))
        phrases = sum(" " in label for label in labels) + sum(part.endswith(":") for part in each.parts)
        return len(labels) + phrases + describes - is_known

    def _oddities_of_one_cell(self, each: _Candidate) -> int:
        row, name = each.row, each.names[0]
        is_lone = len(texts(row)) == 1
        count = int(not cells.LABELS.isdisjoint(fold(name).split()) and not self._may_hold_a_surname(each))
        is_at_an_end = each is self._candidates[0] or each is self._candidates[-1]
        is_short = self._two_parts or (self._full_names and " " not in name)
        is_like_others = any(self._details[detail] > 1 for detail in self._details_of(each))
        # One word with figures beside it, above or below the pupils, is how a gradebook labels its own rows.
        count += is_short + (is_short and is_at_an_end and not is_lone and not is_like_others and " " not in name)
        if self._two_parts:
            in_name_columns = (row.at(at).text for at, role in self._section.columns.items() if role in NAMES)
            count += any(re.search(r"\d", text) for text in in_name_columns) + (self._has_clues and not is_lone)
        else:
            count += self._has_clues or (self._wide and is_lone)
        return count + (not self._section.header and is_at_an_end and is_lone and (self._two_parts or self._has_clues))

    def _may_hold_a_surname(self, each: _Candidate) -> bool:
        """Returns whether the row is written like a full name, as the others are."""
        name = each.names[0]
        is_plain = not cells.prose_words(name) and not self._oddities_of_digits(each)
        return self._full_names and is_plain and 1 < len(name.split()) <= 3


def _plain_reason(row: Row, columns: Columns) -> Reason | None:
    """Returns why a row is left out, if that shows without comparing it with the others."""
    parts, filled = name_parts(row, columns), texts(row)
    if not parts:
        is_title = cells.is_title(filled[0]) or cells.is_label(filled[0])
        return (
            Reason.TITLE
            if is_title or (len(filled) == 1 and cells.is_private(tidy(row.at(0).text)))
            else Reason.NO_NAME
        )
    if all(role_of(part) in NAMES or is_adults_header(part) for part in parts):
        return Reason.HEADER
    if all(row.at(at).from_above or row.at(at).is_blank for at, role in columns.items() if role in NAMES):
        return Reason.REPEAT
    if any(map(cells.is_adult, parts)) or _introduces_an_adult(parts):
        return Reason.ADULT
    if len(parts) == 1 and cells.is_sentence(parts[0]):
        return Reason.NOTE
    return None


def _introduces_an_adult(parts: Sequence[str]) -> bool:
    """Returns whether the cells are a role and a name, as in “Mère;Anne Roy”. “Parent” is too common a surname."""
    roles = [part for part in parts if fold(part) in (cells.RELATIVES | cells.STAFF) - {"parent"}]
    return bool(roles) and any(" " in part and not _is_known(part) for part in parts)


def _is_known(first_name: str) -> bool:
    return not first_name.islower() and set(fold(first_name).split()) <= cells.FIRST_NAMES


def _adults_by_role(section: Section, rows: Sequence[Row]) -> set[int]:
    """Returns the ranks of the rows that a column calls parents or staff, if it has pupils too or is named “Rôle”.

    Beside columns about parents, “Mère” describes a pupil's contact, and not the row.
    """
    said: dict[int, dict[int, str]] = {}
    for at, row in enumerate(rows):
        for column, cell in enumerate(row.cells):
            if 0 < len(cell.text) < 40 and section.columns.get(column) not in NAMES:
                said.setdefault(column, {})[at] = fold(cell.text)
    adults: set[int] = set()
    has_contacts = bool(section.header and any(map(is_about_adults, texts(section.header))))
    for column, values in said.items():
        found = {at for at, text in values.items() if _is_adults_role(text)}
        if not has_contacts:
            adults |= {at for at in found if re.fullmatch(r"\w+ (?:de |d['’])[A-ZÀ-Ý].*", rows[at].at(column).text)}
        is_named = section.columns.get(column) is ListColumn.ROLE and len(found) < len(rows) and not has_contacts
        if is_named or any(text in cells.PUPIL and text != "e" for text in values.values()):
            adults |= found
    return adults


def _is_adults_role(folded: str) -> bool:
    words = set(folded.split())
    return is_about_adults(folded) or not words.isdisjoint(cells.RELATIVES | cells.STAFF)


def _clues(row: Row, columns: Columns) -> frozenset[tuple[int, str]]:
    """Returns a row's number or bullet, e-mail address, id, and the years around its dates, each with its column."""
    first_name = min((at for at, role in columns.items() if role in NAMES), default=0)
    clues = set()
    for column, cell in enumerate(row.cells):
        text = tidy(cell.text)
        if (column < first_name and text.isdecimal()) or (column == first_name and cells.is_numbered(text)):
            clues.add((column, "number"))
        elif columns.get(column) in NAMES or not cells.is_private(text):
            continue
        elif "@" in text:
            clues.add((column, "@"))
        elif dated := re.search(r"\d\d?[-/. ]\w+[-/. ](\d{4})|(\d{4})-\d\d-\d\d", text):
            clues |= {(column, str(int(dated[1] or dated[2]) + step)) for step in (-1, 0, 1)}
        elif columns.get(column) is ListColumn.IDENTITY:
            clues.add((column, "id"))
    return frozenset(clues)


def _is_label(text: str) -> bool:
    return cells.is_title(text) or cells.is_label(text) or cells.heads_adults(text)


def _has_digits(name: str) -> bool:
    return bool(re.search(r"\d", name))


def _is_a_code(name: str) -> bool:
    """Returns whether the text has digits and no word, as “B12” and “16h30” do."""
    return _has_digits(name) and not re.search(r"[^\W\d_]{2}", name)


def _most(flags: Collection[object]) -> bool:
    return 3 * sum(map(bool, flags)) >= 2 * len(flags) > 0
