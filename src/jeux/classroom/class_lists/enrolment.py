"""This module brings a class list into the class file, any number of times.

A plan comes first, and says which pupil each line is. A name that is only like a pupil's is a question for the teacher,
and nothing is stored while the plan holds one.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from jeux.classroom.class_lists import ClassList, Grades, ListedLine, Reason
from jeux.classroom.class_lists.grades import (
    already_enrolled,
    group_id,
    group_ids,
    group_sizes,
    is_one_class,
    may_be_one_class,
    named_after,
)
from jeux.classroom.names import told_apart, without_number
from jeux.classroom.pupils import (
    KnownPupil,
    Pupil,
    add_pupil,
    age_within,
    known_pupils,
    level_of_age,
    note_details,
    save_pupil,
)
from jeux.core.french import fold, same_name

DEFAULT_LEVEL = 1

_LISTS_REMEMBERED = 8
_SHORTEST_MISSPELT = 5
_GUESSED = (Reason.TITLE, Reason.NOTE)


class Defaults(NamedTuple):
    """The teacher may give these, for the pupils whom a list gives no level or no age."""

    level: int | None = None
    age: int | None = None


@dataclass(frozen=True)
class ImportChoices:
    """The teacher gives these answers to an import's questions. Lines are known by their rank in the list.

    `groups` are those to take, and none means all. `taken` says whether a line is a pupil. `same` gives the id of the
    pupil that a line is, or None for a newcomer.
    """

    groups: tuple[str, ...] | None = None
    grades: Grades | None = None
    taken: Mapping[int, bool] = field(default_factory=dict)
    same: Mapping[int, int | None] = field(default_factory=dict)


@dataclass(frozen=True)
class PlannedLine:
    """This says what becomes of one line. One that is taken is `pupil`, or else a newcomer to be called `name`.

    Until it `is_settled`, the teacher must say whether it is one of its `look_alikes`. `listed_age` is the age that
    the last list gave that pupil.
    """

    rank: int
    listed: ListedLine
    name: str
    pupil: Pupil | None = None
    look_alikes: tuple[Pupil, ...] = ()
    is_settled: bool = True
    needs_grades: bool = False
    changes_level: bool = False
    listed_age: int | None = None

    @property
    def is_taken(self) -> bool:
        return not self.listed.left_out

    @property
    def is_new(self) -> bool:
        return self.is_taken and self.is_settled and not self.pupil


@dataclass(frozen=True)
class ImportPlan:
    """A plan says what an import would do.

    `groups` has the size of each group, if the list holds several, and `chosen` those that are taken: none means all.
    `missing` are in the class and not on the list. `is_repeat` means that this very list was imported before.
    `class_age` is that of most of the class's pupils.
    """

    lines: tuple[PlannedLine, ...]
    groups: Mapping[str, int]
    chosen: tuple[str, ...]
    needs_groups: bool
    missing: tuple[Pupil, ...]
    is_repeat: bool
    digest: str
    class_age: int | None

    @property
    def taken(self) -> list[PlannedLine]:
        return [line for line in self.lines if line.is_taken]

    @property
    def unsettled(self) -> list[PlannedLine]:
        """Returns the lines that may be a newcomer or a pupil of the class."""
        return [line for line in self.lines if not line.is_settled]

    def outcome(self, line: PlannedLine, defaults: Defaults) -> Pupil:
        """Returns a line's pupil, with their level and their age after the import.

        A newcomer of whom nothing is said is like most of the class. What the teacher changed stands, unless the list
        itself has changed it.
        """
        pupil, listed = line.pupil or Pupil(0, line.name, 0), line.listed
        if not pupil.level:
            age = listed.age or defaults.age or self.class_age
            level = listed.level or defaults.level or (level_of_age(age) if age else DEFAULT_LEVEL)
            return replace(pupil, level=level, age=age_within(level, age))
        if line.changes_level and listed.level:
            return replace(pupil, level=listed.level, age=age_within(listed.level, listed.age or pupil.age))
        if line.listed_age:
            return pupil if listed.age in (None, line.listed_age) else pupil.with_settings(age=listed.age)
        age = pupil.age or listed.age or defaults.age
        return replace(pupil, age=age) if age_within(pupil.level, age) == age else pupil

    def mixes_groups(self, choices: ImportChoices) -> bool:
        """Returns whether several groups would be taken as one class, which the teacher has never said they are."""
        return bool(self.groups) and not self.chosen and choices.groups is None and not self.is_repeat

    @property
    def grade_in_doubt(self) -> ListedLine | None:
        """Returns the first line whose level depends on what the list means by its grades, or None."""
        return next((line.listed for line in self.taken if line.needs_grades), None)


def plan_enrolment(
    class_list: ClassList, known: Sequence[KnownPupil], class_name: str, choices: ImportChoices
) -> ImportPlan:
    """Works out what importing this list would do to a class that has these pupils."""
    digest = _digest(class_list)
    before = {each.lists[digest]: each for each in known if digest in each.lists}
    if len(class_list.pupils) == 1 and any(len(each.spellings) > 1 for each in before.values()):
        before = {}  # one name, whose pupil was renamed since, may be typed for a newcomer
    chosen, needs_groups = _groups_to_take(class_list, known, class_name, choices.groups, before)
    remembered = before if choices.groups is None else {}
    spellings = {spelling for each in known if each not in remembered.values() for spelling in each.spellings}
    spellings -= set() if remembered else {same_name(each.name) for each in class_list.pupils if not each.is_doubtful}
    listed = [
        _as_chosen(_of_the_class(each, rank, chosen, remembered, spellings), choices.taken.get(rank), choices.grades)
        for rank, each in enumerate(class_list.lines)
    ]
    lines = _matched(listed, known, before, choices)
    named = {line.pupil.id for line in lines if line.pupil}
    named |= {pupil.id for line in lines if not line.is_settled for pupil in line.look_alikes}
    sizes = group_sizes(class_list.pupils)
    return ImportPlan(
        tuple(lines),
        sizes if chosen or not is_one_class(class_list.pupils) else {},
        tuple(label for label in sizes if group_id(label) in chosen),
        needs_groups,
        tuple(each.pupil for each in known if each.pupil.level and each.pupil.id not in named),
        bool(remembered),
        digest,
        usual_age(each.pupil for each in known if each.pupil.level),
    )


def usual_age(pupils: Iterable[Pupil]) -> int | None:
    """Returns the age that most of these pupils have, which is None if most have none."""
    return next((age for age, _ in Counter(pupil.age for pupil in pupils).most_common(1)), None)


def enrol(database: sqlite3.Connection, plan: ImportPlan, defaults: Defaults) -> None:
    """Carries out a plan."""
    known = {each.pupil.id: each for each in known_pupils(database)}
    for line in plan.taken:
        was = known[line.pupil.id] if line.pupil else add_pupil(database, line.name)
        pupil, listed = was.pupil, line.listed
        save_pupil(database, replace(plan.outcome(line, defaults), id=pupil.id))
        earlier = [(digest, rank) for digest, rank in was.lists.items() if digest != plan.digest]
        lists = dict([*earlier, (plan.digest, line.rank)][-_LISTS_REMEMBERED:])
        level, age = listed.level or was.listed_level, listed.age or was.listed_age
        note_details(database, pupil.id, listed_as=listed.name, listed_level=level, listed_age=age, lists=lists)
    named = {line.pupil.id for line in plan.taken if line.pupil}
    for each in known.values():
        if plan.digest in each.lists and each.pupil.id not in named:
            others = {digest: rank for digest, rank in each.lists.items() if digest != plan.digest}
            note_details(database, each.pupil.id, lists=others)


def _digest(class_list: ClassList) -> str:
    """Returns a text that tells this list from any other, and is too short to give its names away."""
    lines = [(same_name(each.name), each.group, each.left_out) for each in class_list.lines]
    return sha256(json.dumps(lines).encode()).hexdigest()[:10]


def _groups_to_take(
    class_list: ClassList,
    known: Sequence[KnownPupil],
    class_name: str,
    asked: Sequence[str] | None,
    before: Mapping[int, KnownPupil],
) -> tuple[set[str], bool]:
    """Returns the ids of the groups to take, where none means all, and whether the teacher has to choose."""
    pupils = class_list.pupils
    if asked is not None:
        return set(map(group_id, asked)), False
    if before:
        taken = [each for rank, each in enumerate(class_list.lines) if rank in before]
        ids = already_enrolled(pupils, taken, least_others=1)
    else:
        spellings = {spelling for each in known for spelling in each.spellings}
        enrolled = [each for each in pupils if same_name(each.name) in spellings]
        ids = named_after(class_name, pupils) or already_enrolled(pupils, enrolled)
    if ids or before or is_one_class(pupils):
        leaves_out = any(each.group and ids.isdisjoint(group_ids(each)) for each in pupils)
        return ids if leaves_out else set(), False
    return set(), not may_be_one_class(pupils)


def _of_the_class(
    listed: ListedLine, rank: int, ids: set[str], before: Mapping[int, KnownPupil], spellings: set[str]
) -> ListedLine:
    """Reads a line of a list that comes again as it was read last time. A pupil is never taken for a note."""
    if rank in before:
        return replace(listed, left_out=None, is_doubtful=False)
    is_enrolled = same_name(listed.name) in spellings
    if is_enrolled and listed.left_out in (None, *_GUESSED):
        listed = replace(listed, left_out=None, is_doubtful=False)
    if ids and ids.isdisjoint(group_ids(listed)) and (listed.group or not listed.left_out):
        reason = Reason.OTHER_CLASS if listed.group else Reason.NO_CLASS
        return replace(listed, left_out=listed.left_out or reason, is_doubtful=not listed.group and not before)
    if before and not is_enrolled:
        return replace(listed, left_out=listed.left_out or Reason.AS_BEFORE, is_doubtful=False)
    return listed


def _as_chosen(listed: ListedLine, taken: bool | None, grades: Grades | None) -> ListedLine:
    if grades and grades in listed.levels:
        listed = replace(listed, level=listed.levels[grades], age=listed.ages.get(grades))
    if taken is None or not listed.name:
        return listed
    return replace(listed, left_out=None if taken else listed.left_out or Reason.DECLINED, is_doubtful=False)


def _matched(
    listed: Sequence[ListedLine], known: Sequence[KnownPupil], before: Mapping[int, KnownPupil], choices: ImportChoices
) -> list[PlannedLine]:
    ranks = [rank for rank, each in enumerate(listed) if not each.left_out]
    names = dict(zip(ranks, told_apart([listed[rank].name for rank in ranks]), strict=True))
    # Saying twice that a line is a newcomer adds one pupil.
    answered = {rank: each or before.get(rank) for rank, each in _answers(ranks, known, choices.same).items()}
    unchanged = {rank: each for rank, each in before.items() if rank in names and each not in answered.values()}
    found = _recognised(names, known, unchanged | answered)
    sure = _recognised(names, known, unchanged) if choices.same else found
    free = [each for each in known if each not in sure.values()]
    alike = {rank: _look_alikes(names[rank], free) for rank in ranks if rank not in sure}
    newcomers = [rank for rank in ranks if rank not in found]
    stored_as = told_apart([names[rank] for rank in newcomers], (each.pupil.name for each in known))
    new_names = dict(zip(newcomers, stored_as, strict=True))
    lines = [PlannedLine(rank, each, each.name) for rank, each in enumerate(listed)]
    for rank in ranks:
        each, pupil = listed[rank], found.get(rank)
        is_namesake = not pupil and names[rank] != each.name and rank not in {*choices.same, *choices.taken}
        lines[rank] = PlannedLine(
            rank,
            replace(each, name=names[rank], is_doubtful=not pupil and (each.is_doubtful or is_namesake)),
            pupil.pupil.name if pupil else new_names[rank],
            pupil.pupil if pupil else None,
            tuple(other.pupil for other in alike.get(rank, ())),
            is_settled=bool(pupil) or rank in answered or all(other in found.values() for other in alike.get(rank, ())),
            needs_grades=bool(each.levels) and not each.level and _lacks_a_level(pupil, each),
            changes_level=pupil is not None and each.level not in (None, pupil.listed_level, pupil.pupil.level),
            listed_age=pupil.listed_age if pupil else None,
        )
    return lines


def _answers(
    ranks: Sequence[int], known: Sequence[KnownPupil], same: Mapping[int, int | None]
) -> dict[int, KnownPupil | None]:
    """Returns the pupil that the teacher gave for each line, unless they were erased since or given for two lines."""
    by_id = {each.pupil.id: each for each in known}
    given = {rank: same[rank] for rank in ranks if rank in same}
    pupils = list(given.values())
    return {
        rank: None if pupil is None else by_id[pupil]
        for rank, pupil in given.items()
        if pupil is None or (pupil in by_id and pupils.count(pupil) == 1)
    }


def _lacks_a_level(known: KnownPupil | None, listed: ListedLine) -> bool:
    """Returns whether a line needs a level. A pupil keeps theirs, unless their grade has changed however it is read."""
    if not known or not known.pupil.level:
        return True
    has_another_age = Grades.LEVELS not in listed.levels and known.listed_age not in (None, *listed.ages.values())
    return has_another_age or known.listed_level not in (None, *listed.levels.values())


def _recognised(
    names: Mapping[int, str], known: Sequence[KnownPupil], settled: Mapping[int, KnownPupil | None]
) -> dict[int, KnownPupil]:
    """Returns the pupil for each line that leaves no doubt, by rank. `settled` lines are a pupil already, or new."""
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


def _paired(names: Mapping[int, str], pupils: Sequence[tuple[str, KnownPupil]]) -> dict[int, KnownPupil]:
    """Pairs each name with the one pupil who is written exactly so."""
    called: dict[str, list[KnownPupil]] = {}
    for name, each in pupils:
        called.setdefault(same_name(name), []).append(each)
    return {rank: found[0] for rank, name in names.items() if len(found := called.get(same_name(name), [])) == 1}


def _by_former_name(
    names: Mapping[int, str], found: Mapping[int, KnownPupil], settled: Mapping[int, object], free: Sequence[KnownPupil]
) -> dict[int, KnownPupil]:
    """Finds renamed pupils by their former full name, in the class's updated list. A “Léa” may be a newcomer."""
    rest = {rank: name for rank, name in names.items() if rank not in found and rank not in settled}
    former = _paired(rest, [(each.listed_as, each) for each in free if each not in found.values()])
    is_the_class = 2 * (len(found) + len(former) - 1) > len(names) - 1
    return {rank: each for rank, each in former.items() if is_the_class and " " in without_number(names[rank])}


def _look_alikes(name: str, known: Sequence[KnownPupil]) -> list[KnownPupil]:
    """Returns the pupils whom this name may mean, but for accents, the order of words, a missing word or a typo."""
    words = _name_words(name)
    return [each for each in known if any(_are_alike(words, _name_words(spelling)) for spelling in each.spellings)]


@lru_cache(maxsize=4096)
def _name_words(name: str) -> tuple[str, ...]:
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
