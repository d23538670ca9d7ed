"""From a file or a pasted text to a roster."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from jeux.classroom.model import LONGEST_NAME
from jeux.classroom.pupils import same_name
from jeux.classroom.rosters.cells import heads_adults, tidy
from jeux.classroom.rosters.columns import is_about_adults
from jeux.classroom.rosters.levels import warn_of_unknown_levels
from jeux.classroom.rosters.model import Doubts, Entry, Reason, Roster
from jeux.classroom.rosters.namesakes import without_repeats
from jeux.classroom.rosters.rows import TableReader
from jeux.classroom.rosters.sections import has_header
from jeux.core.messages import msg
from jeux.core.problems import InputError
from jeux.core.tables import Worksheet, read_tables, split_text, without_hidden
from jeux.core.text import decode_text

MAX_PUPILS = 500
_MAX_ROWS = 10 * MAX_PUPILS


def read_roster(path: Path) -> Roster:
    return _roster(read_tables(path, has_header), Doubts(str(path)))


def read_pasted_roster(text: str) -> Roster:
    """Its problems have a line and no file."""
    # A word processor's soft line break is a vertical tab.
    content = re.sub("[\v\f]", "\n", text).encode(errors="replace")
    try:
        table = split_text(decode_text(content, Path()), Path(), has_header)
    except InputError as error:
        raise InputError(*(replace(problem, file=None) for problem in error.problems)) from None
    return _roster([table], Doubts(None))


def _roster(tables: Sequence[Worksheet], doubts: Doubts) -> Roster:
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
    entries += (
        Entry("", worksheet=each.worksheet, left_out=Reason.HIDDEN_WORKSHEET) for each in tables if each.is_hidden
    )
    return Roster(tuple(entry.listed() for entry in entries), tuple(doubts.problems), doubts.file)


def _entries(tables: Sequence[Worksheet], doubts: Doubts, *, are_named: bool) -> tuple[list[Entry], set[str]]:
    """The lines of all the worksheets, and the worksheets that name nobody new.

    Beside a worksheet with a header, one with none is notes. Where several list pupils, each is a group.
    """
    readers = [TableReader(table) for table in tables]
    if sum(reader.size for reader in readers) > _MAX_ROWS:
        raise _too_many(doubts)
    read = [reader.read() for reader in readers]
    lists = [at for at, reader in enumerate(readers) if _is_a_list(read[at], has_header=reader.has_header)]
    if len(tables) > 1:
        lists = [at for at in lists if not (is_about_adults(name := tables[at].worksheet) or heads_adults(name))]
        lists = [at for at in lists if readers[at].has_header] or lists
    entries: list[Entry] = []
    views: set[str] = set()
    for at, table in enumerate(tables):
        if _names(read[at]) <= _names(entries):
            views.add(table.worksheet)
        for entry in read[at]:
            if at not in lists:
                entry = replace(
                    entry, name=entry.name[:LONGEST_NAME], left_out=Reason.OTHER_WORKSHEET, is_doubtful=False
                )
            elif len(lists) > 1 and not entry.group:
                entry = replace(entry, group=tidy(table.worksheet))
            entries.append(replace(entry, worksheet=table.worksheet) if are_named else entry)
    return entries, views


def _names(entries: Sequence[Entry]) -> set[str]:
    return {same_name(entry.name) for entry in entries if not entry.left_out}


def _is_a_list(entries: Sequence[Entry], *, has_header: bool) -> bool:
    """With no header, a few names among other lines are no list."""
    pupils = sum(not entry.left_out for entry in entries)
    others = sum(entry.left_out is Reason.NOTE for entry in entries)
    return pupils > 0 and (has_header or pupils >= others)


def _without_leavers(entries: Sequence[Entry]) -> list[Entry]:
    """A leaving date that most pupils share is the end of the school year, even if it is past."""
    days = Counter(entry.leaves for entry in entries if not entry.left_out)
    year_ends = [day for day, count in days.items() if day and (2 * count > days.total() or None not in days)]
    last = min(date.today(), max(year_ends, default=date.max))
    return [
        replace(entry, left_out=Reason.LEFT) if entry.leaves and entry.leaves < last and not entry.left_out else entry
        for entry in entries
    ]


def _no_pupil(tables: Sequence[Worksheet], doubts: Doubts) -> InputError:
    fix = msg("Give one name a line, or a table with the headers “Prénom” and “Nom”.")
    _, hidden = without_hidden(tables) if any(table.rows for table in tables) else ([], [])
    return InputError(doubts.problem(msg("No pupil's name is found in this list."), fix), *hidden)


def _check_names(entries: Sequence[Entry], doubts: Doubts) -> None:
    cause = msg("This name is longer than {limit} characters.", limit=LONGEST_NAME)
    fix = msg("Shorten it. If it is several names, put each on its own line.")
    if long := [entry for entry in entries if len(entry.name) > LONGEST_NAME]:
        raise InputError(*(doubts.problem(cause, fix, entry.line, entry.worksheet) for entry in long[:10]))


def _too_many(doubts: Doubts) -> InputError:
    cause = msg("The list has more than {limit} pupils.", limit=MAX_PUPILS)
    return InputError(doubts.problem(cause, msg("Export one class at a time.")))
