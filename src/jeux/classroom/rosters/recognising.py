"""Which pupils of a class a list names. A name that is only like a pupil's is a question for the teacher."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

from jeux.classroom.model import Pupil
from jeux.classroom.pupils import same_name
from jeux.classroom.rosters.namesakes import without_number
from jeux.marking.sheets.words import fold

_SHORTEST_MISSPELT = 5


@dataclass(frozen=True, eq=False)
class Known:
    """A pupil of the class, with the name and the level that the last list gave.

    `lists` has the rank of this pupil's line in the latest lists, by their digest.
    """

    pupil: Pupil
    listed_as: str = ""
    listed_level: int | None = None
    lists: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def spellings(self) -> set[str]:
        return {same_name(name) for name in (self.pupil.name, self.listed_as) if name}


def recognised(
    names: Mapping[int, str], known: Sequence[Known], settled: Mapping[int, Known | None]
) -> dict[int, Known]:
    """The pupil for each line that leaves no doubt, by rank. `settled` lines are a pupil already, or a newcomer."""
    sure = {rank: each for rank, each in settled.items() if each}
    free = [each for each in known if each not in sure.values()]
    open_lines = {rank: name for rank, name in names.items() if rank not in settled}
    as_listed = _paired(open_lines, [(each.listed_as, each) for each in free])
    if len(as_listed) == len(open_lines) and len(names) > 1 and not settled:
        found = as_listed
    else:
        found = _paired(open_lines, [(each.pupil.name, each) for each in free])
        found |= _by_former_name(names, found | sure, settled, free)
    left = [each for each in free if each not in found.values()]
    twins = {without_number(spelling) for each in left for spelling in each.spellings}
    return sure | {rank: each for rank, each in found.items() if without_number(same_name(names[rank])) not in twins}


def _paired(names: Mapping[int, str], pupils: Sequence[tuple[str, Known]]) -> dict[int, Known]:
    """Each name with the one pupil who is written exactly so."""
    called: dict[str, list[Known]] = {}
    for name, each in pupils:
        called.setdefault(same_name(name), []).append(each)
    return {rank: found[0] for rank, name in names.items() if len(found := called.get(same_name(name), [])) == 1}


def _by_former_name(
    names: Mapping[int, str], found: Mapping[int, Known], settled: Mapping[int, object], free: Sequence[Known]
) -> dict[int, Known]:
    """A renamed pupil's former full name is still theirs in the class's updated list. A “Léa” may be a newcomer."""
    rest = {rank: name for rank, name in names.items() if rank not in found and rank not in settled}
    former = _paired(rest, [(each.listed_as, each) for each in free if each not in found.values()])
    is_the_class = 2 * (len(found) + len(former) - 1) > len(names) - 1
    return {rank: each for rank, each in former.items() if is_the_class and " " in without_number(names[rank])}


def look_alikes(name: str, known: Sequence[Known]) -> list[Known]:
    """The pupils whom this name may mean: but for accents, the order of words, a missing word or a slip of the pen."""
    words = _words(name)
    return [each for each in known if any(_are_alike(words, _words(spelling)) for spelling in each.spellings)]


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    name = without_number(name)
    return tuple(fold(name).split()) or (same_name(name),)


def _are_alike(one: Sequence[str], other: Sequence[str]) -> bool:
    own, others = [word for word in one if word not in other], [word for word in other if word not in one]
    if not own or not others or "".join(own) == "".join(others):
        return True
    shares_a_word = len(own) < len(one)
    if shares_a_word and (_are_initials(own, others) or _are_initials(others, own)):
        return True
    if len(own) > 1 or len(others) > 1 or max(len(own[0]), len(others[0])) < _SHORTEST_MISSPELT:
        return False
    likeness = SequenceMatcher(None, own[0], others[0]) if shares_a_word or own[0][0] == others[0][0] else None
    return likeness is not None and likeness.ratio() >= (0.8 if shares_a_word else 0.9)


def _are_initials(letters: Sequence[str], words: Sequence[str]) -> bool:
    return all(len(each) <= 2 and each.isalpha() and any(word.startswith(each) for word in words) for each in letters)
