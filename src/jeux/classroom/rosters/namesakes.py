"""Two rows with one name: two pupils, unless an id, a date, their groups or their parents show that they are one."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from jeux.classroom.model import LONGEST_NAME
from jeux.classroom.pupils import same_name
from jeux.classroom.rosters.groups import labels_in, written_keys
from jeux.classroom.rosters.model import Entry, Reason

_MOST_NAMESAKES = 20


def without_repeats(entries: Sequence[Entry], views: Collection[str]) -> list[Entry]:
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


def _is_one_pupil(first: Entry, again: Entry, views: Collection[str]) -> bool:
    """Without ids, a full name in “5A” and in “Latin” is one pupil, and in “5A” and “5B” it is two."""
    if _is_for_another_parent(first, again):
        return True
    if first.identity and again.identity:
        return first.identity == again.identity
    if again.worksheet in views and first.worksheet != again.worksheet:
        return True
    has_other_groups = bool(first.group and again.group) and written_keys(first).isdisjoint(written_keys(again))
    return " " in first.name and has_other_groups and not all(re.search(r"\d", each.group) for each in (first, again))


def _is_for_another_parent(first: Entry, again: Entry) -> bool:
    """Whether two rows with a full name differ only in what they say of parents. A blank cell is no difference."""
    if first.beside_parent is None or again.beside_parent is None or " " not in first.name:
        return False
    agree = all(first.beside_parent.get(column, text) == text for column, text in again.beside_parent.items())
    return agree and written_keys(again) <= written_keys(first)


def _with_level_of(source: Entry, entry: Entry) -> Entry:
    return replace(
        entry, level=source.level, levels=source.levels, grade=source.grade, label=source.label or entry.label
    )


def told_apart(names: Sequence[str], taken: Iterable[str] = ()) -> list[str]:
    """The second “Léa” becomes “Léa (2)”, and so does one whose name is `taken`."""
    written, given = set(map(same_name, names)), set(map(same_name, taken))
    apart = []
    ranks: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for name in names:
        if same_name(name) in given:
            numbered = (_numbered(name, rank) for rank in ranks[same_name(name)])
            name = next(each for each in numbered if same_name(each) not in written and same_name(each) not in given)
        given.add(same_name(name))
        apart.append(name)
    return apart


def without_number(name: str) -> str:
    return re.sub(r" \(\d+\)$", "", name)


def _numbered(name: str, rank: int) -> str:
    suffix = f" ({rank})"
    return without_number(name)[: LONGEST_NAME - len(suffix)].rstrip() + suffix
