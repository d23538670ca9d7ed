"""Two rows with one name: two pupils, unless an id or a date shows that they are one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from jeux.classroom.model import LONGEST_NAME
from jeux.classroom.rosters.model import Doubts, Entry
from jeux.messages import msg


def without_repeats(entries: Sequence[Entry], doubts: Doubts) -> list[Entry]:
    kept: list[Entry] = []
    seen: set[tuple[str, frozenset[str]]] = set()
    for entry in entries:
        if entry.identity and (entry.name.casefold(), entry.identity) in seen:
            cause = msg("{name} is listed twice, with the same details, and is counted once.", name=entry.name)
            doubts.warn(cause, msg("If they are two pupils, change one name."), entry.line, entry.worksheet)
        else:
            seen.add((entry.name.casefold(), entry.identity))
            kept.append(entry)
    return kept


def told_apart(entries: Sequence[Entry], doubts: Doubts) -> list[Entry]:
    written = {entry.name.casefold() for entry in entries}
    named: dict[str, Entry] = {}
    for entry in entries:
        if entry.name.casefold() in named:
            numbered = (_numbered(entry.name, rank) for rank in count(2))
            name = next(name for name in numbered if name.casefold() not in written and name.casefold() not in named)
            cause = msg("Another pupil is called {name}, so this one is “{other}”.", name=entry.name, other=name)
            fix = msg("Rename this pupil, with an initial for example, or remove the line if it is a repeat.")
            doubts.warn(cause, fix, entry.line, entry.worksheet)
            entry = replace(entry, name=name)
        named[entry.name.casefold()] = entry
    return list(named.values())


def _numbered(name: str, rank: int) -> str:
    suffix = f" ({rank})"
    return name[: LONGEST_NAME - len(suffix)].rstrip() + suffix
