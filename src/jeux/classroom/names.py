"""Telling which pupil a name means, when it may be written another way."""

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
    """The pupil of that name or, if there is none, all those whose name holds its words, such as a first name."""
    if matched := match_names([name], {pupil: [full] for pupil, full in known.items()}):
        return [matched[0]]
    words = set(fold(name).split())
    return [pupil for pupil, full in known.items() if words and words <= set(fold(full).split())]


def _by_spelling(names: Mapping[int, Iterable[str]], spelling: Callable[[str], str]) -> dict[str, list[int]]:
    found = defaultdict(list)
    for identity, spellings in names.items():
        for written in set(map(spelling, spellings)):
            found[written].append(identity)
    return found
