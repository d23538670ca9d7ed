"""Telling which pupil a name means, when it may be written another way."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from jeux.classroom.pupils import same_name
from jeux.marking.sheets.words import fold


def _letters(name: str) -> str:
    """The same for “ROY Léa” and “Lea Roy”."""
    return " ".join(sorted(fold(name).split())) or same_name(name)


def match_names(names: Sequence[str], known: Mapping[int, Iterable[str]]) -> dict[int, int]:
    """The pupil for each rank in `names`, where there is no doubt. No pupil serves twice.

    `known` has each pupil's spellings.
    """
    matched: dict[int, int] = {}
    for spelling in (same_name, _letters):
        left = {pupil: spellings for pupil, spellings in known.items() if pupil not in matched.values()}
        ranks = _by_spelling({rank: [name] for rank, name in enumerate(names) if rank not in matched}, spelling)
        for written, pupils in _by_spelling(left, spelling).items():
            if len(pupils) == 1 == len(ranks.get(written, ())) and pupils[0] not in matched.values():
                matched[ranks[written][0]] = pupils[0]
    return matched


def called(name: str, known: Mapping[int, str]) -> list[int]:
    """All the pupils whom a written name can mean, by the closest reading that finds any.

    The readings are: as written; without accents; in another order; and in part, as “Zoé” or “Zoé R.” are.
    """
    for spelling in (same_name, fold, _letters):
        if (written := spelling(name)) and (found := [p for p, full in known.items() if spelling(full) == written]):
            return found
    return [pupil for pupil, full in known.items() if _is_short_for(name, full)]


def signing_as(name: str, known: Mapping[int, str]) -> list[int]:
    """Like `called`, but a pupil may also sign with more of their name than the class list has."""
    return called(name, known) or [pupil for pupil, full in known.items() if _is_short_for(full, name)]


def _is_short_for(name: str, full: str) -> bool:
    """Each word is one of the full name's, or the start of one if it is a letter or two, or ends in a full stop."""
    words, left = fold(name).split(), fold(full).split()
    starts = {word for word in words if len(word) <= 2} | set(map(fold, re.findall(r"(\w+)\.", name)))
    whole = [word for word in words if word in left]
    for word in sorted(words, key=lambda word: (word not in left, -len(word))):
        meant = word if word in left else next((each for each in left if word in starts and each.startswith(word)), "")
        if not meant:
            return False
        left.remove(meant)
    return bool(whole)


def _by_spelling(names: Mapping[int, Iterable[str]], spelling: Callable[[str], str]) -> dict[str, list[int]]:
    found = defaultdict(list)
    for identity, spellings in names.items():
        for written in set(map(spelling, spellings)):
            found[written].append(identity)
    return found
