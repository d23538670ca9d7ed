"""From a file or a pasted text to a roster."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from jeux.classroom.model import LONGEST_NAME
from jeux.classroom.rosters.columns import is_about_adults
from jeux.classroom.rosters.levels import warn_of_unknown_levels
from jeux.classroom.rosters.model import Doubts, Entry, Listed, Roster
from jeux.classroom.rosters.namesakes import told_apart, without_repeats
from jeux.classroom.rosters.rows import TableReader, grouped
from jeux.classroom.rosters.sections import cut, has_header
from jeux.files.tables import Table, read_tables, split_text
from jeux.files.text import decode_text
from jeux.messages import msg
from jeux.problems import InputError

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


def _roster(tables: Sequence[Table], doubts: Doubts) -> Roster:
    if sum(len(table.rows) for table in tables) > _MAX_ROWS:
        raise _too_many(doubts)
    entries = _entries(tables, doubts)
    _check_names(entries, doubts)
    entries = without_repeats(entries, doubts)
    if len(entries) > MAX_PUPILS:
        raise _too_many(doubts)
    entries = told_apart(entries, doubts)
    warn_of_unknown_levels(entries, doubts)
    _warn_of_leavers(entries, doubts)
    pupils = tuple(Listed(entry.name, entry.level, entry.group, entry.line) for entry in entries)
    return Roster(pupils, tuple(dict.fromkeys(doubts.problems)))


def _entries(tables: Sequence[Table], doubts: Doubts) -> list[Entry]:
    """Beside a worksheet with a header, one with none is notes. One that names nobody new is a second view."""
    if len(tables) == 1:
        return _read_table(tables[0], "", doubts)[0]
    own = [Doubts(doubts.file) for _ in tables]
    read = [_read_table(table, table.worksheet, its) for table, its in zip(tables, own, strict=True)]
    needs_header = any(entries and headed for entries, headed in read)
    lists: dict[str, list[Entry]] = {}
    for table, its, (entries, headed) in zip(tables, own, read, strict=True):
        known = {entry.name.casefold() for earlier in lists.values() for entry in earlier}
        is_new = any(entry.name.casefold() not in known for entry in entries)
        if is_new and (headed or not needs_header) and not is_about_adults(table.worksheet):
            lists[table.worksheet] = entries
            doubts.problems += its.problems
        elif entries:
            cause = msg("It does not seem to list other pupils, and is left out.")
            doubts.warn(cause, msg("If it does, save it as a file of its own."), worksheet=table.worksheet)
    return [entry for name, entries in lists.items() for entry in grouped(entries, name if len(lists) > 1 else "")]


def _read_table(table: Table, worksheet: str, doubts: Doubts) -> tuple[list[Entry], bool]:
    """Its pupils, and whether they are under a header. With none, a few names among other lines are no list."""
    titles, sections = cut(table)
    reader = TableReader(worksheet, doubts)
    entries = reader.read(titles, sections, table.worksheet)
    headed = any(section.header for section in sections)
    return entries if headed or len(entries) >= reader.unread else [], headed


def _check_names(entries: Sequence[Entry], doubts: Doubts) -> None:
    if not entries:
        fix = msg("Give one name a line, or a table with the headers “Prénom” and “Nom”.")
        raise InputError(doubts.problem(msg("No pupil's name is found in this list."), fix))
    cause = msg("This name is longer than {limit} characters.", limit=LONGEST_NAME)
    fix = msg("Shorten it. If it is several names, put each on its own line.")
    if long := [entry for entry in entries if len(entry.name) > LONGEST_NAME]:
        raise InputError(*(doubts.problem(cause, fix, entry.line, entry.worksheet) for entry in long[:10]))


def _too_many(doubts: Doubts) -> InputError:
    cause = msg("The list has more than {limit} pupils.", limit=MAX_PUPILS)
    return InputError(doubts.problem(cause, msg("Export one class at a time.")))


def _warn_of_leavers(entries: Sequence[Entry], doubts: Doubts) -> None:
    """When all have a leaving date, it is the end of the school year."""
    leavers = [entry for entry in entries if entry.leaves]
    for entry in leavers if len(leavers) < len(entries) else ():
        cause = msg("{name} has a leaving date, and is kept in the list.", name=entry.name)
        doubts.warn(cause, msg("If this pupil has left, erase them from the class."), entry.line, entry.worksheet)
